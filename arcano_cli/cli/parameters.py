"""Helpers that declare a command's syntax and its Typer parameters, with arcano's own value parsers."""

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum, auto
from functools import wraps
from typing import Any, Literal

from ..errors import Refused
from ..text.normalization import parse_name
from ..text.values import parse_amount, parse_choice, parse_number
from .argument_types import ArgumentType
from .typer_adapter import declare_parameter

# A completer returns this to make the shell complete a path.
PATH_COMPLETION = ""


class Capability(Enum):
    """What a command or an option does beyond ordinary play. `batch.permissions` denies some of these in a batch."""

    PATH_ARGUMENT = auto()  # Assumed for any value that has no `ValueType`.
    OTHER_CAMPAIGN = auto()
    WRITE_FILE = auto()
    REPLACE_TABLE = auto()
    ACCESS_SEED = auto()
    OWNER_ONLY = auto()
    READ_STDIN = auto()


class CommandSyntax:
    """A decorator, applied below Typer's, that declares what a command accepts beyond its parameters.

    positional_types     the types of its positional arguments, each of which is bound to an option
    variadic_type        a further type, accepted once its option has been given
    short_help_options   the options that `-h` lists, if not all
    exclusive            groups of space-separated options, of which at most one may be given
    requires             for an option, another that it needs
    is_check             whether it rolls for a player and saves the result
    number_order         the rules that assign its positional numbers to the threat, the d8 and cards
    needs_conflict       whether it is dropped from an ambiguous parse when no conflict is active
    """

    def __init__(
        self,
        *positional_types: ArgumentType,
        variadic_type: ArgumentType | None = None,
        short_help_options: str = "",
        exclusive: Sequence[str] = (),
        requires: Mapping[str, str] | None = None,
        is_check: bool = False,
        number_order: Literal["attack", "defence", "odds"] | None = None,
        needs_conflict: bool = False,
        capability: Capability | None = None,
    ) -> None:
        self.positional_types = positional_types
        self.variadic_type = variadic_type
        self.short_help_options = short_help_options.split()
        self.exclusive = exclusive
        self.requires = requires or {}
        self.is_check = is_check
        self.number_order = number_order
        self.needs_conflict = needs_conflict
        self.capability = capability

    def __call__[T](self, command: T) -> T:
        vars(command)["syntax"] = self
        return command

    def validate_options(self, given: Collection[str]) -> None:
        for options in (*self.exclusive, "--brief --steps"):
            require_exclusive([name for name in options.split() if name in given])
        for name, required in self.requires.items():
            if name in given and required not in given:
                raise Refused("requires", first=name, second=required)


class ValueType:
    """A parameter's `parser`, which Typer calls and the option parser inspects. It also marks the value as not a path.

    `choices` are its keywords. An option that `is_variadic` takes every token up to the next option, and an argument
    that `is_prose` is kept as it was typed.
    """

    def __init__(
        self,
        parse: Callable[[str], object] = str,
        choices: Collection[str] = (),
        is_variadic: bool = False,
        is_prose: bool = False,
    ) -> None:
        self.parse = parse
        self.choices = choices
        self.is_variadic = is_variadic
        self.is_prose = is_prose

    def __call__(self, text: str) -> object:
        return self.parse(text)


TEXT_VALUE = ValueType()
NAME_VALUE = ValueType(parse_name)
VARIADIC_VALUE = ValueType(is_variadic=True)


def format_examples(*lines: str) -> str:
    """Return a command's `epilog`. Its help starts with these `lines`, and a usage error quotes one."""
    return "\n".join(lines)


def declare_option(
    usage: str,
    description: str,
    completer: Callable[..., list[str]] | None = None,
    parser: ValueType | None = None,
    capability: Capability | None = None,
) -> Any:
    """Return a Typer option for a `usage` such as `-t --threat N|LEVEL`. `completer` lists its Tab completions."""
    names = [token for token in usage.split() if token.startswith("-")]
    metavar = " ".join(usage.split()[len(names) :]) or None
    return declare_parameter(names, metavar, description, completer, parser, capability)


def declare_path_option(usage: str, description: str, capability: Capability | None = None) -> Any:
    """Return an option or argument for a file or a directory. The shell completes it, and a bot may not give it."""
    return declare_option(usage, description, lambda: [PATH_COMPLETION], capability=capability)


# With no option name in its `usage`, the parameter is a positional argument.
declare_argument = declare_option


def declare_integer_option(
    usage: str, description: str, low: int, high: int, capability: Capability | None = None
) -> Any:
    name = next((token for token in usage.split() if token.startswith("--")), "N")

    def parse_value(value: object) -> int:
        return value if isinstance(value, int) else parse_number(name, str(value), low, high)  # It may be the default.

    return declare_option(usage, description, parser=ValueType(parse_value), capability=capability)


def declare_amount_option(names: str, description: str, low: int, high: int) -> Any:
    """Return an option that takes a value from `low` to `high`, or an increment such as +1."""
    name = names.split()[0]
    return declare_option(
        f"{names} N|+N", description, parser=ValueType(lambda text: parse_amount(name, text, low, high))
    )


def declare_choice_option(name: str, description: str, choices: Collection[str]) -> Any:
    value_type = ValueType(lambda text: parse_choice(name, text, choices), choices=choices)
    return declare_option(f"{name} {'|'.join(choices)}", description, lambda: list(choices), parser=value_type)


def add_shared_options(options_type: type) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Return a decorator that adds the fields of `options_type`, a NamedTuple, to a command's parameters.

    The command's second parameter receives them as one record. A field that the command declares itself is skipped.
    """

    def wrap_command(command: Callable[..., None]) -> Callable[..., None]:
        declared = inspect.signature(command).parameters
        ctx, _, *own_parameters = declared.values()
        fields = {
            name: field for name, field in inspect.signature(options_type).parameters.items() if name not in declared
        }

        @wraps(command)
        def call_command(**values: Any) -> None:
            command(values.pop(ctx.name), options_type(**{name: values.pop(name) for name in fields}), **values)

        signature = inspect.Signature([ctx, *fields.values(), *own_parameters])
        call_command.__signature__ = signature  # type: ignore[attr-defined]
        call_command.__annotations__ = {}  # The signature has them all.
        return call_command

    return wrap_command


def require_exclusive(given: Sequence[str]) -> None:
    if len(given) > 1:
        raise Refused("exclusive", first=given[0], second=given[1])

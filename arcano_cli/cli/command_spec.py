"""The command tree as the parser sees it: each command's syntax, and its options under any spelling."""

from collections.abc import Set
from functools import cached_property

from ..text.values import match_keyword
from .parameters import TEXT_VALUE, CommandSyntax, ValueType
from .typer_adapter import CommandAdapter, Parameter

# The option to use instead, for a command that doesn't have the one that was typed.
_SYNONYMS = {"--threat": "--level", "-t": "--level", "--level": "--threat", "--target": "--goal"}


class Command:
    """A command or a group of commands. `adapter` is its Typer counterpart.

    `path` is the names that lead to it, such as ("hand", "new"). That of the root, `program`, is empty, and the root's
    options apply to every command. Subcommands are loaded on demand.
    """

    def __init__(self, adapter: CommandAdapter, path: tuple[str, ...] = (), program: Command | None = None) -> None:
        self.adapter = adapter
        self.path = path
        self.program: Command = program or self
        self.syntax: CommandSyntax = getattr(adapter.callback, "syntax", CommandSyntax())
        self.subcommands = adapter.subcommand_names
        self.arguments = [parameter for parameter in adapter.parameters if not parameter.is_option]
        self.own_options = {name: option for option in adapter.parameters if option.is_option for name in option.names}
        self.options: dict[str, Parameter] = self.program.own_options | self.own_options
        self._loaded: dict[str, Command] = {}

    def __str__(self) -> str:
        return " ".join(self.path)

    def get_descendant(self, *names: str) -> Command:
        command = self
        for name in names:
            if name not in command._loaded:
                adapter = command.adapter.get_subcommand(name)
                command._loaded[name] = Command(adapter, (*command.path, name), self.program)
            command = command._loaded[name]
        return command

    def find_option(self, raw_name: str) -> str | None:
        if raw_name in self.options:
            return raw_name
        name = match_keyword(raw_name, self.options) or _SYNONYMS.get(match_keyword(raw_name, _SYNONYMS) or "")
        return name if name in self.options else None

    def get_value_type(self, option: str) -> ValueType:
        return get_declared_value_type(self.options[option]) or TEXT_VALUE

    @cached_property
    def takes_prose(self) -> bool:
        return any(value and value.is_prose for value in map(get_declared_value_type, self.arguments))

    def find_example(self, options: Set[str] = frozenset()) -> str:
        """Return the first of the help's examples that has the most of `options`."""
        examples = self.adapter.epilog.splitlines() or [f"arcano {self} --help"]
        return max(examples, key=lambda example: len(options & set(example.split())))


def get_declared_value_type(parameter: Parameter) -> ValueType | None:
    """Return the `ValueType` that `parameter` takes. A flag and a path have none."""
    return parameter.parser if isinstance(parameter.parser, ValueType) else None

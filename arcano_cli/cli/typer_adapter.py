"""Every use of Typer that its documentation doesn't cover. The rest of arcano sees only the classes here."""

import inspect
import sys
from collections.abc import Callable, Sequence
from copy import copy
from functools import cache
from importlib import import_module
from typing import Any, ClassVar, NoReturn, get_args

import typer
from typer.core import TyperGroup, TyperOption

from ..records import NamedTuple

type ValueParser = Callable[[str], object]


class DirectConverter:
    """Replaces a parameter's pydantic validator, because importing pydantic would double the time of a check.

    A Typer that ignores it calls the same `parser` through pydantic, which is slower and gives the same value.
    """

    def __init__(self, parser: ValueParser | None) -> None:
        self.parser = parser

    def coerce(self, value: Any, *_: object, **__: object) -> object:
        if value is None or self.parser is None:
            return value
        return list(map(self.parser, value)) if isinstance(value, list | tuple) else self.parser(value)

    def install(self, native_parameter: Any) -> None:
        native_parameter._runtime_param = self


def declare_parameter(
    names: Sequence[str],
    metavar: str | None,
    description: str,
    completer: Callable[..., list[str]] | None,
    parser: ValueParser | None,
    tag: object,
) -> Any:
    """Return a `typer.Option`, or with no `names` a `typer.Argument`, that only `parser` converts and validates.

    Its `Parameter` has the `tag`. Beside it in an `Annotated`, that would make Typer import typing_extensions.
    """
    declare = typer.Option if names else typer.Argument
    declaration = declare(*names, metavar=metavar, description=description, autocompletion=completer, parser=parser)
    declaration.converter, declaration.tag = DirectConverter(parser), tag
    return declaration


class Parameter:
    """An option or a positional argument. `metadata` is its type and everything else in its `Annotated`."""

    def __init__(self, native: Any, metadata: Sequence[Any]) -> None:
        self.native = native
        self.is_option = isinstance(native, TyperOption)
        self.names: list[str] = [*native.opts, *native.secondary_opts]
        self.negative_names: list[str] = native.secondary_opts
        self.long_name: str = next((name for name in native.opts if name.startswith("--")), native.opts[0])
        self.metavar: str = native.metavar or native.name.upper()
        self.description: str = native.help or ""
        self.envvar: str | None = native.envvar
        self.nargs: int = native.nargs
        self.is_flag: bool = self.is_option and bool(native.is_flag or native.count)
        self.is_multiple: bool = native.multiple
        self.is_required: bool = native.required
        self.is_hidden: bool = native.hidden
        self.default: object = native.default
        self.is_direct = False  # Whether `declare_parameter` made it.
        self.parser: ValueParser | None = None
        self.tag: object = None
        for declaration in metadata:
            if converter := getattr(declaration, "converter", None):
                self.is_direct, self.parser, self.tag = True, converter.parser, declaration.tag
                converter.install(native)


class InvalidParameterError(Exception):
    """Typer rejected the value of `parameter`. Only a parameter that is declared with plain Typer raises this."""

    def __init__(self, parameter: Parameter | None, detail: str) -> None:
        super().__init__(detail)
        self.parameter = parameter


class CommandEntry(NamedTuple):
    """A top-level command, the `section` of the help that lists it, and the `module` whose Typer `app` defines it.

    If it `is_group`, every command of that app is one of its subcommands.
    """

    name: str
    section: str
    module: str
    is_group: bool = False


class CommandAdapter:
    """A command or group that Typer has built. `entries` are the top-level commands, and only the root has any."""

    def __init__(self, native: Any) -> None:
        self._native = native
        self.callback: Callable[..., Any] | None = native.callback
        self.description: str = native.help or ""
        self.epilog: str = native.epilog or ""
        self.entries: Sequence[CommandEntry] = getattr(native, "entries", ())
        self.subcommand_names: list[str] = native.list_commands(None) if hasattr(native, "list_commands") else []
        signature = inspect.signature(native.callback).parameters if native.callback else {}
        self.has_context_parameter = any(parameter.annotation is typer.Context for parameter in signature.values())
        self.parameters = [Parameter(param, get_args(signature[param.name].annotation)) for param in native.params]
        self._skip_absent_options()

    def _skip_absent_options(self) -> None:
        """Have Typer process only the options that a line gives. Processing the rest would double a batch's time."""
        native = self._native
        skippable = [
            parameter
            for parameter in self.parameters
            if parameter.is_direct and parameter.is_option and not parameter.is_required
        ]

        def parse_args(ctx: Any, args: list[str]) -> Any:
            given = {arg.partition("=")[0] for arg in args}
            defaults = {option.native.name: option.default for option in skippable if given.isdisjoint(option.names)}
            ctx.params.update(defaults)
            reduced = copy(native)
            reduced.params = [param for param in native.params if param.name not in defaults]
            return type(native).parse_args(reduced, ctx, args)

        native.parse_args = parse_args

    def get_subcommand(self, name: str) -> CommandAdapter:
        return CommandAdapter(self._native.get_command(None, name))

    def get_subcommand_description(self, name: str) -> str:
        """Return the help of the subcommand `name`, without building its parameters."""
        description: str = self._native.get_description(name)
        return description

    def invoke(self, argv: list[str], obj: object) -> None:
        """Have Typer parse `argv` and call the command that it names, with `obj` as `ctx.obj`."""
        try:
            with self._native.make_context("arcano", argv, obj=obj, help_option_names=[]) as ctx:
                self._native.invoke(ctx)
        except typer.BadParameter as error:
            parameter = Parameter(error.param, ()) if error.param else None
            raise InvalidParameterError(parameter, error.message or error.format_message()) from error

    def get_completions(self, argv: Sequence[str], parameter: Parameter, obj: object) -> dict[str | None, str]:
        """Return every value that `parameter` offers after `argv`, with its description. None stands for any path."""
        ctx = self._native.make_context("arcano", list(argv), obj=obj, help_option_names=[], resilient_parsing=True)
        items = parameter.native.shell_complete(ctx, "")  # Given a prefix, Typer would filter case-sensitively.
        return {item.value if item.type == "plain" else None: item.help or "" for item in items}


class LazyRootGroup(TyperGroup):
    """The root of an app that imports a command's module only when that command is used."""

    entries: ClassVar[Sequence[CommandEntry]]

    def run(self, argv: list[str]) -> int:
        """Run a command line and return its exit status. This replaces Typer's own entry point."""
        raise NotImplementedError

    def main(self, args: Sequence[str] | None = None, *_: Any, **__: Any) -> NoReturn:
        sys.exit(self.run(list(sys.argv[1:] if args is None else args)))

    def list_commands(self, ctx: Any) -> list[str]:
        return [entry.name for entry in self.entries]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        entry = self._get_entry(cmd_name)
        group = _load_module_group(entry.module)
        return group if entry.is_group else group.get_command(ctx, cmd_name)

    def get_description(self, name: str) -> str:
        entry = self._get_entry(name)
        group = _load_module_group(entry.module)
        return group.help or "" if entry.is_group else group.get_description(name)

    def _get_entry(self, name: str) -> CommandEntry:
        return next(entry for entry in self.entries if entry.name == name)


def build_root_command(app: typer.Typer) -> CommandAdapter:
    return CommandAdapter(typer.main.get_command(app))


@cache  # Typer asks again for every line of a batch, and building a command takes longer than a check.
def _load_module_group(module: str) -> _ModuleGroup:
    return _ModuleGroup(module.rpartition(".")[2], import_module(f"arcano_cli.{module}").app)


class _ModuleGroup(TyperGroup):
    """The commands of one module's `app`, each built on first use."""

    def __init__(self, name: str, app: typer.Typer) -> None:
        super().__init__(name=name, help=app.info.help, epilog=app.info.epilog)
        self._declarations = {
            info.name or typer.main.get_command_name(getattr(info.callback, "__name__", "")): info
            for info in app.registered_commands
        }

    def list_commands(self, ctx: Any) -> list[str]:
        return list(self._declarations)

    def get_description(self, name: str) -> str:
        declaration = self._declarations[name]
        return declaration.help or inspect.getdoc(declaration.callback) or ""

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.commands:
            self.commands[cmd_name] = typer.main.get_command_from_info(
                self._declarations[cmd_name], pretty_exceptions_short=True, rich_markup_mode=None
            )
        return self.commands[cmd_name]

"""The Typer app: its list of commands, and the global options."""

from typing import Annotated, get_args

import typer

from .. import __version__
from ..cli.command_spec import Command
from ..cli.context import Context
from ..cli.main import run_program
from ..cli.parameters import (
    TEXT_VALUE,
    Capability,
    declare_option,
    declare_path_option,
    format_examples,
    require_exclusive,
)
from ..cli.results import show_results
from ..cli.streams import Streams
from ..cli.typer_adapter import CommandAdapter, CommandEntry, LazyRootGroup
from ..i18n import LANGUAGE_CODES, mark_translatable
from ..output.views import FormatName, OutputFormat
from ..output.views.text import TEXT, TextRecord

_MAIN_SECTION = mark_translatable("Commands:")
_TABLE_SECTION = mark_translatable("At the table:")
_PREPARATION_SECTION = mark_translatable("Preparing:")
_OTHER_SECTION = mark_translatable("More:")

# In the order of `arcano --help`.
COMMANDS = [
    CommandEntry("check", _MAIN_SECTION, "commands.check"),
    CommandEntry("effort", _MAIN_SECTION, "commands.effort"),
    CommandEntry("threat", _MAIN_SECTION, "commands.threat"),
    CommandEntry("hand", _MAIN_SECTION, "commands.hand", is_group=True),
    CommandEntry("roll", _MAIN_SECTION, "commands.roll"),
    CommandEntry("play", _TABLE_SECTION, "repl.command"),
    CommandEntry("status", _TABLE_SECTION, "commands.status"),
    CommandEntry("player", _TABLE_SECTION, "commands.player", is_group=True),
    CommandEntry("conflict", _TABLE_SECTION, "commands.conflict", is_group=True),
    CommandEntry("defend", _TABLE_SECTION, "commands.defend"),
    CommandEntry("undo", _TABLE_SECTION, "commands.undo"),
    CommandEntry("redo", _TABLE_SECTION, "commands.undo"),
    CommandEntry("note", _TABLE_SECTION, "commands.note"),
    CommandEntry("log", _TABLE_SECTION, "commands.log"),
    CommandEntry("odds", _PREPARATION_SECTION, "commands.odds"),
    CommandEntry("advise", _PREPARATION_SECTION, "commands.advise"),
    CommandEntry("forecast", _PREPARATION_SECTION, "commands.forecast"),
    CommandEntry("batch", _PREPARATION_SECTION, "commands.batch"),
    CommandEntry("rules", _PREPARATION_SECTION, "commands.rules", is_group=True),
    CommandEntry("docs", _OTHER_SECTION, "commands.docs"),
    CommandEntry("completion", _OTHER_SECTION, "commands.completion"),
    CommandEntry("repair", _OTHER_SECTION, "commands.repair"),
]


class RootGroup(LazyRootGroup):
    entries = COMMANDS

    def run(self, argv: list[str]) -> int:
        """Canonicalize `argv` before this group parses it, and report any error."""
        return run_program(Command(CommandAdapter(self)), argv, Streams.from_process())


app = typer.Typer(cls=RootGroup, add_completion=False)


@app.callback(
    invoke_without_command=True,
    epilog=format_examples(
        "arcano check --threat 8 --cards KH KS",
        "arcano effort --potencia 3 --crit 2",
        "arcano threat --level severo",
        "arcano hand new",
    ),
)
def arcano(
    ctx: typer.Context,
    as_json: Annotated[
        bool, declare_option("--json", "Print JSON, one object a line.", capability=Capability.ACCESS_SEED)
    ] = False,
    as_csv: Annotated[
        bool, declare_option("--csv", "Print CSV, with a header.", capability=Capability.ACCESS_SEED)
    ] = False,
    markdown: Annotated[bool, declare_option("--markdown", "Print Markdown, for a chat or for notes.")] = False,
    brief: Annotated[bool, declare_option("--brief", "One line for each roll, check or odds.")] = False,
    quiet: Annotated[bool, declare_option("-q --quiet", "Print only the bare result.")] = False,
    field: Annotated[
        str | None,
        declare_option(
            "--field KEY",
            "Print one JSON value, by its dotted path.",
            parser=TEXT_VALUE,
            capability=Capability.ACCESS_SEED,
        ),
    ] = None,
    home: Annotated[
        str | None,
        declare_path_option("--home DIR", "The campaign's folder (ARCANO_HOME).", capability=Capability.OTHER_CAMPAIGN),
    ] = None,
    rules: Annotated[str | None, declare_path_option("--rules FILE", "Another rules file (ARCANO_RULES).")] = None,
    lang: Annotated[
        str | None,
        declare_option(
            f"--lang {'|'.join(LANGUAGE_CODES)}",
            "The language (ARCANO_LANG).",
            lambda: list(LANGUAGE_CODES),
            parser=TEXT_VALUE,
        ),
    ] = None,
    steps: Annotated[bool, declare_option("--steps", "At the prompt, show every step of a result.")] = False,
    version: Annotated[bool, declare_option("--version", "Show the version.")] = False,
) -> None:
    """Dice, cards and checks for the tabletop RPG Lunar Fantasy. An unofficial aid."""
    context: Context = ctx.obj
    context.apply_global_options(lang, home, rules)
    requested = {"json": as_json, "csv": as_csv, "markdown": markdown, "quiet": quiet, "field": field is not None}
    formats = [format_name for format_name in get_args(FormatName) if requested.get(format_name)]
    require_exclusive([f"--{format_name}" for format_name in formats])
    if formats and context.settings.output_format == OutputFormat():  # A batch's own choice holds for all of its lines.
        context.update_settings(output_format=OutputFormat(formats[0], field or ""))
    if brief or steps:
        context.update_settings(brief=brief)

    if version:
        show_results(context, TEXT, [TextRecord("version", f"arcano {__version__}")])
        raise typer.Exit

"""Builds help from Typer's metadata, and translates it. Examples come first."""

import re
from collections.abc import Sequence

from ...i18n import Translator, mark_translatable
from ...output.document import Document, Span, Verbatim
from ...output.renderers import terminal
from ...output.result_writer import RenderedResults
from ...output.views import OutputFormat
from ..command_spec import Command
from ..context import Context
from ..typer_adapter import Parameter

_USAGE_OF_GROUP = mark_translatable("COMMAND")
_USAGE_OF_OPTIONS = mark_translatable("[OPTIONS]")
_PIPE_WIDTH = 80
_MAX_UNGROUPED_OPTIONS = 8
# The headings of a long list of options. Any other option comes first.
_OPTION_GROUPS = {
    mark_translatable("Choosing cards:"): "--ask --auto --checks --donated --draws --hand-size --current",
    mark_translatable("The sheet:"): "--potencia --effort-dice --effort-bonus --no-reroll",
    mark_translatable("Real dice:"): "--roll --rolls --effort-rolls --no-effort",
    mark_translatable("Output and scripts:"): "--label --times --trials --exit-status --seed",
}


def show_help(context: Context, command: Command, is_full: bool) -> None:
    """Print the help of `command` as text, whatever the output format.

    Unless `is_full`, it fits 24 lines of 80 columns.
    """
    document, translator = context.create_document(), context.translator
    if command.adapter.epilog:
        document.add_line(Span(translator("Examples:"), "strong"))
        for example in command.adapter.epilog.splitlines():
            document.add_line(
                [
                    "  ",
                    Span(
                        translator.translate_command(example).removeprefix("arcano " if document.is_in_repl else ""),
                        "command",
                    ),
                ],
                no_wrap=True,
            )
        document.add_line()
    for paragraph in split_paragraphs(command.adapter.description)[: None if is_full else 1]:
        document.add_line(translator.translate(paragraph))
    _add_usage(document, command)
    _add_subcommands(document, command, is_full)
    _add_options(document, command, is_full)
    _add_footer(document, command, is_full)
    writer = (
        context.result_writer
        if context.settings.output_format.is_human_readable
        else context.result_writer._replace(output_format=OutputFormat())
    )
    if context.streams.out.is_styled:
        writer.write(RenderedResults(document.blocks))
    else:  # As to a pager.
        writer.write(RenderedResults([Verbatim(terminal.render(document.blocks, _PIPE_WIDTH, has_colour=False))]))


def split_paragraphs(description: str) -> list[str]:
    """Return each paragraph of `description` as one line, which is a message to translate."""
    return [" ".join(paragraph.split()) for paragraph in description.split("\n\n")]


def get_summary(translator: Translator, group: Command, path: Sequence[str]) -> str:
    """Return the first paragraph of the help of the command at `path` under `group`."""
    description = group.get_descendant(*path[:-1]).adapter.get_subcommand_description(path[-1])
    return translator.translate(split_paragraphs(description)[0])


def _add_usage(document: Document, command: Command) -> None:
    translator = document.translator
    arguments = command.arguments
    positional_types = command.syntax.positional_types
    tokens = [
        _format_metavar(translator, param) if param.is_required else f"[{_format_metavar(translator, param)}]"
        for param in arguments
    ]
    tokens += [f"[{translator('WORD')}...]"] if positional_types else []
    tokens.append(translator(_USAGE_OF_GROUP if command.subcommands else _USAGE_OF_OPTIONS))
    document.add_line(
        [
            Span(translator("Usage:"), "strong"),
            " ",
            " ".join(["arcano", *map(translator.translate_keyword, command.path), *tokens]),
        ]
    )
    for param in arguments:
        document.add_step(f"  {_format_metavar(translator, param)}", translator.translate(param.description))
    if positional_types:
        nouns = translator.join_items(
            dict.fromkeys(translator.translate(argument_type.noun) for argument_type in positional_types),
            translator("or"),
        )
        document.add_line("  " + translator("A WORD is {kinds}.", kinds=nouns))


def _add_subcommands(document: Document, command: Command, is_full: bool) -> None:
    """List the subcommands. The short help describes only the first section, and names the rest."""
    translator = document.translator
    for index, (heading, names) in enumerate(_group_subcommands(command).items()):
        if index and not is_full:
            document.add_line(
                [Span(translator(heading), "strong"), " ", ", ".join(map(translator.translate_keyword, names))]
            )
            continue
        _add_heading(document, translator(heading))
        for name in names:
            document.add_step(f"  {translator.translate_keyword(name)}", get_summary(translator, command, [name]))


def _group_subcommands(command: Command) -> dict[str, list[str]]:
    if command.path:
        names = command.subcommands
        return {mark_translatable("Commands:"): names} if names else {}
    sections: dict[str, list[str]] = {}
    for entry in command.adapter.entries:
        sections.setdefault(entry.section, []).append(entry.name)
    return sections


def _add_options(document: Document, command: Command, is_full: bool) -> None:
    translator, syntax = document.translator, command.syntax
    options = {option.long_name: option for option in command.own_options.values() if not option.is_hidden}
    if not is_full:
        positional_options = [argument_type.option for argument_type in syntax.positional_types]
        shown_names = syntax.short_help_options or [
            name for name in options if command.path and name not in positional_options
        ]
        options = {name: command.options[name] for name in shown_names}
    groups: dict[str, list[Parameter]] = {heading: [] for heading in ("", *_OPTION_GROUPS)}
    for name, option in options.items():
        heading = next((heading for heading, names in _OPTION_GROUPS.items() if name in names.split()), "")
        groups[heading if len(options) > _MAX_UNGROUPED_OPTIONS and command.path else ""].append(option)
    for heading, members in groups.items():
        if members:
            _add_heading(
                document,
                translator(heading)
                or (translator("Options:") if command.path else translator("Options of every command:")),
            )
        for option in members:
            value = "" if option.is_flag else f" {_format_metavar(translator, option)}"
            document.add_step(
                f"  {', '.join(dict.fromkeys(map(translator.translate_keyword, option.names)))}{value}",
                _format_option_help(translator, option),
            )


def _add_footer(document: Document, command: Command, is_full: bool) -> None:
    translator = document.translator
    if not command.path and is_full:
        document.add_step(
            f"  -h, {translator.translate_keyword('--help')}", translator("Show the short help, or all of it.")
        )
    if not command.path:
        document.add_line()
        document.add_line(translator("Shorter: `arcano 8 6 KK`, `arcano 2d6+3`, `arcano damage Ana 3`."))
    if not is_full and command.subcommands:
        document.add_line(Span(translator("Each command has -h, and --help has everything."), "faint"))
    elif not is_full:
        document.add_line(Span(translator("--help has everything."), "faint"))
    elif not command.subcommands:
        common = ", ".join(
            translator.translate_keyword(option.long_name) for option in dict.fromkeys(command.program.options.values())
        )
        document.add_line()
        document.add_line(Span(translator("Every command also takes: {options}", options=common), "faint"))


def _format_option_help(translator: Translator, option: Parameter) -> str:
    remarks = [translator("(required)") if option.is_required else "", f"({option.envvar})" if option.envvar else ""]
    return " ".join(filter(None, [translator.translate(option.description), *remarks]))


def _add_heading(document: Document, text: str) -> None:
    document.add_line()
    document.add_line(Span(text, "strong"))


def _format_metavar(translator: Translator, param: Parameter) -> str:
    """Translate the metavar of `param`: uppercase placeholders, and lowercase keywords."""
    return re.sub(
        r"[A-Z]+|[a-z]+",
        lambda match: (translator.translate if match[0].isupper() else translator.translate_keyword)(match[0]),
        param.metavar,
    )

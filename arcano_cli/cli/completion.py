"""Shell completion. The shell's script sends the tokens up to the cursor, and gets lines of `value<TAB>description`."""

import json
import re
import shlex
from collections.abc import Iterable
from contextlib import suppress
from string import Template

from ..cards.card import DECK
from ..cards.notation.parser import is_simple_card_token, parse_card_spec
from ..errors import ArcanoError, Refused
from ..i18n import LANGUAGE_CODES, Translator
from ..text.normalization import normalize_text
from .argument_types import CARD_OPTIONS, PLAYER_ARG, NameScope
from .command_spec import Command
from .context import Context
from .dispatch import parse_argv
from .help.pages import get_summary
from .parameters import PATH_COMPLETION
from .parsing.command_inference import infer_commands, map_names_to_commands
from .parsing.invocation import Invocation
from .parsing.option_parser import OptionParser, parse_option_name
from .parsing.positional_binding import bind_positional_arguments
from .table_access import peek_table
from .typer_adapter import Parameter

_BASH_WORD_BREAKS = "=:"
_MAX_PARTIAL_PHRASE_TOKENS = 8


def print_completions(shell: str, tokens: list[str], context: Context) -> int:
    *previous_tokens, current_token = _unquote_tokens(shell, tokens or [""], context)
    raw_token = _rejoin_bash_tokens(tokens or [""])[-1]
    option, equals, value = current_token.partition("=")
    if equals and parse_option_name(option):
        previous_tokens, current_token, raw_token = [*previous_tokens, option], value, raw_token.partition("=")[2]
    for value, description in find_completions(previous_tokens, current_token, context).items():
        answer = f"{_trim_for_bash(value, raw_token) if shell == 'bash' else value}\t{description}"
        context.streams.out.write((json.dumps(answer) if shell == "powershell" else answer) + "\n")
    return 0


def find_completions(previous_tokens: list[str], current_token: str, context: Context) -> dict[str, str]:
    """Return the completions of `current_token`, each with its description."""
    with suppress(ArcanoError):
        parser = parse_argv(previous_tokens, context)
        scope = context.create_name_scope(peek_table(context), parser.invocation.get_last_value("--file"))
        parser = infer_commands(parser, scope)[0]
        offered = _list_candidates(parser, current_token, context, scope)
        matches = [
            value
            for value in offered
            if value == PATH_COMPLETION or normalize_text(value).startswith(normalize_text(current_token))
        ]
        if _is_possibly_inside_phrase(parser) and not current_token.startswith("-"):
            matches = [value for value in matches if _can_append_token(parser, value, scope)]
        return {value: offered[value] for value in matches}
    return {}


def _unquote_tokens(shell: str, tokens: list[str], context: Context) -> list[str]:
    """Return `tokens` unquoted and with their variables expanded.

    Bash and zsh send them raw. Fish unquotes all but the last. PowerShell unquotes all, and alone expands variables.
    """
    environ = context.streams.environ
    if shell == "powershell":
        return environ.get("_ARCANO_WORDS", "").split("\n")
    *previous_tokens, current_token = _rejoin_bash_tokens(tokens) if shell == "bash" else tokens
    unquoted = previous_tokens if shell == "fish" else list(map(_unquote_token, previous_tokens))
    expanded = [
        token if re.search(r"^'|\\\$", raw_token) else Template(token).safe_substitute(environ)
        for raw_token, token in zip(previous_tokens, unquoted, strict=True)
    ]
    return [*expanded, _unquote_token(current_token)]


def _list_candidates(parser: OptionParser, current_token: str, context: Context, scope: NameScope) -> dict[str, str]:
    translator, invocation, command = context.translator, parser.invocation, parser.command
    if current_token.startswith("-"):
        options = {name: option for name, option in command.options.items() if not option.is_hidden}
        descriptions = {
            name: translator.translate(option.description) for name, option in options.items() if name.startswith("--")
        }
        return _translate_candidates(
            translator, descriptions | {"--help": translator("Show the short help, or all of it.")}, current_token
        )
    if command.subcommands and not parser.open_option:
        return _list_first_tokens(command, current_token, scope)
    invocation = _bind_longest_prefix(invocation, scope)
    if parser.open_option:
        return _run_completers(invocation, [parser.open_option], context)
    for index, argument in enumerate(command.arguments):
        if index == len(invocation.arguments) or argument.nargs < 0:
            return _run_completers(invocation, [argument], context)
    options = {
        argument_type.option: command.options[argument_type.option] for argument_type in command.syntax.positional_types
    }
    return _run_completers(
        invocation,
        [
            parameter
            for name, parameter in options.items()
            if parameter.is_multiple or name not in invocation.given_options
        ],
        context,
    )


def _bind_longest_prefix(invocation: Invocation, scope: NameScope) -> Invocation:
    """Bind as many arguments of `invocation` as possible, so that its player is known even after half a phrase."""
    for length in range(len(invocation.arguments), -1, -1)[:_MAX_PARTIAL_PHRASE_TOKENS]:
        with suppress(Refused):
            return bind_positional_arguments(invocation._replace(arguments=invocation.arguments[:length]), scope)[0]
    return invocation


def _is_possibly_inside_phrase(parser: OptionParser) -> bool:
    """Return whether the last tokens may be an unfinished card phrase, such as `pair of`."""
    option = parser.open_option.long_name if parser.open_option else "--cards"
    if option not in CARD_OPTIONS or option not in parser.command.options:
        return False
    tokens = parser.invocation.occurrences[-1].values if parser.open_option else parser.invocation.arguments
    return not all(is_simple_card_token(token) or token.isdecimal() for token in tokens)


def _can_append_token(parser: OptionParser, token: str, scope: NameScope) -> bool:
    """Return whether the command line still parses with `token` appended."""
    with suppress(Refused):
        invocation = bind_positional_arguments(
            OptionParser(parser.command.program, [*parser.tokens, token]).invocation, scope
        )[0]
        for occurrence in invocation.occurrences:
            if occurrence.name in CARD_OPTIONS:
                parse_card_spec(" ".join(occurrence.values))
        return True
    return False


def _list_first_tokens(group: Command, current_token: str, scope: NameScope) -> dict[str, str]:
    """Return the commands.

    Once a letter is typed, add what may imply one: a subcommand, a player, a level or a card.
    """
    lines = {name: name for name in group.subcommands}
    implicit_tokens: list[str] = []
    if current_token and not group.path:
        lines = {name: commands[0] for name, commands in map_names_to_commands(group).items() if len(commands) == 1}
        with suppress(ArcanoError):
            implicit_tokens = [*PLAYER_ARG.list_values(scope), *scope.get_levels(), *map(str, DECK)]
    # Only the commands that are offered are loaded, for their summaries.
    tokens = _translate_candidates(scope.translator, lines, current_token)
    offered = {
        token: get_summary(scope.translator, group, line.split())
        for token, line in tokens.items()
        if token.startswith(normalize_text(current_token))
    }
    return offered | {token: "" for token in implicit_tokens if token not in offered}


def _run_completers(invocation: Invocation, parameters: list[Parameter], context: Context) -> dict[str, str]:
    """Return all that the completers of `parameters` offer, each with its description."""
    tokens = invocation.to_command_argv() if invocation.command.path else []
    completions: dict[str | None, str] = {}
    for parameter in parameters:
        with suppress(Refused):  # With no hand to offer cards from, there may still be players.
            completions |= invocation.command.adapter.get_completions(tokens, parameter, context)
    return {value or PATH_COMPLETION: description for value, description in completions.items()}


def _translate_candidates(translator: Translator, descriptions: dict[str, str], current_token: str) -> dict[str, str]:
    """Translate the keys of `descriptions` to the current language, or else to the first with a match for
    `current_token`.
    """
    for candidate_translator in (translator, *map(Translator, LANGUAGE_CODES)):
        tokens = {
            candidate_translator.translate_keyword(english): description
            for english, description in descriptions.items()
        }
        if any(token.startswith(normalize_text(current_token)) for token in tokens):
            return tokens
    return {}


def _rejoin_bash_tokens(tokens: Iterable[str]) -> list[str]:
    """Rejoin the tokens that bash has split at a colon or an equals sign: it sends `jefe:o` as three."""
    joined: list[str] = []
    after_break = False
    for token in tokens:
        is_break = bool(token) and not token.strip(_BASH_WORD_BREAKS)
        if joined and (is_break or after_break):
            joined[-1] += token
        else:
            joined.append(token)
        after_break = is_break
    return joined


def _trim_for_bash(value: str, raw_token: str) -> str:
    """Return the part of `value` that bash replaces: what follows the last break character, unless it is quoted."""
    breaks = 0 if raw_token.startswith(("'", '"')) else len(re.findall(rf"(?<!\\)[{_BASH_WORD_BREAKS}]", raw_token))
    return re.split(f"[{_BASH_WORD_BREAKS}]", value, maxsplit=breaks)[-1] if breaks else value


def _unquote_token(token: str) -> str:
    for closing in ("", '"', "'", " "):
        with suppress(ValueError):
            return " ".join(shlex.split(token + closing))
    return token

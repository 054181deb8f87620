"""Parses one command line, resolves it against the table, and invokes its command."""

from collections.abc import Sequence

import typer

from .. import limits
from ..errors import MissingOptionError, Refused
from ..table.player_resolution import is_self_reference, resolve_own_name, resolve_player
from ..table.state import Table, find_by_name, is_default_name
from ..text.normalization import normalize_text
from .context import Context
from .help.pages import show_help
from .messages import print_notice
from .parsing.invocation import ARGUMENT, AmbiguousInvocationError, Invocation, OptionOccurrence
from .parsing.option_parser import OptionParser
from .parsing.resolver import resolve_invocation
from .table_access import has_table, load_table, peek_table
from .typer_adapter import InvalidParameterError, Parameter


def parse_argv(tokens: Sequence[str], context: Context) -> OptionParser:
    """Parse the command and options of `tokens`, and apply --lang, --home and --rules to `context`."""
    if len(tokens) > limits.MAX_LINE_TOKENS or any(len(token) > limits.MAX_TOKEN_LENGTH for token in tokens):
        context.apply_global_options()
        raise Refused("too_many_words", limit=limits.MAX_LINE_TOKENS, length=limits.MAX_TOKEN_LENGTH)
    parser = OptionParser(context.program, tokens)
    context.settings.check_permissions(parser.invocation)  # Before any file that it names is opened.
    context.apply_global_options(*map(parser.invocation.get_last_value, ("--lang", "--home", "--rules")))
    return parser


def resolve_with_table(parser: OptionParser, context: Context) -> Invocation:
    """Resolve the parse to one invocation.

    A locked or corrupt table fails only one that can't be resolved without it.
    """
    adventure = parser.invocation.get_last_value("--file")
    can_have_names = parser.unrecognized_index is not None or any(
        argument_type.needs_table for argument_type in parser.command.syntax.positional_types
    )
    if not (can_have_names and (parser.has_positional_arguments or parser.invocation.has_spelled_out_cards)):
        return resolve_invocation(parser, context.create_name_scope(Table(), adventure))
    table = peek_table(context)
    try:
        return resolve_invocation(parser, context.create_name_scope(table, adventure))
    except Refused:
        if table != Table() or not has_table(context):
            raise
    return resolve_invocation(parser, context.create_name_scope(load_table(context), adventure))


def invoke_command(invocation: Invocation, context: Context) -> int:
    """Run the resolved `invocation`, and return its exit status."""
    if str(invocation.command) == "hand" and not invocation.help and _has_dealt_hand(context):
        invocation = invocation._replace(command=invocation.command.get_descendant("show"))
    context.settings.check_permissions(invocation)  # Only now is the command of a line such as `8 --seed 1` known.
    command = invocation.command
    try:
        if invocation.help or command.subcommands:
            _invoke_typer(invocation.to_global_argv(), context)
            show_help(context, command, is_full=invocation.help == "full")
        else:
            _validate_invocation(invocation, context)
            invocation = _substitute_own_name(invocation, context)
            context.action = str(command)
            _invoke_typer([*invocation.to_global_argv(), *command.path, *invocation.to_command_argv()], context)
        if not context.reply:
            warn_if_post_too_long(context)
    except typer.Exit as exit_request:
        return exit_request.exit_code
    return 0


def _validate_invocation(invocation: Invocation, context: Context) -> None:
    """Raise if `invocation` lacks a required parameter, or has options that conflict."""
    command = invocation.command
    for option in invocation.missing_options:
        name = (
            _get_display_name(command.arguments[len(invocation.arguments)], context) if option == ARGUMENT else option
        )
        raise MissingOptionError("missing", option, name=name, example=command.find_example(invocation.given_options))
    for overridden, overriding in invocation.iter_overridden():
        raise Refused("option_twice", one=overridden, two=overriding)
    command.syntax.validate_options(invocation.given_options)


def _substitute_own_name(invocation: Invocation, context: Context) -> Invocation:
    """Return `invocation` with your name in place of a word such as `me`, unless a player is saved under that word.

    If the command has --you, as `player set` does, that word also implies it.
    """
    can_mark = "--you" in invocation.command.options and invocation.given_options.isdisjoint({"--you", "--no-you"})
    occurrences = []
    for occurrence in invocation.occurrences:
        is_self = occurrence.name == "--player" and is_self_reference(occurrence.values[0])
        if is_self and not find_by_name(load_table(context).players, occurrence.values[0]):
            _require_no_takeover(invocation, context)
            occurrence = OptionOccurrence(
                occurrence.name, (resolve_own_name(load_table(context), context.settings.no_hand),)
            )
            occurrences += [OptionOccurrence("--you")] if can_mark and not context.settings.no_hand else []
        occurrences.append(occurrence)
    return invocation._replace(occurrences=tuple(occurrences))


def _require_no_takeover(invocation: Invocation, context: Context) -> None:
    """Raise for `player set you --name NEW` if `you` is only the table's sole player, who may be somebody else."""
    new_name, player = (
        invocation.get_last_value("--name"),
        resolve_player(load_table(context), no_hand=context.settings.no_hand),
    )
    if not (new_name and player) or player.you:
        return
    if is_default_name(player.name) or normalize_text(player.name) == normalize_text(new_name):
        return
    base = invocation.remove_option("--player")
    base = base if invocation.given_options & {"--you", "--no-you"} else base.add_option("--you")
    invocations = [
        base.remove_option("--name").add_option("--player", new_name),
        base.add_option("--player", player.name),
    ]
    error = AmbiguousInvocationError("joining_or_renaming", invocations, value=new_name, player=player.name)
    error.labels = [
        context.translator("{who} joins the table", who=new_name),
        context.translator("{who} is renamed {name}", who=player.name, name=new_name),
    ]
    raise error


def _has_dealt_hand(context: Context) -> bool:
    player = resolve_player(load_table(context), no_hand=context.settings.no_hand)
    return bool(player and not player.awaits_a_hand)


def warn_if_post_too_long(context: Context) -> None:
    """Print a notice if the Markdown of this invocation exceeds a chat message, and reset the count."""
    length, context.streams.out.markdown_length = context.streams.out.markdown_length, 0
    if length > limits.MAX_POST_LENGTH:
        print_notice(
            context,
            "this is {n} characters, and Discord takes {limit}. Post it in parts, or ask for less.",
            n=length,
            limit=limits.MAX_POST_LENGTH,
        )


def _invoke_typer(tokens: list[str], context: Context) -> None:
    try:
        context.program.adapter.invoke(tokens, context)
    except InvalidParameterError as error:
        name = _get_display_name(error.parameter, context) if error.parameter else context.action
        raise Refused("bad_value", name=name, detail=str(error).rstrip(".")) from error


def _get_display_name(parameter: Parameter, context: Context) -> str:
    return parameter.long_name if parameter.is_option else context.translator.translate(parameter.metavar.rstrip("."))

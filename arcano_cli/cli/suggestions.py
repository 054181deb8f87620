"""Builds the corrected commands that are printed under an error. Each keeps every token, and passes a dry run."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from io import StringIO
from itertools import islice

from ..errors import (
    ArcanoError,
    MissingOptionError,
    MultiTokenReplacement,
    Refused,
    SuggestionHeading,
    UnknownTokenError,
)
from ..output.reply_buffer import ReplyBuffer
from ..output.views import OutputFormat
from ..storage.memory_store import MemoryStore
from ..system.quoting import quote_command
from ..table.packs import list_pack_members
from ..table.state import Table
from ..text.normalization import normalize_text
from .argument_types import BAR_ARG, NameScope
from .context import Context
from .dispatch import invoke_command
from .parsing.attacks import insert_attacks, is_untargeted_check
from .parsing.card_counts import list_suit_count_invocations
from .parsing.command_inference import NEVER_AUTOCORRECTED
from .parsing.invocation import AmbiguousInvocationError, Invocation, MissingDieError
from .parsing.option_parser import OptionParser, parse_option_name
from .parsing.resolver import resolve_invocation
from .parsing.unparser import unparse_invocation
from .streams import Streams
from .table_access import peek_table

_MAX_CORRECTIONS = 3
_MAX_SUGGESTIONS = 6

# Returns the possible replacements of an unrecognized token.
ReplacementSource = Callable[[UnknownTokenError], list[str]]


def build_suggestions(error: Refused, parser: OptionParser, context: Context) -> list[str]:
    """Return shell lines for the input with its typos corrected, or for each of its ambiguous parses."""
    scope = context.create_name_scope(peek_table(context), parser.invocation.get_last_value("--file"))
    results: list[tuple[OptionParser, Invocation | Refused]] = [
        *generate_corrections(parser, error, scope, partial(list_corrections, scope=scope))
    ]
    invocations: list[Invocation] = []
    corrected_tokens: dict[Invocation, list[str]] = {}
    for corrected, result in results or [(parser, error)]:
        if isinstance(result, AmbiguousInvocationError):
            invocations += result.invocations
        elif isinstance(result, MissingDieError):
            invocations += list_suit_count_invocations(result.invocation, scope) or [result.invocation]
        elif isinstance(result, Invocation):
            invocations.append(result)
            corrected_tokens[result] = corrected.tokens
    invocations = insert_attacks(invocations, scope)
    max_bars = max(1, _MAX_SUGGESTIONS // max(1, len(invocations)))
    invocations = [
        runnable
        for invocation in invocations
        for runnable in islice(_iter_runnable(invocation, context, scope.table), max_bars)
    ]

    def format_invocations(selected: Iterable[Invocation]) -> list[str]:
        token_lists = (
            corrected_tokens.get(invocation) or unparse_invocation(invocation, scope, parser.invocation.given_options)
            for invocation in selected
        )
        return list(filter(None, (quote_command(["arcano", *tokens]) for tokens in token_lists)))

    suggestions = format_invocations(
        invocation for invocation in invocations if not is_untargeted_check(invocation, scope)
    )
    if without_bar := format_invocations(
        invocation for invocation in invocations if is_untargeted_check(invocation, scope)
    ):
        suggestions += [
            SuggestionHeading(context.translator("A check with its own threat moves no bar:")),
            *without_bar,
        ]
    return suggestions


def list_corrections(error: UnknownTokenError, scope: NameScope) -> list[str]:
    """Return the replacements for the token of `error`.

    A pack's name is never one: `lobos` may mean all of its members.
    """
    if error.prefix_matches:
        return [
            scope.translator.translate_keyword(token) if parse_option_name(token) else token
            for token in error.prefix_matches
        ]
    closest_match = error.translate_closest_match(scope.translator)
    return [closest_match] if closest_match and not list_pack_members(scope.table.bars, closest_match) else []


def generate_corrections(
    parser: OptionParser,
    error: Refused,
    scope: NameScope,
    list_replacements: ReplacementSource,
    max_depth: int = _MAX_CORRECTIONS,
) -> Iterator[tuple[OptionParser, Invocation | AmbiguousInvocationError]]:
    """Yield each parse that resolves once its unrecognized tokens are replaced, one after another."""
    if not (max_depth and isinstance(error, UnknownTokenError)):
        return
    for replacement in list_replacements(error):
        tokens = [
            new_token
            for token in parser.tokens
            for new_token in _replace_token(token, normalize_text(error.token), replacement)
        ]
        if tokens == parser.tokens or not set(NEVER_AUTOCORRECTED).isdisjoint(parser.command.path):
            continue
        corrected = OptionParser(parser.command.program, tokens)
        try:
            yield corrected, resolve_invocation(corrected, scope)
        except AmbiguousInvocationError as ambiguity:
            yield corrected, ambiguity
        except Refused as next_error:
            yield from generate_corrections(corrected, next_error, scope, list_replacements, max_depth - 1)


def _replace_token(token: str, typo: str, replacement: str) -> list[str]:
    """Return `token` with `typo` replaced, on either side of an `=`, as in `ogor=5` and `--threat=sevro`."""
    if isinstance(replacement, MultiTokenReplacement):
        return replacement.split() if typo == normalize_text(token) else [token]
    name, equals, value = token.partition("=")
    if typo in (parse_option_name(token), normalize_text(name), normalize_text(token)):
        return [replacement + equals + value]
    if typo == normalize_text(value):
        return [name + equals + replacement]
    return [token]


def _create_dry_run_context(context: Context, table: Table) -> Context:
    """Return a context that runs at `table`, discards its output, saves nothing, and has the limits of a reply."""
    settings = context.settings._replace(
        output_format=OutputFormat(), dry_run=True, store=MemoryStore(table), undo_policy=None
    )
    dry_run = Context(context.program, Streams({}, StringIO(), StringIO(), StringIO()), settings)
    dry_run.reply = context.reply.create_child() if context.reply else ReplyBuffer()
    return dry_run


def _iter_runnable(invocation: Invocation, context: Context, table: Table) -> Iterator[Invocation]:
    """Yield `invocation` if it runs at `table`. If it lacks only a bar, yield it for each bar or pack that it runs
    with.

    A command with a capability is never run, and so never suggested.
    """
    command = invocation.command
    if command.syntax.capability or not (command.adapter.has_context_parameter or command.subcommands):
        return
    try:
        invoke_command(invocation.remove_option("--ask"), _create_dry_run_context(context, table))
    except MissingOptionError as error:
        if error.reason == "name_a_target" and BAR_ARG.option not in invocation.given_options:
            for name in dict.fromkeys(bar.pack or bar.name for bar in table.standing_bars):
                yield from _iter_runnable(invocation.add_option(BAR_ARG.option, name), context, table)
    except ArcanoError:
        return
    else:
        yield invocation

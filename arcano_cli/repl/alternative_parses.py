"""Other parses of a line that the REPL offers in a menu, besides the one that a shell would run."""

from itertools import pairwise

from ..cli.argument_types import BAR_ARG, PACK_ARG, PLAYER_ARG, NameScope
from ..cli.parsing.invocation import AmbiguousInvocationError, Invocation, OptionOccurrence, deduplicate_invocations
from ..cli.parsing.option_parser import OptionParser
from ..cli.parsing.resolver import is_applicable_to_table, resolve_invocation
from ..cli.parsing.tokenizer import split_prose, strip_program_name, validate_line
from ..errors import Refused, UnknownTokenError
from ..i18n import expand_command_alias, is_stop_word
from ..rules.check import D8_FACES
from ..text.fuzzy import is_abbreviation
from ..text.normalization import normalize_text, split_number_suffix, strip_invisible


def split_repl_line(text: str) -> list[str]:
    """Split `text` as prose. Only a line that starts with a lone `#` is a comment."""
    tokens = split_prose(strip_invisible(validate_line(text)))
    return [] if tokens[:1] == ["#"] else strip_program_name(tokens)


def list_alternatives(parser: OptionParser, scope: NameScope) -> list[Invocation]:
    """Return every invocation that the tokens could be, including those that a shell would accept."""
    invocations, aliased = list_shell_parses(parser, scope), _parse_as_alias(parser, scope)
    if aliased and str(parser.command) == "roll":  # In `roll Ana` there are no dice.
        invocations = []
    invocations = [
        variant for invocation in invocations + aliased for variant in _expand_bare_threat(invocation, parser, scope)
    ]
    invocations = deduplicate_invocations(invocations)
    invocations = [
        *filter(None, (_build_newcomer_deal(invocation, parser, scope) for invocation in invocations)),
        *invocations,
    ]
    if parser.unrecognized_index is not None and not normalize_text(parser.tokens[-1]).startswith("+"):
        invocations = [*filter(None, map(_convert_to_damage, invocations)), *invocations]
    return invocations


def list_shell_parses(parser: OptionParser, scope: NameScope) -> list[Invocation]:
    try:
        return [resolve_invocation(parser, scope)]
    except AmbiguousInvocationError as error:
        return error.invocations
    except Refused:
        return []


def find_names_with_prefix(error: UnknownTokenError, scope: NameScope) -> list[str]:
    """Return the names that the unrecognized token of `error` abbreviates. A pack stands for its members."""
    if is_stop_word(normalize_text(error.token)):
        return []
    players = list(PLAYER_ARG.list_values(scope))
    for bars in (PACK_ARG.list_values(scope), BAR_ARG.list_values(scope), scope.table.names):
        if matching_bars := [bar for bar in bars if is_abbreviation(error.token, bar) and bar not in players]:
            break
    return [player for player in players if is_abbreviation(error.token, player)] + matching_bars


def _parse_as_alias(parser: OptionParser, scope: NameScope) -> list[Invocation]:
    """Return the parses of `roll`, `effort` or `threat` as an alias, which they also are at a table."""
    if (
        parser.command_index is None
        or not (parser.invocation.arguments and scope.table.names)
        or len(parser.command.path) > 1
    ):
        return []
    parsers = [
        parser.replace_tokens(parser.command_index, command.split())
        for command in expand_command_alias(str(parser.command))
    ]
    return [
        invocation
        for aliased_parser in parsers
        for invocation in list_shell_parses(aliased_parser, scope)
        if is_applicable_to_table(invocation, scope)
    ]


def _expand_bare_threat(invocation: Invocation, parser: OptionParser, scope: NameScope) -> list[Invocation]:
    """Return `invocation` and, in a conflict, variants in which the 2 of `Ana 2` is a d8, lobo2 or a bonus."""
    command, number = invocation.command, invocation.get_last_value("--threat") or ""
    preceding_tokens = [earlier for earlier, token in pairwise(["", *parser.tokens]) if token == number]
    is_bare = preceding_tokens and number.isdecimal() and command.find_option(preceding_tokens[0]) != "--threat"
    if not (is_bare and command.syntax.is_check and scope.table.conflict) or "--roll" in invocation.given_options:
        return [invocation]
    base, invocations = invocation.remove_option("--threat"), []
    if number in map(str, D8_FACES):
        invocations.append(base.add_option("--roll", number))
    if "--target" not in invocation.given_options:
        invocations += [
            base.add_option("--target", bar)
            for bar in BAR_ARG.list_values(scope)
            if split_number_suffix(bar)[1] == number
        ]
    return [*invocations, base.add_option("--bonus", f"+{number}"), invocation]


def _build_newcomer_deal(invocation: Invocation, parser: OptionParser, scope: NameScope) -> Invocation | None:
    """Return a variant of `deal` for only the players who have just joined a conflict, or None."""
    table = scope.table
    deals_to_all = (
        str(invocation.command) == "hand new"
        and "--all" in invocation.given_options
        and parser.unrecognized_index is not None
    )
    has_day_begun = any(player.hand or player.discard or player.boons for player in table.party)
    if not (deals_to_all and table.conflict and table.undealt_players and has_day_begun):
        return None
    newcomers = [OptionOccurrence("--player", (player.name,)) for player in table.undealt_players]
    return invocation._replace(occurrences=(*invocation.remove_option("--all").occurrences, *newcomers))


def _convert_to_damage(invocation: Invocation) -> Invocation | None:
    """Return `Ana -8` or `lobo2 8` as a `damage` command, or None if `invocation` has anything else."""
    targets, bonus = (
        invocation.remove_option("--bonus").occurrences,
        normalize_text(invocation.get_last_value("--bonus") or ""),
    )
    if not bonus or len(targets) != 1:
        return None
    if targets[0].name == "--target" or (targets[0].name == "--player" and bonus.startswith("-")):
        return Invocation(invocation.command.program.get_descendant("player", "damage"), targets).add_option(
            "--points", bonus.lstrip("+-")
        )
    return None

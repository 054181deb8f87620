"""Resolves parsed tokens to one invocation, given the table's names.

It has no side effects, and raises on ambiguity.
"""

from ...errors import AmbiguousCardsError, Refused
from ...i18n import mark_translatable
from ...table.state import find_by_name
from ...text.normalization import normalize_text
from ...text.values import is_signed
from ..argument_types import BAR_ARG, BONUS_ARG, CARD_OPTIONS, CARDS_ARG, DIE_ARG, THREAT_ARG, NameScope
from .card_counts import list_suit_count_invocations
from .command_inference import infer_commands
from .invocation import AmbiguousInvocationError, Invocation, OptionOccurrence
from .option_parser import OptionParser, parse_option_name
from .positional_binding import bind_positional_arguments
from .token_joining import list_join_variants

_NUMBER_ROLE_NOUNS = {
    THREAT_ARG.option: mark_translatable("the threat"),
    DIE_ARG.option: mark_translatable("the d8"),
    CARDS_ARG.option: mark_translatable("part of the cards"),
    BAR_ARG.option: mark_translatable("part of a bar's name"),
}


def resolve_invocation(parser: OptionParser, scope: NameScope) -> Invocation:
    """Return the one invocation that `parser` allows, or raise `Refused`. It may still lack required options."""
    can_end_with_die = (parser.invocation.get_last_value("--cards") or "").isdecimal()
    if not (parser.has_positional_arguments or can_end_with_die):
        return _require_unambiguous_cards(_raise_parse_error(parser.invocation), scope)

    variants = [
        variant for inferred in infer_commands(parser, scope) for variant in list_join_variants(inferred, scope)
    ]
    invocations: list[Invocation] = []
    errors: list[Refused] = []
    for variant in variants:
        try:
            invocation = _raise_parse_error(variant.invocation)
            invocations += (
                [invocation]
                if invocation.help or invocation.command.subcommands
                else bind_positional_arguments(invocation, scope)
            )
        except Refused as error:
            errors.append(error)
    if not invocations:
        raise errors[0]
    invocations = [_drop_implicit_all(invocation, parser) for invocation in invocations]
    if len(variants) == 1:
        _require_defender(invocations, parser, scope)
    if len(variants) == len(invocations) == 1:
        return _require_unambiguous_cards(invocations[0], scope)
    # Naming several commands is ambiguous even if only one of them fits.
    commands = tuple(dict.fromkeys(str(variant.command) for variant in variants))
    invocations = [invocation for invocation in invocations if is_applicable_to_table(invocation, scope)] or invocations
    raw_text, options = " ".join(parser.tokens), _list_differing_options(invocations)
    invocations = [_separate_last_rank(invocation) for invocation in invocations]
    invocations = [
        expanded
        for invocation in invocations
        for expanded in _expand_ambiguous_plays(invocation, _find_card_ambiguity(invocation))
    ]
    invocations = [
        expanded
        for invocation in invocations
        for expanded in list_suit_count_invocations(invocation, scope) or [invocation]
    ]
    if len(commands) > 1 or not options:
        raise AmbiguousInvocationError("several_readings", invocations, value=raw_text, options=commands)
    if _is_number_ambiguity(options):
        nouns = tuple(_NUMBER_ROLE_NOUNS[option] for option in options)
        raise AmbiguousInvocationError("number_in_doubt", invocations, value=raw_text, nouns=nouns, options=options)
    raise AmbiguousInvocationError("several_readings", invocations, value=raw_text, options=options)


def _require_unambiguous_cards(invocation: Invocation, scope: NameScope) -> Invocation:
    if error := _find_card_ambiguity(invocation):
        raise AmbiguousInvocationError(error.reason, _expand_ambiguous_plays(invocation, error), **error.facts)
    if invocation.has_spelled_out_cards and (invocations := list_suit_count_invocations(invocation, scope)):
        raise AmbiguousInvocationError("count_or_card", invocations, value=" ".join(invocation.card_tokens))
    return invocation


def _find_card_ambiguity(invocation: Invocation) -> AmbiguousCardsError | None:
    """Return the `AmbiguousCardsError` from parsing the `--cards` values of `invocation`, or None."""
    if CARDS_ARG.option not in invocation.given_options:
        return None
    try:
        invocation.parse_cards_option()
    except Refused as error:
        return error if isinstance(error, AmbiguousCardsError) and not invocation.help else None
    return None


def _separate_last_rank(invocation: Invocation) -> Invocation:
    """Insert `and` before a last number that the phrase before it would reject, as in `straight to 9 6`."""
    *tokens, last_token = invocation.card_tokens or [""]
    if last_token.isdecimal() and invocation.given_options.intersection(CARD_OPTIONS) == {CARDS_ARG.option}:
        try:
            invocation.parse_cards_option()
        except Refused as error:
            if not isinstance(error, AmbiguousCardsError):
                return invocation.remove_option(CARDS_ARG.option).add_option(
                    CARDS_ARG.option, *tokens, "and", last_token
                )
    return invocation


def _expand_ambiguous_plays(invocation: Invocation, error: AmbiguousCardsError | None) -> list[Invocation]:
    if error is None:
        return [invocation]
    base = invocation.remove_option(CARDS_ARG.option)
    plays = [
        [OptionOccurrence(BONUS_ARG.option if is_signed(text) else CARDS_ARG.option, (text,)) for text in play]
        for play in error.facts["plays"]
    ]
    invocations = [base._replace(occurrences=(*base.occurrences, *occurrences)) for occurrences in plays]
    return [expanded for expanded in invocations if expanded.given_options.issubset(invocation.command.options)]


def _require_defender(invocations: list[Invocation], parser: OptionParser, scope: NameScope) -> None:
    """Raise for `goblin KH KS` if there is a default player, since it could be their attack or their defence."""
    invocation = invocations[0]
    if (
        parser.unrecognized_index is None
        or str(invocation.command) != "defend"
        or invocation.help
        or scope.no_hand
        or not scope.table.default_player
    ):
        return
    starts_with_enemy = normalize_text(invocation.get_last_value("--target") or "").startswith(
        normalize_text(parser.tokens[parser.unrecognized_index])
    )
    if starts_with_enemy and not invocation.has_player_selector:
        attack = invocation._replace(command=invocation.command.program.get_descendant("check"))
        invocations = (
            [attack, *invocations] if invocation.given_options.issubset(attack.command.options) else invocations
        )
        raise AmbiguousInvocationError("attack_or_defence", invocations, value=invocation.get_last_value("--target"))


def _is_number_ambiguity(options: tuple[str, ...]) -> bool:
    return set(options) <= set(_NUMBER_ROLE_NOUNS) and (DIE_ARG.option in options or CARDS_ARG.option in options)


def is_applicable_to_table(invocation: Invocation, scope: NameScope) -> bool:
    """Return False if `invocation` needs a conflict and there is none, or takes a bar such as `ogro=9` for a new
    player.
    """
    if any("=" in name and not find_by_name(scope.table.players, name) for name in invocation.get_values("--player")):
        return False
    return bool(scope.table.conflict) or not invocation.command.syntax.needs_conflict


def _drop_implicit_all(invocation: Invocation, parser: OptionParser) -> Invocation:
    """Remove an --all that came only from an alias such as `deal`, if players are named."""
    if {"--all", "--player"} <= invocation.given_options:
        options = [invocation.command.find_option(parse_option_name(token) or "") for token in parser.tokens]
        if {"--all", "-a"}.isdisjoint(options):
            return invocation.remove_option("--all")
    return invocation


def _raise_parse_error(invocation: Invocation) -> Invocation:
    """Raise the parse error of `invocation`, unless it asks for a command's help. Otherwise return it."""
    if invocation.error and not (invocation.help and not invocation.command.subcommands):
        raise invocation.error
    return invocation


def _list_differing_options(invocations: list[Invocation]) -> tuple[str, ...]:
    shared = set.intersection(*(set(invocation.occurrences) for invocation in invocations))
    return tuple(
        dict.fromkeys(
            occurrence.name
            for invocation in invocations
            for occurrence in invocation.occurrences
            if occurrence not in shared
        )
    )

"""Binds the positional arguments of a check.

This module finds the bare numbers, which are not part of a phrase, a name or an option. `number_roles` assigns them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from ... import limits
from ...cards.notation.parser import is_simple_card_token, parse_card_spec
from ...cards.notation.span_detection import is_complete_without, starts_with_and
from ...errors import Refused, UnknownCardError
from ...table.hands import list_donated_cards
from ...text.normalization import normalize_text
from ..argument_types import (
    BAR_ARG,
    BONUS_ARG,
    CARD_OPTIONS,
    CARDS_ARG,
    DICE_ARG,
    DIE_ARG,
    PLAYER_ARG,
    THREAT_ARG,
    NameScope,
)
from .candidates import BARE_NUMBER, ArgumentBinding, ParseCandidate, select_best_candidates
from .card_counts import get_card_holder, iter_die_as_count_candidates
from .invocation import Invocation, MissingDieError, OptionOccurrence, deduplicate_invocations
from .number_roles import BareNumber, NumberContext, RoleAssignment, assign_number_roles


def bind_check_arguments(candidates: Sequence[ParseCandidate], scope: NameScope) -> list[Invocation]:
    """Return every invocation that `candidates` allow, those with a d8 first. More than one is an ambiguity."""
    # The 3 of `8 6 3 kings` and the 2 of `8 6 lobo 2` are never cards.
    phrase_indexes = {
        index
        for candidate in candidates
        for variant in candidate.bindings
        if variant.option != BARE_NUMBER
        for index in variant.token_indexes
    }
    assigned = {candidate: _assign_bare_numbers(candidate, scope, phrase_indexes) for candidate in candidates}
    valid = [candidate for candidate in candidates if assigned[candidate]]
    if not valid:
        raise _diagnose_number_error(select_best_candidates(candidates)[0])
    best = select_best_candidates(valid)
    pairs = [(candidate, variant) for candidate in best for variant in assigned[candidate]]
    for index in {index for candidate in best for index in _iter_ambiguous_suffix_indexes(candidate, scope)}:
        competing = select_best_candidates(
            [
                candidate
                for candidate in candidates
                if any(index in variant.token_indexes for variant in candidate.bare_numbers)
            ]
        )
        pairs += [
            (candidate, variant) for candidate in competing for variant in _assign_bare_numbers(candidate, scope, set())
        ]

    pairs += [
        (candidate, competing_candidate)
        for candidate, variant in pairs
        for competing_candidate in iter_die_as_count_candidates(variant, scope)
    ]
    invocations = [invocation for _, variant in pairs for invocation in _expand_trailing_die(variant.full_invocation)]
    invocations = deduplicate_invocations(invocations)
    if len(invocations) == 1:
        _require_die_before_bare_cards(*pairs[0])
    return sorted(invocations, key=lambda invocation: DIE_ARG.option not in invocation.given_options)


def _assign_bare_numbers(
    candidate: ParseCandidate, scope: NameScope, non_card_indexes: set[int]
) -> list[ParseCandidate]:
    """Return a copy of `candidate` for each assignment of roles to its bare numbers."""
    if _has_number_before_threat(candidate) or _is_damage_bound_as_threat(candidate, scope):
        return []
    number_context, assigned = _build_number_context(candidate, scope), []
    # Digits such as `77` are cards only beside a threat. As the threat they allow no bare cards, which keeps `77 8 6`
    # unambiguous.
    can_threat_be_cards = any(
        is_simple_card_token(binding.value) for binding in candidate.bindings if binding.option == THREAT_ARG.option
    )
    needs_threat = any(map(_can_be_threat, candidate.bindings)) and not (
        number_context.has_threat or number_context.is_in_conflict
    )
    numbers = list(_iter_bare_numbers(candidate, scope))
    assignments = assign_number_roles(numbers, number_context)
    # `odds` takes no bare card, but a number that could be one must not be taken for the d8.
    allows_bare_cards = candidate.invocation.command.syntax.number_order != "odds" or _has_ambiguous_die(
        assignments, numbers, number_context
    )
    for threat, die, cards in assignments:
        if any(non_card_indexes.issuperset(candidate.bare_numbers[card.position].token_indexes) for card in cards):
            continue
        if cards and (can_threat_be_cards or not allows_bare_cards):
            continue
        if threat or not needs_threat:
            options = {threat: THREAT_ARG.option, die: DIE_ARG.option} | dict.fromkeys(cards, CARDS_ARG.option)
            assigned.append(candidate.bind_bare_numbers([options.get(number, "") for number in numbers]))
    return assigned


def _has_ambiguous_die(
    assignments: Sequence[RoleAssignment], numbers: Sequence[BareNumber], number_context: NumberContext
) -> bool:
    """Return whether `assignments` differ on a number that may be a held card or a level's own value."""
    return len(assignments) > 1 and any(
        number.repeats_level or (number.is_after_cards and number.digits in number_context.spare_ranks)
        for number in numbers
    )


def _iter_bare_numbers(candidate: ParseCandidate, scope: NameScope) -> Iterator[BareNumber]:
    bindings = [ArgumentBinding("", ""), *candidate.bindings, ArgumentBinding("", "")]
    option_offsets = candidate.invocation.option_offsets
    card_offsets = [offset for option, offset in option_offsets if option in CARD_OPTIONS]
    card_offsets += [binding.token_index for binding in candidate.bindings if binding.option == CARDS_ARG.option]
    indexes = [index for index, binding in enumerate(bindings) if binding.option == BARE_NUMBER]
    for position, index in enumerate(indexes):
        previous, number, following = bindings[index - 1 : index + 2]
        digits = int(normalize_text(number.value)) if number.is_digits else None
        options_before = [
            previous.option,
            *(option for option, offset in option_offsets if offset == number.token_index),
        ]
        follows_threat = options_before[-1] == THREAT_ARG.option
        level_value = (
            scope.find_level_value(candidate.invocation.get_last_value(THREAT_ARG.option) or "")
            if follows_threat
            else None
        )
        yield BareNumber(
            position,
            digits,
            is_before_cards=following.option == CARDS_ARG.option,
            is_before_and=starts_with_and(following.value),
            is_after_cards=any(offset <= number.token_index for offset in card_offsets),
            repeats_level=digits is not None and digits == level_value,
        )


def _build_number_context(candidate: ParseCandidate, scope: NameScope) -> NumberContext:
    given, conflict = candidate.invocation.given_options, scope.table.conflict
    is_in_conflict = _uses_conflict_rules(candidate.invocation, scope)
    player = get_card_holder(candidate.invocation, scope, in_fight=True)
    phrases = [binding.value for binding in candidate.bindings if binding.option == CARDS_ARG.option]
    named_ranks = _count_ranks(
        [*phrases, *(binding.value for binding in candidate.bare_numbers if not binding.is_digits)]
    )
    return NumberContext(
        has_threat=THREAT_ARG.option in given,
        has_die=DIE_ARG.option in given,
        is_in_conflict=is_in_conflict,
        is_defence=candidate.invocation.command.syntax.number_order == "defence",
        has_own_dice=bool(player and player.own_dice),
        has_target=BAR_ARG.option in given,
        has_cards=bool(
            phrases or candidate.invocation.get_values(CARDS_ARG.option) or candidate.invocation.get_values("--play")
        ),
        likely_threats={*scope.get_levels().values(), conflict.base} if conflict else (),
        single_ranks=[rank for rank, count in named_ranks.items() if count == 1],
        spare_ranks=_count_playable_ranks(candidate.invocation, scope) - named_ranks if candidate.bare_numbers else (),
    )


def _uses_conflict_rules(invocation: Invocation, scope: NameScope) -> bool:
    """Return whether the conflict's number rules apply.

    They don't to a group, `odds`, or an anonymous check with no bar.
    """
    is_group = (
        "--all" in invocation.given_options
        or len(set(map(normalize_text, invocation.get_values(PLAYER_ARG.option)))) > 1
    )
    if not scope.table.conflict or is_group or invocation.command.syntax.number_order == "odds":
        return False
    return bool(
        invocation.given_options & {BAR_ARG.option, PLAYER_ARG.option}
        or get_card_holder(invocation, scope, in_fight=True)
    )


def _count_playable_ranks(invocation: Invocation, scope: NameScope) -> Counter[int]:
    holder = get_card_holder(invocation, scope)
    playable = (*holder.may_hold, *list_donated_cards(scope.table, holder)) if holder else ()
    return Counter(card.rank for card in playable)


def _count_ranks(phrases: Sequence[str]) -> Counter[int]:
    ranks: Counter[int] = Counter()
    for phrase in phrases:
        with suppress(Refused):  # The command reports this error.
            ranks.update(card.rank for card in parse_card_spec(phrase).cards)
    return ranks


def _can_be_threat(binding: ArgumentBinding) -> bool:
    return (
        binding.option == CARDS_ARG.option
        and binding.is_digits
        and int(normalize_text(binding.value)) <= limits.MAX_NUMBER
    )


def _has_number_before_threat(candidate: ParseCandidate) -> bool:
    """Return whether a bare number precedes a level, as in `6 severo`, where either could be the threat."""
    threats = [binding.token_index for binding in candidate.bindings if binding.option == THREAT_ARG.option]
    return bool(threats and candidate.bare_numbers) and candidate.bare_numbers[0].token_index < threats[-1]


def _is_damage_bound_as_threat(candidate: ParseCandidate, scope: NameScope) -> bool:
    """Return whether dice are bound to --threat though a number could be: `defend 2d6 7` is a threat of 7 and its
    damage.
    """
    if (
        candidate.invocation.command.syntax.number_order != "defence"
        or "--damage" in candidate.invocation.given_options
    ):
        return False
    has_dice_threat = any(
        binding.option == THREAT_ARG.option and DICE_ARG.parse(scope, binding.value) for binding in candidate.bindings
    )
    return has_dice_threat and bool(candidate.bare_numbers or any(map(_can_be_threat, candidate.bindings)))


def _iter_ambiguous_suffix_indexes(candidate: ParseCandidate, scope: NameScope) -> Iterator[int]:
    """Yield the index of the 2 in `Beto lobo 2 KK`, which could be the d8 if Beto has his own dice."""
    player = get_card_holder(candidate.invocation, scope, in_fight=True)
    if not (player and player.own_dice and _uses_conflict_rules(candidate.invocation, scope)):
        return
    options = [binding.option for binding in candidate.bindings if binding.option != BONUS_ARG.option]
    options += [CARDS_ARG.option] * bool(candidate.invocation.given_options & {CARDS_ARG.option, "--play"})
    if any(
        option == BAR_ARG.option and following in (CARDS_ARG.option, BARE_NUMBER)
        for option, following in pairwise(options)
    ):
        yield from (
            binding.token_indexes[-1]
            for binding in candidate.bindings
            if binding.option == BAR_ARG.option and binding.length > 1
        )


def _expand_trailing_die(invocation: Invocation) -> list[Invocation]:
    """Return `invocation`, preceded by any variant with its last card as the d8, as in `8 --cards KH KS 6`."""
    for index, occurrence in enumerate(invocation.occurrences):
        if can_end_with_die(occurrence, invocation):
            shortened = (
                *invocation.occurrences[:index],
                OptionOccurrence(occurrence.name, occurrence.values[:-1]),
                *invocation.occurrences[index + 1 :],
            )
            return [
                invocation._replace(occurrences=shortened).add_option(DIE_ARG.option, occurrence.values[-1]),
                invocation,
            ]
    return [invocation]


def can_end_with_die(occurrence: OptionOccurrence, invocation: Invocation) -> bool:
    if occurrence.name != CARDS_ARG.option or DIE_ARG.option in invocation.given_options or len(occurrence.values) < 2:
        return False
    *cards, last = occurrence.values
    return bool(DIE_ARG.parse(NameScope(), last)) and is_complete_without(cards, last)


def _require_die_before_bare_cards(candidate: ParseCandidate, assigned: ParseCandidate) -> None:
    indexes = {binding.token_index for binding in candidate.bare_numbers}
    cards = [
        binding.value
        for binding in assigned.bindings
        if binding.token_index in indexes and binding.option == CARDS_ARG.option
    ]
    if not cards or DIE_ARG.option in assigned.invocation.given_options:
        return
    try:
        assigned.full_invocation.parse_cards_option()
    except Refused:  # The card error is more specific, as for `8 KK plus 2`.
        return
    all_cards = assigned.full_invocation.card_tokens
    example = (
        compact if is_simple_card_token(compact := "".join(all_cards)) else " ".join([CARDS_ARG.option, *all_cards])
    )
    raise MissingDieError("lone_rank_needs_a_die", assigned.full_invocation, value=cards[0], example=example)


def _diagnose_number_error(candidate: ParseCandidate) -> Refused:
    """Return the error for a `candidate` whose numbers fit no roles: a second threat, or a 1 that is no card."""
    if candidate.invocation.command.syntax.number_order == "odds":
        return Refused("odds_takes_one_threat")
    numbers = [binding.value for binding in candidate.bindings if binding.option in (BARE_NUMBER, THREAT_ARG.option)]
    if _has_number_before_threat(candidate):
        return Refused(
            "two_threats",
            name=THREAT_ARG.option,
            one=numbers[0],
            two=candidate.invocation.get_last_value(THREAT_ARG.option),
        )
    if "1" in map(normalize_text, numbers):
        return UnknownCardError("unknown_card", value="1", nearest=None)
    return Refused("two_threats", name=THREAT_ARG.option, one=numbers[0], two=numbers[-1])

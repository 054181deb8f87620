"""Turns each named combo, as in `pair of kings`, into a declared play. Only the other cards are arranged."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, islice, product

from .. import limits
from ..cards.card import Cards, subtract_cards
from ..cards.notation import CardSpec, OpenCombo
from ..rules.check import Attempt
from ..rules.ruleset import Ruleset
from .hand_matching import find_open_combo_matches, score_attempt


def declare_named_combos(attempt: Attempt, card_spec: CardSpec, rules: Ruleset, roll: int | None) -> Attempt:
    """Return `attempt` with each combo that `card_spec` names moved from its loose cards to its plays.

    Those loose cards must be a match for `card_spec`. Of several partitions, the one with the best total on `roll` is
    taken.
    """
    if not card_spec.named_combos:
        return attempt
    partitions = _iter_partitions(attempt.cards, card_spec.groups, card_spec.open_combos, card_spec)
    candidates = [
        attempt._replace(plays=attempt.plays + plays, cards=loose)
        for plays, loose in islice(partitions, limits.MAX_PARTITIONS)
    ]
    return (
        max(candidates, key=lambda candidate: score_attempt(candidate, rules, roll))
        if candidates[1:]
        else candidates[0]
    )


def _iter_partitions(
    cards: Cards, groups: Sequence[Cards], combos: Sequence[OpenCombo], card_spec: CardSpec
) -> Iterator[tuple[tuple[Cards, ...], Cards]]:
    """Yield each way to take a play for each of `groups` and `combos` from `cards`, with the cards that are left."""
    loose = subtract_cards(card_spec.minimum_cards, sum(card_spec.groups, ()))
    if not (groups or combos):
        if set(_count_ranks(cards) - _count_ranks(loose)) <= set(card_spec.plural_ranks):
            yield (), cards
        return
    reserved = sum(groups[1:], loose)
    available = subtract_cards(cards, (card for card in reserved if card.suit))
    if groups:
        plays, groups = _find_group_matches(groups[0], available), groups[1:]
    else:
        plays, combos = find_open_combo_matches(combos[0], tuple(card for card in available if card.suit)), combos[1:]
    for play in plays:
        remainder = subtract_cards(cards, play)
        if _count_ranks(reserved) <= _count_ranks(remainder):
            yield from (
                ((play, *later_plays), leftover)
                for later_plays, leftover in _iter_partitions(remainder, groups, combos, card_spec)
            )


def _find_group_matches(group: Cards, cards: Cards) -> list[Cards]:
    """Return the ways to give `group` from `cards`. Either all of a group's cards have a suit, or none has."""
    if group[0].suit:
        return [group]
    choices = [
        dict.fromkeys(combinations([card for card in cards if card.rank == rank], count))
        for rank, count in _count_ranks(group).items()
    ]
    return [sum(choice, ()) for choice in product(*choices)]


def _count_ranks(cards: Cards) -> Counter[int]:
    return Counter(card.rank for card in cards)

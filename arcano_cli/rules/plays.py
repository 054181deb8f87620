""" "Combos de cartas", played: which singles and combos are legal together, and what they add to a check."""

from collections.abc import Iterable, Sequence
from math import prod
from typing import Final, Literal

from ..cards.card import COMBO_SIZES, Card, Cards, ComboType, classify
from ..errors import Refused
from ..records import NamedTuple
from .ruleset import Ruleset, Stacking

SINGLE: Final = "single"

# The types of a check's combos, one entry a combo.
ComboTypes = tuple[ComboType, ...]


class Play(NamedTuple):
    """One single card or one combo."""

    type: ComboType | Literal["single"]
    cards: Cards
    multiplier: int = 1


class Effect(NamedTuple):
    multiplier: int
    bonus: int
    effort_dice: int
    effort_bonus: int
    draw: int


def declare_play(cards: Sequence[Card], rules: Ruleset) -> Play:
    """Return the play that exactly `cards` make, or raise `Refused`."""
    if len(cards) == 1:
        return Play(SINGLE, tuple(cards))
    combo_type = classify(cards)
    if combo_type is None:
        raise Refused("not_a_combo", cards=tuple(cards))
    return Play(combo_type, tuple(sorted(cards)), rules.combos[combo_type].multiplier)


def list_combo_types(plays: Iterable[Play]) -> ComboTypes:
    return tuple(play.type for play in plays if play.type != SINGLE)


def count_combo_cards(combo_types: ComboTypes) -> int:
    return sum(COMBO_SIZES[combo_type] for combo_type in combo_types)


def split_singles_and_combo_cards(plays: Sequence[Play]) -> tuple[list[Card], list[Card]]:
    singles = [play.cards[0] for play in plays if play.type == SINGLE]
    return singles, [card for play in plays if play.type != SINGLE for card in play.cards]


def find_combos_over_limit(combo_types: ComboTypes, played: ComboTypes, rules: Ruleset) -> ComboTypes:
    """Return those of `combo_types` that would exceed the turn's limit, given the combos already `played`."""
    turn = (*played, *combo_types)
    if len(turn) <= rules.combos_per_turn:
        return ()
    return tuple(
        combo_type for combo_type in dict.fromkeys(combo_types) if turn.count(combo_type) > rules.combos_per_turn
    )


def has_too_many_singles(count: int, rules: Ruleset) -> bool:
    return rules.max_singles is not None and count > rules.max_singles


def should_count_combo_card(rules: Ruleset, *, is_best_card: bool) -> bool:
    """Return whether a card inside a combo adds its bonus. It is not the best card if a single has as high a bonus."""
    return rules.combo_cards == "all" or (rules.combo_cards == "best" and is_best_card)


def select_counted_cards(singles: Sequence[Card], combo_cards: Sequence[Card], rules: Ruleset) -> list[Card]:
    """Return the cards whose bonus is added, singles first."""
    if should_count_combo_card(rules, is_best_card=False):
        return [*singles, *combo_cards]
    if combo_cards and should_count_combo_card(rules, is_best_card=True):
        best = find_best_card(combo_cards, rules)
        if all(rules.bonus(single.rank) < rules.bonus(best.rank) for single in singles):
            return [*singles, best]
    return list(singles)


def find_best_card(cards: Sequence[Card], rules: Ruleset) -> Card:
    return max(cards, key=lambda card: (rules.bonus(card.rank), card.rank))


def combine_effects(combo_types: ComboTypes, rules: Ruleset) -> Effect:
    combos = [rules.combos[combo_type] for combo_type in combo_types]
    return Effect(
        multiplier=_stack_multipliers([combo.multiplier for combo in combos], rules.stacking),
        bonus=sum([combo.bonus for combo in combos]),
        effort_dice=sum([combo.effort_dice for combo in combos]),
        effort_bonus=sum([combo.effort_bonus for combo in combos]),
        draw=sum([combo.draw for combo in combos]),
    )


def _stack_multipliers(multipliers: Sequence[int], stacking: Stacking) -> int:
    match stacking:
        case "multiply":
            return prod(multipliers)
        case "add":
            return 1 + sum(multiplier - 1 for multiplier in multipliers)
        case "highest":
            return max(multipliers, default=1)


def compute_tie_breaker(combo_types: ComboTypes, effect: Effect) -> tuple[int, int, list[int]]:
    """Return a sort key for plays of equal total and Effort: fewer combos, a higher multiplier, then stronger types."""
    order = list(COMBO_SIZES)
    return -len(combo_types), effect.multiplier, sorted(map(order.index, combo_types), reverse=True)

"""Arranging loose cards for the highest total, beside any declared plays."""

from collections.abc import Sequence
from typing import get_args

from ...cards.card import CARD_BY_CODE, COMBO_SIZES, RANKS, Card, require_distinct_cards
from ...errors import Refused, require_number, require_one_of
from ...records import NamedTuple
from ..check import Attempt, Outcome, compute_outcome
from ..plays import (
    ComboTypes,
    Effect,
    combine_effects,
    compute_tie_breaker,
    count_combo_cards,
    declare_play,
    find_combos_over_limit,
    has_too_many_singles,
    list_combo_types,
)
from ..ruleset import ComboCards, Ruleset, Stacking
from .bitsets import Mask
from .combo_search import ComboSearch
from .effort_distribution import compute_mean_effort


class _Arrangement(NamedTuple):
    """The best way to make `combo_types` from the loose cards. `cover` is the cards in those combos."""

    combo_types: ComboTypes
    cover: Mask
    card_bonus: int
    effect: Effect
    over_limit: ComboTypes


class PlayOptimizer:
    """The strategy that spends every card. Its constructor rejects an illegal attempt, before any die is rolled."""

    def __init__(self, attempt: Attempt, rules: Ruleset) -> None:
        validate_attempt(attempt, rules)
        self._attempt, self._rules = attempt, rules
        self._declared = tuple(declare_play(cards, rules) for cards in attempt.plays)
        self._declared_types = list_combo_types(self._declared)
        if over_limit := find_combos_over_limit(self._declared_types + attempt.named, attempt.played, rules):
            raise Refused("combo_limit", combo=over_limit[0], limit=rules.combos_per_turn)

        self._search = ComboSearch(attempt.cards, rules)
        card_count = len(attempt.cards) + len(self._declared) - len(self._declared_types)
        self._arrangements = [
            self._build_arrangement(combo_types)
            for combo_types in self._search.covers
            if not has_too_many_singles(card_count - count_combo_cards(combo_types), rules)
        ]
        self._legal = [arrangement for arrangement in self._arrangements if not arrangement.over_limit]
        if not self._legal:
            raise Refused("too_many_singles", limit=rules.max_singles)

    def __call__(self, roll: int) -> Outcome:
        return self.optimize_against(self._attempt.threat, roll)

    def optimize_against(self, threat: int, roll: int) -> Outcome:
        """Return the best outcome on `roll` against `threat`. One search serves every threat."""
        require_number("threat", threat, at_least=1)
        attempt = self._attempt._replace(threat=threat)
        best = self._find_best(attempt, self._legal, roll)
        unlimited = (
            self._find_best(attempt, self._arrangements, roll) if len(self._arrangements) > len(self._legal) else best
        )
        ruled_out = (
            unlimited.over_limit if self._compute_total(unlimited, roll) > self._compute_total(best, roll) else ()
        )
        plays = self._search.build_plays(best.combo_types, best.cover, self._search.subsets.full_mask)
        return compute_outcome(attempt, self._rules, roll, self._declared + plays, ruled_out)

    def _build_arrangement(self, combo_types: ComboTypes) -> _Arrangement:
        card_bonus, cover = self._search.find_best_cover(combo_types, self._search.subsets.full_mask, self._declared)
        all_types = self._declared_types + combo_types
        over_limit = find_combos_over_limit(all_types, self._attempt.played, self._rules)
        return _Arrangement(combo_types, cover, card_bonus, combine_effects(all_types, self._rules), over_limit)

    def _compute_total(self, arrangement: _Arrangement, roll: int) -> int:
        return self._attempt.total(roll, arrangement.card_bonus, arrangement.effect)

    def _find_best(self, attempt: Attempt, arrangements: Sequence[_Arrangement], roll: int) -> _Arrangement:
        total = max(self._compute_total(arrangement, roll) for arrangement in arrangements)
        tied = {
            arrangement: attempt.pool(total, arrangement.effect)
            for arrangement in arrangements
            if self._compute_total(arrangement, roll) == total
        }
        if len(set(tied.values())) > 1:
            means = {arrangement: compute_mean_effort(pool) for arrangement, pool in tied.items() if pool}
            tied = {
                arrangement: pool for arrangement, pool in tied.items() if means[arrangement] == max(means.values())
            }
        return max(
            tied,
            key=lambda arrangement: compute_tie_breaker(
                self._declared_types + arrangement.combo_types, arrangement.effect
            ),
        )


def validate_attempt(attempt: Attempt, rules: Ruleset) -> None:
    """Raise `Refused` for a Python caller's invalid arguments, which could otherwise give a wrong result."""
    require_number("threat", attempt.threat, at_least=1)
    require_number("effort_dice", attempt.effort_dice, at_least=0)
    for name in ("bonus", "potencia", "effort_bonus"):
        require_number(name, getattr(attempt, name))
    for name, cards in [
        ("cards", attempt.cards),
        ("donated", attempt.donated),
        *(("plays", cards) for cards in attempt.plays),
    ]:
        if not isinstance(cards, tuple | list) or not all(map(_is_valid_card, cards)):
            raise Refused("not_cards", key=name, value=repr(cards))
    require_distinct_cards((card for cards in (*attempt.plays, attempt.cards) for card in cards), attempt.donated)
    for combo_type in attempt.played:
        require_one_of("played", combo_type, COMBO_SIZES)

    require_one_of("combo_cards", rules.combo_cards, get_args(ComboCards))
    require_one_of("stacking", rules.stacking, get_args(Stacking))
    require_number("combos_per_turn", rules.combos_per_turn, at_least=0)
    require_number("max_singles", rules.max_singles or 0, at_least=0)
    for rank in RANKS.values():
        require_number(f"cards.{rank}", rules.cards.get(rank))
    for combo_type in COMBO_SIZES:
        require_number(
            f"combos.{combo_type}.multiplier", getattr(rules.combos.get(combo_type), "multiplier", None), at_least=1
        )


def _is_valid_card(card: object) -> bool:
    return isinstance(card, Card) and card in CARD_BY_CODE.values()

"""Caches that hands share, which make a forecast and the odds over every hand fast.

A play's value depends only on its combos and its card bonus, so many hands share one `PlayEvaluator`.

Many hands are also equivalent, and `HandCanonicalizer` maps them to one representative. Under the default rules 3C 7C
7D KH and 2S 9D 9H QC are: once sorted, their cards have the same bonuses and make the same combos.
"""

from collections.abc import Hashable
from fractions import Fraction
from functools import cache

from ..cards.card import DECK, STRAIGHTS, SUITS, Cards
from ..rules.check import D8_FACES, Attempt
from ..rules.effort import D6_SIDES, MAX_CRIT, EffortPool
from ..rules.plays import ComboTypes, combine_effects, compute_tie_breaker
from ..rules.ruleset import Ruleset
from ..rules.solver.combo_search import MAX_SEARCH_CARDS
from ..rules.solver.effort_distribution import compute_mean_effort
from ..rules.solver.play_optimizer import validate_attempt

FAILURE_MEAN = -1

# The mean Effort, the total, and then the optimizer's tie-breaker.
PlayScore = tuple[int, int, tuple[int, int, list[int]]]


class PlayEvaluator:
    """Cached evaluation of plays. Means are integers in units of 1/`scale`, which are exact and fast to compare."""

    def __init__(self, attempt: Attempt, rules: Ruleset) -> None:
        validate_attempt(attempt, rules)
        self._attempt, self.rules = attempt, rules
        max_combo_dice = MAX_SEARCH_CARDS // 2 * max(combo.effort_dice for combo in rules.combos.values())
        self.scale: int = D6_SIDES ** (2 * (MAX_CRIT + attempt.effort_dice + max_combo_dice))
        self.get_effect = cache(lambda combo_types: combine_effects(combo_types, rules))
        self._get_tie_breaker = cache(
            lambda combo_types: compute_tie_breaker(combo_types, self.get_effect(combo_types))
        )
        self.get_pools = cache(self._compute_pools)
        self.get_means = cache(self._compute_means)
        self.get_means_by_threat = cache(self._compute_means_by_threat)
        self.get_score = cache(self._compute_score)
        self._get_mean = cache(lambda pool: int(compute_mean_effort(pool) * self.scale) if pool else FAILURE_MEAN)

    def to_fraction(self, mean: int) -> Fraction:
        return Fraction(max(0, mean), self.scale)

    def _compute_score(self, threat: int, roll: int, combo_types: ComboTypes, card_bonus: int) -> PlayScore:
        effect = self.get_effect(combo_types)
        mean = self.get_means(threat, combo_types, card_bonus)[roll - 1]
        return mean, self._attempt.total(roll, card_bonus, effect), self._get_tie_breaker(combo_types)

    def _compute_pools(self, threat: int, combo_types: ComboTypes, card_bonus: int) -> tuple[EffortPool | None, ...]:
        attempt, effect = self._attempt._replace(threat=threat), self.get_effect(combo_types)
        return tuple([attempt.pool(attempt.total(roll, card_bonus, effect), effect) for roll in D8_FACES])

    def _compute_means(self, threat: int, combo_types: ComboTypes, card_bonus: int) -> tuple[int, ...]:
        """Return the mean Effort for each face of the d8, or `FAILURE_MEAN`."""
        return tuple(map(self._get_mean, self.get_pools(threat, combo_types, card_bonus)))

    def _compute_means_by_threat(
        self, threats: tuple[int, ...], combo_types: ComboTypes, card_bonus: int
    ) -> tuple[int, ...]:
        return tuple([mean for threat in threats for mean in self.get_means(threat, combo_types, card_bonus)])


_MAX_CACHE_SIZE = 10_000


class HandCanonicalizer:
    """Maps a sorted hand to the first equivalent hand that it was called with."""

    def __init__(self, rules: Ruleset) -> None:
        self._bonuses = {card.rank: rules.bonus(card.rank) for card in DECK}
        self._representatives: dict[Hashable, Cards] = {}
        self._by_ranks: dict[tuple[int, ...], Cards] = {}

    def __call__(self, hand: Cards) -> Cards:
        ranks = tuple([card.rank for card in hand])
        if len(hand) > 5 or (len(hand) == 5 and hand[0].suit == hand[1].suit == hand[2].suit == hand[3].suit):
            return self._find_representative(hand, ranks)
        # With no possible flush, the ranks suffice as a key. A forecast's 20,000 hands have 6,000 sets of ranks.
        if ranks not in self._by_ranks:
            self._by_ranks[ranks] = self._find_representative(hand, ranks)
        return self._by_ranks[ranks]

    def _find_representative(self, hand: Cards, ranks: tuple[int, ...]) -> Cards:
        straights_and_flushes = _describe_straights_and_flushes(hand, ranks)
        key = *map(self._bonuses.__getitem__, ranks), *map(ranks.index, ranks), straights_and_flushes
        if len(self._representatives) > _MAX_CACHE_SIZE:
            self._representatives.clear()
        return self._representatives.setdefault(key, hand)


def _describe_straights_and_flushes(hand: Cards, ranks: tuple[int, ...]) -> Hashable:
    """Return the indexes of the cards that make straights and flushes, and whether a royal flush is possible."""
    suits, present = [card.suit for card in hand], set(ranks)
    straights = [straight for straight in STRAIGHTS if present.issuperset(straight)]
    flushes = [suit for suit in SUITS if suits.count(suit) >= 5]
    return (
        tuple([tuple(map(ranks.index, straight)) for straight in straights]),
        tuple([tuple([card_suit == suit for card_suit in suits]) for suit in flushes]),
        bool(flushes) and STRAIGHTS[-1] in straights,
    )

"""Paces a hand: finds the play with the highest mean Effort over all the checks that the hand must last."""

from fractions import Fraction

from .. import limits
from ..errors import Refused, require_range
from ..records import NamedTuple
from ..rules.check import D8_FACES, Attempt, Outcome, require_d8_face
from ..rules.plays import find_combos_over_limit
from ..rules.ruleset import Ruleset
from ..rules.solver.bitsets import Mask
from .advice import NO_CARDS, Adviser, PlayCandidate
from .evaluation_cache import PlayEvaluator, PlayScore


class PacedPlay(NamedTuple):
    """`mean_effort` is over all the `checks`, given this one's face."""

    outcome: Outcome
    mean_effort: Fraction
    checks: int


class Pacer:
    """Assumes that each later check is in a new turn, with no draws.

    `later_attempt` is their attempt, if it differs.
    """

    def __init__(self, attempt: Attempt, rules: Ruleset, checks: int, later_attempt: Attempt | None = None) -> None:
        if len(attempt.cards) > limits.MAX_PACED_CARDS:
            raise Refused("too_many_cards", count=len(attempt.cards), limit=limits.MAX_PACED_CARDS)
        self._checks = require_range("checks", checks, 1, limits.MAX_PACED_CHECKS)
        later_attempt = later_attempt or attempt._replace(played=())
        self._current = _EfficientPlays(attempt, rules)
        self._future_values = _compute_hand_values(
            self._current if later_attempt == attempt else _EfficientPlays(later_attempt, rules), checks - 1
        )

    def choose_outcome(self, roll: int) -> Outcome:
        return self.find_paced_play(roll).outcome

    def find_paced_play(self, roll: int) -> PacedPlay:
        current, full_mask = self._current, len(self._future_values) - 1
        plays = current.by_face[require_d8_face(roll) - 1]
        totals = [
            current.evaluator.to_fraction(mean) + self._future_values[full_mask ^ candidate.spent]
            for candidate, mean in plays
        ]
        candidate, _ = plays[totals.index(max(totals))]  # Of equals, the first is the cheapest.
        return PacedPlay(current.adviser.build_outcome(candidate, roll), max(totals), self._checks)


class _EfficientPlays:
    """For each face, every set of cards whose mean exceeds that of all its subsets, cheapest first, with that mean."""

    def __init__(self, attempt: Attempt, rules: Ruleset) -> None:
        self.evaluator = PlayEvaluator(attempt, rules)
        self.adviser = Adviser(attempt, rules, self.evaluator)
        self._threat, search = attempt.threat, self.adviser.search
        self._candidates: dict[Mask, list[PlayCandidate]] = {spent: [] for spent in range(search.subsets.full_mask + 1)}
        for combo_types in search.covers:
            if not find_combos_over_limit(combo_types, attempt.played, rules):
                for spent, bonus in search.compute_best_bonus_by_set(combo_types).items():
                    self._candidates[spent].append(PlayCandidate(spent.bit_count(), spent, combo_types, bonus))
        self.by_face = [self._find_efficient_plays(roll) for roll in D8_FACES]

    def _find_efficient_plays(self, roll: int) -> list[tuple[PlayCandidate, int]]:
        def get_mean(candidate: PlayCandidate) -> int:
            return max(0, self.evaluator.get_means(self._threat, candidate.combo_types, candidate.card_bonus)[roll - 1])

        def get_score(candidate: PlayCandidate) -> PlayScore:
            return self.evaluator.get_score(self._threat, roll, candidate.combo_types, candidate.card_bonus)

        efficient_plays, best_within = [(NO_CARDS, get_mean(NO_CARDS))], [get_mean(NO_CARDS)]
        for spent in range(1, len(self._candidates)):
            cards = [1 << index for index in range(spent.bit_length()) if spent >> index & 1]
            best_subset_mean = max(best_within[spent ^ card] for card in cards)
            own_mean = max(map(get_mean, self._candidates[spent]), default=0)
            if own_mean > best_subset_mean:
                efficient_plays.append((max(self._candidates[spent], key=get_score), own_mean))
            best_within.append(max(own_mean, best_subset_mean))
        return sorted(efficient_plays)


def _compute_hand_values(efficient_plays: _EfficientPlays, checks: int) -> list[Fraction]:
    """Return, for each subset of the hand, its mean Effort over `checks` paced checks.

    This is dynamic programming from the last check backwards. Summing over faces instead of averaging keeps the values
    integral, and `denominator` tracks the scale.
    """
    hands = range(efficient_plays.adviser.search.subsets.full_mask + 1)
    supersets = {
        candidate.spent: [hand for hand in hands if hand & candidate.spent == candidate.spent]
        for candidate in {candidate for plays in efficient_plays.by_face for candidate, _ in plays}
    }
    values, denominator = [0] * len(hands), 1
    for _ in range(checks):
        summed = [0] * len(hands)
        for plays in efficient_plays.by_face:
            best = [0] * len(hands)
            for candidate, mean in plays:
                gain, spent = mean * denominator, candidate.spent
                for hand in supersets[spent]:
                    total = gain + values[hand ^ spent]
                    if total > best[hand]:
                        best[hand] = total
            summed = [running_total + increment for running_total, increment in zip(summed, best, strict=True)]
        values, denominator = summed, denominator * len(D8_FACES)
    return [efficient_plays.evaluator.to_fraction(total) / denominator for total in values]

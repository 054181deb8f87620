"""Chooses the cards to play once the d8 is known."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import Literal

from ..cards.card import Cards
from ..records import NamedTuple
from ..rules.check import D8_FACES, Attempt, Outcome, compute_outcome, require_d8_face
from ..rules.plays import ComboTypes, find_combos_over_limit
from ..rules.ruleset import Ruleset
from ..rules.solver.bitsets import Mask
from ..rules.solver.combo_search import ComboSearch
from .evaluation_cache import FAILURE_MEAN, PlayEvaluator

Policy = Literal["success", "max"]


class PlayCandidate(NamedTuple):
    """A play of some of the sorted cards. Candidates sort by cost: fewer cards first, then the lower highest card."""

    size: int
    spent: Mask
    combo_types: ComboTypes
    card_bonus: int


NO_CARDS = PlayCandidate(0, 0, (), 0)


class PlayOption(NamedTuple):
    outcome: Outcome
    mean_effort: Fraction
    kept_cards: Cards


class Advice(NamedTuple):
    """`options` has the cheapest success on `roll`, then each costlier play that beats all cheaper ones.

    It may be empty.
    """

    attempt: Attempt
    level: str | None
    roll: int
    options: tuple[PlayOption, ...]
    ruled_out: ComboTypes


class Adviser:
    """Evaluates every legal play of an attempt's cards. One search serves all faces and threats."""

    def __init__(self, attempt: Attempt, rules: Ruleset, evaluator: PlayEvaluator | None = None) -> None:
        self._attempt, self._rules = attempt, rules
        self.evaluator = evaluator or PlayEvaluator(attempt, rules)
        self.search = ComboSearch(attempt.cards, rules)
        self._over_limit = {
            combo_types: find_combos_over_limit(combo_types, attempt.played, rules)
            for combo_types in self.search.covers
        }
        self._candidates = sorted(
            PlayCandidate(spent.bit_count(), spent, combo_types, bonus)
            for combo_types in self.search.covers
            for bonus, spent in self.search.find_cheapest_sets(combo_types)
        )
        self._legal_candidates = [
            candidate for candidate in self._candidates if not self._over_limit[candidate.combo_types]
        ]

    def advise(self, roll: int) -> Advice:
        attempt, frontier = self._attempt, self._build_frontier(self._legal_candidates, roll)
        options = tuple(
            PlayOption(
                self.build_outcome(candidate, roll), self.evaluator.to_fraction(mean), self._get_kept_cards(candidate)
            )
            for candidate, mean in frontier
        )
        return Advice(attempt, self._rules.level(attempt.threat), roll, options, self._find_ruled_out(roll))

    def choose_outcome(self, policy: Policy, roll: int) -> Outcome:
        candidate = self.pick_candidate(policy, self._attempt.threat, require_d8_face(roll))
        return self.build_outcome(candidate, roll)._replace(ruled_out=self._find_ruled_out(roll))

    def pick_candidate(self, policy: Policy, threat: int, roll: int) -> PlayCandidate:
        """Return the cheapest success, or for the `max` policy the cheapest play of highest mean.

        If none succeeds, no cards.
        """
        get_means, best_index, best_mean = self.evaluator.get_means, 0, FAILURE_MEAN
        for index, candidate in enumerate(self._legal_candidates):
            mean = get_means(threat, candidate.combo_types, candidate.card_bonus)[roll - 1]
            if mean > best_mean:
                best_index, best_mean = index, mean
                if policy == "success":
                    break
        return self._find_best_with_same_cards(self._legal_candidates, best_index, threat, roll)

    def pick_candidates(self, policy: Policy, *threats: int) -> list[PlayCandidate]:
        """Return `pick_candidate` for each of `threats` and each face, vectorized so that odds over every hand are
        fast.
        """
        candidates, get_means = self._legal_candidates, self.evaluator.get_means_by_threat
        cases = list(
            zip(
                *[get_means(threats, candidate.combo_types, candidate.card_bonus) for candidate in candidates],
                strict=True,
            )
        )
        indexes = list(
            map(tuple.index, cases, map(max if policy == "max" else _find_first_success, cases), strict=True)
        )
        picks = list(map(candidates.__getitem__, indexes))
        # Other plays of the same cards come next among the candidates.
        if contested := {
            index
            for index in set(indexes)
            if index + 1 < len(candidates) and candidates[index + 1].spent == candidates[index].spent
        }:
            for case, (threat, roll) in enumerate(product(threats, D8_FACES)):
                if indexes[case] in contested:
                    picks[case] = self._find_best_with_same_cards(candidates, indexes[case], threat, roll)
        return picks

    def build_outcome(self, candidate: PlayCandidate, roll: int, threat: int | None = None) -> Outcome:
        """Return the outcome of `candidate` on `roll`, against `threat` or else the attempt's own."""
        attempt = self._attempt._replace(threat=threat) if threat else self._attempt
        _, cover = self.search.find_best_cover(candidate.combo_types, candidate.spent)
        return compute_outcome(
            attempt, self._rules, roll, self.search.build_plays(candidate.combo_types, cover, candidate.spent)
        )

    def _find_best_with_same_cards(
        self, candidates: Sequence[PlayCandidate], index: int, threat: int, roll: int
    ) -> PlayCandidate:
        """Return the best of `candidates`, from `index` on, that spend the same cards as the one at `index`."""
        best, score = candidates[index], self.evaluator.get_score
        for alternative in candidates[index + 1 :]:
            if alternative.spent != best.spent:
                break
            if score(threat, roll, alternative.combo_types, alternative.card_bonus) > score(
                threat, roll, best.combo_types, best.card_bonus
            ):
                best = alternative
        return best

    def _build_frontier(self, candidates: Sequence[PlayCandidate], roll: int) -> list[tuple[PlayCandidate, int]]:
        """Return each of `candidates` whose mean Effort exceeds that of all cheaper ones, with that mean, cheapest
        first.
        """
        threat, get_means, frontier, highest = self._attempt.threat, self.evaluator.get_means, [], FAILURE_MEAN
        require_d8_face(roll)
        for index, candidate in enumerate(candidates):
            if get_means(threat, candidate.combo_types, candidate.card_bonus)[roll - 1] > highest:
                best = self._find_best_with_same_cards(candidates, index, threat, roll)
                highest = get_means(threat, best.combo_types, best.card_bonus)[roll - 1]
                frontier.append((best, highest))
        return frontier

    def _get_kept_cards(self, candidate: PlayCandidate) -> Cards:
        return tuple(self.search.get_cards(self.search.subsets.full_mask ^ candidate.spent))

    def _find_ruled_out(self, roll: int) -> ComboTypes:
        """Return the combos that would have given a cheaper or better option, but for the turn's limit."""
        if len(self._legal_candidates) == len(self._candidates):
            return ()
        offered = {(candidate.spent, mean) for candidate, mean in self._build_frontier(self._legal_candidates, roll)}
        missed = [
            candidate
            for candidate, mean in self._build_frontier(self._candidates, roll)
            if (candidate.spent, mean) not in offered
        ]
        return tuple(
            dict.fromkeys(combo_type for candidate in missed for combo_type in self._over_limit[candidate.combo_types])
        )


def _find_first_success(means: Sequence[int]) -> int:
    for mean in means:
        if mean != FAILURE_MEAN:
            return mean
    return FAILURE_MEAN

"""Caches the plays that a simulated player chooses.

A forecast makes hundreds of thousands of checks from few distinct positions. Equivalent hands with the same sheet and
combos played make the same play on a given face and threat, and reach the same position. So each `Position` caches a
`Transition` for each face, and each transition points to the next position.

Large hands seldom recur, but their subsets do, and the cheapest success seldom takes more than four cards. So a hand of
ten tries its subsets from the cheapest up, and is searched in full only if none succeeds.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations, compress

from ..cards.card import SUITS, Card, Cards
from ..dice import Dice
from ..records import NamedTuple
from ..rules.check import Attempt, Outcome
from ..rules.check_effects import CheckEffects, compute_check_effects
from ..rules.effort import D6_SIDES, EffortPool, roll_effort_pool
from ..rules.enemies import convert_to_defence
from ..rules.plays import ComboTypes
from ..rules.ruleset import Ruleset
from ..rules.solver.bitsets import iter_set_bits
from .advice import Adviser, PlayCandidate, Policy
from .evaluation_cache import HandCanonicalizer, PlayEvaluator

_MAX_CACHE_SIZE = 5_000
_MAX_SHARED_HAND_SIZE = 7
# So few cards make no straight or flush, so their suits don't matter.
_MAX_SUBSET_SIZE = 4


class SheetModifiers(NamedTuple):
    potencia: int
    effort_dice: int
    effort_bonus: int
    defence: int


class Position:
    """A player's state. If it `is_shared`, `hand` represents all equivalent hands.

    `checks` and `defences` cache the transitions, by threat and then by face.
    """

    __slots__ = ("checks", "defences", "hand", "is_shared", "next_turn", "played", "sheet")

    def __init__(self, sheet: SheetModifiers, hand: Cards, played: ComboTypes, is_shared: bool) -> None:
        self.is_shared = is_shared
        self.sheet = sheet
        self.hand = hand
        self.played = played
        self.checks: dict[int, dict[int, Transition]] = {}
        self.defences: dict[int, dict[int, Transition]] = {}
        self.next_turn: Position | None = None


class PlayResult:
    """The result of a play, independent of the hand that it came from. On a failure `roll_effort` returns 0.

    `spent` has, for each card played, whether it leaves the hand.
    """

    __slots__ = ("effects", "is_success", "roll_effort", "spent")

    def __init__(self, outcome: Outcome, effects: CheckEffects, roll_effort: Callable[[], int]) -> None:
        self.is_success = outcome.success
        self.effects = effects
        self.spent = [card in effects.spent for card in outcome.cards]
        self.roll_effort = roll_effort


class Transition:
    """A play from a position: its result, the indexes of the cards that are kept, and the next position."""

    __slots__ = ("kept_indexes", "next_position", "result")

    def __init__(self, result: PlayResult, kept_indexes: list[int], next_position: Position) -> None:
        self.result = result
        self.kept_indexes = kept_indexes
        self.next_position = next_position


class PolicyCache:
    """Caches what `check --auto` and `defend --auto` would play, for all players and trials."""

    def __init__(self, rules: Ruleset, policy: Policy, dice: Dice) -> None:
        self._rules = rules
        self._policy = policy
        self._get_roller = cache(lambda pool: create_effort_roller(pool, dice))
        self._canonicalize = HandCanonicalizer(rules)
        self._positions: dict[tuple[SheetModifiers, Cards, ComboTypes], Position] = {}
        self._results: dict[Hashable, PlayResult] = {}
        self._get_evaluator = cache(lambda attempt: PlayEvaluator(attempt, rules))
        self._get_adviser = lru_cache(512)(self._create_adviser)
        self._shapes: list[Cards] = []
        self._get_shape_id = cache(self._find_shape_id)
        self._get_success_lookup = lru_cache(_MAX_CACHE_SIZE // 5)(self._create_success_lookup)

    def get_position(self, sheet: SheetModifiers, hand: Cards, played: ComboTypes) -> Position:
        """Return the position for the sorted `hand`. Equivalent small hands share one."""
        if len(hand) > _MAX_SHARED_HAND_SIZE and self._policy == "success":
            return Position(sheet, hand, played, is_shared=False)
        return self._get_shared_position(sheet, hand, played)

    def get_transition(self, position: Position, threat: int, face: int, defending: bool) -> Transition:
        transitions = (position.defences if defending else position.checks).setdefault(threat, {})
        if face not in transitions:
            decide = self._search_full_hand if position.is_shared else self._search_subsets
            transitions[face] = decide(position, threat, face, defending)
        return transitions[face]

    def _get_shared_position(self, sheet: SheetModifiers, hand: Cards, played: ComboTypes) -> Position:
        key = sheet, self._canonicalize(hand), played
        position = self._positions.get(key)
        if position is None:
            if len(self._positions) > _MAX_CACHE_SIZE:
                self._positions.clear()
            position = self._positions[key] = Position(*key, is_shared=True)
        return position

    def _search_full_hand(self, position: Position, threat: int, face: int, defending: bool) -> Transition:
        adviser = self._get_adviser(position, defending)
        candidate = adviser.pick_candidate("success" if defending else self._policy, threat, face)
        result = self._get_cached_play_result(position, adviser, candidate, threat, face, defending)
        return self._create_transition(position, iter_set_bits(candidate.spent), result)

    def _create_adviser(self, position: Position, defending: bool) -> Adviser:
        """Create an adviser with a placeholder threat, so that it serves for every threat."""
        potencia, dice, bonus, defence = position.sheet
        attempt = Attempt(
            1, position.hand, potencia=potencia, effort_dice=dice, effort_bonus=bonus, played=position.played
        )
        if defending:
            attempt = convert_to_defence(attempt, defence)
        return Adviser(attempt, self._rules, self._get_evaluator(attempt._replace(cards=(), played=())))

    def _get_cached_play_result(
        self, position: Position, adviser: Adviser, candidate: PlayCandidate, threat: int, face: int, defending: bool
    ) -> PlayResult:
        key = position.sheet, threat, face, defending, candidate.size, candidate.combo_types, candidate.card_bonus
        if key not in self._results:
            if len(self._results) > _MAX_CACHE_SIZE:
                self._results.clear()
            outcome = adviser.build_outcome(candidate, face, threat)
            effects = compute_check_effects(outcome, self._rules, defending=defending)
            self._results[key] = PlayResult(outcome, effects, self._get_roller(outcome.pool))
        return self._results[key]

    def _create_transition(self, position: Position, played_indexes: Iterable[int], result: PlayResult) -> Transition:
        effects, sheet = result.effects, position.sheet
        spent_indexes = set(compress(played_indexes, result.spent))
        kept = [index for index in range(len(position.hand)) if index not in spent_indexes]
        if not (spent_indexes or effects.potencia_gained or effects.combos):
            return Transition(result, kept, position)
        if effects.potencia_gained:
            sheet = sheet._replace(potencia=effects.apply_potencia_gain(sheet.potencia))
        hand = tuple([position.hand[index] for index in kept])
        return Transition(result, kept, self.get_position(sheet, hand, tuple(sorted(position.played + effects.combos))))

    def _search_subsets(self, position: Position, threat: int, face: int, defending: bool) -> Transition:
        """Return the cheapest success among the small subsets of the hand, or else the result of a full search."""
        find_success = self._get_success_lookup(position.sheet, position.played, threat, face, defending)
        ranks = [card.rank for card in position.hand]
        for size in range(_MAX_SUBSET_SIZE + 1):
            results = map(find_success, map(self._get_shape_id, _list_subsets(ranks, size)))
            for indexes, result in zip(_list_subset_indexes(len(ranks), size), results, strict=True):
                if result:
                    return self._create_transition(position, indexes[::-1], result)
        shared = self._get_shared_position(position.sheet, position.hand, position.played)
        return self.get_transition(shared, threat, face, defending)

    def _find_shape_id(self, ranks: tuple[int, ...]) -> int:
        """Return an integer that all equivalent subsets share, which is faster to hash than their cards."""
        cards = tuple(Card(rank, suit) for rank, suit in zip(reversed(ranks), SUITS, strict=False))
        representative = self._canonicalize(cards)
        if representative not in self._shapes:
            self._shapes.append(representative)
        return self._shapes.index(representative)

    def _create_success_lookup(
        self, sheet: SheetModifiers, played: ComboTypes, threat: int, face: int, defending: bool
    ) -> Callable[[int], PlayResult | None]:
        """Return a cached function from a subset's shape id to the result of its cheapest success."""

        @cache
        def find_success(shape_id: int) -> PlayResult | None:
            position = self._get_shared_position(sheet, self._shapes[shape_id], played)
            result = self.get_transition(position, threat, face, defending).result
            return result if result.is_success else None

        return find_success


def _list_subsets(items: Sequence[int], size: int) -> list[tuple[int, ...]]:
    """Return every subset of `size` sorted `items`, cheapest first. Two of 1 2 3 are (2, 1), (3, 1) and (3, 2)."""
    return list(combinations(reversed(items), size))[::-1]


@cache
def _list_subset_indexes(card_count: int, size: int) -> list[tuple[int, ...]]:
    return _list_subsets(range(card_count), size)


def create_effort_roller(pool: EffortPool | None, dice: Dice) -> Callable[[], int]:
    """Return a function that rolls the same dice as `roll_effort_pool` and returns only the total, which is faster.

    Totals are precomputed: with Potencia 3, `totals[4]` is 7.
    """
    if pool is None:
        return lambda: 0
    if pool.rerolls:
        return lambda: roll_effort_pool(pool, dice).total
    roll, sides = dice.roll, [D6_SIDES] * pool.dice
    totals = [pool.total(face_sum) for face_sum in range(sum(sides) + 1)]
    if pool.dice == 1:
        return lambda: totals[roll(D6_SIDES)]
    return lambda: totals[sum(map(roll, sides))]

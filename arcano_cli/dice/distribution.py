"""Computes the exact distribution of a dice expression, as the roller rolls it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, partial, reduce
from itertools import accumulate, groupby, product
from math import comb
from operator import add, sub

from .. import limits
from ..errors import Refused
from ..records import NamedTuple
from .ast import EXPLOSION_DEPTH, OPERATIONS, BinaryOperation, MinMax, Negative, Node, Pool, iter_pools, strip_labels
from .cost_estimate import OUTPUT_STEPS_PER_TOTAL, count_max_rolls_per_die, estimate_min_steps
from .parser import estimate_dice_count

# The number of equally likely outcomes for each total.
Weights = dict[int, int]

# A step on numbers of this many bits takes about twice as long as one on small numbers.
_BITS_PER_STEP = 700
_MAX_SUGGESTED_DICE = 1_000_000


class RollOdds(NamedTuple):
    expression: Node
    probabilities: dict[int, Fraction]
    mean: Fraction
    threat: int | None = None

    @property
    def success(self) -> Fraction | None:
        if self.threat is None:
            return None
        return sum(
            (probability for total, probability in self.probabilities.items() if total >= self.threat), Fraction()
        )


def compute_roll_odds(rolls: Sequence[Node], threat: int | None = None) -> list[RollOdds]:
    """Return the odds of each of `rolls`.

    Raise `Refused`, usually before computing, if that would take over a second or two.
    """
    unlabelled, calculator = list(map(strip_labels, rolls)), _DistributionCalculator()
    try:
        if sum(estimate_min_steps(roll) * _compute_step_cost(roll) for roll in unlabelled) > limits.MAX_ODDS_STEPS:
            raise _BudgetExceededError
        distributions = list(map(calculator.compute_weights, unlabelled))
    except _BudgetExceededError:
        raise Refused("too_large_to_count", times=_suggest_repetitions(rolls)) from None
    results = []
    for expression, weights in zip(rolls, distributions, strict=True):
        case_count = sum(weights.values())
        probabilities = {total: Fraction(weights[total], case_count) for total in sorted(weights) if weights[total]}
        mean = Fraction(sum(total * count for total, count in weights.items()), case_count)
        results.append(RollOdds(expression, probabilities, mean, threat))
    return results


def _compute_step_cost(expression: Node) -> float:
    bits = sum(pool.number * count_max_rolls_per_die(pool) * pool.sides.bit_length() for pool in iter_pools(expression))
    if bits > limits.MAX_ODDS_BITS:
        raise _BudgetExceededError
    return 1 + bits / _BITS_PER_STEP


def _suggest_repetitions(rolls: Sequence[Node]) -> int:
    """Return a round value for --times that takes a few seconds at most."""
    dice_count = estimate_dice_count(rolls)
    return next(
        times for times in (100_000, 10_000, 1_000, 100) if times * dice_count <= _MAX_SUGGESTED_DICE or times == 100
    )


class _BudgetExceededError(Exception):
    pass


class _DistributionCalculator:
    def __init__(self) -> None:
        self._steps_left = float(limits.MAX_ODDS_STEPS)
        self._step_cost = 1.0
        self._can_merge_totals = False

    def compute_weights(self, expression: Node) -> Weights:
        self._step_cost = _compute_step_cost(expression)
        # Without these, the whole has at least as many totals as any part, so a part with too many is refused at once.
        self._can_merge_totals = any(symbol in str(expression) for symbol in ("/", "max", "min"))
        weights = self._compute_node_weights(expression)
        self._spend_steps(len(weights) * OUTPUT_STEPS_PER_TOTAL)
        return weights

    def _spend_steps(self, steps: int) -> None:
        self._steps_left -= steps * self._step_cost
        if self._steps_left < 0:
            raise _BudgetExceededError

    def _compute_node_weights(self, node: Node) -> Weights:
        if isinstance(node, int):
            return {node: 1}
        if isinstance(node, Pool):
            return self._compute_keep_pool(node) if node.keep else self._add_pool({0: 1}, node, sign=1)
        if isinstance(node, MinMax):
            return reduce(
                partial(self._combine_weights, operation=OPERATIONS[node.name]),
                map(self._compute_node_weights, node.operands),
            )
        if isinstance(node, BinaryOperation):
            if node.symbol in "+-" and isinstance(node.right, Pool) and not node.right.keep:
                return self._add_pool(
                    self._compute_node_weights(node.left), node.right, sign=-1 if node.symbol == "-" else 1
                )
            return self._combine_weights(
                self._compute_node_weights(node.left), self._compute_node_weights(node.right), OPERATIONS[node.symbol]
            )
        weights = self._compute_node_weights(node.inner)
        return {-total: count for total, count in weights.items()} if isinstance(node, Negative) else weights

    def _combine_weights(self, left: Weights, right: Weights, operation: Callable[[int, int], int]) -> Weights:
        self._spend_steps(len(left) * len(right))
        weights: Weights = defaultdict(int)
        for right_total, right_weight in right.items():
            for left_total, left_weight in left.items():
                weights[operation(left_total, right_total)] += left_weight * right_weight
            if (
                not self._can_merge_totals
                and len(weights) * OUTPUT_STEPS_PER_TOTAL * self._step_cost > self._steps_left
            ):
                raise _BudgetExceededError
        return weights

    def _add_pool(self, weights: Weights, pool: Pool, sign: int) -> Weights:
        """Return `weights` with all the dice of `pool` added, or subtracted if `sign` is -1.

        Consecutive faces of equal weight are added as a sliding window. With a d6, 9 is reached from any of 3 to 8: the
        prefix sum at 8 minus the prefix sum at 2.
        """
        self._spend_steps(pool.sides * 3 * count_max_rolls_per_die(pool))
        die = {sign * value: count for value, count in _compute_die_weights(pool).items() if count}
        spread, lowest = max(die) - min(die), min(weights)
        runs = [
            (count, len(list(run)))
            for count, run in groupby(die.get(value, 0) for value in range(min(die), max(die) + 1))
        ]
        # Totals so far apart, as in d6x1000, are quicker one by one.
        if max(weights) - lowest > len(weights) * len(die):
            return self._combine_weights(weights, self._add_pool({0: 1}, pool, sign), add)
        self._spend_steps(
            pool.number * (max(weights) - lowest + 1 + pool.number * spread // 2) * sum(count > 0 for count, _ in runs)
        )
        counts = [weights.get(total, 0) for total in range(lowest, max(weights) + 1)]
        for _ in range(pool.number):
            extended, start = [0] * (len(counts) + spread), 0
            for count, length in runs:
                if count:
                    prefix_sums = list(accumulate(counts + [0] * (length - 1)))
                    window = map(sub, prefix_sums, [0] * length + prefix_sums, strict=False)
                    end = start + len(prefix_sums)
                    extended[start:end] = map(
                        add, extended[start:end], window if count == 1 else map(count.__mul__, window), strict=False
                    )
                start += length
            counts = extended
        return {total: count for total, count in enumerate(counts, start=lowest + pool.number * min(die)) if count}

    def _compute_keep_pool(self, pool: Pool) -> Weights:
        """Return the weights of a pool that keeps or drops.

        Exploded dice show the highest face, so only the rest are ranked.
        """
        assert pool.keep
        self._spend_steps(pool.sides * 3 * count_max_rolls_per_die(pool))
        keep, endings = pool.keep, _compute_chain_endings(pool)
        shapes = {(0, 0, 0): 1}
        for _ in range(pool.number):
            self._spend_steps(len(shapes) * len(endings) * 2)
            extended: dict[tuple[int, int, int], int] = defaultdict(int)
            for (shape, case_count), (ending, weight) in product(shapes.items(), endings.items()):
                extended[shape[0] + ending[0], shape[1] + ending[1], shape[2] + ending[2]] += case_count * weight
            shapes = extended

        compute_kept_sums = cache(
            lambda initial_count, added_count, kept_count: self._compute_kept_sums(
                pool, initial_count, added_count, kept_count
            )
        )
        total: Weights = defaultdict(int)
        for (initial_count, added_count, exploded_count), case_count in shapes.items():
            kept_count = keep.count_kept(initial_count + added_count + exploded_count)
            other_kept_count = (
                max(0, kept_count - exploded_count)
                if keep.keeps_highest
                else min(kept_count, initial_count + added_count)
            )
            from_highest = (kept_count - other_kept_count) * pool.score_face(pool.sides)
            other_weights = compute_kept_sums(initial_count, added_count, other_kept_count)
            self._spend_steps(len(other_weights) + 5)
            for value, weight in other_weights.items():
                total[value + from_highest] += case_count * weight
        return total

    def _compute_kept_sums(self, pool: Pool, initial_count: int, added_count: int, kept_count: int) -> Weights:
        """Return the weights of the sum of `kept_count` dice, out of `initial_count` dice and `added_count` from
        explosions.

        Faces are visited in the order of keeping. For 4d6kh3: how many dice show 6, how many of the others show 5, and
        so on. Once three are assigned, the rest may show any remaining face.
        """
        assert pool.keep
        initial_faces, added_faces = _compute_final_face_weights(pool)
        initial_remaining = sum(initial_faces.values())
        added_remaining = sum(added_faces.values())
        unassigned: dict[tuple[int, int], Weights] = {(initial_count, added_count): {0: 1}}
        done: Weights = defaultdict(int)
        for face in sorted(added_faces, reverse=pool.keep.keeps_highest):
            initial_remaining = initial_remaining - initial_faces[face]
            added_remaining = added_remaining - added_faces[face]
            next_unassigned: dict[tuple[int, int], Weights] = defaultdict(lambda: defaultdict(int))
            for (a, b), sums in unassigned.items():
                self._spend_steps((a + 1) * (b + 1) * (len(sums) + 10))
                free_slots = kept_count - (initial_count + added_count - a - b)
                for i, j in product(range(a + 1), range(b + 1)):
                    case_count = comb(a, i) * initial_faces[face] ** i * comb(b, j) * added_faces[face] ** j
                    if i + j >= free_slots:
                        case_count *= initial_remaining ** (a - i) * added_remaining ** (b - j)
                    destination = done if i + j >= free_slots else next_unassigned[a - i, b - j]
                    gain = min(i + j, free_slots) * pool.score_face(face)
                    for value, weight in sums.items():
                        destination[value + gain] += weight * case_count
            unassigned = next_unassigned
        return done


def _compute_die_weights(pool: Pool) -> Weights:
    """Return the weights of one die of `pool`, including its explosions."""
    initial, added = _compute_final_face_weights(pool)
    weights: Weights = defaultdict(int)
    for (ends_initial, ends_added, highest), case_count in _compute_chain_endings(pool).items():
        for face, count in (initial if ends_initial else added if ends_added else {0: 1}).items():
            weights[highest * pool.score_face(pool.sides) + pool.score_face(face)] += case_count * count
    return weights


def _compute_face_weight(pool: Pool, face: int) -> int:
    if pool.reroll is None:
        return 1
    is_kept = face not in pool.reroll.faces
    return is_kept * pool.sides + len(pool.reroll.faces) if pool.reroll.once else int(is_kept)


def _compute_final_face_weights(pool: Pool) -> tuple[Weights, Weights]:
    """Return the weight of each face that doesn't explode: for an initial die, and for one that an explosion added."""
    if pool.compound:  # It is one die with many faces, which adds no others.
        sums = _compute_die_weights(pool._replace(compound=False, target=None))
        return sums, sums
    faces = range(1, pool.sides + 1 - pool.explode)
    return {face: _compute_face_weight(pool, face) for face in faces}, dict.fromkeys(faces, 1)


def _compute_chain_endings(pool: Pool) -> dict[tuple[int, int, int], int]:
    """Return the weight of each ending of an explosion chain: (ends on the initial die, ends on an added die,
    explosions).

    For d6!, the chain 6 6 2 is (0, 1, 2). Each ending is weighted by the dice that it leaves unrolled.
    """
    if pool.compound or not pool.explode:
        return {(1, 0, 0): 1}
    explodes = _compute_face_weight(pool, pool.sides)
    depths = range(1, EXPLOSION_DEPTH + 1)
    endings = {(0, 1, depth): explodes * pool.sides ** (EXPLOSION_DEPTH - depth) for depth in depths}
    unexploded = (1, 0, 0) if pool.reroll else (0, 1, 0)  # With no reroll, a first throw is like any other.
    return endings | {unexploded: pool.sides**EXPLOSION_DEPTH, (0, 0, EXPLOSION_DEPTH + 1): explodes}

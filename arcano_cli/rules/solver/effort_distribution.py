"""The exact distribution of an Effort roll."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb
from operator import add, sub

from ..effort import D6_SIDES, MAX_REROLLED_FACE, EffortPool

# The number of equally likely outcomes, indexed by sum. One d6 is [0, 1, 1, 1, 1, 1, 1].
Weights = list[int]


def compute_effort_weights(pool: EffortPool) -> dict[int, int]:
    """Return the number of equally likely outcomes for each total of `pool`, lowest total first."""
    weights: dict[int, int] = {}
    for face_sum, weight in compute_sum_weights(pool.dice, pool.rerolls).items():
        total = pool.total(face_sum)
        weights[total] = weights.get(total, 0) + weight
    return weights


def compute_mean_effort(pool: EffortPool) -> Fraction:
    lowest = pool.dice + pool.potencia + pool.bonus
    if lowest >= 0:
        return _compute_mean_sum(pool.dice, pool.rerolls) + pool.potencia + pool.bonus
    # Some rolls would be below 0 and count as 0, so each total has to be weighed.
    weights = compute_effort_weights(pool)
    return Fraction(sum(total * weight for total, weight in weights.items()), sum(weights.values()))


@lru_cache(maxsize=4096)
def _compute_mean_sum(dice_count: int, rerolls: int) -> Fraction:
    """Return the mean sum after rerolls.

    A reroll gains 0.5 on a 3 or less, 1 more on a 2 or less, and 1 more on a 1.
    """

    def compute_mean_rerolled(max_face: int) -> Fraction:
        """Return the mean number of rerolled dice that showed `max_face` or less."""
        weights = (
            comb(dice_count, low) * max_face**low * (D6_SIDES - max_face) ** (dice_count - low)
            for low in range(dice_count + 1)
        )
        return Fraction(sum(min(low, rerolls) * count for low, count in enumerate(weights)), D6_SIDES**dice_count)

    return (
        Fraction(7, 2) * dice_count + compute_mean_rerolled(3) / 2 + compute_mean_rerolled(2) + compute_mean_rerolled(1)
    )


@lru_cache(maxsize=256)
def compute_sum_weights(dice_count: int, rerolls: int) -> Mapping[int, int]:
    """Return the weight of each sum of `dice_count` d6 when up to `rerolls` of the lowest low faces are rerolled."""
    weights = _add_weights(
        _compute_weights_with_all_rerolls(dice_count, rerolls), _compute_weights_with_spare_rerolls(dice_count, rerolls)
    )
    return {face_sum: weights[face_sum] for face_sum in range(dice_count, dice_count * D6_SIDES + 1)}


def _compute_weights_with_all_rerolls(dice_count: int, rerolls: int) -> Weights:
    """Count by `last`, the highest face that is rerolled, and by how many dice are `higher`.

    With 4d6 and two rerolls, 1 2 2 5 gives up the 1 and a 2: `last` is 2, one die is higher, and one 2 stands.
    """
    weights: Weights = [] if rerolls else [1]
    for last in range(1, MAX_REROLLED_FACE + 1) if rerolls else ():
        kept: Weights = []
        # Each pass adds a higher die to the cases before it, so a case ends up with as many as it should have.
        for higher in range(dice_count - rerolls, -1, -1):
            remainder = dice_count - higher
            case_count = comb(dice_count, higher) * sum(
                comb(remainder, lower) * (last - 1) ** lower for lower in range(rerolls)
            )
            kept = _add_weights(_add_die(kept, above=last), [0] * (last * (remainder - rerolls)) + [case_count])
        weights = _add_weights(weights, kept)
    for _ in range(rerolls or dice_count):
        weights = _add_die(weights)
    return weights


def _compute_weights_with_spare_rerolls(dice_count: int, rerolls: int) -> Weights:
    """Count the cases in which only `low` dice are rerolled and the rest show 4 or more. Unused rerolls add weight."""
    weights: Weights = []
    reroll_weights: Weights = [1]
    for low in range(rerolls):
        case_count = comb(dice_count, low) * MAX_REROLLED_FACE**low * D6_SIDES ** (rerolls - low)
        weights = _add_die(
            _add_weights(weights, [case_count * count for count in reroll_weights]), above=MAX_REROLLED_FACE
        )
        reroll_weights = _add_die(reroll_weights)
    for _ in range(dice_count - rerolls):
        weights = _add_die(weights, above=MAX_REROLLED_FACE)
    return weights


def _add_die(weights: Weights, above: int = 0) -> Weights:
    """Return `weights` with one more die, which shows any face over `above`.

    With a full d6, 9 is reached from any of 3 to 8: the prefix sum at 8 minus the prefix sum at 2.
    """
    prefix_sums = list(accumulate(weights + [0] * D6_SIDES))
    return list(map(sub, [0] * (above + 1) + prefix_sums, [0] * (D6_SIDES + 1) + prefix_sums, strict=False))[
        : len(prefix_sums)
    ]


def _add_weights(first: Weights, second: Weights) -> Weights:
    return [*map(add, first, second, strict=False), *first[len(second) :], *second[len(first) :]]

"""A lower bound on the cost of computing a distribution, so that an expression that is too large is refused at once.

The cost of each step in `distribution` depends on how many totals its operands have. This module tracks only a range of
totals that a node is certain to reach, such as 2 to 12 for 2d6, so it never overestimates.
"""

from ..records import NamedTuple
from .ast import EXPLOSION_DEPTH, OPERATIONS, BinaryOperation, MinMax, Negative, Node, Pool

OUTPUT_STEPS_PER_TOTAL = 60


class _Estimate(NamedTuple):
    """`totals` is empty where none is known. `sparse_count` counts totals that are not contiguous."""

    steps: int
    totals: range
    sparse_count: int = 1

    @property
    def size(self) -> int:
        return max(self.sparse_count, len(self.totals))


def estimate_min_steps(expression: Node) -> int:
    estimate = _estimate_node_cost(expression)
    return estimate.steps + estimate.size * OUTPUT_STEPS_PER_TOTAL


def count_max_rolls_per_die(pool: Pool) -> int:
    return 1 + bool(pool.reroll and pool.reroll.once) + EXPLOSION_DEPTH * pool.explode


def _estimate_node_cost(node: Node) -> _Estimate:
    if isinstance(node, int):
        return _Estimate(0, range(node, node + 1))
    if isinstance(node, Pool):
        return _estimate_pool(node)
    if isinstance(node, MinMax):
        estimate = _estimate_node_cost(node.operands[0])
        for operand in node.operands[1:]:
            estimate = _combine_estimates(estimate, node.name, _estimate_node_cost(operand))
        return estimate
    if isinstance(node, BinaryOperation):
        left, right = _estimate_node_cost(node.left), _estimate_node_cost(node.right)
        estimate = _combine_estimates(left, node.symbol, right)
        adds_dice = node.symbol in "+-" and isinstance(node.right, Pool) and not node.right.keep
        return estimate._replace(steps=left.steps + right.steps) if adds_dice else estimate
    inner = _estimate_node_cost(node.inner)
    return inner._replace(totals=_transform_range(inner.totals, "*", -1)) if isinstance(node, Negative) else inner


def _estimate_pool(pool: Pool) -> _Estimate:
    steps = pool.sides * 3 * count_max_rolls_per_die(pool)
    dice = pool.keep.count_kept(pool.number) if pool.keep else pool.number
    faces = range(1, pool.sides + 1 - pool.explode)
    if pool.keep:
        # Each face is tried with each number of dice that are placed already, and with each of their sums.
        later_face_count = max(0, len(faces) - 1)
        sums = 0 if pool.target else later_face_count * (later_face_count - 1) // 2
        steps += sum(
            (pool.number - assigned_count + 1) * (assigned_count * sums + 11 * later_face_count)
            for assigned_count in range(dice)
        )
    if pool.reroll and not pool.reroll.once:
        faces = max(faces[: pool.reroll.faces.start - 1], faces[pool.reroll.faces.stop - 1 :], key=len)
    if not (faces and dice):
        return _Estimate(steps, range(0))
    totals = range(dice * pool.score_face(faces[0]), dice * pool.score_face(faces[-1]) + 1)
    if pool.keep:
        return _Estimate(steps, totals)
    if not pool.explode or pool.target or (pool.reroll and not pool.reroll.once):
        return _Estimate(steps + dice * ((len(totals) - 1) // 2), totals)
    # An exploding die has a run of faces for each depth.
    steps += dice * (dice * (pool.sides * EXPLOSION_DEPTH) // 2) * EXPLOSION_DEPTH
    if dice > 1 and pool.sides > 2:
        return _Estimate(steps, range(dice, dice * (pool.sides * (1 + EXPLOSION_DEPTH) - 1) + 1))
    return _Estimate(steps, totals, sparse_count=len(faces) * EXPLOSION_DEPTH)


def _combine_estimates(left: _Estimate, symbol: str, right: _Estimate) -> _Estimate:
    """Estimate an operation from the totals of one operand, with the other fixed at one of its bounds."""
    steps = left.steps + right.steps + left.size * right.size
    ranges = [_transform_range(left.totals, symbol, end) for end in (*right.totals[:1], *right.totals[-1:])]
    if symbol not in "-/":
        ranges += [_transform_range(right.totals, symbol, end) for end in (*left.totals[:1], *left.totals[-1:])]
    elif symbol == "-" and left.totals:
        ranges.append(_transform_range(_transform_range(right.totals, "*", -1), "+", left.totals[0]))
    return _Estimate(steps, max(ranges, key=len, default=range(0)), max(left.size, right.size) if symbol in "+-" else 1)


def _transform_range(totals: range, symbol: str, operand: int) -> range:
    """Return the range that results from applying `symbol` and `operand` to each of `totals`."""
    if not totals:
        return totals
    low, high = sorted(OPERATIONS[symbol](total, operand) for total in (totals[0], totals[-1]))
    if symbol == "*":
        return range(low, high + 1, totals.step * abs(operand) or 1)
    if totals.step == 1 or symbol in "+-":
        return range(low, high + 1, totals.step)
    return range(high, high + 1)

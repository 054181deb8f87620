"""Rolls a dice expression."""

from collections.abc import Callable, Iterator
from functools import reduce

from ..records import NamedTuple
from . import Dice
from .ast import EXPLOSION_DEPTH, OPERATIONS, BinaryOperation, MinMax, Negative, Node, Pool, iter_pools
from .parser import parse_rolls


class PoolResult(NamedTuple):
    """Every face that a pool rolled. `rerolled`, `exploded` and `dropped` are indexes into `faces`."""

    faces: tuple[int, ...]
    rerolled: tuple[int, ...]
    exploded: tuple[int, ...]
    dropped: tuple[int, ...]
    value: int


class Roll(NamedTuple):
    """`pool_results` has one entry for each pool of `expression`, from left to right."""

    expression: Node
    pool_results: tuple[PoolResult, ...]
    total: int
    threat: int | None = None

    @property
    def success(self) -> bool | None:
        return None if self.threat is None else self.total >= self.threat


class Roller:
    def __init__(self, expression: Node, dice: Dice, threat: int | None = None) -> None:
        self._expression, self._dice, self._threat = expression, dice, threat
        self._pools = list(iter_pools(expression))

    def __call__(self) -> Roll:
        pool_results = tuple([roll_dice_pool(pool, self._dice) for pool in self._pools])
        return Roll(self._expression, pool_results, evaluate_node(self._expression, iter(pool_results)), self._threat)


def roll_expression(expression: str, dice: Dice) -> Roll:
    """Parse and roll `expression`, which must be a single roll, such as an enemy's damage."""
    return Roller(parse_rolls(expression)[0], dice)()


def create_total_roller(expression: Node, dice: Dice) -> Callable[[], int]:
    """Return a function that rolls the same dice as a `Roller` and returns only the total, which is faster."""
    if isinstance(expression, Pool) and expression == Pool(expression.number, expression.sides):
        sides = [expression.sides] * expression.number
        return lambda: sum(map(dice.roll, sides))
    roller = Roller(expression, dice)
    return lambda: roller().total


def roll_dice_pool(pool: Pool, dice: Dice) -> PoolResult:
    """Roll `pool`. Rerolls apply before explosions, so a die that an explosion adds is not rerolled."""
    faces: list[int] = []
    rerolled: list[int] = []
    exploded: list[int] = []
    for _ in range(pool.number):
        faces.append(dice.roll(pool.sides))
        while pool.reroll and faces[-1] in pool.reroll.faces:
            rerolled.append(len(faces) - 1)
            faces.append(dice.roll(pool.sides))
            if pool.reroll.once:
                break
        max_face_count = len(faces) + EXPLOSION_DEPTH
        while pool.explode and faces[-1] == pool.sides and len(faces) < max_face_count:
            exploded.append(len(faces) - 1)
            faces.append(dice.roll(pool.sides))

    kept = sorted(set(range(len(faces))) - set(rerolled)) if rerolled else list(range(len(faces)))
    values = faces
    if pool.compound:  # Each die is counted at the index of its last face, with the sum of its faces.
        values, kept = faces.copy(), sorted(set(kept) - set(exploded))
        for index in exploded:
            values[index + 1] += values[index]
    dropped: list[int] = []
    if pool.keep:
        kept.sort(key=values.__getitem__, reverse=pool.keep.keeps_highest)
        kept_count = pool.keep.count_kept(len(kept))
        kept, dropped = kept[:kept_count], kept[kept_count:]
    for index in reversed(exploded) if pool.compound else ():
        dropped += [index] if index + 1 in dropped else []
    value = sum([pool.score_face(values[index]) for index in kept])
    return PoolResult(tuple(faces), tuple(rerolled), tuple(exploded), tuple(dropped), value)


def evaluate_node(node: Node, pool_results: Iterator[PoolResult]) -> int:
    """Return the value of `node`, consuming one of `pool_results` for each of its pools."""
    if isinstance(node, int):
        return node
    if isinstance(node, Pool):
        return next(pool_results).value
    if isinstance(node, BinaryOperation):
        return OPERATIONS[node.symbol](evaluate_node(node.left, pool_results), evaluate_node(node.right, pool_results))
    if isinstance(node, MinMax):
        return reduce(OPERATIONS[node.name], [evaluate_node(operand, pool_results) for operand in node.operands])
    return (
        -evaluate_node(node.inner, pool_results)
        if isinstance(node, Negative)
        else evaluate_node(node.inner, pool_results)
    )

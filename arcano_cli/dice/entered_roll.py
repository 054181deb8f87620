"""Builds a `Roll` from the numbers that real dice show."""

from collections.abc import Sequence
from itertools import repeat

from ..errors import Refused, require_range
from .ast import Labelled, Node, Pool, compute_bounds, iter_pools, list_terms
from .roller import PoolResult, Roll, Roller, evaluate_node


class _EnteredDice:
    """Dice that show `faces` in order, and raise `count_error` once those run out."""

    def __init__(self, faces: Sequence[int], count_error: Refused) -> None:
        self.unused_faces, self._count_error = list(faces), count_error

    def roll(self, sides: int) -> int:
        if not self.unused_faces:
            raise self._count_error
        return require_range(f"d{sides}", self.unused_faces.pop(0), 1, sides)


def format_pools(expression: Node) -> str:
    """Return the dice of `expression` without its modifiers: `2d6` for `2d6+1`."""
    return " + ".join(map(str, iter_pools(expression)))


def is_single_die(expression: Node) -> bool:
    pools = list(iter_pools(expression))
    return len(pools) == 1 and pools[0] == Pool(1, pools[0].sides)


def build_entered_roll(expression: Node, numbers: Sequence[int]) -> Roll:
    """Return the roll of `expression` for `numbers`, which are every face in order, or else the sum of the dice."""
    if len(numbers) == 1 and not is_single_die(expression) and (roll := _build_roll_from_sum(expression, numbers[0])):
        return roll
    count_error = Refused("faces_dont_fit", dice=format_pools(expression), given=len(numbers))
    dice = _EnteredDice(numbers, count_error)
    roll = Roller(expression, dice)()
    if dice.unused_faces:
        raise count_error
    return roll


def _build_roll_from_sum(expression: Node, dice_sum: int) -> Roll | None:
    """Return the roll whose dice add up to `dice_sum`, or None if that doesn't determine the total."""
    pools = list(iter_pools(expression))
    if len(pools) > 1 and pools != _list_added_pools(expression):
        return None
    low, high = map(sum, zip(*map(compute_bounds, pools), strict=True))
    result = PoolResult((), (), (), (), require_range(format_pools(expression), dice_sum, low, high))
    if len(pools) == 1:
        return Roll(expression, (result,), evaluate_node(expression, iter([result])))
    # The share of each pool is unknown, so only the total is recorded.
    total = dice_sum + evaluate_node(expression, repeat(result._replace(value=0)))
    return Roll(total, (), total)


def _list_added_pools(expression: Node) -> list[Pool]:
    terms = (term.inner if isinstance(term, Labelled) else term for sign, term in list_terms(expression) if sign > 0)
    return [term for term in terms if isinstance(term, Pool)]

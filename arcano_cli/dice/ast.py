"""The syntax tree of a dice expression. `str` gives the canonical notation of any node."""

import operator
from collections.abc import Callable, Iterator
from functools import reduce
from typing import Literal

from ..records import NamedTuple

EXPLOSION_DEPTH = 20

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "max": max,
    "min": min,
}


class Reroll(NamedTuple):
    """`faces` are rerolled `once`, or else until another face comes up. `notation` is as in `ro<3`."""

    faces: range
    once: bool
    notation: str


class Keep(NamedTuple):
    """A modifier that keeps or drops `number` of the highest or lowest dice."""

    mode: Literal["kh", "kl", "dh", "dl"]
    number: int

    @property
    def keeps_highest(self) -> bool:
        return self.mode in ("kh", "dl")

    def count_kept(self, dice_count: int) -> int:
        return self.number if self.mode[0] == "k" else dice_count - self.number


class Pool(NamedTuple):
    """Dice of one size and their modifiers, in order of application. With a `target`, each die that meets it scores 1.

    Dice that `compound` explode into the same die, so that 6 and 3 are one 9.
    """

    number: int
    sides: int
    reroll: Reroll | None = None
    explode: bool = False
    keep: Keep | None = None
    target: int | None = None
    compound: bool = False

    @property
    def max_die_value(self) -> int:
        return self.sides * (1 + EXPLOSION_DEPTH * self.compound)

    def score_face(self, face: int) -> int:
        return face if self.target is None else int(face >= self.target)

    def __str__(self) -> str:
        reroll = self.reroll.notation if self.reroll else ""
        keep = f"{self.keep.mode}{self.keep.number}" if self.keep else ""
        target = f"t{self.target}" if self.target else ""
        return f"{self.number}d{self.sides}{reroll}{'!' * (self.explode + self.compound)}{keep}{target}"


class Negative(NamedTuple):
    inner: Node

    def __str__(self) -> str:
        return f"-{self.inner}"


class Parenthesized(NamedTuple):
    inner: Node

    def __str__(self) -> str:
        return f"({self.inner})"


class Labelled(NamedTuple):
    """A node with a label, as in `1d8[fuego]`. The label doesn't affect the roll."""

    inner: Node
    label: str

    def __str__(self) -> str:
        return f"{self.inner}[{self.label}]"


class BinaryOperation(NamedTuple):
    left: Node
    symbol: str
    right: Node

    def __str__(self) -> str:
        return f"{self.left}{self.symbol}{self.right}"


class MinMax(NamedTuple):
    """A call of `max` or `min` on whole expressions."""

    name: str
    operands: tuple[Node, ...]

    def __str__(self) -> str:
        return f"{self.name}({','.join(map(str, self.operands))})"


Node = int | Pool | Negative | Parenthesized | Labelled | BinaryOperation | MinMax


def iter_pools(node: Node) -> Iterator[Pool]:
    """Yield the pools of `node` from left to right, which is the order in which they are rolled."""
    if isinstance(node, Pool):
        yield node
    elif isinstance(node, BinaryOperation):
        yield from iter_pools(node.left)
        yield from iter_pools(node.right)
    elif isinstance(node, MinMax):
        for operand in node.operands:
            yield from iter_pools(operand)
    elif not isinstance(node, int):
        yield from iter_pools(node.inner)


def strip_labels(node: Node) -> Node:
    if isinstance(node, Labelled):
        return strip_labels(node.inner)
    if isinstance(node, BinaryOperation):
        return BinaryOperation(strip_labels(node.left), node.symbol, strip_labels(node.right))
    if isinstance(node, MinMax):
        return MinMax(node.name, tuple(map(strip_labels, node.operands)))
    return type(node)(strip_labels(node.inner)) if isinstance(node, Negative | Parenthesized) else node


def list_terms(node: Node) -> list[tuple[int, Node]]:
    """Return the top-level terms of `node`, each with its sign."""
    if isinstance(node, BinaryOperation) and node.symbol in "+-":
        return [*list_terms(node.left), (-1 if node.symbol == "-" else 1, node.right)]
    return [(-1, node.inner)] if isinstance(node, Negative) else [(1, node)]


def compute_bounds(node: Node) -> tuple[int, int]:
    """Return a lower and an upper bound on the total of `node`."""
    if isinstance(node, int):
        return node, node
    if isinstance(node, Pool):
        min_dice = node.number
        max_dice = node.number * (1 + EXPLOSION_DEPTH * (node.explode and not node.compound))
        if node.keep:
            min_dice, max_dice = node.keep.count_kept(min_dice), node.keep.count_kept(max_dice)
        return min_dice * node.score_face(1), max_dice * node.score_face(node.max_die_value)
    if isinstance(node, BinaryOperation):
        extremes = [
            OPERATIONS[node.symbol](left, right)
            for left in compute_bounds(node.left)
            for right in compute_bounds(node.right)
        ]
        return min(extremes), max(extremes)
    if isinstance(node, MinMax):
        low, high = (
            reduce(OPERATIONS[node.name], side) for side in zip(*map(compute_bounds, node.operands), strict=True)
        )
        return low, high
    low, high = compute_bounds(node.inner)
    return (-high, -low) if isinstance(node, Negative) else (low, high)

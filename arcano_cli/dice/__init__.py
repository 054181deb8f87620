"""The random number source, which the caller creates and passes down.

The submodules parse, roll and compute the distribution of dice notation such as `4d6kh3`.
"""

import os
from binascii import crc32
from collections.abc import Callable, Iterable
from functools import partial
from math import floor
from random import Random
from typing import Protocol

from .. import limits
from ..errors import require_number


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """Return a face from 1 to `sides`."""


class SeededDice:
    """Dice whose sequence depends only on the seed, on any version of Python."""

    def __init__(self, seed: int | None = None) -> None:
        require_number("seed", seed or 0)
        # 48 bits make at most 15 digits, which is all that a spreadsheet keeps.
        self.seed = int.from_bytes(os.urandom(6)) if seed is None else seed
        self.seed_was_given = seed is not None
        self.used = False
        # Only random() has a sequence that Python promises to keep; randint and shuffle don't.
        self._generator = Random(self.seed)
        self._random = self._generator.random

    def roll(self, sides: int) -> int:
        self.used = True
        return floor(self._random() * sides) + 1  # `floor` makes a forecast 5% faster than `int` does.

    def spawn_child(self, name: str) -> SeededDice:
        """Return independent dice, seeded from this seed and `name`. Rolling them doesn't advance these."""
        self.used = True
        return SeededDice((self.seed + crc32(name.encode())) % (limits.MAX_SEED + 1))

    def create_checkpoint(self) -> Callable[[], None]:
        """Return a function that restores the generator to its current state."""
        return partial(self._generator.setstate, self._generator.getstate())


def shuffle_items[T](items: Iterable[T], dice: Dice) -> tuple[T, ...]:
    pile = list(items)
    return tuple(pile.pop(dice.roll(remaining) - 1) for remaining in range(len(pile), 0, -1))

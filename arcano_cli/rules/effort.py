""" "Esfuerzo" and "Éxito crítico": the dice that a success earns, their rerolls and their total."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..dice import Dice
from ..errors import require_number
from ..records import NamedTuple

D6_SIDES = 6
MAX_CRIT = 4
CRIT_TIERS = range(2, MAX_CRIT + 1)
# A reroll averages 3.5, so it pays on a face up to this one.
MAX_REROLLED_FACE = 3


class EffortPool(NamedTuple):
    """The dice and modifiers of a success. `multiple` is how many times its total met the threat."""

    multiple: int = 1
    potencia: int = 0
    extra_dice: int = 0
    bonus: int = 0
    reroll: bool = True

    @property
    def crit(self) -> int:
        return min(self.multiple, MAX_CRIT) if self.multiple >= 2 else 0

    @property
    def dice(self) -> int:
        return (self.crit or 1) + self.extra_dice

    @property
    def rerolls_earned(self) -> int:
        return max(0, self.multiple - MAX_CRIT)

    @property
    def rerolls(self) -> int:
        """How many dice may be rerolled: none of them twice."""
        return min(self.rerolls_earned, self.dice) if self.reroll else 0

    def total(self, faces: int) -> int:
        """Return the Effort when the dice add up to `faces`."""
        return max(0, faces + self.potencia + self.bonus)


class Die(NamedTuple):
    face: int
    rerolled_from: int | None = None


class Effort(NamedTuple):
    """`dice` is empty if the player entered only the sum of their real dice."""

    pool: EffortPool
    dice: tuple[Die, ...]
    total: int

    @property
    def raised_to_zero(self) -> bool:
        return (
            bool(self.dice)
            and self.total == 0
            and sum(die.face for die in self.dice) + self.pool.potencia + self.pool.bonus < 0
        )


def roll_effort(pool: EffortPool, dice: Dice) -> Effort:
    """Roll `pool`, and use its rerolls on the low dice."""
    require_number("multiple", pool.multiple, at_least=0)
    require_number("potencia", pool.potencia)
    require_number("extra_dice", pool.extra_dice, at_least=0)
    require_number("bonus", pool.bonus)
    return roll_effort_pool(pool, dice)


def roll_effort_pool(pool: EffortPool, dice: Dice) -> Effort:
    """Like `roll_effort`, without validating `pool`."""
    initial_faces = tuple([dice.roll(D6_SIDES) for _ in range(pool.dice)])
    if pool.multiple <= MAX_CRIT:
        return _build_effort_without_rerolls(pool, initial_faces)
    return build_effort(
        pool, initial_faces, [(index, dice.roll(D6_SIDES)) for index in choose_rerolls(pool, initial_faces)]
    )


@lru_cache(maxsize=2048)
def _build_effort_without_rerolls(pool: EffortPool, faces: tuple[int, ...]) -> Effort:
    """Cached for --times: 2d6 has only 36 outcomes, however often it is rolled."""
    return build_effort(pool, faces, ())


def choose_rerolls(pool: EffortPool, faces: Sequence[int]) -> list[int]:
    """Return the indexes of the `faces` that are rerolled by default, lowest face first."""
    low_indexes = [index for index, face in enumerate(faces) if face <= MAX_REROLLED_FACE]
    return sorted(low_indexes, key=faces.__getitem__)[: pool.rerolls]


def build_effort(pool: EffortPool, initial_faces: Sequence[int], rerolls: Iterable[tuple[int, int]]) -> Effort:
    """Return the Effort of `initial_faces` after `rerolls`, each of which is an index and its new face."""
    dice = [Die(face) for face in initial_faces]
    for index, face in rerolls:
        dice[index] = Die(face, initial_faces[index])
    return Effort(pool, tuple(dice), pool.total(sum([die.face for die in dice])))

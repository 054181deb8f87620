"""Life and enemies. These rules are from the game's other chapters, which arcano follows only in part.

A bar with damage dice is an enemy. It damages a player whose attack on it or defence against it fails.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from ..dice import Dice
from .check import Attempt

FULL_LIFE = 30
LIFE_BOX_SIZE = 10
# An enemy rolls this die to attack, and what it shows is the threat of the defence.
ATTACK_DIE_SIDES = 12


def apply_life_change(life: int, change: int) -> int:
    """Return `life` plus `change`, clamped from 0, where a player is out of the fight, to `FULL_LIFE`."""
    return min(max(0, life + change), FULL_LIFE)


def is_first_attack(enemy: str, attacked_this_turn: Collection[str]) -> bool:
    """Return whether this is the turn's first attack on `enemy`, the only one whose failure costs life."""
    return enemy not in attacked_this_turn


def should_lower_threat(damage: int, life_left: int) -> bool:
    """Return whether `damage` makes a dynamic threat drop. By the book, its source doesn't matter."""
    return damage > 0 and life_left <= LIFE_BOX_SIZE


class Enemy(Protocol):
    @property
    def damage(self) -> str | None: ...

    @property
    def attacks(self) -> int: ...


def list_attacks[EnemyType: Enemy](bars: Iterable[EnemyType]) -> list[EnemyType]:
    """Return each enemy among `bars` in order, once for each of its attacks. A bar with no damage makes none."""
    return [bar for bar in bars if bar.damage for _ in range(bar.attacks)]


def choose_victim[Victim](active_players: Sequence[Victim], dice: Dice) -> Victim:
    """Return one of `active_players` at random, which is a house rule."""
    return active_players[dice.roll(len(active_players)) - 1]


def convert_to_defence(attempt: Attempt, skill: int) -> Attempt:
    """Return `attempt` as a defence, which adds the player's defensive `skill` to the d8.

    House rule: it has no critical or Effort, and the turn's combo limit restarts.
    """
    return attempt._replace(
        bonus=attempt.bonus + skill, potencia=0, effort_dice=0, effort_bonus=0, played=(), has_criticals=False
    )

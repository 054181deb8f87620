"""The state of a conflict and its bars. A check with no conflict never loads this module."""

from ..records import NamedTuple, Schema
from ..rules.enemies import list_attacks
from ..rules.threat import Verdict
from ..text.normalization import normalize_text


class Bar(NamedTuple):
    """A bar with `damage` dice is an enemy, and makes `attacks` attacks a round. The `pack` of lobo2 is lobo."""

    name: str
    size: int
    left: int
    damage: str | None = None
    attacks: int = 1
    pack: str | None = None


class Conflict(NamedTuple):
    """`effort` is cumulative. The current threat isn't stored, since it follows from these fields and the rules.

    `attackers` has an enemy's name for each attack that it has made this round. `is_enemy_turn_over` is set once
    `conflict enemies` has made the last one; any further attack starts a new turn. `own_dice` is the GM's choice
    to roll the enemies' dice, or None until one is made.
    """

    base: int
    bars: tuple[Bar, ...]
    dynamic: bool = False
    effort: int = 0
    wounded: bool = False
    round: int = 1
    name: str | None = None
    attackers: tuple[str, ...] = ()
    is_enemy_turn_over: bool = False
    own_dice: bool | None = None

    @property
    def standing_bars(self) -> tuple[Bar, ...]:
        return tuple(bar for bar in self.bars if bar.left)

    @property
    def won(self) -> bool:
        return not self.standing_bars

    @property
    def remaining_attacks(self) -> list[Bar]:
        """Each standing enemy, once for each attack that it has yet to make this round."""
        remaining = list_attacks(self.standing_bars)
        for name in self.attackers:
            if attacker := next((bar for bar in remaining if normalize_text(bar.name) == normalize_text(name)), None):
                remaining.remove(attacker)
        return remaining

    def reset_finished_enemy_turn(self) -> Conflict:
        return self._replace(attackers=(), is_enemy_turn_over=False) if self.is_enemy_turn_over else self

    def record_enemy_attack(self, enemy: str, is_enemy_turn: bool) -> Conflict:
        before = self.reset_finished_enemy_turn()
        after = before._replace(attackers=(*before.attackers, enemy))
        return after._replace(is_enemy_turn_over=is_enemy_turn and not after.remaining_attacks)


class LastConflict(NamedTuple):
    base: int
    verdict: Verdict
    own_dice: bool | None = None


BAR_SCHEMA = Schema(Bar, "name size left damage attacks pack")

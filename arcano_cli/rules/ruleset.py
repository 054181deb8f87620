"""Every configurable value of the rules, and its source."""

from collections.abc import Mapping
from typing import Literal

from ..cards.card import RANKS, Card
from ..records import NamedTuple

Source = Literal["book", "house", "file"]
ComboCards = Literal["best", "none", "all"]
Stacking = Literal["multiply", "add", "highest"]


class ComboRule(NamedTuple):
    multiplier: int
    bonus: int = 0
    effort_dice: int = 0
    effort_bonus: int = 0
    draw: int = 0
    note: str = ""
    potencia: int = 0

    @property
    def only_adds(self) -> bool:
        """Whether it has a bonus in place of a multiplier."""
        return self.multiplier == 1 and self.bonus != 0


_CARD_BONUSES = {name: 1 if rank <= 10 else 2 for rank, name in RANKS.items()}
_COMBO_RULES = {
    "pair": ComboRule(2),
    "three_of_a_kind": ComboRule(3),
    "two_pair": ComboRule(4),
    "straight": ComboRule(5),
    "flush": ComboRule(5),
    "full_house": ComboRule(6),
    "four_of_a_kind": ComboRule(7),
    "straight_flush": ComboRule(8),
    "royal_flush": ComboRule(10),
}
_THREATS = {"facil": 6, "dificil": 8, "severo": 9, "brutal": 11, "extremo": 12, "fatal": 14, "imposible": 16}
_LEVEL_NAMES = {"facil": "Fácil", "dificil": "Difícil"}
_BOOK_KEYS = {"combos_per_turn", "cards.K", "combos.pair.multiplier", *(f"threats.{key}" for key in _THREATS)}


class Ruleset(NamedTuple):
    """The rules in force, in the shape of a rules file. `Ruleset()` is the book plus the house defaults."""

    combo_cards: ComboCards = "best"
    combos_per_turn: int = 2
    stacking: Stacking = "multiply"
    max_singles: int | None = None
    cards: Mapping[str, int] = frozendict(_CARD_BONUSES)
    combos: Mapping[str, ComboRule] = frozendict(_COMBO_RULES)
    threats: Mapping[str, int] = frozendict(_THREATS)
    overridden: frozenset[str] = frozenset()
    # The display name of each level, where it differs from the key.
    level_names: Mapping[str, str] = frozendict(_LEVEL_NAMES)

    def bonus(self, rank: int) -> int:
        """Return the bonus of a card of `rank`.

        The odds and hand matching rely on its being independent of the suit.
        """
        return self.cards[RANKS[rank]]

    def level(self, threat: int) -> str | None:
        """Return the name of `threat` on the scale, if it has one."""
        return next((name for name, value in self.threats.items() if value == threat), None)

    def source(self, key: str) -> Source:
        """Return where the value of a rules-file `key`, such as `cards.7`, comes from."""
        if key in self.overridden:
            return "file"
        return "book" if key in _BOOK_KEYS else "house"


def get_card_key(card: Card) -> str:
    return f"cards.{RANKS[card.rank]}"


def get_multiplier_key(combo_type: str) -> str:
    return f"combos.{combo_type}.multiplier"

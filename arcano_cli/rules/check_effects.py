"""The effects of a check or a defence on its player.

They are defined only here: the table applies `CheckEffects`, the forecast caches them, and the views print them.
"""

from .. import limits
from ..cards.card import Cards
from ..records import NamedTuple
from .check import Outcome
from .plays import ComboTypes, list_combo_types
from .ruleset import Ruleset


class CheckEffects(NamedTuple):
    """`combos` count toward the turn's limit. With `takes_damage`, the damage of any enemy faced is rolled next."""

    spent: Cards
    draws: int
    combos: ComboTypes
    takes_damage: bool
    potencia_gained: int = 0

    def apply_potencia_gain(self, potencia: int) -> int:
        return min(potencia + self.potencia_gained, limits.MAX_NUMBER)


def compute_check_effects(outcome: Outcome, rules: Ruleset, *, defending: bool) -> CheckEffects:
    """Return the effects of `outcome`. Cards are spent and combos take effect on a failure too.

    House rule: a defence is not part of the player's turn.
    """
    combos = list_combo_types(outcome.plays)
    return CheckEffects(
        spent=outcome.cards,
        draws=outcome.effect.draw,
        combos=() if defending else combos,
        takes_damage=not outcome.success,
        potencia_gained=sum(rules.combos[combo_type].potencia for combo_type in combos),
    )

"""The rules of Lunar Fantasy, as pure functions that return immutable records.

The modules follow the rulebook's general-rules chapter:

    check.py          Tiradas / Chequeos
    plays.py          Combos de cartas; `cards.card` classifies them
    effort.py         Esfuerzo, and Éxito crítico
    threat.py         Amenaza, Cambios dinámicos, and Preparando el siguiente conflicto
    enemies.py        life, enemies and defence, from the other chapters
    check_effects.py  the effects of a check or a defence on its player
    ruleset.py        every value, and whether it is the book's or a house default
    solver/           the search for the best play, which adds no rule

>>> attempt = Attempt(threat=8, cards=parse_cards("KH 7C 7D"))
>>> resolve_check(attempt, Ruleset(), SeededDice(1), roll=6).outcome.total
16
"""

from ..cards.card import Card, classify
from ..cards.notation.parser import parse_cards
from ..dice import Dice, SeededDice
from ..errors import ArcanoError, Refused, require_number
from .check import Attempt, Check, Outcome, roll_check
from .effort import Effort, EffortPool, roll_effort
from .plays import Play
from .ruleset import Ruleset
from .solver.play_optimizer import PlayOptimizer
from .threat import Threat, adjust_threat, parse_threat

__all__ = [
    "ArcanoError",
    "Attempt",
    "Card",
    "Check",
    "Dice",
    "Effort",
    "EffortPool",
    "Outcome",
    "Play",
    "Refused",
    "Ruleset",
    "SeededDice",
    "Threat",
    "adjust_threat",
    "classify",
    "parse_cards",
    "parse_threat",
    "resolve_check",
    "roll_effort",
]


def resolve_check(attempt: Attempt, rules: Ruleset, dice: Dice, *, roll: int | None = None) -> Check:
    """Spend all of the attempt's cards for the best total, on a new d8 or on the `roll` given."""
    if roll is not None:
        require_number("roll", roll)
    return roll_check(PlayOptimizer(attempt, rules), dice, roll)

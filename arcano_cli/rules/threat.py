""" "Amenaza", "Cambios dinámicos" and "Preparando el siguiente conflicto": the steps that move a threat."""

from typing import Literal

from ..errors import require_number, require_one_of
from ..records import NamedTuple
from ..text import values
from .ruleset import Ruleset

# A dynamic threat is a step higher between these totals of Effort, and a step lower once a player has one box left.
RISE_START = 10
RISE_END = 20

Verdict = Literal["easy", "fair", "hard"]
VERDICT_STEPS: dict[Verdict, int] = {"easy": 1, "fair": 0, "hard": -1}


class ThreatChange(NamedTuple):
    """One factor that adjusts a threat. `house` is true where the book doesn't cover the case."""

    reason: str
    steps: int
    house: bool = False


class Threat(NamedTuple):
    """`start` becomes `base` by the last conflict's verdict, and `value` by the dynamic changes."""

    start: int
    base: int
    value: int
    level: str | None
    changes: tuple[ThreatChange, ...] = ()


def parse_threat(text: str, rules: Ruleset) -> int:
    """Parse `text` as a number or as the name of a level."""
    return values.parse_threat(str(text), rules.threats)


def adjust_threat(
    start: int, rules: Ruleset, *, effort: int = 0, wounded: bool = False, previous: Verdict = "fair"
) -> Threat:
    """Return the threat `start` after the `previous` conflict's verdict, the total `effort` and any wound."""
    require_number("threat", start, at_least=1)
    require_number("effort", effort, at_least=0)
    require_one_of("previous", previous, VERDICT_STEPS)

    def is_house_step(threat: int, steps: int) -> bool:
        """Return whether this step is a house rule. The book steps only from one level to another."""
        return steps != 0 and (rules.level(threat) is None or step_threat(threat, steps, rules) == threat)

    verdict = VERDICT_STEPS[previous]
    base = step_threat(start, verdict, rules)
    risen = RISE_START <= effort < RISE_END
    steps = risen - wounded

    changes = []
    if verdict:
        changes.append(ThreatChange(f"previous_{previous}", verdict, is_house_step(start, verdict)))
    if risen:
        changes.append(ThreatChange("effort", 1, is_house_step(base, steps)))
    if effort >= RISE_END:
        changes.append(ThreatChange("rise_over", 0))
    if wounded:
        changes.append(ThreatChange("wounded", -1, is_house_step(base, steps) or effort >= RISE_START))
    value = step_threat(base, steps, rules)
    return Threat(start, base, value, rules.level(value), tuple(changes))


def step_threat(threat: int, steps: int, rules: Ruleset) -> int:
    """Return the value `steps` levels above or below `threat`, clamped to the scale."""
    values_ahead = {value for value in rules.threats.values() if (value - threat) * steps > 0}
    passed = sorted(values_ahead, key=lambda value: abs(value - threat))[: abs(steps)]
    return passed[-1] if passed else threat

""" "Tiradas / Chequeos": a d8, plus cards, times combos, against the threat. `compute_outcome` is the rule."""

from collections.abc import Callable

from ..cards.card import Cards
from ..dice import Dice
from ..errors import require_range
from ..records import NamedTuple
from .effort import Effort, EffortPool, roll_effort_pool
from .plays import (
    ComboTypes,
    Effect,
    Play,
    combine_effects,
    list_combo_types,
    select_counted_cards,
    split_singles_and_combo_cards,
)
from .ruleset import Ruleset, get_card_key, get_multiplier_key

D8_FACES = range(1, 9)


class Attempt(NamedTuple):
    """Everything that is known about a check before the d8 is rolled.

    `cards` are arranged for the best total, and each of `plays` is one single or one combo. `played` are this turn's
    earlier combos. `has_criticals` is false for a defence. `named` combo types count toward the turn's limit.
    `donated` are the cards of other decks that may be among those played, as duplicates.
    """

    threat: int
    cards: Cards = ()
    plays: tuple[Cards, ...] = ()
    bonus: int = 0
    potencia: int = 0
    effort_dice: int = 0
    effort_bonus: int = 0
    reroll: bool = True
    played: ComboTypes = ()
    has_criticals: bool = True
    named: ComboTypes = ()
    donated: Cards = ()

    def total(self, roll: int, card_bonus: int, effect: Effect) -> int:
        return (roll + card_bonus + effect.bonus + self.bonus) * effect.multiplier

    def pool(self, total: int, effect: Effect) -> EffortPool | None:
        """Return the Effort pool that `total` earns, or None on a failure."""
        if total < self.threat:
            return None
        extra_dice = self.effort_dice + effect.effort_dice
        bonus = self.effort_bonus + effect.effort_bonus
        multiple = total // self.threat if self.has_criticals else 1
        return EffortPool(multiple, self.potencia, extra_dice, bonus, self.reroll)


class Outcome(NamedTuple):
    """`counted` are the cards whose bonus was added. `ruled_out` are the combos that the turn's limit excluded."""

    threat: int
    level: str | None
    roll: int
    plays: tuple[Play, ...]
    counted: Cards
    card_bonus: int
    bonus: int
    effect: Effect
    total: int
    pool: EffortPool | None
    house_rules: tuple[str, ...]
    ruled_out: ComboTypes

    @property
    def success(self) -> bool:
        return self.pool is not None

    @property
    def multiple(self) -> int:
        return self.pool.multiple if self.pool else 0

    @property
    def crit(self) -> int:
        return self.pool.crit if self.pool else 0

    @property
    def cards(self) -> Cards:
        return tuple(sorted(card for play in self.plays for card in play.cards))


# Maps a face of the d8 to the outcome of the cards that are played on it.
Strategy = Callable[[int], Outcome]


def require_d8_face(roll: int) -> int:
    return require_range("d8", roll, D8_FACES[0], D8_FACES[-1])


def compute_outcome(
    attempt: Attempt, rules: Ruleset, roll: int, plays: tuple[Play, ...], ruled_out: ComboTypes = ()
) -> Outcome:
    """Return the outcome of `plays`, which must be legal, on the d8 face `roll`."""
    require_d8_face(roll)
    combo_types = list_combo_types(plays)
    singles, combo_cards = split_singles_and_combo_cards(plays)
    counted = select_counted_cards(singles, combo_cards, rules)
    card_bonus = sum([rules.bonus(card.rank) for card in counted])
    effect = combine_effects(combo_types, rules)
    total = attempt.total(roll, card_bonus, effect)

    used_keys = [*map(get_card_key, counted), *map(get_multiplier_key, combo_types)]
    if len(counted) > len(singles):
        used_keys.append("combo_cards")
    if len(combo_types) > 1:
        used_keys.append("stacking")
    return Outcome(
        threat=attempt.threat,
        level=rules.level(attempt.threat),
        roll=roll,
        plays=plays,
        counted=tuple(counted),
        card_bonus=card_bonus + effect.bonus,
        bonus=attempt.bonus,
        effect=effect,
        total=total,
        pool=attempt.pool(total, effect),
        house_rules=tuple(sorted({key for key in used_keys if rules.source(key) == "house"})),
        ruled_out=ruled_out,
    )


class Check(NamedTuple):
    """`effort` is None on a failure, or if it is left to real dice."""

    outcome: Outcome
    effort: Effort | None

    @property
    def effort_total(self) -> int:
        return self.effort.total if self.effort else 0


def roll_check(strategy: Strategy, dice: Dice, roll: int | None = None) -> Check:
    """Roll the d8 unless `roll` is given, play cards on it by `strategy`, and on a success roll the Effort."""
    outcome = strategy(roll_d8(dice) if roll is None else roll)
    return Check(outcome, outcome.pool and roll_effort_pool(outcome.pool, dice))


def roll_d8(dice: Dice) -> int:
    return dice.roll(len(D8_FACES))

"""The records of a check or a defence: its request, its setup before the d8, and its result.

`player_resolution` finds its player, `check_setup` completes it from the table, and `check_application` updates the
table. A check with no saved table loads none of them.
"""

from collections.abc import Mapping, Sequence

from ..cards.card import Cards, subtract_cards
from ..cards.notation import CardSpec
from ..dice.roller import Roll
from ..records import NamedTuple
from ..rules.check import Attempt, Check
from ..rules.effort import EffortPool
from ..rules.enemies import convert_to_defence
from ..text.values import Amount
from .conflicts import ConflictRecord
from .hands import HandRecord
from .state import Boon, Donation, Player, Table, apply_sheet_changes

# Each sheet field that an option replaced, with its saved value.
SheetOverrides = tuple[tuple[str, int], ...]


class Attack(NamedTuple):
    """The action of an ordinary check, as opposed to a defence. `damage` replaces the enemy's, if that is at stake."""

    moves_bar: bool = True
    damage: str | None = None


class Defence(NamedTuple):
    """`attack` gives the threat, and `damage` replaces the enemy's. Each is a dice expression or a number, as text."""

    attack: str
    damage: str | None = None
    is_enemy_turn: bool = False


class WhatIf(NamedTuple):
    """A check that uses your `sheet` and changes nothing, since some of its cards are already `played` or `missing`."""

    sheet: Player
    played: Cards
    missing: Cards


class CheckRequest(NamedTuple):
    """A check or a defence as it was requested. The table supplies the fields that are None.

    `target` is the bar attacked, or the enemy defended against. If `is_choosing`, the play is chosen from `cards`, or
    from the whole hand if that is None. `donated` adds the donated cards to that choice.

    If a card has no suit or a combo is named, `card_specs` has a spec for each of `plays` and then one for `cards`. It
    is emptied once they are matched with a hand.

    `no_hand` disables the default player. `assign_request_owner` sets `what_if` if the default player lacks a card or
    the check `is_repeated`, and `is_anonymous` if the check belongs to none of the table's players.

    `attack_answer` is the rest of an answer such as `Beto 7 4 KK`: the enemy's roll, and then any d8 and cards.
    """

    action: Attack | Defence = Attack()
    threat: int | None = None
    cards: Cards | None = None
    plays: tuple[Cards, ...] = ()
    card_specs: tuple[CardSpec, ...] = ()
    bonus: int = 0
    sheet_changes: Mapping[str, Amount] = {}
    reroll: bool = True
    player: str | None = None
    target: str | None = None
    is_choosing: bool = False
    donated: bool = False
    no_hand: bool = False
    is_repeated: bool = False
    what_if: WhatIf | None = None
    is_anonymous: bool = False
    attack_answer: str = ""

    @property
    def named_cards(self) -> Cards:
        return sum(self.plays, self.cards or ())

    @property
    def needs_conflict(self) -> bool:
        """Whether it names a bar or has no threat of its own. A defence takes its threat from the enemy's roll."""
        return self.target is not None or (self.threat is None and isinstance(self.action, Attack))

    @property
    def is_in_fight(self) -> bool:
        return self.needs_conflict or isinstance(self.action, Defence)

    def get_sheet(self, table: Table) -> Player | None:
        if self.what_if:
            return self.what_if.sheet
        return table.get_player(self.player) if self.player else None

    def build_attempt(self, threat: int, player: Player | None = None) -> Attempt:
        """Return the attempt with the sheet and boons of `player`, and their whole hand if they choose from it."""
        sheet, pool = player or Player("", ()), build_effort_pool(player, self.sheet_changes)
        attempt = Attempt(
            threat=threat,
            cards=sheet.hand if self.is_choosing and self.cards is None else self.cards or (),
            plays=self.plays,
            bonus=self.bonus + sum(boon.bonus for boon in sheet.boons),
            potencia=pool.potencia,
            effort_dice=pool.extra_dice,
            effort_bonus=pool.bonus,
            reroll=self.reroll,
            played=sheet.played,
        )
        return convert_to_defence(attempt, sheet.defence) if isinstance(self.action, Defence) else attempt


class CheckSetup(NamedTuple):
    """A request, completed from the table.

    player     who makes the check. A what-if has none, but has your `boons`
    opponent   the bar that is attacked or defended against
    target     the same bar, if it takes the Effort
    damage     the damage on a failure
    """

    attempt: Attempt
    player: Player | None = None
    boons: tuple[Boon, ...] = ()
    defending: bool = False
    opponent: str | None = None
    target: str | None = None
    damage: str | None = None
    sheet_overrides: SheetOverrides = ()
    is_enemy_turn: bool = False

    @property
    def unused_donated_cards(self) -> Cards:
        """The donated cards that the player may spend, and that are not among the attempt's."""
        if self.player is None:
            return ()
        cards = sum(self.attempt.plays, self.attempt.cards)
        return subtract_cards(self.attempt.donated, subtract_cards(cards, self.player.hand))

    @property
    def later_attempt(self) -> Attempt:
        """The same attempt in a later turn, without the boons that end before then."""
        ending = [boon for boon in self.boons if boon.until in ("check", "turn")]
        return _subtract_boons(self.attempt, ending)._replace(played=())


class CheckRecord(NamedTuple):
    """The result of a check or a defence.

    player_before, hand   the player before and after it
    conflict              the conflict after it, if that changed
    is_outside_conflict   whether a player's check targeted no bar, though a conflict is active
    held_cards            cards that would have scored higher, but that pacing kept for later checks
    unspent_donations     donated cards that a real deck's own cards of the same rank left on the table
    attack, damage        the enemy's rolls. Damage is not rolled on a success
    real_d8, real_d6, real_attack, real_damage
                          whether those dice were entered, and not rolled by arcano
    what_if               your sheet, and any cards that kept the check from being yours
    is_anonymous          whether the table has players, and the check belongs to none of them
    """

    check: Check
    player_before: Player | None = None
    hand: HandRecord | None = None
    conflict: ConflictRecord | None = None
    sheet_overrides: SheetOverrides = ()
    donations: tuple[Donation, ...] = ()
    unspent_donations: Cards = ()
    is_outside_conflict: bool = False
    held_cards: Cards = ()
    opponent: str | None = None
    attack: Roll | None = None
    has_damage_at_stake: bool = False
    damage: Roll | None = None
    real_d8: bool = False
    real_d6: bool = False
    real_attack: bool = False
    real_damage: bool = False
    what_if: WhatIf | None = None
    is_anonymous: bool = False

    @property
    def sheet(self) -> Player | None:
        return self.what_if.sheet if self.what_if else self.player_before

    @property
    def boons(self) -> tuple[Boon, ...]:
        return self.sheet.boons if self.sheet else ()


def list_sheet_overrides(sheet: Player | None, changes: Mapping[str, Amount]) -> SheetOverrides:
    """Return each field of `sheet` that `changes` replace with another value, with its saved value."""
    return tuple(
        (field, getattr(sheet, field))
        for field, amount in changes.items()
        if sheet and not amount.relative and amount.number != getattr(sheet, field)
    )


def build_effort_pool(player: Player | None, changes: Mapping[str, Amount], multiple: int = 1) -> EffortPool:
    """Return the Effort pool of `player`, with `changes` and boons, for a check with that `multiple`."""
    sheet = apply_sheet_changes(player or Player("", ()), changes)
    dice = sheet.effort_dice + sum(boon.effort_dice for boon in sheet.boons)
    bonus = sheet.effort_bonus + sum(boon.effort_bonus for boon in sheet.boons)
    return EffortPool(multiple, sheet.potencia, dice, bonus)


def _subtract_boons(attempt: Attempt, boons: Sequence[Boon]) -> Attempt:
    return attempt._replace(
        bonus=attempt.bonus - sum(boon.bonus for boon in boons),
        effort_dice=attempt.effort_dice - sum(boon.effort_dice for boon in boons),
        effort_bonus=attempt.effort_bonus - sum(boon.effort_bonus for boon in boons),
    )

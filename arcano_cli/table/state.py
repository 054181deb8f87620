"""The immutable game state: the players and their cards, the donated cards and the conflict."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Literal

from .. import limits
from ..cards.card import DECK, Card, Cards
from ..errors import MissingOptionError, PrerequisiteError, Refused, UnknownTokenError, require_range
from ..records import NamedTuple, Schema
from ..rules.enemies import FULL_LIFE
from ..rules.plays import ComboTypes
from ..text.fuzzy import find_closest_match
from ..text.normalization import normalize_text
from ..text.values import Amount
from .conflict_state import Bar, Conflict, LastConflict

DEFAULT_PLAYER = "default"
UNNAMED_BAR = "goal"

# The names of the players that a move is for, or None for everyone in the party who isn't away.
PlayerNames = Sequence[str] | None

BoonDuration = Literal["check", "turn", "conflict", "day"]


class Boon(NamedTuple):
    until: BoonDuration
    label: str | None = None
    bonus: int = 0
    effort_dice: int = 0
    effort_bonus: int = 0


BOON_SCHEMA = Schema(Boon, "until label bonus effort_dice effort_bonus")


class Player(NamedTuple):
    """`deck` is drawn from its start. `played`, `checks` and `attacked` are this turn's combos, check count and bars.

    With `own_deck`, arcano knows only the cards that the player has named, and the rest count as deck. `you` marks the
    default player, and is true of at most one. `defence` is the defensive skill.
    """

    name: str
    deck: Cards
    hand: Cards = ()
    discard: Cards = ()
    played: ComboTypes = ()
    life: int = FULL_LIFE
    potencia: int = 0
    effort_dice: int = 0
    effort_bonus: int = 0
    boons: tuple[Boon, ...] = ()
    own_deck: bool = False
    own_dice: bool = False
    away: bool = False
    checks: int = 0
    attacked: tuple[str, ...] = ()
    last_attacked: str | None = None
    you: bool = False
    defence: int = 0

    @property
    def out(self) -> bool:
        return self.life == 0

    @property
    def awaits_a_hand(self) -> bool:
        """Whether arcano deals for this player and has not done so yet."""
        return not self.own_deck and len(self.deck) == len(DECK)

    @property
    def may_hold(self) -> Cards:
        """The player's own cards that they may play."""
        return self.hand + self.deck if self.own_deck else self.hand

    def remove_boons(self, *durations: BoonDuration) -> Player:
        return self._replace(boons=tuple(boon for boon in self.boons if boon.until not in durations))

    def record_attack(self, bar: str) -> Player:
        attacked = self.attacked if bar in self.attacked else (*self.attacked, bar)
        return self._replace(attacked=attacked, last_attacked=bar)

    def start_new_turn(self) -> Player:
        return self.remove_boons("turn")._replace(played=(), checks=0, attacked=())


class Donation(NamedTuple):
    card: Card
    donor: str


class Table(NamedTuple):
    players: tuple[Player, ...] = ()
    conflict: Conflict | None = None
    last_conflict: LastConflict | None = None
    donated: tuple[Donation, ...] = ()

    @property
    def bars(self) -> tuple[Bar, ...]:
        return self.conflict.bars if self.conflict else ()

    @property
    def standing_bars(self) -> list[Bar]:
        return [bar for bar in self.bars if bar.left]

    @property
    def enemies(self) -> list[Bar]:
        """The standing bars that have damage dice."""
        return [bar for bar in self.standing_bars if bar.damage]

    @property
    def names(self) -> list[str]:
        """The names of the players and the bars."""
        return [player.name for player in self.players] + [bar.name for bar in self.bars]

    @property
    def default_player(self) -> Player | None:
        """The player who is marked as `you`, or else the only player, or else the one called `default`."""
        if marked := [player for player in self.players if player.you]:
            return marked[0]
        if len(self.players) == 1:
            return self.players[0]
        return find_by_name(self.players, DEFAULT_PLAYER)

    @property
    def named_players(self) -> list[Player]:
        return [player for player in self.players if not is_default_name(player.name)]

    @property
    def party(self) -> list[Player]:
        """The named players, or if there are none, the player called `default`."""
        return self.named_players or list(self.players)

    @property
    def undealt_players(self) -> list[Player]:
        return [player for player in self.party if player.awaits_a_hand and not player.away]

    @property
    def active_players(self) -> list[Player]:
        """The members of the party who are neither away nor out of the fight."""
        return [player for player in self.party if not (player.away or player.out)]

    @property
    def has_real_enemy_dice(self) -> bool:
        """Whether the GM rolls the enemies' dice: as chosen for the conflict, or else if all players roll theirs."""
        if self.conflict is None:
            return False
        if self.conflict.own_dice is not None:
            return self.conflict.own_dice
        return bool(self.active_players) and all(player.own_dice for player in self.active_players)

    def get_player(self, name: str) -> Player:
        if player := find_by_name(self.players, name):
            return player
        names = tuple(player.name for player in self.players)
        if not is_default_name(name):
            raise UnknownTokenError("unknown_player", value=name, nearest=find_closest_match(name, names))
        raise MissingOptionError("name_a_player", "--player", choices=names) if names else Refused("no_hand")

    def get_players(self, names: PlayerNames) -> list[Player]:
        if names is not None:
            return list(map(self.get_player, names))
        if present := [player for player in self.party if not player.away]:
            return present
        raise Refused("everyone_is_away") if self.players else PrerequisiteError("no_players", "player set")

    def is_whole_party(self, names: Collection[str]) -> bool:
        """Return whether `names` has every player of the party who isn't away."""
        return all(player.name in names for player in self.party if not player.away)

    def require_active_players(self) -> list[Player]:
        if active_players := [player for player in self.get_players(None) if not player.out]:
            return active_players
        raise PrerequisiteError("everyone_is_out", "player heal --all")

    def update_players(self, *players: Player) -> Table:
        return self._replace(players=replace_by_name(self.players, players))

    def remove_donations(self, *donors: str) -> Table:
        return self._replace(donated=tuple(donation for donation in self.donated if donation.donor not in donors))


def is_default_name(name: str) -> bool:
    return normalize_text(name) == DEFAULT_PLAYER


def find_by_name[Named: Player | Bar](items: Iterable[Named], name: str) -> Named | None:
    normalized = normalize_text(name)
    return next((item for item in items if normalize_text(item.name) == normalized), None)


def replace_by_name[Named: Player | Bar](items: Sequence[Named], changed: Sequence[Named]) -> tuple[Named, ...]:
    """Return `items` with each of `changed` replacing the item of the same name. New ones are appended."""
    return tuple({item.name: item for item in (*items, *changed)}.values())


def list_ended_boons(before: Player, after: Player) -> tuple[Boon, ...]:
    return tuple(boon for boon in before.boons if boon not in after.boons)


# A player's scalar fields, which are also their JSON keys.
SHEET_FIELDS = (
    "life",
    "potencia",
    "effort_dice",
    "effort_bonus",
    "own_deck",
    "own_dice",
    "away",
    "checks",
    "you",
    "defence",
)
# The lowest and highest value of each number that can be set.
SHEET_RANGES = {
    "potencia": (-limits.MAX_NUMBER, limits.MAX_NUMBER),
    "life": (0, FULL_LIFE),
    "effort_dice": (0, limits.MAX_EXTRA_DICE),
    "effort_bonus": (-limits.MAX_NUMBER, limits.MAX_NUMBER),
    "defence": (-limits.MAX_NUMBER, limits.MAX_NUMBER),
}


def apply_sheet_changes(player: Player, changes: Mapping[str, Amount | bool | None]) -> Player:
    """Return `player` with `changes` applied. None leaves a field unchanged, and life is clamped to its range."""
    values: dict[str, Any] = {field: change for field, change in changes.items() if change is not None}
    for field, change in changes.items():
        if isinstance(change, Amount):
            low, high = SHEET_RANGES[field]
            value = change.apply_to(getattr(player, field))
            values[field] = min(max(value, low), high) if field == "life" else require_range(field, value, low, high)
    return player._replace(**values)


def validate_new_names(before: Table, after: Table) -> None:
    """Raise if a move gives a player a name with `=`, or a standing bar's name.

    An older table may already have such names.
    """
    for player in after.players:
        if "=" in player.name and not find_by_name(before.players, player.name):
            raise Refused("name_with_equals", value=player.name)
    for name in _find_name_collisions(after) - _find_name_collisions(before):
        raise Refused("player_and_bar", value=after.get_player(name).name)


def _find_name_collisions(table: Table) -> set[str]:
    bars = {normalize_text(name) for bar in table.standing_bars for name in (bar.name, bar.pack) if name}
    return bars.intersection(normalize_text(player.name) for player in table.players)

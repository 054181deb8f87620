"""Moves on players: their sheets, boons and life."""

from collections.abc import Mapping

from .. import limits
from ..cards.card import DECK
from ..dice import Dice, shuffle_items
from ..dice.roller import Roll
from ..errors import Refused, UnknownTokenError, require_range
from ..records import NamedTuple
from ..rules.enemies import apply_life_change, should_lower_threat
from ..rules.ruleset import Ruleset
from ..text.fuzzy import find_closest_match
from ..text.normalization import normalize_text
from ..text.values import Amount
from .conflicts import ConflictRecord, change_conflict
from .state import Boon, Player, PlayerNames, Table, apply_sheet_changes, find_by_name, is_default_name


class PlayerRecord(NamedTuple):
    """A player after a move and `before` it (None if new), with the conflict if their wound changed it.

    `points` is the damage or healing, and `roll` is the dice that gave it.
    """

    player: Player
    before: Player | None
    conflict: ConflictRecord | None = None
    removed: bool = False
    points: int | None = None
    roll: Roll | None = None


# The table after a move, and a record for each player.
PlayersChange = tuple[Table, list[PlayerRecord]]


def list_player_records(table: Table) -> list[PlayerRecord]:
    return [PlayerRecord(player, player) for player in table.players]


def set_player(
    table: Table, name: str, dice: Dice, changes: Mapping[str, Amount | bool | None], new_name: str | None = None
) -> PlayersChange:
    """Apply `changes` and `new_name` to the player `name`. A new player has a shuffled deck and no hand."""
    before = find_by_name(table.players, name)
    can_join_with_new_name = is_default_name(name) and len(table.players) != 1  # As `player set you --name` does.
    if new_name and not can_join_with_new_name:
        before = table.get_player(name)
    if new_name and find_by_name(table.players, new_name) not in (None, before):
        raise Refused("name_taken", value=new_name)
    player = apply_sheet_changes(before or Player(new_name or name, shuffle_items(DECK, dice)), changes)
    if before and new_name:
        player = player._replace(name=new_name)
        donated = tuple(
            donation._replace(donor=new_name) if donation.donor == before.name else donation
            for donation in table.donated
        )
        table = table._replace(
            players=tuple(player if other_player is before else other_player for other_player in table.players),
            donated=donated,
        )
    if player.you:
        table = table._replace(players=tuple(other_player._replace(you=False) for other_player in table.players))
    return table.update_players(player), [PlayerRecord(player, before)]


def set_all_players(table: Table, changes: Mapping[str, Amount | bool | None]) -> PlayersChange:
    return _apply_player_records(
        table, [PlayerRecord(apply_sheet_changes(before, changes), before) for before in table.get_players(None)]
    )


def grant_boon(table: Table, names: PlayerNames, boon: Boon) -> PlayersChange:
    records = [
        PlayerRecord(before._replace(boons=(*before.boons, boon)), before) for before in table.get_players(names)
    ]
    for record in records:
        if len(record.player.boons) > limits.MAX_BOONS:
            raise Refused("too_many_boons", limit=limits.MAX_BOONS)
        require_range("effort_dice", sum(boon.effort_dice for boon in record.player.boons), 0, limits.MAX_EXTRA_DICE)
    return _apply_player_records(table, records)


def clear_boons(table: Table, names: PlayerNames, label: str | None = None) -> PlayersChange:
    """End all the boons of the players in `names`, or only those with `label`."""
    records, group = [], table.get_players(names)
    for before in group:
        kept = tuple(
            boon for boon in before.boons if label and normalize_text(boon.label or "") != normalize_text(label)
        )
        if not label or kept != before.boons:
            records.append(PlayerRecord(before._replace(boons=kept), before))
    if label and not records:
        labels = [boon.label for player in group for boon in player.boons if boon.label]
        raise UnknownTokenError("unknown_boon", value=label, nearest=find_closest_match(label, labels))
    return _apply_player_records(table, records)


def damage_players(table: Table, rules: Ruleset, names: PlayerNames, amount: int | Roll) -> PlayersChange:
    """Subtract the same `amount` of life from each of `names`."""
    records = _change_life(table, names, amount, direction=-1)
    for index, record in enumerate(records):
        if (
            should_lower_threat(record.points or 0, record.player.life)
            and table.conflict
            and not table.conflict.wounded
        ):
            table, [conflict] = change_conflict(table, rules, wounded=True)
            records[index] = record._replace(conflict=conflict)
    return _apply_player_records(table, records)


def heal_players(table: Table, names: PlayerNames, amount: int | Roll) -> PlayersChange:
    return _apply_player_records(table, _change_life(table, names, amount, direction=1))


def remove_player(table: Table, name: str) -> PlayersChange:
    player = table.get_player(name)
    other_players = tuple(other_player for other_player in table.players if other_player is not player)
    table = table.remove_donations(player.name)._replace(players=other_players)
    return table, [PlayerRecord(player, player, removed=True)]


def unpack_points(amount: int | Roll) -> tuple[int, Roll | None]:
    """Return the points of `amount`, at least 0, and its roll if it has one."""
    return (amount, None) if isinstance(amount, int) else (max(0, amount.total), amount)


def _change_life(table: Table, names: PlayerNames, amount: int | Roll, direction: int) -> list[PlayerRecord]:
    points, roll = unpack_points(amount)
    records = []
    for before in table.get_players(names):
        player = before._replace(life=apply_life_change(before.life, direction * points))
        records.append(PlayerRecord(player, before, points=points, roll=roll))
    return records


def _apply_player_records(table: Table, records: list[PlayerRecord]) -> PlayersChange:
    return table.update_players(*(record.player for record in records)), records

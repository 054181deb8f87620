"""Converts a table to and from the JSON that each history row stores."""

import json
from functools import lru_cache

from ..cards.card import CARD_BY_CODE
from ..records import Schema
from ..table.conflict_state import BAR_SCHEMA, Conflict, LastConflict
from ..table.state import BOON_SCHEMA, Donation, Player, Table
from .migrations import CURRENT_FORMAT, JsonObject

_PILES = ("deck", "hand", "discard")
_PLAYER_SCHEMA = Schema(
    Player,
    "name deck hand discard played life potencia effort_dice effort_bonus boons own_deck own_dice away checks attacked "
    "last_attacked you defence",
)
_CONFLICT_SCHEMA = Schema(Conflict, "base bars dynamic effort wounded round name attackers enemies_are_done own_dice")
_LAST_CONFLICT_SCHEMA = Schema(LastConflict, "base verdict own_dice")


def encode_table(table: Table) -> str:
    conflict, last = table.conflict, table.last_conflict
    state = {
        "format": CURRENT_FORMAT,
        "players": [_encode_player(player) for player in table.players],
        "conflict": conflict
        and _CONFLICT_SCHEMA.serialize(conflict) | {"bars": list(map(BAR_SCHEMA.serialize, conflict.bars))},
        "last_conflict": last and _LAST_CONFLICT_SCHEMA.serialize(last),
        "donated": [{"card": str(card), "donor": donor} for card, donor in table.donated],
    }
    return json.dumps(state, separators=(",", ":"))


@lru_cache(maxsize=1)  # A command reads the table to parse its arguments, and again for its move.
def decode_table(text: str) -> Table:
    state = json.loads(text)
    conflict, last = state["conflict"], state["last_conflict"]
    players = tuple(map(_decode_player, state["players"]))
    if not conflict:  # An older table may have counted combos here, where there are no turns to count them in.
        players = tuple(player._replace(played=()) for player in players)
    return Table(
        players,
        conflict and _decode_conflict(conflict),
        last and _LAST_CONFLICT_SCHEMA.deserialize(last),
        tuple(Donation(CARD_BY_CODE[donation["card"]], donation["donor"]) for donation in state.get("donated", ())),
    )


def _decode_conflict(data: JsonObject) -> Conflict:
    fields: JsonObject = {
        "bars": tuple(map(BAR_SCHEMA.deserialize, data["bars"])),
        "attackers": tuple(data.get("attackers", ())),
    }
    return _CONFLICT_SCHEMA.deserialize(data | fields)


def _encode_player(player: Player) -> JsonObject:
    piles = {pile: " ".join(map(str, getattr(player, pile))) for pile in _PILES}
    return _PLAYER_SCHEMA.serialize(player) | piles | {"boons": list(map(BOON_SCHEMA.serialize, player.boons))}


def _decode_player(data: JsonObject) -> Player:
    fields: JsonObject = {key: tuple(value) if isinstance(value, list) else value for key, value in data.items()}
    fields |= {pile: tuple([CARD_BY_CODE[code] for code in data[pile].split()]) for pile in _PILES}
    fields["boons"] = tuple(map(BOON_SCHEMA.deserialize, data.get("boons", ())))
    return _PLAYER_SCHEMA.deserialize(fields)

from ...records import NamedTuple
from ...table.conflicts import ConflictRecord
from ...table.players import list_player_records
from ...table.state import Table
from ..document import Document, Parts, Span
from ..formatting import format_cards, format_player_name, format_threat
from . import JsonData, View, describe_each, map_columns_to_keys
from .conflict import add_bar_steps, add_enemy_dice_step, format_bars_column, format_progress, serialize_conflict
from .hand import serialize_donation
from .player import describe_party, serialize_player


class Status(NamedTuple):
    table: Table
    conflict: ConflictRecord | None


def _serialize_status(status: Status) -> JsonData:
    return {
        "players": list(map(serialize_player, list_player_records(status.table))),
        "conflict": status.conflict and serialize_conflict(status.conflict),
        "donated": list(map(serialize_donation, status.table.donated)),
    }


def _describe_status(document: Document, status: Status) -> None:
    translator, table = document.translator, status.table
    if status.conflict:
        _describe_conflict(document, status.conflict)
    else:
        document.add_line(translator("No conflict is running."))
    if table.donated:
        document.add_step(
            translator("Donated"),
            ", ".join(
                f"{format_cards([card])} ({format_player_name(translator, donor)})" for card, donor in table.donated
            ),
        )
    document.add_line()
    describe_party(document, list_player_records(table))


def _describe_conflict(document: Document, record: ConflictRecord) -> None:
    translator, conflict, threat = document.translator, record.conflict, record.threat
    headline = translator("Threat") + " " + format_threat(document.rules, threat.value)
    mark = document.mark_house_rule(any(change.house for change in threat.changes))
    won: Parts = [", ", Span(translator("won"), "good")] if conflict.won else []
    document.add_line(
        [
            Span(headline, "strong"),
            mark,
            *document.format_titles(conflict.name),
            ": ",
            format_progress(translator, conflict),
            *won,
        ]
    )
    add_bar_steps(document, conflict)
    add_enemy_dice_step(document, record)


STATUS = View(
    "status",
    describe_each(_describe_status),
    _serialize_status,
    quiet="conflict.threat",
    columns={
        **map_columns_to_keys("name life potencia hand out"),
        "threat": "conflict.threat",
        "round": "conflict.round",
        "bars": lambda data: data["conflict"] and format_bars_column(data["conflict"]),
        "donated": lambda data: [donation["card"] for donation in data["donated"]],
    },
    list_rows=lambda data: data["players"] or [{}],
)

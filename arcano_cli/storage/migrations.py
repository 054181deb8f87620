"""Migrations from older table formats.

Saved rows are never rewritten. They are upgraded as they are read, so reading needs no write: a field that an old state
lacks takes its record's default, and a key that an old result lacks takes its value from `_LATER_KEYS`. Upgrading a
file changes only its SQL tables, in the transaction of the first move made on it.
"""

import json
import sqlite3
from typing import Any

from ..table.state import SHEET_FIELDS, Player

CURRENT_FORMAT = 8
APPLICATION_ID = int.from_bytes(b"Arcn")

JsonObject = dict[str, Any]

_COLUMNS = """(
    number INTEGER PRIMARY KEY,
    time TEXT NOT NULL,
    action TEXT NOT NULL,
    results TEXT NOT NULL,
    state TEXT NOT NULL,
    checksum INTEGER NOT NULL
)"""
# The statements that upgrade to each format from the previous one. Format 0 is an empty file.
_SQL_MIGRATIONS = {
    1: [f"CREATE TABLE history {_COLUMNS}", f"PRAGMA application_id = {APPLICATION_ID}"],
    2: [f"CREATE TABLE undone {_COLUMNS}"],
    4: ["CREATE TABLE newest (number INTEGER, checksum INTEGER, undone INTEGER, own_checksum INTEGER)"],
}
# For each kind of result, the keys that its first format didn't have.
_LATER_KEYS: dict[str, JsonObject] = {
    "check": {"label": None, "what_if": False, "damage": None, "life": None, "life_before": None},
    "defence": {"what_if": False},
    "hand": {"recovered": [], "donated": [], "own_deck": False, "named": False},
    "player": {"boons": [], "boons_ended": [], "before": None, "points": None, "roll": None},
    "bar": {"damage": None, "attacks": 1, "pack": None},
    "conflict": {
        "round": 1,
        "name": None,
        "player": None,
        "bars_before": None,
        "next_conflict": None,
        "dynamic_before": None,
        "own_dice": False,
        "own_dice_before": None,
    },
}


def upgrade_schema(connection: sqlite3.Connection, current_version: int, target_version: int = CURRENT_FORMAT) -> None:
    for version in range(current_version + 1, target_version + 1):
        for statement in (*_SQL_MIGRATIONS.get(version, ()), f"PRAGMA user_version = {version}"):
            connection.execute(statement)


def decode_results(text: str) -> list[JsonObject]:
    return [_upgrade_result(result["kind"], result) for result in json.loads(text)]


def _upgrade_result(result_kind: str, result: JsonObject) -> JsonObject:
    """Return `result` with the keys that later formats added, also in nested results such as the `hand` of a check."""
    derived: JsonObject = {}
    if result_kind == "player":
        derived = {"out": result["life"] == 0} | {field: Player._field_defaults[field] for field in SHEET_FIELDS}
    if result_kind == "check" and result["player"]:
        derived = {"boons": [], "donated": [], "potencia_gained": 0}
    missing = {key: value for key, value in (_LATER_KEYS.get(result_kind, {}) | derived).items() if key not in result}
    inner = {
        key: _upgrade_result(key, result[key]) for key in ("hand", "conflict") if isinstance(result.get(key), dict)
    }
    inner_bars = {
        key: [_upgrade_result("bar", bar) for bar in result[key]] for key in ("bars", "bars_before") if result.get(key)
    }
    return result | missing | inner | inner_bars

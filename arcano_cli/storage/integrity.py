"""Row checksums, and a second record of the history's head.

One flipped bit in SQLite's tree can hide the newest rows without an error, which would silently roll the table back. So
the single row of the SQL table `newest` identifies the last entry, and every read checks the history against it.
"""

import sqlite3
from binascii import crc32
from collections.abc import Sequence
from typing import Any

from ..records import NamedTuple

FIRST_FORMAT_WITH_HEAD = 4


class HistoryHead(NamedTuple):
    """The last entry's number and checksum, which are 0 if there is none, and how many entries can be redone."""

    number: int
    checksum: int
    undone: int


def compute_checksum(values: Sequence[object]) -> int:
    return crc32("\n".join(map(str, values)).encode())


def has_valid_checksum(row: Sequence[Any]) -> bool:
    """Return whether `row` matches the checksum in its last column. SQLite doesn't detect a changed byte in a value."""
    return bool(row[-1] == compute_checksum(row[1:-1]))


def read_recorded_head(connection: sqlite3.Connection) -> HistoryHead | None:
    """Return the recorded head, or None if that record is corrupt."""
    match connection.execute("SELECT * FROM newest").fetchall():
        case [(*values, own_checksum)] if len(values) == len(HistoryHead._fields) and own_checksum == compute_checksum(
            values
        ):
            return HistoryHead(*values)
    return None


def read_last_entry_id(connection: sqlite3.Connection) -> tuple[int, int]:
    """Return the number and checksum of the last reachable row of the history, or zeros if it is empty."""
    row = connection.execute("SELECT number, checksum FROM history ORDER BY number DESC LIMIT 1").fetchone()
    return row or (0, 0)


def matches_recorded_head(connection: sqlite3.Connection) -> bool:
    head = read_recorded_head(connection)
    return head is not None and (head.number, head.checksum) == read_last_entry_id(connection)


def record_head(connection: sqlite3.Connection) -> None:
    """Record the history's current head. Call it after every change to the history."""
    [(undone,)] = connection.execute("SELECT count(*) FROM undone")
    head = HistoryHead(*read_last_entry_id(connection), undone)
    connection.execute("DELETE FROM newest")
    connection.execute("INSERT INTO newest VALUES (?, ?, ?, ?)", (*head, compute_checksum(head)))

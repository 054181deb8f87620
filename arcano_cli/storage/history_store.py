"""The table and its log. Each move appends its results and the whole new table, so the last row is the current table.

Undo moves that row to `undone`, and redo moves it back.
"""

import json
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from ..errors import CorruptDatabaseError
from ..table.log import LogEntry
from ..table.state import Table
from .connection import TableFile
from .integrity import compute_checksum, has_valid_checksum, read_last_entry_id
from .migrations import JsonObject, decode_results
from .serialization import decode_table, encode_table

_PAGE_SIZE = 200
_MAX_ENTRY_NUMBER = 2**62


class HistoryStore(TableFile):
    # Called before each page of a long read. It may raise to abort the read.
    on_page_read: Callable[[], None] | None = None

    def load_table(self) -> Table:
        with self.open_transaction() as connection:
            return self.read_table(connection)

    def read_table(self, connection: sqlite3.Connection) -> Table:
        rows = self._select_rows(connection, "history ORDER BY number DESC LIMIT 1")
        return decode_table(rows[0][4]) if rows else Table()

    def append_entry(
        self,
        connection: sqlite3.Connection,
        action: str,
        results: list[JsonObject],
        table: Table,
        merge_into: object = None,
    ) -> object:
        """Append a log entry and return its id.

        If `merge_into` is the last entry's id, `results` are added to that entry.
        """
        if merge_into == read_last_entry_id(connection):
            [(number, _, _, earlier_results, _, _)] = self._select_rows(
                connection, "history ORDER BY number DESC LIMIT 1"
            )
            connection.execute("DELETE FROM history WHERE number = ?", [number])
            results = json.loads(earlier_results) + results
        now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        row = (now, action, json.dumps(results, separators=(",", ":")), encode_table(table))
        connection.execute("INSERT INTO history VALUES (NULL, ?, ?, ?, ?, ?)", (*row, compute_checksum(row)))
        connection.execute("DELETE FROM undone WHERE true")  # With no WHERE, even an empty table is written to.
        return read_last_entry_id(connection)

    def undo(self, connection: sqlite3.Connection) -> LogEntry | None:
        # The previous entry is read too, to verify the checksum of the table that becomes current.
        last_rows = self._select_rows(connection, "history ORDER BY number DESC LIMIT 2")
        return _move_row(connection, last_rows[0], "history", "undone") if last_rows else None

    def redo(self, connection: sqlite3.Connection) -> LogEntry | None:
        self.read_table(connection)  # Raises if the current row is corrupt.
        undone = self._select_rows(connection, "undone ORDER BY number LIMIT 1")
        return _move_row(connection, undone[0], "undone", "history") if undone else None

    def iter_entries(self, predicate: Callable[[LogEntry], bool], last: int | None = None) -> Iterator[LogEntry]:
        """Iterate over the entries that satisfy `predicate`, oldest first, or only the `last` so many of them."""
        first_number = 0
        if last is not None:
            latest_entries = islice(filter(predicate, self.iter_newest_first()), last)
            first_number = min((entry.number for entry in latest_entries), default=_MAX_ENTRY_NUMBER)
        return islice(filter(predicate, self._iter_pages("number > ? ORDER BY number", first_number - 1)), last)

    def iter_newest_first(self) -> Iterator[LogEntry]:
        return self._iter_pages("number < ? ORDER BY number DESC", _MAX_ENTRY_NUMBER)

    def iter_by_action(self, *actions: str) -> Iterator[LogEntry]:
        return self._iter_pages(
            f"number > ? AND action IN ({', '.join('?' * len(actions))}) ORDER BY number", 0, *actions
        )

    def _iter_pages(self, condition: str, start: int, *values: str) -> Iterator[LogEntry]:
        """Yield entries a page at a time, so that a long log takes little memory and a slow reader holds no lock."""
        while True:
            if self.on_page_read:
                self.on_page_read()
            with self.open_transaction() as connection:
                rows = self._select_rows(connection, f"history WHERE {condition} LIMIT {_PAGE_SIZE}", start, *values)
            yield from map(_decode_entry, rows)
            if len(rows) < _PAGE_SIZE:
                return
            start = rows[-1][0]

    def _select_rows(self, connection: sqlite3.Connection, source: str, *values: int | str) -> list[Sequence[Any]]:
        rows = connection.execute(f"SELECT * FROM {source}", values).fetchall()
        if not all(map(has_valid_checksum, rows)):
            raise CorruptDatabaseError("damaged", path=self.path)
        return rows


def _decode_entry(row: Sequence[Any]) -> LogEntry:
    number, timestamp, action, results, *_ = row
    return LogEntry(number, timestamp, action, decode_results(results))


def _move_row(connection: sqlite3.Connection, row: Sequence[Any], source: str, destination: str) -> LogEntry:
    connection.execute(f"INSERT INTO {destination} VALUES (?, ?, ?, ?, ?, ?)", row)
    connection.execute(f"DELETE FROM {source} WHERE number = ?", row[:1])
    return _decode_entry(row)

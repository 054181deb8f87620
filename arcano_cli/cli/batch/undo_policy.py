"""The undo policy of a bot, which may undo only the move that it has just saved."""

import sqlite3

from ...errors import Refused
from ...storage.history_store import HistoryStore
from ...storage.integrity import read_last_entry_id
from ...storage.migrations import JsonObject
from ...table.log import LogEntry


class BotUndoPolicy:
    """One instance lasts a whole batch. Only the owner may undo an earlier move, since the next move would erase it."""

    def __init__(self) -> None:
        self._entry_id: object = None
        self._is_undone = False

    def record_entry(self, entry_id: object, results: list[JsonObject]) -> None:
        """Allow undoing `entry_id`, unless its `results` drew cards: undoing that would reveal the deck's order without
        a trace.
        """
        self._entry_id = None if any(map(_has_drawn_cards, results)) else entry_id
        self._is_undone = False

    def undo(self, store: HistoryStore, connection: sqlite3.Connection) -> LogEntry | None:
        self._require_own_entry_last(connection, "bots_undo")
        entry = store.undo(connection)
        self._is_undone = True
        return entry

    def redo(self, store: HistoryStore, connection: sqlite3.Connection) -> LogEntry | None:
        if not self._is_undone:
            raise Refused("bots_redo")
        entry = store.redo(connection)
        self._require_own_entry_last(connection, "bots_redo")  # If it isn't, the transaction is rolled back.
        self._is_undone = False
        return entry

    def _require_own_entry_last(self, connection: sqlite3.Connection, reason: str) -> None:
        has_later_moves = connection.execute("SELECT 1 FROM undone LIMIT 1").fetchone()
        if has_later_moves or read_last_entry_id(connection) != self._entry_id:
            raise Refused(reason)


def _has_drawn_cards(result: JsonObject) -> bool:
    hand = result["hand"] if isinstance(result.get("hand"), dict) else result
    return bool(hand.get("drawn"))

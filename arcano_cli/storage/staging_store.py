"""A store whose changes go to a staging copy, and are then saved atomically or discarded.

One long transaction on the real file would do the same, but SQLite then either keeps every change in memory or blocks
readers. With a copy, other programs can read the table as it was, and only a writer waits.
"""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from ..errors import StorageError
from .connection import IN_MEMORY, connect, disable_busy_timeout
from .history_store import HistoryStore
from .integrity import read_last_entry_id
from .migrations import upgrade_schema


class StagingStore(HistoryStore):
    """Reads `backing_store` until its first change. A `dry_run` is never saved, so it locks and writes no file.

    A table that doesn't exist yet is created only by `save`, so that a failure leaves none behind.
    """

    def __init__(self, backing_store: HistoryStore, dry_run: bool) -> None:
        super().__init__(backing_store.path)
        self.backing_store, self._dry_run = backing_store, dry_run
        self.is_saved = False
        self._copy: sqlite3.Connection | None = None
        self._locked_connection: sqlite3.Connection | None = None
        self._resources = ExitStack()
        # The entries up to this number are the same in the copy and in the real table.
        self._last_shared_number = 0

    @property
    def has_changes(self) -> bool:
        return self._copy is not None

    @contextmanager
    def open_transaction(self, write: bool = False, create: bool = False) -> Iterator[sqlite3.Connection]:
        if self._copy is None and not write:
            with self.backing_store.open_transaction() as connection:
                yield connection
            return
        with self.translate_errors(), _translate_temp_file_errors():
            copy = self._copy or self._create_staging_copy()
            copy.execute("SAVEPOINT move")
            try:
                yield copy
            except BaseException:
                copy.rollback()
                raise
            copy.execute("RELEASE move")
            if write:
                self._last_shared_number = min(self._last_shared_number, read_last_entry_id(copy)[0])

    def _create_staging_copy(self) -> sqlite3.Connection:
        # For the name "", SQLite makes a temporary file that no crash can leave behind.
        copy = self._resources.enter_context(closing(connect(IN_MEMORY if self._dry_run else "")))
        if not self._dry_run and self.backing_store.exists():
            self._locked_connection = self._resources.enter_context(self.backing_store.open_transaction(write=True))
        with self.backing_store.open_transaction() as reader, _translate_temp_file_errors():
            [(version,)] = reader.execute("PRAGMA user_version")
            reader.backup(copy)
        upgrade_schema(copy, version)
        self._copy, self._last_shared_number = copy, read_last_entry_id(copy)[0]
        return copy

    def save(self) -> None:
        """Write the staged changes to the backing store, in one transaction."""
        with self._resources:
            if self._copy and not self._dry_run:
                destination = self._locked_connection or self._resources.enter_context(self._create_table_file())
                with disable_busy_timeout(destination):
                    for name, last_kept in [("history", self._last_shared_number), ("undone", 0)]:
                        destination.execute(f"DELETE FROM {name} WHERE number > ?", [last_kept])
                        rows = self._copy.execute(f"SELECT * FROM {name} WHERE number > ?", [last_kept])
                        destination.executemany(f"INSERT INTO {name} VALUES (?, ?, ?, ?, ?, ?)", rows)
        self.is_saved = not self._dry_run

    @contextmanager
    def _create_table_file(self) -> Iterator[sqlite3.Connection]:
        is_new_file = not self.backing_store.exists()
        try:
            with self.backing_store.open_transaction(write=True, create=True) as connection:
                if read_last_entry_id(connection)[0]:
                    raise StorageError("table_appeared", path=self.path)
                yield connection
        except StorageError:
            with suppress(OSError):
                if is_new_file and not self.path.stat().st_size:  # It was made, and then couldn't be filled.
                    self.path.unlink()
            raise

    def discard(self) -> None:
        with suppress(_Rollback), self._resources:
            raise _Rollback  # A transaction that ends in an exception is rolled back.


@contextmanager
def _translate_temp_file_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise
        # SQLite doesn't report where it put the copy. This is its search order.
        directories = [os.environ.get("SQLITE_TMPDIR"), os.environ.get("TMPDIR"), "/var/tmp"]
        usable = [directory for directory in directories if directory and os.access(directory, os.W_OK)]
        raise StorageError("no_room_for_a_draft", path=usable[0] if usable else tempfile.gettempdir()) from error


class _Rollback(Exception):
    pass

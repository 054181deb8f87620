"""Transactions on the table's SQLite file: lock retries, format checks and error translation."""

import errno
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ..errors import CorruptDatabaseError, StorageError
from ..system.signals import raise_if_interrupted
from . import integrity
from .migrations import APPLICATION_ID, CURRENT_FORMAT, upgrade_schema

# SQLite's own wait ignores Ctrl-C, so it is kept short and repeated.
_BUSY_TIMEOUT_SECONDS = 0.1
_NOTICE_DELAY_SECONDS = 1.2
_LOCK_TIMEOUT_SECONDS = 60
# A file that claims a later format than this is damaged, not newer.
_MAX_PLAUSIBLE_FORMAT = 99
IN_MEMORY = ":memory:"


class TableFile:
    """`on_waiting` is called once another program has held the lock for a while.

    If it is None, a lock is an error at once.
    """

    def __init__(self, path: Path | str, on_waiting: Callable[[], None] | None = None) -> None:
        self._file_name, self._on_waiting = os.fspath(path), on_waiting

    @property
    def path(self) -> Path:
        """Only errors and rare work use this, since pathlib loads slowly."""
        return Path(self._file_name)

    def exists(self) -> bool:
        with self.translate_errors():
            try:
                os.stat(self._file_name)
            except FileNotFoundError:
                return False
        return True

    @contextmanager
    def open_transaction(self, write: bool = False, create: bool = False) -> Iterator[sqlite3.Connection]:
        """Yield a connection in a transaction.

        `write` upgrades an older format. Without `create`, a missing file is empty.
        """
        with self.translate_errors():
            if create:
                os.makedirs(os.path.dirname(self._file_name) or os.curdir, exist_ok=True)
            with closing(connect(self._file_name if create or self.exists() else IN_MEMORY)) as connection:
                self._execute_with_retry(connection, "BEGIN IMMEDIATE" if write else "BEGIN")
                # A first read, which takes the reader's lock.
                self._execute_with_retry(connection, "PRAGMA schema_version")
                version = self._read_format(connection)
                self._verify_history_head(connection, version)
                if write:
                    upgrade_schema(connection, version)
                elif not version:
                    connection.execute("CREATE TEMP TABLE history (number, time, action, results, state, checksum)")
                yield connection
                if write:
                    integrity.record_head(connection)
                self._execute_with_retry(connection, "COMMIT")

    @contextmanager
    def translate_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno == errno.ENOSPC:
                raise StorageError("disk_full", path=self.path) from error
            raise StorageError("unwritable", path=self.path, detail=error.strerror) from error
        except (sqlite3.Error, UnicodeDecodeError) as error:
            match getattr(error, "sqlite_errorcode", 0) & 0xFF:
                case sqlite3.SQLITE_FULL:
                    raise StorageError("disk_full", path=self.path) from error
                case sqlite3.SQLITE_BUSY:
                    raise StorageError("busy", path=self.path) from error
                case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_IOERR | sqlite3.SQLITE_PERM:
                    raise StorageError("unwritable", path=self.path, detail=error) from error
            raise CorruptDatabaseError("damaged", path=self.path) from error

    def _execute_with_retry(self, connection: sqlite3.Connection, statement: str) -> None:
        started, has_notified = time.monotonic(), False
        while True:
            try:
                connection.execute(statement).fetchall()
                return
            except sqlite3.OperationalError as error:
                waited = time.monotonic() - started
                if (
                    error.sqlite_errorcode != sqlite3.SQLITE_BUSY
                    or not self._on_waiting
                    or waited > _LOCK_TIMEOUT_SECONDS
                ):
                    raise
                raise_if_interrupted()
                if waited > _NOTICE_DELAY_SECONDS and not has_notified:
                    self._on_waiting()
                    has_notified = True

    def _read_format(self, connection: sqlite3.Connection) -> int:
        """Return the file's format, or 0 if nothing was ever saved. Raise if this version can't use the file."""
        [(application_id,)] = connection.execute("PRAGMA application_id")
        [(version,)] = connection.execute("PRAGMA user_version")
        if application_id == APPLICATION_ID and CURRENT_FORMAT < version <= _MAX_PLAUSIBLE_FORMAT:
            raise StorageError("newer_format", path=self.path, found=version, known=CURRENT_FORMAT)
        if application_id == APPLICATION_ID and 0 < version <= CURRENT_FORMAT:
            return int(version)
        # SQLite takes such a file for an empty one.
        is_one_byte = self.exists() and os.path.getsize(self._file_name) == 1
        if application_id or version or is_one_byte or connection.execute("SELECT 1 FROM sqlite_master").fetchall():
            raise CorruptDatabaseError("damaged", path=self.path)
        return 0

    def _verify_history_head(self, connection: sqlite3.Connection, version: int) -> None:
        """Raise if rows may be missing.

        A format with no recorded head gets SQLite's check of the whole tree instead.
        """
        if version >= integrity.FIRST_FORMAT_WITH_HEAD:
            is_intact = integrity.matches_recorded_head(connection)
        else:
            is_intact = connection.execute("PRAGMA quick_check").fetchall() == [("ok",)]
        if not is_intact:
            raise CorruptDatabaseError("damaged", path=self.path)


@contextmanager
def disable_busy_timeout(connection: sqlite3.Connection) -> Iterator[None]:
    """Use this for a large write, where SQLite would otherwise wait for a reader each time that it flushed a page."""
    connection.execute("PRAGMA busy_timeout = 0")
    yield
    connection.execute(f"PRAGMA busy_timeout = {_BUSY_TIMEOUT_SECONDS * 1000:.0f}")


def connect(path: Path | str) -> sqlite3.Connection:
    if path not in (IN_MEMORY, ""):  # An empty name makes a temporary file.
        path = os.path.join(os.curdir, path)  # SQLite may take one that starts with `file:` for a URI.
    return sqlite3.connect(path, timeout=_BUSY_TIMEOUT_SECONDS, isolation_level=None)

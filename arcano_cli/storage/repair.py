"""Recovers the intact rows of a corrupt table, and reports only the losses that are certain.

SQLite keeps rows on leaf pages, and finds those through the file's first page and a B-tree, so one bad byte can hide
every row. But it will read any leaf as a table of its own. So a copy of the file gets a valid first page, and each leaf
in turn is written where that page expects the history's root.
"""

import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import count, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..errors import CorruptDatabaseError, StorageError
from ..records import NamedTuple
from .connection import IN_MEMORY, TableFile, connect
from .integrity import FIRST_FORMAT_WITH_HEAD, HistoryHead, has_valid_checksum, read_recorded_head
from .migrations import upgrade_schema

_READ_ERRORS = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
# From SQLite's file format: the first table's root page, a leaf's first byte, and offsets in the header.
_HISTORY_ROOT_PAGE = 2
_LEAF_PAGE_TYPE = 13
_WRITE_VERSION_OFFSET = 18
_PAGE_COUNT = slice(28, 32)
_FIRST_FREE_PAGE = slice(32, 36)

Row = Sequence[Any]


class RepairReport(NamedTuple):
    """`backup_path` is the copy of the corrupt file, or None if nothing was wrong.

    saved_count, undone_saved_count   the entries in the log, and those that can be redone
    lost_numbers, undone_lost_count   the entries that are known to be lost
    is_end_unknown                    whether later entries may be lost too, since the recorded head is corrupt
    """

    path: Path
    backup_path: Path | None
    saved_count: int
    lost_numbers: tuple[int, ...] = ()
    is_end_unknown: bool = False
    undone_lost_count: int = 0
    undone_saved_count: int = 0


class _RecoveredRows(NamedTuple):
    """The rows with a valid checksum in a corrupt file, by number, for each recovery method."""

    history: dict[int, Row]
    is_history_intact: bool
    undone: dict[int, Row]
    leaf_rows: dict[int, Row]
    head: HistoryHead | None


def repair_table[T](file: TableFile, render: Callable[[RepairReport], T]) -> T:
    """Repair `file` and return the result of `render`.

    Nothing changes until the new file is complete and `render` returns.
    """
    if not file.exists():
        return render(RepairReport(file.path, None, 0))
    with file.translate_errors():
        content, clean_report = _inspect_file(file)
    if clean_report:
        return render(clean_report)
    real_path = file.path.resolve()  # A symbolic link stays one.
    with file.translate_errors(), TemporaryDirectory(dir=real_path.parent) as directory:
        new_path = Path(directory, "new")
        salvaged = _write_recovered_rows(_recover_rows(content, Path(directory, "copy")), new_path)
        if not salvaged.saved_count:
            raise StorageError("nothing_to_save", path=file.path)
        backup_paths = (file.path.with_name(f"table.damaged-{number}.db") for number in count(1))
        backup_path = next(path for path in backup_paths if not path.exists())
        rendered = render(salvaged._replace(path=file.path, backup_path=backup_path))
        if real_path.read_bytes() != content:  # Someone made a move meanwhile.
            raise StorageError("busy", path=file.path)
        shutil.copy(real_path, backup_path)
        shutil.copymode(real_path, new_path)
        new_path.replace(real_path)
    return rendered


def _inspect_file(file: TableFile) -> tuple[bytes, RepairReport | None]:
    """Return the file's bytes, and its report if it isn't corrupt. Other errors propagate."""
    try:
        with file.open_transaction() as connection, closing(connect(IN_MEMORY)) as blank:
            [(version,)] = connection.execute("PRAGMA user_version")
            upgrade_schema(blank, 0, version)
            played = list(map(has_valid_checksum, connection.execute("SELECT * FROM history")))
            undone = list(map(has_valid_checksum, connection.execute("SELECT * FROM undone"))) if version > 1 else []
            head = read_recorded_head(connection) if version >= FIRST_FORMAT_WITH_HEAD else None
            content = file.path.read_bytes()
            health_checks = [
                all(played + undone),
                head is None or head.undone == len(undone),
                connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)],
                _read_schema(connection) == _read_schema(blank),
                not content or content[_WRITE_VERSION_OFFSET] <= 2,
            ]
        if all(health_checks):
            return content, RepairReport(file.path, None, len(played), undone_saved_count=len(undone))
    except CorruptDatabaseError:
        pass
    return file.path.read_bytes(), None


def _read_schema(connection: sqlite3.Connection) -> list[list[str]]:
    rows = connection.execute("SELECT name, sql FROM sqlite_master ORDER BY name")  # A restored dump has its own order.
    return [str(row).replace("\\n", " ").split() for row in rows]


def _write_recovered_rows(recovered: _RecoveredRows, new_path: Path) -> RepairReport:
    """Write `recovered` to `new_path`. Rows up to the head go to the history, and those after it to `undone`."""
    if recovered.head:
        last_number = recovered.head.number
    elif recovered.is_history_intact:
        last_number = max(recovered.history, default=0)
    else:
        last_number = max(recovered.leaf_rows.keys() - recovered.undone.keys(), default=0)
    rows = recovered.leaf_rows | recovered.undone | recovered.history
    played = [row for number, row in rows.items() if 0 < number <= last_number]
    undone = [rows[number] for number in takewhile(rows.__contains__, count(last_number + 1))]
    if recovered.head:
        undone = undone[: recovered.head.undone]
    with TableFile(new_path).open_transaction(write=True, create=True) as target:
        target.executemany("INSERT INTO history VALUES (?, ?, ?, ?, ?, ?)", played)
        target.executemany("INSERT INTO undone VALUES (?, ?, ?, ?, ?, ?)", undone)
    known_undone = recovered.head.undone if recovered.head else len(recovered.undone)
    return RepairReport(
        path=new_path,
        backup_path=None,
        saved_count=len(played),
        lost_numbers=tuple(number for number in range(1, last_number + 1) if number not in rows),
        is_end_unknown=recovered.head is None,
        undone_lost_count=max(0, known_undone - len(undone)),
        undone_saved_count=len(undone),
    )


def _recover_rows(content: bytes, copy_path: Path) -> _RecoveredRows:
    """Read a copy of `content` at `copy_path`: unchanged, then with a valid first page, and then leaf by leaf."""
    blank, page_size = _create_blank_first_page(copy_path)
    content += bytes(-len(content) % page_size)
    copy_path.write_bytes(_clear_page_count(content))
    head = None
    with closing(_open_lenient(copy_path)) as source:
        undone = _read_valid_rows(source, "undone")
        with suppress(*_READ_ERRORS):
            head = read_recorded_head(source)

    copy_path.write_bytes(_clear_page_count(blank) + content[page_size:])
    with closing(_open_lenient(copy_path)) as source:
        history, is_intact = _read_valid_rows(source, "history"), _is_history_intact(source)

    leaf_rows: dict[int, Row] = {}
    live_rows: set[Row] = set()
    for leaf in _iter_leaf_pages([content[start : start + page_size] for start in range(0, len(content), page_size)]):
        with copy_path.open("r+b") as file:
            file.seek((_HISTORY_ROOT_PAGE - 1) * page_size)
            file.write(leaf)
        with closing(_open_lenient(copy_path)) as source:
            rows = _read_valid_rows(source, "history")
        leaf_rows = rows | leaf_rows
        live_rows.update(rows.values())
    if not is_intact:  # A corrupt tree may point to free pages, and so to rows that were undone and replaced.
        history = {number: row for number, row in history.items() if row in live_rows}
    return _RecoveredRows(history, is_intact, undone, leaf_rows, head)


def _create_blank_first_page(path: Path) -> tuple[bytes, int]:
    """Return the first page of a database that has only an empty history, and the page size."""
    with closing(connect(path)) as blank:
        upgrade_schema(blank, 0, 1)
        [(page_size,)] = blank.execute("PRAGMA page_size")
    return path.read_bytes()[:page_size], page_size


def _clear_page_count(content: bytes) -> bytes:
    """Zero the header's page count, so that SQLite uses the file's length and reads a truncated file."""
    return content[: _PAGE_COUNT.start] + bytes(4) + content[_PAGE_COUNT.stop :]


def _open_lenient(path: Path) -> sqlite3.Connection:
    source = connect(path)
    source.text_factory = lambda text: text.decode(errors="replace")  # The checksum will notice.
    return source


def _iter_leaf_pages(pages: list[bytes]) -> Iterator[bytes]:
    """Iterate over the leaves among `pages`. Free pages are skipped, since they may still hold deleted rows."""
    free = set()
    # Each list of free pages gives the page of the next list, a count, and so many pages.
    number = int.from_bytes(pages[0][_FIRST_FREE_PAGE]) if pages else 0
    while 0 < number <= len(pages) and number not in free:
        page = pages[number - 1]
        next_number, listed_count, *numbers = (
            int.from_bytes(page[offset : offset + 4]) for offset in range(0, len(page), 4)
        )
        free |= {number, *numbers[:listed_count]}
        number = next_number
    return (page for number, page in enumerate(pages, start=1) if page[0] == _LEAF_PAGE_TYPE and number not in free)


def _is_history_intact(source: sqlite3.Connection) -> bool:
    """Return whether SQLite's integrity check passes. A plain read may skip rows without an error."""
    with suppress(*_READ_ERRORS):
        return source.execute("PRAGMA integrity_check(history)").fetchall() == [("ok",)]
    return False


def _read_valid_rows(source: sqlite3.Connection, table: str) -> dict[int, Row]:
    """Return the rows of `table` that have a valid checksum and are reachable from either end, by number."""
    from_start, from_end = list[Row](), list[Row]()
    query = f"SELECT rowid, time, action, results, state, checksum FROM {table} ORDER BY rowid"
    try:
        from_start += source.execute(query)
    except _READ_ERRORS:
        with suppress(*_READ_ERRORS):
            from_end += source.execute(f"{query} DESC")
    rows = from_start + from_end[::-1]
    # The checksum doesn't cover a row's number, so a row that is out of order is discarded.
    numbers = [0, *(row[0] for row in rows), 2**63]
    return {
        row[0]: row
        for row, before, after in zip(rows, numbers, numbers[2:], strict=False)
        if has_valid_checksum(row) and (before < row[0] < after or before >= after)
    }

import os
import sqlite3
from contextlib import closing
from random import Random

import pytest

from arcano_cli.errors import StorageError
from arcano_cli.storage import connection
from arcano_cli.storage import repair as repair_module
from arcano_cli.storage.history_store import HistoryStore
from arcano_cli.storage.repair import repair_table

from ..case_counts import FULL, scale_case_count, select_variations
from ..driver import ArcanoDriver
from .test_connection import DAMAGE, create_file_editor, execute, get_unprivileged_prefix


@pytest.fixture(autouse=True)
def _defensive_sqlite(monkeypatch):
    """As Apple's is."""
    connect = connection.connect

    def connect_defensively(path):
        database = connect(path)
        database.setconfig(sqlite3.SQLITE_DBCONFIG_DEFENSIVE, True)
        return database

    monkeypatch.setattr(connection, "connect", connect_defensively)
    monkeypatch.setattr(repair_module, "connect", connect_defensively)


@pytest.fixture
def played(arcano):
    arcano("batch -q", stdin="hand new\n" + "".join(f"note n{number:03}\n" for number in range(2, 61)))
    return arcano


def replace_byte(data, index, byte):
    return data[:index] + bytes([byte]) + data[index + 1 :]


def list_entry_numbers(arcano):
    return [entry["number"] for entry in arcano.get_json_rows("log")]


@pytest.mark.parametrize("bad", [2, 30, 60])
def test_one_corrupt_row_loses_only_that_row(played, bad):
    create_file_editor(lambda data: data.replace(f"n{bad:03}".encode(), b"oops"))(played.table_file)
    damaged = played.read_table_bytes()
    assert "arcano repair" in played.expect_error("log", status=3)
    matches = played.get_json("repair")
    assert (matches["saved"], matches["lost"], matches["end_lost"]) == (59, [bad], False)
    assert (played.home / "table.damaged-1.db").read_bytes() == damaged
    assert list_entry_numbers(played) == [number for number in range(1, 61) if number != bad]
    assert played("batch -q", stdin="undo\n" * 59).splitlines()[-1] == "hand new"


def test_wiped_page_loses_only_own_rows(played):
    def clear_page(data):
        start = data.index(b"n030") // 4096 * 4096
        return data[:start] + bytes(4096) + data[start + 4096 :]

    create_file_editor(clear_page)(played.table_file)
    readable = [n for n in range(2, 61) if f"n{n:03}".encode() in played.read_table_bytes()]
    matches = played.get_json("repair")
    assert list_entry_numbers(played) == [1, *readable]
    assert (matches["lost"], matches["end_lost"]) == (sorted(set(range(2, 61)) - set(readable)), False)


def test_truncated_file_keeps_start(played):
    create_file_editor(lambda data: data[: len(data) // 2 // 4096 * 4096])(played.table_file)
    readable = [n for n in range(2, 61) if f"n{n:03}".encode() in played.read_table_bytes()]
    assert f"Lost entries {readable[-1] + 1}-60" in played.get_steps("repair")
    assert list_entry_numbers(played) == [1, *readable]


@pytest.mark.parametrize("damage", DAMAGE)
def test_unrecoverable_file_is_left_unchanged(arcano, damage):
    arcano("hand new --cards KH")
    DAMAGE[damage](arcano.table_file)
    assert "left as it is" in arcano.expect_error("repair", status=3)
    assert [path.name for path in arcano.home.iterdir()] == ["table.db"]


def test_play_continues_and_every_backup_is_kept(played):
    (played.home / "table.damaged-1.db").write_text("from before")
    create_file_editor(lambda data: b"x" + data[1:])(played.table_file)
    damaged = played.read_table_bytes()
    played.table_file.chmod(0o640)
    played.run_all("repair", "hand draw")
    assert (played.home / "table.damaged-2.db").read_bytes() == damaged
    assert sorted(path.name for path in played.home.iterdir()) == [
        "table.damaged-1.db",
        "table.damaged-2.db",
        "table.db",
    ]
    assert (list_entry_numbers(played), played.table_file.stat().st_mode & 0o777) == (list(range(1, 62)), 0o640)


@pytest.fixture(scope="module")
def long_evening(tmp_path_factory):
    """121 entries, some too long for one page; three more undone; and others that were undone and replaced."""
    arcano = ArcanoDriver(tmp_path_factory.mktemp("evening"))
    lines = ["hand new", *(f"note {'ñ' * 900 * (n % 20 == 0)}n{n}" for n in range(2, 111)), *["note gone"] * 30]
    lines += [*["undo"] * 30, *(f"note n{n}" for n in range(111, 125)), *["undo"] * 3]
    arcano("batch -q", stdin="\n".join(lines))
    return arcano.read_table_bytes(), arcano.get_json_rows("log")


def list_offsets(data, part):
    def get_page_range(first_byte, holding=b""):
        starts = range(4096, len(data), 4096)
        return next(start for start in starts if data[start] == first_byte and holding in data[start : start + 4096])

    inner, leaf, overflow = get_page_range(5), get_page_range(13, b'"n50"'), get_page_range(0, b"\\u00f1")
    return {
        "header": range(100),
        "schema": [*range(100, 112), *range(data.index(b"undone") - 12, 4096, 7)],
        "inner page": [*range(inner, inner + 30), *range(inner + 4096 - 40, inner + 4096)],
        "leaf": [*range(leaf, leaf + 24), *range(leaf + 24, leaf + 4096, 97)],
        "overflow": [*range(overflow, overflow + 6), overflow + 2000],
    }[part]


@pytest.mark.parametrize("part", select_variations(["header", "schema", "inner page", "leaf", "overflow"]))
def test_one_corrupt_byte_loses_under_tenth(tmp_path, long_evening, part):
    data, entries = long_evening
    for index in list_offsets(data, part)[:: 1 if FULL else 5]:
        arcano = ArcanoDriver(tmp_path / str(index))
        arcano.home.mkdir()
        arcano.table_file.write_bytes(replace_byte(data, index, data[index] ^ 0xFF))
        saved, kept = arcano.get_json("repair")["saved"], arcano.get_json_rows("log")
        assert saved == len(kept) >= 0.9 * len(entries) == 0.9 * 121, index
        assert [entry for entry in kept if entry not in entries] == [], index
        assert arcano("note after -q") == "after\n"


# The last four roots read without an error: one claims to be a leaf, one counts stale pointers to free pages, and two
# have a last pointer to the wrong page.
@pytest.mark.parametrize(
    ("index", "byte"), [(0, 63), (100, 63), (4096, 63), (4096, 13), (4100, 235), (4107, 1), (4107, 4)]
)
def test_corrupt_first_page_or_root_loses_nothing(arcano, long_evening, index, byte):
    data, entries = long_evening
    arcano.home.mkdir()
    arcano.table_file.write_bytes(replace_byte(data, index, byte))
    matches = arcano.get_json("repair")
    assert (matches["saved"], matches["lost"], arcano.get_json_rows("log")) == (121, [], entries)
    assert arcano("batch --field summary", stdin="redo\n" * 3).split() == ["n122", "n123", "n124"]


def test_last_page_with_low_row_count_is_reported(played):
    def decrement_row_count(data):
        index = data.index(b"n060") // 4096 * 4096 + 4
        return replace_byte(data, index, data[index] - 1)

    create_file_editor(decrement_row_count)(played.table_file)
    matches = played.get_json("repair")
    assert (matches["saved"], matches["lost"], matches["end_lost"]) == (59, [60], False)


def test_symlink_is_preserved(played, tmp_path):
    real = played.table_file.rename(tmp_path / "elsewhere.db")
    played.table_file.symlink_to(real)
    create_file_editor(lambda data: data.replace(b"n030", b"oops"))(real)
    played("repair")
    assert (played.table_file.readlink(), len(list_entry_numbers(played))) == (real, 59)


def test_move_made_during_repair_is_not_lost(played):
    create_file_editor(lambda data: data.replace(b"n030", b"oops"))(played.table_file)
    with pytest.raises(StorageError, match="holding"):
        repair_table(HistoryStore(played.table_file), lambda _: played("note meanwhile"))
    assert b"meanwhile" in played.read_table_bytes()


def test_undo_never_exposes_corrupt_entry(played):
    create_file_editor(lambda data: data.replace(b"n059", b"oops"))(played.table_file)
    assert "arcano repair" in played.expect_error("undo", status=3)


def test_undone_entries_can_still_be_redone(played):
    played("undo")
    create_file_editor(lambda data: data.replace(b"n030", b"oops"))(played.table_file)
    played("repair")
    assert played.get_json("redo")["summary"] == "n060"


def test_intact_or_newer_table_is_unchanged(played):
    before = played.read_table_bytes()
    assert "Nothing to repair" in played("repair")
    assert (played.read_table_bytes(), len(list(played.home.iterdir()))) == (before, 1)
    execute(played.table_file, "PRAGMA user_version = 99")
    assert "newer arcano" in played.expect_error("repair", status=3)


def test_rows_left_on_freed_pages_stay_deleted(played):
    with closing(sqlite3.connect(played.table_file)) as database:
        database.executescript("PRAGMA secure_delete = OFF; DELETE FROM history WHERE number > 20; DELETE FROM newest")
    assert b"n050" in played.read_table_bytes()
    create_file_editor(lambda data: replace_byte(data, 4096, 63))(played.table_file)
    played("repair")
    assert list_entry_numbers(played) == list(range(1, 21))


def test_no_header_or_inner_page_bit_rolls_table_back(arcano):
    """It changes a sample of the bits, most of them in use. FLIPS=all changes every one, which takes minutes."""
    arcano(
        "batch -q", stdin="hand new\n" + "".join(f"player set default --potencia {n}\n" for n in range(102)) + "undo 3"
    )
    data, truth = arcano.read_table_bytes(), arcano("status --json")
    inner = [start for start in range(4096, len(data), 4096) if data[start] == 5]
    pages = [index for start in inner for index in range(start, start + 4096)]
    in_use = [*range(100), *(index for index in pages if any(data[index - 4 : index + 4]))]
    rng = Random(1)
    bits = [(index, bit) for index in in_use for bit in range(8)]
    bits = rng.sample(bits, scale_case_count(1000)) + [(rng.choice(pages), bit) for bit in range(8)]
    if os.environ.get("FLIPS") == "all":
        bits = [(index, bit) for index in (*range(100), *pages) for bit in range(8)]
    assert (len(arcano.get_json_rows("log")), len(inner) > 0) == (100, True)
    for index, bit in [*bits, (4107, 0), (4107, 1)]:
        arcano.table_file.write_bytes(replace_byte(data, index, data[index] ^ 1 << bit))
        status, out, _ = arcano.run("status --json")
        assert (status, out) in [(0, truth), (3, "")], (index, bit)


def test_older_format_is_not_rolled_back(played):
    execute(played.table_file, "DROP TABLE newest")
    execute(played.table_file, "PRAGMA user_version = 3")
    create_file_editor(lambda data: replace_byte(data, 4107, data[4107] - 1))(played.table_file)
    assert "arcano repair" in played.expect_error("status", status=3)
    assert "Unknown whether there were later entries, played or undone" in played.get_steps("repair")
    assert list_entry_numbers(played) == list(range(1, 61))


def test_lost_redo_is_reported(arcano):
    arcano("batch -q", stdin="hand new --size 52\n" + "hand end-turn\n" * 5 + "undo 3")
    create_file_editor(lambda data: data[:-4096])(arcano.table_file)
    matches = arcano.get_json("repair")
    redone = arcano.run("batch -q", stdin="redo\n" * 3).out.count("\n")
    assert (matches["saved"], matches["undone_saved"], matches["undone_lost"]) == (3, redone, 3 - redone)
    assert redone < 3


def test_harmless_corruption_reports_no_loss(played):
    create_file_editor(lambda data: replace_byte(data, 4096, 63))(played.table_file)
    assert played.get_steps("repair")[:2] == ["Saved 60 entries", "Lost nothing"]


def test_one_byte_file_is_corrupt_and_unchanged(arcano):
    arcano.home.mkdir()
    arcano.table_file.write_bytes(b"S")
    assert "left as it is" in arcano.expect_error("repair", status=3)
    assert "arcano repair" in arcano.expect_error("hand new", status=3)


def test_intact_table_in_unwritable_directory(played):
    played.home.chmod(0o555)
    result = played.run_process("repair", through=get_unprivileged_prefix())
    assert (result.status, result.out) == (0, "Nothing to repair: 60 entries, all intact.\n")


def test_table_restored_from_sql_dump_needs_no_repair(arcano):
    arcano.run_all("hand new", "note uno", "undo")
    with closing(sqlite3.connect(arcano.table_file)) as source:
        pragmas = [(name, *source.execute(f"PRAGMA {name}").fetchone()) for name in ("application_id", "user_version")]
        dump = "\n".join(source.iterdump())
    arcano.table_file.unlink()
    with closing(sqlite3.connect(arcano.table_file)) as restored:
        restored.executescript(dump + "".join(f"PRAGMA {name} = {value};" for name, value in pragmas))
    before = arcano.read_table_bytes()
    assert arcano.get_json("repair")["damaged_copy"] is None
    assert arcano.read_table_bytes() == before

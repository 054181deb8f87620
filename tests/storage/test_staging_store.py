"""A batch file saves all of its changes or none."""

import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from arcano_cli.storage import connection

from ..case_counts import only_in_full, select_variations

NOT_SAVED = "Note: the batch stopped early, so nothing was saved to the table."
MOVES = "undo 2\nredo\nhand new --all\nplayer set Cira\nundo\nnote uno\nnote dos\nundo\n"
SAVED = "Note: the batch had reached its end, and all of it was saved."
SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals")


@pytest.fixture
def fight(arcano):
    arcano.run_all("hand new -p Ana --seed 1", "conflict start 8 ogro=30", "damage ogro 3", "note antes", "undo")
    return arcano


def start_long_batch(arcano):
    """Its first move has been made, and it can't end until its output is read."""
    Path("long.txt").write_text("damage ogro 5\nroll 1d6 --times 1000000\n")
    process = arcano.start("batch long.txt --json")
    assert "conflict" in process.stdout.readline()
    return process


def test_bad_last_line_leaves_table_unchanged(fight):
    Path("prep.txt").write_text(f"{MOVES}note tres\nconflict start 8")
    before = fight.read_table_bytes()
    status, _, err = fight.run("batch prep.txt")
    assert (status, err[:16], err.splitlines()[-1]) == (2, "Error: line 10: ", NOT_SAVED)
    assert fight.read_table_bytes() == before


def test_file_saves_same_history_as_separate_lines(fight):
    def read_history(line, **kwargs):
        fight.table_file.write_bytes(before)
        return fight(line, **kwargs), fight.load_table(), fight("log -q"), fight("redo -q"), fight.load_table()

    Path("prep.txt").write_text(MOVES + "log")
    before = fight.read_table_bytes()
    assert read_history("batch prep.txt --seed 1 -q") == read_history("batch --seed 1 -q", stdin=MOVES + "log")


def test_failed_check_does_not_abort_batch(fight):
    Path("prep.txt").write_text("damage ogro 5\ncheck 8 --roll 1 --exit-status")
    assert (fight.run("batch prep.txt")[::2], fight.load_table().conflict.bars[0].left) == ((1, ""), 22)


def test_keep_going_saves_line_by_line(arcano):
    Path("prep.txt").write_text("note uno\nundo 5\nnote dos")
    assert (arcano.run("batch prep.txt --keep-going").status, arcano("log -q")) == (2, "note\nnote\n")


def test_dry_run_rolls_back_only_bad_line(arcano):
    assert arcano.run("batch --dry-run --keep-going -q", stdin="note uno\nundo 5\nlog").out == "uno\nnote\n"


@pytest.mark.parametrize(
    "line", ["repair", "rules init", "forecast --write", "note x --home other", "—carpeta other 8"]
)
def test_line_cannot_write_file_or_change_directory(fight, line):
    Path("prep.txt").write_text(line, "utf-8")
    assert "saves all or nothing" in fight.expect_error("batch prep.txt")
    assert sorted(path.name for path in Path().rglob("*")) == ["home", "prep.txt", "table.db"]


def test_dry_run_previews_write_and_keeps_directory(arcano):
    assert arcano.run("batch --dry-run", stdin="rules init").out.startswith("Would write")
    assert arcano.run("batch --dry-run", stdin="note x --home other").status == 2
    assert list(Path().iterdir()) == []


def test_non_atomic_batch_may_write_files_and_change_directory(arcano):
    arcano("batch", stdin="rules init --home other")
    assert Path("other/rules.toml").exists()


@posix_only
@pytest.mark.parametrize(("mode", "expected_text"), [("SIGKILL", ""), *((name, NOT_SAVED) for name in SIGNALS)])
def test_killed_batch_saves_nothing(fight, mode, expected_text):
    before = fight("log --json")
    with start_long_batch(fight) as process:
        process.send_signal(getattr(signal, mode))
        assert (process.communicate()[1].strip(), process.returncode) == (expected_text, -getattr(signal, mode))
    assert (fight("log --json"), fight("redo -q")) == (before, "note\n")


def test_closed_pipe_saves_nothing(fight):
    before = fight.read_table_bytes()
    with start_long_batch(fight) as process:
        process.stdout.close()
        assert (process.stderr.read().strip(), process.wait()) == (NOT_SAVED, 141)
    assert fight.read_table_bytes() == before


@only_in_full
def test_reader_proceeds_and_writer_waits_during_batch(fight):
    with start_long_batch(fight) as batch:
        assert fight("check 8 KH --roll 6 -q") == "8\n"
        assert fight("status --field conflict.bars.ogro.left") == "27\n"
        with fight.start("damage ogro 1 --field bars.ogro.left", stdin=subprocess.DEVNULL) as writer:
            assert "waiting for another program" in writer.stderr.readline()
            batch.kill()
            assert writer.stdout.read() == "26\n"


# Runs arcano, which sends itself a signal just before or just after a function of ours.
SIGNALLING = """
import os, pydoc, signal, sys
name, when, owner, function = (sys.argv.pop(1) for _ in range(4))
owner = pydoc.locate(owner)
usual = getattr(owner, function)

def signalling(*args, **named):
    if when == "before":
        os.kill(os.getpid(), getattr(signal, name))
    result = usual(*args, **named)
    if when == "after":
        os.kill(os.getpid(), getattr(signal, name))
    return result

setattr(owner, function, signalling)
from arcano_cli.__main__ import main
main()
"""


def run_with_signal(arcano, name, moment, **kwargs):
    Path("prep.txt").write_text("damage ogro 5")
    command = [sys.executable, "-c", SIGNALLING, name, *moment.split(), "batch", "prep.txt"]
    return subprocess.run(command, env=arcano.build_environment(), capture_output=True, text=True, **kwargs)


@posix_only
@pytest.mark.parametrize("name", select_variations(SIGNALS[::-1]))
@pytest.mark.parametrize(
    ("moment", "expected_text", "left"),
    [
        ("after arcano_cli.commands.batch _run_lines", NOT_SAVED, 27),
        ("before arcano_cli.storage.staging_store.StagingStore save", SAVED, 22),
        ("after arcano_cli.storage.staging_store.StagingStore save", SAVED, 22),
        ("after arcano_cli.cli.main run_program", SAVED, 22),
    ],
)
def test_signal_at_end_reports_true_save_state(fight, name, moment, expected_text, left):
    done = run_with_signal(fight, name, moment)
    assert done.stderr.strip() == expected_text
    assert done.returncode == -getattr(signal, name)
    assert fight.load_table().bars[0].left == left


@posix_only
@pytest.mark.parametrize(
    "moment", ["before typer.main get_command", "after arcano_cli.storage.staging_store.StagingStore save"]
)
def test_ignored_sigint_stays_ignored(fight, moment):
    done = run_with_signal(fight, "SIGINT", moment, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN))
    assert done.returncode == 0
    assert fight.load_table().bars[0].left == 22


@contextmanager
def hold_read_lock(arcano):
    with closing(sqlite3.connect(arcano.table_file, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM history").fetchone()
        yield


@only_in_full
@posix_only
@pytest.mark.parametrize("line", select_variations(["batch prep.txt", "damage ogro 5"]))
def test_ctrl_c_stops_save_waiting_for_reader(fight, line):
    Path("prep.txt").write_text("damage ogro 5")
    with hold_read_lock(fight), fight.start(line) as process:
        assert "waiting for another program" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait() == -signal.SIGINT
    assert fight.load_table().bars[0].left == 27


def test_large_save_waits_for_reader_only_at_commit(fight, monkeypatch):
    """SQLite's cache is made tiny, so that a few moves overflow it. Each wait for a flush would take a day."""
    connect = connection.connect

    def connect_with_tiny_cache(path):
        database = connect(path)
        database.executescript("PRAGMA cache_size = 1; PRAGMA cache_spill = 1; PRAGMA busy_timeout = 86400000")
        return database

    monkeypatch.setattr(connection, "connect", connect_with_tiny_cache)
    monkeypatch.setattr(connection, "_LOCK_TIMEOUT_SECONDS", 0)
    Path("prep.txt").write_text("note uno\n" * 100)
    with hold_read_lock(fight):
        status, _, err = fight.run("batch prep.txt")
    assert status == 3
    assert "Another program is holding" in err


def test_failed_file_creates_no_table(arcano):
    Path("prep.txt").write_text("hand new\n8 --auto max\nundo 5")
    assert arcano.run("batch prep.txt").status == 2
    assert not arcano.home.exists()


def test_first_file_sees_own_moves(arcano):
    Path("prep.txt").write_text("player set Ana\n8")
    assert arcano.get_json_rows("batch prep.txt")[1]["player"] == "Ana"
    assert arcano("log -q") == "player set\ncheck\n"


def test_concurrently_created_table_is_kept(arcano):
    Path("long.txt").write_text("note uno\nroll 1d6 --times 5000\n")
    with arcano.start("batch long.txt --json") as process:
        process.stdout.readline()
        arcano("note dos")
        assert NOT_SAVED in process.communicate()[1]
        assert process.returncode == 3
    assert arcano("log --field summary") == "dos\n"


@posix_only
def test_full_disk_creates_no_table(arcano):
    Path("prep.txt").write_text("note uno")
    assert arcano.run_with_file_size_limit("batch prep.txt", 100).status == 3
    assert list(arcano.home.iterdir()) == []


@posix_only
def test_full_temporary_directory_is_named(arcano, tmp_path, monkeypatch):
    """The copy goes to disk only once it outgrows SQLite's cache of 2 MB."""
    crowd = " ".join(f"-p p{number}" for number in range(200))
    Path("prep.txt").write_text(f"hand new {crowd}\n" + "note uno\n" * 40)
    Path("scratch").mkdir()
    monkeypatch.setenv("SQLITE_TMPDIR", str(tmp_path / "scratch"))
    status, _, err = arcano.run_with_file_size_limit("batch prep.txt -q", 100_000)
    assert status == 3
    assert f"in {tmp_path / 'scratch'}, which is full" in err


@posix_only
@pytest.mark.parametrize("gap", select_variations([0, 0.0002, 0.0005, 0.001]))
@pytest.mark.parametrize("second", SIGNALS)
def test_second_signal_is_ignored(fight, second, gap):
    before = fight.read_table_bytes()
    with start_long_batch(fight) as process:
        process.send_signal(signal.SIGINT)
        time.sleep(gap)
        process.send_signal(getattr(signal, second))
        _, err = process.communicate(timeout=60)
    assert (process.returncode < 0, err, fight.read_table_bytes()) == (True, NOT_SAVED + "\n", before)

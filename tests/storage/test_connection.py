"""A table that can't be used gives exit 3, is named, and is left as it is."""

import os
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from arcano_cli.storage import connection
from arcano_cli.storage.migrations import CURRENT_FORMAT

from ..case_counts import only_in_full
from ..driver import PROGRAM
from ..terminal import Terminal

USES = ["hand show", "hand draw", "hand new", "check --hand -t 8", "log", "undo", "redo", "status"]


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)


def create_file_editor(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def write_foreign_database(path):
    path.unlink()
    execute(path, "CREATE TABLE recipes (name)")


DAMAGE = {
    "not a database": create_file_editor(lambda data: b"my notes\n" * 50),
    "cut short": create_file_editor(lambda data: data[: 4096 + 2048]),
    "a page wiped": create_file_editor(lambda data: data[:4096] + bytes(4096) + data[8192:]),
    "one card changed": create_file_editor(lambda data: data.replace(b'"hand":"KH', b'"hand":"AH')),
    "not text": create_file_editor(lambda data: data.replace(b'"hand":"KH', b'"hand":"\xff\xff')),
    "history dropped": lambda path: execute(path, "DROP TABLE history"),
    "another program's": write_foreign_database,
}


def get_unprivileged_prefix():
    """Return what to run a command through. Root may read and write anywhere, so it gives up that power."""
    through = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    if through and subprocess.run(" ".join([*through, "true"]), shell=True).returncode:
        pytest.skip("root can't give up its power here")
    return through


def assert_unusable(arcano, expected_text):
    for line in USES:
        message = arcano.expect_error(line, status=3)
        assert str(arcano.table_file) in message
        assert expected_text in message
    for line in ("check --threat 8 --roll 6 --cards KH -q", "check 8 KH --roll 6 -q"):
        assert arcano(f"{line} --no-hand") == "8\n"
        if arcano.read_table_bytes():
            assert "--no-hand" in arcano.expect_error(line, status=3)


@pytest.mark.parametrize("damage", DAMAGE)
def test_corrupt_file_is_reported(arcano, damage):
    arcano("hand new --cards KH")
    DAMAGE[damage](arcano.table_file)
    assert_unusable(arcano, "arcano repair")


def test_newer_format_is_reported(arcano):
    arcano("hand new")
    execute(arcano.table_file, f"PRAGMA user_version = {CURRENT_FORMAT + 1}")
    assert_unusable(arcano, "newer arcano")


def test_home_that_is_file_is_reported(arcano):
    arcano.home.write_text("")
    assert_unusable(arcano, "Can't use")


@pytest.mark.parametrize("existing", [False, True])
def test_unwritable_directory_is_reported(arcano, existing):
    arcano("hand new" if existing else "rules init")
    arcano.home.chmod(0o555)
    before = arcano.read_table_bytes()
    through = get_unprivileged_prefix()
    result = arcano.run_process("hand new", through=through)
    assert (result.status, result.out, arcano.read_table_bytes()) == (3, "", before)
    assert str(arcano.table_file) in result.err
    assert arcano.run_process("hand show", through=through).status == (0 if existing else 2)


def test_unreadable_directory_is_not_treated_as_empty(arcano):
    arcano.write_rules("[cards]\nK = 5")
    arcano.home.chmod(0)
    result = arcano.run_process("check -t 8 -c KH", through=get_unprivileged_prefix())
    assert (result.status, result.out, str(arcano.home) in result.err) == (3, "", True)


@only_in_full
def test_lock_is_announced_and_ctrl_c_and_tab_do_not_wait(arcano):
    arcano("hand new")
    with closing(sqlite3.connect(arcano.table_file, isolation_level=None)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        assert arcano("check --player ''", _ARCANO_COMPLETE="zsh") == ""
        with Terminal([*PROGRAM, "hand", "draw"], arcano.build_environment()) as terminal:
            terminal.expect("waiting")
            terminal.send("\x03")
            assert terminal.finish() == -signal.SIGINT
        with arcano.start("hand draw --field deck") as waiting_process:
            assert "waiting" in waiting_process.stderr.readline()
            holder.execute("ROLLBACK")
            assert waiting_process.communicate(timeout=20) == ("46\n", "")


def test_truncated_write_is_reported(arcano):
    arcano.run_all("hand new --size 52", "hand end-turn", "hand end-turn")
    before = arcano.read_table_bytes()
    result = arcano.run_with_file_size_limit("hand new", 2000)
    assert (result.status, result.out, arcano.read_table_bytes()) == (3, "", before)
    assert str(arcano.table_file) in result.err


def test_full_disk_is_reported(arcano, monkeypatch):
    arcano("hand new --size 52")
    connect = connection.connect

    def connect_with_full_disk(path):
        database = connect(path)
        database.execute("PRAGMA max_page_count = 3")  # SQLite then fails as it does on a full disk.
        return database

    monkeypatch.setattr(connection, "connect", connect_with_full_disk)
    assert arcano.run("batch -q", stdin="hand end-turn\n" * 9).status == 3
    assert f"{arcano.table_file}: the disk is full" in arcano.expect_error("hand end-turn", status=3)


def test_directory_named_like_uri_is_literal(arcano, tmp_path):
    (tmp_path / "other").mkdir()
    home = ["--home", f"file://{tmp_path}/other"]
    arcano(["note", "uno", *home])
    assert (arcano(["log", "-q", *home]), list((tmp_path / "other").iterdir())) == ("note\n", [])

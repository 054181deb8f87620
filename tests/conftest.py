import gc
import os
import signal
import sqlite3
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from arcano_cli.cli.typer_adapter import CommandAdapter, DirectConverter
from arcano_cli.storage import connection

from .driver import ArcanoDriver

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# Tests that run as a background job are deaf to Ctrl-C, and under nohup to SIGHUP. They would pass that on to the
# commands that they start.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)  # Unlike SIG_IGN, a handler isn't inherited.

# As with a Typer that ignores arcano's shortcuts. CI runs the command tests this way too.
if os.environ.get("ARCANO_TESTS_CONVERTER") == "pydantic":
    DirectConverter.install = CommandAdapter._skip_absent_options = lambda *_: None


def pytest_collection_finish():
    """As arcano itself does once it is loaded: collecting garbage among the modules is a fifth of the tests' time."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _deterministic_seeds(request, monkeypatch):
    """In this process, commands with no --seed get different seeds, but the same ones on every run of a test."""
    monkeypatch.setattr("arcano_cli.dice.os", SimpleNamespace(urandom=Random(request.node.nodeid).randbytes))


@pytest.fixture(autouse=True, scope="session")
def _unsynced_sqlite():
    """In this process only. The tests of durability run real processes, which sync as they do for users."""
    connect = connection.connect

    def connect_without_sync(path):
        database = connect(path)
        with suppress(sqlite3.Error, UnicodeDecodeError):  # A damaged or locked file is for arcano to report.
            database.execute("PRAGMA synchronous = OFF")
        return database

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(connection, "connect", connect_without_sync)
        yield


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own lists every earlier test's directory to number the next, which is a twentieth of the tests' time."""
    return Path(mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture
def legacy_names(monkeypatch):
    """Lets a test build a table with names that only earlier releases allowed: a player called like a bar, or `a=b`."""
    monkeypatch.setattr("arcano_cli.cli.transaction.validate_new_names", lambda *_: None)


@pytest.fixture
def wide_terminal(monkeypatch):
    """A terminal with room for every row's command line."""
    monkeypatch.setenv("COLUMNS", "200")


@pytest.fixture
def arcano(tmp_path, monkeypatch):
    """The command, with a campaign directory and a working directory of its own."""
    monkeypatch.chdir(tmp_path)
    return ArcanoDriver(tmp_path / "home")

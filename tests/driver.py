"""Runs arcano as its users do: by its command line, in this process or in a real one."""

import io
import json
import os
import re
import shlex
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from arcano_cli.cli.command_spec import Command
from arcano_cli.cli.main import run_program
from arcano_cli.cli.streams import Streams
from arcano_cli.cli.typer_adapter import build_root_command
from arcano_cli.commands import app
from arcano_cli.storage.history_store import HistoryStore

ROOT = Path(__file__).parent.parent
PROGRAM = [sys.executable, "-m", "arcano_cli"]
# A line that a shell suggests under an error.
SUGGESTION_PATTERN = r"(?m)^  arcano .*\n"


@cache
def get_program():
    return Command(build_root_command(app))


class Result(NamedTuple):
    status: int
    out: str
    err: str


class ScriptedDice:
    """Dice that return `faces` in order."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, sides):
        return self.faces.pop(0)


class FakeTtyInput(io.StringIO):
    """A fake standard input that supplies `lines`, and echoes each to `screen` as a terminal would."""

    def __init__(self, lines, screen):
        super().__init__("".join(f"{line}\n" for line in lines))
        self.screen = screen

    def isatty(self):
        return True

    def readline(self, *limit):
        self.screen.write(line := super().readline(*limit))
        return line


class FakeTerminal(io.StringIO):
    """A fake terminal for both input and output. It records the `questions` that it is asked."""

    def __init__(self, answers):
        super().__init__()
        self.answers, self.questions = list(answers), []

    def isatty(self):
        return True

    def readline(self, *_):
        self.questions.append(self.getvalue().rpartition("\n")[2].strip())
        self.write(line := self.answers.pop(0) + "\n")
        return line


def split_tokens(line):
    return shlex.split(line) if isinstance(line, str) else list(line)


def extract_menu_commands(rows):
    """Return the command lines of the menu items among the REPL's output `rows`."""
    return [matches[1] for row in rows if (matches := re.fullmatch(r" ?\d+  \S.*?  +([a-z].*)", row))]


class ArcanoDriver:
    def __init__(self, home):
        self.home = Path(home)
        self.table_file = self.home / "table.db"

    def run(self, line, stdin="", **environ):
        out, err = io.StringIO(), io.StringIO()
        streams = Streams({"ARCANO_HOME": str(self.home)} | environ, io.StringIO(stdin), out, err)
        return Result(run_program(get_program(), split_tokens(line), streams), out.getvalue(), err.getvalue())

    def __call__(self, line, **kwargs):
        """Return the output of a command that must succeed."""
        result = self.run(line, **kwargs)
        assert (result.status, result.err) == (0, ""), (line, result)
        return result.out

    def run_repl(self, *lines, options=""):
        """Return the lines that the REPL prints for `lines`, between its opening and its last prompt."""
        screen = io.StringIO()
        streams = Streams({"ARCANO_HOME": str(self.home)}, FakeTtyInput(lines, screen), screen, screen)
        assert run_program(get_program(), ["play", *split_tokens(options)], streams) == 0
        output = [row.rstrip() for row in screen.getvalue().splitlines()]
        return output[next(index for index, row in enumerate(output) if "›" in row) : -1]

    def run_on_terminal(self, line, *answers, status=0, **environ):
        """Run `line` on a fake terminal, assert its exit `status`, and return the terminal."""
        console = FakeTerminal(answers)
        streams = Streams({"ARCANO_HOME": str(self.home)} | environ, console, console, console)
        assert run_program(get_program(), split_tokens(line), streams) == status
        return console

    def get_json_rows(self, line, **kwargs):
        return [json.loads(row) for row in self([*split_tokens(line), "--json"], **kwargs).splitlines()]

    def get_json(self, line, **kwargs):
        [row] = self.get_json_rows(line, **kwargs)
        return row

    def get_steps(self, line, **kwargs):
        """Return the lines of a breakdown, without the spaces that align them."""
        return [" ".join(row.split()) for row in self(line, **kwargs).splitlines()]

    def expect_notice(self, line, **kwargs):
        """Assert that `line` succeeds with one notice on standard error, and return its output and that notice."""
        status, out, err = self.run(line, **kwargs)
        [note] = err.splitlines()
        assert (status, note[:6]) == (0, "Note: ")
        return out, note[6:]

    def expect_error(self, line, status=2, **kwargs):
        """Assert that `line` fails cleanly and changes nothing, and return its standard error."""
        before = self.read_table_bytes()
        result = self.run(line, **kwargs)
        assert (result.status, result.out) == (status, ""), (line, result)
        assert self.read_table_bytes() == before
        message = re.sub(SUGGESTION_PATTERN, "", result.err)
        assert 1 <= len(message.splitlines()) <= 3
        assert len(re.findall(SUGGESTION_PATTERN, result.err)) <= 9
        return result.err

    def get_suggestions(self, line, **kwargs):
        """Return the commands that are suggested under the error of `line`, without the program's name."""
        return [row[9:] for row in self.expect_error(line, **kwargs).splitlines() if row.startswith("  arcano ")]

    def run_all(self, *lines):
        for line in lines:
            self(line)

    def read_table_bytes(self):
        return self.table_file.read_bytes() if os.path.isfile(self.table_file) else None  # noqa: PTH113

    def load_table(self):
        return HistoryStore(self.table_file).load_table()

    def save(self, table):
        """Store a table that only an earlier release could have made."""
        store = HistoryStore(self.table_file)
        with store.open_transaction(write=True) as database:
            store.append_entry(database, "note", [], table)

    def write_rules(self, text):
        self.home.mkdir(exist_ok=True)
        (self.home / "rules.toml").write_bytes(text if isinstance(text, bytes) else text.encode())

    def build_environment(self, **environ):
        """Return the variables for a real process: buffered output, default colours and English."""
        ours = ("PYTHON", "ARCANO", "LC_", "LANG", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES")
        kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        basics = {"ARCANO_HOME": str(self.home), "LANG": "C.UTF-8", "TERM": "xterm", "PYTHONPATH": str(ROOT)}
        if locale := os.environ.get("ARCANO_TESTS_LOCALE"):
            basics["LC_ALL"] = locale
        return kept | basics | environ

    def start(self, line, environ=None, through=(), **kwargs):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        env = self.build_environment(**environ or {})
        return subprocess.Popen(
            [*through, *PROGRAM, *split_tokens(line)], env=env, encoding="utf-8", errors="replace", **pipes | kwargs
        )

    def run_with_file_size_limit(self, line, size):
        """The child writes no bytecode, since the limit would cut it short and break the checkout."""
        import resource

        def set_limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

        return self.run_process(line, {"PYTHONDONTWRITEBYTECODE": "1"}, preexec_fn=set_limit)

    def run_process(self, line, environ=None, **kwargs):
        process = self.start(line, environ, **kwargs)
        out, err = process.communicate(timeout=60)
        return Result(process.returncode, out, err)

"""The real process. Only there are imports lazy, so each command is run once in one."""

import ast
import shutil
import subprocess
import sys

import pytest

from .driver import PROGRAM, ROOT
from .introspection import iter_commands
from .released.scenarios import write_files
from .terminal import Terminal

SETUP = [
    "hand new -p Ana KH KS 7C 7D 3C",
    "discard Ana 3C",
    "player set Beto",
    "start 8 ogro=60/1d6",
    "note uno",
    "undo",
]
ARGUMENTS = {
    "check": "Ana ogro pair of kings --roll 6 --seed 1",
    "effort": "Ana 3 x2 --seed 1",
    "threat": "severo",
    "hand new": "Ana --seed 1",
    "hand show": "Ana",
    "hand draw": "Ana",
    "hand discard": "Ana KH",
    "hand recover": "Ana 3C",
    "hand redraw": "Ana --seed 1",
    "hand donate": "Ana KH",
    "hand end-turn": "Ana",
    "roll": "4d6kh3 --odds",
    "player set": "Ana --potencia +1 --own-dice",
    "player damage": "Ana 2d6 --seed 1",
    "player heal": "Ana full",
    "player boon": "Ana +1 day",
    "player remove": "Beto",
    "conflict start": "troll",
    "conflict effort": "5",
    "conflict set": "2xlobo=5/1d4",
    "conflict enemies": "--auto success --seed 1",
    "defend": "Ana --seed 1",
    "note": "dos",
    "log": "--stats",
    "odds": "8 Ana",
    "advise": "Ana --checks 2",
    "forecast": "troll --current --trials 20 --seed 1",
    "batch": "seated.txt --seed 1",
    "docs": "dice",
    "completion": "bash",
}
COMMANDS = [" ".join(path) for path, command in iter_commands() if not command.subcommands]


def parse_import_report(report):
    """Return the top-level packages in the output of `python -X importtime`, and the other lines."""
    lines = report.splitlines()
    packages = {line.rpartition("|")[2].strip().split(".")[0] for line in lines if line.startswith("import time:")}
    assert "typer" in packages
    return packages, [line for line in lines if not line.startswith("import time:")]


def run_reporting_imports(arcano, line, **environ):
    status, out, err = arcano.run_process(line, {"PYTHONPROFILEIMPORTTIME": "1"} | environ)
    return status, out, *parse_import_report(err)


@pytest.mark.parametrize("command", [command for command in COMMANDS if command != "play"])
def test_command_gives_same_result_in_real_process_without_pydantic(arcano, command):
    write_files(".")
    arcano.run_all(*SETUP, *["conflict end"] * (command == "conflict start"))
    line = f"{command} {ARGUMENTS.get(command, '')}"
    shutil.copytree("home", "copy")
    expected = arcano.run(line)
    shutil.rmtree("home")
    shutil.copytree("copy", "home")
    status, out, packages, err = run_reporting_imports(arcano, line)
    assert (status, out, err) == (0, expected.out, expected.err.splitlines())
    assert "pydantic" not in packages


@pytest.mark.parametrize(
    ("line", "environ", "status"),
    [
        ("--help", {}, 0),
        ("check --roll 9", {}, 2),
        ("chek 8", {}, 2),
        ("check --threat s", {"_ARCANO_COMPLETE": "zsh"}, 0),
    ],
)
def test_help_errors_and_completion_do_not_import_pydantic(arcano, line, environ, status):
    actual_status, _, packages, _ = run_reporting_imports(arcano, line, **environ)
    assert (actual_status, "pydantic" in packages) == (status, False)


def test_repl_does_not_import_pydantic(arcano):
    with Terminal([*PROGRAM, "play"], arcano.build_environment(PYTHONPROFILEIMPORTTIME="1")) as terminal:
        terminal.send_answer("› ", "8 6 KK")
        terminal.send_answer("Critical", "exit")
        assert terminal.finish() == 0
    assert "pydantic" not in parse_import_report(terminal.text)[0]


@pytest.mark.parametrize(("options", "environ"), [("", {}), ("--json", {}), ("", {"FORCE_COLOR": "1"})])
def test_check_without_table_imports_no_slow_package(arcano, options, environ):
    _, _, packages, _ = run_reporting_imports(arcano, f"check --threat 8 --cards KH KS {options}", **environ)
    assert not packages & {"rich", "sqlite3", "pydantic", "tomllib", "fractions", "pathlib", "typing_extensions"}


def test_importing_api_leaves_import_mode_unchanged(arcano):
    script = "import sys, arcano_cli.rules, arcano_cli.config, arcano_cli.__main__; print(sys.get_lazy_imports())"
    assert (
        subprocess.check_output([sys.executable, "-c", script], env=arcano.build_environment(), text=True) == "normal\n"
    )


def test_source_parses_on_python_that_wine_tests_use():
    """No Windows build of Python 3.15 is available to CI, so the source keeps to 3.14's syntax."""
    for path in (ROOT / "arcano_cli").rglob("*.py"):
        tree = ast.parse(path.read_text("utf-8"), feature_version=(3, 14))
        assert not any(getattr(node, "is_lazy", False) for node in ast.walk(tree)), path

"""A command written as Typer's documentation shows needs nothing of ours but its line in the list of commands."""

import json
import sys

import pytest

from arcano_cli import commands
from arcano_cli.cli.typer_adapter import CommandEntry

from ..driver import get_program

SOURCE = '''
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


class Mood(StrEnum):
    calm = "calm"
    cross = "cross"


@app.command()
def greet(
    name: Annotated[str, typer.Option(help="Who to greet.", autocompletion=lambda: ["Ana", "Beto"])],
    place: Annotated[str, typer.Argument()] = "here",
    count: int = 1,
    word: Annotated[str, typer.Option(envvar="GREETING")] = "Hello",
    mood: Mood = Mood.calm,
    tag: list[str] = [],
    card: Path | None = None,
    sheet: Annotated[Path | None, typer.Option(metavar="NAME")] = None,
    story: Annotated[typer.FileText | None, typer.Option(metavar="TEXT")] = None,
    loud: bool = False,
):
    """Say hello."""
    print(word, name, place, count + 1, mood.value, tag, loud)
    if count == 7:
        raise typer.Exit(7)
'''


@pytest.fixture(autouse=True)
def greet_command(tmp_path, monkeypatch):
    (tmp_path / "greet.py").write_text(SOURCE)
    monkeypatch.setattr(commands, "__path__", [*commands.__path__, str(tmp_path)])
    monkeypatch.setattr(
        commands.RootGroup, "entries", [*commands.COMMANDS, CommandEntry("greet", "More:", "commands.greet")]
    )
    get_program.cache_clear()
    yield
    get_program.cache_clear()
    sys.modules.pop("arcano_cli.commands.greet", None)


def test_plain_typer_command_runs(arcano, capsys, monkeypatch):
    arcano("greet --name Ana")
    monkeypatch.setenv("GREETING", "Hola")
    arcano("greet --name Ana --count -3 --mood cross --tag a --tag b there --loud")
    assert capsys.readouterr().out.splitlines() == [
        "Hello Ana here 2 calm [] False",
        "Hola Ana there -2 cross ['a', 'b'] True",
    ]
    assert arcano.run("greet --name Ana --count 7").status == 7


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("greet", "--name is missing"),
        ("greet --name Ana --count many", "--count has a bad value"),
        ("greet --name Ana --mood sad", "--mood has a bad value"),
        ("--lang es greet", "Falta --nombre"),
        ("greet --name Ana here there", "'there' was not expected"),
    ],
)
def test_plain_typer_errors_are_formatted(arcano, line, expected_text):
    assert expected_text in arcano.expect_error(line)


@pytest.mark.parametrize("words", ["--card a.txt", "--sheet a.txt", "--story a.txt", "--word a.txt", "a.txt"])
def test_undeclared_value_is_denied_to_bot(arcano, words):
    reply = json.loads(arcano.run("batch --replies", stdin=f"greet {words}").out)
    assert reply["error"].endswith("can't be used through a bot.")


def test_plain_typer_command_has_help(arcano):
    assert "greet Say hello." in arcano.get_steps("--help")
    steps = arcano.get_steps("greet --help")
    assert {"--name NAME Who to greet. (required)", "--word WORD (GREETING)", "--loud, --no-loud"} <= set(steps)


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("gre", ["greet"]),
        ("greet --cou", ["--count"]),
        ("greet --name a", ["Ana"]),
        ("greet --mood cr", ["cross"]),
        ("greet --count ''", []),
    ],
)
def test_plain_typer_command_has_completion(arcano, line, values):
    assert [row.split("\t")[0] for row in arcano(line, _ARCANO_COMPLETE="zsh").splitlines()] == values


def test_typo_of_command_name_runs_nothing(arcano, capsys):
    assert "Did you mean greet?" in arcano.expect_error("grete --name Ana")
    arcano.run_repl("grete --name Ana", "")
    assert capsys.readouterr().out == ""

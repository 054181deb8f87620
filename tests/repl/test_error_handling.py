"""No error ends the REPL, whether it comes from the user, another program or a bug."""

import io
import signal

import pytest

from arcano_cli.cli.checks import runner
from arcano_cli.cli.streams import Streams
from arcano_cli.output.result_writer import ResultWriter
from arcano_cli.storage.history_store import HistoryStore

from ..case_counts import only_in_full
from ..driver import FakeTtyInput, get_program, run_program

SEED = "--seed 42"  # Its first d8 is a 6.


@pytest.fixture
def fight(arcano):
    arcano.run_all(
        *(f"hand new -p {name} -c KH KS" for name in ("Ana", "Beto", "Cira")), "start 8 3xlobo=10/1d6 puerta=6"
    )
    return arcano


def run_with_concurrent_steps(arcano, *steps):
    """Return a step that starts with `$` is run by another shell, just before the next line is typed."""

    class Interleaved(FakeTtyInput):
        def readline(self, *limit):
            while (line := io.StringIO.readline(self)).startswith("$"):
                arcano(line[1:])
            self.screen.write(line)
            return line

    screen = io.StringIO()
    streams = Streams({"ARCANO_HOME": str(arcano.home)}, Interleaved(steps, screen), screen, screen)
    assert run_program(get_program(), ["play", *SEED.split()], streams) == 0
    return screen.getvalue()


def list_results(arcano):
    return [result for entry in arcano.get_json_rows("log")[4:] for result in entry["results"]]


def test_item_for_removed_player_is_refused(fight):
    output = run_with_concurrent_steps(fight, "", "$player remove Ana", "1", "note still here")
    assert ("no player 'Ana'" in output, list_results(fight)[-1]["text"]) == (True, "still here")


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [("x" * 5000, "4 KiB"), ("note \udcff", "not UTF-8"), ("8 " * 2000, "600 words")],
    ids=["long", "not UTF-8", "many words"],
)
def test_line_over_limit_is_refused(fight, line, expected_text):
    assert expected_text in "".join(fight.run_repl(line, "note still here"))
    assert list_results(fight)[-1]["text"] == "still here"


@pytest.mark.parametrize("line", [["x" * 100_000], ["check", *["8"] * 2000]], ids=["a word", "words"])
def test_shell_has_same_limits(arcano, line):
    assert "at most 600 words, and a word at most 4096" in arcano.expect_error(line)


def test_invalid_answer_prompts_again(fight):
    output = fight.run_repl("Ana lobo1", ",", "\udcff", "x" * 5000, "kings", options=SEED)
    assert (sum(row.startswith("Error") for row in output), list_results(fight)[0]["total"]) == (3, 16)


@only_in_full
def test_repeated_lines_at_menu_do_not_recurse(fight):
    fight.run_repl(*["Ana 5"] * 400, "note still here")
    assert list_results(fight)[-1]["text"] == "still here"


def test_bug_is_reported_with_d8_and_repl_continues(fight, monkeypatch):
    monkeypatch.setattr(runner, "_apply_result", lambda *_: 1 / 0)
    output = fight.run_repl("Ana lobo1", "kings", "note still here", options=SEED)
    assert output[-4] == "Keep your die with --roll 6."
    assert output[-3].startswith("Error: This is a bug in arcano: ZeroDivisionError")
    assert [result["kind"] for result in list_results(fight)] == ["note"]


@pytest.mark.parametrize(
    ("steps", "players"),
    [
        (["all puerta -r2", "$player remove Beto", "", ""], ["Ana", "Cira"]),
        (["all puerta -r2", "", "$player remove Beto", "", ""], ["Ana", "Cira"]),
        (["all -r2", "1", "", "2", "$conflict set --remove lobo2", "", "1", ""], ["Ana", "Cira"]),
    ],
)
def test_player_or_bar_removed_during_group_is_skipped(fight, steps, players):
    run_with_concurrent_steps(fight, *steps)
    assert [result["player"] for result in list_results(fight) if result["kind"] == "check"] == players


def test_enemy_removed_during_turn_is_skipped(fight):
    fight("boon --all +20 day")
    run_with_concurrent_steps(fight, "enemies", "1", "$conflict set --remove lobo2", "1", "1")
    assert [result["enemy"] for result in list_results(fight) if result["kind"] == "defence"] == ["lobo1", "lobo3"]


@pytest.mark.parametrize(("owner", "name"), [(HistoryStore, "append_entry"), (ResultWriter, "write")])
def test_ctrl_c_shows_saved_moves_and_stop_point(fight, monkeypatch, owner, name):
    real, calls = getattr(owner, name), []

    def raise_on_second_call(*args, **named):
        calls.append(name)
        if len(calls) == 2 + (owner is ResultWriter):  # The prompt begins by showing the table.
            signal.raise_signal(signal.SIGINT)
        return real(*args, **named)

    monkeypatch.setattr(owner, name, raise_on_second_call)
    output = "\n".join(fight.run_repl("enemies --auto success"))
    assert ("(lobo2's roll)" in output, "(lobo3's roll)" in output, "stopped after 2" in output) == (True, False, True)
    assert [result["enemy"] for result in list_results(fight)] == ["lobo1", "lobo2"]


def test_line_with_too_many_parses_is_refused(fight):
    fight("player set AS")
    assert "100 ways" in fight.expect_error("check" + " AS" * 50)

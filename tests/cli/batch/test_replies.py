"""`batch --replies`: one line of JSON for each line of input, whatever that line is."""

import json
import time
from itertools import count
from pathlib import Path

import pytest

from arcano_cli import limits
from arcano_cli.output.views import hand
from arcano_cli.rules.solver.combo_search import find_combos
from arcano_cli.storage.history_store import HistoryStore

from ...case_counts import select_variations

GOOD = [
    "roll 2d6 1d8",
    "check 8 KH --times 3",
    "hand new -p Ana",
    "conflict start 8 ogro=30/1d6",
    "check Ana ogro --auto max",
    "damage Ana ogro 3",
    "odds 8 KH --potencia 0,1",
    "log --stats",
    "status",
]


def get_replies(arcano, *lines, options="", status=0):
    result = arcano.run(f"batch --replies --seed 1 {options}", stdin="\n".join(lines) + "\n")
    assert (result.status, result.err) == (status, "")
    return [json.loads(row) for row in result.out.splitlines()]


@pytest.mark.parametrize("options", ["", "--markdown"])
def test_reply_has_json_and_text_of_line(arcano, options):
    given = get_replies(arcano, *GOOD, options=options)
    as_json = arcano.get_json_rows("--home json batch --seed 1", stdin="\n".join(GOOD))
    as_text = arcano(f"--home text batch --seed 1 {options}", stdin="\n".join(GOOD))
    assert [result for reply in given for result in reply["results"]] == as_json

    def strip_footnotes(text):
        return [row for row in text.splitlines() if row and "house rule" not in row]

    assert strip_footnotes("\n".join(reply["text"] for reply in given)) == strip_footnotes(as_text)


def test_blank_line_has_empty_reply(arcano):
    empty = {
        "schema": 1,
        "kind": "reply",
        "status": 0,
        "results": [],
        "text": "",
        "notes": [],
        "error": None,
        "posts": [],
    }
    assert get_replies(arcano, "", "# nothing", options="--json --dry-run") == [
        empty | {"line": 1},
        empty | {"line": 2},
    ]


def test_errors_and_failures_have_status(arcano):
    typo, failed, many, nested = get_replies(
        arcano, "chek 8", "check 8 --roll 1 --exit-status", "roll d6 --times 10001", "batch", status=2
    )
    assert (typo["status"], "'chek'" in typo["error"], typo["notes"][-1]) == (2, True, "  arcano check 8")
    assert (failed["status"], failed["error"], len(failed["results"])) == (1, None, 1)
    assert ("at most 10000" in many["error"], nested["error"]) == (True, "batch can't be used through a bot.")


def test_note_is_in_reply(arcano):
    [reply] = get_replies(arcano, "docs rules", options="--markdown")
    assert [note[:8] for note in reply["notes"]] == ["this is "]


def test_file_is_saved_line_by_line(arcano):
    Path("prep.txt").write_text("note uno\nundo 5\nnote dos")
    assert len(get_replies(arcano, options="prep.txt", status=2)) == 3
    assert arcano("log -q") == "note\nnote\n"


def test_internal_error_gets_reply(arcano, monkeypatch):
    monkeypatch.setattr("arcano_cli.commands.batch.execute_tokens", lambda *_: 1 / 0)
    assert ["a bug in arcano" in reply["error"] for reply in get_replies(arcano, "roll 1", "roll 2", status=2)] == [
        True
    ] * 2


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("roll 1d1 1d1 --times 5001", "at most 10000 results"),
        ("roll 10000d6 --times 10000", "at most 100000 dice"),
        ("effort --dice 100 --times 1000", "at most 100000 dice"),
        ("check 1 --effort-dice 100 --times 1000", "at most 100000 dice"),
        ("start 8 30xa=1 30xb=1 30xc=1 30xd=1", "at most 100 bars"),
    ],
)
def test_line_over_limit_gives_only_error(arcano, line, expected_text):
    refused, next_one = get_replies(arcano, line, "roll 7", status=2)
    assert expected_text in refused["error"]
    assert refused["results"] == []
    assert refused["text"] == ""
    assert next_one["status"] == 0
    assert arcano.read_table_bytes() is None


def test_line_at_limits_is_answered(arcano):
    [reply] = get_replies(arcano, "roll 10d1 --times 10000")
    assert len(reply["results"]) == limits.MAX_REPLY_RESULTS


@pytest.mark.parametrize("line", ["log", "player list", "deal", "odds 8 --all"])
def test_result_limit_applies_to_any_command_and_changes_nothing(arcano, monkeypatch, line):
    arcano.run_all("player set Ana", "player set Beto", "player set Cira")
    before = arcano.read_table_bytes()
    monkeypatch.setattr(limits, "MAX_REPLY_RESULTS", 2)
    assert "at most 2 results" in get_replies(arcano, line, status=2)[0]["error"]
    assert arcano.read_table_bytes() == before


@pytest.mark.parametrize(("limit", "value"), [("MAX_REPLY_SECONDS", -1), ("MAX_REPLY_BYTES", 10)])
@pytest.mark.parametrize("line", ["advise 8 KH", "hand new -p Ana"])
def test_slow_or_long_line_is_refused(arcano, monkeypatch, limit, value, line):
    monkeypatch.setattr(limits, limit, value)
    assert "too much for one reply" in get_replies(arcano, line, status=2)[0]["error"]
    assert arcano.read_table_bytes() is None


def test_markdown_escapes_errors_and_notes(arcano):
    lines = ["@everyone", "player set @everyone", "hand draw @everyone --own", "player set @everyone --own-deck"]
    lines += ["player set **b**", "draw --all", "[x](http://a.b)"]
    given = get_replies(arcano, *lines, options="--markdown", status=2)
    posted = "\n".join(text for reply in given for text in (reply["error"] or "", reply["text"], *reply["notes"]))
    assert "@\u200beveryone draws from their own deck." in given[-2]["notes"]
    assert "@everyone" not in posted
    assert "[x](http" not in posted


@pytest.mark.parametrize("line", ["1d20+5", "roll 1d20+5", "8 KH", "effort x2", "defend", "odds 8"])
def test_standalone_hash_starts_label(arcano, line):
    [reply] = get_replies(arcano, f'{line} # Ana\'s "bow" --seed 1')
    assert reply["results"][0]["label"] == 'Ana\'s "bow" --seed 1'


def test_hash_after_other_commands_is_refused_or_kept_in_note(arcano):
    threat, note, word = get_replies(arcano, "threat 8 # why", "note room # 3", "check 8 #salto KH KS", status=2)
    assert "takes no label" in threat["error"]
    assert note["results"][0]["text"] == "room # 3"
    assert "'#salto'" in word["error"]


@pytest.mark.parametrize("source", ["", "chat.txt"])
def test_line_ends_only_at_line_feed(arcano, source):
    Path("chat.txt").write_bytes("roll 1d1\r1d1\r\nroll 7\u2028+ 1\x0b\n".encode())
    with Path("chat.txt").open("rb") as chat:
        out = arcano.run_process(f"batch --replies {source}", stdin=chat).out
    assert [len(json.loads(row)["results"]) for row in out.splitlines()] == [2, 1]


def test_repeated_results_count_toward_reply_size(arcano, monkeypatch):
    monkeypatch.setattr(limits, "MAX_REPLY_BYTES", 10_000)
    assert "too much for one reply" in get_replies(arcano, "roll 1+1+d1 --times 100", status=2)[0]["error"]


@pytest.mark.parametrize("line", select_variations(["recap", "log --stats", "log Ana", "log 1 --since evening"]))
def test_history_read_stops_at_deadline(arcano, monkeypatch, line):
    arcano("batch -q", stdin="player set Ana\n" + "note x\n" * 600)
    monkeypatch.setattr(time, "process_time", count(step=0.7).__next__)  # Each look at the clock takes 0.7 s.
    read, rows = [], HistoryStore._select_rows
    monkeypatch.setattr(HistoryStore, "_select_rows", lambda *args: read.extend(matches := rows(*args)) or matches)
    assert "too much for one reply" in get_replies(arcano, line, status=2)[0]["error"]
    assert len(read) < 600


def test_move_rendering_stops_at_deadline(arcano, monkeypatch):
    arcano(f"hand new {' '.join(f'-p p{number}' for number in range(15))}")
    saved, searches = arcano.read_table_bytes(), []
    monkeypatch.setattr(hand, "find_combos_cached", lambda cards: searches.append(cards) or find_combos(cards))
    monkeypatch.setattr(time, "process_time", lambda: len(searches) / 10)  # Each search takes a tenth of a second.
    assert "too much for one reply" in get_replies(arcano, "draw --all 2", status=2)[0]["error"]
    assert (len(searches), arcano.read_table_bytes()) == (21, saved)

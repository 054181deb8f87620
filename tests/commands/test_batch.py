import json
import os
import subprocess
from pathlib import Path

import pytest

from ..driver import ArcanoDriver

SCRIPT = """\
# La emboscada
arcano player set "Íñigo de Luna" --potencia 3   # don't forget

hand new --player 'Íñigo de Luna'
conflict start --threat dificil --goal orco#2=30
check --player Íñigo\\ de\\ Luna --auto max
roll 2d6
"""


def run_file(arcano, tmp_path, content, home):
    (tmp_path / "prep.txt").write_bytes(content)
    return arcano.get_json_rows(f"--home {home} batch prep.txt --seed 5")


def test_lines_are_numbered_and_seed_repeats_run(arcano):
    rows = arcano.get_json_rows("--home a batch", stdin=SCRIPT)
    assert [(row["line"], row["kind"]) for row in rows] == [
        (2, "player"),
        (4, "hand"),
        (5, "conflict"),
        (6, "check"),
        (7, "roll"),
    ]
    assert ("seed" in rows[2], rows[3]["target"]) == (False, "orco#2")
    assert arcano.get_json_rows("--home b batch --seed 7", stdin=SCRIPT) == arcano.get_json_rows(
        "--home c batch --seed 7", stdin=SCRIPT
    )


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + SCRIPT.replace("\n", "\r\n").encode(),
        SCRIPT.replace("\n", "\r").encode(),
        SCRIPT.replace('"Íñigo de Luna"', "“Íñigo de Luna”").replace("--", "—").encode(),
        SCRIPT.replace("\n", " \t\n  ").replace(" --", "\u00a0--").rstrip().encode(),
    ],
    ids=["Notepad", "CR", "word processor", "stray spaces"],
)
def test_accepts_bom_and_line_ending_variants(arcano, tmp_path, saved):
    assert run_file(arcano, tmp_path, saved, "a") == run_file(arcano, tmp_path, SCRIPT.encode(), "b")


def test_accepts_notepad_file_on_stdin(arcano, tmp_path):
    (tmp_path / "prep.txt").write_bytes(b"\xef\xbb\xbfroll 1\r\nroll 2\r\n")
    with (tmp_path / "prep.txt").open() as file:
        assert arcano.run_process("batch -q", stdin=file) == (0, "1\n2\n", "")


def test_line_options_are_local_and_batch_options_global(arcano):
    script = "--lang es threat --level 8 --field level\nthreat --level 9 -q\n--home other hand new -q --cards KH\nlog"
    assert arcano("batch", stdin=script).splitlines()[:4] == [
        "dificil",
        "9",
        "KH",
        "No entries to show.",
    ]
    assert arcano("batch -q", stdin="roll 1 --json\nroll 2") == "1\n2\n"
    assert arcano("batch --csv", stdin="roll 1\nroll 2").splitlines() == [
        "expression,dice,total,seed,label,line",
        "1,,1,,,1",
        "2,,2,,,2",
    ]


def test_line_seed_matches_command_line(arcano):
    assert arcano("batch -q --seed 1", stdin="roll 9d99 --seed 2") == arcano("roll 9d99 -q --seed 2")


def test_bad_line_stops_batch_and_earlier_lines_stay_saved(arcano):
    status, out, err = arcano.run("batch -q", stdin="player set Ana\n\nroll banana\nplayer set Beto")
    assert (status, out, arcano("player list -q")) == (2, "30\n", "Ana\n")
    assert err.startswith("Error: line 3: ")


def test_keep_going_reports_and_continues(arcano):
    status, out, err = arcano.run("--lang es batch --keep-going --json", stdin="undo\nroll 1")
    failure, roll = map(json.loads, out.splitlines())
    assert failure == {"schema": 1, "kind": "error", "message": "There is nothing to undo.", "line": 1}
    assert (status, roll["total"], err) == (2, 1, "Error: línea 1: No hay nada que deshacer.\n")


def test_failed_check_with_exit_status_does_not_stop_batch(arcano):
    assert arcano.run("batch -q", stdin="check -t 8 --roll 1 --exit-status\nroll 2") == (1, "1\n2\n", "")


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("batch", "batch can't be used"),
        ("arcano lote x", "batch can't be used"),
        ("check -t 8 --ask", "--ask can't be used"),
        ("player set 'Ana", "never closed"),
        ("roll " + "1" * 9000, "4 KiB"),
        ("r\0o\0l\0l\0", "UTF-8"),
        ("roll d6; touch reached", "'touch' is not dice notation"),
        ("status > reached", "was not expected"),
    ],
    ids=lambda value: value[:20].replace("\0", ""),
)
def test_disallowed_lines_are_refused(arcano, tmp_path, line, expected_text):
    status, out, err = arcano.run("batch -q --keep-going", stdin=f"{line}\nroll 7")
    assert (status, out, err.count("Error: line 1: "), expected_text in err) == (2, "7\n", 1, True)
    assert not (tmp_path / "reached").exists()


def test_nothing_is_expanded(arcano):
    assert arcano("batch --field name", stdin='player set "$HOME `id` $(id) *"') == "$HOME `id` $(id) *\n"


def test_unreadable_file_is_refused(arcano, tmp_path):
    (tmp_path / "old.txt").write_bytes("player set Íñigo".encode("cp1252"))
    assert "line 1: This is not UTF-8" in arcano.expect_error("batch old.txt")
    assert "absent.txt: There is no such file" in arcano.expect_error("batch absent.txt")


def test_streams_results_to_another_program(arcano):
    with arcano.start("batch --json", stdin=subprocess.PIPE) as process:
        for number in (1, 2, 3):
            print(f"roll {number}", file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["total"] == number
        process.stdin.close()
        assert process.wait(timeout=20) == 0


def test_unreadable_stdin_is_refused(arcano):
    with Path(os.devnull).open("w") as write_only:
        status, out, err = arcano.run_process("batch", stdin=write_only)
    assert (status, out, err.count("\n"), "standard input" in err) == (2, "", 1, True)


@pytest.mark.parametrize("played", [False, True])
def test_dry_run_gives_same_results_and_saves_nothing(arcano, tmp_path, played):
    if played:
        arcano("hand new -p Beto")
    script, before = f"{SCRIPT}undo\nredo\nrules init\nplayer set Eva\nstatus", arcano.read_table_bytes()
    rehearsed = arcano("batch --dry-run --seed 1 -q", stdin=script)
    assert (arcano.read_table_bytes(), len(list(tmp_path.rglob("*")))) == (before, 2 * played)
    assert arcano.expect_notice("batch --dry-run", stdin="note x")[1] == "this was a dry run, and nothing was saved."
    assert rehearsed == arcano("batch --seed 1 -q", stdin=script)


def test_seeded_batch_that_adds_players_repeats(arcano):
    script = "player set Ana\nplayer set Beto\nhand new Ana\nroll 1d100"
    first = arcano("batch --seed 7 -q", stdin=script)
    decks = [player.deck for player in arcano.load_table().players]
    assert arcano("batch --seed 7 -q", stdin=script) == first
    assert first.splitlines()[-1] == "42"  # What 1.3.0 gave once the players were there.
    arcano("--home again batch --seed 7", stdin=script)
    assert [player.deck for player in ArcanoDriver("again").load_table().players] == decks


def test_commands_are_built_only_once(arcano, monkeypatch):
    lines = "check 8\nhand new"
    arcano("batch -q", stdin=lines)
    monkeypatch.delattr("typer.main.get_command_from_info")
    assert len(arcano("batch -q", stdin=lines).splitlines()) == 2


def test_brief_works_wherever_markdown_does(arcano):
    assert arcano("--brief --markdown 8 --roll 1") == "**Failure**: 1 against 8; d8: your die\n"
    assert arcano("batch --brief", stdin="8 --roll 1") == "Failure: 1 against 8; d8: your die\n\n"
    assert arcano("threat 8 --brief") == arcano("threat 8")


def test_reported_seed_reproduces_each_unseeded_result(arcano, tmp_path):
    lines = [
        *("player set Ana", "hand new Ana", "check 8 --auto max", "roll 4d6 1d20", "effort x3 --times 2"),
        *("start 8 2xlobo=10/1d6", "conflict enemies", "redraw", "damage Ana 1d4", "forecast 8 --trials 5"),
    ]
    results = arcano.get_json_rows("batch", stdin="\n".join(lines))
    again = ArcanoDriver(tmp_path / "again")
    seeds = {result["line"]: result["seed"] for result in results if "seed" in result}
    for number, line in enumerate(lines, start=1):
        repeated = again.get_json_rows(f"{line} --seed {seeds[number]}" if number in seeds else line)
        assert [row | {"line": number} for row in repeated] == [row for row in results if row["line"] == number]
    assert len(set(seeds.values())) == len(lines) - 1
    assert again.load_table() == arcano.load_table()


def test_each_repl_line_has_own_seed(arcano):
    _, first, _, second = arcano.run_repl("1d20 --field seed", "1d20 --field seed")
    assert first != second


@pytest.mark.parametrize(("lines", "is_expected"), [("note uno\nnonsense", True), ("# uno\nnonsense", False)])
def test_stopped_pipe_reports_earlier_lines_saved(arcano, lines, is_expected):
    assert ("what they changed is saved" in arcano.run("batch", stdin=lines).err) == is_expected

import time
from datetime import UTC, datetime
from random import Random

import pytest

EVENING = ["hand new -p Ana --cards KH KS 3C", "player set Beto", "conflict start -t 8 --goal ogro=30 --dynamic"]
CHECK = "check -p Ana --cards KH KS --roll 6 --effort-rolls 6 5"


def test_log_has_time_player_and_result(arcano):
    start = datetime.now(UTC).replace(microsecond=0)
    arcano.run_all(*EVENING, "hand show -p Ana", "check --threat 8", "odds -p Ana", CHECK)
    entries = arcano.get_json_rows("log")
    assert [entry["action"] for entry in entries] == ["hand new", "player set", "conflict start", "check"]
    assert [entry["player"] for entry in entries] == ["Ana", "Beto", None, "Ana"]
    assert entries[-1]["results"][0]["total"] == 16
    assert start <= datetime.fromisoformat(entries[-1]["time"]) <= datetime.now(UTC)
    assert "Ana: critical ×2, d8 6, 16 against 8 with K♥ K♠, Effort 11, ogro 19/30, threat 8 → 9" in arcano("log")


def test_filters_select_entries(arcano):
    arcano.run_all(*EVENING, CHECK, "hand end-turn --all", "player remove Ana")
    assert arcano("log --last 1 -q") == "player remove\n"
    assert arcano("log --player beto -q").splitlines() == ["player set", "hand end-turn"]
    assert arcano("log --player ana --last 3 -q").splitlines() == ["check", "hand end-turn", "player remove"]


@pytest.mark.parametrize("line", [CHECK, "hand new --all", "hand draw 3 -p Ana", "player remove Ana", "conflict end"])
def test_undo_restores_state_and_reports_move(arcano, line):
    arcano.run_all(*EVENING)
    before, log = arcano.load_table(), arcano("log --json")
    arcano(line)
    assert arcano.load_table() != before
    logged = arcano.get_steps("log --last 1")[1].partition(" ")[2]
    assert arcano.get_steps("undo")[0] == f"Undone {logged}"
    assert (arcano.load_table(), arcano("log --json")) == (before, log)


def test_log_and_undo_on_empty_table(arcano):
    assert "nothing to undo" in arcano.expect_error("undo")
    assert (arcano.get_json_rows("log"), arcano.get_json_rows("player list")) == ([], [])
    assert not arcano.home.exists()


def test_undo_that_cannot_render_is_rolled_back(arcano):
    arcano("hand new")
    assert "no field" in arcano.expect_error("undo --field nothing")


def test_redo_restores_same_dice_until_next_move(arcano):
    arcano.run_all(*EVENING, "check Ana KH KS", "player damage --all 3d6")
    table, log = arcano.load_table(), arcano("log --json")
    arcano.run_all("undo", "undo", "status")
    arcano.expect_error("hand discard 2D -p Ana")
    assert [arcano("redo -q") for _ in range(2)] == ["check\n", "player damage\n"]
    assert (arcano.load_table(), arcano("log --json")) == (table, log)
    arcano.run_all("undo", "note otra cosa")
    assert "nothing to redo" in arcano.expect_error("redo")


def test_note_is_kept_verbatim(arcano):
    assert arcano("note Dijo «basta ya» y huyó -q") == "Dijo «basta ya» y huyó\n"
    assert arcano.get_json("log")["summary"] == "Dijo «basta ya» y huyó"
    assert "at most 1000" in arcano.expect_error(["note", "x" * 1001])
    assert "control character" in arcano.expect_error(["note", "\x1b[2J"])


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("player set Beto --potencia +2", "Beto: Potencia 0 → 2"),
        ("player damage Beto 35", "Beto: takes 30 damage, life 0/30, out, threat 8 → 6"),
        ("conflict effort -5", "A bar slips back 0, ogro 30/30"),
        ("conflict effort 6 -p Beto", "Beto: Effort 6, ogro 24/30"),
        ("conflict effort 30", "Effort 30, ogro 0/30, conflict won"),
        ("conflict round", "Round 2, ogro 30/30"),
        ("hand donate KH -p Ana", "Ana: donates K♥, 2 in hand"),
        ("player boon Ana --bonus 2 --until turn", "Ana: gains d8 +2 (this turn)"),
    ],
)
def test_log_line_reports_change_and_remainder(arcano, line, expected_text):
    arcano.run_all(*EVENING, line)
    assert arcano.get_steps("log")[-1][6:] == expected_text


def test_since_is_in_local_time(arcano, monkeypatch):
    for moment in ("2026-03-01T05:30:00Z", "2026-03-01T06:30:00Z"):
        with monkeypatch.context() as patch:
            patch.setattr(time, "strftime", lambda *_, moment=moment: moment)
            arcano(f"note {moment}")
    assert arcano.run_process("log --since 2026-03-01 --field number", {"TZ": "CST6"}).out == "2\n"
    assert arcano.run_process("log --since '2026-02-28 23:30' --field number", {"TZ": "CST6"}).out == "1\n2\n"
    arcano("note now")
    assert arcano("log --since hoy --field number") == "3\n"
    assert "year first" in arcano.expect_error("log --since 01/03/2026")
    assert "year first" in arcano.expect_error("log --since 2026-02-30")


def test_stats_sum_each_player(arcano):
    arcano.run_all(*EVENING, CHECK, "check Ana --roll 1", "conflict effort 4 -p Beto", "conflict effort -2 -p Beto")
    arcano.run_all(
        "conflict effort 3",
        "conflict effort 0 -p Ana",
        "player damage --all 7",
        "player damage Beto 99",
        "player heal Ana 5",
    )
    assert arcano("log --stats --csv").splitlines()[1:] == ["Ana,2,1,1,11,7,false", "Beto,0,0,0,4,30,false"]
    assert arcano("log --stats -p beto --last 1 --csv").splitlines()[1:] == ["Beto,0,0,0,0,23,false"]


def test_long_log_is_complete_and_ordered_under_one_heading(arcano):
    arcano("batch -q", stdin="".join(f"note {number}\n" for number in range(450)))
    assert arcano("log --field summary").split() == [str(number) for number in range(450)]
    assert arcano("log --last 201 --field summary").split() == [str(number) for number in range(249, 450)]
    assert (len(arcano.get_steps("log")), arcano("log --csv").count("number")) == (451, 1)


def test_log_reports_healing_amount(arcano):
    arcano.run_all("player set Ana --life 27", "player heal Ana 30")
    assert arcano.get_steps("log")[-1][6:] == "Ana: heals 3, life 30/30"


def test_statistics_follow_players_through_renames(arcano):
    rng, names, taken = Random(35), ["Ana", "Beto"], [0, 0]
    lines = [f"player set {name}" for name in names]
    for _ in range(60):
        player_name = rng.randrange(2)
        new_name = rng.choice([name for name in ("Ana", "Beto", "Cira") if name not in names])
        lines += [
            f"damage {names[player_name]} 1",
            f"heal {names[player_name]} 1",
            f"player set {names[player_name]} --name {new_name}",
        ]
        names[player_name], taken[player_name] = new_name, taken[player_name] + 1
    arcano("batch -q", stdin="\n".join(lines))
    counted = {row["player"]: row["damage_taken"] for row in arcano.get_json_rows("log --stats")}
    assert counted == dict(zip(names, taken, strict=True))

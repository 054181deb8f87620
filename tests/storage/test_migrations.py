"""Tables saved by every released format must open whole. The dumps beside this file are never rewritten."""

import os
import random
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest

from arcano_cli.storage.migrations import CURRENT_FORMAT
from arcano_cli.storage.serialization import decode_table, encode_table
from arcano_cli.table.state import Table

from ..case_counts import select_variations
from ..driver import ArcanoDriver
from .test_concurrency import KILLS


def load_dump(arcano, version):
    arcano.home.mkdir()
    with closing(sqlite3.connect(arcano.table_file)) as database:
        database.executescript(Path(__file__).with_name(f"format-{version}.sql").read_text("utf-8"))
    return arcano


def run_query(arcano, statement):
    with closing(sqlite3.connect(arcano.table_file)) as database:
        return database.execute(statement).fetchall()


@pytest.fixture
def format_1(arcano):
    return load_dump(arcano, 1)


def test_format_1_opens_whole(format_1):
    sheets = [
        (p["name"], p["life"], p["potencia"], p["effort_dice"], p["effort_bonus"])
        for p in format_1.get_json_rows("player list")
    ]
    assert sheets == [("Íñigo", 9, 3, 1, 2), ("Ana", 30, 0, 0, 0)]
    hand = format_1.get_json("hand show -p inigo")
    assert (hand["hand"], hand["discard"], hand["combos_this_turn"]) == (
        ["7C", "7D", "AS"],
        ["3C", "KH", "KS"],
        {"pair": 1},
    )
    conflict = format_1.get_json("conflict show")
    assert [conflict[key] for key in ("base", "threat", "effort", "dynamic", "wounded")] == [9, 9, 17, True, True]
    assert conflict["bars"] == [
        {"name": "ogro", "size": 30, "left": 17, "damage": None, "attacks": 1, "pack": None},
        {"name": "puerta", "size": 10, "left": 6, "damage": None, "attacks": 1, "pack": None},
    ]
    assert format_1("hand draw 3 -p inigo --field drawn") == '["AC", "8C", "8H"]\n'


def test_format_1_keeps_history(format_1):
    assert "Íñigo: success, d8 6, 16 against 9 with K♥ K♠, Effort 13, ogro 17/30, threat 9 → 11" in format_1("log")
    entries = format_1.get_json_rows("log")
    assert len(entries) == 16
    for entry in reversed(entries):
        assert format_1.get_json("undo")["action"] == entry["action"]
    assert format_1.load_table() == Table()
    for entry in entries:
        assert format_1.get_json("redo")["results"] == entry["results"]
    assert format_1.get_json_rows("log") == entries


def test_read_or_error_never_upgrades_format_1(format_1):
    before = format_1.read_table_bytes()
    format_1.run_all(
        "status", "log --lang es --markdown", "log --stats", "advise inigo", "forecast -t 8 --trials 5", "repair"
    )
    format_1.expect_error("hand discard 2D -p inigo")
    format_1.expect_error("redo")
    assert format_1.read_table_bytes() == before
    format_1("conflict round")
    assert (run_query(format_1, "PRAGMA user_version"), format_1.get_json("conflict show")["round"]) == (
        [(CURRENT_FORMAT,)],
        2,
    )


@pytest.mark.parametrize("version", select_variations(range(1, CURRENT_FORMAT)))
def test_killed_upgrade_leaves_either_format(tmp_path, version):
    rng = random.Random(2)
    for number in range(KILLS):
        arcano = load_dump(ArcanoDriver(tmp_path / str(number)), version)
        entries, journal = arcano.get_json_rows("log"), f"{arcano.table_file}-journal"
        with arcano.start("note hola", stdout=subprocess.DEVNULL) as process:
            while process.poll() is None and not os.path.exists(journal):  # noqa: PTH110
                pass
            time.sleep(rng.uniform(0, 0.004))
            process.send_signal(signal.SIGKILL)
        now = arcano.get_json_rows("log")
        assert now[: len(entries)] == entries
        assert (len(now) - len(entries), run_query(arcano, "PRAGMA user_version")) in [
            (0, [(version,)]),
            (1, [(CURRENT_FORMAT,)]),
        ]
        assert (arcano.get_json_rows(f"undo {len(now)}")[0]["number"], arcano.load_table()) == (len(now), Table())


def test_format_2_opens_whole(arcano):
    status = load_dump(arcano, 2).get_json("status")
    ana, beto = status["players"]
    assert ana["boons"] == [
        {"until": "conflict", "label": "Bendición", "bonus": 1, "effort_dice": 1, "effort_bonus": 2}
    ]
    assert (ana["hand"], ana["life"], beto["own_deck"], beto["out"]) == (["7C", "7D"], 21, True, True)
    assert status["donated"] == [{"card": "3C", "player": "Ana"}]
    assert [status["conflict"][key] for key in ("name", "round", "base", "effort")] == ["troll", 2, 9, 14]
    assert arcano.get_json("redo")["results"][0]["text"] == "El troll huye"
    for entry in reversed(arcano.get_json_rows("log")):
        assert arcano.get_json("undo")["action"] == entry["action"]
    assert arcano.load_table() == Table()


def test_format_3_opens_whole(arcano):
    ana, inigo, cira = load_dump(arcano, 3).load_table().players
    assert (ana.name, ana.checks, inigo.own_dice, cira.away) == ("Ana", 2, True, True)
    assert (ana.attacked, arcano.load_table().bars[0].damage, arcano.load_table().bars[0].attacks) == (
        ("troll", "puente"),
        "2d6",
        2,
    )
    assert arcano("log --stats Ana --field checks") == "2\n"
    assert arcano.get_json("redo")["summary"] == "El troll huye"
    arcano(f"undo {len(arcano.get_json_rows('log'))}")
    assert arcano.load_table() == Table()


def test_format_4_opens_whole(arcano):
    table = load_dump(arcano, 4).load_table()
    assert [(bar.name, bar.pack) for bar in table.bars[3:]] == [
        ("lobo4", "lobo"),
        ("bruja", None),
        ("lobo5", "lobo"),
        ("lobo6", "lobo"),
    ]
    assert (table.players[0].last_attacked, table.conflict.attackers) == ("lobo2", ("lobo1",))
    assert arcano.get_json("redo")["summary"] == "Los lobos huyen"


def test_format_4_with_you_among_named_players_opens_whole(arcano):
    you, ana = load_dump(arcano, "4-with-default").load_table().players
    assert (you.name, list(map(str, you.discard)), ana.name) == ("default", ["KH", "KS"], "Ana")
    assert [(row["enemy"], row["player"]) for row in arcano.get_json_rows("conflict enemies")] == [("lobo2", "Ana")]
    arcano("player set default --name Eva")
    assert [row["player"] for row in arcano.get_json_rows("check --all 8")] == ["Eva", "Ana"]
    arcano(f"undo {len(arcano.get_json_rows('log'))}")
    assert arcano.load_table() == Table()


AMBIGUOUS_DICE = f"""
[[conflict]]
name = "a"
threat = 8

[conflict.goals]
oso = "10/1d6x4"
bruja = {{ size = 9, damage = "1d8[{"a" * 81}]" }}
rata = "5/1d20>=10+5"
troll = "20/4d6kh3!"
"""


@pytest.mark.parametrize("saved_in", ["a table", "an adventure"])
def test_saved_ambiguous_dice_still_roll_as_before(arcano, saved_in):
    """The figures are those of 1.3.0."""
    load_dump(arcano, "4-doubtful-dice")
    if saved_in == "an adventure":
        (arcano.home / "adventure.toml").write_text(AMBIGUOUS_DICE)
        assert arcano("forecast --players 4 --trials 50 --seed 1 --field rounds.0.life_mean") == "25.685\n"
        arcano.run_all("conflict end", "conflict start a")
    hits = [arcano.get_json(f"defend {bar} -t9 -r1 --seed 3")["damage"] for bar in ("oso", "bruja", "rata", "troll")]
    assert hits == [8, 2, 5, 11]
    arcano.run_all("conflict set oso=+1 bruja=3", "round", "conflict enemies", "log", "status")


def test_format_5_opens_whole(arcano):
    conflict = load_dump(arcano, 5).load_table().conflict
    assert (conflict.attackers, conflict.is_enemy_turn_over) == (("lobo2",), True)
    assert arcano.get_json("redo")["summary"] == "Los lobos huyen"


def test_format_6_opens_whole(arcano):
    assert "16 against 8 with K K" in load_dump(arcano, 6)("log")
    assert arcano.get_json("redo")["summary"] == "Los lobos huyen"


def test_format_7_opens_whole(arcano):
    assert [(player.name, player.you) for player in load_dump(arcano, 7).load_table().players] == [
        ("Eva", True),
        ("Beto", False),
    ]
    assert arcano.get_json("redo")["summary"] == "Los lobos huyen"


def test_format_8_opens_whole(arcano):
    table = load_dump(arcano, 8).load_table()
    assert [(player.name, player.defence) for player in table.players] == [("Eva", 2), ("Beto", -1)]
    assert (table.conflict.own_dice, table.last_conflict.own_dice) == (True, True)
    assert arcano.get_json("redo")["summary"] == "Los lobos huyen"


@pytest.mark.parametrize("version", [*range(1, 7), "4-with-default"])
def test_older_table_has_no_mark(arcano, version):
    assert {player["you"] for player in load_dump(arcano, version).get_json_rows("player list")} == {False}


@pytest.mark.parametrize("version", range(1, CURRENT_FORMAT + 1))
def test_every_format_accepts_pack_and_undoes_to_start(arcano, version):
    entries = load_dump(arcano, version).get_json_rows("log")
    arcano.run_all("conflict set 2xrata=3/1d4", "conflict effort 1 rata")
    assert arcano.get_json_rows("log")[:-2] == entries
    arcano(f"undo {len(entries) + 2}")
    assert arcano.load_table() == Table()


@pytest.mark.parametrize("version", range(1, CURRENT_FORMAT + 1))
def test_old_results_have_keys_of_new_ones(arcano, tmp_path, version):
    fresh = ArcanoDriver(tmp_path / "fresh")
    lines = ["hand new -p Ana", "start 8 ogro=9", "check Ana", "damage Ana 1", "note x", "defend Ana"]
    keys = {row["kind"]: set(row) - {"seed"} for line in lines for row in fresh.get_json_rows(line)}
    for result in (result for entry in load_dump(arcano, version).get_json_rows("log") for result in entry["results"]):
        assert keys[result["kind"]] - set(result) <= {"conflict"}
    assert arcano("log --recap --since 2020-01-01 --lang es")


def test_current_format_matches_dump(arcano):
    """A new saved field fails here until it has a new format, a migration and a dump."""
    for (state,) in run_query(load_dump(arcano, CURRENT_FORMAT), "SELECT state FROM history"):
        assert encode_table(decode_table(state)) == state

"""Moves for several players, rounds and bars, and the one screen of status."""

import json

import pytest

from arcano_cli.dice import SeededDice

from ...driver import PROGRAM, ScriptedDice, split_tokens
from ...terminal import Terminal

HIT = "--roll 8 --effort-rolls 6"


@pytest.fixture
def party(arcano):
    arcano.run_all(
        "player set Ana", "player set Beto", "player set Cira", "conflict start -t 8 --goal ogro=30 --dynamic"
    )
    return arcano


def get_lives(arcano):
    return [player["life"] for player in arcano.get_json_rows("player list")]


def test_group_faces_updated_threat_in_one_entry(party):
    before = party.load_table()
    checks = party.get_json_rows(f"check --all {HIT}")
    assert [(check["player"], check["threat"], check["success"]) for check in checks] == [
        ("Ana", 8, True),
        ("Beto", 8, True),
        ("Cira", 9, False),
    ]
    assert checks[-1]["conflict"]["bars"][0]["left"] == 18
    party("undo")
    assert party.load_table() == before


def test_group_stops_when_bar_is_beaten(party):
    party("conflict set --goal ogro=5 lobo=9")
    assert party.expect_notice(f"check Cira Ana ogro {HIT} --field player") == (
        "Cira\n",
        "nothing is left for Ana to strike.",
    )
    assert [bar.left for bar in party.load_table().bars] == [0, 9]


@pytest.mark.parametrize("target", ["", "ogro"])
def test_group_equals_individual_checks(party, monkeypatch, target):
    party.run_all("player set Dani", "player set Eva", "boon Dani +1 check", "conflict set ogro=17")
    saved, results = party.read_table_bytes(), []
    for lines in (["--all"], ["Ana", "Beto", "Cira", "Dani"]):
        party.table_file.write_bytes(saved)
        loaded = ScriptedDice(8, 6, 8, 5, 8, 8, 6)  # Cira's 8 comes after the rise, and Eva's turn after the fall.
        monkeypatch.setattr(SeededDice, "roll", lambda _, sides, loaded=loaded: loaded.roll(sides))
        runs = [party.run(f"check {player_name} {target} --json") for player_name in lines]
        results.append(
            ("".join(run.out for run in runs), {run.status for run in runs}, party.load_table(), loaded.faces)
        )
    assert results[0] == results[1]
    checks = [json.loads(row) for row in results[0][0].splitlines()]
    assert [(check["threat"], check["effort_total"]) for check in checks] == [(8, 6), (8, 5), (9, 0), (9, 6)]


def test_player_at_zero_life_is_skipped_by_all_but_rolls_by_name(party):
    assert party.get_steps("player damage Beto 30")[0] == "Beto ░░░ ░░░ ░░░ 30 → 0/30 out"
    assert party.expect_notice("check --all --field player") == ("Ana\nCira\n", "Beto is at 0 life, and takes no part.")
    assert "Life 0, out of the fight" in party.get_steps("check Beto 8")
    assert "; out of the fight" in party("check Beto 8 --brief")
    assert "out of the fight" not in party("check Ana 8")
    assert party.get_json("check Beto 8")["player"] == "Beto"
    party("player damage --all 30")
    assert "Every player is out" in party.expect_error("check --all")


@pytest.mark.parametrize("player_name", ["Ana Cira", "-p Ana -p Cira", "Ana -p cira"])
def test_damage_dice_are_rolled_once_and_shown(party, player_name):
    assert party.get_steps(f"player damage {player_name} 2d6 + 3 --seed 42")[0] == "Roll 8 = 2d6 (4, 1) + 3"
    assert get_lives(party) == [22, 30, 22]
    party("player heal --all 1d1+4")
    assert get_lives(party) == [27, 30, 27]


def test_negative_roll_neither_heals_nor_wounds(party):
    party.run_all("player set Ana --life 5", "player damage Ana 1d4-4 --seed 1")
    assert (get_lives(party)[0], party.get_json("conflict show")["wounded"]) == (5, False)


def test_player_may_be_named_like_number(arcano):
    arcano("player set 7")
    assert arcano("player damage 7 7 -q") == "23\n"


def test_round_ends_every_turn(party):
    party.run_all("hand new -p Ana -c 2C 2D", "check Ana 2C 2D --roll 1")
    assert party.get_json("conflict show")["round"] == 1
    assert party.get_json("conflict round")["round"] == 2
    assert party.get_json("hand show -p Ana")["combos_this_turn"] == {}


def test_bar_restores_up_to_size_and_total_effort_stays(party):
    party("conflict effort 30")
    back = [party.get_json(f"conflict effort {points}") for points in (-5, -99)]
    assert [(item["bars"][0]["left"], item["effort"], item["won"]) for item in back] == [
        (5, 30, False),
        (30, 30, False),
    ]


def test_bar_is_removed(party):
    assert party.get_steps("conflict set --goal lobo=3 --remove OGRO")[1] == "ogro removed"
    assert [bar["name"] for bar in party.get_json("conflict show")["bars"]] == ["lobo"]


def test_untargeted_check_reports_no_bar_moved(party):
    for line in ("check Ana 6 --roll 8", "check Ana 6 --roll 8 --brief", "check Ana --roll 8 --no-effort"):
        assert "no bar moved" in party(line)
    for line in (f"check Ana {HIT}", "check Ana --roll 1", "check Ana --roll 1 --brief"):
        assert "no bar moved" not in party(line)


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("check --all KH", "--auto or no cards"),
        ("check Ana Beto --ask", "needs a terminal"),
        ("check --all Ana", "don't go together"),
        ("check --all --times 2", "one player at a time"),
        ("player damage Ana Betto 3", "  arcano player damage Ana Beto 3\n"),
        ("player damage Ana ana 3", "named twice"),
        ("player damage Ana Beto", "--points is missing"),
        ("player damage 3", "name a player or a bar"),
        ("player damage Ana 3 4", "would both be --points"),
        ("player damage Ana d6 d8", "more than one roll"),
        ("player damage --all Ana 3", "don't go together"),
        ("conflict set --remove ogro", "needs a bar"),
        ("conflict effort 3 -p Anna", "  arcano conflict effort 3 -p Ana\n"),
    ],
)
def test_invalid_group_command_is_refused(party, line, expected_text):
    assert expected_text in party.expect_error(line)


@pytest.mark.parametrize("language", ["en", "es"])
def test_status_fits_one_screen_with_five_players_and_three_bars(party, language):
    party.run_all("player set 'Íñigo de Luna'", "player set Eva --potencia 10", "hand new --all --size 7 --seed 1")
    party.run_all(
        "conflict set --goal puerta=10 'jefe orco=100'", "conflict effort 12 --target ogro", "player damage Eva 30"
    )
    for player in party.get_json_rows("player list"):
        party(["player", "boon", player["name"], *split_tokens("--effort-dice 1 --label Bendición --until conflict")])
        party(["player", "boon", player["name"], *split_tokens("--bonus 2 --label Furia --until check")])
    for name in ("Ana", "Beto", "Cira"):
        party(f"hand donate {party(f'hand show -p {name} -q').split()[0]} -p {name}")
    with Terminal([*PROGRAM, "status", "--lang", language], party.build_environment()) as terminal:
        assert terminal.finish() == 0
    lines = terminal.text.splitlines()
    assert (len(lines) <= 23, max(map(len, lines)) <= 80, terminal.text.count("Furia")) == (True, True, 5), (
        terminal.text
    )


def test_out_player_does_not_widen_status(party):
    before = party("status").splitlines()
    party("player set Beto --life 0")
    [changed] = set(party("status").splitlines()) - set(before)
    assert (changed.startswith("Beto"), changed.endswith(" out")) == (True, True)


def test_status_of_empty_table(arcano):
    assert [arcano.get_json("status")[key] for key in ("players", "conflict", "donated")] == [[], None, []]
    assert not arcano.home.exists()

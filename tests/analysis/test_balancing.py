"""Forecasts with danger, and the options that size a conflict."""

import re
from math import sqrt

import pytest

from arcano_cli.i18n import LANGUAGE_CODES

from ..case_counts import only_in_full, select_variations

ADVENTURE = """\
[[conflict]]
name = "troll"
threat = "dificil"
goals = { troll = { size = 40, damage = "2d6", attacks = 2 }, "río" = 10 }

[[conflict]]
name = "puerta"
threat = 6

[[conflict]]
name = "torre"
threat = 9
goals = 20
new_day = true
"""
PARTY = "--potencia 3,2,2,1"


@pytest.fixture
def prepared(arcano):
    arcano.home.mkdir()
    (arcano.home / "adventure.toml").write_text(ADVENTURE, "utf-8")
    return arcano


@only_in_full
@pytest.mark.parametrize(
    "conflict", select_variations(["8", "9 ogro=40/2d6 --dynamic", "8 troll=40/1d6 puente=10 --draws 1"])
)
def test_sized_conflict_keeps_win_rate_with_other_seed(arcano, conflict):
    sized = arcano.get_json(f"forecast {conflict} {PARTY} --win 60 --seed 1")
    assert (sized["rounds"][-1]["won"] >= 0.6, sized["win"]) == (True, {"wanted": 0.6, "found": True})
    [line] = [
        row for row in arcano.get_steps(f"forecast {conflict} {PARTY} --win 60 --seed 1") if row.startswith("arcano")
    ]
    again = arcano.get_json(
        f"{line.replace('arcano conflict start', 'forecast')} {PARTY} --seed 2 {conflict.partition('=10')[2]}"
    )
    assert (again["assumptions"]["goals"], 0.57 <= again["rounds"][-1]["won"] <= 0.66) == (
        sized["assumptions"]["goals"],
        True,
    )


@only_in_full
@pytest.mark.parametrize("language", LANGUAGE_CODES)
def test_adventure_is_sized_in_order_and_suggested_lines_run(prepared, language):
    output = prepared(f"forecast {PARTY} --win 70% --trials 2000 --seed 1 --lang {language}")
    lines = iter(re.findall(r"(?m)^  ((?:goals|barras) = .*)$", output))
    path = prepared.home / "adventure.toml"
    assert path.read_text("utf-8") == ADVENTURE
    path.write_text(
        re.sub(r"(?m)^threat.*$", lambda matches: f"{matches[0]}\n{next(lines)}", re.sub("goals.*\n", "", ADVENTURE)),
        "utf-8",
    )
    troll, *others = prepared.get_json_rows(f"forecast {PARTY} --trials 2000 --seed 2")
    assert [0.66 <= item["rounds"][-1]["won"] <= 0.78 for item in (troll, *others)] == [True] * 3
    goals = troll["assumptions"]["goals"]
    assert (abs(goals["troll"] / 4 - goals["río"]) <= 0.5, troll["assumptions"]["enemies"]["troll"]["attacks"]) == (
        True,
        2,
    )


def test_reports_when_no_size_meets_target(arcano):
    line = "forecast 14 dragón=40/9d6 --players 1 --win 100 --trials 300 --seed 1"
    assert arcano(line).startswith("No size is won 100% of the time")
    assert (arcano(f"{line} --field win.found"), arcano(f"{line} -q"), "conflict start" in arcano(line)) == (
        "false\n",
        "\n",
        False,
    )


def test_life_carries_until_new_day_and_headline_reports_danger(prepared):
    line = "forecast --players 2 --trials 300 --seed 1"
    troll, door, tower = (item["rounds"][-1] for item in prepared.get_json_rows(line))
    assert 0 < troll["wiped"] < troll["fell"] < 1
    assert [door[key] for key in ("life_mean", "fell")] == [troll[key] for key in ("life_mean", "fell")]
    assert [tower[key] for key in ("life_mean", "fell", "wiped")] == [30, 0, 0]
    assert re.match(r"troll: Won \S+ of the time, with \d+ life left.*someone falls \d+%", prepared(line))
    assert "Left out healing, mana, abilities, boons and donations" in prepared.get_steps(line)
    assert prepared(f"{line} --csv").splitlines()[0].endswith("seed,life_mean,fell,wiped")


@only_in_full
def test_what_if_equals_forecast_under_each_change(arcano):
    line = "forecast 9 ogro=45/2d6 --trials 2000 --seed 1"
    plain, asked = (arcano.get_json(f"{line} {PARTY} {more}") for more in ("", "--what-if"))
    assert plain == asked | {"what_if": None}
    changes = [f"{PARTY} --checks 2", f"{PARTY} --draws 1", "--potencia 3,2,2", f"{PARTY} --auto max"]
    for row, change in zip(asked["what_if"], changes, strict=True):
        last = arcano.get_json(f"{line} {change}")["rounds"][-1]
        assert [row["won"], row["fell"]] == pytest.approx([last["won"], last["fell"]], abs=4 * 0.5 / sqrt(1000))
    assert "--what-if" in arcano(f"{line} {PARTY}")
    alone = arcano.get_json(f"{line} --players 1 --checks 1 --what-if")
    assert [row["change"] for row in alone["what_if"]] == ["one_draw_more", "other_policy"]


def test_planned_enemy_starts_with_damage_dice(prepared):
    assert "troll ████████████████ 40/40 2 attacks of 2d6" in prepared.get_steps("start troll")
    for goal in ("troll=50", "troll=+10"):
        prepared("undo")
        assert prepared.get_json(f"start troll {goal}")["bars"][0] == {
            "name": "troll",
            "size": 50,
            "left": 50,
            "damage": "2d6",
            "attacks": 2,
            "pack": None,
        }


@pytest.mark.parametrize(
    ("old", "new", "expected_text"),
    [
        ('"2d6"', '"1d4-2"', "can't be negative"),
        ('"2d6"', "6", "has no dice"),
        ("size = 40", "size = 0", "goals.troll.size must be from 1"),
        ("size = 40, ", "", "'goals.troll': 'size' is missing"),
        ('damage = "2d6", ', "", "'goals.troll': 'damage' is missing"),
        ("attacks = 2", "attacks = 11", "from 1 to 10"),
        ("attacks", "atacks", "Did you mean goals.troll.attacks?"),
        ("damage", "daño", 'write "daño"'),
        ("goals = 20", 'goals = { size = 20, damage = "2d6" }', "troll = { size = 40"),
    ],
)
def test_invalid_enemy_is_refused(prepared, old, new, expected_text):
    (prepared.home / "adventure.toml").write_text(ADVENTURE.replace(old, new), "utf-8")
    assert expected_text in prepared.expect_error("conflict list")


@pytest.mark.parametrize(
    ("options", "expected_text"),
    [
        ("--players 3 --potencia 3,2", "3 players and 2"),
        ("--potencia 1,000", "whole number"),
        ("--players 1 --win 0.6", "whole"),
        ("--players 1 --win 0", "from 1 to 100"),
    ],
)
def test_invalid_options_are_refused(arcano, options, expected_text):
    assert expected_text in arcano.expect_error(f"forecast 8 {options}")


NIGHT = """\
[[conflict]]
name = "lobos"
threat = "dificil"
win = 90
goals = { lobo = { size = 10, damage = "1d6", count = 4 } }

[[conflict]]
name = "río"
threat = "facil"
ganar = 70
goals = "puente=20"

[[conflict]]
name = "troll"
threat = "dificil"
win = "55%"
goals = { troll = "40/2d6" }
"""


@pytest.fixture
def night(arcano):
    arcano.home.mkdir()
    (arcano.home / "adventure.toml").write_text(NIGHT, "utf-8")
    return arcano


@only_in_full
def test_escalating_adventure_keeps_win_rates_after_pasting_sizes(night):
    lines = iter(re.findall(r"(?m)^  (goals = .*)$", night(f"forecast {PARTY} --trials 2000 --seed 1")))
    pasted = re.sub(r"(?m)^(win|ganar) .*\ngoals.*$", lambda _: next(lines), NIGHT)
    (night.home / "adventure.toml").write_text(pasted, "utf-8")
    again = night.get_json_rows(f"forecast {PARTY} --trials 2000 --seed 2")
    # A pack of four grows four points at a time, which is worth about four in a hundred.
    assert [item["rounds"][-1]["won"] for item in again] == pytest.approx([0.91, 0.71, 0.56], abs=0.04)
    assert (len(set(again[0]["assumptions"]["goals"].values())), again[0]["win"]) == (1, None)
    assert again[0]["assumptions"]["packs"] == {"lobo": ["lobo1", "lobo2", "lobo3", "lobo4"]}


@only_in_full
def test_only_conflicts_with_win_are_sized_and_option_overrides_file(night):
    (night.home / "adventure.toml").write_text(NIGHT.replace("ganar = 70\n", ""), "utf-8")
    line = f"forecast {PARTY} --trials 100 --seed 1"
    rows = night.get_json_rows(line)
    assert [row["win"] and row["win"]["wanted"] for row in rows] == [0.9, None, 0.55]
    assert rows[1]["assumptions"]["goals"] == {"puente": 20}
    assert night(f"{line} --win 80,60%,40 --field win.wanted").split() == ["0.8", "0.6", "0.4"]
    assert "2 figures, and the conflicts number 3" in night.expect_error(f"{line} --win 80,60")
    assert "from 1 to 99" in night.expect_error(f"{line} --win 80,60,100")


def test_unwinnable_conflict_reports_arrival_state(night):
    (night.home / "adventure.toml").write_text(NIGHT.replace('"facil"', "11").replace("= 70", "= 90"), "utf-8")
    line = f"forecast lobos río {PARTY} --trials 200 --seed 1"
    lobos, river = night.get_json_rows(line)
    last, arrival = lobos["rounds"][-1], river["arrival"]
    assert (lobos["arrival"], river["arrival"]) == (
        {"cards": 5, "life": 30},
        pytest.approx({"cards": last["cards_left"], "life": last["life_mean"]}, rel=0.2),
    )
    assert f"Each player arrives with {arrival['cards']:.1f} cards and {arrival['life']:.0f} life." in night(line)
    assert "fall to one blow" in night("forecast 8 --players 1 --hand-size 0 --win 65 --trials 200 --seed 1")


@pytest.mark.parametrize(
    "goals",
    [
        '"2xlobo=10/1d6 puente=7"',
        '["lobo*2=10/1d6", "puente=7"]',
        '{ 2xlobo = "10/1d6", puente = "7" }',
        '{ lobo = { puntos = "10", dano = "d6", cantidad = 2 }, puente = { size = 7 } }',
    ],
)
def test_file_accepts_command_line_bar_notation(night, goals):
    (night.home / "adventure.toml").write_text(f'[[conflict]]\nname = "a"\nthreat = 8\ngoals = {goals}')
    prepared = night.get_json("start a")["bars"]
    night("undo")
    assert prepared == night.get_json("start 8 2xlobo=10/1d6 puente=7")["bars"]


@pytest.mark.parametrize(
    ("goals", "names"),
    [
        ("4xlobo = 10", "lobo1 lobo2 lobo3 lobo4"),
        ('2xlobo = "10"', "lobo1 lobo2"),
        ("2xlobo = { size = 10 }", "lobo1 lobo2"),
        ("99xlobo = 10", "99xlobo"),
        ("2xlobo = 10, lobo = 5", "2xlobo lobo"),
    ],
)
def test_key_with_valid_count_is_pack(night, goals, names):
    (night.home / "adventure.toml").write_text(f'[[conflict]]\nname = "a"\nthreat = 8\ngoals = {{ {goals} }}')
    assert [bar["name"] for bar in night.get_json("start a")["bars"]] == names.split()


@pytest.mark.parametrize(
    ("raw_text", "sizes"),
    [("lobo=12", [12] * 4), ("lobo=+1", [11] * 4), ("2xlobo=5", [5, 5]), ("lobo2=+1", [10, 11, 10, 10])],
)
def test_planned_pack_is_resized_as_whole(night, raw_text, sizes):
    bars = night.get_json(f"start lobos {raw_text}")["bars"]
    assert [(bar["size"], bar["damage"], bar["pack"]) for bar in bars] == [(size, "1d6", "lobo") for size in sizes]


@pytest.mark.parametrize(
    ("old", "new", "expected_text"),
    [
        ("= 90", "= 100", "from 1 to 99"),
        ("= 90", "= 0", "from 1 to 99"),
        ("= 90", "= 0.9", "whole"),
        ("= 4", "= 0", "1 to 30"),
    ],
)
def test_invalid_pack_or_win_is_refused(night, old, new, expected_text):
    (night.home / "adventure.toml").write_text(NIGHT.replace(old, new), "utf-8")
    assert expected_text in night.expect_error("conflict list")

"""Which player an unnamed check belongs to, and what it changes."""

import json
import sqlite3
from contextlib import closing
from itertools import permutations
from random import Random

import pytest

from arcano_cli.storage import connection

from ...case_counts import only_in_full, scale_case_count
from ...driver import ArcanoDriver

FOUR_COMMANDS = [
    "check --threat 8 --cards KH KS",
    "effort --potencia 3 --crit 2",
    "threat --level severo",
    "hand new",
]


@pytest.fixture
def you(arcano):
    arcano("hand new KH KS 7C 7D 3C")
    return arcano


@pytest.mark.parametrize("deal", ["", " KH KS 2C"])
def test_main_commands_run_twice_in_every_order(tmp_path, deal):
    for number, order in enumerate(permutations([*FOUR_COMMANDS[:3], FOUR_COMMANDS[3] + deal])):
        arcano = ArcanoDriver(tmp_path / str(number))
        assert [arcano.run(line)[::2] for line in order * 2] == [(0, "")] * 8


def test_spent_cards_give_what_if(you):
    assert you.get_json("check --threat 8 --cards KH KS")["hand"]["hand"] == ["7C", "7D", "3C"]
    before = you.read_table_bytes()
    steps = you.get_steps("check 8 KH QS 7C --roll 6")
    assert steps[0].startswith("What if · Success")
    assert "Hand you have played K♥; you don't hold Q♠ so nothing is spent" in steps
    assert (you.get_json("check 8 KH")["what_if"], you.get_json("check 8 KH")["player"]) == (True, None)
    assert you.read_table_bytes() == before


@pytest.mark.parametrize("command", ["check 8", "defend", "advise 8"])
@pytest.mark.parametrize("form", ["", "--markdown", "--brief"])
def test_what_if_is_labelled_in_every_text_format(you, command, form):
    if (command, form) != ("advise 8", "--brief"):
        output = you(f"{command} QS --roll 6 {form}")
        assert ("What if" in output.splitlines()[0], "you don't hold Q♠" in output) == (True, True)


@pytest.mark.parametrize("line", ["check ogro QS", "check QS", "check -t8 ogro QS", "defend ogro QS", "advise QS"])
def test_what_if_is_refused_in_conflict(you, line):
    you("start 8 ogro=30/1d6")
    message = you.expect_error(line)
    assert ("QS" in message, "--no-hand" in message) == (True, True)


def test_each_own_check_is_saved_and_undoable(you):
    you.run_all("player set you --potencia 5", "8 KH")
    assert you("check 8 --roll 8 --effort-rolls 1 --field effort_total") == "6\n"
    you("undo")
    assert you("hand show --field discard") == '["KH"]\n'


@pytest.mark.parametrize("before", ["boon default +1 check", "start 8 ogro=30"])
def test_ending_boon_or_moving_bar_is_saved(you, before):
    you.run_all(before, "check --roll 8" if "ogro" in before else "check 8")
    assert (you.load_table().default_player.checks, you("log 1 -q")) == (1, "check\n")


def test_combo_limit_counts_own_checks_in_conflict(arcano):
    arcano.run_all("hand new KH KS 7C 7D 3C 3D", "start 8 ogro=99", "check -t8 KH KS", "check -t8 7C 7D")
    assert arcano.get_json("8 3C 3D --roll 6")["ruled_out"] == ["pair"]


def test_third_pair_is_allowed_without_conflict(arcano):
    arcano.run_all("hand new KH KS 7C 7D 3C 3D", "8 KH KS", "8 7C 7D")
    assert "no more this turn" not in arcano("hand show")
    assert arcano.get_json("8 3C 3D --roll 6")["total"] == (6 + 1) * 2


def test_combo_limit_applies_within_check_without_conflict(arcano):
    arcano("hand new KH KS 7C 7D 3C 3D")
    assert "at most 2 times" in arcano.expect_error("8 --play KH KS --play 7C 7D --play 3C 3D")


def test_legacy_combos_outside_conflict_are_ignored(arcano):
    arcano("hand new 3C 3D")
    table = arcano.load_table()
    arcano.save(table.update_players(table.default_player._replace(played=("pair", "pair"))))
    assert arcano.get_json("8 3C 3D --roll 6")["multiplier"] == 2


def test_donations_and_own_deck_count_as_held(you):
    you.expect_notice("hand new -p Ana -c QD")
    you("donate Ana QD")
    assert you.get_json("check 8 QD")["donated"] == [{"card": "QD", "player": "Ana"}]
    you("player set default --own-deck")
    assert you.get_json("check 8 AS")["hand"]["discarded"] == ["AS"]


@pytest.mark.parametrize("line", ["check 8 KH --no-hand", "check 8 KH --times 2 --no-hand", "defend KH --no-hand"])
def test_anonymous_check_leaves_hand_unchanged(you, line):
    before = you.read_table_bytes()
    assert {(row["player"], row["what_if"]) for row in you.get_json_rows(line)} == {(None, False)}
    assert you.read_table_bytes() == before


@pytest.mark.parametrize("command", ["check", "defend", "odds", "advise"])
@pytest.mark.parametrize("options", ["--no-hand --hand", "--no-hand -p default", "--hand -p default"])
def test_player_selectors_are_exclusive(you, command, options):
    assert "don't go together" in you.expect_error(f"{command} 8 {options}")


def test_batch_no_hand_applies_to_unnamed_lines(you):
    rows = you.get_json_rows("batch --no-hand", stdin="8 KH\n8 KH --hand\n8 KS -p default")
    assert [row["player"] for row in rows] == [None, "default", "default"]


def test_card_policies_choose_from_own_hand(you):
    assert you("advise 8 --roll 5 -q") == you("advise 8 --roll 5 --hand -q") == "7C 7D\n"
    assert you.get_json("advise 8 --roll 5 --no-hand")["options"] == []
    assert you("odds 8 --auto max --json") == you("odds 8 --hand --json") == you("odds 8 --json")
    assert you("odds 8 --cards --field cards") == "[]\n"


def test_what_if_advice_command_matches_and_spends_nothing(you):
    you.run_all("player set you --potencia 3", "boon +1 day --effort-dice 1")
    option = you.get_json("advise 8 KH QS --roll 5")["options"][0]
    pasted = you.get_json(option["command"].removeprefix("arcano "))
    assert pasted["player"] is None
    assert pasted["total"] == option["total"] == 5 + 2 + 1
    assert pasted["effort"]["potencia"] == 3
    assert len(pasted["effort"]["dice"]) == 2


def test_incomplete_dice_token_does_not_damage_players(arcano):
    arcano.run_all("player set Ana", "player set Beto", "start 8 ogro=30")
    assert "Name a player or a bar" in arcano.expect_error("2d")


def test_default_player_is_not_in_party(you):
    you.expect_notice("player set Ana")
    you("start 8 6xlobo=10/1d2")
    before = you.load_table().default_player
    for line in ("deal", "check --all 8", "conflict enemies", "odds 8 --all", "end-turn --all"):
        assert set(you(f"{line} --field player").split()) == {"Ana"}
    assert you("forecast 8 --trials 1 --field assumptions.players") == "1\n"
    assert [you.get_json(line)["player"] for line in ("check lobo1 KH", "defend lobo1 KH", "defend")] == [None] * 3
    assert (you.load_table().default_player, you.get_json("check 8 KH")["player"]) == (before, "default")


def test_text_shows_default_as_you(you):
    you("damage you 3")
    for line in ("status", "player list", "log", "log --stats", "recap", "undo"):
        assert ("You" in you(line), "default" in you(line.replace("undo", "redo"))) == (True, False), line
    assert "Tú" in you("status --lang es")


def test_unnamed_day_equals_day_with_hand_option(tmp_path):
    checks = ["check 8", "check 8 --auto success", "check --auto success", "check", "defend --auto success"] * 3
    days = []
    for option in ("", "--hand"):
        arcano = ArcanoDriver(tmp_path / (option or "no name"))
        arcano.run_all("hand new --size 9 --seed 1", "player set default --potencia 2", "start 8 ogro=99/1d4 --dynamic")
        dealt, entries = arcano.load_table(), len(arcano.get_json_rows("log"))
        results = [arcano.get_json(f"{line} {option} --seed {seed}") for seed, line in enumerate(checks)]
        you = arcano.load_table().default_player
        assert (len(you.hand) < 9, you.life < 30) == (True, True)
        days.append((results, you.hand, you.life))
        arcano(f"undo {len(arcano.get_json_rows('log')) - entries}")
        assert arcano.load_table() == dealt
    assert days[0] == days[1]


CARDS = ["KH", "KS", "7C", "7D", "3C", "QD"]


def generate_table(rng):
    possible = [
        f"hand new --cards {' '.join(rng.sample(CARDS, 4))}",
        f"hand new -p Ana --cards {' '.join(rng.sample(CARDS, 3))}",
        "player set Beto --own-deck",
        "boon --all +1 check",
        rng.choice(["start 8 ogro=20/1d6", "start 6 2xlobo=9/1d6 puerta=5 --dynamic"]),
    ]
    return ["note x", *(line for line in possible if rng.random() < 0.7)]


def generate_line(rng):
    command = rng.choice(["check", "check", "defend"])
    words = [rng.choice(item) for item in (["", "8"], ["", "", "ogro", "lobo1"], ["", "", "--no-hand"])]
    cards = rng.sample(CARDS, rng.choice([0, 1, 1, 2]))
    others = ["conflict enemies", "check --all", "defend --all", "damage --all 2"]
    line = " ".join([command, *cards, *words, rng.choice(["", "", "--auto success"])])
    return line if rng.random() < 0.8 else rng.choice(others)


def test_check_changes_only_own_player(tmp_path):
    rng, seen = Random(28), set()
    for number in range(scale_case_count(200)):
        arcano = ArcanoDriver(tmp_path / str(number))
        arcano.run("batch --keep-going", stdin="\n".join(generate_table(rng)))
        for line in (generate_line(rng) for _ in range(12)):
            before, saved = arcano.load_table(), arcano.read_table_bytes()
            results = list(map(json.loads, arcano.run(f"{line} --json").out.splitlines()))
            after = arcano.load_table()
            if before.default_player and before.default_player not in before.party:
                assert after.default_player.life == before.default_player.life, line
            if not results or results[0].get("what_if"):
                seen.add("what-if" if results else "refused")
                assert arcano.read_table_bytes() == saved, line
            elif results[0].get("player", "") is None:
                seen.add("nobody's")
                moved = [bar.name for bar, now in zip(before.bars, after.bars, strict=True) if bar != now]
                assert (after.players, set(moved) <= set(line.split())) == (before.players, True), line
            elif before.default_player and results[0].get("player") == before.default_player.name:
                seen.add("yours")
                others = [player for player in before.players if player != before.default_player]
                assert [player for player in after.players if player != after.default_player] == others, line
    assert seen == {"what-if", "refused", "nobody's", "yours"}


@only_in_full
def test_locked_table_error_suggests_no_hand(you, monkeypatch):
    monkeypatch.setattr(connection, "_LOCK_TIMEOUT_SECONDS", 0)
    with closing(sqlite3.connect(you.table_file, isolation_level=None)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        status, out, err = you.run("check 8 KH")
        assert (status, out, "--no-hand" in err) == (3, "", True)
        assert you("check 8 KH --roll 6 --no-hand -q") == "8\n"


def test_concurrent_checks_spend_cards_once(you):
    shells = [you.start("check 8 KH KS --json") for _ in range(6)]
    results = [json.loads(shell.communicate(timeout=60)[0]) for shell in shells]
    assert sorted(result["what_if"] for result in results) == [False] + [True] * 5
    assert you("log -q").split("\n") == ["hand new", "check", ""]


def test_what_if_ignores_turn_combos(arcano):
    arcano.run_all("hand new 2C 2D 3C 3D 4C 4D", "start 8 ogro=99", "check 2C 2D", "check 3C 3D")
    assert arcano.get_json("check -t8 -r6 KH KS")["total"] == 16
    assert arcano.get_json("check -t8 -r6 4C 4D")["ruled_out"] == ["pair"]

"""Boons, and combos that raise Potencia for good."""

import pytest

from arcano_cli.rules import Attempt, Ruleset
from arcano_cli.table.check_records import CheckRequest
from arcano_cli.table.check_setup import build_check_setup
from arcano_cli.table.players import grant_boon
from arcano_cli.table.state import Boon

ENDS = ["check", "turn", "conflict", "day"]


@pytest.fixture
def blessed(arcano):
    arcano.run_all("hand new -p Ana -c KH KS", "player set Beto", "conflict start -t 8 --goal 99")
    arcano.run_all(*(f"player boon Ana --bonus 1 --until {end} --label {end}" for end in ENDS))
    return arcano


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("check Ana --roll 1", "turn conflict day"),
        ("check Ana --roll 8", "turn conflict day"),
        ("check Beto", "check turn conflict day"),
        ("hand end-turn -p Beto", "check turn conflict day"),
        ("hand end-turn -p Ana", "check conflict day"),
        ("conflict round", "check conflict day"),
        ("conflict end", "check day"),
        ("hand new -p Ana", ""),
        ("player boon Ana --clear", ""),
    ],
)
def test_each_duration_ends_boon(blessed, line, left):
    blessed(line)
    assert [boon["label"] for boon in blessed.get_json_rows("player list")[0]["boons"]] == left.split()


def test_conflict_start_ends_turn_boon_but_not_conflict_boon(blessed):
    blessed.run_all(
        "conflict end", "player boon Beto --bonus 1 --until turn", "player boon Beto --bonus 2 --until conflict"
    )
    blessed("conflict start --goal 9")
    assert [boon["bonus"] for boon in blessed.get_json_rows("player list")[1]["boons"]] == [2]


def test_boons_stack_with_sheet_and_are_named(arcano):
    arcano.run_all(
        "player set Ana --potencia 3 --effort-bonus 1",
        "player boon Ana --bonus 2 --effort-dice 1 --label Bendición --until day",
        "player boon Ana --bonus -1 --effort-bonus 4 --label Furia --until day",
    )
    assert arcano.get_steps("check Ana 8 --roll 6 --bonus 1 --potencia 2 --effort-rolls 5 6") == [
        "Success · Ana: 8 against 8 (Difícil), Effort 18",
        "d8 6 your die",
        "Bendición +2 = 8",
        "Furia -1 = 7",
        "Bonus +1 = 8",
        "Threat 8 ≥ 8, so it earns Effort",
        "Effort 1d6 (5) + Bendición 1d6 (6) + Potencia 2 + bonus 1 + Furia 4 = 18 your dice",
        "Sheet Potencia 3 replaced for this check",
    ]


def test_odds_and_advice_count_boons_once_and_end_none(blessed):
    assert blessed("odds Ana 8 --json") == blessed("odds 8 KH KS --auto max --bonus 4 --json")
    option = blessed.get_json("advise Ana --roll 2")["options"][-1]
    assert blessed.get_json(option["command"].removeprefix("arcano"))["total"] == option["total"] == 16


def test_times_refuses_one_check_boon(blessed):
    assert "would change" in blessed.expect_error("check Ana 8 --times 2")


@pytest.mark.parametrize("roll", [1, 8])
def test_combo_raises_potencia_after_success_or_failure(arcano, roll):
    arcano.write_rules("[combos.pair]\npotencia = 2")
    arcano("hand new -p Ana -c KH KS")
    check = arcano.get_json(f"check Ana 12 KH KS --roll {roll} --potencia 9")
    assert (check["potencia_gained"], arcano.get_json("player list")["potencia"]) == (2, 2)
    assert check["effort"] is None or check["effort"]["potencia"] == 9


@pytest.mark.parametrize(
    ("options", "expected_text"),
    [
        ("--until day", "Say what the boon gives"),
        ("--bonus 1", "check, turn, conflict, day"),
        ("--clear --bonus 1", "don't go together"),
        ("--effort-dice 100 --until day", "from 0 to 100"),
    ],
)
def test_invalid_boon_is_refused(blessed, options, expected_text):
    blessed("player boon Ana --effort-dice 1 --until day")
    assert expected_text in blessed.expect_error(f"player boon Ana {options}")


def test_boon_limit_is_enforced(blessed):
    blessed.run_all(*["player boon Ana --bonus 1 --until day"] * 6)
    assert "at most 10" in blessed.expect_error("player boon Ana --bonus 1 --until day")


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("check Ana", "Ended check"),
        ("conflict round", "Ended turn (Ana)"),
        ("conflict end", "Ended turn (Ana), conflict (Ana)"),
        ("hand new -p Ana", "Ended check, turn, conflict, day"),
        ("hand end-turn -p Ana", "Ana K♥ K♠ Pair; turn ended"),
    ],
)
def test_ending_move_reports_boon(blessed, line, expected_text):
    assert expected_text in blessed.get_steps(line)


def test_lasting_boon_allows_times(arcano):
    arcano.run_all("player set Ana", "player boon Ana --bonus 2 --until day")
    assert arcano("check Ana 8 --roll 6 --times 2 -q") == "8\n8\n"


def test_boon_gives_only_specified_bonuses(arcano):
    arcano("player set Ana")
    table, _ = grant_boon(arcano.load_table(), ["Ana"], Boon("day"))
    assert build_check_setup(table, Ruleset(), CheckRequest(threat=8, player="Ana")).attempt == Attempt(8)

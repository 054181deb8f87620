import csv
from collections import Counter
from fractions import Fraction

import pytest

from ..case_counts import select_variations


def test_odds_match_worked_values(arcano):
    odds = arcano.get_json("odds --threat 8 --cards KH KS --potencia 3")
    assert odds["success"] == {"exact": "7/8", "value": 0.875}
    assert odds["effort"]["mean"] == {"exact": "7", "value": 7.0}
    assert [odds["crit"][tier]["exact"] for tier in "234"] == ["3/8", "0", "0"]
    assert sum(Fraction(probability["exact"]) for probability in odds["effort"]["distribution"].values()) == 1
    assert arcano("odds --threat 1 --roll 6 --field effort.mean.exact") == "21607/1296\n"
    assert arcano("odds --threat brutal --opening-hand --field success.exact") == "955583/1299480\n"


def test_scale_grid_lists_every_level(arcano):
    rows = list(csv.DictReader(arcano("odds --csv").splitlines()))
    assert [(row["level"], row["success"]) for row in rows[:3]] == [
        ("facil", "0.375"),
        ("dificil", "0.125"),
        ("severo", "0.0"),
    ]
    assert "6 Fácil 37.5% - - - 1.3" in arcano.get_steps("odds --threat ALL")


def test_wide_histogram_bins_rows(arcano):
    assert len(arcano.get_steps("odds --threat 1 --effort-dice 100")) < 40


def test_saved_hand_is_played_by_auto_and_unchanged(arcano):
    arcano.run_all("hand new -p Ana --cards KH KS 3C", "player set Ana --potencia 3")
    before = arcano.read_table_bytes()
    assert arcano.get_json("odds -t 8 -p Ana") == arcano.get_json("odds -t 8 --cards KH KS 3C --potencia 3 --auto max")
    assert arcano("odds -t 8 -p Ana --auto success --field effort.mean.exact") == "13/2\n"
    assert arcano.read_table_bytes() == before


@pytest.mark.parametrize(
    "options",
    select_variations(
        ["-t 8 --cards KH KS --potencia 3", "-t 6 --cards AH 2C 3D 4S 5H", "-t 9 --cards KH KS 7C 7D 3C --auto success"]
    ),
)
def test_seeded_checks_fit_odds(arcano, options):
    times, odds = 40_000, arcano.get_json(f"odds {options}")["effort"]["distribution"]
    seen = Counter(arcano(f"check {options} --times {times} --seed 7 --field effort_total").split())
    assert set(seen) <= set(odds)
    expected = {
        total: times * probability["value"] for total, probability in odds.items() if times * probability["value"] >= 5
    }
    chi_square = sum((seen[total] - count) ** 2 / count for total, count in expected.items())
    # The chi-square that chance exceeds once in a thousand, by the Wilson-Hilferty approximation.
    freedom = len(expected) - 1
    assert chi_square < freedom * (1 - 2 / (9 * freedom) + 3.09 * (2 / (9 * freedom)) ** 0.5) ** 3


@pytest.mark.parametrize(
    ("options", "expected_text"),
    [("--effort-dice 9999999", "from 0 to 100"), ("--opening-hand --cards KH", "don't go together")],
)
def test_invalid_odds_command_is_refused(arcano, options, expected_text):
    assert expected_text in arcano.expect_error(f"odds {options}")


def test_fresh_hand_odds_warn_of_single_check(arcano):
    assert "one check only" in arcano("odds 8 --opening-hand")
    assert "one check only" not in arcano("odds 8 KH")


@pytest.mark.parametrize("rules", ["", "[combos.pair]\neffort_bonus = -4\n[combos.two_pair]\neffort_dice = 1"])
@pytest.mark.parametrize("line", ["odds KH KS", "odds 8 KH KS 7C 7D 3C --auto max --effort-bonus -1"])
def test_potencia_list_equals_separate_runs(arcano, rules, line):
    arcano.write_rules(rules)
    potencias = [3, 0, -1, -5, 1]
    alone = [arcano.get_json_rows(f"{line} --potencia {potencia}") for potencia in potencias]
    rows = arcano.get_json_rows(f"{line} --potencia {','.join(map(str, potencias))}")
    assert rows == [row for by_threat in zip(*alone, strict=True) for row in by_threat]


def test_odds_rows_identify_potencia_and_cards(arcano):
    rows = list(csv.DictReader(arcano("odds 8 KH KS --potencia 0,3 --label reyes --csv").splitlines()))
    assert [(row["potencia"], row["cards"], row["label"], row["effort_mean"]) for row in rows] == [
        ("0", "KH KS", "reyes", "4.375"),
        ("3", "KH KS", "reyes", "7.0"),
    ]
    assert arcano.get_steps("odds 8 KH KS --potencia 0,3")[2:4] == ["Threat Success P 0 P 3", "8 Difícil 87.5% 4.4 7.0"]


@pytest.mark.parametrize("words", ["Ana --potencia 0,1", "--potencia 0,+1", f"--potencia {'1,' * 30}1"])
def test_potencia_list_needs_plain_numbers_and_no_player(arcano, words):
    arcano("player set Ana")
    assert "up to 30 plain numbers" in arcano.expect_error(f"odds 8 {words}")


def test_batch_has_one_csv_header_with_or_without_labels(arcano):
    assert arcano("batch --csv", stdin="8 KH\n8 KH --label salto\n8").count("threat,") == 1


def test_unnamed_odds_use_default_player(arcano):
    arcano("hand new -p Ana -c KH KS 7C 7D 3C")
    assert arcano.get_json_rows("odds") == arcano.get_json_rows("odds Ana")
    assert [arcano(f"odds 8 {more} -q") for more in ("", "--no-hand", "--cards")] == ["1.0\n", "0.125\n", "0.125\n"]


@pytest.mark.parametrize("habit", ["", "--own-deck"])
def test_empty_hand_gives_d8_odds(arcano, habit):
    arcano(f"player set Ana {habit}")
    assert (arcano.get_json("odds 8")["auto"], arcano("odds 8 -q")) == (None, "0.125\n")

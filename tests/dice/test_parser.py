"""Labels in dice notation, and the hints of its errors."""

import csv
from random import Random

import pytest

from arcano_cli.dice import distribution
from arcano_cli.dice.cost_estimate import estimate_min_steps
from arcano_cli.dice.parser import parse_rolls
from arcano_cli.errors import Refused

from ..case_counts import scale_case_count
from ..cli.test_short_forms import render_markdown


@pytest.mark.parametrize(
    ("labelled", "plain", "output"),
    [
        ("1d8[fuego]+3", "1d8+3", "[fuego] + 3"),
        ("2d6+3 [Curar]", "2d6+3", "+ 3 [Curar]"),
        ("1d20+5 # ataque", "1d20+5", "· ataque"),
        ("1d20+5 #daño de Íñigo", "1d20+5", "· daño de Íñigo"),
        ("4d6kh3[2d6 + 1]x2 -d4[a # b]", "4d6kh3x2 -d4", "[a # b]"),
        ("max(d6[a],d8 [b])[c] 2d6[d]", "max(d6,d8) 2d6", "[c]"),
    ],
)
def test_label_is_shown_and_changes_no_roll(arcano, labelled, plain, output):
    for options in (["--seed", "5", "--times", "9"], ["--odds"]):
        assert arcano(["roll", labelled, *options, "-q"]) == arcano(["roll", plain, *options, "-q"])
    assert output in arcano(["roll", labelled])


def test_labels_are_kept_in_json(arcano):
    roll = arcano.get_json(["1d8[Fuego]+3 # Ataque"])
    assert (roll["expression"], roll["label"]) == ("1d8[Fuego]+3", "Ataque")
    assert [(term["term"], term["sides"], term["label"]) for term in roll["terms"]] == [
        ("1d8", 8, "Fuego"),
        ("3", None, None),
    ]


@pytest.mark.parametrize("label", ["*a*", "=1+1", "a;=1+1", "<b>@everyone", "`a`", "/bold"])
def test_label_is_never_interpreted(arcano, label):
    line = ["roll", f"d6[{label}] # {label}"]
    text, kinds = render_markdown(arcano([*line, "--markdown"]))
    assert (text.count(label), kinds <= {"text", "strong", "paragraph"}) == (2, True)
    assert arcano(line, FORCE_COLOR="1").count(label) == 2
    [row] = list(csv.reader(arcano([*line, "--csv"]).splitlines()))[1:]
    assert not any(piece.startswith(("=", "+", "@")) for cell in row for piece in cell.split(";"))
    assert "control character" in arcano.expect_error(["roll", "d6[\x1b2J]"])


@pytest.mark.parametrize(
    ("raw_text", "expected_text"),
    [
        ("3d20^4", "no powers"),
        ("60 // 1d6", "Write one /"),
        ("2d6kh1kl1", "each kind of modifier once"),
        ("3#1d6", "--times"),
    ],
)
def test_hint_matches_notation(arcano, raw_text, expected_text):
    assert expected_text in arcano.expect_error(["roll", raw_text])


@pytest.mark.parametrize("line", ["roll {}", "damage ogro {}", "conflict set rata=5/{}", "defend --damage {}"])
def test_label_length_is_limited(arcano, line):
    arcano("start 8 ogro=90")
    assert "at most 80" in arcano.expect_error(line.format(f"1d6[{'a' * 81}]"))
    assert arcano(line.format(f"1d6[{'a' * 80}]"))


@pytest.mark.parametrize(("raw_text", "times"), [("10000d6", 100), ("1000d6", 1000), ("2d1000000", 100_000)])
def test_oversized_odds_are_refused_by_estimate(arcano, monkeypatch, raw_text, times):
    monkeypatch.setattr(distribution._DistributionCalculator, "compute_weights", None)
    assert f"--times {times} instead" in arcano.expect_error(f"roll {raw_text} --odds")


def test_cost_estimate_is_lower_bound():
    """Or it would refuse odds that can be counted."""
    rng = Random(1)

    def generate_expression(depth):
        if depth and rng.random() < 0.7:
            left, right = generate_expression(depth - 1), generate_expression(depth - 1)
            return rng.choice([f"({left}{rng.choice('+-*/')}{right})", f"max({left},{right})", f"-({left})"])
        modifiers = [["", "", "r1", "ro2", "r>2"], ["", "", "!", "!!"], ["", "", "kh1", "kl2", "dl1"], ["", "", "t2"]]
        dice = f"{rng.choice([0, 1, 2, 3])}d{rng.choice([1, 2, 3, 6, 20])}" + "".join(map(rng.choice, modifiers))
        return rng.choice([dice, dice, dice, "0", "3", "1000"])

    for _ in range(scale_case_count(2000)):
        counter = distribution._DistributionCalculator()
        counter._steps_left = 100_000
        try:
            [roll] = parse_rolls(generate_expression(2))
            counter.compute_weights(roll)
        except Refused, distribution._BudgetExceededError:
            continue
        assert estimate_min_steps(roll) * counter._step_cost <= 100_001 - counter._steps_left, roll


@pytest.mark.parametrize("word", ["magia", "plata", "de", "explosivo", "rojo", "kill"])
def test_word_after_dice_suggests_label(arcano, word):
    message = arcano.expect_error(f"roll 1d20 {word}")
    assert f"'{word}' is not dice notation" in message
    assert "# or --label" in message


@pytest.mark.parametrize("line", ["3d6 6 veces", "6 times 3d6", "3d6 six times"])
def test_repeat_notation_suggests_times(arcano, line):
    assert "--times" in arcano.expect_error(f"roll {line}")
    assert arcano.get_suggestions(f"roll {line}") == []

from collections import Counter
from fractions import Fraction
from functools import reduce
from itertools import product
from math import comb
from operator import add, floordiv, mul, sub

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcano_cli.dice.ast import compute_bounds
from arcano_cli.dice.distribution import compute_roll_odds
from arcano_cli.dice.parser import parse_rolls
from arcano_cli.dice.roller import Roller
from arcano_cli.errors import Refused
from arcano_cli.rules import SeededDice

from ..case_counts import scale_case_count
from ..driver import ArcanoDriver, ScriptedDice
from ..statistics import assert_fits


def compute_probabilities(text):
    return compute_roll_odds(parse_rolls(text))[0].probabilities


@pytest.mark.parametrize(
    ("expression", "faces", "total"),
    [
        ("1d8+-2", [6], 4),
        ("1d8--2", [6], 8),
        ("2d12kl1", [9, 4], 4),
        ("4d6kh3 - d4", [1, 5, 1, 3, 2], 7),
        ("4d6dh1", [1, 5, 1, 3], 5),
        ("0d6+1", [], 1),
        ("2+3*d4", [2], 8),
        ("(2+3)*d4", [2], 10),
        ("-d8/2", [7], -4),
        ("1-d8/2", [7], -2),
        ("d6!", [6, 6, 2], 14),
        ("d6!", [6] * 21, 126),
        ("d6r<3", [1, 2, 5], 5),
        ("d6ro<3", [1, 2], 2),
        ("d6r1!", [1, 6, 1], 7),
        ("2d6!kh2", [6, 3, 4], 10),
        ("2d6!dl1", [6, 3, 4], 10),
        ("2d6!!kh1", [6, 3, 5], 9),
        ("3d6!!dl1", [6, 6, 1, 2, 6, 1], 20),
        ("2d6r1!!t8", [1, 6, 2, 5], 1),
        ("max(d6,d8)", [4, 3], 4),
        ("2xmin(d6+1, d8, 9)", [4, 7], 10),
        ("3d10!t8", [10, 8, 7, 9], 3),
    ],
)
def test_totals_match_scripted_dice(expression, faces, total):
    dice = ScriptedDice(*faces)
    assert (Roller(parse_rolls(expression)[0], dice)().total, dice.faces) == (total, [])


COMPARISONS = {"": int.__eq__, "<": int.__lt__, "<=": int.__le__, ">": int.__gt__, ">=": int.__ge__}


@st.composite
def pools(draw):
    """Some dice as text, and as icepool works them out. Each die is the sorted faces that it leaves standing."""
    explode, sides = draw(st.booleans()), draw(st.sampled_from([3, 4, 6]))
    compound = explode and draw(st.booleans())
    number = draw(st.integers(1, 2 if explode else 4))
    text, die = f"{number}d{sides}", icepool.d(sides)
    if draw(st.booleans()):
        sign, once, face = (
            draw(st.sampled_from(list(COMPARISONS))),
            draw(st.booleans()),
            draw(st.integers(2, sides - 1)),
        )
        text += f"r{'o' * once}{sign}{face}"
        die = die.reroll([n for n in range(1, sides + 1) if COMPARISONS[sign](n, face)], depth=1 if once else "inf")
    if explode:
        text += "!" * (1 + compound)
        added = icepool.d(sides).explode(depth=19)
        die = die.map(lambda face: added + sides if face == sides else face)

    def get_faces(*totals):
        """Return a die's total tells its run: 14 on a d6 is 6 6 2."""
        if compound:
            return sorted(totals)
        return sorted(face for n in totals for face in [sides] * ((n - 1) // sides) + [(n - 1) % sides + 1])

    keep_mode, count = draw(st.sampled_from(["", "kh", "kl", "dh", "dl"])), draw(st.integers(1, number))
    kept = {
        "": slice(None),
        "kh": slice(-count, None),
        "kl": slice(count),
        "dh": slice(-count),
        "dl": slice(count, None),
    }
    target = draw(st.none() | st.integers(1, sides * (1 + compound)))
    text += (keep_mode and f"{keep_mode}{count}") + (f"t{target}" if target else "")

    def get_value(*totals):
        return sum(face >= target if target else face for face in get_faces(*totals)[kept[keep_mode]])

    return text, icepool.map(get_value, *[die] * number)


@st.composite
def expressions(draw):
    (left, a), symbol = draw(pools()), draw(st.sampled_from(["", "+", "-", "*", "/", "max", "min", "sum"]))
    right, b = draw(pools() | st.integers(1, 5).map(lambda n: (str(n), icepool.Die([n]))))
    if not symbol:
        return left, a
    if symbol in ("max", "min"):
        return f"{symbol}({left},{right},2)", (icepool.highest if symbol == "max" else icepool.lowest)(a, b, 2)
    if symbol == "sum":
        return f"{left}x9-{right}+{left}", a * 9 - b + a
    operation = {"+": add, "-": sub, "*": mul, "/": floordiv}[symbol]
    return f"-{left}{symbol}({right}+1)", operation(-a, b + 1)


@settings(max_examples=scale_case_count(200))
@given(expressions())
def test_odds_agree_with_icepool(case):
    text, die = case
    assert compute_probabilities(text) == {
        total: Fraction(weight, die.denominator()) for total, weight in die.items() if weight
    }
    low, high = compute_bounds(parse_rolls(text)[0])
    assert low <= min(compute_probabilities(text)) <= max(compute_probabilities(text)) <= high


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("10d10kh3", lambda: icepool.d10.highest(10, 3)),
        ("20d6", lambda: 20 @ icepool.d6),
        ("12d100-3d20", lambda: 12 @ icepool.d100 - 3 @ icepool.d20),
        ("4d6!!kh2", lambda: icepool.d6.explode(depth=20).highest(4, 2)),
        ("3d6!", lambda: 3 @ icepool.d6.explode(depth=20)),
    ],
)
def test_larger_odds_agree_with_icepool(text, count):
    die = count()
    assert compute_probabilities(text) == {total: Fraction(weight, die.denominator()) for total, weight in die.items()}


@pytest.mark.parametrize("text", ["3d4kh2*d2-1", "3d4dl1t3", "(2d4+1)/d3", "max(2d4,d2x3,d3+2)", "min(3d4kh1,d2+d3)"])
def test_roller_matches_odds_exhaustively(text):
    [expression] = parse_rolls(text)
    sides = [4] * int(text.strip("(maxin")[0]) + [int(n) for n in "23" if f"d{n}" in text]
    totals = Counter(
        Roller(expression, ScriptedDice(*faces))().total for faces in product(*(range(1, n + 1) for n in sides))
    )
    assert {total: Fraction(count, reduce(mul, sides)) for total, count in totals.items()} == compute_probabilities(
        text
    )


@settings(max_examples=scale_case_count(30))
@given(expressions())
def test_roller_samples_fit_odds(case):
    roll = Roller(parse_rolls(case[0])[0], SeededDice(1))
    assert_fits(Counter(roll().total for _ in range(3000)), compute_probabilities(case[0]))


PIECES = [
    *"0126d6d()+-*/x!<>=%,. ",
    "d6",
    "2d8",
    "4d6",
    "kh",
    "kl",
    "dl",
    "ro",
    "r",
    "t",
    "999",
    "1000000",
    "²",
    "dF",
    "max(",
    "min(",
]


@settings(max_examples=scale_case_count(3000))
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_is_rolled_or_refused(text):
    try:
        rolls = parse_rolls(text)
    except Refused as error:
        assert str(error)
        assert 0 <= error.facts.get("place", 0) <= len(text)
        return
    for expression in rolls:
        low, high = compute_bounds(expression)
        assert low <= Roller(expression, SeededDice(1))().total <= high
        assert str(parse_rolls(str(expression))[0]) == str(expression)


@settings(max_examples=scale_case_count(150))
@given(
    st.lists(
        st.sampled_from(["d6", "2d8", "30d6", "0d6", "!", "kh1", "dl1", "r1", "t5", "+", "-", "*", "/", "3"]),
        max_size=5,
    )
)
def test_any_odds_are_shown_or_refused(pieces):
    status, out, err = ArcanoDriver("unused").run(["roll", "--odds", "--", "d4" + "".join(pieces)])
    assert (status, bool(out), "Error" in err) in [(0, True, False), (2, False, True)]


@pytest.mark.parametrize("text", ["2d2!!kh1", "2d2!!dh1", "2d2!!t5", "2d2!!"])
def test_compounding_dice_match_odds_exhaustively(text):
    runs = [([2] * depth + [1], Fraction(1, 2 ** (depth + 1))) for depth in range(21)] + [
        ([2] * 21, Fraction(1, 2**21))
    ]
    totals = Counter()
    for (first, one), (second, two) in product(runs, runs):
        totals[Roller(parse_rolls(text)[0], ScriptedDice(*first, *second))().total] += one * two
    assert totals == compute_probabilities(text)


def test_hundred_d100_match_inclusion_exclusion():
    actual = compute_probabilities("100d100")
    for total in (100, 4321, 5050):
        weight = sum((-1) ** k * comb(100, k) * comb(total - 100 * k - 1, 99) for k in range((total - 100) // 100 + 1))
        assert actual[total] == Fraction(weight, 100**100)

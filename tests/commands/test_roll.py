import csv

import pytest


@pytest.mark.parametrize(
    ("raw_text", "expressions"),
    [
        ("1D8", "1d8"),
        ("d8 + 2", "1d8+2"),
        ("d8 -2", "1d8-2"),
        ("d8 − 2", "1d8-2"),
        ("-d4 +d%", "-1d4+1d100"),
        ("'2 d 8 KH'", "2d8kh1"),
        ("2 d6", "2d6"),
        ("4d6k3", "4d6kh3"),
        ("4d6d1", "4d6dl1"),
        ("4d6 dh", "4d6dh1"),
        ("'( 2d6 + 3 ) × 2'", "(2d6+3)*2"),
        ("2d6x10/3", "2d6*10/3"),
        ("'6d10 >= 7'", "6d10t7"),
        ("'4d6r=1!kh3'", "4d6r1!kh3"),
        ("1d20+5 2d6+3", "1d20+5 2d6+3"),
        ("4d6 d8", "4d6 1d8"),
        ("2d20kh 1d6", "2d20kh1 1d6"),
        ("1d20+5, d8", "1d20+5 1d8"),
        ("'d20 (d6+1)x2'", "1d20 (1d6+1)*2"),
    ],
)
def test_notation_variants(arcano, raw_text, expressions):
    rolls = arcano.get_json_rows(f"roll {raw_text} --seed 5")
    assert [roll["expression"] for roll in rolls] == expressions.split()
    assert rolls == arcano.get_json_rows(["roll", *expressions.split(), "--seed", "5"])


def test_roll_is_one_line_with_every_face(arcano):
    assert arcano("roll 1d20+5 --seed 42 --label ataque") == "18 = 1d20 (13) + 5 · ataque\n"
    assert arcano("roll 2d8kh1 --seed 42").splitlines() == ["6 = 2d8kh1 (6, [1])", "faces in [ ] are dropped"]
    assert arcano("roll 2d8kh1 --seed 42 --brief") == "6 = 2d8kh1 (6, [1])\n"
    assert arcano("roll 2d2r1! --seed 42") == "10 = 2d2r1! (2!, 1, 1 → 1 → 2!, 2!, 2!, 1)\n"


def test_terms_add_up_to_total(arcano):
    roll = arcano.get_json(["roll", "2d8kh1-(d4+1)*2+3", "--seed", "42"])
    assert [(term["term"], term["sides"], term["value"]) for term in roll["terms"]] == [
        ("2d8kh1", 8, 6),
        ("(1d4+1)*2", None, -6),
        ("3", None, 3),
    ]
    assert [(die["face"], die["kept"]) for die in roll["terms"][0]["dice"]] == [(6, True), (1, False)]


def test_repeated_rolls_have_one_summary_each(arcano):
    steps = arcano.get_steps("roll d1 d1+9 --times 2")
    assert steps[:4] == ["1 = 1d1 (1)", "10 = 1d1 (1) + 9"] * 2
    assert [step for step in steps if "mean" in step] == [
        "Total mean 1.00, from 1 to 1",
        "Total mean 10.00, from 10 to 10",
    ]


@pytest.mark.parametrize(
    ("expression", "offset", "expected_text"),
    [
        ("banana", 0, "'banana' is not dice notation"),
        ("", 0, "not dice notation"),
        ("1d8+", 4, "not dice notation"),
        ("1d8 2", 4, "each roll needs dice"),
        ("3 1d8", 2, "each roll needs dice"),
        ("1d0", 2, "sides"),
        ("2d6kh3", 5, "at most 2"),
        ("4d6kh3dl1", 6, "each kind of modifier once"),
        ("4d6kh 3 d6", 6, "another roll"),
        ("(1d6", 0, "never closed"),
        ("1d6/(1d2-1)", 4, "could reach 0"),
        ("1d1!", 3, "never end"),
        ("1d6r<=6", 3, "never end"),
        ("1d6r<1", 3, "No face"),
        ("1d6r7", 4, "faces 1 to 6"),
        ("4dF", 1, "4d3-8"),
        ("1d20 adv", 5, "2d20kh1"),
        ("4d6rr1", 3, "4d6r1"),
        ("3d6e6", 3, "3d6!"),
        ("3d6x", 3, "3d6!"),
        ("6d10>7", 4, "6d10>=7"),
        ("1d20+5>=15", 6, "--odds"),
        ("4d6^3", 3, "no powers"),
        ("3#1d20", 1, "--times"),
        ("[fire] 2d6", 0, "1d8["),
        ("1d6*1.5", 5, "x3/2"),
        ("2d6>=7", 5, "--threat"),
        ("1d20+5 t6", 7, "--threat"),
        ("7//2", 1, "rounds down"),
        ("{1d6,1d8}kh1", 0, "max(1d6,1d8)"),
        ("max(4d6)", 3, "4d6kh1"),
        ("3d6!>5", 4, "highest face only"),
        ("2(1d6)", 1, "before the bracket"),
    ],
)
def test_error_shows_offset_and_correct_form(arcano, expression, offset, expected_text):
    message, _, pointer = arcano.expect_error(["roll", expression]).splitlines()
    assert (expected_text in message, pointer) == (True, "  " + " " * offset + "^")


@pytest.mark.parametrize(
    ("expression", "limit"),
    [
        ("9999999d6", "10000"),
        ("6000d6+6000d6", "10000"),
        ("6000d6 6000d6", "10000"),
        ("d1000000r<1000000", "10000"),
        ("d1000001", "1000000"),
        ("1+" * 100 + "1", "200"),
        ("(" * 21 + "1" + ")" * 21, "20"),
    ],
)
def test_limits_are_named(arcano, expression, limit):
    assert limit in arcano.expect_error(["roll", expression]).splitlines()[0]


def test_odds_option_gives_distribution(arcano):
    odds = arcano.get_json("roll 2d6 --odds")
    assert (odds["min"], odds["max"], odds["mean"]["exact"], odds["distribution"]["7"]["exact"]) == (2, 12, "7", "1/6")
    assert arcano("roll 4d6dl1 --odds --field mean.exact") == "15869/1296\n"
    assert "7 16.7% 58.3% " + "█" * 24 in arcano.get_steps("roll 2d6 --odds")
    assert [row["total"] for row in csv.DictReader(arcano("roll d4 --odds --csv").splitlines())] == list("1234")
    assert len(arcano.get_steps("roll 10d10! --odds")) < 32
    assert arcano.get_steps("roll 2d6 d4 --odds --brief") == [
        "2d6: mean 7.00, from 2 to 12",
        "1d4: mean 2.50, from 1 to 4",
    ]


@pytest.mark.parametrize(
    "expression", ["10000d6", "d1000000", "100d1000", "200d20!kh100", "d9999*d9999", "d100xd100xd100xd100"]
)
def test_oversized_odds_suggest_times(arcano, expression):
    assert "--times" in arcano.expect_error(["roll", expression, "--odds"])


@pytest.mark.parametrize(
    ("raw_text", "plain", "other"),
    [
        ("4d12 d1", "4d12dl1", "`4d12, d1`"),
        ("8d6 d5 + 1", "8d6dl5 + 1", "`8d6, d5 + 1`"),
        ("8d4kh4!", "8d4!kh4", "another order"),
        ("d10!>=5", "1d10!t5", "could explode"),
        ("4d6kh3r=1", "4d6r1kh3", "another order"),
        ("1d20>=10+5", "1d20t10", "--threat"),
        ("1d6>=1+2", "1d6t1", "--threat"),
        ("5 + 1d20 >= 10", "1d20t10", "--threat"),
        ("1d20≥10[a] - 0", "1d20t10", "--threat"),
    ],
)
def test_ambiguous_notation_is_refused_with_both_parses(arcano, raw_text, plain, other):
    message = arcano.expect_error(["roll", raw_text]).splitlines()[0]
    assert (plain in message, other in message) == (True, True)
    assert arcano(["roll", plain])
    arcano("start 8 ogro=9")
    for line in (
        ["damage", "ogro", raw_text],
        ["defend", "--damage", raw_text],
        ["conflict", "set", f"rata=5/{raw_text}"],
    ):
        assert plain in arcano.expect_error(line)


@pytest.mark.parametrize(
    ("raw_text", "highest"),
    [("(6d10>=7)+1", ["7"]), ("6d10t7+1", ["7"]), ("6d10>=7", ["6"]), ("2d6r>=5+1", ["9"]), ("8d6 d4", ["48", "4"])],
)
def test_unambiguous_notation_is_rolled(arcano, raw_text, highest):
    assert arcano(["roll", raw_text, "--odds", "--field", "max"]).split() == highest


@pytest.mark.parametrize(
    ("macro", "plain"),
    [("[[1d8[fuego]+3]]", "1d8[fuego]+3"), ("[[2d6[frío]]]", "2d6[frío]"), ("[[1d6+1]]*2", "(1d6+1)*2")],
)
def test_chat_macro_is_rolled(arcano, macro, plain):
    assert arcano.get_json([macro, "--seed", "1"]) == arcano.get_json(["roll", plain, "--seed", "1"])


def test_equal_rolls_keep_separate_rows(arcano):
    assert (
        arcano(["roll", "(1d1t1), -1d1t1", "--times", "3", "--field", "expression"]).split()
        == ["(1d1t1)", "-1d1t1"] * 3
    )
    rows = arcano(["roll", "(1d6t6), -1d6t6", "--times", "9", "--seed", "1", "--field", "expression"])
    assert rows.split() == ["(1d6t6)", "-1d6t6"] * 9


def test_means_match_worked_values(arcano):
    assert arcano("roll 'max(1d6,1d8)' --odds --field mean.exact") == "251/48\n"
    assert round(float(arcano("roll 2d6!!kh1 --odds -q")), 2) == 5.80
    assert arcano("roll 2d2!!kh1 --seed 42 --brief") == "3 = 2d2!!kh1 (2!+1, [1])\n"
    assert arcano("roll 'max(d1,d1+1)' --brief") == "2 = max(1d1 ([1]), 1d1 (1) + 1)\n"


def test_total_is_compared_with_threat(arcano):
    assert arcano("roll 1d20+5 --threat 15 --odds --field success.exact") == "11/20\n"
    assert [arcano.get_json(f"roll d1+14 -t {threat}")["success"] for threat in (15, "imposible")] == [True, False]
    assert arcano("roll d1+14 -t 15") == "Success: 15 = 1d1 (1) + 14 against 15\n"
    lines = ["d1 -t 1", "d1 -t 2", "d1+1 1d1 -t 2", "d2 -t 2 --times 99 --seed 1", "d2 -t 1 --times 9", "d2"]
    assert [arcano.run(f"roll {line} --exit-status").status for line in lines] == [0, 1, 1, 1, 0, 2]


@pytest.mark.parametrize("line", ["25 - 3d6", "10 + 1d6", "2 d6 + 1", "2 x 1d6", "10 + 5 + 1d6", "3 * (1d6 + 1)"])
def test_number_that_begins_spaced_dice_is_roll(arcano, line):
    expected = arcano.get_json(f"roll {line} --seed 1")
    assert arcano.get_json(f"{line} --seed 1") == expected
    assert arcano.run_repl(f"{line} --seed 1 -q")[1:] == [str(expected["total"])]


def test_dice_after_threat_are_not_rolled(arcano):
    assert arcano.get_suggestions("8 +1d6") == ["8 --effort-dice 1"]
    arcano.expect_error("8 -1d4")
    assert arcano.get_json("8 --label d6")["kind"] == arcano.get_json("8 6 7D 7C")["kind"] == "check"


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        *((under, "Rolling under a number isn't supported") for under in ("3d6<=12", "d100<45", "3d6≤12", "3d6 <= 12")),
        ("3d6<=12", "--odds gives the chance of each total"),
        ("4d6-L", "write 4d6dl1."),
        ("2d20-H", "write 2d20dh1."),
        ("5d6 - L2+3", "write 5d6dl2+3."),
        ("1W20", "The letter W "),
        ("4d6b3", "The letter B "),
        ("2d6+Z", "The letter Z "),
    ],
)
def test_hint_fits_other_tools_notation(arcano, expression, expected):
    message = arcano.expect_error(["roll", expression])
    assert expected in " ".join(message.split())
    assert "--threat" not in message

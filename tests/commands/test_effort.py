import pytest


def test_no_die_is_rerolled_twice(arcano):
    effort = arcano.get_json("effort --crit 10 --rolls 1 1 1 1 1 1 1 1")
    assert (effort["crit"], effort["rerolls_earned"], effort["total"]) == (4, 6, 4)
    assert effort["dice"] == [{"face": 1, "rerolled_from": 1}] * 4


def test_replaced_face_is_shown(arcano):
    line = "effort --crit 5 --rolls 2 6 5 4 1"
    assert arcano.get_json(line)["dice"][0] == {"face": 1, "rerolled_from": 2}
    assert "1d6 (2 → 1) + critical 3d6 (6, 5, 4) = 16" in arcano("check 1 -r5 --effort-rolls 2 6 5 4 1")
    assert "Reroll -1 = 16 2 → 1, a reroll stands even if lower*" in arcano.get_steps(line)


def test_breakdown_lists_steps(arcano):
    assert arcano("effort --potencia 3 --crit 2 --rolls 1 6").splitlines() == [
        "Effort 10, Critical ×2",
        "1d6                1  your dice",
        "Critical ×2  +6 =  7  1d6",
        "Potencia     +3 = 10  added once",
    ]
    assert arcano.get_steps("effort --dice 2 --bonus -9 --rolls 1 2 3 --lang es")[:-1] == [
        "Esfuerzo 0",
        "1d6 1 tus dados",
        "Dados extra +5 = 6 2d6 (2, 3)",
        "Bono -9 = -3",
        "Esfuerzo +3 = 0 nunca menos de 0*",
    ]


@pytest.mark.parametrize(
    ("options", "total"),
    [
        ("--crit 3 --potencia 4 --rolls 1 1 1", 7),
        ("--multiple 1 --rolls 6", 6),
        ("--dice 2 --bonus -1 --rolls 1,2,3", 5),
        ("--crit 6 --no-reroll --rolls 1 1 1 1", 4),
        ("--bonus -9 --rolls 3", 0),
    ],
)
def test_totals_match_worked_values(arcano, options, total):
    assert arcano(f"effort {options} -q") == f"{total}\n"


@pytest.mark.parametrize(
    ("options", "expected_text"),
    [
        ("--dice 9999999", "from 0 to 100"),
        ("--crit 2 --rolls 3", "needed: 2; given: 1"),
        ("--crit 6 --rolls 1 2 5 6", "needed: 6"),
        ("--crit 6 --rolls 1", "needed: 4, then up to 2"),
        ("--rolls 7", "from 1 to 6"),
    ],
)
def test_invalid_effort_is_refused(arcano, options, expected_text):
    assert expected_text in arcano.expect_error(f"effort {options}")


@pytest.mark.parametrize(
    ("options", "raised"), [("--potencia -4", True), ("--bonus -4", True), ("--potencia -1 --bonus -2", False)]
)
def test_clamp_is_marked_only_when_applied(arcano, options, raised):
    assert ("never below 0*" in arcano(f"effort --rolls 3 {options}")) == raised


def test_accepts_check_option_names(arcano):
    assert arcano("effort --effort-dice 1 --effort-bonus 2 --effort-rolls 3 4 -q") == "9\n"


@pytest.mark.parametrize("cards", ["", "KH KS", "10S JS QS KS AS"])
@pytest.mark.parametrize("face", range(1, 9))
def test_multiple_option_reproduces_check_effort(arcano, cards, face):
    check = arcano.get_json(f"check 8 {cards} --roll {face} --potencia 3 --seed {face}")
    dice = check["effort"]["dice"] if check["success"] else [{"face": 6, "rerolled_from": None}]
    rerolled = sorted((die for die in dice if die["rerolled_from"]), key=lambda die: die["rerolled_from"])
    faces = [die["rerolled_from"] or die["face"] for die in dice] + [die["face"] for die in rerolled]
    line = f"effort --multiple {check['multiple']} --potencia 3 -q"
    for same_dice in (f"--rolls {' '.join(map(str, faces))}", f"--seed {face}"):
        assert arcano(f"{line} {same_dice}") == f"{check['effort_total']}\n"


def test_multiple_zero_is_failure_but_crit_zero_is_not(arcano):
    assert arcano("effort 3 --multiple 0") == "Effort: 0, since the check failed\n"
    assert arcano("effort 3 --crit 0 --rolls 4 -q") == arcano("effort 3 x0 --rolls 4 -q") == "7\n"


@pytest.mark.parametrize(
    ("line", "faces"),
    [
        ("x5 --effort-rolls 4 4 5 6 6", [6, 4, 5, 6]),
        ("x6 --rolls 6 2 5 4 3 1", [6, 3, 5, 1]),
        ("x2 --rolls 4 y 5", [4, 5]),
    ],
)
def test_extra_faces_reroll_lowest_remaining_dice(arcano, line, faces):
    assert [die["face"] for die in arcano.get_json(f"effort {line}")["dice"]] == faces


@pytest.mark.parametrize("line", ["x5 --rolls 4 4 5 6 6 6", "x5 --rolls 4 4 5 6 6 --no-reroll", "x4 --rolls 4 4 5 6 6"])
def test_no_more_dice_are_rerolled_than_were_earned(arcano, line):
    assert "needed: 4" in arcano.expect_error(f"effort {line}")


@pytest.mark.parametrize("answer", ["4 y 5", "4 and 5"])
def test_real_d6_may_be_joined_by_and(arcano, answer):
    arcano("player set you --own-deck --own-dice")
    assert "Effort 9" in arcano.run_on_terminal("8 6 KK", answer).getvalue()

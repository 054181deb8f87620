import pytest

from ..oracle import NAMES


@pytest.mark.parametrize(
    ("cards", "threat", "roll", "total", "multiple", "crit"),
    [
        ("", 8, 8, 8, 1, 0),
        ("KH", 8, 6, 8, 1, 0),
        ("KH 7C 7D", 8, 6, 16, 2, 2),
        ("KH KS", 8, 6, 16, 2, 2),
        ("7C 7D", 8, 6, 14, 1, 0),
        ("KH QS", 8, 6, 10, 1, 0),
        ("3C KH KS", 8, 6, 18, 2, 2),
        ("KH KS QH", 8, 1, 7, 0, 0),
        ("AH 2C 3D 4S 5H", 8, 3, 25, 3, 3),
        ("QH KC AD 2S 3H", 8, 3, 11, 1, 0),
        ("10S JS QS KS AS", 6, 4, 60, 10, 4),
    ],
)
def test_totals_match_worked_values(arcano, cards, threat, roll, total, multiple, crit):
    check = arcano.get_json(f"check --threat {threat} --cards {cards} --roll {roll}")
    assert (check["total"], check["multiple"], check["crit"], check["success"]) == (total, multiple, crit, multiple > 0)
    if multiple:
        assert (len(check["effort"]["dice"]), check["effort"]["rerolls_earned"]) == (crit or 1, max(0, multiple - 4))
    else:
        assert (check["effort"], check["effort_total"]) == (None, 0)
    assert not arcano.home.exists()


@pytest.mark.parametrize("rank", NAMES.values())
def test_book_example_gives_16_with_any_pair(arcano, rank):
    check = arcano.get_json(f"check --threat 8 --roll 6 --play KH --play {rank}C {rank}D")
    assert (check["total"], check["crit"], check["house_rules"]) == (16, 2, [])


@pytest.mark.parametrize(
    ("cards", "combo_type", "multiplier"),
    [
        ("2C 2D", "pair", 2),
        ("2C 2D 2H", "three_of_a_kind", 3),
        ("2C 2D 3H 3S", "two_pair", 4),
        ("AH 2C 3D 4S 5H", "straight", 5),
        ("2C 4C 6C 8C 9C", "flush", 5),
        ("2C 2D 3H 3S 3C", "full_house", 6),
        ("2C 2D 2H 2S", "four_of_a_kind", 7),
        ("2C 3C 4C 5C 6C", "straight_flush", 8),
        ("10S JS QS KS AS", "royal_flush", 10),
    ],
)
def test_each_combo_has_default_multiplier(arcano, cards, combo_type, multiplier):
    [play] = arcano.get_json(f"check --threat 8 --play {cards}")["plays"]
    assert (play["type"], play["multiplier"], set(play["cards"])) == (combo_type, multiplier, set(cards.split()))


def test_breakdown_lists_steps(arcano):
    assert arcano("check --threat 8 --cards KH KS --roll 6 --potencia 3 --effort-rolls 3 5").splitlines() == [
        "Critical ×2: 16 against 8 (Difícil), Effort 11",
        "d8            6  your die",
        "K♥      +2 =  8  best card of the play*",
        "Pair    ×2 = 16  K♥ K♠",
        "Threat  16 ≥ 2 × 8, so one more d6",
        "Effort  1d6 (3) + critical 1d6 (5) + Potencia 3 = 11  your dice",
        "* house rule: see `arcano docs rules`",
    ]


@pytest.mark.parametrize(
    ("cards", "keys"),
    [
        ("KH", []),
        ("KH 7C 7D", []),
        ("QH", ["cards.Q"]),
        ("KH KS", ["combo_cards"]),
        ("7C 7D", ["cards.7", "combo_cards"]),
        ("KH 7C 7D 7H 2C 2D --play 3C 3D", ["combos.full_house.multiplier", "stacking"]),
    ],
)
def test_only_house_values_are_marked(arcano, cards, keys):
    line = f"check --threat 100 --roll 6 --cards {cards}"
    assert arcano.get_json(line)["house_rules"] == keys
    assert ("*" in arcano(line)) == bool(keys)


@pytest.mark.parametrize("bonus", ["-2", "+-2", "−2", "' -2 '"])
def test_negative_bonus_subtracts(arcano, bonus):
    assert arcano(f"check --threat 8 --roll 6 --bonus {bonus} -q") == "4\n"


def test_negative_total_has_no_multiple(arcano):
    check = arcano.get_json("check --threat 8 --roll 1 --bonus -20 --cards KH KS")
    assert (check["total"], check["multiple"], check["multiplier"]) == (-15, 0, 1)


def test_third_pair_is_refused_if_declared_and_skipped_if_loose(arcano):
    two = "check --threat 8 --roll 6 --play 2C 2D --play 3C 3D"
    assert "at most 2 times in a check" in arcano.expect_error(f"{two} --play 4C 4D")
    assert arcano.get_json(f"{two} --cards 4C 4D")["total"] == (6 + 1 + 1) * 4
    assert "Ruled out Pair the limit is 2 a turn" in arcano.get_steps(f"{two} --cards 4C 4D")


def test_real_effort_dice_and_extras(arcano):
    line = "check --threat 8 --potencia 2 --effort-dice 1 --effort-bonus 3 --effort-rolls 4 5 --roll"
    assert arcano.get_json(f"{line} 8")["effort_total"] == 14
    assert arcano.expect_notice(f"{line} 7 --field effort") == (
        "null\n",
        "--effort-rolls is ignored, since a failure rolls no Effort.",
    )


def test_no_effort_prints_dice_to_roll(arcano):
    line = "check --threat 8 --roll 6 --cards KH KS --potencia 3 --no-effort"
    check = arcano.get_json(line)
    assert (check["effort"], check["effort_to_roll"], "seed" in check) == (None, "2d6+3", False)
    assert "roll 2d6+3" in arcano(line)


def test_reported_seed_repeats_check(arcano):
    first = arcano.get_json("check --threat 6 --cards 10S JS QS KS AS")
    assert arcano.get_json(f"check --threat 6 --cards 10S JS QS KS AS --seed {first['seed']}") == first


@pytest.mark.parametrize(
    ("options", "status"), [("--roll 7", 0), ("--roll 7 --exit-status", 1), ("--roll 8 --exit-status", 0)]
)
def test_exit_status_reports_failure(arcano, options, status):
    assert arcano.run_process(f"check --threat 8 -q {options}").status == status


@pytest.mark.parametrize(
    ("options", "cards"),
    [
        ("--roll 7 --auto success", ["3C"]),
        ("--roll 6 --auto success", ["KH"]),
        ("--roll 8 --auto success", []),
        ("--roll 6 --auto max", ["7C", "7D", "KH", "KS"]),
        ("--roll 1 --auto max --bonus -9", []),
    ],
)
def test_auto_picks_cards_by_policy(arcano, options, cards):
    check = arcano.get_json(f"check --threat 8 --cards KS KH 7D 7C 3C {options}")
    assert sorted(card for play in check["plays"] for card in play["cards"]) == cards


@pytest.mark.parametrize(
    ("options", "expected_text"),
    [
        ("--cards KX", "C (clubs, tréboles)"),
        ("--cards KP", "  arcano check --threat 8 --cards KS\n"),
        ("--cards 10s TS", "10S is there twice"),
        ("--cards KH --play kh", "KH is there twice"),
        ("--play QH KC AD 2S 3H", "not one card or one exact combo"),
        ("--play", "--play needs a value"),
        ("--roll 9", "--roll must be from 1 to 8"),
        ("--bonus 1001", "from -1000 to 1000"),
        ("--effort-dice 101", "from 0 to 100"),
        ("--seed 9007199254740992", "9007199254740991"),
        ("--effort-rolls 3", "--effort-rolls needs --roll"),
        ("--roll 8 --effort-rolls 3 4", "needed: 1; given: 2"),
        ("--play KH --auto max", "--play and --auto"),
        ("--cards " + " ".join(rank + suit for rank in "23456" for suit in "CDHS"), "at most 16 cards, not 20"),
    ],
)
def test_invalid_check_is_refused(arcano, options, expected_text):
    assert expected_text in arcano.expect_error(f"check --threat 8 {options}")


def test_declared_plays_are_not_limited_to_sixteen(arcano):
    plays = " ".join(f"--play {rank}{suit}" for rank in "23456" for suit in "CDHS")
    assert arcano(f"check --threat 8 --roll 1 {plays} -q") == "21\n"


def test_missing_threat_error_names_both_remedies(arcano):
    message = arcano.expect_error("check --cards KH")
    assert "--threat" in message
    assert "conflict start" in message
    assert not arcano.home.exists()


def test_default_bonus_of_every_rank(arcano):
    assert [int(arcano(f"check 8 {rank}S --roll 1 -q")) - 1 for rank in NAMES.values()] == [1] * 9 + [2] * 4


def test_ruled_out_combo_is_named_only_if_better(arcano):
    arcano.write_rules("combos_per_turn = 1")
    assert arcano.get_json("check 8 2C 2D 3C 3D --roll 6")["ruled_out"] == []


def test_brief_check_explains_third_pair(arcano):
    arcano.run_all("hand new 2C 2D 3C 3D 4C 4D", "start 8 ogro=99", "check -t8 2C 2D", "check -t8 3C 3D")
    assert "; Pair: the limit is 2 a turn" in arcano("check 8 4C 4D --roll 6 --brief")

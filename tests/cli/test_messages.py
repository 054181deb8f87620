"""An error message fits the input, and every suggestion under it runs."""

import pytest


@pytest.mark.parametrize(
    ("setup", "line", "offered"),
    [
        ("", "8 6 K77", ["8 6 --cards K77"]),
        ("", "8 KT7", ["8 --cards K107"]),
        ("", "8 6 KK +1d6", ["8 6 KK --effort-dice 1"]),
        ("", "effort +2d6 --lang es", ["effort --dados-esfuerzo 2 --lang es"]),
        ("player set you --effort-dice 1", "effort +d6", ["effort --effort-dice +1"]),
        ("start 8 puerta=9", "puerta 12", ["check puerta 12"]),
        (
            "start 8 puerta=9",
            "puerta 3",
            ["check puerta --roll 3", "check puerta --cards 3", "check puerta --threat 3"],
        ),
        ("player set Drak; start 8 dragon=9", "damage dra 5", ["damage Drak 5", "damage dragon 5"]),
    ],
)
def test_intended_line_is_suggested_and_runs(arcano, setup, line, offered):
    arcano.run_all(*filter(None, setup.split("; ")))
    assert (arcano.get_suggestions(line), "--label" in arcano.expect_error(line)) == (offered, False)
    arcano.run_all(*offered)


def test_bar_at_start_is_reported_as_bar(arcano):
    arcano("start 8 puerta=9")
    assert "'puerta' is a bar" in arcano.expect_error("puerta 3")


@pytest.mark.parametrize("threats", ["6,8,9,11", "6,8", "6, 8"])
def test_odds_refuses_list_of_threats(arcano, threats):
    assert "every level, as in `arcano odds KK`" in arcano.expect_error(f"odds {threats} KK")


@pytest.mark.parametrize("line", ["8 6 por", "8 6 KK más", "jugador crear", "siete 6", "8 6 --cards KK por"])
def test_distant_match_is_not_suggested(arcano, line):
    message = arcano.expect_error(f"{line} --lang es")
    assert ("¿" in message, "  arcano " in message) == (False, False)


@pytest.mark.parametrize(
    ("dice", "times"), [("6#4d6", "6"), ("4d6 12 times", "12"), ("1d20 2 veces", "2"), ("4d6 times", "N")]
)
def test_times_hint_repeats_typed_count(arcano, dice, times):
    assert f"write --times {times}." in arcano.expect_error(["roll", dice])


def test_undecodable_argument_suggests_utf8_locale(arcano):
    message = arcano.expect_error(["note", "caf\udce9"])
    assert ("locale" in message, "UTF-8" in message, "PYTHON" in message) == (True, True, False)


@pytest.mark.parametrize(
    "line", ["damage --each lobo lobo1 2", "heal lobo1 lobo 2", "conflict set --remove lobo1 lobo1"]
)
def test_bar_named_twice_is_reported(arcano, line):
    arcano("start 8 2xlobo=10/1d6")
    assert "'lobo1' is named twice" in arcano.expect_error(line)
    assert "'lobo1' is named twice" in " ".join(arcano.run_repl(line))


def test_rest_suggests_healing_all(arcano):
    arcano("player set Ana")
    assert "arcano player heal --all full" in arcano.expect_error("rest")
    assert "arcano player heal Ana 5" in arcano.expect_error("heal Ana")


def test_recover_reports_destination(arcano):
    arcano.run_all("hand new KC KH", "discard KC KH")
    expected = "under the deck; for the hand, undo and add --to hand"
    assert f"Recovered K♣ {expected}" in arcano.get_steps("recover KC")
    arcano("undo")
    assert expected in " ".join(arcano.run_repl("recover KC"))
    assert "under the deck" not in arcano("recover KH --to hand")


@pytest.mark.parametrize("line", ["8 5 QQ K", "defend -t8 -r5 QQ K"])
def test_brief_result_names_card_that_added_nothing(arcano, line):
    expected = "K adds nothing: it replaces the +2 of Q"
    assert expected in arcano(f"{line} --brief")
    assert expected in " ".join(arcano.run_repl(line))
    assert "adds nothing" not in arcano(f"{line.replace('K', '2')} --brief")


@pytest.mark.parametrize(("crit", "expected"), [(0, "Tu d6, sin sumar nada"), (2, "Tus 2d6, sin sumar nada")])
def test_spanish_question_agrees_with_dice_count(arcano, crit, expected):
    [question] = arcano.run_on_terminal(f"effort --ask --crit {crit} --lang es", "4").questions
    assert question.startswith(expected)

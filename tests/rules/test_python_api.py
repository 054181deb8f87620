"""Bad input from Python is a readable Refused, never another error or another answer."""

import pytest

from arcano_cli.analysis.forecast import party_of
from arcano_cli.analysis.odds import odds_as_played
from arcano_cli.rules import (
    Attempt,
    Card,
    EffortPool,
    Refused,
    Ruleset,
    SeededDice,
    adjust_threat,
    classify,
    parse_cards,
    parse_threat,
    resolve_check,
    roll_effort,
)
from arcano_cli.rules.enemies import convert_to_defence

from .test_pickling import assert_error_survives_pickling


def check(attempt, roll=6, **rules):
    return resolve_check(attempt, Ruleset(**rules), SeededDice(1), roll=roll)


@pytest.mark.parametrize(
    ("call", "expected_text"),
    [
        (lambda: check(Attempt(0)), "threat must be at least 1, not 0."),
        (lambda: check(Attempt("severo")), "threat must be an int, not 'severo'."),
        (lambda: check(Attempt(8, "KH KS")), "cards must be cards as parse_cards gives them"),
        (lambda: check(Attempt(8, (Card(1, "H"),))), "cards must be cards"),
        (lambda: check(Attempt(8, plays=parse_cards("KH KS"))), "plays must be cards"),
        (lambda: check(Attempt(8, bonus=1.5)), "bonus must be an int"),
        (lambda: check(Attempt(8, effort_dice=-1)), "effort_dice must be at least 0"),
        (lambda: check(Attempt(8, played=("Pair",))), "'Pair' is not valid for played"),
        (lambda: check(Attempt(8), roll=9), "d8 must be from 1 to 8"),
        (lambda: check(Attempt(8), roll="6"), "roll must be an int"),
        (lambda: check(Attempt(8), combo_cards="Best"), "Choose from: best, none, all."),
        (lambda: check(Attempt(8), stacking="sum"), "Choose from: multiply, add, highest."),
        (lambda: check(Attempt(8), cards={"K": 3}), "cards.2 must be an int"),
        (lambda: adjust_threat(8, Ruleset(), previous="facil"), "Choose from: easy, fair, hard."),
        (lambda: adjust_threat("8", Ruleset()), "threat must be an int"),
        (lambda: roll_effort(EffortPool(extra_dice=-2), SeededDice(1)), "extra_dice must be at least 0"),
        (lambda: odds_as_played(Attempt(8), Ruleset(), [0]), "threat must be at least 1"),
        (lambda: parse_threat("sevro", Ruleset()), "Did you mean severo?"),
        (lambda: parse_cards(["KH"]), "takes text"),
        (lambda: parse_threat(None, Ruleset()), "is not a threat"),
        (lambda: classify("KH KS"), "cards must be cards"),
        (lambda: party_of(4, potencia=[3, 2]), "potencia"),
        (lambda: party_of(0), "players must be from 1 to 100"),
        (lambda: parse_cards("KH KH"), "KH is there twice"),
    ],
)
def test_invalid_input_raises_refused(call, expected_text):
    with pytest.raises(Refused) as caught:
        call()
    assert expected_text in str(caught.value)
    assert_error_survives_pickling(caught.value)


def test_attempt_and_threat_defaults_add_nothing():
    result = check(Attempt(6))
    assert (result.outcome.total, result.outcome.pool) == (6, EffortPool(multiple=1, potencia=0, extra_dice=0, bonus=0))
    assert adjust_threat(8, Ruleset()) == (8, 8, 8, "dificil", ())


def test_defence_has_no_critical():
    attempt = convert_to_defence(Attempt(threat=2, cards=parse_cards("KH KS")), skill=0)
    outcome = resolve_check(attempt, Ruleset(), SeededDice(1), roll=6).outcome
    assert (outcome.total, outcome.success, outcome.crit) == (16, True, 0)

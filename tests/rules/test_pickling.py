"""Every public record and error survives pickling, so that a prep script can use `multiprocessing`."""

import pickle
from pathlib import Path

import pytest

from arcano_cli.analysis.forecast import Model, forecast, party_of
from arcano_cli.analysis.odds import odds_as_played
from arcano_cli.config import load_adventure, load_party, load_rules
from arcano_cli.rules import (
    ArcanoError,
    Attempt,
    Ruleset,
    SeededDice,
    adjust_threat,
    parse_cards,
    parse_threat,
    resolve_check,
)

from ..released.scenarios import write_files


def copy_by_pickling(value):
    return pickle.loads(pickle.dumps(value))


def assert_error_survives_pickling(error):
    copy = copy_by_pickling(error)
    assert (type(copy), copy.reason, str(copy)) == (type(error), error.reason, str(error))
    assert (repr(copy.facts), vars(copy).keys()) == (repr(error.facts), vars(error).keys())


def test_records_survive_pickling(arcano):
    write_files(".")
    arcano.run_all("hand new -p Ana KH KS", "boon Ana +1 day")
    rules, attempt = load_rules("mine.toml"), Attempt(8, parse_cards("KH KS"))
    plans = load_adventure("home/adventure.toml", rules)
    records = [
        *(Ruleset(), rules, attempt, plans, Model(), load_party("home"), adjust_threat(8, rules, effort=10)),
        resolve_check(attempt, rules, SeededDice(1), roll=8),
        odds_as_played(attempt, rules, [8]),
        forecast(plans, party_of(2), rules, SeededDice(1), trials=5),
    ]
    for record in records:
        assert copy_by_pickling(record) == record


def test_ruleset_is_hashable(tmp_path):
    (tmp_path / "rules.toml").write_text("[cards]\nA = 3\n[threats]\nnormal = 8\n")
    assert len({Ruleset(), Ruleset(), load_rules(tmp_path / "rules.toml"), load_rules(tmp_path / "rules.toml")}) == 2


def test_pickled_dice_continue_sequence():
    dice = SeededDice(7)
    dice.roll(8)
    copy = copy_by_pickling(dice)
    assert [copy.roll(1000) for _ in range(5)] == [dice.roll(1000) for _ in range(5)]


def load_text(load, text, *arguments):
    Path("file.toml").write_text(text)
    return load("file.toml", *arguments)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "call",
    [
        lambda: parse_threat("sevro", Ruleset()),
        lambda: parse_cards("a 7"),
        lambda: parse_cards("KP"),
        lambda: load_rules("missing.toml"),
        lambda: load_party("empty"),
        lambda: load_text(load_rules, "[cards"),
        lambda: load_text(load_rules, "stacking = 'sum'"),
        lambda: load_text(load_adventure, "[[conflict]]\nname = 'a'\nthreat = 8\ngoals = 'a=9/2d'", Ruleset()),
    ],
)
def test_errors_survive_pickling(tmp_path, monkeypatch, call):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ArcanoError) as caught:
        call()
    assert_error_survives_pickling(caught.value)

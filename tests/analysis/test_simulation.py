"""With the same dice, the forecast and the table's own moves agree after every check and every defence."""

from collections import defaultdict
from random import Random
from statistics import fmean

import pytest

from arcano_cli.analysis.advice import Adviser
from arcano_cli.analysis.forecast import Model, PlannedConflict, forecast
from arcano_cli.analysis.simulated_player import SimulatedPlayer
from arcano_cli.cards.card import DECK
from arcano_cli.config.rules_file import build_ruleset
from arcano_cli.dice import shuffle_items
from arcano_cli.rules import SeededDice, adjust_threat
from arcano_cli.rules.check import Check, roll_check
from arcano_cli.rules.check_effects import compute_check_effects
from arcano_cli.table import conflicts, hands, players
from arcano_cli.table.check_application import apply_check
from arcano_cli.table.check_records import Attack, CheckRequest, Defence
from arcano_cli.table.check_setup import build_check_setup
from arcano_cli.table.conflict_state import Bar
from arcano_cli.table.state import Player, Table

from ..case_counts import only_in_full, scale_case_count

HOUSE = {"combos_per_turn": 1, "combos": {"pair": {"draw": 1, "potencia": 2, "effort_dice": 1}}}
ODD = {"combo_cards": "all", "max_singles": 2, "cards": {"2": -1, "A": 4}, "combos": {"two_pair": {"bonus": 2}}}


class PerSizeDice:
    """Each size of die shows its own seeded run of faces. A card is always taken from the top of its deck."""

    def __init__(self, seed):
        self._runs = defaultdict(lambda: Random(seed))

    def roll(self, sides):
        return 1 if sides > 12 else self._runs[sides].randint(1, sides)


class NoShuffleDice:
    def roll(self, sides):
        return 1


def play_day_at_table(party, plans, rules, model, dice):
    """Return what each check left of its player, and each round's figures."""
    checks, rounds, names = [], [], [player.name for player in party]

    def make(table, request, policy):
        setup = build_check_setup(table, rules, request._replace(is_choosing=True))
        adviser = Adviser(setup.attempt, rules)
        if setup.defending:
            check = Check(adviser.choose_outcome(policy, dice.roll(8)), None)
        else:
            check = roll_check(lambda face: adviser.choose_outcome(policy, face), dice)
        table, record = apply_check(table, rules, setup, check, dice)
        after = record.hand.player
        checks.append(
            (check.outcome.threat, setup.player.life, sorted(after.hand), after.potencia, sorted(after.played))
        )
        return table

    table = Table(tuple(party))
    for plan in plans:
        if plan.new_day:
            table, _ = hands.deal_hands(
                players.heal_players(table, None, 30)[0], None, NoShuffleDice(), model.hand_size
            )
        table, _ = conflicts.start_conflict(table, adjust_threat(plan.threat, rules), plan.goals, plan.dynamic)
        for _ in range(model.rounds):
            for name in names:
                for _ in range(model.checks):
                    if not (table.conflict.won or table.get_player(name).out):
                        request = CheckRequest(Attack(), player=name, target=table.conflict.standing_bars[0].name)
                        table = make(table, request, model.auto)
                if not (table.conflict.won or table.get_player(name).out):
                    table, _ = hands.draw_cards(
                        table, [name], max(0, min(model.draws, 10 - len(table.get_player(name).hand)))
                    )
                table, _ = hands.end_turns(table, [name])
            for enemy in (bar for bar in table.conflict.standing_bars if bar.damage for _ in range(bar.attacks)):
                if able := [player.name for player in table.players if not player.out]:
                    name = able[dice.roll(len(able)) - 1]
                    request = CheckRequest(Defence("1d12"), dice.roll(12), player=name, target=enemy.name)
                    table = make(table, request, "success")
            table, _ = conflicts.start_next_round(table, rules)
            out = [player.out for player in table.players]
            cards, life = fmean(len(p.hand) for p in table.players), fmean(p.life for p in table.players)
            rounds.append((table.conflict.effort, table.conflict.won, cards, life, any(out), all(out)))
        table, _ = conflicts.end_conflict(table, rules, "fair")
    return checks, rounds


def play_day_in_forecast(party, plans, rules, model, dice):
    checks, play = [], SimulatedPlayer.play_check

    def record_check(seat, threat, defending=False):
        life = seat.life
        result = play(seat, threat, defending)
        checks.append((threat, life, list(seat.hand), seat.position.sheet.potencia, list(seat.position.played)))
        return result

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(SimulatedPlayer, "play_check", record_check)
        matches = [item for result in forecast(plans, party, rules, dice, model, trials=1) for item in result.rounds]
    return checks, [(r.effort_mean, r.won, r.cards_left, r.life_mean, r.fell, r.wiped) for r in matches]


def assert_same_days(rules, model, damage):
    plans = [
        PlannedConflict("a", 9, (Bar("lobo", 5, 5, damage), Bar("ogro", 42, 42, damage, 2)), dynamic=True),
        PlannedConflict("b", 12, (Bar("puente", 15, 15), Bar("bruja", 10, 10, damage)), dynamic=True),
        PlannedConflict("c", 11, (Bar("troll", 20, 20, damage),), new_day=True),
    ]
    for seed in range(scale_case_count(100)):
        decks = [shuffle_items(DECK, SeededDice(2 * seed + index)) for index in range(2)]
        size = model.hand_size
        party = [
            Player("Ana", decks[0][size:], decks[0][:size], potencia=2),
            Player(
                "Beto", decks[1][size:], decks[1][:size], life=19, effort_dice=1, effort_bonus=-1, defence=seed % 5 - 1
            ),
        ]
        days = (day(party, plans, rules, model, PerSizeDice(seed)) for day in (play_day_at_table, play_day_in_forecast))
        assert next(days) == next(days), seed


@pytest.mark.parametrize("damage", [None, "2d6+1"])
@pytest.mark.parametrize(
    ("policy", "hand_size", "draws", "rules"),
    [
        ("success", 5, 1, {}),
        ("max", 5, 2, HOUSE),
        pytest.param("success", 10, 3, HOUSE, marks=only_in_full),
        pytest.param("success", 9, 0, ODD, marks=only_in_full),
    ],
)
def test_forecast_matches_table_after_each_check(policy, hand_size, draws, rules, damage):
    model = Model(rounds=2, checks=2, draws=draws, auto=policy, hand_size=hand_size, current=True)
    assert_same_days(build_ruleset(rules), model, damage)


def apply_experimental_rule(outcome, rules, *, defending):
    """Return a defence at twice the threat gives 1 Potencia."""
    return compute_check_effects(outcome, rules, defending=defending)._replace(
        potencia_gained=int(defending and outcome.total >= 2 * outcome.threat)
    )


@pytest.mark.parametrize("side", ["table.check_application", "analysis.policy_cache"])
def test_comparison_detects_rule_changed_on_one_side(monkeypatch, side):
    monkeypatch.setattr(f"arcano_cli.{side}.compute_check_effects", apply_experimental_rule)
    with pytest.raises(AssertionError):
        assert_same_days(build_ruleset({}), Model(current=True), "1d6")


def test_check_effects_rule_applies_to_table_and_forecast(arcano, monkeypatch):
    for side in ("table.check_application", "analysis.policy_cache"):
        monkeypatch.setattr(f"arcano_cli.{side}.compute_check_effects", apply_experimental_rule)
    assert_same_days(build_ruleset({}), Model(current=True), "1d6")
    arcano("player set Ana")
    assert (arcano.get_json("defend Ana -t2 -r8")["potencia_gained"], arcano.load_table().players[0].potencia) == (1, 1)
    assert arcano("log 1 --field summary").endswith("Potencia +1 for good\n")
    assert "Potencia 1 → 2" in arcano.get_steps("defend Ana -t2 -r8")

"""The forecast against exact answers."""

from collections import Counter
from fractions import Fraction
from functools import cache, partial
from itertools import product
from math import sqrt

import pytest

from arcano_cli.analysis.forecast import Model, PlannedConflict, forecast, party_of
from arcano_cli.analysis.odds import compute_policy_odds, list_opening_hands
from arcano_cli.config import load_party
from arcano_cli.rules import Attempt, Refused, Ruleset, SeededDice, parse_cards
from arcano_cli.table.conflict_state import Bar
from arcano_cli.table.state import Player

from .. import oracle
from ..case_counts import only_in_full

# A right forecast strays this many standard errors about once in 15,000.
ERRORS = 4


def assert_mean(actual, probabilities, trials):
    """The tolerance comes from the exact distribution, not from the forecast's own margin."""
    mean = sum(value * probability for value, probability in probabilities.items())
    variance = sum((value - mean) ** 2 * probability for value, probability in probabilities.items())
    assert abs(actual - mean) <= ERRORS * sqrt(variance / trials) + 1e-9


def compute_distribution(figure, states):
    probabilities = Counter()
    for state, probability in states.items():
        probabilities[figure(state)] += probability
    return probabilities


@cache
def predict_check(hand, threat, roll, potencia, index):
    """The kept cards, and the probability of each Effort; None for a failure."""
    attempt = Attempt(threat, hand, potencia=potencia)
    if not (ladder := oracle.build_frontier(attempt, Ruleset(), roll)):
        return hand, None
    cards, mean = ladder[index]
    scores = (oracle.score_groups(groups, attempt, Ruleset(), roll) for groups in oracle.iter_partitions(cards))
    effort = next(effort for total, effort, *_ in scores if total >= threat and oracle.compute_mean(effort) == mean)
    return tuple(card for card in hand if card not in cards), oracle.compute_effort_probabilities(*effort)


@pytest.mark.parametrize(("threat", "policy"), [(8, "success"), (11, "max")])
def test_single_check_from_fresh_hand_matches_exact_odds(threat, policy):
    rules, trials = Ruleset(), 20_000
    [odds] = compute_policy_odds(Attempt(threat, potencia=2), rules, [threat], policy, list_opening_hands(rules))
    plan, model = PlannedConflict(None, threat, (Bar("ogro", 6, 6),)), Model(rounds=1, checks=1, auto=policy)
    [[actual]] = [item.rounds for item in forecast([plan], party_of(1, 2), rules, SeededDice(1), model, trials)]

    def compute_tail_probability(effort):
        return sum(probability for total, probability in odds.effort.items() if total >= effort)

    assert_mean(actual.effort_mean, odds.effort, trials)
    assert abs(actual.won - compute_tail_probability(6)) < ERRORS * 0.5 / sqrt(trials)
    for reached, share in ((actual.effort_p10, 0.9), (actual.effort_p50, 0.5), (actual.effort_p90, 0.1)):
        assert compute_tail_probability(reached + 1) - 0.01 < share <= compute_tail_probability(reached) + 0.01


@pytest.mark.parametrize(("policy", "index", "rounded"), [("max", -1, 17.2), ("success", 0, 16.3)])
def test_fixed_hand_over_three_checks_matches_oracle(policy, index, rounded):
    hand = parse_cards("KH KS 7C 7D 3C")
    party, model = [Player("Ana", (), hand, potencia=3)], Model(rounds=3, checks=1, auto=policy, current=True)
    [result] = forecast([PlannedConflict(None, 8)], party, Ruleset(), SeededDice(2), model, 20_000)
    states = {(hand, 0): 1.0}
    for actual in result.rounds:
        before, states = states, Counter()
        for ((held, total), probability), roll in product(before.items(), range(1, 9)):
            kept, efforts = predict_check(held, 8, roll, 3, index)
            for effort, share in (efforts or {0: 1}).items():
                states[kept, total + effort] += probability * share / 8
        assert_mean(actual.effort_mean, compute_distribution(lambda state: state[1], states), 20_000)
    assert round(sum(total * probability for (_, total), probability in states.items()), 1) == rounded


def test_mean_life_matches_worked_value():
    plan, trials = PlannedConflict(None, 16, (Bar("ogro", 9, 9, "1d6"),)), 20_000
    [result] = forecast([plan], party_of(1), Ruleset(), SeededDice(1), Model(rounds=1, hand_size=0), trials)
    rolls = product(range(1, 7), range(1, 13), range(1, 9), range(1, 7))
    lives = Counter(30 - first - second * (d8 < d12) for first, d12, d8, second in rolls)
    probabilities = {life: Fraction(count, lives.total()) for life, count in lives.items()}
    assert sum(life * probability for life, probability in probabilities.items()) == 24.3125
    assert_mean(result.rounds[0].life_mean, probabilities, trials)


@only_in_full
def test_single_player_against_enemy_matches_oracle():
    """Every way that three rounds can go, against a dynamic threat of 9 and an enemy of 16 that deals 2d6."""
    damage = Counter(map(sum, product(range(1, 7), repeat=2)))

    def apply_damage(hand, life, effort, wounded):
        for points, weight in damage.items():
            yield (hand, max(0, life - points), effort, wounded or life - points <= 10), weight / 36

    def check(hand, life, effort, wounded, first):
        threat = {-1: 8, 0: 9, 1: 11}[(effort >= 10) - wounded]
        for roll in range(1, 9):
            kept, efforts = predict_check(hand, threat, roll, 1, 0)
            if efforts:
                yield from (((kept, life, effort + n, wounded), share / 8) for n, share in efforts.items())
            else:
                after = apply_damage(hand, life, effort, wounded) if first else [((hand, life, effort, wounded), 1)]
                yield from ((state, share / 8) for state, share in after)

    def apply_defence(hand, life, effort, wounded):
        for threat, roll in product(range(1, 13), range(1, 9)):
            kept, success = predict_check(hand, threat, roll, 0, 0)
            after = [((kept, life, effort, wounded), 1)] if success else apply_damage(hand, life, effort, wounded)
            yield from ((state, share / 96) for state, share in after)

    hand, trials = parse_cards("KH KS 3C"), 20_000
    plan = PlannedConflict(None, 9, (Bar("ogro", 16, 16, "2d6"),), dynamic=True)
    party, model = [Player("Ana", (), hand, life=24, potencia=1)], Model(checks=2, current=True)
    states = {(hand, 24, 0, False): 1.0}
    for actual in forecast([plan], party, Ruleset(), SeededDice(5), model, trials)[0].rounds:
        for step in (partial(check, first=True), partial(check, first=False), apply_defence):
            before, states = states, Counter()
            for state, probability in before.items():
                for after, share in step(*state) if state[1] and state[2] < 16 else [(state, 1)]:
                    states[after] += probability * share
        assert_mean(actual.life_mean, compute_distribution(lambda state: state[1], states), trials)
        assert_mean(actual.effort_mean, compute_distribution(lambda state: state[2], states), trials)
        assert_mean(actual.won, compute_distribution(lambda state: state[2] >= 16, states), trials)
        assert_mean(actual.wiped, compute_distribution(lambda state: state[1] == 0, states), trials)
        assert_mean(actual.cards_left, compute_distribution(lambda state: len(state[0]), states), trials)
    assert 0.2 < actual.fell == actual.wiped < 0.8


def test_draws_stop_at_hand_size_ten():
    [result] = forecast([PlannedConflict(None, 999)], party_of(1), Ruleset(), SeededDice(1), Model(draws=2), 5)
    assert [item.cards_left for item in result.rounds] == [7, 9, 10]


@pytest.mark.parametrize("model", [Model(checks=0), Model(rounds=51), Model(auto="best"), Model(draws="1")])
def test_invalid_model_is_refused(model):
    with pytest.raises(Refused):
        forecast([PlannedConflict(None, 8)], party_of(1), Ruleset(), SeededDice(1), model)


def test_accepts_uneven_and_saved_parties(arcano):
    assert party_of([3, 2]) == party_of(2, potencia=[3, 2]) != party_of(2, potencia=3)
    arcano.run_all("player set Ana --potencia 3", "player set Beto --life 0", "player set Cira --away")
    assert [(player.name, player.potencia) for player in load_party(arcano.home)] == [("Ana", 3)]

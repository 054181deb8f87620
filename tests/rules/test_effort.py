from fractions import Fraction

import pytest
from icepool import d6

from arcano_cli.analysis.policy_cache import create_effort_roller
from arcano_cli.rules import EffortPool, SeededDice, roll_effort
from arcano_cli.rules.solver.effort_distribution import compute_effort_weights, compute_mean_effort

from .. import oracle
from ..driver import ScriptedDice


def compute_probabilities(pool):
    weights = compute_effort_weights(pool)
    return {total: Fraction(weight, sum(weights.values())) for total, weight in weights.items()}


@pytest.mark.parametrize(("multiple", "dice"), [(0, 1), (1, 1), (2, 2), (3, 3), (4, 4), (9, 4)])
def test_critical_adds_dice_and_never_multiplies_potencia(multiple, dice):
    assert roll_effort(EffortPool(multiple, potencia=3), ScriptedDice(*[5] * dice)).total == 5 * dice + 3


def test_lowest_low_dice_are_rerolled_and_new_face_stands():
    effort = roll_effort(EffortPool(6), ScriptedDice(3, 1, 4, 2, 6, 1))
    assert effort.dice == ((3, None), (6, 1), (4, None), (1, 2))


def test_high_faces_are_kept_even_with_rerolls_to_spare():
    assert roll_effort(EffortPool(8), ScriptedDice(4, 5, 6, 3, 2)).total == 17


def test_effort_is_never_below_zero():
    assert roll_effort(EffortPool(bonus=-9), ScriptedDice(2)).total == 0


def test_mean_for_multiple_six():
    assert compute_mean_effort(EffortPool(6)) == Fraction(21607, 1296)


@pytest.mark.parametrize("multiple", range(1, 11))
@pytest.mark.parametrize(("extra", "flat", "reroll"), [(0, 0, True), (1, -9, True), (1, 3, False)])
def test_odds_equal_brute_force(multiple, extra, flat, reroll):
    assert compute_probabilities(EffortPool(multiple, flat, extra, 0, reroll)) == oracle.compute_effort_probabilities(
        multiple, extra, flat, reroll
    )
    assert compute_mean_effort(EffortPool(multiple, flat, extra, 0, reroll)) == oracle.compute_mean(
        (multiple, extra, flat, reroll)
    )


@pytest.mark.parametrize(("dice", "rerolls"), [(4, 0), (4, 1), (4, 2), (4, 4), (7, 3), (8, 7), (30, 0)])
def test_odds_agree_with_icepool(dice, rerolls):
    die = d6.reroll_to_pool(dice, [1, 2, 3], max_rerolls=rerolls, mode="low").sum() if rerolls else dice @ d6
    expected = {total + 2: Fraction(weight, die.denominator()) for total, weight in die.items()}
    assert compute_probabilities(EffortPool(4 + rerolls, potencia=2, extra_dice=dice - 4)) == expected


def test_hundred_extra_dice_all_rerolled():
    # One die that rerolls 1 to 3 averages (4 + 5 + 6) / 6 + 3.5 / 2.
    assert compute_mean_effort(EffortPool(1000, extra_dice=100)) == 104 * Fraction(17, 4)


@pytest.mark.parametrize("multiple", range(1, 8))
def test_total_roller_matches_full_roll(multiple):
    pool = EffortPool(multiple, potencia=-4, extra_dice=1)
    for seed in range(20):
        assert create_effort_roller(pool, SeededDice(seed))() == roll_effort(pool, SeededDice(seed)).total


@pytest.mark.parametrize("bonus", [-9, -3, -2, -1, 4])
def test_mean_includes_bonus(bonus):
    assert compute_mean_effort(EffortPool(2, potencia=-1, bonus=bonus)) == oracle.compute_mean((2, 0, bonus - 1, True))

from hypothesis import given, settings

from arcano_cli.analysis.advice import Adviser
from arcano_cli.rules.solver.play_optimizer import PlayOptimizer

from .. import oracle
from ..case_counts import scale_case_count


@settings(max_examples=scale_case_count(400))
@given(oracle.attempts, oracle.any_rules, oracle.rolls)
def test_advice_equals_brute_force_over_all_subsets(attempt, rules, roll):
    adviser, expected = Adviser(attempt, rules), oracle.build_frontier(attempt, rules, roll)
    options = adviser.advise(roll).options
    assert [(option.outcome.cards, option.mean_effort) for option in options] == expected
    for outcome, mean, keeps in options:
        assert oracle.rank_groups(oracle.get_groups(outcome), attempt, rules, roll)[:2] == (outcome.total, mean)
        assert sorted(outcome.cards + keeps) == sorted(attempt.cards)
    assert adviser.choose_outcome("success", roll).cards == (expected[0][0] if expected else ())
    assert adviser.choose_outcome("max", roll).cards == (expected[-1][0] if expected else ())


@settings(max_examples=scale_case_count(200))
@given(oracle.attempts, oracle.any_rules, oracle.rolls)
def test_suggested_loose_cards_reproduce_advice_without_effort_combos(attempt, rules, roll):
    plain = {combo_type: rule._replace(effort_dice=0, effort_bonus=0) for combo_type, rule in rules.combos.items()}
    rules = rules._replace(combos=plain)
    for outcome, *_ in Adviser(attempt, rules).advise(roll).options:
        assert PlayOptimizer(attempt._replace(cards=outcome.cards), rules)(roll).total == outcome.total

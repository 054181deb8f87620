from hypothesis import given, settings
from hypothesis import strategies as st

from arcano_cli.analysis.advice import Adviser
from arcano_cli.analysis.pacing import Pacer

from .. import oracle
from ..case_counts import scale_case_count


@settings(max_examples=scale_case_count(150))
@given(oracle.attempts, oracle.any_rules, oracle.rolls, st.integers(1, 4), st.sampled_from([0, 0, 3]))
def test_pacing_equals_brute_force(attempt, rules, roll, checks, boon):
    later = attempt._replace(cards=attempt.cards[:5], played=())
    attempt = later._replace(played=attempt.played, bonus=attempt.bonus + boon)
    paced = Pacer(attempt, rules, checks, later).find_paced_play(roll)
    assert (paced.outcome.cards, paced.mean_effort) == oracle.find_paced_play(attempt, rules, roll, checks, later)
    assert oracle.rank_groups(oracle.get_groups(paced.outcome), attempt, rules, roll)[0] == paced.outcome.total


@settings(max_examples=scale_case_count(60))
@given(oracle.attempts, oracle.any_rules, oracle.rolls)
def test_last_check_maximizes_effort(attempt, rules, roll):
    assert (
        Pacer(attempt, rules, 1).choose_outcome(roll).plays == Adviser(attempt, rules).choose_outcome("max", roll).plays
    )

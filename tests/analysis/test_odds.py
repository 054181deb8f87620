import random
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from arcano_cli.analysis.advice import Adviser
from arcano_cli.analysis.evaluation_cache import HandCanonicalizer
from arcano_cli.analysis.odds import compute_policy_odds, iter_hand_classes, list_opening_hands, odds_as_played
from arcano_cli.cards.card import DECK
from arcano_cli.config.rules_file import build_ruleset
from arcano_cli.rules import Attempt, Ruleset, classify

from .. import oracle
from ..case_counts import only_in_full, scale_case_count, select_variations


@settings(max_examples=scale_case_count(60))
@given(oracle.attempts, oracle.any_rules)
def test_odds_equal_brute_force(attempt, rules):
    attempt = attempt._replace(cards=attempt.cards[:5])
    assume(oracle.find_best_rank(attempt, rules, 1))
    multiples, effort = Counter(), Counter()
    for roll in range(1, 9):
        best = max(
            oracle.iter_partitions(attempt.cards),
            key=lambda groups: oracle.rank_groups(groups, attempt, rules, roll) or (),
        )
        pool = oracle.score_groups(best, attempt, rules, roll)[1]
        multiples[min(pool[0], 4)] += Fraction(1, 8)
        effort.update(
            {total: probability / 8 for total, probability in oracle.compute_effort_probabilities(*pool).items()}
        )
    [odds] = odds_as_played(attempt, rules, [attempt.threat])
    assert odds.success == 1 - multiples[0]
    assert odds.crit == {tier: multiples[tier] for tier in (2, 3, 4)}
    assert odds.effort == effort


@settings(max_examples=scale_case_count(30))
@given(oracle.attempts, oracle.any_rules, st.sampled_from([("success", 0), ("max", -1)]))
def test_odds_of_policy_equal_brute_force(attempt, rules, choice):
    attempt, (policy, index) = attempt._replace(cards=attempt.cards[:6]), choice
    ladders = list(filter(None, (oracle.build_frontier(attempt, rules, roll) for roll in range(1, 9))))
    [odds] = compute_policy_odds(attempt, rules, [attempt.threat], policy, [(attempt.cards, 1)])
    assert odds.success == Fraction(len(ladders), 8)
    assert odds.mean_effort == Fraction(sum(ladder[index][1] for ladder in ladders), 8)


def test_hand_classes_match_published_poker_counts():
    classes, counts = list(iter_hand_classes()), Counter()
    for hand, count in classes:
        assert len(set(hand)) == 5
        counts[classify(hand) or len({card.rank for card in hand})] += count
    assert len(classes) == 7_462
    assert counts == {
        5: 1_302_540,
        4: 1_098_240,
        3: 123_552 + 54_912,
        2: 624,
        "straight": 10_200,
        "flush": 5_108,
        "full_house": 3_744,
        "straight_flush": 36,
        "royal_flush": 4,
    }


@only_in_full
def test_merging_equivalent_classes_preserves_odds():
    rules = build_ruleset({"cards": {"7": 3, "A": 0}, "combos": {"pair": {"effort_bonus": 1}}})
    merged, whole = (
        compute_policy_odds(Attempt(9), rules, [9], "success", hands, faces=[3])
        for hands in (list_opening_hands(rules), iter_hand_classes())
    )
    assert merged[0]._replace(house_rules=()) == whole[0]._replace(house_rules=())


def test_fresh_hand_odds_against_brutal():
    [odds] = compute_policy_odds(Attempt(11), Ruleset(), [11], "max", list_opening_hands(Ruleset()))
    assert odds.success == Fraction(955583, 1299480)


@settings(max_examples=scale_case_count(60))
@given(st.lists(oracle.hands, min_size=1, max_size=3), oracle.any_rules, st.sampled_from(["success", "max"]))
def test_odds_report_same_house_rules_as_checks(hands, rules, policy):
    rules = rules._replace(overridden=frozenset(["cards.9", "cards.10", "cards.A"]))
    [odds] = compute_policy_odds(Attempt(9), rules, [9], policy, [(hand, 1) for hand in hands])
    checks = [Adviser(Attempt(9, hand), rules).choose_outcome(policy, roll) for hand in hands for roll in range(1, 9)]
    assert set(odds.house_rules) == {key for outcome in checks for key in outcome.house_rules}


@pytest.mark.parametrize("size", select_variations([3, 5, 7]))
def test_equivalent_hands_make_same_picks(size):
    rules, rng, shared = Ruleset(), random.Random(size), 0
    example_of = HandCanonicalizer(rules)
    for _ in range(400):
        hand = tuple(sorted(rng.sample([card for card in DECK if 5 < card.rank < 13 and card.suit < "S"], size)))
        shared += example_of(hand) != hand
        picks = [Adviser(Attempt(9, cards), rules).pick_candidates("max", 9) for cards in (hand, example_of(hand))]
        assert picks[0] == picks[1]
    assert shared > 30

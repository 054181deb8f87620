import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcano_cli.analysis.advice import Adviser
from arcano_cli.config.rules_file import build_ruleset
from arcano_cli.rules import Attempt, Card, Refused, Ruleset, parse_cards
from arcano_cli.rules.solver.play_optimizer import PlayOptimizer

from ... import oracle
from ...case_counts import scale_case_count


def assert_best(attempt, rules, roll):
    best = oracle.find_best_rank(attempt, rules, roll)
    if best is None:
        with pytest.raises(Refused):
            PlayOptimizer(attempt, rules)
        return
    outcome = PlayOptimizer(attempt, rules)(roll)
    assert outcome.cards == tuple(sorted(sum(attempt.plays, attempt.cards)))
    assert oracle.rank_groups(oracle.get_groups(outcome), attempt, rules, roll) == best
    assert outcome.total == best[0] == (roll + outcome.card_bonus + outcome.bonus) * outcome.effect.multiplier


@settings(max_examples=scale_case_count(300))
@given(oracle.attempts, oracle.rolls)
def test_arrangement_equals_brute_force(attempt, roll):
    assert_best(attempt, Ruleset(), roll)


@settings(max_examples=scale_case_count(500))
@given(oracle.attempts, oracle.rulesets(), oracle.rolls)
def test_arrangement_equals_brute_force_under_any_rules(attempt, rules, roll):
    assert_best(attempt, rules, roll)


@settings(max_examples=scale_case_count(300))
@given(oracle.attempts, oracle.any_rules, oracle.rolls, st.data())
def test_loose_cards_are_arranged_jointly_with_declared_plays(attempt, rules, roll, data):
    declared = data.draw(st.sampled_from(list(oracle.iter_partitions(attempt.cards[:3]))))
    assert_best(attempt._replace(cards=attempt.cards[3:], plays=declared), rules, roll)


@settings(max_examples=scale_case_count(500))
@given(oracle.attempts, oracle.any_rules, oracle.rolls)
def test_suitless_ranks_total_same_as_non_flush_suits(attempt, rules, roll):
    ranks = sorted(card.rank for card in attempt.cards)
    with_suits = attempt._replace(cards=tuple(Card(rank, "CDHS"[index % 4]) for index, rank in enumerate(ranks)))
    alone = attempt._replace(cards=tuple(map(Card, ranks)))
    if best := oracle.find_best_rank(with_suits, rules, roll):
        outcome = PlayOptimizer(alone, rules)(roll)
        assert (outcome.total, outcome.cards) == (best[0], alone.cards)
    options, ladder = Adviser(alone, rules).advise(roll).options, oracle.build_frontier(with_suits, rules, roll)
    assert [option.mean_effort for option in options[-1:]] == [mean for _, mean in ladder[-1:]]


def test_card_with_no_suit_completes_no_flush():
    cards = (*parse_cards("5H 6H 7H 8H"), Card(9))
    assert [play.type for play in PlayOptimizer(Attempt(8, cards), Ruleset())(1).plays] == ["straight"]


def test_deck_has_no_fifth_card_of_rank():
    with pytest.raises(Refused, match="more of K"):
        PlayOptimizer(Attempt(8, (*parse_cards("KH KS"), Card(13), Card(13), Card(13))), Ruleset())


@given(oracle.attempts, oracle.rolls)
def test_card_order_does_not_matter(attempt, roll):
    backwards = attempt._replace(cards=attempt.cards[::-1])
    assert PlayOptimizer(attempt, Ruleset())(roll) == PlayOptimizer(backwards, Ruleset())(roll)


@pytest.mark.parametrize(
    ("combos", "types"),
    [({}, ["two_pair"]), ({"pair": {"effort_bonus": 1}}, ["pair", "pair"])],
    ids=["fewer combos", "but first, more Esfuerzo"],
)
def test_ties_are_broken_by_preference(combos, types):
    outcome = PlayOptimizer(Attempt(8, parse_cards("7C 7D KH KS")), build_ruleset({"combos": combos}))(6)
    assert (outcome.total, [play.type for play in outcome.plays]) == (32, types)


def test_sixteen_cards_make_two_of_type_at_most():
    cards = parse_cards(" ".join(rank + suit for rank in "2345" for suit in "CDHS"))
    outcome = PlayOptimizer(Attempt(8, cards), Ruleset())(1)
    assert outcome.total == (1 + 1) * 7 * 7 * 4 * 4
    assert outcome.ruled_out == ("four_of_a_kind",)

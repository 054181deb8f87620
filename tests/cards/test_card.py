from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given

from arcano_cli.cards.card import COMBO_SIZES, DECK
from arcano_cli.rules import classify, parse_cards
from arcano_cli.rules.solver.combo_search import find_combos

from .. import oracle
from ..case_counts import only_in_full


@only_in_full
def test_five_card_hands_match_published_poker_counts():
    counts = Counter(map(classify, combinations(DECK, 5)))
    assert counts.total() == 2_598_960
    del counts[None]
    assert counts == {"straight": 10_200, "flush": 5_108, "full_house": 3_744, "straight_flush": 36, "royal_flush": 4}


def test_smaller_combos_match_deck_counts():
    counts = {combo_type: len(matches) for combo_type, matches in find_combos(DECK).items()}
    assert (counts["pair"], counts["three_of_a_kind"], counts["four_of_a_kind"]) == (13 * 6, 13 * 4, 13)
    assert counts["two_pair"] == 78 * 6 * 6


@pytest.mark.parametrize(
    ("cards", "combo_type"),
    [
        ("AH 2C 3D 4S 5H", "straight"),
        ("10H JC QD KS AH", "straight"),
        ("QH KC AD 2S 3H", None),
        ("AH 2H 3H 4H 5H", "straight_flush"),
        ("KH KS 3C", None),
        ("KH KS KC KD 3C", None),
        ("2H 3H 4H 5H 6H 7H", None),
        ("KH", None),
    ],
)
def test_combo_has_no_spare_card(cards, combo_type):
    assert classify(parse_cards(cards)) == combo_type


@given(oracle.hands)
def test_find_combos_equals_brute_force(cards):
    groups = (group for size in range(2, 6) for group in combinations(sorted(cards), size))
    expected = {(oracle.classify_combo(group), group) for group in groups if oracle.classify_combo(group)}
    assert {(combo_type, combo) for combo_type, matches in find_combos(cards).items() for combo in matches} == expected


def test_combo_sizes_match_table():
    assert {combo_type: len(matches[0]) for combo_type, matches in find_combos(DECK[-24:]).items()} == COMBO_SIZES

"""Every phrase for a play parses as that play. A mutated phrase never silently gives other cards."""

from itertools import combinations
from random import Random

import pytest

from arcano_cli.cards.notation.parser import parse_card_spec
from arcano_cli.errors import Refused
from arcano_cli.i18n import LANGUAGE_CODES
from arcano_cli.rules import Attempt, Card, Ruleset
from arcano_cli.table.hand_matching import AvailableCards, find_matching_plays, score_attempt

from ... import oracle
from ...case_counts import scale_case_count, select_variations
from .phrase_generator import generate_hand_and_play, list_phrases

RULES, ROLL = Ruleset(), 4


def get_ranks(cards):
    return sorted(card.rank for card in cards)


def compute_best_total(cards):
    return oracle.find_best_rank(Attempt(8, tuple(cards)), RULES, ROLL)[0]


def match_plays(text, holding):
    return find_matching_plays(
        parse_card_spec(text), holding, lambda cards: score_attempt(Attempt(8, cards), RULES, ROLL)
    )


@pytest.mark.parametrize("language", select_variations(LANGUAGE_CODES))
def test_dealt_hand_matches_play_or_better_of_same_ranks(language):
    rng = Random(language)
    for _ in range(scale_case_count(1500)):
        hand, play = generate_hand_and_play(rng)
        similar = [cards for cards in combinations(hand, len(play)) if get_ranks(cards) == get_ranks(play)]
        for text in list_phrases(play, language):
            [matches] = match_plays(text, AvailableCards(hand))
            assert (set(matches) <= set(hand), get_ranks(matches)) == (True, get_ranks(play)), text
            if parse_card_spec(text).is_fully_specified:
                assert sorted(matches) == sorted(play), text
            else:
                assert compute_best_total(matches) == max(map(compute_best_total, similar)), text


@pytest.mark.parametrize("language", select_variations(LANGUAGE_CODES))
def test_real_deck_invents_no_suit(language):
    rng = Random(language)
    for _ in range(scale_case_count(1500)):
        _, play = generate_hand_and_play(rng)
        for text in list_phrases(play, language):
            [matches] = match_plays(text, AvailableCards(is_real_deck=True))
            assert sorted(matches) in (sorted(play), sorted(Card(card.rank) for card in play)), text
            assert score_attempt(Attempt(8, matches), RULES, ROLL) == compute_best_total(play), text


@pytest.mark.parametrize("language", LANGUAGE_CODES)
def test_positional_phrase_total_matches_oracle(arcano, language):
    rng = Random(language)
    for _ in range(scale_case_count(200)):
        _, play = generate_hand_and_play(rng)
        for text in list_phrases(play, language):
            status, out, _ = arcano.run(["9", str(ROLL), *text.split(), "-q"])
            has_bare_number = any(word in map(str, range(2, 11)) for word in text.split())
            assert out == f"{compute_best_total(play)}\n" or (status == 2 and has_bare_number), text


def mutate_phrase(text, rng):
    """Return `text` with an extra word, or with a letter that no card has."""
    words = text.split()
    index = rng.randrange(len(words))
    extra_word = rng.choice(["not", "sin", "keep", "1", "11", "x", "joker", "5t", "to", "-3"])
    yield " ".join([*words[:index], extra_word, *words[index:]])
    letter = rng.randrange(len(words[index]) + 1)
    typo = words[index][:letter] + rng.choice("xzw") + words[index][letter + rng.randint(0, 1) :]
    yield " ".join([*words[:index], typo, *words[index + 1 :]])


@pytest.mark.parametrize("language", select_variations(LANGUAGE_CODES))
def test_mutated_phrase_is_refused(language):
    rng = Random(language)
    for _ in range(scale_case_count(1000)):
        _, play = generate_hand_and_play(rng)
        for text in (item for variant in list_phrases(play, language) for item in mutate_phrase(variant, rng)):
            try:
                matches = parse_card_spec(text)
            except Refused:
                continue
            assert get_ranks(matches.minimum_cards) == get_ranks(play) and not matches.open_combos, text


@pytest.mark.parametrize("language", LANGUAGE_CODES)
def test_missing_play_matches_no_other_cards(language):
    rng = Random(language)
    for _ in range(scale_case_count(1000)):
        hand, play = generate_hand_and_play(rng)
        short = tuple(card for card in hand if card.rank != play[0].rank or card in play[1:])
        for text in list_phrases(play, language):
            assert all(not set(matches) <= set(short) for matches in match_plays(text, AvailableCards(short))), text

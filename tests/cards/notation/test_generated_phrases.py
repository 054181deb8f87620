"""Phrases for a known play, assembled from random pieces. Few are in the manual, and none may give other cards."""

from collections import Counter
from random import Random

import pytest

from arcano_cli.cards.notation.parser import parse_card_spec
from arcano_cli.errors import Refused
from arcano_cli.i18n import LANGUAGE_CODES
from arcano_cli.table.hand_matching import AvailableCards, find_matching_plays

from ... import oracle
from ...case_counts import scale_case_count, select_variations
from .phrase_generator import WORDS

PIECES = {
    "en": {
        "spelled": "two three four five six seven eight nine ten jack queen king ace",
        "article": ["a", "a", "the", "my", "one"],
        "before a rank": ["a", "the", "one"],
        "before several": ["the", "my"],
        "link": [" of ", " of ", " ", ", ", ": ", " with ", " - "],
        "between": [" and ", ", ", " ", " over ", " full of ", " with "],
        "range": ["{} to {}", "from {} to {}", "from a {} to a {}", "{} through {}"],
        "top": ["to {}", "to a {}", "to the {}", "{} high", "{}-high", "up to {}"],
        "single": ["high card {}", "high card, {}"],
        (2,): ["pair"],
        (3,): ["three of a kind", "trips", "set", "3 of a kind"],
        (4,): ["four of a kind", "quads"],
        (2, 2): ["two pair", "two pairs", "2 pair"],
        (3, 2): ["full house", "full"],
        "straight": ["straight"],
    },
    "es": {
        "spelled": "dos tres cuatro cinco seis siete ocho nueve diez jota dama rey as",
        "article": ["un", "una", "el", "mi"],
        "before a rank": ["un", "el"],
        "before several": ["los", "mis"],
        "link": [" de ", " de ", " ", ", ", ": ", " con "],
        "between": [" y ", ", ", " ", " con ", " sobre "],
        "range": ["{} a {}", "del {} al {}", "de {} a {}", "desde el {} hasta el {}"],
        "top": ["al {}", "a {}", "hasta el {}", "a la {}"],
        "single": ["carta alta {}", "carta alta: {}"],
        (2,): ["par", "pareja"],
        (3,): ["trío"],
        (4,): ["póker"],
        (2, 2): ["doble par", "dos pares", "dobles parejas"],
        (3, 2): ["full"],
        "straight": ["escalera"],
    },
}


class PhraseGenerator:
    """Generates plays, the phrases for them, and hands that hold them."""

    def __init__(self, language, rng):
        self.words, self.rng = WORDS[language] | PIECES[language], rng

    def pick_piece(self, piece):
        return self.rng.choice(self.words[piece])

    def pick_optional_piece(self, piece):
        return f"{self.pick_piece(piece)} " if self.rng.random() < 0.3 else ""

    def format_rank(self, rank):
        return self.rng.choice([oracle.NAMES[rank], self.words["spelled"].split()[rank - 2]])

    def format_single(self, card):
        suit = dict(zip("CDHS", self.words["suits"].split(), strict=True))[card.suit]
        symbol, sign = "♣♦♥♠"["CDHS".index(card.suit)], oracle.NAMES[card.rank]
        spoken = (
            self.pick_optional_piece("before a rank")
            + self.format_rank(card.rank)
            + self.rng.choice(["", f" {self.words['of']} {suit}"])
        )
        named = self.pick_piece("single").format(self.format_rank(card.rank))
        return self.rng.choice([spoken, spoken, named, sign + card.suit, symbol + sign, sign + symbol])

    def format_rank_group(self, cards):
        rank, count = cards[0].rank, len(cards)
        plural = self.rng.choice([self.words["many"].split()[rank - 2]] * 3 + [f"{oracle.NAMES[rank]}s"])
        counted = self.rng.choice([self.words["counts"].split()[count], str(count)])
        spoken = self.pick_optional_piece("before several") + self.rng.choice([plural, f"{counted} {plural}"])
        return self.rng.choice([spoken] * 4 + [oracle.NAMES[rank] * count, " ".join(map(str, cards))])

    def format_sets(self, groups):
        name = self.pick_optional_piece("article") + self.pick_piece(tuple(map(len, groups)))
        cards = self.pick_piece("between").join(map(self.format_rank_group, groups))
        name_first = name + self.pick_piece("link") + cards
        return self.rng.choice([name_first] * 4 + [f"{cards} {name}", f"{cards}: {name}"])

    def format_straight(self, cards):
        name, low, high = (
            self.pick_optional_piece("article") + self.pick_piece("straight"),
            self.format_rank(cards[0].rank),
            self.format_rank(cards[-1].rank),
        )
        signs = self.rng.choice(["", " ", "-", ", "]).join(oracle.NAMES[card.rank] for card in cards)
        described = self.rng.choice(
            [self.pick_piece("range").format(low, high), self.pick_piece("top").format(high), signs]
        )
        return self.rng.choice([name + self.pick_piece("link") + described] * 3 + [f"{described} {name}", signs])

    def generate_part(self, free_ranks):
        """Return some cards of `free_ranks`, and a phrase for them."""
        shape = self.rng.choice([(1,), (1,), (2,), (2,), (3,), (4,), (2, 2), (3, 2), "straight"])
        if shape == "straight" and len(free_ranks) == len(oracle.NAMES):
            low = self.rng.randint(1, 10)
            cards = [
                oracle.Card(rank if rank > 1 else 14, suit) for rank, suit in zip(range(low, 15), "CDHSC", strict=False)
            ]
            return cards, self.format_straight(cards)
        shape = (1,) if shape == "straight" else shape
        ranks = self.rng.sample(free_ranks, len(shape))
        groups = [
            [oracle.Card(rank, suit) for suit in self.rng.sample("CDHS", n)]
            for rank, n in zip(ranks, shape, strict=True)
        ]
        cards = [card for group in groups for card in group]
        return cards, self.format_single(cards[0]) if shape == (1,) else self.format_sets(groups)

    def generate_play(self):
        """Return a play, a hand that holds it, and its phrase. The hand has a spare pair, to expose a misparse."""
        cards, phrase_text = self.generate_part(list(oracle.NAMES))
        if self.rng.random() < 0.4:
            more, extra_text = self.generate_part([rank for rank in oracle.NAMES if rank not in count_ranks(cards)])
            cards, phrase_text = (
                cards + more,
                phrase_text + self.rng.choice([f" {self.words['and']} ", ", "]) + extra_text,
            )
        spare = self.rng.choice([rank for rank in oracle.NAMES if rank not in count_ranks(cards)])
        phrase_text = (
            self.rng.choice([str, str, str, str.capitalize])(phrase_text) if phrase_text.islower() else phrase_text
        )
        return cards, (*cards, oracle.Card(spare, "C"), oracle.Card(spare, "D")), phrase_text


def count_ranks(cards):
    return Counter(card.rank for card in cards)


def iter_parse_results(language, count):
    """Yield each phrase, its expected ranks, and those of each matching play. An error has none."""
    speaker = PhraseGenerator(language, Random(language))
    for _ in range(count):
        cards, hand, phrase_text = speaker.generate_play()
        try:
            plays = find_matching_plays(parse_card_spec(phrase_text), AvailableCards(hand))
        except Refused:
            plays = []
        yield phrase_text, count_ranks(cards), list(map(count_ranks, plays))


@pytest.mark.parametrize("language", LANGUAGE_CODES)
def test_each_phrase_gives_expected_play_or_is_refused(language):
    matches = list(iter_parse_results(language, scale_case_count(10_000)))
    assert [phrase_text for phrase_text, expected, plays in matches if plays not in ([], [expected])] == []
    assert sum(bool(plays) for _, _, plays in matches) > len(matches) / 3


@pytest.mark.parametrize("language", select_variations(LANGUAGE_CODES))
def test_positional_phrase_equals_option_or_is_refused(arcano, language):
    speaker, understood = PhraseGenerator(language, Random(language)), 0
    for _ in range(scale_case_count(1500)):
        *_, phrase_text = speaker.generate_play()
        bare = arcano.run(["12", "1", *phrase_text.split(), "--no-effort", "--json"]).out
        understood += bool(bare)
        assert bare in ("", arcano.run(["check", "-t12", "-r1", "--no-effort", "--json", "-c", phrase_text]).out), (
            phrase_text
        )
    assert understood > scale_case_count(1500) / 3

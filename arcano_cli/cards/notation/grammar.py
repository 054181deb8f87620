"""The phrases of card notation. Each has a pattern of terminals, where `?` marks an optional one, and an action."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import cache
from typing import Any

from ...records import NamedTuple
from ..card import ACE, COMBO_SIZES, STRAIGHTS, SUITS, Card, Cards, ComboType, matches_combo_type
from . import CardSpec, OpenCombo
from .compact_ranks import can_partition_into_combos
from .lexicon import assign_suit
from .terminals import TERMINALS, RankGroup, Tokens

# An action returns a spec, the reason of a parse error, or None if the phrase doesn't apply.
PhraseResult = CardSpec | str | None

# The number of cards of each rank in these combos, in the order that they are named.
SET_SIZES: dict[ComboType, tuple[int, ...]] = {
    "pair": (2,),
    "three_of_a_kind": (3,),
    "four_of_a_kind": (4,),
    "two_pair": (2, 2),
    "full_house": (3, 2),
}


class PhraseContext(Enum):
    ANYWHERE = auto()
    AFTER_DIE = auto()  # And among cards.
    AMONG_CARDS = auto()  # Where nothing else could stand, as after --cards.
    COMPETING = auto()  # Never played, but it makes any other parse of its tokens ambiguous.


class Phrase(NamedTuple):
    """A parse of the tokens from `start` up to `end`."""

    card_spec: CardSpec
    start: int
    end: int
    context: PhraseContext


def _build_open_combo(
    combo_type: ComboType, ranks: tuple[int, ...] = (), suit: str | None = None, high: int = 0
) -> CardSpec:
    return CardSpec(open_combos=(OpenCombo(combo_type, ranks, suit or "", high),), named_combos=(combo_type,))


def _build_combo(combo_type: ComboType, cards: Cards, suit: str | None = None) -> CardSpec | None:
    suited_count = len([card for card in cards if card.suit])
    if len(cards) != COMBO_SIZES[combo_type] or suited_count not in (0, len(cards)):
        return None
    if suit:
        suited = None if suited_count else assign_suit(cards, suit)
        return _build_combo(combo_type, suited) if suited else None
    if matches_combo_type(combo_type, cards):
        return CardSpec(cards, named_combos=(combo_type,), groups=(cards,))
    # A hand may have them in one suit.
    if not suited_count and matches_combo_type(combo_type, assign_suit(cards, SUITS[0]) or ()):
        return _build_open_combo(combo_type, tuple(card.rank for card in cards))
    return None


def _build_combo_or_error(combo_type: ComboType, cards: Cards, suit: str | None) -> PhraseResult:
    return _build_combo(combo_type, cards, suit) or "not_that_combo"


def _build_straight(combo_type: ComboType, low: int | None, high: int, suit: str | None) -> PhraseResult:
    if combo_type in SET_SIZES or combo_type == "flush":
        return None
    ranks = [ACE if rank == 1 else rank for rank in range(high - 4, high + 1)]
    if sorted(ranks) not in STRAIGHTS or low not in (None, ranks[0]):
        return "no_such_straight"
    return _build_combo(combo_type, tuple(map(Card, ranks)), suit) or "no_such_straight"


def _build_combo_with_high_card(combo_type: ComboType, high: int, suit: str | None) -> PhraseResult:
    return (
        _build_open_combo(combo_type, suit=suit, high=high)
        if combo_type == "flush"
        else _build_straight(combo_type, None, high, suit)
    )


def _build_set_combo(combo_type: ComboType, *rank_groups: RankGroup) -> PhraseResult:
    """Build a combo of repeated ranks. If a rank is missing, as in `full de reyes`, the combo is left open."""
    counts = SET_SIZES.get(combo_type, ())
    if len(rank_groups) > len(counts):
        return None
    ranks = tuple(
        rank_group.rank
        for rank_group, default_count in zip(rank_groups, counts, strict=False)
        for _ in range(rank_group.size or default_count)
    )
    if len(rank_groups) < len(counts) and len(ranks) == counts[0]:
        return _build_open_combo(combo_type, ranks)
    return _build_combo(combo_type, tuple(map(Card, ranks))) or "not_that_combo"


def _build_single_set(rank_group: RankGroup, combo_type: ComboType) -> PhraseResult:
    return _build_set_combo(combo_type, rank_group) if len(SET_SIZES.get(combo_type, ())) == 1 else None


def _build_suited_combo(combo_type: ComboType, suit: str) -> PhraseResult:
    if combo_type == "royal_flush":
        return _build_combo_with_high_card(combo_type, ACE, suit)
    return _build_open_combo(combo_type, suit=suit) if combo_type in ("flush", "straight_flush") else None


def _build_repeated_rank(count: int, rank: int) -> PhraseResult:
    return CardSpec((Card(rank),) * count)


def _build_single_card(rank: int, suit: str | None = None) -> PhraseResult:
    return CardSpec((Card(rank, suit or ""),))


def _build_five_suited(cards: Cards, suit: str) -> PhraseResult:
    suited = None if any(card.suit for card in cards) else assign_suit(cards, suit)
    return CardSpec(suited) if suited else None


def _build_if_all_combos(cards: Cards) -> PhraseResult:
    return CardSpec(cards) if can_partition_into_combos(cards) else None


ANYWHERE, AFTER_DIE, AMONG_CARDS, COMPETING = PhraseContext

# Order is irrelevant: `chart_parser` tries every phrase, and decides which may be adjacent.
PHRASES: list[tuple[str, Callable[..., PhraseResult], PhraseContext]] = [
    # A combo's name, and what describes it
    ("COMBO", _build_open_combo, ANYWHERE),  # two pair
    ("COMBO link? CARDS IN_SUIT?", _build_combo_or_error, ANYWHERE),  # pair KK, color 2 5 9 J K de corazones
    ("CARDS COMBO", lambda cards, combo_type: _build_combo(combo_type, cards), ANYWHERE),  # KK pair
    ("COMBO of? SET", _build_set_combo, ANYWHERE),  # pair of 7s, trío de 7, par de dos reyes
    ("COMBO pause SEVERAL", _build_set_combo, ANYWHERE),  # three of a kind, nines
    ("SEVERAL COMBO", _build_single_set, ANYWHERE),  # kings pair
    ("COMBO link? SET over SET", _build_set_combo, ANYWHERE),  # full de reyes y sietes
    ("COMBO link? SEVERAL SEVERAL", _build_set_combo, ANYWHERE),  # two pair, sevens fours
    ("SEVERAL full_of SET", lambda *sets: _build_set_combo("full_house", *sets), ANYWHERE),  # kings full of sevens
    ("COMBO link? from? the? RANK to the? RANK IN_SUIT?", _build_straight, ANYWHERE),  # escalera del 3 al 7
    ("COMBO to the? RANK IN_SUIT?", _build_combo_with_high_card, ANYWHERE),  # straight to 9, color al rey
    ("COMBO link? RANK high IN_SUIT?", _build_combo_with_high_card, ANYWHERE),  # flush, ace high
    (
        "RANK high COMBO IN_SUIT?",
        lambda rank, combo_type, suit: _build_combo_with_high_card(combo_type, rank, suit),
        ANYWHERE,
    ),  # ace high straight
    ("COMBO IN_SUIT", _build_suited_combo, ANYWHERE),  # royal flush of spades
    # Several cards
    ("NUMBER PLURAL_OR_7S", _build_repeated_rank, ANYWHERE),  # two kings, three 7s
    ("COUNT PLURAL", _build_repeated_rank, ANYWHERE),  # 3 kings
    ("PLURAL", lambda rank: CardSpec(plural_ranks=(rank,)), ANYWHERE),  # kings
    ("CARDS IN_SUIT", _build_five_suited, ANYWHERE),  # 259JK hearts
    ("SUITED", CardSpec, ANYWHERE),  # KH, KhKs, 259JKH
    ("RUN", _build_if_all_combos, ANYWHERE),  # KK77, TJQKA
    ("CHAIN", _build_if_all_combos, ANYWHERE),  # A-2-3-4-5
    ("RUN_WITH_NO_T", CardSpec, AMONG_CARDS),  # K77
    # One card
    ("RANK IN_SUIT", _build_single_card, ANYWHERE),  # dama de picas
    ("one RANK IN_SUIT?", _build_single_card, ANYWHERE),  # one king
    ("high_card link? the? RANK IN_SUIT?", _build_single_card, ANYWHERE),  # carta alta: rey
    ("FACE_CARD", _build_single_card, ANYWHERE),  # K, king
    ("as", lambda: CardSpec((Card(ACE),), prefers_ace_of_spades=True), ANYWHERE),
    ("BARE_RANK", _build_single_card, AFTER_DIE),  # 7, siete, a
    # Tokens that add no card
    ("joiner", CardSpec, ANYWHERE),  # and, con, the, the `a` of a queen
    ("filler", CardSpec, AMONG_CARDS),  # juego, my
    # Competing parses
    ("COUNT LIKELY_PLURAL", _build_repeated_rank, COMPETING),  # 3 7s
    ("COUNT_IN_WORDS RANK", _build_repeated_rank, COMPETING),  # dos 7, tres seis
    ("COUNT RANK_IN_WORDS", _build_repeated_rank, COMPETING),  # 3 seis
    ("PLURAL_OR_SPADE", lambda rank: _build_repeated_rank(2, rank), COMPETING),  # kings and 7s
    ("NUMBER_AFTER_PLUS", lambda number: CardSpec(bonus=number), COMPETING),  # KK plus 2
    ("likely_article", CardSpec, COMPETING),  # a 7, A pair of kings
]


def find_phrases_at(tokens: Tokens, start: int) -> list[Phrase]:
    """Return every phrase that starts at the token `start`, longest first."""
    phrases = [
        Phrase(result, start, end, context)
        for result, end, context in _iter_phrase_results(tokens, start)
        if isinstance(result, CardSpec)
    ]
    return sorted(dict.fromkeys(phrases), key=lambda phrase: -phrase.end)


def find_phrase_error_at(tokens: Tokens, start: int) -> tuple[str, int] | None:
    """If the longest phrase at `start` is malformed, return the reason of its error and its end index."""
    results = list(_iter_phrase_results(tokens, start))
    result, end, _ = max(results, key=lambda entry: (entry[1], isinstance(entry[0], CardSpec)), default=(None, 0, None))
    return (result, end) if isinstance(result, str) else None


def _iter_phrase_results(tokens: Tokens, start: int) -> Iterator[tuple[CardSpec | str, int, PhraseContext]]:
    for first_terminal, rules in _index_by_first_terminal().items():
        for value, next_index in TERMINALS[first_terminal](tokens, start):
            for pattern, action, context in rules:
                for values, end in _match_pattern(pattern, tokens, next_index):
                    result = action(value, *values) if first_terminal.isupper() else action(*values)
                    if result is not None:
                        yield result, end, context


@cache
def _index_by_first_terminal() -> dict[str, list[tuple[list[str], Callable[..., PhraseResult], PhraseContext]]]:
    """Group `PHRASES` by first terminal, so that one failed match of COMBO skips all of its patterns."""
    rules = defaultdict(list)
    for pattern, action, context in PHRASES:
        first_terminal, *remainder = pattern.split()
        rules[first_terminal].append((remainder, action, context))
    return rules


def _match_pattern(pattern: list[str], tokens: Tokens, index: int) -> Iterator[tuple[list[Any], int]]:
    """Yield each match of `pattern` at `index`: the values of its terminals, and its end index."""
    if not pattern:
        yield [], index
        return
    name = pattern[0].removesuffix("?")
    matches = list(TERMINALS[name](tokens, index))
    if name != pattern[0]:
        matches.append((None, index))
    for value, next_index in matches:
        for values, end in _match_pattern(pattern[1:], tokens, next_index):
            yield [value, *values] if name.isupper() else values, end

""" "Combos de cartas": the 52 cards, the hand that starts a day, and the nine poker combos."""

from collections.abc import Iterable, Sequence
from typing import Literal

from ..errors import Refused
from ..records import NamedTuple

ACE = 14
RANKS = dict(enumerate(["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"], start=2))
SUITS = "CDHS"
OPENING_HAND_SIZE = 5


class Card(NamedTuple):
    """Cards sort by rank, Ace high, and then by suit: C, D, H, S.

    A card from a real deck may have no suit. It then makes no flush, and a play may hold several equal ones.
    """

    rank: int
    suit: str = ""

    def __str__(self) -> str:
        return RANKS[self.rank] + self.suit


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
CARD_BY_CODE = {str(card): card for card in (*DECK, *map(Card, RANKS))}


def require_distinct_cards(cards: Iterable[Card], donated: Cards = ()) -> Cards:
    """Return `cards`, or raise `Refused` unless one deck and the `donated` cards hold them all.

    A deck has each card once, and each rank four times.
    """
    seen: list[Card] = []
    rank_counts = dict.fromkeys(RANKS, 0)
    for card in donated:
        rank_counts[card.rank] -= 1
    for card in cards:
        if card.suit and seen.count(card) > donated.count(card):
            raise Refused("card_twice", card=card)
        rank_counts[card.rank] += 1
        if rank_counts[card.rank] > len(SUITS):
            raise Refused("rank_too_often", rank=RANKS[card.rank], limit=len(SUITS))
        seen.append(card)
    return tuple(seen)


def subtract_cards(pile: Iterable[Card], cards: Iterable[Card]) -> Cards:
    """Return `pile` with one occurrence of each of `cards` removed, where there is one."""
    remaining = list(pile)
    for card in cards:
        if card in remaining:
            remaining.remove(card)
    return tuple(remaining)


ComboType = Literal[
    "pair", "three_of_a_kind", "two_pair", "straight", "flush", "full_house", "four_of_a_kind", "straight_flush",
    "royal_flush",
]  # fmt: skip

# Each type and its number of cards, weakest first.
COMBO_SIZES: dict[ComboType, int] = {
    "pair": 2,
    "three_of_a_kind": 3,
    "two_pair": 4,
    "straight": 5,
    "flush": 5,
    "full_house": 5,
    "four_of_a_kind": 4,
    "straight_flush": 5,
    "royal_flush": 5,
}

_COMBO_BY_RANK_COUNTS: dict[tuple[int, ...], ComboType] = {
    (2,): "pair",
    (3,): "three_of_a_kind",
    (2, 2): "two_pair",
    (2, 3): "full_house",
    (4,): "four_of_a_kind",
}
LOW_STRAIGHT = [2, 3, 4, 5, ACE]
STRAIGHTS = [LOW_STRAIGHT, *(list(range(low, low + 5)) for low in range(2, 11))]


def classify(cards: Sequence[Card]) -> ComboType | None:
    """Return the type of combo that exactly `cards` make, or None."""
    try:
        ranks = sorted([card.rank for card in cards])
    except AttributeError, TypeError:
        raise Refused("not_cards", key="cards", value=repr(cards)) from None
    distinct_ranks = set(ranks)
    if not len(distinct_ranks) == len(ranks) == 5:
        return _COMBO_BY_RANK_COUNTS.get(tuple(sorted(map(ranks.count, distinct_ranks))))
    suits = {card.suit for card in cards}
    if len(suits) > 1 or "" in suits:
        return "straight" if ranks in STRAIGHTS else None
    if ranks == STRAIGHTS[-1]:
        return "royal_flush"
    return "straight_flush" if ranks in STRAIGHTS else "flush"


def matches_combo_type(combo_type: ComboType, cards: Sequence[Card]) -> bool:
    """Return whether `cards` qualify as `combo_type`. A straight flush also qualifies as a straight and as a flush."""
    actual_type = classify(cards)
    if actual_type in ("straight_flush", "royal_flush") and combo_type in ("straight", "flush", "straight_flush"):
        return True
    return actual_type == combo_type


def find_missing_cards(pile: Cards, cards: Cards) -> Cards:
    """Return those of `cards` that `pile` can't supply. If it has too few of a rank, that is every card of the rank."""
    suited = [card for card in cards if card.suit]
    spare_ranks = [card.rank for card in subtract_cards(pile, suited)]
    supplied = [card for card in cards if not card.suit and cards.count(card) <= spare_ranks.count(card.rank)]
    return subtract_cards(cards, [*supplied, *(card for card in pile if card.suit)])

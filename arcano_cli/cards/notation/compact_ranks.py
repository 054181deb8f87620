"""Parses ranks written without spaces, such as `KK77` and `TJQKA`. They are the same in every language."""

from collections import Counter
from collections.abc import Sequence

from ..card import RANKS, STRAIGHTS, Card, Cards, subtract_cards

RANK_BY_LETTER = {name.lower(): rank for rank, name in RANKS.items() if rank != 10} | {"t": 10}
_MAX_COMPACT_LENGTH = 16


def parse_compact_ranks(token: str) -> Cards | None:
    """Return the ranks of a token such as `KK77` or `1010`, or None. `5t` is rejected: it may be the 5 of tréboles."""
    if token[1:] == "t" and token != "tt":
        return None
    letters = token.replace("10", "t")
    if 2 <= len(letters) <= _MAX_COMPACT_LENGTH and all(letter in RANK_BY_LETTER for letter in letters):
        return tuple(Card(RANK_BY_LETTER[letter]) for letter in letters)
    return None


def can_partition_into_combos(cards: Sequence[Card]) -> bool:
    """Return whether the ranks of `cards` form sets and straights with no card left over."""
    ranks = [Card(card.rank) for card in cards]
    unpaired = [card for card, count in Counter(ranks).items() if count == 1]
    if not unpaired:
        return True
    straights = [set(map(Card, straight)) for straight in STRAIGHTS if unpaired[0].rank in straight]
    return any(
        can_partition_into_combos(subtract_cards(ranks, straight)) for straight in straights if straight.issubset(ranks)
    )

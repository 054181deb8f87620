"""Detects numbers that parse as a rank or a die but could be counts: `five hearts`, and the 3 of `3 7s`."""

from collections.abc import Iterator, Sequence

from ...i18n import get_word_class
from ...text.normalization import normalize_text
from ..card import RANKS, Card, Cards
from .lexicon import get_suit_names, parse_probable_plural, parse_rank, parse_rank_count, parse_rank_number_word
from .tokenizer import split_token


def iter_suit_counts(raw_tokens: Sequence[str]) -> Iterator[tuple[int, Card]]:
    """Yield the index of each number that a plural suit follows, with the card that the two tokens parse as."""
    tokens = list(map(normalize_text, raw_tokens))
    for index, (previous, number, noun) in enumerate(zip(["", *tokens], tokens, tokens[1:], strict=False)):
        noun = noun.rstrip(",;.")
        rank = parse_rank(number) if number.isdecimal() else parse_rank_number_word(number)
        is_plural_suit = len(noun) > 1 and noun.endswith("s") and noun in get_suit_names()
        if rank in RANKS and is_plural_suit and previous not in get_word_class("one of"):
            yield index, Card(rank, get_suit_names()[noun])


def find_counted_ranks(number: str, raw_token: str, hand: Cards) -> Cards:
    """Return the ranks that `3 7s` or `3 seis` would count, if `hand` holds them and `raw_token` as one card too."""
    count, token = parse_rank_count(normalize_text(number)), split_token(raw_token)[0]
    rank = parse_probable_plural(token) or parse_rank_number_word(token)
    if not (count and rank) or sum(card.rank == rank for card in hand) < count:
        return ()
    is_held_as_one_card = parse_rank_number_word(token) or (token[:-1] in ("10", token[0]) and Card(rank, "S") in hand)
    return (Card(rank),) * count if is_held_as_one_card else ()

"""Classifies single tokens of card notation, in every language."""

from functools import cache, lru_cache
from typing import Any

from ...i18n import get_spellings, get_word_class, is_stop_word
from ...text.values import parse_number_word
from ..card import COMBO_SIZES, RANKS, SUITS, Card, Cards
from .compact_ranks import RANK_BY_LETTER, parse_compact_ranks
from .tokenizer import COMMA, SUIT_BY_SYMBOL, TEXT_BOUNDARY

MAX_COMBO_SIZE = 5


@cache
def get_rank_names() -> dict[str, int]:
    """Return the rank for each name such as `7`, `k` and `rey`. Number words are excluded."""
    english = {name.lower(): rank for rank, name in RANKS.items()}
    return {token: english[name] for token, name in get_spellings(english).items()}


@cache
def get_suit_names() -> dict[str, str]:
    names = {token: suit[0].upper() for token, suit in get_spellings(["clubs", "diamonds", "hearts", "spades"]).items()}
    return names | {letter.lower(): letter for letter in SUITS} | SUIT_BY_SYMBOL


@cache
def get_combo_names() -> dict[str, Any]:
    return get_spellings(COMBO_SIZES)


def parse_rank_count(token: str) -> int | None:
    """Return the value of `token` if it could count the cards of one rank, which is from 2 to 4."""
    count = int(token) if token in ("2", "3", "4") else parse_number_word(token)
    return count if count in (2, 3, 4) else None


def parse_rank_name(token: str) -> int | None:
    return get_rank_names().get(token.lower())


def parse_rank(token: str) -> int | None:
    number = parse_number_word(token)
    return number if number in RANKS else parse_rank_name(token)


def parse_rank_number_word(token: str) -> int | None:
    return parse_rank(token) if parse_number_word(token) else None


def parse_unambiguous_rank(token: str) -> int | None:
    """Return the rank of a token that can't be a number, an article or a suit's initial."""
    return None if token.isdecimal() or token in ("a", "t") or token.lower() == "as" else parse_rank_name(token)


def parse_plural_rank(token: str) -> int | None:
    """Return the rank of `kings` or `7's`."""
    if token.endswith("'s"):
        return parse_rank_name(token.removesuffix("'s"))
    index = get_word_class("ranks").get(token)
    return None if index is None else list(RANKS)[index]


def parse_expected_plural(token: str) -> int | None:
    """Return the rank of a token where the grammar expects a plural, so that `7s` is not a spade."""
    if token.lower().endswith("s"):
        return parse_plural_rank(token) or parse_rank_name(token[:-1])
    return None


def parse_probable_plural(token: str) -> int | None:
    """Return the rank of `kings` or `7s`, but not of `7S` or `as`."""
    return parse_expected_plural(token) if token.endswith("s") and token != "as" else None


def parse_compact_ranks_without_t(token: str) -> Cards | None:
    return None if "t" in token else parse_compact_ranks(token)


def assign_suit(cards: Cards | None, suit: str) -> Cards | None:
    """Return `cards` in `suit` if they are five different ranks, or else None."""
    if cards and len({card.rank for card in cards}) == len(cards) == MAX_COMBO_SIZE:
        return tuple(Card(card.rank, suit) for card in cards)
    return None


@lru_cache(maxsize=1024)  # Several terminals parse each token.
def parse_suited_cards(raw_token: str) -> Cards | None:
    """Return the cards of a token in which all have a suit, such as `KH`, `kcorazones`, `259JKH` or `KhKs`."""
    token = raw_token.lower()
    if parse_plural_rank(token):  # `queens` is not the Queen of spades.
        return None
    for name, suit in get_suit_names().items():
        if not token.endswith(name):
            continue
        prefix = token.removesuffix(name)
        if prefix in get_rank_names():
            return (Card(get_rank_names()[prefix], suit),)
        if cards := assign_suit(parse_compact_ranks(prefix), suit):
            return cards
    letters = token.replace("10", "t")
    ranks, suits = letters[::2], letters[1::2].upper()
    if len(ranks) == len(suits) and set(ranks) <= set(RANK_BY_LETTER) and set(suits) <= set(SUITS):
        return tuple(Card(RANK_BY_LETTER[rank], suit) for rank, suit in zip(ranks, suits, strict=True))
    return None


def is_rank_symbol(token: str) -> bool:
    """Return whether `token` is a rank as printed on a card, such as `7` or `k`."""
    return token != "a" and token.lower() in (*RANK_BY_LETTER, "10")


def is_filler(token: str) -> bool:
    return token in get_word_class("beside cards")


def is_determiner(token: str) -> bool:
    """Return whether `token` is a filler that modifies the next cards, such as `my` or `la`, and not a conjunction."""
    return is_filler(token) and token not in get_word_class("and") and token not in get_word_class("with")


def is_joiner(token: str) -> bool:
    """Return whether `token` is a separator, or a filler that can't be a name's prefix as `an` and `mi` can."""
    return (
        token in (COMMA, TEXT_BOUNDARY) or token in get_word_class("and") or (is_filler(token) and is_stop_word(token))
    )

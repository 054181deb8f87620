"""The entry points of card parsing. They use no hand, and raise on ambiguous input."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache

from ... import limits
from ...errors import Refused, UnknownCardError
from ...text.normalization import normalize_text
from ..card import CARD_BY_CODE, DECK, RANKS, Cards, require_distinct_cards
from . import CardSpec
from .card_counts import iter_suit_counts
from .chart_parser import parse_tokens
from .compact_ranks import can_partition_into_combos, parse_compact_ranks
from .tokenizer import TokenizedText

_CODES = {str(card).lower() for card in DECK} - {"as"}


def parse_cards(text: str) -> Cards:
    """Return the cards in `text`, such as `KH 10s, K♥ as-picas`.

    Each needs its suit, and one named twice is refused.
    """
    if not isinstance(text, str):
        raise Refused("needs_text", key="cards", value=text)
    card_spec = parse_card_spec(text)
    if not card_spec.is_fully_specified:
        raise UnknownCardError("needs_suits", value=text.strip(), nearest=None)
    return require_distinct_cards(card_spec.cards)


@lru_cache(maxsize=256)
def parse_card_spec(*texts: str) -> CardSpec:
    """Parse `texts`, which must hold only card notation, into one spec. No phrase spans two texts.

    A card may be named twice, since one of the two may be donated.
    """
    require_length_limit(texts)
    tokens = " ".join(texts).replace(",", " ").split()
    simple_cards = [parse_simple_cards(token) or parse_simple_rank(token) for token in tokens]
    card_spec = CardSpec(sum(simple_cards, ()))
    # As in `KK 7s`.
    has_possible_plural = not card_spec.is_fully_specified and any(token.endswith("s") for token in tokens)
    if all(simple_cards) and not has_possible_plural:
        return card_spec

    card_spec = parse_tokens(TokenizedText(texts))
    if card_spec == CardSpec() and any(map(str.isalpha, "".join(texts))):
        raise Refused("no_card_said", value=" ".join(texts).strip(" ,"))
    return card_spec


def require_length_limit(texts: Iterable[str]) -> None:
    if sum(map(len, texts)) > limits.MAX_CARD_TEXT_LENGTH:
        raise Refused("too_many_phrases")


def parse_simple_cards(raw_token: str) -> Cards:
    """Return the cards of a token such as `KH` or `KK77`, or else an empty tuple.

    This fast path lets most command lines skip loading the grammar and the languages.
    """
    token = normalize_text(raw_token)
    if token in _CODES:
        return (CARD_BY_CODE[token.upper()],)

    cards = parse_compact_ranks(token)
    return cards if cards and can_partition_into_combos(cards) else ()


def parse_simple_rank(raw_token: str) -> Cards:
    """Return the card for a rank symbol such as `7` or `K`, or else an empty tuple."""
    return (CARD_BY_CODE[raw_token],) if raw_token in RANKS.values() else ()


def canonicalize_cards(raw_tokens: Sequence[str]) -> str:
    """Return `raw_tokens` as card codes such as `KH KS` if that loses no information, and otherwise unchanged."""
    text = " ".join(raw_tokens)
    with suppress(Refused):
        if (
            (card_spec := parse_card_spec(text)).is_fully_specified
            and not card_spec.named_combos
            and not _has_possible_suit_count(text)
        ):
            return " ".join(map(str, card_spec.cards))
    return text


def _has_possible_suit_count(text: str) -> bool:
    tokens = text.split()
    return not all(map(is_simple_card_token, tokens)) and any(iter_suit_counts(tokens))


def is_fully_specified_text(text: str) -> bool:
    with suppress(Refused):
        return parse_card_spec(text).is_fully_specified
    return False


def is_simple_card_token(token: str) -> bool:
    return bool(parse_simple_cards(token))

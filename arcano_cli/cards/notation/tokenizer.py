"""Splits card notation into normalized tokens."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ...text.normalization import normalize_text, strip_invisible
from .compact_ranks import RANK_BY_LETTER

COMMA, COLON, HYPHEN = ",", ":", "-"
# Separates the input texts, such as two occurrences of --cards. No phrase spans it.
TEXT_BOUNDARY = " "
SUIT_BY_SYMBOL = {"♣": "C", "♧": "C", "♦": "D", "♢": "D", "♥": "H", "♡": "H", "❤": "H", "♠": "S", "♤": "S"}

_SEPARATOR_TRANSLATION = str.maketrans(
    dict.fromkeys(",;.，；", f" {COMMA} ")
    | {symbol: f"{symbol} " for symbol in SUIT_BY_SYMBOL}
    | {COLON: f" {COLON} ", "_": " "}
    | dict.fromkeys("-‐‑‒–—―−", f" {HYPHEN} ")
)
# In lower case these are also words: an article, the initial of tréboles, and the Spanish for an Ace.
_CASE_SENSITIVE_TOKENS = ("a", "t", "as")


class TokenizedText:
    """The `tokens` of some texts, each mapped to the raw token that it came from."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._raw_tokens = [raw_token for text in texts for raw_token in (TEXT_BOUNDARY, *text.split())][1:]
        pieces = [
            (token, index) for index, raw_token in enumerate(self._raw_tokens) for token in split_token(raw_token)
        ]
        self.tokens = [token for token, _ in pieces]
        self._raw_indexes = [index for _, index in pieces]

    def get_raw_text(self, start: int, end: int) -> str:
        raw_indexes = dict.fromkeys(self._raw_indexes[start:end])
        return " ".join(
            self._raw_tokens[index] for index in raw_indexes if self._raw_tokens[index] != TEXT_BOUNDARY
        ).strip(",;.")


@lru_cache(maxsize=1024)
def split_token(raw_token: str) -> tuple[str, ...]:
    """Split and normalize `raw_token`: `K♥K♠,As` gives k♥, k♠, a comma and As."""
    if raw_token == TEXT_BOUNDARY:
        return (TEXT_BOUNDARY,)
    spaced = _move_suits_after_ranks(strip_invisible(raw_token)).translate(_SEPARATOR_TRANSLATION)
    return tuple(token for piece in spaced.split() for token in _normalize_token(piece).split())


def _move_suits_after_ranks(raw_token: str) -> str:
    """Rewrite `♠K♥K` as `K♠K♥`."""
    if raw_token[:1] not in SUIT_BY_SYMBOL:
        return raw_token
    return re.sub(rf"([{''.join(SUIT_BY_SYMBOL)}])[\ufe0e\ufe0f]?([^\W_]+)", r"\2\1", raw_token)


def _normalize_token(raw_token: str) -> str:
    token = normalize_text(raw_token)
    if token in _CASE_SENSITIVE_TOKENS and not raw_token.islower():
        return token.upper() if raw_token.isupper() else token.capitalize()
    if raw_token.endswith("S") and token[:-1] in (*RANK_BY_LETTER, "10"):  # `7S` is less likely a plural than `7s` is.
        return token.upper()
    return token

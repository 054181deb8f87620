"""Finds the spans of card notation among other tokens, such as names and dice."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TypeGuard

from ... import limits
from ...errors import Refused, UnknownCardError, UnknownTokenError
from ...i18n import get_word_class
from ...text.normalization import normalize_text
from ..card import subtract_cards
from . import CardSpec
from .compact_ranks import can_partition_into_combos
from .diagnostics import diagnose_token
from .grammar import AFTER_DIE, ANYWHERE, find_phrase_error_at, find_phrases_at
from .parser import parse_card_spec, parse_simple_cards, parse_simple_rank
from .tokenizer import COMMA, TokenizedText, split_token

_MAX_PHRASE_TOKENS = 24


def split_card_spans(raw_text: str) -> tuple[list[str], list[Refused]]:
    """Return the spans of `raw_text` that may be cards, and an error for each token that is part of no phrase."""
    text = TokenizedText([raw_text])
    spans, errors = [], []
    start = covered = 0
    for index in range(len(text.tokens)):
        _, error_end = find_phrase_error_at(text.tokens, index) or ("", 0)
        covered = max(covered, error_end, *(phrase.end for phrase in find_phrases_at(text.tokens, index)))
        if covered <= index:
            spans.append(" ".join(text.tokens[start:index]))
            errors.append(diagnose_token(text, index))
            start = index + 1
    return [*spans, " ".join(text.tokens[start:])], errors


def is_non_card_token_error(error: Refused) -> TypeGuard[UnknownTokenError]:
    """Return whether `error` is about a token unrelated to cards, unlike the malformed `KX` or `trips 77`."""
    return isinstance(error, UnknownTokenError) and not isinstance(error, UnknownCardError)


def find_card_span_lengths(raw_tokens: Sequence[str]) -> list[int]:
    """Return each number of leading `raw_tokens` that forms a card phrase, longest first.

    There may be several: the 6 of `pair 6` may be its rank or the d8. Adjacent phrases are later parsed together.
    """
    lengths = [
        length
        for length, is_bare_rank in _find_phrase_lengths(tuple(raw_tokens[:_MAX_PHRASE_TOKENS]))
        if not is_bare_rank
    ]
    # The 77 of `pair 77` is no threat.
    return lengths[:1] + [
        length
        for length in lengths[1:]
        if not (raw_tokens[length].isdecimal() and parse_simple_cards(raw_tokens[length]))
    ]


def find_bare_rank_span_lengths(raw_tokens: Sequence[str]) -> list[int]:
    """Like `find_card_span_lengths`, for a rank that is a card only after a d8, such as `siete` or `and a 7`."""
    if (
        raw_tokens[0] == "a"
        and raw_tokens[1:]
        and not (raw_tokens[1].isdecimal() or _find_phrase_lengths(tuple(raw_tokens[1:3])))
    ):
        return []  # It is no Ace in `a la puerta`.
    return [
        length for length, is_bare_rank in _find_phrase_lengths(tuple(raw_tokens[:_MAX_PHRASE_TOKENS])) if is_bare_rank
    ]


@lru_cache(maxsize=16)
def _find_phrase_lengths(raw_tokens: tuple[str, ...]) -> list[tuple[int, bool]]:
    """Return each phrase length, with leading joiners and a trailing comma, and whether the phrase has a bare rank."""
    if all(
        parse_simple_cards(raw_token) or parse_simple_rank(raw_token) or raw_token.isdecimal()
        for raw_token in raw_tokens
    ):
        return [(1, False)] if parse_simple_cards(raw_tokens[0]) or raw_tokens[0].isalpha() else []

    # A raw token may split into several, as `K♥K♠` does. A phrase can end only where a raw token does.
    tokens = [token for raw_token in raw_tokens for token in split_token(raw_token)]
    raw_count_by_end = {
        end: count
        for count, end in enumerate(accumulate(len(split_token(raw_token)) for raw_token in raw_tokens), start=1)
    }
    lengths: dict[int, bool] = {}
    # For each reachable index: whether the path to it has cards, and whether it has a bare rank.
    reached = {0: (False, False)}
    for index in range(min(len(tokens), limits.MAX_CARD_TEXT_LENGTH)):
        for phrase in find_phrases_at(tokens, index) if index in reached else ():
            if phrase.context not in (ANYWHERE, AFTER_DIE):
                continue
            has_cards = reached[index][0] or phrase.card_spec != CardSpec()
            is_bare_rank = reached[index][1] or phrase.context is AFTER_DIE
            if has_cards and phrase.end in raw_count_by_end:
                length = raw_count_by_end[phrase.end]
                length += "," in raw_tokens[length : length + 1]
                lengths[length] = lengths.get(length, True) and is_bare_rank
            else:
                reached.setdefault(phrase.end, (has_cards, is_bare_rank))
    return sorted(lengths.items(), reverse=True)


def starts_multi_token_phrase(raw_tokens: Sequence[str]) -> bool:
    """Return whether the first token can combine with the next, as a count does. A comma after it prevents that."""
    tokens = TokenizedText([" ".join(raw_tokens[:_MAX_PHRASE_TOKENS])]).tokens
    return COMMA not in tokens[:2] and any(phrase.end > 1 for phrase in find_phrases_at(tokens, 0))


def starts_with_and(text: str) -> bool:
    first, *remainder = normalize_text(text).split() or [""]
    return bool(remainder) and first in get_word_class("and")


def is_complete_without(raw_tokens: Sequence[str], last: str) -> bool:
    """Return whether `raw_tokens` are complete cards without the number `last`.

    False for `pair of 6`, `6 6` and `2 3 4 5 6`.
    """
    try:
        spec_without_last = parse_card_spec(" ".join(raw_tokens))
        spec_with_last = parse_card_spec(" ".join([*raw_tokens, last]))
    except Refused:
        return False
    # It is the article of `and a 5`, and no Ace.
    if subtract_cards(spec_without_last.cards, spec_with_last.cards) and raw_tokens[-1] == "a":
        return False
    return normalize_text(raw_tokens[-1]) not in get_word_class("beside cards") and not can_partition_into_combos(
        spec_with_last.minimum_cards
    )


def is_card_token(token: str) -> bool:
    """Return whether `token` is card notation by itself, and not a number."""
    return not normalize_text(token).isdecimal() and bool(find_card_span_lengths([token]))

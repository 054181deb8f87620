"""Builds the errors for tokens that aren't valid card notation."""

from collections.abc import Sequence

from ...errors import Refused, UnknownCardError, UnknownTokenError
from ...i18n import get_word_class
from ...text.fuzzy import find_closest_match
from ...text.normalization import normalize_text
from ..card import CARD_BY_CODE, RANKS
from .compact_ranks import parse_compact_ranks
from .grammar import find_phrase_error_at
from .lexicon import get_combo_names, get_rank_names, get_suit_names
from .terminals import matches_terminal
from .tokenizer import TokenizedText

# Picas and tréboles. They are only ever suggested: whoever writes them may also mean corazones by C.
_SUGGESTED_SUITS = {"p": "S", "t": "C"}
_MAX_ERROR_TOKENS = 12


def diagnose_leading_token(preceding_tokens: Sequence[str], raw_tokens: Sequence[str]) -> Refused:
    """Return the error for the first of `raw_tokens`, which isn't a card.

    `preceding_tokens` are the cards before it.
    """
    preceding_tokens, raw_tokens = preceding_tokens[-_MAX_ERROR_TOKENS:], raw_tokens[:_MAX_ERROR_TOKENS]
    text, index = (
        TokenizedText([" ".join([*preceding_tokens, *raw_tokens])]),
        len(TokenizedText([" ".join(preceding_tokens)]).tokens),
    )
    if phrase_error := diagnose_phrase(text, 0, index):
        return phrase_error
    if len(TokenizedText(raw_tokens[:1]).tokens) == 1 and matches_terminal("BARE_RANK", text.tokens, index):
        return UnknownTokenError("lone_rank", value=raw_tokens[0], nearest=None)
    return diagnose_token(text, index)


def diagnose_phrase(text: TokenizedText, min_start: int, index: int) -> Refused | None:
    """Return the error of a malformed phrase, such as `straight to 4`, that covers `index` and starts from `min_start`
    on.
    """
    for start in range(min_start, index + 1):
        reason, end = find_phrase_error_at(text.tokens, start) or ("", 0)
        if end > index:
            return Refused(reason, value=text.get_raw_text(start, end))
    return None


def diagnose_token(tokenized: TokenizedText, index: int) -> Refused:
    """Return the error for the token at `index`. It is an `UnknownCardError` if the token resembles a card."""
    text = tokenized.get_raw_text(index, index + 1)
    token = normalize_text(text)
    # In `par de rejes`, the typo is in the next token.
    if token in get_word_class("of") and tokenized.tokens[index + 1 :]:
        return diagnose_token(tokenized, index + 1)
    if token in get_word_class("jokers"):
        return UnknownCardError("no_jokers", value=text, nearest=None)
    if len(token) == 2 and (reversed_code := token[::-1].upper()) in CARD_BY_CODE and not token.isdecimal():
        return UnknownCardError("unknown_card", value=text.upper(), nearest=reversed_code)
    if token in _SUGGESTED_SUITS:
        return UnknownCardError("unknown_suit", value=text.upper(), nearest=None)
    if bad_suit := _diagnose_suit(token):
        return bad_suit
    if parse_compact_ranks(token) and not (text.isalpha() and text[1:].islower()):  # `Kat` is probably a name.
        return UnknownTokenError("not_a_run", value=text, ranks=token.upper().replace("T", "10"), nearest=None)
    names = (*get_rank_names(), *get_word_class("ranks"), *get_suit_names(), *get_combo_names())
    long_names = [name for name in names if len(name) > 2]
    closest_match = find_closest_match(token, long_names, cutoff=0.75)
    return UnknownTokenError("unknown_card", value=text, nearest=None if closest_match == token else closest_match)


def _diagnose_suit(token: str) -> UnknownCardError | None:
    """Return the error for a rank with an invalid suit, such as `KX`, `5t` or `K-corasones`."""
    for name, rank in get_rank_names().items():
        suffix = token.removeprefix(name).lstrip("-")
        if suffix == token or not suffix.isalpha():
            continue
        if suffix in _SUGGESTED_SUITS:
            return UnknownCardError("unknown_suit", value=token.upper(), nearest=RANKS[rank] + _SUGGESTED_SUITS[suffix])
        if len(suffix) > 2 and (suit := find_closest_match(suffix, get_suit_names(), cutoff=0.7)):
            return UnknownCardError("unknown_suit", value=token.upper(), nearest=f"{RANKS[rank]}-{suit}")
        # Such as `al`, `tu` or `jacko`.
        is_possible_word = name in ("a", "t") or len(name) > 2 or parse_compact_ranks(token)
        if len(suffix) == 1 and not is_possible_word:
            return UnknownCardError("unknown_suit", value=token.upper(), nearest=None)
    return None

"""The terminals of the card grammar.

A terminal matches `tokens` at `index`, and yields each value that it finds there with the index after it.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ...i18n import get_word_class
from ...records import NamedTuple
from ...text.values import parse_number_word
from ..card import ACE, Card, Cards, ComboType
from .compact_ranks import parse_compact_ranks
from .lexicon import (
    MAX_COMBO_SIZE,
    get_combo_names,
    get_suit_names,
    is_determiner,
    is_filler,
    is_joiner,
    is_rank_symbol,
    parse_compact_ranks_without_t,
    parse_expected_plural,
    parse_plural_rank,
    parse_probable_plural,
    parse_rank,
    parse_rank_count,
    parse_rank_name,
    parse_rank_number_word,
    parse_suited_cards,
    parse_unambiguous_rank,
)
from .tokenizer import COLON, COMMA, HYPHEN, SUIT_BY_SYMBOL

Tokens = Sequence[str]
Matches = Iterator[tuple[Any, int]]
Terminal = Callable[[Tokens, int], Matches]

_MAX_COMBO_NAME_TOKENS = 7  # Hyphens count: three-of-a-kind.


class RankGroup(NamedTuple):
    """`kings`, or with a `size`, `three kings`."""

    rank: int
    size: int | None = None


def matches_terminal(terminal: str, tokens: Tokens, index: int) -> bool:
    return index >= 0 and any(TERMINALS[terminal](tokens, index))


def _get_token(tokens: Tokens, index: int) -> str:
    return tokens[index] if 0 <= index < len(tokens) else ""


def _create_token_terminal(parse: Callable[[str], object]) -> Terminal:
    def match_token(tokens: Tokens, index: int) -> Matches:
        if index < len(tokens) and (value := parse(tokens[index])):
            yield value, index + 1

    return match_token


def _create_word_class_terminal(word_class: str, *punctuation: str) -> Terminal:
    return _create_token_terminal(lambda token: token in punctuation or token.lower() in get_word_class(word_class))


def _combine_terminals(*names: str) -> Terminal:
    return lambda tokens, index: (match for name in names for match in TERMINALS[name](tokens, index))


def _filter_terminal(predicate: Callable[[Tokens, int], object], terminal: Terminal) -> Terminal:
    """Return a terminal that matches as `terminal` does, but only where `predicate` holds."""
    return lambda tokens, index: (match for match in terminal(tokens, index) if predicate(tokens, index))


def _match_combo_name(tokens: Tokens, index: int) -> Matches:
    """Match the longest combo name: `escalera de color` is not `escalera`. `set` matches only before `of`."""
    if _get_token(tokens, index) == "set" and _get_token(tokens, index + 1) == "of":
        yield "three_of_a_kind", index + 1
    for end in range(min(index + _MAX_COMBO_NAME_TOKENS, len(tokens)), index, -1):
        name = "_".join(tokens[index:end]).replace(f"_{HYPHEN}_", "_").lower()
        if name in get_combo_names():
            combo_type: ComboType = get_combo_names()[name]
            yield combo_type, end
            return


def _match_full_of(tokens: Tokens, index: int) -> Matches:
    if _get_token(tokens, index) == "full" and _get_token(tokens, index + 1) in get_word_class("of"):
        yield True, index + 2


def _match_high(tokens: Tokens, index: int) -> Matches:
    yield from _create_word_class_terminal("high")(tokens, index + 1 if _get_token(tokens, index) == HYPHEN else index)


def _match_high_card(tokens: Tokens, index: int) -> Matches:
    if "_".join(tokens[index : index + 2]) in get_word_class("high card"):
        yield True, index + 2


def _match_suit_phrase(tokens: Tokens, index: int) -> Matches:
    """Match `hearts`, `of hearts` or `-hearts`."""
    for _, next_index in _create_word_class_terminal("of", HYPHEN)(tokens, index):
        yield from TERMINALS["SUIT"](tokens, next_index)
    yield from TERMINALS["SUIT"](tokens, index)


def _match_rank_group(tokens: Tokens, index: int) -> Matches:
    """Match `kings`, `7s`, `three kings` or `tres 7`."""
    if _get_token(tokens, index) != "As":  # In `par, As` it may be one Ace.
        yield from ((RankGroup(rank), end) for rank, end in TERMINALS["LIKELY_PLURAL"](tokens, index))
    for count, next_index in TERMINALS["COUNT"](tokens, index):
        match_rank = (
            _combine_terminals("PLURAL_OR_7S", "RANK")
            if matches_terminal("NUMBER", tokens, index)
            else TERMINALS["LIKELY_PLURAL"]
        )
        yield from ((RankGroup(rank, count), end) for rank, end in match_rank(tokens, next_index))


def _match_set(tokens: Tokens, index: int) -> Matches:
    """Match a rank group or a single rank, such as the 7 of `trío de 7`."""
    yield from _match_rank_group(tokens, index)
    yield from ((RankGroup(rank), end) for rank, end in _combine_terminals("PLURAL_OR_7S", "RANK")(tokens, index))


def _match_card_unit(tokens: Tokens, index: int) -> Matches:
    """Match one card, or one token of several cards."""
    for rank, next_index in TERMINALS["RANK"](tokens, index):
        yield from (((Card(rank, suit),), end) for suit, end in _match_suit_phrase(tokens, next_index))
        yield (Card(rank),), next_index
    yield from _create_token_terminal(parse_suited_cards)(tokens, index)
    yield from _combine_terminals("RUN", "CHAIN")(tokens, index)


def _match_card_sequence(tokens: Tokens, index: int, preceding_cards: Cards = ()) -> Matches:
    """Match up to a combo's number of consecutive cards. Each may have an article."""
    starts = (
        [index, index + 1]
        if matches_terminal("the", tokens, index) and matches_terminal("joiner", tokens, index)
        else [index]
    )
    for next_cards, end in (match for start in starts for match in _match_card_unit(tokens, start)):
        cards = preceding_cards + next_cards
        if len(cards) < MAX_COMBO_SIZE:
            is_joined = _get_token(tokens, end) == COMMA or matches_terminal("and", tokens, end)
            yield from _match_card_sequence(tokens, end + 1 if is_joined else end, cards)
        yield cards, end


def _match_hyphenated_ranks(tokens: Tokens, index: int) -> Matches:
    end = index + 2 * MAX_COMBO_SIZE - 1
    ranks = [rank for token in tokens[index:end:2] if (rank := parse_rank_name(token))]
    if len(ranks) == MAX_COMBO_SIZE and set(tokens[index + 1 : end : 2]) == {HYPHEN}:
        yield tuple(map(Card, ranks)), end


def _classify_ace_or_article(tokens: Tokens, index: int) -> set[str]:
    """Return the possible roles of an `a` or `A` at `index`: "ace", "article", both, or none for any other token."""
    token, following, after_following = (_get_token(tokens, index + step) for step in range(3))
    if token not in ("a", "A"):
        return set()
    follows_filler = is_filler(_get_token(tokens, index - 1))
    starts_sequence = is_rank_symbol(following) and is_rank_symbol(after_following)  # a 2 3 4 5
    is_one_more_card = follows_filler and is_rank_symbol(following) and not starts_sequence  # and a 7
    if is_one_more_card or _can_take_article(tokens, index + 1):
        return {"article"} if token == "a" else {"article", "ace"}
    is_before_cards = (
        is_rank_symbol(following)
        or parse_suited_cards(following)
        or parse_compact_ranks(following)
        or parse_plural_rank(following)
    )
    if token == "A" or not (is_before_cards or is_determiner(following)):
        return {"ace"}
    is_certain_ace = not follows_filler and (starts_sequence or parse_suited_cards(following))  # a 7c
    return {"ace"} if is_certain_ace else {"article", "ace"}


def _can_take_article(tokens: Tokens, index: int) -> bool:
    """Return whether the card at `index` is spelled out, as in `queen`, `pair`, `7 of clubs` or `9-high`."""
    token, following = _get_token(tokens, index), _get_token(tokens, index + 1)
    if token == "high" or matches_terminal("COMBO", tokens, index):
        return True
    if not parse_rank(token):
        return False
    has_spelled_suit = len(following) > 1 and matches_terminal("IN_SUIT", tokens, index + 1)
    return (
        (token != "a" and not is_rank_symbol(token)) or has_spelled_suit or matches_terminal("high", tokens, index + 1)
    )


def _is_rank_in_context(tokens: Tokens, index: int) -> bool:
    """Return False for an `a` that may be an article, as in `straight to a 9`."""
    return tokens[index] != "a" or _classify_ace_or_article(tokens, index) == {"ace"}


def _match_bare_rank(tokens: Tokens, index: int) -> Matches:
    """Match `7`, `siete` or `a`. A `t` doesn't match, since it may be the initial of tréboles."""
    token = _get_token(tokens, index)
    if token == "a" and "ace" in _classify_ace_or_article(tokens, index):
        yield ACE, index + 1
    elif (token.isdecimal() or parse_number_word(token)) and parse_rank(token) and not _is_card_count(tokens, index):
        yield parse_rank(token), index + 1


def _is_card_count(tokens: Tokens, index: int) -> bool:
    """Return whether the number at `index` is a count, as in `two cards` and `los dos`."""
    before, next_index = _get_token(tokens, index - 1), _get_token(tokens, index + 1)
    return before in get_word_class("several of") or next_index in get_word_class("cards")


def _is_spanish_ace(tokens: Tokens, index: int) -> bool:
    """Return whether the token is the Spanish for an Ace. `As` needs an article, since it is also the code of A♠."""
    return tokens[index] == "as" or (tokens[index] == "As" and matches_terminal("the", tokens, index - 1))


def _can_be_count(tokens: Tokens, index: int) -> bool:
    """Return False after an indefinite article: `un tres` is a card."""
    return _get_token(tokens, index - 1) not in get_word_class("one of")


def _is_among_unsuited_cards(tokens: Tokens, index: int) -> bool:
    if _is_spanish_ace(tokens, index):
        return False
    other_tokens = (*tokens[:index], *tokens[index + 1 :])
    return not all(
        parse_suited_cards(token) or (is_joiner(token) and not is_determiner(token)) for token in other_tokens
    )


def _is_after_plus(tokens: Tokens, index: int) -> bool:
    return _get_token(tokens, index - 1) in get_word_class("plus") and tokens[index] != "a"


def _match_joiner(tokens: Tokens, index: int) -> Matches:
    token = _get_token(tokens, index)
    is_article = token == "an" and bool(parse_rank(_get_token(tokens, index + 1)))
    if is_article or is_joiner(token) or _classify_ace_or_article(tokens, index) == {"article"}:
        yield True, index + 1


def _match_ambiguous_article(tokens: Tokens, index: int) -> Matches:
    if len(_classify_ace_or_article(tokens, index)) > 1:
        yield True, index + 1


# An uppercase terminal passes its value to the phrase's action. A lowercase one only has to match.
TERMINALS: dict[str, Terminal] = {
    "RANK": _filter_terminal(_is_rank_in_context, _create_token_terminal(parse_rank)),
    "RANK_IN_WORDS": _create_token_terminal(parse_rank_number_word),
    "BARE_RANK": _match_bare_rank,
    "FACE_CARD": _create_token_terminal(parse_unambiguous_rank),
    "SUIT": _create_token_terminal(lambda token: get_suit_names().get(token)),
    "IN_SUIT": _match_suit_phrase,
    "SUITED": _filter_terminal(
        lambda tokens, index: not _is_spanish_ace(tokens, index), _create_token_terminal(parse_suited_cards)
    ),
    "RUN": _create_token_terminal(parse_compact_ranks),
    "RUN_WITH_NO_T": _create_token_terminal(parse_compact_ranks_without_t),
    "CHAIN": _match_hyphenated_ranks,
    "CARDS": _match_card_sequence,
    "PLURAL": _create_token_terminal(parse_plural_rank),
    "PLURAL_OR_7S": _create_token_terminal(parse_expected_plural),
    "LIKELY_PLURAL": _create_token_terminal(parse_probable_plural),
    "PLURAL_OR_SPADE": _filter_terminal(
        _is_among_unsuited_cards,
        _create_token_terminal(lambda token: parse_suited_cards(token) and parse_probable_plural(token)),
    ),
    "SEVERAL": _match_rank_group,
    "SET": _match_set,
    "NUMBER": _filter_terminal(_can_be_count, _create_token_terminal(parse_number_word)),
    "COUNT": _filter_terminal(_can_be_count, _create_token_terminal(parse_rank_count)),
    "COUNT_IN_WORDS": _filter_terminal(
        _can_be_count, _create_token_terminal(lambda token: parse_number_word(token) and parse_rank_count(token))
    ),
    "NUMBER_AFTER_PLUS": _filter_terminal(_is_after_plus, _match_bare_rank),
    "COMBO": _match_combo_name,
    "one": _create_token_terminal(lambda token: parse_number_word(token) == 1),
    "small_number": _create_token_terminal(parse_rank_count),
    "symbol": _create_token_terminal(lambda token: token in SUIT_BY_SYMBOL),
    "as": _filter_terminal(_is_spanish_ace, _create_token_terminal(bool)),
    "likely_article": _match_ambiguous_article,
    "the": _create_word_class_terminal("articles"),
    "of": _create_word_class_terminal("of", COLON),
    "pause": _create_word_class_terminal("with", COMMA),
    "link": _combine_terminals("of", "pause"),
    "from": _create_word_class_terminal("from"),
    "to": _create_word_class_terminal("to"),
    "and": _create_word_class_terminal("and"),
    "over": _combine_terminals("and", "pause", "above", "full_of"),
    "above": _create_word_class_terminal("over"),
    "full_of": _match_full_of,
    "high": _match_high,
    "high_card": _match_high_card,
    "joiner": _match_joiner,
    "filler": _create_token_terminal(is_filler),
}

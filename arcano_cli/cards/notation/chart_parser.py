"""A chart parser that finds every way to cover the tokens with compatible adjacent phrases.

With no parse the input is invalid. If the parses give different cards, it is ambiguous.
"""

from collections.abc import Callable, Sequence
from itertools import islice, pairwise, product

from ... import limits
from ...errors import AmbiguousCardsError, Refused
from ..card import ACE, COMBO_SIZES, DECK, Card, subtract_cards
from . import CardSpec
from .diagnostics import diagnose_phrase, diagnose_token
from .grammar import COMPETING, SET_SIZES, Phrase, find_phrases_at
from .terminals import Tokens, matches_terminal
from .tokenizer import TEXT_BOUNDARY, TokenizedText

_MAX_REPORTED_PLAYS = 4

# Consecutive phrases, from the first token on.
Parse = tuple[Phrase, ...]


def parse_tokens(text: TokenizedText) -> CardSpec:
    complete_parses = _build_chart(text.tokens, _can_follow)[-1]
    if not complete_parses:
        raise _diagnose_failure(text)
    parses_by_key: dict[object, list[Parse]] = {}
    for parse in complete_parses:
        parses_by_key.setdefault(_merge_phrases(parse, text.tokens).canonical_key, []).append(parse)
    [parses, *other_groups] = parses_by_key.values()
    if other_groups or all(map(_has_competing_phrase, parses)):
        plays = tuple(
            _format_unambiguously(group[0], text) for group in islice(parses_by_key.values(), _MAX_REPORTED_PLAYS)
        )
        raise AmbiguousCardsError("cards_in_doubt", value=text.get_raw_text(0, len(text.tokens)), plays=plays)
    return _merge_phrases(parses[0], text.tokens)


def _build_chart(tokens: Tokens, can_follow: Callable[[Phrase, Phrase, Tokens], bool]) -> list[list[Parse]]:
    """Return the parses of each prefix of `tokens`, by length.

    Of parses that would continue identically, one is kept.
    """
    chart: list[dict[object, Parse]] = [{} for _ in range(len(tokens) + 1)]
    chart[0][None] = ()
    for index in range(len(tokens)):
        parses = chart[index].values()
        if len(parses) > limits.MAX_PARSE_CANDIDATES or any(len(parse) > len(DECK) for parse in parses):
            raise Refused("too_many_phrases")
        for phrase, parse in product(
            _drop_shadowed_combo_names(find_phrases_at(tokens, index)) if parses else (), parses
        ):
            previous = _filter_card_phrases(parse)[-1:]
            if phrase.card_spec != CardSpec() and previous and not can_follow(previous[0], phrase, tokens):
                continue
            is_joiner = phrase.card_spec == CardSpec() and phrase.context is not COMPETING
            extended = parse if is_joiner else (*parse, phrase)
            key = (
                _filter_card_phrases(extended)[-1:],
                _merge_phrases(extended, tokens).canonical_key,
                _has_competing_phrase(extended),
            )
            chart[phrase.end].setdefault(key, extended)
    return [list(parses.values()) for parses in chart]


def _diagnose_failure(text: TokenizedText) -> Refused:
    """Parse again without adjacency rules, and return the error for the token or the two phrases that fail."""
    chart = _build_chart(text.tokens, can_follow=lambda *_: True)
    reached = max(index for index, parses in enumerate(chart) if parses)
    phrases = _filter_card_phrases(min(chart[reached], key=len))
    if reached < len(text.tokens):
        return diagnose_phrase(text, phrases[-1].start if phrases else 0, reached) or diagnose_token(text, reached)
    previous, following = next(pair for pair in pairwise(phrases) if not _can_follow(*pair, text.tokens))
    raw_text = text.get_raw_text(previous.start, following.end)
    return diagnose_phrase(text, previous.start, following.start) or Refused("cards_run_together", value=raw_text)


def _filter_card_phrases(parse: Parse) -> Parse:
    return tuple(phrase for phrase in parse if phrase.card_spec != CardSpec())


def _has_competing_phrase(parse: Parse) -> bool:
    return any(phrase.context is COMPETING for phrase in parse)


def _drop_shadowed_combo_names(phrases: Sequence[Phrase]) -> list[Phrase]:
    """Drop a bare combo name if a longer phrase starts with it: `pair, kings` is one pair."""
    return [phrase for phrase in phrases if phrase.end == phrases[0].end or not phrase.card_spec.is_bare_combo_name]


def _can_follow(previous: Phrase, following: Phrase, tokens: Tokens) -> bool:
    """Return whether `following` may come after `previous`.

    A combo name or a count binds to adjacent cards. `and` separates them, and a comma may.
    """
    between = range(previous.end, following.start)
    if any(tokens[index] == TEXT_BOUNDARY for index in between):
        return True
    # `full de reyes` awaits a rank.
    if any(combo.combo_type in SET_SIZES and combo.ranks for combo in previous.card_spec.open_combos):
        return False
    if any(matches_terminal("and", tokens, index) for index in between):
        return True
    if any(matches_terminal("pause", tokens, index) for index in between):
        are_two_combos = previous.card_spec.named_combos and following.card_spec.named_combos
        return not _can_describe_same_combo(previous, following, tokens) and bool(
            are_two_combos or not _is_restatement(previous, following, tokens)
        )
    if (
        previous.card_spec.open_combos
        or following.card_spec.open_combos
        or _is_restatement(previous, following, tokens)
    ):
        return False
    return bool(between) or not _can_bind_previous_token(following, tokens)


def _can_describe_same_combo(previous: Phrase, following: Phrase, tokens: Tokens) -> bool:
    """Return whether one phrase is a combo name and the other could be its cards: `pair, the kings`."""
    if following.card_spec.is_bare_combo_name and not previous.card_spec.named_combos:
        return following.card_spec.named_combos[0] in SET_SIZES and matches_terminal("PLURAL", tokens, previous.end - 1)
    if not previous.card_spec.is_bare_combo_name:
        return False
    combo_type, card_spec = previous.card_spec.named_combos[0], following.card_spec
    if combo_type in card_spec.named_combos:
        return True
    if combo_type not in SET_SIZES:
        return matches_terminal("to", tokens, following.start - 1)  # `escalera, a 9` or `flush with a king`.
    size = sum(COMBO_SIZES[named_type] for named_type in card_spec.named_combos) or len(card_spec.minimum_cards)
    return 1 < size <= COMBO_SIZES[combo_type] or any(
        matches_terminal(term, tokens, following.start) for term in ("SEVERAL", "LIKELY_PLURAL")
    )


def _is_restatement(previous: Phrase, following: Phrase, tokens: Tokens) -> bool:
    """Return whether one phrase could restate the other, as in `pair of kings KH KS` and `KK kings`."""
    for phrase, other_phrase in ((previous, following), (following, previous)):
        is_spelled_out = phrase.card_spec.named_combos or matches_terminal("PLURAL", tokens, phrase.end - 1)
        ranks, other_ranks = (
            {card.rank for card in compared.card_spec.minimum_cards} for compared in (phrase, other_phrase)
        )
        if is_spelled_out and other_ranks and other_ranks <= ranks:
            return True
    return False


def _can_bind_previous_token(phrase: Phrase, tokens: Tokens) -> bool:
    """Return whether the token before `phrase` could belong to it: the count of `par de tres reyes`, or the suit of `6
    ♠ K`.
    """
    index, card_spec = phrase.start, phrase.card_spec
    if matches_terminal("NUMBER", tokens, index - 1) and matches_terminal("PLURAL_OR_7S", tokens, index):
        return True
    if matches_terminal("small_number", tokens, index - 1):
        # A competing phrase makes that ambiguous.
        is_one_rank = len(card_spec.cards) == 1 and not card_spec.is_fully_specified
        is_number_word = matches_terminal("NUMBER", tokens, index - 1)
        is_plural = matches_terminal("LIKELY_PLURAL", tokens, index) and not card_spec.is_fully_specified
        return (is_number_word and not is_one_rank) or is_plural or matches_terminal("COMBO", tokens, index)
    return matches_terminal("symbol", tokens, index - 1) and not card_spec.is_fully_specified


def _merge_phrases(parse: Parse, tokens: Tokens) -> CardSpec:
    """Merge the specs of `parse`. Next to a suited card, `as` with no article is the Ace of spades."""
    merged = CardSpec()
    for index, phrase in enumerate(parse):
        card_spec = phrase.card_spec
        if card_spec.prefers_ace_of_spades and not matches_terminal("the", tokens, phrase.start - 1):
            adjacent = [
                neighbor
                for neighbor in parse[max(0, index - 1) : index + 2]
                if not _has_words_between(neighbor, phrase, tokens)
            ]
            if any(card.suit for neighbor in adjacent for card in neighbor.card_spec.cards):
                card_spec = CardSpec((Card(ACE, "S"),))
        merged = merged.merge(card_spec)
    return merged


def _has_words_between(first: Phrase, second: Phrase, tokens: Tokens) -> bool:
    return any(map(str.isalpha, tokens[min(first.end, second.end) : max(first.start, second.start)]))


def _format_unambiguously(parse: Parse, text: TokenizedText) -> tuple[str, ...]:
    """Return `parse` as unambiguous texts: its loose cards, each other phrase, and any bonus."""
    card_spec = _merge_phrases(parse, text.tokens)
    open_phrases = [
        text.get_raw_text(phrase.start, phrase.end)
        for phrase in parse
        if phrase.card_spec.plural_ranks or phrase.card_spec.named_combos
    ]
    bonus = [f"+{card_spec.bonus}"] if card_spec.bonus else []
    loose = subtract_cards(card_spec.cards, sum(card_spec.groups, ()))
    return tuple(filter(None, [" ".join(map(str, loose)), *open_phrases, *bonus]))

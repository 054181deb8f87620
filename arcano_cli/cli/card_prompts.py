"""Chooses among plays that match the same notation, and parses an answer that names cards."""

from collections.abc import Callable
from functools import partial

from ..cards.card import Cards, ComboType, subtract_cards
from ..cards.notation import CardSpec
from ..cards.notation.parser import parse_card_spec
from ..cards.notation.span_detection import is_non_card_token_error, split_card_spans
from ..errors import Refused
from ..i18n import get_word_class
from ..output.formatting import format_cards, format_donated_cards
from ..table.hand_matching import (
    AvailableCards,
    PlayScorer,
    find_matching_plays,
    list_donation_variants,
    list_suit_count_texts,
)
from ..text.normalization import normalize_text
from ..text.values import match_keyword
from .context import Context
from .prompts import prompt_for_choice, run_if_command

_EXAMPLES: dict[ComboType, str] = {
    "pair": "KK",
    "three_of_a_kind": "777",
    "two_pair": "KK77",
    "straight": "34567",
    "flush": "259JKH",
    "full_house": "KKK77",
    "four_of_a_kind": "7777",
    "straight_flush": "34567H",
    "royal_flush": "TJQKAH",
}
_MAX_LISTED_PLAYS = 13


def resolve_play(
    context: Context,
    card_spec: CardSpec,
    available_cards: AvailableCards,
    can_prompt: bool,
    score: PlayScorer = lambda _: 0,
) -> Cards:
    """Return the cards that `card_spec` selects.

    Ranks that aren't held are returned without a suit, for the table to reject.
    """
    plays = find_matching_plays(card_spec, available_cards, score)
    if not plays and card_spec.open_combos:
        combo_type = card_spec.open_combos[0].combo_type
        raise Refused("no_such_combo", combo=combo_type, example=_EXAMPLES[combo_type])
    if len(plays) == 1 and can_prompt and available_cards.is_real_deck:
        plays = list_donation_variants(card_spec, plays[0], available_cards)
    if len(plays) <= 1:
        return plays[0] if plays else card_spec.minimum_cards
    if can_prompt and len(plays) <= _MAX_LISTED_PLAYS:
        return _prompt_for_play(context, plays, available_cards)
    labels = [" ".join(map(str, play)) for play in plays[:_MAX_LISTED_PLAYS]]
    raise Refused("several_plays", choices=(*labels, "...") if len(plays) > _MAX_LISTED_PLAYS else tuple(labels))


def parse_card_answer(
    context: Context,
    answer: str,
    available_cards: AvailableCards,
    score: Callable[[CardSpec, Cards], float] = lambda *_: 0,
) -> tuple[CardSpec, Cards]:
    """Return the spec of `answer` and the exact cards that it selects. `score` chooses among suits.

    The answer may also be `nothing` or `all`, or have unrelated words among the cards.
    """
    fillers = get_word_class("beside cards") | get_word_class("fillers")
    content_words = [word for word in normalize_text(answer).strip(".").split() if word not in fillers]
    if not answer or content_words == ["0"] or match_keyword(" ".join(content_words), ["pass"]):
        return CardSpec(), ()
    if " ".join(content_words) in get_word_class("whole hand") and not available_cards.is_real_deck:
        return CardSpec(available_cards.hand), available_cards.hand
    if not available_cards.is_real_deck and (texts := list_suit_count_texts(answer, available_cards.hand)):
        labels = {number: format_cards(parse_card_spec(text).cards) for number, text in enumerate(texts, start=1)}
        answer = texts[prompt_for_choice(context, context.translator("Which cards:"), labels) - 1]
    spans, errors = split_card_spans(answer)
    if not errors:
        card_spec = parse_card_spec(answer)
        if card_spec == CardSpec():
            raise Refused("no_card_said", value=answer)
        return card_spec, resolve_play(
            context, card_spec, available_cards, can_prompt=True, score=partial(score, card_spec)
        )
    run_if_command(context, answer)
    for error in errors:
        if not is_non_card_token_error(error) or error.closest_match:
            raise error
    try:
        card_spec = parse_card_spec(*spans)
    except Refused:
        raise errors[0] from None
    plays = find_matching_plays(card_spec, available_cards, partial(score, card_spec))
    if card_spec == CardSpec() or not 0 < len(plays) <= _MAX_LISTED_PLAYS:
        raise errors[0]
    # Even a single match needs confirmation, since the other words may be `not` or `keep`.
    return card_spec, _prompt_for_play(context, plays, available_cards)


def _prompt_for_play(context: Context, plays: list[Cards], available_cards: AvailableCards) -> Cards:
    def format_play(play: Cards) -> str:
        donated = subtract_cards(available_cards.donated, available_cards.subtract(play).donated)
        mark = f" ({format_donated_cards(context.translator, donated)})" if donated else ""
        return format_cards(play) + mark

    labels = dict(enumerate(map(format_play, plays), start=1))
    return plays[prompt_for_choice(context, context.translator("Which cards:"), labels) - 1]

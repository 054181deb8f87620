"""Builds the error for a positional argument that can't be bound."""

import re
from collections.abc import Sequence

from ...cards.notation.diagnostics import diagnose_leading_token
from ...cards.notation.span_detection import find_card_span_lengths, is_non_card_token_error
from ...errors import MultiTokenReplacement, Refused, UnknownTokenError
from ...i18n import get_spellings
from ...text.fuzzy import find_closest_match, is_abbreviation
from ...text.normalization import normalize_text
from ..argument_types import CARDS_ARG, DIE_ARG, GOAL_ARG, PLANNED_CONFLICT_ARG, THREAT_ARG, NameScope
from .candidates import ParseCandidate


def diagnose_unbound_token(
    scope: NameScope, all_tokens: Sequence[str], index: int, candidate: ParseCandidate
) -> Refused:
    """Return the error for the token at `index`, with its closest match."""
    invocation, tokens = candidate.invocation, all_tokens[index:]
    token, positional_types = tokens[0], invocation.command.syntax.positional_types
    if option_error := _diagnose_option_value(token, candidate, scope):
        return option_error
    nouns = tuple(
        dict.fromkeys(argument_type.noun for argument_type in positional_types if argument_type is not DIE_ARG)
    )
    known = [name for argument_type in positional_types for name in argument_type.list_values(scope)]
    closest_match = find_closest_match(token.partition("=")[0], known)
    if THREAT_ARG.noun in nouns and not closest_match:
        # A level needs a higher similarity than a name, or `leaves` and `sneaks` would be typos of `easy`.
        closest_match = find_closest_match(token, get_spellings(scope.get_levels()), cutoff=0.75)
    if CARDS_ARG.noun in nouns and (
        card_error := _diagnose_card_error(candidate, tokens, scope, resembles_name=closest_match is not None)
    ):
        return card_error
    if not closest_match and GOAL_ARG.noun in nouns and len(tokens) > 1 and tokens[1].partition("/")[0].isdecimal():
        return Refused("bar_needs_equals", value=token, size=tokens[1])
    if not closest_match and PLANNED_CONFLICT_ARG in positional_types:
        try:
            scope.list_conflict_names()  # It may be the name of one, in an adventure that can't be read.
        except Refused as error:
            return error
    reason = "unknown_word"
    if any(argument_type.allows_new_name for argument_type in positional_types):
        reason = "unknown_word_or_player"
    elif CARDS_ARG.noun in nouns and not closest_match and _is_among_cards(candidate, tokens, scope):
        reason = "unknown_word_or_card"
    elif "--label" in invocation.command.options and not closest_match:
        reason = "unknown_word_or_label"
    prefix_matches = tuple(dict.fromkeys(name for name in known if is_abbreviation(token, name)))
    return UnknownTokenError(
        reason, value=token, nouns=nouns, nearest=closest_match, names=prefix_matches if prefix_matches[1:] else ()
    )


def _diagnose_option_value(token: str, candidate: ParseCandidate, scope: NameScope) -> Refused | None:
    """Return the error for `+1d6`, which belongs to --effort-dice, or for a list of threats such as `6,8,9`."""
    command = candidate.invocation.command
    if command.syntax.number_order == "odds" and re.fullmatch(r"\d+([,;]\d+)+", normalize_text(token)):
        return Refused("odds_takes_one_threat")
    match = re.fullmatch(r"\+(\d*)d6", normalize_text(token))
    if match and "--effort-dice" in command.options:
        # With no sign, the number would replace the dice on a sheet.
        sign = "+" if any(player.effort_dice for player in scope.table.players) else ""
        option = MultiTokenReplacement(f"{scope.translator.translate_keyword('--effort-dice')} {sign}{match[1] or 1}")
        return UnknownTokenError("dice_for_a_bonus", value=token, nearest=option)
    return None


def _is_among_cards(candidate: ParseCandidate, tokens: Sequence[str], scope: NameScope) -> bool:
    """Return whether the first of `tokens` is next to cards, or follows a d8."""
    follows_cards = any(binding.option == CARDS_ARG.option for binding in candidate.bindings[-1:])
    has_threat = scope.table.conflict or THREAT_ARG.option in candidate.invocation.given_options
    follows_die = len(candidate.bare_numbers) >= (1 if has_threat else 2)
    return follows_cards or follows_die or bool(tokens[1:] and find_card_span_lengths(tokens[1:]))


def _diagnose_card_error(
    candidate: ParseCandidate, tokens: Sequence[str], scope: NameScope, resembles_name: bool
) -> Refused | None:
    """Return the card error for `tokens` if they were probably intended as cards, or else None."""
    preceding_tokens = [
        token
        for binding in candidate.bindings[-1:]
        if binding.option == CARDS_ARG.option
        for token in binding.value.split()
    ]
    error = diagnose_leading_token(preceding_tokens, tokens)
    if not is_non_card_token_error(error):
        return error
    if ranks := error.facts.get("ranks"):
        error.closest_match = MultiTokenReplacement(f"{scope.translator.translate_keyword(CARDS_ARG.option)} {ranks}")
    is_specific = error.closest_match or error.reason != "unknown_card"
    return error if is_specific and not resembles_name else None

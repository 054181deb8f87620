"""Detects a token that could continue its neighbour: `rata=7/1d6 +2`, `--damage 2 d6` or `3 lobos=8`."""

import re
from itertools import pairwise

from ... import limits
from ...cards.notation.span_detection import is_card_token
from ...dice.detection import has_dice, is_dice_continuation
from ...table.state import find_by_name
from ...text.normalization import normalize_text
from ..argument_types import BONUS_ARG, GOAL_ARG, THREAT_ARG, NameScope
from .option_parser import OptionParser


def list_join_variants(parser: OptionParser, scope: NameScope) -> list[OptionParser]:
    """Return a parse with such a token joined and one with it under its own option, or else just `parser`."""
    positional_types, arguments = parser.command.syntax.positional_types, parser.invocation.arguments
    for index, (token, next_token) in enumerate(pairwise(parser.tokens)):
        if next_token in arguments and _can_continue_dice(token, next_token):
            for argument_type in positional_types:
                if argument_type.option in (BONUS_ARG.option, THREAT_ARG.option) and argument_type.parse(
                    scope, next_token
                ):
                    joined = parser.replace_tokens(index, [token + next_token], count=2)
                    return [joined, parser.replace_tokens(index + 1, [argument_type.option, next_token])]
        if (
            token in arguments
            and GOAL_ARG.option in parser.command.options
            and _can_be_pack_size(token, next_token, parser, scope)
        ):
            joined = parser.replace_tokens(index, [f"{token}x{next_token}"], count=2)
            return [joined, parser.replace_tokens(index, [THREAT_ARG.option, token])]
    return [parser]


def _can_continue_dice(token: str, next_token: str) -> bool:
    dice = re.sub(r"^[^/]*=(\d+/)?", "", token)  # Without the name of a bar or an option.
    return has_dice(dice + next_token) and is_dice_continuation(dice, next_token) and not is_card_token(token)


def _can_be_pack_size(number: str, bar_text: str, parser: OptionParser, scope: NameScope) -> bool:
    """Return whether `number` could be the size of the pack `bar_text`.

    A new conflict needs a threat, so there the name must be a plural and the number below the whole scale.
    """
    match = re.match(r"(\D[^=*×]*)=\d", normalize_text(bar_text))
    if not (match and number in map(str, range(2, limits.MAX_PACK_SIZE + 1))):
        return False
    if parser.command.syntax.needs_conflict:
        return not find_by_name(scope.table.bars, match[1])
    return match[1].endswith("s") and int(number) < min(scope.get_levels().values())

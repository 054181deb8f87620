"""Detects where a dice expression ends among other tokens. It may contain spaces, as `2 d6 kh1 + 1` does."""

import re

from .. import limits
from ..text.normalization import normalize_text

DICE_START_PATTERN = r"[-+(\d]|d[\d%]|d$|m(ax|in)\("
_INCOMPLETE_END = r"([-+*×/÷<>=≥]|^|(?<![a-z])(x?d[hl]?|k[hl]?|ro?|[tx]))$"
_OPERATOR_OR_MODIFIER = r"[-+*×/÷)!<>=≥%\[]|(d[hl]?|k[hl]?|ro?|[tx])(?![a-z])|x(d[\d%]|m(ax|in)\()"
_WORD_START = r"(?!d[\d%]|m(ax|in)\()[^\W\d]"
# Some names of bars begin as a modifier does: `t800=10`, `R2 D2=10`, `x wing=10`. But `r=1` is a reroll, and
# `kh3 ogro=5` has a modifier and then a bar.
_BAR_START = rf"[^ \[]+(?<![r<>])(?<!ro) ?=|[A-Z][^=\[]*=|([dtx]|ro?) {_WORD_START}"
_PACK_START = rf"\d+ ?[xX×*]( {_WORD_START}|$)"


def has_dice(token: str) -> bool:
    return bool(re.match(r"(?=[-+(\[ ]*(\d|d[\d%]|m(ax|in)\()).*(d[\d%]|\ddf)", normalize_text(token)))


def has_unclosed_bracket(expression: str) -> bool:
    outside_labels = re.sub(r"\[[^][]*\]", "", normalize_text(expression))
    return "[" in outside_labels or outside_labels.count("(") > outside_labels.count(")")


def is_dice_continuation(expression: str, text: str) -> bool:
    """Return whether `text` starts with a continuation of the dice `expression`."""
    if len(expression) > limits.MAX_BAR_TEXT_LENGTH:  # It will be refused, and a long line must not be slow.
        return False
    if has_unclosed_bracket(expression):
        return True
    if re.match(_BAR_START, text):
        return False
    # `2d20kh` is whole without a count.
    if re.search("(k[hl]?|d[hl])$", normalize_text(expression)) and re.match(_PACK_START, text):
        return False
    is_expected_operand = re.search(_INCOMPLETE_END, normalize_text(expression)) and re.match(
        DICE_START_PATTERN, normalize_text(text)
    )
    return bool(is_expected_operand or re.match(_OPERATOR_OR_MODIFIER, normalize_text(text)))

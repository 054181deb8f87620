"""A recursive-descent parser of dice notation.

rolls    sum, sum ...            separated by a space, or by a comma and a space
sum      product + product ...   or -
product  factor * factor ...     or x, ×, /
factor   any signs, then a number, dice with modifiers, a sum in brackets, or max(sum, sum ...) or min(...);
         then any [label]
"""

import re
from collections.abc import Sequence
from typing import Any

from .. import limits
from ..errors import DiceSyntaxError, Refused, require_range
from ..text.normalization import normalize_text, parse_single_line
from .ast import (
    EXPLOSION_DEPTH,
    BinaryOperation,
    Keep,
    Labelled,
    MinMax,
    Negative,
    Node,
    Parenthesized,
    Pool,
    Reroll,
    compute_bounds,
    iter_pools,
)

_DICE = r"(?:([0-9]+)( ?))?d ?([0-9]+|%)"
_REROLL = r" ?(ro?) ?(<=|>=|<|>|=|) ?([0-9]+)"
# After a space, `d1` is another roll and `3d6` is no number of dice to keep.
_KEEP = r"(?: ?(k[hl]?|d[hl])(?![a-su-z]{2})|(d)(?=[0-9]))([0-9]+| [0-9]++(?!d ?[0-9%]))?"
_TARGET = r" ?(?:t|>=|≥) ?([0-9]+)"
_LABEL = r"\[([^][]*)\]"
_MACRO = r"\[\[((?:\[[^][]*\]|[^][])+)\]\]"
_OPERATORS = tuple("+-*x×/÷")
_STANDARD_SIDES = (4, 6, 8, 10, 12, 20, 100)
_ROLL_START = r"[-+(0-9d]|m(ax|in)"
_KEEP_MODE_ALIASES = {"k": "kh", "d": "dl"}


def parse_rolls(raw_text: str, strict: bool = False) -> list[Node]:
    """Return the one or more expressions in `raw_text`.

    `strict` rejects ambiguous notation, and is for the command line. Files and saved tables must keep loading without
    it.
    """
    text = _normalize_outside_labels(_strip_macro_brackets(raw_text))
    if len(text) > limits.MAX_EXPRESSION_LENGTH:
        raise Refused("long_expression", limit=limits.MAX_EXPRESSION_LENGTH)
    rolls = _Parser(text, strict).parse_rolls()
    count = round(estimate_dice_count(rolls))
    if count > limits.MAX_ROLL_DICE:
        raise Refused("too_many_dice", count=count, limit=limits.MAX_ROLL_DICE)
    return rolls


def split_comment(raw_text: str) -> tuple[str, str]:
    """Split `1d20+5 # ataque` into its expression and its label. `3#1d6`, a repetition in other tools, has no label."""
    comment = re.fullmatch(r"((?:\[[^][]*\]|[^#])*+)#(?! ?[0-9]*[dD][0-9]|[0-9]+$)(.*)", raw_text, re.DOTALL)
    return (comment[1], comment[2].strip()) if comment and comment[1].strip() else (raw_text, "")


def _strip_macro_brackets(raw_text: str) -> str:
    """Unwrap a chat macro such as [[1d6+1]]. Within a longer expression, its brackets become parentheses."""
    match = re.fullmatch(_MACRO, raw_text.strip())
    return match[1] if match else re.sub(_MACRO, r"(\1)", raw_text)


def _normalize_outside_labels(raw_text: str) -> str:
    labels = iter(re.findall(_LABEL, raw_text))
    return re.sub(
        _LABEL,
        lambda match: f"[{parse_single_line(next(labels, match[1]))}]",
        normalize_text(re.sub(_LABEL, "[]", raw_text)),
    )


def parse_damage(raw_text: str) -> Node:
    """Parse an enemy's damage: exactly one expression, which has dice and can't be negative."""
    expression, *extra_rolls = parse_rolls(raw_text)
    low, high = compute_bounds(expression)
    if extra_rolls or not any(iter_pools(expression)):
        raise Refused("one_roll_only" if extra_rolls else "damage_needs_dice", value=raw_text)
    if low < 0:
        raise Refused("negative_damage", value=expression, low=low)
    require_range("damage", high, 0, limits.MAX_POINTS)
    return expression


def estimate_dice_count(rolls: Sequence[Node]) -> float:
    return sum(_estimate_pool_dice(pool) for roll in rolls for pool in iter_pools(roll))


def _estimate_pool_dice(pool: Pool) -> float:
    """Return the approximate mean number of dice that `pool` throws, with its rerolls and explosions."""
    rolls_per_die = 1.0
    if pool.reroll:
        reroll_probability = len(pool.reroll.faces) / pool.sides
        rolls_per_die = 1 + reroll_probability if pool.reroll.once else 1 / (1 - reroll_probability)
    return pool.number * (rolls_per_die + (1 / (pool.sides - 1) if pool.explode else 0))


class _Parser:
    def __init__(self, text: str, strict: bool) -> None:
        self.text, self.offset = text, 0
        self._strict = strict
        self._depth = 0
        self._roll_has_dice = False

    def parse_rolls(self) -> list[Node]:
        expressions: list[Node] = []
        while True:
            start, self._roll_has_dice = self.offset, False
            expressions.append(self._parse_sum())
            separator = self._consume(r" ?[,;] | ")
            if self.offset < len(self.text) and not (separator and re.match(_ROLL_START, self.text[self.offset :])):
                raise self._diagnose_syntax_error()
            if (separator or len(expressions) > 1) and not self._roll_has_dice:
                self.offset = start if len(expressions) > 1 else self.offset
                raise self._create_error("roll_without_dice")
            if not separator:
                return expressions

    def _parse_sum(self) -> Node:
        node = self._parse_product()
        while sign := self._consume(r" ?([-+])"):
            symbol, right = sign[1], self._parse_product()
            if isinstance(right, Negative):  # 1d8+-2 is 1d8-2.
                symbol, right = "+" if symbol == "-" else "-", right.inner
            node = BinaryOperation(node, symbol, right)
        return node

    def _parse_product(self) -> Node:
        node = self._parse_factor()
        while symbol := self._consume(r" ?([*x×/÷])(?= ?([-+(d0-9]|m(ax|in))) ?"):
            divides, right = symbol[1] in "/÷", self._parse_factor()
            low, high = compute_bounds(right)
            if divides and low <= 0 <= high:
                raise self._create_error("division_by_zero", offset=symbol.end())
            node = BinaryOperation(node, "/" if divides else "*", right)
        return node

    def _parse_factor(self) -> Node:
        signs = self._consume(r"[-+ ]+")
        node: Node
        if dice := self._consume(_DICE):
            node = self._parse_pool(dice)
        elif number := self._consume(r"[0-9]+"):
            node = self._parse_integer(number, 0, "roll_number", 0, limits.MAX_POINTS)
        elif opening := self._consume(r"(max|min|) ?\("):
            node = self._parse_parenthesized(opening[1])
        else:
            raise self._diagnose_syntax_error()
        while label := self._consume(f" ?{_LABEL}"):
            if self._strict and len(label[1]) > limits.MAX_LABEL_LENGTH:
                raise self._create_error("long_label", offset=label.start(1), limit=limits.MAX_LABEL_LENGTH)
            node = Labelled(node, label[1]) if label[1] else node
        return Negative(node) if signs and signs[0].count("-") % 2 else node

    def _parse_parenthesized(self, function_name: str) -> Node:
        opening = self.offset - 1
        self._depth += 1
        if self._depth > limits.MAX_EXPRESSION_DEPTH:
            raise self._create_error("deep_brackets", offset=opening, limit=limits.MAX_EXPRESSION_DEPTH)
        inner = [self._parse_sum()]
        while function_name and self._consume(r" ?[,;] ?"):
            inner.append(self._parse_sum())
        if not self._consume(r" ?\)"):
            raise (
                self._diagnose_syntax_error()
                if self.offset < len(self.text)
                else self._create_error("open_bracket", offset=opening)
            )
        self._depth -= 1
        if function_name and len(inner) < 2:
            raise self._create_error("pick_of_one", offset=opening)
        return MinMax(function_name, tuple(inner)) if function_name else Parenthesized(inner[0])

    def _parse_pool(self, dice: re.Match[str]) -> Pool:
        if dice[2] and self._roll_has_dice and not self._depth:
            raise self._create_ambiguity_error(dice.start(2))
        self._roll_has_dice = True
        number = self._parse_integer(dice, 1, "dice_count", 0, limits.MAX_ROLL_DICE)
        sides = 100 if dice[3] == "%" else self._parse_integer(dice, 3, "dice_sides", 1, limits.MAX_DIE_SIDES)
        modifiers: dict[str, Any] = {}
        start = self.offset
        while modifier := self._parse_modifier(number, sides, modifiers.get("explode") == "!!"):
            name, value = modifier
            if name in modifiers:
                raise self._create_error("reroll_twice" if name == "reroll" else "modifier_twice", offset=start)
            modifiers[name], start = value, self.offset
        order = [name for name in modifiers if name != "target"]
        marks = modifiers.pop("explode", "")
        pool = Pool(number, sides, explode=bool(marks), compound=marks == "!!", **modifiers)
        if self._strict:
            self._reject_ambiguous_pool(pool, dice.start(), order)
        return pool

    def _reject_ambiguous_pool(self, pool: Pool, start: int, order: list[str]) -> None:
        """Raise if other tools would interpret `pool` differently. `order` lists its modifiers as they were typed."""
        before, after = self.text[:start], self.text[self.offset :]
        raw_text = re.sub(_REROLL, "", self.text[start : self.offset])
        if order != [name for name in ("reroll", "explode", "keep") if name in order]:
            raise self._create_error("modifier_order", offset=start, dice=pool)
        if re.search("! ?(>=|≥)", raw_text):
            raise self._create_error("explode_or_count", offset=start, dice=pool)
        is_operand = before.rstrip().endswith(_OPERATORS) or re.sub(_LABEL, "", after).lstrip().startswith(_OPERATORS)
        if is_operand and re.search(">=|≥", raw_text):
            raise self._create_error("total_or_count", offset=start, dice=pool)
        drop = re.match(r" d ?([0-9]+)", after)
        if drop and not pool.keep and int(drop[1]) < pool.number and int(drop[1]) not in _STANDARD_SIDES:
            single_roll = f"{self.text[: self.offset]}dl{after[drop.start(1) :]}"
            raise self._create_error("two_readings", one=single_roll, two=f"{self.text[: self.offset]},{after}")

    def _parse_modifier(self, number: int, sides: int, compound: bool) -> tuple[str, object] | None:
        """Return the next modifier, as the name of a `Pool` field and its value, or None."""
        if reroll := self._consume(_REROLL):
            return "reroll", self._parse_reroll(reroll, sides)
        if explode := self._consume(r" ?(!!?)"):
            if sides == 1:
                raise self._create_error("endless_roll", offset=explode.start())
            return "explode", explode[1]
        if keep := self._consume(_KEEP):
            if (keep[3] or "").startswith(" ") and re.match(r" d ?[0-9%]", self.text[self.offset :]):
                raise self._create_error("unclear_keep", offset=keep.start(3) + 1)
            mode: Any = _KEEP_MODE_ALIASES.get(keep[1] or keep[2], keep[1])
            return "keep", Keep(mode, self._parse_integer(keep, 3, "dice_kept", 1, number))
        if target := self._consume(_TARGET):
            return "target", self._parse_integer(
                target,
                1,
                "write_threat" if int(target[1]) else "no_such_face",
                1,
                sides * (1 + EXPLOSION_DEPTH * compound),
            )
        return None

    def _parse_reroll(self, match: re.Match[str], sides: int) -> Reroll:
        comparison = match[2].strip("=") and match[2]
        face = self._parse_integer(match, 3, "no_such_face", 1, sides)
        low = {"<": 1, "<=": 1, ">": face + 1}.get(comparison, face)
        high = {"<": face - 1, ">": sides, ">=": sides}.get(comparison, face)
        if low > high:
            raise self._create_error("nothing_to_reroll", offset=match.start(1))
        if high - low + 1 == sides and match[1] == "r":
            raise self._create_error("endless_roll", offset=match.start(1))
        return Reroll(range(low, high + 1), match[1] == "ro", f"{match[1]}{comparison}{face}")

    def _parse_integer(self, match: re.Match[str], group: int, reason: str, low: int, high: int) -> int:
        """Return the integer in `group` of `match`, or 1 if it is absent."""
        value = int(match[group] or 1)
        if not low <= value <= high:
            raise self._create_error(reason, offset=max(match.start(), match.start(group)), limit=high)
        return value

    def _consume(self, pattern: str) -> re.Match[str] | None:
        if match := re.compile(pattern).match(self.text, self.offset):
            self.offset = match.end()
        return match

    def _create_error(self, reason: str, offset: int | None = None, **facts: object) -> Refused:
        if re.search(r"\b(times|veces)\b", re.sub(_LABEL, "", self.text)):
            reason = "write_times"
        if reason == "write_times":
            count = re.search(r"(?<![d\d])(\d+) ?(#|times|veces)", self.text)
            facts["times"] = count[1] if count else "N"
        return DiceSyntaxError(reason, expression=self.text, place=self.offset if offset is None else offset, **facts)

    def _create_ambiguity_error(self, space_offset: int) -> Refused:
        before, after = self.text[:space_offset], self.text[space_offset + 1 :]
        return self._create_error("two_readings", offset=space_offset, one=before + after, two=f"{before}, {after}")

    def _diagnose_syntax_error(self) -> Refused:
        self._consume(" ")
        after_explosion = self.text[: self.offset].endswith("!") and re.match(r"[<>=p0-9]", self.text[self.offset :])
        remainder = self.text[self.offset :]
        if drop := re.fullmatch(r"(.*d ?[0-9]+) ?- ?([lh](?![a-z]))([0-9]*)(.*)", self.text):
            return self._create_error("write_drop", dice=f"{drop[1]}d{drop[2]}{drop[3] or 1}{drop[4]}")
        reason = "write_explode" if after_explosion else match_foreign_notation(remainder)
        return self._create_error(
            reason, value=remainder[0].upper() if reason == "unknown_letter" else remainder.partition(" ")[0]
        )


# Other tools' notations, each with the reason of an error that gives arcano's equivalent. They are tried in order on
# the unparsed text.
_REASON_BY_PATTERN = {
    r"df(?![a-z]{2})": "write_fate_dice",
    r"(dis)?adv|(des)?ventaja": "write_advantage",
    r"(?!(min|max)\b)[a-z]{3}": "not_dice",
    r"rr|r(?![a-z]{2})": "write_reroll",
    r"(e|ie|x|p)(?![a-z])": "write_explode",
    r"m[ia]": "write_no_clamp",
    r"\{": "write_pick",
    r"//": "write_divide",
    r"\*\*|[%^]": "write_arithmetic",
    r"(cs|s|t)? ?(=?<|≤)": "no_roll_under",
    r"[>=≥]|(t|f|cs|cf|s) ?[<>=0-9]": "write_count",
    r"p[hl]": "write_keep",
    r"#[0-9d]|# [0-9]*d[0-9]": "write_times",
    r"[\[#]": "write_label",
    r"[.,][0-9]": "write_whole_numbers",
    r"[,;]": "write_several",
    r"\(": "write_multiply",
    r"d ?[(0-9]|k[hl0-9]": "write_plain_dice",
    r"[a-z]{2}": "not_dice",
    r"[^\W\d_d]": "unknown_letter",
}


def match_foreign_notation(remainder: str) -> str:
    return next(
        (reason for pattern, reason in _REASON_BY_PATTERN.items() if re.match(pattern, remainder)), "bad_expression"
    )

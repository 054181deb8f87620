"""Parses bar notation: `30`, `ogro=30 puerta=10`, an enemy as `ogro=30/2d6`, or a pack as `4xlobo=10/1d6`."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from .. import limits
from ..dice.detection import has_unclosed_bracket, is_dice_continuation
from ..errors import Refused
from ..records import NamedTuple
from ..text.normalization import normalize_text, parse_name
from ..text.values import Amount, parse_amount

_SEPARATORS = " ,;，；\n"
_NAME = r".+?[=＝] *"
_EQUALS_IN_DICE = r"(?<![a-z])ro? ?=|[<>] ?=|\[[^][]*\]"
_POINTS = r"[-+−–]*\d+"


class Goal(NamedTuple):
    """A parsed bar specification. `damage` is None if it wasn't given.

    A pack has a `pack_size`. After `expand_packs`, each member has the name of its `pack`.
    """

    name: str | None
    points: Amount
    damage: str | None = None
    attacks: int | None = None
    pack_size: int | None = None
    pack: str | None = None


def parse_goals(tokens: Iterable[str]) -> list[Goal]:
    return [_parse_goal(text) for text in _split_bars(_join_at_equals(tokens))]


def _join_at_equals(tokens: Iterable[str]) -> list[str]:
    """Return `tokens` with `ogro = 30` and `4x lobo=10` each joined, and `ogro+=5` rewritten as `ogro=+5`."""
    joined: list[str] = []
    for raw_token in filter(None, (" ".join(token.split()) for token in tokens)):
        token = re.sub(r"(?<![-+−–])([-+−–])= *(?=\d|$)", r"=\1", raw_token)
        if (joined and re.fullmatch(r"[0-9]+[xX×*]", joined[-1]) and "=" in token) or (
            joined and (re.search(r"=[-+−–]?$", joined[-1]) or re.fullmatch(r"=[-+−–]* ?(\d+(/.+)?)?[,;]?", token))
        ):
            joined[-1] += token
        else:
            joined.append(token)
    return joined


def is_damage_continuation(bar_text: str, text: str) -> bool:
    """Return whether `text` continues the damage of `bar_text`, as each token of `rata=7 / 3d6 - 3` does."""
    enemy = re.fullmatch(rf"(?:{_NAME})?{_POINTS}(?: ?/(.*))?", bar_text)
    if not enemy:
        return False
    return text.startswith("/") if enemy[1] is None else is_dice_continuation(enemy[1], text)


def _split_bars(tokens: Iterable[str]) -> list[str]:
    """Return each bar's text. Within a token, a space ends a bar only after `name=N`: `3 ratas=9` is one bar."""
    bars: list[str] = []
    text = "\n".join(tokens)
    for match in re.finditer(f"([{_SEPARATORS}]*)([^{_SEPARATORS}]+)", text):
        separator, piece = match.groups()
        if bars and len(bars[-1]) > limits.MAX_BAR_TEXT_LENGTH:
            raise Refused("long_bar", limit=limits.MAX_BAR_TEXT_LENGTH)
        remainder = text[match.start(2) : match.end() + limits.MAX_BAR_TEXT_LENGTH].partition("\n")[0]
        if bars and not _starts_new_bar(bars[-1], separator, remainder):
            bars[-1] += separator.replace("\n", " ") + piece
            continue
        # 1,000 and 1 000 may be one number or two bars.
        if bars and separator in (",", " ") and re.match(r"\d[^=]*$|\d{3}\b|\d+[,;]", remainder):
            raise Refused("unclear_goal", value=bars[-1] + separator + remainder)
        bars.append(piece)
    return bars


def _starts_new_bar(last_bar: str, separator: str, remainder: str) -> bool:
    has_comma = bool(separator.strip())
    if is_damage_continuation(last_bar, remainder) and (not has_comma or has_unclosed_bracket(last_bar)):
        return False
    name = f"(?:{_NAME})?" if has_comma else _NAME
    return "\n" in separator or bool(re.fullmatch(f"{name}{_POINTS}(?: ?/.+)?", last_bar))


def _parse_goal(text: str) -> Goal:
    enemy = re.fullmatch(r"((?:.*?[=＝])?[-+−– ]*\d+) ?/ ?(.+)", text)
    # The slash is a name's, as in `1/2 orco=10`.
    if enemy and "=" in re.sub(_EQUALS_IN_DICE, "", normalize_text(enemy[2])):
        enemy = None
    text, damage = (enemy[1], enemy[2]) if enemy else (text, None)
    name, equals, points = re.sub("＝(?=[^=＝]*$)", "=", text).rpartition("=")
    if not equals and not any(char.isdigit() for char in text):
        raise Refused("bad_goal", value=text)
    if re.search(r".= *[-+]*\d", normalize_text(name)):  # As in ogro=10/lobo=5
        raise Refused("unclear_goal", value=text)
    goal = Goal(None, parse_amount("--goal", points, 0, limits.MAX_POINTS), damage)
    return apply_goal_name(goal, name) if equals else goal


def apply_goal_name(goal: Goal, raw_name: str) -> Goal:
    """Return `goal` named `raw_name`. A name with a count, such as `4xlobo`, `lobo*4` or `lobo x4`, makes it a pack."""
    name = parse_name(raw_name)
    pack = re.fullmatch(r"(?P<count>[-−]?\d+)(?:[xX] ?| [xX] | ?[×*] ?)(?P<name>[^\W\d].*)", name) or re.fullmatch(
        r"(?P<name>.*[^\d ])(?: ?[×*]| [xX]) ?(?P<count>[-−]?\d+)", name
    )
    if not pack:
        return goal._replace(name=name)
    return goal._replace(name=pack["name"], pack_size=int(normalize_text(pack["count"])))


def reject_ambiguous_goals(goals: Sequence[Goal]) -> None:
    """Raise for `lobo=10/1d6x4` and `3 lobos=8`, whose numbers could be the size of a pack."""
    for goal in goals:
        if goal.name and goal.pack_size is None and (multiplied := split_damage_multiplier(goal.damage or "")):
            (dice, times), bar = multiplied, f"{goal.name}={goal.points.number}/"
            raise Refused(
                "pack_or_multiple", value=goal.damage, pack=f"{times}x{bar}{dice}", single=f"{bar}({dice})x{times}"
            )
    for first, second in pairwise(goals):
        is_possible_count = first == Goal(None, Amount(first.points.number)) and 1 < first.points.number < 10
        if is_possible_count and second.name and second.pack_size is None:
            raise Refused("count_or_bar", n=first.points.number, value=second.name)


def split_damage_multiplier(damage: str) -> tuple[str, str] | None:
    """Return 1d6 and 4 for `1d6x4`. Return None for `(1d6)x4`, which is unambiguous."""
    match = re.fullmatch(r"(.*[^) ]) ?[xX×*] ?([0-9]+)", damage)
    return (match[1], match[2]) if match else None

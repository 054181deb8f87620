"""Formats game objects as text for people."""

from collections.abc import Iterable, Sequence
from typing import SupportsFloat

from ..cards.card import CARD_BY_CODE, LOW_STRAIGHT, RANKS, Card, Cards
from ..i18n import Translator, mark_translatable
from ..rules.effort import MAX_CRIT
from ..rules.enemies import FULL_LIFE
from ..rules.ruleset import ComboRule, Ruleset
from ..table.conflict_state import Bar
from ..table.packs import get_member_number, group_by_pack
from ..table.state import UNNAMED_BAR, Boon, is_default_name
from .document import Span

SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
POLICY_NAMES = {
    "success": mark_translatable("the fewest cards that succeed"),
    "max": mark_translatable("played for the most Effort"),
}


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join([RANKS[card.rank] + SUIT_SYMBOLS.get(card.suit, "") for card in cards])


def format_card_codes(codes: Iterable[str]) -> str:
    return format_cards(CARD_BY_CODE[code] for code in codes)


def sort_for_display(combo: Cards) -> Cards:
    """Return the sorted `combo` with its Ace first, if that is low."""
    return combo[-1:] + combo[:-1] if [card.rank for card in combo] == LOW_STRAIGHT else combo


def format_level(rules: Ruleset, level: str) -> str:
    name = rules.level_names.get(level, level)
    return name[:1].upper() + name[1:]


def format_threat(rules: Ruleset, threat: int, level: str | None = None) -> str:
    """Return `8 (Difícil)`. Pass `level` only to choose between two levels of the same value."""
    level = level or rules.level(threat)
    return f"{threat} ({format_level(rules, level)})" if level else str(threat)


def format_result(translator: Translator, multiple: int) -> Span:
    if multiple >= 2:
        return Span(translator("critical ×{n}", n=min(multiple, MAX_CRIT)), "crit")
    return Span(translator("success"), "good") if multiple else Span(translator("failure"), "bad")


def format_result_title(translator: Translator, multiple: int) -> Span:
    name = format_result(translator, multiple)
    return Span(name.text.capitalize(), name.style)


def format_player_name(translator: Translator, name: str) -> str:
    return translator("You") if is_default_name(name) else name


def get_headline_name(name: str | None) -> str | None:
    """Return `name`, or None for `default`, whom a headline doesn't name."""
    return None if name and is_default_name(name) else name


def format_roller_name(translator: Translator, name: str | None, is_anonymous: bool) -> str | None:
    """Like `get_headline_name`, but return "Nobody" for a roll that `is_anonymous`."""
    return translator("Nobody") if is_anonymous else get_headline_name(name)


def format_boon_name(translator: Translator, boon: Boon) -> str:
    return boon.label or translator("Boon")


def is_unnamed_bar(name: str, bar_count: int) -> bool:
    """Return whether `name` is the default name of a conflict's only bar.

    Among several, each shows its --target name.
    """
    return name == UNNAMED_BAR and bar_count == 1


def format_bar_name(translator: Translator, name: str, bar_count: int) -> str:
    return translator("goal") if is_unnamed_bar(name, bar_count) else name


def format_bar_sizes(translator: Translator, bars: Sequence[Bar]) -> list[str]:
    """Return `ogro 30 (deals 2d6)` for each bar, or `4 × lobo 10 (deals 1d6)` for a pack."""
    sizes = []
    for bar, *other_members in group_by_pack(bars):
        name = (
            f"{1 + len(other_members)} × {bar.pack}" if bar.pack else format_bar_name(translator, bar.name, len(bars))
        )
        sizes.append(f"{name} {bar.size}" + (f" ({format_enemy_damage(translator, bar)})" if bar.damage else ""))
    return sizes


def format_points_left(group: Sequence[Bar]) -> str:
    """Return `7 0 3` for a pack, including beaten members, or `#1:7 #3:3` once one has been removed."""
    if group[0].pack and get_member_number(group[-1]) != len(group):
        return " ".join(f"#{get_member_number(bar)}:{bar.left}" for bar in group)
    return " ".join(str(bar.left) for bar in group)


def format_enemy_damage(translator: Translator, bar: Bar) -> str:
    if bar.attacks > 1:
        return translator("{n} attacks of {dice}", n=bar.attacks, dice=bar.damage)
    return translator("deals {dice}", dice=bar.damage) if bar.damage else ""


def format_combo_effects(translator: Translator, rule: ComboRule) -> list[str]:
    effects = [
        translator.format_count("draw {n} card", "draw {n} cards", rule.draw) if rule.draw else "",
        translator("Potencia {n:+} for good", n=rule.potencia) if rule.potencia else "",
        rule.note,
    ]
    return list(filter(None, effects))


def format_term(number: int) -> str:
    """Format `number` as a term of a sum: `+ 3` or `- 3`."""
    return f"{'-' if number < 0 else '+'} {abs(number)}"


def format_percent(share: SupportsFloat) -> str:
    """Format `share` to a tenth of a percent. It is never rounded to 0% or 100%."""
    text = f"{float(share):.1%}"
    if share not in (0, 1):
        return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)
    return text


def draw_gauge(left: int, size: int, width: int) -> list[Span]:
    """Draw a gauge of `width` cells that is empty only if `left` is 0, and full only if it is `size`."""
    filled = left * width // size or min(left, 1)
    return [Span("█" * filled, "good" if left * 3 > size else "bad"), Span("░" * (width - filled), "faint")]


def format_life_remarks(translator: Translator, life: int) -> list[str]:
    return [translator("life {n}", n=f"{life}/{FULL_LIFE}")] + ([] if life else [translator("out")])


def format_donated_cards(translator: Translator, cards: Sequence[Card]) -> str:
    """Return text such as `donated K♥`, or nothing if `cards` is empty."""
    return translator("donated {cards}", cards=format_cards(cards)) if cards else ""

"""Converts the raw values of shared options to game objects."""

import re
from collections.abc import Iterable, Sequence

from .. import limits
from ..cards.notation import CardSpec
from ..cards.notation.parser import parse_card_spec
from ..cli.context import Context
from ..cli.messages import print_notice
from ..cli.table_access import load_table
from ..dice.ast import Node, compute_bounds
from ..dice.parser import parse_damage, parse_rolls
from ..errors import Refused, require_range
from ..output.formatting import format_player_name
from ..table.bar_notation import Goal, parse_goals, reject_ambiguous_goals
from ..table.conflict_state import Bar
from ..table.conflicts import PlannedConflict
from ..table.state import SHEET_RANGES, Player, Table, find_by_name
from ..text.fuzzy import find_similar_name
from ..text.normalization import normalize_text
from ..text.values import Amount, is_signed, parse_amount, parse_number, parse_threat


def parse_threat_option(context: Context, text: str) -> int:
    """Parse a number or a level. Once there has been a conflict, a signed value could be a step, and is rejected."""
    if is_signed(text) and ((table := load_table(context)).conflict or table.last_conflict):
        raise Refused("signed_threat", value=text)
    return parse_threat(text, context.rules.threats)


def list_fighters(context: Context, table: Table) -> list[Player]:
    """Return the active players, and print a notice for each one who is at 0 life."""
    active_players = table.require_active_players()
    for player in table.party:
        if player.out:
            print_notice(
                context,
                "{name} is at 0 life, and takes no part.",
                name=format_player_name(context.translator, player.name),
            )
    return active_players


def sum_bonuses(bonuses: Sequence[int] | None) -> int:
    return require_range("--bonus", sum(bonuses or ()), -limits.MAX_NUMBER, limits.MAX_NUMBER)


def parse_potencias(text: str | None) -> list[Amount]:
    """Parse one Potencia, or a list such as 3,2,2,1. In a list, -1 is a value and not a change."""
    values = [] if text is None else normalize_text(text).split(",")
    if any(re.fullmatch(r"0\d+", value) for value in values[1:]):  # As in 1,000
        raise Refused("not_a_number", name="--potencia", value=text)
    amounts = [parse_amount("--potencia", value, *SHEET_RANGES["potencia"]) for value in values]
    if len(values) > 1:
        return [Amount(amount.number, "+" in value) for value, amount in zip(values, amounts, strict=True)]
    return amounts


def collect_sheet_changes(**amounts: Amount | None) -> dict[str, Amount]:
    return {field: change for field, change in amounts.items() if change}


def deduplicate_names(names: Sequence[str]) -> list[str]:
    first_spelling = {normalize_text(name): name for name in reversed(names)}
    return [first_spelling[key] for key in dict.fromkeys(map(normalize_text, names))]


def parse_points_or_dice(option: str, text: str) -> Node:
    if not re.search(r"d ?[0-9%]", normalize_text(text)):
        return parse_number(option, text, 0, limits.MAX_POINTS)
    expression, *extra_rolls = parse_rolls(text, strict=True)
    if extra_rolls:
        raise Refused("one_roll_only", value=text)
    require_range(option, compute_bounds(expression)[1], 0, limits.MAX_POINTS)
    return expression


def split_occurrences(tokens: Sequence[str]) -> list[str]:
    """Return the text of each occurrence of a variadic option. In `tokens`, an empty one starts each occurrence."""
    occurrences: list[list[str]] = []
    for token in tokens:
        if not (token and occurrences):
            occurrences.append([])
        occurrences[-1].append(token)
    return [" ".join(occurrence).strip() for occurrence in occurrences]


def parse_cards_option(tokens: Sequence[str] | None) -> CardSpec | None:
    """Parse the values of --cards. No phrase spans two occurrences: in `--cards 3 --cards kings`, the 3 is no count."""
    return None if tokens is None else parse_card_spec(*split_occurrences(tokens))


def parse_goal_option(tokens: Sequence[str] | None) -> list[Goal]:
    """Parse the bars of a command line. Unlike a file's, they are rejected if they are ambiguous."""
    goals = parse_goals(tokens or ())
    reject_ambiguous_goals(goals)
    for damage in filter(None, (goal.damage for goal in goals)):
        parse_rolls(damage, strict=True)
    return goals


def load_plans(context: Context, file: str | None) -> list[PlannedConflict]:
    """Load the adventure's conflicts, and print a notice for each bar that was probably intended as a key."""
    if file is not None and not file.strip():
        raise Refused("needs_value", name="--file")
    plans = context.campaign.read_plans(context.rules, file)
    for plan in plans:
        for name in plan.stray_keys:
            print_notice(
                context,
                "in {conflict}, '{key}' is taken for a bar. As a key, it goes above the bars.",
                conflict=plan.name,
                key=name,
            )
    return plans


def warn_of_similar_names(context: Context, names: Iterable[str], known: Sequence[Player | Bar]) -> None:
    """Print a notice for each new one of `names` that resembles the name of a `known` player or bar."""
    for name in names:
        if not find_by_name(known, name) and (similar_name := find_similar_name(name, [item.name for item in known])):
            print_notice(
                context, "{name} is new. If you meant {near}, use `arcano undo`.", name=name, near=similar_name
            )


def parse_damage_option(text: str | None) -> str | None:
    if text is None:
        return None
    damage = parse_points_or_dice("--damage", text)
    return str(damage if isinstance(damage, int) else parse_damage(str(damage)))

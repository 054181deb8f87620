"""Packs: numbered bars that share a name, such as lobo1 to lobo4."""

import re
from collections.abc import Iterable, Sequence

from .. import limits
from ..errors import Refused
from ..text.normalization import normalize_text, parse_name, split_number_suffix
from .bar_notation import Goal
from .conflict_state import Bar
from .state import find_by_name


def list_pack_members(bars: Iterable[Bar], pack: str) -> list[Bar]:
    return [bar for bar in bars if bar.pack and normalize_text(bar.pack) == normalize_text(pack)]


def find_bar(bars: Sequence[Bar], name: str) -> Bar | None:
    """Return the bar called `name`. A pack's name gives its first standing member, or its last if all are beaten."""
    if bar := find_by_name(bars, name):
        return bar
    pack = list_pack_members(bars, name)
    return next((member for member in pack if member.left), pack[-1]) if pack else None


def expand_pack_names(bars: Sequence[Bar], names: Iterable[str]) -> list[str]:
    """Return `names` with each pack replaced by its standing members. Raise `Refused` if none is a pack."""
    names = list(names)
    if not any(list_pack_members(bars, name) for name in names):
        raise Refused("not_a_pack", value=names[0])
    expanded = []
    for name in names:
        expanded += [bar.name for bar in list_pack_members(bars, name) if bar.left] or [name]
    return expanded


def group_by_pack(bars: Iterable[Bar]) -> list[list[Bar]]:
    """Return one list for each pack's members, and one for each other bar."""
    groups: dict[str, list[Bar]] = {}
    for bar in bars:
        groups.setdefault(bar.pack or bar.name, []).append(bar)
    return list(groups.values())


def get_member_number(member: Bar) -> int:
    return int(member.name.removeprefix(member.pack or ""))


def expand_packs(goals: Sequence[Goal], bars: Sequence[Bar] = ()) -> list[Goal]:
    """Return `goals` with each pack expanded to one goal per member.

    If `bars` has that pack already, new members continue its numbering and default to its damage.
    """
    expanded: list[Goal] = []
    for goal in goals:
        if goal.pack_size is None:
            expanded.append(_attach_to_existing_pack(goal, bars))
        else:
            expanded += _create_member_goals(goal, goal.pack_size, bars)
    used_names = {normalize_text(bar.name) for bar in bars} | {normalize_text(goal.name or "") for goal in expanded}
    for goal in expanded:
        if goal.pack and normalize_text(goal.pack) in used_names:
            raise Refused("bar_twice", value=goal.pack)
    return expanded


def _attach_to_existing_pack(goal: Goal, bars: Sequence[Bar]) -> Goal:
    """Return `goal` as a pack member if it is new and named like one: lobo2 joins an existing pack lobo."""
    base, number = split_number_suffix(goal.name or "")
    if not number or find_by_name(bars, goal.name or "") or not (siblings := list_pack_members(bars, base)):
        return goal
    return _create_member_goal(goal, siblings[0].pack or "", int(number), siblings)


def _create_member_goal(goal: Goal, pack: str, number: int, siblings: Sequence[Bar]) -> Goal:
    if siblings:
        goal = goal._replace(damage=goal.damage or siblings[0].damage, attacks=goal.attacks or siblings[0].attacks)
    return goal._replace(name=format_member_name(pack, number), pack_size=None, pack=pack)


def format_member_name(pack: str, number: int) -> str:
    separator = " " if pack[-1].isdecimal() else ""  # The first of two T800 is `T800 1`.
    return parse_name(f"{pack}{separator}{number}")


def sort_pack_members(bars: Sequence[Bar]) -> tuple[Bar, ...]:
    """Return `bars` with each pack's members sorted by number, within the positions that they occupy."""
    queues = {group[0].pack: sorted(group, key=get_member_number) for group in group_by_pack(bars) if group[0].pack}
    return tuple(queues[bar.pack].pop(0) if bar.pack else bar for bar in bars)


def _create_member_goals(goal: Goal, count: int, bars: Sequence[Bar]) -> list[Goal]:
    pack = goal.name or ""
    existing = list_pack_members(bars, pack)
    if not 1 <= count <= limits.MAX_PACK_SIZE - len(existing):
        raise Refused("pack_size", limit=limits.MAX_PACK_SIZE, count=count + len(existing) if count > 0 else count)
    if existing:
        pack = existing[0].pack or pack
    first_number = 1 + max(map(get_member_number, existing), default=0)
    new_goals = [
        _create_member_goal(goal, pack, number, existing) for number in range(first_number, first_number + count)
    ]
    for member in new_goals:
        if find_by_name(bars, member.name or ""):
            raise Refused("bar_twice", value=member.name)
    return new_goals


def assign_menu_numbers(bars: Sequence[Bar]) -> dict[int, Bar]:
    """Return `bars` by menu number. lobo2 is always 2, and bars with no numeric suffix follow."""
    by_suffix: dict[int, Bar] = {}
    for bar in bars:
        if number := re.search(r"(?<![0-9])[1-9][0-9]?$", bar.name):
            by_suffix.setdefault(int(number[0]), bar)
    unnumbered = enumerate((bar for bar in bars if bar not in by_suffix.values()), start=max(by_suffix, default=0) + 1)
    return dict(sorted([*by_suffix.items(), *unnumbered]))

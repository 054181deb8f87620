"""The adventure file: a campaign's prepared conflicts."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from .. import limits
from ..dice.parser import parse_damage
from ..errors import Refused
from ..rules.ruleset import Ruleset
from ..rules.threat import parse_threat
from ..table.bar_notation import Goal, apply_goal_name, parse_goals
from ..table.conflict_state import Bar
from ..table.conflicts import PlannedConflict, create_bars
from ..text.normalization import normalize_text, parse_free_text, parse_name
from ..text.values import Amount, is_number, parse_number
from . import toml_reader

_KEYS = ("name", "threat", "goals", "dynamic", "rounds", "draws", "new_day", "note", "win")
_POINTS = range(1, limits.MAX_POINTS + 1)
_PERCENTS = range(1, 100)
_DRAW_COUNTS = range(limits.MAX_FORECAST_DRAWS + 1)


def load_adventure(path: Path | str, rules: Ruleset) -> list[PlannedConflict]:
    """Return the conflicts of the file at `path`, in order. `rules` map level names to threats."""
    return toml_reader.read_file(path, lambda document: _parse_conflicts(document, rules))


def parse_adventure(content: bytes, rules: Ruleset) -> list[PlannedConflict]:
    return toml_reader.parse_content(content, lambda document: _parse_conflicts(document, rules))


def _match_conflict_key(name: str) -> str | None:
    return next((key for key in _KEYS if toml_reader.matches_key(name, key)), None)


def _parse_conflicts(document: dict[str, Any], rules: Ruleset) -> list[PlannedConflict]:
    if not document or any(normalize_text(key) in _KEYS for key in document):
        raise Refused("needs_conflicts")
    tables = toml_reader.normalize_keys("", document, ["conflict"])["conflict"]
    if not isinstance(tables, list) or not tables or not all(isinstance(table, Mapping) for table in tables):
        raise Refused("needs_conflicts")
    if len(tables) > limits.MAX_CONFLICTS:
        raise Refused("too_many_conflicts", limit=limits.MAX_CONFLICTS)
    plans: dict[str, PlannedConflict] = {}
    for number, table in enumerate(tables, start=1):
        try:
            with toml_reader.use_original_keys_in_errors(table):
                plan = _parse_conflict(toml_reader.normalize_keys("", table, _KEYS), rules)
                if plans.setdefault(normalize_text(plan.name or ""), plan) is not plan:
                    raise Refused("name_twice", key="name")
        except Refused as error:
            raise Refused("in_conflict", value=_format_conflict_title(number, table), cause=error) from error
    return list(plans.values())


def _format_conflict_title(number: int, table: Mapping[str, object]) -> str:
    """Return the label of a conflict in an error message, even if its name is invalid."""
    names = [value for key, value in table.items() if toml_reader.matches_key(key, "name") and isinstance(value, str)]
    return f"{number} '{names[0]}'" if names else str(number)


def _parse_conflict(values: Mapping[str, object], rules: Ruleset) -> PlannedConflict:
    for key in ("name", "threat"):
        if key not in values:
            raise Refused("missing_key", name=key)
    name = toml_reader.require_text("name", values["name"])
    note = toml_reader.require_text("note", values.get("note", ""))
    with toml_reader.add_key_to_errors("name"):
        name = parse_name(name)
    rounds = range(1, limits.MAX_FORECAST_ROUNDS + 1)
    return PlannedConflict(
        name=name,
        threat=_parse_threat_value(values["threat"], rules),
        bars=_parse_bars(values["goals"]) if "goals" in values else (),
        dynamic=toml_reader.require_boolean("dynamic", values.get("dynamic", False)),
        rounds=_parse_integer("rounds", values["rounds"], rounds) if "rounds" in values else None,
        new_day=toml_reader.require_boolean("new_day", values.get("new_day", False)),
        note=note and parse_free_text("note", note, limits.MAX_NOTE_LENGTH),
        win=_parse_integer("win", values["win"], _PERCENTS, suffix="%") if "win" in values else None,
        stray_keys=_find_misplaced_keys(values.get("goals")),
        draws=_parse_integer("draws", values["draws"], _DRAW_COUNTS) if "draws" in values else None,
    )


def _find_misplaced_keys(goals: object) -> tuple[str, ...]:
    bars = goals if isinstance(goals, Mapping) else {}
    return tuple(name for name, bar in bars.items() if type(bar) is int and _match_conflict_key(name))


def _parse_threat_value(value: object, rules: Ruleset) -> int:
    if not isinstance(value, str):
        return toml_reader.require_integer("threat", value, range(1, limits.MAX_NUMBER + 1))
    with toml_reader.add_key_to_errors("threat"):
        return parse_threat(value, rules)


def _parse_integer(key: str, value: object, allowed: range, suffix: str = "") -> int:
    """Parse an integer in `allowed`, which may be quoted."""
    text = value.strip().removesuffix(suffix) if isinstance(value, str) else ""
    if is_number(text):
        return parse_number(key, text, allowed[0], allowed[-1])
    return toml_reader.require_integer(key, value, allowed)


def _parse_bars(value: object) -> tuple[Bar, ...]:
    """Parse `goals`: a table such as `{ troll = 40 }`, a number for one unnamed bar, or command-line bar notation."""
    if type(value) is int:
        goals = [Goal(None, Amount(toml_reader.require_integer("goals", value, _POINTS)))]
    elif isinstance(value, Mapping):
        goals = [_parse_goal(name, bar) for name, bar in value.items()]
        with suppress(Refused):  # A key that can't be a pack, such as 99xlobo, is the name of one bar.
            return create_bars([goal if goal.pack_size else apply_goal_name(goal, goal.name or "") for goal in goals])
    elif isinstance(value, str):
        goals = _parse_goal_notation("goals", [value])
    elif isinstance(value, list) and value and all(isinstance(item, str) for item in value):
        goals = _parse_goal_notation("goals", value)
    else:
        raise Refused("needs_goals", key="goals")
    with toml_reader.add_key_to_errors("goals"):
        return create_bars(goals)


def _parse_goal_notation(key: str, tokens: list[str]) -> list[Goal]:
    with toml_reader.add_key_to_errors(key):
        goals = [goal for token in tokens for goal in parse_goals([token])]
    if not goals or any(goal.points.relative for goal in goals):
        raise Refused("needs_goals", key=key)
    return goals


def _parse_goal(raw_name: str, value: object) -> Goal:
    """Parse a size, text such as "40/2d6", or a table with `size`, `damage`, `attacks` and `count`."""
    key = f"goals.{raw_name}"
    with toml_reader.add_key_to_errors("goals"):
        name = parse_name(raw_name)
    # Stored adventures may have an enemy called `draws` or `robos`.
    if _match_conflict_key(name) not in (None, "draws") and not isinstance(value, Mapping) and type(value) is not int:
        raise Refused("key_among_bars", key=name)
    if isinstance(value, str):
        goals = _parse_goal_notation(key, [value]) if is_number(value.partition("/")[0]) else []
        if len(goals) != 1:
            raise Refused("needs_goals", key=key)
        return apply_goal_name(goals[0], name)
    if not isinstance(value, Mapping):
        return Goal(name, Amount(toml_reader.require_integer(key, value, _POINTS)))
    enemy = toml_reader.normalize_keys(f"{key}.", value, ("size", "damage", "attacks", "count"))
    for needed in ("size", "damage") if "attacks" in enemy else ("size",):
        if needed not in enemy:
            raise Refused("in_key", key=key, cause=Refused("missing_key", name=needed))
    size = Amount(_parse_integer(f"{key}.size", enemy["size"], _POINTS))
    attacks = _parse_integer(f"{key}.attacks", enemy.get("attacks", 1), range(1, limits.MAX_ATTACKS + 1))
    count = (
        _parse_integer(f"{key}.count", enemy["count"], range(1, limits.MAX_PACK_SIZE + 1)) if "count" in enemy else None
    )

    with toml_reader.add_key_to_errors(f"{key}.damage"):
        damage = str(parse_damage(str(enemy["damage"]))) if "damage" in enemy else None
    return Goal(name, size, damage, attacks, pack_size=count)

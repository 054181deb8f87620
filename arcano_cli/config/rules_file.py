"""Loads and creates a rules file. `FIELDS` both validates a file and lists the rules in force."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, get_args

from .. import limits
from ..cards.card import COMBO_SIZES, DECK, RANKS
from ..errors import Refused, StorageError
from ..records import NamedTuple
from ..rules.ruleset import ComboCards, Ruleset, Source, Stacking
from ..text.normalization import normalize_text, parse_name
from ..text.values import is_number, match_keyword, parse_choice
from . import toml_reader

# A field holds a whole number in a range, one of a few words, or any text.
AllowedValues = range | tuple[str, ...] | type[str]

_BONUS = range(-limits.MAX_NUMBER, limits.MAX_NUMBER + 1)
_POSITIVE = range(1, limits.MAX_NUMBER + 1)
_COUNT = range(len(DECK) + 1)
_COMBO_FIELDS: dict[str, AllowedValues] = {
    "multiplier": _POSITIVE,
    "bonus": _BONUS,
    "effort_dice": range(limits.MAX_COMBO_DICE + 1),
    "effort_bonus": _BONUS,
    "draw": _COUNT,
    "note": str,
    "potencia": range(limits.MAX_NUMBER + 1),
}
# Nested as in the file. `threats` is absent because the file names its levels.
FIELDS: dict[str, Any] = {
    "combo_cards": get_args(ComboCards),
    "combos_per_turn": _COUNT,
    "stacking": get_args(Stacking),
    "max_singles": _COUNT,
    "cards": dict.fromkeys(RANKS.values(), _BONUS),
    "combos": dict.fromkeys(COMBO_SIZES, _COMBO_FIELDS),
}


class Setting(NamedTuple):
    key: str
    value: int | str | None
    source: Source


def list_settings(rules: Ruleset) -> list[Setting]:

    def iter_settings(prefix: str, values: Any, fields: Mapping[str, Any]) -> Iterator[Setting]:
        for name, field in fields.items():
            value = values[name] if isinstance(values, Mapping) else getattr(values, name)
            if isinstance(field, Mapping):
                yield from iter_settings(f"{prefix}{name}.", value, field)
            else:
                yield Setting(prefix + name, value, rules.source(prefix + name))

    return list(iter_settings("", rules, FIELDS | {"threats": rules.threats}))


def load_rules(path: Path | str) -> Ruleset:
    """Return the default rules, overridden by a rules file."""
    return toml_reader.read_file(path, build_ruleset)


def build_ruleset(document: Mapping[str, Any]) -> Ruleset:
    """Return the default rules, overridden by the parsed rules file `document`."""
    overridden_keys: set[str] = set()
    values = _read_table("", document, FIELDS | {"threats": None}, overridden_keys)
    defaults = Ruleset()
    values["cards"] = {**defaults.cards, **values.get("cards", {})}
    raw_levels = values.get("threats", {})
    values["threats"] = {normalize_text(name): threat for name, threat in raw_levels.items()} or defaults.threats
    values["level_names"] = {
        **defaults.level_names,
        **{normalize_text(name): name for name in raw_levels if name != normalize_text(name)},
    }
    changes = values.get("combos", {})
    values["combos"] = {
        combo_type: rule._replace(**changes.get(combo_type, {})) for combo_type, rule in defaults.combos.items()
    }
    values = {key: frozendict(value) if isinstance(value, dict) else value for key, value in values.items()}
    return Ruleset(**values, overridden=frozenset(overridden_keys))


def _read_table(prefix: str, table: object, fields: Mapping[str, Any], overridden_keys: set[str]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    if prefix:
        _require_no_top_level_key(prefix, table)
    for name, value in toml_reader.normalize_keys(prefix, table, fields).items():
        key = prefix + name
        if key == "threats":
            values[name] = _read_scale(value)
            overridden_keys.update(f"threats.{normalize_text(level)}" for level in values[name])
        elif isinstance(fields[name], Mapping):
            values[name] = _read_table(f"{key}.", value, fields[name], overridden_keys)
        else:
            values[name] = _read_value(key, value, fields[name])
            overridden_keys.add(key)
    return values


def _require_no_top_level_key(prefix: str, table: object) -> None:
    """Refuse a top-level setting that stands below a [table] header, which in TOML makes it part of that table.

    `cards = 4` is no such setting, since `cards` is a table at the top level.
    """
    for raw_key, value in toml_reader.require_table(prefix.removesuffix("."), table).items():
        field = FIELDS.get(normalize_text(raw_key))
        if field is not None and isinstance(field, Mapping) == isinstance(value, Mapping):
            raise Refused("misplaced_key", key=prefix + raw_key, top=normalize_text(raw_key))


def _read_scale(table: object) -> dict[str, int]:
    """Return each level, with its original spelling, and its threat, sorted by threat."""
    scale: dict[str, int] = {}
    _require_no_top_level_key("threats.", table)
    for raw_key, value in toml_reader.require_table("threats", table).items():
        level = normalize_text(parse_name(raw_key))
        if level in FIELDS:
            raise Refused("level_named_like_a_key", key=f"threats.{raw_key}")
        if is_number(level) or match_keyword(level, ["all"]):
            raise Refused("reserved_level", key=f"threats.{raw_key}")
        if level in map(normalize_text, scale):
            raise Refused("key_twice", key=f"threats.{level}")
        scale[parse_name(raw_key)] = toml_reader.require_integer(f"threats.{raw_key}", value, _POSITIVE)
    return dict(sorted(scale.items(), key=lambda entry: entry[1]))


def _read_value(key: str, value: object, allowed: AllowedValues) -> int | str:
    if isinstance(allowed, range):
        return toml_reader.require_integer(key, value, allowed)
    if isinstance(allowed, tuple):
        return parse_choice(key, str(value), allowed)
    return toml_reader.require_text(key, value)


def require_no_rules_file(path: Path) -> None:
    if os.path.lexists(path):
        raise Refused("rules_file_exists", path=path)


def create_rules_file(path: Path, text: str) -> None:
    created = False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            created = True
            file.write(text)
    except OSError as error:
        if created:
            path.unlink()  # A partial file would block a second attempt.
        raise StorageError("unwritable", path=path, detail=error.strerror) from error

"""Describe the public Python API as JSON: python -m tests.released.api > tests/released/VERSION-api.json

Run it with the release itself on the path. Records that a public name takes or returns are described too.
"""

import inspect
import json
from collections.abc import Mapping
from importlib import import_module
from typing import get_args, get_type_hints

PUBLIC_NAMES = {
    "arcano_cli.rules": "ArcanoError Attempt Card Check Dice Effort EffortPool Outcome Play Refused Ruleset SeededDice "
    "Threat adjust_threat classify parse_cards parse_threat resolve_check roll_effort",
    "arcano_cli.analysis.odds": "odds_as_played",
    "arcano_cli.analysis.forecast": "Forecast Model PlannedConflict Round forecast party_of",
    "arcano_cli.config": "load_adventure load_party load_rules",
}


def iter_public_objects():
    for module, names in PUBLIC_NAMES.items():
        for name in names.split():
            yield f"{module}.{name}", getattr(import_module(module), name)


def iter_record_types(annotation):
    """Yield each NamedTuple class in `annotation`, such as `Bar` in `tuple[Bar, ...] | None`."""
    if hasattr(annotation, "_fields"):
        yield annotation
    for argument in get_args(annotation):
        yield from iter_record_types(argument)


def serialize_default(value):
    """Return `value` as JSON data that doesn't depend on its container types."""
    if isinstance(value, Mapping):
        return {key: serialize_default(item) for key, item in value.items()}
    if hasattr(value, "_asdict"):
        return serialize_default(value._asdict())
    if isinstance(value, tuple | list | range | frozenset):
        return list(map(serialize_default, value))
    return "callable" if callable(value) else value


def describe_parameter(parameter):
    description = {"name": parameter.name, "kind": parameter.kind.name}
    if parameter.default is not parameter.empty:
        description["default"] = serialize_default(parameter.default)
    return description


def describe_object(target):
    """Return the parameters of a function or class, and the names of a class's public properties."""
    parameters = inspect.signature(target).parameters.values()
    members = inspect.getmembers(target, lambda member: isinstance(member, property))
    return {
        "parameters": list(map(describe_parameter, parameters)),
        "properties": [name for name, _ in members if not name.startswith("_")],
    }


def describe_api():
    """Describe each public name, and each record under the path by which it is first reached."""
    pending = list(iter_public_objects())
    visited = [target for _, target in pending]
    descriptions = {}
    for path, target in pending:
        descriptions[path] = describe_object(target)
        for name, annotation in get_type_hints(target).items():
            for record_type in iter_record_types(annotation):
                if record_type not in visited:
                    visited.append(record_type)
                    pending.append((f"{path}:{name}", record_type))
    return descriptions


if __name__ == "__main__":
    rows = [f"{json.dumps(path)}: {json.dumps(description)}" for path, description in describe_api().items()]
    print("{\n" + ",\n".join(rows) + "\n}")

"""Renders results for programs: JSON lines, CSV, one field, or the bare result."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ...errors import UnknownTokenError
from ...text.fuzzy import find_closest_match
from ...text.normalization import normalize_text
from ..views import JsonData, OutputFormat, View

_FORMULA_PREFIXES = ("=", "+", "-", "@")


def render_result(view: View[Any], data: JsonData, output_format: OutputFormat) -> str:
    match output_format.name:
        case "json":
            return json.dumps(data) + "\n"
        case "field":
            value = get_field(data, output_format.key)
            return (value if isinstance(value, str) else json.dumps(value)) + "\n"
        case "csv":
            rows = [data | row for row in view.list_rows(data)] if view.list_rows else [data]
            columns = [*view.columns.values(), *_list_run_columns(view, data)]
            return "".join(
                [_format_csv_row([_escape_cell(_select_value(row, column)) for column in columns]) for row in rows]
            )
    return _flatten_value(_select_value(data, view.quiet)) + "\n"


def render_csv_header(view: View[Any], run_keys: JsonData) -> str:
    return _format_csv_row([*view.columns, *_list_run_columns(view, run_keys)])


def _list_run_columns(view: View[Any], run_keys: JsonData) -> list[str]:
    """Return the extra CSV columns for `run_keys`: the label if the command takes one, and last a batch's line."""
    return [key for key in ("label", "line") if key in run_keys and key not in view.columns]


def get_field(data: JsonData, path: str) -> object:
    """Return the value at the dotted `path`, such as `players.Ana.life`. Past a null or a list's end it is None."""
    value: Any = data
    for key in normalize_text(path).split("."):
        if isinstance(value, dict) and key in value:
            value = value[key]
        elif isinstance(value, list) and key.isdecimal():
            value = {str(index): item for index, item in enumerate(value)}.get(key)
        elif key in (by_name := _index_by_name(value)):
            value = by_name[key]
        elif value is not None:
            raise UnknownTokenError(
                "unknown_field", value=path, choices=tuple(data), nearest=find_closest_match(path, _iter_paths(data))
            )
    return value


def _index_by_name(value: object) -> JsonData:
    """Return a dict's values by normalized key, or a list's items by normalized name."""
    if isinstance(value, dict):
        return {normalize_text(key): item for key, item in value.items()}
    items = value if isinstance(value, list) else []
    return {normalize_text(item["name"]): item for item in items if isinstance(item, dict) and item.get("name")}


def _iter_paths(data: JsonData) -> Iterator[str]:
    for key, value in data.items():
        yield key
        if isinstance(value, dict):
            yield from (f"{key}.{path}" for path in _iter_paths(value))
        elif by_name := _index_by_name(value):
            yield from (f"{key}.{path}" for path in _iter_paths(by_name))


def _select_value(data: JsonData, source: str | Callable[[JsonData], object]) -> object:
    if callable(source):
        return source(data)
    return get_field(data, source) if "." in source else data.get(source)


def _flatten_value(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(_flatten_value, value))
    if isinstance(value, bool):
        return json.dumps(value)
    return "" if value is None else str(value)


def _escape_cell(value: object) -> str:
    """Format `value` so that no spreadsheet evaluates it, even one that splits at semicolons. Numbers stay numbers."""
    if not isinstance(value, str | list):
        return _flatten_value(value)
    pieces = _flatten_value(value).split(";")
    return ";".join(
        [f"'{text}" if normalize_text(text).lstrip('" ').startswith(_FORMULA_PREFIXES) else text for text in pieces]
    )


def _format_csv_row(cells: Iterable[str]) -> str:
    row = io.StringIO()
    csv.writer(row, lineterminator="\n").writerow(cells)
    return row.getvalue()

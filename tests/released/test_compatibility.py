"""A program that follows the manual keeps working: what it was given may only gain keys and columns."""

import csv
import json
import re
from itertools import groupby
from pathlib import Path

import pytest

from ..case_counts import only_in_full
from .scenarios import write_files

# The clock, and sentences for people.
MAY_CHANGE = ("time", "summary", "message")
# In a batch's CSV this stays the last column, so a new one comes before it.
LAST_COLUMN = "line"
# Each form repeats the same work, so the quick run compares only the JSON, and no forecasts.
QUICK_RUN = "(?!preparing).* --json"
# The only exceptions: each line that the changelog says has changed, as its upgrade step rewrites it.
UPGRADED = {}


def list_recorded_runs():
    [recording] = Path(__file__).parent.glob("*.jsonl")
    rows = map(json.loads, recording.read_text("utf-8").splitlines())
    runs = groupby(rows, lambda row: f"{row['scenario']} {row['form']}")
    return [
        pytest.param(list(run), id=name, marks=() if re.match(QUICK_RUN, name) else only_in_full) for name, run in runs
    ]


def as_released(current, released):
    """`current`, without the keys that `released` didn't have."""
    if isinstance(current, dict) and isinstance(released, dict):
        return {
            key: released[key] if key in MAY_CHANGE else as_released(current[key], released[key])
            for key in current
            if key in released
        }
    if isinstance(current, list) and isinstance(released, list) and len(current) == len(released):
        return list(map(as_released, current, released, strict=True))
    return current


def assert_only_additions(form, current, released):
    current, released = current.splitlines(), released.splitlines()
    if form == "--json":
        current, released = (list(map(json.loads, rows)) for rows in (current, released))
        assert json.dumps(as_released(current, released)) == json.dumps(released)
    elif form == "--csv" and released:
        for index, (new, old) in enumerate(zip(csv.reader(current), csv.reader(released), strict=True)):
            if not index or set(old) & {"line", "base"}:  # A new header comes whenever the columns change.
                new_names, old_names = new, old
                shared_columns = [name for name in old_names if name != LAST_COLUMN]
                assert new_names[: len(shared_columns)] == shared_columns
            cells = dict(zip(new_names, new, strict=True))
            assert all(cells[name] == cell or name in MAY_CHANGE for name, cell in zip(old_names, old, strict=True))
    else:
        assert current == released


def assert_same_replies(form, current, released):
    """A reply is JSON, and its `text` is in the form that was asked for."""
    for new, old in zip(*(map(json.loads, rows.splitlines()) for rows in (current, released)), strict=True):
        new_text, old_text = new.pop("text"), old.pop("text")
        assert_only_additions("--json", json.dumps(new), json.dumps(old))
        if form != "--json":
            assert_only_additions(form, new_text, old_text)


@pytest.mark.parametrize("rows", list_recorded_runs())
def test_recorded_commands_give_released_output(arcano, rows):
    write_files(".")
    for row in rows:
        print(row["line"])  # Shown when the test fails.
        line = UPGRADED.get((row["scenario"], row["line"]), row["line"])
        status, out, _ = arcano.run(f"{line} {row['form']}")
        assert status == row["status"]
        if "--replies" in line:
            assert_same_replies(row["form"], out, row["out"])
        else:
            assert_only_additions(row["form"], out, row["out"])


@pytest.mark.parametrize(
    ("form", "current", "released"),
    [
        ("--json", '{"a": 1}', '{"a": 1, "b": 2}'),
        ("--json", '{"a": [{"b": true}]}', '{"a": [{"b": 1}]}'),
        ("--csv", "a,c,b\n1,3,2", "a,b\n1,2"),
        ("--csv", "a,b\n1,3", "a,b\n1,2"),
        ("-q", "1\n2", "1"),
    ],
)
def test_comparison_detects_break(form, current, released):
    with pytest.raises(AssertionError):
        assert_only_additions(form, current, released)

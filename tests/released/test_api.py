"""The public Python API keeps the released signatures. It may gain only properties and optional parameters."""

import json
from functools import cache
from pathlib import Path

import pytest

from .api import describe_api
from .test_compatibility import as_released

[RECORDING] = Path(__file__).parent.glob("*-api.json")
RELEASED = json.loads(RECORDING.read_text("utf-8"))
get_current_api = cache(describe_api)


def assert_compatible(current, released):
    count = len(released["parameters"])
    assert as_released(current["parameters"][:count], released["parameters"]) == released["parameters"]
    assert all("default" in parameter for parameter in current["parameters"][count:])
    assert set(current["properties"]) >= set(released["properties"])


@pytest.mark.parametrize("path", RELEASED)
def test_signature_is_compatible_with_release(path):
    assert_compatible(get_current_api()[path], RELEASED[path])


@pytest.mark.parametrize(
    ("parameters", "properties"),
    [
        ([{"name": "face", "default": 1}], ["crit"]),
        ([{"name": "roll", "default": 2}], ["crit"]),
        ([{"name": "roll"}], ["crit"]),
        ([{"name": "roll", "default": 1}, {"name": "seed"}], ["crit"]),
        ([{"name": "roll", "default": 1}], []),
    ],
)
def test_comparison_detects_break(parameters, properties):
    released = {"parameters": [{"name": "roll", "default": 1}], "properties": ["crit"]}
    with pytest.raises(AssertionError):
        assert_compatible({"parameters": parameters, "properties": properties}, released)

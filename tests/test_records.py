"""arcano's `NamedTuple` builds the class that `typing`'s does, without evaluating annotations."""

import copy
import inspect
import typing
from collections.abc import Callable

import pytest

from arcano_cli import records


def create_record_type(base):
    class Sample[T](base):
        """A docstring."""

        first: typing.Literal["a", "b"]
        second: Callable[[T], int] | None = None
        third: tuple[int, ...] = ()

        @property
        def size(self):
            return len(self.third)

    return Sample


def describe_record(record_type):
    record = record_type("a")._replace(third=(1, 2))
    defaults = {name: parameter.default for name, parameter in inspect.signature(record_type).parameters.items()}
    return record, repr(record), record.size, record._asdict(), defaults, record.__doc__, hasattr(record, "__dict__")


def test_record_matches_typing():
    assert describe_record(create_record_type(records.NamedTuple)) == describe_record(
        create_record_type(typing.NamedTuple)
    )


@pytest.mark.parametrize("base", [records.NamedTuple, typing.NamedTuple])
def test_record_supports_tuple_protocols(base):
    record_type = create_record_type(base)
    record = record_type(third=(1,), first="b")
    assert copy.deepcopy(record) == record_type._make(record) == ("b", None, (1,))
    assert copy.replace(record, first="a") == ("a", None, (1,))
    assert (record_type.__match_args__, record_type._field_defaults) == (record._fields, {"second": None, "third": ()})
    for call in (record_type, lambda: record._replace(fourth=4), lambda: record_type._make("abcd")):
        with pytest.raises(TypeError):
            call()


def test_annotations_are_evaluated_only_on_request(monkeypatch):
    class Sample(records.NamedTuple):
        value: Undefined | None  # noqa: F821

    assert Sample(1).value == 1
    monkeypatch.setitem(globals(), "Undefined", int)
    assert typing.get_type_hints(Sample) == {"value": int | None}

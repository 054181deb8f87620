"""`NamedTuple`, as in `typing`, but cheaper to define: a check defines about forty records.

It doesn't evaluate the annotations of its fields, which would import every module that they name. And records with the
same number of fields share one compiled constructor.
"""

from annotationlib import Format, get_annotate_from_class_namespace
from collections import defaultdict, namedtuple
from collections.abc import Iterable
from functools import cache
from types import FunctionType
from typing import TYPE_CHECKING, Any, Self


class _Placeholder:
    """Stands for any name in an annotation, and for any type that is built from it."""

    def _return_self(self, _: object) -> Self:
        return self

    __getitem__ = __getattr__ = __or__ = __ror__ = _return_self


def _get_field_names(namespace: dict[str, Any]) -> list[str]:
    annotate: Any = get_annotate_from_class_namespace(namespace)
    with_fake_globals = FunctionType(annotate.__code__, defaultdict(_Placeholder), closure=annotate.__closure__)
    return list(with_fake_globals(Format.VALUE_WITH_FAKE_GLOBALS))


@cache
def _build_template(field_count: int) -> Any:
    return namedtuple("Template", [f"field{index}" for index in range(field_count)])


class _Record(tuple[Any, ...]):
    """The methods that `namedtuple` would build again for each class."""

    __slots__ = ()
    _fields = tuple[str, ...]()

    @classmethod
    def _make(cls: Any, values: Iterable[object]) -> Any:
        return cls(*values)

    def _replace(self, /, **changes: object) -> Self:
        result = tuple.__new__(type(self), map(changes.pop, self._fields, self, strict=True))
        if changes:
            raise TypeError(f"Got unexpected field names: {list(changes)}")
        return result

    __replace__ = _replace

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"


class _RecordType(type):
    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> type:
        if not bases:
            return super().__new__(cls, name, bases, namespace)
        fields = tuple(_get_field_names(namespace))
        defaults = {field: namespace[field] for field in fields if field in namespace}
        template = _build_template(len(fields))
        code = template.__new__.__code__.replace(co_varnames=("_cls", *fields))
        namespace |= {field: getattr(template, alias) for field, alias in zip(fields, template._fields, strict=True)}
        namespace["__new__"] = FunctionType(code, template.__new__.__globals__, name, tuple(defaults.values()))
        namespace.update(__slots__=(), __match_args__=fields, _fields=fields, _field_defaults=defaults)
        return type(name, (_Record,), namespace)


if TYPE_CHECKING:
    from typing import NamedTuple as NamedTuple
else:
    NamedTuple = _RecordType("NamedTuple", (), {})


class Schema[R: tuple[Any, ...]]:
    """The JSON keys of a record type, in field order, so that renaming a field changes no saved or printed key."""

    def __init__(self, record_type: type[R], keys: str) -> None:
        self._record_type = record_type
        self._fields = dict(zip(keys.split(), vars(record_type)["_fields"], strict=True))

    def serialize(self, record: R) -> dict[str, Any]:
        return dict(zip(self._fields, record, strict=True))

    def deserialize(self, data: dict[str, Any]) -> R:
        """Build a record from `data`. A field whose key is absent takes its default."""
        return self._record_type(**{self._fields[key]: value for key, value in data.items()})

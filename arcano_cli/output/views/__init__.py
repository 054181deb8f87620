"""The result types. Each is declared once, as a `View` in a module here, with its text, JSON and log lines."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any, Literal

from ...i18n import Translator
from ...records import NamedTuple
from ..document import Cell, Document, Span
from ..formatting import format_player_name

SCHEMA_VERSION = 1

JsonData = dict[str, Any]
FormatName = Literal["text", "json", "csv", "markdown", "quiet", "field"]


class OutputFormat(NamedTuple):
    """The requested output format. `key` is the dotted path of `--field`."""

    name: FormatName = "text"
    key: str = ""

    @property
    def is_human_readable(self) -> bool:
        return self.name in ("text", "markdown")


class View[R](NamedTuple):
    """How one `kind` of record is shown.

    describe         adds records to a document, for people
    serialize        returns a record's JSON, from which the other machine formats are derived
    quiet, columns   the value of `--quiet` and the CSV columns: each a dotted path into the JSON, or a function of it
    list_rows        returns the keys of each CSV row, to overlay on the JSON, if a record has several
    format_brief     formats a record as one line
    log_formatters   for each command that saves this kind, returns the phrases of its log line from the saved JSON
    """

    kind: str
    describe: Callable[[Document, Sequence[R]], None]
    serialize: Callable[[R], JsonData]
    quiet: str | Callable[[JsonData], object]
    columns: Mapping[str, str | Callable[[JsonData], object]]
    list_rows: Callable[[JsonData], list[JsonData]] | None = None
    format_brief: Callable[[Document, R], Cell] | None = None
    log_formatters: Mapping[str, Callable[[Translator, JsonData], list[str]]] = {}

    def to_json(self, record: R, run_keys: JsonData) -> JsonData:
        return {"schema": SCHEMA_VERSION, "kind": self.kind, **self.serialize(record), **run_keys}


class RepeatView[R](NamedTuple):
    """A view under `--times`. The summary counts each result of `get_tier`, and averages `get_value` under `label`."""

    view: View[R]
    label: str
    get_value: Callable[[R], int]
    get_tier: Callable[[R], int] | None = None


def describe_each[R](describe: Callable[[Document, R], None]) -> Callable[[Document, Sequence[R]], None]:
    def describe_all(document: Document, records: Sequence[R]) -> None:
        for index, record in enumerate(records):
            if index:
                document.add_line()
            document.check_deadline()
            describe(document, record)

    return describe_all


def map_columns_to_keys(names: str) -> dict[str, str]:
    """Return CSV columns that are named after their JSON keys, from the space-separated `names`."""
    return {name: name for name in names.split()}


def serialize_cards(cards: Sequence[object]) -> list[str]:
    return [str(card) for card in cards]


def serialize_fraction(value: Fraction) -> JsonData:
    return {"exact": str(value), "value": float(value)}


def describe_by_player[R](
    document: Document,
    records: Sequence[R],
    get_player_name: Callable[[R], str | None],
    describe: Callable[[Document, list[R]], None],
) -> None:
    for index, (name, player_records) in enumerate(groupby(records, get_player_name)):
        if index:
            document.add_line()
        document.add_step(
            document.translator("Player"), Span(format_player_name(document.translator, name or ""), "strong")
        )
        describe(document, list(player_records))

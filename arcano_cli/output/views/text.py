"""The views of static text: a page of the manual, a completion script, or the version."""

from ...records import NamedTuple, Schema
from ..document import Document, MarkdownSource, Verbatim
from . import View, describe_each, map_columns_to_keys


class TextRecord(NamedTuple):
    topic: str
    text: str


def _describe_verbatim(document: Document, record: TextRecord) -> None:
    document.add_block(Verbatim(record.text))


TEXT = View(
    "text",
    describe_each(_describe_verbatim),
    Schema(TextRecord, "topic text").serialize,
    quiet="text",
    columns=map_columns_to_keys("topic text"),
)
MANUAL = TEXT._replace(describe=describe_each(lambda document, record: document.add_block(MarkdownSource(record.text))))

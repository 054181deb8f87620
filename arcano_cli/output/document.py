"""The document model: the content of a result, independent of how it is rendered."""

from collections.abc import Callable, Sequence
from typing import Literal

from ..cards.card import Cards
from ..i18n import Translator
from ..records import NamedTuple
from ..rules.ruleset import Ruleset
from ..system.quoting import quote_command
from ..text.normalization import normalize_text

Style = Literal["", "strong", "faint", "good", "bad", "crit", "notice", "command"]


class Span(NamedTuple):
    text: str
    style: Style = ""


Parts = list[str | Span]
Cell = str | Span | Parts
GridRows = list[list[Cell]]


class Step(NamedTuple):
    """One line of a breakdown: what is counted, its calculation, and a note."""

    label: Cell
    text: Cell
    note: str = ""


class Paragraph(NamedTuple):
    """Running text. `no_wrap` is for a line that may be copied, such as a command."""

    text: Cell = ""
    no_wrap: bool = False


class Footnote(Paragraph):
    """A paragraph that is shown only once in a process, such as the explanation of the house-rule mark."""


class Grid(NamedTuple):
    """`align` has one letter for each column, l or r. `header` may be empty."""

    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    align: str


class CardFaces(NamedTuple):
    """A hand, which a terminal draws as cards. Other renderers show the step `fallback`."""

    cards: Cards
    fallback: Step


class MarkdownSource(str):
    pass


class Verbatim(str):
    """Text that must be written unchanged, such as a script."""


Block = Step | Paragraph | Grid | CardFaces | MarkdownSource | Verbatim


class Document:
    def __init__(
        self,
        translator: Translator,
        rules: Callable[[], Ruleset],
        campaign_options: Sequence[str],
        label: str | None,
        is_in_repl: bool,
        is_public: bool,
        check_deadline: Callable[[], None],
    ) -> None:
        self.translator, self.label, self.is_in_repl = translator, label, is_in_repl
        self.is_public = is_public  # Others will read it, so it shows no card that is still held.
        self.check_deadline = check_deadline  # Raises if a bot's reply has taken too long.
        self.blocks: list[Block] = []
        self.has_house_mark = False
        self._get_rules = rules
        self._campaign_options = campaign_options

    @property
    def rules(self) -> Ruleset:
        return self._get_rules()

    def add_block(self, block: Block) -> None:
        self.blocks.append(block)

    def add_step(self, label: Cell, text: Cell, note: str = "") -> None:
        self.add_block(Step(label, text, note))

    def add_line(self, text: Cell = "", no_wrap: bool = False) -> None:
        self.add_block(Paragraph(text, no_wrap))

    def add_command(self, tokens: Sequence[str]) -> None:
        """Add a translated command to copy. `tokens` start with its name."""
        if line := format_command(self._campaign_options, tokens, self.translator):
            self.add_line(["  ", Span(line, "command")], no_wrap=True)

    def format_titles(self, *names: str | None) -> list[str | Span]:
        """Return `names` and the label as spans to append to a headline."""
        return [part for name in (*names, self.label) if name for part in (Span(" · ", "faint"), Span(name, "strong"))]

    def mark_house_rule(self, is_house: bool = True) -> str:
        """Return the house-rule mark if `is_house`, and schedule the footnote that explains it."""
        self.has_house_mark |= is_house
        return "*" if is_house else ""

    def get_blocks(self) -> list[Block]:
        if not self.has_house_mark:
            return self.blocks
        return [*self.blocks, Footnote(Span(self.translator("* house rule: see `arcano docs rules`"), "faint"))]


def to_spans(cell: Cell) -> list[Span]:
    return [Span(part) if isinstance(part, str) else part for part in (cell if isinstance(cell, list) else [cell])]


def to_plain_text(cell: Cell) -> str:
    return cell if isinstance(cell, str) else "".join(span.text for span in to_spans(cell))


def format_command(campaign_options: Sequence[str], tokens: Sequence[str], translator: Translator) -> str | None:
    """Return a quoted shell line, or None if it can't be quoted.

    Its command and options are translated, never a name.
    """
    name, *remainder = tokens
    line = ["arcano", *campaign_options, translator.translate_keyword(name), *remainder]
    return quote_command(translator.translate_keyword(token) if token.startswith("--") else token for token in line)


def format_option(option: str, value: object) -> list[str]:
    """Return the tokens of `option` and `value`. A value that starts with a dash is joined to it with `=`."""
    return (
        [f"{option}={value}"] if isinstance(value, str) and normalize_text(value)[:1] == "-" else [option, str(value)]
    )

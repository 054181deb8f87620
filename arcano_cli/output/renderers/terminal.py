"""Renders a document in colour, fitted to a terminal. rich lays out tables and Markdown, and never parses user text."""

import re
from collections.abc import Iterator, Sequence
from io import StringIO

from rich.console import Console, RenderableType
from rich.markdown import Markdown
from rich.table import Table
from rich.text import Text

from ...cards.card import RANKS, Cards
from ..document import Block, CardFaces, Cell, Grid, MarkdownSource, Paragraph, Step, Verbatim, to_spans
from ..formatting import SUIT_SYMBOLS
from .plain import measure_step_columns
from .styled_text import StyledText, join_texts

# Only the terminal's own colours, and none that fades on a dark or a light background.
_STYLES = {
    "": "",
    "strong": "bold",
    "faint": "dim",
    "good": "bold green",
    "bad": "bold red",
    "crit": "bold magenta",
    "notice": "bold blue",
    "command": "cyan",
}
_CARD_PATTERN = r"\b(?:10|[2-9JQKA])[♣♠♥♦]"
_GAP = 2
_CARD_WIDTH = 7
_NARROW_WIDTH = 60
_MAX_DOCUMENT_WIDTH = 100


def render(blocks: Sequence[Block], width: int, has_colour: bool) -> str:
    """Return `blocks` as lines of at most `width` cells, with ANSI escape codes if it `has_colour`."""
    label_width, text_width = measure_step_columns(blocks)
    is_narrow = width < _NARROW_WIDTH
    output = []
    for block in blocks:
        lines: Iterator[StyledText] | list[StyledText] = []
        match block:
            case Step():
                lines = _format_step(block, label_width, 0 if is_narrow else text_width, width)
            case Paragraph(text, no_wrap):
                lines = (
                    [_apply_cell_styles(text)]
                    if no_wrap
                    else _split_at_clauses(_apply_cell_styles(text), width).wrap(width)
                )
            case CardFaces(cards):
                lines = _draw_cards(cards, width)
            case Verbatim(source):
                lines = [StyledText(source.rstrip())]
            case Grid():
                output.append(_render_with_rich(_build_table(block, 1 if is_narrow else _GAP), width, has_colour))
            case MarkdownSource(source):
                output.append(_render_with_rich(_build_markdown(source), min(width, _MAX_DOCUMENT_WIDTH), has_colour))
        output += [(line.to_ansi() if has_colour else line.plain) + "\n" for line in lines]
    return "".join(output)


def _apply_cell_styles(cell: Cell, default_style: str = "") -> StyledText:
    """Style the spans of `cell`. A card is never dim, and a heart or a diamond is red."""
    text = StyledText().append(
        *(StyledText(span.text, _STYLES[span.style] or default_style) for span in to_spans(cell))
    )
    for card in () if text.plain.isascii() else re.finditer(_CARD_PATTERN, text.plain):
        style = text.styles[card.start()].replace("dim", "")
        if card[0].endswith(("♥", "♦")):
            style = "bold red" if "bold" in style else "red"
        text.styles[card.start() : card.end()] = [style] * len(card[0])
    return text


def _split_at_clauses(text: StyledText, width: int) -> StyledText:
    """Break `text` after a ; or a ·, where it is wider than `width`."""
    if text.width <= width:
        return text
    lines, start = [StyledText()], 0
    for end in [*(separator.end() for separator in re.finditer("; | · ", text.plain)), len(text)]:
        clause = text[start:end]
        if lines[-1] and lines[-1].width + clause.width > width:
            lines.append(StyledText())
        lines[-1].append(clause)
        start = end
    return join_texts("\n", lines)


def _format_step(step: Step, label_width: int, text_width: int, width: int) -> Iterator[StyledText]:
    """Yield the lines of `step`. Its note follows its text where both fit, and otherwise goes under it."""
    label = _apply_cell_styles(step.label, "bold")
    text = _apply_cell_styles(step.text)
    note = _apply_cell_styles(step.note, "dim")
    indent = min(label_width, width // 2 - _GAP) + _GAP
    available_width = max(1, width - indent)
    if label.width + _GAP > indent:
        yield from label.wrap(width)
        label = StyledText()
    if note:
        spare_width = available_width - text.width - note.width
        gap = min(spare_width, max(0, text_width - text.width) + _GAP)
        text.append(" " * gap if gap >= _GAP else "\n", note)
    for line in text.wrap(available_width):
        yield label.append(" " * (indent - label.width), line)
        label = StyledText()


def _draw_cards(cards: Cards, width: int) -> Iterator[StyledText]:
    cards_per_row = max(1, width // _CARD_WIDTH)
    for start in range(0, len(cards), cards_per_row):
        row = [(card, "bold red" if card.suit in "DH" else "bold") for card in cards[start : start + cards_per_row]]
        ranks = [StyledText(f" {RANKS[card.rank]:<3}", style) for card, style in row]
        suits = [StyledText(f"{SUIT_SYMBOLS[card.suit]:>3} ", style) for card, style in row]
        yield StyledText(" ".join("╭────╮" for _ in row))
        for faces in (ranks, suits):
            yield join_texts(" ", (StyledText("│").append(face, "│") for face in faces))
        yield StyledText(" ".join("╰────╯" for _ in row))


def _build_table(grid: Grid, gap: int) -> Table:
    def to_rich_text(cell: Cell) -> Text:
        return Text.assemble(*_apply_cell_styles(cell).iter_runs())

    table = Table(box=None, padding=(0, gap, 0, 0), pad_edge=False, show_header=bool(grid.header))
    for header, align in zip(grid.header or [""] * len(grid.align), grid.align, strict=True):
        table.add_column(to_rich_text(header), justify="right" if align == "r" else "left", overflow="fold")
    for row in grid.rows:
        table.add_row(*map(to_rich_text, row))
    return table


def _build_markdown(source: str) -> Markdown:
    linked_by_command = re.sub(r"\[([^][]*)\]\(([\w-]+)\.md\)", r"\1 (`arcano docs \2`)", source)
    return Markdown(linked_by_command, code_theme="ansi_light", hyperlinks=False)


def _render_with_rich(renderable: RenderableType, width: int, has_colour: bool) -> str:
    output = StringIO()
    console = Console(
        file=output,
        width=width,
        height=1,  # Under TERM=dumb, rich heeds a width only beside a height.
        color_system="standard" if has_colour else None,
        no_color=False,
        legacy_windows=False,
    )
    console.print(renderable)
    return output.getvalue()

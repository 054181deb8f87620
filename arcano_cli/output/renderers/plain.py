"""Renders a document as plain lines, which are never wrapped or truncated."""

from collections.abc import Sequence

from ..document import Block, CardFaces, Grid, MarkdownSource, Paragraph, Step, Verbatim, to_plain_text
from .styled_text import measure_width

_GAP = "  "


def render(blocks: Sequence[Block]) -> str:
    blocks = [block.fallback if isinstance(block, CardFaces) else block for block in blocks]
    label_width, text_width = measure_step_columns(blocks)
    lines = []
    for block in blocks:
        match block:
            case Step(label, text, note):
                lines.append(
                    _GAP.join(
                        (_pad_text(to_plain_text(label), label_width), _pad_text(to_plain_text(text), text_width), note)
                    )
                )
            case Paragraph(text):
                lines.append(to_plain_text(text))
            case Grid():
                lines += _render_grid(block)
            case MarkdownSource(source) | Verbatim(source):
                lines += source.splitlines()
    return "".join([line.rstrip() + "\n" for line in lines])


def measure_step_columns(blocks: Sequence[Block]) -> tuple[int, int]:
    """Return the widths of the label and text columns that align the steps. A very long text is ignored."""
    steps = [block for block in blocks if isinstance(block, Step)]
    text_widths = [measure_width(to_plain_text(step.text)) for step in steps if step.note]
    label_widths = [measure_width(to_plain_text(step.label)) for step in steps]
    return max(label_widths, default=0), max([width for width in text_widths if width <= 24], default=0)


def _render_grid(grid: Grid) -> list[str]:
    rows = [[to_plain_text(cell) for cell in row] for row in (grid.header, *grid.rows) if row]
    widths = [max(map(measure_width, column)) for column in zip(*rows, strict=True)]
    return [_GAP.join(map(_pad_text, row, widths, grid.align, strict=True)) for row in rows]


def _pad_text(text: str, width: int, align: str = "l") -> str:
    padding = " " * (width - measure_width(text))
    return padding + text if align == "r" else text + padding

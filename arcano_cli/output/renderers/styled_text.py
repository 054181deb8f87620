"""Text with a style for each character: wrapping it to a width, and writing it with ANSI escape codes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Self

from rich.cells import cell_len, chop_cells

_NARROW_SYMBOLS = "♣♦♥♠→≥█░›…−─│╭╮╰╯"
_SGR_CODES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "blue": "34", "magenta": "35", "cyan": "36"}


def measure_width(text: str) -> int:
    """Return the width of `text` in terminal cells. Latin letters and arcano's symbols are measured without rich."""
    if text.isascii() or all(char < "\u0300" or char in _NARROW_SYMBOLS for char in text):
        return len(text)
    return cell_len(text)


class StyledText:
    """`styles` has a rich style, such as "bold red", for each character of `plain`."""

    def __init__(self, plain: str = "", style: str = "") -> None:
        self.plain = plain
        self.styles = [style] * len(plain)

    @property
    def width(self) -> int:
        return measure_width(self.plain)

    def __len__(self) -> int:
        return len(self.plain)

    def __getitem__(self, span: slice) -> StyledText:
        text = StyledText()
        text.plain, text.styles = self.plain[span], self.styles[span]
        return text

    def append(self, *parts: StyledText | str) -> Self:
        for part in parts:
            text = StyledText(part) if isinstance(part, str) else part
            self.plain += text.plain
            self.styles += text.styles
        return self

    def iter_runs(self) -> Iterator[tuple[str, str]]:
        """Yield each stretch of characters that share a style, with that style."""
        start = 0
        for style, run in groupby(self.styles):
            end = start + len(list(run))
            yield self.plain[start:end], style
            start = end

    def wrap(self, width: int) -> Iterator[StyledText]:
        """Yield lines of at most `width` cells, without trailing spaces. A longer word is split."""
        start = 0
        for paragraph in self.plain.split("\n"):
            for line in _wrap_line(paragraph, width):
                yield self[start : start + len(line.rstrip())]
                start += len(line)
            start += 1

    def to_ansi(self) -> str:
        return "".join(_apply_style(text, style.split()) for text, style in self.iter_runs())


def join_texts(separator: str, texts: Iterable[StyledText]) -> StyledText:
    return StyledText().append(*(part for text in texts for part in (separator, text)))[len(separator) :]


def _apply_style(text: str, attributes: Sequence[str]) -> str:
    return f"\x1b[{';'.join(map(_SGR_CODES.__getitem__, attributes))}m{text}\x1b[0m" if attributes else text


def _wrap_line(line: str, width: int) -> list[str]:
    """Split `line` into pieces that fit `width`, not counting the spaces that each one ends with."""
    if measure_width(line.rstrip()) <= width:
        return [line]
    lines = [""]
    for word in re.findall(r"\s*\S+\s*", line):
        visible = word.rstrip()
        if measure_width(lines[-1] + visible) <= width:
            lines[-1] += word
        else:
            lines += chop_cells(visible, width) if measure_width(visible) > width else [visible]
            lines[-1] += word[len(visible) :]
    return list(filter(None, lines))

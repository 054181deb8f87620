"""One output stream: a terminal, a pipe or a file."""

import codecs
import io
import os
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TextIO

from rich.console import Console
from rich.text import Text

from ..errors import OutputWriteError
from ..system import WINDOWS
from ..system.terminals import choose_encoding, is_closed_pipe, is_foreground_terminal, is_terminal
from .document import Block, Footnote
from .formatting import SUIT_SYMBOLS
from .renderers import markdown, plain, terminal

_DEFAULT_WIDTH = 80
_UNLIMITED_WIDTH = 100_000
_ASCII_FALLBACKS = {symbol: letter for letter, symbol in SUIT_SYMBOLS.items()} | {
    "≥": ">=",
    "→": "->",
    "·": "-",
    "›": ">",
    "…": "...",
}
_ASCII_FALLBACKS |= dict(zip("×−█░─│╭╮╰╯«»", 'x-#.-|++++""', strict=True)) | {"¿": "", "¡": ""}


def _substitute_ascii(error: UnicodeError) -> tuple[str, int]:
    """Return an ASCII fallback, such as H for ♥, for a character that a stream's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return _ASCII_FALLBACKS.get(char, unaccented or "?"), error.start + 1


codecs.register_error("arcano", _substitute_ascii)


class OutputStream:
    def __init__(self, stream: TextIO, environ: Mapping[str, str]) -> None:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=choose_encoding(stream, environ), errors="arcano")
        self.is_terminal = is_terminal(stream)
        self._stream = stream
        is_dumb = self.is_terminal and environ.get("TERM", "").lower() in ("dumb", "unknown")
        self._has_colour = not (environ.get("NO_COLOR") or is_dumb)
        self.is_styled = self.is_terminal or (self._has_colour and environ.get("FORCE_COLOR", "") not in ("", "0"))
        self._last_header, self._has_written, self._footnotes = "", False, list[Footnote]()
        self.markdown_length = 0

    def show_blocks(self, blocks: Sequence[Block], as_markdown: bool = False) -> None:
        blocks = [block for block in blocks if not (isinstance(block, Footnote) and block in self._footnotes)]
        self._footnotes += [block for block in blocks if isinstance(block, Footnote)]
        if as_markdown:
            text = markdown.render(blocks)
            self.markdown_length += len(text)
            self.write("\n" * self._has_written + text)
        elif self.is_styled:
            self._write_ansi(terminal.render(blocks, self._get_width(), self._has_colour))
        else:
            self.write(plain.render(blocks))

    def write(self, text: str, header: str = "") -> None:
        """Write and flush. A CSV `header` is left out where it repeats the last one."""
        if header and header != self._last_header:
            self._last_header, text = header, header + text
        with _translate_write_errors():
            self._stream.write(text)
            self._stream.flush()
        self._has_written = True

    @property
    def is_foreground_terminal(self) -> bool:
        return self.is_terminal and is_foreground_terminal(self._stream)

    @cached_property
    def console(self) -> Console:
        return Console(file=self._stream, force_terminal=True, markup=False, emoji=False, highlight=False)

    def _write_ansi(self, text: str) -> None:
        """Write through rich where it may be showing a spinner, and on Windows, whose older consoles have no ANSI."""
        if self.is_terminal and (WINDOWS or "console" in vars(self)):
            with _translate_write_errors():
                self.console.print(Text.from_ansi(text.removesuffix("\n")), soft_wrap=True, end="\n" if text else "")
        else:
            self.write(text)

    def _get_width(self) -> int:
        """Return COLUMNS, or else the terminal's width. Under FORCE_COLOR a pipe is never wrapped."""
        if not self.is_terminal:
            return _UNLIMITED_WIDTH
        if WINDOWS:  # Its older consoles lose their last column.
            return self.console.width or _DEFAULT_WIDTH
        with suppress(ValueError):
            if (columns := int(os.environ.get("COLUMNS", ""))) > 0:
                return columns
        with suppress(OSError):
            return os.get_terminal_size(self._stream.fileno()).columns or _DEFAULT_WIDTH
        return _DEFAULT_WIDTH


@contextmanager
def _translate_write_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if is_closed_pipe(error):
            raise BrokenPipeError from error
        raise OutputWriteError("output_lost", detail=error.strerror) from error

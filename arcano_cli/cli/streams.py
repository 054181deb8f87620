"""The process's environment variables and standard streams, which all of its invocations share."""

import io
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import Any, TextIO

from ..output.progress import Progress
from ..output.stream import OutputStream
from ..system.terminals import choose_encoding

# Notepad may start a file with a BOM. A byte that isn't UTF-8 is kept, to be reported with its line.
TEXT_INPUT: dict[str, Any] = {"encoding": "utf-8-sig", "errors": "surrogateescape", "newline": None}


class Streams:
    def __init__(self, environ: Mapping[str, str], stdin: TextIO, stdout: TextIO, stderr: TextIO) -> None:
        self.environ = environ
        self.out = OutputStream(stdout, environ)
        self.err = OutputStream(stderr, environ)
        # Called before a signal terminates the process.
        self.on_signal_exit: Callable[[], None] = lambda: None
        self._stdin = stdin
        self._showing_progress = False

    @classmethod
    def from_process(cls) -> Streams:
        """Return the standard streams.

        One that the shell closed, which Python gives as None, is empty and discards writes.
        """
        stdin, stdout, stderr = (stream or io.StringIO() for stream in (sys.stdin, sys.stdout, sys.stderr))
        return cls(os.environ, stdin, stdout, stderr)

    @cached_property
    def stdin(self) -> TextIO:
        """Standard input, as UTF-8 for a pipe or a file, and in the locale's encoding for a terminal."""
        if isinstance(self._stdin, io.TextIOWrapper) and self._stdin.isatty():
            self._stdin.reconfigure(encoding=choose_encoding(self._stdin, self.environ), errors=TEXT_INPUT["errors"])
        elif isinstance(self._stdin, io.TextIOWrapper):
            self._stdin.reconfigure(**TEXT_INPUT)
        return self._stdin

    def read_answer(self, question: str) -> str:
        """Ask on standard error, and read a line. Ctrl-D raises EOFError."""
        self.err.write(question)
        if answer := self.stdin.readline():
            return answer
        raise EOFError

    @contextmanager
    def track_progress(self, label: str, streaming: bool) -> Iterator[Progress]:
        """Show a spinner during slow work, unless results are `streaming` to a terminal."""
        was_showing = self._showing_progress
        should_show = self.err.is_terminal and not was_showing and not (streaming and self.out.is_terminal)
        self._showing_progress = was_showing or should_show
        try:
            with Progress(self.err if should_show else None, label) as progress:
                yield progress
        finally:
            self._showing_progress = was_showing

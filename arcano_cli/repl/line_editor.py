"""Line editing, history and Tab completion for the REPL."""

import locale
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

from ..cli.streams import Streams
from ..system.signals import INTERRUPT_SIGNALS

_MAX_HISTORY_LENGTH = 1000

# Maps the text before the cursor to the completions of its last token.
Completer = Callable[[str], list[str]]


class LineEditor:
    """Uses the standard library's `readline`. Where there is none, as on Windows, the console edits the line."""

    def __init__(self, streams: Streams) -> None:
        self.read_line: Callable[[str], str] = streams.read_answer
        self._completer: Completer | None = None
        self._completions: list[str] = []
        self._readline: Any = None
        if streams.out.is_terminal:  # Otherwise the prompt goes to standard error, where `input` can't put it.
            self.read_line = input
            _ensure_utf8_locale()
            with suppress(ImportError):
                self._readline = import_module("readline")
        is_libedit = bool(self._readline) and self._readline.backend == "editline"
        if self._readline:
            self._readline.set_auto_history(False)  # Answers to prompts stay out of the history.
            self._readline.set_completer_delims(" ")
            self._readline.set_completer(self._get_completion)
            self._readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
        if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:  # In the REPL, Ctrl-C always just cancels a line.
            signal.signal(signal.SIGINT, signal.default_int_handler)
        # Leaving by an exception lets readline put the terminal back as it was.
        for number in set(INTERRUPT_SIGNALS) - {signal.SIGINT}:
            signal.signal(number, lambda received, _: sys.exit(128 + received))
        # libedit restores the terminal itself. It polls a closed one forever, so a Python handler would never run.
        if is_libedit and sys.platform != "win32":
            signal.signal(signal.SIGHUP, signal.SIG_DFL)

    def read_command(self, prompt: str, completer: Completer) -> str:
        self._completer = completer
        try:
            text = self.read_line(prompt)
        finally:
            self._completer = None
        self.add_to_history(text)
        return text

    def add_to_history(self, line: str) -> None:
        """Add `line` to the history, unless it is a number, which has no meaning without its menu."""
        if self._readline and line.strip() and not line.strip().isdecimal():
            self._readline.add_history(line)
            if self._readline.get_current_history_length() > _MAX_HISTORY_LENGTH:
                self._readline.remove_history_item(0)

    def _get_completion(self, current: str, index: int) -> str | None:
        """Return the completion at `index`, or None past the last. readline calls this with each index in turn."""
        if not index:
            before = self._readline.get_line_buffer()[: self._readline.get_begidx()]
            self._completions = self._completer(before + current) if self._completer else []
        return self._completions[index] if index < len(self._completions) else None


def _ensure_utf8_locale() -> None:
    """Replace the C locale, which has no ñ for readline to edit. A locale that isn't installed comes to the same."""
    if locale.setlocale(locale.LC_CTYPE) not in ("C", "POSIX"):
        return
    with suppress(locale.Error):  # libedit reads the variable for itself.
        os.environ["LC_ALL"] = locale.setlocale(locale.LC_CTYPE, "C.UTF-8")

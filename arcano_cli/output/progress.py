"""A progress spinner that appears only if work turns out to be slow. Fast work never loads rich for it."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from typing import Self

from rich.live import Live
from rich.spinner import Spinner

from .stream import OutputStream

_DISPLAY_DELAY_SECONDS = 0.4


class Progress:
    """A context manager that shows a spinner and a percentage on `output_stream`, or nothing if that is None."""

    def __init__(self, output_stream: OutputStream | None, label: str) -> None:
        self._label = label
        self._completed_fraction: float | None = None
        self._current_share = 1.0
        self._timer = output_stream and threading.Timer(_DISPLAY_DELAY_SECONDS, self._start_spinner, [output_stream])
        self._display_time = time.monotonic() + _DISPLAY_DELAY_SECONDS
        self._resources = ExitStack()

    def __enter__(self) -> Self:
        if self._timer:
            self._timer.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer.join()
        self._resources.close()

    def track[T](self, items: Sequence[T]) -> Iterator[T]:
        """Yield `items`, updating the percentage.

        A nested call subdivides the share of the outer call's current item.
        """
        start, share = self._completed_fraction or 0, self._current_share
        for index, item in enumerate(items):
            self._completed_fraction = start + share * index / len(items)
            self._current_share = share / len(items)
            if self._timer and time.monotonic() > self._display_time:
                self._timer.join()  # Work that writes constantly would otherwise starve the timer's thread.
            yield item
        self._current_share = share

    def _start_spinner(self, output_stream: OutputStream) -> None:
        if not output_stream.is_foreground_terminal:
            return

        spinner = Spinner("line")

        def render_frame() -> Spinner:
            spinner.update(
                text=self._label
                if self._completed_fraction is None
                else f"{self._label} {self._completed_fraction:.0%}"
            )
            return spinner

        live = Live(
            get_renderable=render_frame,
            console=output_stream.console,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._resources.enter_context(live).refresh()

"""Interrupt signals, and deferring them while a write is in progress."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# Ctrl-C, `kill`, and a terminal that is closed. Windows has no signal for that.
INTERRUPT_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
received_signals: list[int] = []
_deferred_signals: list[int] = []
_CLEANUP_SECONDS = 1


def install_interrupt_handlers(*signal_numbers: int) -> None:
    """Make `signal_numbers` raise KeyboardInterrupt instead of terminating the process.

    A second signal within `_CLEANUP_SECONDS` is ignored, so that it can't abort the cleanup.
    """
    ignored_until = 0.0

    def handle_signal(signal_number: int, _: object) -> None:
        nonlocal ignored_until
        received_signals.append(signal_number)
        if time.monotonic() >= ignored_until:
            ignored_until = time.monotonic() + _CLEANUP_SECONDS
            raise KeyboardInterrupt

    for signal_number in signal_numbers:
        if signal.getsignal(signal_number) == signal.SIG_DFL:
            signal.signal(signal_number, handle_signal)


@contextmanager
def defer_interrupts() -> Iterator[None]:
    """Defer interrupt signals until the block exits, or until `raise_if_interrupted` is called."""
    enabled_signals = [
        signal_number for signal_number in INTERRUPT_SIGNALS if signal.getsignal(signal_number) != signal.SIG_IGN
    ]
    previous_handlers = {}
    with suppress(ValueError):  # Only the main thread may set a handler, and no other is ever signalled.
        previous_handlers = {
            signal_number: signal.signal(signal_number, lambda received, _: _deferred_signals.append(received))
            for signal_number in enabled_signals
        }
    try:
        yield
    finally:
        for signal_number, handler in previous_handlers.items():
            signal.signal(signal_number, handler)
        if _deferred_signals:
            first = _deferred_signals[0]
            _deferred_signals.clear()
            signal.raise_signal(first)


def raise_if_interrupted() -> None:
    """Raise KeyboardInterrupt if a signal was deferred. Call it only where nothing has been saved yet."""
    if _deferred_signals:
        raise KeyboardInterrupt

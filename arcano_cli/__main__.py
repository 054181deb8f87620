"""The process entry point of `arcano`."""

# These load on first use, which is after `main` has made every further import lazy too.
__lazy_modules__ = [
    "arcano_cli",
    "arcano_cli.cli.command_spec",
    "arcano_cli.cli.main",
    "arcano_cli.cli.streams",
    "arcano_cli.cli.typer_adapter",
    "arcano_cli.commands",
    "arcano_cli.system.signals",
    "contextlib",
    "signal",
]

import gc
import os
import signal
import sys
from contextlib import suppress

from .cli.command_spec import Command
from .cli.main import EXIT_INTERRUPTED, run_program
from .cli.streams import Streams
from .cli.typer_adapter import build_root_command
from .commands import app
from .system.signals import INTERRUPT_SIGNALS, install_interrupt_handlers, received_signals

# Higher than the number of objects that loading any command allocates.
_GC_THRESHOLD = 20_000


def main() -> None:
    # A command then loads only what it uses, of Typer and the standard library too.
    sys.set_lazy_imports("all")
    # Importing makes many objects and no garbage; collecting meanwhile is a fifth of a run's time.
    gc.disable()
    # Until `run_program` can catch it, Ctrl-C ends the process with no traceback. A background job ignores it.
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    program, streams = Command(build_root_command(app)), Streams.from_process()
    gc.freeze()
    gc.set_threshold(_GC_THRESHOLD)
    gc.enable()

    with suppress(KeyboardInterrupt):  # One may still come after `run_program` is over.
        install_interrupt_handlers(*INTERRUPT_SIGNALS)
        try:
            status = run_program(program, sys.argv[1:], streams)
        except SystemExit as exit_request:  # The REPL raises this on SIGTERM.
            status = int(exit_request.code or 0)
        if not received_signals:
            _exit_process(status)
    streams.on_signal_exit()
    if os.name == "posix":
        # A shell stops its script only if the command was ended by the signal itself.
        signal.signal(received_signals[0], signal.SIG_DFL)
        signal.raise_signal(received_signals[0])
    _exit_process(EXIT_INTERRUPTED)


def _exit_process(status: int) -> None:
    # All files are closed by now, and interpreter teardown would add 5% to a check's time. But cProfile, whose engine
    # is `_lsprof`, writes its report during teardown.
    (sys.exit if "_lsprof" in sys.modules else os._exit)(status)


if __name__ == "__main__":
    main()

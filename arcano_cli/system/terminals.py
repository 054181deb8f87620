"""Terminal detection, stream encodings and the default locale."""

import errno
import locale
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import TextIO

from . import WINDOWS


def is_terminal(stream: TextIO) -> bool:
    """Return whether `stream` is a terminal. On Windows `isatty` is true of NUL too, so the console API is queried."""
    if sys.platform == "win32" and stream.isatty():
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return stream.isatty()


def is_foreground_terminal(stream: TextIO) -> bool:
    """Return whether `stream` is a terminal and this process is its foreground job."""
    if not is_terminal(stream):
        return False
    if sys.platform != "win32":
        with suppress(OSError):  # It isn't this process's controlling terminal, so there are no jobs on it.
            return os.tcgetpgrp(stream.fileno()) == os.getpgrp()
    return True


def choose_encoding(stream: TextIO, environ: Mapping[str, str]) -> str | None:
    """Return the encoding to give a standard stream, or None where Python's choice is right.

    Pipes and files are UTF-8, so that no name loses a letter there. A POSIX terminal uses its locale's encoding, which
    Python's UTF-8 mode ignores. The C locale names none.
    """
    if "PYTHONIOENCODING" in environ:
        return None
    if WINDOWS or not stream.isatty():
        return "utf-8"
    return None if locale.setlocale(locale.LC_CTYPE) in ("C", "POSIX") else locale.getencoding()


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (WINDOWS and error.errno == errno.EINVAL)


def get_default_locale() -> str:
    """Return the locale to use when no environment variable sets one. On Windows it is the display language."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "C")
    return "C"

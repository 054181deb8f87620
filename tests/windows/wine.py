"""The installed arcano.exe, under Wine. `.ci/windows` sets up the directory that ARCANO_WINE names."""

import json
import os
import subprocess
from pathlib import Path

from ..driver import Result, split_tokens

WINE_DIRECTORY = Path(os.environ.get("ARCANO_WINE", "")).absolute()
PYTHON = WINE_DIRECTORY / "python" / "python.exe"
ARCANO = WINE_DIRECTORY / "python" / "Scripts" / "arcano.exe"


def to_windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def build_wine_environment(**environ):
    directories = [WINE_DIRECTORY / "python" / name for name in ("", "Library/bin", "Scripts")]
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(WINE_DIRECTORY),
        "LANG": "C.UTF-8",
        "TERM": "xterm",
        "PYTHONUTF8": "1",  # As in Python 3.15.
        "WINEPREFIX": str(WINE_DIRECTORY / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "wbemprox=",  # See .ci/windows.
        "WINEPATH": ";".join(map(to_windows_path, directories)),
    } | environ


class WindowsDriver:
    def __init__(self, directory):
        self.directory = directory

    def build_environment(self, **environ):
        return build_wine_environment(ARCANO_HOME=to_windows_path(self.directory / "Campaña de Íñigo"), **environ)

    def start(self, *command, stdin=b"", **environ):
        kwargs = {
            "env": self.build_environment(**environ),
            "cwd": self.directory,
            "capture_output": True,
            "timeout": 300,
        }
        done = subprocess.run(["wine", *command], input=stdin, **kwargs)
        return done.returncode, done.stdout, done.stderr

    def run(self, line, stdin="", **environ):
        status, out, err = self.start(ARCANO, *split_tokens(line), stdin=stdin.encode(), **environ)
        return Result(status, *(text.decode().replace("\r\n", "\n") for text in (out, err)))

    def __call__(self, line, **kwargs):
        status, out, err = self.run(line, **kwargs)
        assert (status, err) == (0, "")
        return out

    def run_python(self, script, *arguments, **environ):
        """Return what a script, run by Windows Python, printed as JSON."""
        status, out, err = self.start(PYTHON, "-c", script, *arguments, **environ)
        assert status == 0, err
        return json.loads(out)

"""Times jobs side by side. Runs are interleaved, so that a busy machine slows all of them alike."""

import os
import platform
import pty
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

BIN = Path(sys.executable).parent
ARCANO = str(BIN / "arcano")

# d20's parser imports two modules that Python 3.15 has only under their private names.
_IMPORT_D20 = "import re, sys; sys.modules.update(sre_parse=re._parser, sre_constants=re._constants); import d20"


def build_d20_command(script):
    """Return the command that runs `script` with d20 imported."""
    return [sys.executable, "-c", f"{_IMPORT_D20}\n{script}"]


def build_environment(home):
    """Without the variables that make Python skip its bytecode cache or its output buffer."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "ARCANO", "NO_COLOR"))}
    return kept | {"ARCANO_HOME": str(home), "ARCANO_LANG": "en", "TERM": "xterm-256color"}


def create_piped_job(command, env):
    return lambda: subprocess.run(command, env=env, stdout=subprocess.PIPE, stdin=subprocess.DEVNULL, check=True)


def create_terminal_job(command, env):
    def run():
        ours, theirs = pty.openpty()
        subprocess.run(command, env=env, stdin=theirs, stdout=theirs, stderr=theirs, check=True)
        os.close(ours)
        os.close(theirs)

    return run


def measure_seconds(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def measure_interleaved(jobs, rounds, after_each=lambda name: None):
    """Return each job's seconds in every round, after one round to warm up."""
    times = {name: [] for name in jobs}
    for _ in range(rounds + 1):
        for name, job in jobs.items():
            times[name].append(measure_seconds(job))
            after_each(name)
    return {name: matches[1:] for name, matches in times.items()}


def print_heading(title):
    print(f"\n{title} (Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores)")


def print_ratio(work, ours, theirs, limit, unit="ms", scale=1000):
    """The median of the rounds' ratios, then each side's median."""
    matches = median(a / b for a, b in zip(ours, theirs, strict=True))
    verdict = "ok" if matches <= limit else "MISSED"
    figures = f"{median(ours) * scale:.2f} / {median(theirs) * scale:.2f} {unit}"
    print(f"{work:<58}{matches:>8.4f}x  at most {limit:<5} {verdict:<7}{figures}", flush=True)


def print_duration(work, taken, limit):
    verdict = "ok" if taken <= limit else "MISSED"
    print(f"{work:<58}{taken * 1000:>7.1f}ms  at most {limit * 1000:<5.0f} {verdict}", flush=True)

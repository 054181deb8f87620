"""Each kind of work against an earlier build: python -m tests.benchmarks.regression ITS_ARCANO [NAME...]

ITS_ARCANO is the `arcano` program of another virtual environment. Each NAME selects the workloads that contain it.
"""

import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory

from .bulk import BATCH_LINES, create_silent_job
from .timing import (
    ARCANO,
    build_environment,
    create_terminal_job,
    measure_interleaved,
    measure_seconds,
    print_heading,
    print_ratio,
)

MAX_RATIO = 1.05
SECONDS_PER_WORKLOAD = 8
MIN_ROUNDS = 5
PARTY = "hand new -p Ana -p Beto -p Cira --seed 1\nstart 8 ogro=999999\n"
LONG_LOG = "player set Ana\nplayer set Beto\n" + "check Ana 8\ndamage Beto 0\n" * 9_999
BATCH_FILES = {
    "checks.txt": "\n".join(islice(cycle(BATCH_LINES), 2_000)),
    "phrases.txt": "8 6 par de reyes\n8 5 full de reyes y sietes\n" * 500,
    "moves.txt": "check Ana ogro --auto max\nundo\n" * 300,
    "typos.txt": "Anna 8\n" * 300,
}
# The batch that makes the table, and the command.
WORKLOADS = {
    "a check": ("", "check --threat 8 --cards KH KS"),
    "8 6 KK": ("", "8 6 KK"),
    "8 6 par de reyes": ("", "8 6 par de reyes"),
    "a saved check": (PARTY, "check Ana ogro"),
    "a batch of checks": ("", "batch checks.txt"),
    "a batch of phrases": ("", "batch phrases.txt"),
    "a batch of moves": (PARTY, "batch moves.txt"),
    "a bot's replies": ("", "batch checks.txt --replies"),
    "a bot's typos": (PARTY, "batch typos.txt --replies"),
    "100,000 checks as JSON": ("", "check 8 KH KS --times 100000 --json"),
    "100,000 rolls": ("", "roll 4d6kh3+2 --times 100000"),
    "odds of dice": ("", "roll 100d100 --odds -q"),
    "odds of every hand": ("", "odds --opening-hand"),
    "advice on 16 cards": ("", "advise 16 9C 9D 9H 9S TC TD TH TS JC JD JH JS QC QD QH QS"),
    "pacing 10 cards": ("", "advise 8 TC TD JC JD QC QD KC KD AC AD --checks 9"),
    "a forecast": ("", "forecast 8 --players 4 --seed 1"),
    "a forecast with an enemy": ("", "forecast 8 ogro=999/1d6 --players 4 --draws 1 --seed 1"),
    "log --stats of 20,000 moves": (LONG_LOG, "log --stats"),
    "log --recap of 20,000 moves": (LONG_LOG, "log --recap"),
    "a terminal's table": (PARTY, "status"),
}


def compare_workload(name, baseline, directory, tables):
    """Print the ratio of `name`'s times. `tables` caches the campaign that `baseline` made for each setup."""
    setup, line = WORKLOADS[name]
    if setup not in tables:
        tables[setup] = directory / f"setup{len(tables)}"
        tables[setup].mkdir()
        env = build_environment(tables[setup])
        subprocess.run([baseline, "batch", "-q"], input=setup, text=True, env=env, capture_output=True, check=True)
    arguments = [str(directory / word) if word in BATCH_FILES else word for word in line.split()]
    jobs = {}
    for build, program in {"current": ARCANO, "baseline": baseline}.items():
        env = build_environment(copytree(tables[setup], directory / name / build))
        command = [program, *arguments]
        if "typos" in name:  # Its lines are refused.
            command = ["sh", "-c", '"$@"; test $? = 2', "sh", *command]
        jobs[build] = (create_terminal_job if "terminal" in name else create_silent_job)(command, env)
    round_count = max(MIN_ROUNDS, int(SECONDS_PER_WORKLOAD / 2 / measure_seconds(jobs["baseline"])))
    times = measure_interleaved(jobs, round_count)
    print_ratio(name, times["current"], times["baseline"], MAX_RATIO)


def main(baseline, *selections):
    print_heading(f"Against {baseline}")
    with TemporaryDirectory() as directory_name:
        directory, tables = Path(directory_name), {}
        for file_name, content in BATCH_FILES.items():
            (directory / file_name).write_text(content)
        for name in WORKLOADS:
            if not selections or any(selection in name for selection in selections):
                compare_workload(name, baseline, directory, tables)


if __name__ == "__main__":
    main(*sys.argv[1:])

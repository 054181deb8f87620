"""Many results from one process: python -m tests.benchmarks.bulk"""

import subprocess
import sys
from itertools import count, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from .timing import (
    ARCANO,
    build_d20_command,
    build_environment,
    create_piped_job,
    measure_interleaved,
    print_heading,
    print_ratio,
)

CHECK = [ARCANO, "check", "--threat", "8", "--cards", "KH", "KS", "--potencia", "3"]
D20_SCRIPT = """
import json
for _ in range(100_000):
    check, effort = d20.roll("1d8+2"), d20.roll("2d6+3")
    print(json.dumps({"total": check.total, "text": str(check), "effort": effort.total, "effort_text": str(effort)}))
"""
BATCH_LINES = [
    "check --threat 8 --cards KH KS",
    "check --threat severo --cards 7C 7D --potencia 3",
    "check --threat 11 --cards QH 3C --bonus 1",
    "check --threat 6",
]


# A process starts with its parent's peak memory as its own, so a very small parent does the measuring.
PEAK = """
import os, sys
child = os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:])
print(os.wait4(child, 0)[2].ru_maxrss, file=sys.stderr)
"""


def create_silent_job(command, env):
    return lambda: subprocess.run(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)


def run_measuring_memory(command, env):
    """Return what the command wrote to standard error, and its peak memory in KiB."""
    *errors, peak = create_silent_job([sys.executable, "-S", "-c", PEAK, *command], env)().stderr.decode().splitlines()
    return "\n".join(errors), int(peak)


def measure_peak_memory(command, env):
    errors, peak = run_measuring_memory(command, env)
    assert "arcano:" not in errors, errors
    return [peak]


def measure_repeats(env, directory):
    sheet_command = build_environment(directory / "sheet")
    create_piped_job([ARCANO, "hand", "new", "KH", "KS", "7C", "7D", "3C"], sheet_command)()
    create_piped_job([ARCANO, "player", "set", "you", "--name", "Selene", "--potencia", "3"], sheet_command)()
    small, large = ([*CHECK, "--json", "--times", times] for times in ("100000", "1000000"))
    jobs = {
        "d20": create_silent_job(build_d20_command(D20_SCRIPT), env),
        "100k": create_silent_job(small, env),
        "sheet": create_silent_job([ARCANO, "8", "KH", "KS", "--json", "--times", "100000"], sheet_command),
        "1M": create_silent_job(large, env),
    }
    times = measure_interleaved(jobs, rounds=3)
    print_ratio("100,000 checks as JSON lines / d20", times["100k"], times["d20"], 0.12)
    print_ratio("the same with a saved sheet / d20", times["sheet"], times["d20"], 0.12)
    print_ratio("--times 1000000 / --times 100000, time", times["1M"], times["100k"], 11)
    print_ratio(
        "--times 1000000 / --times 100000, memory",
        measure_peak_memory(large, env),
        measure_peak_memory(small, env),
        1.1,
        "MiB",
        1 / 1024,
    )


def measure_batch(env, directory):
    script = directory / "prep.txt"
    script.write_text("\n".join(islice(cycle(BATCH_LINES), 10_000)))
    calls = [create_piped_job([ARCANO, *line.split()], env) for line in islice(cycle(BATCH_LINES), 50)]
    jobs = {"batch": create_piped_job([ARCANO, "batch", script], env), "calls": lambda: [call() for call in calls]}
    times = measure_interleaved(jobs, rounds=3)
    separately = [taken * 10_000 / len(calls) for taken in times["calls"]]
    print_ratio("batch of 10,000 checks / 10,000 calls (from 50)", times["batch"], separately, 0.01, "s", 1)


def measure_replies(env, directory):
    script = directory / "prep.txt"
    forms = {form: create_piped_job([ARCANO, "batch", script, form], env) for form in ("--replies", "--json")}
    times = measure_interleaved(forms, rounds=3)
    print_ratio("10,000 replies / the same batch under --json", times["--replies"], times["--json"], 1.5, "s", 1)


def measure_atomic_batch(directory):
    """`--keep-going` saves line by line. Every run has a table of its own."""
    script, homes = directory / "moves.txt", (directory / f"home{number}" for number in count())
    script.write_text("player set Ana\n" + "check Ana 8\n" * 9_999)
    commands = {"whole": [ARCANO, "batch", script, "-q"], "by line": [ARCANO, "batch", script, "-q", "--keep-going"]}

    def create_job(command):
        return lambda: create_silent_job(command, build_environment(next(homes)))()

    times = measure_interleaved({name: create_job(command) for name, command in commands.items()}, rounds=2)
    print_ratio("a batch file of 10,000 moves / line by line, time", times["whole"], times["by line"], 1, "s", 1)
    peaks = (measure_peak_memory(command, build_environment(next(homes))) for command in commands.values())
    print_ratio("a batch file of 10,000 moves / line by line, memory", *peaks, 2, "MiB", 1 / 1024)


def measure_long_log(directory):
    peaks = {}
    for entries in (1_000, 10_000):
        env = build_environment(directory / str(entries))
        moves = "player set Ana\n" + "check Ana 8\n" * (entries - 1)
        subprocess.run([ARCANO, "batch", "-q"], input=moves, text=True, env=env, stdout=subprocess.DEVNULL, check=True)
        peaks[entries] = measure_peak_memory([ARCANO, "log"], env)
    print_ratio("log of 10,000 entries / of 1,000, memory", peaks[10_000], peaks[1_000], 1.5, "MiB", 1 / 1024)


def measure_renames(directory):
    jobs = {}
    for entries in (1_000, 10_000):
        env = build_environment(directory / f"renames{entries}")
        moves = "player set Ana --you\n" + "8\nplayer set you --name Eva\n8\nplayer set you --name Ana\n" * (
            entries // 4
        )
        subprocess.run([ARCANO, "batch", "-q"], input=moves, text=True, env=env, stdout=subprocess.DEVNULL, check=True)
        jobs[entries] = create_piped_job([ARCANO, "log", "--recap"], env)
    times = measure_interleaved(jobs, rounds=3)
    print_ratio("recap of 10,000 entries, half of them renames / of 1,000", times[10_000], times[1_000], 10)


def main():
    print_heading("Bulk")
    with TemporaryDirectory() as directory:
        measure_repeats(build_environment(directory), Path(directory))
        measure_batch(build_environment(directory), Path(directory))
        measure_replies(build_environment(directory), Path(directory))
        measure_atomic_batch(Path(directory))
        measure_long_log(Path(directory))
        measure_renames(Path(directory))


if __name__ == "__main__":
    main()

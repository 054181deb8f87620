"""A bot's heaviest lines, its typos, and damage among many bars: python -m tests.benchmarks.replies"""

import subprocess
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from .bulk import measure_peak_memory
from .timing import ARCANO, build_environment, create_piped_job, measure_interleaved, print_heading, print_ratio

MAX_SECONDS, MAX_MEGABYTES = 5, 300
NAMES = [f"p{number}" for number in range(290)]
CROWD = " ".join(f"-p {name}" for name in NAMES)
PACKS = "start 8 30xa=999/1d1-1 30xb=999/1d1-1 30xc=999/1d1-1 10xe=999/1d1-1"

# What makes the table, and the line.
LINES = {
    "10,000 rolls of ten dice": ("", "roll 10d6 --times 10000"),
    "10,000 rolls of 100 terms": ("", f"roll {'+'.join('1' * 100)} --times 10000"),
    "10,000 royal flushes": ("", "check 1 10S JS QS KS AS --times 10000"),
    "100 million dice": ("", "roll 10000d6 --times 10000"),
    "odds that run out": ("", "roll d2000xd2000/2 --odds"),
    "210 odds of every hand": ("", f"odds --opening-hand --effort-dice 100 --potencia {','.join(map(str, range(30)))}"),
    "290 hands of 52": ("", f"hand new --size 52 {CROWD}"),
    "100 hands draw 33": (f"hand new {CROWD[: CROWD.index(' -p p100')]}", "draw --all 33"),
    "odds for 290 hands of 16": (f"hand new --size 16 {CROWD}", "odds --all"),
    "pacing for 290 hands of 10": (f"hand new --size 10 {CROWD}", f"advise 8 --checks 30 {' '.join(NAMES)}"),
    "100 enemies attack": (f"hand new {CROWD}\n{PACKS}", "conflict enemies --auto success"),
    "100 bars are hit": (PACKS, "damage --each 1 a b c e"),
    "a recap of 200,000": ("note x\n" * 200_000, "recap"),
    "ranks from a hand of 52": ("hand new --size 52", "8 5 KK QQ JJ TT 9"),
    "600 words of cards": ("hand new --size 52", "8 --cards" + " two pair" * 299),
    "a log of 10,000": ("player set Ana\n" + "8\n" * 9_999, "log"),
}


def measure(name, setup, line, directory):
    env = build_environment(directory)
    subprocess.run([ARCANO, "batch", "-q"], input=setup, text=True, env=env, capture_output=True, check=True)
    (directory / "chat.txt").write_text(line)
    start = time.perf_counter()
    [peak] = measure_peak_memory([ARCANO, "batch", "--replies", "--markdown", str(directory / "chat.txt")], env)
    seconds, megabytes = time.perf_counter() - start, peak * 1024 / 1e6
    verdict = "ok" if seconds <= MAX_SECONDS and megabytes <= MAX_MEGABYTES else "MISSED"
    print(f"{name:<40}{seconds:>6.1f} s{megabytes:>6.0f} MB  {verdict}", flush=True)


def measure_typos(directory):
    jobs = {}
    for moves, count in [(20, 1), (20, 1000), (20_000, 1000)]:
        env, chat = build_environment(directory / f"{moves}-{count}"), directory / f"{count}.txt"
        history = "hand new -p Ana -p Beto\n" + "hand end-turn Ana\n" * (moves - 1)
        subprocess.run([ARCANO, "batch", "-q"], input=history, text=True, env=env, capture_output=True, check=True)
        chat.write_text("Anna 8\n" * count)
        jobs[moves, count] = ([ARCANO, "batch", "--replies", str(chat)], env)
    peaks = {case: measure_peak_memory(*job) for case, job in jobs.items()}
    times = measure_interleaved({case: partial(measure_peak_memory, *job) for case, job in jobs.items()}, 5)
    in_megabytes = {"unit": "MB", "scale": 1024 / 1e6}
    print_ratio("memory of 1,000 slips / of one", peaks[20, 1000], peaks[20, 1], 1.2, **in_megabytes)
    print_ratio(
        "memory of 1,000 slips at 20,000 moves / at 20", peaks[20_000, 1000], peaks[20, 1000], 1.5, **in_megabytes
    )
    print_ratio("time of 1,000 slips at 20,000 moves / at 20", times[20_000, 1000], times[20, 1000], 1.5)


def measure_pack_damage(directory):
    jobs = {}
    for packs in (3, 30, 300):
        env = build_environment(directory / str(packs))
        create_piped_job([ARCANO, "start", "8", *(f"30xp{number}a=999/1d6" for number in range(packs))], env)()
        jobs[30 * packs] = create_piped_job([ARCANO, "damage", "--each", "p0a", "1"], env)
    times = measure_interleaved(jobs, 5)
    for bars in (900, 9000):
        print_ratio(f"damage --each among {bars:,} bars / among {bars // 10}", times[bars], times[bars // 10], 12)


def main():
    print_heading("A bot's slips, and a blow among many bars")
    with TemporaryDirectory() as directory:
        measure_typos(Path(directory))
        measure_pack_damage(Path(directory))
    print_heading(f"A bot's heaviest lines, at most {MAX_SECONDS} s and {MAX_MEGABYTES} MB")
    for name, (setup, line) in LINES.items():
        with TemporaryDirectory() as directory:
            measure(name, setup, line, Path(directory))


if __name__ == "__main__":
    main()

"""Dice notation against d20 and icepool: python -m tests.benchmarks.dice"""

from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

from .bulk import create_silent_job, run_measuring_memory
from .search import TIMED, measure_first_call
from .timing import (
    ARCANO,
    build_d20_command,
    build_environment,
    measure_interleaved,
    measure_seconds,
    print_duration,
    print_heading,
    print_ratio,
)

D20_SCRIPT = """
for _ in range(100_000):
    print(d20.roll("4d6kh3+2"))
"""
OUR_ODDS = "from arcano_cli.dice.distribution import compute_roll_odds; from arcano_cli.dice.parser import parse_rolls"
# Each with the rounds to run and the target.
ICEPOOL_ODDS = {
    "10d10kh3": ("d10.highest(10, 3)", 11, 1),
    "20d6": ("20 @ d6", 11, 1),
    "100d100": ("100 @ d100", 1, 0.1),
}
TOO_LARGE = [
    "2d1000000",
    "d1000000",
    "10000d6",
    "2d1000000kh1",
    "100d100kh50",
    "500d6kh250",
    "max(d1000000,1)",
    "(2d1000000)/9",
    "10d100!",
    "30d6!kh10",
    "d30000!",
    "d1000xd1000",
]


def measure_refusals():
    with TemporaryDirectory() as directory:
        env, seconds_taken, peaks = build_environment(directory), [], []
        for expression in TOO_LARGE:
            refuse = partial(run_measuring_memory, [ARCANO, "roll", expression, "--odds"], env)
            refusal, peak = refuse()
            seconds_taken.append(median(measure_seconds(refuse) for _ in range(5)))
            assert "--times" in refusal, expression
            peaks.append(peak)
    print_duration(f"the slowest of {len(TOO_LARGE)} refusals of --odds, whole process", max(seconds_taken), 1)
    print_ratio("the largest of them / 100 MB, memory", [max(peaks)], [100_000_000 / 1024], 1, "MiB", 1 / 1024)


def main():
    print_heading("Dice")
    with TemporaryDirectory() as directory:
        env = build_environment(directory)
        ours = create_silent_job([ARCANO, "roll", "4d6kh3+2", "--times", "100000"], env)
        times = measure_interleaved(
            {"ours": ours, "d20": create_silent_job(build_d20_command(D20_SCRIPT), env)}, rounds=3
        )
    print_ratio("100,000 rolls of 4d6kh3+2 / d20", times["ours"], times["d20"], 0.3)
    for text, (theirs, count, limit) in ICEPOOL_ODDS.items():
        scripts = [
            TIMED.format(setup=OUR_ODDS, work=f"compute_roll_odds(parse_rolls({text!r}))"),
            TIMED.format(setup="from icepool import d6, d10, d100", work=f"({theirs}).probabilities()"),
        ]
        rounds = [list(map(measure_first_call, scripts)) for _ in range(count)]
        print_ratio(f"the odds of {text} / icepool", *zip(*rounds, strict=True), limit)
    measure_refusals()


if __name__ == "__main__":
    main()

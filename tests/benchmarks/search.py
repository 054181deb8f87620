"""Arranging, advice and odds, in one process with cold caches: python -m tests.benchmarks.search"""

import subprocess
import sys
from functools import partial
from itertools import product
from statistics import median
from tempfile import TemporaryDirectory

from arcano_cli.analysis.advice import Adviser
from arcano_cli.rules import Attempt, Card, EffortPool, Ruleset
from arcano_cli.rules.solver import effort_distribution
from arcano_cli.rules.solver.bitsets import get_subset_index
from arcano_cli.rules.solver.play_optimizer import PlayOptimizer

from .timing import (
    ARCANO,
    build_environment,
    create_piped_job,
    measure_interleaved,
    measure_seconds,
    print_duration,
    print_heading,
    print_ratio,
)


def build_card_block(ranks, suits):
    return tuple(Card(rank, suit) for rank, suit in product(ranks, suits))


TEN_CARDS = [
    build_card_block(range(5, 15), "S"),
    build_card_block(range(10, 15), "CD"),
    build_card_block([9, 10], "CDHS") + build_card_block([11], "CD"),
    build_card_block([10, 11, 12], "CDH") + build_card_block([13], "C"),
]
SIXTEEN_CARDS = [
    build_card_block(range(2, 15), "S") + build_card_block([5, 9, 10], "H"),
    build_card_block(range(9, 13), "CDHS"),
    build_card_block(range(10, 15), "CDH") + build_card_block([9], "H"),
    build_card_block(range(9, 14), "CDH") + build_card_block([10], "S"),
    build_card_block(range(9, 15), "CD") + build_card_block(range(10, 14), "H"),
    build_card_block(range(7, 15), "CD"),
]
THREATS = (8, 16, 100, 300, 1000)

# Each prints the seconds that its first call takes, in a new process, so that neither has anything cached.
TIMED = "import time; {setup}; start = time.perf_counter(); {work}; print(time.perf_counter() - start)"
OURS = TIMED.format(
    setup="from arcano_cli.rules.solver.effort_distribution import EffortPool, compute_effort_weights",
    work="compute_effort_weights(EffortPool(6))",
)
ICEPOOL = TIMED.format(
    setup="from icepool import d6", work="d6.reroll_to_pool(4, [1, 2, 3], max_rerolls=2, mode='low').sum()"
)


def measure_cold(job):
    def measure_once():
        for cached in (
            get_subset_index,
            effort_distribution._compute_mean_sum,
            effort_distribution.compute_sum_weights,
        ):
            cached.cache_clear()
        return measure_seconds(job)

    return median(measure_once() for _ in range(5))


def arrange(cards):
    PlayOptimizer(Attempt(8, cards), Ruleset())(4)


def advise(cards, threat):
    adviser = Adviser(Attempt(threat, cards), Ruleset())
    return [adviser.advise(face) for face in range(1, 9)]


def measure_first_call(script):
    return float(subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout)


def main():
    print_heading("Search and odds")
    for name, hands, arranging, advising in (("10", TEN_CARDS, 0.01, 0.02), ("16", SIXTEEN_CARDS, 1, 1)):
        print_duration(
            f"arranging {name} cards, the worst", max(measure_cold(partial(arrange, hand)) for hand in hands), arranging
        )
        worst = max(measure_cold(partial(advise, hand, threat)) for hand, threat in product(hands, THREATS))
        print_duration(f"advice on {name} cards for all eight faces, the worst", worst, advising)

    pools = [EffortPool(4 + rerolls, extra_dice=100) for rerolls in (2, 50, 104)]
    worst = max(measure_cold(partial(effort_distribution.compute_effort_weights, pool)) for pool in pools)
    print_duration("Esfuerzo with 100 extra dice and rerolls, the worst", worst, 1)
    ours, theirs = zip(*((measure_first_call(OURS), measure_first_call(ICEPOOL)) for _ in range(11)), strict=True)
    print_ratio("4d6 with two rerolls / icepool", ours, theirs, 1 / 50)
    with TemporaryDirectory() as directory:
        times = measure_interleaved(
            {"odds": create_piped_job([ARCANO, "odds", "--opening-hand"], build_environment(directory))}, rounds=5
        )
    print_duration("odds --opening-hand, whole scale, whole process", median(times["odds"]), 1)


if __name__ == "__main__":
    main()

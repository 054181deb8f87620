"""The forecast, pacing, and rules files that are slow to search: python -m tests.benchmarks.planning"""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from arcano_cli.analysis.pacing import Pacer
from arcano_cli.cards.card import RANKS
from arcano_cli.rules import Attempt, Ruleset, parse_cards

from .bulk import create_silent_job, measure_peak_memory
from .search import SIXTEEN_CARDS, TEN_CARDS, measure_cold
from .timing import (
    ARCANO,
    build_d20_command,
    build_environment,
    measure_interleaved,
    print_duration,
    print_heading,
    print_ratio,
)

FORECAST = [ARCANO, "forecast", "--threat", "8", "--players", "4"]
ENEMY = "ogro=999/1d6"  # It is never beaten, so that every check is made.
SIZED = ["ogro=40/2d6", "troll=40/2d6 puente=10"]
LARGE_HANDS = ["--hand-size 10", "--draws 6"]
NIGHT = """
conflict = [
    { name = "lobos", threat = 8, goals = "4xlobo=10/1d6" },
    { name = "puente", threat = 6, goals = 50 },
    { name = "troll", threat = 8, goals = "troll=20/2d6" },
]
"""
D20_SCRIPT = """
for _ in range(180_000):
    d20.roll("1d8").total + d20.roll("1d6").total
"""
THIRTEEN_BONUSES = "[cards]\n" + "".join(f"{name} = {rank - 1}\n" for rank, name in RANKS.items())
MANY_DICE = "[combos.pair]\neffort_dice = 20\n[combos.two_pair]\neffort_dice = 20\n"


def measure_forecasts(env):
    larger = [*FORECAST, "--trials", "50000"]
    commands = {
        "d20": build_d20_command(D20_SCRIPT),
        "usual": FORECAST,
        "draws": [*FORECAST, "--draws", "1"],
        "enemies": [*FORECAST, "--goal", ENEMY],
        "larger": larger,
        **{hands: [*FORECAST, *hands.split()] for hands in LARGE_HANDS},
        "pack": [*FORECAST, "--goal", "12xlobo=10/1d6"],
        "bars": [*FORECAST, "--goal", *(f"lobo{n}=10/1d6" for n in range(1, 13))],
        "night": [ARCANO, "forecast", "--players", "4"],
        "sized night": [ARCANO, "forecast", "--players", "4", "--win", "90,70,55"],
        **{
            f"{bars}{win}": [*FORECAST, "--goal", *bars.split(), *win.split()]
            for bars in SIZED
            for win in ("", " --win 60")
        },
    }
    times = measure_interleaved({name: create_silent_job(command, env) for name, command in commands.items()}, rounds=7)
    print_ratio("forecast of 180,000 checks / d20", times["usual"], times["d20"], 0.15)
    print_ratio("the same with --draws 1 / d20", times["draws"], times["d20"], 0.25)
    print_ratio("the same with an enemy / d20", times["enemies"], times["d20"], 0.25)
    for bars in SIZED:
        print_ratio(f"--win 60 on {bars} / its forecast", times[f"{bars} --win 60"], times[bars], 5)
    print_ratio("--win 90,70,55 on three conflicts / their forecast", times["sized night"], times["night"], 5)
    print_ratio("a pack of twelve / twelve bars", times["pack"], times["bars"], 1.05)
    for hands in LARGE_HANDS:
        print_ratio(f"{hands} / the plain forecast", times[hands], times["usual"], 10)
    print_ratio("ten times the trials, time", times["larger"], times["usual"], 11)
    variants = {"": [], ", with an enemy": ["--goal", ENEMY]} | {f", {hands}": hands.split() for hands in LARGE_HANDS}
    for name, more in variants.items():
        peaks = (measure_peak_memory([*command, *more], env) for command in (larger, FORECAST))
        print_ratio(f"ten times the trials{name}, memory", *peaks, 1.1, "MiB", 1 / 1024)


def measure_odds_grid(env):
    odds = [ARCANO, "odds", "KH", "KS", "--csv", "--potencia"]
    jobs = {"ten": create_silent_job([*odds, "0,1,2,3,4,5,6,7,8,9"], env), "one": create_silent_job([*odds, "3"], env)}
    times = measure_interleaved(jobs, rounds=15)
    print_ratio("odds for 7 threats by 10 Potencias / for one", times["ten"], times["one"], 2)


def measure_slow_rules(env, path, work, rules, command, limit):
    path.write_text(rules)
    jobs = {"default": create_silent_job(command, env), "slow": create_silent_job([*command, "--rules", path], env)}
    times = measure_interleaved(jobs, rounds=5)
    print_ratio(f"{work} / default rules", times["slow"], times["default"], limit)


def run_pacer(cards, checks, threat):
    pacer = Pacer(Attempt(threat, cards, potencia=3), Ruleset(), checks)
    return [pacer.find_paced_play(face) for face in range(1, 9)]


def main():
    print_heading("Planning")
    with TemporaryDirectory() as directory:
        env, path = build_environment(directory), Path(directory, "slow.toml")
        Path(directory, "adventure.toml").write_text(NIGHT)
        measure_forecasts(env)
        measure_odds_grid(env)
        measure_slow_rules(
            env, path, "--opening-hand, thirteen bonuses", THIRTEEN_BONUSES, [ARCANO, "odds", "--opening-hand"], 10
        )
        check = [ARCANO, "check", "8", *map(str, SIXTEEN_CARDS[1]), "--auto", "max", "--effort-dice", "100"]
        measure_slow_rules(env, path, "--auto max, 16 cards, 20 dice a pair", MANY_DICE, check, 5)
    print_duration(
        "pacing 5 cards over 9 checks", measure_cold(partial(run_pacer, parse_cards("KH KS 7C 7D 3C"), 9, 8)), 0.05
    )
    worst = max(measure_cold(partial(run_pacer, hand, 9, threat)) for hand in TEN_CARDS for threat in (8, 16))
    print_duration("pacing 10 cards over 9 checks, the worst", worst, 2)


if __name__ == "__main__":
    main()

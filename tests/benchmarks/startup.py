"""One command, whole process, against other dice tools: python -m tests.benchmarks.startup"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from .timing import (
    ARCANO,
    BIN,
    build_d20_command,
    build_environment,
    create_piped_job,
    create_terminal_job,
    measure_interleaved,
    print_heading,
    print_ratio,
)

CHECK = ["check", "--threat", "8", "--cards", "KH", "KS"]
RULES = 'combo_cards = "none"\n[cards]\nA = 3\n[combos.straight]\nmultiplier = 3\n[threats]\nfacil = 6\nnormal = 8\n'
ROUNDS = 60
OTHER_MAIN_COMMANDS = ["effort --potencia 3 --crit 2", "threat --level severo", "hand new"]


def compare_with_peers(directory):
    env, rules = build_environment(directory), directory / "house.toml"
    rules.write_text(RULES)
    # Each with the most that it may take of dice's time.
    targets = {
        "check, piped": (create_piped_job([ARCANO, *CHECK], env), 0.6),
        "check on a terminal": (create_terminal_job([ARCANO, *CHECK], env), 0.7),
        "--help": (create_piped_job([ARCANO, "--help"], env), 0.85),
        "check --json": (create_piped_job([ARCANO, *CHECK, "--json"], env), 0.7),
        "check, Spanish and a rules file": (
            create_piped_job([ARCANO, "--lang", "es", "--rules", rules, *CHECK], env),
            0.8,
        ),
        "check, bare words": (create_piped_job([ARCANO, "check", "8", "KH", "KS"], env), 0.7),
        "check, as `arcano 8 KH KS`": (create_piped_job([ARCANO, "8", "KH", "KS"], env), 0.7),
        "roll 1d8+2": (create_piped_job([ARCANO, "roll", "1d8+2"], env), 0.7),
    }
    jobs = {name: job for name, (job, _) in targets.items()} | {
        "dice": create_piped_job([BIN / "roll", "1d8+2"], env),
        "d20": create_terminal_job(build_d20_command("print(d20.roll('1d8+2'))"), env),
        **{
            line: create_piped_job([ARCANO, *line.split()], build_environment(directory / line))
            for line in OTHER_MAIN_COMMANDS
        },
    }
    times = measure_interleaved(jobs, ROUNDS)
    for name, (_, max_ratio) in targets.items():
        print_ratio(f"{name} / dice's `roll 1d8+2`", times[name], times["dice"], max_ratio)
    for line in OTHER_MAIN_COMMANDS:
        print_ratio(f"{line} / the check", times[line], times["check, piped"], 1)
    print_ratio("check on a terminal / a one-line d20 script", times["check on a terminal"], times["d20"], 0.95)


def measure_real_cards(directory):
    env, full_count = build_environment(directory), [*CHECK, "--roll", "6"]
    lines = {
        "KK": ["8", "6", "KK"],
        "7": ["8", "6", "7"],
        "in words": ["8", "6", "par", "de", "reyes"],
        "in full": full_count,
    }
    jobs = {name: create_piped_job([ARCANO, *line], env) for name, line in lines.items()}
    times = measure_interleaved(jobs, ROUNDS)
    print_ratio("`8 6 KK` / the same check with options and suits", times["KK"], times["in full"], 1.05)
    print_ratio("`8 6 7` / `8 6 KK`", times["7"], times["KK"], 1.05)
    print_ratio("`8 6 par de reyes` / `8 6 KK`", times["in words"], times["KK"], 1.1)


def measure_saved_hand(directory, history):
    env = build_environment(directory)
    moves = "hand new --cards KH KS 7C 7D 3C\n" + "hand end-turn\n" * history
    subprocess.run([ARCANO, "batch", "-q"], input=moves, text=True, env=env, stdout=subprocess.DEVNULL, check=True)
    undo = create_piped_job([ARCANO, "undo"], env)
    jobs = {
        "hand": create_piped_job([ARCANO, *CHECK], env),
        "no table": create_piped_job([ARCANO, *CHECK], build_environment(directory / "empty")),
    }
    times = measure_interleaved(jobs, ROUNDS, after_each=lambda name: name == "hand" and undo())
    print_ratio(f"check that spends cards, {history:,} entries / no table", times["hand"], times["no table"], 1.2)


def main():
    print_heading("Start-up")
    with TemporaryDirectory() as directory:
        compare_with_peers(Path(directory))
        measure_real_cards(Path(directory))
        for history in (0, 20_000):
            measure_saved_hand(Path(directory, str(history)), history)


if __name__ == "__main__":
    main()

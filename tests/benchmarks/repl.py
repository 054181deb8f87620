"""One line in the REPL: python -m tests.benchmarks.repl"""

import os
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from ..terminal import Terminal
from .timing import ARCANO, build_environment, create_terminal_job, measure_seconds, print_heading, print_ratio

LINES = ["check Ana ogro --auto max", "damage Ana 1d6", "undo 2", "roll 2d6+3"]
SENTENCE = "Ana leaps from the old bridge and strikes the ogro with her axe, she rolled a 6 and adds +2"
assert len(SENTENCE.split()) == 20


def enter(terminal, line):
    terminal.send(f"{line}\n")
    output = b""
    while not output.endswith("› ".encode()):
        output += os.read(terminal.fd, 65536)


def read_resident_kib(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0])


def main():
    print_heading("The prompt")
    with TemporaryDirectory() as directory:
        env = build_environment(directory)
        table = "hand new -p Ana -p Beto -p Cira -p Dani\nstart 8 ogro=999"
        subprocess.run([ARCANO, "batch", "-q"], input=table, text=True, env=env, stdout=subprocess.DEVNULL, check=True)
        with Terminal([ARCANO, "play"], env) as terminal:
            terminal.expect("› $")

            def run_typed_lines():
                return median(
                    measure_seconds(lambda: [enter(terminal, line) for line in LINES]) for _ in range(5)
                ) / len(LINES)

            def run_direct_calls():
                return measure_seconds(
                    lambda: [create_terminal_job([ARCANO, *line.split()], env)() for line in LINES]
                ) / len(LINES)

            print_ratio(
                "a line at the prompt / a separate call",
                *zip(*((run_typed_lines(), run_direct_calls()) for _ in range(10)), strict=True),
                0.1,
            )

            def run_menu():
                return median(measure_seconds(lambda: enter(terminal, f"{SENTENCE}\n")) for _ in range(5))

            def run_three_checks():
                taken = [measure_seconds(lambda: enter(terminal, LINES[0])) for _ in range(3)]
                enter(terminal, "undo 3")
                return sum(taken)

            pairs = [(run_menu(), run_three_checks()) for _ in range(20)]
            print_ratio("the list for a 20-word line / three checks", *zip(*pairs, strict=True), 1)
            memory = {}
            for count in range(1, 10_001):
                enter(terminal, LINES[(count - 1) % len(LINES)])
                if count in (1_000, 10_000):
                    memory[count] = [read_resident_kib(terminal)]
    print_ratio("after 10,000 lines / after 1,000, memory", memory[10_000], memory[1_000], 1.1, "MiB", 1 / 1024)


if __name__ == "__main__":
    main()

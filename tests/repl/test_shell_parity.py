"""A shell on a terminal and the REPL prompt every player alike."""

import re
from random import Random

import pytest

from arcano_cli.cli.streams import Streams

from ..case_counts import scale_case_count, select_variations
from ..driver import ArcanoDriver, FakeTerminal, get_program, run_program, split_tokens

NAMES = ["Ana", "Beto", "Cira", "Dario"]
HABITS = ["", "--own-deck", "--own-dice", "--own-deck --own-dice"]


class RandomAnswerTerminal(FakeTerminal):
    """Types the `lines` in the REPL. It answers each prompt at random, the same way for the same `seed`."""

    def __init__(self, seed, lines=()):
        super().__init__([])
        self.rng, self.lines = Random(seed), list(lines)

    def readline(self, *_):
        question = self.getvalue().rpartition("\n")[2].strip()
        if question.endswith("›"):
            answer = self.lines.pop(0)
        else:
            self.questions.append(question)
            answer = self.rng.choice(list_answers(question))
        self.write(answer + "\n")
        return answer + "\n"


def list_answers(question):
    if "d8" in question:
        return ["", "3", "7", "6 KK"]
    if question == "Play:":
        return ["", "1", "K", "77", "pair"]
    if dice := re.search(r"(\d+)d6", question):
        return ["", " ".join("4" * int(dice[1]))]
    return ["1", "2"] if "Enter" not in question else ["", "1"]


def set_up_table(arcano, names, habits):
    for name, habit in zip(names, habits, strict=False):
        arcano.run_all(f"player set {name} {habit} --seed 1", f"hand new {name} --seed {len(name)}")
    arcano("start 8 ogro=900/1d2 puerta=900")
    return arcano


def run_in_shell(arcano, line, seed):
    console = RandomAnswerTerminal(seed)
    run_program(
        get_program(), split_tokens(line), Streams({"ARCANO_HOME": str(arcano.home)}, console, console, console)
    )
    return console.questions


def run_in_repl(arcano, line, seed):
    """Its own screen is no terminal here, which spares it `input`."""
    console = RandomAnswerTerminal(seed, [line, "exit"])
    screen = type("Screen", (), {"write": console.write, "flush": console.flush, "isatty": lambda _: False})()
    run_program(get_program(), ["play"], Streams({"ARCANO_HOME": str(arcano.home)}, console, screen, screen))
    return console.questions


def generate_line(rng, player_name):
    options = rng.choice(["", "", "--roll 5", "--auto success", "--ask", "--no-ask", "--exit-status"])
    # With no bar, a line that asks nothing is refused in a shell, while the REPL prompts for what is missing.
    starts = ["check {} ogro", "check {} -t9", "defend {}", "defend {} -t11", *([] if options else ["check {}"])]
    return f"{rng.choice(starts).format(player_name)} {options}"


@pytest.mark.parametrize("size", select_variations([1, 2, 4]))
def test_shell_and_repl_give_same_prompts_and_table(tmp_path, size):
    rng, asked = Random(size), set()
    for evening in range(2 + scale_case_count(20)):
        habits = rng.sample(HABITS, len(HABITS))
        shell, prompt = (
            set_up_table(ArcanoDriver(tmp_path / f"{item}{evening}"), NAMES[:size], habits) for item in "sp"
        )
        for seed in range(10):
            line = generate_line(rng, rng.choice([*NAMES[:size], "--all"]))
            line = f"{'conflict enemies' if seed % 5 == 4 else line} --seed {seed}"
            questions = run_in_shell(shell, line, seed)
            assert (questions, shell.load_table()) == (run_in_repl(prompt, line, seed), prompt.load_table()), line
            asked.update(re.findall("Play|d8|d6", " ".join(questions)))
    assert "Play" in asked and (size == 1 or asked == {"Play", "d8", "d6"})


@pytest.mark.parametrize("habit", select_variations(HABITS, every=4))
@pytest.mark.parametrize("where", [run_in_shell, run_in_repl])
def test_second_player_does_not_affect_named_line(tmp_path, where, habit):
    alone, joined = (set_up_table(ArcanoDriver(tmp_path / str(size)), NAMES[:size], [habit, ""]) for size in (1, 2))
    joined(f"hand new {NAMES[1]} --size 0")  # With a card to donate, they would make a hopeless check stop.
    for table in (alone, joined):  # By default, this follows the dice of every player.
        table(f"conflict set --{'' if 'dice' in habit else 'no-'}own-dice")
    rng = Random(habit)
    for seed in range(8 + scale_case_count(30)):
        line = f"{generate_line(rng, 'Ana')} --seed {seed}"
        assert where(alone, line, seed) == where(joined, line, seed), line
        assert joined.load_table()._replace(players=joined.load_table().players[:1]) == alone.load_table()

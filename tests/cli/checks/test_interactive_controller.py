"""On a terminal, a player's check that names no cards shows the die and then asks for them."""

import shlex
import signal

import pytest

from ...case_counts import select_variations
from ...driver import PROGRAM, split_tokens
from ...terminal import ESCAPES, Terminal

# With this seed the d8 shows 6.
SIX = "--seed 42"


@pytest.fixture
def you(arcano):
    arcano.run_all("hand new 3C 9D KC AC AD", "player set you --name Selene --potencia 3")
    return arcano


def get_last_check(arcano):
    return arcano.get_json_rows("log")[-1]["results"][0]


def test_d8_is_shown_before_card_prompt_on_real_terminal(you):
    with Terminal([*PROGRAM, *split_tokens(f"8 {SIX}")], you.build_environment()) as terminal:
        terminal.expect("d8 6 against 8 · 3♣ 9♦ K♣ A♣ A♦")
        terminal.send_answer("Play: ", "aces")
        terminal.expect("Critical ×2 · Selene: 16 against 8")
        assert terminal.finish() == 0
    assert get_last_check(you)["hand"]["discard"] == ["AC", "AD"]


@pytest.mark.parametrize(("key", "status"), [("\x03", -signal.SIGINT), ("\x04", 130)], ids=["Ctrl-C", "Ctrl-D"])
def test_cancelling_spends_nothing_and_reports_d8(you, key, status):
    before = you.read_table_bytes()
    with Terminal([*PROGRAM, *split_tokens(f"8 {SIX}")], you.build_environment()) as terminal:
        terminal.expect("Play: ")
        terminal.wait_until_reading()
        terminal.send(key)
        assert terminal.finish() == status
        assert "Keep your die with --roll 6." in terminal.text
    assert you.read_table_bytes() == before


@pytest.mark.parametrize("redirection", ["< /dev/null", "2> /dev/null", "2>&1 | cat"])
def test_never_prompts_without_terminal(you, redirection):
    with Terminal(["sh", "-c", f"{shlex.join(PROGRAM)} 8 {SIX} {redirection}"], you.build_environment()) as terminal:
        assert terminal.finish() == 0
        assert "Failure" in terminal.text


def test_piped_check_prompts_on_stderr_only(you, tmp_path):
    line = f"{shlex.join(PROGRAM)} 8 {SIX} --markdown --brief | cat > post.md"
    with Terminal(["sh", "-c", line], you.build_environment()) as terminal:
        terminal.send_answer("Play: ", "aces")
        assert terminal.finish() == 0
    [post] = (tmp_path / "post.md").read_text("utf-8").splitlines()
    assert post.startswith("**Critical ×2** · **Selene**")


@pytest.mark.parametrize(
    "line", select_variations(["8 --json", "8 -q", "effort --json", "effort -q", "effort --no-ask"])
)
def test_machine_format_never_prompts(you, line):
    you("player set you --own-dice")
    with Terminal(["sh", "-c", f"{shlex.join(PROGRAM)} {line} | cat"], you.build_environment()) as terminal:
        assert (terminal.finish(), "Enter" in terminal.text) == (0, False)


@pytest.mark.parametrize(("answer", "output"), [("4 5", "2d6 (4, 5) + 3 = 12"), ("9", "2d6 (9) + 3 = 12")])
def test_effort_prompts_for_own_dice(you, answer, output):
    assert you.run_on_terminal("effort x2").questions == []
    you("player set you --own-dice")
    console = you.run_on_terminal("effort x2 --brief", answer)
    assert (console.questions, output in ESCAPES.sub("", console.getvalue())) == (
        ["Your 2d6 alone (Enter rolls):"],
        True,
    )


@pytest.mark.parametrize("options", ["--rolls 4", "--times 2", "--multiple 0", "--no-hand", "--no-ask"])
def test_effort_does_not_prompt_when_faces_are_given(you, options):
    you("player set you --own-dice")
    assert you.run_on_terminal(f"effort {options}").questions == []


@pytest.mark.parametrize("line", ["8", "8 Selene", "8 me", "8 --brief", "8 --markdown", "defend -t8", "8 --roll 6"])
def test_prompts_only_for_cards(you, line):
    assert you.run_on_terminal(f"{line} {SIX}", "KC").questions == ["Play:"]
    assert get_last_check(you)["hand"]["discard"] == ["KC"]


@pytest.mark.parametrize(
    "line",
    [
        *(
            f"8 {option}"
            for option in ("--no-ask", "--auto max", "--times 2", "--json", "--csv", "-q", "--field total")
        ),
        *("8 --no-hand", "8 KC", "check --threat 8 --cards KH KS", "8 --cards", "8 --play KC"),
        *("8 --roll 8 --effort-rolls 3", "batch lines.txt"),
        *("99", "99 --ask", "defend -t6"),  # No play does better than none.
    ],
)
def test_does_not_prompt(you, tmp_path, line):
    (tmp_path / "lines.txt").write_text("8")
    assert you.run_on_terminal(f"{line} {SIX}").questions == []


@pytest.mark.parametrize("line", ["8 Ana", "8", "Ana ogro", "defend Ana -t8", "check --all", "conflict enemies"])
def test_every_saved_player_is_prompted(arcano, line):
    arcano.run_all("hand new -p Ana -c KH KS", "hand new -p default -c KS", "start 8 ogro=30/1d6")
    seed = "--seed 0" if "enemies" in line else SIX  # The ogro then rolls 10, and Ana 4.
    assert arcano.run_on_terminal(f"{line} {seed}", "").questions == ["Play:"]


@pytest.mark.parametrize(
    ("options", "variable", "asks"),
    [
        ("", "0", False),
        ("", "1", True),
        ("", "", True),
        ("--ask", "0", True),
        ("--exit-status", "", False),
        ("--exit-status --ask", "0", True),
    ],
)
def test_script_can_disable_prompts(you, options, variable, asks):
    console = you.run_on_terminal(f"6 {SIX} {options}", "", "", ARCANO_ASK=variable)
    assert bool(console.questions) == asks


def test_invalid_ask_variable_is_refused(you):
    with Terminal([*PROGRAM, "8"], you.build_environment(ARCANO_ASK="never")) as terminal:
        assert (terminal.finish(), "Choose from: 0, 1" in terminal.text) == (2, True)


@pytest.mark.parametrize(("options", "output"), [("", "Failure"), ("--ask", "needs a terminal")])
def test_background_job_never_prompts(you, options, output):
    script = f"set -m; {shlex.join(PROGRAM)} 8 {SIX} {options} & wait; echo done"
    with Terminal(["bash", "-c", script], you.build_environment()) as terminal:
        terminal.expect(output)
        assert terminal.finish() == 0


def test_ctrl_c_in_group_keeps_saved_checks_and_reports_d8(arcano):
    arcano.run_all(*(f"hand new -p {name} -c KH KS" for name in ("Ana", "Beto", "Cira")))
    with Terminal([*PROGRAM, *split_tokens("check --all 8 --roll 5")], arcano.build_environment()) as terminal:
        terminal.send_answer("Play: ", "kings")
        terminal.expect(r"(?s)Beto · d8 5.*Play: ")
        terminal.wait_until_reading()
        terminal.send("\x03")
        assert terminal.finish() == -signal.SIGINT
        assert ("Keep your die with --roll 5." in terminal.text, "stopped after 1" in terminal.text) == (True, True)
    assert [len(player.discard) for player in arcano.load_table().players] == [2, 0, 0]


@pytest.mark.parametrize(("card", "questions"), [("KH", ["Play:"]), ("2C", [])])
def test_prompts_for_donated_card_only_if_useful(arcano, card, questions):
    arcano.run_all(f"hand new -p Ana -c {card}", f"donate {card}", "hand new -p default --size 0")
    assert arcano.run_on_terminal(f"8 {SIX}", "").questions == questions


@pytest.mark.parametrize(("cards", "questions"), [("2C 2D", ["Play:"]), ("2C 3D", [])])
def test_prompts_for_drawing_combo_even_on_failure(arcano, cards, questions):
    arcano.write_rules("[combos.pair]\ndraw = 1")
    arcano(f"hand new {cards}")
    assert arcano.run_on_terminal("99", "").questions == questions


@pytest.mark.parametrize(
    ("line", "answers", "asked"),
    [
        ("8 KC", ["6", "4"], ["Your d8", "Your 1d6"]),
        ("8", ["6", "KC", "4"], ["Your d8", "Play:", "Your 1d6"]),
        ("8 KC --roll 6", ["4"], ["Your 1d6"]),
        ("8 KC --roll 6 --effort-rolls 4", [], []),
    ],
)
def test_prompts_for_own_dice_unless_given(arcano, line, answers, asked):
    arcano.run_all("hand new KC", "player set you --own-dice --potencia 3")
    questions = arcano.run_on_terminal(line, *answers).questions
    assert [" ".join(question.split()[:2]) for question in questions] == asked
    assert get_last_check(arcano)["effort_total"] == 4 + 3


def test_no_ask_applies_in_repl(you):
    assert "Play:" not in "".join(you.run_repl(f"check 8 --no-ask {SIX}"))
    assert get_last_check(you)["total"] == 6


def test_repl_odds_equal_shell_odds(you):
    assert you.run_repl("odds 8 --cards --field success.exact")[-1] == "1/8"
    assert you.run_repl("odds 8 --field success.exact")[-1] == you.get_json("odds 8")["success"]["exact"] == "1"

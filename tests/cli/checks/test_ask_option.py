import signal

import pytest

from ...driver import PROGRAM, split_tokens
from ...terminal import Terminal

PLAY = "Play: "


@pytest.fixture
def ask(arcano):
    arcano.run_all("hand new --cards KH KS 7C 7D 3C", "conflict start --threat 8 --goal 99 --dynamic")
    return lambda options, program="": Terminal(
        [*PROGRAM, *split_tokens(f"{program} check --hand --ask {options}")], arcano.build_environment()
    )


def get_last_check(arcano):
    return arcano.get_json_rows("log")[-1]["results"][0]


def test_d8_and_advice_come_first_and_typo_keeps_d8(arcano, ask):
    with ask("--seed 42") as terminal:
        terminal.expect("d8 6 against 8")
        terminal.expect("2  K♥ K♠")
        for typo, expected_text in [("KX", "no valid suit"), ("AS", "not in the hand"), ("9", "doesn't hold 9")]:
            terminal.send_answer(PLAY, typo)
            terminal.expect(expected_text)
        terminal.send_answer(PLAY, "2")
        terminal.send_answer("Your 2d6", "")
        assert terminal.finish() == 0
    check = get_last_check(arcano)
    assert (check["roll"], check["total"], check["hand"]["discard"], check["seed"]) == (6, 16, ["KH", "KS"], 42)


@pytest.mark.parametrize(("reply", "total"), [("", 6), ("pass", 6), ("k♥, 3c", 9)])
def test_accepts_cards_or_pass(arcano, ask, reply, total):
    with ask("--seed 42") as terminal:
        terminal.send_answer(PLAY, reply)
        if total >= 8:
            terminal.send_answer("Your 1d6", "")
        assert terminal.finish() == 0
    assert get_last_check(arcano)["total"] == total


@pytest.mark.parametrize(("reroll", "faces"), [("", [5, 6, 5, 4]), ("4", [2, 6, 5, 5]), ("0", [2, 6, 5, 4])])
def test_prompts_for_real_dice_and_rerolls(arcano, ask, reroll, faces):
    with ask("--roll 8") as terminal:
        terminal.send_answer(PLAY, "7C 7D KH KS")
        terminal.send_answer("Faces of your 4d6", "2 6")
        terminal.expect("needed: 4")
        terminal.send_answer("Faces of your 4d6", "2 6 5 4")
        terminal.send_answer("Faces to reroll", "2 4")
        terminal.expect("up to 1 of these")
        terminal.send_answer("Faces to reroll", reroll)
        if reroll != "0":
            terminal.send_answer("New face for", "5")
        assert terminal.finish() == 0
    check = get_last_check(arcano)
    assert ([die["face"] for die in check["effort"]["dice"]], "seed" in check) == (faces, False)


def test_enter_rolls_effort_and_prompts_are_translated(arcano, ask):
    with ask("--roll 8 --seed 42", program="--lang es") as terminal:
        terminal.send_answer("Jugada:", "paso")
        terminal.send_answer("Tu d6", "")
        assert terminal.finish() == 0
    assert get_last_check(arcano)["effort_total"] == 4


@pytest.mark.parametrize(("key", "status"), [("\x03", -signal.SIGINT), ("\x04", 130)], ids=["Ctrl-C", "Ctrl-D"])
def test_cancelling_changes_nothing(arcano, ask, key, status):
    before = arcano.read_table_bytes()
    with ask("--roll 6") as terminal:
        terminal.send_answer(PLAY, "1")
        terminal.expect("Your 1d6.*: ")
        terminal.wait_until_reading()
        terminal.send(key)
        assert terminal.finish() == status
        assert "Traceback" not in terminal.text
    assert arcano.read_table_bytes() == before


@pytest.mark.parametrize(("meanwhile", "status"), [("hand draw", 0), ("hand discard KH", 2), ("conflict effort 10", 2)])
def test_prompt_holds_no_lock_and_play_is_revalidated(arcano, ask, meanwhile, status):
    with ask("--seed 42") as terminal:
        terminal.expect(PLAY)
        arcano(meanwhile)
        terminal.send("KH\n\n")
        assert terminal.finish() == status
        assert ("Keep your die with --roll 6" in terminal.text) == bool(status)
    assert len(arcano.get_json_rows("log")) == (3 if status else 4)


def test_error_without_terminal_names_alternatives(arcano):
    status, out, err = arcano.run_process("check --threat 8 --ask")
    assert (status, out, "--roll" in err, "--auto" in err) == (2, "", True, True)

"""The GM's real dice: an enemy's attack and its damage."""

import re
import signal

import pytest

from ...driver import PROGRAM, split_tokens
from ...terminal import Terminal

VICTIM = "ogro attacks (Enter: at random):"
ATTACK = "ogro's attack, 1d12 alone (Enter rolls):"
D8 = "Beto's d8 (Enter rolls it):"
DAMAGE = "ogro's damage, 2d6 alone: faces or sum (Enter rolls):"


@pytest.fixture
def fight(arcano):
    arcano.run_all(*(f"player set {name} --own-dice --own-deck" for name in ("Ana", "Beto")), "start 8 ogro=40/2d6+1")
    return arcano


def get_life(arcano):
    return arcano.load_table().get_player("Beto").life


def get_last_result(arcano):
    return arcano.get_json_rows("log")[-1]["results"][-1]


def test_own_dice_follows_players_until_chosen_and_choice_is_kept(fight):
    def is_on():
        return fight.get_json("conflict show")["own_dice"]

    assert is_on()
    assert "Dice real dice for the enemies" in fight.get_steps("conflict show")
    fight("player set Ana --no-own-dice")
    assert not is_on()
    fight("conflict set --own-dice")
    assert "real dice for the enemies" in fight.get_json("log 1")["summary"]
    fight.run_all("conflict end", "start 8 lobo=5")
    assert is_on()
    fight.run_all("player set Ana --own-dice", "conflict end", "start 8 lobo=5 --no-own-dice")
    assert not is_on()


def test_own_dice_is_off_with_no_players(arcano):
    assert arcano.get_json("start 8 ogro=40/2d6")["own_dice"] is False


@pytest.mark.parametrize(
    ("answers", "questions", "life"),
    [
        (["Beto 7 4 KK"], [VICTIM], 30),
        (["beto, 7, 4, pair of kings"], [VICTIM], 30),
        (["2 7 7"], [VICTIM], 30),
        (["Beto 7 4 nothing", "5"], [VICTIM, DAMAGE], 24),
        (["Beto 7 4 nothing", "3 4"], [VICTIM, DAMAGE], 22),
        (["Beto 7 4", "KK"], [VICTIM, "Play:"], 30),
        (["Beto 7", "4 KK"], [VICTIM, D8], 30),
        (["Beto", "7 4 KK"], [VICTIM, ATTACK], 30),
        (["Beto", "7", "4", "", "6+6"], [VICTIM, ATTACK, D8, "Play:", DAMAGE], 17),
    ],
)
def test_answer_may_carry_rest_of_defence(fight, answers, questions, life):
    assert fight.run_on_terminal("conflict enemies", *answers).questions == questions
    assert (get_life(fight), get_last_result(fight)["threat"]) == (life, 7)


@pytest.mark.parametrize("lines", [["damage Ana 3"], ["Ana takes 3", "1"]])
def test_command_at_victim_prompt_keeps_number(fight, lines):
    fight.run_repl("enemies", *lines, "Beto 7 8")
    assert (fight.load_table().get_player("Ana").life, get_last_result(fight)["player"]) == (27, "Beto")


def test_victim_may_be_named_in_sentence(fight):
    fight.run_repl("enemies", "a Beto con un 7, saco 8")
    assert [get_last_result(fight)[key] for key in ("player", "threat", "roll")] == ["Beto", 7, 8]


@pytest.mark.parametrize(("name", "typed"), [("Ana 2", "Ana 2"), ("Orco2", "Orco 2"), ("Orco2", "or 2")])
def test_number_in_name_is_not_die(fight, name, typed):
    fight(f"player set Beto --name '{name}'")
    fight.run_on_terminal("conflict enemies", f"{typed} 7 8")
    assert [get_last_result(fight)[key] for key in ("player", "threat", "roll")] == [name, 7, 8]


@pytest.mark.parametrize(
    ("answers", "repeated_question", "message"),
    [
        (["Beto 13", "7 4 nothing", "5"], ATTACK, "d12 must be from 1 to 12"),
        (["Beto 0 4", "7 4 nothing", "5"], ATTACK, "d12 must be from 1 to 12"),
        (["Beto 7 KK", "7 4 nothing", "5"], ATTACK, "the 7 could be the enemy's d12 or the d8"),
        (["Beto 7 +1 4", "7 4 nothing", "5"], ATTACK, "7 +1 4"),
        (["Beto 7 3 kings", "4 nothing", "5"], D8, "could be the d8 or part of the cards"),
        (["Beto 7 9", "4 nothing", "5"], D8, "d8 must be from 1 to 8"),
        (["Beto 7 4 KX", "4 nothing", "5"], D8, "KX"),
        (["Zoe 7 4", "Beto 7 4 nothing", "5"], VICTIM, "1 Ana, 2 Beto"),
        (["Beto 7 4 nothing", "14", "5"], DAMAGE, "2d6 must be from 2 to 12"),
        (["Beto 7 4 nothing", "1", "5"], DAMAGE, "2d6 must be from 2 to 12"),
        (["Beto 7 4 nothing", "7 1", "5"], DAMAGE, "d6 must be from 1 to 6"),
        (["Beto 7 4 nothing", "2 2 1", "5"], DAMAGE, "Numbers given: 3"),
        (["Beto 7 4 nothing", "lots", "5"], DAMAGE, "lots"),
    ],
)
def test_bad_answer_is_asked_again_and_earlier_ones_are_kept(fight, answers, repeated_question, message):
    terminal = fight.run_on_terminal("conflict enemies", *answers)
    assert message in " ".join(terminal.getvalue().split())
    assert repeated_question in terminal.questions[1:]
    assert (get_life(fight), get_last_result(fight)["threat"], get_last_result(fight)["roll"]) == (24, 7, 4)


@pytest.mark.parametrize(
    ("damage", "answer", "total"),
    [
        ("1d6", "4", 4),
        ("2d6*2", "5", 10),
        ("3d6kh2", "1 6 5", 11),
        ("3d6kh2", "11", 11),
        ("1d6!", "6 2", 8),
        ("1d8+1d4+2", "9", 11),
        ("1d8+1d4+2", "8 and 1", 11),
    ],
)
def test_damage_takes_faces_or_sum(fight, damage, answer, total):
    fight.run_on_terminal(f"defend Beto --threat 7 --damage {damage}", "4 nothing", answer)
    assert get_life(fight) == 30 - total


def test_sum_is_refused_if_total_is_undetermined(fight):
    terminal = fight.run_on_terminal("defend Beto --threat 7 --damage max(1d6,1d8)", "4 nothing", "5", "5 2")
    assert (len(terminal.questions), get_life(fight)) == (3, 25)


def test_interrupted_enemy_takes_both_faces(fight):
    fight.run_on_terminal("defend Beto --threat 2d12kl1", "9 3", "4")
    assert get_last_result(fight)["threat"] == 3


def test_nothing_is_asked_that_line_gave(fight):
    assert fight.run_on_terminal("defend Beto --threat 9 --roll 1 --cards 2H --damage 5").questions == []
    assert fight.run_on_terminal("check Beto ogro --roll 1 --cards 3H --damage 4").questions == []
    assert get_life(fight) == 21


def test_failed_first_attack_asks_for_damage_once(fight):
    assert fight.run_on_terminal("check Beto ogro", "1 nothing", "7").questions == [D8, DAMAGE]
    assert fight.run_on_terminal("check Beto ogro", "1 nothing").questions == [D8]
    assert get_life(fight) == 22


def test_breakdown_marks_real_rolls(fight):
    rows = fight.run_on_terminal("defend Beto", "7 4 nothing", "5", NO_COLOR="1").getvalue().splitlines()
    steps = {" ".join(row.split()) for row in rows}
    assert {"Attack 1d12 (7) = 7 real dice", "Damage 2d6 (5) + 1 = 6 real dice"} <= steps


def test_enter_rolls_what_seed_rolls_unasked(fight):
    line = "defend Beto --roll 1 --cards 2H --bonus -9 --seed 5"
    expected = fight.get_json(line)
    fight("undo")
    assert fight.run_on_terminal(line, "", "").questions == [ATTACK, DAMAGE]
    assert get_last_result(fight) == expected


def test_nothing_is_asked_of_gm_with_own_dice_off(fight):
    fight("conflict set --no-own-dice")
    assert fight.run_on_terminal("defend Beto --bonus -9", "1 nothing").questions == [D8]


@pytest.mark.parametrize("answer_count", [1, 2])
def test_interrupt_saves_nothing_of_attack(fight, answer_count):
    before = fight.read_table_bytes()
    questions, answers = [VICTIM, ATTACK, DAMAGE], ["Beto", "7 4 2H"]
    with Terminal([*PROGRAM, *split_tokens("conflict enemies")], fight.build_environment()) as terminal:
        for question, answer in zip(questions, answers[:answer_count], strict=False):
            terminal.send_answer(re.escape(question), answer)
        terminal.expect(re.escape(questions[answer_count]))
        terminal.wait_until_reading()
        terminal.send("\x03")
        assert terminal.finish() == -signal.SIGINT
    assert fight.read_table_bytes() == before


@pytest.mark.parametrize("line", ["check 8 --no-hand", "check Beto puerta", "check Beto ogro"])
def test_damage_option_is_ignored_with_notice_where_none_is_at_stake(fight, line):
    fight.run_all("conflict set puerta=5", "check Beto ogro --roll 8")
    assert "--damage is ignored" in fight.expect_notice(f"{line} --roll 1 --damage 9")[1]
    assert get_life(fight) == 30

"""Real cards and dice in the REPL."""

import pytest

from ..driver import extract_menu_commands

TABLE = """\
player set Beto --potencia 2 --own-deck --own-dice
hand new -p Ana -c KH KS 7C 7D
player set Kira
conflict start 8 ogro=30/1d6
"""
RESULT = "Critical ×2 · Beto: (6 + 2) × 2 = 16* against 8 with K K (Pair); Effort 2d6 (4, 5) + 2 = 11; ogro 19/30"


@pytest.mark.parametrize(
    "line", ["Beto 6 KK", "Beto 6 par de reyes", "be 6 kk", "Beto KK 6", "Beto ataca al ogro 6 con reyes"]
)
def test_attack_takes_two_inputs(table, line):
    assert table.run_repl(line, "4 5")[1:] == ["Your 2d6 alone (Enter rolls): 4 5", RESULT]


@pytest.mark.parametrize(("line", "total"), [("Beto 6 77", 14), ("Beto 6 7H 7S", 14), ("Beto 9 7 77", 16)])
def test_bare_number_is_d8(table, line, total):
    table.run_repl(line, "4")
    assert table.get_json("log 1")["results"][0]["total"] == total


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("Ana 6 KK", {"check Ana KK --roll 6", "check Ana KK --threat 6"}),
        ("ogro Beto 6 KK", {"defend Beto ogro KK --roll 6", "defend Beto ogro KK --threat 6"}),
        ("Beto 77", {"check Beto --cards 77", "check Beto --threat 77"}),
        ("Beto 3 kings", {"check Beto kings --roll 3", "check --player Beto --cards 3 kings"}),
    ],
)
def test_ambiguous_line_shows_menu(table, saved, line, offered):
    assert offered <= set(extract_menu_commands(table.run_repl(line)))
    assert table.read_table_bytes() == saved


def test_number_could_be_d8_or_member(table):
    table("conflict set 2xlobo=10/1d6")
    assert extract_menu_commands(table.run_repl("Beto lobo 2 KK")) == [
        "check Beto lobo KK --roll 2",
        "check Beto lobo2 KK",
    ]


def test_rank_takes_precedence_over_name_prefix(table):
    table.run_repl("Beto 6 k", "4")
    assert table.get_json("log 1")["results"][0]["plays"][0]["cards"] == ["K"]


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("Beto rolled 6 with KH KS", "check Beto KH KS --roll 6"),
        ("Beto sacó un 6 y juega par de reyes", "check Beto par de reyes --roll 6"),
        ("Beto attacks the ogro and rolled 3 kings", "check Beto ogro kings --roll 3"),
        ("el ogro tiró 7 contra Ana", "defend Ana ogro --threat 7"),
        ("Ana sacó 2 cartas", "hand draw Ana 2"),
        ("the ogro rolled 5 damage to Ana", "player damage Ana 5"),
        ("Beto hits it with KK 77", "check --player Beto --cards KK 77"),
    ],
)
def test_d8_and_cards_in_free_text(table, line, first):
    assert extract_menu_commands(table.run_repl(line))[0] == first


@pytest.mark.parametrize("reason", ["why", "¿Por qué?", "porque"])
def test_explain_command_repeats_steps_and_saves_nothing(table, reason):
    output = table.run_repl("Beto 6 KK", "4 5", "status", reason)
    assert [" ".join(row.split()) for row in output if row.startswith("Pair")] == ["Pair ×2 = 16 K K"]
    assert table("log 2 -q").splitlines() == ["conflict start", "check"]


def test_explain_command_covers_effort_and_works_at_prompt(table):
    output = table.run_repl("why", "effort x2 --rolls 2 3", "Beto", "why", "cancel")
    assert ("no check, defence or Effort" in output[1], "Effort 5, Critical ×2 · Nobody" in output) == (True, True)


def test_name_prefix_before_cards_is_not_filler(table):
    table.run_repl("check -t9 -r1 an KH")
    assert table.get_json("log 1")["player"] == "Ana"

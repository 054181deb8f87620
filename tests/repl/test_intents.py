"""Sentences from a real table, and the menu item that each must get."""

import pytest

from ..driver import extract_menu_commands
from .test_menu import get_sentences

TABLE = """\
hand new -p Ana KH KS 7C 7D 3C
player set Beto --own-deck --own-dice
player set Carmen --own-deck --own-dice
start 8 2xlobo=10/1d6 ogro=30/2d6
"""


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        *((f"Beto {verb} 3", "check Beto --roll 3") for verb in ("saca", "tira", "rolls", "consigue un", "has a")),
        *((f"Beto 2 {words}", "check Beto --roll 2 --cards") for words in ("sin cartas", "no cards", "nada")),
        ("Beto saca 2 cartas", "hand draw Beto 2"),
        ("Ana ataca ogro, sacó 3", "check Ana ogro --roll 3"),
        ("Ana attacks ogro, rolled 3", "check Ana ogro --roll 3"),
        ("Ana attacks the ogro and rolls a 3", "check Ana ogro --roll 3"),
        ("ogro ataca a Beto, sacó 3", "defend Beto ogro --threat 3"),
        ("ogro ataca a Beto, Beto saca 3", "defend Beto ogro --roll 3"),
        ("ogro attacks Beto and the d8 shows 3", "defend Beto ogro --roll 3"),
        ("Carmen tira un 6 y juega el 6 y el 2", "check Carmen --roll 6 --cards 6 2"),
        ("ogro ataca a Beto con un 12", "defend Beto ogro --threat 12"),
        ("ogro attacks Beto with 7", "defend Beto ogro --threat 7"),
        ("el ogro ataca a Beto con 7, 4", "defend Beto ogro --threat 7 --roll 4"),
    ],
)
def test_intended_move_is_first(table, saved, sentence, expected):
    assert extract_menu_commands(table.run_repl(sentence))[0] == expected
    assert table.read_table_bytes() == saved


@pytest.mark.parametrize("face", range(1, 9))
@pytest.mark.parametrize("sentence", ["Ana saca {}", "Ana consigue {}", "ahora Ana {}", "Ana {} sin cartas"])
def test_player_and_face_always_offer_attack(table, sentence, face):
    assert any(
        offer.startswith(f"check Ana --roll {face}")
        for offer in extract_menu_commands(table.run_repl(sentence.format(face)))
    )


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [("Ana takes 7", ["Ana takes 7 damage"]), ("el ogro ataca a Beto", ["ogro attacks Beto", "Beto attacks ogro"])],
)
def test_only_rows_that_use_verb_names_and_numbers_are_listed(table, sentence, expected):
    assert get_sentences(table.run_repl(sentence)) == [*expected, "something else"]


def test_row_lists_name_that_command_ignores(table):
    output = table.run_repl("bola de fuego de Ana: 2d6 a todos los lobos")
    assert get_sentences(output)[0] == "each lobo takes 2d6 damage (leaves out Ana)"


@pytest.mark.parametrize("sentence", ["I draw 2 cards", "yo robo 2 cartas"])
def test_first_person_is_you(table, sentence):
    table("player set Ana --you")
    table.run_repl(sentence, "1")
    assert len(table.load_table().get_player("Ana").hand) == 7


def test_new_day_says_life_is_unchanged_and_enter_offers_healing(table):
    table("damage Ana 5")
    assert "player heal full --all" not in extract_menu_commands(table.run_repl(""))
    output = table.run_repl("nuevo día", "", "1")
    assert "Life is unchanged. To restore it: heal --all full" in output
    assert (extract_menu_commands(output)[0], table.load_table().get_player("Ana").life) == (
        "player heal full --all",
        30,
    )
    assert "Life is unchanged" not in table("deal")
    table("damage Ana 5")
    assert "Life is unchanged" in table("deal")


def test_shell_offers_attack_before_check_that_moves_no_bar(arcano):
    arcano.run_all("player set you --name Eva --own-deck --own-dice", "start 8 ogro=2")
    *_, caption, last = arcano.expect_error("8 6 KK").splitlines()
    assert (caption, last) == ("A check with its own threat moves no bar:", "  arcano check 8 KK --roll 6")
    assert arcano.get_json(arcano.get_suggestions("8 6 KK")[0])["conflict"]["won"]


def test_shell_offers_attack_for_each_bar_and_after_typo(table):
    assert table.get_suggestions("Beto 8 6 KK")[:2] == ["check Beto lobo KK --roll 6", "check Beto ogro KK --roll 6"]
    assert table.get_suggestions("Anna 8") == ["check Ana lobo", "check Ana ogro", "Ana 8"]
    assert table.get_suggestions("Anna 9") == ["Ana 9"]


@pytest.mark.parametrize(
    ("line", "attack", "check"),
    [
        (
            "Beto 8 6 KK",
            "Beto attacks …, the d8 shows 6, with K K",
            "Beto makes a check against 8, the d8 shows 6, with K K",
        ),
        ("Ana 8", "Ana attacks …", "Ana makes a check against 8"),
        ("Ana tries to jump", "Ana attacks …", "Ana makes a check against …"),
        ("Ana tries it, difficult", "Ana attacks …", "Ana makes a check against 8"),
    ],
)
def test_menu_offers_attack_before_check_that_moves_no_bar(table, line, attack, check):
    labels = get_sentences(table.run_repl(line))
    assert labels.index(attack) < labels.index(f"{check} (moves no bar)")
    assert get_sentences(table.run_repl(check))[0] == f"{check} (moves no bar)"

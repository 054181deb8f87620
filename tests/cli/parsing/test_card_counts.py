"""A card is not taken for the die or the threat, in a shell or in the REPL."""

import pytest

from ...driver import extract_menu_commands

pytestmark = pytest.mark.usefixtures("wide_terminal")

HAND = "hand new KH 7C"
FIGHT = "player set Beto --own-deck --own-dice\nplayer set Ana --own-deck\nstart 8 ogro=99/1d6"
HEARTS = "hand new 2H 5H 9H JH KH"
# The batch that makes the table, an ambiguous line, and a line for each of its meanings.
AMBIGUOUS = [
    *((HAND, line, ["-t8 -r7 K", "-t8 -c K and 7"]) for line in ("8 K 7", "8 KH 7", "8 K, 7", "K 8 7", "-c K -t8 7")),
    ("player set you --own-deck", "8 straight to 9 6", ["-t8 -r6 straight to 9", "-t8 -c straight to 9 and 6"]),
    ("player set you --own-deck", "8 three sevens 7", ["-t8 -r7 three sevens", "-t8 -c three sevens and 7"]),
    ("player set you --own-deck", "8 K 3", ["-t8 -r3 K", "-t8 -c K and 3"]),
    (f"{HAND}\nplayer set Beto", "8 K 7", ["-t8 -r7 K", "-t8 -c K and 7"]),
    ("hand new -p Ana KH\nhand new -p Beto 7C\ndonate Beto 7C", "Ana 8 K 7", ["Ana -t8 -r7 K", "Ana -t8 -c K and 7"]),
    (FIGHT, "Beto --roll 6 KK 5", ["Beto -r6 -c KK5", "Beto -r6 -t5 KK"]),
    (FIGHT, "Beto --cards KK --roll 6 5", ["Beto -r6 -c KK5", "Beto -r6 -t5 KK"]),
    (FIGHT, "Beto KK 9 6", ["Beto -r6 -c KK9", "Beto -r6 -t9 KK"]),
    (FIGHT, "Beto ogro KK 9 1", ["Beto -r1 -c KK9", "Beto ogro -r1 -t9 KK"]),
    ("", "dificil 8 6 KK", ["-t8 -r6 KK", "-t8 -r8 -c 6KK"]),
    ("", "facil 6 3 KK", ["-t6 -r3 KK", "-t6 -r6 -c 3KK"]),
    ("", "-t hard 8 6 KK", ["-t8 -r6 KK", "-t8 -r8 -c 6KK"]),
    ("", "dificil 8 KK -r6", ["-t8 -r6 KK", "-t8 -r6 -c 8KK"]),
    ("", "severo 9 6 KK", ["-t9 -r6 KK", "-t9 -c 96KK"]),
    *((HEARTS, line, ["-t8 -r6 5H", "-t8 -r6 259JKH"]) for line in ("8 6 cinco corazones", "8 6 5 hearts")),
    (HEARTS, "-t8 -r6 --cards five hearts", ["-t8 -r6 5H", "-t8 -r6 259JKH"]),
    ("hand new 2S 9S KH", "8 6 dos picas y K", ["-t8 -r6 2S KH", "-t8 -r6 2S 9S KH"]),
    ("hand new 7C 7D 7S", "8 3 7s", ["-t8 -r3 7S", "-t8 777"]),
    ("hand new 6C 6D 6S", "8 3 seis", ["-t8 -r3 -c 6", "-t8 666"]),
]


def run_and_undo(arcano, line, options="--seed 1"):
    """Return the JSON of `line`, and leave the table as it was."""
    saved = arcano.read_table_bytes()
    result = arcano.get_json_rows(f"{line} {options}")
    if saved:
        arcano.table_file.write_bytes(saved)
    return result


@pytest.mark.parametrize(("setup", "line", "parses"), AMBIGUOUS)
def test_ambiguous_line_offers_each_parse(arcano, setup, line, parses):
    assert arcano.run("batch -q --seed 1", stdin=setup).status == 0
    line, saved = f"check {line}" if line.startswith("-") else line, arcano.read_table_bytes()
    expected = [run_and_undo(arcano, f"check {parse}") for parse in parses]
    assert [run_and_undo(arcano, offer) for offer in arcano.get_suggestions(line)] == expected
    offers = extract_menu_commands(arcano.run_repl(line))
    assert arcano.read_table_bytes() == saved
    assert [run_and_undo(arcano, offer) for offer in offers][: len(expected)] == expected


@pytest.mark.parametrize(
    ("setup", "line", "expected"),
    [
        (HAND, "8 7 K", "-t8 -r7 K"),
        (HAND, "8 K 6", "-t8 -r6 K"),
        (HAND, "8 7C 7", "-t8 -r7 7C"),
        (HAND, "8 K 7 --no-hand", "-t8 -r7 K --no-hand"),
        (f"{HAND}\nplayer set you --own-dice", "8 K 7 --no-ask", "-t8 -r7 K"),
        ("", "8 KK 6", "-t8 -r6 KK"),
        ("", "dificil 8 KK", "-t8 -r8 KK"),
        ("", "severo --roll 3 9", "-t9 -r3 -c 9"),
        ("", "check -t severo --roll 3 9", "-t9 -r3 -c 9"),
        ("", "dificil 6 8", "-t8 -r6 -c 8"),
        (HEARTS, "8 6 cinco de corazones", "-t8 -r6 5H"),
        (HEARTS, "8 6 el cinco corazones", "-t8 -r6 5H"),
        ("hand new 5H 9H", "8 6 cinco corazones", "-t8 -r6 5H"),
        ("hand new 7C 7S", "8 3 7s", "-t8 -r3 7S"),
        ("hand new 7C 7D 7S", "8 3 7S", "-t8 -r3 7S"),
    ],
)
def test_clear_line_still_runs(arcano, setup, line, expected):
    assert arcano.run("batch -q --seed 1", stdin=setup).status == 0
    assert run_and_undo(arcano, line) == run_and_undo(arcano, f"check {expected}")
    assert not extract_menu_commands(arcano.run_repl(line))


@pytest.mark.parametrize(
    ("setup", "line"),
    [
        (HAND, "odds 8 K 7"),
        ("", "odds dificil 8 KK 3"),
        (HAND, "advise 8 K 7"),
        (FIGHT, "ogro Beto -r6 KK 5"),
        (HEARTS, "discard five hearts"),
        (HEARTS, "check 8 cinco corazones 9"),
    ],
)
def test_other_commands_refuse_same_ambiguity(arcano, setup, line):
    assert arcano.run("batch -q --seed 1", stdin=setup).status == 0
    assert len({str(run_and_undo(arcano, offer, options="")) for offer in arcano.get_suggestions(line)}) == 2


def test_odds_refuses_bare_rank_beside_given_die(arcano):
    arcano(HAND)
    assert "one threat" in arcano.expect_error("odds 8 -r6 K 7")


def test_bare_rank_with_no_die_gets_line_with_every_card(arcano):
    assert "write --cards K and 7." in arcano.expect_error("8 K and 7")
    [offer] = arcano.get_suggestions("8 K and 7")
    assert [play["cards"] for play in arcano.get_json(offer)["plays"]] == [["7"], ["K"]]
    assert extract_menu_commands(arcano.run_repl("8 K and 7"))[0] == offer


@pytest.mark.parametrize(("choice", "discard_size"), [("1", 1), ("2", 5)])
def test_play_question_asks_whether_number_counts_suit(arcano, choice, discard_size):
    arcano(HEARTS)
    assert "1 5♥ · 2 2♥ 5♥ 9♥ J♥ K♥" in arcano.run_repl("12 6", "cinco corazones", choice)
    assert len(arcano.load_table().default_player.discard) == discard_size


@pytest.mark.parametrize(("choice", "expected"), [("1", ["2C"]), ("2", ["7C", "7D"])])
def test_play_question_asks_whether_number_is_row_or_card(arcano, choice, expected):
    arcano("hand new 2C 7C 7D")
    assert "1 2♣ · 2 7♣ 7♦" in arcano.run_repl("8 7", "2", choice)
    assert list(map(str, arcano.load_table().default_player.discard)) == expected
    arcano("undo")
    assert arcano.run_on_terminal("8 7", "2", choice).questions == ["Play:", "Which row:"]


def test_play_question_takes_row_number_if_no_row_is_that_card(arcano):
    arcano("hand new 2C 7C 7D")
    assert arcano.run_on_terminal("8 6", "2").questions == ["Play:"]

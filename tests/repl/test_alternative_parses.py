"""In the REPL the first menu item is the most likely move, and a line that would reset a day never runs directly."""

import pytest

from ..driver import extract_menu_commands

TABLE = """\
hand new -p Ana -c KH KS
player set Tom --own-deck
conflict start 8 ogro=30/1d6
boon Ana +1 conflict
"""


@pytest.mark.parametrize("line", ["deal", "repartir"])
def test_deal_in_conflict_offers_newcomer_first(table, line):
    table("player set Lee")
    assert extract_menu_commands(table.run_repl(line, "1")) == ["hand new Lee", "hand new --all"]
    ana, _, lee = table.load_table().players
    assert (len(ana.hand), len(ana.boons), len(lee.hand)) == (2, 1, 5)


@pytest.mark.parametrize("start", ["añadir", "add", "player set"])
def test_pack_is_not_new_player(table, start):
    assert extract_menu_commands(table.run_repl(f"{start} 2xzombi=10/2d6", "1"))[0] == "conflict set 2xzombi=10/2d6"
    assert table.load_table().names == ["Ana", "Tom", "ogro", "zombi1", "zombi2"]


@pytest.mark.parametrize("line", ["player set a=3", "player set Ana --name a=3", "hand new -p a=3"])
def test_new_name_cannot_have_equals_sign(table, line):
    assert "can't hold =" in table.expect_error(line)


def test_saved_name_with_equals_sign_still_works(table):
    saved = table.load_table()
    table.save(saved._replace(players=(saved.players[0]._replace(name="a=3"),)))
    table.run_all("player set a=3 --potencia 2", "damage a=3 4", "player set a=3 --name Ana", "undo")
    assert (table.get_json("check a=3 12 --no-effort")["player"], table.load_table().players[0].life) == ("a=3", 26)


@pytest.mark.parametrize("skill", ["stealth", "athletics", "de sigilo"])
def test_player_number_and_skill_offer_check(table, skill):
    table("conflict end")
    assert extract_menu_commands(table.run_repl(f"Tom 6 {skill}"))[0] == "check Tom 6"


@pytest.mark.parametrize(
    ("sentence", "left_out"),
    [("Ana swings at the ogro ask no-ask", "no-ask"), ("Ana swings at the ogro no-hand", "no-hand")],
)
def test_conflicting_flag_is_omitted(table, sentence, left_out):
    first_row = table.run_repl(sentence)[1]
    assert (f"(leaves out {left_out})" in first_row, f"--{left_out}" in first_row) == (True, False)

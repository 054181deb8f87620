"""At a prompt, `undo` reverts the latest action: a command that was typed there, or else the open move."""

import pytest

TABLE = """\
player set Beto --own-deck --own-dice
hand new -p Ana KH KS 3C
start 8 ogro=30/1d6
damage Ana 3
"""
CANCELLED = "Cancelled, and not saved."


@pytest.mark.parametrize("undo", ["undo", "deshacer", "oops", "undo 2"])
@pytest.mark.parametrize("lines", [["Beto ogro"], ["Beto ogro", "3"], ["Beto ogro", "8", ""], ["damage Ana"]])
def test_undo_cancels_open_move_and_keeps_saved_ones(table, saved, lines, undo):
    assert CANCELLED in table.run_repl(*lines, undo)
    assert table.read_table_bytes() == saved


def test_undo_is_not_taken_for_name(table, saved):
    assert CANCELLED in table.run_repl("add", "1", "undo")
    assert table.read_table_bytes() == saved


def test_undo_reverts_nested_command_and_then_cancels_open_move(table):
    before = table.load_table()
    output = table.run_repl("Beto ogro", "3", "donate Ana KH", "undo", "redo", "undo", "undo")
    assert ([row.split()[0] for row in output].count("Undone"), output.count(CANCELLED)) == (2, 1)
    assert table.load_table() == before


def test_undo_does_not_reach_past_question(table):
    output = table.run_repl("Beto ogro", "3", "donate Ana KH", "undo 2", "cancel")
    assert "Error: --count is 2, but the number of moves available is 1. Nothing changed." in output
    assert len(table.load_table().donated) == 1


def test_undo_leaves_command_typed_at_earlier_question(table):
    assert CANCELLED in table.run_repl("Beto ogro", "donate Ana KH", "3", "undo")
    assert len(table.load_table().donated) == 1


def test_undo_cancels_check_in_shell(table, saved):
    console = table.run_on_terminal("check Beto ogro", "3", "undo", status=130)
    assert (CANCELLED in console.getvalue(), table.read_table_bytes()) == (True, saved)

"""What `commit_move` guarantees for every move."""

import io

from arcano_cli.cli.context import Context
from arcano_cli.cli.streams import Streams
from arcano_cli.cli.transaction import commit_move
from arcano_cli.output.views.hand import HAND
from arcano_cli.output.views.log import NOTE
from arcano_cli.table.hands import HandRecord

from ..driver import get_program


def create_context(arcano):
    context = Context(
        get_program(), Streams({"ARCANO_HOME": str(arcano.home)}, io.StringIO(), io.StringIO(), io.StringIO())
    )
    context.apply_global_options()
    return context


def test_first_move_is_retried_after_concurrent_write(arcano):
    context, seen = create_context(arcano), []
    context.action = "note"

    def move(table):
        seen.append(len(table.players))
        if not arcano.table_file.exists():
            arcano("player set Ana")
        return table, ["second"]

    commit_move(context, NOTE, move)
    assert (seen, arcano("player list -q")) == ([0, 1], "Ana\n")


def test_first_move_that_cannot_render_leaves_no_file(arcano):
    assert ("no field" in arcano.expect_error("hand new --field nothing"), arcano.home.exists()) == (True, False)


def test_move_without_formatter_is_logged_undone_and_redone(arcano):
    arcano("hand new")
    context = create_context(arcano)
    context.action = "hand peek"
    commit_move(context, HAND, lambda table: (table, [HandRecord(table.players[0])]))
    assert [arcano.get_steps(line)[-1].partition(" ")[2] for line in ("log", "undo", "redo")] == ["You: hand peek"] * 3


def test_retried_move_rolls_same_dice(arcano):
    context, faces = create_context(arcano), []

    def move(table):
        faces.append(context.dice.roll(1_000_000))
        if not table.players:
            arcano("player set Ana")
        return table, ["noted"]

    commit_move(context, NOTE, move)
    assert faces == [faces[0]] * 2

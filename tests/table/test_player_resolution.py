"""Which player an invocation selects, for each kind of table."""

import pytest

from arcano_cli.table.player_resolution import resolve_player
from arcano_cli.table.state import Player, Table

ANA, BETO, DEFAULT, ME = (Player(name, ()) for name in ("Ana", "Beto", "default", "Me"))
MARKED_BETO = BETO._replace(you=True)


@pytest.mark.parametrize(
    ("players", "arguments", "expected"),
    [
        ((), {}, None),
        ((ANA,), {}, ANA),
        ((ANA, BETO), {}, None),
        ((ANA, DEFAULT), {}, DEFAULT),
        ((ANA, DEFAULT, MARKED_BETO), {}, MARKED_BETO),
        ((ANA, MARKED_BETO), {"name": "ANA"}, ANA),
        ((ANA, MARKED_BETO), {"name": "Zoe"}, None),
        ((ANA, MARKED_BETO), {"name": "me"}, MARKED_BETO),
        ((ME, MARKED_BETO), {"name": "me"}, ME),
        ((ANA,), {"no_hand": True}, None),
        ((ANA,), {"name": "me", "no_hand": True}, None),
        ((ANA,), {"name": "Ana", "no_hand": True}, ANA),
        ((DEFAULT,), {"in_fight": True}, DEFAULT),
        ((ANA, DEFAULT), {"in_fight": True}, None),
        ((ANA, DEFAULT), {"name": "default", "in_fight": True}, DEFAULT),
    ],
)
def test_resolve_player(players, arguments, expected):
    assert resolve_player(Table(players), **arguments) == expected

"""Selects the players of a command: those that it names, all of them, or else the default player."""

from collections.abc import Sequence

from ..cli.context import Context
from ..cli.messages import print_notice
from ..cli.results import show_remark
from ..cli.table_access import load_table
from ..table.player_resolution import require_player
from ..table.state import PlayerNames, Table, find_by_name, is_default_name
from .converters import deduplicate_names, warn_of_similar_names


def select_player_name(context: Context, name: str | None) -> str:
    return name or require_player(load_table(context), no_hand=context.settings.no_hand).name


def select_player_names(
    context: Context, names: Sequence[str] | None, all_players: bool, table: Table | None = None
) -> PlayerNames:
    """Return the selected names, or None for `all_players`. Passing `table` avoids reading it again."""
    if all_players:
        return None
    if names:
        return deduplicate_names(names)
    return [require_player(table or load_table(context), no_hand=context.settings.no_hand, accepts_all=True).name]


def warn_of_new_players(context: Context, names: Sequence[str], before: Table) -> None:
    """Print a notice if a new player may be a duplicate of one in the table `before`, or leaves no default player."""
    warn_of_similar_names(context, names, before.players)
    newcomers = [name for name in names if not find_by_name(before.players, name)]
    if newcomers and before.default_player and not load_table(context).default_player and not context.settings.no_hand:
        show_remark(
            context,
            context.translator("With several players, a line needs a name: {name} 8.", name=before.default_player.name),
        )
    if newcomers and len(before.players) == 1 and is_default_name(before.players[0].name):
        print_notice(
            context,
            "{name} joins beside your own character, which now stays out of fights. If you are {name}, use `arcano "
            "undo` and then `arcano player set you` with --name. If you have no character, use `arcano player remove "
            "you`.",
            name=newcomers[0],
        )

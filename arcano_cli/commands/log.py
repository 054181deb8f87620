from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import Annotated

import typer

from .. import limits
from ..cli.argument_types import COUNT_ARG, PLAYER_ARG
from ..cli.context import Context
from ..cli.parameters import TEXT_VALUE, CommandSyntax, declare_integer_option, declare_option, format_examples
from ..cli.results import show_results
from ..cli.table_access import load_table, open_store
from ..options.common import PlayerOption
from ..output.views.log import PLAYER_STATS, create_log_view
from ..output.views.recap import RECAP, Recap
from ..table.log import (
    LogEntry,
    NameHistory,
    PlayerIdentity,
    build_recap_events,
    count_stats,
    find_evening_start,
    redact_next_conflict,
)
from ..table.state import Table, find_by_name
from ..text.values import match_keyword, parse_datetime

_ENTRIES_PER_WRITE = 200

app = typer.Typer()


@app.command(
    "log", epilog=format_examples("arcano log 10", "arcano log Ana --since 21:00", "arcano log --recap --markdown")
)
@CommandSyntax(
    PLAYER_ARG,
    COUNT_ARG._replace(option="--last"),
    exclusive=["--recap --stats", "--recap --player"],
)
def log(
    ctx: typer.Context,
    last: Annotated[
        int | None, declare_integer_option("--last N", "Only the newest so many.", 0, limits.MAX_REPETITIONS)
    ] = None,
    since: Annotated[
        str | None,
        declare_option(
            "--since WHEN",
            "Only from then on, in local time: evening, today, 21:00 or 2026-03-01.",
            lambda: ["evening", "today", "yesterday"],
            parser=TEXT_VALUE,
        ),
    ] = None,
    player: PlayerOption = None,
    stats: Annotated[bool, declare_option("--stats", "Add up each player's checks, Effort and damage.")] = False,
    recap: Annotated[bool, declare_option("--recap", "Tell the evening in a few lines, to post.")] = False,
) -> None:
    """List what has happened at the table."""
    context: Context = ctx.obj
    store = open_store(context)
    start = _parse_since(context, "evening" if recap and since is None and last is None else since)
    history = NameHistory(store.iter_by_action(*NameHistory.ACTIONS) if player or stats or recap else ())
    selected = _select_player(load_table(context), history, player) if player else None

    def is_about_selected_player(entry: LogEntry) -> bool:
        return not selected or history.is_about_player(entry, selected)

    def iter_entries() -> Iterator[LogEntry]:
        matches = store.iter_entries(
            lambda entry: is_about_selected_player(entry) and (not start or entry.local_time >= start), last
        )
        return map(redact_next_conflict, matches) if context.campaign.is_untrusted else matches

    if not (stats or recap):
        view, remaining_entries = create_log_view(), iter_entries()
        with context.track_progress(streaming=True):
            show_results(context, view, list(islice(remaining_entries, _ENTRIES_PER_WRITE)))
            while chunk := list(islice(remaining_entries, _ENTRIES_PER_WRITE)):
                show_results(context, view, chunk)
        return
    with context.track_progress():
        counts = count_stats(
            iter_entries(), history, (current_player.name for current_player in load_table(context).players)
        )
        events = build_recap_events(iter_entries(), history) if recap else []
    if recap:
        show_results(
            context, RECAP, [Recap(next((entry.local_time.date() for entry in iter_entries()), None), events, counts)]
        )
    else:
        show_results(
            context, PLAYER_STATS, [row for row in counts.items() if not selected or row[0].key == selected.key]
        )


def _select_player(table: Table, history: NameHistory, name: str) -> PlayerIdentity:
    """Return the present holder of `name`, or else its last one. A name that nobody has held is refused."""
    last_holder = None if find_by_name(table.players, name) else history.find_last_holder(name)
    return last_holder or PlayerIdentity(table.get_player(name).name)


def _parse_since(context: Context, since: str | None) -> datetime | None:
    if since is None:
        return None
    if match_keyword(since, ["evening"]):
        return find_evening_start(open_store(context).iter_newest_first())
    return parse_datetime("--since", since)

import sqlite3
from collections.abc import Callable
from itertools import islice
from typing import Annotated

import typer

from .. import limits
from ..cli.argument_types import COUNT_ARG
from ..cli.context import Context
from ..cli.parameters import CommandSyntax, declare_integer_option, format_examples
from ..cli.table_access import open_store
from ..errors import Refused
from ..output.views import View
from ..output.views.log import REDO, UNDO
from ..storage.history_store import HistoryStore
from ..table.log import (
    LogEntry,
)

app = typer.Typer()


CountOption = Annotated[
    int, declare_integer_option("--count N", "How many moves; by default, 1.", 1, limits.MAX_NUMBER)
]


@app.command("undo", epilog=format_examples("arcano undo", "arcano undo 3"))
@CommandSyntax(COUNT_ARG)
def undo(ctx: typer.Context, count: CountOption = 1) -> None:
    """Take back the last move, or the last so many."""
    context: Context = ctx.obj
    _step_history(context, UNDO, (context.settings.undo_policy or HistoryStore).undo, count)


@app.command("redo", epilog=format_examples("arcano redo"))
@CommandSyntax(COUNT_ARG)
def redo(ctx: typer.Context, count: CountOption = 1) -> None:
    """Bring back what undo took, until the next move."""
    context: Context = ctx.obj
    _step_history(context, REDO, (context.settings.undo_policy or HistoryStore).redo, count)


def _step_history(
    context: Context,
    view: View[LogEntry],
    step: Callable[[HistoryStore, sqlite3.Connection], LogEntry | None],
    count: int,
) -> None:
    """Call `step` `count` times in one transaction. If there are fewer entries, change nothing."""
    store, writer = open_store(context), context.result_writer
    with store.open_transaction(write=True) as connection:
        entries = list(islice(iter(lambda: step(store, connection), None), count))
        if not entries:
            raise Refused("nothing_to_undo" if view is UNDO else "nothing_to_redo")
        if len(entries) < count:
            raise Refused("too_few_steps", count=count, found=len(entries))
        rendered = writer.render(view, entries)
    writer.write(rendered)

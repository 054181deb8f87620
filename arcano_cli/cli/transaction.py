"""Applies a move to the table, saves it and shows its results as one transaction."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from sqlite3 import Connection

from ..output.result_writer import RenderedResults
from ..output.views import View
from ..records import NamedTuple
from ..storage.history_store import HistoryStore
from ..storage.memory_store import MemoryStore
from ..system.signals import defer_interrupts
from ..table.state import Table, validate_new_names
from .context import Context, ResultGroup
from .table_access import load_table, open_store


def commit_move[R](
    context: Context,
    view: View[R],
    apply_move: Callable[[Table], tuple[Table | None, list[R]]],
    loaded_table: Table | None = None,
) -> list[R]:
    """Like `commit_change`, for a move whose records all have one `view`. Return those records."""
    records: list[R] = []

    def build_change(table: Table) -> Change:
        after, records[:] = apply_move(table)
        return Change(after, [(view, records)])

    commit_change(context, build_change, loaded_table)
    return records


def commit_change(context: Context, apply_move: Callable[[Table], Change], loaded_table: Table | None = None) -> None:
    """Apply a move, render it, save it and show it, in that order, so that no error can follow a change to the table.

    The table is locked only to save. If another program has changed it since `loaded_table` was read, the move is
    applied again with the same dice. All the moves of one command share one log entry.
    """
    loaded_table, restore_dice = loaded_table or load_table(context), context.dice.create_checkpoint()
    change = _validate_change(context, loaded_table, apply_move(loaded_table))
    # A suggestion's dry run has no output and no log. Testing `dry_run` first spares other moves an import.
    if context.settings.dry_run and isinstance(context.settings.store, MemoryStore):
        context.settings.store.table = change.table or loaded_table
        return
    rendered_results = _render_change(context, change)
    with ExitStack() as deferral:
        if change.table is not None:
            store = open_store(context)
            with store.open_transaction(write=True, create=True) as connection:
                if (table := store.read_table(connection)) != loaded_table:
                    restore_dice()
                    change = _validate_change(context, table, apply_move(table))
                    rendered_results = _render_change(context, change)
                deferral.enter_context(defer_interrupts())  # What is saved is shown, even after Ctrl-C.
                if change.table is not None:
                    _save_change(context, store, connection, change.table, change.results)
        for rendered in rendered_results:
            context.result_writer.write(rendered)
        context.last_results = change.results[-1]


def _save_change(
    context: Context, store: HistoryStore, connection: Connection, table: Table, results: Sequence[ResultGroup]
) -> None:
    keys = context.get_logged_keys()
    logged = [view.to_json(record, keys) for view, records in results for record in records]
    context.last_entry_id = store.append_entry(
        connection, context.action, logged, table, merge_into=context.last_entry_id
    )
    context.saved_move_count += 1
    if context.settings.undo_policy:
        context.settings.undo_policy.record_entry(context.last_entry_id, logged)


def _validate_change(context: Context, before: Table, change: Change) -> Change:
    """Return `change`, or raise if it breaks a constraint that applies to every move."""
    if change.table:
        validate_new_names(before, change.table)
    if change.table and context.reply:
        context.reply.check_table_size(before, change.table)
    return change


def _render_change(context: Context, change: Change) -> list[RenderedResults]:
    return [context.result_writer.render(view, records) for view, records in change.results if records]


class Change(NamedTuple):
    """The `table` after a move, or None if there is nothing to save, and the move's records with their views."""

    table: Table | None
    results: Sequence[ResultGroup]

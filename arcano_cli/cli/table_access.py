"""Opens the table store of a context, and loads the table from it."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from ..errors import ArcanoError
from ..storage.history_store import HistoryStore
from ..storage.staging_store import StagingStore
from ..table.state import Table
from .context import Context
from .messages import print_notice


def open_store(context: Context, wait: bool = True) -> HistoryStore:
    """Return the injected store, or else the campaign's. With `wait`, it retries while another program has the lock."""
    store = HistoryStore(context.campaign.table_path, partial(_print_lock_notice, context) if wait else None)
    if isinstance(context.settings.store, StagingStore):
        context.settings.store.backing_store = store  # Each caller chooses whether to wait.
    store = context.settings.store or store
    store.on_page_read = context.reply.check_deadline if context.reply else None
    return store


def load_table(context: Context) -> Table:
    return open_store(context).load_table()


def has_table(context: Context) -> bool:
    """Return whether a table exists, without loading SQLite, which a check with no table never needs."""
    store = context.settings.store
    return bool(store and store.has_changes) or os.path.lexists(context.campaign.table_path)


def peek_table(context: Context) -> Table:
    """Return the table without waiting for a lock, or an empty one if it can't be read."""
    with suppress(ArcanoError):
        if has_table(context):
            return open_store(context, wait=False).load_table()
    return Table()


def _print_lock_notice(context: Context) -> None:
    print_notice(context, "waiting for another program to let go of {path}", path=Path(context.campaign.table_path))

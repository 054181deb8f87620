"""A store for dry runs, which holds one table in memory and has no history."""

from ..table.state import Table
from .connection import IN_MEMORY
from .history_store import HistoryStore


class MemoryStore(HistoryStore):
    has_changes = True

    def __init__(self, table: Table) -> None:
        super().__init__(IN_MEMORY)
        self.table = table

    def exists(self) -> bool:
        return False

    def load_table(self) -> Table:
        return self.table

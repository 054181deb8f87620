"""The Python API for a campaign directory: its rules file, its adventure and its saved party."""

from pathlib import Path

from ..storage.history_store import HistoryStore
from ..table.state import Player
from .adventure import load_adventure
from .rules_file import load_rules

__all__ = ["load_adventure", "load_party", "load_rules"]


def load_party(folder: Path | str) -> list[Player]:
    """Return the saved players in `folder` who are in the fight, as `forecast` takes them."""
    return HistoryStore(Path(folder, "table.db")).load_table().require_active_players()

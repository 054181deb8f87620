"""Finds which of the adventure's conflicts have been started, and which comes next."""

from ..errors import Refused
from ..table.conflicts import PlannedConflict
from ..text.normalization import normalize_text
from .context import Context
from .table_access import open_store


def list_started_conflicts(context: Context) -> list[str]:
    """Return the normalized names of the conflicts that have been started."""
    return [
        normalize_text(entry.results[0]["name"] or "") for entry in open_store(context).iter_by_action("conflict start")
    ]


def find_next_plan(context: Context) -> PlannedConflict | None:
    """Return the first unplayed conflict of the adventure after the last one played, or else any before it."""
    try:
        plans = context.campaign.read_plans(context.rules)
    except Refused:  # A missing or invalid adventure must not block play.
        return None
    names, played = [normalize_text(plan.name or "") for plan in plans], list_started_conflicts(context)
    latest = next((names.index(name) for name in reversed(played) if name in names), 0)
    return next((plan for plan in plans[latest:] + plans if normalize_text(plan.name or "") not in played), None)

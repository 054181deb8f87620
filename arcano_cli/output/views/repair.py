from itertools import groupby

from ...i18n import escape_unprintable
from ...records import Schema
from ...storage.repair import RepairReport
from ..document import Document, Span
from . import JsonData, View, describe_each, map_columns_to_keys


def _serialize_repair(repair: RepairReport) -> JsonData:
    return Schema(RepairReport, "path damaged_copy saved lost end_lost undone_lost undone_saved").serialize(repair) | {
        "path": str(repair.path),
        "damaged_copy": repair.backup_path and str(repair.backup_path),
        "lost": list(repair.lost_numbers),
    }


def _describe_repair(document: Document, repair: RepairReport) -> None:
    translator = document.translator
    saved = translator.format_count("{n} entry", "{n} entries", repair.saved_count)
    if repair.backup_path is None:
        document.add_line(translator("Nothing to repair: {entries}, all intact.", entries=saved))
        return
    losses = [
        translator("entries {numbers}", numbers=_format_ranges(repair.lost_numbers)) if repair.lost_numbers else "",
        translator("{n} that were undone", n=repair.undone_lost_count) if repair.undone_lost_count else "",
    ]
    redoable = ", " + translator("and {n} to redo", n=repair.undone_saved_count) if repair.undone_saved_count else ""
    document.add_step(translator("Saved"), Span(saved + redoable, "good"))
    if any(losses):
        document.add_step(translator("Lost"), Span("; ".join(filter(None, losses)), "bad"))
    elif not repair.is_end_unknown:
        document.add_step(translator("Lost"), translator("nothing"))
    if repair.is_end_unknown:
        document.add_step(translator("Unknown"), translator("whether there were later entries, played or undone"))
    document.add_line(translator("The table is as its last intact entry left it; see `arcano status`."))
    document.add_line(
        translator("The damaged file is kept as {path}", path=escape_unprintable(repair.backup_path)), no_wrap=True
    )


def _format_ranges(numbers: tuple[int, ...]) -> str:
    """Format the sorted `numbers` as `3, 7-9`."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


REPAIR = View(
    "repair",
    describe_each(_describe_repair),
    _serialize_repair,
    quiet="saved",
    columns=map_columns_to_keys("path damaged_copy saved lost end_lost undone_lost"),
)

"""The views of the history: log entries, undo and redo, notes, and player statistics."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from typing import Any

from ...i18n import Translator, mark_translatable
from ...table.log import STAT_KEYS, LogEntry, PlayerIdentity, get_result_player
from ..document import Cell, Document, Grid, GridRows, Span
from ..formatting import SUIT_SYMBOLS, format_player_name
from . import JsonData, View, describe_each, map_columns_to_keys
from .check import CHECK
from .conflict import CONFLICT, format_conflict_remarks
from .defence import DEFENCE
from .hand import HAND
from .player import PLAYER

_SUIT_LETTERS = {ord(symbol): letter for letter, symbol in SUIT_SYMBOLS.items()}


def _iter_entry_lines(translator: Translator, entry: LogEntry) -> Iterator[tuple[str | None, str]]:
    """Yield the player and the summary of each result of `entry`. A move with no formatter shows its command."""
    for result in entry.results:
        formatter = _LOGGED_KINDS[result["kind"]].log_formatters.get(entry.action)
        phrases = formatter(translator, result) if formatter else [translator.translate_command(entry.action)]
        if result.get("conflict"):
            phrases += format_conflict_remarks(translator, result["conflict"])
        yield get_result_player(result), ", ".join(filter(None, phrases))


def _serialize_entry(entry: LogEntry) -> JsonData:
    lines = _iter_entry_lines(Translator(), entry)
    summary = "; ".join(
        f"{player_name}: {summary}" if len(entry.players) > 1 else summary for player_name, summary in lines
    )
    return {
        "number": entry.number,
        "time": entry.time,
        "action": entry.action,
        "player": entry.players[0] if len(entry.players) == 1 else None,
        "summary": summary if entry.action == "note" else summary.translate(_SUIT_LETTERS),
        "results": entry.results,
    }


def _add_entry_steps(document: Document, label: Cell, entry: LogEntry) -> None:
    for player_name, summary in _iter_entry_lines(document.translator, entry):
        if player_name:
            document.add_step(
                label, [Span(format_player_name(document.translator, player_name), "strong"), f": {summary}"]
            )
        else:
            document.add_step(label, Span(summary, "notice" if entry.action == "note" else ""))


def create_log_view() -> View[LogEntry]:
    """Return a view for one listing. It may be shown in chunks, and prints each date once."""
    days: set[date] = set()

    def describe(document: Document, entries: Sequence[LogEntry]) -> None:
        if not entries:
            document.add_line(document.translator("No entries to show."))
        for entry in entries:
            timestamp = entry.local_time
            if timestamp.date() not in days:
                days.add(timestamp.date())
                document.add_line(Span(str(timestamp.date()), "strong"))
            _add_entry_steps(document, Span(f"{timestamp:%H:%M}", "faint"), entry)

    return View(
        "log",
        describe,
        _serialize_entry,
        quiet="action",
        columns=map_columns_to_keys("number time action player summary"),
    )


def format_player(translator: Translator, player: PlayerIdentity) -> str:
    name = format_player_name(translator, player.name)
    return translator("{name} (removed)", name=name) if player.removed_at else name


def _serialize_stats(row: tuple[PlayerIdentity, Counter[str]]) -> JsonData:
    player, counts = row
    return {"player": player.name, **{key: counts[key] for key in STAT_KEYS}, "removed": bool(player.removed_at)}


def _describe_stats(document: Document, players: Sequence[tuple[PlayerIdentity, Counter[str]]]) -> None:
    translator = document.translator
    if not players:
        document.add_line(translator("No entries to show."))
        return
    header = [
        translator("Player"),
        translator("Checks"),
        translator("Successes"),
        translator("Criticals"),
        translator("Effort"),
        translator("Damage"),
    ]
    rows: GridRows = [
        [Span(format_player(translator, player), "strong"), *(str(counts[key]) for key in STAT_KEYS)]
        for player, counts in players
    ]
    document.add_block(Grid(header, rows, "lrrrrr"))


def _describe_undo_entries(label: str, document: Document, entries: Sequence[LogEntry]) -> None:
    for entry in entries:
        _add_entry_steps(document, document.translator(label), entry)


UNDO = create_log_view()._replace(kind="undo", describe=partial(_describe_undo_entries, mark_translatable("Undone")))
REDO = UNDO._replace(kind="redo", describe=partial(_describe_undo_entries, mark_translatable("Redone")))
NOTE: View[str] = View(
    "note",
    describe_each(lambda document, text: document.add_step(document.translator("Noted"), text)),
    lambda text: {"text": text},
    quiet="text",
    columns=map_columns_to_keys("text"),
    log_formatters={"note": lambda _, note: [note["text"]]},
)
# Every kind of result that a move saves.
_LOGGED_KINDS: dict[str, View[Any]] = {view.kind: view for view in (CHECK, CONFLICT, DEFENCE, HAND, NOTE, PLAYER)}
PLAYER_STATS = View(
    "stats",
    _describe_stats,
    _serialize_stats,
    quiet="effort",
    columns=map_columns_to_keys(" ".join(["player", *STAT_KEYS, "removed"])),
)

"""Log entries, and their aggregation into player statistics and an evening's recap."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from ..records import NamedTuple
from ..text.normalization import normalize_text

STAT_KEYS = ("checks", "successes", "criticals", "effort", "damage_taken")
# An evening is a run of entries with no gap as long as this.
_EVENING_GAP = timedelta(hours=6)


class LogEntry(NamedTuple):
    """`action` is the command, such as `hand draw`. `results` are its JSON objects."""

    number: int
    time: str
    action: str
    results: list[dict[str, Any]]

    @property
    def local_time(self) -> datetime:
        return datetime.fromisoformat(self.time).astimezone()

    @property
    def players(self) -> list[str]:
        return [name for name in map(get_result_player, self.results) if name]


def get_result_player(result: dict[str, Any]) -> str | None:
    return result.get("name" if result["kind"] == "player" else "player")


class PlayerIdentity(NamedTuple):
    """A player across renames: their latest `name`, and the number of the entry that removed them, if one did."""

    name: str
    removed_at: int | None = None

    @property
    def key(self) -> tuple[str, int | None]:
        return normalize_text(self.name), self.removed_at


class NameHistory:
    """Who held each name at each entry. It is built from the entries of `ACTIONS`, oldest first."""

    ACTIONS = ("player set", "player remove")

    def __init__(self, entries: Iterable[LogEntry]) -> None:
        # For each name, newest first: the last entry for which a player held it, and that player.
        self._holders: dict[str, list[tuple[int, PlayerIdentity]]] = {}
        sheets = [(entry.number, entry.action, entry.results[0]) for entry in entries]
        for number, action, sheet in reversed(sheets):
            name, old_name = sheet["name"], (sheet["before"] or {}).get("name", sheet["name"])
            if action == "player remove":
                self._holders.setdefault(normalize_text(name), []).append((number, PlayerIdentity(name, number)))
            elif old_name != name:
                holder = self.identify_player(name, number)
                self._holders.setdefault(normalize_text(old_name), []).append((number - 1, holder))

    def identify_player(self, name: str, entry_number: int) -> PlayerIdentity:
        """Return the player who held `name` at the entry `entry_number`."""
        holders = self._holders.get(normalize_text(name), [])
        index = bisect_right(holders, -entry_number, key=lambda holder: -holder[0])
        return holders[index - 1][1] if index else PlayerIdentity(name)

    def find_last_holder(self, name: str) -> PlayerIdentity | None:
        """Return the player who most recently gave up `name`, by a rename or by being removed."""
        holders = self._holders.get(normalize_text(name))
        return holders[0][1] if holders else None

    def is_about_player(self, entry: LogEntry, player: PlayerIdentity) -> bool:
        return any(self.identify_player(name, entry.number).key == player.key for name in entry.players)


def find_evening_start(newest_first: Iterable[LogEntry]) -> datetime | None:
    start = None
    for entry in newest_first:
        if start and start - entry.local_time >= _EVENING_GAP:
            break
        start = entry.local_time
    return start


def redact_next_conflict(entry: LogEntry) -> LogEntry:
    """Return `entry` without the adventure's next conflict, which only the GM should see."""
    if entry.action != "conflict end":
        return entry
    return entry._replace(results=[result | {"next_conflict": None} for result in entry.results])


def has_missed_deal(newest_first: Iterable[LogEntry], name: str) -> bool:
    """Return whether others were dealt a new day since the player `name` went away or was last dealt to."""
    for entry in newest_first:
        is_about_player = normalize_text(name) in map(normalize_text, entry.players)
        if entry.action == "hand new":
            return not is_about_player
        if entry.action == "player set" and is_about_player and not (entry.results[0]["before"] or {}).get("away"):
            return False
    return False


def count_stats(
    entries: Iterable[LogEntry], history: NameHistory, current_names: Iterable[str]
) -> dict[PlayerIdentity, Counter[str]]:
    """Return each player's `STAT_KEYS`. The players in `current_names` come first, even with nothing to count."""
    players = {player.key: player for player in map(PlayerIdentity, current_names)}
    counts: dict[PlayerIdentity, Counter[str]] = {player: Counter() for player in players.values()}
    for entry in entries:
        for result in entry.results:
            if (name := get_result_player(result)) and (increments := _extract_stats(entry.action, result)):
                player = history.identify_player(name, entry.number)
                counts.setdefault(players.setdefault(player.key, player), Counter()).update(increments)
    return counts


def _extract_stats(action: str, result: dict[str, Any]) -> dict[str, int]:
    match result["kind"], action:
        case "check", _:
            success, critical = int(result["success"]), int(result["crit"] > 0)
            stats = {"checks": 1, "successes": success, "criticals": critical, "effort": result["effort_total"]}
            return stats | _extract_damage_taken(result)
        case "conflict", _ if result["hit"]:
            return {"effort": max(0, result["hit"]["effort"])}
        case ("player", "player damage") | ("defence", _):
            return _extract_damage_taken(result)
    return {}


def _extract_damage_taken(result: dict[str, Any]) -> dict[str, int]:
    return {} if result["life"] is None else {"damage_taken": max(0, result["life_before"] - result["life"])}


class ConflictSummary(NamedTuple):
    """A conflict's last JSON state, with the highest Effort of one hit and its player.

    `rounds` stops when it is won.
    """

    conflict: dict[str, Any]
    best_hit: tuple[int, PlayerIdentity | None] = (0, None)
    fallen_players: tuple[PlayerIdentity, ...] = ()
    rounds: int = 0


class PlayerDown(NamedTuple):
    """A player reached 0 life outside any conflict."""

    player: PlayerIdentity


class LogNote(NamedTuple):
    text: str


def build_recap_events(
    entries: Iterable[LogEntry], history: NameHistory
) -> list[ConflictSummary | PlayerDown | LogNote]:
    """Return the conflicts, falls and notes of `entries`, in the order that they began."""
    events: list[ConflictSummary | PlayerDown | LogNote] = []
    summary, index = None, 0
    for entry in entries:
        for result in entry.results:
            name, stats = get_result_player(result), _extract_stats(entry.action, result)
            player = history.identify_player(name, entry.number) if name else None
            if conflict := result if result["kind"] == "conflict" else result.get("conflict"):
                if summary is None:
                    summary, index = ConflictSummary(conflict), len(events)
                    events.append(summary)
                if not (summary.rounds and summary.conflict["won"] and conflict["won"]):
                    summary = summary._replace(rounds=conflict["round"])
                hit = stats.get("effort", 0), player
                summary = summary._replace(
                    conflict=conflict, best_hit=hit if player and hit[0] > summary.best_hit[0] else summary.best_hit
                )
            if player and stats.get("damage_taken") and not result["life"]:
                events += [] if summary else [PlayerDown(player)]
                if summary and player not in summary.fallen_players:
                    summary = summary._replace(fallen_players=(*summary.fallen_players, player))
            if entry.action == "note":
                events.append(LogNote(result["text"]))
            if summary:
                events[index] = summary
                summary = None if entry.action == "conflict end" else summary
    return events

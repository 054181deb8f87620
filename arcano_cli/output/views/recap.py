import re
from collections import Counter
from datetime import date
from typing import assert_never

from ...i18n import Translator, mark_translatable
from ...records import NamedTuple
from ...table.conflict_state import BAR_SCHEMA, Bar
from ...table.log import ConflictSummary, LogNote, PlayerDown, PlayerIdentity
from ...table.packs import group_by_pack
from ..document import Document, Parts, Span
from ..formatting import format_bar_name
from . import JsonData, View, describe_each, map_columns_to_keys
from .conflict import format_bar
from .log import PLAYER_STATS, format_player


class Recap(NamedTuple):
    day: date | None
    events: list[ConflictSummary | PlayerDown | LogNote]
    players: dict[PlayerIdentity, Counter[str]]


def _serialize_recap(recap: Recap) -> JsonData:
    summaries = [event for event in recap.events if isinstance(event, ConflictSummary)]
    return {
        "conflicts": [
            {
                "name": conflict["name"],
                "won": conflict["won"],
                "rounds": rounds,
                "effort": conflict["effort"],
                "ended": conflict["verdict"] is not None,
                "best_blow": {"player": hitter.name, "effort": effort} if hitter else None,
                "fell": [player.name for player in fallen_players],
            }
            for conflict, (effort, hitter), fallen_players, rounds in summaries
        ],
        "notes": [event.text for event in recap.events if isinstance(event, LogNote)],
        "players": list(map(PLAYER_STATS.serialize, recap.players.items())),
    }


def _describe_recap(document: Document, recap: Recap) -> None:
    translator = document.translator
    players = {player: _format_stats(translator, counts) for player, counts in recap.players.items()}
    if not (recap.events or any(players.values())):
        document.add_line(
            translator("No entries to show.")
            if recap.day is None
            else translator("No conflict, check or note to tell of.")
        )
        return
    document.add_line(Span(str(recap.day), "strong"))
    for event in recap.events:
        match event:
            case ConflictSummary():
                document.add_line(_format_conflict_summary(translator, event))
            case LogNote(text):
                document.add_line(text)
            case PlayerDown(player):
                document.add_line(translator("{names} fell.", names=format_player(translator, player)))
            case _:
                assert_never(event)
    document.add_line()
    for player, stats_text in players.items():
        document.add_step(format_player(translator, player), stats_text or translator("no checks"))


def _format_stats(translator: Translator, counts: Counter[str]) -> str:
    checks = translator.format_count("{n} check", "{n} checks", counts["checks"])
    phrases = {
        "checks": translator("{successes} of {checks}", successes=counts["successes"], checks=checks),
        "criticals": translator.format_count("{n} critical", "{n} criticals", counts["criticals"]),
        "effort": translator("Effort {n}", n=counts["effort"]),
        "damage_taken": translator("took {n} damage", n=counts["damage_taken"]),
    }
    return ", ".join(text for key, text in phrases.items() if counts[key])


def _format_conflict_summary(translator: Translator, summary: ConflictSummary) -> Parts:
    conflict, (effort, hitter), fallen_players, round_count = summary
    bars = [BAR_SCHEMA.deserialize(bar) for bar in conflict["bars"]]
    groups = group_by_pack(bars)
    rounds = translator.format_count("{n} round", "{n} rounds", round_count)
    bar_names = [
        f"{len(group)} × {group[0].pack}" if group[0].pack else format_bar_name(translator, group[0].name, len(bars))
        for group in groups
    ]
    title = conflict["name"] or translator.join_items(bar_names, translator("and"))
    if conflict["won"]:
        sentences = [translator("won in {rounds}.", rounds=rounds)]
    else:
        standing = ", ".join(
            _format_group_progress(translator, group, len(bars)) for group in groups if any(bar.left for bar in group)
        )
        outcome = (
            mark_translatable("not won in {rounds} ({bars}).")
            if conflict["verdict"]
            else mark_translatable("still going after {rounds} ({bars}).")
        )
        sentences = [translator(outcome, rounds=rounds, bars=standing)]
    if hitter:
        sentences.append(translator("Best blow: {blow}.", blow=f"{format_player(translator, hitter)}, {effort}"))
    if fallen_players:
        names = translator.join_items(
            (format_player(translator, player) for player in fallen_players), translator("and")
        )
        sentences.append(translator("{names} went down." if fallen_players[1:] else "{names} fell.", names=names))
    return [Span(title, "strong"), ": " + " ".join(sentences)]


def _format_group_progress(translator: Translator, group: list[Bar], bar_count: int) -> str:
    """Return `2 of 3 goblins beaten`, or `ogro 12/30`."""
    first = group[0]
    if not first.pack:
        return format_bar(translator, first, bar_count)
    # A GM's name may be of any language, so it is made plural only where an s is likely to do it.
    has_regular_plural = re.fullmatch(r"(?i)[a-zñ]+(?<![fhsxyz])(?<!an|fe|or)", first.pack)
    name = f"{first.pack}s" if has_regular_plural else f"× {first.pack}"
    return translator("{n} of {count} {name} beaten", n=sum(not bar.left for bar in group), count=len(group), name=name)


RECAP = View(
    "recap",
    describe_each(_describe_recap),
    _serialize_recap,
    quiet=lambda data: sum(conflict["won"] for conflict in data["conflicts"]),
    columns=map_columns_to_keys("name won rounds effort"),
    list_rows=lambda data: data["conflicts"],
)

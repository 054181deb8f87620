"""The views of a conflict and of its changes, and of an adventure's list of conflicts."""

from collections.abc import Sequence

from ...i18n import Translator
from ...table.conflict_state import BAR_SCHEMA, Bar, Conflict
from ...table.conflicts import ConflictRecord, PlannedConflict
from ...table.packs import group_by_pack
from ..document import Document, Parts, Span
from ..formatting import (
    draw_gauge,
    format_bar_name,
    format_bar_sizes,
    format_boon_name,
    format_enemy_damage,
    format_player_name,
    format_points_left,
    format_threat,
    is_unnamed_bar,
)
from . import JsonData, View, describe_each, map_columns_to_keys
from .roll import add_points_roll_step, serialize_roll
from .threat import add_threat_steps, format_change_reason, serialize_threat

_BAR_WIDTH = 16


def serialize_conflict(record: ConflictRecord) -> JsonData:
    conflict, hit = record.conflict, record.hit
    data = serialize_threat(record.threat) | {
        "effort": conflict.effort,
        "dynamic": conflict.dynamic,
        "wounded": conflict.wounded,
        "bars": list(map(BAR_SCHEMA.serialize, conflict.bars)),
        "won": conflict.won,
        "threat_before": record.threat_before and record.threat_before.value,
        "hit": hit and {"target": hit.target, "effort": hit.effort},
        "verdict": record.verdict,
        "next_threat": record.next_threat and record.next_threat.value,
        "round": conflict.round,
        "name": conflict.name,
        "player": hit and hit.player,
        "bars_before": record.before and list(map(BAR_SCHEMA.serialize, record.before.bars)),
        "next_conflict": record.next_plan and {"name": record.next_plan[0], "threat": record.next_plan[1].value},
        "dynamic_before": record.before and record.before.dynamic,
        "own_dice": record.own_dice,
        "own_dice_before": record.own_dice_before,
    }
    if record.roll:
        data["roll"] = serialize_roll(record.roll)
    return data


def format_bars(translator: Translator, bars: list[JsonData], only_standing: bool = False) -> str:
    """Format the JSON `bars` of a conflict as `ogro 12/30, lobo 7 0 3`."""
    groups = group_by_pack(BAR_SCHEMA.deserialize(bar) for bar in bars)
    return ", ".join(
        f"{group[0].pack} {format_points_left(group)}" if group[0].pack else format_bar(translator, group[0], len(bars))
        for group in groups
        if any(bar.left for bar in group) or not only_standing
    )


def format_bar(translator: Translator, bar: Bar, bar_count: int) -> str:
    return f"{format_bar_name(translator, bar.name, bar_count)} {bar.left}/{bar.size}"


def format_bars_column(conflict: JsonData) -> str:
    return ", ".join(f"{bar['name']} {bar['left']}/{bar['size']}" for bar in conflict["bars"])


def format_conflict_remarks(translator: Translator, data: JsonData) -> list[str]:
    """Return phrases for the bar that a move hit, a changed threat and a win, from the conflict's JSON `data`."""
    bars, target = data["bars"], data["hit"] and data["hit"]["target"]
    remarks = [format_bar(translator, BAR_SCHEMA.deserialize(bar), len(bars)) for bar in bars if bar["name"] == target]
    if data["threat_before"] not in (None, data["threat"]):
        remarks.append(translator("threat {n}", n=f"{data['threat_before']} → {data['threat']}"))
    return [*remarks, translator("conflict won")] if data["won"] else remarks


def add_conflict_change_steps(document: Document, record: ConflictRecord) -> None:
    translator = document.translator
    conflict = record.conflict
    before = record.before or record.conflict
    if conflict.base != before.base:
        document.add_step(
            translator("Base"),
            f"{before.base} → {format_threat(document.rules, conflict.base)}",
        )
    previous_bars = {bar.name: bar for bar in before.bars}
    for bar in conflict.bars:
        previous = previous_bars.pop(bar.name, None)
        if bar != previous or (record.hit and record.hit.target == bar.name):
            _add_bar_step(document, conflict, bar, previous)
    for name in previous_bars:
        document.add_step(name, translator("removed"))
    if conflict.base == before.base or conflict.dynamic:
        add_threat_change_step(document, record)
    _add_won_step(document, record)


def add_bar_steps(document: Document, conflict: Conflict, only_standing: bool = False) -> None:
    for group in group_by_pack(conflict.bars):
        first, left = group[0], sum(bar.left for bar in group)
        if only_standing and not left:
            continue
        if not first.pack:
            _add_bar_step(document, conflict, first)
            continue
        text = _format_bar_gauge(document, left, sum(bar.size for bar in group), format_points_left(group))
        damage_labels = dict.fromkeys(
            format_enemy_damage(document.translator, bar) for bar in group if bar.left and bar.damage
        )
        document.add_step(first.pack, text, ", ".join(damage_labels))


def _add_bar_step(document: Document, conflict: Conflict, bar: Bar, before: Bar | None = None) -> None:
    label = document.translator("goal").capitalize() if is_unnamed_bar(bar.name, len(conflict.bars)) else bar.name
    previous = f"{before.left} → " if before and before.left != bar.left else ""
    text = _format_bar_gauge(document, bar.left, bar.size, f"{previous}{bar.left}/{bar.size}")
    document.add_step(label, text, format_enemy_damage(document.translator, bar) if bar.left else "")


def _format_bar_gauge(document: Document, left: int, size: int, points_text: str) -> Parts:
    return [
        *draw_gauge(left, size, _BAR_WIDTH),
        f" {points_text}",
        Span("" if left else " " + document.translator("beaten"), "good"),
    ]


def add_threat_change_step(document: Document, record: ConflictRecord) -> None:
    threat, before = record.threat, record.threat_before or record.threat
    previous_reasons = {change.reason for change in before.changes}
    new_changes = [change for change in threat.changes if change.reason not in previous_reasons]
    # A house rule may first apply now, as when the drop outlasts the rise.
    new_changes += [change for change in threat.changes if new_changes and change.house and change not in new_changes]
    if new_changes or threat.value != before.value:
        text = format_threat(document.rules, threat.value)
        moved = (
            f"{before.value} → {text}"
            if threat.value != before.value
            else document.translator("stays at {threat}", threat=text)
        )
        document.add_step(
            document.translator("Threat"),
            Span(moved, "notice"),
            "; ".join(format_change_reason(document, change) for change in new_changes),
        )


def _add_won_step(document: Document, record: ConflictRecord) -> None:
    if record.conflict.won and not record.verdict:
        document.add_step(
            document.translator("Conflict"),
            Span(document.translator("won"), "good"),
            document.translator("close it with `arcano conflict end`"),
        )


def _add_ended_boons_step(document: Document, record: ConflictRecord) -> None:
    if record.boons_ended:
        names = (
            f"{format_boon_name(document.translator, boon)} ({format_player_name(document.translator, owner)})"
            for owner, boon in record.boons_ended
        )
        document.add_step(document.translator("Ended"), ", ".join(names))


def _describe_conflict(document: Document, record: ConflictRecord) -> None:
    translator, conflict = document.translator, record.conflict
    if conflict.name:
        document.add_step(translator("Conflict"), Span(conflict.name, "strong"))
    if record.note:
        document.add_step(translator("Note"), record.note)
    add_threat_steps(document, record.threat, translator("dynamic") if conflict.dynamic else "")
    add_bar_steps(document, conflict)
    add_enemy_dice_step(document, record)
    if conflict.effort or conflict.round > 1:
        document.add_step(translator("So far"), format_progress(translator, conflict))
    _add_ended_boons_step(document, record)
    _add_won_step(document, record)


def format_progress(translator: Translator, conflict: Conflict) -> str:
    return translator("round {round}, total Effort {effort}", round=conflict.round, effort=conflict.effort)


def _describe_hits(document: Document, records: Sequence[ConflictRecord]) -> None:
    for record in records:
        if record.hit and record.hit.player:
            document.add_step(
                format_player_name(document.translator, record.hit.player),
                document.translator("Effort {n}", n=record.hit.effort),
            )
        add_conflict_change_steps(document, record)


def _describe_roll_and_hits(document: Document, records: Sequence[ConflictRecord]) -> None:
    if roll := records[0].roll:
        add_points_roll_step(document, roll)
    _describe_hits(document, records)


def _describe_conflict_change(document: Document, record: ConflictRecord) -> None:
    if record.before and record.conflict.wounded and not record.before.wounded:
        document.add_step(document.translator("Wound"), document.translator("marked"))
    if record.before and record.conflict.dynamic != record.before.dynamic:
        document.add_step(
            document.translator("Rule"), _format_threat_rule(document.translator, record.conflict.dynamic)
        )
    if record.before and record.conflict.own_dice != record.before.own_dice:
        add_enemy_dice_step(document, record)
    add_conflict_change_steps(document, record)
    if record.conflict == record.before:
        document.add_line(document.translator("Nothing changed."))


def _format_threat_rule(translator: Translator, dynamic: bool) -> str:
    return translator("dynamic threat") if dynamic else translator("fixed threat")


def add_enemy_dice_step(document: Document, record: ConflictRecord) -> None:
    """Add who rolls for the enemies, unless that is arcano by default."""
    if record.own_dice or record.conflict.own_dice is not None:
        document.add_step(document.translator("Dice"), _format_enemy_dice(document.translator, record.own_dice))


def _format_enemy_dice(translator: Translator, own_dice: bool) -> str:
    return translator("real dice for the enemies") if own_dice else translator("arcano rolls for the enemies")


def _describe_round(document: Document, record: ConflictRecord) -> None:
    translator = document.translator
    document.add_line(
        [
            Span(translator("Round {n}", n=record.conflict.round), "strong"),
            ": ",
            translator("every combo may be played again"),
        ]
    )
    _add_ended_boons_step(document, record)


def _describe_conflict_end(document: Document, record: ConflictRecord) -> None:
    translator = document.translator
    next_threat = record.next_threat or record.threat
    document.add_step(
        translator("Conflict"),
        Span(translator("ended, won"), "good") if record.conflict.won else translator("ended, not won"),
    )
    add_bar_steps(document, record.conflict, only_standing=True)
    _add_ended_boons_step(document, record)
    reasons = "".join(format_change_reason(document, change) for change in next_threat.changes) or translator(
        "the same base"
    )
    if record.next_plan:
        name, opening = record.next_plan
        moved = f"{opening.start} → " if opening.value != opening.start else ""
        text = Span(f"{name}: {moved}{format_threat(document.rules, opening.value)}", "notice")
        document.add_step(
            translator("Next"), text, "".join(format_change_reason(document, change) for change in opening.changes)
        )
        document.add_step(
            translator("Otherwise"),
            format_threat(document.rules, next_threat.value),
            translator("for one that isn't prepared"),
        )
    else:
        document.add_step(
            translator("Next threat"),
            Span(format_threat(document.rules, next_threat.value), "notice"),
            reasons,
        )


def _append_conflict_name(text: str, data: JsonData) -> str:
    return f"{text} ({data['name']})" if data["name"] else text


def _format_logged_start(translator: Translator, data: JsonData) -> list[str]:
    return [
        _append_conflict_name(translator("A conflict begins"), data),
        translator("threat {n}", n=data["threat"]),
        format_bars(translator, data["bars"]),
    ]


def _format_logged_effort(translator: Translator, data: JsonData) -> list[str]:
    if data["hit"]["effort"] >= 0:
        return [translator("Effort {n}", n=data["hit"]["effort"]), *format_conflict_remarks(translator, data)]
    after, before = (sum(bar["left"] for bar in data[key]) for key in ("bars", "bars_before"))
    return [translator("A bar slips back {n}", n=after - before), *format_conflict_remarks(translator, data)]


def _format_logged_change(translator: Translator, data: JsonData) -> list[str]:
    names = {bar["name"] for bar in data["bars"]}
    removed = [
        translator("{bar} is gone", bar=bar["name"]) for bar in data["bars_before"] or () if bar["name"] not in names
    ]
    rule = (
        _format_threat_rule(translator, data["dynamic"])
        if data["dynamic_before"] not in (None, data["dynamic"])
        else ""
    )
    return [
        translator("The conflict changes"),
        rule,
        _format_enemy_dice(translator, data["own_dice"])
        if data["own_dice_before"] not in (None, data["own_dice"])
        else "",
        *removed,
        format_bars(translator, data["bars"]),
        *format_conflict_remarks(translator, data),
    ]


def _format_logged_end(translator: Translator, data: JsonData) -> list[str]:
    ending = translator("The conflict ends in victory") if data["won"] else translator("The conflict ends unwon")
    standing = format_bars(translator, data["bars"], only_standing=True)
    next_conflict = data["next_conflict"] or {"name": None, "threat": data["next_threat"]}
    return [
        _append_conflict_name(ending, data),
        standing,
        _append_conflict_name(translator("next threat {n}", n=next_conflict["threat"]), next_conflict),
    ]


CONFLICT = View(
    "conflict",
    describe_each(_describe_conflict),
    serialize_conflict,
    quiet="threat",
    columns={**map_columns_to_keys("base threat level effort dynamic wounded won"), "bars": format_bars_column},
    log_formatters={
        "conflict start": _format_logged_start,
        "conflict effort": _format_logged_effort,
        "player damage": _format_logged_effort,
        "player heal": _format_logged_effort,
        "conflict set": _format_logged_change,
        "conflict round": lambda translator, data: [
            translator("Round {n}", n=data["round"]),
            format_bars(translator, data["bars"]),
        ],
        "conflict end": _format_logged_end,
    },
)
CONFLICT_HIT = CONFLICT._replace(describe=_describe_hits)
BAR_DAMAGE = CONFLICT._replace(describe=_describe_roll_and_hits)
CONFLICT_SET = CONFLICT._replace(describe=describe_each(_describe_conflict_change))
CONFLICT_ROUND = CONFLICT._replace(describe=describe_each(_describe_round))
CONFLICT_END = CONFLICT._replace(describe=describe_each(_describe_conflict_end))


def serialize_enemies(bars: Sequence[Bar]) -> JsonData:
    return {bar.name: {"damage": bar.damage, "attacks": bar.attacks} for bar in bars if bar.damage}


def serialize_packs(bars: Sequence[Bar]) -> JsonData:
    return {group[0].pack: [bar.name for bar in group] for group in group_by_pack(bars) if group[0].pack}


def format_goals_column(data: JsonData) -> str:
    damage = {name: f"/{enemy['damage']}" for name, enemy in data["enemies"].items()}
    return ", ".join(f"{name}={size}{damage.get(name, '')}" for name, size in data["goals"].items())


def format_draw_count(translator: Translator, count: int) -> str:
    return translator.format_count("{n} draw a turn", "{n} draws a turn", count) if count else translator("no draws")


def _serialize_plan(entry: tuple[PlannedConflict, bool]) -> JsonData:
    plan, played = entry
    return {
        "name": plan.name,
        "threat": plan.threat,
        "goals": {bar.name: bar.size for bar in plan.bars},
        "enemies": serialize_enemies(plan.bars),
        "dynamic": plan.dynamic,
        "rounds": plan.rounds,
        "new_day": plan.new_day,
        "note": plan.note,
        "played": played,
        "packs": serialize_packs(plan.bars),
        "win": plan.win,
        "draws": plan.draws,
    }


def _describe_plans(document: Document, plans: Sequence[tuple[PlannedConflict, bool]]) -> None:
    translator = document.translator
    for plan, played in plans:
        parts = [
            format_threat(document.rules, plan.threat),
            translator("dynamic") if plan.dynamic else "",
            *format_bar_sizes(translator, plan.bars),
            translator.format_count("{n} round", "{n} rounds", plan.rounds) if plan.rounds else "",
            "" if plan.draws is None else format_draw_count(translator, plan.draws),
            translator("new day") if plan.new_day else "",
            translator("forecast aims for {share}", share=f"{plan.win}%") if plan.win else "",
        ]
        document.add_step(
            plan.name or "",
            [", ".join(filter(None, parts)), Span(f" ({translator('played')})" if played else "", "good")],
        )
        if plan.note:
            document.add_step("", Span(plan.note, "faint"))


PLANS = View(
    "planned_conflict",
    _describe_plans,
    _serialize_plan,
    quiet="name",
    columns={
        **map_columns_to_keys("name threat"),
        "goals": format_goals_column,
        **map_columns_to_keys("dynamic rounds new_day note"),
    },
)

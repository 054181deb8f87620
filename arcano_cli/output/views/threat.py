"""The views of a threat, with the changes that led to it, and of the whole scale."""

from collections.abc import Sequence

from ...i18n import mark_translatable
from ...records import Schema
from ...rules.effort import CRIT_TIERS
from ...rules.enemies import LIFE_BOX_SIZE
from ...rules.threat import RISE_END, RISE_START, Threat, ThreatChange
from ..document import Document, Grid, GridRows, Span
from ..formatting import format_level, format_threat
from . import JsonData, View, describe_each, map_columns_to_keys

_CHANGE_SCHEMA = Schema(ThreatChange, "reason steps house")
_REASONS = {
    "previous_easy": mark_translatable("the last conflict was too easy"),
    "previous_hard": mark_translatable("the last conflict was too hard"),
    "effort": mark_translatable("total Effort reached {rise}"),
    "rise_over": mark_translatable("total Effort reached {end}: the rise is over"),
    "wounded": mark_translatable("a player fell to {life} life or less"),
}


def serialize_threat(threat: Threat) -> JsonData:
    return {
        "base": threat.base,
        "threat": threat.value,
        "level": threat.level,
        "changes": list(map(_CHANGE_SCHEMA.serialize, threat.changes)),
    }


def format_change_reason(document: Document, change: ThreatChange) -> str:
    return document.translator(
        _REASONS[change.reason], rise=RISE_START, end=RISE_END, life=LIFE_BOX_SIZE
    ) + document.mark_house_rule(change.house)


def add_threat_steps(document: Document, threat: Threat, remark: str = "") -> None:
    translator = document.translator
    if threat.changes:
        document.add_step(translator("Base"), format_threat(document.rules, threat.start))
    for change in threat.changes:
        _add_change_step(document, change)
    is_at_scale_end = sum(change.steps for change in threat.changes) and threat.value == threat.start
    note = translator("the scale has no step that way") + document.mark_house_rule() if is_at_scale_end else remark
    document.add_step(translator("Threat"), Span(format_threat(document.rules, threat.value), "strong"), note)


def _add_change_step(document: Document, change: ThreatChange) -> None:
    steps = document.translator("{n:+} step", n=change.steps) if change.steps else document.translator("no step")
    document.add_step(document.translator("Change"), steps, format_change_reason(document, change))


def _serialize_with_crits(threat: Threat) -> JsonData:
    return serialize_threat(threat) | {
        "start": threat.start,
        "crit_at": {str(tier): tier * threat.value for tier in CRIT_TIERS},
    }


def _describe_threat(document: Document, threat: Threat) -> None:
    translator = document.translator
    add_threat_steps(document, threat)
    document.add_step(translator("Success"), translator("{n} or more", n=threat.value))
    for tier in CRIT_TIERS:
        needs = translator("{n} or more", n=tier * threat.value)
        document.add_step(translator("Critical ×{n}", n=tier), needs, translator("+{n}d6 Effort", n=tier - 1))


def _describe_scale(document: Document, threats: Sequence[Threat]) -> None:
    translator = document.translator
    rows: GridRows = []
    for level, threat in zip(document.rules.threats, threats, strict=True):
        moved = f"{threat.start} → " if threat.changes else ""
        mark = document.mark_house_rule(any(change.house for change in threat.changes))
        totals = [str(tier * threat.value) for tier in CRIT_TIERS]
        rows.append([format_level(document.rules, level) + mark, [moved, Span(str(threat.value), "strong")], *totals])
    document.add_block(
        Grid(
            [translator("Level"), translator("Threat"), *(translator("Crit ×{n}", n=tier) for tier in CRIT_TIERS)],
            rows,
            "lrrrr",
        )
    )
    for change in threats[0].changes:
        _add_change_step(document, change._replace(house=False))


THREAT = View(
    "threat",
    describe_each(_describe_threat),
    _serialize_with_crits,
    quiet="threat",
    columns=map_columns_to_keys("level base threat") | {f"crit_{tier}": f"crit_at.{tier}" for tier in CRIT_TIERS},
)
SCALE = THREAT._replace(describe=_describe_scale)

"""The view of a check: its outcome, and then its steps. `check_effects` is loaded only with a saved table."""

from collections.abc import Iterator

from ...cards.card import ComboType
from ...i18n import Translator, mark_translatable
from ...rules.check import Outcome
from ...rules.plays import SINGLE, list_combo_types, split_singles_and_combo_cards
from ...table.check_records import CheckRecord, WhatIf
from ..document import Cell, Document, Parts, Span
from ..formatting import (
    format_boon_name,
    format_card_codes,
    format_cards,
    format_combo_effects,
    format_result,
    format_result_title,
    format_roller_name,
    format_threat,
    sort_for_display,
)
from . import JsonData, RepeatView, View, describe_each, map_columns_to_keys, serialize_cards
from .breakdown import add_comparison_step, add_outcome_steps, format_formula, list_single_notes
from .check_effects import add_table_change_steps, format_logged_effects, format_table_remarks, serialize_table_changes
from .effort import (
    EffortExtra,
    add_effort_step,
    add_sheet_overrides_step,
    format_effort_calculation,
    format_pool,
    serialize_effort,
)


def serialize_plays(outcome: Outcome) -> list[JsonData]:
    return [
        {"type": play.type, "cards": serialize_cards(play.cards), "multiplier": play.multiplier}
        for play in outcome.plays
    ]


def _serialize_check(record: CheckRecord) -> JsonData:
    (outcome, effort), hand, conflict = record.check, record.hand, record.conflict
    data: JsonData = {
        "threat": outcome.threat,
        "level": outcome.level,
        "roll": outcome.roll,
        "plays": serialize_plays(outcome),
        "card_bonus": outcome.card_bonus,
        "bonus": outcome.bonus,
        "multiplier": outcome.effect.multiplier,
        "total": outcome.total,
        "success": outcome.success,
        "multiple": outcome.multiple,
        "crit": outcome.crit,
        "house_rules": list(outcome.house_rules),
        "ruled_out": list(outcome.ruled_out),
        "effort": effort and serialize_effort(effort),
        "effort_total": record.check.effort_total,
        "effort_to_roll": format_pool(outcome.pool) if outcome.pool and not effort else None,
        "player": hand.player.name if hand else None,
        "target": conflict.hit.target if conflict and conflict.hit else None,
        "damage": record.damage.total if record.damage else None,
        "life": hand.player.life if hand else None,
        "life_before": record.player_before.life if record.player_before else None,
        "what_if": record.what_if is not None,
    }
    if hand or conflict:
        data |= serialize_table_changes(record)
    return data


def format_headline_start(document: Document, record: CheckRecord, multiple: int) -> Parts:
    name = format_roller_name(document.translator, record.sheet and record.sheet.name, record.is_anonymous)
    what_if: Parts = [Span(document.translator("What if"), "notice"), Span(" · ", "faint")] if record.what_if else []
    return [*what_if, format_result_title(document.translator, multiple), *document.format_titles(name), ": "]


def format_missing_cards(document: Document, what_if: WhatIf) -> str:
    """Return text such as `you have played K♥; you don't hold K♠`."""
    reasons = []
    if what_if.played:
        reasons.append(document.translator("you have played {cards}", cards=format_cards(what_if.played)))
    if what_if.missing:
        reasons.append(document.translator("you don't hold {cards}", cards=format_cards(what_if.missing)))
    return "; ".join(reasons)


def add_what_if_step(document: Document, record: CheckRecord) -> None:
    if record.what_if:
        document.add_step(
            document.translator("Hand"),
            format_missing_cards(document, record.what_if),
            document.translator("so nothing is spent"),
        )


def format_brief_remarks(document: Document, record: CheckRecord) -> list[str]:
    """Return what a brief result must still mention: a real d8, a wasted card, a ruled-out combo, and a what-if's
    cause.
    """
    translator = document.translator
    remarks = (
        [f"d8: {translator('your die')}"] if record.real_d8 and not _has_implicit_real_dice(document, record) else []
    )
    remarks += [
        f"{format_cards([card])} {note}" for card, note in list_single_notes(document, record.check.outcome) if note
    ]
    for combo_type in record.check.outcome.ruled_out:
        note = translator("the limit is {limit} a turn", limit=document.rules.combos_per_turn)
        remarks.append(f"{translator.format_title(combo_type)}: {note}")
    if record.what_if:
        remarks.append(format_missing_cards(document, record.what_if))
    return [f"; {remark}" for remark in remarks if remark]


def _has_implicit_real_dice(document: Document, record: CheckRecord) -> bool:
    return document.is_in_repl and record.sheet is not None and record.sheet.own_dice


def format_plays(translator: Translator, outcome: Outcome) -> str:
    """Return text such as `3♣ 9♦, K♥ K♠ (Pair)`."""
    singles, _ = split_singles_and_combo_cards(outcome.plays)
    parts = [format_cards(singles)] if singles else []
    for combo_type, cards, _ in outcome.plays:
        if combo_type != SINGLE:
            parts.append(f"{format_cards(sort_for_display(cards))} ({translator.format_title(combo_type)})")
    return ", ".join(parts)


def format_combo_remarks(document: Document, record: CheckRecord) -> list[str]:
    """Return a short phrase for each combo that has an effect after the check."""
    return [
        f"; {document.translator.format_title(combo_type)}: {', '.join(effects)}"
        for combo_type, effects in _iter_combo_effects(document, record)
    ]


def _describe_check(document: Document, record: CheckRecord) -> None:
    translator, (outcome, effort) = document.translator, record.check
    threat = format_threat(document.rules, outcome.threat)
    against = translator("{total} against {threat}", total=outcome.total, threat=threat)
    effort_parts: Parts = [", ", Span(translator("Effort {n}", n=effort.total), "strong")] if effort else []
    document.add_line(
        [
            *format_headline_start(document, record, outcome.multiple),
            against,
            *effort_parts,
            *format_damage_headline(document, record),
        ]
    )
    add_outcome_steps(document, record)
    add_comparison_step(document, outcome, _format_earned_dice(translator, outcome))
    if outcome.pool:
        add_effort_step(document, outcome.pool, effort, _list_effort_extras(document, record), record.real_d6)
    add_combo_effect_steps(document, record)
    add_what_if_step(document, record)
    if record.held_cards:
        document.add_step(
            translator("Held"), format_cards(record.held_cards), translator("worth more in the checks to come")
        )
    add_sheet_overrides_step(document, record.sheet_overrides)
    if record.hand or record.conflict:
        add_table_change_steps(document, record, translator("the game's price for a failed first attack"))


def _format_earned_dice(translator: Translator, outcome: Outcome) -> str:
    if not (outcome.pool and outcome.crit):
        return translator("so it earns Effort")
    dice = translator.format_count("so one more d6", "so {n} more d6", outcome.crit - 1)
    if outcome.pool.rerolls:
        return f"{dice} {translator.format_count('and one reroll', 'and up to {n} rerolls', outcome.pool.rerolls)}"
    return dice


def _list_effort_extras(document: Document, record: CheckRecord) -> list[EffortExtra]:
    translator, combos = document.translator, document.rules.combos
    combo_types = list_combo_types(record.check.outcome.plays)
    extras = [
        (translator.format_title(combo_type), combos[combo_type].effort_dice, combos[combo_type].effort_bonus)
        for combo_type in combo_types
    ]
    extras += [(format_boon_name(translator, boon), boon.effort_dice, boon.effort_bonus) for boon in record.boons]
    return [(name, dice, bonus) for name, dice, bonus in extras if dice or bonus]


def _iter_combo_effects(document: Document, record: CheckRecord) -> Iterator[tuple[ComboType, list[str]]]:
    for combo_type in list_combo_types(record.check.outcome.plays):
        if effects := format_combo_effects(document.translator, document.rules.combos[combo_type]):
            yield combo_type, effects


def add_combo_effect_steps(document: Document, record: CheckRecord) -> None:
    for combo_type, effects in _iter_combo_effects(document, record):
        document.add_step(document.translator.format_title(combo_type), Span("; ".join(effects), "notice"))


def _format_brief_check(document: Document, record: CheckRecord) -> Cell:
    translator, (outcome, effort) = document.translator, record.check
    against = translator("{total} against {threat}", total=format_formula(document, outcome), threat=outcome.threat)
    line = [
        *format_headline_start(document, record, outcome.multiple),
        append_cards(translator, against, format_plays(translator, outcome)),
    ]
    line += format_brief_remarks(document, record)
    if effort:
        should_mention_real_dice = record.real_d6 and not _has_implicit_real_dice(document, record)
        line += [
            f"; {translator('Effort')} ",
            *format_effort_calculation(document, effort, is_real_dice=should_mention_real_dice),
        ]
    elif outcome.pool:
        line += ["; ", translator("roll {dice}", dice=format_pool(outcome.pool))]
        if outcome.pool.rerolls:
            line += [", ", translator("reroll up to {n}", n=outcome.pool.rerolls)]
    if record.held_cards:
        line += ["; ", translator("holds {cards} for later", cards=format_cards(record.held_cards))]
    line += format_combo_remarks(document, record)
    if record.hand or record.conflict:
        line += [f"; {remark}" for remark in format_table_remarks(document, record)]
    return line


def append_cards(translator: Translator, against: str, cards: str) -> str:
    """Return text such as `16 against 8 with K♥ K♠`."""
    return translator("{against} with {cards}", against=against, cards=cards) if cards else against


def format_damage_headline(document: Document, record: CheckRecord) -> Parts:
    return [", ", Span(document.translator("{n} damage", n=record.damage.total), "bad")] if record.damage else []


def _format_logged_check(translator: Translator, check: JsonData) -> list[str]:
    return [
        format_result(translator, check["multiple"]).text + (f" ({check['label']})" if check["label"] else ""),
        f"d8 {check['roll']}",
        append_cards(
            translator, translator("{total} against {threat}", **check), format_card_codes(list_played_codes(check))
        ),
        translator("Effort {n}", n=check["effort_total"]) if check["effort"] else "",
        *format_logged_effects(translator, check),
    ]


def list_played_codes(data: JsonData) -> list[str]:
    return [card for play in data["plays"] for card in play["cards"]]


CHECK = View(
    "check",
    describe_each(_describe_check),
    _serialize_check,
    quiet="total",
    columns={
        **map_columns_to_keys("threat level roll"),
        "cards": list_played_codes,
        **map_columns_to_keys(
            "card_bonus bonus multiplier total success multiple crit effort_total player target seed"
        ),
        **map_columns_to_keys("label what_if"),
    },
    format_brief=_format_brief_check,
    log_formatters={"check": _format_logged_check},
)


REPEATED_CHECK = RepeatView(
    CHECK,
    mark_translatable("Effort"),
    get_value=lambda record: record.check.effort_total,
    get_tier=lambda record: record.check.outcome.crit or record.check.outcome.success,
)

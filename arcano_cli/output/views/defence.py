"""A defence: the enemy's attack, the check against it, and any damage."""

from ...i18n import Translator
from ...table.check_records import CheckRecord
from ..document import Cell, Document
from ..formatting import format_card_codes
from . import JsonData, View, describe_each, map_columns_to_keys
from .breakdown import add_comparison_step, add_outcome_steps, format_formula
from .check import (
    CHECK,
    add_combo_effect_steps,
    add_what_if_step,
    append_cards,
    format_brief_remarks,
    format_combo_remarks,
    format_damage_headline,
    format_headline_start,
    format_plays,
    list_played_codes,
)
from .check_effects import add_table_change_steps, format_logged_effects, format_table_remarks
from .roll import format_roll_calculation, serialize_roll


def _serialize_defence(record: CheckRecord) -> JsonData:
    check = CHECK.serialize(record)
    common_keys = (
        "player threat roll plays card_bonus bonus multiplier total success house_rules life life_before what_if"
    )
    table_keys = "hand boons donated potencia_gained conflict"
    return {
        "enemy": record.opponent,
        "attack": record.attack and serialize_roll(record.attack),
        **{key: check[key] for key in common_keys.split()},
        "damage": (check["damage"] or 0) if record.has_damage_at_stake else None,
        **{key: check[key] for key in table_keys.split() if key in check},
    }


def _describe_defence(document: Document, record: CheckRecord) -> None:
    translator, outcome = document.translator, record.check.outcome
    against = _format_comparison(translator, record, str(outcome.total))
    document.add_line(
        [*format_headline_start(document, record, outcome.success), against, *format_damage_headline(document, record)]
    )
    if record.attack and (record.attack.pool_results or record.real_attack):
        note = translator("real dice") if record.real_attack else translator("the threat to beat")
        document.add_step(translator("Attack"), format_roll_calculation(record.attack), note)
    add_outcome_steps(document, record, defending=True)
    add_comparison_step(document, outcome, translator("so no damage"), defending=True)
    if not (outcome.success or record.has_damage_at_stake):
        document.add_step(translator("Damage"), translator("none rolled"), translator("give its dice with --damage"))
    add_combo_effect_steps(document, record)
    add_what_if_step(document, record)
    add_table_change_steps(document, record, translator("the game's price for a failed defence"))


def _format_comparison(translator: Translator, record: CheckRecord, total: str) -> str:
    """Return text such as `defence 5 against 3 (wolf2's roll)`."""
    enemy, threat = record.opponent or translator("the enemy"), record.check.outcome.threat
    return translator("defence {total} against {threat} ({enemy}'s roll)", total=total, threat=threat, enemy=enemy)


def _format_brief_defence(document: Document, record: CheckRecord) -> Cell:
    outcome = record.check.outcome
    against = _format_comparison(document.translator, record, format_formula(document, outcome))
    return [
        *format_headline_start(document, record, outcome.success),
        append_cards(document.translator, against, format_plays(document.translator, outcome)),
        *format_brief_remarks(document, record),
        *format_combo_remarks(document, record),
        *(f"; {remark}" for remark in format_table_remarks(document, record)),
    ]


def _format_logged_defence(translator: Translator, defence: JsonData) -> list[str]:
    names = ", ".join(filter(None, [defence["enemy"], defence["label"]]))
    return [
        translator("defends" if defence["success"] else "fails to defend") + (f" ({names})" if names else ""),
        f"d8 {defence['roll']}",
        append_cards(
            translator, translator("{total} against {threat}", **defence), format_card_codes(list_played_codes(defence))
        ),
        *format_logged_effects(translator, defence),
    ]


DEFENCE = View(
    "defence",
    describe_each(_describe_defence),
    _serialize_defence,
    quiet="total",
    columns=map_columns_to_keys("player enemy threat roll total success damage life seed"),
    format_brief=_format_brief_defence,
    log_formatters={"defend": _format_logged_defence, "conflict enemies": _format_logged_defence},
)

"""Shows what a check or a defence changed at the table: as JSON, as steps, and as brief remarks.

All of it is derived from the player before and after, so a new effect appears without a change here.
"""

from ...i18n import Translator
from ...table.check_records import CheckRecord
from ...table.hands import HandRecord
from ...table.state import BOON_SCHEMA, Player
from ..document import Document, Span, to_plain_text
from ..formatting import format_cards, format_donated_cards, format_life_remarks, format_player_name
from . import JsonData
from .conflict import add_conflict_change_steps, add_threat_change_step, format_conflict_remarks, serialize_conflict
from .hand import add_ended_boons_step, format_hand, serialize_donation, serialize_hand
from .player import format_life
from .roll import format_roll_calculation


def serialize_table_changes(record: CheckRecord) -> JsonData:
    """Return the JSON keys that are present only with a player, or only with a conflict."""
    data: JsonData = {}
    if record.hand and record.player_before:
        data["hand"] = serialize_hand(record.hand)
        data["boons"] = list(map(BOON_SCHEMA.serialize, record.boons))
        data["donated"] = list(map(serialize_donation, record.donations))
        data["potencia_gained"] = record.hand.player.potencia - record.player_before.potencia
    if record.conflict:
        data["conflict"] = serialize_conflict(record.conflict)
    return data


def add_table_change_steps(document: Document, record: CheckRecord, damage_reason: str) -> None:
    translator = document.translator
    if record.conflict and record.check.effort_total:
        add_conflict_change_steps(document, record.conflict)
    elif _is_success_without_target(record):
        hint = translator("name a bar to hit it") if record.check.effort else translator("use `arcano conflict effort`")
        document.add_step(translator("Conflict"), Span(translator("no bar moved"), "notice"), hint)
    if record.damage:
        note = translator("real dice") if record.real_damage else damage_reason
        document.add_step(translator("Damage"), format_roll_calculation(record.damage), note)
    if record.hand and record.player_before:
        _add_life_step(document, record, record.hand.player)
        if record.damage and record.conflict:
            add_threat_change_step(document, record.conflict)
        _add_hand_steps(document, record, record.hand, record.player_before)


def _add_life_step(document: Document, record: CheckRecord, player: Player) -> None:
    if record.damage:
        document.add_step(document.translator("Life"), format_life(document.translator, player, record.player_before))
    elif player.out:
        document.add_step(document.translator("Life"), ["0, ", Span(document.translator("out of the fight"), "bad")])


def _add_hand_steps(document: Document, record: CheckRecord, hand: HandRecord, before: Player) -> None:
    translator, player = document.translator, hand.player
    for card, donor in record.donations:
        document.add_step(translator("Donated"), f"{format_cards([card])} ({format_player_name(translator, donor)})")
    if record.unspent_donations:
        document.add_step(translator("Donated"), _format_unspent_donations(translator, record))
    if player.potencia != before.potencia:
        document.add_step("Potencia", Span(f"{before.potencia} → {player.potencia}", "notice"))
    is_deck_exhausted = _is_deck_exhausted(record, hand)
    if hand.drawn or is_deck_exhausted:
        document.add_step(
            translator("Drawn"),
            _format_drawn_cards(document, hand) or "-",
            translator("the deck ran out") if is_deck_exhausted else "",
        )
    add_ended_boons_step(document, hand.boons_ended)
    if hand.discarded and not (player.own_deck or document.is_public):
        document.add_step(translator("Hand"), format_hand(translator, player))


def _format_unspent_donations(translator: Translator, record: CheckRecord) -> str:
    return translator("still on the table: {cards}", cards=format_cards(record.unspent_donations))


def _is_deck_exhausted(record: CheckRecord, hand: HandRecord) -> bool:
    return len(hand.drawn) < record.check.outcome.effect.draw and not hand.player.own_deck


def _format_drawn_cards(document: Document, hand: HandRecord) -> str:
    return (
        document.translator.format_count("{n} card", "{n} cards", len(hand.drawn))
        if document.is_public
        else format_cards(hand.drawn)
    )


def _format_hand_remarks(document: Document, record: CheckRecord, hand: HandRecord, before: Player) -> list[str]:
    translator, remarks = document.translator, []
    for card, donor in record.donations:
        remarks.append(f"{format_donated_cards(translator, [card])} ({format_player_name(translator, donor)})")
    if record.unspent_donations:
        remarks.append(_format_unspent_donations(translator, record))
    if hand.player.potencia != before.potencia:
        remarks.append(f"Potencia {before.potencia} → {hand.player.potencia}")
    if hand.drawn:
        remarks.append(translator("draws {cards}", cards=_format_drawn_cards(document, hand)))
    if _is_deck_exhausted(record, hand):
        remarks.append(translator("the deck ran out"))
    return remarks


def format_table_remarks(document: Document, record: CheckRecord) -> list[str]:
    translator, remarks = document.translator, []
    if record.hand and record.player_before:
        remarks += _format_hand_remarks(document, record, record.hand, record.player_before)
    if record.damage:
        remarks.append(f"{translator('Damage')} {to_plain_text(format_roll_calculation(record.damage))}")
    if record.hand and record.damage:
        remarks.append(", ".join(format_life_remarks(translator, record.hand.player.life)))
    elif record.hand and record.hand.player.out:
        remarks.append(translator("out of the fight"))
    if record.conflict and (record.check.effort_total or record.has_damage_at_stake or document.is_in_repl):
        remarks += format_conflict_remarks(translator, serialize_conflict(record.conflict))
    elif _is_success_without_target(record):
        remarks.append(translator("no bar moved"))
    return remarks


def format_logged_effects(translator: Translator, data: JsonData) -> list[str]:
    """Return the log's phrases for a check's effects, from its saved JSON `data`."""
    phrases = [translator("Potencia {n:+} for good", n=data["potencia_gained"])] if data.get("potencia_gained") else []
    if data["life"] is None:
        return [*phrases, translator("{n} damage", n=data["damage"])] if data["damage"] else phrases
    if data["damage"]:
        phrases += [
            translator("takes {n} damage", n=data["life_before"] - data["life"]),
            *format_life_remarks(translator, data["life"]),
        ]
    return phrases


def _is_success_without_target(record: CheckRecord) -> bool:
    return record.is_outside_conflict and record.check.outcome.success

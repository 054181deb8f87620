"""The steps from the d8 to the total, each traceable to its rule, and then the comparison with the threat."""

from collections.abc import Iterator, Sequence

from ...cards.card import Card
from ...rules.check import Outcome
from ...rules.plays import (
    SINGLE,
    ComboTypes,
    Play,
    combine_effects,
    find_best_card,
    list_combo_types,
    split_singles_and_combo_cards,
)
from ...rules.ruleset import get_card_key, get_multiplier_key
from ...table.check_records import CheckRecord
from ..document import Document, Span
from ..formatting import format_boon_name, format_cards, format_term, sort_for_display

# A step of a running sum: its label, its change, the total so far and a note.
SumRow = tuple[str, str, int, str]


def add_running_sum(document: Document, die: str, face: int, rows: Sequence[SumRow], note: str = "") -> None:
    """Add a step for the `die`, and one for each of `rows`, with the totals aligned."""
    change_width = max((len(change) for _, change, _, _ in rows), default=0)
    total_width = max((len(str(total)) for _, _, total, _ in rows), default=0)
    document.add_step(die, Span(str(face).rjust(change_width + 3 + total_width if rows else 0), "strong"), note)
    for name, change, total, row_note in rows:
        document.add_step(name, f"{change:<{change_width}} = {total:>{total_width}}", row_note)


def add_outcome_steps(document: Document, record: CheckRecord, defending: bool = False) -> None:
    outcome = record.check.outcome
    named_bonuses = [(document.translator("Defence"), record.sheet.defence)] if defending and record.sheet else []
    named_bonuses += [(format_boon_name(document.translator, boon), boon.bonus) for boon in record.boons]
    note = document.translator("your die") if record.real_d8 else ""
    add_running_sum(document, "d8", outcome.roll, list(_iter_sum_rows(document, outcome, named_bonuses)), note)
    add_ruled_out_steps(document, outcome.ruled_out)


def add_comparison_step(document: Document, outcome: Outcome, earned: str, defending: bool = False) -> None:
    """Add `16 ≥ 2 × 8` and what that `earned`, or the shortfall of a failure."""
    translator, total, threat = document.translator, outcome.total, outcome.threat
    if not outcome.success:
        document.add_step(translator("Threat"), f"{total} < {threat}, {translator('{n} short', n=threat - total)}")
    elif total < 2 * threat:
        document.add_step(translator("Threat"), f"{total} ≥ {threat}, {earned}")
    elif defending:
        document.add_step(
            translator("Threat"),
            f"{total} ≥ {threat}, {earned}",
            translator("a defence has no critical") + document.mark_house_rule(),
        )
    else:
        document.add_step(translator("Threat"), f"{total} ≥ {outcome.multiple} × {threat}, {earned}")


def add_ruled_out_steps(document: Document, combo_types: ComboTypes) -> None:
    for combo_type in combo_types:
        note = document.translator("the limit is {limit} a turn", limit=document.rules.combos_per_turn)
        document.add_step(document.translator("Ruled out"), document.translator.format_title(combo_type), note)


def _iter_sum_rows(document: Document, outcome: Outcome, named_bonuses: Sequence[tuple[str, int]]) -> Iterator[SumRow]:
    """Yield the rows for the bonuses, and then those for the multipliers."""
    translator, rules, subtotal = document.translator, document.rules, outcome.roll
    combos = [play for play in outcome.plays if play.type != SINGLE]
    for card, note in _iter_card_steps(document, outcome):
        subtotal += rules.bonus(card.rank)
        change = f"{rules.bonus(card.rank):+}{document.mark_house_rule(get_card_key(card) in outcome.house_rules)}"
        yield format_cards([card]), change, subtotal, note
    additive_plays = [play for play in combos if rules.combos[play.type].only_adds]
    for play in combos:
        if bonus := rules.combos[play.type].bonus:
            subtotal += bonus
            yield (
                translator.format_title(play.type),
                f"{bonus:+}",
                subtotal,
                format_cards(sort_for_display(play.cards)) if play in additive_plays else "",
            )
    typed_bonus = outcome.bonus - sum(bonus for _, bonus in named_bonuses)
    for name, bonus in [*named_bonuses, (translator("Bonus"), typed_bonus)]:
        if bonus:
            subtotal += bonus
            note = (
                translator("added before multiplying") + document.mark_house_rule()
                if outcome.effect.multiplier > 1
                else ""
            )
            yield name, f"{bonus:+}", subtotal, note
    multiplying_plays = [play for play in combos if play not in additive_plays]
    for count, play in enumerate(multiplying_plays, start=1):
        total = subtotal * combine_effects(list_combo_types(multiplying_plays[:count]), rules).multiplier
        change = f"×{play.multiplier}{document.mark_house_rule(get_multiplier_key(play.type) in outcome.house_rules)}"
        yield (
            translator.format_title(play.type),
            change,
            total,
            _format_combo_note(document, outcome, play, is_stacked=count > 1),
        )


def list_single_notes(document: Document, outcome: Outcome) -> list[tuple[Card, str]]:
    """Return each single card of `outcome`, with the reason if it added nothing to the total."""
    translator, rules = document.translator, document.rules
    singles, combo_cards = split_singles_and_combo_cards(outcome.plays)
    notes = ["" if rules.bonus(card.rank) else translator("adds nothing under your rules") for card in singles]
    if singles and combo_cards and rules.combo_cards == "best":
        single, replaced = find_best_card(singles, rules), find_best_card(combo_cards, rules)
        bonus = rules.bonus(replaced.rank)
        if rules.bonus(single.rank) == bonus > 0:
            note = translator(
                "adds nothing: it replaces the {bonus:+} of {card}", bonus=bonus, card=format_cards([replaced])
            )
            notes[singles.index(single)] = note + document.mark_house_rule(rules.source("combo_cards") == "house")
    return list(zip(singles, notes, strict=True))


def _iter_card_steps(document: Document, outcome: Outcome) -> Iterator[tuple[Card, str]]:
    """Yield each card that has a step, with its note. A single that added nothing has one, to give the reason."""
    yield from (singles := list_single_notes(document, outcome))
    for card in outcome.counted[len(singles) :]:
        if document.rules.bonus(card.rank):
            yield card, _format_card_note(document, outcome)


def _format_card_note(document: Document, outcome: Outcome) -> str:
    translator = document.translator
    reason = (
        translator("best card of the play")
        if document.rules.combo_cards == "best"
        else translator("combo cards count too")
    )
    return reason + document.mark_house_rule("combo_cards" in outcome.house_rules)


def _format_combo_note(document: Document, outcome: Outcome, play: Play, is_stacked: bool) -> str:
    cards = format_cards(sort_for_display(play.cards))
    if not is_stacked:
        return cards
    if document.rules.stacking == "add":
        return f"{cards}, {document.translator('adds {n} to the multiplier', n=play.multiplier - 1)}"
    if document.rules.stacking == "highest":
        return f"{cards}, {document.translator('only the highest multiplier counts')}"
    return f"{cards}, {document.translator('stacked')}{document.mark_house_rule('stacking' in outcome.house_rules)}"


def format_formula(document: Document, outcome: Outcome) -> str:
    """Return the calculation as one line: `(6 + 2) × 2 = 16`."""
    terms = " ".join(
        [str(outcome.roll), *(format_term(bonus) for bonus in (outcome.card_bonus, outcome.bonus) if bonus)]
    )
    if outcome.effect.multiplier > 1:
        terms = f"({terms}) × {outcome.effect.multiplier}"
    total = f"{outcome.total}{document.mark_house_rule(bool(outcome.house_rules))}"
    return f"{terms} = {total}" if outcome.plays or outcome.bonus else total

from collections.abc import Iterator, Sequence
from itertools import islice

from ...i18n import mark_translatable
from ...records import NamedTuple
from ...rules.effort import Die, Effort, EffortPool
from ...table.check_records import SheetOverrides
from ...table.state import Boon
from ..document import Cell, Document, Parts, Span
from ..formatting import format_boon_name, format_result_title, format_roller_name, format_term
from . import JsonData, RepeatView, View, describe_each, map_columns_to_keys
from .breakdown import SumRow, add_running_sum

# An addition to the Effort, such as a boon: its name, its dice and its flat bonus.
EffortExtra = tuple[str, int, int]


class EffortRecord(NamedTuple):
    """An Effort roll without a check. It may use the sheet and `boons` of a `player`."""

    effort: Effort
    is_real_dice: bool
    player: str | None
    boons: tuple[Boon, ...]
    sheet_overrides: SheetOverrides
    is_anonymous: bool
    check_failed: bool


def serialize_effort(effort: Effort) -> JsonData:
    pool = effort.pool
    return {
        "crit": pool.crit,
        "rerolls_earned": pool.rerolls_earned,
        "dice": [{"face": face, "rerolled_from": before} for face, before in effort.dice],
        "potencia": pool.potencia,
        "bonus": pool.bonus,
        "total": effort.total,
    }


def format_pool(pool: EffortPool) -> str:
    flat = pool.potencia + pool.bonus
    return f"{pool.dice}d6{flat:+}" if flat else f"{pool.dice}d6"


def add_effort_step(
    document: Document, pool: EffortPool, effort: Effort | None, extras: Sequence[EffortExtra], is_real_dice: bool
) -> None:
    """Add a check's Effort as one step, with the source of each term. If `effort` is None, add the dice to roll."""
    translator = document.translator
    if effort is None:
        names = ", ".join(name for name, _, _ in extras)
        document.add_step(
            translator("Effort"), Span(translator("roll {dice}", dice=format_pool(pool)), "notice"), names
        )
        return
    calculation = " ".join(_iter_terms(document, effort, extras)).removeprefix("+ ")
    document.add_step(
        translator("Effort"),
        [f"{calculation} = ", Span(str(effort.total), "strong")],
        _format_notes(document, effort, is_real_dice),
    )


def add_sheet_overrides_step(document: Document, sheet_overrides: SheetOverrides) -> None:
    if sheet_overrides:
        values = ", ".join(f"{document.translator.format_title(field)} {value}" for field, value in sheet_overrides)
        document.add_step(
            document.translator("Sheet"), document.translator("{values} replaced for this check", values=values)
        )


def _format_notes(document: Document, effort: Effort, is_real_dice: bool) -> str:
    notes = [document.translator("your dice")] if is_real_dice else []
    if any(die.face < (die.rerolled_from or 0) for die in effort.dice):
        notes.append(document.translator("a reroll stands even if lower") + document.mark_house_rule())
    if effort.raised_to_zero:
        notes.append(document.translator("never below 0") + document.mark_house_rule())
    return "; ".join(notes)


def _iter_terms(document: Document, effort: Effort, extras: Sequence[EffortExtra]) -> Iterator[str]:
    translator, pool, faces = document.translator, effort.pool, iter(effort.dice)
    other_dice = pool.extra_dice - sum(dice for _, dice, _ in extras)
    other_bonus = pool.bonus - sum(bonus for *_, bonus in extras)
    critical = pool.dice - pool.extra_dice - 1
    sources = [("", 1, 0), (translator("critical"), critical, 0), (translator("extra"), other_dice, 0), *extras]
    if not effort.dice:
        yield _format_entered_sum(effort)
    for name, dice, _ in sources:
        if dice and effort.dice:
            yield f"+ {name} ".replace("  ", " ") + _format_dice(list(islice(faces, dice)))
    for name, _, bonus in [("Potencia", 0, pool.potencia), (translator("bonus"), 0, other_bonus), *extras]:
        if bonus:
            yield f"{'-' if bonus < 0 else '+'} {name} {abs(bonus)}"


def _format_dice(dice: Sequence[Die]) -> str:
    return f"{len(dice)}d6 ({', '.join([f'{before} → {face}' if before else str(face) for face, before in dice])})"


def _format_entered_sum(effort: Effort) -> str:
    """Format real dice of which only the sum was entered. If the total was clamped to 0, that sum is unknown."""
    pool = effort.pool
    return f"{pool.dice}d6 ({effort.total - pool.potencia - pool.bonus})" if effort.total else f"{pool.dice}d6"


def format_effort_calculation(document: Document, effort: Effort, is_real_dice: bool) -> Parts:
    """Return text such as `2d6 (3, 5) + 3 = 11`."""
    flat = [format_term(number) for number in (effort.pool.potencia, effort.pool.bonus) if number]
    total = Span(str(effort.total), "strong")
    return [
        " ".join([_format_dice(effort.dice) if effort.dice else _format_entered_sum(effort), *flat, "= "]),
        total,
        document.mark_house_rule(effort.raised_to_zero),
        f" ({document.translator('your dice')})" if is_real_dice else "",
    ]


def _describe_effort(document: Document, record: EffortRecord) -> None:
    translator = document.translator
    effort = record.effort
    if not effort.dice:
        document.add_line(_format_brief_effort(document, record))
        return
    headline = Span(translator("Effort {n}", n=effort.total), "good")
    critical: Parts = [", ", format_result_title(translator, effort.pool.crit)] if effort.pool.crit else []
    rerolls = effort.pool.rerolls
    earned = [", " + translator.format_count("{n} reroll", "{n} rerolls", rerolls)] if rerolls else []
    document.add_line(
        [
            headline,
            *critical,
            *earned,
            *document.format_titles(format_roller_name(translator, record.player, record.is_anonymous)),
        ]
    )
    first = effort.dice[0]
    note = translator("your dice") if record.is_real_dice else ""
    add_running_sum(document, "1d6", first.rerolled_from or first.face, list(_iter_sum_rows(document, effort)), note)
    if boon_names := [
        format_boon_name(translator, boon) for boon in record.boons if boon.effort_dice or boon.effort_bonus
    ]:
        document.add_step(translator("Boons"), ", ".join(boon_names))
    add_sheet_overrides_step(document, record.sheet_overrides)


def _iter_sum_rows(document: Document, effort: Effort) -> Iterator[SumRow]:
    """Yield the rows after the first die, in the book's order: more dice, their rerolls, and then the flat bonuses."""
    translator, pool = document.translator, effort.pool
    total, *faces = [die.rerolled_from or die.face for die in effort.dice]
    critical = len(faces) - pool.extra_dice
    for name, added_faces in (
        (format_result_title(translator, pool.crit).text, faces[:critical]),
        (translator("Extra dice"), faces[critical:]),
    ):
        if added_faces:
            total += sum(added_faces)
            yield (
                name,
                f"{sum(added_faces):+}",
                total,
                _format_dice(list(map(Die, added_faces))) if added_faces[1:] else "1d6",
            )
    for face, before in effort.dice:
        if before:
            total += face - before
            note = (
                f", {translator('a reroll stands even if lower')}{document.mark_house_rule()}" if face < before else ""
            )
            yield translator("Reroll"), f"{face - before:+}", total, f"{before} → {face}{note}"
    if pool.potencia:
        total += pool.potencia
        yield "Potencia", f"{pool.potencia:+}", total, translator("added once")
    if pool.bonus:
        total += pool.bonus
        yield translator("Bonus"), f"{pool.bonus:+}", total, ""
    if effort.raised_to_zero:
        yield translator("Effort"), f"{-total:+}", 0, translator("never below 0") + document.mark_house_rule()


def _format_brief_effort(document: Document, record: EffortRecord) -> Cell:
    name = format_roller_name(document.translator, record.player, record.is_anonymous)
    title: Parts = [document.translator("Effort"), *document.format_titles(name), ": "]
    if record.check_failed:
        return [*title, Span("0", "strong"), ", ", document.translator("since the check failed")]
    return [*title, *format_effort_calculation(document, record.effort, record.is_real_dice)]


EFFORT = View(
    "effort",
    describe_each(_describe_effort),
    lambda record: serialize_effort(record.effort) | {"player": record.player},
    quiet="total",
    columns={
        **map_columns_to_keys("crit rerolls_earned"),
        "dice": lambda data: [die["face"] for die in data["dice"]],
        **map_columns_to_keys("potencia bonus total seed label player"),
    },
    format_brief=_format_brief_effort,
)
REPEATED_EFFORT = RepeatView(EFFORT, mark_translatable("Effort"), lambda record: record.effort.total)

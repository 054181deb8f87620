"""The views of a check's odds: one threat with its histogram, or the whole scale as a grid."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from ...analysis.odds import Odds
from ...cards.card import Cards
from ...i18n import Translator
from ...records import NamedTuple
from ...rules.effort import CRIT_TIERS
from ..charts import add_histogram
from ..document import Cell, Document, Grid, GridRows, Span
from ..formatting import (
    POLICY_NAMES,
    format_cards,
    format_level,
    format_percent,
    format_player_name,
    format_roller_name,
    format_threat,
)
from . import JsonData, View, describe_by_player, map_columns_to_keys, serialize_cards, serialize_fraction
from .check import append_cards

_MAX_FRACTION_LENGTH = 24


class OddsRecord(NamedTuple):
    """`cards` is None for a fresh hand, and `policy` is None if all the cards are spent."""

    odds: Odds
    cards: Cards | None
    policy: str | None
    roll: int | None
    is_hand_unknown: bool
    player: str | None
    potencia: int
    is_anonymous: bool


def _serialize_odds(record: OddsRecord) -> JsonData:
    odds = record.odds
    return {
        "threat": odds.threat,
        "level": odds.level,
        "success": serialize_fraction(odds.success),
        "crit": {str(tier): serialize_fraction(probability) for tier, probability in odds.crit.items()},
        "effort": {
            "mean": serialize_fraction(odds.mean_effort),
            "distribution": {str(total): serialize_fraction(probability) for total, probability in odds.effort.items()},
        },
        "auto": record.policy,
        "house_rules": list(odds.house_rules),
        "potencia": record.potencia,
        "cards": None if record.cards is None else serialize_cards(record.cards),
    }


def _begin_document(document: Document, records: Sequence[OddsRecord]) -> str:
    """Add any label, and return the house-rule mark if the odds depend on one."""
    if document.label:
        document.add_line(Span(document.label, "strong"))
    return document.mark_house_rule(any(record.odds.house_rules for record in records))


def _format_held_cards(translator: Translator, record: OddsRecord) -> str:
    if record.cards is None:
        return translator("any fresh hand of five")
    return format_cards(record.cards) or translator("(own deck)" if record.is_hand_unknown else "no cards")


def _describe_odds(document: Document, records: Sequence[OddsRecord]) -> None:
    translator, (odds, cards, policy, roll, *_) = document.translator, records[0]
    mark = _begin_document(document, records)
    document.add_step(
        translator("Cards"),
        _format_held_cards(translator, records[0]) + mark,
        translator(POLICY_NAMES[policy]) if policy else "",
    )
    if roll:
        document.add_step("d8", str(roll))
    if len({record.potencia for record in records}) > 1:
        document.add_line()
        _add_potencia_grid(document, records)
    elif len(records) > 1:
        document.add_line()
        _add_odds_grid(
            document,
            translator("Threat"),
            [(_format_threat_label(document, record.odds), record.odds) for record in records],
        )
    else:
        _describe_single_threat(document, odds)
    if cards is None:
        document.add_line(
            translator("This holds for one check only, since hands don't refill. For a day, see `arcano forecast`.")
        )


def _describe_with_player(document: Document, records: Sequence[OddsRecord]) -> None:
    if name := records[0].player:
        document.add_step(
            document.translator("Player"),
            format_player_name(document.translator, name),
            document.translator("sheet and boons included"),
        )
    elif records[0].is_anonymous:
        document.add_step(document.translator("Player"), document.translator("Nobody"))
    _describe_odds(document, records)


def _format_threat_label(document: Document, odds: Odds) -> str:
    return f"{odds.threat:>2} {format_level(document.rules, odds.level or '')}"


def _add_potencia_grid(document: Document, records: Sequence[OddsRecord]) -> None:
    """Add a row for each threat, with a column of mean Effort for each Potencia."""
    translator = document.translator
    rows: GridRows = []
    for label, row in groupby((record.odds for record in records), lambda odds: _format_threat_label(document, odds)):
        odds_list = list(row)
        means = [f"{float(odds.mean_effort):.1f}" for odds in odds_list]
        rows.append([label, Span(format_percent(odds_list[0].success), "strong"), *means])
    potencias = [f"P {record.potencia}" for record in records[: len(records) // len(rows)]]
    document.add_block(
        Grid([translator("Threat"), translator("Success"), *potencias], rows, "lr" + "r" * len(potencias))
    )
    document.add_line(Span(translator("P: the mean Effort with that Potencia, a failure as 0."), "faint"))


def _describe_group(document: Document, records: Sequence[OddsRecord]) -> None:
    """Add a row for each player, or for the whole scale a grid for each."""
    translator, first = document.translator, records[0]
    if len({record.player for record in records}) < len(records):
        describe_by_player(document, records, lambda record: record.player, _describe_odds)
        return
    mark = _begin_document(document, records)
    document.add_step(
        translator("Threat"),
        format_threat(document.rules, first.odds.threat),
        translator(POLICY_NAMES[first.policy or "max"]) + mark,
    )
    _add_odds_grid(
        document,
        translator("Player"),
        [(format_player_name(translator, record.player or ""), record.odds) for record in records],
    )


def _describe_single_threat(document: Document, odds: Odds) -> None:
    translator = document.translator
    document.add_step(translator("Threat"), format_threat(document.rules, odds.threat))
    document.add_step(
        translator("Success"),
        Span(format_percent(odds.success), "good" if odds.success else "bad"),
        _format_fraction(odds.success),
    )
    for tier, probability in odds.crit.items():
        document.add_step(
            translator("Critical ×{n}", n=tier),
            Span(format_percent(probability), "crit" if probability else ""),
            _format_fraction(probability),
        )
    document.add_step(
        translator("Mean Effort"), Span(f"{float(odds.mean_effort):.2f}", "strong"), translator("a failure counts as 0")
    )
    add_histogram(document, translator("Effort"), odds.effort, separate_zero=True)


def _format_fraction(value: Fraction) -> str:
    return str(value) if value.denominator > 1 and len(str(value)) <= _MAX_FRACTION_LENGTH else ""


def _add_odds_grid(document: Document, heading: str, labelled_odds: Sequence[tuple[str, Odds]]) -> None:
    translator = document.translator
    rows: GridRows = [
        [
            label,
            Span(format_percent(odds.success), "strong"),
            *(format_percent(probability) if probability else Span("-", "faint") for probability in odds.crit.values()),
            f"{float(odds.mean_effort):.1f}",
        ]
        for label, odds in labelled_odds
    ]
    document.add_block(
        Grid(
            [heading, translator("Success"), *(f"×{tier}" for tier in CRIT_TIERS), translator("Effort")], rows, "lrrrrr"
        )
    )
    document.add_line(Span(translator("×2 to ×4: exactly that critical. Effort: the mean, a failure as 0."), "faint"))


def _format_brief_odds(document: Document, record: OddsRecord) -> Cell:
    translator, odds = document.translator, record.odds
    player_label = format_roller_name(translator, record.player, record.is_anonymous)
    against = translator("{total} against {threat}", total=format_percent(odds.success), threat=odds.threat)
    against += document.mark_house_rule(bool(odds.house_rules))
    parts = [
        f"d8 {record.roll}" if record.roll else "",
        translator("critical {share}", share=format_percent(sum(odds.crit.values()))),
        translator("mean Effort {mean:.1f}", mean=float(odds.mean_effort)),
        f"Potencia {record.potencia}" if record.potencia else "",
    ]
    headline = Span(append_cards(translator, against, _format_held_cards(translator, record)), "strong")
    return [
        translator("Success"),
        *document.format_titles(player_label),
        ": ",
        headline,
        *(f"; {part}" for part in parts if part),
    ]


ODDS = View(
    "odds",
    _describe_with_player,
    _serialize_odds,
    quiet="success.value",
    columns={
        **map_columns_to_keys("threat level"),
        "success": "success.value",
        **{f"crit_{tier}": f"crit.{tier}.value" for tier in CRIT_TIERS},
        "effort_mean": "effort.mean.value",
        **map_columns_to_keys("potencia cards"),
    },
    format_brief=_format_brief_odds,
)


GROUP_ODDS = ODDS._replace(
    describe=_describe_group,
    serialize=lambda record: _serialize_odds(record) | {"player": record.player},
    columns={**ODDS.columns, "player": "player"},
)

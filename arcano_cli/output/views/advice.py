"""The views of advice: the useful plays on one face of the d8, or on each."""

from collections.abc import Sequence

from ...analysis.advice import Advice, PlayOption
from ...analysis.pacing import PacedPlay
from ...i18n import Translator
from ...records import NamedTuple
from ...rules.check import Outcome
from ...rules.plays import list_combo_types
from ...rules.ruleset import Ruleset
from ...table.check_records import CheckRequest, CheckSetup, WhatIf
from ...table.state import Player, is_default_name
from ...text.values import Amount
from ..document import Cell, Document, Grid, GridRows, Parts, Span, format_command, format_option
from ..formatting import (
    format_cards,
    format_combo_effects,
    format_result,
    format_threat,
    sort_for_display,
)
from . import JsonData, View, describe_by_player, map_columns_to_keys, serialize_cards, serialize_fraction
from .breakdown import add_ruled_out_steps, format_formula
from .check import format_missing_cards, serialize_plays


class AdviceRecord(NamedTuple):
    """`commands` has the tokens of a command that plays each option, and then one for any `paced` play."""

    advice: Advice
    commands: list[list[str]]
    campaign_options: Sequence[str]
    setup: CheckSetup
    rules: Ruleset
    paced: PacedPlay | None = None
    what_if: WhatIf | None = None
    is_anonymous: bool = False


def build_check_tokens(request: CheckRequest, setup: CheckSetup, default_player: Player | None) -> list[str]:
    """Return the tokens of the check that `request` asks about, without its cards."""
    tokens, player = ["check"], setup.player
    if player:
        tokens += (
            ["--hand"]
            if player == default_player and is_default_name(player.name)
            else format_option("--player", player.name)
        )
    if not setup.player and (request.no_hand or request.what_if):
        tokens.append("--no-hand")
    if request.what_if:  # The command must spend nothing, so it spells out the sheet and boons.
        sheet = {field: getattr(setup.attempt, field) for field in ("potencia", "effort_dice", "effort_bonus")}
        changes = {field: Amount(value) for field, value in sheet.items() if value}
        request = request._replace(bonus=setup.attempt.bonus, sheet_changes=changes)
    values = {"--threat": request.threat, "--target": request.target, "--bonus": request.bonus or None}
    tokens += [token for option, value in values.items() if value is not None for token in format_option(option, value)]
    for field, change in request.sheet_changes.items():
        tokens += ["--" + field.replace("_", "-"), f"{change.number:+}" if change.relative else str(change.number)]
    return tokens if request.reroll else [*tokens, "--no-reroll"]


def build_play_tokens(outcome: Outcome, rules: Ruleset) -> list[str]:
    tokens = ["--roll", str(outcome.roll)]
    # Loose cards go for the highest total, which may pass over a combo that adds Effort.
    if any(combo.effort_dice or combo.effort_bonus for combo in rules.combos.values()):
        return tokens + [token for play in outcome.plays for token in ("--play", *map(str, play.cards))]
    return [*tokens, "--cards", *map(str, outcome.cards)] if outcome.plays else tokens


def _serialize_effects(outcome: Outcome, rules: Ruleset) -> JsonData:
    combos = [rules.combos[combo_type] for combo_type in list_combo_types(outcome.plays)]
    return {
        "draw": outcome.effect.draw,
        "potencia_gained": sum(combo.potencia for combo in combos),
        "notes": [combo.note for combo in combos if combo.note],
    }


def _format_effects(document: Document, outcome: Outcome) -> str:
    """Return what the combos of `outcome` do after the check: `draw 1 card; Potencia +1 for good`."""
    combos = [document.rules.combos[combo_type] for combo_type in list_combo_types(outcome.plays)]
    return "; ".join(effect for combo in combos for effect in format_combo_effects(document.translator, combo))


def add_play_grid(document: Document, grid: Grid, outcomes: Sequence[Outcome | None]) -> None:
    """Add `grid`, which has a row for each of `outcomes`, with a column of their effects if any has one."""
    effects = [_format_effects(document, outcome) if outcome else "" for outcome in outcomes]
    if any(effects):
        rows = [[*row, Span(effect, "notice")] for row, effect in zip(grid.rows, effects, strict=True)]
        grid = Grid([*grid.header, document.translator("Effects")] if grid.header else [], rows, grid.align + "l")
    document.add_block(grid)


def _serialize_advice(record: AdviceRecord) -> JsonData:
    advice, paced = record.advice, record.paced
    commands = [format_command(record.campaign_options, tokens, Translator()) for tokens in record.commands]
    data: JsonData = {
        "threat": advice.attempt.threat,
        "level": advice.level,
        "roll": advice.roll,
        "options": [
            {
                "cards": serialize_cards(outcome.cards),
                "plays": serialize_plays(outcome),
                "total": outcome.total,
                "multiple": outcome.multiple,
                "crit": outcome.crit,
                "effort_mean": serialize_fraction(mean),
                "keeps": serialize_cards(kept_cards),
                **_serialize_effects(outcome, record.rules),
                "house_rules": list(outcome.house_rules),
                "command": command,
            }
            for (outcome, mean, kept_cards), command in zip(advice.options, commands, strict=False)
        ],
        "ruled_out": list(advice.ruled_out),
        "failure_costs": record.setup.damage,
        "what_if": record.what_if is not None,
    }
    if paced:
        data["paced"] = {
            "cards": serialize_cards(paced.outcome.cards),
            "plays": serialize_plays(paced.outcome),
            **_serialize_effects(paced.outcome, record.rules),
            "checks": paced.checks,
            "effort_mean": serialize_fraction(paced.mean_effort),
            "command": commands[-1],
        }
    return data


def _add_advice_options(document: Document, record: AdviceRecord) -> None:
    translator, advice, commands = document.translator, record.advice, record.commands
    _add_heading(document, record)
    document.add_step("d8", Span(str(advice.roll), "strong"))
    add_ruled_out_steps(document, advice.ruled_out)
    document.add_line()
    if not advice.options and record.setup.unused_donated_cards:
        document.add_line(Span(translator("No play of these cards alone succeeds on this die."), "bad"))
    elif not advice.options:
        document.add_line(Span(translator("No play succeeds on this die. Keep your cards."), "bad"))
    for index, option in enumerate(advice.options):
        title = Span(f"{index + 1}. {format_played_cards(document, option.outcome)}", "strong")
        kept_cards = format_cards(option.kept_cards) or translator("no cards")
        summary = translator("mean Effort {mean:.1f}; keeps {cards}", mean=float(option.mean_effort), cards=kept_cards)
        _add_play_lines(document, title, option.outcome, summary, commands[index])


def _add_play_lines(document: Document, title: Span, outcome: Outcome, summary: str, command: list[str]) -> None:
    document.add_line(
        [title, f"  {format_formula(document, outcome)}: ", *format_result_with_rerolls(document, outcome)]
    )
    document.add_line(Span(f"  {summary}", "faint"))
    if effects := _format_effects(document, outcome):
        document.add_line(Span(f"  {effects}", "notice"))
    document.add_command(command)


def _add_heading(document: Document, record: AdviceRecord) -> None:
    advice, setup = record.advice, record.setup
    if record.is_anonymous:
        document.add_step(document.translator("Player"), document.translator("Nobody"))
    if record.what_if:
        document.add_step(document.translator("What if"), format_missing_cards(document, record.what_if))
    document.add_step(document.translator("Threat"), format_threat(document.rules, advice.attempt.threat))
    document.add_step(
        document.translator("Cards"), format_cards(sorted(advice.attempt.cards)) or document.translator("no cards")
    )
    if donated := setup.unused_donated_cards:
        document.add_step(
            document.translator("Donated"), format_cards(donated), document.translator("--donated adds these")
        )
    if setup.damage:
        document.add_step(
            setup.opponent or "", Span(document.translator("failing costs {dice} life", dice=setup.damage), "bad")
        )


def format_played_cards(document: Document, outcome: Outcome) -> str:
    return ", ".join(format_cards(sort_for_display(play.cards)) for play in outcome.plays) or document.translator(
        "no cards"
    )


def format_result_with_rerolls(document: Document, outcome: Outcome) -> Parts:
    rerolls = outcome.pool.rerolls if outcome.pool else 0
    extra = ", " + document.translator.format_count("{n} reroll", "{n} rerolls", rerolls) if rerolls else ""
    return [format_result(document.translator, outcome.multiple), extra]


def _describe_advice(document: Document, records: Sequence[AdviceRecord]) -> None:
    if len(records) == 1:
        _add_advice_options(document, records[0])
        if paced := records[0].paced:
            _add_paced_play(document, paced, records[0].commands[-1])
        return
    if records[0].paced:
        _add_paced_grid(document, records)
        return
    translator, faces = document.translator, [record.advice for record in records]
    _add_heading(document, records[0])
    add_ruled_out_steps(
        document, tuple(dict.fromkeys(combo_type for advice in faces for combo_type in advice.ruled_out))
    )
    rows: GridRows = []
    outcomes: list[Outcome | None] = []
    for advice in faces:
        extreme_options = dict.fromkeys(advice.options[:1] + advice.options[-1:])
        face_rows = [_build_option_row(document, option) for option in extreme_options] or [
            [translator("no cards"), format_result(translator, 0), "0.0"]
        ]
        outcomes += [option.outcome for option in extreme_options] or [None]
        rows += [["" if index else Span(str(advice.roll), "strong"), *row] for index, row in enumerate(face_rows)]
    document.add_line()
    add_play_grid(
        document, Grid(["d8", translator("Play"), translator("Result"), translator("Effort")], rows, "rllr"), outcomes
    )
    hint = translator("The cheapest success, then the best play, with mean Effort. --roll lists those between.")
    document.add_line(Span(hint, "faint"))


def _add_paced_play(document: Document, paced: PacedPlay, command: list[str]) -> None:
    translator, outcome = document.translator, paced.outcome
    title = translator(
        "Paced over {checks}: {cards}",
        checks=_format_check_count(document, paced),
        cards=format_played_cards(document, outcome),
    )
    summary = translator("mean Effort {mean:.1f} in all", mean=float(paced.mean_effort))
    document.add_line()
    _add_play_lines(document, Span(title, "notice"), outcome, summary, command)


def _add_paced_grid(document: Document, records: Sequence[AdviceRecord]) -> None:
    translator, faces = document.translator, [record.paced for record in records if record.paced]
    _add_heading(document, records[0])
    rows = [
        [
            Span(str(paced.outcome.roll), "strong"),
            *_build_option_row(document, PlayOption(paced.outcome, paced.mean_effort, ())),
        ]
        for paced in faces
    ]
    document.add_line()
    grid = Grid(["d8", translator("Paced play"), translator("Result"), translator("In all")], rows, "rllr")
    add_play_grid(document, grid, [paced.outcome for paced in faces])
    mean = float(sum(paced.mean_effort for paced in faces) / len(faces))
    document.add_line(
        translator("Mean Effort over {checks}: {mean:.1f}", checks=_format_check_count(document, faces[0]), mean=mean)
    )


def _format_check_count(document: Document, paced: PacedPlay) -> str:
    return document.translator.format_count("{n} check", "{n} checks", paced.checks)


def _build_option_row(document: Document, option: PlayOption) -> list[Cell]:
    outcome = option.outcome
    total = f"{outcome.total}{document.mark_house_rule(bool(outcome.house_rules))}: "
    return [
        format_played_cards(document, outcome),
        [total, *format_result_with_rerolls(document, outcome)],
        f"{float(option.mean_effort):.1f}",
    ]


ADVICE = View(
    "advice",
    _describe_advice,
    _serialize_advice,
    quiet="options.0.cards",
    columns={
        **map_columns_to_keys("threat level roll"),
        "success_cards": "options.0.cards",
        "success_effort_mean": "options.0.effort_mean.value",
        "max_cards": lambda data: data["options"][-1]["cards"] if data["options"] else None,
        "max_effort_mean": lambda data: data["options"][-1]["effort_mean"]["value"] if data["options"] else None,
    },
)
PACED_ADVICE = ADVICE._replace(
    quiet="paced.cards",
    columns={**ADVICE.columns, "paced_cards": "paced.cards", "paced_effort_mean": "paced.effort_mean.value"},
)


def create_group_view(view: View[AdviceRecord]) -> View[AdviceRecord]:

    def get_player_name(record: AdviceRecord) -> str:
        return record.setup.player.name if record.setup.player else ""

    return view._replace(
        describe=lambda document, records: describe_by_player(document, records, get_player_name, _describe_advice),
        serialize=lambda record: _serialize_advice(record) | {"player": get_player_name(record)},
        columns={**view.columns, "player": "player"},
    )

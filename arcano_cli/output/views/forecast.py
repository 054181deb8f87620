"""The view of a forecast: its conclusion, then its rounds, then its assumptions."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ...analysis.forecast import Forecast, Round
from ...i18n import Translator, mark_translatable
from ...records import Schema
from ...table.conflicts import PlannedConflict
from ...table.packs import group_by_pack
from ..charts import draw_bar
from ..document import Document, Grid, GridRows, Span, format_option
from ..formatting import POLICY_NAMES, format_bar_sizes, format_threat, is_unnamed_bar
from . import JsonData, View, map_columns_to_keys
from .conflict import format_draw_count, format_goals_column, serialize_enemies, serialize_packs

_OMITTED = ["enemies", "wounds", "mana", "abilities", "boons", "donations"]
_OMITTED_WITH_ENEMIES = ["healing", "mana", "abilities", "boons", "donations"]
_WHAT_IF_LABELS = {
    "one_check_fewer": mark_translatable("one check fewer a turn"),
    "one_draw_more": mark_translatable("one draw more a turn"),
    "one_player_fewer": mark_translatable("one player fewer"),
}
_BAR_WIDTH = 16
_ROUND_SCHEMA = Schema(
    Round, "round effort_mean effort_p10 effort_p50 effort_p90 won cards_left effort_margin life_mean fell wiped"
)


def _serialize_forecast(forecast: Forecast) -> JsonData:
    plan, model, original = forecast.plan, forecast.model, forecast.as_written
    return {
        "name": plan.name,
        "threat": plan.threat,
        "trials": forecast.trials,
        "margin": forecast.margin,
        "assumptions": {
            "players": len(forecast.party),
            "potencia": [player.potencia for player in forecast.party],
            "rounds": model.rounds,
            "checks": model.checks,
            "draws": model.draws,
            "auto": model.auto,
            "hand_size": model.hand_size,
            "hands": "carried" if forecast.carried else "current" if model.current else "fresh",
            "goals": _serialize_goals(plan),
            "enemies": serialize_enemies(plan.bars),
            "dynamic": plan.dynamic,
            "life": [player.life for player in forecast.party],
            "packs": serialize_packs(plan.bars),
            "left_out": _OMITTED_WITH_ENEMIES if _has_enemies(forecast) else _OMITTED,
            "defence": [player.defence for player in forecast.party],
        },
        "rounds": list(map(_ROUND_SCHEMA.serialize, forecast.rounds)),
        "win": forecast.wanted and {"wanted": forecast.wanted, "found": forecast.meets_its_aim},
        "what_if": forecast.what_if
        and [
            {"change": change, "won": last.won, "fell": last.fell, "effort_p50": last.effort_p50}
            for change, last in forecast.what_if.items()
        ],
        "arrival": {"cards": forecast.arrival.cards, "life": forecast.arrival.life},
        "as_written": original and {"goals": _serialize_goals(original.plan), "won": original.rounds[-1].won},
        "trivial": forecast.is_trivial,
    }


def _serialize_goals(plan: PlannedConflict) -> JsonData:
    return {bar.name: bar.size for bar in plan.bars}


def _describe_forecasts(document: Document, forecasts: Sequence[Forecast], is_written: bool, is_writable: bool) -> None:
    first = forecasts[0]
    if len(forecasts) > 1 and first.plan.name is None and not (first.wanted or first.what_if):
        _describe_scale(document, forecasts)
        document.add_line()
    else:
        for forecast in forecasts:
            _describe_conflict(document, forecast, is_written, is_writable)
            if forecast.what_if:
                _add_what_if_grid(document, forecast, forecast.what_if)
            document.add_line()
    _add_assumptions(document, forecasts)


def _describe_conflict(document: Document, forecast: Forecast, is_written: bool, is_writable: bool) -> None:
    translator, plan, last = document.translator, forecast.plan, forecast.rounds[-1]
    rounds = translator.format_count("{n} round", "{n} rounds", last.round)
    if last.won is None:
        conclusion = translator("A bar of {n} falls nine times in ten", n=last.effort_p10)
        details = translator(
            ", {half} half the time, {seldom} one time in ten.", half=last.effort_p50, seldom=last.effort_p90
        )
    else:
        conclusion = translator("Won {share} of the time", share=_format_share(last.won))
        details = _format_life_cost(translator, forecast)
    if forecast.wanted and plan.name:
        _describe_file_status(document, forecast, is_written, is_writable)
    if not forecast.meets_its_aim:
        target_rate = f"{forecast.wanted:.0%}"
        document.add_line(
            Span(
                translator("No size is won {share} of the time. These are the smallest bars:", share=target_rate), "bad"
            )
        )
    elif forecast.is_trivial:
        document.add_line(Span(translator("Only bars that fall to one blow are won so often."), "bad"))
    if forecast.is_trivial or not forecast.meets_its_aim:
        document.add_line(_format_difficulty_hint(translator, forecast))
    title = translator("Sized to {sizes}", sizes=_format_sizes(plan)) if forecast.wanted else plan.name
    document.add_line([Span(f"{title}: " if title else "", "strong"), Span(conclusion, "notice"), details])
    threat = format_threat(document.rules, plan.threat)
    setting = translator("In {rounds} at {threat}", rounds=rounds, threat=threat)
    parts = [setting, translator("dynamic") if plan.dynamic else "", *format_bar_sizes(translator, plan.bars)]
    document.add_line(Span(", ".join(filter(None, parts)) + "; " + _format_hand_source(translator, forecast), "faint"))
    labelled = [(str(round_stats.round), forecast, round_stats.round) for round_stats in forecast.rounds]
    _add_rounds_grid(document, translator("Round"), labelled)
    if forecast.wanted and forecast.meets_its_aim and not is_written:
        if plan.name:
            document.add_line(["  ", Span(format_goals_toml(translator, plan), "command")], no_wrap=True)
        else:
            _add_start_command(document, plan)


def _describe_file_status(document: Document, forecast: Forecast, is_written: bool, is_writable: bool) -> None:
    """Add the conflict's win rate as the adventure file has it, and any change that the file needs."""
    translator, plan, original = document.translator, forecast.plan, forecast.as_written
    parameters = {"share": f"{forecast.wanted:.0%}", "sizes": _format_sizes(plan)}
    needs_change = forecast.meets_its_aim and not (original and original.plan.bars == plan.bars)
    if is_written and needs_change:
        text = translator("to be won {share} of the time, the file now says {sizes}.", **parameters)
    elif original:
        share = _format_share(original.rounds[-1].won or 0)
        text = translator(
            "as written ({sizes}), won {share} of the time.", sizes=_format_sizes(original.plan), share=share
        )
    else:
        text = translator("it has no bars as written.")
    if needs_change and not is_written:
        text += " " + translator("For {share}, make it {sizes}.", **parameters)
        if is_writable:
            text += " " + translator("--write does that.")
    document.add_line([Span(f"{plan.name}: ", "strong"), text])


def _format_sizes(plan: PlannedConflict) -> str:
    """Return `35` for one bar or pack, and `troll 18, puente 4` for several."""
    first_members = [first for first, *_ in group_by_pack(plan.bars)]
    if len(first_members) == 1:
        return str(first_members[0].size)
    return ", ".join(f"{bar.pack or bar.name} {bar.size}" for bar in first_members)


def _format_difficulty_hint(translator: Translator, forecast: Forecast) -> str:
    cards, life = forecast.arrival
    arrival = translator("Each player arrives with {cards:.1f} cards and {life:.0f} life.", cards=cards, life=life)
    if forecast.carried:
        return f"{arrival} {translator('Lower the threat, ease an earlier conflict, or start a new day.')}"
    return f"{arrival} {translator('Lower the threat, or allow more rounds.')}"


def _has_enemies(forecast: Forecast) -> bool:
    return any(bar.damage for bar in forecast.plan.bars)


def _format_life_cost(translator: Translator, forecast: Forecast) -> str:
    """Return the end of the headline: the life that the conflict costs the party."""
    last = forecast.rounds[-1]
    if not (_has_enemies(forecast) or last.fell):
        return "."
    return translator(
        ", with {life:.0f} life left on average; someone falls {fell} of the time, and everyone {wiped}.",
        life=last.life_mean,
        fell=_format_share(last.fell),
        wiped=_format_share(last.wiped),
    )


def _add_start_command(document: Document, plan: PlannedConflict) -> None:
    tokens = ["conflict", document.translator.translate_keyword("start"), "--threat", str(plan.threat)]
    for bar, *other_members in group_by_pack(plan.bars):
        name = "" if is_unnamed_bar(bar.name, len(plan.bars)) else f"{bar.name}="
        name = f"{1 + len(other_members)}x{bar.pack}=" if bar.pack else name
        tokens += format_option("--goal", f"{name}{bar.size}/{bar.damage}" if bar.damage else f"{name}{bar.size}")
    document.add_command([*tokens, "--dynamic"] if plan.dynamic else tokens)


def format_goals_toml(translator: Translator, plan: PlannedConflict) -> str:
    """Return a line such as `goals = { troll = { size = 40, damage = "2d6" }, puente = 10 }`."""
    translate_key, bars = translator.translate_keyword, []
    for bar, *other_members in group_by_pack(plan.bars):
        fields = [
            f"{translate_key('size')} = {bar.size}",
            f"{translator('damage')} = {json.dumps(bar.damage, ensure_ascii=False)}" if bar.damage else "",
            f"{translate_key('attacks')} = {bar.attacks}" if bar.attacks > 1 else "",
            f"{translate_key('count')} = {1 + len(other_members)}" if bar.pack else "",
        ]
        name = bar.pack or bar.name
        name = name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else json.dumps(name, ensure_ascii=False)
        is_plain = not (bar.damage or bar.pack)
        bars.append(f"{name} = {bar.size}" if is_plain else f"{name} = {{ {', '.join(filter(None, fields))} }}")
    first = plan.bars[0]
    value = first.size if is_unnamed_bar(first.name, len(bars)) and not first.damage else f"{{ {', '.join(bars)} }}"
    return f"{translate_key('goals')} = {value}"


def _add_what_if_grid(document: Document, forecast: Forecast, changes: Mapping[str, Round]) -> None:
    translator, last_rounds = document.translator, changes.values()
    other_policy = POLICY_NAMES["max" if forecast.model.auto == "success" else "success"]
    columns = {translator("What if"): [translator(_WHAT_IF_LABELS.get(change, other_policy)) for change in changes]}
    if forecast.plan.bars:
        columns[translator("Won")] = [_format_share(last.won or 0) for last in last_rounds]
    if _has_enemies(forecast):
        columns[translator("Fell")] = [_format_share(last.fell) for last in last_rounds]
    columns[translator("Median Effort")] = [str(last.effort_p50) for last in last_rounds]
    document.add_block(Grid(list(columns), list(zip(*columns.values(), strict=True)), "lrrr"[: len(columns)]))


def _describe_scale(document: Document, forecasts: Sequence[Forecast]) -> None:
    translator, first = document.translator, forecasts[0]
    rounds = translator.format_count("{n} round", "{n} rounds", first.model.rounds)
    bars = ", ".join(format_bar_sizes(translator, first.plan.bars))
    headline = translator("The chance of beating {bars} in {rounds}", bars=bars, rounds=rounds)
    document.add_line(Span(headline if bars else translator("The bar that falls in {rounds}", rounds=rounds), "strong"))
    document.add_line(
        Span(
            (translator("dynamic") + "; " if first.plan.dynamic else "") + _format_hand_source(translator, first),
            "faint",
        )
    )
    threats = [format_threat(document.rules, threat, level) for level, threat in document.rules.threats.items()]
    labelled = [(threat, forecast, len(forecast.rounds)) for threat, forecast in zip(threats, forecasts, strict=True)]
    _add_rounds_grid(document, translator("Threat"), labelled)


def _add_rounds_grid(document: Document, heading: str, labelled: Sequence[tuple[str, Forecast, int]]) -> None:
    """Add a row for each label, forecast and round number of `labelled`."""
    translator = document.translator
    rounds = [(label, forecast.rounds[number - 1]) for label, forecast, number in labelled]
    max_effort = max(1, *(round_stats.effort_p50 for _, round_stats in rounds))
    has_danger = any(_has_enemies(forecast) or forecast.rounds[-1].fell for _, forecast, _ in labelled)
    rows: GridRows = []
    for label, round_stats in rounds:
        if round_stats.won is None:
            figures = [str(round_stats.effort_p10), str(round_stats.effort_p50), str(round_stats.effort_p90)]
        else:
            figures = [_format_share(round_stats.won), f"{round_stats.effort_mean:.0f}"]
        figures += [f"{round_stats.life_mean:.0f}", _format_share(round_stats.fell)] if has_danger else []
        chart = draw_bar(
            round_stats.effort_p50 / max_effort if round_stats.won is None else round_stats.won,
            _BAR_WIDTH // (1 + has_danger),
        )
        rows.append([label, Span(figures[0], "strong"), *figures[1:], f"{round_stats.cards_left:.1f}", chart])
    names = (
        [translator("9 in 10"), translator("Half"), translator("1 in 10")]
        if rounds[0][1].won is None
        else [translator("Won"), translator("Effort")]
    )
    names += [translator("Life"), translator("Fell")] if has_danger else []
    document.add_block(Grid([heading, *names, translator("Cards"), ""], rows, "l" + "r" * (len(names) + 1) + "l"))


def _format_hand_source(translator: Translator, forecast: Forecast) -> str:
    if forecast.carried:
        return translator("hands as the last conflict left them")
    return (
        translator("the saved hands")
        if forecast.model.current
        else translator("fresh hands of {n}", n=forecast.model.hand_size)
    )


def _add_assumptions(document: Document, forecasts: Sequence[Forecast]) -> None:
    translator, first = document.translator, forecasts[0]
    assumed = [
        translator.format_count("{n} player", "{n} players", len(first.party)),
        "Potencia " + _format_per_player([player.potencia for player in first.party]),
        translator.format_count("{n} check a turn", "{n} checks a turn", first.model.checks),
        _format_draws_by_conflict(translator, forecasts),
        translator(POLICY_NAMES[first.model.auto]),
    ]
    if enemies := any(map(_has_enemies, forecasts)):
        assumed += [
            translator("life {n}", n=_format_per_player([player.life for player in first.party])),
            translator("defence {n}", n=_format_per_player([player.defence for player in first.party])),
            translator("enemies attack at random"),
        ]
    margin = translator(
        "±{points:.1f} points on a chance, ±{effort:.1f} on mean Effort (95%, {trials} trials)",
        points=100 * first.margin,
        effort=max(round_stats.effort_margin for forecast in forecasts for round_stats in forecast.rounds),
        trials=first.trials,
    )
    document.add_step(translator("Assumed") + document.mark_house_rule(), ", ".join(assumed))
    if enemies:
        document.add_step(translator("Left out"), translator("healing, mana, abilities, boons and donations"))
    else:
        document.add_step(translator("Left out"), translator("enemies, wounds, mana, abilities, boons and donations"))
    hint = "" if first.what_if else "; " + translator("how people play matters more: see --what-if")
    document.add_step(translator("Margin"), margin + hint)


def _format_draws_by_conflict(translator: Translator, forecasts: Sequence[Forecast]) -> str:
    if len({forecast.model.draws for forecast in forecasts}) == 1:
        return format_draw_count(translator, forecasts[0].model.draws)
    return ", ".join(
        f"{format_draw_count(translator, forecast.model.draws)} ({forecast.plan.name})" for forecast in forecasts
    )


def _format_per_player(values: list[int]) -> str:
    """Return `3/2/2`, or `2` if all `values` are equal."""
    return "/".join(map(str, values if len(set(values)) > 1 else values[:1]))


def _format_share(share: float) -> str:
    """Format `share` as a percentage that is never 0% or 100%, since a sample can't show certainty."""
    return {"0%": "<1%", "100%": ">99%"}.get(f"{share:.0%}", f"{share:.0%}")


def _get_quiet_value(data: JsonData) -> object:
    last = data["rounds"][-1]
    if data["win"]:
        return list(data["assumptions"]["goals"].values()) if data["win"]["found"] else None
    return last["effort_p50"] if last["won"] is None else last["won"]


def create_forecast_view(forecasts: Sequence[Forecast], is_written: bool, is_writable: bool) -> View[Forecast]:
    """Return the view for `forecasts`, with extra CSV columns if they have enemies or sized bars.

    `is_written` is true if the sizes were saved to the file, and `is_writable` if --write would save them.
    """
    columns: dict[str, Any] = map_columns_to_keys(
        "name threat trials round effort_mean effort_p10 effort_p50 effort_p90 won cards_left seed"
    )
    if any(map(_has_enemies, forecasts)):
        columns |= map_columns_to_keys("life_mean fell wiped")
    if any(forecast.wanted for forecast in forecasts):
        columns["goals"] = lambda data: format_goals_column(data["assumptions"])
    return View(
        "forecast",
        partial(_describe_forecasts, is_written=is_written, is_writable=is_writable),
        _serialize_forecast,
        _get_quiet_value,
        columns,
        list_rows=lambda data: data["rounds"],
    )

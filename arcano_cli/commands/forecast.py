import re
from itertools import cycle
from typing import Annotated, get_args

import typer

from .. import limits
from ..analysis import forecast as model
from ..analysis.advice import Policy
from ..analysis.balancing import add_unresized_forecasts, add_what_ifs, size_conflicts
from ..cli.argument_types import GOAL_ARG, PLANNED_CONFLICT_ARG, PLAYER_ARG, THREAT_OR_ALL_ARG
from ..cli.context import Context
from ..cli.messages import print_notice
from ..cli.parameters import (
    TEXT_VALUE,
    Capability,
    CommandSyntax,
    declare_choice_option,
    declare_integer_option,
    declare_option,
    format_examples,
)
from ..cli.table_access import load_table
from ..config.adventure_writer import write_sizes
from ..errors import ArcanoError, Refused
from ..options import completers
from ..options.common import DynamicOption, FileOption, GoalsOption, PlayersOption, SeedOption
from ..options.converters import (
    deduplicate_names,
    list_fighters,
    load_plans,
    parse_goal_option,
    parse_potencias,
    parse_threat_option,
)
from ..output.views.forecast import create_forecast_view, format_goals_toml
from ..table.conflicts import PlannedConflict, create_bars, get_plan
from ..table.state import Player, apply_sheet_changes
from ..text.normalization import normalize_text
from ..text.values import Amount, match_keyword, parse_number

_DEFAULT_MODEL = model.Model()

app = typer.Typer()


@app.command(
    "forecast",
    epilog=format_examples(
        "arcano forecast dificil --players 4 --potencia 2",
        "arcano forecast 9 ogro=40/2d6 --win 60",
        "arcano forecast",
    ),
)
@CommandSyntax(
    PLANNED_CONFLICT_ARG,
    THREAT_OR_ALL_ARG,
    GOAL_ARG,
    PLAYER_ARG,
    short_help_options="--players --potencia --win --write --what-if --rounds --current",
    exclusive=[
        "--threat --file",
        "--threat --conflict",
        "--threat --write",
        "--players --current",
        "--players --player",
    ],
    requires={"--goal": "--threat", "--dynamic": "--threat"},
    capability=Capability.OWNER_ONLY,
)
def forecast(
    ctx: typer.Context,
    names: Annotated[
        list[str] | None,
        declare_option(
            "--conflict NAME",
            "A conflict of the adventure; by default, all in order.",
            completers.complete_conflict_names,
            parser=TEXT_VALUE,
        ),
    ] = None,
    file: FileOption = None,
    threat: Annotated[
        str | None,
        declare_option(
            "-t --threat N|LEVEL|all",
            "A threat, or each level, instead of the adventure.",
            completers.complete_levels_or_all,
            parser=TEXT_VALUE,
        ),
    ] = None,
    goal: GoalsOption = None,
    dynamic: DynamicOption = False,
    players: Annotated[
        int | None,
        declare_integer_option("--players N", "So many, instead of the saved ones.", 1, limits.MAX_FORECAST_PLAYERS),
    ] = None,
    player: PlayersOption = None,
    potencia: Annotated[
        str | None,
        declare_option("--potencia N|N,N...", "Everyone's Potencia, or each one's: 3,2,2,1.", parser=TEXT_VALUE),
    ] = None,
    win: Annotated[
        str | None,
        declare_option(
            "--win PERCENT", "Find the bars that are won so often: 75, or each its own, 90,70,55.", parser=TEXT_VALUE
        ),
    ] = None,
    write: Annotated[
        bool,
        declare_option("--write", "Put the sizes that are found into the adventure.", capability=Capability.WRITE_FILE),
    ] = False,
    what_if: Annotated[bool, declare_option("--what-if", "Show how much rests on how people play.")] = False,
    rounds: Annotated[
        int | None,
        declare_integer_option("--rounds N", "Rounds a conflict; by default, 3.", 1, limits.MAX_FORECAST_ROUNDS),
    ] = None,
    checks: Annotated[
        int, declare_integer_option("--checks N", "Checks a turn; by default, 3.", 1, limits.MAX_FORECAST_CHECKS)
    ] = _DEFAULT_MODEL.checks,
    draws: Annotated[
        int | None,
        declare_integer_option("--draws N", "Cards drawn a turn; by default, none.", 0, limits.MAX_FORECAST_DRAWS),
    ] = None,
    auto: Annotated[
        Policy,
        declare_choice_option("--auto", "How they pick cards; by default, the fewest that succeed.", get_args(Policy)),
    ] = _DEFAULT_MODEL.auto,
    hand_size: Annotated[
        int,
        declare_integer_option(
            "--hand-size N", "Cards in a fresh hand; by default, 5.", 0, limits.MAX_FORECAST_HAND_SIZE
        ),
    ] = _DEFAULT_MODEL.hand_size,
    current: Annotated[bool, declare_option("--current", "Start from the saved hands, not fresh ones.")] = False,
    trials: Annotated[
        int,
        declare_integer_option("--trials N", "How often to play it; by default, 5000.", 1, limits.MAX_FORECAST_TRIALS),
    ] = model.DEFAULT_TRIALS,
    seed: SeedOption = None,
) -> None:
    """Estimate what a party can do in a conflict, or a whole adventure.

    It plays a simple model many times, with hands that don't refill and enemies that strike back. It never changes
    the table. A conflict that has `win` in the adventure is sized to be won so often.
    """
    context: Context = ctx.obj
    plans = load_plans(context, file) if threat is None else []
    if threat is None:
        days = [[get_plan(plans, name) for name in names] if names else plans]
    else:
        threats = (
            context.rules.threats.values() if match_keyword(threat, ["all"]) else [parse_threat_option(context, threat)]
        )
        bars = create_bars(parse_goal_option(goal))
        days = [[PlannedConflict(None, item, bars, dynamic)] for item in threats]
    write_error = _find_write_error(plans, days[0], current)
    if write and write_error:
        raise write_error
    if threat is None and not current:
        _warn_of_skipped_conflicts(context, plans, days[0])
    if rounds:
        days = [[plan._replace(rounds=rounds) for plan in day] for day in days]
    if draws is not None:
        days = [[plan._replace(draws=draws) for plan in day] for day in days]
    if win is not None:
        days = [_apply_win_option(day, win) for day in days]
    if write and not any(plan.win for plan in days[0]):
        raise Refused("nothing_to_size")
    party = _build_party(context, players, player, potencia, current)
    forecast_model = model.Model(checks=checks, auto=auto, hand_size=hand_size, current=current)
    deals_hands = any(player.own_deck for player in party) or any(plan.new_day for day in days for plan in day[1:])
    if current and hand_size != _DEFAULT_MODEL.hand_size and not deals_hands:
        raise Refused("exclusive", first="--hand-size", second="--current")

    dice, forecasts = context.seed_dice(seed), []
    with context.track_progress() as progress:
        for day in progress.track(days):
            day_forecasts = size_conflicts(day, party, context.rules, dice, forecast_model, trials, progress.track)
            forecasts += (
                add_what_ifs(day_forecasts, day, forecast_model, context.rules, dice, progress.track)
                if what_if
                else day_forecasts
            )
        if threat is None:
            forecasts = add_unresized_forecasts(forecasts, days[0], forecast_model, context.rules, dice, progress.track)
    write_error = write_error or _find_size_error(forecasts)
    if write and write_error:
        raise write_error
    writer = context.result_writer
    view = create_forecast_view(
        forecasts, is_written=write and not context.settings.dry_run, is_writable=not write_error
    )
    rendered = writer.render(view, forecasts)
    if write:
        _write_sizes(context, file, plans, [item for item in forecasts if item.wanted])
    writer.write(rendered)


def _write_sizes(
    context: Context, file: str | None, plans: list[PlannedConflict], forecasts: list[model.Forecast]
) -> None:
    """Write the sizes of `forecasts` to the file of `plans`. On failure, the error suggests the lines to paste."""
    sized_plans = {forecast.plan.name: forecast.plan for forecast in forecasts}
    target_plans = [
        plan._replace(bars=sized_plans[plan.name].bars) if plan.name in sized_plans else plan for plan in plans
    ]
    try:
        if target_plans != plans and not context.settings.dry_run:
            write_sizes(context.campaign.get_adventure_path(file), plans, target_plans, context.rules)
    except ArcanoError as error:
        error.suggestions = [
            f"{format_goals_toml(context.translator, plan)}  # {name}" for name, plan in sized_plans.items()
        ]
        raise


def _apply_win_option(day: list[PlannedConflict], raw_text: str) -> list[PlannedConflict]:
    """Return `day` with the rates of --win: one for every conflict, which may be 100, or one for each."""
    values = [value.strip().removesuffix("%") for value in re.split("[,;]", normalize_text(raw_text))]
    if len(values) not in (1, len(day)):
        raise Refused("win_for_each", count=len(day), given=len(values))
    wins = [parse_number("--win", value, 1, 99 if values[1:] else 100) for value in values]
    return [plan._replace(win=win) for plan, win in zip(day, cycle(wins))]


def _build_party(
    context: Context, count: int | None, names: list[str] | None, potencia: str | None, current: bool
) -> list[Player]:
    """Return the forecast's players. A list of Potencias defines a party, unless the players are given another way."""
    changes = parse_potencias(potencia)
    if count or (changes[1:] and not (names or current)):
        party = model.party_of(count or len(changes))
    elif not (table := load_table(context)).players:
        raise Refused("no_party")
    else:
        party = table.get_players(deduplicate_names(names)) if names else list_fighters(context, table)
    if changes[1:] and len(changes) != len(party):
        raise Refused("potencia_for_each", count=len(party), given=len(changes))
    return [
        apply_sheet_changes(player, {"potencia": change})
        for player, change in zip(party, cycle(changes or [Amount(0, relative=True)]))
    ]


def _find_write_error(plans: list[PlannedConflict], chosen: list[PlannedConflict], current: bool) -> Refused | None:
    """Return the error if sizes that are found for the `chosen` conflicts wouldn't hold for the file, or else None."""
    for plan in chosen:
        for key in plan.stray_keys:
            return Refused("in_conflict", value=plan.name, cause=Refused("stray_key", key=key))
    whole_days = [plan for day in _group_by_day(plans) if any(plan in chosen for plan in day) for plan in day]
    if plans and chosen != whole_days and not current:
        return Refused("part_of_a_day", choices=tuple(plan.name for plan in whole_days))
    return None


def _find_size_error(forecasts: list[model.Forecast]) -> Refused | None:
    if unsized := tuple(forecast.plan.name for forecast in forecasts if not forecast.meets_its_aim):
        return Refused("no_size_suits", choices=unsized)
    if trivial := tuple(forecast.plan.name for forecast in forecasts if forecast.is_trivial):
        return Refused("trivial_size", choices=trivial)
    return None


def _warn_of_skipped_conflicts(context: Context, plans: list[PlannedConflict], chosen: list[PlannedConflict]) -> None:
    for index, plan in enumerate(chosen):
        day = next(day for day in _group_by_day(plans) if plan in day)
        if skipped := [
            earlier_plan.name or "" for earlier_plan in day[: day.index(plan)] if earlier_plan not in chosen[:index]
        ]:
            print_notice(
                context,
                "{name} comes after {others} that day, which this leaves out: the party would be more worn.",
                name=plan.name,
                others=", ".join(skipped),
            )


def _group_by_day(plans: list[PlannedConflict]) -> list[list[PlannedConflict]]:
    days: list[list[PlannedConflict]] = []
    for plan in plans:
        if plan.new_day or not days:
            days.append([])
        days[-1].append(plan)
    return days

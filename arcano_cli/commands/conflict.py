from typing import Annotated

import typer

from ..cli.adventure_progress import find_next_plan, list_started_conflicts
from ..cli.argument_types import (
    BAR_ARG,
    BONUS_ARG,
    GOAL_ARG,
    PACK_ARG,
    PLANNED_CONFLICT_ARG,
    PLAYER_ARG,
    POINTS_ARG,
    THREAT_ARG,
    ArgumentType,
    NameScope,
    create_choice_type,
)
from ..cli.checks.controller import PlayOptions
from ..cli.checks.runner import create_enemy_turn_requests, run_checks
from ..cli.context import Context
from ..cli.parameters import (
    NAME_VALUE,
    TEXT_VALUE,
    CommandSyntax,
    declare_choice_option,
    declare_integer_option,
    declare_option,
    format_examples,
)
from ..cli.results import show_results
from ..cli.table_access import load_table
from ..cli.transaction import commit_move
from ..errors import Refused
from ..i18n import mark_translatable
from ..limits import MAX_NUMBER, MAX_POINTS
from ..options import completers
from ..options.check import DefenceAutoOption, DonatedOption
from ..options.common import (
    EXIT_CHECK_FAILED,
    AskOption,
    DynamicOption,
    ExitStatusOption,
    FileOption,
    GoalsOption,
    LabelOption,
    PlayerOption,
    SeedOption,
    TargetOption,
    WoundedOption,
)
from ..options.converters import load_plans, parse_goal_option, parse_threat_option, warn_of_similar_names
from ..output.views.conflict import CONFLICT, CONFLICT_END, CONFLICT_HIT, CONFLICT_ROUND, CONFLICT_SET, PLANS
from ..output.views.defence import DEFENCE
from ..rules.enemies import ATTACK_DIE_SIDES
from ..rules.threat import VERDICT_STEPS, Verdict, parse_threat
from ..table.check_records import CheckRequest, Defence
from ..table.conflicts import (
    ConflictChange,
    PlannedConflict,
    build_conflict_record,
    change_conflict,
    compute_opening_threat,
    create_bars,
    end_conflict,
    get_plan,
    record_effort,
    require_no_conflict,
    start_conflict,
    start_next_round,
)
from ..table.packs import find_bar
from ..table.state import Table, find_by_name
from ..text.fuzzy import find_similar_name
from ..text.normalization import normalize_text
from ..text.values import Amount, is_signed, match_keyword, parse_amount

app = typer.Typer(
    description="Run a conflict: its bars and its threat.",
    epilog=format_examples(
        "arcano conflict start dificil ogro=30 puerta=10 --dynamic",
        "arcano conflict show",
    ),
)

BaseThreatOption = Annotated[
    str | None, declare_option("-t --threat N|LEVEL", "The base threat.", completers.complete_levels, parser=TEXT_VALUE)
]

OwnDiceOption = Annotated[
    bool | None, declare_option("--own-dice/--no-own-dice", "Ask what the enemies' real d12 and damage dice show.")
]


def _parse_goal_unless_typo(scope: NameScope, token: str) -> str | None:
    """Parse a positional bar, unless it resembles an existing one: `ogor=5` beside `ogro` needs --goal."""
    name = token.partition("=")[0].strip(" +-")
    bar_names = [bar.pack or bar.name for bar in scope.table.bars]
    if not find_bar(scope.table.bars, name) and find_similar_name(name, bar_names):
        return None
    return GOAL_ARG.parse(scope, token)


def _parse_direction(_: NameScope, token: str) -> str | None:
    return {"up": "+1", "down": "-1"}.get(match_keyword(token, ["up", "down"]) or "")


@app.command(
    "start",
    epilog=format_examples(
        "arcano conflict start dificil ogro=30 puerta=10 --dynamic",
        "arcano conflict start 8 ogro=25/2d6 4xlobo=10/1d6",
        "arcano conflict start troll",
    ),
)
@CommandSyntax(PLANNED_CONFLICT_ARG, THREAT_ARG, GOAL_ARG, requires={"--file": "--conflict"})
def start(
    ctx: typer.Context,
    name: Annotated[
        str | None,
        declare_option(
            "--conflict NAME", "A conflict of the adventure.", completers.complete_conflict_names, parser=TEXT_VALUE
        ),
    ] = None,
    file: FileOption = None,
    threat: BaseThreatOption = None,
    goal: GoalsOption = None,
    dynamic: DynamicOption = False,
    own_dice: OwnDiceOption = None,
) -> None:
    """Begin a conflict.

    Without --threat, the last conflict's verdict moves the adventure's threat, or else the last base, by a step.
    """
    context: Context = ctx.obj
    base = None if threat is None else parse_threat_option(context, threat)
    goals = parse_goal_option(goal)
    plan = PlannedConflict(None, 0) if name is None else get_plan(load_plans(context, file), name)

    def apply_move(table: Table) -> ConflictChange:
        bars = plan.merge_goals(goals)
        # Validate these first, or an error would appear only after the user ended the last conflict.
        create_bars(bars)
        require_no_conflict(table)
        opening = compute_opening_threat(table, context.rules, base, plan.threat or None)
        return start_conflict(table, opening, bars, dynamic or plan.dynamic, plan.name, plan.note, own_dice)

    commit_move(context, CONFLICT, apply_move)
    context.is_new_day_due = plan.new_day and bool(load_table(context).players)


@app.command("list", epilog=format_examples("arcano conflict list"))
def list_(ctx: typer.Context, file: FileOption = None) -> None:
    """List the adventure's conflicts."""
    context: Context = ctx.obj
    try:
        plans = load_plans(context, file)
    except Refused as error:
        if error.reason == "no_adventure":
            raise _create_no_adventure_error(context) from error
        raise
    played = list_started_conflicts(context)
    show_results(context, PLANS, [(plan, normalize_text(plan.name or "") in played) for plan in plans])


@app.command("show", epilog=format_examples("arcano conflict show"))
@CommandSyntax(needs_conflict=True)
def show(ctx: typer.Context) -> None:
    """Show the bars, the threat, and why it stands there."""
    context: Context = ctx.obj
    show_results(context, CONFLICT, [build_conflict_record(load_table(context), context.rules)])


@app.command("effort", epilog=format_examples("arcano conflict effort 9 ogro Ana"))
@CommandSyntax(
    POINTS_ARG,
    BAR_ARG,
    PACK_ARG,
    PLAYER_ARG,
    short_help_options="--points",
    needs_conflict=True,
)
def effort(
    ctx: typer.Context,
    points: Annotated[
        int,
        declare_integer_option(
            "--points N", "The Effort, with Potencia. -N moves a bar back.", -MAX_POINTS, MAX_POINTS
        ),
    ],
    target: TargetOption = None,
    player: PlayerOption = None,
) -> None:
    """Take Effort that was rolled with real dice off a bar."""
    context: Context = ctx.obj
    commit_move(
        context,
        CONFLICT_HIT,
        lambda table: record_effort(table, context.rules, points, target, player),
    )


@app.command("set", epilog=format_examples("arcano conflict set ogro=+5 lobo=8", "arcano conflict set brutal"))
@CommandSyntax(
    THREAT_ARG,
    BONUS_ARG._replace(option="--threat", noun=mark_translatable("steps such as +1")),
    ArgumentType("--threat", mark_translatable("steps such as +1"), _parse_direction),
    GOAL_ARG._replace(parse=_parse_goal_unless_typo, list_values=BAR_ARG.list_values, needs_table=True),
    variadic_type=BAR_ARG._replace(option="--remove"),
    needs_conflict=True,
)
def set_(
    ctx: typer.Context,
    threat: BaseThreatOption = None,
    goal: GoalsOption = None,
    remove: Annotated[
        list[str] | None,
        declare_option("--remove BAR...", "Bars to take away.", completers.complete_bars, parser=NAME_VALUE),
    ] = None,
    wounded: WoundedOption = False,
    dynamic: Annotated[
        bool | None, declare_option("--dynamic/--no-dynamic", "Let Effort and wounds move the threat.")
    ] = None,
    own_dice: OwnDiceOption = None,
) -> None:
    """Change the base threat or the bars, or mark a wound.

    With a sign, --threat takes so many steps along the scale, and --goal adds to a bar or takes from it.
    """
    context: Context = ctx.obj
    base = None if threat is None else _parse_base_threat(context, threat)
    goals = parse_goal_option(goal)
    if not (base or goals or wounded or remove or dynamic is not None or own_dice is not None):
        raise Refused("nothing_to_set")

    def apply_move(table: Table) -> ConflictChange:
        return change_conflict(table, context.rules, base, goals, wounded, remove or (), dynamic, own_dice)

    [record] = commit_move(context, CONFLICT_SET, apply_move)
    kept = [bar for bar in record.conflict.bars if record.before and find_by_name(record.before.bars, bar.name)]
    warn_of_similar_names(context, (bar.name for bar in record.conflict.bars), kept)


@app.command("enemies", epilog=format_examples("arcano conflict enemies --auto success"))
@CommandSyntax(exclusive=["--auto --ask"])
def enemies(
    ctx: typer.Context,
    auto: DefenceAutoOption = None,
    ask: AskOption = None,
    donated: DonatedOption = False,
    label: LabelOption = None,
    exit_status: ExitStatusOption = False,
    seed: SeedOption = None,
) -> None:
    """Play the enemies' turn: each one makes the attacks that it has left.

    Each attack is on a player in the fight, picked at random (a house rule), who defends as with `defend`. On a
    terminal you are asked whom each attacks, unless --auto is given.
    """
    context: Context = ctx.obj
    defence = CheckRequest(Defence(f"1d{ATTACK_DIE_SIDES}", is_enemy_turn=True), donated=donated)
    play_options = PlayOptions(
        with_effort=False,
        auto=auto,
        can_prompt=context.can_prompt(ask, exit_status),
        force_prompts=bool(ask),
        is_group=True,
    )
    context.seed_dice(seed)
    context.set_label(label)
    records = run_checks(context, DEFENCE, create_enemy_turn_requests(context, defence, play_options), play_options)
    if exit_status and not all(record.check.outcome.success for record in records):
        raise typer.Exit(EXIT_CHECK_FAILED)


@app.command("round", epilog=format_examples("arcano conflict round"))
def round_(ctx: typer.Context) -> None:
    """End everyone's turn, and count the round."""
    context: Context = ctx.obj
    commit_move(context, CONFLICT_ROUND, lambda table: start_next_round(table, context.rules))


@app.command("end", epilog=format_examples("arcano conflict end", "arcano conflict end easy"))
@CommandSyntax(
    create_choice_type("--verdict", mark_translatable("a verdict"), VERDICT_STEPS),
    short_help_options="--verdict",
    needs_conflict=True,
)
def end(
    ctx: typer.Context,
    verdict: Annotated[
        Verdict,
        declare_choice_option("--verdict", "Too easy raises the next base a step; too hard lowers it.", VERDICT_STEPS),
    ] = "fair",
) -> None:
    """Close the conflict, won or not."""
    context: Context = ctx.obj
    next_plan = find_next_plan(context)
    commit_move(context, CONFLICT_END, lambda table: end_conflict(table, context.rules, verdict, next_plan))


def _create_no_adventure_error(context: Context) -> Refused:
    error = Refused("no_adventure_to_list", path=context.campaign.get_adventure_path())
    lines = ["[[{conflict}]]", '{name} = "lobos"', "{threat} = 8", '{goals} = "4xlobo=10/1d6"']
    keys = {key: context.translator.translate_keyword(key) for key in ("conflict", "name", "threat", "goals")}
    error.suggestions = [line.format(**keys) for line in lines]
    return error


def _parse_base_threat(context: Context, text: str) -> Amount:
    """Parse `text` as a threat, or with a sign as a number of steps."""
    return (
        parse_amount("--threat", text, 0, MAX_NUMBER) if is_signed(text) else Amount(parse_threat(text, context.rules))
    )

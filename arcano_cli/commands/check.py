from typing import Annotated, get_args

import typer

from ..cli.argument_types import PLAYER_SELECTORS
from ..cli.checks.controller import AutoPolicy, CheckController, PlayOptions, parse_d6_faces
from ..cli.checks.request_resolution import load_request_table, resolve_request
from ..cli.checks.runner import run_request
from ..cli.context import Context
from ..cli.messages import print_notice
from ..cli.parameters import (
    VARIADIC_VALUE,
    CommandSyntax,
    add_shared_options,
    declare_choice_option,
    declare_option,
    format_examples,
)
from ..cli.results import show_repeated_results
from ..errors import Refused
from ..options.check import (
    CHECK_ARGUMENT_TYPES,
    CheckOptions,
    DamageOption,
    PlayOption,
)
from ..options.common import (
    EXIT_CHECK_FAILED,
    AllPlayersOption,
    AskOption,
    ChecksOption,
    ExitStatusOption,
    LabelOption,
    SeedOption,
    TimesOption,
)
from ..options.converters import parse_damage_option
from ..output.views.check import CHECK, REPEATED_CHECK
from ..table.check_records import Attack, CheckRecord, CheckRequest
from ..table.check_setup import build_check_setup
from ..table.hands import HandRecord

app = typer.Typer()


@app.command(
    "check",
    epilog=format_examples(
        "arcano check 8",
        "arcano check 8 6 KK",
        "arcano check Ana ogro 7C 7D",
        "arcano check severo +1 KH --roll 6",
    ),
)
@CommandSyntax(
    *CHECK_ARGUMENT_TYPES,
    short_help_options="--threat --cards --roll --potencia --ask --auto --no-hand --brief",
    exclusive=[
        "--play --auto --ask",
        "--ask --times",
        PLAYER_SELECTORS,
        "--effort-rolls --no-effort",
        "--effort-rolls --ask",
    ],
    requires={"--effort-rolls": "--roll"},
    is_check=True,
    number_order="attack",
)
@add_shared_options(CheckOptions)
def check(
    ctx: typer.Context,
    check_options: CheckOptions,
    play: PlayOption = None,
    ask: AskOption = None,
    auto: Annotated[
        AutoPolicy | None,
        declare_choice_option(
            "--auto", "Pick cards after the die: the fewest, the best, or the best over --checks.", get_args(AutoPolicy)
        ),
    ] = None,
    checks: ChecksOption = None,
    all_players: AllPlayersOption = False,
    effort_rolls: Annotated[
        list[str] | None,
        declare_option(
            "--effort-rolls FACE...", "Real d6: each die's first face, then the rerolls.", parser=VARIADIC_VALUE
        ),
    ] = None,
    no_effort: Annotated[bool, declare_option("--no-effort", "Roll no Effort; say what to roll.")] = False,
    damage: DamageOption = None,
    label: LabelOption = None,
    times: TimesOption = None,
    exit_status: ExitStatusOption = False,
    seed: SeedOption = None,
) -> None:
    """Roll a d8, play cards on it, and roll the Effort of a success.

    Bare numbers are the threat, a real d8, and then cards. In a conflict, a player with their own dice leaves out the
    threat.

    With no name it is yours: it uses your sheet and spends your cards. Name none, and on a terminal a player sees the
    die before choosing. Name one that you lack, and it is a what-if, which changes nothing. Loose cards are arranged
    for the best total. With a bar, or with no threat, the Effort comes off the running conflict.
    """
    context: Context = ctx.obj
    if auto == "pace" and not checks:
        raise Refused("requires", first="--auto pace", second="--checks")
    if checks and auto != "pace":
        raise Refused("requires", first="--checks", second="--auto pace")
    attack = Attack(moves_bar=not no_effort, damage=parse_damage_option(damage))
    request = check_options.build_request(context, play)._replace(action=attack)
    group = check_options.list_group(context, all_players, play)
    if times and group:
        raise Refused("one_player_only", name="--times")
    play_options = PlayOptions(
        check_options.roll,
        parse_d6_faces("--effort-rolls", effort_rolls),
        with_effort=not no_effort,
        auto=auto,
        checks=checks or 1,
        can_prompt=context.can_prompt(ask, exit_status),
        force_prompts=bool(ask),
    )
    context.seed_dice(seed)
    context.set_label(label)

    records = []
    if times:
        succeeded = _repeat_check(context, request, play_options, times)
    else:
        records = run_request(context, CHECK, request, play_options, group)
        succeeded = all(record.check.outcome.success for record in records)
        if effort_rolls and not any(record.check.effort for record in records):
            print_notice(context, "--effort-rolls is ignored, since a failure rolls no Effort.")
    if damage and not any(record.has_damage_at_stake for record in records):
        print_notice(context, "--damage is ignored, since only a player's first attack on an enemy risks damage.")
    if no_effort and request.target and not request.player:
        print_notice(context, "No bar moves without Effort. Record it with `arcano conflict effort`.")
    if exit_status and not succeeded:
        raise typer.Exit(EXIT_CHECK_FAILED)


def _repeat_check(context: Context, request: CheckRequest, play_options: PlayOptions, times: int) -> bool:
    """Repeat a check that changes nothing, and return whether every one succeeded."""
    table = load_request_table(context, request)
    request = resolve_request(context, table, request._replace(is_repeated=True), play_options)
    setup = build_check_setup(table, context.rules, request)
    has_cost = play_options.auto or request.named_cards or any(boon.until == "check" for boon in setup.boons)
    if setup.target or setup.damage or (setup.player and has_cost):
        raise Refused("times_changes_table")
    controller = CheckController(context, setup, play_options)
    hand = HandRecord(setup.player) if setup.player else None

    def make_record() -> CheckRecord:
        check = controller.run_check()
        return CheckRecord(
            check,
            setup.player,
            hand,
            real_d8=controller.real_d8,
            real_d6=controller.real_d6,
            what_if=request.what_if,
            is_anonymous=request.is_anonymous,
        )

    return not show_repeated_results(context, REPEATED_CHECK, [("", make_record)], times)

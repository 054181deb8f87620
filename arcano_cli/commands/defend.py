from typing import Annotated

import typer

from .. import limits
from ..cli.argument_types import DICE_ARG, PLAYER_SELECTORS, ArgumentType, create_predicate_parser
from ..cli.checks.controller import PlayOptions
from ..cli.checks.runner import run_request
from ..cli.context import Context
from ..cli.parameters import NAME_VALUE, TEXT_VALUE, CommandSyntax, declare_option, format_examples
from ..dice.ast import compute_bounds
from ..dice.detection import has_dice
from ..errors import require_range
from ..options import completers
from ..options.check import (
    CHECK_ARGUMENT_TYPES,
    CardsOption,
    CheckOptions,
    DamageOption,
    DefenceAutoOption,
    DonatedOption,
    HandOption,
    PlayOption,
    RollOption,
)
from ..options.common import (
    EXIT_CHECK_FAILED,
    AllPlayersOption,
    AskOption,
    BonusesOption,
    ExitStatusOption,
    LabelOption,
    NoHandOption,
    PlayersOption,
    SeedOption,
)
from ..options.converters import parse_damage_option, parse_points_or_dice, parse_threat_option
from ..output.views.defence import DEFENCE
from ..rules.enemies import ATTACK_DIE_SIDES
from ..table.check_records import Defence

app = typer.Typer()


@app.command(
    "defend",
    epilog=format_examples(
        "arcano defend Ana ogro +2 KH", "arcano defend KH KS --damage 2d6", "arcano defend --all --threat 2d12kl1"
    ),
)
@CommandSyntax(
    *CHECK_ARGUMENT_TYPES,
    *(ArgumentType(option, DICE_ARG.noun, create_predicate_parser(has_dice)) for option in ("--threat", "--damage")),
    short_help_options="--threat --damage --roll --auto --ask --all",
    exclusive=["--play --auto --ask", PLAYER_SELECTORS],
    is_check=True,
    number_order="defence",
)
def defend(
    ctx: typer.Context,
    threat: Annotated[
        str | None,
        declare_option(
            "-t --threat N|DICE", "The enemy's attack; by default, 1d12.", completers.complete_levels, parser=TEXT_VALUE
        ),
    ] = None,
    damage: DamageOption = None,
    cards: CardsOption = None,
    player: PlayersOption = None,
    hand: HandOption = False,
    no_hand: NoHandOption = False,
    target: Annotated[
        str | None,
        declare_option("--target BAR", "The enemy that attacks.", completers.complete_standing_bars, parser=NAME_VALUE),
    ] = None,
    roll: RollOption = None,
    bonus: BonusesOption = None,
    play: PlayOption = None,
    donated: DonatedOption = False,
    auto: DefenceAutoOption = None,
    ask: AskOption = None,
    all_players: AllPlayersOption = False,
    label: LabelOption = None,
    exit_status: ExitStatusOption = False,
    seed: SeedOption = None,
) -> None:
    """Defend against an enemy's attack, or take its damage.

    The enemy rolls the threat, and the player makes a check against it, adding their saved defensive skill. An
    interrupted enemy rolls 2d12kl1. In a group, each player faces an attack of their own.

    Bare numbers are the enemy's roll, a real d8, and then cards.
    """
    context: Context = ctx.obj
    check_options = CheckOptions(
        cards=cards, player=player, hand=hand, no_hand=no_hand, target=target, bonus=bonus, donated=donated
    )
    request = check_options.build_request(context, play)._replace(
        action=Defence(_parse_attack(context, threat), parse_damage_option(damage))
    )
    context.seed_dice(seed)
    context.set_label(label)
    play_options = PlayOptions(
        roll, with_effort=False, auto=auto, can_prompt=context.can_prompt(ask, exit_status), force_prompts=bool(ask)
    )
    records = run_request(context, DEFENCE, request, play_options, check_options.list_group(context, all_players, play))
    if exit_status and not all(record.check.outcome.success for record in records):
        raise typer.Exit(EXIT_CHECK_FAILED)


def _parse_attack(context: Context, text: str | None) -> str:
    if text is None:
        return f"1d{ATTACK_DIE_SIDES}"
    if not has_dice(text):
        return str(parse_threat_option(context, text))
    attack = parse_points_or_dice("--threat", text)
    for bound in compute_bounds(attack):
        require_range("--threat", bound, 1, limits.MAX_NUMBER)
    return str(attack)

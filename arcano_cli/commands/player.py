from typing import Annotated, get_args

import typer

from ..cli.argument_types import BAR_ARG, BONUS_ARG, DICE_ARG, PACK_ARG, PLAYER_ARG, POINTS_ARG, create_choice_type
from ..cli.context import Context
from ..cli.parameters import (
    NAME_VALUE,
    TEXT_VALUE,
    CommandSyntax,
    ValueType,
    declare_amount_option,
    declare_choice_option,
    declare_integer_option,
    declare_option,
    format_examples,
)
from ..cli.results import show_remark, show_results
from ..cli.table_access import load_table, open_store
from ..cli.transaction import Change, commit_change, commit_move
from ..dice.roller import Roll, Roller
from ..errors import MissingOptionError, Refused
from ..i18n import mark_translatable
from ..limits import MAX_EXTRA_DICE, MAX_NUMBER
from ..options import completers
from ..options.common import (
    AllPlayersOption,
    BonusesOption,
    EffortBonusOption,
    EffortDiceOption,
    LabelOption,
    PlayersOption,
    PotenciaOption,
    SeedOption,
)
from ..options.converters import deduplicate_names, parse_points_or_dice, sum_bonuses
from ..options.players import select_player_names, warn_of_new_players
from ..output.formatting import format_player_name
from ..output.views.conflict import BAR_DAMAGE, CONFLICT_HIT
from ..output.views.player import LIFE, PARTY, PLAYER
from ..rules.enemies import FULL_LIFE
from ..system.quoting import quote_command
from ..table.conflicts import apply_effort_to_bars
from ..table.log import has_missed_deal
from ..table.packs import expand_pack_names
from ..table.player_resolution import is_self_reference
from ..table.players import (
    PlayerRecord,
    PlayersChange,
    clear_boons,
    damage_players,
    grant_boon,
    heal_players,
    list_player_records,
    remove_player,
    set_all_players,
    set_player,
    unpack_points,
)
from ..table.state import SHEET_RANGES, Boon, BoonDuration, Player, PlayerNames, Table, find_by_name
from ..text.values import Amount, match_keyword

app = typer.Typer(
    description="Keep the players' sheets, life and boons.",
    epilog=format_examples("arcano player set Ana --potencia 3", "arcano player damage --all 2d6"),
)

RequiredPlayerOption = Annotated[
    str, declare_option("-p --player NAME", "The player's name.", completers.complete_players, parser=NAME_VALUE)
]
PointsOption = Annotated[str, declare_option("--points N|DICE", "The points, or dice to roll once.", parser=TEXT_VALUE)]
BarsOption = Annotated[
    list[str] | None,
    declare_option("--target BAR", "A bar. Repeat it for several.", completers.complete_bars, parser=NAME_VALUE),
]

EachOption = Annotated[bool, declare_option("--each", "For every member of a pack that stands.")]

_LIFE_ARGUMENT_TYPES = (
    PLAYER_ARG,
    BAR_ARG._replace(priority="low"),
    PACK_ARG,
    POINTS_ARG,
    DICE_ARG,
)
_FULL_TYPE = create_choice_type("--points", mark_translatable("full"), ["full"])._replace(priority="low")


@app.command("set", epilog=format_examples("arcano player set Ana --potencia 3", "arcano player set Ana --potencia +1"))
@CommandSyntax(
    PLAYER_ARG._replace(noun=mark_translatable("a player's name, saved or new"), allows_new_name=True),
    short_help_options="--potencia --life --defence --own-deck --own-dice --away --name --all",
    exclusive=["--all --player", "--all --name", "--all --you"],
)
def set_(
    ctx: typer.Context,
    player: Annotated[
        str | None,
        declare_option("-p --player NAME", "The player's name.", completers.complete_players, parser=NAME_VALUE),
    ] = None,
    all_players: AllPlayersOption = False,
    potencia: PotenciaOption = None,
    life: Annotated[
        Amount | None, declare_amount_option("--life", "Life, from 0 to 30.", *SHEET_RANGES["life"])
    ] = None,
    defence: Annotated[
        Amount | None,
        declare_amount_option("--defence", "The defensive skill, added to each defence.", *SHEET_RANGES["defence"]),
    ] = None,
    effort_dice: EffortDiceOption = None,
    effort_bonus: EffortBonusOption = None,
    own_deck: Annotated[
        bool | None, declare_option("--own-deck/--no-own-deck", "They play from a real deck, and are dealt nothing.")
    ] = None,
    own_dice: Annotated[
        bool | None, declare_option("--own-dice/--no-own-dice", "Ask them what their real dice show.")
    ] = None,
    away: Annotated[
        bool | None, declare_option("--away/--no-away", "Leave them out of --all and of forecasts.")
    ] = None,
    you: Annotated[bool | None, declare_option("--you/--no-you", "A line that names nobody is theirs.")] = None,
    name: Annotated[
        str | None, declare_option("--name NAME", "A new name. They keep all else.", parser=NAME_VALUE)
    ] = None,
    seed: SeedOption = None,
) -> None:
    """Add a player, or change their sheet.

    +N adds to a value, and -N takes from it.

    `player set you` marks that player as you, whoever joins later.
    """
    context: Context = ctx.obj
    dice, before = context.seed_dice(seed), load_table(context)
    if name and is_self_reference(name):
        raise Refused("name_means_you", value=name)
    if you is not None and context.settings.no_hand:
        raise Refused("no_you_to_mark")
    changes = {
        "potencia": potencia,
        "life": life,
        "defence": defence,
        "effort_dice": effort_dice,
        "effort_bonus": effort_bonus,
        "own_deck": own_deck,
        "own_dice": own_dice,
        "away": away,
        "you": you,
    }
    if all_players:
        commit_move(context, PLAYER, lambda table: set_all_players(table, changes))
        return
    if player is None:
        raise MissingOptionError("missing", "--player", name="--player", example="arcano player set Ana --potencia 3")

    def apply_move(table: Table) -> PlayersChange:
        # Only a new player shuffles. That must not advance a seeded batch's dice, or its second run would differ.
        shares_batch_dice = context.line_number and dice.seed_was_given and seed is None
        uses_child_dice = shares_batch_dice and not find_by_name(table.players, player)
        return set_player(table, player, dice.spawn_child(player) if uses_child_dice else dice, changes, name)

    returning = find_by_name(before.players, player) if away is False else None
    has_old_cards = returning is not None and _has_missed_day(context, returning)
    [record] = commit_move(context, PLAYER, apply_move)
    warn_of_new_players(context, [player], before)
    if has_old_cards:
        _warn_of_old_cards(context, record.player.name)


@app.command(
    "damage",
    epilog=format_examples(
        "arcano player damage Ana 7", "arcano player damage --all 2d6+1", "arcano player damage ogro 3"
    ),
)
@CommandSyntax(*_LIFE_ARGUMENT_TYPES, exclusive=["--all --player"], requires={"--each": "--target"})
def damage(
    ctx: typer.Context,
    points: PointsOption,
    all_players: AllPlayersOption = False,
    player: PlayersOption = None,
    target: BarsOption = None,
    whole_pack: EachOption = False,
    seed: SeedOption = None,
) -> None:
    """Take life from players, or points from bars.

    Falling to 10 or less lowers a dynamic threat. At 0 a player is out of the fight. For a bar it counts as Effort.
    """
    context: Context = ctx.obj
    names = _select_life_targets(context, player, all_players, target)
    damage_amount = _roll_points(context, points, seed)

    def apply_move(table: Table) -> Change:
        table, wounds = damage_players(table, context.rules, names, damage_amount)
        return _apply_to_bars(
            context, table, wounds, _list_target_bars(table, target, whole_pack), damage_amount, direction=1
        )

    commit_change(context, apply_move)


@app.command(
    "heal",
    epilog=format_examples("arcano player heal Ana 5", "arcano player heal --all full", "arcano player heal Ana 1d8"),
)
@CommandSyntax(*_LIFE_ARGUMENT_TYPES, _FULL_TYPE, exclusive=["--all --player"], requires={"--each": "--target"})
def heal(
    ctx: typer.Context,
    points: Annotated[
        str,
        declare_option(
            "--points N|DICE|full",
            "The points, dice to roll once, or all that was lost.",
            parser=ValueType(choices=["full"]),
        ),
    ],
    all_players: AllPlayersOption = False,
    player: PlayersOption = None,
    target: BarsOption = None,
    whole_pack: EachOption = False,
    seed: SeedOption = None,
) -> None:
    """Give life back, up to 30, or points to bars."""
    context: Context = ctx.obj
    names = _select_life_targets(context, player, all_players, target)
    healing = None if match_keyword(points, ["full"]) else _roll_points(context, points, seed)

    def apply_move(table: Table) -> Change:
        table, records = heal_players(table, names, FULL_LIFE if healing is None else healing)
        largest_bar = max((bar.size for bar in table.bars), default=0)
        amount = largest_bar if healing is None else healing
        return _apply_to_bars(
            context, table, records, _list_target_bars(table, target, whole_pack), amount, direction=-1
        )

    commit_change(context, apply_move)


@app.command(
    "boon",
    epilog=format_examples(
        "arcano player boon Ana +2 turn",
        "arcano player boon Ana conflict --effort-dice 1",
        "arcano player boon Ana --clear",
    ),
)
@CommandSyntax(
    PLAYER_ARG._replace(priority="high"),
    BONUS_ARG,
    create_choice_type("--until", mark_translatable("what it ends with"), get_args(BoonDuration)),
    short_help_options="--effort-dice --effort-bonus --label --until --all --clear",
    exclusive=["--all --player", *(f"--clear --{name}" for name in ("bonus", "effort-dice", "effort-bonus", "until"))],
)
def boon(
    ctx: typer.Context,
    player: PlayersOption = None,
    all_players: AllPlayersOption = False,
    bonus: BonusesOption = None,
    effort_dice: Annotated[
        int, declare_integer_option("--effort-dice N", "Extra d6 of Effort.", 0, MAX_EXTRA_DICE)
    ] = 0,
    effort_bonus: Annotated[
        int, declare_integer_option("--effort-bonus N", "A flat bonus to the Effort.", -MAX_NUMBER, MAX_NUMBER)
    ] = 0,
    label: LabelOption = None,
    until: Annotated[
        BoonDuration | None, declare_choice_option("--until", "What it ends with.", get_args(BoonDuration))
    ] = None,
    clear: Annotated[
        bool, declare_option("--clear", "End all of their boons now, or the one with this --label.")
    ] = False,
) -> None:
    """Give players a bonus that ends by itself."""
    context: Context = ctx.obj
    names = _select_distinct_players(context, player, all_players)
    if clear:
        commit_move(context, PLAYER, lambda table: clear_boons(table, names, label))
        return
    d8_bonus = sum_bonuses(bonus)
    if not (d8_bonus or effort_dice or effort_bonus):
        raise MissingOptionError("empty_boon", "--bonus")
    if until is None:
        raise MissingOptionError("endless_boon", "--until", words=get_args(BoonDuration))
    granted = Boon(until, label, d8_bonus, effort_dice, effort_bonus)
    commit_move(context, PLAYER, lambda table: grant_boon(table, names, granted))


@app.command("list", epilog=format_examples("arcano player list"))
def list_(ctx: typer.Context) -> None:
    """Show the whole party."""
    context: Context = ctx.obj
    show_results(context, PARTY, list_player_records(load_table(context)))


@app.command("remove", epilog=format_examples("arcano player remove Ana"))
@CommandSyntax(PLAYER_ARG)
def remove(ctx: typer.Context, player: RequiredPlayerOption) -> None:
    """Remove a player and their cards."""
    context: Context = ctx.obj
    commit_move(context, PLAYER, lambda table: remove_player(table, player))


def _has_missed_day(context: Context, player: Player) -> bool:
    """Return whether others were dealt a new day while this player was away, and it matters to their cards."""
    keeps_no_cards = player.own_deck and not (player.hand or player.discard)
    return player.away and not keeps_no_cards and has_missed_deal(open_store(context).iter_newest_first(), player.name)


def _warn_of_old_cards(context: Context, name: str) -> None:
    translator = context.translator
    command = quote_command([*translator.translate_command("hand new").split(), name]) or translator.translate_command(
        "hand new"
    )
    message = translator("{name}'s cards are as they left them.", name=format_player_name(translator, name))
    show_remark(context, f"{message} {translator('For a new day: {command}', command=command)}")


def _select_distinct_players(context: Context, names: list[str] | None, all_players: bool) -> PlayerNames:
    if names and len(deduplicate_names(names)) < len(names):
        raise Refused("player_twice")
    return select_player_names(context, names, all_players)


def _select_life_targets(
    context: Context, names: list[str] | None, all_players: bool, bars: list[str] | None
) -> PlayerNames:
    """Return the selected players. In a conflict there is no default, since a bar may have been intended."""
    if not (names or all_players):
        if bars:
            return []
        if (table := load_table(context)).conflict:
            raise MissingOptionError("name_a_player_or_bar", "--player", choices=tuple(table.names))
    return _select_distinct_players(context, names, all_players)


def _roll_points(context: Context, text: str, seed: int | None) -> int | Roll:
    points = parse_points_or_dice("--points", text)
    dice = context.seed_dice(seed)
    return points if isinstance(points, int) else Roller(points, dice)()


def _list_target_bars(table: Table, names: list[str] | None, expand_packs: bool) -> list[str]:
    return expand_pack_names(table.bars, names or ()) if expand_packs else names or []


def _apply_to_bars(
    context: Context,
    table: Table,
    player_records: list[PlayerRecord],
    bars: list[str],
    amount: int | Roll,
    direction: int,
) -> Change:
    points, roll = unpack_points(amount)
    table, hits = apply_effort_to_bars(table, context.rules, bars, direction * points)
    # The dice are shown once, above the first result.
    return Change(
        table,
        [
            (LIFE, player_records),
            (CONFLICT_HIT if player_records else BAR_DAMAGE, [hit._replace(roll=roll) for hit in hits]),
        ],
    )

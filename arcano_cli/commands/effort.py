import re
from typing import Annotated

import typer

from .. import limits
from ..cli.argument_types import BONUS_ARG, COUNT_ARG, PLAYER_ARG, ArgumentType, create_predicate_parser
from ..cli.checks.controller import build_effort_from_faces, parse_d6_faces
from ..cli.checks.prompts import prompt_for_effort
from ..cli.checks.request_resolution import load_table_for_sheet
from ..cli.context import Context
from ..cli.parameters import (
    VARIADIC_VALUE,
    Capability,
    CommandSyntax,
    ValueType,
    declare_amount_option,
    declare_option,
    format_examples,
)
from ..cli.results import show_repeated_results, show_results
from ..i18n import mark_translatable
from ..options.common import (
    LabelOption,
    NoHandOption,
    NoRerollOption,
    PlayerOption,
    PotenciaOption,
    SeedOption,
    TimesOption,
)
from ..options.converters import collect_sheet_changes, sum_bonuses
from ..output.views.effort import EFFORT, REPEATED_EFFORT, EffortRecord
from ..rules.effort import Effort, EffortPool, roll_effort_pool
from ..table.check_records import build_effort_pool, list_sheet_overrides
from ..table.player_resolution import resolve_player
from ..table.state import SHEET_RANGES
from ..text.normalization import normalize_text
from ..text.values import Amount, parse_number

app = typer.Typer()


def _parse_multiple(value: object) -> int:
    return parse_number("--crit", re.sub(r"^[x×]", "", normalize_text(str(value))), 0, limits.MAX_NUMBER)


@app.command(
    "effort",
    epilog=format_examples(
        "arcano effort --potencia 3 --crit 2", "arcano effort 3 x2", "arcano effort x5 --rolls 2 6 5 4 1"
    ),
)
@CommandSyntax(
    PLAYER_ARG,
    COUNT_ARG._replace(option="--potencia", noun=mark_translatable("the Potencia")),
    ArgumentType(
        "--crit",
        mark_translatable("a critical such as x2"),
        create_predicate_parser(lambda token: re.fullmatch(r"[x×]\d+", normalize_text(token))),
    ),
    BONUS_ARG,
    short_help_options="--potencia --crit --dice --rolls --no-hand --brief",
    exclusive=["--crit --multiple", "--player --no-hand", "--ask --rolls", "--ask --times"],
)
def effort(
    ctx: typer.Context,
    potencia: PotenciaOption = None,
    crit: Annotated[
        int,
        declare_option(
            "--crit N", "The critical: 2 to 4 add dice, more earn rerolls.", parser=ValueType(_parse_multiple)
        ),
    ] = 0,
    multiple: Annotated[
        int | None,
        declare_option(
            "--multiple N", "A check's multiple: as --crit, but 0 is a failure.", parser=ValueType(_parse_multiple)
        ),
    ] = None,
    dice: Annotated[
        Amount | None,
        declare_amount_option("--dice --effort-dice", "Extra d6 of Effort.", *SHEET_RANGES["effort_dice"]),
    ] = None,
    bonus: Annotated[
        list[Amount] | None,
        declare_amount_option("--bonus --effort-bonus", "A flat bonus to the Effort.", *SHEET_RANGES["effort_bonus"]),
    ] = None,
    rolls: Annotated[
        list[str] | None,
        declare_option(
            "--rolls --effort-rolls FACE...", "Real d6: each die's first face, then the rerolls.", parser=VARIADIC_VALUE
        ),
    ] = None,
    no_reroll: NoRerollOption = False,
    ask: Annotated[
        bool | None,
        declare_option("--ask/--no-ask", "Ask what real d6 show; or ask nothing.", capability=Capability.READ_STDIN),
    ] = None,
    player: PlayerOption = None,
    no_hand: NoHandOption = False,
    label: LabelOption = None,
    times: TimesOption = None,
    seed: SeedOption = None,
) -> None:
    """Roll Effort (the book's Esfuerzo): 1d6, more on a critical, plus Potencia.

    It uses your sheet and boons, or those of the player that you name, and changes nothing.

    On a terminal, a player with their own dice is asked what they show.
    """
    context: Context = ctx.obj
    changes = collect_sheet_changes(potencia=potencia, effort_dice=dice, effort_bonus=_sum_amounts(bonus or []))
    no_hand = no_hand or context.settings.no_hand
    table = load_table_for_sheet(context, player, no_hand)
    sheet = table.get_player(player) if player else resolve_player(table, no_hand=no_hand)
    pool = build_effort_pool(sheet, changes, multiple or crit)._replace(reroll=not no_reroll)
    faces, rng = parse_d6_faces("--rolls", rolls), context.seed_dice(seed)
    name, boons = (sheet.name, sheet.boons) if sheet else (None, ())
    sheet_overrides = list_sheet_overrides(sheet, changes)

    has_real_dice = ask or (sheet is not None and sheet.own_dice)
    should_prompt = has_real_dice and not times and context.can_prompt(ask)

    def roll_or_prompt() -> tuple[Effort, bool]:
        """Return the Effort, and whether its faces were typed in."""
        if multiple == 0:
            return Effort(EffortPool(multiple=0), dice=(), total=0), faces is not None
        if faces is not None:
            return build_effort_from_faces(pool, faces), True
        if should_prompt:
            return prompt_for_effort(context, pool, real_dice=True)
        return roll_effort_pool(pool, rng), False

    def make_record() -> EffortRecord:
        is_anonymous = bool(table.players and not sheet)
        return EffortRecord(*roll_or_prompt(), name, boons, sheet_overrides, is_anonymous, check_failed=multiple == 0)

    context.set_label(label)
    if times:
        show_repeated_results(context, REPEATED_EFFORT, [("", make_record)], times)
    else:
        show_results(context, EFFORT, [make_record()])


def _sum_amounts(bonuses: list[Amount]) -> Amount:
    """Sum `bonuses`. The result adds to the sheet's bonus, unless one of them is absolute."""
    total = sum_bonuses([bonus.number for bonus in bonuses])
    return Amount(total, relative=all(bonus.relative for bonus in bonuses))

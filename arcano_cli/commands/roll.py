from typing import Annotated

import typer

from .. import limits
from ..cli.context import Context
from ..cli.parameters import TEXT_VALUE, CommandSyntax, declare_argument, declare_option, format_examples
from ..cli.results import show_repeated_results, show_results
from ..dice.distribution import compute_roll_odds
from ..dice.parser import estimate_dice_count, parse_rolls, split_comment
from ..dice.roller import Roller
from ..options import completers
from ..options.common import EXIT_CHECK_FAILED, ExitStatusOption, LabelOption, SeedOption, TimesOption
from ..output.views.roll import REPEATED_ROLL, REPEATED_THREAT_ROLL, ROLL, ROLL_ODDS, THREAT_ROLL, THREAT_ROLL_ODDS
from ..rules.threat import parse_threat
from ..text.normalization import parse_free_text
from ..text.values import is_number, parse_number

_MAX_CACHEABLE_DICE = 20

app = typer.Typer()


@app.command(
    "roll",
    epilog=format_examples("arcano roll 2d8kh1+3", "arcano roll 1d20+5 --threat 15", "arcano roll 4d6dl1 --odds"),
)
@CommandSyntax(exclusive=["--odds --times", "--odds --exit-status"], requires={"--exit-status": "--threat"})
def roll(
    ctx: typer.Context,
    expressions: Annotated[list[str], declare_argument("EXPRESSION...", "One roll or several.", parser=TEXT_VALUE)],
    odds: Annotated[bool, declare_option("--odds", "Roll nothing; give the exact chance of each total.")] = False,
    threat: Annotated[
        str | None,
        declare_option("-t --threat N|LEVEL", "The total to reach.", completers.complete_levels, parser=TEXT_VALUE),
    ] = None,
    label: LabelOption = None,
    times: TimesOption = None,
    exit_status: ExitStatusOption = False,
    seed: SeedOption = None,
) -> None:
    """Roll any other dice.

    Join dice and numbers with + - x / and brackets. After dice, khN and klN keep the highest or lowest, dhN and dlN
    drop them, ! explodes, !! does so into the same die, rN rerolls a face, roN does so once, and tN counts the dice
    that show N or more. max(A,B) and min(A,B) take the best or the worst of whole rolls. A label goes in
    square brackets after any part, or after # at the end.
    """
    context: Context = ctx.obj
    notation, comment = split_comment(" ".join(expressions))
    rolls = parse_rolls(notation, strict=True)
    if comment:
        label = parse_free_text("--label", f"{label}, {comment}" if label else comment, limits.MAX_LABEL_LENGTH)
    dice = context.seed_dice(seed)
    target_total = None if threat is None else _parse_target_total(context, threat)
    context.set_label(label)
    if odds:
        with context.track_progress():
            distributions = compute_roll_odds(rolls, target_total)
        show_results(context, THREAT_ROLL_ODDS if target_total else ROLL_ODDS, distributions)
        return
    rollers = [Roller(roll, dice, target_total) for roll in rolls]
    if times:
        is_cacheable = estimate_dice_count(rolls) <= _MAX_CACHEABLE_DICE
        generators = list(zip(map(str, rolls), rollers, strict=True))
        has_failure = show_repeated_results(
            context,
            REPEATED_THREAT_ROLL if target_total else REPEATED_ROLL,
            generators,
            times,
            is_cacheable=is_cacheable,
        )
    else:
        results = [roller() for roller in rollers]
        show_results(context, THREAT_ROLL if target_total else ROLL, results)
        has_failure = not all(result.success for result in results)
    if exit_status and has_failure:
        raise typer.Exit(EXIT_CHECK_FAILED)


def _parse_target_total(context: Context, text: str) -> int:
    """Parse a level or any total, even one too high to be a check's threat."""
    return (
        parse_number("--threat", text, 1, limits.MAX_POINTS) if is_number(text) else parse_threat(text, context.rules)
    )

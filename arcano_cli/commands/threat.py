from typing import Annotated

import typer

from .. import limits
from ..cli.argument_types import THREAT_ARG
from ..cli.context import Context
from ..cli.parameters import (
    TEXT_VALUE,
    CommandSyntax,
    declare_choice_option,
    declare_integer_option,
    declare_option,
    format_examples,
)
from ..cli.results import show_results
from ..options import completers
from ..options.common import WoundedOption
from ..options.converters import parse_threat_option
from ..output.views.threat import SCALE, THREAT
from ..rules.threat import VERDICT_STEPS, Verdict, adjust_threat

app = typer.Typer()


@app.command(
    "threat", epilog=format_examples("arcano threat severo", "arcano threat 8 --effort 12 --wounded", "arcano threat")
)
@CommandSyntax(THREAT_ARG._replace(option="--level"))
def threat(
    ctx: typer.Context,
    level: Annotated[
        str | None,
        declare_option(
            "-l --level N|LEVEL",
            "The base threat; by default, the whole scale.",
            completers.complete_levels,
            parser=TEXT_VALUE,
        ),
    ] = None,
    effort: Annotated[
        int, declare_integer_option("--effort N", "The conflict's Effort so far.", 0, limits.MAX_POINTS)
    ] = 0,
    wounded: WoundedOption = False,
    previous: Annotated[
        Verdict, declare_choice_option("--previous", "How the last conflict went.", VERDICT_STEPS)
    ] = "fair",
) -> None:
    """Show a threat, or the whole scale, and the total for each critical."""
    context: Context = ctx.obj
    rules = context.rules
    starts = rules.threats.values() if level is None else [parse_threat_option(context, level)]
    threats = [adjust_threat(start, rules, effort=effort, wounded=wounded, previous=previous) for start in starts]
    if level is None:  # Two levels may have one value.
        named = zip(threats, rules.threats, strict=True)
        threats = [
            adjusted._replace(level=name) if adjusted.value == adjusted.start else adjusted for adjusted, name in named
        ]
    show_results(context, SCALE if level is None else THREAT, threats)

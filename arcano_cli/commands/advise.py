import typer

from ..analysis.advice import Adviser
from ..analysis.pacing import Pacer
from ..cli.argument_types import PLAYER_SELECTORS
from ..cli.checks.controller import PlayOptions
from ..cli.checks.request_resolution import load_request_table, resolve_request
from ..cli.context import Context
from ..cli.parameters import CommandSyntax, add_shared_options, format_examples
from ..cli.results import show_results
from ..options.check import CHECK_ARGUMENT_TYPES, CheckOptions
from ..options.common import ChecksOption
from ..output.views.advice import (
    ADVICE,
    PACED_ADVICE,
    AdviceRecord,
    build_check_tokens,
    build_play_tokens,
    create_group_view,
)
from ..rules.check import D8_FACES
from ..table.check_records import Attack
from ..table.check_setup import build_check_setup
from ..table.conflicts import compute_current_threat

app = typer.Typer()


@app.command(
    "advise", epilog=format_examples("arcano advise 8 KH KS 7C 7D 3C --roll 6", "arcano advise Ana --checks 3")
)
@CommandSyntax(
    *CHECK_ARGUMENT_TYPES,
    short_help_options="--roll --checks --potencia --donated",
    exclusive=[PLAYER_SELECTORS],
    number_order="attack",
)
@add_shared_options(CheckOptions)
def advise(ctx: typer.Context, check_options: CheckOptions, checks: ChecksOption = None) -> None:
    """Say which cards are worth spending, and when to hold them.

    Without --roll it covers every face. With --checks it adds the play that gives the most over so many checks.
    """
    context: Context = ctx.obj
    group = check_options.list_group(context)
    play_options = PlayOptions(check_options.roll, can_prompt=context.can_prompt(), is_group=bool(group))
    records = [
        record
        for player_options in check_options.split_by_player(group)
        for record in _build_advice_records(context, player_options, checks, play_options)
    ]
    view = PACED_ADVICE if checks else ADVICE
    show_results(context, create_group_view(view) if group else view, records)


def _build_advice_records(
    context: Context, check_options: CheckOptions, checks: int | None, play_options: PlayOptions
) -> list[AdviceRecord]:
    rules = context.rules
    request = check_options.build_request(context)._replace(action=Attack(moves_bar=False), is_choosing=True)
    table = load_request_table(context, request)
    request = resolve_request(context, table, request, play_options)
    if request.threat is None and request.target is None and (conflict := table.conflict):
        # The suggested commands must name what a check would prompt for.
        if conflict.won:
            request = request._replace(threat=compute_current_threat(conflict, rules).value)
        elif conflict.standing_bars[1:] or not request.player:
            request = request._replace(target=conflict.standing_bars[0].name)
    setup = build_check_setup(table, rules, request)
    check_tokens, records = build_check_tokens(request, setup, table.default_player), []
    with context.track_progress():
        pacer = Pacer(setup.attempt, rules, checks, setup.later_attempt) if checks else None
        adviser = Adviser(setup.attempt, rules)
        for roll in [check_options.roll] if check_options.roll else D8_FACES:
            advice, paced = adviser.advise(roll), pacer.find_paced_play(roll) if pacer else None
            outcomes = [option.outcome for option in advice.options] + ([paced.outcome] if paced else [])
            commands = [check_tokens + build_play_tokens(outcome, rules) for outcome in outcomes]
            records.append(
                AdviceRecord(
                    advice,
                    commands,
                    context.campaign.options,
                    setup,
                    rules,
                    paced,
                    request.what_if,
                    request.is_anonymous,
                )
            )
    return records

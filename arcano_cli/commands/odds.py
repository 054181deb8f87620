from typing import Annotated, get_args

import typer

from .. import limits
from ..analysis.advice import Policy
from ..analysis.odds import Odds, compute_odds_by_potencia, compute_policy_odds, list_opening_hands, odds_as_played
from ..cli.argument_types import PLAYER_SELECTORS, THREAT_ARG, THREAT_OR_ALL_ARG
from ..cli.checks.controller import PlayOptions
from ..cli.checks.request_resolution import load_request_table, resolve_request
from ..cli.context import Context
from ..cli.parameters import (
    TEXT_VALUE,
    CommandSyntax,
    add_shared_options,
    declare_choice_option,
    declare_option,
    format_examples,
)
from ..cli.results import show_results
from ..errors import Refused
from ..options.check import CHECK_ARGUMENT_TYPES, CheckOptions, PlayOption
from ..options.common import AllPlayersOption, LabelOption
from ..options.converters import parse_potencias
from ..output.views.odds import GROUP_ODDS, ODDS, OddsRecord
from ..rules.check import D8_FACES, Attempt
from ..table.check_setup import build_check_setup
from ..table.player_resolution import resolve_player
from ..text.values import match_keyword

app = typer.Typer()


@app.command(
    "odds",
    epilog=format_examples(
        "arcano odds 8 KH KS --potencia 3", "arcano odds 8 Ana Beto", "arcano odds --opening-hand --csv"
    ),
)
@CommandSyntax(
    *(THREAT_OR_ALL_ARG if argument_type is THREAT_ARG else argument_type for argument_type in CHECK_ARGUMENT_TYPES),
    short_help_options="--potencia --auto --all --opening-hand",
    exclusive=[
        "--play --auto",
        PLAYER_SELECTORS,
        *(f"--opening-hand --{other}" for other in ("cards", "play", "player", "hand", "all")),
    ],
    number_order="odds",
)
@add_shared_options(CheckOptions)
def odds(
    ctx: typer.Context,
    check_options: CheckOptions,
    play: PlayOption = None,
    auto: Annotated[
        Policy | None,
        declare_choice_option(
            "--auto", "Pick cards after the die: the fewest that succeed, or the most Effort.", get_args(Policy)
        ),
    ] = None,
    opening_hand: Annotated[bool, declare_option("--opening-hand", "Over every fresh hand of five cards.")] = False,
    all_players: AllPlayersOption = False,
    potencia: Annotated[
        str | None,
        declare_option("--potencia N|+N|N,N...", "Potencia, or a list for a row each: 0,1,2,3.", parser=TEXT_VALUE),
    ] = None,
    label: LabelOption = None,
) -> None:
    """Give the exact odds of a check: success, each critical, and the Effort.

    Without a threat or a bar, or with the threat `all`, it covers the whole scale. With no name it is yours.
    Cards that you name are all spent, unless --auto picks from them. Name none, and a player's hand or a fresh one is
    played by --auto max.
    """
    context: Context = ctx.obj
    group = check_options.list_group(context, all_players, play)
    amounts = parse_potencias(potencia)
    potencias = [amount.number for amount in amounts] if amounts[1:] else None
    if potencias and (
        group
        or check_options.player
        or check_options.hand
        or any(amount.relative for amount in amounts)
        or len(potencias) > limits.MAX_POTENCIA_VALUES
    ):
        raise Refused("potencia_list", limit=limits.MAX_POTENCIA_VALUES)
    context.set_label(label)
    options_by_player = check_options._replace(potencia=amounts[0] if amounts else None).split_by_player(group)
    is_group = bool(group)
    records = [
        record
        for player_options in options_by_player
        for record in _build_odds_records(context, player_options, play, auto, opening_hand, potencias, is_group)
    ]
    show_results(context, GROUP_ODDS if is_group else ODDS, records)


def _build_odds_records(
    context: Context,
    check_options: CheckOptions,
    play: list[str] | None,
    auto: Policy | None,
    opening_hand: bool,
    potencias: list[int] | None,
    is_group: bool,
) -> list[OddsRecord]:
    rules, scale = context.rules, list(context.rules.threats.values())
    whole_scale = (
        match_keyword(check_options.threat, ["all"]) if check_options.threat is not None else not check_options.target
    )
    request = (check_options._replace(threat=str(scale[0])) if whole_scale else check_options).build_request(
        context, play
    )
    request = request._replace(no_hand=request.no_hand or opening_hand)
    table = load_request_table(context, request)
    has_no_cards = request.cards is None and play is None
    holder = resolve_player(table, request.player, request.no_hand)
    if has_no_cards and holder and holder.hand:
        request = request._replace(player=holder.name)
    plays_whole_hand = opening_hand or (request.player and has_no_cards)
    policy: Policy | None = auto or ("max" if plays_whole_hand else None)
    play_options = PlayOptions(check_options.roll, can_prompt=context.can_prompt(), is_group=is_group, is_for_odds=True)
    if not opening_hand:
        play_options = play_options._replace(auto=auto)
    request = resolve_request(context, table, request._replace(is_choosing=policy is not None), play_options)
    setup = build_check_setup(table, rules, request)
    attempt = setup.attempt
    is_hand_unknown = bool(policy and setup.player and setup.player.own_deck and not attempt.cards)
    threats = scale if whole_scale else [attempt.threat]
    faces = [check_options.roll] if check_options.roll else D8_FACES
    potencias = list(dict.fromkeys(potencias or [attempt.potencia]))

    def compute_odds(attempt: Attempt) -> list[Odds]:
        if policy is None:
            return odds_as_played(attempt, rules, threats, faces)
        hands = progress.track(list_opening_hands(rules)) if opening_hand else [(attempt.cards, 1)]
        return compute_policy_odds(attempt, rules, threats, policy, hands, faces)

    with context.track_progress() as progress:
        odds_by_potencia = compute_odds_by_potencia(attempt, rules, potencias, compute_odds)
    held = None if opening_hand else tuple(sorted(sum(attempt.plays, attempt.cards)))
    levels = list(rules.threats) if whole_scale else [rules.level(attempt.threat)]  # Two levels may have one value.
    player = request.what_if.sheet.name if request.what_if else setup.player and setup.player.name
    return [
        OddsRecord(
            odds_by_threat[index]._replace(level=level),
            held,
            policy,
            check_options.roll,
            is_hand_unknown,
            player,
            potencia,
            request.is_anonymous,
        )
        for index, level in enumerate(levels)
        for potencia, odds_by_threat in zip(potencias, odds_by_potencia, strict=True)
    ]

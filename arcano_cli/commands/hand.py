from collections.abc import Callable
from typing import Annotated, Any, get_args

import typer

from ..cards.card import DECK, OPENING_HAND_SIZE, Cards
from ..cards.notation import CardSpec
from ..cards.notation.parser import parse_cards
from ..cli.argument_types import CARDS_ARG, CARDS_TO_MOVE_ARG, COUNT_ARG, PLAYER_ARG, POINTS_ARG
from ..cli.card_prompts import resolve_play
from ..cli.context import Context
from ..cli.messages import print_notice
from ..cli.parameters import (
    VARIADIC_VALUE,
    CommandSyntax,
    declare_choice_option,
    declare_integer_option,
    declare_option,
    format_examples,
)
from ..cli.results import show_remark, show_results
from ..cli.table_access import load_table
from ..cli.transaction import commit_move
from ..errors import MissingOptionError, Refused
from ..limits import MAX_NUMBER
from ..options import completers
from ..options.common import AllPlayersOption, PlayerOption, PlayersOption, SeedOption
from ..options.converters import deduplicate_names, parse_cards_option
from ..options.players import select_player_name, select_player_names, warn_of_new_players
from ..output.views.hand import HAND, NEW_HAND, NEW_TURN, WHOLE_HAND
from ..rules.enemies import FULL_LIFE
from ..table.hand_matching import AvailableCards
from ..table.hands import (
    HandRecord,
    HandsChange,
    Pile,
    deal_hands,
    discard_cards,
    donate_cards,
    draw_cards,
    end_turns,
    recover_all,
    recover_cards,
    redraw_hand,
)
from ..table.state import DEFAULT_PLAYER, Table

app = typer.Typer(
    description="Deal, show and change a saved hand.",
    epilog=format_examples("arcano hand new", "arcano hand draw Ana 2"),
)


def _declare_cards_option(description: str, completer: Callable[[typer.Context], list[str]]) -> Any:
    return declare_option("-c --cards CARD...", description, completer, parser=VARIADIC_VALUE)


@app.command(
    "new", epilog=format_examples("arcano hand new", "arcano hand new Ana KH KS 7C 7D 3C", "arcano hand new --all")
)
@CommandSyntax(
    PLAYER_ARG._replace(allows_new_name=True),
    CARDS_ARG,
    COUNT_ARG._replace(option="--size"),
    short_help_options="--player --cards --size --all",
    exclusive=["--all --cards", "--all --player"],
)
def new(
    ctx: typer.Context,
    size: Annotated[
        int | None, declare_integer_option("--size N", "How many cards to deal; by default, 5.", 0, len(DECK))
    ] = None,
    cards: Annotated[
        list[str] | None, _declare_cards_option("The very cards that a real deck gave.", completers.complete_any_cards)
    ] = None,
    all_players: AllPlayersOption = False,
    player: PlayersOption = None,
    seed: SeedOption = None,
) -> None:
    """Start a day: shuffle all 52 cards and deal a hand."""
    context: Context = ctx.obj
    dealt = _parse_count_or_cards("--size", size, cards, player, OPENING_HAND_SIZE)
    before, dice = load_table(context), context.seed_dice(seed)
    if not (before.players or player or context.settings.no_hand):
        player = [DEFAULT_PLAYER]  # You join an empty table.
    names = select_player_names(context, player, all_players, before)

    def apply_move(table: Table) -> HandsChange:
        table, records = deal_hands(table, names, dice, dealt)
        if size and cards is None and all(record.player.own_deck for record in records):
            raise Refused("nothing_to_deal")
        return table, records

    players = [record.player for record in commit_move(context, NEW_HAND, apply_move, loaded_table=before)]
    if any(dealt_player.life < FULL_LIFE for dealt_player in players) and before.is_whole_party(
        [dealt_player.name for dealt_player in players]
    ):
        command = context.translator.translate_command("heal --all full")
        show_remark(context, context.translator("Life is unchanged. To restore it: {command}", command=command))
    warn_of_new_players(context, player or (), before)


@app.command("show", epilog=format_examples("arcano hand show", "arcano hand show Ana"))
@CommandSyntax(PLAYER_ARG)
def show(ctx: typer.Context, player: PlayerOption = None) -> None:
    """Show the cards and the combos they hold."""
    context: Context = ctx.obj
    name = select_player_name(context, player)
    show_results(context, WHOLE_HAND, [HandRecord(load_table(context).get_player(name))])


@app.command("draw", epilog=format_examples("arcano hand draw 2", "arcano hand draw Ana QS"))
@CommandSyntax(
    PLAYER_ARG,
    COUNT_ARG._replace(parse=POINTS_ARG.parse, priority="high"),
    CARDS_ARG,
    short_help_options="--count --cards --all",
    exclusive=["--all --player", "--all --cards"],
)
def draw(
    ctx: typer.Context,
    count: Annotated[
        int | None, declare_integer_option("--count N", "How many cards; by default, 1.", 1, MAX_NUMBER)
    ] = None,
    cards: Annotated[
        list[str] | None, _declare_cards_option("The very cards that a real deck gave.", completers.complete_deck_cards)
    ] = None,
    all_players: AllPlayersOption = False,
    player: PlayersOption = None,
) -> None:
    """Draw cards from the deck."""
    context: Context = ctx.obj
    drawn = _parse_count_or_cards("--count", count, cards, player, 1)
    if not drawn:
        raise Refused("needs_value", name="--cards")
    names = select_player_names(context, player, all_players)
    commit_move(context, HAND, lambda table: draw_cards(table, names, drawn))
    for drawing_player in load_table(context).get_players(names):
        if drawing_player.own_deck and not cards:
            print_notice(context, "{name} draws from their own deck.", name=drawing_player.name)


@app.command("discard", epilog=format_examples("arcano hand discard 3C 7D", "arcano hand discard Ana KH"))
@CommandSyntax(PLAYER_ARG, CARDS_TO_MOVE_ARG)
def discard(
    ctx: typer.Context,
    cards: Annotated[
        list[str] | None, _declare_cards_option("The cards to discard.", completers.complete_hand_cards)
    ] = None,
    player: PlayerOption = None,
) -> None:
    """Discard cards without playing them."""
    context: Context = ctx.obj
    name = select_player_name(context, player)
    discarded = _resolve_cards(context, cards, load_table(context).get_player(name).hand)
    commit_move(context, HAND, lambda table: discard_cards(table, name, discarded))


@app.command(
    "recover",
    epilog=format_examples("arcano hand recover QS", "arcano hand recover QS --to hand", "arcano hand recover --all"),
)
@CommandSyntax(PLAYER_ARG, CARDS_TO_MOVE_ARG, exclusive=["--all --cards"])
def recover(
    ctx: typer.Context,
    cards: Annotated[
        list[str] | None, _declare_cards_option("Cards in the discard.", completers.complete_discarded_cards)
    ] = None,
    to: Annotated[
        Pile | None,
        declare_choice_option("--to", "Where they go; by default, under the deck.", get_args(Pile)),
    ] = None,
    all_cards: Annotated[bool, declare_option("-a --all", "Shuffle the whole discard into the deck.")] = False,
    player: PlayerOption = None,
    seed: SeedOption = None,
) -> None:
    """Take cards back from the discard."""
    context: Context = ctx.obj
    name, dice = select_player_name(context, player), context.seed_dice(seed)
    if all_cards and to == "hand":
        raise Refused("exclusive", first="--all", second="--to hand")
    if all_cards:
        commit_move(context, HAND, lambda table: recover_all(table, name, dice))
    else:
        recovered = _resolve_cards(context, cards, load_table(context).get_player(name).discard)
        commit_move(context, HAND, lambda table: recover_cards(table, name, recovered, to or "deck"))


@app.command("redraw", epilog=format_examples("arcano hand redraw Ana"))
@CommandSyntax(PLAYER_ARG)
def redraw(ctx: typer.Context, player: PlayerOption = None, seed: SeedOption = None) -> None:
    """Shuffle the hand into the deck, and draw as many cards."""
    context: Context = ctx.obj
    name, dice = select_player_name(context, player), context.seed_dice(seed)
    commit_move(context, HAND, lambda table: redraw_hand(table, name, dice))


@app.command("donate", epilog=format_examples("arcano hand donate Ana KH"))
@CommandSyntax(PLAYER_ARG, CARDS_TO_MOVE_ARG)
def donate(
    ctx: typer.Context,
    cards: Annotated[
        list[str] | None, _declare_cards_option("The card to give.", completers.complete_hand_cards)
    ] = None,
    player: PlayerOption = None,
) -> None:
    """Lay a card on the table for another player."""
    context: Context = ctx.obj
    name = select_player_name(context, player)
    donated = _resolve_cards(context, cards, load_table(context).get_player(name).hand)
    commit_move(context, HAND, lambda table: donate_cards(table, name, donated))


@app.command("end-turn", epilog=format_examples("arcano hand end-turn Ana", "arcano hand end-turn --all"))
@CommandSyntax(PLAYER_ARG, exclusive=["--all --player"])
def end_turn(ctx: typer.Context, all_players: AllPlayersOption = False, player: PlayersOption = None) -> None:
    """End a turn, so that every combo may be played again."""
    context: Context = ctx.obj
    names = select_player_names(context, player, all_players)
    commit_move(context, NEW_TURN, lambda table: end_turns(table, names))


def _resolve_cards(context: Context, tokens: list[str] | None, pile: Cards) -> Cards:
    """Return the cards of `pile` that `tokens` select."""
    card_spec = parse_cards_option(tokens) or CardSpec()
    if card_spec == CardSpec():
        raise MissingOptionError(
            "missing", "--cards", name=context.translator("CARD"), example=f"arcano {context.action} KH"
        )
    return (
        card_spec.cards
        if card_spec.is_fully_specified
        else resolve_play(context, card_spec, AvailableCards(pile), context.can_prompt())
    )


def _parse_count_or_cards(
    option: str, count: int | None, tokens: list[str] | None, players: list[str] | None, default: int
) -> int | Cards:
    if tokens is None:
        return default if count is None else count
    cards = parse_cards(" ".join(tokens))
    if len(deduplicate_names(players or ())) > 1:
        raise Refused("one_player_only", name="--cards")
    if count not in (None, len(cards)):
        raise Refused("exclusive", first=option, second="--cards")
    return cards

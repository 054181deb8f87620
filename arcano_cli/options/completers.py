"""Tab completers for each type of value. They read the table and never write to it."""

from typing import Any

import typer

from ..cards.card import DECK, Cards
from ..cli.argument_types import CARD_OPTIONS
from ..cli.table_access import peek_table
from ..table.hands import list_donated_cards
from ..table.player_resolution import require_player
from ..table.state import Player, Table
from ..text.normalization import normalize_text


def complete_levels(ctx: typer.Context) -> list[str]:
    return list(ctx.obj.rules.threats)


def complete_levels_or_all(ctx: typer.Context) -> list[str]:
    """Return the levels, and `all` for a command that can cover the whole scale."""
    return [*complete_levels(ctx), "all"] if ctx.command.name in ("odds", "forecast") else complete_levels(ctx)


def complete_players(ctx: typer.Context) -> list[str]:
    return [player.name for player in _get_table(ctx).players if player.name not in _list_player_names(ctx)]


def complete_standing_bars(ctx: typer.Context) -> list[str]:
    """Return the standing bars and their packs."""
    return list(dict.fromkeys(name for bar in _get_table(ctx).standing_bars for name in (bar.pack, bar.name) if name))


def complete_goals(ctx: typer.Context) -> list[str]:
    return [f"{bar.name}=" for bar in _get_table(ctx).bars]


def complete_any_cards(ctx: typer.Context) -> list[str]:
    return _filter_unnamed_cards(ctx, DECK)


def complete_bars(ctx: typer.Context) -> list[str]:
    return [bar.name for bar in _get_table(ctx).bars]


def complete_playable_cards(ctx: typer.Context) -> list[str]:
    """Return the cards that the named player may play, or any card if no player is named."""
    if not (_get_option_value(ctx, "--hand") or _list_player_names(ctx)):
        return complete_any_cards(ctx)

    player = _get_player(ctx)
    return _filter_unnamed_cards(ctx, (*player.may_hold, *list_donated_cards(_get_table(ctx), player)))


def complete_hand_cards(ctx: typer.Context) -> list[str]:
    return _filter_unnamed_cards(ctx, _get_player(ctx).may_hold)


def complete_discarded_cards(ctx: typer.Context) -> list[str]:
    return _filter_unnamed_cards(ctx, _get_player(ctx).discard)


def complete_deck_cards(ctx: typer.Context) -> list[str]:
    return _filter_unnamed_cards(ctx, _get_player(ctx).deck)


def _get_table(ctx: typer.Context) -> Table:
    table: Table = peek_table(ctx.obj)
    return table


def _list_player_names(ctx: typer.Context) -> list[str]:
    named = _get_option_value(ctx, "--player") or ()
    return [named] if isinstance(named, str) else list(named)


def _get_player(ctx: typer.Context) -> Player:
    return require_player(_get_table(ctx), next(reversed(_list_player_names(ctx)), None))


def _filter_unnamed_cards(ctx: typer.Context, cards: Cards) -> list[str]:
    named = [normalize_text(token) for name in CARD_OPTIONS for token in _get_option_value(ctx, name) or ()]
    return [str(card) for card in sorted(set(cards)) if named.count(normalize_text(str(card))) < cards.count(card)]


def complete_conflict_names(ctx: typer.Context) -> list[str]:
    return [plan.name or "" for plan in ctx.obj.campaign.read_plans(ctx.obj.rules, _get_option_value(ctx, "--file"))]


def _get_option_value(ctx: typer.Context, option: str) -> Any:
    return next((ctx.params.get(param.name or "") for param in ctx.command.params if option in param.opts), None)

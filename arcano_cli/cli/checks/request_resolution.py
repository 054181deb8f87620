"""Resolves a request before anything is rolled: its table, its player, and its cards."""

from collections.abc import Sequence
from pathlib import Path

from ...cards.card import Cards, require_distinct_cards
from ...errors import Refused, StorageError
from ...rules.check import Attempt
from ...table.check_records import CheckRequest
from ...table.hand_matching import AvailableCards, score_attempt
from ...table.hands import list_donated_cards
from ...table.named_combos import declare_named_combos
from ...table.player_resolution import assign_request_owner
from ...table.state import Player, Table
from ..card_prompts import resolve_play
from ..context import Context
from ..messages import print_notice
from ..table_access import has_table, load_table, peek_table
from .controller import PlayOptions


def load_request_table(context: Context, request: CheckRequest) -> Table:
    """Load the table for `request`. An anonymous check needs none, unless it needs the conflict."""
    return (
        load_table(context)
        if request.needs_conflict
        else load_table_for_sheet(context, request.player, request.no_hand)
    )


def load_table_for_sheet(context: Context, player: str | None, no_hand: bool) -> Table:
    """Load the table in order to find the sheet of `player`, or else of the default player."""
    if player:
        return load_table(context)
    if no_hand:  # Only a headline depends on the table.
        return peek_table(context)
    try:
        return load_table(context) if has_table(context) else Table()
    except StorageError as error:
        raise StorageError("owner_unknown", cause=error, path=Path(context.campaign.table_path)) from error


def resolve_request(
    context: Context, table: Table, request: CheckRequest, play_options: PlayOptions, is_interactive: bool = False
) -> CheckRequest:
    """Return `request` with its player, its cards, and whether those are chosen after the d8.

    Call it once for each check. If `is_interactive`, the player will be asked for cards that the request doesn't name.
    """
    if table.players:
        request = assign_request_owner(table, request)
    sheet = request.get_sheet(table)
    require_distinct_cards(request.named_cards, list_donated_cards(table, sheet) if sheet else ())
    if request.what_if and request.needs_conflict and not play_options.is_for_odds:
        missing = request.what_if.played + request.what_if.missing
        raise Refused("what_if_in_a_conflict", cards=missing) if missing else Refused("times_changes_table")
    request = request._replace(is_choosing=bool(request.is_choosing or play_options.auto or play_options.force_prompts))
    has_anonymous_loose_ranks = not (
        request.player or request.what_if or any(card_spec.named_combos for card_spec in request.card_specs)
    )
    if request.card_specs and not has_anonymous_loose_ranks:  # Those need no hand, and are played as typed.
        request = match_request_cards(context, table, request, play_options)
    needs_card_prompt = is_interactive and request.player and _has_unspecified_cards(request, play_options)
    is_choosing = bool(request.is_choosing or needs_card_prompt)
    if request.donated and not request.player:
        raise Refused("requires", first="--donated", second="--player")
    if request.donated and not is_choosing:
        raise Refused("donated_without_choosing")
    if is_choosing and request.cards is None:
        _require_known_hand(context, request, play_options, table, is_interactive)
    return request._replace(is_choosing=is_choosing)


def _has_unspecified_cards(request: CheckRequest, play_options: PlayOptions) -> bool:
    """Return whether no cards are named. Giving real d6 also settles the cards."""
    return request.cards is None and not request.plays and play_options.effort_faces is None


def _require_known_hand(
    context: Context, request: CheckRequest, play_options: PlayOptions, table: Table, is_interactive: bool
) -> None:
    player = request.get_sheet(table)
    if play_options.auto and not player:
        raise Refused("nothing_to_pick_from")
    if player and player.own_deck and not (player.hand or request.donated or is_interactive):
        if not play_options.is_group:
            raise Refused("unseen_hand", value=player.name)
        print_notice(
            context, "{name} has their own deck, which arcano can't see, so no cards count for them.", name=player.name
        )


def get_available_cards(table: Table, player: Player) -> AvailableCards:
    return AvailableCards(player.hand, list_donated_cards(table, player), is_real_deck=player.own_deck)


def match_request_cards(
    context: Context, table: Table, request: CheckRequest, play_options: PlayOptions
) -> CheckRequest:
    """Match each declared play of `request` with the hand in turn, and then its loose cards.

    Named combos become declared plays too, unless the request `is_choosing` among its cards.
    """
    sheet = request.get_sheet(table)
    attempt = request._replace(cards=(), plays=()).build_attempt(request.threat or 1, sheet)
    available_cards = _get_cards_for_request(table, request, sheet)
    attempt = attempt._replace(donated=available_cards.donated)
    matched_plays: list[Cards] = []

    def score_as_play(cards: Cards) -> float:
        return score_attempt(attempt._replace(plays=(*matched_plays, cards)), context.rules, play_options.roll)

    def build_attempt(plays: Sequence[Cards], loose: Cards) -> Attempt:
        full_attempt = attempt._replace(plays=tuple(plays), cards=loose)
        return (
            full_attempt
            if request.is_choosing
            else declare_named_combos(full_attempt, request.card_specs[-1], context.rules, play_options.roll)
        )

    def score_as_loose_cards(cards: Cards) -> float:
        return score_attempt(build_attempt(matched_plays, cards), context.rules, play_options.roll)

    for index, card_spec in enumerate(request.card_specs):
        reserved = [card for later_spec in request.card_specs[index + 1 :] for card in later_spec.cards if card.suit]
        unreserved = available_cards.subtract(sum(matched_plays, tuple(reserved)))
        score = score_as_play if index < len(request.plays) else score_as_loose_cards
        matched_plays.append(resolve_play(context, card_spec, unreserved, play_options.can_prompt, score))
    matched = build_attempt(matched_plays[:-1], matched_plays[-1])
    return request._replace(plays=matched.plays, cards=None if request.cards is None else matched.cards, card_specs=())


def _get_cards_for_request(table: Table, request: CheckRequest, sheet: Player | None) -> AvailableCards:
    """Return the cards that `request` may match.

    An anonymous check has any rank, as does a what-if for one that you lack.
    """
    if sheet is None:
        return AvailableCards(is_real_deck=True)
    available_cards = get_available_cards(table, sheet)
    missing_ranks = {card.rank for card in request.what_if.missing if not card.suit} if request.what_if else set()
    if missing_ranks:
        return AvailableCards(
            tuple(card for card in available_cards.hand if card.rank not in missing_ranks), is_real_deck=True
        )
    return available_cards

"""Selects the player that an invocation refers to.

With no name that is `Table.default_player`, whom the manual calls "you". `no_hand` disables that default.
"""

from ..cards.card import find_missing_cards, subtract_cards
from ..cards.notation.parser import is_simple_card_token
from ..errors import MissingOptionError, Refused
from ..text.normalization import normalize_text
from ..text.values import match_keyword
from .check_records import CheckRequest, WhatIf
from .hands import list_donated_cards
from .state import DEFAULT_PLAYER, Player, Table, find_by_name


def resolve_player(
    table: Table, name: str | None = None, no_hand: bool = False, in_fight: bool = False
) -> Player | None:
    """Return the saved player called `name`, or None. No name, or an unsaved word such as `me`, selects you.

    There is no such default under `no_hand`, nor `in_fight` if you are not in the party.
    """
    if name and ((player := find_by_name(table.players, name)) or not is_self_reference(name)):
        return player
    return None if no_hand or (in_fight and table.default_player not in table.party) else table.default_player


def resolve_own_name(table: Table, no_hand: bool) -> str:
    """Return the name that `you` and --hand stand for. If nobody is you, it is the name that you would join under."""
    player = resolve_player(table, no_hand=no_hand)
    return player.name if player else DEFAULT_PLAYER


def require_player(table: Table, name: str | None = None, no_hand: bool = False, accepts_all: bool = False) -> Player:
    """Return the player that `resolve_player` selects, or raise. With `accepts_all`, the error mentions --all."""
    if player := resolve_player(table, name, no_hand):
        return player
    if no_hand and not name:
        raise Refused("no_you")
    if table.players and accepts_all:
        raise MissingOptionError(
            "name_a_player_or_all", "--player", choices=tuple(player.name for player in table.players)
        )
    return table.get_player(name or DEFAULT_PLAYER)


def assign_request_owner(table: Table, request: CheckRequest) -> CheckRequest:
    """Assign `request` to the default player if it names none.

    If they lack one of its cards, it is a what-if on their sheet.
    """
    player = resolve_player(table, None, request.no_hand, request.is_in_fight)
    if request.player:
        return request
    if player is None:
        return request._replace(is_anonymous=True)
    missing = find_missing_cards((*player.may_hold, *list_donated_cards(table, player)), request.named_cards)
    if player.own_deck:  # A real deck has any rank. Too many of one is an error, not a what-if.
        missing = tuple(card for card in missing if card.suit)
    if not missing and not request.is_repeated:
        return request._replace(player=player.name)
    played = tuple(card for card in missing if card in player.discard)
    # A what-if is no part of your turn, and moves no card.
    sheet = player._replace(played=(), deck=(), discard=())
    return request._replace(what_if=WhatIf(sheet, played, subtract_cards(missing, played)))


def is_self_reference(token: str) -> bool:
    """Return whether `token` is a word such as `me` or `tú`.

    Numbers and cards return early, without loading a language.
    """
    return normalize_text(token).isalpha() and not is_simple_card_token(token) and bool(match_keyword(token, ["you"]))

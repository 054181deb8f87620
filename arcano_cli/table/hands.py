"""Moves on a player's cards, and validation of the cards that they play."""

from typing import Literal

from ..cards.card import (
    DECK,
    OPENING_HAND_SIZE,
    Card,
    Cards,
    find_missing_cards,
    require_distinct_cards,
    subtract_cards,
)
from ..dice import Dice, shuffle_items
from ..errors import Refused, UnknownTokenError
from ..records import NamedTuple
from ..system.quoting import quote_command
from .state import Boon, Donation, Player, PlayerNames, Table, find_by_name, list_ended_boons

MAX_DONATIONS = 3

Pile = Literal["deck", "hand"]


class HandRecord(NamedTuple):
    """A player's cards after a move, and the cards that it moved. `named` is true if the user chose the `drawn` cards.

    Cards that were `recovered` individually went to the pile `recovered_to`.
    """

    player: Player
    drawn: Cards = ()
    discarded: Cards = ()
    recovered: Cards = ()
    donated: Cards = ()
    boons_ended: tuple[Boon, ...] = ()
    named: bool = False
    recovered_to: Pile | None = None


# The table after a move, and a record for each player.
HandsChange = tuple[Table, list[HandRecord]]


def deal_hands(table: Table, names: PlayerNames, dice: Dice, cards: int | Cards = OPENING_HAND_SIZE) -> HandsChange:
    """Start a day for the players in `names`, adding any who are new. `cards` is a count or the exact cards."""
    players = (
        table.get_players(None)
        if names is None
        else [find_by_name(table.players, name) or Player(name, DECK) for name in names]
    )
    records = []
    for player in players:
        reset_player = player.start_new_turn()._replace(deck=shuffle_items(DECK, dice), hand=(), discard=(), boons=())
        record = take_from_deck(reset_player, () if player.own_deck and isinstance(cards, int) else cards)
        records.append(record._replace(boons_ended=player.boons))
    return _apply_hand_records(table.remove_donations(*(player.name for player in players)), records)


def draw_cards(table: Table, names: PlayerNames, cards: int | Cards) -> HandsChange:
    """Draw `cards`, a count or the exact cards, for each of `names`. A count skips players with their own deck."""
    players = table.get_players(names)
    dealt_to = [player for player in players if not (player.own_deck and isinstance(cards, int))]
    if not dealt_to:
        raise Refused("draws_from_own_deck", value=players[0].name)
    return _apply_hand_records(table, [take_from_deck(player, cards) for player in dealt_to])


def discard_cards(table: Table, name: str, cards: Cards) -> HandsChange:
    return _apply_hand_records(table, [HandRecord(spend_cards(table.get_player(name), cards), discarded=cards)])


def recover_cards(table: Table, name: str, cards: Cards, destination: Pile) -> HandsChange:
    """Move discarded cards to the bottom of the deck, or to the hand."""
    player = table.get_player(name)
    if missing := find_missing_cards(player.discard, require_distinct_cards(cards)):
        raise Refused("not_in_discard", cards=missing)
    player = player._replace(discard=subtract_cards(player.discard, cards))
    player = (
        player._replace(hand=player.hand + cards)
        if destination == "hand"
        else player._replace(deck=player.deck + cards)
    )
    return _apply_hand_records(table, [HandRecord(player, recovered=cards, recovered_to=destination)])


def recover_all(table: Table, name: str, dice: Dice) -> HandsChange:
    player = table.get_player(name)
    if not player.discard:
        raise Refused("empty_discard")
    renewed = player._replace(deck=shuffle_items(player.deck + player.discard, dice), discard=())
    return _apply_hand_records(table, [HandRecord(renewed, recovered=player.discard)])


def redraw_hand(table: Table, name: str, dice: Dice) -> HandsChange:
    """Shuffle the hand into the deck, and draw as many cards as it held."""
    player = table.get_player(name)
    if not player.hand and not player.own_deck:
        raise Refused("nothing_to_redraw")
    emptied = player._replace(deck=shuffle_items(player.deck + player.hand, dice), hand=())
    return _apply_hand_records(table, [take_from_deck(emptied, 0 if player.own_deck else len(player.hand))])


def donate_cards(table: Table, name: str, cards: Cards) -> HandsChange:
    player = _remove_from_hand(table.get_player(name), cards)
    donated = table.donated + tuple(Donation(card, player.name) for card in cards)
    if len(donated) > MAX_DONATIONS:
        raise Refused("too_many_donated", limit=MAX_DONATIONS, count=len(table.donated))
    return _apply_hand_records(table._replace(donated=donated), [HandRecord(player, donated=cards)])


def end_turns(table: Table, names: PlayerNames) -> HandsChange:
    turns = [(player, player.start_new_turn()) for player in table.get_players(names)]
    return _apply_hand_records(
        table, [HandRecord(after, boons_ended=list_ended_boons(before, after)) for before, after in turns]
    )


def take_from_deck(player: Player, cards: int | Cards) -> HandRecord:
    """Move `cards` from the deck to the hand: a count from its top, or the exact cards that a real deck gave."""
    named = not isinstance(cards, int) and bool(cards)
    if isinstance(cards, int):
        if cards > len(player.deck) and player.discard:
            quoted_name = quote_command([player.name]) or "NAME"
            raise Refused("deck_needs_the_discard", count=cards, left=len(player.deck), who=quoted_name)
        if cards > len(player.deck):
            raise Refused("deck_too_small", count=cards, left=len(player.deck))
        cards = player.deck[:cards]
    for card in cards:
        if card in player.hand:
            raise Refused("already_in_hand", card=card)
        if card not in player.deck:
            raise Refused("already_discarded" if card in player.discard else "own_donation", card=card)
    player = player._replace(deck=subtract_cards(player.deck, cards), hand=player.hand + cards)
    return HandRecord(player, drawn=cards, named=named)


def spend_cards(player: Player, cards: Cards) -> Player:
    return _remove_from_hand(player, cards)._replace(discard=player.discard + cards)


def _remove_from_hand(player: Player, cards: Cards) -> Player:
    require_held(player, cards)
    if unsuited := [str(card) for card in cards if not card.suit]:
        raise Refused("needs_suits", value=" ".join(unsuited))
    return player._replace(hand=subtract_cards(player.hand, cards), deck=subtract_cards(player.deck, cards))


def _apply_hand_records(table: Table, records: list[HandRecord]) -> HandsChange:
    return table.update_players(*(record.player for record in records)), records


def list_donated_cards(table: Table, player: Player) -> Cards:
    """Return the cards that others have donated, which `player` may spend, earliest first."""
    return tuple(card for card, donor in table.donated if donor != player.name)


def split_own_and_donated(table: Table, player: Player, cards: Cards) -> tuple[Cards, tuple[Donation, ...]]:
    """Return those of `cards` that are the player's own, and the donations that supply the others.

    Of equal cards, the one in the hand is spent first, then the earliest donation, and last the one in a real deck.
    """
    unsupplied, donations = list(subtract_cards(cards, player.hand)), []
    for donation in table.donated:
        if donation.donor != player.name and donation.card in unsupplied:
            unsupplied.remove(donation.card)
            donations.append(donation)
    return subtract_cards(cards, (card for card, _ in donations)), tuple(donations)


def list_possible_donors(table: Table, player: Player) -> list[Player]:
    """Return the other players in the fight who have a card to donate, if the table has room for one."""
    if len(table.donated) >= MAX_DONATIONS:
        return []
    return [other for other in table.active_players if other.name != player.name and other.may_hold]


def require_playable(table: Table, player: Player, cards: Cards) -> None:
    own_cards, _ = split_own_and_donated(table, player, cards)
    require_held(player, own_cards)


def require_held(player: Player, cards: Cards) -> None:
    missing = find_missing_cards(player.may_hold, cards)
    if missing:
        require_distinct_cards(cards)  # That is the clearer error.
    for card in missing:
        if not card.suit:
            raise _create_rank_shortage_error(player, card, missing.count(card))
        if card not in player.deck + player.discard:
            raise Refused("own_donation", card=card)
        if player.own_deck:
            raise Refused("already_discarded", card=card)
        if not player.hand:
            raise Refused("empty_hand", card=card)
        same_rank = [held for held in player.hand if held.rank == card.rank and held not in cards]
        # In Spanish, C is the initial of hearts.
        closest_match = Card(card.rank, "H") if Card(card.rank, "H") in same_rank else next(iter(same_rank), None)
        raise UnknownTokenError(
            "not_in_hand",
            value=str(card),
            hand=tuple(sorted(player.hand)),
            nearest=closest_match and str(closest_match),
        )


def _create_rank_shortage_error(player: Player, card: Card, count: int) -> Refused:
    if player.own_deck:
        left = sum(held.rank == card.rank for held in player.may_hold)
        return Refused("rank_used_up", cards=(card,) * count, left=left)
    if not player.hand:
        return Refused("empty_hand", card=card)
    return Refused("ranks_not_in_hand", cards=(card,) * count, hand=tuple(sorted(player.hand)))

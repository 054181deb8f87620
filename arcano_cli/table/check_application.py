"""Applies the result of a check or a defence to the table."""

from collections.abc import Sequence

from ..cards.card import Cards
from ..dice import Dice
from ..dice.roller import Roll, roll_expression
from ..rules.check import Check
from ..rules.check_effects import CheckEffects, compute_check_effects
from ..rules.ruleset import Ruleset
from . import players
from .check_records import CheckRecord, CheckSetup
from .conflicts import Hit, apply_hit
from .hands import HandRecord, list_donated_cards, spend_cards, split_own_and_donated, take_from_deck
from .state import Donation, Player, Table, list_ended_boons


def apply_check(
    table: Table, rules: Ruleset, setup: CheckSetup, check: Check, dice: Dice, real_damage: Roll | None = None
) -> tuple[Table, CheckRecord]:
    """Return the table after `check`, and its record. Any damage is `real_damage`, or is rolled with `dice`."""
    effects = compute_check_effects(check.outcome, rules, defending=setup.defending)
    record = CheckRecord(
        check,
        setup.player,
        sheet_overrides=setup.sheet_overrides,
        opponent=setup.opponent,
        has_damage_at_stake=bool(setup.damage),
    )
    if not table.conflict:  # House: there are then no turns, so each check counts its combos by itself.
        effects = effects._replace(combos=())
    if setup.player:
        own_cards, donations = split_own_and_donated(table, setup.player, effects.spent)
        hand = _apply_effects_to_player(setup, setup.player, effects._replace(spent=own_cards))
        table = _spend_donations(table.update_players(hand.player), donations)
        is_outside_conflict = table.conflict is not None and setup.target is None and not setup.defending
        record = record._replace(hand=hand, donations=donations, is_outside_conflict=is_outside_conflict)
        if setup.player.own_deck:
            record = record._replace(
                unspent_donations=_list_equal_ranks(list_donated_cards(table, hand.player), own_cards)
            )
    if setup.defending and setup.opponent and table.conflict:
        table = table._replace(conflict=table.conflict.record_enemy_attack(setup.opponent, setup.is_enemy_turn))
    if setup.target:
        table, [conflict] = apply_hit(table, rules, Hit(setup.target, check.effort_total))
        record = record._replace(conflict=conflict)
    if setup.damage and effects.takes_damage:
        return _apply_damage(table, rules, record, real_damage or roll_expression(setup.damage, dice))
    return table, record


def _apply_effects_to_player(setup: CheckSetup, before: Player, effects: CheckEffects) -> HandRecord:
    own_cards = tuple(card for card in effects.spent if card.suit)  # A rank alone isn't tracked.
    player = spend_cards(before, own_cards)._replace(
        played=before.played + effects.combos,
        potencia=effects.apply_potencia_gain(before.potencia),
    )
    player = _consume_defence_boons(player) if setup.defending else _record_attack(player, setup.opponent)
    drawn = 0 if player.own_deck else min(effects.draws, len(player.deck))
    return take_from_deck(player, drawn)._replace(discarded=own_cards, boons_ended=list_ended_boons(before, player))


def _list_equal_ranks(cards: Cards, other_cards: Cards) -> Cards:
    return tuple(card for card in cards if any(card.rank == other.rank for other in other_cards))


def _record_attack(player: Player, bar: str | None) -> Player:
    player = player.remove_boons("check")._replace(checks=player.checks + 1)
    return player.record_attack(bar) if bar else player


def _consume_defence_boons(player: Player) -> Player:
    """Return `player` without their one-check boons that have a d8 bonus, which is all that a defence uses."""
    return player._replace(boons=tuple(boon for boon in player.boons if boon.until != "check" or not boon.bonus))


def _spend_donations(table: Table, donations: Sequence[Donation]) -> Table:
    for card, name in donations:
        donor = table.get_player(name)
        table = table.update_players(donor._replace(discard=(*donor.discard, card)))
    return table._replace(donated=tuple(donation for donation in table.donated if donation not in donations))


def _apply_damage(table: Table, rules: Ruleset, record: CheckRecord, roll: Roll) -> tuple[Table, CheckRecord]:
    if record.hand is None:
        return table, record._replace(damage=roll)
    table, [wound] = players.damage_players(table, rules, [record.hand.player.name], roll)
    conflict = record.conflict or wound.conflict
    if record.conflict and wound.conflict:  # One record covers both the hit and the wound.
        conflict = record.conflict._replace(conflict=wound.conflict.conflict, threat=wound.conflict.threat)
    return table, record._replace(damage=roll, hand=record.hand._replace(player=wound.player), conflict=conflict)

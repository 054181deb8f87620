"""Selects the plays that are listed at `Play:`, and decides whether that prompt is worth stopping at."""

from ...analysis.advice import Advice, Adviser, PlayOption
from ...cards.card import Cards
from ...output.formatting import format_combo_effects
from ...output.views.play_menu import PlayMenu
from ...rules.solver.combo_search import MAX_SEARCH_CARDS, find_combos
from ...table.check_records import CheckSetup
from ...table.hands import list_possible_donors
from ...table.state import Table
from ..context import Context


def build_play_menu(context: Context, table: Table, setup: CheckSetup, face: int, uses_whole_hand: bool) -> PlayMenu:
    """Return the player's own useful plays on `face`, and then those that donated cards improve.

    Unless it `uses_whole_hand`, the choice is among the attempt's cards alone.
    """
    player = setup.player if uses_whole_hand else None
    own_cards, donated = (player.hand, setup.attempt.donated) if player else (setup.attempt.cards, ())
    advice = _compute_advice(context, setup, own_cards, face)
    options = advice.options
    if donated:
        all_options = _compute_advice(context, setup, own_cards + donated, face).options
        options += tuple(option for option in all_options if not _is_dominated(option, advice.options))
    is_hand_unknown = bool(player and (player.own_deck or len(own_cards + donated) > MAX_SEARCH_CARDS))
    donors = list_possible_donors(table, player) if player and not (options or is_hand_unknown) else []
    return PlayMenu(advice._replace(options=options), donated, is_hand_unknown, tuple(donor.name for donor in donors))


def _compute_advice(context: Context, setup: CheckSetup, cards: Cards, face: int) -> Advice:
    attempt = setup.attempt._replace(cards=cards)
    searched = attempt._replace(cards=()) if len(cards) > MAX_SEARCH_CARDS else attempt
    with context.track_progress():
        advice = Adviser(searched, context.rules).advise(face)
    # In a defence nothing is gained by more than a success.
    return advice._replace(attempt=attempt, options=advice.options[:1] if setup.defending else advice.options)


def _is_dominated(option: PlayOption, own_options: tuple[PlayOption, ...]) -> bool:
    """Return whether one of `own_options` gives as much Effort as `option` with no more cards."""
    return any(
        own.mean_effort >= option.mean_effort and len(own.outcome.cards) <= len(option.outcome.cards)
        for own in own_options
    )


def has_useful_play(context: Context, menu: PlayMenu, defending: bool) -> bool:
    """Return whether the player may gain by any cards: their own, donated ones, or ones that are yet to be donated."""
    options = menu.advice.options
    if defending and options and not options[0].outcome.plays:
        return False
    if menu.is_hand_unknown or menu.possible_donors or any(option.outcome.plays for option in options):
        return True
    return any(
        format_combo_effects(context.translator, context.rules.combos[combo_type])
        for combo_type in find_combos(menu.advice.attempt.cards + menu.donated)
    )

"""A simulated player's cards and life through one day. `policy_cache` chooses their plays."""

from functools import cache

from .. import limits
from ..cards.card import DECK
from ..dice import Dice
from ..rules.check import D8_FACES
from ..rules.plays import ComboTypes
from ..rules.solver.combo_search import MAX_SEARCH_CARDS
from ..table.state import Player
from .policy_cache import PlayResult, PolicyCache, Position, SheetModifiers

_D8_SIDES = len(D8_FACES)
_get_sheet = cache(SheetModifiers)  # The same few are made for every trial.


class SimulatedPlayer:
    """The deck is unordered, and each draw takes a random card from it."""

    position: Position

    def __init__(self, player: Player, policy_cache: PolicyCache, dice: Dice, hand_size: int, keeps_hand: bool) -> None:
        self._policy_cache = policy_cache
        self._roll = dice.roll
        self.life = player.life
        self.hand = player.hand if keeps_hand else ()
        self._deck = list(player.deck if keeps_hand else DECK)
        # What a player with their own deck holds and hasn't named could be any of their other cards.
        unknown_count = hand_size - (len(DECK) - len(self._deck)) if player.own_deck or not keeps_hand else 0
        self._draw_cards(
            unknown_count,
            limits.MAX_FORECAST_HAND_SIZE,
            _get_sheet(player.potencia, player.effort_dice, player.effort_bonus, player.defence),
        )

    def deal_hand(self, hand_size: int) -> None:
        self.hand = ()
        self._deck = list(DECK)
        self._draw_cards(hand_size, limits.MAX_FORECAST_HAND_SIZE, self.position.sheet)

    def play_check(self, threat: int, defending: bool = False) -> PlayResult:
        """Make a check or a defence, and apply its effects. The caller rolls its Effort and any damage."""
        position, face = self.position, self._roll(_D8_SIDES)
        try:
            transition = (position.defences if defending else position.checks)[threat][face]
        except KeyError:
            transition = self._policy_cache.get_transition(position, threat, face, defending)
        if transition.next_position is not position:
            self.hand = tuple([self.hand[index] for index in transition.kept_indexes])
            self.position = transition.next_position
        if draws := transition.result.effects.draws:
            self._draw_cards(draws, MAX_SEARCH_CARDS, self.position.sheet, self.position.played)
        return transition.result

    def end_turn(self, draws: int) -> None:
        position = self.position
        if draws:
            self._draw_cards(draws, limits.MAX_FORECAST_HAND_SIZE, position.sheet)
        elif position.played:
            if position.next_turn is None:
                position.next_turn = self._policy_cache.get_position(position.sheet, position.hand, ())
            self.position = position.next_turn

    def _draw_cards(self, count: int, max_hand_size: int, sheet: SheetModifiers, played: ComboTypes = ()) -> None:
        deck, roll = self._deck, self._roll
        count = min(count, len(deck), max_hand_size - len(self.hand))
        drawn = [deck.pop(roll(remaining) - 1) for remaining in range(len(deck), len(deck) - count, -1)]
        self.hand = tuple(sorted([*self.hand, *drawn]))
        self.position = self._policy_cache.get_position(sheet, self.hand, played)

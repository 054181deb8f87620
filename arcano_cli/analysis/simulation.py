"""Simulates one day of play under the forecast's model, with the same rules as the table."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import inf

from ..cards.card import OPENING_HAND_SIZE
from ..dice import Dice
from ..dice.parser import parse_damage
from ..dice.roller import create_total_roller
from ..records import NamedTuple
from ..rules.enemies import (
    ATTACK_DIE_SIDES,
    FULL_LIFE,
    apply_life_change,
    choose_victim,
    is_first_attack,
    list_attacks,
    should_lower_threat,
)
from ..rules.ruleset import Ruleset
from ..rules.threat import RISE_END, adjust_threat
from ..table.conflict_state import Bar
from ..table.conflicts import PlannedConflict
from ..table.state import Player
from .advice import Policy
from .policy_cache import PolicyCache
from .simulated_player import SimulatedPlayer


class Model(NamedTuple):
    """In each of the `rounds`, every player makes their `checks`, choosing cards by `auto`, and then their `draws`.

    With `current`, the day starts from the players' own hands instead of fresh ones of `hand_size`.
    """

    rounds: int = 3
    checks: int = 3
    draws: int = 0
    auto: Policy = "success"
    hand_size: int = OPENING_HAND_SIZE
    current: bool = False


def get_draw_count(plan: PlannedConflict, model: Model) -> int:
    """Return the cards that are drawn each turn in `plan`: its own `draws`, or else those of `model`."""
    return model.draws if plan.draws is None else plan.draws


class Simulation:
    def __init__(self, rules: Ruleset, model: Model, dice: Dice) -> None:
        self.model, self.dice = model, dice
        self.policy_cache = PolicyCache(rules, model.auto, dice)
        self.get_damage_roller = cache(lambda text: create_total_roller(parse_damage(text), dice))
        # For a base and a wound, the threat at each total of Effort. It is constant past the end of the rise.
        self.get_threats = cache(
            lambda base, wounded: [
                adjust_threat(base, rules, effort=effort, wounded=wounded).value for effort in range(RISE_END + 1)
            ]
        )

    def simulate_day(self, party: Sequence[Player], plans: Sequence[PlannedConflict]) -> Iterator[SimulatedConflict]:
        """Yield the state of the conflict after each round of each of `plans`."""
        model = self.model
        players = [
            SimulatedPlayer(player, self.policy_cache, self.dice, model.hand_size, model.current) for player in party
        ]
        for index, plan in enumerate(plans):
            if plan.new_day and (index or not model.current):
                for player in players:
                    player.life = FULL_LIFE
                    if index:  # The first hands are fresh already.
                        player.deal_hand(model.hand_size)
            fight = SimulatedConflict(self, plan, players)
            for _ in range(plan.rounds or model.rounds):
                fight.play_round()
                yield fight


class SimulatedConflict:
    """Effort goes to the first bar of `_standing`, which has `_points_left` and may be an `_enemy`."""

    def __init__(self, simulation: Simulation, plan: PlannedConflict, players: Sequence[SimulatedPlayer]) -> None:
        self._simulation, self._plan, self.players = simulation, plan, players
        self._check_range = range(simulation.model.checks)
        self._draws = get_draw_count(plan, simulation.model)
        self._dynamic = plan.dynamic
        self._standing = list(plan.bars)
        self._select_next_bar()
        self.effort, self.won, self._wounded, self._threat = 0, False, False, plan.threat

    def play_round(self) -> None:
        for player in self.players:
            if player.life and not self.won:
                self._play_turn(player)
        for enemy in self._attacks:
            self._resolve_enemy_attack(enemy)

    def _play_turn(self, player: SimulatedPlayer) -> None:
        attacked: list[str] = []
        for _ in self._check_range:
            result, enemy = player.play_check(self._threat), self._enemy
            effort = result.roll_effort() if result.is_success else 0
            if effort:
                self._apply_effort(effort)
            if enemy and is_first_attack(enemy.name, attacked):
                attacked.append(enemy.name)
                if result.effects.takes_damage:
                    self._apply_damage(player, enemy)
            if self.won or not player.life:
                player.end_turn(draws=0)
                return
        player.end_turn(self._draws)

    def _apply_effort(self, effort: int) -> None:
        """Subtract `effort` from the first standing bar. None of it carries over to the next."""
        self.effort += effort
        self._points_left -= effort
        if self._dynamic:
            self._update_threat()
        if self._points_left <= 0:
            del self._standing[0]
            self.won = not self._standing
            self._select_next_bar()

    def _select_next_bar(self) -> None:
        bar = self._standing[0] if self._standing else None
        self._points_left = bar.left if bar else inf
        self._enemy = bar if bar and bar.damage else None
        self._attacks = list_attacks(self._standing)

    def _resolve_enemy_attack(self, enemy: Bar) -> None:
        dice = self._simulation.dice
        if active_players := [player for player in self.players if player.life]:
            player = choose_victim(active_players, dice)
            if player.play_check(dice.roll(ATTACK_DIE_SIDES), defending=True).effects.takes_damage:
                self._apply_damage(player, enemy)

    def _apply_damage(self, player: SimulatedPlayer, enemy: Bar) -> None:
        damage = self._simulation.get_damage_roller(enemy.damage)()
        player.life = apply_life_change(player.life, -damage)
        if self._dynamic and should_lower_threat(damage, player.life):
            self._wounded = True
            self._update_threat()

    def _update_threat(self) -> None:
        self._threat = self._simulation.get_threats(self._plan.threat, self._wounded)[min(self.effort, RISE_END)]

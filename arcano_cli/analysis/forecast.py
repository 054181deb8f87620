"""Simulates a party's day many times, and summarizes each conflict."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate
from math import sqrt
from typing import Any, get_args

from .. import limits
from ..cards.card import DECK
from ..dice import Dice
from ..errors import Refused, require_number, require_one_of, require_range
from ..records import NamedTuple
from ..rules.effort import D6_SIDES
from ..rules.enemies import FULL_LIFE
from ..rules.ruleset import Ruleset
from ..table.conflicts import PlannedConflict
from ..table.state import SHEET_RANGES, Player
from .advice import Policy
from .simulation import Model, Simulation, get_draw_count

__all__ = ["Forecast", "Model", "PlannedConflict", "Round", "forecast", "party_of"]

# Iterates over steps, and may display progress.
ProgressTracker = Callable[[Sequence[int]], Iterable[int]]

DEFAULT_TRIALS = 5_000
# 19 times in 20, a sample's mean is within so many standard errors of the true one.
_Z_95 = 1.96


class Round(NamedTuple):
    """A conflict by the end of a round. Nine trials in ten dealt at least `effort_p10`, and one in ten `effort_p90`.

    `won` is None where there are no bars, and `cards_left` and `life_mean` are the means of one player.
    `fell` is the share of trials with someone out of the fight, and `wiped` with everyone out.
    """

    round: int
    effort_mean: float
    effort_p10: int
    effort_p50: int
    effort_p90: int
    won: float | None
    cards_left: float
    effort_margin: float
    life_mean: float
    fell: float
    wiped: float


class Arrival(NamedTuple):
    """A player's mean cards and life at the start of a conflict."""

    cards: float
    life: float


class Forecast(NamedTuple):
    """`carried` is true if the hands came from the previous conflict. `margin` is the widest 95% margin of any share.

    If the bars were sized, `wanted` is the target win rate. `what_if` has the last round under each change to the
    model. `as_written` is the same conflict on a day with no bar resized.
    """

    plan: PlannedConflict
    party: Sequence[Player]
    model: Model
    carried: bool
    trials: int
    margin: float
    rounds: list[Round]
    wanted: float | None = None
    what_if: Mapping[str, Round] | None = None
    arrival: Arrival = Arrival(0, 0)
    as_written: Forecast | None = None

    @property
    def meets_its_aim(self) -> bool:
        return (self.rounds[-1].won or 0) >= (self.wanted or 0)

    @property
    def is_trivial(self) -> bool:
        """Whether it was sized so small that the weakest player's average Effort beats any of its bars."""
        mean_effort = D6_SIDES // 2 + max(0, min(player.potencia for player in self.party))
        return self.wanted is not None and all(bar.size <= mean_effort for bar in self.plan.bars)


def party_of(players: int | Sequence[int], potencia: int | Sequence[int] = 0) -> list[Player]:
    """Return `players` players, with one `potencia` for all or a list with each one's.

    That list may also be given alone.
    """
    if isinstance(players, list | tuple) and potencia == 0:
        players, potencia = len(players), players
    count = _require_integer_in_range("players", players, 1, limits.MAX_FORECAST_PLAYERS)
    values = potencia if isinstance(potencia, list | tuple) else [potencia] * count
    if len(values) != count:
        raise Refused("potencia_for_each", count=count, given=len(values))
    return [
        Player(str(number), DECK, potencia=_require_integer_in_range("potencia", value, *SHEET_RANGES["potencia"]))
        for number, value in enumerate(values, start=1)
    ]


def forecast(
    plans: Sequence[PlannedConflict],
    party: Sequence[Player],
    rules: Ruleset,
    dice: Dice,
    model: Model = Model(),  # noqa: B008 (it is immutable)
    trials: int = DEFAULT_TRIALS,
    track: ProgressTracker = iter,
) -> list[Forecast]:
    """Simulate `plans` in order, `trials` times, carrying hands from each to the next. `track` may display progress."""
    require_within_limits(plans, party, model, trials)
    return Sample(Simulation(rules, model, dice), plans, party).run_trials(trials, track)


class Sample:
    """The days simulated so far, as a tally for each round of each conflict."""

    def __init__(self, simulation: Simulation, plans: Sequence[PlannedConflict], party: Sequence[Player]) -> None:
        self._simulation, self._plans, self._party = simulation, plans, party
        self._tallies = [[_Tally() for _ in range(plan.rounds or simulation.model.rounds)] for plan in plans]
        self._flat_tallies = [tally for conflict in self._tallies for tally in conflict]
        self.trials = 0

    def run_trials(self, trials: int, track: ProgressTracker) -> list[Forecast]:
        for _ in track(range(trials)):
            self.simulate_day()
        return self.build_forecasts()

    def simulate_day(self) -> None:
        self.trials += 1
        for tally, fight in zip(
            self._flat_tallies, self._simulation.simulate_day(self._party, self._plans), strict=True
        ):
            tally.efforts[fight.effort] += 1
            tally.wins += fight.won
            fallen_count = 0
            for player in fight.players:
                tally.cards += len(player.hand)
                tally.life += player.life
                fallen_count += not player.life
            if fallen_count:
                tally.fell += 1
                tally.wiped += fallen_count == len(fight.players)

    @property
    def last_win_rate(self) -> float:
        return self._flat_tallies[-1].wins / self.trials

    def build_forecasts(self) -> list[Forecast]:
        model = self._simulation.model
        margin = _Z_95 * 0.5 / sqrt(self.trials)
        forecasts: list[Forecast] = []
        for index, (plan, tallies) in enumerate(zip(self._plans, self._tallies, strict=True)):
            rounds = [
                tally.summarize_round(number, bool(plan.bars), len(self._party))
                for number, tally in enumerate(tallies, start=1)
            ]
            effective_model = model._replace(
                rounds=len(rounds), draws=get_draw_count(plan, model), current=model.current and not index
            )
            carried = index > 0 and not plan.new_day
            if carried:
                arrival = Arrival(forecasts[-1].rounds[-1].cards_left, forecasts[-1].rounds[-1].life_mean)
            else:
                arrival = self._compute_initial_arrival(plan, effective_model)
            forecasts.append(
                Forecast(plan, self._party, effective_model, carried, self.trials, margin, rounds, arrival=arrival)
            )
        return forecasts

    def _compute_initial_arrival(self, plan: PlannedConflict, model: Model) -> Arrival:
        party = self._party
        life = FULL_LIFE if plan.new_day and not model.current else sum(player.life for player in party) / len(party)
        cards = [len(player.hand) if model.current and not player.own_deck else model.hand_size for player in party]
        return Arrival(sum(cards) / len(party), float(life))


def require_within_limits(plans: Sequence[PlannedConflict], party: Sequence[Player], model: Model, trials: int) -> None:
    ranges = [
        ("players", len(party), 1, limits.MAX_FORECAST_PLAYERS),
        ("checks", model.checks, 1, limits.MAX_FORECAST_CHECKS),
        ("hand_size", model.hand_size, 0, limits.MAX_FORECAST_HAND_SIZE),
        ("trials", trials, 1, limits.MAX_FORECAST_TRIALS),
        *(("rounds", plan.rounds or model.rounds, 1, limits.MAX_FORECAST_ROUNDS) for plan in plans),
        *(("draws", get_draw_count(plan, model), 0, limits.MAX_FORECAST_DRAWS) for plan in plans),
        *(("attacks", bar.attacks, 1, limits.MAX_ATTACKS) for plan in plans for bar in plan.bars),
    ]
    for name, value, low, high in ranges:
        _require_integer_in_range(name, value, low, high)
    require_one_of("auto", model.auto, get_args(Policy))
    for player in party:
        if model.current and len(player.hand) > limits.MAX_FORECAST_HAND_SIZE:
            raise Refused("hand_too_large", value=player.name, limit=limits.MAX_FORECAST_HAND_SIZE)


def _require_integer_in_range(name: str, value: Any, low: int, high: int) -> int:
    require_number(name, value)
    return require_range(name, value, low, high)


class _Tally:
    def __init__(self) -> None:
        self.efforts: Counter[int] = Counter()
        self.wins = self.cards = self.life = self.fell = self.wiped = 0

    def summarize_round(self, number: int, has_bars: bool, player_count: int) -> Round:
        trials = self.efforts.total()
        # Whole numbers until the last step, since Python's versions round a sum of floats differently.
        total, squares = (sum(effort**power * count for effort, count in self.efforts.items()) for power in (1, 2))
        mean = total / trials
        variance = (squares * trials - total**2) / trials**2
        return Round(
            round=number,
            effort_mean=mean,
            effort_p10=self._compute_decile(9),
            effort_p50=self._compute_decile(5),
            effort_p90=self._compute_decile(1),
            won=self.wins / trials if has_bars else None,
            cards_left=self.cards / trials / player_count,
            effort_margin=_Z_95 * sqrt(variance / trials),
            life_mean=self.life / trials / player_count,
            fell=self.fell / trials,
            wiped=self.wiped / trials,
        )

    def _compute_decile(self, tenths: int) -> int:
        """Return the highest Effort that `tenths` tenths of the trials reached."""
        efforts, trials = sorted(self.efforts, reverse=True), self.efforts.total()
        cumulative_counts = accumulate(self.efforts[effort] for effort in efforts)
        return next(
            effort for effort, count in zip(efforts, cumulative_counts, strict=True) if count * 10 >= tenths * trials
        )

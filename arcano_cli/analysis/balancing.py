"""Sizes a conflict's bars for a target win rate, and measures how sensitive that is to the model."""

from collections.abc import Sequence
from functools import cache
from math import sqrt

from .. import limits
from ..dice import Dice
from ..rules.ruleset import Ruleset
from ..table.conflict_state import Bar
from ..table.conflicts import PlannedConflict
from ..table.state import UNNAMED_BAR, Player
from .forecast import Forecast, ProgressTracker, Sample, forecast, require_within_limits
from .simulation import Model, Simulation, get_draw_count

_INITIAL_SIZE = 32
_TRIALS_PER_BATCH = 50
# Sampling of a size stops once its win rate is this many standard errors from the target, usually within two batches.
_STANDARD_ERRORS = 3


def size_conflicts(
    plans: Sequence[PlannedConflict],
    party: Sequence[Player],
    rules: Ruleset,
    dice: Dice,
    model: Model,
    trials: int,
    track: ProgressTracker,
) -> list[Forecast]:
    """Return forecasts in which each plan with a `win` has the largest bars, in its proportions, that meet that rate.

    Cards and wounds carry over, so conflicts are sized in order. If even the smallest bars miss the rate, the forecast
    is for those, and later conflicts follow the plan as written.
    """
    require_within_limits(plans, party, model, trials)
    simulation, day = Simulation(rules, model, dice), list(plans)
    forecasts: dict[int, Forecast] = {}
    for index in track(range(len(day))):
        if win := day[index].win:
            search = _SizeSearch(simulation, day[:index], day[index], party, trials, win / 100)
            forecasts[index] = search.find_largest(track)._replace(wanted=win / 100)
            if forecasts[index].meets_its_aim:
                day[index] = forecasts[index].plan
    if len(forecasts) < len(day):  # One more run gives those that are left as written.
        forecasts = dict(enumerate(Sample(simulation, day, party).run_trials(trials, track))) | forecasts
    return [forecasts[index] for index in range(len(day))]


class _SizeSearch:
    """A binary search for the size of a conflict's largest bar. Its other bars keep their proportions."""

    def __init__(
        self,
        simulation: Simulation,
        earlier_plans: list[PlannedConflict],
        plan: PlannedConflict,
        party: Sequence[Player],
        trials: int,
        target_rate: float,
    ) -> None:
        bars = plan.bars or (Bar(UNNAMED_BAR, _INITIAL_SIZE, _INITIAL_SIZE),)
        self._initial_size = max(bar.size for bar in bars)
        self._trials = trials
        self._target_rate = target_rate
        self._get_sample = cache(
            lambda size: Sample(simulation, [*earlier_plans, plan._replace(bars=_scale_bars(bars, size))], party)
        )

    def find_largest(self, track: ProgressTracker) -> Forecast:
        low, high = 0, self._initial_size
        while low < limits.MAX_POINTS and self._meets_target(high):
            low, high = high, min(2 * high, limits.MAX_POINTS)
        for _ in track(range((high - low).bit_length())):
            if (middle := (low + high) // 2) > low:
                low, high = (middle, high) if self._meets_target(middle) else (low, middle)
        # The answer is shown with all of its trials, so it must hold up to them.
        while not self._meets_target(max(low, 1), use_all_trials=True) and low > 1:
            low -= 1
        return self._get_sample(max(low, 1)).build_forecasts()[-1]

    def _meets_target(self, size: int, use_all_trials: bool = False) -> bool:
        sample = self._get_sample(size)
        while sample.trials < self._trials and (use_all_trials or not self._is_conclusive(sample)):
            for _ in range(min(_TRIALS_PER_BATCH, self._trials - sample.trials)):
                sample.simulate_day()
        return sample.last_win_rate >= self._target_rate

    def _is_conclusive(self, sample: Sample) -> bool:
        standard_error = sqrt(self._target_rate * (1 - self._target_rate) / max(1, sample.trials))
        return sample.trials > 0 and abs(sample.last_win_rate - self._target_rate) > _STANDARD_ERRORS * standard_error


def _scale_bars(bars: Sequence[Bar], largest: int) -> tuple[Bar, ...]:
    sizes = [max(1, round(bar.size * largest / max(other_bar.size for other_bar in bars))) for bar in bars]
    return tuple(bar._replace(size=size, left=size) for bar, size in zip(bars, sizes, strict=True))


def add_what_ifs(
    forecasts: list[Forecast],
    original_plans: Sequence[PlannedConflict],
    model: Model,
    rules: Ruleset,
    dice: Dice,
    track: ProgressTracker,
) -> list[Forecast]:
    """Return `forecasts` with the same day simulated under each applicable change to the model."""
    plans, party = [result.plan for result in forecasts], forecasts[0].party
    for index, earlier in enumerate(forecasts[:-1]):
        if not earlier.meets_its_aim:  # Later conflicts were sized after its original plan.
            plans[index] = original_plans[index]
    changes: dict[str, tuple[Sequence[PlannedConflict], Sequence[Player], Model]] = {}
    if model.checks > 1:
        changes["one_check_fewer"] = plans, party, model._replace(checks=model.checks - 1)
    if all(get_draw_count(plan, model) < limits.MAX_FORECAST_DRAWS for plan in plans):
        changes["one_draw_more"] = (
            [plan._replace(draws=get_draw_count(plan, model) + 1) for plan in plans],
            party,
            model,
        )
    if len(party) > 1:
        changes["one_player_fewer"] = plans, party[:-1], model
    changes["other_policy"] = plans, party, model._replace(auto="max" if model.auto == "success" else "success")

    days = {}
    for _, (name, (day, players, changed_model)) in zip(track(range(len(changes))), changes.items(), strict=True):
        days[name] = forecast(day, players, rules, dice, changed_model, forecasts[0].trials, track)
    return [
        result._replace(what_if={name: day[index].rounds[-1] for name, day in days.items()})
        for index, result in enumerate(forecasts)
    ]


def add_unresized_forecasts(
    forecasts: list[Forecast],
    plans: Sequence[PlannedConflict],
    model: Model,
    rules: Ruleset,
    dice: Dice,
    track: ProgressTracker,
) -> list[Forecast]:
    """Return `forecasts` with `as_written` set, from one more simulation of `plans`, for each conflict that was
    resized.
    """
    resized = [index for index, plan in enumerate(plans) if plan.win and plan.bars]
    if not resized:
        return forecasts
    day = forecast(plans[: resized[-1] + 1], forecasts[0].party, rules, dice, model, forecasts[0].trials, track)
    return [
        forecast._replace(as_written=day[index]) if index in resized else forecast
        for index, forecast in enumerate(forecasts)
    ]

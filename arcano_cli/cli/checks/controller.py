"""Makes the three decisions of a check from its options: the d8, the cards and the Effort."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Literal

from ...analysis.advice import Adviser
from ...analysis.pacing import Pacer
from ...cards.card import Cards, subtract_cards
from ...errors import Refused
from ...records import NamedTuple
from ...rules.check import Check, Outcome, Strategy, roll_d8
from ...rules.effort import D6_SIDES, Effort, EffortPool, build_effort, choose_rerolls, roll_effort_pool
from ...rules.solver.play_optimizer import PlayOptimizer
from ...table.check_records import CheckRecord, CheckSetup
from ...text.values import parse_number
from ..context import Context
from .die_answers import split_faces

AutoPolicy = Literal["success", "max", "pace"]


class PlayOptions(NamedTuple):
    """The real dice of a check, and the `auto` policy for its cards. Pacing needs the number of `checks` to come.

    With `can_prompt`, the player is asked for whatever the invocation leaves open. --ask sets `force_prompts`.
    """

    roll: int | None = None
    effort_faces: list[int] | None = None
    with_effort: bool = True
    auto: AutoPolicy | None = None
    checks: int = 1
    can_prompt: bool = False
    force_prompts: bool = False
    is_group: bool = False
    is_for_odds: bool = False


def parse_d6_faces(option: str, tokens: Sequence[str] | None) -> list[int] | None:
    """Parse the faces of real d6. An error names `option`."""
    if tokens is None:
        return None
    return [parse_number(option, face, 1, D6_SIDES) for face in split_faces(tokens)]


def build_effort_from_faces(pool: EffortPool, faces: Sequence[int]) -> Effort:
    """Return the Effort for real `faces`: the first face of each die, then the rerolls, lowest die first.

    The dice that `choose_rerolls` selects need new faces. Any further faces reroll the lowest of the others.
    """
    initial_faces, reroll_faces = faces[: pool.dice], faces[pool.dice :]
    if pool.rerolls and not pool.dice <= len(faces) <= pool.dice + pool.rerolls:
        raise Refused("faces_and_rerolls", needed=pool.dice, rerolls=pool.rerolls, given=len(faces))
    if not pool.rerolls and len(faces) != pool.dice:
        raise Refused("wrong_face_count", needed=pool.dice, given=len(faces))
    low_faces = tuple(initial_faces[index] for index in choose_rerolls(pool, initial_faces))
    if len(reroll_faces) < len(low_faces):
        raise Refused(
            "wrong_reroll_count", needed=pool.dice + len(low_faces), dice=pool.dice, faces=low_faces, given=len(faces)
        )
    lowest_first = sorted(range(pool.dice), key=initial_faces.__getitem__)
    return build_effort(pool, initial_faces, zip(lowest_first, reroll_faces, strict=False))


class CheckController:
    """Decides from the options alone. Its constructor rejects an illegal play, before any die is rolled."""

    def __init__(self, context: Context, setup: CheckSetup, play_options: PlayOptions) -> None:
        self.context, self.setup, self.play_options = context, setup, play_options
        self.real_d8, self.real_d6 = play_options.roll is not None, play_options.effort_faces is not None
        with context.track_progress():
            self._strategy = cache(self._create_strategy())  # --times evaluates each face many times.

    def run_check(self) -> Check:
        outcome = self.choose_cards(self.roll_d8())
        if outcome.pool and self.play_options.with_effort:
            return Check(outcome, self.roll_effort(outcome.pool))
        return Check(outcome, None)

    def complete_record(self, record: CheckRecord) -> CheckRecord:
        """Return `record` with which dice were real, and which cards pacing kept."""
        return record._replace(
            real_d8=self.real_d8, real_d6=self.real_d6, held_cards=self._find_held_cards(record.check.outcome)
        )

    def roll_d8(self) -> int:
        return self.play_options.roll or roll_d8(self.context.dice)

    def choose_cards(self, face: int) -> Outcome:
        return self._strategy(face)

    def roll_effort(self, pool: EffortPool) -> Effort:
        faces = self.play_options.effort_faces
        return roll_effort_pool(pool, self.context.dice) if faces is None else build_effort_from_faces(pool, faces)

    def _find_held_cards(self, outcome: Outcome) -> Cards:
        """Return the cards that pacing kept, though they would have scored higher on this d8."""
        if self.play_options.auto != "pace":
            return ()

        best = Adviser(self.setup.attempt, self.context.rules).choose_outcome("max", outcome.roll)
        return () if best.pool == outcome.pool else subtract_cards(best.cards, outcome.cards)

    def _create_strategy(self) -> Strategy:
        attempt, rules, play_options = self.setup.attempt, self.context.rules, self.play_options
        if play_options.auto == "pace":
            return Pacer(attempt, rules, play_options.checks, self.setup.later_attempt).choose_outcome
        if play_options.auto:
            return partial(Adviser(attempt, rules).choose_outcome, play_options.auto)
        return PlayOptimizer(attempt._replace(cards=()) if play_options.force_prompts else attempt, rules)

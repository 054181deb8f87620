"""What a check shows before its questions: the enemy's attack, the list at `Play:`, and a failure."""

from collections.abc import Sequence

from ...analysis.advice import Advice, PlayOption
from ...cards.card import COMBO_SIZES, Cards, subtract_cards
from ...i18n import Translator
from ...records import NamedTuple
from ...rules.check import Outcome
from ...rules.plays import combine_effects, find_combos_over_limit
from ...table.check_records import CheckSetup
from ..document import Document, Footnote, Grid, GridRows, Parts, Span
from ..formatting import (
    format_cards,
    format_donated_cards,
    format_player_name,
    format_result_title,
    format_term,
    get_headline_name,
)
from .advice import add_play_grid, format_played_cards, format_result_with_rerolls
from .breakdown import add_ruled_out_steps


class PlayMenu(NamedTuple):
    """The list at `Play:`. `advice` is for the player's own cards, but its last options may use `donated` ones.

    If no play succeeds, `possible_donors` are the players who could still donate.
    """

    advice: Advice
    donated: Cards
    is_hand_unknown: bool
    possible_donors: tuple[str, ...]

    @property
    def listed_options(self) -> tuple[PlayOption, ...]:
        """The options, or none if the hand is unknown and the only one plays no cards."""
        options = self.advice.options
        is_trivial = not (self.advice.attempt.cards or any(option.outcome.plays for option in options))
        return () if self.is_hand_unknown and is_trivial else options

    @property
    def outcomes_by_row(self) -> dict[int, Outcome]:
        return {number: option.outcome for number, option in enumerate(self.listed_options, start=1)}


def describe_play_menu(document: Document, menu: PlayMenu, setup: CheckSetup) -> None:
    """Add the d8 and the useful plays. If the hand is unknown, add what the d8 still needs."""
    translator, advice = document.translator, menu.advice
    attempt = advice.attempt
    name = get_headline_name(setup.player and setup.player.name)
    die = f"d8 {advice.roll}" + (f" {format_term(attempt.bonus)}" if attempt.bonus else "")
    if setup.defending:
        opening = [format_enemy_attack(translator, setup), die]
    else:
        against = translator("{total} against {threat}", total=die, threat=attempt.threat)
        opening = [name or "", f"{against} ({setup.opponent})" if setup.opponent else against]
    parts = [
        *opening,
        format_cards(sorted(attempt.cards)),
        _format_shortfall(document, advice, setup.defending) if menu.is_hand_unknown else "",
        format_donated_cards(translator, menu.donated),
        translator("failing costs {dice} life", dice=setup.damage) if setup.damage else "",
    ]
    document.add_line(Span(" · ".join(filter(None, parts)), "strong"))
    add_ruled_out_steps(document, advice.ruled_out)
    rows: GridRows = [
        [
            Span(str(number), "strong"),
            format_played_cards(document, outcome),
            str(outcome.total),
            format_result_with_rerolls(document, outcome),
            translator("Effort {n}", n=f"~{float(mean):.3g}"),
        ]
        for number, (outcome, mean, _) in enumerate(menu.listed_options, start=1)
    ]
    if setup.defending:  # It has no Effort.
        rows = [row[:4] for row in rows]
    outcomes = list(menu.outcomes_by_row.values())
    marks = [format_donated_cards(translator, subtract_cards(outcome.cards, attempt.cards)) for outcome in outcomes]
    if any(marks):
        rows = [[*row, Span(mark, "notice")] for row, mark in zip(rows, marks, strict=True)]
    if rows:
        add_play_grid(document, Grid([], rows, "llrlll"[: len(rows[0])]), outcomes)
    elif menu.possible_donors:
        _add_donation_hint(document, menu.possible_donors)
    elif not menu.is_hand_unknown:
        document.add_line(Span(translator("No play succeeds on this die. Keep your cards."), "bad"))
    hint = translator("Type a number or cards. Enter plays none.")
    if not rows:
        hint = translator("Type cards, such as KK or straight to 9. Enter plays none.")
    elif document.is_in_repl:
        hint = translator("Type a number, cards or a command. Enter plays none.")
    document.add_block(Footnote(Span(hint, "faint")))


def _add_donation_hint(document: Document, donors: Sequence[str]) -> None:
    translator = document.translator
    names = ", ".join(format_player_name(translator, name) for name in donors)
    document.add_line(Span(translator("It fails unless someone donates a card: {names}.", names=names), "notice"))
    hint = (
        translator("Type `arcano donate NAME CARD` here.")
        if document.is_in_repl
        else translator("Run `arcano donate NAME CARD` in another terminal, and then play the card here.")
    )
    document.add_line(Span(hint, "faint"))


def format_enemy_attack(translator: Translator, setup: CheckSetup) -> str:
    """Return text such as `lobo2 attacks Ana with 7`."""
    victim = get_headline_name(setup.player and setup.player.name) or translator("your character")
    enemy = setup.opponent or translator("an enemy")
    return translator("{enemy} attacks {name} with {n}", enemy=enemy, name=victim, n=setup.attempt.threat)


def format_failure(translator: Translator, setup: CheckSetup, outcome: Outcome) -> Parts:
    """Return text such as `Failure · Ana: 4 against 7`, which precedes the question about the damage."""
    name = get_headline_name(setup.player and setup.player.name)
    against = translator("{total} against {threat}", total=outcome.total, threat=outcome.threat)
    return [format_result_title(translator, 0), f" · {name}: " if name else ": ", against]


def _format_shortfall(document: Document, advice: Advice, defending: bool) -> str:
    """Return text such as `needs +3, or any Pair`."""
    rules, attempt = document.rules, advice.attempt
    shortfall = attempt.threat - advice.roll - attempt.bonus
    if shortfall <= 0:
        return document.translator("enough already" if defending else "enough already; cards may make it a critical")
    weakest = min(rules.cards.values())
    for combo_type, size in COMBO_SIZES.items():
        min_bonus = weakest * {"all": size, "best": 1, "none": 0}[rules.combo_cards]
        is_enough = attempt.total(advice.roll, min_bonus, combine_effects((combo_type,), rules)) >= attempt.threat
        if is_enough and not find_combos_over_limit((combo_type,), attempt.played, rules):
            return document.translator(
                "needs {n:+}, or any {combo}", n=shortfall, combo=document.translator.format_title(combo_type)
            )
    return document.translator("needs {n:+}", n=shortfall)

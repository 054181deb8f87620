"""Prompts for an enemy's attack: its victim, its roll and its damage.

An answer may go on to answer the next questions, as `Beto 7 4 KK` does. Each prompt returns the rest of its answer,
which becomes the `first_answer` of the next.
"""

from collections.abc import Sequence

from ...dice.ast import Node, iter_pools
from ...dice.entered_roll import build_entered_roll, format_pools, is_single_die
from ...dice.parser import parse_rolls
from ...dice.roller import Roll
from ...errors import Refused
from ...limits import MAX_POINTS
from ...rules.enemies import choose_victim
from ...text.fuzzy import is_abbreviation
from ...text.normalization import normalize_text
from ...text.values import parse_number
from ..context import Context
from ..prompts import match_choice, prompt_user, run_if_command, show_choices
from .die_answers import find_number, split_die_answer, split_faces, starts_with_die


def prompt_for_victim(context: Context, enemy: str, player_names: Sequence[str]) -> tuple[str, str]:
    """Return the player that `enemy` attacks, and the rest of the answer."""
    names = dict(enumerate(player_names, start=1))

    def parse_answer(answer: str) -> tuple[str, str]:
        if not answer:
            return choose_victim(player_names, context.dice), ""
        choice, rest = _split_victim_answer(answer, player_names)
        if rest and normalize_text(choice) not in map(normalize_text, player_names):
            run_if_command(context, answer)  # As `damage Ana 3` is.
        return names[match_choice(context, names, choice)], rest

    show_choices(context, names)
    return prompt_user(context, context.translator("{enemy} attacks (Enter: at random):", enemy=enemy), parse_answer)


def _split_victim_answer(answer: str, player_names: Sequence[str]) -> tuple[str, str]:
    """Split `answer` before the enemy's roll, if it has one. The 2 of `Orco 2` is none, if a player is Orco2."""
    tokens = answer.replace(",", ", ").split()

    def join_choice(length: int) -> str:
        return " ".join(tokens[:length]).rstrip(",:")

    def is_name(length: int) -> bool:
        return any(is_abbreviation(join_choice(length), name) for name in player_names)

    name_length = next(filter(is_name, range(len(tokens), 0, -1)), 1)
    number_indexes = (index for index in range(name_length, len(tokens)) if find_number(tokens[index].strip(",.")))
    for length in (name_length, next(number_indexes, len(tokens))):
        if starts_with_die(rest := " ".join(tokens[length:])):
            return join_choice(length), rest
    return answer, ""


def prompt_for_attack(
    context: Context, enemy: str | None, attack: str, accepts_d8: bool, first_answer: str = ""
) -> tuple[Roll | None, str]:
    """Return the real roll of the expression `attack`, or None if arcano is to roll it, and the rest of the answer.

    If it `accepts_d8`, a single die may be followed by the defender's d8 and cards.
    """
    [expression] = parse_rolls(attack)

    def parse_answer(answer: str) -> tuple[Roll | None, str]:
        if not (answer and accepts_d8 and is_single_die(expression)):
            return _parse_roll_answer(expression, answer), ""
        die = format_pools(expression).removeprefix("1")
        if not (parts := split_die_answer(answer, enemy or "")):
            raise Refused("not_a_number", name=die, value=answer)
        face, rest = parts
        roll = _parse_roll_answer(expression, face)
        if rest and not starts_with_die(rest):
            raise Refused("attack_or_d8", value=answer, face=face, die=die)
        return roll, rest

    if not any(iter_pools(expression)):
        return None, ""
    title = context.translator("{enemy}'s attack", enemy=enemy) if enemy else context.translator("Attack")
    return prompt_user(context, _format_question(context, title, expression), parse_answer, first_answer=first_answer)


def prompt_for_damage(context: Context, enemy: str | None, damage: str) -> Roll | None:
    """Return the real roll of the expression `damage`, or None if arcano is to roll it."""
    [expression] = parse_rolls(damage)
    title = context.translator("{enemy}'s damage", enemy=enemy) if enemy else context.translator("Damage")
    question = _format_question(context, title, expression)
    return prompt_user(context, question, lambda answer: _parse_roll_answer(expression, answer))


def _format_question(context: Context, title: str, expression: Node) -> str:
    if is_single_die(expression):
        return context.translator("{title}, {dice} alone (Enter rolls):", title=title, dice=format_pools(expression))
    return context.translator(
        "{title}, {dice} alone: faces or sum (Enter rolls):", title=title, dice=format_pools(expression)
    )


def _parse_roll_answer(expression: Node, answer: str) -> Roll | None:
    if not answer:
        return None
    tokens = split_faces([normalize_text(answer).replace("+", " ")]) or [answer]
    dice = format_pools(expression)
    numbers = [parse_number(dice, find_number(token) or token, -MAX_POINTS, MAX_POINTS) for token in tokens]
    return build_entered_roll(expression, numbers)

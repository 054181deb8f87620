"""Infers the command of a line that doesn't start with one's name: `8 KH KS`, `lobo2 Cira` or `deal`."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from ...cards.notation.parser import is_fully_specified_text, is_simple_card_token
from ...cards.notation.span_detection import find_card_span_lengths
from ...dice.detection import has_dice
from ...errors import MultiTokenReplacement, UnknownTokenError
from ...i18n import expand_command_alias, get_spellings
from ...text.fuzzy import find_closest_match
from ...text.normalization import normalize_text
from ...text.values import match_keyword
from ..argument_types import BAR_ARG, DICE_ARG, PLAYER_ARG, THREAT_ARG, NameScope
from ..command_spec import Command
from .candidates import join_continuations
from .option_parser import OptionParser, parse_option_name

# These are harder to revert than other moves, so a typo is never corrected to them.
NEVER_AUTOCORRECTED = ("repair", "remove")


def infer_commands(parser: OptionParser, scope: NameScope) -> list[OptionParser]:
    """Return a parse of the line for each command that it may name. Raise `Refused` if there is none."""
    if parser.unrecognized_index is None:
        return [parser]
    return _infer_from_token(parser, parser.unrecognized_index, scope)


def map_names_to_commands(group: Command) -> dict[str, list[str]]:
    """Return the commands that each name stands for under `group`.

    A subcommand needs no group unless its name is taken.
    """
    commands = {name: [name] for name in group.subcommands}
    for entry in group.adapter.entries:
        for name in group.get_descendant(entry.name).subcommands if entry.is_group else ():
            if name not in group.subcommands:
                commands.setdefault(name, []).append(f"{entry.name} {name}")
    return commands


def _infer_from_token(parser: OptionParser, index: int, scope: NameScope) -> list[OptionParser]:
    """Try, in order: a two-word alias, a subcommand, an argument that implies a command, and a one-word alias."""
    token, group = parser.tokens[index], parser.command
    # No command has a digit or is a card, so `8` and `KH` skip loading them all.
    if not (re.search(r"\d", token) or is_simple_card_token(token)):
        pair = list(map(normalize_text, parser.tokens[index : index + 2]))
        if (
            pair[1:]
            and not set(pair) & set(map(normalize_text, scope.table.names))
            and (parsers := _expand_alias(parser, index, 2))
        ):
            return parsers
        commands = map_names_to_commands(group)
        if (name := match_keyword(token.replace("_", "-"), commands)) and not expand_command_alias(name):
            return [parser.replace_tokens(index, command_line.split()) for command_line in commands[name]]
    if group.path:
        implied = _infer_subcommands(token, group, scope)
    else:
        implied = _infer_top_level_commands(parser.tokens[index:], scope)
    parsers = [parser.replace_tokens(index, [command, token]) for command in implied]
    if parsers := parsers or _expand_alias(parser, index, 1):
        return parsers
    if not group.path and BAR_ARG.parse(scope, token):
        raise UnknownTokenError(
            "starts_with_a_bar",
            value=token,
            nearest=MultiTokenReplacement(f"{scope.translator.translate_keyword('check')} {token}"),
        )
    correctable = tuple(name for name in map_names_to_commands(group) if name not in NEVER_AUTOCORRECTED)
    if group.path:
        closest_match = find_closest_match(token, get_spellings(correctable))
        raise UnknownTokenError(
            "unknown_subcommand", value=token, words=tuple(group.subcommands), nearest=closest_match
        )
    closest_match = find_closest_match(
        token,
        [*get_spellings(correctable), *PLAYER_ARG.list_values(scope), *get_spellings(scope.get_levels())],
        cutoff=0.7,
    )
    raise UnknownTokenError("unknown_command", value=token, words=correctable, nearest=closest_match)


def _expand_alias(parser: OptionParser, index: int, count: int) -> list[OptionParser]:
    """Return a parse for each command that the `count` tokens at `index` are an alias of, such as `deal` or `next
    round`.
    """
    path = list(parser.command.path)
    lines = [
        line.split() for line in expand_command_alias(normalize_text(" ".join(parser.tokens[index : index + count])))
    ]
    return [parser.replace_tokens(index, line[len(path) :], count) for line in lines if line[: len(path)] == path]


def _starts_any_name(token: str, saved_names: Iterable[str | None]) -> bool:
    return any(f"{normalize_text(name)} ".startswith(f"{normalize_text(token)} ") for name in saved_names if name)


def _starts_player_name(token: str, scope: NameScope) -> bool:
    return _starts_any_name(token, PLAYER_ARG.list_values(scope)) or bool(PLAYER_ARG.parse(scope, token))


def _infer_subcommands(token: str, group: Command, scope: NameScope) -> list[str]:
    """Return `show` for a player's name after `hand`."""
    return ["show"] if str(group) == "hand" and _starts_player_name(token, scope) else []


def _is_spaced_roll(tokens: Sequence[str], scope: NameScope) -> bool:
    """Return whether a number starts a roll, as in `25 - 3d6`. In `8 +1d6` the dice are probably a check's bonus."""
    if not (tokens[1:] and has_dice("".join(tokens))) or re.match(r"[-+].", normalize_text(tokens[1])):
        return False
    expression, *_ = join_continuations(
        scope, list(takewhile(lambda token: not parse_option_name(token), tokens)), [DICE_ARG]
    )
    return has_dice(expression.replace(" ", ""))


def _infer_top_level_commands(tokens: Sequence[str], scope: NameScope) -> list[str]:
    """Return the commands that `tokens` imply: `check` for a player, a threat or cards, `roll` for dice, `defend` for
    an enemy.
    """
    token = tokens[0]

    def starts_with_cards() -> bool:
        """Return whether the tokens start with cards. An enemy called Rey takes precedence over that rank."""
        lengths = find_card_span_lengths(tokens)
        return bool(lengths) and (not is_enemy or is_fully_specified_text(" ".join(tokens[: lengths[0]])))

    if not has_dice(token) and _is_spaced_roll(tokens, scope):
        return ["roll"]
    commands = []
    enemies = [name for bar in scope.table.bars if bar.damage for name in (bar.name, bar.pack)]
    is_enemy = _starts_any_name(token, enemies)
    if THREAT_ARG.parse(scope, token) or _starts_player_name(token, scope) or starts_with_cards():
        commands.append("check")
    if has_dice(token):
        commands.append("roll")
    if is_enemy and not commands:
        commands.append("defend")
    return commands

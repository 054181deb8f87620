"""The types of positional argument, as in `check Ana ogro 8 KH KS`. Each is bound to an option.

A command's `CommandSyntax` lists the types that it takes. Its help and its completion come from that list too.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Literal

from ..cards.notation.parser import is_simple_card_token
from ..cards.notation.span_detection import find_card_span_lengths, is_card_token
from ..dice.detection import DICE_START_PATTERN, has_dice, has_unclosed_bracket, is_dice_continuation
from ..errors import Refused
from ..i18n import Translator, mark_translatable
from ..records import NamedTuple
from ..rules.check import D8_FACES
from ..table.bar_notation import is_damage_continuation
from ..table.conflict_state import Bar
from ..table.player_resolution import is_self_reference
from ..table.state import Player, Table, find_by_name
from ..text.normalization import normalize_text, split_number_suffix
from ..text.values import is_number, is_signed, match_keyword

# Each of these selects a check's player, so only one may be given.
PLAYER_SELECTORS = "--all --player --hand --no-hand"
CARD_OPTIONS = ("--cards", "--play")


class NameScope(NamedTuple):
    """The names that positional arguments may refer to. Some are functions, since few invocations need their files.

    `no_hand` disables the default player.
    """

    table: Table = Table()
    get_levels: Callable[[], Mapping[str, int]] = dict
    list_conflict_names: Callable[[], list[str]] = list
    translator: Translator = Translator()
    no_hand: bool = False
    get_conflict_threat: Callable[[], int | None] = lambda: None

    def find_level_value(self, text: str) -> int | None:
        """Return the threat of the level that `text` names, if it names one."""
        levels = self.get_levels()
        return levels.get(match_keyword(text, levels) or "")


class ArgumentType(NamedTuple):
    """A type of positional argument, and the `option` that it is bound to.

    parse               returns the token's canonical value, such as `severo` for `severe`, or None if it doesn't match
    list_values         returns the valid values, if they can be listed
    is_continuation     returns whether a token continues the previous one, as `d6` does `2`
    find_span_lengths   for cards, returns each number of leading tokens that forms a phrase
    priority            which type wins a token that matches several
    needs_table         whether its values are on the saved table, which must then be loaded
    allows_new_name     whether its option takes a name that isn't saved yet
    """

    option: str
    noun: str
    parse: Callable[[NameScope, str], str | None] = lambda *_: None
    list_values: Callable[[NameScope], Iterable[str]] = lambda _: ()
    is_continuation: Callable[[NameScope, str, str], object] = lambda *_: False
    find_span_lengths: Callable[[NameScope, Sequence[str]], list[int]] = lambda *_: []
    priority: Literal["high", "normal", "low"] = "normal"
    needs_table: bool = False
    allows_new_name: bool = False


def create_predicate_parser(predicate: Callable[[str], object]) -> Callable[[NameScope, str], str | None]:
    """Return a `parse` function that accepts a token unchanged if it satisfies `predicate`."""
    return lambda _, token: token if predicate(token) else None


def _is_count(token: str) -> bool:
    return is_number(token) and not is_signed(token)


def _is_saved_name(scope: NameScope, token: str) -> bool:
    return normalize_text(token) in map(normalize_text, scope.table.names)


def _parse_player(scope: NameScope, token: str) -> str | None:
    table = scope.table
    if player := _find_by_name(table.players, token):
        return player.name
    return token if is_self_reference(token) and not find_by_name(table.bars, token) else None


def _parse_bar(scope: NameScope, token: str) -> str | None:
    bar = _find_by_name(scope.table.bars, token)
    return bar.name if bar else None


def _parse_pack(scope: NameScope, token: str) -> str | None:
    return next((pack for pack in _list_packs(scope) if normalize_text(pack) == normalize_text(token)), None)


def _list_packs(scope: NameScope) -> list[str]:
    return list(dict.fromkeys(bar.pack for bar in scope.table.bars if bar.pack))


def _find_by_name[Named: Player | Bar](items: Sequence[Named], name: str) -> Named | None:
    """Return the item called `name`, where `lobo 2` also matches lobo2."""
    return find_by_name(items, name) or find_by_name(items, "".join(split_number_suffix(name)))


def _parse_threat_token(scope: NameScope, token: str) -> str | None:
    levels = scope.get_levels()
    if _is_count(token):
        return token
    if is_number(token) or is_simple_card_token(token):
        # A rules file may name a level like a card, such as `kh`. No translation does, so none is loaded.
        return token if normalize_text(token) in levels else None
    return match_keyword(token, levels)


def _list_planned_conflicts(scope: NameScope) -> list[str]:
    with suppress(Refused):  # A conflict may be started with no adventure, or beside a faulty one.
        return scope.list_conflict_names()
    return []


def _parse_d8_face(_: NameScope, token: str) -> str | None:
    return token if normalize_text(token) in map(str, D8_FACES) else None


def _find_card_spans_before_name(scope: NameScope, tokens: Sequence[str]) -> list[int]:
    """Return the lengths of card phrases that don't end in a saved name: with a player D, `7 D` is a threat and that
    player.
    """
    return [
        length
        for length in find_card_span_lengths(tokens)
        if length == 1 or not _is_saved_name(scope, tokens[length - 1]) or is_card_token(tokens[length - 1])
    ]


def _is_dice_token_continuation(scope: NameScope, previous: str, token: str) -> object:
    """Return whether `token` continues the dice `previous`, as each token of `2 d6 + 1` does."""
    if not re.match(DICE_START_PATTERN, normalize_text(previous)) or find_by_name(scope.table.players, previous):
        return False
    if is_number(previous) and normalize_text(token).startswith("k"):  # `6 KH` has no dice to keep the highest of.
        return False
    is_name = token.isalpha() and _is_saved_name(scope, token)
    return has_unclosed_bracket(previous) if is_name else is_dice_continuation(previous, token)


def _is_goal_continuation(_: NameScope, previous: str, token: str) -> object:
    """Return whether `token` continues the bar `previous`, as each token of `2x rata = 7/1d6 + 1` does."""
    if re.search(r"=[-+]?$|^\d+[x×*]$", normalize_text(previous)) or re.match("[-+]?=", normalize_text(token)):
        return True
    return is_damage_continuation(previous, token)


PLAYER_ARG = ArgumentType(
    "--player",
    mark_translatable("a saved player"),
    _parse_player,
    lambda scope: [player.name for player in scope.table.players],
    needs_table=True,
)
BAR_ARG = ArgumentType(
    "--target",
    mark_translatable("a bar"),
    _parse_bar,
    lambda scope: [bar.name for bar in scope.table.standing_bars],
    needs_table=True,
)
PACK_ARG = ArgumentType("--target", BAR_ARG.noun, _parse_pack, _list_packs, priority="low", needs_table=True)
THREAT_ARG = ArgumentType("--threat", mark_translatable("a threat"), _parse_threat_token)
THREAT_OR_ALL_ARG = THREAT_ARG._replace(
    parse=lambda scope, token: _parse_threat_token(scope, token) or match_keyword(token, ["all"])
)
DIE_ARG = ArgumentType("--roll", mark_translatable("a real d8's face"), _parse_d8_face)
CARDS_ARG = ArgumentType("--cards", mark_translatable("a card"), find_span_lengths=_find_card_spans_before_name)
# For a command that moves cards, even if a player is called AS.
CARDS_TO_MOVE_ARG = CARDS_ARG._replace(
    priority="high", find_span_lengths=lambda _, tokens: find_card_span_lengths(tokens)
)
BONUS_ARG = ArgumentType(
    "--bonus",
    mark_translatable("a bonus such as +2"),
    lambda scope, token: token if is_signed(token) and not _is_saved_name(scope, token) else None,
)
GOAL_ARG = ArgumentType(
    "--goal",
    mark_translatable("a bar such as ogro=20"),
    create_predicate_parser(lambda token: re.search(r"=|^\d+/", normalize_text(token))),
    is_continuation=_is_goal_continuation,
)
PLANNED_CONFLICT_ARG = ArgumentType(
    "--conflict",
    mark_translatable("a prepared conflict"),
    lambda scope, token: next(
        (name for name in _list_planned_conflicts(scope) if normalize_text(name) == normalize_text(token)), None
    ),
    _list_planned_conflicts,
    priority="high",
)
COUNT_ARG = ArgumentType("--count", mark_translatable("a count"), create_predicate_parser(_is_count))
POINTS_ARG = ArgumentType(
    "--points", mark_translatable("a number"), create_predicate_parser(is_number), priority="high"
)
DICE_ARG = ArgumentType(
    "--points",
    mark_translatable("dice"),
    create_predicate_parser(lambda token: has_dice(token.replace(" ", ""))),
    is_continuation=_is_dice_token_continuation,
)


def create_choice_type(option: str, noun: str, choices: Collection[str]) -> ArgumentType:
    return ArgumentType(
        option,
        noun,
        lambda _, token: match_keyword(token, choices),
        lambda scope: map(scope.translator.translate_keyword, choices),
    )

"""A parsed command line: a command, its options under their English names, and its positional arguments.

    CHEQUEO Ana —amenaza 8 --cartas KH KS --json
    for Typer:   --json check --threat=8 --cards= --cards=KH --cards=KS --player=Ana

Each occurrence of a variadic option starts with an empty value, so that `--play KH --play 7C 7D` stays two plays.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Literal

from ...cards.notation import CardSpec
from ...cards.notation.parser import parse_card_spec
from ...errors import Refused
from ...records import NamedTuple
from ...text.normalization import normalize_text
from ..argument_types import CARD_OPTIONS, PLAYER_SELECTORS
from ..command_spec import Command

# Stands for a command's argument, such as the text of a note, where an option's name is expected.
ARGUMENT = "ARGUMENT"


class OptionOccurrence(NamedTuple):
    """An option by its long name. A flag has no `values`."""

    name: str
    values: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.name, *self.values])


class Invocation(NamedTuple):
    """`error` is the first parse error, kept so that it can be reported in the language that the invocation selects.

    `option_offsets` has each option that was typed, with the number of `arguments` that came before it.
    """

    command: Command
    occurrences: tuple[OptionOccurrence, ...] = ()
    arguments: tuple[str, ...] = ()
    help: Literal["short", "full"] | None = None
    error: Refused | None = None
    option_offsets: tuple[tuple[str, int], ...] = ()

    @property
    def given_options(self) -> set[str]:
        return {occurrence.name for occurrence in self.occurrences}

    @property
    def has_player_selector(self) -> bool:
        return not self.given_options.isdisjoint(PLAYER_SELECTORS.split())

    @property
    def missing_options(self) -> list[str]:
        """The required options that aren't given, and `ARGUMENT` for a missing argument."""
        options = self.command.own_options.values()
        missing = {
            option.long_name for option in options if option.is_required and not option.envvar
        } - self.given_options
        required = sum(argument.is_required for argument in self.command.arguments)
        return sorted(missing) + [ARGUMENT] * (len(self.arguments) < required)

    @property
    def global_occurrences(self) -> tuple[OptionOccurrence, ...]:
        """The occurrences of options that every command takes, such as --home."""
        return tuple(occurrence for occurrence in self.occurrences if not self._is_command_option(occurrence))

    @property
    def canonical_key(self) -> object:
        """A value that is equal for invocations that differ only in token order or in card notation."""
        occurrences, cards = self.occurrences, None
        with suppress(Refused):
            cards = self.parse_cards_option().canonical_key
            occurrences = tuple(
                occurrence for occurrence in occurrences if occurrence.name != "--cards" or not occurrence.values
            )
        values = [
            (occurrence.name, token)
            for occurrence in occurrences
            for token in normalize_text(" ".join(occurrence.values)).split() or [""]
        ]
        return self.command, tuple(sorted(values)), cards, self.arguments

    @property
    def card_tokens(self) -> list[str]:
        return [
            token
            for occurrence in self.occurrences
            if occurrence.name in CARD_OPTIONS
            for token in " ".join(occurrence.values).split()
        ]

    @property
    def has_spelled_out_cards(self) -> bool:
        """Whether a card token is long enough to be a suit's name, whose parse may depend on a hand."""
        return any(len(token) >= len("clubs") and token[0].isalpha() for token in self.card_tokens)

    def parse_cards_option(self) -> CardSpec:
        return parse_card_spec(
            *(" ".join(occurrence.values) for occurrence in self.occurrences if occurrence.name == "--cards")
        )

    def get_values(self, option: str) -> list[str]:
        return [value for occurrence in self.occurrences if occurrence.name == option for value in occurrence.values]

    def get_last_value(self, option: str) -> str | None:
        values = self.get_values(option)
        return values[-1] if values else None

    def add_option(self, option: str, *values: str) -> Invocation:
        if option == ARGUMENT:
            return self._replace(arguments=(*self.arguments, *values))
        return self._replace(occurrences=(*self.occurrences, OptionOccurrence(option, values)))

    def remove_option(self, option: str) -> Invocation:
        return self._replace(
            occurrences=tuple(occurrence for occurrence in self.occurrences if occurrence.name != option)
        )

    def iter_overridden(self) -> Iterator[tuple[OptionOccurrence, OptionOccurrence]]:
        """Yield each occurrence that a later one replaces, with that later one."""
        options = self.command.options
        latest: dict[object, OptionOccurrence] = {}
        for occurrence in self.occurrences:
            option = options[occurrence.name]
            if not option.is_multiple and latest.get(option, occurrence) != occurrence:
                yield latest[option], occurrence
            latest[option] = occurrence

    def to_global_argv(self) -> list[str]:
        """Return the Typer arguments for the global options, which go before the command."""
        return [token for occurrence in self.global_occurrences for token in self._to_argv(occurrence)]

    def to_command_argv(self) -> list[str]:
        options = [
            token
            for occurrence in self.occurrences
            if self._is_command_option(occurrence)
            for token in self._to_argv(occurrence)
        ]
        return [*options, "--", *self.arguments]

    def _is_command_option(self, occurrence: OptionOccurrence) -> bool:
        return bool(self.command.path) and occurrence.name in self.command.own_options

    def _to_argv(self, occurrence: OptionOccurrence) -> list[str]:
        if self.command.get_value_type(occurrence.name).is_variadic:
            return [f"{occurrence.name}={value}" for value in ("", *occurrence.values)]
        if occurrence.values:
            return [f"{occurrence.name}={occurrence.values[0]}", *occurrence.values[1:]]
        return [occurrence.name]


def deduplicate_invocations(invocations: Iterable[Invocation]) -> list[Invocation]:
    return list({invocation.canonical_key: invocation for invocation in invocations}.values())


class AmbiguousInvocationError(Refused):
    """The tokens could be any of `invocations`. `labels` distinguish them in a menu, where their commands don't."""

    labels: Sequence[str] = ()

    def __init__(self, reason: str, invocations: list[Invocation], /, **facts: object) -> None:
        super().__init__(reason, **facts)
        self.invocations = invocations


class MissingDieError(Refused):
    """A bare rank has no d8 before it. `invocation` plays it as a card."""

    def __init__(self, reason: str, invocation: Invocation, /, **facts: object) -> None:
        super().__init__(reason, **facts)
        self.invocation = invocation

"""Parses the command and the options among the tokens, in any language and with pasted typography."""

import re
from collections import deque
from collections.abc import Sequence
from functools import lru_cache

from ...errors import Refused, UnknownTokenError
from ...i18n import get_spellings
from ...text.fuzzy import find_closest_match
from ...text.normalization import normalize_text, strip_invisible
from ...text.values import match_keyword
from ..command_spec import Command
from ..typer_adapter import Parameter
from .invocation import ARGUMENT, Invocation, OptionOccurrence

_CLOSING_QUOTES = {"“": "”»“", "«": "”»“", "„": "”»“", "‘": "’"}


class QuotedToken(str):
    """A token without its quotes. `raw_text` keeps them, since in a note they are part of the text."""

    raw_text: str


class OptionParser:
    """Parses `tokens` into `invocation`. It continues after an error, since a later token may select the language.

    `command_index` is the index of the command's name, and `unrecognized_index` that of a token where a command was
    expected. `open_option` would take a further token, which completion needs to know.
    """

    def __init__(self, program: Command, tokens: Sequence[str]) -> None:
        self.invocation = Invocation(program)
        self.tokens = [piece for token in tokens for piece in _split_at_pasted_spaces(token)]
        self.command_index: int | None = None
        self.unrecognized_index: int | None = None
        self.open_option: Parameter | None = None
        self._pending_tokens = deque(self.tokens)
        self._parse_tokens()

    @property
    def command(self) -> Command:
        return self.invocation.command

    @property
    def has_positional_arguments(self) -> bool:
        return self.unrecognized_index is not None or bool(self.invocation.arguments)

    def replace_tokens(self, index: int, tokens: Sequence[str], count: int = 1) -> OptionParser:
        """Return a new parse with the `count` tokens at `index` replaced by `tokens`."""
        replaced = [*self.tokens[:index], *tokens, *self.tokens[index + count :]]
        return OptionParser(self.command.program, replaced)

    def _parse_tokens(self) -> None:
        is_after_double_dash = False
        while self._pending_tokens:
            starts_prose = self.command.takes_prose and not (self.invocation.arguments or is_after_double_dash)
            if starts_prose and self._consume_prose():
                continue
            index = len(self.tokens) - len(self._pending_tokens)
            token = self._pop_token()
            if is_after_double_dash:
                self._consume_positional(token, index)
            elif token == "--":
                self.open_option = None
                is_after_double_dash = True
            elif (name := parse_option_name(token)) or self._has_attached_value(token):
                self._consume_option(name or token, token)
            elif self.open_option:
                self._append_to_open_option(token)
            else:
                self._consume_positional(token, index)

    def _append_to_open_option(self, token: str) -> None:
        *earlier, last = self.invocation.occurrences
        if token:
            self.invocation = self.invocation._replace(
                occurrences=(*earlier, OptionOccurrence(last.name, (*last.values, token)))
            )

    def _consume_prose(self) -> bool:
        """Consume a note's text verbatim, unless an option is next, and return whether it did.

        Options may surround the text.
        """
        tokens = list(self._pending_tokens)
        if tokens[0] == "--":
            tokens, end = tokens[1:], len(tokens) - 1
        elif self._count_option_tokens(tokens, 0) and (tokens[0].startswith("-") or len(tokens) > 1):
            return False
        else:
            end = next(index for index in range(1, len(tokens) + 1) if self._has_only_options_from(tokens, index))
        text = tokens[:end]
        if not all(isinstance(token, QuotedToken) and token.raw_text.endswith(("'", '"')) for token in text):
            text = [token.raw_text if isinstance(token, QuotedToken) else token for token in text]
        self.invocation = self.invocation.add_option(ARGUMENT, *text)
        self._pending_tokens = deque(tokens[end:])
        return True

    def _has_only_options_from(self, tokens: list[str], index: int) -> bool:
        while index < len(tokens) and (count := self._count_option_tokens(tokens, index)):
            index += count
        return index >= len(tokens)

    def _count_option_tokens(self, tokens: list[str], index: int) -> int:
        """Return how many tokens the option at `index` takes, or 0 if that token is text.

        A token with one dash and a capital, such as `—Ayuda`, starts a line of dialogue.
        """
        token = tokens[index]
        normalized_name = None if " " in token.partition("=")[0] else parse_option_name(token)
        if normalized_name is None or not (token.startswith("--") or token.islower()):
            return 0
        if name := self.command.find_option(normalized_name):
            return 1 if "=" in token or self.command.options[name].is_flag else 2
        return 1 if token.startswith("--") or token == "-h" else 0

    def _consume_positional(self, token: str, index: int) -> None:
        commands = self.command.subcommands
        if not commands or self.unrecognized_index is not None:
            self.invocation = self.invocation.add_option(ARGUMENT, token)
        elif name := match_keyword(token.replace("_", "-"), commands):
            if not self.command.path:
                self.command_index = index
            self.invocation = self.invocation._replace(command=self.command.get_descendant(name))
        elif match_keyword(token, ["help"]):
            self.invocation = self.invocation._replace(help=self.invocation.help or "short")
        else:
            self.unrecognized_index = index

    def _consume_option(self, normalized_name: str, token: str) -> None:
        self.open_option = None
        raw_name, equals, value = token.partition("=")
        name = self.command.find_option(raw_name) or self.command.find_option(normalized_name)
        if name is None and self._has_attached_value(token, normalized_name):
            name, equals, value = token[:2], "=", token[2:]
        if name is None:
            self._consume_unknown_option(normalized_name)
            return
        option = self.command.options[name]
        canonical_name = name if name in option.negative_names else option.long_name
        self.invocation = self.invocation._replace(
            option_offsets=(*self.invocation.option_offsets, (canonical_name, len(self.invocation.arguments)))
        )
        attached = [value] if equals else []
        if option.is_flag:
            if equals:
                self._record_error(Refused("takes_no_value", name=name))
            self.invocation = self.invocation.add_option(canonical_name)
        elif self.command.get_value_type(name).is_variadic:
            self.invocation = self.invocation.add_option(canonical_name, *filter(None, attached))
            self.open_option = option
        elif values := self._consume_values(option, attached):
            self.invocation = self.invocation.add_option(canonical_name, *values)
        else:
            self._record_error(Refused("needs_value", name=canonical_name))

    def _has_attached_value(self, token: str, normalized_name: str | None = None) -> bool:
        """Return whether `token` is a short option with its value, such as `-t8`.

        `-plyer` is a typo of --player instead.
        """
        option = self.command.own_options.get(token[:2]) if token.startswith("-") and token[2:] else None
        if option is None or option.is_flag:
            return False
        return not (
            normalized_name
            and token.islower()
            and len(token) > 4
            and self._find_closest_option(normalized_name, cutoff=0.85)
        )

    def _find_closest_option(self, normalized_name: str, cutoff: float) -> str | None:
        known = [name.lstrip("-") for name in get_spellings(self.command.options) if len(name) > 2]
        return find_closest_match(normalized_name.lstrip("-"), known, cutoff)

    def _consume_values(self, option: Parameter, values: list[str]) -> list[str] | None:
        while len(values) < option.nargs:
            if not self._pending_tokens:
                self.open_option = option
                return None
            if (name := parse_option_name(self._pending_tokens[0])) and self.command.find_option(name):
                return None
            values.append(self._pop_token())
        return values

    def _consume_unknown_option(self, normalized_name: str) -> None:
        if match_keyword(normalized_name, ["--help"]):
            self.invocation = self.invocation._replace(help="short" if normalized_name == "-h" else "full")
            return
        if prefix_matches := tuple(name for name in self.command.options if _is_option_prefix(normalized_name, name)):
            self._record_error(
                UnknownTokenError("part_of_an_option", value=normalized_name, options=prefix_matches, nearest=None)
            )
        closest_match = self._find_closest_option(normalized_name, cutoff=0.7)
        if self.command.subcommands and self._pending_tokens and not closest_match:
            self._record_error(Refused("option_goes_last", value=normalized_name))
        command = f"arcano {self.command}".strip()
        known = tuple(self.command.options)
        self._record_error(
            UnknownTokenError(
                "unknown_option",
                value=normalized_name,
                command=command,
                words=known,
                nearest=closest_match and f"--{closest_match}",
            )
        )

    def _record_error(self, error: Refused) -> None:
        self.invocation = self.invocation._replace(error=self.invocation.error or error)

    def _pop_token(self) -> str:
        """Pop the next token, or all of those within curly quotes, which a shell doesn't treat as quotes."""
        token = self._pending_tokens.popleft()
        opening = None if token.isascii() else re.match(r"([^=]*=)??([“«„‘])", token)
        if not opening:
            return token
        pieces = [token[opening.end() :], *self._pending_tokens]
        for last, piece in enumerate(pieces):
            if closing := re.search(f"[{_CLOSING_QUOTES[opening[2]]}](?=$|=)", piece):
                self._pending_tokens = deque(pieces[last + 1 :])
                unquoted = piece[: closing.start()] + piece[closing.end() :]
                return (opening[1] or "") + " ".join([*pieces[:last], unquoted])
        return token


def _is_option_prefix(normalized_name: str, option: str) -> bool:
    """Return whether `normalized_name` is `option` without its last part, as --effort is of --effort-rolls."""
    prefix = option.rpartition("-")[0]
    return len(prefix) > len("--no") and bool(match_keyword(normalized_name, [prefix]))


@lru_cache(maxsize=256)
def parse_option_name(token: str) -> str | None:
    """Return the normalized name of the option that `token` resembles, or None for a value such as `-2` or `-d6`."""
    name = normalize_text(token.partition("=")[0])
    letters = name.lstrip("-").replace("_", "-")
    if not name.startswith("-") or not letters or not (name.startswith("--") or letters.replace("-", "").isalpha()):
        return None
    # A word processor turns two hyphens into one dash.
    return f"-{letters}" if len(letters) == 1 else f"--{letters}"


def _split_at_pasted_spaces(token: str) -> list[str]:
    """Split a `token` such as `--threat 8` at a no-break space, which a shell doesn't split at."""
    if token.isascii() or " " in token:
        return [token]
    pieces = strip_invisible(token).split()
    return pieces if len(pieces) > 1 and any(map(parse_option_name, pieces)) else [token]

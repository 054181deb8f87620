"""Exceptions. Each carries a `reason` key and its message parameters, `facts`; every language has a template per
reason.

A reason gets its own subclass only if some code catches it.
"""

import copyreg
from collections.abc import Collection, Sequence
from typing import Any

from .i18n import Translator, escape_unprintable, get_keywords, get_spellings

_MAX_VALUE_LENGTH = 80
# These message parameters hold commands and options, which are translated.
_KEYWORD_PARAMETERS = ("name", "first", "second", "command", "example")


class ArcanoError(Exception):
    """The base of every error that arcano raises on purpose.

    `suggestions` are printed under the message. An error that only adds a location wraps another as its `cause`.
    """

    suggestions: Sequence[str] = ()

    def __init__(self, reason: str, /, **facts: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the attributes, since each subclass's constructor takes other arguments."""
        return copyreg.__newobj__, (type(self), *self.args), vars(self)  # type: ignore[attr-defined]

    def __str__(self) -> str:
        return self.message(Translator())

    @property
    def first_cause(self) -> ArcanoError:
        cause = self.facts.get("cause")
        return cause.first_cause if isinstance(cause, ArcanoError) else self

    def message(self, translator: Translator) -> str:
        """Return the error's message in the language of `translator`."""
        return translator.get_error_template(self.reason).format(
            **{key: _format_parameter(key, value, translator) for key, value in self.facts.items()}
        )


class Refused(ArcanoError):
    """Bad input or an illegal move."""


class MultiTokenReplacement(str):
    """A correction that replaces one token with several: `--effort-dice 1` for `+1d6`."""


class SuggestionHeading(str):
    """A heading among an error's `suggestions`."""


class UnknownTokenError(Refused):
    """An unrecognized `token`, which may be a typo of `closest_match`."""

    def __init__(self, reason: str, /, **facts: Any) -> None:
        super().__init__(reason, **facts)
        self.token: str = facts["value"]
        self.closest_match: str | None = facts["nearest"]
        # The keywords that are valid there. Any other `closest_match` is user data, and is not translated.
        self.keywords: Sequence[str] = facts.get("words", ())
        # The options or names that `token` is a prefix of.
        self.prefix_matches: Sequence[str] = facts.get("options") or facts.get("names", ())

    def translate_closest_match(self, translator: Translator) -> str | None:
        """Return `closest_match`, translated if it is a keyword. Return None if it is a keyword of another language."""
        english = get_spellings(self.keywords).get(self.closest_match or "")
        if english is None:
            return self.closest_match
        if english == self.closest_match:
            return translator.translate_keyword(english)
        return (
            self.closest_match if self.closest_match in get_keywords(translator.code).get(english, "").split() else None
        )

    def message(self, translator: Translator) -> str:
        closest_match = self.translate_closest_match(translator)
        if closest_match and not self.suggestions:
            return (
                super().message(translator)
                + " "
                + translator("Did you mean {value}?", value=escape_unprintable(closest_match))
            )
        return super().message(translator)


class UnknownCardError(UnknownTokenError):
    """An unrecognized token that was probably intended as a card."""


class AmbiguousCardsError(Refused):
    """Card notation that matches several plays. `facts["plays"]` has each one as a list of unambiguous phrases."""


class DiceSyntaxError(Refused):
    """Invalid dice notation. `facts` has the `expression`, and the offset of the error in it as `place`."""


class MissingOptionError(Refused):
    """A command needs a value for `option`. The REPL prompts for it."""

    def __init__(self, reason: str, option: str, /, **facts: object) -> None:
        super().__init__(reason, **facts)
        self.option = option


class PrerequisiteError(Refused):
    """The command `prerequisite` must run before this one."""

    def __init__(self, reason: str, prerequisite: str, /, **facts: object) -> None:
        super().__init__(reason, **facts)
        self.prerequisite = prerequisite


class StorageError(ArcanoError):
    """One of arcano's files can't be read or written."""


class CorruptDatabaseError(StorageError):
    pass


class OutputWriteError(StorageError):
    pass


def require_range(name: str, value: int, low: int, high: int) -> int:
    """Return `value`, or raise `Refused`, naming `name`, unless it is from `low` to `high`."""
    if not low <= value <= high:
        raise Refused("out_of_range", name=name, value=value, low=low, high=high)
    return value


def _format_parameter(key: str, value: object, translator: Translator) -> str:
    if isinstance(value, ArcanoError):
        return value.message(translator)
    if key == "combo":
        return translator.format_title(str(value))
    if type(value) is tuple:
        return _format_list_parameter(key, value, translator)
    text = escape_unprintable(value)
    if key in _KEYWORD_PARAMETERS:
        return translator.translate_command(text)
    return text[:_MAX_VALUE_LENGTH] + "..." if key == "value" and len(text) > _MAX_VALUE_LENGTH else text


def _format_list_parameter(key: str, values: tuple[str, ...], translator: Translator) -> str:
    match key:
        case "words":
            return ", ".join(map(translator.translate_keyword, values))
        case "keys":  # Where some have no translation, all stay in English.
            return ", ".join(
                map(translator.translate_keyword, values)
                if set(values) <= set(get_keywords(translator.code))
                else values
            )
        case "nouns":
            return translator.join_items(map(translator.translate, values), translator("or"))
        case "plays":
            separator = f" {translator('and')} "
            return translator.join_items(
                (f"`{escape_unprintable(separator.join(play))}`" for play in values), translator("or")
            )
        case "options":
            return translator.join_items(map(translator.translate_command, values), translator("or"))
    return (" " if key in ("cards", "hand") else ", ").join(map(escape_unprintable, values))


def require_number(name: str, value: object, at_least: int | None = None) -> None:
    if not isinstance(value, int) or isinstance(value, bool):
        raise Refused("not_an_int", key=name, value=repr(value))
    if at_least is not None and value < at_least:
        raise Refused("too_small", key=name, value=value, low=at_least)


def require_one_of(name: str, value: object, choices: Collection[str]) -> None:
    if value not in tuple(choices):
        raise Refused("unknown_choice", name=name, value=value, words=tuple(choices))


def convert_read_error(error: OSError) -> Refused:
    """Return the `Refused` for a failure to read a file that the user named."""
    if isinstance(error, FileNotFoundError):
        return Refused("no_such_file")
    return Refused("unreadable", detail=error.strerror or error)

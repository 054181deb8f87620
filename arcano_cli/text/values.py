"""Parsers of scalar values: integers, signed changes, choices, threats, languages and times."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import datetime, time, timedelta
from itertools import takewhile

from .. import limits
from ..errors import Refused, UnknownTokenError, require_range
from ..i18n import ENGLISH, LANGUAGE_CODES, get_spellings, get_word_class
from ..records import NamedTuple
from ..system.terminals import get_default_locale
from .fuzzy import find_closest_match
from .normalization import normalize_text


class Amount(NamedTuple):
    """An absolute value, or if `relative` an increment."""

    number: int
    relative: bool = False

    def apply_to(self, current: int) -> int:
        return current + self.number if self.relative else self.number


def is_number(text: str) -> bool:
    return re.fullmatch(r"[+-]* ?[0-9]+", normalize_text(text)) is not None


def is_signed(text: str) -> bool:
    return is_number(text) and normalize_text(text)[0] in "+-"


def parse_number_word(word: str) -> int | None:
    """Return the value of a normalized number word such as `six` or `seis`, or None."""
    index = get_word_class("numbers").get(word)
    return None if index is None else index + 1


def parse_number(name: str, text: str, low: int, high: int) -> int:
    """Parse `text` as an integer from `low` to `high`. Signs combine, so a script's `+-2` is -2."""
    if not is_number(text):
        raise Refused("not_a_number", name=name, value=text)
    signed = normalize_text(text)
    digits = signed.lstrip("+- 0") or "0"
    if len(digits) > len(str(limits.MAX_SEED)):
        raise Refused("out_of_range", name=name, value=text, low=low, high=high)
    return require_range(name, int(digits) * (-1) ** signed.count("-"), low, high)


def parse_amount(name: str, text: str, low: int, high: int) -> Amount:
    """Parse `text` as a value from `low` to `high`, or with a sign as a change of at most `high`."""
    if is_signed(text):
        return Amount(parse_number(name, text, -high, high), relative=True)
    return Amount(parse_number(name, text, low, high))


def match_keyword[Word: str](text: str, keywords: Collection[Word]) -> Word | None:
    """Return the one of the English `keywords` that `text` spells in any language, or None."""
    normalized = normalize_text(text)
    # So the 8 of `arcano 8 6 KK` loads no language.
    needs_no_translation = normalized in keywords or normalized.isdecimal()
    english = normalized if needs_no_translation else get_spellings(keywords).get(normalized)
    return next((keyword for keyword in keywords if keyword == english), None)


def parse_choice[Word: str](name: str, text: str, choices: Collection[Word]) -> Word:
    if choice := match_keyword(text, choices):
        return choice
    raise UnknownTokenError(
        "unknown_choice",
        name=name,
        value=text,
        words=tuple(choices),
        nearest=find_closest_match(text, get_spellings(choices)),
    )


def parse_threat(text: str, scale: Mapping[str, int]) -> int:
    """Parse `text` as a number or as the name of a level of `scale`."""
    if is_number(text):
        return parse_number("threat", text, 1, limits.MAX_NUMBER)
    if level := match_keyword(text, scale):
        return scale[level]
    raise UnknownTokenError(
        "unknown_level", value=text, choices=tuple(scale), nearest=find_closest_match(text, get_spellings(scale))
    )


def parse_language(name: str, text: str) -> str:
    """Return the language code for `es`, `ES`, `español` or a locale name such as `es_MX.UTF-8`."""
    return parse_choice(name, re.split(r"(?<=^..)[_.-]", text.strip())[0], LANGUAGE_CODES)


def detect_language(environ: Mapping[str, str]) -> str:
    """Return the first supported language that the locale variables request, in gettext's order."""
    locale = next(filter(None, map(environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None) or get_default_locale()
    preferences = [] if locale in ("C", "POSIX") else [*environ.get("LANGUAGE", "").split(":"), locale]
    codes = ("".join(takewhile(str.isalpha, normalize_text(name))) for name in preferences)
    return next((code for code in codes if code in LANGUAGE_CODES), ENGLISH)


_DAYS_AGO = {"today": 0, "yesterday": 1}


def parse_datetime(name: str, text: str) -> datetime:
    """Parse `today`, `2026-03-01 21:30`, or `21:30` as its latest occurrence.

    The year comes first: 01/03 is ambiguous.
    """
    normalized, now = normalize_text(text), datetime.now()
    if keyword := match_keyword(text, _DAYS_AGO):
        return datetime.combine(now.date() - timedelta(days=_DAYS_AGO[keyword]), time()).astimezone()
    with suppress(ValueError, OverflowError, OSError):
        if clock := re.fullmatch(r"([0-9]{1,2}):([0-9]{2})", normalized):
            today = datetime.combine(now.date(), time(int(clock[1]), int(clock[2])))
            return (today - timedelta(days=today > now)).astimezone()
        if match := re.fullmatch(
            r"([0-9]{4})[-/]([0-9]{1,2})[-/]([0-9]{1,2})(?:[ t]([0-9]{1,2}):([0-9]{2}))?", normalized
        ):
            year, month, day, hour, minute = map(int, match.groups("0"))
            return datetime(year, month, day, hour, minute).astimezone()
        return datetime.fromisoformat(normalized.upper()).astimezone()
    raise Refused("bad_date", name=name, value=text)

"""Translation. Each language is a module here, named by its code and loaded on first use. It defines:

KEYWORDS          the accepted spellings of commands, options, choices and cards
COMMAND_ALIASES   other names for commands, keyed by the command line that they expand to
STOP_WORDS        articles and prepositions, which never match a name's prefix
LEXICON           numbers, ranks and other word classes of free text
ERRORS            a message template for each error reason
TEXT              the translation of every other message, keyed by its English text
"""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from typing import Any

ENGLISH = "en"
LANGUAGE_CODES = (ENGLISH, "es")


class Translator:
    """Calling it translates an English message template and formats it with the keyword arguments."""

    def __init__(self, code: str = ENGLISH) -> None:
        self.code = code
        self._translations: Mapping[str, str] = {} if code == ENGLISH else _load_language(code).TEXT

    def __call__(self, message: str, /, **parameters: object) -> str:
        return self.translate(message).format(**parameters)

    def translate(self, message: str) -> str:
        return self._translations.get(message, message)

    def format_count(self, singular: str, plural: str, count: int) -> str:
        return self(singular if count == 1 else plural, n=count)

    def join_items(self, items: Iterable[str], conjunction: str) -> str:
        """Return `items` as `a, b or c`."""
        *others, last = items
        return f"{', '.join(others)} {conjunction} {last}" if others else last

    def get_error_template(self, reason: str) -> str:
        return str(_load_language(self.code).ERRORS[reason])

    def format_title(self, key: str) -> str:
        """Return the display name of a combo or a sheet field: "Two pair" for `two_pair`."""
        return self(key.replace("_", " ").capitalize())

    def translate_keyword(self, keyword: str) -> str:
        """Return the preferred spelling of a command, an option or a choice."""
        return keyword if self.code == ENGLISH else get_keywords(self.code).get(keyword, keyword).partition(" ")[0]

    def translate_command(self, line: str) -> str:
        """Translate each keyword of `line`. It must hold no user data, which could equal a keyword."""
        return " ".join(map(self.translate_keyword, line.split(" ")))


def mark_translatable(message: str) -> str:
    """Return `message` unchanged. It marks a message for the extractor, where it is translated elsewhere."""
    return message


def get_keywords(code: str) -> Mapping[str, str]:
    """Return a language's spellings of each English keyword, separated by spaces. The first is the preferred one."""
    keywords: Mapping[str, str] = _load_language(code).KEYWORDS
    return keywords


def get_spellings(keywords: Iterable[str]) -> dict[str, str]:
    """Return a map from every spelling of the English `keywords`, in any language, to its keyword."""
    keyword_by_spelling = {keyword: keyword for keyword in keywords}
    for keyword in list(keyword_by_spelling):
        for code in LANGUAGE_CODES:
            for spelling in get_keywords(code).get(keyword, "").split():
                keyword_by_spelling.setdefault(spelling, keyword)
    return keyword_by_spelling


def expand_command_alias(alias: str) -> list[str]:
    """Return the command lines that the normalized `alias` stands for, in any language."""
    return list(dict.fromkeys(line for code in LANGUAGE_CODES for line in _get_command_aliases(code).get(alias, ())))


@cache
def get_word_class(name: str) -> dict[str, int]:
    """Return the words of the lexicon's class `name` in every language, each with its index there: `two` has 1."""
    index_by_word: dict[str, int] = {}
    for code in LANGUAGE_CODES:
        for index, words in enumerate(_load_language(code).LEXICON[name].split()):
            index_by_word |= dict.fromkeys(words.split("/"), index)
    return index_by_word


def is_stop_word(word: str) -> bool:
    return word in _get_stop_words()


@cache
def _get_stop_words() -> set[str]:
    return {word for code in LANGUAGE_CODES for word in _load_language(code).STOP_WORDS.split()}


@cache
def _get_command_aliases(code: str) -> dict[str, list[str]]:
    lines_by_alias: dict[str, list[str]] = {}
    for line, names in _load_language(code).COMMAND_ALIASES.items():
        for name in names.split(", "):
            lines_by_alias.setdefault(name, []).append(line)
    return lines_by_alias


def escape_unprintable(value: object) -> str:
    """Return `value` as text, with control characters escaped so that a terminal can't interpret them."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(value))


@cache
def _load_language(code: str) -> Any:
    return import_module(f".{code}", __package__)

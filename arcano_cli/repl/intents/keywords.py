"""Matches the verbs that suggest an intent, and words that name a flag, as `dados propios` names --own-dice."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from ...cli.command_spec import Command
from ...cli.parsing.invocation import Invocation
from ...errors import Refused
from ...i18n import LANGUAGE_CODES, Translator, get_spellings, is_stop_word
from ...records import NamedTuple
from ...text.normalization import normalize_text
from .catalog import INTENTS, Intent
from .entities import Extraction, is_typo_or_plural

_VERB_ENDINGS = "(s|es|n|r|d|ed|ing|ndo|mos|ron|ba)?"  # In either language.


@cache
def translate_verbs(verbs: str) -> frozenset[str]:
    return frozenset(verb for code in LANGUAGE_CODES for verb in Translator(code).translate(verbs).split())


@cache
def _get_all_verbs() -> frozenset[str]:
    return frozenset(verb for intent in INTENTS for verb in translate_verbs(intent.verbs))


@lru_cache(maxsize=1024)
def find_base_verbs(word: str) -> set[str]:
    """Return the verbs that `word` is an inflection of, as `attacked` and `ataco` are."""
    candidates = (verb for verb in _get_all_verbs() if verb[0] == word[0])
    return {
        verb for verb in candidates if re.fullmatch(f"{verb}{_VERB_ENDINGS}|{verb.rstrip('ae')}(ing|o|ado|ido)", word)
    }


def match_verbs(word: str) -> set[str]:
    if is_stop_word(word):
        return set()
    return find_base_verbs(word) or {verb for verb in _get_all_verbs() if is_typo_or_plural(word, verb)}


_MAX_FLAG_WORDS = 3  # As in `sin dados propios`.
# Every command takes these. Its other common flags, such as --quiet and --steps, are too often ordinary words.
_FORMAT_FLAGS = ("--markdown", "--json", "--csv", "--brief")


class Flag(NamedTuple):
    option: str
    raw_text: str


def extract_flags(extraction: Extraction, program: Command) -> Iterator[Flag]:
    """Yield the flags of any intent's command that the line names.

    A word that is an entity, such as `all`, is no flag.
    """
    commands = [program.get_descendant(*intent.path) for intent in INTENTS]
    options = [name for command in commands for name, option in command.own_options.items() if option.is_flag]
    known = get_spellings(name for name in (*options, *_FORMAT_FLAGS) if name not in ("--all", "--you", "--no-you"))
    entity_indexes = extraction.significant_indexes
    words = ["" if index in entity_indexes else word for index, word in enumerate(extraction.raw_tokens)]
    while words:
        phrases = [words[:length] for length in range(_MAX_FLAG_WORDS, 0, -1)]
        phrase = next((phrase for phrase in phrases if _to_option_name(phrase) in known), None)
        if phrase:
            yield Flag(known[_to_option_name(phrase)], " ".join(phrase))
        words = words[len(phrase) if phrase else 1 :]


def _to_option_name(words: Iterable[str]) -> str:
    return "--" + "-".join(map(normalize_text, words))


def apply_flag(invocation: Invocation, flag: Flag, intent: Intent) -> Invocation | None:
    """Return `invocation` with `flag`, or None if that conflicts with its command or the slots of `intent`."""
    syntax = invocation.command.syntax
    if flag.option not in invocation.command.options or flag.option in syntax.requires:
        return None
    flagged = invocation.add_option(flag.option)
    empty_slots = [slot for slot in intent.slots if slot.is_required and not slot.find_occurrences(flagged)]
    try:
        syntax.validate_options(
            {*flagged.given_options, *(next(iter(slot.option_by_type.values())) for slot in empty_slots)}
        )
    except Refused:
        return None
    return None if any(flagged.iter_overridden()) else flagged

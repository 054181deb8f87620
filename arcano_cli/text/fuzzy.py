"""Fuzzy matching of typos and name prefixes."""

from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches

from .normalization import normalize_text, split_number_suffix


def find_closest_match(text: str, candidates: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Return the closest of `candidates` to `text`, if one is a prefix of the other or `text` is its typo."""
    text, by_normalized = normalize_text(text), {normalize_text(candidate): candidate for candidate in candidates}
    for match in get_close_matches(text, by_normalized, cutoff=cutoff):
        if match.startswith(text) or text.startswith(match) or is_typo(text, match):
            return by_normalized[match]
    return None


def is_typo(text: str, word: str, min_ratio: float = 0) -> bool:
    """Return whether `text` is an anagram of `word`, or has a similarity of `min_ratio` and few wrong letters.

    One letter in three may be wrong, so `por` is no typo of `poker`.
    """
    if sorted(text) == sorted(word):
        return True
    matcher = SequenceMatcher(None, text, word)
    edit_count = sum(max(i2 - i1, j2 - j1) for tag, i1, i2, j1, j2 in matcher.get_opcodes() if tag != "equal")
    return edit_count <= max(1, len(text) // 3) and matcher.ratio() >= min_ratio


def is_abbreviation(prefix: str, name: str) -> bool:
    """Return whether `prefix` abbreviates `name`. It may keep the number: `l2` and `lo 2` both match lobo2."""
    prefix, name = normalize_text(prefix), normalize_text(name)
    base, number = split_number_suffix(prefix)
    return name.startswith(prefix) or (name.startswith(base) and split_number_suffix(name)[1] == number)


def find_similar_name(name: str, names: Iterable[str]) -> str | None:
    """Return the one of `names` that `name` may be a typo of. Names with digits, such as Orco1, never match."""
    alphabetic_names = [
        candidate for candidate in (name, *names) if normalize_text(candidate).replace(" ", "").isalpha()
    ]
    return find_closest_match(name, alphabetic_names[1:], cutoff=0.75) if name in alphabetic_names else None

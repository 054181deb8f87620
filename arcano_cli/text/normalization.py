"""Normalizes text for comparison, and validates names and free text."""

import re
import unicodedata

from .. import limits
from ..errors import Refused

# Word processors and chat clients substitute these for ASCII dashes and quotes.
_DASHES = "‐‑‒–—―−"
_LOOKALIKES = str.maketrans(dict.fromkeys(_DASHES, "-") | dict.fromkeys("‘’", "'") | dict.fromkeys("“”„«»", '"'))
_EMOJI_JOINER = "\u200d"
# Accents on a letter, and the marks that choose an emoji's style. Other scripts' marks make other letters.
_IGNORED_MARKS = r"(?<=[^\W\d])[\u0300-\u036f]+|[\ufe00-\ufe0f\u200d]"


def strip_invisible(text: str) -> str:
    """Return `text` without format characters, and with every Unicode space replaced by an ASCII one."""
    if text.isascii():
        return text
    categories = ((char, unicodedata.category(char)) for char in text)
    return "".join(
        " " if category == "Zs" else char for char, category in categories if category != "Cf" or char == _EMOJI_JOINER
    )


def is_valid_text(text: str) -> bool:
    """Return whether `text` has no surrogate, which is how Python keeps a byte that it couldn't decode."""
    return text.isascii() or not any("\ud800" <= char <= "\udfff" for char in text)


def normalize_text(text: str) -> str:
    """Return the form of `text` used for comparison: no case, accents, extra spaces or typographic punctuation."""
    if not text.isascii():
        decomposed = "".join(map(_decompose_char, strip_invisible(text).casefold()))
        text = re.sub(_IGNORED_MARKS, "", decomposed).translate(_LOOKALIKES)
    return " ".join(text.lower().split())


def _decompose_char(char: str) -> str:
    """Return the NFKD form of `char`. Symbols such as ², ½ and ① are kept, so that they don't become digits."""
    decomposed = unicodedata.normalize("NFKD", char)
    return char if not char.isdecimal() and any(map(str.isdigit, decomposed)) else decomposed


def parse_single_line(text: str) -> str:
    """Return `text` with its whitespace collapsed. Raise `Refused` if it has a control character."""
    line = unicodedata.normalize("NFC", strip_invisible(text)).strip(" \t\r\n")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in line):
        raise Refused("control_character", value=text)
    return " ".join(line.split())


def parse_name(text: str) -> str:
    """Return the validated name of a player, a bar or a level, with its case and accents."""
    name = parse_single_line(text)
    if not normalize_text(name):
        raise Refused("empty_name")
    if len(name) > limits.MAX_NAME_LENGTH:
        raise Refused("long_name", value=name, limit=limits.MAX_NAME_LENGTH)
    return name


def parse_free_text(option: str, text: str, max_length: int) -> str:
    """Return the validated text of a label or a note. An error names `option`."""
    line = parse_single_line(text)
    if not line:
        raise Refused("needs_value", name=option)
    if len(line) > max_length:
        raise Refused("long_text", name=option, limit=max_length, count=len(line))
    return line


def split_number_suffix(name: str) -> tuple[str, str]:
    """Split `lobo2` or `lobo 2` into its base and its number. The number is empty if `name` ends in none."""
    match = re.fullmatch(r"(.*[^0-9 ]|.+(?= )) ?([1-9][0-9]*)", name)
    return (match[1], match[2]) if match else (name, "")

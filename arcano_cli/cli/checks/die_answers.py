"""Splits text that reports real dice into its faces, and whatever follows them."""

from collections.abc import Sequence

from ...cards.notation.span_detection import starts_multi_token_phrase
from ...errors import Refused
from ...i18n import get_word_class, is_stop_word
from ...text.normalization import normalize_text
from ...text.values import is_number, is_signed, parse_number_word


def split_faces(tokens: Sequence[str]) -> list[str]:
    """Split `tokens` into faces, which may be separated by spaces, commas or `and`."""
    raw_faces = " ".join(tokens).replace(",", " ").split()
    faces = [token for token in raw_faces if is_number(token) or normalize_text(token) not in get_word_class("and")]
    return faces or raw_faces


def find_number(token: str) -> str | None:
    """Return `token` in digits if it is a number, such as `6` or `seis`."""
    normalized = normalize_text(token)
    number = str(parse_number_word(normalized) or normalized)
    return number if is_number(number) else None


def starts_with_die(answer: str) -> bool:
    return _find_face_index(_split_words(answer)) is not None


def split_die_answer(answer: str, roller_name: str = "") -> tuple[str, str] | None:
    """Split `saqué un 6 y juego par de reyes` after its face, or return None if it doesn't start with one."""
    tokens = _split_words(answer)
    if (index := _find_face_index(tokens, roller_name)) is None:
        return None
    face, rest = find_number(tokens[index]) or "", " ".join(tokens[index + 1 :]).replace(" ,", ",").strip(" ,")
    if rest and starts_multi_token_phrase(tokens[index:]):
        raise Refused("die_or_cards", value=" ".join(tokens[index:]), die=face, rest=rest)
    return face, rest


def _split_words(answer: str) -> list[str]:
    return answer.replace(",", " , ").removesuffix(".").split()


def _find_face_index(tokens: Sequence[str], roller_name: str = "") -> int | None:
    """Return the index of the first number, if only fillers and `roller_name` precede it. A signed one is no face."""
    fillers = {*get_word_class("rolled"), *get_word_class("fillers"), *normalize_text(roller_name).split()}
    for index, token in enumerate(map(normalize_text, tokens)):
        if find_number(token):
            return None if is_signed(token) else index
        if not (is_stop_word(token) or token in fillers):
            break
    return None

"""Reads hand-edited TOML. Keys may vary in case and language, but unknown keys and wrong types are errors."""

import re
import tomllib
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .. import limits
from ..errors import Refused, UnknownTokenError, convert_read_error, require_range
from ..i18n import get_spellings
from ..text.fuzzy import find_closest_match
from ..text.normalization import normalize_text, parse_single_line, strip_invisible

# tomllib's memory grows with the square of a dotted key's length.
_DEEP_KEY = r"""(?:\.\s*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')\s*+)""" + f"{{{limits.MAX_TOML_KEY_PARTS}}}"


def read_file[T](path: Path | str, interpret: Callable[[dict[str, Any]], T]) -> T:
    """Return the result of `interpret` on the TOML file at `path`. Every error names the file."""
    try:
        with Path(path).open("rb") as file:
            return parse_content(file.read(limits.MAX_TOML_BYTES + 1), interpret)
    except OSError as error:
        raise Refused("in_file", path=path, cause=convert_read_error(error)) from error
    except Refused as error:
        raise Refused("in_file", path=path, cause=error) from error


def parse_content[T](content: bytes, interpret: Callable[[dict[str, Any]], T]) -> T:
    if len(content) > limits.MAX_TOML_BYTES:
        raise Refused("large_file", limit=limits.MAX_TOML_BYTES // 1024)
    document = _decode_document(content)
    with use_original_keys_in_errors(document):
        return interpret(document)


def _decode_document(content: bytes) -> dict[str, Any]:
    try:
        source = _undo_smart_punctuation(content.decode("utf-8-sig"))
        if source.count(".") >= limits.MAX_TOML_KEY_PARTS and re.search(_DEEP_KEY, source):
            raise Refused("deep_key", limit=limits.MAX_TOML_KEY_PARTS)
        document = tomllib.loads(source)
        repr(document)  # Raises for a value too long or too deep to show in a message.
    except UnicodeDecodeError as error:
        raise Refused("not_utf8") from error
    except tomllib.TOMLDecodeError as error:
        raise _diagnose_syntax_error(error) or Refused("bad_toml", detail=str(error)) from error
    except (ValueError, RecursionError) as error:
        raise Refused("bad_toml", detail=str(error)) from error
    return document


def _diagnose_syntax_error(error: tomllib.TOMLDecodeError) -> Refused | None:
    """Return the cause of a common syntax error, for which tomllib would only say what it expected."""
    number = error.lineno
    line = _mask_strings_and_comments(error.doc.split("\n")[number - 1])
    for key in re.findall(r"(?:^|[{,.\[]) *+(\w[\w -]*?) *(?=[=.\]])", line):
        if " " in key or not key.isascii():
            return Refused("key_needs_quotes", key=key, line=number)
    for value in re.findall(r"""= *+([^\s"'{\[][^"',}]*+)""", line):
        if not re.fullmatch(r"[-+\d_. ]+|true|false", value.strip(), re.IGNORECASE) and "=" not in value:
            return Refused("value_needs_quotes", value=value.strip(), line=number)
    before, after = map(_mask_strings_and_comments, (error.doc[: error.pos], error.doc[error.pos :]))
    if before.rstrip(" \t").endswith("=") and not after.partition("\n")[0].strip():
        return Refused("value_on_another_line", line=number)
    if error.msg == "Unclosed inline table":
        previous_number = before.rstrip().count("\n") + 1
        is_closed_later = after.partition("{")[0].count("}") or after.count("}") > after.count("{")
        return Refused("missing_comma" if is_closed_later else "missing_brace", line=previous_number)
    return None


def _mask_strings_and_comments(source: str) -> str:
    """Return `source` with each string emptied and each comment removed."""
    return re.sub(r"""("[^"\n]*"|'[^'\n]*')|#.*""", lambda match: '""' if match[1] else "", source)


def _undo_smart_punctuation(source: str) -> str:
    """Replace a word processor's spaces, and its quotes and minus sign in a value, with ASCII."""
    source = re.sub(r"(?m)^([^=\n]*= *)[“«‘]([^\n\"]*)[”»’]", r'\1"\2"', strip_invisible(source))
    return re.sub(r"(?m)^([^=\n]*= *)[−–]", r"\1-", source)


def normalize_keys(prefix: str, value: object, keys: Collection[str]) -> dict[str, object]:
    """Return the table `value` with its keys mapped to `keys`, in any case or language. Raise for any other key."""
    key_by_lowercase = {key.lower(): key for key in keys}
    key_by_spelling = {
        spelling: key_by_lowercase[english] for spelling, english in get_spellings(key_by_lowercase).items()
    }
    values: dict[str, object] = {}
    for raw_key, entry in require_table(prefix.removesuffix("."), value).items():
        key = key_by_spelling.get(_normalize_key(raw_key))
        if key is None:
            closest_match = find_closest_match(raw_key, key_by_spelling, cutoff=0.5)
            closest_match = closest_match and prefix + closest_match
            raise UnknownTokenError(
                "unknown_key", value=raw_key, key=prefix + raw_key, keys=tuple(keys), nearest=closest_match
            )
        if key in values:
            raise Refused("key_twice", key=prefix + key)
        values[key] = entry
    return values


def require_table(key: str, value: object) -> Mapping[str, object]:
    if not isinstance(value, Mapping):
        raise Refused("needs_table", key=key)
    return value


def require_integer(key: str, value: object, allowed: range) -> int:
    low, high = allowed[0], allowed[-1]
    if type(value) is not int:
        raise Refused("needs_number", key=key, value=repr(value), low=low, high=high)
    return require_range(key, value, low, high)


def require_text(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise Refused("needs_text", key=key, value=value)
    return parse_single_line(" ".join(value.split()))


def require_boolean(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise Refused("needs_boolean", key=key, value=repr(value))
    return value


def matches_key(raw_key: str, key: str) -> bool:
    return _normalize_key(raw_key) in get_spellings([key])


@contextmanager
def add_key_to_errors(key: str) -> Iterator[None]:
    try:
        yield
    except Refused as error:
        raise Refused("in_key", key=key, cause=error) from error


@contextmanager
def use_original_keys_in_errors(values: Mapping[str, object]) -> Iterator[None]:
    """Rewrite an error's key `goals.troll.size` as `objetivos.troll.Tamaño`, if that is its spelling in `values`."""
    try:
        yield
    except Refused as error:
        for parameter in ("key", "name"):
            if parameter in error.facts:
                error.facts[parameter] = _find_original_key(str(error.facts[parameter]), values)
        raise


def _find_original_key(key: str, values: object) -> str:
    first, dot, remainder = key.partition(".")
    if not isinstance(values, Mapping):
        return key
    raw_key = (
        first
        if first in values
        else next((candidate for candidate in values if matches_key(candidate, first.lower())), first)
    )
    return raw_key + dot + (remainder and _find_original_key(remainder, values.get(raw_key)))


def _normalize_key(raw_key: str) -> str:
    return normalize_text(raw_key).replace(" ", "_").replace("-", "_")

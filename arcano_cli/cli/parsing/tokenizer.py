"""Splits a line of a batch or of the REPL into tokens."""

import io
import re
import shlex

from ...errors import Refused
from ...limits import MAX_LINE_BYTES
from ...system.quoting import ESCAPE_CHARACTER
from ...text.normalization import is_valid_text, normalize_text
from .option_parser import QuotedToken

_IN_DOUBLE_QUOTES = r'"(?:[^"\\]|\\.)*"' if ESCAPE_CHARACTER else r'"[^"]*"'
_QUOTED = rf"'[^']*'|{_IN_DOUBLE_QUOTES}"
_IN_QUOTES = rf"(?:{_QUOTED})+"
# Quotes enclose a whole token, a value (--label="a b") or the name of a bar ("rey orco"=20, 4x"lobo gris"=10).
_QUOTED_TOKEN = rf"""(?:--[\w-]+=)?{_IN_QUOTES}|(?:\d+[x×*])?{_IN_QUOTES}=[^\s'"\\]*"""
_ESCAPED = r"|\\." if ESCAPE_CHARACTER else ""
# In these an apostrophe keeps its meaning: quotes, the name of a pack as in 4x'lobo gris'=10, an escape and a comment.
_VERBATIM = rf"{_QUOTED}|(?<!\S)\d+[xX]'[^']*'={_ESCAPED}|(?<!\S)#.*"
_APOSTROPHE_IN_WORD = rf"(?:(?<=[^\W\d_])|(?<=[\u0300-\u036f]))'(?=[^\W\d_])|({_VERBATIM})"
_PROSE_TOKEN = rf"({_QUOTED_TOKEN})(?=\s|$)|\S+"


def validate_line(text: str) -> str:
    if "\0" in text or not is_valid_text(text):
        raise Refused("not_utf8")
    if len(text.encode()) > MAX_LINE_BYTES:
        raise Refused("long_line", limit=MAX_LINE_BYTES // 1024)
    return text


def strip_program_name(tokens: list[str]) -> list[str]:
    return tokens[1:] if tokens and normalize_text(tokens[0]) == "arcano" else tokens


def split_prose(text: str) -> list[str]:
    """Split `text` at spaces.

    Quotes count only around a whole token or name, so the apostrophe in O'Neil opens none.
    """
    tokens: list[str] = []
    for match in re.finditer(_PROSE_TOKEN, text):
        token = match[0]
        if match[1]:
            token = QuotedToken(split_shell_tokens(token)[0][0])
            token.raw_text = match[0]
        tokens.append(token)
    return tokens


def split_shell_tokens(text: str) -> tuple[list[str], str]:
    """Return the tokens before the first that starts with `#`, and the text from there on. `O'Neil` opens no quote."""
    text = re.sub(_APOSTROPHE_IN_WORD, lambda match: match[1] or '"\'"', text)
    source = io.StringIO(text)
    lexer = shlex.shlex(source, posix=True)
    # shlex would also take the # of `orco#2` for a comment.
    lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", ESCAPE_CHARACTER
    tokens = []
    try:
        while (
            not (remainder := text[source.tell() :].lstrip()).startswith("#")
            and (token := lexer.get_token()) is not None
        ):
            tokens.append(token)
    except ValueError as error:
        raise Refused("open_quote") from error
    return tokens, remainder

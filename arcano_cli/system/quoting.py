"""Shell quoting that bash, zsh, fish, PowerShell and cmd.exe parse alike."""

import re
from collections.abc import Iterable

from . import WINDOWS

# In a batch, as in the system's own shell. On Windows a backslash belongs to a path.
ESCAPE_CHARACTER = "" if WINDOWS else "\\"

_APOSTROPHES = "['‘’‚‛]"  # PowerShell takes the curly ones for the straight one.


def quote_command(tokens: Iterable[str]) -> str | None:
    """Join `tokens` into a line for bash, zsh, fish and PowerShell alike, or on Windows for cmd.exe and PowerShell.

    Return None if a token has no quoting that all of those shells parse alike.
    """
    quoted = list(map(_quote_for_windows if WINDOWS else _quote_for_posix, tokens))
    return None if None in quoted else " ".join(map(str, quoted))


def _quote_for_posix(token: str) -> str | None:
    if re.fullmatch(r"[\w+:./%-][\w+:./%=@-]*", token):  # zsh obeys a leading =, and PowerShell a leading @.
        return token
    if re.search(r"\\(\\|$|['‘’])", token):  # fish obeys these backslashes even within single quotes.
        return None
    if not re.search(_APOSTROPHES, token):
        return f"'{token}'"
    if not re.search(r'[$`\\!"“”„]', token):
        return f'"{token}"'
    # Each piece gets the quotes that suit it: ¡'O'"'"'Neil!'. PowerShell joins them only after an unquoted start.
    # That start takes every letter, since in a batch a quote between two letters is text.
    prefix = re.match(r"[^\W\d]\w*|[¡¿]", token)
    if not prefix:
        return None
    pieces = filter(None, re.split(f"({_APOSTROPHES})", token[prefix.end() :]))
    return prefix[0] + "".join(f'"{piece}"' if re.match(_APOSTROPHES, piece) else f"'{piece}'" for piece in pieces)


def _quote_for_windows(token: str) -> str | None:
    if re.fullmatch(r"[\w+=:./\\-]+", token):
        return token
    # Within double quotes PowerShell still obeys $, ` and any double quote, and cmd.exe obeys %. No escape suits both.
    if re.search(r'\$(?!\\)|[`%"“”„]', token):
        return None
    # A backslash would escape the closing quote; a space after it is ignored in a name and in a path.
    return f'"{token} "' if token.endswith("\\") else f'"{token}"'

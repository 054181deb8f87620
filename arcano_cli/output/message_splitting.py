"""Splits a reply's text into a few non-empty chat messages within the length limit."""

import re
from collections.abc import Iterator
from itertools import islice

from .. import limits
from .renderers.markdown import neutralize_mentions

_FENCE = "```"
_OPENING_FENCE = re.compile(r"```[\w .]{0,40}")  # It may name a language.


def split_into_posts(text: str, truncation_notice: str) -> list[str]:
    """Split `text` between lines where possible. If it doesn't fit, the last post ends with `truncation_notice`."""
    posts = list(islice(_split_text(neutralize_mentions(text), limits.MAX_POST_LENGTH), limits.MAX_POSTS + 1))
    if len(posts) <= limits.MAX_POSTS:
        return posts
    ending = f"\n{truncation_notice}"
    last = next(_split_text(posts[limits.MAX_POSTS - 1], limits.MAX_POST_LENGTH - _measure_utf16_length(ending)))
    return [*posts[: limits.MAX_POSTS - 1], last + ending]


def _split_text(text: str, max_length: int) -> Iterator[str]:
    """Yield pieces of `text` within `max_length`.

    A split code block is closed and reopened, to keep its text literal.
    """
    text = text.strip()
    while _measure_utf16_length(text[: max_length + 1]) > max_length:
        end = _find_split_offset(text, max_length - len(f"\n{_FENCE}"))
        post, text = text[:end].rstrip(), text[end:].lstrip("\n")
        if opening := _find_unclosed_fence(post):
            post, text = _split_code_block(post, text, opening)
        if post.strip():
            yield post
    if text.strip():
        yield text


def _find_unclosed_fence(post: str) -> str | None:
    """Return the opening fence of the code block that `post` ends in, or None."""
    opening = None
    for line in post.split("\n"):
        if opening and line == _FENCE:
            opening = None
        elif not opening and _OPENING_FENCE.fullmatch(line):
            opening = line
    return opening


def _split_code_block(post: str, remainder: str, opening: str) -> tuple[str, str]:
    """Close the code block in `post` and reopen it in `remainder`, leaving no empty block in either."""
    before, _, last_line = post.rpartition("\n")
    next_line, _, after = remainder.partition("\n")
    if last_line == opening:
        return before.rstrip(), f"{opening}\n{remainder}"
    if next_line == _FENCE:
        return f"{post}\n{_FENCE}", after.lstrip("\n")
    return f"{post}\n{_FENCE}", f"{opening}\n{remainder}"


def _find_split_offset(text: str, max_length: int) -> int:
    """Return an offset after a line, or else after a word, or else anywhere outside a backslash escape."""
    prefix = text[:max_length]
    while _measure_utf16_length(prefix) > max_length:
        prefix = prefix[:-1]
    for separator in ("\n", " "):
        before = prefix.rpartition(separator)[0]
        if before.strip() and not _OPENING_FENCE.fullmatch(before.strip()):
            return len(before) + 1
    return len(prefix.rstrip("\\")) or len(prefix) // 2 * 2


def _measure_utf16_length(text: str) -> int:
    """Return the length of `text` in UTF-16 code units, which is how Discord counts."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2

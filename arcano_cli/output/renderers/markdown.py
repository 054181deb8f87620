"""Renders a document as Markdown for a chat client, which draws no tables, or for a notes app."""

import re
from collections.abc import Sequence
from itertools import groupby

from ..document import Block, CardFaces, Cell, Grid, MarkdownSource, Paragraph, Step, Verbatim, to_plain_text, to_spans
from . import plain

_BOLD_STYLES = ("strong", "good", "bad", "crit", "notice")
_ZERO_WIDTH_SPACE = "\u200b"
# What can't stand in a notes app's [[link]], since a chat would take it for markup, a web link or an emoji.
_UNSAFE_IN_LINK = r"[][\\`*~<>$]|(?<![^\W_])_|_(?![^\W_])|&#?\w+;|\|\||==|%%|:(?!\s|\d+\b(?!:))|www\."
# A command that we quote stays code, and such a link stays a link. After a ! it would embed a file.
_PRESERVED = rf"`arcano[a-z -]*`|(?<!!)\[\[(?:(?!{_UNSAFE_IN_LINK}).)+\]\](?![(\[])"
# Anything else that could be markup, a link or an emoji is escaped.
_MARKUP = rf"({_PRESERVED})|[\\`*_~|<>\[\]#$&^]|=(?==)|%(?=%)|:(?=[^\s\d])|:(?=\d+:)|(?<=www)\."
_MENTION_PATTERN = rf"(?i)(?:@|discord(?:app)?\.(?=\w))(?!{_ZERO_WIDTH_SPACE})"


def render(blocks: Sequence[Block]) -> str:
    """Render steps as lists, and grids and commands as code. Blank lines separate all other blocks."""
    blocks = [block.fallback if isinstance(block, CardFaces) else block for block in blocks]
    parts = [
        ("\n" if block_type is Step else "\n\n").join(filter(None, map(_render_block, group)))
        for block_type, group in groupby(blocks, type)
    ]
    return "".join(f"{part}\n\n" for part in parts if part).removesuffix("\n")


def _render_block(block: Block) -> str:
    match block:
        case Step(label, text, note):
            name = f"**{_escape_markup(to_plain_text(label).strip())}** " if to_plain_text(label).strip() else ""
            return (
                "- " + _escape_list_marker(name + _render_inline(text)) + (f" · {_escape_markup(note)}" if note else "")
            )
        case Paragraph(text) if any(span.style == "command" for span in to_spans(text)):
            return _render_code_block(to_plain_text(text).strip())
        case Paragraph(text):
            return _escape_list_marker(_render_inline(text))
        case Grid():
            return _render_code_block(plain.render([block]).rstrip())
        case Verbatim(source):
            return f"```\n{source.rstrip()}\n```"
        case MarkdownSource(markdown):
            return markdown.rstrip()
    return ""


def _escape_list_marker(line: str) -> str:
    """Escape the start of a `line` such as `- a`, `1.` or `---`, which would become a list or a rule."""
    return re.sub(r"^(\d*)([-+.)])(?=[ -]|$)", r"\1\\\2", line)


def _render_inline(cell: Cell) -> str:
    pieces = [
        re.sub(r"\S(.*\S)?", r"**\g<0>**", _escape_markup(text)) if style in _BOLD_STYLES else _escape_markup(text)
        for text, style in to_spans(cell)
    ]
    return " ".join("".join(pieces).split())


def _escape_markup(text: str) -> str:
    return neutralize_mentions(re.sub(_MARKUP, lambda match: match[1] or f"\\{match[0]}", text))


def _render_code_block(text: str) -> str:
    inside = neutralize_mentions(re.sub("`(?=`)", f"`{_ZERO_WIDTH_SPACE}", text))
    return f"```\n{inside}\n```"


def neutralize_mentions(text: str) -> str:
    """Insert a zero-width space in mentions such as @everyone and in invitation links.

    A backslash doesn't disable them.
    """
    return re.sub(_MENTION_PATTERN, rf"\g<0>{_ZERO_WIDTH_SPACE}", text)

"""Reads the lines of a batch, and splits each into tokens."""

import io
import re
from collections.abc import Iterator
from contextlib import nullcontext

from ...errors import Refused, convert_read_error
from ...limits import MAX_LINE_BYTES
from ...text.normalization import strip_invisible
from ..campaign import expand_path
from ..context import Context
from ..parsing.option_parser import OptionParser
from ..parsing.tokenizer import split_prose, split_shell_tokens, strip_program_name, validate_line
from ..streams import TEXT_INPUT


def iter_lines(context: Context, file: str, only_at_line_feeds: bool) -> Iterator[str]:
    """Yield each line of `file` as it arrives.

    An overlong one is truncated, to be rejected later, and its rest is skipped.
    """
    try:
        with nullcontext(context.streams.stdin) if file == "-" else expand_path(file).open(**TEXT_INPUT) as stream:
            if only_at_line_feeds and isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(newline="\n")
            while line := stream.readline(MAX_LINE_BYTES + 1):
                yield line.removesuffix("\n")
                while line and not line.endswith("\n"):
                    line = stream.readline(MAX_LINE_BYTES)
    except OSError as error:
        source = context.translator("standard input") if file == "-" else file
        raise Refused("in_file", path=source, cause=convert_read_error(error)) from error


def split_batch_line(text: str, context: Context) -> tuple[list[str], str]:
    """Split `text` as a shell would, without expansion. Return its tokens, and whatever follows a lone `#`.

    A note is split as prose, and keeps any `#`.
    """
    text = strip_invisible(validate_line(text)).strip()
    if text.startswith("#"):
        return [], ""
    tokens = strip_program_name(split_prose(text))
    if not re.search(r"""['"\\#]""", text):
        return tokens, ""
    if OptionParser(context.program, tokens).command.takes_prose:
        return tokens, ""
    tokens, remainder = split_shell_tokens(text)
    if remainder and remainder.split()[0] != "#":
        raise Refused("comment_or_word", value=remainder.split()[0])
    return strip_program_name(tokens), remainder.removeprefix("#").strip()

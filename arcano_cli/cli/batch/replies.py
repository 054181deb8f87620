"""Collects the whole output of one batch line into one line of JSON, for a bot."""

import io
import json
import traceback
from collections.abc import Callable

from ... import limits
from ...dice import SeededDice
from ...errors import ArcanoError, Refused
from ...i18n import escape_unprintable
from ...output.document import Paragraph
from ...output.message_splitting import split_into_posts
from ...output.renderers import markdown
from ...output.reply_buffer import ReplyBuffer
from ...output.views import SCHEMA_VERSION
from ..context import Context
from ..dispatch import warn_if_post_too_long
from ..messages import get_exit_status, print_line_to_stderr
from ..streams import Streams


class _LimitedDice(SeededDice):
    """Continues the sequence of `dice`, and raises past the dice limit of a reply."""

    def __init__(self, dice: SeededDice) -> None:
        vars(self).update(vars(dice))
        self._remaining_count = limits.MAX_REPLY_DICE

    def roll(self, sides: int) -> int:
        self._remaining_count -= 1
        if self._remaining_count < 0:
            raise Refused("too_many_reply_dice", limit=limits.MAX_REPLY_DICE)
        return super().roll(sides)


def run_with_reply(context: Context, run_line: Callable[[], int]) -> int:
    """Call `run_line` with captured streams, write its reply to standard output, and return its exit status."""
    streams, text, notes = context.streams, io.StringIO(), io.StringIO()
    context.streams = Streams({}, io.StringIO(), text, notes)
    context.dice = _LimitedDice(context.dice)
    buffer = context.reply = ReplyBuffer()
    try:
        status = run_line()
        results, output_text, message = buffer.results, text.getvalue(), None
    except Exception as raised:  # A bot would wait for ever for a reply that never came.
        error = raised if isinstance(raised, ArcanoError) else Refused("bug", detail=repr(raised))
        status = get_exit_status(error)
        results, output_text, message = [], "", _sanitize_for_chat(error.message(context.translator), context)
        for suggestion in error.suggestions:
            print_line_to_stderr(context, f"  {escape_unprintable(suggestion)}")
        # An exception and its frames form a reference cycle, which would accumulate until the next collection.
        traceback.clear_frames(raised.__traceback__)
        raised.__traceback__ = None

    def list_notes() -> list[str]:
        return [_sanitize_for_chat(note, context) for note in notes.getvalue().splitlines()]

    output_text = output_text.rstrip("\n")
    full_text = "\n".join(filter(None, [output_text, message, *list_notes()]))
    posts = split_into_posts(full_text, context.translator("More was left out. Ask for less."))
    if output_text:
        warn_if_post_too_long(context)  # That is true of the text, and not of the posts.
    head = json.dumps({"schema": SCHEMA_VERSION, "kind": "reply", "line": context.line_number, "status": status})
    tail = json.dumps({"text": output_text, "notes": list_notes(), "error": message, "posts": posts})
    # The results are JSON already, so they are set between the other keys as they are.
    streams.out.write(f'{head[:-1]}, "results": [{", ".join(results)}], {tail[1:]}\n')
    return status


def _sanitize_for_chat(text: str, context: Context) -> str:
    text = context.campaign.redact_paths(text)
    if context.settings.output_format.name == "markdown":
        return markdown.render([Paragraph(text)]).rstrip()
    return text

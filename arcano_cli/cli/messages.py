"""Writes notices, errors and prompts to standard error."""

from contextlib import suppress

from ..errors import ArcanoError, Refused
from ..i18n import escape_unprintable
from ..output.document import Cell, Document, Span
from ..output.views.error import describe_error
from .context import Context


def print_notice(context: Context, message: str, /, **parameters: object) -> None:
    """Translate `message`, format it with `parameters`, and print it as a note."""
    text = escape_unprintable(context.translator(message, **parameters))
    if context.reply:  # A reply has its own keys for notes and for the line number.
        print_line_to_stderr(context, text)
    else:
        location = context.translator("line {n}", n=context.line_number) + ": " if context.line_number else ""
        print_line_to_stderr(context, [Span(context.translator("Note:"), "notice"), " ", location + text])


def print_error(context: Context, error: ArcanoError) -> int:
    """Print `error`, and return its exit status."""
    document = context.create_document()
    describe_error(document, error)
    print_to_stderr(context, document)
    return get_exit_status(error)


def print_line_to_stderr(context: Context, text: Cell) -> None:
    document = context.create_document()
    document.add_line(text)
    print_to_stderr(context, document)


def print_to_stderr(context: Context, document: Document) -> None:
    with suppress(ArcanoError):  # A failure to write to standard error can't be reported.
        context.streams.err.show_blocks(document.get_blocks())


EXIT_BAD_INPUT, EXIT_STORAGE_ERROR = 2, 3


def get_exit_status(error: ArcanoError) -> int:
    return EXIT_BAD_INPUT if isinstance(error.first_cause, Refused) else EXIT_STORAGE_ERROR

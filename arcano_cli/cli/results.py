"""Writes a command's results to standard output."""

from collections.abc import Callable, Sequence

from ..output.document import Span
from ..output.repeated_results import write_repeated_results
from ..output.result_writer import RenderedResults
from ..output.views import RepeatView, View
from .context import Context


def show_results[R](context: Context, view: View[R], records: Sequence[R]) -> None:
    writer = context.result_writer
    writer.write(writer.render(view, records))
    context.last_results = view, records


def show_remark(context: Context, text: str) -> None:
    """Add `text` as a line after the results, in the formats for people only."""
    if context.settings.output_format.is_human_readable:
        document = context.create_document()
        document.add_line(Span(text, "notice"))
        context.result_writer.write(RenderedResults(document.blocks))


def show_repeated_results[R](
    context: Context,
    repeat_view: RepeatView[R],
    generators: Sequence[tuple[str, Callable[[], R]]],
    times: int,
    is_cacheable: bool = True,
) -> bool:
    """Call each of the named `generators` `times` times, show a line for each result, and return whether any failed."""
    if context.reply:
        context.reply.require_capacity(times * len(generators))
    with context.track_progress(streaming=True) as progress:
        return write_repeated_results(context.result_writer, repeat_view, generators, times, progress, is_cacheable)

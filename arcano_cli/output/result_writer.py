"""Renders a command's records in the requested format, and writes them to a stream."""

from collections.abc import Callable, Sequence

from ..records import NamedTuple
from .document import Block, Document, Paragraph
from .renderers import machine
from .reply_buffer import ReplyBuffer
from .stream import OutputStream
from .views import JsonData, OutputFormat, View


class RenderedResults(NamedTuple):
    """Results that are ready to write: `blocks` for people, or `text` for programs under any CSV `header`.

    `results` is their JSON, if a reply collects it.
    """

    blocks: Sequence[Block] = ()
    text: str = ""
    header: str = ""
    results: Sequence[str] = ()


class ResultWriter(NamedTuple):
    """`get_run_keys` returns the JSON keys of the invocation: its label, its seed, and its line in a batch.

    If there is a `reply`, the JSON of everything that is written is added to it.
    """

    stream: OutputStream
    output_format: OutputFormat
    brief: bool
    create_document: Callable[[], Document]
    get_run_keys: Callable[[], JsonData]
    reply: ReplyBuffer | None = None

    def render[R](self, view: View[R], records: Sequence[R]) -> RenderedResults:
        results = self.encode_for_reply(view, records)
        return self._render_in_format(view, records)._replace(results=results)

    def encode_for_reply[R](self, view: View[R], records: Sequence[R]) -> list[str]:
        if not self.reply:
            return []
        self.reply.require_capacity(len(records))
        return self.reply.encode_results(view.to_json(record, self.get_run_keys()) for record in records)

    def _render_in_format[R](self, view: View[R], records: Sequence[R]) -> RenderedResults:
        if not self.output_format.is_human_readable:
            run_keys = self.get_run_keys()
            text = "".join(
                [machine.render_result(view, view.to_json(record, run_keys), self.output_format) for record in records]
            )
            return RenderedResults(
                text=text, header=machine.render_csv_header(view, run_keys) if self.output_format.name == "csv" else ""
            )
        document = self.create_document()
        if self.brief and view.format_brief:
            for record in records:
                document.add_line(view.format_brief(document, record), no_wrap=not document.is_in_repl)
            document.has_house_mark = False  # House values keep their mark, but get no line to explain it.
        else:
            view.describe(document, records)
        return self.finish_document(document)

    def finish_document(self, document: Document) -> RenderedResults:
        """Return the blocks of `document`. In a batch, a blank line follows each result."""
        return RenderedResults(
            [*document.get_blocks(), Paragraph()] if "line" in self.get_run_keys() else document.get_blocks()
        )

    def write(self, rendered: RenderedResults) -> None:
        if self.reply:
            self.reply.results += rendered.results
        if self.output_format.is_human_readable:
            self.stream.show_blocks(rendered.blocks, as_markdown=self.output_format.name == "markdown")
        else:
            self.stream.write(rendered.text, rendered.header)

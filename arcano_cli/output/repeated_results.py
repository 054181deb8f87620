"""Writes the results of `--times`: one line each, and for people a final summary."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain, cycle

from .document import Document, Paragraph
from .formatting import format_percent, format_result_title
from .progress import Progress
from .result_writer import RenderedResults, ResultWriter
from .views import RepeatView

_MAX_CACHED_LINES = 2048
_LINES_PER_WRITE = 256


def write_repeated_results[R](
    writer: ResultWriter,
    repeat_view: RepeatView[R],
    generators: Sequence[tuple[str, Callable[[], R]]],
    times: int,
    progress: Progress,
    is_cacheable: bool,
) -> bool:
    """Call each of `generators` `times` times in constant memory, and return whether any result failed.

    If `is_cacheable`, as for a few dice, equal results are rendered only once.
    """
    document, is_human_readable = writer.create_document(), writer.output_format.is_human_readable
    summaries = [_Summary(repeat_view, name if len(generators) > 1 else "") for name, _ in generators]

    # A reply must count each result toward its limits, so it caches none.
    @lru_cache(maxsize=_MAX_CACHED_LINES if is_cacheable and not writer.reply else 0)
    # Equal records of different generators may render differently.
    def render_record(generator_index: int, record: R) -> RenderedResults:
        if is_human_readable and repeat_view.view.format_brief:
            return RenderedResults(
                [Paragraph(repeat_view.view.format_brief(document, record), no_wrap=True)],
                results=writer.encode_for_reply(repeat_view.view, [record]),
            )
        return writer.render(repeat_view.view, [record])

    chunk_size, has_failure = _LINES_PER_WRITE if is_cacheable else 1, False
    for done_count in progress.track(range(0, times, chunk_size)):
        records = [generate() for _ in range(min(chunk_size, times - done_count)) for _, generate in generators]
        blocks, texts, headers, results = zip(*map(render_record, cycle(range(len(generators))), records), strict=True)
        writer.write(RenderedResults([*chain(*blocks)], "".join(texts), headers[0], [*chain(*results)]))
        has_failure = has_failure or bool(repeat_view.get_tier and not all(map(repeat_view.get_tier, records)))
        for index, summary in enumerate(summaries if is_human_readable else ()):
            summary.add_records(records[index :: len(generators)])
    if is_human_readable:
        for summary in summaries:
            summary.add_to_document(document)
        writer.write(writer.finish_document(document))
    return has_failure


class _Summary[R]:
    def __init__(self, repeat_view: RepeatView[R], name: str) -> None:
        self._repeat_view, self._name = repeat_view, name
        self._roll_count = self._sum = 0
        self._extremes: list[int] = []
        self._tiers: Counter[int] = Counter()

    def add_records(self, records: Sequence[R]) -> None:
        values = list(map(self._repeat_view.get_value, records))
        self._roll_count += len(values)
        self._sum += sum(values)
        self._extremes = [min(values + self._extremes), max(values + self._extremes)]
        if self._repeat_view.get_tier:
            self._tiers.update(map(self._repeat_view.get_tier, records))

    def add_to_document(self, document: Document) -> None:
        translator, (low, high) = document.translator, self._extremes
        document.add_line()
        document.add_step(translator("Rolls"), str(self._roll_count), self._name)
        for tier, count in sorted(self._tiers.items()):
            document.add_step(
                format_result_title(translator, tier), str(count), format_percent(count / self._roll_count)
            )
        spread = translator(
            "mean {mean:.2f}, from {low} to {high}", mean=self._sum / self._roll_count, low=low, high=high
        )
        document.add_step(translator(self._repeat_view.label), spread)

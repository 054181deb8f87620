"""Writes new bar sizes into an adventure file, and changes nothing else in it.

A size has many spellings, and tomllib doesn't report positions. So each candidate span is replaced by a sentinel
number, and the text is parsed again to see which bar has that size.
"""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import mkstemp

from .. import limits
from ..errors import Refused, StorageError
from ..i18n import Translator
from ..records import NamedTuple
from ..rules.ruleset import Ruleset
from ..system.signals import defer_interrupts
from ..table.conflicts import PlannedConflict
from ..text.normalization import normalize_text
from . import toml_reader
from .adventure import parse_adventure


class _SizeSpan(NamedTuple):
    """A span of the text, and the `template` that replaces it, in which {} is the size."""

    start: int
    end: int
    template: str = "{}"

    def substitute_size(self, text: str, size: int) -> str:
        return text[: self.start] + self.template.format(size) + text[self.end :]


def write_sizes(
    path: Path, plans: Sequence[PlannedConflict], target_plans: Sequence[PlannedConflict], rules: Ruleset
) -> None:
    """Rewrite the file of `plans` to parse as `target_plans`, which differ only in sizes.

    If that fails, leave it and raise.
    """
    try:
        with path.open("r+b") as file:  # Raises for a read-only file.
            old_content = file.read(limits.MAX_TOML_BYTES + 1)
        new_content = _replace_sizes(old_content.decode(errors="replace"), plans, target_plans, rules).encode()
        if _try_parse(new_content, rules) != target_plans:
            raise Refused("sizes_not_written", path=path)
        with defer_interrupts():
            _overwrite_with_backup(path, old_content, new_content)
    except OSError as error:
        raise StorageError("unwritable", path=path, detail=error.strerror) from error


def _overwrite_with_backup(path: Path, old_content: bytes, new_content: bytes) -> None:
    """Overwrite `path` itself, which keeps its owner, permissions and links. A private backup exists meanwhile."""
    try:
        handle, name = mkstemp(prefix=f"{path.name}.", suffix=".old", dir=path.parent)
    except OSError as error:
        raise StorageError("no_room_for_a_copy", path=path.absolute().parent, detail=error.strerror) from error
    os.close(handle)
    backup_path = Path(name)
    try:
        _overwrite_file(backup_path, old_content)
    except OSError:
        backup_path.unlink()
        raise
    try:
        _overwrite_file(path, new_content)
    except OSError:
        _restore_content(path, old_content, backup_path)
        raise
    backup_path.unlink()


def _restore_content(path: Path, old_content: bytes, backup_path: Path) -> None:
    """Write `old_content` back. It fits in the blocks that the file still has."""
    try:
        _overwrite_file(path, old_content)
    except OSError as error:
        raise StorageError("old_text_kept", path=path, detail=error.strerror, copy=backup_path) from error
    backup_path.unlink()


def _overwrite_file(path: Path, content: bytes) -> None:
    with path.open("r+b") as file:
        file.write(content)
        file.truncate()  # This flushes too.
        os.fsync(file.fileno())


def _replace_sizes(
    text: str, plans: Sequence[PlannedConflict], target_plans: Sequence[PlannedConflict], rules: Ruleset
) -> str:
    sizes = {bar.size for plan in [*plans, *target_plans] for bar in plan.bars}
    sentinel = next(size for size in range(limits.MAX_POINTS, 0, -1) if size not in sizes)
    for span in sorted([*_iter_size_spans(text, sizes), *_iter_insertion_spans(text)], reverse=True):
        parsed_plans = _try_parse(span.substitute_size(text, sentinel).encode(), rules)
        new_sizes = [
            bar.size
            for plan, parsed_plan, target_plan in zip(plans, parsed_plans, target_plans, strict=False)
            for parsed_bar, bar in zip(parsed_plan.bars, target_plan.bars, strict=False)
            if parsed_bar.size == sentinel and bar not in plan.bars
        ]
        if new_sizes:
            text = span.substitute_size(text, new_sizes[0])
    return text


def _iter_size_spans(text: str, sizes: set[int]) -> Iterator[_SizeSpan]:
    for number in re.finditer(r"\d(?:_?\d){0,20}", text):
        if int(number[0]) in sizes:
            yield _SizeSpan(*number.span())


def _iter_insertion_spans(text: str) -> Iterator[_SizeSpan]:
    """Yield the span where each conflict would get a `goals` line: below its threat, in the same language."""
    line_end = "\r\n" if "\r\n" in text else "\n"
    for line in re.finditer(r"""(?m)^(?P<indent>[^\S\r\n]*)["']?(?P<key>\w+)["']?\s*=[^\r\n]*""", text):
        if toml_reader.matches_key(line["key"], "threat"):
            key = Translator("en" if normalize_text(line["key"]) == "threat" else "es").translate_keyword("goals")
            yield _SizeSpan(line.end(), line.end(), f"{line_end}{line['indent']}{key} = {{}}")


def _try_parse(content: bytes, rules: Ruleset) -> list[PlannedConflict]:
    try:
        return parse_adventure(content, rules)
    except Refused:
        return []

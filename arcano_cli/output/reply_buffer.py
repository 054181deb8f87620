"""Buffers the results of one bot reply until its line ends, and enforces the reply's limits."""

import json
import time
from collections.abc import Iterable

from .. import limits
from ..errors import Refused
from ..table.state import Table
from .views import JsonData

# Each result extends the deadline by this much, so that a slow machine still reaches the limit on results.
_SECONDS_PER_RESULT = 0.001


class ReplyBuffer:
    """`results` has the JSON of every result that has been shown."""

    def __init__(self) -> None:
        self.results: list[str] = []
        self._size = 0
        self._deadline = time.process_time() + limits.MAX_REPLY_SECONDS

    def create_child(self) -> ReplyBuffer:
        """Return an empty buffer with the same deadline, for the dry run of a suggestion."""
        child = ReplyBuffer()
        child._deadline = self._deadline
        return child

    def require_capacity(self, count: int) -> None:
        if len(self.results) + count > limits.MAX_REPLY_RESULTS:
            raise Refused("too_many_results", limit=limits.MAX_REPLY_RESULTS)

    def check_deadline(self) -> None:
        """Raise if the deadline has passed. A few results may be slow, such as advice for each of a hundred players."""
        if time.process_time() > self._deadline:
            raise Refused("heavy_reply")

    def check_table_size(self, before: Table, after: Table) -> None:
        """Raise if a move grows the table past its limits.

        Every move saves the whole table, so size slows later lines.
        """
        if len(after.players) > max(limits.MAX_REPLY_PLAYERS, len(before.players)):
            raise Refused("too_many_players", limit=limits.MAX_REPLY_PLAYERS)
        if len(after.bars) > max(limits.MAX_REPLY_BARS, len(before.bars)):
            raise Refused("too_many_bars", limit=limits.MAX_REPLY_BARS)

    def encode_results(self, results: Iterable[JsonData]) -> list[str]:
        lines = []
        for result in results:
            self.check_deadline()
            self._deadline += _SECONDS_PER_RESULT
            lines.append(json.dumps(result))
            self._size += len(lines[-1])
            if self._size > limits.MAX_REPLY_BYTES:
                raise Refused("heavy_reply")
        return lines

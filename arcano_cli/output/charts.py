"""Text charts of probabilities."""

from collections.abc import Mapping
from itertools import accumulate
from typing import SupportsFloat

from .document import Document, Grid, GridRows, Span
from .formatting import format_percent

_BAR_WIDTH = 24
_MAX_ROWS = 24
_TAIL_PROBABILITY = 0.001


def draw_bar(share: float, width: int = _BAR_WIDTH) -> Span:
    return Span("█" * round(share * width), "command")


def add_histogram(
    document: Document, heading: str, probabilities: Mapping[int, SupportsFloat], separate_zero: bool = False
) -> None:
    """Add a row for each total, with the probability of that or more. With `separate_zero`, 0 has its own row."""
    shares = {total: float(probability) for total, probability in probabilities.items()}
    zero_group = [[0]] if separate_zero and 0 in shares else []
    groups = zero_group + _bin_totals({total: share for total, share in shares.items() if [total] not in zero_group})
    sums = [sum(shares[total] for total in group) for group in groups]
    tail_sums = list(accumulate(reversed(sums)))[::-1]
    rows: GridRows = [
        [
            str(group[0]) if len(group) == 1 else document.translator("{low} to {high}", low=group[0], high=group[-1]),
            format_percent(max(share, 1e-9) if len(groups) > 1 else 1),
            format_percent(min(max(at_least, 1e-9), 1 - 1e-9) if index else 1),
            draw_bar(share / max(sums)),
        ]
        for index, (group, share, at_least) in enumerate(zip(groups, sums, tail_sums, strict=True))
    ]
    document.add_line()
    document.add_block(Grid([heading, document.translator("Chance"), document.translator("Or more"), ""], rows, "rrrl"))


def _bin_totals(shares: Mapping[int, float]) -> list[list[int]]:
    """Return the totals of each row.

    In a wide distribution, each thin tail is one row and the rest are binned evenly.
    """
    totals = list(shares)
    if len(totals) <= _MAX_ROWS:
        return [[total] for total in totals]
    tail_threshold = _TAIL_PROBABILITY * sum(shares.values())
    low = sum(cumulative < tail_threshold for cumulative in accumulate(shares.values()))
    high = len(totals) - sum(cumulative < tail_threshold for cumulative in accumulate(reversed(list(shares.values()))))
    step = (totals[high - 1] - totals[low]) // _MAX_ROWS + 1
    middle: dict[int, list[int]] = {}
    for total in totals[low:high]:
        middle.setdefault((total - totals[low]) // step, []).append(total)
    return [group for group in (totals[:low], *middle.values(), totals[high:]) if group]

"""The text of the REPL's prompt, before its ›."""

import shutil
from contextlib import suppress

from ..cli.context import Context
from ..cli.table_access import peek_table
from ..errors import ArcanoError
from ..output.formatting import format_bar_name, format_points_left
from ..table.conflicts import compute_current_threat
from ..table.packs import group_by_pack


def format_prompt_text(context: Context) -> str:
    """Return the round, the threat and the largest bar, with as many other bars as fit in half of the line."""
    translator, conflict = context.translator, peek_table(context).conflict
    if not conflict:
        return "arcano"
    with suppress(ArcanoError):  # The next command reports the error in the rules file.
        prefix = (
            f"{translator('Round {n}', n=conflict.round)} · {compute_current_threat(conflict, context.rules).value} · "
        )
        if conflict.won:
            return prefix + translator("won")
        standing = [group for group in group_by_pack(conflict.bars) if any(bar.left for bar in group)]
        labels = {
            f"{first.pack or format_bar_name(translator, first.name, len(conflict.bars))} "
            f"{format_points_left([first, *others])}": first.size
            for first, *others in standing
        }
        available_width = shutil.get_terminal_size().columns // 2 - len(" › ")
        text = prefix + ", ".join(labels)
        while len(text) > available_width and len(labels) > 1:
            del labels[min(reversed(labels), key=labels.__getitem__)]
            text = prefix + ", ".join([*labels, "…"])
        return text
    return "arcano"

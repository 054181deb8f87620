from typing import Annotated

import typer

from .. import limits
from ..cli.parameters import ValueType, declare_argument, format_examples
from ..cli.transaction import commit_move
from ..output.views.log import NOTE
from ..text.normalization import parse_free_text

app = typer.Typer()


@app.command("note", epilog=format_examples('arcano note "El troll huye"'))
def note(
    ctx: typer.Context,
    words: Annotated[list[str], declare_argument("TEXT...", "What to remember.", parser=ValueType(is_prose=True))],
) -> None:
    """Write a line in the log."""
    text = parse_free_text("note", " ".join(words), limits.MAX_NOTE_LENGTH)
    commit_move(ctx.obj, NOTE, lambda table: (table, [text]))

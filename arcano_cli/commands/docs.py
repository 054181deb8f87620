from importlib.resources import files
from typing import Annotated

import typer

from ..cli.parameters import TEXT_VALUE, declare_argument, format_examples
from ..cli.results import show_results
from ..output.views.text import MANUAL, TextRecord
from ..text.values import parse_choice

_DOCS_DIRECTORY = files("arcano_cli") / "docs"


app = typer.Typer()


def list_topics() -> list[str]:
    return sorted(
        page_file.name.removesuffix(".md") for page_file in _DOCS_DIRECTORY.iterdir() if page_file.name.endswith(".md")
    )


@app.command("docs", epilog=format_examples("arcano docs", "arcano docs rules", "arcano docs guia"))
def docs(
    ctx: typer.Context,
    topic: Annotated[
        str | None,
        declare_argument("TOPIC", "A page of the manual; by default, their list.", list_topics, parser=TEXT_VALUE),
    ] = None,
) -> None:
    """Read the manual."""
    requested_topic = (topic or "index").removesuffix(".md")
    name = parse_choice("TOPIC", requested_topic, list_topics())
    show_results(ctx.obj, MANUAL, [TextRecord(name, (_DOCS_DIRECTORY / f"{name}.md").read_text(encoding="utf-8"))])

from importlib.resources import files
from typing import Annotated

import typer

from ..cli.parameters import TEXT_VALUE, Capability, CommandSyntax, declare_argument, format_examples
from ..cli.results import show_results
from ..output.views.text import TEXT, TextRecord
from ..text.values import parse_choice

app = typer.Typer()

_SHELL_SCRIPTS = files("arcano_cli") / "cli" / "help" / "shells"

SHELLS = ("bash", "zsh", "fish", "powershell")


@app.command("completion", epilog=format_examples("arcano completion fish > ~/.config/fish/completions/arcano.fish"))
@CommandSyntax(capability=Capability.OWNER_ONLY)
def completion(
    ctx: typer.Context,
    shell: Annotated[
        str, declare_argument(f"{'|'.join(SHELLS)}", "Your shell.", lambda: list(SHELLS), parser=TEXT_VALUE)
    ],
) -> None:
    """Print a shell's script for Tab completion.

    `arcano docs shell` says where it goes.
    """
    name = parse_choice("SHELL", shell, SHELLS)
    show_results(ctx.obj, TEXT, [TextRecord(name, (_SHELL_SCRIPTS / name).read_text(encoding="utf-8"))])

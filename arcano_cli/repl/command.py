import typer

from ..cli.context import Context
from ..cli.parameters import Capability, CommandSyntax, format_examples
from ..errors import Refused
from ..options.common import SeedOption
from ..system.terminals import is_terminal
from .loop import Repl

app = typer.Typer()


@app.command("play", epilog=format_examples("arcano play", "arcano play --home campaign --lang es"))
@CommandSyntax(capability=Capability.READ_STDIN)
def play(ctx: typer.Context, seed: SeedOption = None) -> None:
    """Run an evening from one prompt, which shows what comes next.

    Press Enter for a numbered list, or type the same commands, without `arcano` and without a shell's quotes. You are
    asked for whatever a line lacks. `help` explains, and `exit` leaves.
    """
    context: Context = ctx.obj
    if context.repl:
        raise Refused("at_the_prompt_already")
    if not is_terminal(context.streams.stdin):
        raise Refused("play_needs_terminal")
    context.seed_dice(seed)
    Repl(context).run()

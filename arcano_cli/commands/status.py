import typer

from ..cli.context import Context
from ..cli.parameters import format_examples
from ..cli.results import show_results
from ..cli.table_access import load_table
from ..output.views.status import STATUS, Status
from ..table.conflicts import build_conflict_record

app = typer.Typer()


@app.command("status", epilog=format_examples("arcano status"))
def status(ctx: typer.Context) -> None:
    """Show the whole table on one screen."""
    context: Context = ctx.obj
    table = load_table(context)
    show_results(context, STATUS, [Status(table, table.conflict and build_conflict_record(table, context.rules))])

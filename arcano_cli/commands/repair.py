import typer

from ..cli.context import Context
from ..cli.parameters import Capability, CommandSyntax, format_examples
from ..cli.table_access import open_store
from ..output.views.repair import REPAIR
from ..storage.repair import repair_table as repair_file

app = typer.Typer()


@app.command("repair", epilog=format_examples("arcano repair"))
@CommandSyntax(capability=Capability.REPLACE_TABLE)
def repair(ctx: typer.Context) -> None:
    """Recover the intact entries of a damaged table.

    The damaged file is kept beside the new one. An intact table is left as it is.
    """
    context: Context = ctx.obj
    writer = context.result_writer
    with context.track_progress():
        rendered = repair_file(open_store(context), lambda report: writer.render(REPAIR, [report]))
    writer.write(rendered)

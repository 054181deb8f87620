import typer

from ..cli.context import Context
from ..cli.parameters import Capability, CommandSyntax, format_examples
from ..cli.results import show_results
from ..config.rules_file import create_rules_file, list_settings, require_no_rules_file
from ..output.views.rules import RULES_FILE, RULES_SHEET, UNWRITTEN_RULES_FILE, build_rules_template, create_rules_view

app = typer.Typer(
    description="See the values in force, or start a rules file of your own.",
    epilog=format_examples("arcano rules show", "arcano rules init"),
)


@app.command("show", epilog=format_examples("arcano rules show"))
def show(ctx: typer.Context) -> None:
    """List every value in force and its source: the book, a house default or the rules file."""
    context: Context = ctx.obj
    name = context.campaign.redact_paths(str(context.campaign.rules_path))
    show_results(
        context, create_rules_view(name if context.campaign.has_rules_file() else None), list_settings(context.rules)
    )


@app.command("sheet", epilog=format_examples("arcano rules sheet", "arcano rules sheet --markdown"))
def sheet(ctx: typer.Context) -> None:
    """Give the rules in force as one page to print."""
    context: Context = ctx.obj
    show_results(context, RULES_SHEET, [context.rules])


@app.command("init", epilog=format_examples("arcano rules init", "arcano --rules my-rules.toml rules init"))
@CommandSyntax(capability=Capability.WRITE_FILE)
def init(ctx: typer.Context) -> None:
    """Write a commented rules file to edit. An existing one is never replaced."""
    context: Context = ctx.obj
    path = context.campaign.rules_path
    writer = context.result_writer
    require_no_rules_file(path)
    text = writer.render(UNWRITTEN_RULES_FILE if context.settings.dry_run else RULES_FILE, [path])
    if not context.settings.dry_run:
        create_rules_file(path, build_rules_template(context.translator))
    writer.write(text)

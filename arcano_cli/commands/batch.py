import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Annotated

import typer

from ..cli.batch import permissions
from ..cli.batch.input import iter_lines, split_batch_line
from ..cli.batch.replies import run_with_reply
from ..cli.batch.undo_policy import BotUndoPolicy
from ..cli.campaign import expand_path
from ..cli.context import Context
from ..cli.main import execute_tokens
from ..cli.messages import EXIT_BAD_INPUT, print_error, print_notice
from ..cli.parameters import Capability, CommandSyntax, declare_option, declare_path_option, format_examples
from ..cli.results import show_results
from ..cli.table_access import open_store
from ..errors import ArcanoError, OutputWriteError, Refused
from ..options.common import NoHandOption, SeedOption
from ..output.views import OutputFormat
from ..output.views.error import ERROR
from ..storage.staging_store import StagingStore
from ..system.signals import defer_interrupts

app = typer.Typer()


@app.command("batch", epilog=format_examples("arcano batch prep.txt --json --seed 7", "echo roll 2d6 | arcano batch"))
@CommandSyntax(capability=Capability.READ_STDIN)
def batch(
    ctx: typer.Context,
    file: Annotated[str, declare_path_option("FILE", "The commands; by default, standard input.")] = "-",
    keep_going: Annotated[bool, declare_option("--keep-going", "Report a bad line and go on.")] = False,
    replies: Annotated[
        bool, declare_option("--replies", "For a bot: answer every line with one line of JSON.")
    ] = False,
    dry_run: Annotated[bool, declare_option("--dry-run", "Run on a copy of the table, and save nothing.")] = False,
    no_hand: NoHandOption = False,
    seed: SeedOption = None,
) -> None:
    """Run many commands in one process, one a line, as you would type them.

    A file saves all of its changes, or none if a line is bad. Blank lines and # comments are skipped. The output
    options and --seed given here apply to every line.
    """
    context: Context = ctx.obj
    context.seed_dice(seed)
    # A reply has the JSON anyway, so its text is for people.
    if replies and context.settings.output_format.name == "json":
        context.update_settings(output_format=OutputFormat())
    is_file = file != "-" and os.path.isfile(expand_path(file))  # noqa: PTH113 (Path.is_file may raise)
    is_atomic = is_file and not keep_going and not replies
    if replies:
        denied = permissions.DENIED_IN_REPLY
        context.update_settings(campaign=context.campaign._replace(is_untrusted=True), undo_policy=BotUndoPolicy())
    elif dry_run:
        denied = permissions.DENIED_IN_DRY_RUN
    else:
        denied = permissions.DENIED_IN_ATOMIC_BATCH if is_atomic else permissions.DENIED_IN_BATCH
    context.update_settings(
        no_hand=no_hand, dry_run=dry_run, check_permissions=partial(permissions.check_permissions, denied=denied)
    )
    with ExitStack() as stack:
        if dry_run or is_atomic:
            stack.enter_context(_stage_changes(context))
        if file != "-" and not replies:  # Waiting on standard input is no work in progress.
            stack.enter_context(context.track_progress(streaming=True))
        status = _run_lines(context, file, keep_going, replies)
        if status >= EXIT_BAD_INPUT and not dry_run:
            raise typer.Exit(status)  # Exiting here discards the staged changes.
    if dry_run and context.settings.output_format.is_human_readable and not replies:
        print_notice(context, "this was a dry run, and nothing was saved.")
    raise typer.Exit(status)


def _run_lines(context: Context, file: str, keep_going: bool, replies: bool) -> int:
    """Run each line of `file`, and return the highest exit status."""
    max_status, has_run_line = 0, False
    for number, text in enumerate(iter_lines(context, file, only_at_line_feeds=replies), start=1):
        line_context = context.create_child(number)
        line_context.read_rules = context.read_rules  # The rules file is read once for the whole batch.
        try:
            run_line = partial(_run_line, text, line_context)
            max_status = max(max_status, run_with_reply(line_context, run_line) if replies else run_line())
            has_run_line = has_run_line or bool(line_context.action)
        except ArcanoError as error:
            max_status = max(max_status, print_error(line_context, Refused("in_batch", line=number, cause=error)))
            if not keep_going or isinstance(error, OutputWriteError):
                if has_run_line and not context.settings.store:
                    print_notice(context, "the lines before it were run, and what they changed is saved.")
                break
            if context.settings.output_format.name == "json":
                show_results(context.create_child(number), ERROR, [str(error)])
    return max_status


def _run_line(text: str, context: Context) -> int:
    """Run one line. What follows a lone `#` is a comment, but in a bot's reply it is a label."""
    tokens, comment = split_batch_line(text, context)
    if not tokens:
        return 0
    return execute_tokens(tokens, context, label=comment if context.reply else "")


@contextmanager
def _stage_changes(context: Context) -> Iterator[None]:
    """Stage every change to the table, and save them only if the block completes."""
    backing_store = open_store(context)
    staging_store = StagingStore(backing_store, context.settings.dry_run)
    context.update_settings(store=staging_store)

    def report_save_state() -> None:
        if staging_store.is_saved:
            print_notice(context, "the batch had reached its end, and all of it was saved.")
        else:
            print_notice(context, "the batch stopped early, so nothing was saved to the table.")

    try:
        yield
        with defer_interrupts():
            staging_store.backing_store = backing_store
            staging_store.save()
            context.streams.on_signal_exit = report_save_state
    except BaseException:
        context.streams.on_signal_exit = lambda: None
        staging_store.discard()
        report_save_state()
        raise

"""Runs one command line from a shell, and converts errors and signals to exit statuses."""

from collections.abc import Sequence
from contextlib import suppress

import typer

from ..errors import ArcanoError, Refused
from ..text.normalization import is_valid_text
from .command_spec import Command
from .completion import print_completions
from .context import Context
from .dispatch import invoke_command, parse_argv, resolve_with_table
from .messages import print_error, print_notice
from .streams import Streams
from .suggestions import build_suggestions

# What a shell reports for a program that these signals end.
EXIT_INTERRUPTED, EXIT_PIPE_CLOSED = 130, 141

COMPLETE_VARIABLE = "_ARCANO_COMPLETE"


def run_program(program: Command, argv: list[str], streams: Streams) -> int:
    context = Context(program, streams)
    try:
        try:
            if shell := streams.environ.get(COMPLETE_VARIABLE):
                return print_completions(shell, argv, context)
            return execute_tokens(argv, context)
        except ArcanoError as error:
            return print_error(context, error)
    except BrokenPipeError:
        return EXIT_PIPE_CLOSED
    except KeyboardInterrupt, typer.Abort:
        return EXIT_INTERRUPTED


def execute_tokens(tokens: Sequence[str], context: Context, label: str = "") -> int:
    """Run a line of a shell or a batch, and return its exit status.

    An error is raised with its suggestions attached.
    """
    parser = parse_argv(tokens, context)
    if not all(map(is_valid_text, tokens)):
        raise Refused("bad_argument")
    try:
        invocation = resolve_with_table(parser, context)
        if label and "--label" not in invocation.command.options:
            raise Refused("takes_no_label", command=f"arcano {invocation.command}", value=label)
        status = invoke_command(invocation.add_option("--label", label) if label else invocation, context)
    except Refused as error:
        if not (error.suggestions or label):
            with suppress(Refused):  # With a faulty rules file, no line would run.
                error.suggestions = build_suggestions(error, parser, context)
        raise
    if context.is_new_day_due:
        print_notice(context, "a new day begins. Use `arcano hand new --all` and `arcano player heal --all full`.")
    return status

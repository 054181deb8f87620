"""Prompts until an answer is valid. In the REPL, a command may be typed in place of an answer."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from typing import NoReturn

from ..errors import Refused
from ..output.document import Parts, Span
from ..text.fuzzy import is_abbreviation
from ..text.normalization import normalize_text
from ..text.values import match_keyword
from .context import Context
from .messages import print_error, print_line_to_stderr
from .parsing.tokenizer import validate_line
from .table_access import peek_table


class PromptCancelled(KeyboardInterrupt):
    """The user cancelled a prompt, and that has been reported."""


class _NestedCommandRan(Exception):
    pass


def prompt_user[T](
    context: Context,
    question: str,
    parse_answer: Callable[[str], T],
    on_nested_command: Callable[[], object] = str,
    first_answer: str = "",
) -> T:
    """Ask `question` until `parse_answer` accepts the answer. Ctrl-C, Ctrl-D and `cancel` raise `PromptCancelled`.

    So does `undo`, unless there is a command to revert that was typed at this prompt. A `first_answer`, which was typed
    at an earlier prompt, is tried before anything is asked.
    """
    with context.repl.open_question() if context.repl else nullcontext():
        if first_answer:
            try:
                return parse_answer(first_answer)
            except Refused as error:
                print_error(context, error)
            except _NestedCommandRan:
                on_nested_command()
        while True:
            answer = read_answer(context, question)
            try:
                if match_keyword(answer, ["cancel", "exit", "undo"]) and not _is_saved_name(context, answer):
                    if match_keyword(answer, ["undo"]):
                        run_if_command(context, answer)
                    cancel_prompt(context)
                try:
                    return parse_answer(validate_line(answer))
                except Refused as error:
                    run_if_command(context, answer)
                    print_error(context, error)
            except _NestedCommandRan:
                on_nested_command()


def _is_saved_name(context: Context, text: str) -> bool:
    return normalize_text(text) in map(normalize_text, peek_table(context).names)


def read_answer(context: Context, question: str) -> str:
    read = context.repl.read_answer if context.repl else context.streams.read_answer
    try:
        return read(f"{question} ").strip()
    except KeyboardInterrupt, EOFError:
        context.streams.err.write("\n")
        cancel_prompt(context)


def run_if_command(context: Context, answer: str) -> None:
    """If `answer` is a command, run it and make `prompt_user` ask again."""
    if context.repl and context.repl.run_nested_command(answer):
        raise _NestedCommandRan


def cancel_prompt(context: Context) -> NoReturn:
    context.streams.err.write(context.translator("Cancelled, and not saved.") + "\n")
    raise PromptCancelled from None


def prompt_for_choice(
    context: Context, question: str, names: Mapping[int, str], get_default: Callable[[], int] | None = None
) -> int:
    """Show the numbered `names`, and return the number of the one that the user chooses by number or by name."""

    def parse_answer(answer: str) -> int:
        if not answer:
            return get_default() if get_default else cancel_prompt(context)
        return match_choice(context, names, answer)

    show_choices(context, names)
    return prompt_user(context, question, parse_answer)


def show_choices(context: Context, names: Mapping[int, str]) -> None:
    menu: Parts = []
    for number, name in names.items():
        menu += [Span(" · " if menu else "", "faint"), Span(str(number), "strong"), f" {name}"]
    print_line_to_stderr(context, menu)


def match_choice(context: Context, names: Mapping[int, str], answer: str) -> int:
    """Return the number of the one of `names` that `answer` selects, or raise `Refused`."""
    matches = (
        [number for number in names if normalize_text(answer) == str(number)]
        or [number for number, name in names.items() if normalize_text(name) == normalize_text(answer)]
        or [number for number, name in names.items() if is_abbreviation(answer, name)]
    )
    if not matches and context.repl:
        mentioned = context.repl.match_choices(names.values(), answer)
        matches = [number for number, name in names.items() if name in mentioned]
    if len(matches) != 1:
        raise Refused("choose_one", choices=tuple(f"{number} {names[number]}" for number in matches or names))
    return matches[0]

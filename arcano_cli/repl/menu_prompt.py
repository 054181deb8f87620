"""Shows a menu, and reads the user's choice."""

import shlex
import shutil
from collections.abc import Sequence

from ..cli.context import Context
from ..cli.messages import print_error, print_line_to_stderr, print_to_stderr
from ..cli.parsing.invocation import Invocation
from ..cli.parsing.unparser import unparse_invocation
from ..cli.prompts import PromptCancelled, read_answer
from ..errors import Refused
from ..i18n import escape_unprintable, get_word_class
from ..output.document import Grid, GridRows, Span
from ..text.normalization import normalize_text
from ..text.values import is_number, match_keyword
from .labels import HAS_ACTED, LEAVES_OUT, MOVES_NO_BAR
from .menu import MAX_MENU_ITEMS, Menu, MenuItem

_RESERVED_LINES = 3  # The last answer, "something else", and the question.


class NewLineEntered(Exception):
    """The answer to a menu is not a choice, but the next command line."""


def prompt_for_item(
    context: Context, menu: Menu, items: Sequence[MenuItem], tokens: Sequence[str] | None = None
) -> MenuItem:
    """Return the item that the user chooses.

    With a line's `tokens`, the last choice pages through all other intents.
    """
    if chosen := _prompt_for_page(context, menu, items, has_more=tokens is not None):
        return chosen
    shown_sentences = [row.sentence for row in items]
    remainder = [
        row for row in menu.find_matching_items(tokens or (), include_all=True) if row.sentence not in shown_sentences
    ]
    page_size = max(MAX_MENU_ITEMS, shutil.get_terminal_size().lines - _RESERVED_LINES)
    while not (chosen := _prompt_for_page(context, menu, remainder[:page_size], has_more=len(remainder) > page_size)):
        remainder = remainder[page_size:]
    return chosen


def format_invocation(invocation: Invocation, menu: Menu) -> str:
    """Return `invocation` as REPL input.

    In a conflict a check's threat keeps its option, since a bare number is ambiguous.
    """
    threat = invocation.get_last_value("--threat") or ""
    is_ambiguous = invocation.command.syntax.is_check and menu.scope.table.conflict and threat.isdecimal()
    return " ".join(
        map(
            _quote_token,
            unparse_invocation(invocation, menu.scope, explicit_options=["--threat"] if is_ambiguous else []),
        )
    )


def _prompt_for_page(context: Context, menu: Menu, items: Sequence[MenuItem], has_more: bool) -> MenuItem | None:
    choices: list[MenuItem | None] = [*items, None] if has_more else [*items]
    _show_items(context, menu, choices)
    while True:
        answer = normalize_text(raw_text := read_answer(context, context.translator("Which?")))
        if answer in get_word_class("yes"):
            return choices[0]
        if not answer or match_keyword(answer, ["cancel", "pass"]):
            print_line_to_stderr(context, context.translator("Nothing was chosen."))
            raise PromptCancelled
        if not is_number(answer):
            raise NewLineEntered(raw_text)
        if answer in map(str, range(1, len(choices) + 1)):
            return choices[int(answer) - 1]
        print_error(context, Refused("not_on_the_list", value=raw_text))


def _show_items(context: Context, menu: Menu, choices: Sequence[MenuItem | None]) -> None:
    """Print each item's sentence, with its command line if that fits or if two sentences are equal."""
    sentences = [_format_label(row, menu) for row in choices]
    lines = [
        "; ".join(format_invocation(invocation, menu) for invocation in row.invocations) if row else ""
        for row in choices
    ]
    available_width = shutil.get_terminal_size().columns - len(f"{len(choices)}  {max(sentences, key=len)}  ")
    if len(set(sentences)) == len(sentences):
        lines = [line if len(line) <= available_width else "" for line in lines]
    cells: GridRows = [
        [Span(str(number), "strong"), sentence, Span(line, "faint")]
        for number, (sentence, line) in enumerate(zip(sentences, lines, strict=True), start=1)
    ]
    document = context.create_document()
    document.add_block(Grid([], cells, "rll"))
    print_to_stderr(context, document)


def _format_label(row: MenuItem | None, menu: Menu) -> str:
    translator = menu.scope.translator
    if row is None:
        return translator("something else")
    notes = {HAS_ACTED: row.has_acted, MOVES_NO_BAR: menu.is_untargeted_item(row), LEAVES_OUT: row.omitted}
    label = row.sentence
    for template in filter(notes.get, notes):
        label = translator(template, move=label, words=", ".join(map(escape_unprintable, row.omitted)))
    return label


def _quote_token(token: str) -> str:
    """Quote `token` only if the REPL would otherwise split it or strip its quotes."""
    if " " not in token and token[:1] not in "\"'":
        return token
    return shlex.quote(token) if '"' in token or "\\" in token else f'"{token}"'

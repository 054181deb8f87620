"""Lists every command, and extracts every translatable message from the source."""

import ast
import re
from pathlib import Path

import arcano_cli
from arcano_cli.cards.card import COMBO_SIZES
from arcano_cli.cli.help.pages import split_paragraphs
from arcano_cli.repl.intents.catalog import INTENTS
from arcano_cli.table.state import SHEET_FIELDS

from .driver import get_program


def iter_commands(path=()):
    """Yield every group and command, with its path."""
    yield path, get_program().get_descendant(*path)
    for name in get_program().get_descendant(*path).subcommands:
        yield from iter_commands((*path, name))


def iter_calls():
    for path in sorted(Path(arcano_cli.__file__).parent.rglob("*.py")):
        messages = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)]
        for node in sorted(messages, key=lambda node: node.lineno):
            yield ast.unparse(node.func), node


def list_string_literals(node):
    """Return the string literals that the argument `node` may evaluate to."""
    if isinstance(node, ast.IfExp):
        return list_string_literals(node.body) + list_string_literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def list_messages():
    messages = []
    for _, command in iter_commands():
        messages += [
            *split_paragraphs(command.adapter.description),
            *(param.description for param in command.adapter.parameters),
        ]
        messages += [
            word
            for param in command.adapter.parameters
            if not param.is_flag
            for word in re.findall("[A-Z]{2,}", param.metavar)
        ]
    messages += [key.replace("_", " ").capitalize() for key in (*COMBO_SIZES, *SHEET_FIELDS)]
    messages += [text for move in INTENTS for text in (move.sentence, move.verbs)]
    for name, node in iter_calls():
        if name == "mark_translatable" or name.split(".")[-1] in ("translator", "print_notice", "format_count"):
            messages += [text for argument in node.args for text in list_string_literals(argument)]
    return list(dict.fromkeys(messages))

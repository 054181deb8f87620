"""Builds menu items for a line that can't run: its alternative parses, its corrections, or its prerequisite."""

from collections.abc import Iterator

from ..cli.context import Context
from ..cli.parsing.attacks import insert_attacks
from ..cli.parsing.command_inference import NEVER_AUTOCORRECTED
from ..cli.parsing.invocation import AmbiguousInvocationError, Invocation, MissingDieError
from ..cli.parsing.option_parser import OptionParser, parse_option_name
from ..cli.suggestions import generate_corrections, list_corrections
from ..cli.table_access import peek_table
from ..errors import DiceSyntaxError, PrerequisiteError, Refused, UnknownTokenError
from ..i18n import get_spellings, is_stop_word
from ..text.normalization import normalize_text
from .alternative_parses import find_names_with_prefix, list_alternatives, list_shell_parses
from .intents.catalog import GameState
from .menu import MAX_MENU_ITEMS, Menu, MenuItem

_MAX_PARSE_ITEMS = 9


def create_menu(
    context: Context, invocation: Invocation, next_plan_name: str | None = None, is_new_day: bool = False
) -> Menu:
    """Return the menu for the current table, with the global options and any planned conflict of `invocation`."""
    scope = context.create_name_scope(peek_table(context))
    state = GameState(scope.table, next_plan_name or invocation.get_last_value("--conflict"), is_new_day)
    return Menu(context.program, scope, state, invocation.global_occurrences)


def build_parse_items(invocations: list[Invocation], menu: Menu) -> list[MenuItem]:
    """Return an item for each of `invocations`. Those that match an applicable intent come first."""
    invocations = insert_attacks(
        [invocation for invocation in invocations if not invocation.command.subcommands], menu.scope
    )
    return [
        menu.describe_invocations(invocation)
        for invocation in sorted(invocations, key=lambda invocation: not menu.find_intent(invocation))[
            :_MAX_PARSE_ITEMS
        ]
    ]


def build_error_items(error: Refused, parser: OptionParser, rejected: Invocation | None, menu: Menu) -> list[MenuItem]:
    """Return the items for `error`.

    `rejected` is the invocation that raised it, or None if the tokens didn't resolve.
    """
    scope = menu.scope
    if isinstance(error, AmbiguousInvocationError) and error.labels:
        return [
            MenuItem(label, [invocation]) for label, invocation in zip(error.labels, error.invocations, strict=True)
        ]

    def list_replacements(token_error: UnknownTokenError) -> list[str]:
        prefix = normalize_text(token_error.token)
        keywords = [
            token for spelling, token in get_spellings(token_error.keywords).items() if spelling.startswith(prefix)
        ]
        replacements = [*find_names_with_prefix(token_error, scope), *keywords] or list_corrections(token_error, scope)
        return [token for token in dict.fromkeys(replacements) if token not in NEVER_AUTOCORRECTED]

    invocations = [
        invocation
        for corrected, _ in generate_corrections(parser, error, scope, list_replacements)
        for invocation in list_alternatives(corrected, scope)
    ]
    if isinstance(error, MissingDieError) and not menu.has_verb(parser.tokens):
        invocations = [error.invocation]
    if isinstance(error, DiceSyntaxError) and rejected:
        invocations = _convert_suffix_to_label(rejected, error)
    if error.reason == "name_with_equals" and scope.table.conflict:
        invocations = [menu.build_invocation("conflict set").add_option("--goal", error.facts["value"])]
    items = build_parse_items(invocations, menu)
    if isinstance(error, UnknownTokenError) and not invocations:
        items = list(_iter_items_without_option(error.token, parser, menu))
    if not rejected or isinstance(error, DiceSyntaxError):
        shown_sentences = [row.sentence for row in items]
        matching_items = [
            row
            for row in menu.find_matching_items(_strip_global_values(parser), str(parser.command))
            if row.sentence not in shown_sentences
        ]
        items += matching_items[: max(0, MAX_MENU_ITEMS - len(items))]
    return items


def build_prerequisite_item(error: PrerequisiteError, invocation: Invocation, menu: Menu) -> MenuItem:
    """Return the item for the prerequisite of `error`. Only `conflict start` is then retried automatically."""
    if str(invocation.command) == "conflict start":
        return menu.describe_invocations(menu.build_invocation(error.prerequisite), invocation)
    return menu.describe_invocations(menu.build_invocation(error.prerequisite))


def build_new_day_item(menu: Menu) -> MenuItem:
    return menu.describe_invocations(
        menu.build_invocation("player heal --all --points full"), menu.build_invocation("hand new --all")
    )


def _convert_suffix_to_label(invocation: Invocation, error: DiceSyntaxError) -> list[Invocation]:
    """Return `1d20+5 Roll for Initiative` with the words from the syntax error on as its label."""
    count = len(error.facts["expression"][error.facts["place"] :].split())
    dice, label = invocation.arguments[:-count], invocation.arguments[-count:]
    if dice and label[0].isalpha() and not is_stop_word(normalize_text(label[0])):
        return [invocation._replace(arguments=dice).add_option("--label", " ".join(label))]
    return []


def _iter_items_without_option(option: str, parser: OptionParser, menu: Menu) -> Iterator[MenuItem]:
    """Yield items that omit the unknown `option`: with the next token, which may be its value, and alone."""
    indexes = [index for index, token in enumerate(parser.tokens) if parse_option_name(token) == option]
    for index in indexes:
        for omitted in dict.fromkeys([tuple(parser.tokens[index : index + 2]), (parser.tokens[index],)]):
            invocations = list_shell_parses(parser.replace_tokens(index, [], len(omitted)), menu.scope)
            yield from (row._replace(omitted=[" ".join(omitted)]) for row in build_parse_items(invocations, menu))


def _strip_global_values(parser: OptionParser) -> list[str]:
    """Return the tokens for entity extraction, without global options' values.

    An option's name is kept as a possible verb.
    """
    values = [value for occurrence in parser.invocation.global_occurrences for value in occurrence.values]
    return [token.lstrip("-") if parse_option_name(token) else token for token in parser.tokens if token not in values]

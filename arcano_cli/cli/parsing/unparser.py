"""Converts an invocation back to the tokens that a person would type, in the current language."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from ...errors import Refused
from ...text.normalization import normalize_text
from ...text.values import match_keyword
from ..argument_types import THREAT_ARG, NameScope
from .candidates import BARE_NUMBER, list_bindings
from .check_arguments import can_end_with_die
from .invocation import Invocation, OptionOccurrence
from .option_parser import OptionParser
from .positional_binding import bind_positional_arguments
from .token_joining import list_join_variants


def unparse_invocation(invocation: Invocation, scope: NameScope, explicit_options: Collection[str] = ()) -> list[str]:
    """Return the tokens of `invocation`, with positional arguments where they are unambiguous and options elsewhere."""
    invocation = invocation._replace(
        occurrences=tuple(
            _separate_trailing_rank(occurrence, invocation, scope) for occurrence in invocation.occurrences
        )
    )
    order = [
        argument_type.option
        for argument_type in invocation.command.syntax.positional_types
        if argument_type.option not in explicit_options
    ]
    positional = [
        occurrence
        for occurrence in invocation.occurrences
        if occurrence.name in order and _can_be_positional(occurrence, invocation, scope)
    ]
    positional.sort(key=lambda occurrence: order.index(occurrence.name))
    # Tokens that are unambiguous alone may combine, as `lobo` and `2` do. And a threat may parse as a d8.
    for attempted in (positional, [occurrence for occurrence in positional if occurrence.name != THREAT_ARG.option]):
        tokens = _build_tokens(invocation, attempted, scope)
        with suppress(Refused):
            variants = list_join_variants(OptionParser(invocation.command.program, tokens), scope)
            if [
                reparsed.canonical_key
                for variant in variants
                for reparsed in bind_positional_arguments(variant.invocation, scope)
            ] == [invocation.canonical_key]:
                return tokens
    return _build_tokens(invocation, [], scope)


def _separate_trailing_rank(occurrence: OptionOccurrence, invocation: Invocation, scope: NameScope) -> OptionOccurrence:
    """Rewrite `--cards K 6`, whose 6 could be the d8, as `--cards K and 6`."""
    tokens = " ".join(occurrence.values).split()
    if invocation.command.syntax.number_order and can_end_with_die(
        OptionOccurrence(occurrence.name, tuple(tokens)), invocation
    ):
        return OptionOccurrence(occurrence.name, (*tokens[:-1], scope.translator("and"), tokens[-1]))
    return occurrence


def _can_be_positional(occurrence: OptionOccurrence, invocation: Invocation, scope: NameScope) -> bool:
    """Return whether each value of `occurrence` binds only to its option. A bare number counts as the threat."""
    bindings_by_value = [list_bindings(scope, [value], invocation.command.syntax) for value in occurrence.values]
    option_sets = [
        {THREAT_ARG.option if binding.option == BARE_NUMBER else binding.option for binding in bindings}
        for bindings in bindings_by_value
    ]
    return bool(option_sets) and all(bindings == {occurrence.name} for bindings in option_sets)


def _build_tokens(invocation: Invocation, positional: Sequence[OptionOccurrence], scope: NameScope) -> list[str]:
    translator = scope.translator

    def translate_values(occurrence: OptionOccurrence) -> list[str]:
        if occurrence.name == "--cards":
            return " ".join(occurrence.values).split()
        choices = [
            match_keyword(value, invocation.command.get_value_type(occurrence.name).choices)
            for value in occurrence.values
        ]
        return [
            translator.translate_keyword(choice) if choice else value
            for choice, value in zip(choices, occurrence.values, strict=True)
        ]

    tokens = [
        *map(translator.translate_keyword, invocation.command.path),
        *invocation.arguments,
        *(value for occurrence in positional for value in translate_values(occurrence)),
    ]
    for occurrence in invocation.occurrences:
        if occurrence in positional:
            continue
        if (
            len(occurrence.values) == 1
            and normalize_text(occurrence.values[0]).startswith("-")
            and not occurrence.values[0][1:].isdecimal()
        ):
            # Apart, it would be taken for another option.
            tokens.append(f"{translator.translate_keyword(occurrence.name)}={occurrence.values[0]}")
        else:
            tokens += [translator.translate_keyword(occurrence.name), *translate_values(occurrence)]
    return tokens

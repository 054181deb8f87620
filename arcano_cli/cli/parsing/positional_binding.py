"""Binds each positional argument to an option: `check Ana 8` becomes `--player Ana --threat 8`.

`ParseCandidate.precedence` decides among several candidates.
"""

from collections.abc import Sequence
from itertools import product

from ... import limits
from ...cards.notation.parser import require_length_limit
from ...errors import Refused
from ...text.normalization import normalize_text
from ...text.values import is_signed
from ..argument_types import CARDS_ARG, THREAT_ARG, NameScope
from ..parameters import CommandSyntax
from .candidates import (
    BARE_NUMBER,
    ArgumentBinding,
    ParseCandidate,
    Penalty,
    join_continuations,
    list_bindings,
    select_best_candidates,
)
from .check_arguments import bind_check_arguments
from .diagnostics import diagnose_unbound_token
from .invocation import Invocation, deduplicate_invocations


def bind_positional_arguments(invocation: Invocation, scope: NameScope) -> list[Invocation]:
    """Return the fully bound invocations that tie for precedence. Raise `Refused` if there is none."""
    if not invocation.command.syntax.positional_types:
        _reject_extra_arguments(invocation)
        return [invocation]
    candidates = _list_candidates(invocation, scope)
    if invocation.command.syntax.number_order:
        return bind_check_arguments(candidates, scope)
    invocations = [candidate.full_invocation for candidate in select_best_candidates(candidates)]
    return deduplicate_invocations(invocations)


def _list_candidates(invocation: Invocation, scope: NameScope) -> list[ParseCandidate]:
    syntax = invocation.command.syntax
    if syntax.variadic_type and syntax.variadic_type.option in invocation.given_options:
        syntax = CommandSyntax(*syntax.positional_types, syntax.variadic_type)
    tokens = join_continuations(scope, invocation.arguments, syntax.positional_types)
    # The candidates for each prefix of the tokens, by length.
    chart: list[list[ParseCandidate]] = [[] for _ in range(len(tokens) + 1)]
    chart[0] = [ParseCandidate(invocation._replace(arguments=()))]
    # Why the last candidate failed: an error, or the index of an unrecognized token.
    last_failure: Refused | int = 0
    for index in range(len(tokens)):
        candidates = _deduplicate_candidates(chart[index])
        if not candidates:
            continue
        if len(candidates) > limits.MAX_PARSE_CANDIDATES:
            raise Refused("too_many_readings", limit=limits.MAX_PARSE_CANDIDATES)
        require_length_limit(
            binding.value for binding in candidates[0].bindings if binding.option in (CARDS_ARG.option, BARE_NUMBER)
        )
        bindings = list_bindings(scope, tokens[index:], syntax)
        if not bindings:
            last_failure = index
        for binding, candidate in product(bindings, candidates):
            try:
                chart[index + binding.length].append(_extend_candidate(candidate, binding._replace(token_index=index)))
            except Refused as error:
                last_failure = error
    if chart[-1]:
        return _deduplicate_candidates(chart[-1])
    if isinstance(last_failure, Refused):
        raise last_failure

    raise diagnose_unbound_token(scope, tokens, last_failure, chart[last_failure][0])


def _deduplicate_candidates(candidates: Sequence[ParseCandidate]) -> list[ParseCandidate]:
    return list({candidate.bindings: candidate for candidate in candidates}.values())


def _extend_candidate(candidate: ParseCandidate, binding: ArgumentBinding) -> ParseCandidate:
    """Return `candidate` with `binding` added. Raise for a second value of a single-valued option."""
    invocation, option = candidate.invocation, binding.option
    if option in ("", CARDS_ARG.option, BARE_NUMBER):
        return candidate.add_binding(binding)
    existing_values = invocation.get_values(option)
    is_possible_d6 = option == "--potencia"
    can_repeat = is_signed(binding.value) or is_possible_d6
    is_repeated = normalize_text(binding.value) in map(normalize_text, existing_values) and not can_repeat
    if is_repeated:
        binding = binding._replace(penalty=max(binding.penalty, Penalty.LOW))
    if invocation.command.options[option].is_multiple or not existing_values:
        invocation = invocation.add_option(option, binding.value)
    elif not is_repeated:
        if option == THREAT_ARG.option and invocation.command.syntax.number_order == "odds":
            raise Refused("odds_takes_one_threat")
        if option == THREAT_ARG.option and invocation.command.syntax.number_order:
            raise Refused("two_threats", name=option, one=existing_values[-1], two=binding.value)
        raise Refused(
            "two_potencias" if is_possible_d6 else "two_values", name=option, one=existing_values[-1], two=binding.value
        )
    return ParseCandidate(invocation, (*candidate.bindings, binding))


def _reject_extra_arguments(invocation: Invocation) -> None:
    counts = [argument.nargs for argument in invocation.command.arguments]
    if -1 not in counts and (extra := invocation.arguments[sum(counts) :]):
        raise Refused("extra_argument", value=" ".join(extra), example=invocation.command.find_example())

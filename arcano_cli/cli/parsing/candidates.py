"""The possible bindings of a positional argument, and the parse candidates that bind a whole invocation."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import groupby, takewhile

from ... import limits
from ...cards.notation.parser import canonicalize_cards, is_fully_specified_text
from ...cards.notation.span_detection import find_bare_rank_span_lengths
from ...i18n import is_stop_word
from ...records import NamedTuple
from ...text.normalization import normalize_text
from ...text.values import match_keyword
from ..argument_types import BAR_ARG, CARDS_ARG, DIE_ARG, PLAYER_ARG, THREAT_ARG, ArgumentType, NameScope
from ..parameters import CommandSyntax
from .invocation import Invocation

# The placeholder option of a check's number from 1 to 10, or of a rank such as `siete`, until `number_roles` assigns
# it.
BARE_NUMBER = "BARE_NUMBER"
_BARE_DIGITS = [str(number) for number in range(1, 11)]


class Penalty(IntEnum):
    """How far a binding is from the literal token. The candidate with the lower penalties wins."""

    NONE = 0
    LOW = 1  # Several tokens form one name, or a value is repeated.
    HIGH = 2  # The argument type has a low priority, as a pack's name does.


class ArgumentBinding(NamedTuple):
    """Binds `length` tokens from `token_index` to `option`, as `value`. With an empty option the tokens are ignored."""

    option: str
    value: str
    length: int = 1
    penalty: Penalty = Penalty.NONE
    is_high_priority: bool = False
    token_index: int = 0

    @property
    def is_digits(self) -> bool:
        return normalize_text(self.value).isdecimal()

    @property
    def token_indexes(self) -> range:
        return range(self.token_index, self.token_index + self.length)


class ParseCandidate(NamedTuple):
    """One parse of the positional arguments: their `bindings`, and the `invocation` with all of them but the cards."""

    invocation: Invocation
    bindings: tuple[ArgumentBinding, ...] = ()

    @property
    def precedence(self) -> tuple[bool, list[Penalty], list[bool]]:
        """The sort key: a complete invocation wins, then the lowest penalties, then a high priority on the last token.

        So `lobo 2` is lobo2 unless a bar is called just lobo, and in `damage 7 3` the damage is 3.
        """
        penalties = sorted((binding.penalty for binding in self.bindings if binding.penalty), reverse=True)
        priorities_from_end = [
            not binding.is_high_priority for binding in reversed(self.bindings) for _ in binding.token_indexes
        ]
        return bool(self.invocation.missing_options), penalties, priorities_from_end

    @property
    def bare_numbers(self) -> list[ArgumentBinding]:
        return [binding for binding in self.bindings if binding.option == BARE_NUMBER]

    @property
    def full_invocation(self) -> Invocation:
        """The invocation with its cards. Adjacent card bindings form one value, so that they are parsed together."""
        invocation = self.invocation
        for option, bindings in groupby(self.bindings, lambda binding: binding.option):
            if option == CARDS_ARG.option:
                invocation = invocation.add_option(option, canonicalize_cards([binding.value for binding in bindings]))
        return invocation

    def add_binding(self, binding: ArgumentBinding) -> ParseCandidate:
        """Return the candidate with `binding` appended. Adjacent card phrases merge into one binding.

        Digits such as `77` stay apart, since they are cards only beside a threat.
        """
        last = self.bindings[-1] if self.bindings else None
        if last and last.option == binding.option == CARDS_ARG.option and not (last.is_digits or binding.is_digits):
            merged = last._replace(value=f"{last.value} {binding.value}", length=last.length + binding.length)
            return ParseCandidate(self.invocation, (*self.bindings[:-1], merged))
        return ParseCandidate(self.invocation, (*self.bindings, binding))

    def bind_bare_numbers(self, options: Sequence[str]) -> ParseCandidate:
        invocation, assigned = self.invocation, {}
        for number, option in zip(self.bare_numbers, options, strict=True):
            assigned[number] = number._replace(option=option)
            invocation = invocation if option in (CARDS_ARG.option, "") else invocation.add_option(option, number.value)
        return ParseCandidate(invocation, tuple(assigned.get(binding, binding) for binding in self.bindings))


def select_best_candidates(candidates: Sequence[ParseCandidate]) -> list[ParseCandidate]:
    best = min((candidate.precedence for candidate in candidates), default=None)
    return [candidate for candidate in candidates if candidate.precedence == best]


def join_continuations(scope: NameScope, tokens: Sequence[str], positional_types: Sequence[ArgumentType]) -> list[str]:
    """Return `tokens` with each continuation joined to its start, so that `2 d6 + 1` is one token."""
    joined = list(tokens[:1])
    for token in tokens[1:]:
        if any(argument_type.is_continuation(scope, joined[-1], token) for argument_type in positional_types):
            joined[-1] += f" {token}"
        else:
            joined.append(token)
    return joined


def list_bindings(scope: NameScope, tokens: Sequence[str], syntax: CommandSyntax) -> list[ArgumentBinding]:
    """Return the possible bindings of the first of `tokens`: alone, or with the next ones as a name or as cards."""
    token, positional_types = tokens[0], syntax.positional_types
    bindings = [
        _create_binding(argument_type, value)
        for argument_type in positional_types
        if argument_type is not DIE_ARG and (value := argument_type.parse(scope, token))
    ]
    bindings += _iter_multi_token_names(scope, tokens, positional_types)
    bindings = _apply_name_precedence(
        bindings, [*_iter_card_bindings(scope, tokens, positional_types), *_list_bare_number_bindings(tokens, syntax)]
    )
    if not bindings and len(positional_types) == 1 and positional_types[0].allows_new_name:
        return [ArgumentBinding(positional_types[0].option, token)]
    if not bindings and syntax.is_check:
        return _match_attack_verb(scope, tokens)
    return bindings


def _create_binding(argument_type: ArgumentType, value: str) -> ArgumentBinding:
    penalty = Penalty.HIGH if argument_type.priority == "low" else Penalty.NONE
    return ArgumentBinding(
        argument_type.option, value, penalty=penalty, is_high_priority=argument_type.priority == "high"
    )


def _iter_card_bindings(
    scope: NameScope, tokens: Sequence[str], positional_types: Sequence[ArgumentType]
) -> Iterator[ArgumentBinding]:
    for argument_type in positional_types:
        for length in argument_type.find_span_lengths(scope, tokens):
            yield _create_binding(argument_type, " ".join(tokens[:length]))._replace(length=length)


def _list_bare_number_bindings(tokens: Sequence[str], syntax: CommandSyntax) -> list[ArgumentBinding]:
    if not syntax.number_order:
        return []
    lengths = [1] if normalize_text(tokens[0]) in _BARE_DIGITS else find_bare_rank_span_lengths(tokens)
    return [ArgumentBinding(BARE_NUMBER, " ".join(tokens[:length]), length) for length in lengths]


def _apply_name_precedence(
    bindings: list[ArgumentBinding], card_bindings: list[ArgumentBinding]
) -> list[ArgumentBinding]:
    """Merge `bindings` and `card_bindings`.

    A name beats a d8 or ranks, as for a player 7 or Rey, and ties with a suited card.
    """
    threats = [binding for binding in bindings if binding.option == THREAT_ARG.option and binding.is_digits]
    non_threats = [binding for binding in bindings if binding not in threats]
    # `34567` can only be a straight.
    if card_bindings and threats and int(normalize_text(threats[0].value)) > limits.MAX_NUMBER:
        return non_threats or card_bindings
    if not non_threats:
        return (
            card_bindings
            if any(binding.option == BARE_NUMBER and binding.length == 1 for binding in card_bindings)
            else threats + card_bindings
        )
    if is_stop_word(normalize_text(bindings[0].value)):  # Nor is a player called El the start of `el KH`.
        return bindings
    max_name_length = max(binding.length for binding in non_threats)
    return bindings + [
        binding
        for binding in card_bindings
        if binding.length > max_name_length or is_fully_specified_text(binding.value)
    ]


def _match_attack_verb(scope: NameScope, tokens: Sequence[str]) -> list[ArgumentBinding]:
    """Return an empty binding for `attacks` or `ataca a la`, which adds nothing to the order of the names."""
    if not match_keyword(tokens[0], ["strikes"]):
        return []
    stop_words = takewhile(
        lambda token: is_stop_word(normalize_text(token)) and not PLAYER_ARG.parse(scope, token), tokens[1:-1]
    )
    return [ArgumentBinding("", tokens[0], length=1 + len(list(stop_words)))]


def _iter_multi_token_names(
    scope: NameScope, tokens: Sequence[str], positional_types: Sequence[ArgumentType]
) -> Iterator[ArgumentBinding]:
    """Yield the bindings of unquoted names of several tokens, such as `Ana María` or `Goblin 2`."""
    max_length = max((len(name.split()) for name in scope.table.names), default=0) + 1
    argument_types = [
        argument_type
        for argument_type in positional_types
        if argument_type.noun in (PLAYER_ARG.noun, BAR_ARG.noun) or argument_type.allows_new_name
    ]
    for length in range(2, min(max_length, len(tokens)) + 1):
        raw_text = " ".join(tokens[:length])
        bindings = [
            _create_binding(argument_type, name)
            for argument_type in argument_types
            if (name := argument_type.parse(scope, raw_text))
        ]
        yield from (binding._replace(length=length, penalty=max(binding.penalty, Penalty.LOW)) for binding in bindings)

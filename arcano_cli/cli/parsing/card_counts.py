"""Competing parses that only a dealt hand reveals: a number that could count its cards."""

from collections.abc import Iterator
from itertools import pairwise

from ...cards.card import Cards
from ...cards.notation.card_counts import find_counted_ranks
from ...table.hand_matching import list_suit_count_texts
from ...table.player_resolution import resolve_player
from ...table.state import Player
from ..argument_types import CARD_OPTIONS, CARDS_ARG, DIE_ARG, PLAYER_ARG, NameScope
from .candidates import ArgumentBinding, ParseCandidate
from .invocation import Invocation, OptionOccurrence


def get_card_holder(invocation: Invocation, scope: NameScope, in_fight: bool = False) -> Player | None:
    no_hand = scope.no_hand or "--no-hand" in invocation.given_options
    is_explicit = invocation.given_options & {PLAYER_ARG.option, "--hand"}
    return resolve_player(
        scope.table, invocation.get_last_value(PLAYER_ARG.option), no_hand, in_fight and not is_explicit
    )


def iter_die_as_count_candidates(candidate: ParseCandidate, scope: NameScope) -> Iterator[ParseCandidate]:
    """Yield `candidate` with its d8 as a count of the next token, as in `8 3 7s`, if the hand fits that too."""
    hand = _get_dealt_hand(candidate.invocation, scope)
    for index, (die, cards) in enumerate(pairwise(candidate.bindings) if hand else ()):
        if (die.option, cards.option) == (DIE_ARG.option, CARDS_ARG.option):
            first_token, *other_tokens = cards.value.split()
            if ranks := find_counted_ranks(die.value, first_token, hand):
                counted_binding = ArgumentBinding(CARDS_ARG.option, " ".join([*map(str, ranks), *other_tokens]))
                yield ParseCandidate(
                    candidate.invocation.remove_option(DIE_ARG.option),
                    (*candidate.bindings[:index], counted_binding, *candidate.bindings[index + 2 :]),
                )


def list_suit_count_invocations(invocation: Invocation, scope: NameScope) -> list[Invocation]:
    """Return an invocation for each parse of a phrase such as `five hearts`, if the player's hand fits several."""
    hand = _get_dealt_hand(invocation, scope)
    for index, occurrence in enumerate(invocation.occurrences if hand and not invocation.help else ()):
        if occurrence.name in CARD_OPTIONS and (texts := list_suit_count_texts(" ".join(occurrence.values), hand)):
            before, after = invocation.occurrences[:index], invocation.occurrences[index + 1 :]
            return [
                invocation._replace(
                    occurrences=(*before, OptionOccurrence(occurrence.name, tuple(text.split())), *after)
                )
                for text in texts
            ]
    return []


def _get_dealt_hand(invocation: Invocation, scope: NameScope) -> Cards:
    holder = get_card_holder(invocation, scope)
    return holder.hand if holder and not holder.own_deck else ()

"""Assigns roles to the bare numbers of a check: the threat, the d8, and then cards.

In a conflict, a player with their own dice omits the threat. cards.md in the manual has these rules with examples.
"""

from collections.abc import Collection, Sequence

from ...cards.card import RANKS, STRAIGHTS
from ...records import NamedTuple
from ...rules.check import D8_FACES


class BareNumber(NamedTuple):
    """A number that is not part of a phrase or a name. If it is spelled out or has an article, it is a card, with no
    `digits`.

    `repeats_level` is true if it is the value of the level right before it.
    """

    position: int
    digits: int | None
    is_before_cards: bool = False
    is_before_and: bool = False
    is_after_cards: bool = False
    repeats_level: bool = False


class NumberContext(NamedTuple):
    """What the rest of the invocation and the table imply for its bare numbers.

    has_threat, has_die   whether a level, a large number or an option gives it already
    likely_threats        the levels' values, and the conflict's base
    single_ranks          the ranks of which the invocation has exactly one card, apart from its bare digits
    spare_ranks           the ranks that the player may hold, beyond the cards that the invocation names
    """

    has_threat: bool
    has_die: bool
    is_in_conflict: bool
    is_defence: bool
    has_own_dice: bool
    has_target: bool
    has_cards: bool
    likely_threats: Collection[int]
    single_ranks: Collection[int]
    spare_ranks: Collection[int]


class RoleAssignment(NamedTuple):
    """The numbers that are the `threat`, the `die` and `cards`. Any other number only repeats the level."""

    threat: BareNumber | None
    die: BareNumber | None
    cards: Sequence[BareNumber]


def assign_number_roles(numbers: Sequence[BareNumber], context: NumberContext) -> list[RoleAssignment]:
    """Return every valid assignment of roles to `numbers`. More than one is an ambiguity."""
    default_assignment = _assign_in_order(numbers, context, starts_with_threat=not context.has_threat)
    can_omit_threat = context.is_in_conflict and default_assignment.threat
    assignments = _assign_in_conflict(numbers, context) if can_omit_threat else [default_assignment]
    if numbers and numbers[0].repeats_level:  # As in `dificil 8 6 KK`.
        without_repeat = _assign_in_order(numbers[1:], context, starts_with_threat=False)
        if without_repeat.die or context.has_die:
            assignments.insert(0, without_repeat)
    if context.is_in_conflict and all(assignment.threat for assignment in assignments):
        threat, die, cards = assignments[0]
        if threat and threat.is_after_cards:  # As in `Beto --roll 6 KK 5`.
            assignments.insert(0, RoleAssignment(None, die, [threat, *cards]))
    for assignment in list(assignments):
        if assignment.die and _can_die_be_card(assignment.die, assignment, context):
            assignments.append(RoleAssignment(assignment.threat, None, [assignment.die, *assignment.cards]))
        if context.is_in_conflict and not context.is_defence and _can_all_be_cards(assignment, context):
            assignments.append(RoleAssignment(None, None, numbers))
    return [assignment for assignment in assignments if all(card.digits in (None, *RANKS) for card in assignment.cards)]


def _assign_in_order(numbers: Sequence[BareNumber], context: NumberContext, starts_with_threat: bool) -> RoleAssignment:
    threat = die = None
    remainder = list(numbers)
    if starts_with_threat and remainder and remainder[0].digits:
        threat = remainder.pop(0)
    if not context.has_die and remainder and remainder[0].digits in D8_FACES:
        die = remainder.pop(0)
    return RoleAssignment(threat, die, remainder)


def _assign_in_conflict(numbers: Sequence[BareNumber], context: NumberContext) -> list[RoleAssignment]:
    """Return the assignments in a conflict, which has its own threat, so that the first number need not be one."""
    first = numbers[0]
    as_threat = _assign_in_order(numbers, context, starts_with_threat=True)
    as_die = _assign_in_order(numbers, context, starts_with_threat=False)
    as_card = RoleAssignment(None, None, numbers)
    has_cards = context.has_cards or as_threat.cards

    if context.is_defence:  # It has no threat until the enemy rolls.
        die_comes_next = as_threat.die and not first.is_before_cards
        is_ambiguous = as_die.die and has_cards and not die_comes_next
        return [as_die, as_threat] if is_ambiguous else [as_threat]
    if context.has_die:
        return [as_card, as_threat] if context.has_target else [as_threat]
    if context.has_own_dice and as_die.die:
        can_be_threat = first.digits in context.likely_threats and as_threat.die
        return [as_die, as_threat] if can_be_threat else [as_die]
    if first.digits not in D8_FACES and as_threat.die:  # As in `9 6 KK`.
        return [as_threat]
    return [as_die, as_card, as_threat] if context.has_target or has_cards else [as_threat]


def _can_die_be_card(die: BareNumber, assignment: RoleAssignment, context: NumberContext) -> bool:
    """Return whether `die` could be a card: the first 5 of `8 5 5`, the 2 of `8 2 and KK`, or a held 7 in `8 K 7`.

    An attacker with their own dice always starts with the d8.
    """
    if die.is_after_cards and die.digits in context.spare_ranks and not context.has_own_dice:
        return True
    starts_attack = context.is_in_conflict and context.has_own_dice
    return (die.is_before_and and not starts_attack) or _can_complete_combo([die], assignment.cards, context)


def _can_all_be_cards(assignment: RoleAssignment, context: NumberContext) -> bool:
    """Return whether the threat and the d8 could be cards too, as in `Ana 7 7` and `Ana 9 8 7 6 5`."""
    threat, die, cards = assignment
    if threat is None:
        return False
    if die is None:
        return _can_complete_combo([threat], cards, context)
    return threat.digits == die.digits or _can_complete_combo([threat, die], cards, context)


def _can_complete_combo(numbers: Sequence[BareNumber], cards: Sequence[BareNumber], context: NumberContext) -> bool:
    """Return whether `numbers`, as cards, would pair with one of `cards` or complete a straight with them."""
    added_ranks = {number.digits for number in numbers}
    bare_ranks = {card.digits for card in cards}
    singles = {*bare_ranks, *context.single_ranks}
    completes_straight = _has_straight(singles | added_ranks) and not _has_straight(singles)
    return bool(cards) and (completes_straight or not added_ranks.isdisjoint(bare_ranks))


def _has_straight(ranks: set[int | None]) -> bool:
    return any(map(ranks.issuperset, STRAIGHTS))

"""In a conflict, a check with a threat of its own moves no bar. Suggestions and menus offer the attack before it."""

from ...text.normalization import normalize_text
from ..argument_types import BAR_ARG, PLAYER_ARG, THREAT_ARG, NameScope
from .card_counts import get_card_holder
from .invocation import Invocation, deduplicate_invocations


def is_check_outside_conflict(invocation: Invocation, scope: NameScope) -> bool:
    """Return whether `invocation` is a player's check that names no bar, while a bar is standing."""
    if (
        str(invocation.command) != "check"
        or BAR_ARG.option in invocation.given_options
        or not scope.table.standing_bars
    ):
        return False
    return (
        bool(invocation.given_options & {PLAYER_ARG.option, "--all"})
        or get_card_holder(invocation, scope) in scope.table.party
    )


def is_untargeted_check(invocation: Invocation, scope: NameScope) -> bool:
    return THREAT_ARG.option in invocation.given_options and is_check_outside_conflict(invocation, scope)


def build_attack(invocation: Invocation, scope: NameScope) -> Invocation | None:
    """Return `invocation` as an attack, if it would move no bar though its threat is the conflict's own."""
    if not is_untargeted_check(invocation, scope) or invocation.given_options & {"--times", "--no-effort"}:
        return None
    raw_threat = invocation.get_last_value(THREAT_ARG.option) or ""
    level_value = scope.find_level_value(raw_threat)
    threat = normalize_text(raw_threat) if level_value is None else str(level_value)
    return invocation.remove_option(THREAT_ARG.option) if threat == str(scope.get_conflict_threat()) else None


def insert_attacks(invocations: list[Invocation], scope: NameScope) -> list[Invocation]:
    """Return `invocations` with an attack before each one that has such a form.

    One with a real d8 goes first of all.
    """
    result: list[Invocation] = []
    for invocation in invocations:
        if attack := build_attack(invocation, scope):
            result.insert(0 if "--roll" in attack.given_options else len(result), attack)
        result.append(invocation)
    return deduplicate_invocations(result)

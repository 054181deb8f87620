"""Completes a check's request from the table before the d8 is rolled, and rejects an illegal one."""

from ..errors import MissingOptionError, Refused
from ..rules.check import Outcome
from ..rules.enemies import is_first_attack
from ..rules.ruleset import Ruleset
from ..rules.solver.play_optimizer import PlayOptimizer
from .check_records import Attack, CheckRequest, CheckSetup, Defence, list_sheet_overrides
from .conflict_state import Bar
from .conflicts import compute_current_threat, get_active_conflict, get_target_bar
from .hands import list_donated_cards, require_playable
from .state import Player, Table


def build_check_setup(table: Table, rules: Ruleset, request: CheckRequest) -> CheckSetup:
    player = None if request.player is None else table.get_player(request.player)
    if player:
        require_playable(table, player, request.named_cards)
    if isinstance(request.action, Defence):
        return _build_defence_setup(table, request, request.action, player)
    return _build_attack_setup(table, rules, request, request.action, player)


def _build_attack_setup(
    table: Table, rules: Ruleset, request: CheckRequest, attack: Attack, player: Player | None
) -> CheckSetup:
    if request.threat and request.target is None:  # It needs no conflict.
        threat, bar = request.threat, None
    else:
        threat, bar = _resolve_threat_and_bar(table, rules, request, attack)
    setup = _build_base_setup(table, request, threat, player)
    if bar is None:
        return setup
    at_risk = player and bar.damage and is_first_attack(bar.name, player.attacked)
    return setup._replace(
        opponent=bar.name,
        target=bar.name if attack.moves_bar else None,
        damage=(attack.damage or bar.damage) if at_risk else None,
    )


def _build_defence_setup(table: Table, request: CheckRequest, defence: Defence, player: Player | None) -> CheckSetup:
    assert request.threat, "the enemy's attack is rolled first"
    setup = _build_base_setup(table, request, request.threat, player)._replace(defending=True)
    if (player or request.target) and (enemy := _resolve_enemy(table, request, defence)):
        return setup._replace(
            opponent=enemy.name, damage=defence.damage or enemy.damage, is_enemy_turn=defence.is_enemy_turn
        )
    return setup._replace(damage=defence.damage)


def rebuild_check_setup(
    table: Table, rules: Ruleset, request: CheckRequest, original_setup: CheckSetup, outcome: Outcome
) -> CheckSetup:
    """Rebuild the setup from `table`, which may have changed during a prompt. Raise if `outcome` would now differ."""
    plays = tuple(play.cards for play in outcome.plays)
    chosen_request = request._replace(cards=(), plays=plays, donated=False, target=original_setup.opponent)
    setup = build_check_setup(table, rules, chosen_request)
    new_outcome = PlayOptimizer(setup.attempt, rules)(outcome.roll)
    if (new_outcome.threat, new_outcome.total, new_outcome.pool) != (outcome.threat, outcome.total, outcome.pool):
        raise Refused("check_changed")
    return setup


def list_target_choices(table: Table, request: CheckRequest) -> list[Bar]:
    """Return the bars that `request` could target, if it needs one and names none."""
    if request.target is not None:
        return []
    if isinstance(request.action, Defence):
        return table.enemies if request.player and not request.action.damage else []
    return table.standing_bars if needs_target_bar(table, request, request.action) else []


def _build_base_setup(table: Table, request: CheckRequest, threat: int, player: Player | None) -> CheckSetup:
    sheet = request.get_sheet(table)
    attempt = request.build_attempt(threat, sheet)
    if sheet:
        attempt = attempt._replace(donated=list_donated_cards(table, sheet))
    setup = CheckSetup(
        attempt,
        player,
        sheet.boons if sheet else (),
        sheet_overrides=list_sheet_overrides(sheet, request.sheet_changes),
    )
    if request.donated:
        return setup._replace(attempt=attempt._replace(cards=attempt.cards + setup.unused_donated_cards))
    return setup


def needs_target_bar(table: Table, request: CheckRequest, attack: Attack) -> bool:
    """Return whether `request` attacks a bar. One with its own threat does so only if it names the bar.

    With enemies the target matters even if the Effort is left to real dice.
    """
    if request.target is not None:
        return True
    return request.threat is None and (attack.moves_bar or bool(table.enemies))


def _resolve_threat_and_bar(
    table: Table, rules: Ruleset, request: CheckRequest, attack: Attack
) -> tuple[int, Bar | None]:
    if request.threat is None and table.conflict is None:
        raise MissingOptionError("no_threat", "--threat")
    conflict = get_active_conflict(table)
    threat = request.threat or compute_current_threat(conflict, rules).value
    if not (request.player or request.target or conflict.won):
        raise MissingOptionError(
            "nobodys_check", "--target", choices=tuple(bar.name for bar in conflict.standing_bars), threat=threat
        )
    return threat, get_target_bar(conflict, request.target) if needs_target_bar(table, request, attack) else None


def _resolve_enemy(table: Table, request: CheckRequest, defence: Defence) -> Bar | None:
    """Return the enemy that `request` names, or else the only one standing."""
    if request.target is not None:
        bar = get_target_bar(get_active_conflict(table), request.target)
        if not (bar.damage or defence.damage):
            raise Refused("no_enemy", value=bar.name)
        return bar
    if len(table.enemies) > 1 and not defence.damage:
        raise MissingOptionError("name_a_target", "--target", choices=tuple(enemy.name for enemy in table.enemies))
    return table.enemies[0] if len(table.enemies) == 1 else None

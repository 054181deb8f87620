"""Runs checks and defences, from the request to the saved table: a single one, a group's, or the enemies' turn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from ...dice.roller import Roll, roll_expression
from ...errors import Refused
from ...output.views import View
from ...rules.check import Check
from ...rules.enemies import choose_victim
from ...table.check_application import apply_check
from ...table.check_records import CheckRecord, CheckRequest, CheckSetup, Defence
from ...table.check_setup import build_check_setup, rebuild_check_setup
from ...table.conflicts import get_active_conflict
from ...table.packs import find_bar
from ...table.state import Table, find_by_name
from ..context import Context
from ..messages import print_error, print_notice
from ..results import show_results
from ..table_access import load_table
from ..transaction import commit_move
from .controller import CheckController, PlayOptions
from .enemy_prompts import prompt_for_attack, prompt_for_victim
from .interactive_controller import InteractiveCheckController
from .prompts import prompt_for_target
from .request_resolution import load_request_table, resolve_request

# Returns the table as the earlier checks have left it.
TableGetter = Callable[[], Table]
# Yields the checks to run, in order.
RequestSource = Callable[[TableGetter], Iterable[CheckRequest]]


def run_request(
    context: Context, view: View[CheckRecord], request: CheckRequest, play_options: PlayOptions, group: list[str]
) -> list[CheckRecord]:
    """Run the check or defence of `request`, or the same one for each player of `group`."""
    if group:
        play_options = play_options._replace(is_group=True)
        return run_checks(context, view, _create_group_requests(context, request, play_options, group), play_options)
    table = load_request_table(context, request)
    if table == Table() and not (request.player or request.is_in_fight or play_options.force_prompts):
        return _run_without_table(context, view, resolve_request(context, table, request, play_options), play_options)
    if play_options.can_prompt:
        return _run_interactive_check(
            context, view, partial(load_request_table, context, request), request, play_options
        )
    return run_checks(context, view, lambda _: [request], play_options, table)


def run_checks(
    context: Context,
    view: View[CheckRecord],
    iter_requests: RequestSource,
    play_options: PlayOptions,
    loaded_table: Table | None = None,
) -> list[CheckRecord]:
    """Run checks as one log entry, with one undo. Passing `loaded_table` avoids reading the table again."""
    if play_options.can_prompt:
        return _run_interactive_checks(context, view, iter_requests, play_options)

    def apply_checks(table: Table) -> tuple[Table | None, list[CheckRecord]]:
        new_table: Table | None = None

        def get_table() -> Table:
            return new_table or table

        records = []
        for request in iter_requests(get_table):
            after, record = _run_noninteractive_check(context, get_table(), request, play_options)
            new_table = after or new_table
            records.append(record)
        return new_table, records

    return commit_move(context, view, apply_checks, loaded_table)


def _create_group_requests(
    context: Context, request: CheckRequest, play_options: PlayOptions, names: Sequence[str]
) -> RequestSource:
    """Return a source of `request` for each of `names` in turn, which stops once no target is left."""

    def iter_requests(get_table: TableGetter) -> Iterator[CheckRequest]:
        shared_request = request
        players = get_table().get_players(names)
        if play_options.can_prompt and (play_options.auto or isinstance(request.action, Defence)):
            shared_request = prompt_for_target(context, get_table(), request._replace(player=names[0]), is_group=True)
        for index, player in enumerate(players):
            table = get_table()
            bars = [find_bar(table.bars, shared_request.target)] if shared_request.target else table.bars
            if index and shared_request.needs_conflict and not any(bar and bar.left for bar in bars):
                print_notice(context, "nothing is left for {names} to strike.", names=", ".join(names[index:]))
                return
            if find_by_name(table.players, player.name):
                yield shared_request._replace(player=player.name)

    return iter_requests


def create_enemy_turn_requests(context: Context, defence: CheckRequest, play_options: PlayOptions) -> RequestSource:
    """Return a source of one defence for each attack that the enemies have left this round."""

    def iter_requests(get_table: TableGetter) -> Iterator[CheckRequest]:
        table = get_table()
        attacks = get_active_conflict(table).reset_finished_enemy_turn().remaining_attacks
        if not table.enemies:
            raise Refused("no_enemies")
        table.require_active_players()  # Raises if there are none.
        if not attacks:
            print_notice(context, "every enemy has attacked this round. `arcano conflict round` begins the next.")
        for enemy in attacks:
            table = get_table()  # The GM, or another shell, may have changed it during a prompt.
            active_names = [player.name for player in table.active_players]
            if not (active_names and find_by_name(table.enemies, enemy.name)):
                continue
            if play_options.can_prompt and not play_options.auto and len(active_names) > 1:
                victim, rest = prompt_for_victim(context, enemy.name, active_names)
                yield defence._replace(player=victim, target=enemy.name, attack_answer=rest)
            else:
                yield defence._replace(player=choose_victim(active_names, context.dice), target=enemy.name)

    return iter_requests


def _run_without_table(
    context: Context, view: View[CheckRecord], request: CheckRequest, play_options: PlayOptions
) -> list[CheckRecord]:
    """Run a check that needs no table without loading the table's moves, which would add 1% to its time."""
    assert request.threat
    controller = CheckController(context, CheckSetup(request.build_attempt(request.threat)), play_options)
    records = [controller.complete_record(CheckRecord(controller.run_check()))]
    show_results(context, view, records)
    return records


def _run_noninteractive_check(
    context: Context, table: Table, original_request: CheckRequest, play_options: PlayOptions
) -> tuple[Table | None, CheckRecord]:
    request, attack = _roll_enemy_attack(context, resolve_request(context, table, original_request, play_options))
    controller = CheckController(context, build_check_setup(table, context.rules, request), play_options)
    after, record = _apply_result(context, table, request, controller.setup, controller.run_check())
    return after, controller.complete_record(record._replace(attack=attack))


def _run_interactive_checks(
    context: Context, view: View[CheckRecord], iter_requests: RequestSource, play_options: PlayOptions
) -> list[CheckRecord]:
    """Run checks with prompts. Each is saved separately, so that no lock is held while a player decides."""
    records: list[CheckRecord] = []
    try:
        for request in iter_requests(partial(load_table, context)):
            before = load_table(context)
            try:
                records += _run_interactive_check(context, view, partial(load_table, context), request, play_options)
            except Refused as error:
                if not records and load_table(context) == before:
                    raise
                print_error(context, error)  # Its player or its bar may have gone meanwhile, but the others go on.
    except KeyboardInterrupt:
        if context.saved_move_count:
            print_notice(
                context,
                "stopped after {n} of them, which are saved. The rest were not made.",
                n=context.saved_move_count,
            )
        raise
    return records


def _run_interactive_check(
    context: Context,
    view: View[CheckRecord],
    get_table: TableGetter,
    original_request: CheckRequest,
    play_options: PlayOptions,
) -> list[CheckRecord]:
    table = get_table()
    request = prompt_for_target(
        context, table, resolve_request(context, table, original_request, play_options, is_interactive=True)
    )
    real_attack, d8_answer = _prompt_for_real_attack(context, table, request, play_options)
    request, attack = _roll_enemy_attack(context, request, real_attack)
    controller = InteractiveCheckController(context, get_table, request, play_options, d8_answer)

    def apply_to_table(table: Table) -> tuple[Table | None, list[CheckRecord]]:
        setup = rebuild_check_setup(table, context.rules, request, controller.setup, check.outcome)
        if real_damage and setup.damage != controller.setup.damage:
            raise Refused("check_changed")
        after, record = _apply_result(context, table, request, setup, check, real_damage)
        record = record._replace(attack=attack, real_attack=bool(real_attack), real_damage=bool(real_damage))
        return after, [controller.complete_record(record)]

    with controller.report_d8_on_failure():
        check = controller.run_check()
        real_damage = controller.prompt_for_real_damage(check.outcome)
        return commit_move(context, view, apply_to_table, loaded_table=get_table())


def _apply_result(
    context: Context,
    table: Table,
    request: CheckRequest,
    setup: CheckSetup,
    check: Check,
    real_damage: Roll | None = None,
) -> tuple[Table | None, CheckRecord]:
    """Return the table to save, or None. A check is saved if it has a player or names a bar."""
    after, record = apply_check(table, context.rules, setup, check, context.dice, real_damage)
    record = record._replace(what_if=request.what_if, is_anonymous=request.is_anonymous)
    if request.player or request.target:
        return after, record
    return None, record


def _prompt_for_real_attack(
    context: Context, table: Table, request: CheckRequest, play_options: PlayOptions
) -> tuple[Roll | None, str]:
    """Return the GM's roll for the attack that `request` defends against, if any, and the rest of that answer."""
    if not (isinstance(request.action, Defence) and (table.has_real_enemy_dice or request.attack_answer)):
        return None, ""
    setup = build_check_setup(table, context.rules, request._replace(threat=1))  # It raises before the question.
    accepts_d8 = bool(setup.player) and play_options.roll is None
    return prompt_for_attack(context, setup.opponent, request.action.attack, accepts_d8, request.attack_answer)


def _roll_enemy_attack(
    context: Context, request: CheckRequest, real_attack: Roll | None = None
) -> tuple[CheckRequest, Roll | None]:
    if not isinstance(request.action, Defence):
        return request, None
    attack = real_attack or roll_expression(request.action.attack, context.dice)
    return request._replace(threat=attack.total), attack

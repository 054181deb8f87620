"""Moves on the conflict: its bars, Effort, rounds and threat."""

from collections.abc import Sequence

from .. import limits
from ..dice.parser import parse_damage
from ..dice.roller import Roll
from ..errors import MissingOptionError, PrerequisiteError, Refused, UnknownTokenError, require_range
from ..records import NamedTuple
from ..rules.ruleset import Ruleset
from ..rules.threat import Threat, Verdict, adjust_threat, step_threat
from ..text.fuzzy import find_closest_match
from ..text.normalization import normalize_text
from ..text.values import Amount
from . import packs
from .bar_notation import Goal
from .conflict_state import Bar, Conflict, LastConflict
from .state import UNNAMED_BAR, Boon, BoonDuration, Table, find_by_name, list_ended_boons, replace_by_name


class PlannedConflict(NamedTuple):
    """A conflict of the adventure file.

    `rounds`, `draws`, `new_day` and `win`, the target percentage of wins, apply to a forecast. `stray_keys` are bars
    that were probably intended as such keys, as `win = 70` below [conflict.goals] is.
    """

    name: str | None
    threat: int
    bars: tuple[Bar, ...] = ()
    dynamic: bool = False
    rounds: int | None = None
    new_day: bool = False
    note: str = ""
    win: int | None = None
    stray_keys: tuple[str, ...] = ()
    draws: int | None = None

    @property
    def goals(self) -> list[Goal]:
        return [Goal(bar.name, Amount(bar.size), bar.damage, bar.attacks, pack=bar.pack) for bar in self.bars]

    def merge_goals(self, overrides: Sequence[Goal]) -> Sequence[Goal]:
        """Return the plan's goals, replaced by `overrides`, or adjusted by them if one is signed.

        Damage and packs are kept.
        """
        if not (self.bars and overrides):
            return overrides or self.goals
        overrides = [member_goal for goal in overrides for member_goal in self._expand_pack_goal(goal)]
        if not any(goal.points.relative for goal in overrides):
            return [self._inherit_bar_settings(goal) for goal in overrides]
        changed = [
            _apply_goal_to_bar(Conflict(self.threat, self.bars), goal)
            for goal in packs.expand_packs(overrides, self.bars)
        ]
        _require_distinct(changed)
        return self._replace(
            bars=tuple(bar._replace(size=bar.left) for bar in replace_by_name(self.bars, changed))
        ).goals

    def _expand_pack_goal(self, goal: Goal) -> list[Goal]:
        """Return `goal` for each member of the pack that it names: before the conflict, `lobo=12` sizes every lobo."""
        if goal.pack_size is not None:
            return [goal]
        return [goal._replace(name=member.name) for member in packs.list_pack_members(self.bars, goal.name or "")] or [
            goal
        ]

    def _inherit_bar_settings(self, goal: Goal) -> Goal:
        bar = packs.find_bar(self.bars, goal.name or "")
        return goal._replace(damage=goal.damage or bar.damage, attacks=bar.attacks, pack=bar.pack) if bar else goal


class Hit(NamedTuple):
    """Effort against a bar, and the player who rolled it, if known."""

    target: str
    effort: int
    player: str | None = None


class ConflictRecord(NamedTuple):
    """A conflict after a move, and `before` it. `next_threat` is the next conflict's threat, given the `verdict`.

    `next_plan` is the name and threat of the adventure's next conflict. `roll` is the dice of any damage or healing.
    `own_dice` is whether the GM rolls the enemies' dice, by choice or by default.
    """

    conflict: Conflict
    threat: Threat
    before: Conflict | None = None
    threat_before: Threat | None = None
    hit: Hit | None = None
    verdict: Verdict | None = None
    next_threat: Threat | None = None
    boons_ended: tuple[tuple[str, Boon], ...] = ()
    note: str = ""
    next_plan: tuple[str | None, Threat] | None = None
    roll: Roll | None = None
    own_dice: bool = False
    own_dice_before: bool | None = None


# The table after a move, and the move's records.
ConflictChange = tuple[Table, list[ConflictRecord]]


def get_plan(plans: Sequence[PlannedConflict], name: str) -> PlannedConflict:
    names = tuple(plan.name or "" for plan in plans)
    for plan in plans:
        if normalize_text(plan.name or "") == normalize_text(name):
            return plan
    raise UnknownTokenError("unknown_conflict", value=name, choices=names, nearest=find_closest_match(name, names))


def build_conflict_record(table: Table, rules: Ruleset) -> ConflictRecord:
    conflict = get_active_conflict(table)
    return ConflictRecord(conflict, compute_current_threat(conflict, rules), own_dice=table.has_real_enemy_dice)


def compute_opening_threat(
    table: Table, rules: Ruleset, threat: int | None, planned_threat: int | None = None
) -> Threat:
    """Return `threat` if it is given, or else `planned_threat` or the last base, adjusted by the last verdict."""
    last = table.last_conflict
    if threat is not None:
        return adjust_threat(threat, rules)
    if last:
        return adjust_threat(planned_threat or last.base, rules, previous=last.verdict)
    if planned_threat is None:
        raise MissingOptionError("first_conflict", "--threat")
    return adjust_threat(planned_threat, rules)


def start_conflict(
    table: Table,
    opening: Threat,
    goals: Sequence[Goal],
    dynamic: bool,
    name: str | None = None,
    note: str = "",
    own_dice: bool | None = None,
) -> ConflictChange:
    """Start a conflict. Without `own_dice`, it keeps the last conflict's choice."""
    if not goals:
        raise MissingOptionError("no_goal", "--goal")
    if own_dice is None and table.last_conflict:
        own_dice = table.last_conflict.own_dice
    conflict = Conflict(opening.base, create_bars(goals), dynamic, name=name, own_dice=own_dice)
    table, ended_boons = _end_all_turns(table._replace(conflict=conflict))
    table = table.update_players(*(player._replace(last_attacked=None) for player in table.players))
    return table, [
        ConflictRecord(conflict, opening, boons_ended=ended_boons, note=note, own_dice=table.has_real_enemy_dice)
    ]


def require_no_conflict(table: Table) -> None:
    if table.conflict:
        raise PrerequisiteError("conflict_running", "conflict end")


def create_bars(goals: Sequence[Goal]) -> tuple[Bar, ...]:
    goals = packs.expand_packs(goals)
    default_names = (UNNAMED_BAR + (str(number) if number > 1 else "") for number in range(1, len(goals) + 1))
    bars = tuple(_create_bar(goal.name or next(default_names), goal) for goal in goals)
    _require_distinct(bars)
    return bars


def record_effort(
    table: Table, rules: Ruleset, effort: int, target: str | None, player: str | None = None
) -> ConflictChange:
    """Apply `effort` from real dice to `target`. A negative value restores a bar, even a beaten one."""
    conflict = get_active_conflict(table)
    if effort < 0 and (target or conflict.won):
        if target is None and len(conflict.bars) > 1:
            raise MissingOptionError("name_a_target", "--target", choices=tuple(bar.name for bar in conflict.bars))
        bar = get_bar(conflict, target or conflict.bars[0].name)
    else:
        bar = get_target_bar(conflict, target)
    if player and effort >= 0:
        table = table.update_players(table.get_player(player).record_attack(bar.name))
    return apply_hit(table, rules, Hit(bar.name, effort, player and table.get_player(player).name))


def apply_effort_to_bars(table: Table, rules: Ruleset, names: Sequence[str], effort: int) -> ConflictChange:
    """Apply `effort` to each bar in `names`. A negative value restores them, even if beaten, up to their size."""
    if not names:
        return table, []
    find_bar = get_target_bar if effort > 0 else get_bar
    bars = [find_bar(get_active_conflict(table), name) for name in names]
    _require_distinct(bars, "bar_named_twice")
    records = []
    for bar in bars:
        table, [record] = apply_hit(table, rules, Hit(bar.name, effort))
        records.append(record)
    return table, records


def apply_hit(table: Table, rules: Ruleset, hit: Hit) -> ConflictChange:
    conflict = get_active_conflict(table)
    bar = get_bar(conflict, hit.target)
    bars = replace_by_name(conflict.bars, [bar._replace(left=min(max(0, bar.left - hit.effort), bar.size))])
    return _record_conflict_change(
        table, rules, conflict._replace(bars=bars, effort=conflict.effort + max(0, hit.effort)), hit
    )


def change_conflict(
    table: Table,
    rules: Ruleset,
    threat: Amount | None = None,
    goals: Sequence[Goal] = (),
    wounded: bool = False,
    remove: Sequence[str] = (),
    dynamic: bool | None = None,
    own_dice: bool | None = None,
) -> ConflictChange:
    """Set the base `threat`, add or resize `goals`, `remove` bars, and set `wounded`, `dynamic` and `own_dice`.

    Effort and wounds are tracked in every conflict, so a threat that turns dynamic acts as if it always had been.
    """
    for goal in goals:
        if (
            goal.pack_size is not None
            and (single_bar := find_by_name(table.bars, goal.name or ""))
            and not single_bar.pack
        ):
            table = _convert_to_pack_member(table, single_bar)
    conflict = get_active_conflict(table)
    changed = [_apply_goal_to_bar(conflict, goal) for goal in packs.expand_packs(goals, conflict.bars)]
    removed = [get_bar(conflict, name) for name in remove]
    _require_distinct([*changed, *removed], "bar_named_twice")
    bars = packs.sort_pack_members([bar for bar in replace_by_name(conflict.bars, changed) if bar not in removed])
    if not bars:
        raise Refused("last_bar")
    if dynamic is not None:
        conflict = conflict._replace(dynamic=dynamic)
    if own_dice is not None:
        conflict = conflict._replace(own_dice=own_dice)
    base = conflict.base
    if threat:
        base = step_threat(base, threat.number, rules) if threat.relative else threat.number
    return _record_conflict_change(
        table, rules, conflict._replace(base=base, bars=bars, wounded=conflict.wounded or wounded)
    )


def _convert_to_pack_member(table: Table, single_bar: Bar) -> Table:
    """Rename lobo to lobo1, keeping its points and the record of the attacks that it has made and taken."""
    conflict, member = (
        get_active_conflict(table),
        single_bar._replace(name=packs.format_member_name(single_bar.name, 1), pack=single_bar.name),
    )

    def rename_bar(names: Sequence[str]) -> tuple[str, ...]:
        return tuple(member.name if name == single_bar.name else name for name in names)

    for player in table.players:
        last_attacked = member.name if player.last_attacked == single_bar.name else player.last_attacked
        table = table.update_players(player._replace(attacked=rename_bar(player.attacked), last_attacked=last_attacked))
    bars = tuple(member if bar == single_bar else bar for bar in conflict.bars)
    _require_distinct(bars)
    return table._replace(conflict=conflict._replace(bars=bars, attackers=rename_bar(conflict.attackers)))


def start_next_round(table: Table, rules: Ruleset) -> ConflictChange:
    conflict = get_active_conflict(table)
    table, ended_boons = _end_all_turns(table)
    table, [record] = _record_conflict_change(
        table, rules, conflict._replace(round=conflict.round + 1, attackers=(), is_enemy_turn_over=False)
    )
    return table, [record._replace(boons_ended=ended_boons)]


def end_conflict(table: Table, rules: Ruleset, verdict: Verdict, plan: PlannedConflict | None = None) -> ConflictChange:
    if table.last_conflict and not table.conflict:
        raise Refused("conflict_is_over")
    record = build_conflict_record(table, rules)._replace(verdict=verdict)
    table, ended_boons = _end_all_turns(table, "conflict")
    table = table._replace(
        conflict=None, last_conflict=LastConflict(record.conflict.base, verdict, record.conflict.own_dice)
    )
    next_plan = plan and (plan.name, compute_opening_threat(table, rules, None, plan.threat))
    return table, [
        record._replace(
            next_threat=compute_opening_threat(table, rules, None), boons_ended=ended_boons, next_plan=next_plan
        )
    ]


def _create_bar(name: str, goal: Goal) -> Bar:
    size = require_range(name, goal.points.number, 1, limits.MAX_POINTS)
    return _apply_goal_damage(Bar(name, size, size, pack=goal.pack), goal)


def _apply_goal_damage(bar: Bar, goal: Goal) -> Bar:
    """Return `bar` with the damage of `goal`, if it has any. A damage of 0 makes the bar a non-enemy."""
    if goal.damage is None:
        return bar
    if normalize_text(goal.damage) == "0":
        return bar._replace(damage=None, attacks=1)

    return bar._replace(damage=str(parse_damage(goal.damage)), attacks=goal.attacks or bar.attacks)


def _apply_goal_to_bar(conflict: Conflict, goal: Goal) -> Bar:
    if goal.name is None and len(conflict.bars) > 1:
        raise Refused("name_a_goal", choices=tuple(bar.name for bar in conflict.bars))
    name = goal.name or conflict.bars[0].name
    if not packs.find_bar(conflict.bars, name) and not goal.points.relative:
        return _create_bar(name, goal)
    bar = get_bar(conflict, name)
    left = require_range(bar.name, max(0, goal.points.apply_to(bar.left)), 0, limits.MAX_POINTS)
    return _apply_goal_damage(bar._replace(size=max(bar.size, left), left=left), goal)


def _require_distinct(bars: Sequence[Bar], reason: str = "bar_twice") -> None:
    seen = set()
    for bar in bars:
        if normalize_text(bar.name) in seen:
            raise Refused(reason, value=bar.name)
        seen.add(normalize_text(bar.name))


def _end_all_turns(table: Table, *extra_durations: BoonDuration) -> tuple[Table, tuple[tuple[str, Boon], ...]]:
    """Return `table` with every player in a new turn, and each boon that ended with its owner's name."""
    turns = [(player, player.start_new_turn().remove_boons(*extra_durations)) for player in table.players]
    ended_boons = tuple((before.name, boon) for before, after in turns for boon in list_ended_boons(before, after))
    return table.update_players(*(after for _, after in turns)), ended_boons


def _record_conflict_change(table: Table, rules: Ruleset, conflict: Conflict, hit: Hit | None = None) -> ConflictChange:
    before, after = get_active_conflict(table), table._replace(conflict=conflict)
    record = ConflictRecord(
        conflict,
        compute_current_threat(conflict, rules),
        before,
        compute_current_threat(before, rules),
        hit,
        own_dice=after.has_real_enemy_dice,
        own_dice_before=table.has_real_enemy_dice,
    )
    return after, [record]


def get_active_conflict(table: Table) -> Conflict:
    if table.conflict is None:
        raise PrerequisiteError("no_conflict", "conflict start")
    return table.conflict


def compute_current_threat(conflict: Conflict, rules: Ruleset) -> Threat:
    if not conflict.dynamic:
        return adjust_threat(conflict.base, rules)
    return adjust_threat(conflict.base, rules, effort=conflict.effort, wounded=conflict.wounded)


def get_target_bar(conflict: Conflict, target: str | None) -> Bar:
    """Return the standing bar called `target`, or the only standing bar if `target` is None."""
    if conflict.won:
        raise PrerequisiteError("conflict_won", "conflict end")
    standing_names = tuple(bar.name for bar in conflict.standing_bars)
    if target is None and len(standing_names) > 1:
        raise MissingOptionError("name_a_target", "--target", choices=standing_names)
    bar = get_bar(conflict, target or standing_names[0])
    if not bar.left:
        raise MissingOptionError(
            "bar_beaten",
            "--target",
            value=bar.name if find_by_name(conflict.bars, target or "") else bar.pack,
            choices=standing_names,
        )
    return bar


def get_bar(conflict: Conflict, name: str) -> Bar:
    if bar := packs.find_bar(conflict.bars, name):
        return bar
    names = tuple(bar.name for bar in conflict.bars)
    raise UnknownTokenError("unknown_bar", value=name, choices=names, nearest=find_closest_match(name, names))

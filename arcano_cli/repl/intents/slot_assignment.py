"""Assigns the entities of a line to the slots of an intent."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from .catalog import Intent
from .entities import Entity
from .slots import Slot

# In a long line, only this many matching entities are tried in each slot.
_MAX_ENTITIES_PER_SLOT = 3
_MAX_ASSIGNMENTS = 6

# The entities in each slot of an intent.
SlotAssignment = tuple[tuple[Entity, ...], ...]


def find_best_assignments(
    intent: Intent, entities: Sequence[Entity], significant_indexes: set[int]
) -> list[SlotAssignment]:
    """Return the assignments of `entities` to the slots of `intent` that omit the fewest, in typed order first."""
    assignments: list[SlotAssignment] = [()]
    for slot_index, slot in enumerate(intent.slots):
        max_entities = 2 * _MAX_ENTITIES_PER_SLOT if slot.is_multiple else _MAX_ENTITIES_PER_SLOT
        matches = [entity for entity in entities if entity.entity_type in slot.option_by_type][:max_entities]
        later_indexes = {
            entity.token_index
            for entity in entities
            if any(entity.entity_type in later_slot.option_by_type for later_slot in intent.slots[slot_index + 1 :])
        }
        assignments = [
            (*assignment, chosen)
            for assignment in assignments
            for chosen in _iter_slot_choices(slot, matches, assignment, later_indexes)
        ]
    assignments = [assignment for assignment in assignments if not _has_premature_secondary(intent, assignment)]
    counts = [(len(used & significant_indexes), len(used)) for used in map(get_used_indexes, assignments)]
    max_count = max(counts)
    best = [assignment for assignment, count in zip(assignments, counts, strict=True) if count == max_count]
    best.sort(key=_has_no_goal)
    return sorted(best, key=lambda assignment: is_out_of_order(intent, assignment))[:_MAX_ASSIGNMENTS]


def _has_no_goal(assignment: SlotAssignment) -> bool:
    """Return whether `assignment` has no new bar.

    In `fight ogro 30` a bar of 30 ranks first, as it uses the name too.
    """
    return not any(entity.entity_type == "goal" for entities in assignment for entity in entities)


def _iter_slot_choices(
    slot: Slot, matches: Sequence[Entity], assignment: SlotAssignment, later_indexes: set[int]
) -> Iterator[tuple[Entity, ...]]:
    """Yield the entities that `slot` may take. It stays empty only if none fits, or if a later slot could use one."""
    used = get_used_indexes(assignment)
    unused = [entity for entity in matches if entity.token_index not in used]
    named = [entity for entity in unused if entity.entity_type not in ("everyone", "nobody")]
    if slot.is_multiple and len(named) > 1 and all(b.token_index == a.token_index + 1 for a, b in pairwise(named)):
        yield tuple(named)
    if slot.is_secondary:
        yield ()
    yield from ((entity,) for entity in unused)
    if not slot.is_secondary and (not unused or any(entity.token_index in later_indexes for entity in unused)):
        yield ()


def get_used_indexes(assignment: SlotAssignment) -> set[int]:
    return {entity.token_index for entities in assignment for entity in entities}


def _has_premature_secondary(intent: Intent, assignment: SlotAssignment) -> bool:
    filled = list(zip(intent.slots, assignment, strict=True))
    is_name_missing = any(slot.name in ("who", "bar", "bars") and not entities for slot, entities in filled)
    return is_name_missing and any(slot.is_secondary and entities for slot, entities in filled)


def is_out_of_order(intent: Intent, assignment: SlotAssignment) -> bool:
    """Return whether `assignment` takes the names in another order than they were typed. An empty slot sorts last."""
    order = []
    for slot, entities in zip(intent.slots, assignment, strict=True):
        if slot.name in ("who", "bar", "another") and (entities or slot.name != "another"):
            order.append(entities[0].token_index if entities else float("inf"))
    return order != sorted(order)

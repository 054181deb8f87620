"""Recognizes a menu item's label when it is typed back."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, takewhile

from ..i18n import Translator, is_stop_word, mark_translatable
from ..text.normalization import normalize_text
from .intents.catalog import Intent
from .intents.entities import Entity, Extraction
from .intents.keywords import extract_flags
from .intents.slot_assignment import SlotAssignment, get_used_indexes
from .intents.slots import Slot
from .menu import Menu, MenuItem, format_card_notation

_MAX_LABEL_WORDS = 40
_MAX_CARD_WORDS = 10
_MAX_ASSIGNMENTS = 2_000
# The notes that a menu appends to an item's sentence.
HAS_ACTED = mark_translatable("{move} (has acted)")
LEAVES_OUT = mark_translatable("{move} (leaves out {words})")
MOVES_NO_BAR = mark_translatable("{move} (moves no bar)")


def find_labelled_item(raw_tokens: Sequence[str], menu: Menu) -> MenuItem | None:
    """Return the item whose label is `raw_tokens`, with or without its notes in brackets."""
    if len(raw_tokens) > _MAX_LABEL_WORDS:
        return None
    translator = menu.scope.translator
    tokens = _strip_notes(" ".join(raw_tokens), translator).split()
    label = _normalize_label(" ".join(tokens))
    items = (
        row
        for intent in menu.intents
        if _has_template(label, intent.sentence, translator)
        for row in _iter_items(intent, tokens, menu)
    )
    return next((row for row in items if _normalize_label(row.sentence) == label), None)


def _strip_notes(text: str, translator: Translator) -> str:
    for template in (LEAVES_OUT, MOVES_NO_BAR, HAS_ACTED):
        note_start = re.split(r"\{\w+\}", translator.translate(template))[1]
        opening = text.rfind(" (")
        if opening > 0 and normalize_text(text[opening:]).startswith(normalize_text(note_start).rstrip(")")):
            text = text[:opening]
    return text


def _normalize_label(text: str) -> str:
    """Return the words of `text`, without the punctuation or blanks that one may not type."""
    return " ".join(re.sub(r"[,.]", " ", normalize_text(text)).split())


def _has_template(label: str, template: str, translator: Translator) -> bool:
    """Return whether `label` has all the fixed text of `template`."""
    return all(_normalize_label(piece) in label for piece in re.split(r"\{\w+\}", translator.translate(template)))


def _iter_items(intent: Intent, tokens: Sequence[str], menu: Menu) -> Iterator[MenuItem]:
    """Yield an item of `intent` for each assignment of `tokens` to its slots, however much that omits."""
    translator, label = menu.scope.translator, _normalize_label(" ".join(tokens))
    yield from (row for row in menu.list_next_items() if row.intent is intent)
    extraction = menu.find_entities([token.lstrip("-") if token.startswith("--") else token for token in tokens])
    # Flags come last. Before a word such as `own-dice`, a number would be only a count, and never a threat.
    entities = menu.find_entities(list(takewhile(lambda token: not token.startswith("--"), tokens))).entities
    candidates = [*entities, *_iter_card_labels(tokens, extraction, translator)]
    assignments: list[SlotAssignment] = [()]
    for slot in intent.slots:
        is_in_label = (
            f"{{{slot.name}}}" in intent.sentence
            or slot.name == "cards"
            or _has_template(label, slot.suffix_template, translator)
        )
        matches = [entity for entity in candidates if is_in_label and slot.option_by_type.get(entity.entity_type)]
        assignments = [
            (*assignment, choice) for assignment in assignments for choice in _iter_choices(slot, matches, assignment)
        ]
        del assignments[_MAX_ASSIGNMENTS:]
    flags = list(extract_flags(extraction, menu.program))
    empty_extraction = Extraction([], [], [], [])
    for assignment in assignments:
        for used_flags in ([], flags) if flags else ([],):
            yield menu.build_item(intent, assignment, empty_extraction, used_flags)._replace(omitted=())


def _iter_choices(slot: Slot, matches: Sequence[Entity], assignment: SlotAssignment) -> Iterator[tuple[Entity, ...]]:
    unused = [entity for entity in matches if entity.token_index not in get_used_indexes(assignment)]
    yield from ((entity,) for entity in unused)
    if slot.is_multiple and len(one_per_token := {entity.token_index: entity for entity in reversed(unused)}) > 1:
        yield tuple(sorted(one_per_token.values()))
    yield ()


def _iter_card_labels(tokens: Sequence[str], extraction: Extraction, translator: Translator) -> Iterator[Entity]:
    """Yield each run of `tokens` that could be how an item shows cards, such as `K 7`, at an index of its own."""
    card_tokens = _find_card_tokens(extraction)  # Parsing any other run is slow, since it looks for a typo.
    indexes = [index for index, token in enumerate(tokens) if _normalize_label(token) in card_tokens]
    for first, last in sorted(combinations_with_replacement(indexes, 2), key=lambda span: span[1] - span[0]):
        text = " ".join(tokens[first : last + 1]).rstrip(",.")
        other_tokens = set(_normalize_label(text).split()) - card_tokens
        if last - first >= _MAX_CARD_WORDS or not all(map(is_stop_word, other_tokens)):
            continue
        if (label := format_card_notation(text, translator)) and normalize_text(text) in normalize_text(label):
            yield Entity(-1, "cards", text)


def _find_card_tokens(extraction: Extraction) -> set[str]:
    """Return the numbers, and the tokens of each cards entity, which extends to the next entity."""
    starts = {entity.token_index for entity in extraction.entities}
    card_starts = {entity.token_index for entity in extraction.entities if entity.entity_type == "cards"}
    card_tokens, is_in_cards = set(), False
    for index, text in enumerate(extraction.raw_tokens):
        if index in starts:
            is_in_cards = index in card_starts
        if is_in_cards or text.isdecimal():
            card_tokens.update(_normalize_label(text).split())
    return card_tokens

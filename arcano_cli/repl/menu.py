"""Builds menu items: for an empty line, for free text, and for a parsed invocation."""

from collections.abc import Iterable, Iterator, Sequence

from ..cards.notation.parser import parse_card_spec
from ..cli.argument_types import PLAYER_SELECTORS, NameScope
from ..cli.command_spec import Command
from ..cli.help.pages import get_summary
from ..cli.parsing.attacks import build_attack, is_check_outside_conflict, is_untargeted_check
from ..cli.parsing.invocation import Invocation, OptionOccurrence
from ..errors import Refused
from ..i18n import Translator, get_spellings, is_stop_word
from ..output.formatting import format_cards
from ..records import NamedTuple
from ..table.player_resolution import resolve_player
from ..table.state import find_by_name
from ..text.normalization import normalize_text
from .intents.catalog import ATTACK, INTENTS, GameState, Intent
from .intents.entities import (
    Extraction,
    convert_trailing_numbers_to_cards,
    extract_entities,
    format_entity_label,
    list_aliases,
)
from .intents.keywords import Flag, apply_flag, extract_flags, find_base_verbs, match_verbs, translate_verbs
from .intents.slot_assignment import SlotAssignment, find_best_assignments, get_used_indexes, is_out_of_order
from .intents.slots import IGNORED_NAME, OPTIONAL_DIE, THREAT, Slot

MAX_MENU_ITEMS = 6


class MenuItem(NamedTuple):
    """A `sentence` that describes what will happen, and the `invocations` that do it.

    If it has an `intent`, its empty slots are prompted for. `omitted` are the typed cards, numbers, names and flags
    that it doesn't use.
    """

    sentence: str
    invocations: Sequence[Invocation]
    intent: Intent | None = None
    omitted: Sequence[str] = ()
    has_acted: bool = False


class _Rank(NamedTuple):
    """The sort key of an intent for a line. Lower is better."""

    has_no_verb: bool
    omitted_count: int
    negated_verb_count: int
    is_out_of_order: bool
    variant: int  # So that each intent gets an item before any gets a second.
    empty_slot_count: int
    order: int
    has_no_exact_verb: bool  # A verb that matches only as a typo must not hide other items.


class Menu:
    """Builds the items for one game state. `global_options`, such as --home, go into every invocation."""

    def __init__(
        self, program: Command, scope: NameScope, state: GameState, global_options: Sequence[OptionOccurrence] = ()
    ) -> None:
        self.scope = scope
        self.program = program
        self._global_options = tuple(global_options)
        self._state = state
        self._extraction_cache: dict[tuple[str, ...], Extraction] = {}
        self.intents = [intent for intent in INTENTS if intent.is_applicable(self._state)]

    def build_invocation(self, command: str) -> Invocation:
        """Parse one of arcano's own command lines, such as `conflict set --threat +1`."""
        path, *options = command.split(" --")
        occurrences = [OptionOccurrence(f"--{name}", tuple(values)) for name, *values in map(str.split, options)]
        return Invocation(self.program.get_descendant(*path.split()), (*occurrences, *self._global_options))

    def find_entities(self, tokens: Sequence[str]) -> Extraction:
        key = tuple(tokens)
        if key not in self._extraction_cache:
            self._extraction_cache[key] = extract_entities(
                tokens, self.scope, find_base_verbs, list_aliases(self.scope)
            )
        return self._extraction_cache[key]

    def list_next_items(self) -> list[MenuItem]:
        """Return the items for an empty line.

        Healing comes first, and players who have made a check this turn come last.
        """
        acted_players = [
            OptionOccurrence("--player", (player.name,)) for player in self.scope.table.players if player.checks
        ]
        items = []
        for intent in self.intents:
            for occurrences in intent.list_presets(self._state) if intent.is_due(self._state) else ():
                invocation = self.build_invocation(intent.command)
                row = self._create_item(
                    intent, invocation._replace(occurrences=(*occurrences, *invocation.occurrences))
                )
                items.append(
                    row._replace(has_acted=invocation.command.syntax.is_check and occurrences[0] in acted_players)
                )
        return sorted(items, key=lambda row: (row.has_acted, str(row.invocations[0].command) != "player heal"))

    def find_matching_items(
        self, tokens: Sequence[str], command: str = "", include_all: bool = False
    ) -> list[MenuItem]:
        """Return the items that match the entities of `tokens`, best first.

        A `command` that they name counts as a verb.
        """
        ranked = list(self._iter_ranked_items(self.find_entities(tokens), command, include_all))
        if include_all:
            return _deduplicate_items(row for _, row in ranked)
        ranked.sort(key=lambda entry: entry[0])
        complete = [row for rank, row in ranked if not (rank.has_no_exact_verb or rank.omitted_count)]
        items = _deduplicate_items(complete or [row for _, row in ranked])[:MAX_MENU_ITEMS]
        items = _deduplicate_items(entry for row in items for entry in (*self._find_attack_to_precede(row, items), row))
        if attack := self._find_attack_with_die(ranked):
            player = find_by_name(self.scope.table.players, attack.invocations[0].get_last_value("--player") or "")
            items.insert(0 if player and player.own_dice else MAX_MENU_ITEMS - 1, attack)
        return _deduplicate_items(items)[:MAX_MENU_ITEMS]

    def _iter_ranked_items(
        self, extraction: Extraction, command: str, include_all: bool
    ) -> Iterator[tuple[_Rank, MenuItem]]:
        flags = list(extract_flags(extraction, self.program))
        verbs = [match_verbs(token) for token in extraction.other_words]
        exact_verbs = {
            verb for token in extraction.other_words if not is_stop_word(token) for verb in find_base_verbs(token)
        }
        significant_indexes, with_cards = extraction.significant_indexes, convert_trailing_numbers_to_cards(extraction)
        has_only_player = {
            entity.entity_type for entity in extraction.entities if entity.token_index in significant_indexes
        } == {"player"}
        for order, intent in enumerate(self.intents):
            verb_count = sum(not token_verbs.isdisjoint(translate_verbs(intent.verbs)) for token_verbs in verbs)
            verb_count += (is_named := f"{intent.command} ".startswith(f"{command} "))
            is_exact = is_named or not exact_verbs.isdisjoint(translate_verbs(intent.verbs))
            extractions = [with_cards, extraction] if with_cards and OPTIONAL_DIE in intent.slots else [extraction]
            if intent.command == "defend":  # Its first number is the enemy's roll.
                extractions.reverse()
            assignments = [
                (extraction_variant, best_assignment)
                for extraction_variant in extractions
                for best_assignment in find_best_assignments(
                    intent, extraction_variant.entities, extraction_variant.significant_indexes
                )
            ]
            for variant, (extraction_variant, assignment) in enumerate(assignments[:1] if include_all else assignments):
                if not (verb_count or flags or get_used_indexes(assignment) & significant_indexes or include_all):
                    continue
                row = self.build_item(intent, assignment, extraction_variant, flags)
                filled = list(zip(intent.slots, assignment, strict=True))
                unused_count = len(row.omitted) - sum(
                    len(entities) for slot, entities in filled if slot is IGNORED_NAME
                )
                empty_slot_count = sum(slot.is_required and not entities for slot, entities in filled)
                if has_only_player and not verb_count:
                    # `Carl sneaks` is more likely a check, which prompts for its threat, than a new hand.
                    empty_slot_count = 0
                if verb_count or unused_count < len(significant_indexes) + len(flags) or include_all:
                    is_reordered = is_out_of_order(intent, assignment)
                    yield (
                        _Rank(
                            not verb_count,
                            unused_count,
                            -verb_count,
                            is_reordered,
                            variant,
                            empty_slot_count,
                            order,
                            not is_exact,
                        ),
                        row,
                    )

    def _find_attack_with_die(self, ranked: Sequence[tuple[_Rank, MenuItem]]) -> MenuItem | None:
        """Return the check that takes a line's number as its player's d8, unless a verb names another intent."""
        if any(not (rank.has_no_verb or row.invocations[0].command.syntax.is_check) for rank, row in ranked):
            return None
        checks = [(rank, row) for rank, row in ranked if str(row.invocations[0].command) == "check"]
        matches = (row for rank, row in checks if not (rank.omitted_count or rank.is_out_of_order))
        return next((row for row in matches if row.invocations[0].given_options >= {"--player", "--roll"}), None)

    def is_untargeted_item(self, row: MenuItem) -> bool:
        """Return whether `row` is a player's check that has a threat of its own, or will ask for one, in a conflict."""
        invocation = row.invocations[-1]
        if not (row.intent and THREAT in row.intent.slots and "--threat" not in invocation.given_options):
            return is_untargeted_check(invocation, self.scope)
        will_prompt_for_player = not invocation.has_player_selector
        return is_check_outside_conflict(
            invocation.add_option("--all") if will_prompt_for_player else invocation, self.scope
        )

    def _find_attack_to_precede(self, row: MenuItem, items: Sequence[MenuItem]) -> list[MenuItem]:
        """Return the attack for `row`, if that moves no bar at the conflict's own threat or at one yet to be asked.

        One of `items` serves if it is that attack, or that attack on a bar.
        """
        [invocation] = row.invocations
        attack = build_attack(invocation, self.scope) if "--threat" in invocation.given_options else invocation
        if not (attack and self.is_untargeted_item(row)):
            return []
        existing = [
            other_item
            for other_item in items
            if other_item.intent is ATTACK
            and other_item.invocations[0].remove_option("--target").canonical_key == attack.canonical_key
        ]
        return existing[:1] or [self._create_item(ATTACK, attack)._replace(omitted=row.omitted)]

    def mark_omitted(self, tokens: Sequence[str], items: Sequence[MenuItem]) -> list[MenuItem]:
        """Return `items` with every entity and flag of `tokens` marked as omitted."""
        extraction = self.find_entities(tokens)
        flags = [flag.raw_text for flag in extract_flags(extraction, self.program)]
        omitted = [*_get_raw_tokens(extraction.significant_indexes, extraction), *flags]
        return [row._replace(omitted=omitted) for row in items]

    def build_item(
        self, intent: Intent, assignment: SlotAssignment, extraction: Extraction, flags: Sequence[Flag]
    ) -> MenuItem:
        """Return the item for `intent` with `assignment` and as many of `flags` as it takes.

        The rest are listed as omitted.
        """
        translator, invocation = self.scope.translator, self._apply_assignment(intent, assignment)
        used_entities = tuple(
            entities for slot, entities in zip(intent.slots, assignment, strict=True) if slot is not IGNORED_NAME
        )
        used_indexes = get_used_indexes(used_entities)
        if "--all" in invocation.given_options:
            used_indexes |= {entity.token_index for entity in extraction.entities if entity.entity_type == "everyone"}
        omitted, remarks = _get_raw_tokens(extraction.significant_indexes - used_indexes, extraction), []
        for flag in flags:
            if flag.option in invocation.given_options or _is_intent_keyword(intent, normalize_text(flag.raw_text)):
                continue
            if flagged := apply_flag(invocation, flag, intent):
                invocation = flagged
                remarks.append(translator.translate_keyword(flag.option))
            else:
                omitted.append(flag.raw_text)
        return MenuItem(", ".join([self._format_sentence(intent, invocation), *remarks]), [invocation], intent, omitted)

    def has_verb(self, tokens: Sequence[str]) -> bool:
        return any(
            find_base_verbs(token) for token in self.find_entities(tokens).other_words if not is_stop_word(token)
        )

    def find_intent(self, invocation: Invocation) -> Intent | None:
        """Return the intent that describes most of `invocation`, and of those the one with the fewest empty slots."""

        def score_intent(intent: Intent) -> tuple[int, int, int]:
            slot_occurrences = [occurrence for slot in intent.slots for occurrence in slot.find_occurrences(invocation)]
            empty_slots = [slot for slot in intent.slots if slot.is_required and not slot.find_occurrences(invocation)]
            return -len(self._find_undescribed_options(intent, invocation)), len(slot_occurrences), -len(empty_slots)

        intents = [intent for intent in self.intents if tuple(intent.path) == invocation.command.path]
        return max(
            (
                intent
                for intent in intents
                if set(self.build_invocation(intent.command).occurrences) <= set(invocation.occurrences)
            ),
            key=score_intent,
            default=None,
        )

    def describe_invocations(self, *invocations: Invocation) -> MenuItem:
        """Return one item for `invocations`. One that no intent describes in full gets its command's summary."""
        sentences = []
        for invocation in invocations:
            intent = self.find_intent(invocation)
            if intent and not self._find_undescribed_options(intent, invocation):
                sentences.append(self._format_sentence(intent, self._add_default_player(invocation)))
            else:
                text = get_summary(self.scope.translator, invocation.command.program, invocation.command.path)
                sentences.append(text[:1].lower() + text[1:].rstrip("."))
        return MenuItem("; ".join(sentences), invocations)

    def _add_default_player(self, invocation: Invocation) -> Invocation:
        """Add the default player to a check that names none, so that its sentence names them instead of "someone"."""
        player = resolve_player(self.scope.table, in_fight=True)
        is_unnamed = invocation.command.syntax.is_check and invocation.given_options.isdisjoint(
            PLAYER_SELECTORS.split()
        )
        return invocation.add_option("--player", player.name) if is_unnamed and player else invocation

    def _find_undescribed_options(self, intent: Intent, invocation: Invocation) -> set[OptionOccurrence]:
        """Return the options of `invocation` that the sentence of `intent` wouldn't mention."""
        described = {*self.build_invocation(intent.command).occurrences, *invocation.global_occurrences}
        for slot in intent.slots:
            described.update(
                occurrence
                for occurrence in slot.find_occurrences(invocation)
                if self._find_entity_type(occurrence, slot)
            )
        return set(invocation.occurrences) - described

    def _find_entity_type(self, occurrence: OptionOccurrence, slot: Slot) -> str | None:
        """Return the entity type of the value of `occurrence`, or None if `slot` doesn't take it."""
        entity_types = [entity_type for entity_type, option in slot.option_by_type.items() if option == occurrence.name]
        # These options have the same form for a new name, and for an increment.
        if occurrence.name in ("--player", "--potencia"):
            extracted_types = [
                entity.entity_type for entity in extract_entities(occurrence.values, self.scope).entities
            ] or ["new name"]
            entity_types = [entity_type for entity_type in entity_types if entity_type in extracted_types]
        return next(iter(entity_types), None)

    def _apply_assignment(self, intent: Intent, assignment: SlotAssignment) -> Invocation:
        invocation = self.build_invocation(intent.command)
        for slot, entities in zip(intent.slots, assignment, strict=True):
            for entity in entities:
                invocation = slot.add_to_invocation(invocation, entity.entity_type, entity.value, self.scope.table)
            if slot.default and not entities:
                invocation = slot.add_to_invocation(
                    invocation, next(iter(slot.option_by_type)), slot.default, self.scope.table
                )
        return invocation

    def _create_item(self, intent: Intent, invocation: Invocation) -> MenuItem:
        return MenuItem(self._format_sentence(intent, invocation), [invocation], intent)

    def _format_sentence(self, intent: Intent, invocation: Invocation) -> str:
        translator, values, remarks = self.scope.translator, {}, []
        for slot in intent.slots:
            labels = [
                _format_option_value(occurrence, slot, translator) for occurrence in slot.find_occurrences(invocation)
            ]
            value = " ".join(labels) if slot.name in ("cards", "bonus") else ", ".join(labels)
            if slot.name in ("who", "bar") and labels[1:]:
                value = translator("each of {names}", names=translator.join_items(labels, translator("and")))
            values[slot.name] = value or slot.default or translator.translate(slot.placeholder)
            if labels == [""] and slot.name == "cards":
                remarks.append(translator("no cards"))
            elif value and f"{{{slot.name}}}" not in intent.sentence:
                remarks.append(translator(slot.suffix_template or "{value}", value=value))
        return ", ".join([translator(intent.sentence, **values), *remarks])


def _deduplicate_items(items: Iterable[MenuItem]) -> list[MenuItem]:
    by_sentence: dict[str, MenuItem] = {}
    for row in items:
        by_sentence.setdefault(row.sentence, row)
    return list(by_sentence.values())


def _get_raw_tokens(indexes: set[int], extraction: Extraction) -> list[str]:
    """Return the text at each of `indexes`. All of a line's cards are one entity, at the index of the first."""
    cards = {entity.token_index: entity.value for entity in extraction.entities if entity.entity_type == "cards"}
    return [cards.get(index, extraction.raw_tokens[index]) for index in sorted(indexes)]


def _is_intent_keyword(intent: Intent, token: str) -> bool:
    """Return whether `token` is a command name or a verb of `intent`, as `hand` is of `hand new`, and so not a flag."""
    return token in get_spellings(intent.path) or not find_base_verbs(token).isdisjoint(translate_verbs(intent.verbs))


def _format_option_value(occurrence: OptionOccurrence, slot: Slot, translator: Translator) -> str:
    value = " ".join(occurrence.values)
    if occurrence.name == "--cards":
        return format_card_notation(value, translator) or value
    return format_entity_label(
        next(entity_type for entity_type, option in slot.option_by_type.items() if option == occurrence.name),
        value,
        translator,
    )


def format_card_notation(raw_text: str, translator: Translator) -> str | None:
    """Return the cards themselves, unless they name a combo or need a hand. If `raw_text` is no cards, return None."""
    try:
        card_spec = parse_card_spec(raw_text)
    except Refused:
        return None
    if card_spec.plural_ranks or card_spec.named_combos:
        return raw_text
    label = format_cards(card_spec.cards)
    return translator("the card {rank}", rank=label) if label.isdecimal() else label

"""Prompts for the empty slots of a menu item, and for an option that a command reports as missing.

An answer is parsed as freely as a line: `the second wolf`, `he rolled a five`.
"""

from collections.abc import Callable, Collection
from functools import partial
from typing import get_args

from .. import limits
from ..cli.card_prompts import parse_card_answer
from ..cli.context import Context
from ..cli.messages import print_error
from ..cli.parsing.invocation import ARGUMENT, Invocation
from ..cli.parsing.tokenizer import split_prose
from ..cli.prompts import cancel_prompt, prompt_for_choice, prompt_user, run_if_command
from ..cli.table_access import load_table, peek_table
from ..dice.parser import parse_damage, parse_rolls
from ..errors import MissingOptionError, Refused
from ..i18n import get_word_class
from ..table.bar_notation import parse_goals, split_damage_multiplier
from ..table.conflicts import compute_opening_threat, create_bars
from ..table.hand_matching import AvailableCards
from ..table.packs import assign_menu_numbers
from ..table.player_resolution import require_player
from ..table.state import BoonDuration, Table, find_by_name
from ..text.normalization import normalize_text, parse_free_text, parse_name
from ..text.values import parse_number, parse_number_word
from .intents import slots
from .intents.catalog import Intent
from .intents.entities import Entity, Interpretation, extract_entities, format_entity_label
from .intents.slots import Slot

# Used for an option that the invocation's own intent has no slot for.
_DEFAULT_SLOTS = (slots.PLAYER, slots.BAR, slots.THREAT, slots.BARS, slots.CARDS)


def prompt_for_empty_slots(invocation: Invocation, intent: Intent, context: Context) -> Invocation:
    for slot in intent.slots:
        if slot.question and not slot.find_occurrences(invocation):
            invocation = _prompt_for_slot(invocation, slot, load_table(context), context)
    return invocation


def prompt_for_missing_option(
    invocation: Invocation, error: MissingOptionError, intent: Intent | None, context: Context
) -> Invocation:
    """Return `invocation` with a value for the option of `error`.

    Raise `error` again if there is nothing to choose from.
    """
    option = error.option
    if len(invocation.get_values(option)) > 1:
        raise error
    if option in invocation.given_options:  # Its value is unusable, as a beaten bar is.
        print_error(context, error)
        invocation = invocation.remove_option(option)
    known = [*(intent.slots if intent else ()), *_DEFAULT_SLOTS]
    slot = next((slot for slot in known if slot.question and option in slot.option_by_type.values()), None)
    if slot is None:
        return invocation.add_option(option, _prompt_for_value(option, invocation, context))
    answered = _prompt_for_slot(invocation, slot, load_table(context), context)
    if answered == invocation:
        raise error
    return answered


def _prompt_for_value(option: str, invocation: Invocation, context: Context) -> str:
    """Prompt for an option or an argument that has no slot, with its help text as the question."""
    command = invocation.command
    param = command.arguments[len(invocation.arguments)] if option == ARGUMENT else command.options[option]
    question = context.translator.translate(param.description or option).rstrip(".") + ":"
    return prompt_user(context, question, lambda answer: answer or cancel_prompt(context))


def _prompt_for_slot(invocation: Invocation, slot: Slot, table: Table, context: Context) -> Invocation:
    translator = context.translator
    question = translator(slot.question)
    if slot is slots.NEW_PLAYER:
        return _prompt_for_new_player(invocation, question, context)
    if slot in (slots.BARS, slots.MORE_BARS):
        return _prompt_for_bars(invocation, question, context)
    if slot is slots.CARDS:
        return _prompt_for_cards(invocation, question, table, context)
    if slot is slots.TEXT:
        read = partial(parse_free_text, "note", max_length=limits.MAX_NOTE_LENGTH)
        return invocation.add_option(
            ARGUMENT, prompt_user(context, question, lambda answer: read(answer or cancel_prompt(context)))
        )
    if slot.name in ("who", "bar", "until"):
        choices = _list_slot_choices(slot, table)
        if not choices:
            return invocation
        labels = {number: format_entity_label(*choice, translator) for number, choice in choices.items()}
        return slot.add_to_invocation(invocation, *choices[prompt_for_choice(context, question, labels)], table)
    entity_type = next(iter(slot.option_by_type))
    if slot is slots.OPENING_THREAT and table.last_conflict:
        question = translator("Threat (Enter: {n}):", n=compute_opening_threat(table, context.rules, None).value)
        threat = prompt_for_entity(context, question, slot.option_by_type)
        return slot.add_to_invocation(invocation, entity_type, threat, table) if threat else invocation
    return slot.add_to_invocation(
        invocation,
        entity_type,
        prompt_for_entity(context, question, slot.option_by_type) or cancel_prompt(context),
        table,
    )


def _list_slot_choices(slot: Slot, table: Table) -> dict[int, Interpretation]:
    """Return the entities that fit `slot`, by menu number. Where bars come first, lobo2 is number 2."""
    standing = table.standing_bars
    packs = list(dict.fromkeys(bar.pack for bar in standing if bar.pack))
    if next(iter(slot.option_by_type)) == "bar":
        bars = {number: ("bar", bar.name) for number, bar in assign_menu_numbers(table.bars).items() if bar in standing}
        whole_packs = [("pack", pack) for pack in packs if "pack" in slot.option_by_type]
        return bars | dict(enumerate(whole_packs, start=max(bars, default=0) + 1))
    values = {
        "player": [player.name for player in table.party],
        "everyone": [""] if table.party[1:] else [],
        "nobody": [""] if table.named_players else [],
        "bar": [bar.name for bar in standing],
        "pack": packs,
        "until": list(get_args(BoonDuration)),
    }
    return dict(
        enumerate(
            ((entity_type, value) for entity_type in slot.option_by_type for value in values.get(entity_type, ())),
            start=1,
        )
    )


def _prompt_for_new_player(invocation: Invocation, question: str, context: Context) -> Invocation:
    def parse_answer(answer: str) -> str:
        name = parse_name(answer or cancel_prompt(context))
        if "," in name or not set(normalize_text(name).split()[1:-1]).isdisjoint(get_word_class("and")):
            raise Refused("several_names", value=name)
        if find_by_name(load_table(context).players, name):
            raise Refused("name_taken", value=name)
        return name

    invocation = invocation.add_option("--player", prompt_user(context, question, parse_answer))
    if "--potencia" in invocation.given_options:
        return invocation
    potencia = prompt_for_entity(context, context.translator("Potencia (Enter: 0):"), ["count"])
    return invocation.add_option("--potencia", potencia) if potencia else invocation


def _prompt_for_cards(invocation: Invocation, question: str, table: Table, context: Context) -> Invocation:
    player = require_player(table, invocation.get_last_value("--player"))
    pile = player.discard if invocation.command.path[-1] == "recover" else player.hand
    _, cards = prompt_user(context, question, lambda answer: parse_card_answer(context, answer, AvailableCards(pile)))
    return invocation.add_option("--cards", *map(str, cards)) if cards else cancel_prompt(context)


def _prompt_for_bars(invocation: Invocation, question: str, context: Context) -> Invocation:
    goals: list[str] = []

    def parse_answer(answer: str) -> list[str]:
        if not answer:
            return []
        new_goals = split_prose(answer) if "=" in answer else [_prompt_for_bar_details(parse_name(answer), context)]
        create_bars(parse_goals([*goals, *new_goals]))
        return new_goals

    while added_goals := prompt_user(
        context, context.translator("Another (Enter: no more):") if goals else question, parse_answer
    ):
        goals += added_goals
    return invocation.add_option("--goal", *goals) if goals else cancel_prompt(context)


def _prompt_for_bar_details(name: str, context: Context) -> str:
    """Prompt for the count, size and damage of the bar `name`, and return its notation, such as 4xlobo=10/1d6."""
    translator, first_word = context.translator, normalize_text(name).split()[0]
    if first_word[0].isdecimal() or parse_number_word(first_word):
        raise Refused("count_in_a_name", value=name)
    count = prompt_for_entity(
        context,
        translator("How many (Enter: 1):"),
        ["count"],
        lambda answer: parse_number(name, answer, 1, limits.MAX_PACK_SIZE),
    )
    points = prompt_for_entity(
        context,
        translator("Points of each:"),
        ["count"],
        lambda answer: parse_number(name, answer, 1, limits.MAX_POINTS),
    )
    size = points or cancel_prompt(context)
    damage = prompt_for_entity(context, translator("Damage dice (Enter: none):"), ["dice"], _parse_damage_answer)
    if damage and (multiplied := split_damage_multiplier(damage)):  # The size of the pack has been asked for already.
        damage = "({})x{}".format(*multiplied)
    pack = "" if count in (None, "1") else f"{count}x"
    return f"{pack}{name}={size}/{damage}" if damage else f"{pack}{name}={size}"


def _parse_damage_answer(text: str) -> str:
    parse_rolls(text, strict=True)
    return str(parse_damage(text))


def extract_answer_entities(context: Context, answer: str, predicate: Callable[[Entity], bool]) -> list[Entity]:
    """Return the entities of `answer` that satisfy `predicate`, or none if it has any other.

    Unknown words are ignored.
    """
    extraction = extract_entities(split_prose(answer), context.create_name_scope(peek_table(context)))
    matches = list(filter(predicate, extraction.entities))
    other_indexes = {entity.token_index for entity in extraction.entities if entity.entity_type != "new name"} - {
        entity.token_index for entity in matches
    }
    if matches and extraction.unknown_words and not other_indexes:
        run_if_command(context, answer)  # `draw Tom` is a command, not a way to answer Tom.
    return [] if other_indexes else matches


def prompt_for_entity(
    context: Context, question: str, entity_types: Collection[str], validate: Callable[[str], object] = str
) -> str | None:
    """Prompt for a value of one of `entity_types`, which must pass `validate`. Return None for an empty answer."""

    def parse_answer(answer: str) -> str | None:
        values = {
            entity.value
            for entity in extract_answer_entities(context, answer, lambda entity: entity.entity_type in entity_types)
        }
        if answer and len(values) != 1:
            raise Refused("not_an_answer", value=answer)
        return str(validate(values.pop())) if answer else None

    return prompt_user(context, question, parse_answer)

"""Extracts entities from free text. Verbs are an open set, but players, bars, cards and numbers are a closed one."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import get_args

from ...cards.notation.parser import canonicalize_cards
from ...cards.notation.span_detection import find_card_span_lengths
from ...cli.argument_types import DICE_ARG, NameScope
from ...cli.parsing.candidates import join_continuations
from ...dice.detection import has_dice
from ...dice.parser import parse_rolls
from ...errors import Refused
from ...i18n import Translator, get_word_class, is_stop_word, mark_translatable
from ...records import NamedTuple
from ...rules.check import D8_FACES
from ...rules.threat import VERDICT_STEPS
from ...table.packs import find_bar, get_member_number
from ...table.state import BoonDuration, Table, is_default_name
from ...text.fuzzy import is_typo
from ...text.normalization import normalize_text, split_number_suffix
from ...text.values import match_keyword, parse_number_word

_MAX_NAME_TOKENS = 4
_NAME_TYPES = ("player", "bar", "enemy", "pack", "first of a pack")
# Entity types that have no value beyond their keyword.
_KEYWORD_TYPES = ("everyone", "nobody", "full")
# Ordinary words such as `turn` or `hard` may match these by accident, so omitting them doesn't lower an intent's rank.
_INCIDENTAL_TYPES = ("until", "full", "verdict", "new name")

_TRANSLATED_VALUES = (
    *(mark_translatable("check"), mark_translatable("turn"), mark_translatable("conflict"), mark_translatable("day")),
    *(mark_translatable("easy"), mark_translatable("fair"), mark_translatable("hard"), mark_translatable("full")),
)

# An entity type, such as "player", and its value.
Interpretation = tuple[str, str]


class Entity(NamedTuple):
    """One interpretation of the token at `token_index`.

    A token may have several: 3 is points, a threat or a face of the d8.
    """

    token_index: int
    entity_type: str
    value: str

    def format_label(self, translator: Translator) -> str:
        return format_entity_label(self.entity_type, self.value, translator)


class Extraction(NamedTuple):
    """The `entities` of a line, and the text at each index in `raw_tokens`.

    `other_words` are its normalized tokens apart from names and numbers. `unknown_words` are those that are no entity.
    """

    entities: list[Entity]
    other_words: list[str]
    unknown_words: list[str]
    raw_tokens: list[str]

    @property
    def significant_indexes(self) -> set[int]:
        """The indexes of the entities that count toward an intent's rank."""
        return {entity.token_index for entity in self.entities if entity.entity_type not in _INCIDENTAL_TYPES}


def format_entity_label(entity_type: str, value: str, translator: Translator) -> str:
    if entity_type in ("everyone", "nobody"):
        return translator("everyone" if entity_type == "everyone" else "nobody")
    if entity_type == "you" or (entity_type == "player" and is_default_name(value)):
        return translator("your character")
    return (
        translator.translate(value)
        if entity_type in ("until", "full", "points", "verdict") and value in _TRANSLATED_VALUES
        else value
    )


def extract_entities(
    raw_tokens: Sequence[str],
    scope: NameScope,
    is_verb: Callable[[str], object] = lambda _: False,
    aliases: Mapping[str, list[Interpretation]] = frozendict(),
) -> Extraction:
    """Return the entities of `raw_tokens`. A token that `is_verb` is never taken for a name.

    `aliases` are further phrases for entities, which match only when they are typed in full.
    """
    names_only = _index_saved_names(scope.table)
    known_names = {**aliases, **names_only}
    after_pause = {
        normalize_text(token)
        for earlier, token in pairwise(raw_tokens)
        if earlier[-1:] in ",;" or normalize_text(earlier) in get_word_class("and")
    }
    tokens = [token if normalize_text(token) in known_names else _strip_punctuation(token) for token in raw_tokens]
    tokens = join_continuations(scope, list(filter(normalize_text, tokens)), [DICE_ARG])
    extraction = Extraction([], [], [], [])
    follows_name, last_token, token = False, "", ""
    while tokens:
        index = len(extraction.raw_tokens)
        if roll_length := _count_roll_tokens(tokens, is_verb):
            if normalize_text(token) == "d8":  # As in `the d8 shows 3`, where it is no dice to roll.
                extraction.entities[:] = [entity for entity in extraction.entities if entity.token_index != index - 1]
                rollers: list[list[Interpretation]] = [[]]
            elif normalize_text(token) in after_pause and normalize_text(token) in known_names:
                rollers = [known_names[normalize_text(token)]]
            else:  # A name right before it may be only the object of the verb.
                rollers = [
                    _find_first_name(extraction.entities),
                    *filter(None, [known_names.get(normalize_text(token))]),
                ]
            interpretations = list(
                dict.fromkeys(
                    interpretation
                    for candidate in rollers
                    for interpretation in _classify_rolled_number(candidate, tokens[roll_length - 1])
                )
            )
            extraction.entities.extend(Entity(index, *interpretation) for interpretation in interpretations)
            extraction.raw_tokens.append(tokens[roll_length - 1])
            follows_name, tokens = False, tokens[roll_length:]
            continue
        lengths = range(min(_MAX_NAME_TOKENS, len(tokens)), 0, -1)
        name_length = next(
            (candidate for candidate in lengths if normalize_text(" ".join(tokens[:candidate])) in known_names), 0
        )
        cards_length = _count_card_tokens(tokens, name_length)
        length = cards_length or name_length or 1
        token, tokens = " ".join(tokens[:length]), tokens[length:]
        normalized = normalize_text(token)
        interpretations = known_names.get(normalized) or _classify_number(token)
        if follows_name and not (interpretations or cards_length) and is_stop_word(normalized):
            continue  # It gets no index, so that `Ana and Beto` are adjacent.
        if not interpretations:
            extraction.other_words.append(normalized)
            interpretations = _classify_keyword(normalized, scope)
        if cards_length:
            interpretations = [*interpretations, ("cards", canonicalize_cards([token]))]
        if not (interpretations or is_stop_word(normalized) or normalized in get_word_class("fillers")):
            interpretations = (
                [] if is_verb(normalized) else [*_match_partial_name(normalized, names_only), ("new name", token)]
            )
            if len(interpretations) == 1 and re.match(r"[-+]?\d", normalized):
                # No slot takes `1.5` or `3 +4`, but an item must list it as omitted.
                interpretations = [("other number", token)]
            if len(interpretations) < 2:
                extraction.unknown_words.append(token)
        if any(entity_type == "pack" for entity_type, _ in interpretations) and last_token in get_word_class(
            "everyone"
        ):
            extraction.entities.pop()  # In `all the wolves`, the first word isn't the party.
        last_token = last_token if is_stop_word(normalized) else normalized
        # Two tokens of one name, or a repeated name, are one entity.
        seen_names = {
            (entity.entity_type, entity.value) for entity in extraction.entities if entity.entity_type in _NAME_TYPES
        }
        extraction.entities.extend(
            Entity(index, *interpretation) for interpretation in interpretations if interpretation not in seen_names
        )
        extraction.raw_tokens.append(token)
        follows_name = any(entity_type in _NAME_TYPES for entity_type, _ in interpretations)
    return extraction._replace(entities=_apply_context_rules(extraction.entities))


def _count_card_tokens(tokens: Sequence[str], name_length: int) -> int:
    """Return how many leading `tokens` are cards, or 0 unless that exceeds `name_length`."""
    if normalize_text(tokens[0]) in get_word_class("beside cards"):
        return 0
    return next((length for length in find_card_span_lengths(tokens) if length > name_length), 0)


def _count_roll_tokens(tokens: Sequence[str], is_verb: Callable[[str], object]) -> int:
    """Return how many leading `tokens` report a die's face, as `sacó un 6` does and `sacó 2 cartas` doesn't."""
    first, *remainder = map(normalize_text, tokens[:4])
    if first not in get_word_class("rolled"):
        return 0
    length = 3 if remainder and remainder[0] in get_word_class("articles") else 2
    if len(tokens) < length or "count" not in dict(_classify_number(tokens[length - 1])):
        return 0
    return 0 if len(tokens) > length and is_verb(normalize_text(tokens[length])) else length


def _find_first_name(entities: Sequence[Entity]) -> list[Interpretation]:
    return [(entity.entity_type, entity.value) for entity in entities if entity.entity_type in _NAME_TYPES][:1]


def _classify_rolled_number(roller: Sequence[Interpretation], number: str) -> list[Interpretation]:
    """Interpret a `number` that `roller` rolled: an enemy rolls the threat, and anyone else the d8."""
    interpretations = dict(_classify_number(number))
    if roller and "player" not in dict(roller):
        return [("threat", interpretations["count"])]
    return [("face", interpretations["face"])] if "face" in interpretations else list(interpretations.items())


def is_typo_or_plural(text: str, word: str) -> bool:
    """Return whether `text` is a typo or the plural of `word`. Both must be normalized."""
    if text[0] != word[0] or len(text) < 3:
        return False
    if text in (f"{word}s", f"{word}es", re.sub("fe?$", "ves", word)):
        return True
    return abs(len(text) - len(word)) <= (len(word) > 3) and is_typo(text, word, min_ratio=0.8)


def _strip_punctuation(token: str) -> str:
    return re.sub(r"['’]s$", "", token.strip(',.;:?¿¡"“”«»')).strip("" if has_dice(token) else "!()")


def list_aliases(scope: NameScope) -> dict[str, list[Interpretation]]:
    """Return the phrases that stand for you, for everyone, and for playing no cards."""
    aliases = {phrase.replace("_", " "): [("no cards", "")] for phrase in get_word_class("no cards")}
    aliases[normalize_text(format_entity_label("everyone", "", scope.translator))] = [("everyone", "everyone")]
    if scope.table.default_player and not scope.no_hand:
        for phrase in (*get_word_class("you"), normalize_text(format_entity_label("you", "", scope.translator))):
            aliases[phrase] = [("player", scope.table.default_player.name)]
    return aliases


def _index_saved_names(table: Table) -> dict[str, list[Interpretation]]:
    known_names: dict[str, list[Interpretation]] = defaultdict(list)
    for player in table.players:
        known_names[normalize_text(player.name)].append(("player", player.name))
    for bar in table.bars:
        # lobo2 is also `lobo 2`,
        names = {
            normalize_text(bar.name),
            normalize_text(" ".join(split_number_suffix(bar.name))),
        }
        if bar.pack:  # and `second lobo`.
            names |= {
                f"{token} {normalize_text(bar.pack)}"
                for token, ordinal_index in get_word_class("ordinals").items()
                if ordinal_index + 1 == get_member_number(bar)
            }
        for name in names:
            known_names[name] += [("bar", bar.name), ("enemy", bar.name)] if bar.damage else [("bar", bar.name)]
        if bar.pack and bar == find_bar(table.bars, bar.pack):
            known_names[normalize_text(bar.pack)] += [("pack", bar.pack), ("first of a pack", bar.name)]
    return dict(known_names)


def _classify_number(token: str) -> list[Interpretation]:
    normalized = normalize_text(token)
    if word_value := parse_number_word(normalized):
        normalized = str(word_value)
    if number := re.fullmatch(r"([-+]?) ?([0-9]{1,7})", normalized):
        sign, digits = number[1], str(int(number[2]))
        interpretations = [("points", digits), ("bonus", (sign or "+") + digits)]
        if sign:
            return [*interpretations, ("rise", sign + digits)]
        face = [("face", digits)] if int(digits) in D8_FACES else []
        return [*interpretations, *face, ("count", digits)]
    if re.fullmatch(r"[^-=]+=[-+]?\d.*", normalized):
        return [("goal", token)]
    if _is_single_roll(token):
        dice = token.lstrip("+ ")
        d6 = re.fullmatch(r"(\d*) ?d ?6", normalize_text(dice))
        return [("points", dice), ("dice", dice), *([("d6", d6[1] or "1")] if d6 else [])]
    return []


def _is_single_roll(token: str) -> bool:
    try:
        return has_dice(token.replace(" ", "")) and len(parse_rolls(token)) == 1
    except Refused:
        return False


def _classify_keyword(token: str, scope: NameScope) -> list[Interpretation]:
    interpretations = [
        (entity_type, entity_type) for entity_type in _KEYWORD_TYPES if token in get_word_class(entity_type)
    ]
    interpretations += [
        ("until", duration) for duration in get_args(BoonDuration) if token in get_word_class(f"until {duration}")
    ]
    if level := match_keyword(token, scope.get_levels()):
        interpretations.append(("threat", str(scope.get_levels()[level])))
    if verdict := match_keyword(token, VERDICT_STEPS):
        interpretations.append(("verdict", verdict))
    return interpretations


def _match_partial_name(token: str, known_names: dict[str, list[Interpretation]]) -> list[Interpretation]:
    """Match `token` with a name as one of its words, as a prefix, or as a typo.

    Only the first method that matches is used.
    """
    # `lobos` is the pack, and not each lobo in it.
    similar = [name for name in known_names if name[-1].isdecimal() == token[-1].isdecimal()] or known_names
    names = {name: known_names[name] for name in similar if name.split()[0] not in get_word_class("ordinals")}
    for is_match in (str.__eq__, lambda text, part: len(text) > 2 and part.startswith(text), is_typo_or_plural):
        matching_names = [name for name in names if any(is_match(token, part) for part in name.split())]
        if matching_names:
            return list(dict.fromkeys(interpretation for name in matching_names for interpretation in names[name]))
    return []


def _apply_context_rules(entities: list[Entity]) -> list[Entity]:
    """Return `entities`, adjusted for their neighbours.

    All the cards are one play. A count may be a threat in `Tom 6 stealth`, but not in `3 goblins`, and `ogro 20` may be
    a new bar. An unknown word may be a new name only if it alone is capitalized and has no unknown word beside it.
    """
    unknown = {entity.token_index: entity.value for entity in entities if entity.entity_type == "new name"}
    capitalized = [index for index, token in unknown.items() if token.istitle()]
    isolated = [index for index in capitalized if not unknown.keys() & {index - 1, index + 1}]
    new_name_indexes = isolated if len(capitalized) == 1 else []
    player_indexes = {entity.token_index for entity in entities if entity.entity_type == "player"}
    cards = [entity for entity in entities if entity.entity_type == "cards"]
    refined = [cards[0]._replace(value=" ".join(entity.value for entity in cards))] if cards else []
    play_indexes = {entity.token_index for entity in cards} if len(cards) > 1 else set()  # In `KK 77`, 77 is no number.
    for entity in entities:
        if entity.entity_type == "cards" or entity.token_index in play_indexes:
            continue
        if entity.entity_type == "new name" and entity.token_index not in new_name_indexes:
            continue
        refined.append(entity)
        if entity.entity_type == "count" and (
            entity.token_index + 1 not in unknown or entity.token_index - 1 in player_indexes
        ):
            refined.append(entity._replace(entity_type="threat"))
            if entity.token_index - 1 in unknown:
                refined.append(Entity(entity.token_index, "goal", f"{unknown[entity.token_index - 1]}={entity.value}"))
    return refined


def convert_trailing_numbers_to_cards(extraction: Extraction) -> Extraction | None:
    """Return `extraction` with a number as the d8 and later numbers as cards, as in `hits 6 K 2`, or None."""
    counts = {entity.token_index: entity for entity in extraction.entities if entity.entity_type == "count"}
    faces = [entity for entity in extraction.entities if entity.entity_type == "face"]
    # One that was `rolled` can be nothing but the die.
    die = min(faces, key=lambda face: face.token_index in counts, default=None)
    ranks = [
        entity
        for entity in counts.values()
        if die and entity.token_index > die.token_index and int(entity.value) in range(2, 11)
    ]
    if not (die and ranks):
        return None
    cards = sorted([*ranks, *(entity for entity in extraction.entities if entity.entity_type == "cards")])
    play = Entity(cards[0].token_index, "cards", " ".join(entity.value for entity in cards))
    used_indexes = {entity.token_index for entity in (die, *cards)}
    return extraction._replace(
        entities=[die, play, *(entity for entity in extraction.entities if entity.token_index not in used_indexes)]
    )

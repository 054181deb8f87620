from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations

from ... import limits
from ...cards.card import Cards, ComboType
from ...i18n import Translator, mark_translatable
from ...rules.plays import find_combos_over_limit
from ...rules.ruleset import get_multiplier_key
from ...rules.solver.combo_search import find_combos
from ...table.hands import HandRecord
from ...table.state import Boon, Donation, Player, is_default_name
from ..document import CardFaces, Cell, Document, Span, Step
from ..formatting import format_boon_name, format_card_codes, format_cards, sort_for_display
from . import JsonData, View, describe_each, map_columns_to_keys, serialize_cards

_MAX_LISTED_COMBOS = 3

# Finding every combo of a large hand is slow, and a move is rendered several times: as text, as JSON and for the log.
find_combos_cached = lru_cache(maxsize=8)(find_combos)


@lru_cache(maxsize=limits.MAX_REPLY_PLAYERS)
def _find_best_combos(hand: Cards) -> dict[ComboType, Cards]:
    return {combo_type: held[-1] for combo_type, held in find_combos_cached(hand).items()}


def serialize_hand(record: HandRecord) -> JsonData:
    player = record.player
    return {
        "player": player.name,
        "hand": serialize_cards(player.hand),
        "discard": serialize_cards(player.discard),
        "deck": len(player.deck),
        "combos_this_turn": dict(Counter(player.played)),
        "combos": [
            {"type": combo_type, "cards": serialize_cards(best)}
            for combo_type, best in _find_best_combos(player.hand).items()
        ],
        "drawn": serialize_cards(record.drawn),
        "discarded": serialize_cards(record.discarded),
        "recovered": serialize_cards(record.recovered),
        "donated": serialize_cards(record.donated),
        "own_deck": player.own_deck,
        "named": record.named,
    }


def serialize_donation(donation: Donation) -> JsonData:
    return {"card": str(donation.card), "player": donation.donor}


def format_hand(translator: Translator, player: Player) -> str:
    cards = format_cards(sorted(player.hand))
    return f"{cards} {translator('(own deck)')}".strip() if player.own_deck else cards or translator("no cards")


def build_hand_step(translator: Translator, player: Player) -> Step:
    return Step(
        translator("Hand"),
        format_hand(translator, player),
        translator("deal with `arcano hand new`") if player.awaits_a_hand else "",
    )


def add_ended_boons_step(document: Document, boons: Sequence[Boon]) -> None:
    if boons:
        document.add_step(
            document.translator("Ended"), ", ".join(format_boon_name(document.translator, boon) for boon in boons)
        )


def _list_moved_cards(translator: Translator, record: HandRecord) -> dict[str, Cards]:
    return {
        translator("Drawn"): () if record.drawn == record.player.hand else record.drawn,
        translator("Discarded"): record.discarded,
        translator("Recovered"): record.recovered,
        translator("Donated"): record.donated,
    }


def _format_card_source(translator: Translator, named: bool) -> str:
    return translator("named, not dealt") if named else ""


def _format_destination(translator: Translator, record: HandRecord) -> str:
    return translator("under the deck; for the hand, undo and add --to hand") if record.recovered_to == "deck" else ""


def _describe_hand(document: Document, record: HandRecord) -> None:
    translator, player = document.translator, record.player
    if not is_default_name(player.name):
        document.add_step(translator("Player"), Span(player.name, "strong"))
    for name, cards in _list_moved_cards(translator, record).items():
        if cards:
            document.add_step(name, format_cards(cards), _format_destination(translator, record))
    if record.named:
        document.add_step(translator("Cards"), _format_card_source(translator, record.named))
    add_ended_boons_step(document, record.boons_ended)
    step = build_hand_step(translator, player)
    document.add_block(CardFaces(tuple(sorted(player.hand)), step) if player.hand else step)
    _add_combo_steps(document, player)
    if not player.own_deck:
        document.add_step(translator("Deck"), translator.format_count("{n} card", "{n} cards", len(player.deck)))
    if player.discard:
        document.add_step(translator("Discard"), format_cards(player.discard))
    if player.played:
        limit = document.rules.combos_per_turn
        counts = (
            f"{translator.format_title(combo_type)} {count}/{limit}"
            for combo_type, count in Counter(player.played).items()
        )
        document.add_step(translator("This turn"), ", ".join(counts))


def _add_combo_steps(document: Document, player: Player) -> None:
    translator, rules = document.translator, document.rules
    combos_by_type = find_combos_cached(player.hand)
    subsumed: set[Cards] = set()
    for combo_type, combos in reversed(combos_by_type.items()):
        # A Pair within a Full house isn't listed.
        held = [combo for combo in combos if combo not in subsumed]
        over_limit = find_combos_over_limit((combo_type,), player.played, rules)
        if not over_limit:
            subsumed.update(
                part for combo in combos for size in range(2, len(combo)) for part in combinations(combo, size)
            )
        if not held:
            continue
        labels = [format_cards(sort_for_display(combo)) for combo in held[::-1][:_MAX_LISTED_COMBOS]]
        if len(held) > len(labels):
            labels.append(translator("and {n} more", n=len(held) - len(labels)))
        mark = document.mark_house_rule(rules.source(get_multiplier_key(combo_type)) == "house")
        note = translator("no more this turn") if over_limit else ""
        rule = rules.combos[combo_type]
        effects = [f"{rule.bonus:+}" if rule.bonus else "", "" if rule.only_adds else f"×{rule.multiplier}{mark}"]
        document.add_step(
            " ".join(filter(None, [translator.format_title(combo_type), *effects])), ", ".join(labels), note
        )
    if player.hand and not combos_by_type:
        document.add_step(translator("Combos"), translator("none"))


def _summarize_hand(translator: Translator, record: HandRecord) -> tuple[str, str, list[str]]:
    """Return the hand's owner, its cards, and remarks on its best combo and any boons that ended."""
    player = record.player
    remarks = [translator.format_title(combo_type) for combo_type in list(_find_best_combos(player.hand))[-1:]]
    remarks += [_format_card_source(translator, record.named)] if record.named else []
    remarks += filter(None, [_format_destination(translator, record)])
    remarks += [translator("{boon} ended", boon=format_boon_name(translator, boon)) for boon in record.boons_ended]
    return translator("Hand") if is_default_name(player.name) else player.name, format_hand(translator, player), remarks


def _describe_compactly(document: Document, records: Sequence[HandRecord]) -> None:
    for record in records:
        name, hand, remarks = _summarize_hand(document.translator, record)
        document.add_step(name, hand, "; ".join(remarks))


def _format_brief_hand(document: Document, record: HandRecord) -> Cell:
    name, hand, remarks = _summarize_hand(document.translator, record)
    moved = [
        f"{verb.lower()} {format_cards(cards)}"
        for verb, cards in _list_moved_cards(document.translator, record).items()
        if cards
    ]
    return [Span(name, "strong"), f": {hand}", *(Span(f" · {remark}", "faint") for remark in moved + remarks)]


def _describe_turn(document: Document, records: Sequence[HandRecord]) -> None:
    document.add_line(document.translator("New turn: every combo may be played again."))
    _describe_compactly(document, records)


def _describe_new(document: Document, records: Sequence[HandRecord]) -> None:
    if len(records) > 1:
        _describe_compactly(document, records)
    else:
        _describe_hand(document, records[0])


def _create_log_formatter(message: str, key: str) -> Callable[[Translator, JsonData], list[str]]:
    """Return the log formatter for a move of the cards under the JSON `key`."""
    return lambda translator, hand: [
        translator(message, cards=format_card_codes(hand[key])),
        _format_card_source(translator, hand["named"]),
        "" if hand["own_deck"] else translator("{n} in hand", n=len(hand["hand"])),
    ]


HAND = View(
    "hand",
    describe_each(_describe_hand),
    serialize_hand,
    quiet="hand",
    columns=map_columns_to_keys("player hand discard deck"),
    format_brief=_format_brief_hand,
    log_formatters={
        "hand new": lambda translator, hand: [
            translator("new day"),
            format_card_codes(hand["drawn"]),
            _format_card_source(translator, hand["named"]),
        ],
        "hand redraw": lambda translator, hand: [translator("redraws the hand"), format_card_codes(hand["drawn"])],
        "hand draw": _create_log_formatter(mark_translatable("draws {cards}"), "drawn"),
        "hand discard": _create_log_formatter(mark_translatable("discards {cards}"), "discarded"),
        "hand recover": _create_log_formatter(mark_translatable("recovers {cards}"), "recovered"),
        "hand donate": _create_log_formatter(mark_translatable("donates {cards}"), "donated"),
        "hand end-turn": lambda translator, _: [translator("ends the turn")],
    },
)
WHOLE_HAND = HAND._replace(format_brief=None)
NEW_TURN = HAND._replace(describe=_describe_turn)
NEW_HAND = HAND._replace(describe=_describe_new)

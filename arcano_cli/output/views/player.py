"""The views of a player's sheet, life and boons, and of the party."""

from collections.abc import Sequence
from functools import partial

from ...i18n import Translator, mark_translatable
from ...rules.effort import EffortPool
from ...rules.enemies import FULL_LIFE, LIFE_BOX_SIZE
from ...table.players import PlayerRecord
from ...table.state import BOON_SCHEMA, SHEET_FIELDS, Boon, Player, is_default_name, list_ended_boons
from ..document import Cell, Document, Grid, GridRows, Parts, Span
from ..formatting import draw_gauge, format_boon_name, format_life_remarks, format_player_name
from . import JsonData, View, describe_each, map_columns_to_keys, serialize_cards
from .conflict import add_conflict_change_steps, serialize_conflict
from .effort import format_pool
from .hand import add_ended_boons_step, build_hand_step, format_hand
from .roll import add_points_roll_step, serialize_roll

_CELLS_PER_BOX = 3
_DURATION_LABELS = {
    "check": mark_translatable("next check"),
    "turn": mark_translatable("this turn"),
    "conflict": mark_translatable("this conflict"),
    "day": mark_translatable("today"),
}


def serialize_player(record: PlayerRecord) -> JsonData:
    player, before = record.player, record.before
    data = {
        "name": player.name,
        "potencia": player.potencia,
        "life": player.life,
        "life_before": before and before.life,
        "effort_dice": player.effort_dice,
        "effort_bonus": player.effort_bonus,
        "hand": serialize_cards(player.hand),
        "deck": len(player.deck),
        "removed": record.removed,
        "boons": list(map(BOON_SCHEMA.serialize, player.boons)),
        "own_deck": player.own_deck,
        "out": player.out,
        "before": before and _serialize_sheet(before) | {"name": before.name},
        "boons_ended": list(map(BOON_SCHEMA.serialize, list_ended_boons(before or player, player))),
        "points": record.points,
        "roll": record.roll and serialize_roll(record.roll),
        **_serialize_sheet(player),
    }
    return data | {"conflict": serialize_conflict(record.conflict)} if record.conflict else data


def _serialize_sheet(player: Player) -> JsonData:
    return {field: getattr(player, field) for field in ("potencia", *SHEET_FIELDS)}


def _format_sheet_changes(translator: Translator, before: JsonData, after: JsonData) -> dict[str, str]:
    """Return `old → new` for each sheet field that differs between `before` and `after`."""

    def format_value(value: int) -> str:
        return translator("yes" if value else "no") if isinstance(value, bool) else str(value)

    changed = [field for field in SHEET_FIELDS if field in before and before[field] != after[field]]
    return {
        field: f"{format_value(before[field])} → {format_value(after[field])}" for field in changed if field != "you"
    }


def _format_you_change(translator: Translator, before: JsonData, after: JsonData) -> list[str]:
    """Return a phrase if the `you` mark changed. None is needed when `default`, who is shown as You, gains it."""
    if before.get("you") in (None, after["you"]) or (after["you"] and is_default_name(after["name"])):
        return []
    return [translator("is now you") if after["you"] else translator("is no longer marked as you")]


def _format_boon(translator: Translator, boon: Boon) -> str:
    """Return text such as `Bendición: d8 +1, Effort +1d6+2 (this turn)`."""
    dice = f"+{boon.effort_dice}d6" if boon.effort_dice else ""
    effort = dice + (f"{boon.effort_bonus:+}" if boon.effort_bonus else "")
    effects = [f"d8 {boon.bonus:+}" if boon.bonus else "", translator("Effort {n}", n=effort) if effort else ""]
    name = f"{boon.label}: " if boon.label else ""
    return f"{name}{', '.join(filter(None, effects))} ({translator(_DURATION_LABELS[boon.until])})"


def format_life(translator: Translator, player: Player, before: Player | None = None) -> Parts:
    return [*_draw_life_boxes(player, before), _format_out_of_fight_label(translator, player)]


def _draw_life_boxes(player: Player, before: Player | None = None) -> Parts:
    text: Parts = []
    for start in range(0, FULL_LIFE, LIFE_BOX_SIZE):
        filled, empty = draw_gauge(min(max(0, player.life - start), LIFE_BOX_SIZE), LIFE_BOX_SIZE, _CELLS_PER_BOX)
        text += [filled._replace(style="good" if player.life > LIFE_BOX_SIZE else "bad"), empty, " "]
    previous = f"{before.life:>2} → " if before and before.life != player.life else ""
    return [*text, f"{previous}{player.life:>2}/{FULL_LIFE}"]


def _format_out_of_fight_label(translator: Translator, player: Player) -> Span:
    return Span(" " + translator("out") if player.out else "", "bad")


def _format_player_flags(translator: Translator, player: Player) -> str:
    checks = (
        translator.format_count("{n} check this turn", "{n} checks this turn", player.checks) if player.checks else ""
    )
    mark = translator("this is you") if player.you and not is_default_name(player.name) else ""
    defence = translator("defence {n}", n=f"{player.defence:+}") if player.defence else ""
    flags = [
        mark,
        defence,
        translator("away") if player.away else "",
        translator("own dice") if player.own_dice else "",
        checks,
    ]
    return ", ".join(filter(None, flags))


def _format_rename(translator: Translator, old_name: str, new_name: str) -> str:
    return translator("formerly {name}", name=format_player_name(translator, old_name)) if old_name != new_name else ""


def _format_base_effort(player: Player) -> str:
    return format_pool(EffortPool(1, player.potencia, player.effort_dice, player.effort_bonus))


def _is_unchanged(record: PlayerRecord) -> bool:
    """Return whether `record` changes at most the `you` mark, as a bare `player set you` does."""
    return record.before is None or record.before._replace(you=record.player.you) == record.player


def _describe_player(document: Document, record: PlayerRecord) -> None:
    """Add what a move changed, or else the whole sheet."""
    translator, player, before = document.translator, record.player, record.before
    if record.removed:
        document.add_line(
            translator(
                "{name} left the table. `arcano undo` takes that back.",
                name=format_player_name(translator, player.name),
            )
        )
        return
    show_full_sheet = _is_unchanged(record)
    before = before or player
    document.add_step(
        translator("Player"),
        Span(format_player_name(translator, player.name), "strong"),
        _format_rename(translator, before.name, player.name) if record.before else translator("new at the table"),
    )
    if show_full_sheet or before.life != player.life:
        document.add_step(translator("Life"), format_life(translator, player, before))
    if show_full_sheet:
        document.add_step(translator("Effort"), _format_base_effort(player), f"Potencia {player.potencia}")
    for field, change in _format_sheet_changes(translator, _serialize_sheet(before), _serialize_sheet(player)).items():
        if field != "life":
            document.add_step(translator.format_title(field), change)
    if not (show_full_sheet and player.you):  # A full sheet shows the mark among its flags.
        for change in _format_you_change(translator, _serialize_sheet(before), serialize_player(record)):
            document.add_step("", change)
    if show_full_sheet:
        document.add_block(build_hand_step(translator, player))
    if show_full_sheet and (flags := _format_player_flags(translator, player)):
        document.add_step("", flags)
    if show_full_sheet or before.boons != player.boons:
        for index, boon in enumerate(player.boons):
            document.add_step("" if index else translator("Boons"), _format_boon(translator, boon))
    add_ended_boons_step(document, list_ended_boons(before, player))


def _describe_life(document: Document, records: Sequence[PlayerRecord]) -> None:
    if roll := records[0].roll:
        add_points_roll_step(document, roll)
    for record in records:
        document.add_step(
            format_player_name(document.translator, record.player.name),
            format_life(document.translator, record.player, record.before),
        )
    for record in records:
        if record.conflict:
            add_conflict_change_steps(document, record.conflict)


def _format_name_in_party(translator: Translator, player: Player, players: Sequence[Player]) -> str:
    """Return the display name of `player`. `default` is not shown as You while another of `players` has the mark."""
    is_other_marked = not player.you and any(player.you for player in players)
    return player.name if is_other_marked else format_player_name(translator, player.name)


def describe_party(document: Document, records: Sequence[PlayerRecord]) -> None:
    """Add a line for each player: their life, their base Effort and their cards."""
    translator, players = document.translator, [record.player for record in records]
    if not players:
        document.add_line(translator("There are no players yet. Add one with `arcano player set NAME`."))
    effort_width = max(map(len, map(_format_base_effort, players)), default=0)
    for player in players:
        details = f"  {_format_base_effort(player):<{effort_width}}  {format_hand(translator, player)}"
        document.add_step(
            _format_name_in_party(translator, player, players),
            [*_draw_life_boxes(player), details, _format_out_of_fight_label(translator, player)],
            _format_player_flags(translator, player),
        )
        if player.boons:
            document.add_step("", Span("; ".join(_format_boon(translator, boon) for boon in player.boons), "notice"))


def _describe_party_grid(document: Document, records: Sequence[PlayerRecord]) -> None:
    """Add the party as a grid, and below it each player's flags and boons."""
    translator, players = document.translator, [record.player for record in records]
    if not players:
        describe_party(document, records)
        return
    rows: GridRows = [
        [
            Span(_format_name_in_party(translator, player, players), "strong"),
            format_life(translator, player),
            str(player.potencia),
            _format_base_effort(player),
            format_hand(translator, player),
        ]
        for player in players
    ]
    document.add_block(
        Grid(
            [translator("Player"), translator("Life"), "Potencia", translator("Effort"), translator("Hand")],
            rows,
            "llrll",
        )
    )
    for player in players:
        remarks = [_format_player_flags(translator, player), *(_format_boon(translator, boon) for boon in player.boons)]
        if any(remarks):
            document.add_step(_format_name_in_party(translator, player, players), "; ".join(filter(None, remarks)))


def _format_logged_sheet(translator: Translator, player: JsonData) -> list[str]:
    changes = [
        f"{translator.format_title(field)} {change}"
        for field, change in _format_sheet_changes(translator, player["before"] or {}, player).items()
    ]
    renaming = _format_rename(translator, (player["before"] or {}).get("name") or player["name"], player["name"])
    changes += [renaming] if renaming else []
    changes += _format_you_change(translator, player["before"] or {}, player)
    joins = translator("joins the table") if player["life_before"] is None else ""
    return changes or [joins, *format_life_remarks(translator, player["life"]), f"Potencia {player['potencia']}"]


def _format_logged_life(message: str, translator: Translator, player: JsonData) -> list[str]:
    dice = f" ({player['roll']['expression']})" if player["roll"] else ""
    return [
        translator(message, n=abs(player["life"] - player["life_before"])) + dice,
        *format_life_remarks(translator, player["life"]),
    ]


def _format_logged_boon(translator: Translator, player: JsonData) -> list[str]:
    if player["boons_ended"]:
        return [
            translator("loses {boon}", boon=format_boon_name(translator, BOON_SCHEMA.deserialize(boon)))
            for boon in player["boons_ended"]
        ]
    if not player["boons"]:
        return [translator("loses every boon")]
    return [translator("gains {boon}", boon=_format_boon(translator, BOON_SCHEMA.deserialize(player["boons"][-1])))]


def _format_brief_player(document: Document, record: PlayerRecord) -> Cell:
    translator, player, data = document.translator, record.player, serialize_player(record)
    if record.removed:
        phrases = [translator("leaves the table")]
    elif record.before and record.before.boons != player.boons:
        phrases = _format_logged_boon(translator, data)
    else:
        phrases = _format_logged_sheet(translator, data)
        if record.before in (None, player):  # With no change, show the player's flags.
            phrases += [translator("own deck") if player.own_deck else "", _format_player_flags(translator, player)]
    return [Span(format_player_name(translator, player.name), "strong"), ": " + ", ".join(filter(None, phrases))]


PLAYER = View(
    "player",
    describe_each(_describe_player),
    serialize_player,
    quiet="life",
    columns=map_columns_to_keys("name potencia life effort_dice effort_bonus hand deck defence"),
    format_brief=_format_brief_player,
    log_formatters={
        "player set": _format_logged_sheet,
        "player damage": partial(_format_logged_life, mark_translatable("takes {n} damage")),
        "player heal": partial(_format_logged_life, mark_translatable("heals {n}")),
        "player boon": _format_logged_boon,
        "player remove": lambda translator, _: [translator("leaves the table")],
    },
)
LIFE = PLAYER._replace(describe=_describe_life, format_brief=None)
PARTY = PLAYER._replace(describe=_describe_party_grid, quiet="name", format_brief=None)

"""Every intent. They supply the menu for an empty line, the matches for free text, and the slot prompts."""

from collections.abc import Callable, Sequence

from ...cli.parsing.invocation import OptionOccurrence
from ...records import NamedTuple
from ...rules.enemies import FULL_LIFE
from ...table.state import Table
from . import slots
from .slots import Slot


class GameState(NamedTuple):
    """The state that a menu is built for. `is_new_day` is true right after the whole party has been dealt a hand."""

    table: Table
    next_plan_name: str | None = None
    is_new_day: bool = False


# The preset options of each item that an empty line lists for an intent.
OptionPresets = list[list[OptionOccurrence]]


class Intent(NamedTuple):
    """Something that a user may want to do at the table.

    command         the command line before its `slots` are filled. Slots for names are in spoken order
    sentence        what will happen. It and `verbs`, which suggest the intent, are translated in `i18n`
    is_applicable   whether it is possible now
    is_due          whether an empty line lists it, with one item for each result of `list_presets`
    """

    command: str
    sentence: str
    verbs: str
    slots: Sequence[Slot] = ()
    is_applicable: Callable[[GameState], object] = lambda _: True
    is_due: Callable[[GameState], object] = lambda _: False
    list_presets: Callable[[GameState], OptionPresets] = lambda _: [[]]

    @property
    def path(self) -> list[str]:
        """Its command, without any options."""
        return self.command.partition(" --")[0].split()


def _has_players(state: GameState) -> object:
    return state.table.players


def _has_players_or_bars(state: GameState) -> object:
    return state.table.names


def _is_between_conflicts(state: GameState) -> object:
    return not state.table.conflict


def _has_next_plan(state: GameState) -> object:
    return state.next_plan_name and not state.table.conflict


def _has_conflict(state: GameState) -> object:
    return state.table.conflict


def _has_standing_bars(state: GameState) -> object:
    return state.table.conflict and not state.table.conflict.won


def _has_enemies(state: GameState) -> object:
    return state.table.enemies


def _has_standing_pack(state: GameState) -> object:
    return any(bar.pack for bar in state.table.standing_bars)


def _is_before_first_conflict(state: GameState) -> object:
    return not state.table.players or not (state.table.conflict or state.table.last_conflict)


def _is_after_conflict(state: GameState) -> object:
    return state.table.last_conflict and not state.table.conflict


def _has_remaining_attacks(state: GameState) -> object:
    return state.table.active_players and state.table.conflict and state.table.conflict.remaining_attacks


def _is_wounded_after_deal(state: GameState) -> object:
    return state.is_new_day and any(player.life < FULL_LIFE and not player.away for player in state.table.party)


def _list_full_healing(_: GameState) -> OptionPresets:
    return [[OptionOccurrence("--all"), OptionOccurrence("--points", ("full",))]]


def _list_next_plan(state: GameState) -> OptionPresets:
    return [[OptionOccurrence("--conflict", (state.next_plan_name or "",))]]


def _list_solo_check(state: GameState) -> OptionPresets:
    is_alone = state.table.default_player and not state.table.named_players
    return [[OptionOccurrence("--hand")]] if is_alone else []


def _list_fighters(state: GameState) -> OptionPresets:
    """Return a preset for each active player, those with the fewest checks first."""
    active_players = sorted(state.table.active_players, key=lambda player: player.checks)
    return [[OptionOccurrence("--player", (player.name,))] for player in active_players]


def _list_hands_to_deal(state: GameState) -> OptionPresets:
    """Return a preset that deals only to the players who have no hand yet."""
    present = [player for player in state.table.party if not player.away]
    waiting = [OptionOccurrence("--player", (player.name,)) for player in state.table.undealt_players]
    if waiting and all(player.awaits_a_hand or (player.own_deck and not player.discard) for player in present):
        return [[OptionOccurrence("--all")]]
    return [waiting] if waiting else []


ATTACK = Intent(
    "check",
    "{who} attacks {bar}",
    "attack hit strike shoot stab slash swing bite cast",
    [slots.FIGHTERS, slots.TARGET, slots.OPTIONAL_DIE, slots.OPTIONAL_BONUS, slots.ATTACK_THREAT, slots.OPTIONAL_CARDS],
    is_applicable=_has_standing_bars,
    is_due=_has_standing_bars,
    list_presets=_list_fighters,
)
# An empty line lists them in this order, which also breaks ties between matches.
INTENTS = [
    ATTACK,
    Intent(
        "check",
        "{who} makes a check against {threat}",
        "check test try roll",
        [slots.FIGHTERS, slots.THREAT, slots.OPTIONAL_DIE, slots.OPTIONAL_BONUS, slots.OPTIONAL_CARDS],
        is_due=_is_between_conflicts,
        list_presets=_list_solo_check,
    ),
    Intent(
        "player damage --each",
        "each {bar} takes {points} damage",
        "damage hurt wound take lose each",
        [slots.POINTS, slots.IGNORED_NAME, slots.PACK],
        is_applicable=_has_standing_pack,
    ),
    Intent(
        "player damage",
        "{who} takes {points} damage",
        "damage hurt wound take lose hit deal",
        [slots.POINTS, slots.IGNORED_NAME, slots.PLAYERS_OR_BARS],
        is_applicable=_has_players_or_bars,
    ),
    Intent(
        "player heal --each",
        "each {bar} is healed by {points}",
        "heal cure recover regain each",
        [slots.HEALING, slots.PACK],
        is_applicable=_has_standing_pack,
    ),
    Intent(
        "player heal",
        "{who} is healed by {points}",
        "heal cure recover regain rest potion",
        [slots.HEALING, slots.IGNORED_NAME, slots.PLAYERS_OR_BARS],
        is_applicable=_has_players_or_bars,
        is_due=_is_wounded_after_deal,
        list_presets=_list_full_healing,
    ),
    Intent(
        "defend",
        "{bar} attacks {who}",
        "attack hit strike shoot stab slash swing bite cast defend dodge block",
        [
            slots.ENEMY,
            slots.FIGHTERS,
            slots.OPTIONAL_THREAT,
            slots.OPTIONAL_DIE,
            slots.OPTIONAL_BONUS,
            slots.OPTIONAL_DAMAGE,
            slots.OPTIONAL_CARDS,
        ],
        is_applicable=_has_players_or_bars,
    ),
    Intent(
        "conflict enemies",
        "the enemies attack",
        "enemies monsters attack",
        is_applicable=_has_enemies,
        is_due=_has_remaining_attacks,
    ),
    Intent(
        "conflict round", "the next round begins", "round next", is_applicable=_has_conflict, is_due=_has_standing_bars
    ),
    Intent(
        "conflict end",
        "the conflict ends",
        "end over finish won flee",
        [slots.OPTIONAL_VERDICT],
        is_applicable=_has_conflict,
        is_due=_has_conflict,
    ),
    Intent(
        "hand new",
        "{who} is dealt a new hand",
        "deal shuffle new day morning",
        [slots.PLAYERS_OR_NEW],
        is_applicable=_has_players,
        is_due=_has_players,
        list_presets=_list_hands_to_deal,
    ),
    Intent(
        "player set",
        "{who} joins the table",
        "add join new player",
        [slots.NEW_PLAYER, slots.OPTIONAL_POTENCIA],
        is_due=_is_before_first_conflict,
    ),
    Intent(
        "player set --own-deck --own-dice",
        "{who} joins, with real cards and dice",
        "add join new player real",
        [slots.NEW_PLAYER, slots.OPTIONAL_POTENCIA],
        is_due=_is_before_first_conflict,
    ),
    Intent(
        "conflict start",
        "the conflict {name} begins",
        "adventure prepared next",
        [slots.PLANNED_CONFLICT],
        is_applicable=_has_next_plan,
        is_due=_has_next_plan,
        list_presets=_list_next_plan,
    ),
    Intent(
        "conflict start",
        "a new conflict begins",
        "start begin fight combat conflict battle ambush",
        [slots.OPENING_THREAT, slots.BARS],
        is_applicable=_is_between_conflicts,
        is_due=_has_players,
    ),
    Intent("undo", "take back the last move", "undo back oops mistake"),
    Intent("log --recap", "tell the evening", "recap summary", is_due=_is_after_conflict),
    Intent("hand draw", "{who} draws {count}", "draw cards", [slots.PLAYERS, slots.COUNT], is_applicable=_has_players),
    Intent("hand show", "show the hand of {who}", "hand cards hold show", [slots.PLAYER], is_applicable=_has_players),
    Intent(
        "player boon",
        "{who} gets {bonus} on the d8",
        "boon bless curse bonus buff get",
        [slots.IGNORED_NAME, slots.PLAYERS, slots.BONUS, slots.UNTIL],
        is_applicable=_has_players,
    ),
    Intent(
        "player boon",
        "{who} gets {bonus} Effort",
        "boon bless bonus buff get effort",
        [slots.IGNORED_NAME, slots.PLAYERS, slots.EFFORT_BONUS, slots.UNTIL],
        is_applicable=_has_players,
    ),
    Intent(
        "player boon",
        "{who} gets +{count}d6 Effort",
        "boon bless bonus buff get effort",
        [slots.IGNORED_NAME, slots.PLAYERS, slots.EFFORT_DICE, slots.UNTIL],
        is_applicable=_has_players,
    ),
    Intent(
        "player boon --clear",
        "{who} loses every boon",
        "clear dispel boon",
        [slots.PLAYERS],
        is_applicable=_has_players,
    ),
    Intent(
        "hand donate",
        "{who} donates {cards}",
        "donate give pass lend",
        [slots.PLAYER, slots.CARDS, slots.IGNORED_NAME],
        is_applicable=_has_players,
    ),
    Intent(
        "hand discard",
        "{who} discards {cards}",
        "discard drop",
        [slots.PLAYER, slots.CARDS],
        is_applicable=_has_players,
    ),
    Intent(
        "hand recover",
        "{who} puts {cards} back in the deck",
        "recover back",
        [slots.PLAYER, slots.CARDS],
        is_applicable=_has_players,
    ),
    Intent(
        "hand recover --all",
        "{who} shuffles the discard back in",
        "shuffle discard",
        [slots.PLAYER],
        is_applicable=_has_players,
    ),
    Intent(
        "hand redraw", "{who} swaps the whole hand", "redraw swap mulligan", [slots.PLAYER], is_applicable=_has_players
    ),
    Intent("hand end-turn", "{who} ends the turn", "end turn done", [slots.PLAYERS], is_applicable=_has_players),
    Intent(
        "conflict effort",
        "{bar} takes {points} Effort",
        "effort progress",
        [slots.OPTIONAL_PLAYER, slots.EFFORT, slots.BAR],
        is_applicable=_has_standing_bars,
    ),
    Intent("player set", "show the sheet of {who}", "sheet show", [slots.PLAYER], is_applicable=_has_players),
    Intent(
        "player set",
        "{who} has Potencia {number}",
        "potencia power",
        [slots.PLAYER_OR_ALL, slots.POTENCIA],
        is_applicable=_has_players,
    ),
    Intent(
        "player set",
        "{who} gains {number} Potencia",
        "level potencia",
        [slots.PLAYER_OR_ALL, slots.POTENCIA_GAINED],
        is_applicable=_has_players,
    ),
    Intent(
        "player set",
        "{who} has {number} life",
        "life hp health",
        [slots.PLAYER_OR_ALL, slots.LIFE],
        is_applicable=_has_players,
    ),
    Intent(
        "player set",
        "{who} has a defensive skill of {number}",
        "skill defensive defence",
        [slots.PLAYER_OR_ALL, slots.DEFENCE],
        is_applicable=_has_players,
    ),
    Intent(
        "player set --own-dice",
        "{who} rolls real dice",
        "own real dice",
        [slots.PLAYER_OR_ALL],
        is_applicable=_has_players,
    ),
    Intent(
        "player set --own-deck",
        "{who} plays from a real deck",
        "own real deck",
        [slots.PLAYER_OR_ALL],
        is_applicable=_has_players,
    ),
    Intent("player set --away", "{who} is away", "away absent leave", [slots.PLAYER], is_applicable=_has_players),
    Intent("player set --no-away", "{who} is back", "back return", [slots.PLAYER], is_applicable=_has_players),
    Intent(
        "conflict set",
        "{bars} is added or changed",
        "add appear arrive new enemy bar",
        [slots.MORE_BARS, slots.NEW_THREAT],
        is_applicable=_has_conflict,
    ),
    Intent(
        "conflict set",
        "{bar} leaves the conflict",
        "flee escape leave run away",
        [slots.REMOVED_BARS],
        is_applicable=_has_conflict,
    ),
    Intent(
        "conflict set --threat +1", "the threat goes up a step", "threat up raise harder", is_applicable=_has_conflict
    ),
    Intent(
        "conflict set --threat -1",
        "the threat goes down a step",
        "threat down lower easier",
        is_applicable=_has_conflict,
    ),
    Intent("conflict set", "the threat becomes {threat}", "threat", [slots.THREAT], is_applicable=_has_conflict),
    Intent("conflict set --dynamic", "the threat becomes dynamic", "dynamic moving", is_applicable=_has_conflict),
    Intent("conflict set --no-dynamic", "the threat becomes fixed", "fixed static", is_applicable=_has_conflict),
    Intent("conflict set --own-dice", "the enemies roll real dice", "gm real", is_applicable=_has_conflict),
    Intent("roll", "roll {dice}", "roll dice", [slots.DICE, slots.OPTIONAL_THREAT]),
    Intent("odds", "tell the odds of {who}", "odds chance likely", [slots.FIGHTERS, slots.OPTIONAL_THREAT]),
    Intent("note", "write a note", "note write remember", [slots.TEXT]),
    Intent("status", "show the whole table", "status table life how"),
    Intent("log", "list what has happened", "log history"),
    Intent("redo", "bring back what was undone", "redo"),
]

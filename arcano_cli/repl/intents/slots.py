"""The slots of intents: the entities that each takes, the option that it becomes, and its prompt."""

from collections.abc import Mapping

from ...cli.parsing.invocation import ARGUMENT, Invocation, OptionOccurrence
from ...i18n import mark_translatable
from ...records import NamedTuple
from ...table.packs import expand_pack_names
from ...table.state import Table


class Slot(NamedTuple):
    """A parameter of an intent, which takes one entity, or several if it `is_multiple`.

    name              its field in the intent's sentence, which shows `placeholder` while it is empty
    option_by_type    the option for each entity type that it takes. An empty option discards the entity
    question          the prompt for its value, unless it has a `default`
    suffix_template   what a filled slot appends to the sentence, if it has no field there
    is_secondary      whether it may be filled only once the intent has all of its names
    """

    name: str
    option_by_type: Mapping[str, str]
    question: str = ""
    placeholder: str = "…"
    is_multiple: bool = False
    default: str = ""
    suffix_template: str = ""
    is_secondary: bool = False

    @property
    def is_required(self) -> bool:
        return bool(self.question) or not (self.suffix_template or self.default or self.is_secondary)

    def find_occurrences(self, invocation: Invocation) -> list[OptionOccurrence]:
        occurrences = (
            [*invocation.occurrences, OptionOccurrence(ARGUMENT, invocation.arguments)]
            if invocation.arguments
            else invocation.occurrences
        )
        return [occurrence for occurrence in occurrences if occurrence.name in self.option_by_type.values()]

    def add_to_invocation(self, invocation: Invocation, entity_type: str, value: str, table: Table) -> Invocation:
        option = self.option_by_type[entity_type]
        if entity_type in ("everyone", "nobody", "no cards"):
            return invocation.add_option(option)
        if entity_type == "pack" and option == "--remove":  # By itself, a pack's name would remove only one member.
            return invocation._replace(
                occurrences=(
                    *invocation.occurrences,
                    *(OptionOccurrence(option, (bar,)) for bar in expand_pack_names(table.bars, [value])),
                )
            )
        return invocation.add_option(option, value) if option else invocation


_SOMEONE = mark_translatable("someone")
_WHO = mark_translatable("Who:")
_PLAYERS = {"player": "--player", "everyone": "--all"}

PLAYER = Slot("who", {"player": "--player"}, _WHO, _SOMEONE)
PLAYERS = PLAYER._replace(option_by_type=_PLAYERS, is_multiple=True)
PLAYER_OR_ALL = PLAYER._replace(option_by_type=_PLAYERS)
PLAYERS_OR_NEW = PLAYERS._replace(option_by_type=_PLAYERS | {"new name": "--player"})
FIGHTERS = PLAYERS._replace(option_by_type=_PLAYERS | {"nobody": "--no-hand", "you": "--hand"})
NEW_PLAYER = Slot("who", {"new name": "--player"}, mark_translatable("Name:"), _SOMEONE)
# In `Ana heals Cira`, Ana is part of the sentence but not of the command, so the item lists her as omitted.
IGNORED_NAME = Slot("another", {"player": "", "bar": "", "first of a pack": ""}, is_secondary=True)
PLAYERS_OR_BARS = PLAYERS._replace(option_by_type=_PLAYERS | {"bar": "--target", "first of a pack": "--target"})

# A check asks for these two itself, since each of a group has their own.
TARGET = Slot("bar", {"bar": "--target", "pack": "--target"})
ENEMY = Slot("bar", {"enemy": "--target", "first of a pack": "--target"}, placeholder=mark_translatable("an enemy"))
BAR = Slot(
    "bar",
    {"bar": "--target", "first of a pack": "--target"},
    mark_translatable("Which bar:"),
    mark_translatable("a bar"),
)
REMOVED_BARS = BAR._replace(option_by_type={"bar": "--remove", "pack": "--remove"}, is_multiple=True)
PACK = Slot("bar", {"pack": "--target"}, mark_translatable("Which pack:"), mark_translatable("member of a pack"))
PLANNED_CONFLICT = Slot("name", {"prepared": "--conflict"})
BARS = Slot("bars", {"goal": "--goal"}, mark_translatable("Bar or enemy (a name):"), is_multiple=True)
MORE_BARS = BARS._replace(placeholder=mark_translatable("a bar or an enemy"))

THREAT = Slot("threat", {"threat": "--threat"}, mark_translatable("Threat (such as 8, or severo):"))
OPENING_THREAT = THREAT._replace(suffix_template=mark_translatable("threat {value}"))
POINTS = Slot("points", {"points": "--points"}, mark_translatable("Points (such as 5, or 2d6):"))
HEALING = Slot(
    "points", {"points": "--points", "full": "--points"}, mark_translatable("Points (such as 5, 2d6 or full):")
)
EFFORT = Slot("points", {"count": "--points"}, mark_translatable("Effort (with Potencia):"))
DICE = Slot("dice", {"dice": ARGUMENT}, mark_translatable("Dice (such as 2d6+3):"), is_multiple=True)
TEXT = Slot("text", {"text": ARGUMENT}, mark_translatable("Note:"))
CARDS = Slot(
    "cards", {"cards": "--cards"}, mark_translatable("Cards (such as KK, or KH 10S):"), mark_translatable("cards")
)
COUNT = Slot("count", {"count": "--count"}, default="1")
POTENCIA = Slot("number", {"count": "--potencia"}, mark_translatable("Potencia:"))
POTENCIA_GAINED = Slot("number", {"rise": "--potencia"}, default="+1")
LIFE = Slot("number", {"count": "--life"}, mark_translatable("Life (0 to 30):"))
DEFENCE = Slot("number", {"count": "--defence"}, mark_translatable("Defensive skill:"))
BONUS = Slot("bonus", {"bonus": "--bonus"}, mark_translatable("Bonus (such as +2):"), "+…")
EFFORT_BONUS = BONUS._replace(option_by_type={"bonus": "--effort-bonus"})
EFFORT_DICE = Slot("count", {"d6": "--effort-dice"}, mark_translatable("Dice (such as 1d6):"))
UNTIL = Slot(
    "until",
    {"until": "--until"},
    mark_translatable("Until the end of:"),
    suffix_template=mark_translatable("for the {value}"),
)

OPTIONAL_DIE = Slot("die", {"face": "--roll"}, suffix_template=mark_translatable("the d8 shows {value}"))
OPTIONAL_BONUS = Slot("bonus", {"bonus": "--bonus"}, suffix_template=mark_translatable("with {value}"))
OPTIONAL_CARDS = Slot(
    "cards", {"cards": "--cards", "no cards": "--cards"}, suffix_template=mark_translatable("with {value}")
)
OPTIONAL_THREAT = Slot("threat", {"threat": "--threat"}, suffix_template=mark_translatable("against {value}"))
# With no bar, a check that has its own threat is no attack.
ATTACK_THREAT = OPTIONAL_THREAT._replace(is_secondary=True)
NEW_THREAT = ATTACK_THREAT._replace(suffix_template=mark_translatable("the threat changes ({value})"))
OPTIONAL_DAMAGE = Slot("damage", {"points": "--damage"}, suffix_template=mark_translatable("for {value} damage"))
OPTIONAL_POTENCIA = Slot("number", {"count": "--potencia"}, suffix_template=mark_translatable("with Potencia {value}"))
OPTIONAL_VERDICT = Slot("verdict", {"verdict": "--verdict"}, suffix_template=mark_translatable("it was {value}"))
OPTIONAL_PLAYER = Slot("who", {"player": "--player"}, suffix_template=mark_translatable("by {value}"))

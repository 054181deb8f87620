"""Option declarations that several commands share."""

from typing import Annotated

from .. import limits
from ..cli.parameters import (
    NAME_VALUE,
    VARIADIC_VALUE,
    Capability,
    ValueType,
    declare_amount_option,
    declare_integer_option,
    declare_option,
    declare_path_option,
)
from ..table.state import SHEET_RANGES
from ..text.normalization import parse_free_text
from ..text.values import Amount
from . import completers

EXIT_CHECK_FAILED = 1  # For --exit-status.

PotenciaOption = Annotated[
    Amount | None, declare_amount_option("--potencia", "Potencia, added once to the Effort.", *SHEET_RANGES["potencia"])
]
EffortDiceOption = Annotated[
    Amount | None, declare_amount_option("--effort-dice", "Extra d6 of Effort.", *SHEET_RANGES["effort_dice"])
]
EffortBonusOption = Annotated[
    Amount | None, declare_amount_option("--effort-bonus", "A flat bonus to the Effort.", *SHEET_RANGES["effort_bonus"])
]
BonusesOption = Annotated[
    list[int] | None,
    declare_integer_option(
        "--bonus N", "A flat bonus to the d8. Several add up.", -limits.MAX_NUMBER, limits.MAX_NUMBER
    ),
]
NoRerollOption = Annotated[bool, declare_option("--no-reroll", "Keep the first faces, even with rerolls earned.")]
PlayerOption = Annotated[
    str | None, declare_option("-p --player NAME", "A saved player.", completers.complete_players, parser=NAME_VALUE)
]
PlayersOption = Annotated[
    list[str] | None,
    declare_option(
        "-p --player NAME", "A saved player. Repeat it for several.", completers.complete_players, parser=NAME_VALUE
    ),
]
NoHandOption = Annotated[bool, declare_option("--no-hand", "Make it nobody's: use no sheet, and spend no card.")]
AllPlayersOption = Annotated[bool, declare_option("-a --all", "For every player.")]
TargetOption = Annotated[
    str | None,
    declare_option(
        "--target BAR", "The bar that takes the Effort.", completers.complete_standing_bars, parser=NAME_VALUE
    ),
]
LabelOption = Annotated[
    str | None,
    declare_option(
        "--label TEXT",
        "A few words to show with it.",
        parser=ValueType(lambda text: parse_free_text("--label", text, limits.MAX_LABEL_LENGTH)),
    ),
]
GoalsOption = Annotated[
    list[str] | None,
    declare_option(
        "--goal [NAME=]N...",
        "Bars: 30, puerta=10, an enemy as ogro=30/2d6, or a pack as 4xlobo=10/1d6.",
        completers.complete_goals,
        parser=VARIADIC_VALUE,
    ),
]
FileOption = Annotated[
    str | None,
    declare_path_option("--file FILE", "The adventure; by default, adventure.toml in the campaign's folder."),
]

DynamicOption = Annotated[bool, declare_option("--dynamic", "Let Effort and wounds move the threat.")]
WoundedOption = Annotated[bool, declare_option("--wounded", "A player has fallen to 10 life or less.")]
AskOption = Annotated[
    bool | None,
    declare_option(
        "--ask/--no-ask", "See the die first, then choose cards; or ask nothing.", capability=Capability.READ_STDIN
    ),
]
TimesOption = Annotated[
    int | None, declare_integer_option("--times N", "Repeat so many times, a line each.", 1, limits.MAX_REPETITIONS)
]
ChecksOption = Annotated[
    int | None, declare_integer_option("--checks N", "How many checks the hand must last.", 1, limits.MAX_PACED_CHECKS)
]
ExitStatusOption = Annotated[bool, declare_option("--exit-status", "Exit with status 1 on a failure.")]
SeedOption = Annotated[
    int | None,
    declare_integer_option(
        "--seed N", "The same seed gives the same dice.", 0, limits.MAX_SEED, capability=Capability.ACCESS_SEED
    ),
]

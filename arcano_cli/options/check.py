"""The options that `check`, `defend`, `odds` and `advise` share, and the request that they describe."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from ..cards.notation import CardSpec
from ..cards.notation.parser import parse_card_spec
from ..cli.argument_types import BAR_ARG, BONUS_ARG, CARDS_ARG, DIE_ARG, PACK_ARG, PLAYER_ARG, THREAT_ARG
from ..cli.checks.controller import AutoPolicy
from ..cli.context import Context
from ..cli.parameters import TEXT_VALUE, VARIADIC_VALUE, declare_choice_option, declare_integer_option, declare_option
from ..cli.table_access import load_table
from ..errors import Refused
from ..rules.check import D8_FACES
from ..table.check_records import CheckRequest
from ..table.player_resolution import resolve_own_name
from . import completers
from .common import (
    BonusesOption,
    EffortBonusOption,
    EffortDiceOption,
    NoHandOption,
    NoRerollOption,
    PlayersOption,
    PotenciaOption,
    TargetOption,
)
from .converters import (
    collect_sheet_changes,
    deduplicate_names,
    list_fighters,
    parse_cards_option,
    parse_threat_option,
    split_occurrences,
    sum_bonuses,
)

CHECK_ARGUMENT_TYPES = (
    PLAYER_ARG,
    BAR_ARG,
    PACK_ARG,
    THREAT_ARG,
    DIE_ARG,
    CARDS_ARG,
    BONUS_ARG,
)

CardsOption = Annotated[
    list[str] | None,
    declare_option(
        "-c --cards CARD...", "Cards, such as KK or KH 10S.", completers.complete_playable_cards, parser=VARIADIC_VALUE
    ),
]
HandOption = Annotated[bool, declare_option("--hand", "Insist that it is yours, and never a what-if.")]
RollOption = Annotated[
    int | None, declare_integer_option("-r --roll FACE", "The face of a real d8.", D8_FACES[0], D8_FACES[-1])
]
DonatedOption = Annotated[bool, declare_option("--donated", "Choose from the donated cards too.")]
DefenceAutoOption = Annotated[
    AutoPolicy | None, declare_choice_option("--auto", "Play the fewest cards that succeed.", ["success"])
]
DamageOption = Annotated[
    str | None, declare_option("--damage N|DICE", "What a failure costs; by default, the enemy's.", parser=TEXT_VALUE)
]
PlayOption = Annotated[
    list[str] | None,
    declare_option(
        "--play CARD...",
        "One single card or one exact combo, as declared. Repeatable.",
        completers.complete_playable_cards,
        parser=VARIADIC_VALUE,
    ),
]


class CheckOptions(NamedTuple):
    """Each field here is an option of `check`, `odds` and `advise`."""

    threat: Annotated[
        str | None,
        declare_option(
            "-t --threat N|LEVEL", "The threat to beat.", completers.complete_levels_or_all, parser=TEXT_VALUE
        ),
    ] = None
    cards: CardsOption = None
    player: PlayersOption = None
    hand: HandOption = False
    no_hand: NoHandOption = False
    target: TargetOption = None
    roll: RollOption = None
    bonus: BonusesOption = None
    potencia: PotenciaOption = None
    effort_dice: EffortDiceOption = None
    effort_bonus: EffortBonusOption = None
    no_reroll: NoRerollOption = False
    donated: DonatedOption = False

    def list_group(self, context: Context, all_players: bool = False, play: Sequence[str] | None = None) -> list[str]:
        """Return the players of a group check, which names several or has `all_players`.

        Otherwise return an empty list.
        """
        names = deduplicate_names(self.player or ())
        if not all_players and len(names) < 2:
            return []
        if any(self.cards or ()) or play:
            raise Refused("cards_for_a_group")
        if all_players:
            return [player.name for player in list_fighters(context, load_table(context))]
        return names

    def split_by_player(self, group: Sequence[str]) -> list[CheckOptions]:
        """Return these options once for each player of `group`, or unchanged if it is empty."""
        return [self._replace(player=[name]) for name in group] or [self]

    def build_request(self, context: Context, play: Sequence[str] | None = None) -> CheckRequest:
        player = self.player[0] if self.player else None
        loose, plays = parse_cards_option(self.cards), _parse_plays(play or ())
        card_specs = (*plays, loose or CardSpec())
        return CheckRequest(
            threat=None if self.threat is None else parse_threat_option(context, self.threat),
            cards=None if loose is None else loose.minimum_cards,
            plays=tuple(card_spec.minimum_cards for card_spec in plays),
            card_specs=()
            if all(card_spec.is_fully_specified and not card_spec.named_combos for card_spec in card_specs)
            else card_specs,
            bonus=sum_bonuses(self.bonus),
            sheet_changes=collect_sheet_changes(
                potencia=self.potencia, effort_dice=self.effort_dice, effort_bonus=self.effort_bonus
            ),
            reroll=not self.no_reroll,
            player=resolve_own_name(load_table(context), context.settings.no_hand) if self.hand else player,
            target=self.target,
            donated=self.donated,
            no_hand=self.no_hand or context.settings.no_hand,
        )


def _parse_plays(tokens: Sequence[str]) -> tuple[CardSpec, ...]:
    plays = tuple(map(parse_card_spec, split_occurrences(tokens)))
    if CardSpec() in plays:
        raise Refused("needs_value", name="--play")
    return plays

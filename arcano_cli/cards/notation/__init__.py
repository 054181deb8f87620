"""Parses card notation such as `KH KS`, `KK77` and `pair of kings` into a `CardSpec`.

Start at `parser`. It tokenizes the text, and `chart_parser` covers the tokens with the phrases of `grammar`.
`table.hand_matching` then matches a `CardSpec` with a player's hand.
"""

from ...records import NamedTuple
from ..card import Card, Cards, ComboType


class OpenCombo(NamedTuple):
    """A combo whose cards are to be found in a hand, optionally constrained by `ranks`, `suit` or its `high` card."""

    combo_type: ComboType
    ranks: tuple[int, ...] = ()
    suit: str = ""
    high: int = 0


class CardSpec(NamedTuple):
    """The result of parsing card notation, independent of any hand.

    cards                  the cards that were named, with or without a suit
    plural_ranks           the ranks that were named without a count, as in `kings`
    open_combos            the combos whose cards are not all named
    prefers_ace_of_spades  whether an Ace was typed as `as`, which is also the code of A♠
    named_combos           the types of all combos that were named, open or not
    groups                 the `cards` of each named combo that isn't open
    bonus                  the bonus that `plus 2` may mean instead of a card, which is always ambiguous
    """

    cards: Cards = ()
    plural_ranks: tuple[int, ...] = ()
    open_combos: tuple[OpenCombo, ...] = ()
    prefers_ace_of_spades: bool = False
    named_combos: tuple[ComboType, ...] = ()
    groups: tuple[Cards, ...] = ()
    bonus: int = 0

    def merge(self, card_spec: CardSpec) -> CardSpec:
        return CardSpec(
            self.cards + card_spec.cards,
            self.plural_ranks + card_spec.plural_ranks,
            self.open_combos + card_spec.open_combos,
            self.prefers_ace_of_spades or card_spec.prefers_ace_of_spades,
            self.named_combos + card_spec.named_combos,
            self.groups + card_spec.groups,
            self.bonus + card_spec.bonus,
        )

    @property
    def canonical_key(self) -> object:
        """A value that is equal for specs with the same cards and the same named combos."""
        groups = [tuple(sorted(group)) for group in self.groups]
        return *(tuple(sorted(part)) for part in (self.cards, self.plural_ranks, self.open_combos, groups)), self.bonus

    @property
    def is_bare_combo_name(self) -> bool:
        return len(self.named_combos) == 1 and self.open_combos == (OpenCombo(self.named_combos[0]),)

    @property
    def is_fully_specified(self) -> bool:
        """Whether every card has its rank and suit, so that no hand is needed."""
        return all(card.suit for card in self.cards) and not (self.plural_ranks or self.open_combos)

    @property
    def minimum_cards(self) -> Cards:
        """The cards that it needs at least, apart from open combos. A plural counts as two."""
        return self.cards + tuple(Card(rank) for rank in self.plural_ranks for _ in range(2))

"""Searches every play of up to sixteen cards without enumerating them.

Apart from card bonuses, a play's value depends only on its `combo_types`, such as a pair and a flush. Sixteen cards
allow millions of plays but only a few hundred such tuples. For each, the search keeps the family of card sets that
those combos can cover, and finds the best card bonus within it.

With 7C KH KS there are two tuples. No combo covers only the empty set, and a pair covers {KH, KS}. With singles, the
pair reaches a card bonus of 2 by spending {KH, KS}, and 3 by spending all three.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations, product

from ...cards.card import COMBO_SIZES, STRAIGHTS, Card, Cards, ComboType, classify
from ...errors import Refused
from ..plays import (
    SINGLE,
    ComboTypes,
    Play,
    count_combo_cards,
    declare_play,
    select_counted_cards,
    should_count_combo_card,
    split_singles_and_combo_cards,
)
from ..ruleset import Ruleset
from .bitsets import (
    EMPTY_SET_FAMILY,
    Family,
    Mask,
    find_first_set,
    find_lowest_set,
    get_subset_index,
    group_by_weight,
    iter_set_bits,
)

MAX_SEARCH_CARDS = 16

# Some cards, each as its bit.
_Group = tuple[Mask, ...]


class ComboSearch:
    def __init__(self, cards: Sequence[Card], rules: Ruleset) -> None:
        if len(cards) > MAX_SEARCH_CARDS:
            raise Refused("too_many_cards", count=len(cards), limit=MAX_SEARCH_CARDS)
        self.rules = rules
        self.cards = sorted(cards)
        self.subsets = get_subset_index(len(cards))
        # Two cards may be equal, if one is donated or both have no suit. Their bits tell them apart.
        card_by_bit = _index_by_bit(self.cards)
        # The cards of each bonus, highest bonus first.
        self._cards_by_bonus: dict[int, Mask] = defaultdict(int)
        for bit, card in sorted(card_by_bit.items(), key=lambda entry: rules.bonus(entry[1].rank), reverse=True):
            self._cards_by_bonus[rules.bonus(card.rank)] |= bit
        self._combos = {combo_type: list(map(sum, groups)) for combo_type, groups in _find_groups(card_by_bit).items()}
        # For each tuple of combo types, the card sets that it can cover.
        self.covers = self._find_covers()

    @cached_property
    def _sets_by_bonus(self) -> dict[int, Family]:
        return group_by_weight(self.rules.bonus(card.rank) for card in self.cards)

    @cached_property
    def _bonus_groups(self) -> list[tuple[int, list[tuple[Mask, Family]], Family]]:
        """The cards grouped by bonus, highest first, with the sets that lack each card and those that lack them all."""
        return [
            (
                bonus_value,
                [(1 << index, self.subsets.sets_without_card[index]) for index in iter_set_bits(cards)],
                self.subsets.get_disjoint_sets(cards),
            )
            for bonus_value, cards in self._cards_by_bonus.items()
        ]

    def _find_covers(self) -> dict[ComboTypes, Family]:
        covers: dict[ComboTypes, Family] = {(): EMPTY_SET_FAMILY}
        # The commonest type goes first, while there is least to add it to.
        for combo_type, combos in sorted(self._combos.items(), key=lambda entry: -len(entry[1])):
            disjoint_sets = [(combo, self.subsets.get_disjoint_sets(combo)) for combo in combos]
            for combo_types, family in list(covers.items()):
                while family and count_combo_cards(combo_types) + COMBO_SIZES[combo_type] <= len(self.cards):
                    extended = 0
                    for combo, disjoint in disjoint_sets:
                        extended |= (family & disjoint) << combo
                    combo_types, family = (*combo_types, combo_type), extended
                    if family:
                        covers[combo_types] = family
        return covers

    def find_best_cover(self, combo_types: ComboTypes, spent: Mask, declared: Sequence[Play] = ()) -> tuple[int, Mask]:
        """Return the highest card bonus for spending `spent` beside `declared`, and the cards in combos."""
        covers = self.covers[combo_types] & self.subsets.get_disjoint_sets(self.subsets.full_mask ^ spent)
        # Combos should take the weakest cards, but it also matters whether they leave a best card single.
        best_cards = next((cards & spent for cards in self._cards_by_bonus.values() if cards & spent), 0)
        taking_best = covers & self.subsets.get_disjoint_sets(best_cards) << best_cards
        singles, combo_cards = split_singles_and_combo_cards(declared)

        def score_family(family: Family) -> tuple[int, Mask]:
            cover = find_first_set(family, self._sets_by_bonus.values())
            counted = select_counted_cards(
                singles + self.get_cards(spent ^ cover), combo_cards + self.get_cards(cover), self.rules
            )
            return sum(self.rules.bonus(card.rank) for card in counted), cover

        return max(score_family(family) for family in (taking_best, covers ^ taking_best) if family)

    def build_plays(self, combo_types: ComboTypes, cover: Mask, spent: Mask) -> tuple[Play, ...]:
        """Return the singles, and then combos of `combo_types` that use exactly `cover`."""
        singles = [declare_play([card], self.rules) for card in self.get_cards(spent ^ cover)]
        combos = []
        while combo_types:
            combo_types, combo_type = combo_types[:-1], combo_types[-1]
            combo = next(
                mask
                for mask in self._combos[combo_type]
                if mask & cover == mask and self.covers[combo_types] >> (cover ^ mask) & 1
            )
            combos.append(declare_play(self.get_cards(combo), self.rules))
            cover ^= combo
        return (*singles, *sorted(combos, key=lambda play: ([SINGLE, *COMBO_SIZES].index(play.type), play.cards)))

    def find_cheapest_sets(self, combo_types: ComboTypes) -> list[tuple[int, Mask]]:
        """Return each card bonus that `combo_types` and any singles can reach, with the cheapest set of cards for it.

        A bonus is omitted if a higher one costs less.
        """
        sizes, cheapest_sets = self._get_legal_sets_by_size(combo_types), []
        size, cheaper = len(sizes) - 1, sum(sizes)
        for bonus, family in sorted(self._add_singles(self.covers[combo_types]).items(), reverse=True):
            if sets := family & cheaper:
                while sets & (smaller := sum(sizes[:size])):
                    size -= 1
                spent = find_lowest_set(sets & sizes[size])
                cheapest_sets.append((bonus, spent))
                cheaper = smaller | sizes[size] & (1 << spent) - 1  # Fewer cards, or as many and lower.
        return cheapest_sets

    def compute_best_bonus_by_set(self, combo_types: ComboTypes) -> dict[Mask, int]:
        """Return each set that can be played as `combo_types` and any singles, with its highest card bonus."""
        allowed = sum(self._get_legal_sets_by_size(combo_types))
        sets_by_bonus = sorted(self._add_singles(self.covers[combo_types]).items())
        return {spent: bonus for bonus, family in sets_by_bonus for spent in iter_set_bits(family & allowed)}

    def _get_legal_sets_by_size(self, combo_types: ComboTypes) -> list[Family]:
        """Return the sets of each size that `combo_types` and a legal number of singles can fill, smallest first."""
        max_singles = len(self.cards) if self.rules.max_singles is None else self.rules.max_singles
        return self.subsets.by_size[count_combo_cards(combo_types) :][: max_singles + 1]

    def _add_singles(self, covers: Family) -> dict[int, Family]:
        """Return the sets that add any singles to one of `covers`, grouped by card bonus."""
        every_card_counts = should_count_combo_card(self.rules, is_best_card=False)
        if every_card_counts:
            for index in range(len(self.cards)):
                covers |= self.subsets.add_card(covers, index)
            return {bonus: covers & family for bonus, family in self._sets_by_bonus.items()}

        # Cards are visited strongest first. A set is pending until its best card appears, as a single or in a combo.
        pending = covers if should_count_combo_card(self.rules, is_best_card=True) else 0
        by_bonus: dict[int, Family] = defaultdict(int, {0: covers ^ pending})
        for bonus_value, singles, sets_without_group in self._bonus_groups:
            for card, sets_without_card in singles:
                for bonus, family in [*by_bonus.items(), (0, pending)]:
                    if family := family & sets_without_card:
                        by_bonus[bonus + bonus_value] |= family << card
            if resolved := pending & ~sets_without_group:
                by_bonus[bonus_value] |= resolved
                pending ^= resolved
        by_bonus[0] |= pending
        return by_bonus

    def get_cards(self, mask: Mask) -> list[Card]:
        return [card for index, card in enumerate(self.cards) if mask >> index & 1]


def find_combos(cards: Sequence[Card]) -> dict[ComboType, list[Cards]]:
    """Return every combo within `cards`, by type. Types, combos and their cards are all sorted lowest first."""
    card_by_bit = _index_by_bit(sorted(cards))
    return {
        combo_type: list(dict.fromkeys(tuple([card_by_bit[bit] for bit in sorted(group)]) for group in groups))
        for combo_type, groups in _find_groups(card_by_bit).items()
    }


def _index_by_bit(cards: Sequence[Card]) -> dict[Mask, Card]:
    return {1 << index: card for index, card in enumerate(cards)}


def _find_groups(card_by_bit: Mapping[Mask, Card]) -> dict[ComboType, list[_Group]]:
    """Return every group that is a combo, by type. Types and groups are sorted lowest first."""
    groups_by_type = defaultdict(list)
    for _, group in sorted({sum(group): group for group in _iter_candidate_groups(card_by_bit)}.items()):
        groups_by_type[classify([card_by_bit[bit] for bit in group])].append(group)
    return {combo_type: groups_by_type[combo_type] for combo_type in COMBO_SIZES if combo_type in groups_by_type}


def _iter_candidate_groups(card_by_bit: Mapping[Mask, Card]) -> Iterator[_Group]:
    """Yield the groups of equal rank, equal suit or consecutive ranks, far fewer than all groups of up to five."""
    by_rank, by_suit = defaultdict(list), defaultdict(list)
    for bit, card in card_by_bit.items():
        by_rank[card.rank].append(bit)
        if card.suit:
            by_suit[card.suit].append(bit)
    rank_groups = [
        (rank, group)
        for rank, bits in by_rank.items()
        if len(bits) > 1
        for size in (2, 3, 4)
        for group in combinations(bits, size)
    ]
    yield from (group for _, group in rank_groups)
    for (rank, group), (other_rank, other_group) in combinations(rank_groups, 2):
        if rank != other_rank and len(group + other_group) <= 5:
            yield group + other_group
    if len(by_rank) >= 5:
        for bits in by_suit.values():
            yield from combinations(bits, 5)
        for straight in filter(set(by_rank).issuperset, STRAIGHTS):
            yield from product(*(by_rank[rank] for rank in straight))

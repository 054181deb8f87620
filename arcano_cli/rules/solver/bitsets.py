"""Many sets of cards at once, as the bits of one integer.

A *set* is a mask: bit i stands for card i. A *family* of sets has bit m on if it holds the set m.
With the three cards 7C, KH and KS, in that order:

    the set {KH, KS}            mask 0b110, which is 6
    the family of just that     1 << 6
    adding 7C to each set       << 1, giving 1 << 7: the set {7C, KH, KS}

So `&` filters a whole family, and `<< m` adds the cards m to each of its sets, provided that none has them
already. Sixteen cards have 65,536 sets, and one such step takes microseconds. The benchmarks of arranging and
advice on sixteen cards need this.
"""

from collections.abc import Iterable, Iterator
from functools import cache

Mask = int
Family = int

EMPTY_SET_FAMILY: Family = 1


class SubsetIndex:
    """Precomputed families for a hand of `count` cards, such as all the sets without a given card."""

    def __init__(self, count: int) -> None:
        self.full_mask: Mask = (1 << count) - 1
        self.all_sets = EMPTY_SET_FAMILY
        self.sets_without_card: list[Family] = []
        for card in range(count):
            self.sets_without_card = [family | family << (1 << card) for family in self.sets_without_card] + [
                self.all_sets
            ]
            self.all_sets |= self.all_sets << (1 << card)
        self.by_size = list(group_by_weight([1] * count).values())

    def get_disjoint_sets(self, cards: Mask) -> Family:
        family = self.all_sets
        while cards:
            card = cards.bit_length() - 1
            family &= self.sets_without_card[card]
            cards ^= 1 << card
        return family

    def add_card(self, family: Family, card: int) -> Family:
        """Return the sets of `family` that don't have `card`, each with it added."""
        return (family & self.sets_without_card[card]) << (1 << card)


get_subset_index = cache(SubsetIndex)


def group_by_weight(weights: Iterable[int]) -> dict[int, Family]:
    """Return all sets, grouped by the sum of their cards' `weights`, lightest first."""
    groups = {0: EMPTY_SET_FAMILY}
    for card, weight in enumerate(weights):
        for total, family in list(groups.items()):
            groups[total + weight] = groups.get(total + weight, 0) | family << (1 << card)
    return dict(sorted(groups.items()))


def iter_set_bits(family: int) -> Iterator[int]:
    """Yield the index of each 1 bit: the sets in a family, or the cards in a set. 0b101 gives 0 and 2."""
    while family:
        yield (member := find_lowest_set(family))
        family ^= 1 << member


def find_first_set(family: Family, groups: Iterable[Family]) -> Mask:
    """Return the lowest set of `family` in the first of `groups` that has any."""
    return find_lowest_set(next(filter(None, (family & group for group in groups))))


def find_lowest_set(family: Family) -> Mask:
    """Return the set whose highest card is lowest, comparing further cards on a tie."""
    lowest_bit = family & -family
    return lowest_bit.bit_length() - 1

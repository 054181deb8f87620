"""Matches a `CardSpec` with the cards that a player holds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import combinations, islice
from math import inf

from .. import limits
from ..cards.card import ACE, COMBO_SIZES, SUITS, Card, Cards, matches_combo_type, subtract_cards
from ..cards.notation import CardSpec, OpenCombo
from ..cards.notation.card_counts import iter_suit_counts
from ..cards.notation.parser import parse_card_spec
from ..errors import Refused
from ..records import NamedTuple
from ..rules.check import D8_FACES, Attempt
from ..rules.ruleset import Ruleset
from ..rules.solver.combo_search import find_combos
from ..rules.solver.play_optimizer import PlayOptimizer

_ACE_OF_SPADES = Card(ACE, "S")
_MAX_COUNTED_SETS = 3

PlayScorer = Callable[[Cards], float]


class AvailableCards(NamedTuple):
    """The cards that a spec may match. If `is_real_deck`, `hand` has only the cards that the player has named."""

    hand: Cards = ()
    donated: Cards = ()
    is_real_deck: bool = False

    def subtract(self, cards: Cards) -> AvailableCards:
        """Remove `cards` from the hand, and those that it lacks from the donated cards."""
        donated = subtract_cards(self.donated, subtract_cards(cards, self.hand))
        return self._replace(hand=subtract_cards(self.hand, cards), donated=donated)


def find_matching_plays(
    card_spec: CardSpec, available_cards: AvailableCards, score: PlayScorer = lambda _: 0
) -> list[Cards]:
    """Return the best play for each set of ranks that matches `card_spec`.

    A suited card is accepted even if it isn't held.
    """
    if card_spec.prefers_ace_of_spades and _ACE_OF_SPADES in subtract_cards(available_cards.hand, card_spec.cards):
        card_spec = card_spec._replace(cards=(*subtract_cards(card_spec.cards, [Card(ACE)]), _ACE_OF_SPADES))
    suited = tuple(card for card in card_spec.cards if card.suit)
    unreserved = available_cards.subtract(suited)
    matches = _find_matches(card_spec, unreserved._replace(donated=()))
    if not matches and unreserved.donated and not unreserved.is_real_deck:
        matches = _find_matches(card_spec, unreserved)
    by_ranks: dict[tuple[int, ...], list[Cards]] = defaultdict(list)
    for cards in _filter_fewest_donated(matches, unreserved):
        by_ranks[tuple(card.rank for card in cards)].append(suited + cards)
    return [_choose_suits(by_ranks[ranks], available_cards.hand, score) for ranks in sorted(by_ranks)]


def list_donation_variants(card_spec: CardSpec, play: Cards, available_cards: AvailableCards) -> list[Cards]:
    """Return a real deck's `play`, and each variant with donated cards for the suitless ranks of `card_spec`."""
    suited = tuple(card for card in card_spec.cards if card.suit)
    loose_ranks = Counter(card.rank for card in card_spec.minimum_cards if not card.suit)
    donated, own_cards = available_cards.subtract(suited).donated, sorted(subtract_cards(play, suited))
    variants = {tuple(sorted(play)): play}
    for size in range(1, len(donated) + 1):
        for replacements in combinations(donated, size):
            if Counter(card.rank for card in replacements) <= loose_ranks:
                variant = suited + _replace_equal_ranks(own_cards, replacements)
                variants.setdefault(tuple(sorted(variant)), variant)
    return list(variants.values())


def _replace_equal_ranks(cards: Sequence[Card], replacements: Cards) -> Cards:
    """Return `cards` with each of `replacements` in place of the first card of its rank."""
    kept = list(cards)
    for replacement in replacements:
        kept.remove(next(card for card in kept if card.rank == replacement.rank))
    return (*kept, *replacements)


def list_suit_count_texts(text: str, hand: Cards) -> list[str]:
    """Return `text` with a phrase such as `five hearts` written as codes, once for each parse that `hand` fits.

    It may be the 5♥, or five cards of that suit. If `hand` doesn't fit both, the list is empty.
    """
    tokens = text.split()
    for index, card in iter_suit_counts(tokens):
        suit_sets = combinations(sorted(held for held in hand if held.suit == card.suit), card.rank)
        alternatives = [(card,), *islice(suit_sets, _MAX_COUNTED_SETS)] if card in hand else []
        texts = [" ".join([*tokens[:index], *map(str, cards), *tokens[index + 2 :]]) for cards in alternatives]
        keys = [_find_canonical_key(rewritten) for rewritten in texts]
        if any(keys[1:]) and keys[0] and keys[0] == _find_canonical_key(text):
            return [rewritten for rewritten, key in zip(texts, keys, strict=True) if key]
    return []


def _find_canonical_key(text: str) -> object:
    with suppress(Refused):
        return parse_card_spec(text).canonical_key
    return None


def _find_matches(card_spec: CardSpec, unreserved: AvailableCards) -> set[Cards]:
    """Return every set of cards that supplies the ranks and open combos of `card_spec`, with no card used twice."""
    counts = Counter(card.rank for card in card_spec.minimum_cards if not card.suit)
    for rank in () if unreserved.is_real_deck else card_spec.plural_ranks:
        counts[rank] = max(counts[rank], sum(card.rank == rank for card in unreserved.hand))
    pile = unreserved.hand + unreserved.donated
    if sum(COMBO_SIZES[combo.combo_type] for combo in card_spec.open_combos) > len(pile):
        return set()
    choices = [_find_rank_matches(rank, count, pile, unreserved.is_real_deck) for rank, count in counts.items()]
    choices += [find_open_combo_matches(combo, pile) for combo in card_spec.open_combos]
    # A real deck has every rank to spare, with no suit.
    available = Counter(pile) + Counter(
        {Card(rank): count for rank, count in counts.items() if unreserved.is_real_deck}
    )
    matches: set[Cards] = {()}
    for options in choices:
        if len(matches) * len(options) > limits.MAX_HAND_MATCHES:
            raise Refused("too_many_matches", limit=limits.MAX_HAND_MATCHES)
        extended = (tuple(sorted(match + option)) for match in matches for option in options)
        matches = {match for match in extended if Counter(match) <= available}
    return matches


def _find_rank_matches(rank: int, count: int, pile: Cards, is_real_deck: bool) -> list[Cards]:
    held = [card for card in pile if card.rank == rank]
    if is_real_deck:
        held += [Card(rank)] * (count - len(held))
    return list(combinations(held, count))


def find_open_combo_matches(combo: OpenCombo, pile: Cards) -> list[Cards]:
    suited = [card for card in pile if combo.suit in ("", card.suit)]
    held = [
        cards
        for combos in find_combos(suited).values()
        for cards in combos
        if matches_combo_type(combo.combo_type, cards)
    ]
    held = [cards for cards in held if combo.high in (0, max(cards).rank)]
    return [cards for cards in held if Counter(combo.ranks) <= Counter(card.rank for card in cards)]


def _filter_fewest_donated(matches: Iterable[Cards], unreserved: AvailableCards) -> list[Cards]:
    donation_counts = {match: len(subtract_cards(match, unreserved.hand)) for match in matches}
    fewest = min(donation_counts.values(), default=0)
    return [match for match, count in donation_counts.items() if count == fewest]


def _choose_suits(plays: Sequence[Cards], hand: Cards, score: PlayScorer) -> Cards:
    """Choose among `plays` of equal ranks: by score, then by breaking no flush, then by the lowest suits."""
    # Suits change a total only through a flush, so one play is judged for all those that have the same flushes.
    play_by_flushes = {_find_flushes(play): play for play in plays}
    score_flushes = cache(lambda flushes: score(play_by_flushes[flushes]) if len(play_by_flushes) > 1 else 0)

    def get_sort_key(play: Cards) -> tuple[float, int, list[Card]]:
        return -score_flushes(_find_flushes(play)), -len(_find_flushes(subtract_cards(hand, play))), sorted(play)

    return min(plays, key=get_sort_key)


def _find_flushes(cards: Cards) -> tuple[tuple[int, ...], ...]:
    suits = [tuple(sorted(card.rank for card in cards if card.suit == suit)) for suit in SUITS]
    return tuple(sorted(ranks for ranks in suits if len(ranks) >= COMBO_SIZES["flush"]))


def score_attempt(attempt: Attempt, rules: Ruleset, roll: int | None) -> float:
    """Return the total of `attempt` on `roll`, or its sum over all faces if `roll` is None.

    An illegal play scores -inf.
    """
    try:
        optimizer = PlayOptimizer(attempt, rules)
    except Refused:
        return -inf
    return sum(optimizer(face).total for face in ([roll] if roll else D8_FACES))

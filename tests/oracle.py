"""A slow and simple reimplementation of the rules, as an independent check on the product."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import prod

from hypothesis import strategies as st

from arcano_cli.rules import Attempt, Card, Ruleset
from arcano_cli.rules.ruleset import ComboRule

NAMES = dict(enumerate(["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"], start=2))
TYPES = list(Ruleset().combos)


@cache
def classify_combo(cards):
    ranks = sorted(card.rank for card in cards)
    shape = "".join(sorted(map(str, Counter(ranks).values())))
    if shape != "11111":
        return {"2": "pair", "3": "three_of_a_kind", "22": "two_pair", "23": "full_house", "4": "four_of_a_kind"}.get(
            shape
        )
    straight = ranks[4] - ranks[0] == 4 or ranks == [2, 3, 4, 5, 14]
    if len({card.suit for card in cards}) > 1:
        return "straight" if straight else None
    return "flush" if not straight else "royal_flush" if ranks[0] == 10 else "straight_flush"


def remove_cards(cards, removed):
    return tuple((Counter(cards) - Counter(removed)).elements())


def iter_partitions(cards):
    """Yield every partition of `cards` into singles and combos."""
    if not cards:
        yield ()
        return
    for size in range(5):
        for others in combinations(cards[1:], size):
            group = (cards[0], *others)
            if size == 0 or classify_combo(group):
                yield from ((group, *rest) for rest in iter_partitions(remove_cards(cards, group)))


@cache
def compute_sum_probabilities(dice, rerolls):
    """Return the probability of each sum, by enumerating every first roll and every reroll."""
    probabilities = Counter()
    if not rerolls and dice > 1:
        for (before, probability), face in product(compute_sum_probabilities(dice - 1, 0).items(), range(1, 7)):
            probabilities[before + face] += probability / 6
        return probabilities
    for faces, weight in Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=dice)).items():
        again = sum(face <= 3 for face in faces[:rerolls])
        for fresh, probability in compute_sum_probabilities(again, 0).items() if again else [(0, 1)]:
            probabilities[sum(faces[again:]) + fresh] += Fraction(weight, 6**dice) * probability
    return probabilities


@cache
def compute_effort_probabilities(multiple, extra_dice, flat, reroll):
    if multiple < 1:
        return {0: Fraction(1)}
    dice, probabilities = min(multiple, 4) + extra_dice, Counter()
    for faces, probability in compute_sum_probabilities(dice, min(dice, max(0, multiple - 4)) if reroll else 0).items():
        probabilities[max(0, faces + flat)] += probability
    return probabilities


def score_groups(groups, attempt, rules, roll):
    """Return the total and the Effort's arguments for playing `groups`, or None if that is illegal."""
    singles = [rules.cards[NAMES[group[0].rank]] for group in groups if len(group) == 1]
    inside = [rules.cards[NAMES[card.rank]] for group in groups if len(group) > 1 for card in group]
    types = [classify_combo(group) for group in groups if len(group) > 1]
    if any(types.count(combo_type) + attempt.played.count(combo_type) > rules.combos_per_turn for combo_type in types):
        return None
    if rules.max_singles is not None and len(singles) > rules.max_singles:
        return None
    bonus = sum(singles)
    if rules.combo_cards == "all":
        bonus += sum(inside)
    elif rules.combo_cards == "best" and inside and not any(single >= max(inside) for single in singles):
        bonus += max(inside)
    combos = [rules.combos[combo_type] for combo_type in types]
    multipliers = [combo.multiplier for combo in combos]
    multiplier = {
        "multiply": prod(multipliers),
        "add": sum(multipliers) - len(multipliers) + 1,
        "highest": sorted([1, *multipliers])[-1],
    }[rules.stacking]
    total = (roll + bonus + attempt.bonus + sum(combo.bonus for combo in combos)) * multiplier
    extra = attempt.effort_dice + sum(combo.effort_dice for combo in combos)
    flat = attempt.potencia + attempt.effort_bonus + sum(combo.effort_bonus for combo in combos)
    return total, (max(0, total // attempt.threat), extra, flat, attempt.reroll), multiplier, types


@cache
def compute_mean(effort):
    return sum(total * probability for total, probability in compute_effort_probabilities(*effort).items())


def rank_groups(groups, attempt, rules, roll):
    """Return the key that the optimizer must maximize."""
    if scored := score_groups(groups, attempt, rules, roll):
        total, effort, multiplier, types = scored
        return total, compute_mean(effort), -len(types), multiplier, sorted(map(TYPES.index, types), reverse=True)
    return None


def find_best_rank(attempt, rules, roll):
    ranks = (rank_groups(attempt.plays + groups, attempt, rules, roll) for groups in iter_partitions(attempt.cards))
    return max(filter(None, ranks), default=None)


def build_frontier(attempt, rules, roll):
    """Return the cards and mean Effort of the cheapest success, and of each subset that beats all cheaper ones."""
    rungs = []
    for size in range(len(attempt.cards) + 1):
        for cards in sorted(combinations(sorted(attempt.cards), size), key=lambda cards: cards[::-1]):
            scores = filter(None, (score_groups(groups, attempt, rules, roll) for groups in iter_partitions(cards)))
            means = [compute_mean(effort) for total, effort, *_ in scores if total >= attempt.threat]
            if means and (not rungs or max(means) > rungs[-1][1]):
                rungs.append((cards, max(means)))
    return rungs


def find_paced_play(attempt, rules, roll, checks, later=None):
    """Return the cheapest cards with the highest mean Effort over all the `checks`, and that mean."""
    later = later or attempt._replace(played=())

    @cache
    def compute_best_mean(cards, now, face):
        scores = filter(None, (score_groups(groups, now, rules, face) for groups in iter_partitions(cards)))
        return max((compute_mean(effort) for _, effort, *_ in scores), default=None)

    def choose_cards(hand, now, face, left):
        options = []
        for size in range(len(hand) + 1):
            for cards in sorted(combinations(hand, size), key=lambda cards: cards[::-1]):
                if (own := compute_best_mean(cards, now, face)) is not None:
                    options.append((cards, own + compute_hand_value(remove_cards(hand, cards), left - 1)))
        return max(options, key=lambda option: option[1])

    @cache
    def compute_hand_value(hand, left):
        return sum(choose_cards(hand, later, face, left)[1] for face in range(1, 9)) / 8 if left else 0

    return choose_cards(tuple(sorted(attempt.cards)), attempt, roll, checks)


def get_groups(outcome):
    return tuple(play.cards for play in outcome.plays)


# Small corners of the deck, where combos overlap far more often than in a fair deal.
CORNERS = [
    (range(2, 15), "CDHS"),
    (range(9, 12), "CDHS"),
    (range(9, 15), "CH"),
    ([2, 3, 4, 5, 6, 14], "DS"),
    (range(7, 15), "S"),
]
hands = st.tuples(st.sampled_from(CORNERS), st.sampled_from([8, 8, 7, 6, 5, 4, 3, 2, 0])).flatmap(
    lambda choice: st.permutations([Card(*card) for card in product(*choice[0])]).map(lambda c: tuple(c[: choice[1]]))
)


@st.composite
def rulesets(draw):
    random = draw(st.randoms(use_true_random=True))
    # Few combos add dice, since the oracle rolls out every pool.
    with_dice = random.choice(TYPES[2:])
    combos = {
        combo_type: ComboRule(
            random.randint(1, 6),
            random.choice([0, 0, -2, 3]),
            int(combo_type == with_dice),
            random.choice([0, 0, -1, 4]),
        )
        for combo_type in TYPES
    }
    low, high = random.choice([(0, 2), (1, 9), (-3, 3), (-3, -1)])
    return Ruleset(
        combo_cards=random.choice(["best", "best", "none", "all"]),
        combos_per_turn=random.choice([0, 1, 2, 2, 3]),
        stacking=random.choice(["multiply", "add", "highest"]),
        max_singles=random.choice([None, None, None, 0, 1, 3]),
        cards={name: random.randint(low, high) for name in NAMES.values()},
        combos=combos,
    )


any_rules = st.just(Ruleset()) | rulesets() | rulesets()
rolls = st.integers(1, 8)
_attempts_from_one_deck = st.builds(
    Attempt,
    threat=st.sampled_from([3, 6, 8, 11, 16, 40]),
    cards=hands,
    plays=st.just(()),
    named=st.just(()),
    donated=st.just(()),
    has_criticals=st.just(True),
    bonus=st.sampled_from([0, 0, 2, -3, -12]),
    potencia=st.sampled_from([0, 3, -5]),
    effort_dice=st.just(0),
    effort_bonus=st.just(0),
    reroll=st.booleans(),
    played=st.lists(st.sampled_from(TYPES[:5]), max_size=3).map(tuple),
)


@st.composite
def _attempts_with_donations(draw):
    """Up to three of the cards are replaced with donated duplicates of the others."""
    attempt = draw(_attempts_from_one_deck.filter(lambda attempt: len(attempt.cards) > 1))
    own_cards = attempt.cards[draw(st.integers(1, min(3, len(attempt.cards) - 1))) :]
    count = len(attempt.cards) - len(own_cards)
    donated = tuple(draw(st.lists(st.sampled_from(own_cards), min_size=count, max_size=count)))
    return attempt._replace(cards=tuple(draw(st.permutations(own_cards + donated))), donated=donated)


attempts = _attempts_from_one_deck | _attempts_with_donations()

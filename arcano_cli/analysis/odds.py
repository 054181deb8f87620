"""The exact odds of a check, by counting every face and every hand."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from math import comb, lcm, prod

from ..cards.card import DECK, OPENING_HAND_SIZE, RANKS, SUITS, Card, Cards
from ..records import NamedTuple
from ..rules.check import D8_FACES, Attempt
from ..rules.effort import CRIT_TIERS, EffortPool
from ..rules.ruleset import Ruleset, get_card_key
from ..rules.solver.effort_distribution import compute_effort_weights
from ..rules.solver.play_optimizer import PlayOptimizer
from .advice import Adviser, PlayCandidate, Policy
from .evaluation_cache import HandCanonicalizer, PlayEvaluator


class Odds(NamedTuple):
    """`crit` is the probability of exactly each tier, and `effort` of each total. A failure counts as 0."""

    threat: int
    level: str | None
    success: Fraction
    crit: dict[int, Fraction]
    effort: dict[int, Fraction]
    mean_effort: Fraction
    house_rules: tuple[str, ...]


def odds_as_played(
    attempt: Attempt, rules: Ruleset, threats: Sequence[int], faces: Sequence[int] = D8_FACES
) -> list[Odds]:
    """Return the odds against each of `threats` when all of the attempt's cards are spent."""
    optimizer, results = PlayOptimizer(attempt, rules), []
    for threat in threats:
        outcomes = [optimizer.optimize_against(threat, face) for face in faces]
        house_rules = {key for outcome in outcomes for key in outcome.house_rules}
        results.append(_build_odds(threat, rules, Counter(outcome.pool for outcome in outcomes), house_rules))
    return results


def compute_policy_odds(
    attempt: Attempt,
    rules: Ruleset,
    threats: Sequence[int],
    policy: Policy,
    hands: Iterable[tuple[Cards, int]],
    faces: Sequence[int] = D8_FACES,
) -> list[Odds]:
    """Return the odds against each of `threats` when `policy` picks the cards.

    `hands` pairs each hand with its weight.
    """
    evaluator, cases = PlayEvaluator(attempt, rules), list(product(threats, D8_FACES))
    house_ranks = {card.rank for card in DECK if rules.source(get_card_key(card)) == "house"}
    # Hands are counted together where their weights and their house-valued ranks are the same.
    picked: dict[tuple[int, tuple[int, ...]], list[list[PlayCandidate]]] = defaultdict(list)
    house_rules_by_ranks: dict[tuple[int, ...], dict[PlayCandidate, tuple[str, ...]]] = defaultdict(dict)
    for hand, weight in hands:
        adviser = Adviser(attempt._replace(cards=hand), rules, evaluator)
        picks = adviser.pick_candidates(policy, *threats)
        ranks = tuple([card.rank if card.rank in house_ranks else 0 for card in adviser.search.cards])
        picked[weight, ranks].append(picks)
        for candidate in set(picks).difference(house_rules_by_ranks[ranks]):
            house_rules_by_ranks[ranks][candidate] = adviser.build_outcome(candidate, D8_FACES[0]).house_rules

    pools: dict[int, Counter[EffortPool | None]] = {threat: Counter() for threat in threats}
    house_rules: dict[int, set[str]] = {threat: set() for threat in threats}
    for (weight, ranks), picks_by_hand in picked.items():
        for (threat, face), offers in zip(cases, zip(*picks_by_hand, strict=True), strict=True):
            for candidate, count in Counter(offers if face in faces else ()).items():
                pools[threat][evaluator.get_pools(threat, candidate.combo_types, candidate.card_bonus)[face - 1]] += (
                    weight * count
                )
                house_rules[threat].update(house_rules_by_ranks[ranks][candidate])
    return [_build_odds(threat, rules, pools[threat], house_rules[threat]) for threat in threats]


def compute_odds_by_potencia(
    attempt: Attempt, rules: Ruleset, potencias: Sequence[int], compute: Callable[[Attempt], list[Odds]]
) -> list[list[Odds]]:
    """Return the result of `compute` for `attempt` with each of `potencias`.

    Potencia only shifts every success, so one result serves for all: 1d6+3 is 1d6 with each total 3 higher. A Potencia
    for which an Effort could be clamped to 0 is computed separately.
    """
    compute_cached = cache(lambda potencia: compute(attempt._replace(potencia=potencia)))
    has_no_penalty = all(combo.effort_bonus >= 0 for combo in rules.combos.values())
    shiftable = [potencia for potencia in potencias if has_no_penalty and potencia + attempt.effort_bonus >= 0]
    return [
        [_shift_effort(odds, potencia - shiftable[0]) for odds in compute_cached(shiftable[0])]
        if potencia in shiftable
        else compute_cached(potencia)
        for potencia in potencias
    ]


def _shift_effort(odds: Odds, offset: int) -> Odds:
    effort = {total and total + offset: probability for total, probability in odds.effort.items()}
    return odds._replace(effort=effort, mean_effort=odds.mean_effort + offset * odds.success)


def _build_odds(threat: int, rules: Ruleset, pool_weights: Counter[EffortPool | None], house_rules: set[str]) -> Odds:
    """Return the odds for `pool_weights`, the number of equally likely checks that earn each pool.

    None is a failure.
    """
    tables = {pool: compute_effort_weights(pool) if pool else {0: 1} for pool in pool_weights}
    denominator = lcm(*(sum(table.values()) for table in tables.values()))
    effort: Counter[int] = Counter()
    for pool, table in tables.items():
        scale = pool_weights[pool] * denominator // sum(table.values())
        for total, weight in table.items():
            effort[total] += weight * scale
    case_count, rolls = pool_weights.total(), effort.total()
    return Odds(
        threat=threat,
        level=rules.level(threat),
        success=Fraction(case_count - pool_weights[None], case_count),
        crit={
            tier: Fraction(
                sum(weight for pool, weight in pool_weights.items() if pool and pool.crit == tier), case_count
            )
            for tier in CRIT_TIERS
        },
        effort={total: Fraction(weight, rolls) for total, weight in sorted(effort.items())},
        mean_effort=Fraction(sum(total * weight for total, weight in effort.items()), rolls),
        house_rules=tuple(sorted(house_rules)),
    )


def iter_hand_classes() -> Iterator[tuple[Cards, int]]:
    """Yield one hand of each of the 7,462 classes, with the class's size. Suits matter only in a flush."""
    for ranks in combinations_with_replacement(RANKS, OPENING_HAND_SIZE):
        hand_count = prod(comb(len(SUITS), ranks.count(rank)) for rank in set(ranks))
        if len(set(ranks)) == OPENING_HAND_SIZE:
            yield tuple(Card(rank, SUITS[0]) for rank in ranks), len(SUITS)
            hand_count -= len(SUITS)
        if hand_count:
            yield tuple(Card(rank, SUITS[index % len(SUITS)]) for index, rank in enumerate(ranks)), hand_count


def list_opening_hands(rules: Ruleset) -> list[tuple[Cards, int]]:
    """Return weighted representatives of all 2,598,960 opening hands."""
    canonicalize, weights = HandCanonicalizer(rules), Counter[Cards]()
    for hand, count in iter_hand_classes():
        weights[canonicalize(hand)] += count
    return list(weights.items())

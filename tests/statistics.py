"""Comparing samples with exact answers."""


def assert_fits(seen, probabilities):
    """A chi-square test that a right sampler fails about once in 100,000. Rare outcomes are counted together."""
    assert set(seen) <= set(probabilities)
    times = sum(seen.values())
    common = {outcome: times * float(rng) for outcome, rng in probabilities.items() if times * rng >= 10}
    cells = [(seen[outcome], expected) for outcome, expected in common.items()]
    if (rare := times - sum(common.values())) >= 10:
        cells.append((times - sum(seen[outcome] for outcome in common), rare))
    chi_square, freedom = sum((count - expected) ** 2 / expected for count, expected in cells), max(1, len(cells) - 1)
    # By the Wilson-Hilferty approximation.
    assert chi_square < freedom * (1 - 2 / (9 * freedom) + 4.27 * (2 / (9 * freedom)) ** 0.5) ** 3

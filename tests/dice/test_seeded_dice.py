import doctest
from collections import Counter

import arcano_cli.rules
from arcano_cli.dice import shuffle_items
from arcano_cli.rules import SeededDice


def test_seed_matches_stable_python_sequence():
    # random.Random(42).random() starts 0.6394, 0.0250, 0.2750, 0.2232, 0.7365 on every version.
    dice = SeededDice(42)
    assert [dice.roll(8) for _ in range(5)] == [6, 1, 3, 2, 6]


def test_shuffle_is_uniform():
    dice = SeededDice(1)
    counts = Counter(shuffle_items("abcd", dice) for _ in range(24_000))
    assert len(counts) == 24
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 49.7  # 23 degrees of freedom, p = 0.001


def test_rules_package_doctest_passes():
    assert doctest.testmod(arcano_cli.rules) == (0, 2)

"""Each menu item uses a line's cards, numbers, names and flags, or lists them as omitted."""

import re
from random import Random

import pytest

from ..case_counts import scale_case_count
from ..driver import extract_menu_commands

TABLE = """\
hand new -p Ana -c KH KS 7C
player set Beto --own-deck
hand new -p Cira
conflict start 8 2xlobo=10/1d6 bruja=20/2d6
"""
SENTENCES = [
    "Ana stabs the bruja",
    "lobo1 bites Ana",
    "Ana takes 3 damage",
    "Ana heals Beto 2",
    "please Ana draws 2",
    "the fight is over",
    "Ana lends KH",
    "a troll 20 appears",
    "la bruja muerde a Beto",
    "pues siguiente ronda",
    "xyzzy",
]
# What is added, and how a row may show it.
ADDED = {
    "QD": "QD|Q♦",
    "JJ": "JJ|J J",
    "pair of 9s": "9s|9 9",
    "17": "17",
    "5": "5",
    "+4": "4",
    "3d4": "3d4",
    "Cira": "Cira",
    "lobo2": "lobo2",
    "dynamic": "dynamic",
    "dinámica": "dinámica|dynamic",
    "own dice": "own.dice",
    "no effort": "no.effort",
    "markdown": "markdown",
}


def extract_items(output):
    return [row for row in output if re.match(r" ?\d+  \S", row) and "something else" not in row]


def test_added_token_appears_in_every_item(table, saved):
    rng = Random(1)
    for _ in range(40 + scale_case_count(600)):
        words, added = rng.choice(SENTENCES).split(), rng.choice(list(ADDED))
        words.insert(rng.randint(1, len(words)), added)
        line = " ".join(words)
        rows = extract_items(table.run_repl(line))
        if table.read_table_bytes() != saved:  # The line has become a command, which uses every word.
            table.table_file.write_bytes(saved)
            continue
        assert all(re.search(ADDED[added], row.split(None, 1)[1]) for row in rows), (line, rows)


@pytest.mark.parametrize("line", ["Ana xyzzy bruja QD 5", "Cira xyzzy 17 Beto", "xyzzy lobo2 3d4 no reroll"])
def test_items_that_omit_less_come_first(table, line):
    counts = [len(re.findall(r"leaves out |, (?=[^()]*\))", row)) for row in extract_items(table.run_repl(line))]
    assert counts == sorted(counts) != []


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("fight 8 ogre=30/2d6 dynamic", "conflict start 8 ogre=30/2d6 --dynamic"),
        ("pelea ogro 30 dinámica", "conflict start ogro=30 --dynamic"),
        ("Ana potencia 3 own dice", "player set Ana --own-dice --potencia 3"),
        ("everyone has own dice", "player set --own-dice --all"),
        ("please recap markdown", "log --recap --markdown"),
    ],
)
def test_word_naming_flag_sets_flag(table, line, first):
    table("conflict end")
    assert sorted(extract_menu_commands(table.run_repl(line))[0].split()) == sorted(first.split())


def test_omitted_option_is_named(table):
    assert "Ana draws 1 (leaves out --seed 7)" in extract_items(table.run_repl("hand draw Ana --seed 7"))[0]


def test_overflow_items_list_omitted_tokens(table):
    rows = extract_items(table.run_repl("Ana stabs the bruja with QD", "3"))
    assert len(rows) > 12 and all(re.search("QD|Q♦", row) for row in rows)

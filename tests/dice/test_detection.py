"""Spaces in dice give the same result or a refusal, and never change anything else."""

import json
from random import Random

import pytest

from ..case_counts import scale_case_count


@pytest.fixture
def fight(arcano):
    arcano.run_all("player set Ana", "conflict start 8 ogro=900")
    return arcano


def get_bar_damage(conflict):
    return {bar["name"]: (bar["left"], bar["damage"]) for bar in conflict["bars"]}


@pytest.mark.parametrize(
    ("raw_text", "damage"),
    [
        ("'rata=7/3d6 - 3'", "3d6-3"),
        ("'rata=7/3d6 -3'", "3d6-3"),
        ("rata=7/1d6 + 2", "1d6+2"),
        ("'rata = 7 / 4d6 kh3'", "4d6kh3"),
        ("--goal rata=7/1d6 +2", "1d6+2"),
        ("'rata=7/max(max(1d4, 1d6), 2)'", "max(max(1d4,1d6),2)"),
        ("rata=7/1d8[fire,cold]", "1d8[fire,cold]"),
        ("rata=7/1d8[fire, cold iron]", "1d8[fire, cold iron]"),
        ("rata=7/1d8[a=b]", "1d8[a=b]"),
    ],
)
def test_spaced_bar_damage_is_parsed_whole(fight, raw_text, damage):
    changed = fight.get_json(f"conflict set {raw_text}")
    assert (get_bar_damage(changed), changed["base"]) == ({"ogro": (900, None), "rata": (7, damage)}, 8)
    fight("conflict end")
    assert get_bar_damage(fight.get_json(f"conflict start 8 {raw_text}")) == {"rata": (7, damage)}
    assumed = fight.get_json(f"forecast 8 {raw_text} --trials 1")["assumptions"]
    assert (assumed["goals"], assumed["enemies"]["rata"]["damage"]) == ({"rata": 7}, damage)


@pytest.mark.parametrize("name", ["T800", "R2 D2", "x", "x wing", "d4", "rey orco", "3 ratas", "(jefe) orco"])
@pytest.mark.parametrize("equals", ["=", " = "])
def test_next_bar_is_not_part_of_damage(arcano, name, equals):
    started = arcano.get_json(["start", "8", f"rata=7/1d6 + 2 {name}{equals}5"])
    assert get_bar_damage(started) == {"rata": (7, "1d6+2"), name: (5, None)}


@pytest.mark.parametrize(
    "words", [["ogro=9/2d20kh 2x rata=5"], ["ogro=9/2d20kh 2 x rata=5"], ["ogro=9/2d20kh", "2x", "rata=5"]]
)
def test_pack_count_is_not_keep_count(arcano, words):
    started = arcano.get_json(["start", "8", *words])
    assert get_bar_damage(started) == {"ogro": (9, "2d20kh1"), "rata1": (5, None), "rata2": (5, None)}


@pytest.mark.parametrize("raw_text", ["1d8[cold iron]", "1d8 [cold iron] + 0", "1d8[Ana y ogro, 2]"])
def test_damage_accepts_label(fight, raw_text):
    assert fight.get_json(f"damage ogro {raw_text} --seed 1")["roll"] == {
        key: value for key, value in fight.get_json(f"roll {raw_text} --seed 1").items() if key not in NON_DICE_TOKENS
    }


NON_DICE_TOKENS = ("schema", "kind", "seed", "label")


def generate_dice_pieces(rng):
    """Dice, cut wherever a space could go."""
    pieces = []
    for index in range(rng.randint(1, 3)):
        pieces += [rng.choice("++-x/")] if index else []
        pool = [rng.choice("234"), f"d{rng.choice([4, 6, 8])}", *rng.choice(MODIFIERS)]
        terms = [pool, ["(", *pool, "+", "1", ")"], ["max(", *pool, ",", "2", ")"]]
        pieces += rng.choice([*terms, ["2"], ["3"]] if index else terms)
        pieces += rng.choice([[], [], [], ["[cold iron]"], ["[fire,cold]"]])
    return pieces


MODIFIERS = [
    [],
    [],
    [],
    ["kh1"],
    ["kl", "1"],
    ["d1"],
    ["r1"],
    ["ro", "<", "3"],
    ["r", "=", "1"],
    ["!"],
    ["t3"],
    [">=", "3"],
]


def test_spaces_never_change_dice(fight):
    def get_outcome(line):
        """Return what the line printed and the table that it left, or None if it was refused."""
        before = fight.load_table()
        status, out, _ = fight.run([*line, "--json"])
        after = fight.load_table()
        if status:
            assert (status, after) == (2, before), line
            return None
        if after != before:
            fight("undo")
        return out, after

    def parse_from_file(goals):
        (fight.home / "adventure.toml").write_text(f'[[conflict]]\nname = "a"\nthreat = 8\ngoals = {goals}')
        return get_outcome(["conflict", "list"])

    indexes = [
        lambda dice, cut: get_outcome(["roll", *cut(dice), "--seed", "1"]),
        lambda dice, cut: get_outcome(["damage", "ogro", *cut(dice), "--seed", "1"]),
        lambda dice, cut: get_outcome(["damage", *cut(dice), "Ana", "--seed", "1"]),
        lambda dice, cut: get_outcome(["defend", "Ana", "--damage", *cut(dice), "--roll", "1", "--seed", "1"]),
        lambda dice, cut: get_outcome(["conflict", "set", *cut(f"rata=7/{dice}")]),
        lambda dice, cut: get_outcome(["conflict", "set", "--goal", *cut(f"rata=7/{dice} lobo=5")]),
        lambda dice, cut: get_outcome(["forecast", *cut(f"rata=7/{dice}"), "-t8", "--trials", "1", "--seed", "1"]),
        lambda dice, _: parse_from_file(json.dumps(f"rata=7/{dice} lobo=5")),
        lambda dice, _: parse_from_file(f'{{ rata = "7/{dice}" }}'),
        lambda dice, _: parse_from_file(f'{{ rata = {{ size = 7, damage = "{dice}" }} }}'),
    ]
    rng, same = Random(1), 0
    for _ in range(scale_case_count(1500)):
        pieces, index = generate_dice_pieces(rng), rng.choice(indexes)
        spaced = "".join(piece + rng.choice(["", " "]) for piece in pieces).strip()
        matches = index(spaced, rng.choice([str.split, lambda text: [text]]))
        if matches:
            assert matches == index("".join(pieces), lambda text: [text]), (spaced, indexes.index(index))
            same += 1
    assert same > scale_case_count(1500) / 3


@pytest.mark.parametrize(
    ("raw_text", "parses"),
    [
        ("conflict set rata=7/1d6 +2", ["conflict set rata=7/1d6+2", "conflict set +2 rata=7/1d6"]),
        ("conflict set 3 lobos=8", ["conflict set 3xlobos=8", "conflict set lobos=8 --threat 3"]),
        ("defend Ana --damage 1d6 -1", ["defend Ana --damage 1d6-1", "defend Ana -1 --damage 1d6"]),
        ("defend Ana --damage 2 d6", ["defend Ana --damage 2d6", "defend Ana --damage 2 --threat d6"]),
        ("defend Ana -t 1d12 +2", ["defend Ana --threat 1d12+2", "defend Ana +2 --threat 1d12"]),
    ],
)
def test_ambiguous_adjacent_number_is_refused_with_both_parses(fight, raw_text, parses):
    assert fight.get_suggestions(raw_text) == parses
    fight.run_all(*parses)


def test_threat_may_precede_bar(fight):
    assert fight.get_json("conflict set 9 ogro=20")["base"] == 9
    fight("conflict end")
    assert "--goal or --threat" in fight.expect_error("conflict start 3 lobos=8")
    assert fight.get_json("conflict start 8 lobos=8")["base"] == 8


def test_overlong_bar_is_refused(fight):
    assert "at most 500" in fight.expect_error(["conflict", "set", *["rata=1/(" + "a " * 2000] * 50])


def test_only_first_ambiguity_is_offered(fight):
    assert len(fight.get_suggestions("defend Ana --damage 1d6" + " +1" * 9)) == 2

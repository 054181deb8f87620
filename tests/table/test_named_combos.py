"""A combo that is named is played as that combo, whatever the rules file makes best."""

from random import Random

import pytest

from arcano_cli.cards.card import COMBO_SIZES

from .. import oracle
from ..cards.notation.phrase_generator import WORDS, generate_hand_and_play, list_phrases
from ..case_counts import scale_case_count

WEAK_POKER = '[combos.poker]\nmultiplier = 3\npotencia = 1\n[combos.pair]\ndraw = 1\nnote = "Ágil"\n'
NINES = "hand new 9C 9D 9H 9S 3C"


def get_types(result):
    return [play["type"] for play in result["plays"]]


@pytest.mark.parametrize("phrase", ["póker de nueves", "quads", "9999 quads", "four of a kind 9C 9D 9H 9S"])
def test_named_combo_keeps_effect(arcano, phrase):
    arcano.write_rules(WEAK_POKER)
    arcano(NINES)
    result = arcano.get_json(f"8 3 {phrase}")
    assert (get_types(result), result["total"], result["potencia_gained"]) == (["four_of_a_kind"], 12, 1)
    for lines in ([f"8 3 {phrase}"], ["8 3", phrase]):
        arcano("undo")
        arcano.run_repl(*lines)
        assert arcano.load_table().default_player.potencia == 1


@pytest.mark.parametrize("phrase", ["9999", "four nines", "póker de nueves --auto max"])
def test_cards_without_combo_name_are_arranged(arcano, phrase):
    arcano.write_rules(WEAK_POKER)
    arcano(NINES)
    assert get_types(arcano.get_json(f"8 3 {phrase}")) == ["pair", "pair"]


@pytest.mark.parametrize(
    ("hand", "phrase", "expected"),
    [
        ("KH KS 7C 7D KD", "pair and three kings", [["7C", "7D"], ["KD", "KH", "KS"]]),
        ("KH KS KC KD 7C 7D", "pair and kings", [["7C", "7D"], ["KC", "KD", "KH", "KS"]]),
        ("KH KS KD", "KD and pair of kings", [["KH", "KS"], ["KD"]]),
        ("5H 6H 7H 8H 9H 9C", "straight to 9 and 9", [["5H", "6H", "7H", "8H", "9H"], ["9C"]]),
    ],
)
def test_other_cards_stay_out_of_named_combo(arcano, hand, phrase, expected):
    arcano(f"hand new {hand}")
    assert [play["cards"] for play in arcano.get_json(f"8 3 {phrase}")["plays"]] == expected


def test_declared_play_has_highest_type_that_fits(arcano):
    arcano("hand new 5H 6H 7H 8H 9H")
    assert get_types(arcano.get_json("8 3 straight")) == ["straight_flush"]


def test_suggestion_for_ambiguous_cards_keeps_combo_name(arcano):
    arcano.write_rules(WEAK_POKER)
    offered = arcano.get_suggestions("check 8 -r3 --cards póker de nueves plus 2")
    assert [get_types(arcano.get_json(line))[0] for line in offered] == ["four_of_a_kind"] * 2


def test_play_list_and_advice_show_effects(arcano):
    arcano.write_rules(WEAK_POKER.replace("= 3", "= 9"))
    arcano(NINES)
    for output in (arcano("advise 8 -r3"), arcano("advise 8"), "\n".join(arcano.run_repl("8 3", "cancel"))):
        assert ("draw 1 card; Ágil" in output, "Potencia +1 for good" in output) == (True, True)
    assert "Potencia +1 for good" in arcano("advise 8 --checks 2")
    effects = [
        (row["draw"], row["potencia_gained"], row["notes"]) for row in arcano.get_json("advise 8 -r3")["options"]
    ]
    assert (effects[0], effects[-1]) == ((1, 0, ["Ágil"]), (0, 1, []))


def generate_rules(rng):
    lines = [
        f'combo_cards = "{rng.choice(["best", "none", "all"])}"',
        f'stacking = "{rng.choice(["multiply", "add", "highest"])}"',
    ]
    for combo_type in COMBO_SIZES:
        effects = (f"{key} = {rng.randint(0, 2)}" for key in ("bonus", "effort_dice", "draw", "potencia"))
        lines += [f"[combos.{combo_type}]", f"multiplier = {rng.randint(1, 5)}", *effects]
    return "\n".join(lines)


def list_naming_phrases(play, language):
    """Return the phrases for `play` that name its combo type."""
    combo_type, words = oracle.classify_combo(play), WORDS[language]
    templates = [words["flush"]] if "flush" in combo_type else words[combo_type]
    prefixes = tuple(template.partition("{")[0] for template in templates)
    return [phrase for phrase in list_phrases(play, language) if phrase.startswith(prefixes)]


@pytest.mark.parametrize("language", WORDS)
def test_named_combo_equals_declared_play_under_random_rules(arcano, language):
    rng, combo_types = Random(language), set()
    for _ in range(scale_case_count(300)):
        _, play = generate_hand_and_play(rng)
        if len(play) == 1:
            continue
        combo_types.add(oracle.classify_combo(play))
        arcano.write_rules(generate_rules(rng))
        codes = " ".join(oracle.NAMES[card.rank] + card.suit for card in play)
        extra = (
            rng.choice([name for rank, name in oracle.NAMES.items() if rank not in [card.rank for card in play]]) + "C"
        )
        arcano(f"hand new {codes} {extra}")
        phrase, table = rng.choice(list_naming_phrases(play, language)), arcano.read_table_bytes()
        for command in ("check", "defend", "odds"):
            start = f"{command} -t 9 -r {rng.randint(1, 8)}" + " --seed 1" * (command != "odds")
            results = []
            for cards in (f"--play {codes} --cards {extra}", phrase + f" and {extra}", f"--cards {extra} and {phrase}"):
                results.append(arcano.get_json(f"{start} {cards}"))
                arcano.table_file.write_bytes(table)
            assert results[1:] == [results[0]] * 2, (command, phrase)
    assert len(combo_types) >= 4

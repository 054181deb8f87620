import re

import pytest

from arcano_cli.config import load_rules
from arcano_cli.rules import Ruleset

SAMPLE = """\
combo_cards = "none"      # best | none | all
combos_per_turn = 2
stacking = "multiply"
max_singles = 1
[cards]
A = 3
[combos.straight]
multiplier = 3
effort_dice = 1
draw = 1
note = "Activa una habilidad"
[threats]
facil = 6
normal = 8
"""
OTHER_PRINTING = (
    '[threats]\n"Fácil" = 6\nNormal = 8\n"Difícil" = 9\nBrutal = 10\nExtremo = 12\nFatal = 14\nImposible = 16'
)
STRAIGHT = "2C 3D 4S 5H 6H"


def get_settings(arcano, **kwargs):
    return {row["key"]: (row["value"], row["source"]) for row in arcano.get_json_rows("rules show", **kwargs)}


def test_every_key_takes_effect(arcano):
    arcano.write_rules(SAMPLE)
    arcano(f"hand new --cards AS {STRAIGHT}")
    line = f"check --hand --threat normal --roll 2 --play AS --cards {STRAIGHT} --effort-rolls 1 2"
    assert {"Effort 1d6 (1) + Straight 1d6 (2) = 3 your dice", "Straight draw 1 card; Activa una habilidad"} <= set(
        arcano.get_steps(line)
    )
    arcano("undo")
    check = arcano.get_json(line)
    assert (check["total"], check["effort_total"], check["house_rules"], len(check["hand"]["hand"])) == (15, 3, [], 1)
    assert "max_singles = 1" in arcano.expect_error("check --threat 8 --cards 2C 9D --no-hand")


@pytest.mark.parametrize(
    ("rules", "cards", "total"),
    [
        ('combo_cards = "none"', "KH KS", 12),
        ('combo_cards = "all"', "KH KS", 20),
        ('stacking = "add"', "--play KH KS --play 2C 2D 2H", (6 + 2) * 4),
        ('stacking = "highest"', "--play KH KS --play 2C 2D 2H", (6 + 2) * 3),
        ("combos_per_turn = 0", "KH KS", 10),
        ("[combos.pair]\nbonus = 3", "KH KS", 22),
        ("[Cards]\nt = 5", "10S", 11),
        ('[combos."Trío"]\nmultiplier = 2', "2C 2D 2H", 14),
    ],
)
def test_overrides_change_totals(arcano, rules, cards, total):
    arcano.write_rules(rules)
    assert arcano(f"check --threat 8 --roll 6 --cards {cards} -q") == f"{total}\n"


def test_combo_draw_is_limited_by_deck(arcano):
    arcano.write_rules("[combos.pair]\ndraw = 3")
    arcano.run_all("hand new --cards KH KS", "hand draw 49")
    assert "the deck ran out" in arcano("check --hand --threat 99 --cards KH KS")
    assert arcano.get_json("hand show")["deck"] == 0


def test_custom_scale_replaces_default(arcano):
    arcano.write_rules(OTHER_PRINTING)
    assert arcano("threat -q").split() == ["6", "8", "9", "10", "12", "14", "16"]
    assert [arcano.get_json(f"threat --level {level}")["threat"] for level in ("normal", "hard", "DIFÍCIL")] == [
        8,
        9,
        9,
    ]
    assert arcano.get_json("threat --level 9 --effort 10")["level"] == "brutal"
    assert "normal" in arcano.expect_error("threat --level severo")


def test_show_gives_source_of_each_value(arcano):
    arcano.write_rules("[cards]\nA = 2")
    matches = get_settings(arcano)
    assert len(matches) == 4 + 13 + 9 * 7 + 7
    assert [matches[f"cards.{rank}"] for rank in "AKQ"] == [(2, "file"), (2, "book"), (2, "house")]
    assert "*" not in arcano("check --threat 8 --cards AH")


def test_option_overrides_variable_and_variable_overrides_home(arcano, tmp_path):
    arcano.write_rules("[cards]\nA = 3")
    (tmp_path / "variable.toml").write_text("[cards]\nA = 4")
    (tmp_path / "option.toml").write_text("[cards]\nA = 5")
    line = "check --threat 8 --roll 1 --cards AH -q"
    assert arcano(line) == "4\n"
    assert arcano(line, ARCANO_RULES="variable.toml") == "5\n"
    assert arcano(f"--rules option.toml {line}", ARCANO_RULES="variable.toml") == "6\n"
    assert "absent.toml: There is no such file" in arcano.expect_error(f"--rules absent.toml {line}")


@pytest.mark.parametrize("language", ["en", "es"])
def test_init_writes_every_default_commented_and_never_overwrites(arcano, language):
    before, path = get_settings(arcano), arcano.home / "rules.toml"
    arcano(f"--lang {language} rules init")
    assert get_settings(arcano) == before
    path.write_text(re.sub(r"(?m)^# (\w+ = )", r"\1", path.read_text("utf-8")), "utf-8")
    rules = load_rules(path)
    assert rules.overridden == set(before)
    assert rules._replace(overridden=frozenset(), max_singles=None) == Ruleset()
    assert "already exists" in arcano.expect_error("rules init")
    assert load_rules(path) == rules


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + SAMPLE.replace("\n", "\r\n").encode(),
        SAMPLE.replace(" = ", "\u00a0=\u00a0").rstrip(),
        re.sub(r'"(.*?)"', r"“\1”", SAMPLE),
        SAMPLE.replace("none", "None").replace("[cards]", "[CARDS]").replace("A = ", "a = "),
    ],
    ids=["Notepad", "no-break spaces", "curly quotes", "case"],
)
def test_accepts_editor_variants(arcano, saved):
    arcano.write_rules(SAMPLE)
    clean = get_settings(arcano)
    arcano.write_rules(saved)
    assert get_settings(arcano) == clean


@pytest.mark.parametrize(
    ("rules", "expected_text"),
    [
        ("stackin = 'add'", "Did you mean stacking?"),
        ("[combos.straigth]\nmultiplier = 3", "Did you mean combos.straight?"),
        ("[combos.pair]\nmultiplyer = 3", "Did you mean combos.pair.multiplier?"),
        ("[cards]\nZ = 3", "Unknown key 'cards.Z'"),
        ("[cards]\nA = 3\nstacking = 'add'", "Move 'stacking' above"),
        ("[threats]\nfacil = 6\nmax_singles = 2", "Move 'max_singles' above"),
        ("[cards]\n10 = 1\nT = 2", "'cards.10' is there twice"),
        ("combo_cards = 'bets'", "Did you mean best?"),
        ("[cards]\nA = '3'", "'cards.A' takes a whole number"),
        ("[cards]\nA = true", "'cards.A' takes a whole number"),
        ("[cards]\nA = 1.5", "'cards.A' takes a whole number"),
        ("[combos.pair]\nmultiplier = 0", "combos.pair.multiplier must be from 1 to 1000"),
        ("[combos]\npair = 2", "'combos.pair' must be a table"),
        ("[combos.pair]\nnote = 3", "takes text"),
        ('[combos.pair]\nnote = "\\u001b[2J"', "control character"),
        ("[threats]\n8 = 9", "can't name a level"),
        ("combo_cards = none", "line 1"),
        ("a = " + "[" * 5000, "not valid TOML"),
        ("[cards]\nA = 0x" + "f" * 5000, "not valid TOML"),
        ("a" + ".a" * 30_000 + " = 1", "dotted parts"),
        ("[a" + ' . "a"' * 9_000 + "]", "dotted parts"),
        ("#" * 70_000, "64 KiB"),
        (SAMPLE.encode("utf-16"), "UTF-8"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_invalid_file_error_names_cause(arcano, rules, expected_text):
    arcano.write_rules(rules)
    message = arcano.expect_error("check --threat 8")
    assert str(arcano.home / "rules.toml") in message
    assert expected_text in message


def test_changed_rules_never_make_table_unreadable(arcano):
    arcano.run_all("hand new --cards KH KS 2C", "conflict start -t severo --goal 99 --dynamic")
    arcano("check --hand --cards KH KS --roll 8 --effort-rolls 6 6")
    arcano.write_rules("combos_per_turn = 0\n[threats]\nunico = 20")
    assert arcano("conflict show -q") == "20\n"
    assert "Pair 1/0" in arcano("hand show")
    assert len(arcano.get_json_rows("log")) == 3
    assert arcano.get_json("undo")["action"] == "check"


def test_failed_init_leaves_no_file(arcano):
    result = arcano.run_with_file_size_limit("rules init", 99)
    assert (result.status, list(arcano.home.iterdir())) == (3, [])


def test_sheet_shows_values_and_marks_house_defaults(arcano):
    assert {"Pair 2 ×2", "Straight 5 ×5*", "Cards: 2-10 +1*, J-Q +2*, K +2, A +2*."} <= set(
        arcano.get_steps("rules sheet")
    )
    arcano.write_rules(SAMPLE)
    assert {
        "Straight 5 ×3 +1d6 Effort; draw 1 card; Activa una habilidad",
        "Normal 8 16 24 32",
        "Cards in combos add nothing.",
        "Single cards: at most 1 a check.",
    } <= set(arcano.get_steps("rules sheet"))


def test_combo_bonuses_add(arcano):
    arcano.write_rules("[combos.pair]\nbonus = 1\neffort_bonus = 4")
    check = arcano.get_json("check 12 KH KS --roll 3 --effort-bonus 1 --effort-rolls 2")
    assert (check["card_bonus"], check["total"], check["effort_total"]) == (3, 12, 7)


def test_each_template_value_can_be_uncommented_alone(arcano):
    arcano("rules init")
    template = (arcano.home / "rules.toml").read_text("utf-8")
    assert arcano("threat -q").split() == ["6", "8", "9", "11", "12", "14", "16"]
    for commented in re.finditer(r"(?m)^# (?=(\w+) = )", template):
        arcano.write_rules(template[: commented.start()] + template[commented.end() :])
        [key] = [row["key"] for row in arcano.get_json_rows("rules show") if row["source"] == "file"]
        assert key.endswith(commented[1])


@pytest.mark.parametrize("line", ["threat", "threat epico", "check 20", "odds KH", "start 20 ogro=5", "rules sheet"])
def test_level_keeps_original_spelling(arcano, line):
    arcano.write_rules('[threats]\n"Épico" = 20')
    assert "Épico" in arcano(line)
    assert arcano.get_json("threat 20")["level"] == "epico"


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("key", ["cards", "combos"])
def test_table_name_with_number_under_combo_is_unknown_key(arcano, key, language):
    arcano.write_rules(f"[combos.escalera]\n{key} = 4\n")
    message = arcano.expect_error(f"threat --lang {language}")
    assert f"'combos.escalera.{key}'" in message
    assert ": multiplier, bonus, effort_dice, effort_bonus, draw, note, potencia." in message


@pytest.mark.parametrize("header", ["combos.escalera", "cards", "threats"])
@pytest.mark.parametrize("line", ["max_singles = 2", "cards = { A = 3 }"])
def test_top_level_key_under_header_is_reported_as_misplaced(arcano, header, line):
    arcano.write_rules(f"[{header}]\n{line}\n")
    assert "above the first [table]" in arcano.expect_error("threat")

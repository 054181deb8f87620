"""A brief result tells all that someone must act on, and a breakdown says when a card added nothing."""

import pytest

PAIR = '[combos.pair]\ndraw = 1\npotencia = 2\nnote = "Activa una habilidad"'


def test_each_combo_is_named(arcano):
    assert "with Q, 7 7 7 (Three of a kind), A 2 3 4 5 (Straight);" in arcano("8 1 777 Q A2345 --brief")


def test_pending_rerolls_are_shown(arcano):
    assert arcano("6 4 7777 --no-effort --brief").endswith("; roll 4d6, reroll up to 1\n")


@pytest.mark.parametrize("command", ["check", "defend"])
@pytest.mark.parametrize("owner", ["--no-hand", "Ana", "Beto"])
def test_combo_effects_are_shown(arcano, command, owner):
    arcano.write_rules(PAIR)
    arcano.run_all("hand new -p Ana -c KH KS --seed 1", "player set Beto --own-deck")
    line = arcano(f"{command} {owner} 8 6 KK --brief")
    assert "; Pair: draw 1 card, Potencia +2 for good, Activa una habilidad" in line
    assert ("Potencia 0 → 2" in line, "draws 3♥" in line) == (owner != "--no-hand", owner == "Ana")


def test_markdown_hides_drawn_cards(arcano):
    arcano.write_rules(PAIR)
    arcano("hand new KH KS --seed 1")
    assert arcano("8 6 KK --brief --markdown").endswith("draws 1 card\n")


def test_donor_is_named(arcano):
    arcano.run_all("hand new -p Ana -c KH", "hand new -p Beto -c KS", "donate Ana K")
    assert "donated K♥ (Ana)" in arcano("Beto 8 6 KK --brief")


@pytest.mark.parametrize(
    ("rules", "cards", "step"),
    [
        ("", "2 77", "2 +1* = 7 adds nothing: it replaces the +1 of 7*"),
        ("", "K 77", "K +2 = 8"),
        ('combo_cards = "all"', "2 77", "2 +1* = 7"),
        ("[cards]\n2 = 0", "2 K", "2 +0 = 6 adds nothing under your rules"),
    ],
)
def test_card_that_added_nothing_is_explained(arcano, rules, cards, step):
    arcano.write_rules(rules)
    assert step in arcano.get_steps(f"8 6 --cards {cards}")


def test_defence_names_type_and_enemy(arcano):
    arcano.run_all("player set Dario", "start 8 2xwolf=9/1d6")
    assert arcano("wolf2 Dario 3 5 --brief").startswith("Success · Dario: defence 5 against 3 (wolf2's roll);")


@pytest.mark.parametrize("command", ["check", "defend"])
def test_log_and_undo_show_d8(arcano, command):
    arcano.run_all("player set Dario --own-deck", f"{command} 9 3 KK")
    assert all("d8 3, 10 against 9" in arcano(line) for line in ("log", "undo"))


def test_additive_combo_is_one_step_and_hand_agrees(arcano):
    arcano.write_rules("[combos.pair]\nmultiplier = 1\nbonus = 4")
    assert [step for step in arcano.get_steps("8 6 KK") if step.startswith("Pair")] == ["Pair +4 = 12 K K"]
    assert "Pair +4 K♥ K♠" in arcano.get_steps("hand new KH KS")


def test_odds_have_one_line_for_each_row(arcano):
    assert arcano("odds 8 KH KS --potencia 3 --brief") == (
        "Success: 87.5% against 8* with K♥ K♠; critical 37.5%; mean Effort 7.0; Potencia 3\n"
    )
    lines = [len(arcano(f"odds {words} --brief").splitlines()) for words in ("8", "KK", "8 --potencia 0,1,2")]
    assert lines == [1, 7, 3]

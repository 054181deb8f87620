"""Enemies at the table: the price of a failed attack, and defence."""

from collections import Counter

import icepool
import pytest

from ..case_counts import scale_case_count
from ..statistics import assert_fits

FAIL = "--roll 1 --seed 42"  # The seed's 2d6 are 4 and 1.


@pytest.fixture
def fight(arcano):
    arcano.run_all("hand new -p Ana -c KH KS 7C 7D 3C 3D", "hand new -p Beto", "start 8 ogro=25/2d6 puerta=6 --dynamic")
    return arcano


def get_life(arcano, name="Ana"):
    return arcano.load_table().get_player(name).life


def test_failed_first_attack_costs_damage_in_same_entry(fight):
    before = fight.load_table()
    assert fight.get_steps(f"check Ana ogro {FAIL}") == [
        "Failure · Ana: 1 against 8 (Difícil), 5 damage",
        "d8 1 your die",
        "Threat 1 < 8, 7 short",
        "Damage 2d6 (4, 1) = 5 the game's price for a failed first attack",
        "Life ███ ███ █░░ 30 → 25/30",
    ]
    assert (fight("log 1 --field results.0.damage"), fight("log --stats Ana --field damage_taken")) == ("5\n", "5\n")
    fight("undo")
    assert fight.load_table() == before


@pytest.mark.parametrize(
    ("before", "damage"),
    [
        ([f"check Ana ogro {FAIL}"], None),
        (["check Ana ogro -r8"], None),
        (["check Ana ogro -r8 --no-effort"], None),
        (["conflict effort 3 ogro Ana"], None),
        (["conflict set ogro=25/0"], None),
        (["check Ana puerta -r1", "check Beto ogro -r1", "defend Ana -r8 -t1"], 5),
        (["check Ana ogro -r8", "round"], 5),
        (["check Ana ogro -r8", "end-turn Ana"], 5),
        (["conflict set ogro=+3"], 5),
        (["conflict set lobo=5/1d6", "check Ana lobo -r1"], 5),
    ],
)
def test_only_first_attack_on_enemy_per_turn_costs_life(fight, before, damage):
    fight.run_all(*before)
    assert fight.get_json(f"check Ana ogro {FAIL}")["damage"] == damage


@pytest.mark.parametrize("line", ["Ana puerta", "Ana 8", "ogro"])
def test_no_damage_without_enemy_or_player(fight, line):
    assert (fight.get_json(f"check {line} {FAIL}")["damage"], get_life(fight)) == (None, 30)


def test_attack_with_real_dice_risks_damage(fight):
    assert "Several bars" in fight.expect_error("check Ana -r1 --no-effort")
    assert fight.get_json(f"check Ana ogro {FAIL} --no-effort")["damage"] == 5
    assert "would change" in fight.expect_error("check Beto ogro --no-effort --times 2")


def test_enemy_beaten_during_group_check_deals_no_damage(fight):
    fight.run_all("conflict set ogro=1", "boon Ana +9 check")
    assert fight.expect_notice("check -a ogro -r1 --field damage") == ("null\n", "nothing is left for Beto to strike.")


@pytest.mark.parametrize("line", ["check Ana ogro", "defend Ana -t12"])
def test_attack_damage_counts_as_wound(fight, line):
    fight("player set Ana --life 5")
    result = fight.get_json(f"{line} {FAIL}")
    assert (result["life"], result["conflict"]["threat_before"], result["conflict"]["threat"]) == (0, 8, 6)
    assert "Ana fell." in fight("log --recap")


def test_advice_and_prompt_report_damage_at_stake(fight):
    assert "ogro failing costs 2d6 life" in fight.get_steps("advise Ana ogro -r3")
    assert "failing costs 2d6 life" in fight.run_repl("an o", "1")[1]
    assert (fight("advise Ana ogro -r3 --field failure_costs"), "costs" in fight("advise Beto puerta")) == (
        "null\n",
        False,
    )


def test_defence_breakdown_lists_steps(fight):
    assert fight.get_steps("defend Ana ogro +2 KH --seed 42") == [
        "Failure · Ana: defence 5 against 8 (ogro's roll), 4 damage",
        "Attack 1d12 (8) = 8 the threat to beat",
        "d8 1",
        "K♥ +2 = 3",
        "Bonus +2 = 5",
        "Threat 5 < 8, 3 short",
        "Damage 2d6 (2, 2) = 4 the game's price for a failed defence",
        "Life ███ ███ █░░ 30 → 26/30",
        "Hand 3♣ 3♦ 7♣ 7♦ K♠",
    ]
    assert fight.get_steps("undo") == [
        "Undone Ana: fails to defend (ogro), d8 1, 5 against 8 with K♥, takes 4 damage, life 26/30"
    ]


def test_defence_has_no_effort_critical_or_bar_change(fight):
    before, defence = fight.load_table().conflict, fight.get_json("defend Ana KH KS -r8 -t2")
    keys = ("kind", "player", "enemy", "threat", "roll", "total", "success", "damage", "life")
    assert [defence[key] for key in keys] == ["defence", "Ana", "ogro", 2, 8, 20, True, 0, 30]
    assert (fight.load_table().conflict, "seed" in defence) == (before._replace(attackers=("ogro",)), False)
    assert "Critical" not in fight("defend Ana 7C 7D -r8 -t2")
    assert fight("log --stats Ana --field checks") == "0\n"


def test_defence_does_not_count_toward_turn(fight):
    fight.write_rules("combos_per_turn = 1\n[combos.pair]\ndraw = 1\npotencia = 1")
    fight.run_all("defend Ana --play 3C 3D", "check Ana puerta --play 7C 7D", "defend Ana --play KH KS")
    ana = fight.load_table().get_player("Ana")
    assert (ana.played, ana.checks, len(ana.hand), ana.potencia) == (("pair",), 1, 3, 3)


def test_one_check_boon_ends_only_if_used(fight):
    fight.run_all(
        "boon Ana +3 check", "boon Ana check --effort-dice 1 --label Furia", "boon Ana +1 turn --label Escudo"
    )
    assert fight.get_json("defend Ana -r1")["total"] == 5
    assert [boon.label for boon in fight.load_table().get_player("Ana").boons] == ["Furia", "Escudo"]


def test_defence_without_table(arcano):
    rows = [arcano.get_json(f"defend KH KS -r1 {more}") for more in ("-t7", "-t7 --damage 4", "-t6 --damage 2d6")]
    assert [(row["damage"], row["life"], row["enemy"]) for row in rows] == [
        (None,) * 3,
        (4, None, None),
        (0, None, None),
    ]
    assert (arcano.run("defend -r1 -t2 --exit-status").status, arcano.home.exists()) == (1, False)


@pytest.mark.parametrize(("option", "attack"), [("", icepool.d12), ("-t 2d12kl1", icepool.d12.lowest(2, 1))])
def test_enemy_roll_is_threat(arcano, option, attack):
    threats = arcano("batch --seed 1 --field threat", stdin=f"defend {option}\n" * scale_case_count(2500)).split()
    assert_fits(Counter(map(int, threats)), {face: weight / attack.denominator() for face, weight in attack.items()})


def test_group_defence_plays_fewest_cards(fight):
    assert fight("defend --all --field player").split() == ["Ana", "Beto"]
    assert fight.get_json("defend Ana -r6 -t8 --auto success")["hand"]["discarded"] == ["KH"]


def test_repl_prompts_only_for_missing_values(fight):
    assert len(fight.run_repl("defend an -t1")) == 2
    fight("conflict set lobo=5/1d6")
    assert fight.run_repl("defend an -t8", "l", "1", options="--seed 42")[1:] == [
        "1 ogro · 3 lobo",
        "Which enemy attacks: l",
        "lobo attacks Ana with 8 · d8 6 · 3♣ 3♦ 7♣ 7♦ K♥ K♠ · failing costs 1d6 life",
        "1  K♥  8  success",
        "Type a number, cards or a command. Enter plays none.",
        "Play: 1",
        "Success · Ana: defence 6 + 2 = 8 against 8 (lobo's roll) with K♥",
    ]


@pytest.mark.parametrize(
    ("raw_text", "bars"),
    [
        ("ogro=25/2d6,puerta=6", [("ogro", "2d6"), ("puerta", None)]),
        ("ogro=25/2D6+1 lobo=3/d4", [("ogro", "2d6+1"), ("lobo", "1d4")]),
        ("ogro=25/max(1d6,1d8);lobo=3", [("ogro", "max(1d6,1d8)"), ("lobo", None)]),
        ("ogro=25/6d6>=5", [("ogro", "6d6t5")]),
        ("a/b=25/1d6", [("a/b", "1d6")]),
        ("25/2d6", [("goal", "2d6")]),
    ],
)
def test_enemy_notation_variants(arcano, raw_text, bars):
    assert [(bar["name"], bar["damage"]) for bar in arcano.get_json(["start", "8", raw_text])["bars"]] == bars


@pytest.mark.parametrize(
    ("before", "line", "expected_text"),
    [
        ("status", "conflict set lobo=0/1d6", "from 1 to"),
        ("status", "conflict set lobo=5/1d4-3", "can't be negative"),
        ("status", "conflict set lobo=5/30", "has no dice"),
        ("status", "conflict set lobo=5/2d", "not dice notation"),
        ("status", "defend Ana --damage 1d4-3", "can't be negative"),
        ("status", "defend Ana --threat 1d12-1", "from 1 to"),
        ("status", "defend Ana 2d6", "--threat or --damage"),
        ("status", "defend Ana puerta", "attacks nobody"),
        ("status", "defend Ana --auto max", "Choose from: success"),
        ("conflict set lobo=5/1d6", "defend Ana", "ogro, lobo"),
        ("conflict set ogro=0", "defend Ana ogro", "already beaten"),
    ],
)
def test_invalid_defence_is_refused(fight, before, line, expected_text):
    fight(before)
    assert expected_text in fight.expect_error(line)


def get_attackers(arcano, line="conflict enemies"):
    return arcano(f"{line} --field enemy").split()


def test_enemy_attacks_once_per_round(arcano):
    arcano.run_all("player set Ana", "start 8 2xlobo=10/1d2", "defend Ana lobo1")
    assert get_attackers(arcano) == ["lobo2"]
    assert get_attackers(arcano) == ["lobo1", "lobo2"]  # Their last turn was finished, so this is a new one.
    arcano.run_all("round", "defend Ana lobo2", "defend Ana lobo1")
    before = arcano.read_table_bytes()
    out, note = arcano.expect_notice("conflict enemies")
    assert (out, "every enemy has attacked" in note, arcano.read_table_bytes()) == ("", True, before)
    assert get_attackers(arcano, "defend Ana lobo1") == ["lobo1"]
    arcano("round")
    assert get_attackers(arcano) == ["lobo1", "lobo2"]


def test_interrupted_enemy_turn_resumes(arcano):
    arcano.run_all("player set Ana", "player set Beto", "start 8 3xlobo=10/1d2")
    arcano.run_repl("enemies", "1", "cancel", options="--seed 42")
    assert get_attackers(arcano) == ["lobo2", "lobo3"]


@pytest.mark.parametrize("option", ["--defence", "--defense", "--defensa"])
def test_defensive_skill_is_saved_and_adjusted(fight, option):
    values = [fight.get_json(f"player set Ana {option} {text}")["defence"] for text in ("3", "+1", "-6")]
    assert values == [3, 4, -2]
    assert fight("player list --csv").splitlines()[1].endswith(",-2")


def test_defence_adds_skill_as_separate_step_beside_typed_bonus(fight):
    fight("player set Ana --defence 2")
    steps = fight.get_steps("defend Ana --threat 7 --roll 4 --bonus 1")
    assert steps[1:5] == ["d8 4 your die", "Defence +2 = 6", "Bonus +1 = 7", "Threat 7 ≥ 7, so no damage"]
    assert fight.get_json("check Ana ogro --roll 4")["total"] == 4


def test_enemies_turn_adds_skill(fight):
    fight("player set --all --defence 11")
    for seed in range(10):
        defence = fight.get_json(f"conflict enemies --seed {seed}")
        assert (defence["total"], defence["success"]) == (defence["roll"] + 11, True)


def test_forecast_of_saved_party_adds_skill(fight):
    line = "forecast 1 ogro=9999/2d6 --trials 50 --seed 1"  # No attack fails against a threat of 1.
    assert fight.get_json(line)["rounds"][-1]["life_mean"] < 30
    fight("player set --all --defence 11")
    forecast = fight.get_json(line)
    assert (forecast["rounds"][-1]["life_mean"], forecast["assumptions"]["defence"]) == (30, [11, 11])

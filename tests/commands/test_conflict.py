import pytest

HIT = "check --roll 8 --bonus 1 --effort-rolls 6"


@pytest.fixture
def fight(arcano):
    arcano.run_all(
        "player set Ana", "player set Beto", "conflict start --threat dificil --goal ogro=30 puerta=10 --dynamic"
    )
    return arcano


def get_bars(arcano):
    return {bar["name"]: (bar["left"], bar["size"]) for bar in arcano.get_json("conflict show")["bars"]}


def test_check_applies_effort_to_only_bar(arcano):
    arcano("conflict start --threat 8 --goal 20")
    assert "Goal ███████████░░░░░ 20 → 14/20" in arcano.get_steps(f"{HIT} --target goal")
    assert arcano.get_json("check goal --roll 1")["conflict"]["effort"] == 6


def test_explicit_threat_moves_no_bar_without_target(fight):
    before = fight.read_table_bytes()
    assert "conflict" not in fight.get_json(f"{HIT} --threat 6")
    assert fight.read_table_bytes() == before
    check = fight.get_json(f"{HIT} --threat 6 --target OGRO")
    assert (check["threat"], check["target"], get_bars(fight)["ogro"]) == (6, "ogro", (24, 30))


def test_no_effort_moves_no_bar_and_needs_no_target(fight):
    fight("player set Eva")
    assert fight.get_json("check Eva --roll 8 --no-effort")["target"] is None
    assert fight.get_json("conflict show")["effort"] == 0


def test_excess_effort_counts_but_does_not_carry_over(fight):
    assert fight.get_json("conflict effort 14 --target puerta")["effort"] == 14
    assert get_bars(fight) == {"ogro": (30, 30), "puerta": (0, 10)}
    assert "already beaten" in fight.expect_error("conflict effort 1 --target puerta")
    fight("player set Eva")
    assert fight.get_json(f"{HIT} -p Eva")["target"] == "ogro"


def test_causing_command_reports_each_threat_change(fight):
    fight("conflict effort 4 --target ogro")
    assert "Threat 8 → 9 (Severo) total Effort reached 10" in fight.get_steps(f"{HIT} --target ogro")
    assert "Threat" not in fight("player damage Ana 19")
    assert "Threat 9 → 8 (Difícil) a player fell to 10 life or less*" in fight.get_steps("player damage Ana 1")
    assert "Threat" not in fight("player damage Ana 1") + fight("player heal Ana 30")
    assert "8 → 6 (Fácil)  total Effort reached 20" in fight("conflict effort 10 --target ogro")
    assert fight("conflict show -q") == "6\n"


def test_threat_change_applies_from_next_check(fight):
    check = fight.get_json(f"{HIT} --potencia 4 --target ogro")
    assert (check["threat"], check["conflict"]["threat"]) == (8, 9)


def test_only_damage_during_conflict_lowers_threat(arcano):
    arcano.run_all(
        "player set Ana", "player damage Ana 25", "conflict start -t 9 --goal 9 --dynamic", "player set Ana --life 2"
    )
    assert arcano("conflict show -q") == "9\n"
    assert arcano.get_json("player damage Ana 1")["conflict"]["threat"] == 8


def test_fixed_threat_does_not_change(arcano):
    arcano.run_all("player set Ana", "conflict start -t 8 --goal 30", "conflict effort 12")
    assert arcano("conflict show -q") == "8\n"
    assert "Threat" not in arcano("player damage Ana 25")


def test_set_changes_threat_and_bars(fight):
    fight("conflict effort 12 --target ogro")
    conflict = fight.get_json("conflict set --goal Ogro=25 puerta=12 lobo=8 --threat brutal --wounded")
    assert (conflict["base"], conflict["threat"], conflict["effort"], conflict["wounded"]) == (11, 11, 12, True)
    assert get_bars(fight) == {"ogro": (25, 30), "puerta": (12, 12), "lobo": (8, 8)}


def test_won_conflict_stays_until_ended(fight):
    fight("conflict effort 30 --target ogro")
    assert fight.get_json("conflict effort 10")["won"]
    for line in ("check", "conflict effort 1", "check -t 8 --target ogro", "conflict start -t 8 --goal 5"):
        assert "conflict end" in fight.expect_error(line)
    assert not fight.get_json("conflict set --goal lobo=3")["won"]


@pytest.mark.parametrize(("verdict", "base"), [("--verdict easy", 9), ("--verdict dificil", 6), ("", 8)])
def test_verdict_steps_next_base(fight, verdict, base):
    fight("conflict effort 10 --target ogro")
    assert fight.get_json(f"conflict end {verdict}")["next_threat"] == base
    assert fight.get_json("conflict start --goal 5")["base"] == base


def test_ending_resets_combos(fight):
    fight.run_all("hand new -p Ana --cards 2C 2D", "check -p Ana --cards 2C 2D --roll 8 --target ogro", "conflict end")
    assert fight.get_json("hand show -p Ana")["combos_this_turn"] == {}


@pytest.mark.parametrize(
    "goals",
    [
        "ogro=30 puerta=10",
        "ogro = 30 puerta= 10",
        "ogro=30, puerta=10",
        "'ogro=30,puerta=10'",
        "ogro=30 --goal puerta=10",
    ],
)
def test_goal_notation_variants(arcano, goals):
    arcano(f"conflict start --goal {goals} --threat 8")
    assert get_bars(arcano) == {"ogro": (30, 30), "puerta": (10, 10)}


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("check", "a bar (ogro, puerta), or give it --threat 8"),
        ("check --target orgo", "  arcano check --target ogro\n"),
        ("conflict set", "Say what to change"),
        ("conflict set --goal 5", "Say which bar"),
        ("conflict set --goal lobo=1 LOBO=2", "twice"),
        ("conflict set --goal lobo gris=2", "quote a name"),
        ("conflict set --goal lobo=0", "from 1 to"),
    ],
)
def test_invalid_conflict_command_is_refused(fight, line, expected_text):
    assert expected_text in fight.expect_error(line)


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [("conflict show", "No conflict"), ("conflict start --goal 5", "--threat"), ("conflict start -t 8", "--goal")],
)
def test_commands_without_conflict_are_refused(arcano, line, expected_text):
    assert expected_text in arcano.expect_error(line)


def test_unnamed_bars_show_target_names(arcano):
    assert [step.split()[0] for step in arcano.get_steps("conflict start -t 8 --goal 5 7")[1:3]] == ["goal", "goal2"]
    assert arcano.get_json("conflict effort 1 --target goal2")["bars"][1]["left"] == 6


def test_set_keeps_wound(fight):
    fight("player damage Ana 25")
    assert fight.get_json("conflict set --goal ogro=5 --threat 12")["wounded"]


def test_zero_damage_is_not_wound(fight):
    fight.run_all("player set Ana --life 5", "player damage Ana 0")
    assert not fight.get_json("conflict show")["wounded"]


def test_single_bar_needs_no_name(arcano):
    arcano("conflict start -t 8 --goal ogro=9")
    assert arcano.get_json("conflict set --goal 4")["bars"] == [
        {"name": "ogro", "size": 9, "left": 4, "damage": None, "attacks": 1, "pack": None}
    ]


def test_beaten_bar_accepts_only_negative_effort(fight):
    fight.run_all("conflict effort 30 --target ogro", "conflict effort 10")
    assert "is won" in fight.expect_error("conflict effort 0 --target ogro")
    assert "--target: ogro, puerta" in fight.expect_error("conflict effort -1")


@pytest.mark.parametrize("moves", [["conflict effort 12"], ["damage Ana 25"], ["conflict effort 25", "damage Ana 25"]])
def test_toggling_dynamic_equals_starting_dynamic(arcano, moves):
    matches = {}
    for begun, switched in [("--dynamic", "--no-dynamic"), ("", "--dynamic")]:
        arcano.run_all("player set Ana --life 30", f"start 8 ogro=99 {begun}", *moves)
        matches[begun] = [arcano("conflict show -q"), arcano(f"conflict set {switched} -q")]
        assert ("fixed threat" if begun else "dynamic threat") in arcano("log 1")
        arcano("conflict end")
    assert matches["--dynamic"] == matches[""][::-1] != matches[""]

"""Packs, the enemies' turn, and damage and healing for bars."""

import pytest

from arcano_cli.storage.history_store import HistoryStore
from arcano_cli.table.conflict_state import Bar

from ..case_counts import scale_case_count

KILL = "--roll 8 --effort-rolls 6 --potencia 9"


@pytest.fixture
def wolves(arcano):
    arcano.run_all("hand new -p Ana -c KH KS 7C 7D 3C", "hand new -p Beto", "start 8 4xlobo=10/1d6 puente=9")
    return arcano


def get_points_left(arcano):
    return {bar.name: bar.left for bar in arcano.load_table().bars}


@pytest.mark.parametrize(
    "raw_text", ["3xlobo", "lobo*3", "3×lobo", "3Xlobo", "'3 x lobo'", "'lobo x3'", "3x lobo", "3*lobo"]
)
def test_pack_notation_variants(arcano, raw_text):
    bars = arcano.get_json(f"conflict start 8 {raw_text}=10/1d6")["bars"]
    assert bars == [
        {"name": f"lobo{n}", "size": 10, "left": 10, "damage": "1d6", "attacks": 1, "pack": "lobo"} for n in (1, 2, 3)
    ]


@pytest.mark.parametrize("name", ["3 xenos", "box4", "2x4"])
def test_name_resembling_count_is_not_pack(arcano, name):
    assert [bar["name"] for bar in arcano.get_json(["start", "8", f"{name}=9"])["bars"]] == [name]


def test_count_after_dice_is_refused_with_both_parses(arcano):
    assert "Write 4xoso=10/1d6 or oso=10/(1d6)x4." in arcano.expect_error("conflict start 8 oso=10/1d6x4")
    assert arcano("conflict start 8 oso=10/(1d6)x4 --field bars.0.damage") == "(1d6)*4\n"


def test_prompted_damage_multiplier_is_not_count(arcano):
    arcano.run_repl("conflict start 8", "oso", "", "10", "1d6x4", "")
    assert arcano.load_table().bars == (Bar("oso", 10, 10, "(1d6)*4"),)


def test_single_enemy_becomes_first_pack_member(arcano):
    arcano.run_all("player set Ana", "start 8 lobo=10/1d6", "damage lobo 3", "check Ana lobo -r1", "defend Ana lobo")
    arcano("conflict set 2xlobo=10")
    assert arcano.load_table().bars == tuple(
        Bar(f"lobo{n}", 10, points, "1d6", 1, "lobo") for n, points in ((1, 7), (2, 10), (3, 10))
    )
    assert arcano.get_json("check Ana lobo1 -r1")["damage"] is None  # Only her first attack on it could cost her.
    assert arcano("conflict enemies --field enemy").split() == ["lobo2", "lobo3"]
    arcano("undo 3")
    assert get_points_left(arcano) == {"lobo": 7}


def test_removed_member_keeps_numbering_and_can_rejoin(arcano):
    arcano.run_all("start 8 3xkobold=10/1d6", "damage kobold3 4", "conflict set --remove kobold2")
    assert (" #1:10 #3:6 " in arcano("status"), "kobold #1:10 #3:6" in arcano("log 1")) == (True, True)
    arcano("conflict set Kobold2=9")
    assert arcano.load_table().bars[1] == Bar("kobold2", 9, 9, "1d6", 1, "kobold")
    assert " 10 9 6 " in arcano("status")


def test_new_members_continue_numbering_and_inherit_damage(wolves):
    wolves.run_all("conflict set --remove lobo2", "conflict set 2xLobo=8")
    assert wolves.load_table().bars[-2:] == (Bar("lobo5", 8, 8, "1d6", 1, "lobo"), Bar("lobo6", 8, 8, "1d6", 1, "lobo"))


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("conflict set 0xrata=5", "from 1 to 30 members, not 0"),
        ("conflict set 31xrata=5", "not 31"),
        ("conflict set 27xlobo=5", "not 31"),
        ("conflict set rata*99999999999=5", "from 1 to 30"),
        ("conflict set 30xpuente=5", "not 31"),
        ("conflict set 2xrata=5 rata=3", "'rata' is there twice"),
        ("conflict set 2xrata=5 rata2=3", "'rata2' is named twice"),
        ("damage lobo lobo1 3", "'lobo1' is named twice"),
        ("damage lobo9 3", "lobo9"),
    ],
)
def test_invalid_pack_is_refused(wolves, line, expected_text):
    assert expected_text in wolves.expect_error(line)


def test_saved_bar_named_like_pack_is_reachable(arcano):
    arcano("start 8 ogro=9")
    store, table = HistoryStore(arcano.table_file), arcano.load_table()
    with store.open_transaction(write=True) as database:
        conflict = table.conflict._replace(bars=(Bar("4xlobo", 10, 10),))
        store.append_entry(database, "note", [{"kind": "note", "text": "x"}], table._replace(conflict=conflict))
    arcano.run_all("damage --target 4xlobo 3", "damage 4xlobo 2", "check 4xlobo -r8 --effort-rolls 1")
    assert get_points_left(arcano) == {"4xlobo": 4}


@pytest.mark.parametrize(
    ("words", "bar"), [("lobo", "lobo2"), ("lobo 3", "lobo3"), ("LOBO4", "lobo4"), ("--target lobo", "lobo2")]
)
def test_member_name_variants(wolves, words, bar):
    wolves("damage lobo 10")
    check = wolves.get_json(f"check Ana {words} -r8")
    assert (check["target"], check["threat"]) == (bar, 8)


def test_numbered_name_needs_no_quotes_unless_ambiguous(arcano):
    arcano.run_all("player set 'Eva 2'", "start 8 'Goblin 2=9'")
    check = arcano.get_json("Eva 2 Goblin 2 -r6")
    assert (check["player"], check["target"], check["threat"]) == ("Eva 2", "Goblin 2", 8)
    arcano("conflict set --goal Goblin=9")
    check = arcano.get_json("check Goblin 2 -r6")
    assert (check["target"], check["threat"]) == ("Goblin", 2)


def test_group_never_attacks_beaten_member(wolves):
    assert wolves(f"check --all lobo {KILL} --field target").split() == ["lobo1", "lobo2"]
    wolves("damage lobo3 10")
    assert wolves.expect_notice(f"check --all lobo {KILL} --field target") == (
        "lobo4\n",
        "nothing is left for Beto to strike.",
    )
    assert "'lobo' is already beaten" in wolves.expect_error("check Ana lobo")


def test_first_failed_attack_counts_per_member(wolves):
    costs = [wolves.get_json(f"check Ana {bar} -r1")["damage"] is not None for bar in ("lobo", "lobo1", "lobo2")]
    assert costs == [True, False, True]


def test_pack_is_shown_on_one_line(wolves):
    wolves.run_all("damage lobo1 lobo2 3", "damage lobo3 10")
    assert "lobo █████████░░░░░░░ 7 7 0 10 deals 1d6" in wolves.get_steps("status")
    assert wolves.run_repl("roll 1")[0].startswith("Round 1 · 8 · lobo 7 7 0 10, puente 9 ›")
    assert "4 × lobo and puente: still going after 1 round (1 of 4 lobos beaten, puente 9/9)." in wolves("log --recap")
    wolves.run_all("end", "start 8 12xlobo=10/1d6")
    assert max(map(len, wolves("status").splitlines())) <= 80


def test_damage_and_heal_take_players_and_bars_in_one_entry(wolves):
    before = wolves.load_table()
    rows = wolves.get_json_rows("damage Ana lobo 2 puente 2d6 --seed 42")
    assert [row["kind"] for row in rows] == ["player", "conflict", "conflict"]
    assert (rows[0]["life"], rows[2]["effort"], rows[2]["roll"]["total"]) == (25, 10, 5)
    assert get_points_left(wolves) == {"lobo1": 10, "lobo2": 5, "lobo3": 10, "lobo4": 10, "puente": 4}
    assert wolves("log --stats Ana --field damage_taken") == "5\n"
    wolves.run_all("damage lobo 4 1", "undo", "heal puente 2")
    assert (get_points_left(wolves)["puente"], wolves.load_table().conflict.effort) == (6, 10)
    wolves("heal --all lobo2 puente completo")
    assert (wolves.load_table().bars, wolves.load_table().players) == (before.bars, before.players)
    assert "A bar slips back 5, lobo2 10/10" in wolves("log")
    wolves("undo 3")
    assert wolves.load_table() == before


def test_player_takes_precedence_over_bar_or_full(wolves, legacy_names):
    wolves.run_all("player set puente", "player set Full", "damage puente Full 3", "heal Full 1")
    assert ([player.life for player in wolves.load_table().players[2:]], get_points_left(wolves)["puente"]) == (
        [27, 28],
        9,
    )


def test_enemy_turn_is_one_entry_with_defence_per_attack(wolves):
    wolves.run_all("damage lobo2 10", "player set Cira --away", "player set Dani --life 0")
    before, rows = wolves.load_table(), wolves.get_json_rows("enemigos --auto success --seed 3")
    assert [(row["kind"], row["enemy"]) for row in rows] == [("defence", f"lobo{n}") for n in (1, 3, 4)]
    assert {row["player"] for row in rows} == {"Ana", "Beto"}
    lost = sum(row["life_before"] - row["life"] for row in rows)
    assert sum(row["damage_taken"] for row in wolves.get_json_rows("log --stats")) == lost
    assert (wolves.get_json("undo")["action"], wolves.load_table()) == ("conflict enemies", before)


def test_enemy_turn_needs_active_player(arcano):
    arcano.run_all("player set Ana --life 1", "start 8 puente=9")
    assert "No enemy is standing" in arcano.expect_error("conflict enemies")
    arcano("conflict set 30xlobo=5/1d6")
    assert [row["life"] for row in arcano.get_json_rows("conflict enemies --seed 1")].count(0) == 1
    assert "Every player is out" in arcano.expect_error("conflict enemies")


def test_table_round_matches_forecast_round(arcano):
    """With the same seed they roll the same dice in the same order, so they agree exactly."""
    fight = "8 4xlobo=6/2d6 --dynamic"
    arcano.run_all(*(f"player set {name} --potencia 2 --life 14" for name in ("Ana", "Beto", "Cira")))
    for seed in range(scale_case_count(100)):
        arcano(f"hand new --all --seed {seed}")
        line = f"forecast {fight} --current --rounds 1 --checks 1 --trials 1 --seed {seed}"
        [forecast] = arcano.get_json(line)["rounds"]
        lines = f"start {fight}\ncheck --all lobo --auto success\nconflict enemies --auto success\nconflict round"
        arcano(f"batch --seed {seed}", stdin=lines)
        players, conflict = arcano.load_table()[:2]
        assert [forecast[key] for key in ("effort_mean", "life_mean", "cards_left", "fell")] == [
            conflict.effort,
            sum(player.life for player in players) / 3,
            sum(len(player.hand) for player in players) / 3,
            any(player.out for player in players),
        ]
        arcano("undo 4")


def test_count_separated_from_name(arcano):
    assert "For a pack, write 3xlobos" in "".join(arcano.run_repl("conflict start 8 --goal 3 lobos=8/1d6"))
    assert "For a pack, write 3xlobos" in arcano.expect_error("conflict start 8 --goal 3 lobos=8/1d6")


def test_each_option_hits_standing_members_with_one_roll(arcano):
    arcano.run_all("start 8 3xesqueleto=20/1d6 bruja=25", "damage esqueleto2 20")
    [first, third] = arcano.get_json_rows("damage --each esqueleto 2d6")
    hit = first["roll"]["total"]
    assert (third["roll"], [bar.left for bar in arcano.load_table().bars]) == (
        first["roll"],
        [20 - hit, 0, 20 - hit, 25],
    )
    arcano("curar esqueleto 1 --cada")
    assert [bar.left for bar in arcano.load_table().bars] == [21 - hit, 0, 21 - hit, 25]
    assert arcano("log -q").splitlines()[2:] == ["player damage", "player heal"]
    assert "is for a pack" in arcano.expect_error("damage --each esqueleto1 3")

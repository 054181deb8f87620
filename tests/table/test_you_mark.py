"""`player set you` marks a player as you, whoever comes and goes."""

from random import Random

import pytest

from ..case_counts import scale_case_count
from ..driver import ArcanoDriver

UNNAMED = [
    "8 6 KK",
    "8 -r6 --auto max",
    "defend 9 3 7",
    "effort x2",
    "odds 8",
    "advise 8 5",
    "draw 1",
    "hand",
    "damage 3",
]


@pytest.fixture
def selene(arcano):
    arcano.run_all("player set you --name Selene --potencia 3", "hand new KH KS 7C --seed 1")
    return arcano


def list_marked_players(arcano):
    return [player["name"] for player in arcano.get_json_rows("player list") if player["you"]]


def get_line_effect(arcano, line):
    saved = arcano.read_table_bytes()
    result = arcano("batch --json --seed 1", stdin=line)
    arcano.table_file.write_bytes(saved)
    return result


def test_other_player_changes_do_not_affect_unnamed_line(selene):
    rng, alone = Random(1), {line: get_line_effect(selene, line) for line in UNNAMED}
    for _ in range(scale_case_count(600)):
        one, other = rng.sample(["Ana", "Beto", "Cira", "default"], 2)
        moves = [f"player set {one}", f"hand new -p {one}", f"player remove {one}", f"player set {one} --name {other}"]
        selene.run(rng.choice([*moves, f"player set {one} --away", f"player set {one} --no-you"]))
        line = rng.choice(UNNAMED)
        assert get_line_effect(selene, line) == alone[line], line


def test_mark_survives_rename_undo_redo_and_repair(selene):
    selene.run_all("player set Beto", "player set Selene --name Eva")
    assert list_marked_players(selene) == ["Eva"]
    selene.run_all("player set Beto --you")
    assert (list_marked_players(selene), selene.get_json("effort")["player"]) == (["Beto"], "Beto")
    selene("undo")
    assert list_marked_players(selene) == ["Eva"]
    selene("redo")
    selene.table_file.write_bytes(selene.read_table_bytes().replace(b"hand new", b"hand neW"))
    assert selene.get_json("repair")["lost"] == [2]
    assert list_marked_players(selene) == ["Beto"]


@pytest.mark.parametrize("line", ["player set Selene --no-you", "player set you --no-you", "player remove Selene"])
def test_cleared_mark_makes_line_anonymous(selene, line):
    selene.run_all("player set Beto", "player set Cira", line)
    assert (list_marked_players(selene), selene.get_json("8")["player"]) == ([], None)


def test_table_has_no_mark_by_default(arcano):
    arcano.run_all("player set Ana", "hand new", "player set Beto")
    assert (list_marked_players(arcano), arcano.get_json("8")["player"]) == ([], None)


def test_mark_does_not_change_party_membership(selene, tmp_path):
    selene.run_all("player set Beto", "hand new -p default -c QH")
    assert selene("check --all 8 --field player").split() == ["Selene", "Beto"]
    unnamed = ArcanoDriver(tmp_path / "unnamed")
    unnamed.run_all("player set you", "player set you --potencia 1")
    unnamed.expect_notice("player set Beto")
    assert (list_marked_players(unnamed), unnamed("check --all 8 --field player")) == (["default"], "Beto\n")


def test_default_is_not_you_while_other_player_is_marked(selene):
    selene("hand new -p default -c QH")
    assert selene.get_json("check me 8")["player"] == "Selene"
    assert "--player default" in selene("advise default 8 6 --field options.0.command")
    assert "You" not in selene("status") + selene("player list")


@pytest.mark.parametrize("line", ["status", "player list", "player set Selene"])
def test_mark_is_shown(selene, line):
    assert ("this is you" in selene(line), "eres tú" in selene(f"{line} --lang es")) == (True, True)


def test_no_hand_ignores_mark_and_cannot_change(selene):
    selene("player set Beto")
    assert selene("batch --no-hand --field player", stdin="8 6 KK") == "null\n"
    for line in ("player set Beto --you", "player set Selene --no-you", "player set you --you"):
        assert "can't say who you are" in selene.expect_error("batch --no-hand", stdin=line)
    selene.run("batch --no-hand", stdin="player set you --name Eva")
    assert (list_marked_players(selene), selene("player list -q").split()) == (["Selene"], ["Selene", "Beto", "Eva"])


def test_only_one_player_is_marked_at_time(selene):
    assert "don't go together" in selene.expect_error("player set --all --you")


@pytest.mark.parametrize("line", ["8", "effort", "effort --brief", "odds 8 KK", "odds", "advise 8 6 KK", "advise 8 KK"])
def test_anonymous_result_is_labelled_at_table_with_players(arcano, line):
    assert "Nobody" not in arcano(line)
    arcano("player set Ana")
    assert ("Nobody" in arcano(line), "Nobody" in arcano(f"{line} --no-hand")) == (False, True)
    arcano("player set Beto")
    assert "Nobody" in arcano(line)


def test_ambiguous_line_suggests_own_attack(selene):
    selene.run_all("player set Beto", "start 8 ogro=30/1d6")
    assert selene.get_suggestions("ogro 5 K 7")[0] == "check ogro --roll 5 --cards K 7"
    assert selene.run_repl("5 K 7")[1].startswith("1  Selene attacks")


def get_sheets(arcano):
    return [(player.name, player.potencia, player.you) for player in arcano.load_table().players]


@pytest.mark.parametrize(
    ("choice", "expected"), [(0, [("Ana", 1, False), ("Selene", 3, True)]), (1, [("Selene", 3, True)])]
)
@pytest.mark.parametrize("you", ["you", "-p me"])
def test_naming_yourself_beside_one_unmarked_player_is_ambiguous(arcano, you, choice, expected):
    arcano("player set Ana --potencia 1")
    line = f"player set {you} --name Selene --potencia 3"
    offered = arcano.get_suggestions(line)
    assert len(offered) == 2
    arcano(offered[choice])
    assert get_sheets(arcano) == expected
    arcano("undo")
    output = " ".join(arcano.run_repl(line, choice + 1))
    assert "1  Selene joins the table" in output
    assert "2  Ana is renamed Selene" in output
    assert get_sheets(arcano) == expected


@pytest.mark.parametrize("setup", ["hand new", "player set Ana --you", "player set selene"])
def test_naming_yourself_renames_default_marked_or_same_player(arcano, setup):
    arcano.run_all(setup, "player set you --name Selene --potencia 3")
    assert get_sheets(arcano) == [("Selene", 3, True)]

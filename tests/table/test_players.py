"""Players who are away, renamed, or given boons as a group."""

import pytest


@pytest.fixture
def party(arcano):
    arcano.run_all(
        "hand new -p Ana -c KH KS 3C", "hand new -p Beto -c 9D 4S", "player set Cira --away", "conflict start 8 ogro=99"
    )
    return arcano


@pytest.mark.parametrize(
    "line", ["check", "odds 8", "hand new", "hand end-turn", "damage 1", "heal 1", "boon +1 turn", "boon --clear"]
)
def test_away_player_is_excluded_from_all(party, line):
    assert [row.get("player") or row["name"] for row in party.get_json_rows(f"{line} --all")] == ["Ana", "Beto"]


def test_away_is_shown_and_can_still_be_named(party):
    assert party("forecast 8 --trials 1 --field assumptions.players") == "2\n"
    assert party("check Cira --field player") == "Cira\n"
    assert party.get_steps("status")[-1].endswith("away, 1 check this turn")
    party.run_all("player set Ana --away", "player set Beto --away")
    assert "Every player is away" in party.expect_error("check --all")
    party("player set Cira --no-away")
    assert party("check --all --field player") == "Cira\n"


@pytest.mark.parametrize("ending", ["end-turn Ana", "round", "hand new Ana", "end"])
def test_checks_are_counted_until_turn_ends(party, ending):
    party.run_all("check Ana", "check Ana 9")
    assert party("status --field players.0.checks") == "2\n"
    party(ending)
    assert party("status --field players.0.checks") == "0\n"


def test_rename_keeps_cards_boons_donations_and_statistics(party):
    party.run_all("donate Ana 3C", "boon Ana +1 day", "check Ana -r8 --effort-rolls 4", "damage Ana 2")
    before = party.load_table().players[0]
    party.run_all("player set ana --name Eva", "player set Ana", "check Ana -r1", "player set Eva --name Inés")
    assert party.load_table().players[0] == before._replace(name="Inés")
    assert party.get_json("status")["donated"] == [{"card": "3C", "player": "Inés"}]
    stats = party("log --stats --csv").splitlines()[1:]
    assert (stats[0], stats[-1], len(stats)) == ("Inés,1,1,0,4,2,false", "Ana,1,0,0,0,0,false", 4)
    assert party("log ines -q").splitlines()[:2] == ["hand new", "hand donate"]
    assert party.get_steps("log 1")[1].endswith("Inés: formerly Eva")
    assert party.get_json("check Beto 3C")["donated"] == [{"card": "3C", "player": "Inés"}]


@pytest.mark.parametrize(
    ("line", "expected_text"), [("Ana --name beto", "already"), ("Anna --name Eva", "set Ana --name Eva\n")]
)
def test_invalid_rename_is_refused(party, line, expected_text):
    assert expected_text in party.expect_error(f"player set {line}")


def test_group_boons_end_individually(party):
    party.run_all("boon Ana Beto +1 day --label Bendición", "boon Ana +2 day --label Furia")
    assert party.get_suggestions("boon Ana --clear --label furai") == ["boon Ana --clear --label Furia"]
    assert party("boon --all --clear --label furia --field name") == "Ana\n"
    assert party.get_steps("log 1")[1].endswith("Ana: loses Furia")
    assert [len(player.boons) for player in party.load_table().players] == [1, 1, 0]


@pytest.mark.parametrize(
    "line",
    [
        "player set goblin",
        "hand new -p GOBLIN",
        "player set Ana --name Goblin",
        "player set lobo",
        "conflict set --goal ana=5",
        "conflict set --goal 2xana=5",
    ],
)
def test_new_name_cannot_collide_with_standing_bar(arcano, line):
    arcano.run_all("player set Ana", "start 8 goblin=20 2xlobo=5")
    assert "both a player and a standing bar" in arcano.expect_error(line)


def test_beaten_bar_name_is_free_until_restored(arcano):
    arcano.run_all("start 8 goblin=20 ogro=9", "damage goblin 20", "player set Goblin")
    assert "both a player" in arcano.expect_error("heal --target goblin 3")


def test_legacy_table_with_name_collision_still_plays(arcano):
    arcano.run_all("player set Ana", "start 8 goblin=20")
    table = arcano.load_table()
    arcano.save(table._replace(players=(table.players[0]._replace(name="goblin"),)))
    assert arcano.get_json("damage --target goblin 3")["bars"][0]["left"] == 17


@pytest.mark.parametrize(
    ("meanwhile", "is_expected"), [(["deal"], True), (["note x"], False), (["deal", "hand new Bo"], False)]
)
def test_returning_player_is_told_of_missed_deal(arcano, meanwhile, is_expected):
    arcano.run_all("hand new -p Ana -p Bo", "hand new Ana", "player set Bo --away", *meanwhile)
    expected_text = "Bo's cards are as they left them. For a new day: hand new Bo"
    assert (expected_text in arcano("player set Bo --no-away")) == is_expected

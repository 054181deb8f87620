"""The default player is `default` if the table has one, or else its only player. A line with no name is theirs."""

import csv
import json
from itertools import permutations
from random import Random

import pytest

from ..case_counts import scale_case_count, select_variations
from ..driver import ArcanoDriver

DAY_LINES = {
    "en": ["player set you --name Selene --potencia 3", "hand new", "8 -r8", "effort x2", "odds 8", "damage 5"],
    "es": [
        "jugador fijar tú --nombre Selene --potencia 3",
        "mano nueva",
        "8 -r8",
        "esfuerzo x2",
        "probabilidades 8",
        "herir 5",
    ],
}


@pytest.fixture
def selene(arcano):
    arcano.run_all("hand new KC AC AD 3C 9D", "player set you --name Selene --potencia 3")
    return arcano


@pytest.fixture
def party(arcano):
    arcano.run_all("hand new -p Ana -c KH", "hand new -p Beto -c KS")
    return arcano


def get_names(arcano):
    return [player.name for player in arcano.load_table().players]


@pytest.mark.parametrize("language", DAY_LINES)
def test_day_commands_select_sole_player_in_any_order(tmp_path, language):
    naming, dealing, *others = DAY_LINES[language]
    orders = [[naming, *rest] for rest in permutations([dealing, *others])]
    orders += [[dealing, naming, *rest] for rest in permutations(others)]
    for number, order in enumerate(Random(34).sample(orders, scale_case_count(len(orders)))):
        arcano = ArcanoDriver(tmp_path / str(number))
        for line in order:
            output = arcano(line, ARCANO_LANG=language)
            if line not in (naming, dealing):
                assert "Selene" in output, line
            if line in others[:2]:
                assert "Potencia" in output, line
        assert "Selene" in arcano("hand", ARCANO_LANG=language)
        assert "Selene" in arcano("undo", ARCANO_LANG=language)
        assert get_names(arcano) == ["Selene"]


CARDS = ["KH", "KS", "7C", "7D", "3C", "QD"]
LINES = [
    *("check 8", "check 8 {card}", "check", "check ogro {card}", "check 6 --auto max", "check 8 --potencia +1"),
    *(
        "defend",
        "defend ogro {card}",
        "defend --auto success",
        "effort x2",
        "effort 1 +2",
        "advise 8 -r5",
        "advise -r6",
    ),
    *("hand new", "hand new --cards KH KS 7C", "hand show", "hand draw", "hand discard {card}", "hand redraw"),
    *("hand recover {card}", "hand recover --all", "hand donate {card}", "hand end-turn"),
    *("player damage 1d4", "player heal 2", "player boon +1 check", "player boon day --effort-dice 1", "boon --clear"),
]
TAKE_NO_SEED = ("advise", "show", "draw", "discard", "donate", "end-turn", "boon")


def test_unnamed_line_equals_named_line_with_one_player(tmp_path):
    rng, compared = Random(34), set()
    for number in range(10 + scale_case_count(60)):
        name = rng.choice(["default", "Selene", "Ana María"])
        unnamed, named = (ArcanoDriver(tmp_path / f"{number}{side}") for side in "ab")
        setup = [f"hand new -p '{name}' -c {' '.join(CARDS)} --seed 1", f"player set -p '{name}' --potencia 2"]
        setup += rng.choice([[], ["start 8 ogro=99/1d4 --dynamic"]])
        unnamed.run_all(*setup)
        named.run_all(*setup)
        for template in rng.sample(LINES, len(LINES)):
            you = named.load_table().players[0]
            cards = you.discard if "recover" in template else you.hand
            if "{card}" in template and not cards:
                continue
            if named.load_table().conflict and template.startswith(("player damage", "player heal")):
                continue
            line = template.format(card=cards and rng.choice(cards))
            if set(line.split()).isdisjoint(TAKE_NO_SEED):
                line += f" --seed {rng.randrange(99)}"
            result = unnamed.run(f"{line} --json")
            assert result[:2] == named.run(f"{line} --json -p '{name}'")[:2], line
            assert unnamed.load_table() == named.load_table(), line
            if result.status == 0:
                compared.add(template)
        assert unnamed("log -q") == named("log -q")
    assert compared == set(LINES)


def test_named_player_keeps_hand_and_sheet(selene):
    check = selene.get_json("check 8 KC --roll 6 --effort-rolls 1")
    assert check["effort_total"] == 1 + 3
    assert check["hand"]["discard"] == ["KC"]
    assert selene.get_json("hand new")["player"] == "Selene"


@pytest.mark.parametrize("word", ["you", "You", "me", "tú", "YO"])
@pytest.mark.parametrize(
    "line", select_variations(["player set {} --potencia 2", "hand new {}", "hand new --player {}"])
)
def test_self_reference_adds_default_player(arcano, word, line):
    arcano.run_all(line.format(word), "hand new", line.format(word))
    assert get_names(arcano) == ["default"]


@pytest.mark.parametrize("line", ["check 8 me", "yo 8", "log 1 -p tú", "hand new -p me", "effort you", "8 --hand"])
def test_self_reference_selects_sole_player(selene, line):
    assert selene(f"{line} --field player") == "Selene\n"


def test_self_reference_is_refused_as_new_name(selene):
    assert "can't be a name" in selene.expect_error("player set Selene --name Yo")


def test_player_saved_under_self_reference_keeps_name(arcano):
    arcano.run_all("player set Ana", "player set default")
    table = arcano.load_table()
    arcano.save(table._replace(players=(table.players[0]._replace(name="you"), table.players[1])))
    assert arcano("check 8 you --field player") == "you\n"
    assert arcano("check 8 me --field player") == "default\n"
    assert arcano("check 8 --hand --field player") == "default\n"


@pytest.mark.parametrize("line", ["check 8 QS -r6", "check 8 KC --times 1 -r6", "defend -t8 QS -r6"])
def test_what_if_uses_sheet_and_boons_and_changes_nothing(selene, line):
    selene("boon +1 check --label Furia")
    before = selene.read_table_bytes()
    result = selene.get_json(line)
    assert result["what_if"] is True
    assert result["total"] == 6 + 2 + 1
    assert selene.read_table_bytes() == before


def test_what_if_shows_potencia_and_boon(selene):
    selene("boon +1 check --label Furia")
    steps = selene.get_steps("check 8 QS -r6 --effort-rolls 2")
    assert steps[0] == "What if · Success · Selene: 9 against 8 (Difícil), Effort 5"
    assert "Furia +1 = 9" in steps
    [row] = csv.DictReader(selene("check 8 QS --csv").splitlines())
    assert row["what_if"] == "true"


@pytest.mark.parametrize("line", ["check ogro --times 2", "check --times 2"])
def test_times_is_refused_in_conflict(selene, line):
    selene("start 8 ogro=30")
    assert "--times" in selene.expect_error(line)


def test_odds_use_sheet_and_boons_with_any_cards(selene):
    selene.run_all("boon +1 day", "start 8 ogro=30")
    for line in ("odds 8 KH KS", "odds ogro KH KS", "odds 8 AC AD"):
        assert selene(f"{line} --field success.exact") == "1\n"
        assert selene(f"{line} --field potencia") == "3\n"
    assert selene.get_steps("odds 8 KH KS")[0] == "Player Selene sheet and boons included"
    assert selene("odds 8 KH KS --no-hand --field success.exact") == "7/8\n"
    assert selene("odds 8 --potencia 0,1 --field potencia") == "0\n1\n"
    assert selene("odds 8 --opening-hand --json") == selene("odds 8 --opening-hand --json --no-hand")


@pytest.mark.parametrize("line", ["hand new", "hand draw", "hand end-turn", "damage 1", "heal 1", "boon +1 day"])
def test_group_command_error_lists_players_and_all(party, line):
    assert "Name a player, or give --all: Ana, Beto." in party.expect_error(line)


@pytest.mark.parametrize("line", ["hand show", "discard KH", "recover --all", "redraw", "donate KH", "damage me 1"])
def test_single_player_command_error_lists_players(party, line):
    assert "Name a player: Ana, Beto." in party.expect_error(line)


@pytest.mark.parametrize("line", ["hand show", "hand draw", "damage 1", "boon +1 day"])
def test_commands_without_players_are_refused(arcano, line):
    assert "`arcano hand new`" in arcano.expect_error(line)


@pytest.mark.parametrize("line", ["player set --potencia 1", "player remove"])
def test_set_and_remove_always_need_name(selene, line):
    assert "--player is missing" in selene.expect_error(line)


@pytest.mark.parametrize("line", ["damage 5", "heal 5"])
def test_life_change_in_conflict_needs_name(selene, line):
    selene("start 8 ogro=30")
    assert "Selene, ogro" in selene.expect_error(line)


@pytest.mark.parametrize("line", ["check 8", "defend", "check 8 --brief", "check 8 --times 1", "check 8 --no-hand"])
def test_anonymous_headline_appears_only_with_players(party, line):
    assert " · Nobody: " in party(line)
    assert "Nobody" not in party(f"{line} --home empty")


def test_no_hand_batch_disables_default_player(selene):
    replies = map(json.loads, selene("batch --no-hand --replies", stdin="8 KC\n8 KC Selene").splitlines())
    assert [reply["results"][0]["player"] for reply in replies] == [None, "Selene"]
    for line in ("draw", "hand new", "damage 1", "damage me 1"):
        assert "player" in selene.expect_error("batch --no-hand", stdin=line)


@pytest.mark.parametrize("line", ["player set Ana", "hand new -p Ana"])
def test_first_player_beside_default_gets_working_notice(arcano, line):
    arcano("hand new KH")
    _, note = arcano.expect_notice(line)
    assert "`arcano player set you` with --name" in note
    assert "`arcano player remove you`" in note
    arcano.run_all("player set Beto", "player remove you")
    assert get_names(arcano) == ["Ana", "Beto"]


def test_bare_hand_shows_dealt_hand_or_help(arcano):
    assert arcano("hand") == arcano("hand -h")
    arcano("player set Selene")
    assert arcano("hand") == arcano("hand -h")
    arcano("hand new KH")
    assert arcano("hand") == arcano("hand show")
    assert arcano("mano -q") == "KH\n"


def test_repl_prompts_for_no_name_and_can_add_second_player(selene):
    selene.run_repl("damage 5", "draw", "boon +1 day", "", "1", "Beto", "")
    assert get_names(selene) == ["Selene", "Beto"]
    assert selene.load_table().players[0].life == 25


@pytest.mark.parametrize(
    ("options", "total"),
    [("", 4 + 3 + 1), ("--potencia 1", 4 + 1 + 1), ("--potencia +1", 4 + 4 + 1), ("-2", 4 + 3 - 1), ("--no-hand", 4)],
)
def test_effort_uses_default_player_sheet(selene, options, total):
    selene("player set you --effort-bonus 1")
    assert selene.get_json(f"effort {options} --rolls 4")["total"] == total


def test_effort_uses_named_player_boons_and_changes_nothing(party):
    party.run_all("player set Ana --potencia 2", "boon Ana check --effort-dice 1 --effort-bonus 3 --label Furia")
    before = party.read_table_bytes()
    assert party.get_steps("effort Ana x2 --rolls 1 2 3")[0] == "Effort 11, Critical ×2 · Ana"
    [row] = csv.DictReader(party("effort -p Ana --csv").splitlines())
    assert row["player"] == "Ana"
    assert party.get_json("effort")["player"] is None
    assert party.read_table_bytes() == before


@pytest.mark.parametrize("line", ["effort", "odds 8", "check 8 --times 2"])
def test_corrupt_table_fails_commands_that_need_sheet(arcano, line):
    arcano.home.mkdir()
    arcano.table_file.write_text("damaged" * 100)
    assert "--no-hand" in arcano.expect_error(line, status=3)
    assert arcano(f"{line} --no-hand")


def test_leading_enemy_needs_defender_with_default_player(arcano):
    arcano.run_all("hand new -p Ana -c KH KS", "start 8 goblin=30/1d6 2xlobo=9/1d4")
    assert arcano.get_suggestions("goblin KH KS") == ["check goblin KH KS", "defend goblin KH KS"]
    assert arcano.get_suggestions("lobo 2") == ["check lobo2", "defend lobo2"]
    assert "attack or your defence" in arcano.expect_error("goblin --damage 2d6")
    for line in ("goblin Ana", "goblin me", "goblin --no-hand", "goblin --all", "defend goblin", "dodge goblin"):
        assert arcano.get_json(line)["kind"] == "defence"
    assert arcano.get_json("batch --no-hand", stdin="goblin")["kind"] == "defence"
    arcano("player set Beto")
    assert arcano.get_json("goblin")["kind"] == "defence"


@pytest.mark.parametrize("joining", ["player set Beto", "hand new -p Beto", "player set Beto --brief"])
def test_second_player_gets_notice_about_names(arcano, joining):
    assert "needs a name" not in arcano("player set Ana")
    assert "a line needs a name: Ana 8." in arcano(joining)
    assert "needs a name" not in arcano("player set Cira")

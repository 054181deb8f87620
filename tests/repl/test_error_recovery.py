"""What a new GM types runs as intended, or is one menu choice away. It never runs something else."""

import pytest

from arcano_cli.i18n import LANGUAGE_CODES

from ..driver import extract_menu_commands

TABLE = """\
player set Ana --potencia 3
player set Beto --own-deck --own-dice
player set Cira
hand new Ana 7C 7D JH JS KD
hand new Cira 2S 2D 5C 9H QH
conflict start 8 4xlobo=10/1d6 bruja=20/2d6 jefe=30/2d6
damage Ana Cira 9
"""
SEED = "--seed 42"  # Its first d8 is a 6.


def list_moves(table):
    """Return each result since the table was set, with its action."""
    return [
        result | {"action": entry["action"]} for entry in table.get_json_rows("log")[7:] for result in entry["results"]
    ]


@pytest.mark.parametrize(
    ("raw_text", "expected"),
    [
        ("cira 5", "check Cira --roll 5"),
        ("ana br 8", "check Ana bruja --roll 8"),
        ("ana 2", "check Ana lobo2"),
        ("def ana lobo4 2", "defend Ana lobo4 +2"),
        ("ana -8", "player damage Ana 8"),
        ("lobo3 -3", "player damage lobo3 3"),
        ("effort 3", "conflict effort 3"),
        ("threat 11", "conflict set 11"),
        ("8", "check --roll 8"),
        ("1", "check --roll 1"),
        ("player Eva", "player set Eva"),
        ("p s Ana 3", "player set Ana --potencia 3"),
        ("jugador Ana potencia 3", "player set Ana --potencia 3"),
        ("new all", "hand new --all"),
        ("nueva todos", "hand new --all"),
        ("give ana beto kd", "hand donate Ana KD"),
        ("donate ana kd beto", "hand donate Ana KD"),
        ("ana heals cira 2", "player heal Cira 2"),
        ("r", "conflict round"),
        ("st", "status"),
        # Others of the same kinds
        ("chekc ana lobo1", "check Ana lobo1"),
        ("aan lobo1", "check Ana lobo1"),
        ("ana lbo1", "check Ana lobo1"),
        ("5 damage to ana", "player damage Ana 5"),
        ("herir a beto 3", "player damage Beto 3"),
        ("lobo2 hits ana for 4", "player damage Ana 4"),
        ("ana roba 2", "hand draw Ana 2"),
        ("ana gives kd to beto", "hand donate Ana KD"),
        ("heal everyone 5", "player heal 5 --all"),
        ("ana life 12", "player set Ana --life 12"),
        ("add ogro 20", "conflict set ogro=20"),
        ("sube amenaza", "conflict set +1"),
        ("turno de los enemigos", "conflict enemies"),
        ("udno", "undo"),
    ],
)
def test_intended_command_is_in_menu(table, saved, raw_text, expected):
    assert expected in extract_menu_commands(table.run_repl(raw_text, ""))
    assert table.read_table_bytes() == saved


@pytest.mark.parametrize(
    ("raw_text", "written_out"),
    [
        (["ana lobo 2", "1"], "check Ana lobo2 JH"),
        (["ana l2", "1"], "check Ana lobo2 JH"),
        (["ana", "2", "1"], "check Ana lobo2 JH"),
        (["ana 2", "2", "1"], "check Ana lobo2 JH"),
        (["ana attacks lobo1", "1"], "check Ana lobo1 JH"),
        (["ana ataca bruja", "1"], "check Ana bruja JH"),
        (["ana ataca a la bruja", "1"], "check Ana bruja JH"),
        (["tirar Ana", "1", "br", "1"], "check Ana bruja JH"),
        (["ana lobo1", "77"], "check Ana lobo1 7C 7D"),
        (["ana lobo1", "7 7"], "check Ana lobo1 7C 7D"),
        (["ana lobo1", "jj"], "check Ana lobo1 JH JS"),
        (["ana lobo1", "k"], "check Ana lobo1 KD"),
        (["ana lobo1", "kd 7 7"], "check Ana lobo1 KD 7C 7D"),
        (["2s 2d", "cira", "1"], "check Cira lobo1 2S 2D"),
        (["2s 2d", "nobody", "1"], "check lobo1 2S 2D"),
        (["damage lobo3 3"], "conflict effort 3 lobo3"),
        (["effort 3 lobo3", "1"], "conflict effort 3 lobo3"),
        (["effort 3", "1", "3"], "conflict effort 3 lobo3"),
        (["threat +1", "1"], "conflict set 9"),
        (["threat up", "1"], "conflict set 9"),
        (["defend je", "1", ""], "defend Ana jefe"),
        (["def je", "1", "1", ""], "defend Ana jefe"),
        (["lobo2 cira", ""], "defend Cira lobo2"),
        (["lobo2 attacks cira", ""], "defend Cira lobo2"),
        (["defensa", "3", "2", ""], "defend Cira lobo2"),
        (["player add Eva"], f"player set Eva {SEED}"),
        (["deal"], "hand new --all"),
        (["repartir"], "hand new --all"),
        (["deal ana"], "hand new Ana"),
        (["draw -a 1"], "hand draw Ana Cira"),
        (["draw ana cira"], "hand draw Ana Cira 1"),
        (["heal -a", "4"], "heal --all 4"),
        (["heal -a full"], "heal --all 30"),
        (["rest", "full"], "heal --all 30"),
        (["boon ana +2", "2"], "boon Ana +2 turn"),
        (["boon ana +2", "d"], "boon Ana +2 day"),
        (["next"], "conflict round"),
        (["siguiente"], "conflict round"),
        (["damage", "3", "ci"], "damage Cira 3"),
    ],
    ids=str,
)
def test_intended_command_runs_directly(table, saved, raw_text, written_out):
    assert not any("Error" in row for row in table.run_repl(*raw_text, options=SEED))
    matches = table.load_table()
    table.table_file.write_bytes(saved)
    table(f"batch {SEED}", stdin=written_out)
    assert matches == table.load_table()


@pytest.mark.parametrize("raw_text", ["2s 2d", "defend j", "lobo2", "all", "ana", "heal -a", "boon ana +2", "draw"])
def test_enter_at_menu_or_prompt_changes_nothing(table, saved, raw_text):
    assert (table.run_repl(raw_text, "")[-1], table.read_table_bytes()) == ("Cancelled, and not saved.", saved)


@pytest.mark.parametrize("word", ["recap", "resumen", "deal", "next", "enemies", "defensa Ana jefe", "lobo2 Cira"])
def test_command_aliases_work_in_shell(table, word):
    kinds = {"recap": "recap", "resumen": "recap", "deal": "hand", "next": "conflict"}
    assert table(f"{word} --field kind").split()[0] == kinds.get(word, "defence")


@pytest.mark.parametrize("name", ["Deal", "Enemies", "Enemigos", "All", "Next"])
def test_saved_player_takes_precedence_over_alias(table, name):
    table(f"player set {name}")
    assert table(f"{name} 8 --field player") == f"{name}\n"


@pytest.mark.parametrize("raw_text", ["ana lobo1 severo", "ana lobo1 +2", "ana lobo1 -2", "ana lobo1 -r5", "ana -t9"])
def test_explicit_values_need_no_prompt(table, raw_text):
    assert table.run_repl(raw_text, options=SEED)[1].startswith("Ana · d8")


def test_undealt_or_out_player_warns_once(table):
    table.run_all("player set Eva", "damage Cira 30")
    before = table.read_table_bytes()
    assert extract_menu_commands(table.run_repl("eva lobo1", "")) == [
        "hand new Eva; check Eva lobo1",
        "check Eva lobo1",
    ]
    assert extract_menu_commands(table.run_repl("cira lobo1", "")) == [
        "player heal Cira; check Cira lobo1",
        "check Cira lobo1",
    ]
    assert table.read_table_bytes() == before
    table.run_repl("eva lobo1", "1", "", options=SEED)
    assert [move["action"] for move in list_moves(table)[2:]] == ["hand new", "check"]


def test_group_is_prompted_individually_in_one_entry(table):
    table.run_repl("all", "1", "1", "2", "8", "", "4", "jefe", "", options=SEED)
    assert [(move["player"], move["target"]) for move in list_moves(table)] == [
        ("Ana", "lobo1"),
        ("Beto", "lobo2"),
        ("Cira", "jefe"),
    ]
    assert (len(table.get_json("undo")["results"]), list_moves(table)) == (3, [])


@pytest.mark.parametrize("raw_text", ["defend -a --auto success", "check -a --auto success"])
def test_auto_still_prompts_for_real_dice_and_cards(table, raw_text):
    output = table.run_repl(raw_text, "jefe", "1", "KH KS", "", options=SEED)
    assert (sum("Play:" in row for row in output), [move["player"] for move in list_moves(table)]) == (
        1,
        ["Ana", "Beto", "Cira"],
    )
    assert (list_moves(table)[1]["roll"], list_moves(table)[1]["hand"]["discarded"]) == (1, ["KH", "KS"])


def test_real_dice_are_prompted_with_named_cards(table):
    table.run_repl("beto lobo1 KH", "7", "2")
    assert [list_moves(table)[0][key] for key in ("roll", "effort_total")] == [7, 2]


@pytest.mark.parametrize(("answer", "faces"), [("7", []), ("3+4", [3, 4]), ("3 4", [3, 4])])
def test_real_effort_accepts_sum(table, answer, faces):
    output = table.run_repl("beto jefe", "8", "KH KS", "13", answer)
    [effort] = [move["effort"] for move in list_moves(table)]
    assert (effort["total"], [die["face"] for die in effort["dice"]]) == (7, faces)
    assert "Error: 2d6 must be from 2 to 12, not 13." in output


def test_donation_after_d8_is_playable(table):
    output = table.run_repl("cira lobo1", "donate ana kd", "kd", options=SEED)
    assert [row[:19] for row in output if "· d8" in row] == ["Cira · d8 6 against"] * 2
    check = list_moves(table)[-1]
    assert (check["roll"], check["donated"], check["seed"]) == (6, [{"card": "KD", "player": "Ana"}], 42)


def test_revealed_d8_is_reported_when_check_is_lost(table):
    assert table.run_repl("ana lobo1", "cancel", options=SEED)[-1] == "Keep your die with --roll 6."
    assert table.run_repl("ana lobo1", "damage lobo1 10", options=SEED)[-1].endswith("Keep your die with --roll 6.")
    assert table.run_repl("lobo2 ana", "cancelar", options=f"{SEED} --lang es")[-1].endswith("--dado 1 --amenaza 8.")


def test_enemy_turn_prompts_for_victims_in_one_entry(table):
    table("conflict set lobo2=0 lobo3=0 lobo4=0 bruja=0")
    output = table.run_repl("enemies", "cira", "", "b", "8", "", options=SEED)
    assert "lobo1 attacks (Enter: at random): cira" in output
    assert [(item["enemy"], item["player"]) for item in table.get_json("log 1")["results"]] == [
        ("lobo1", "Cira"),
        ("jefe", "Beto"),
    ]


def test_enter_repeats_last_target_and_members_keep_numbers(table):
    table.run_all("check Ana lobo3 -r8 --effort-rolls 1", "damage lobo1 10", "round")
    output = table.run_repl("ana", "", "", options=SEED)
    assert (output[1], list_moves(table)[-1]["target"]) == ("2 lobo2 · 3 lobo3 · 4 lobo4 · 5 bruja · 6 jefe", "lobo3")


def test_beaten_bar_is_reported(table):
    table("damage bruja 20")
    output = table.run_repl("be br", "")
    assert "'bruja' is already beaten" in output[1]
    assert output[2] == "1 lobo1 · 2 lobo2 · 3 lobo3 · 4 lobo4 · 6 jefe"


def test_oversized_hand_is_prompted_without_search(table):
    table("hand draw Ana 15")
    table.run_repl("ana lobo1", "JH JS", options=SEED)
    assert list_moves(table)[-1]["total"] == 16


def test_next_conflict_can_end_last_and_offers_new_day(table):
    (table.home / "adventure.toml").write_text('[[conflict]]\nname = "lobos"\nthreat = 8\ngoals = 9\nnew_day = true')
    output = table.run_repl("start lobos", "1", "1")
    assert extract_menu_commands(output) == [
        "conflict end; conflict start lobos",
        "player heal full --all; hand new --all",
    ]
    assert (table.load_table().conflict.name, table.load_table().players[0].life) == ("lobos", 30)
    table("end")
    assert table.run("start lobos").err.endswith("`arcano hand new --all` and `arcano player heal --all full`.\n")


def test_number_selects_only_from_current_menu(table):
    table.run_repl("", "9", "5", "5", "", "", "status", "5", "")
    assert [move["action"] for move in list_moves(table)] == ["conflict round"]


def test_new_line_at_menu_is_processed(table):
    table.run_repl("ana 2", "damage ana 1", "da -8 ana", "beto -8", "yes")
    assert [(move["name"], move["points"]) for move in list_moves(table)] == [("Ana", 1), ("Beto", 8)]


@pytest.mark.parametrize("raw_text", ["repiar", "repai", "rem ana", "remvoe ana", "player rem ana", "quitr ana", "re"])
def test_repair_and_remove_are_never_offered(table, saved, raw_text):
    output = table.run_repl(raw_text, "")
    assert [line for line in extract_menu_commands(output) if "repair" in line or "remove" in line] == []
    assert table.read_table_bytes() == saved


def test_unrecognized_line_gets_default_menu(table):
    assert (
        extract_menu_commands(table.run_repl("xyzzy plugh"))
        == extract_menu_commands(table.run_repl(""))
        == extract_menu_commands(table.run_repl("?"))
        != []
    )


@pytest.mark.parametrize("language", LANGUAGE_CODES)
def test_help_is_one_screen(table, language):
    output = table.run_repl("help", options=f"--lang {language}")[1:]
    assert (len(output) <= 22, max(map(len, output)) <= 80, "arcano" in "".join(output)) == (True, True, False)


@pytest.mark.parametrize("raw_text", ["Ana own dice", "Ana has her own dice", "Ana dados propios"])
def test_two_word_option_without_dashes(table, raw_text):
    assert extract_menu_commands(table.run_repl(raw_text))[0] == "player set Ana --own-dice"

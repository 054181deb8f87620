"""Every row of the changelog's tables: the old line no longer gives what it gave, and the row's step does."""

import csv
import os
import re
import signal
import subprocess
from typing import NamedTuple

import pytest

from ..docs.examples import DOCS
from ..storage.test_migrations import load_dump

PARTY = "hand new -p Ana -c KH KS; player set Beto --own-deck"
FIGHT = f"{PARTY}; conflict start 8 ogro=60/1d6 --dynamic"
LONG = "a" * 81


class UpgradeStep(NamedTuple):
    """After the `setup`, the release before printed `gave` for the `old` line. Now the `new` one does."""

    setup: str
    old: str
    new: str
    options: str
    gave: str


# By some words of the row.
STEPS = {
    # 6.0.0
    "is played as that combo": UpgradeStep(
        "", "8 3 pair of kings and pair of sevens", "8 3 KK77", "--field plays.0.type", "two_pair"
    ),
    "A number after a card": UpgradeStep("hand new KH 7C", "8 K 7", "8 K --roll 7", "-q", "9"),
    "A level's own value": UpgradeStep("", "dificil 8 6 KK", "dificil --cards 6 KK --roll 8", "-q", "22"),
    "fits both ways": UpgradeStep("hand new 7C 7D 7S", "8 3 7s", "8 3 7S", "-q", "4"),
    "`-N` subtracts": UpgradeStep(
        "player set Ana --potencia 4",
        "player set Ana --potencia -1",
        "player set Ana --potencia -5",
        "--field potencia",
        "-1",
    ),
    "the only player has no mark": UpgradeStep(
        "player set Ana --life 7", "player set you --name Eva", "player set Ana --name Eva --you", "-q", "7"
    ),
    # 5.0.0
    "a bare 1 to 8 is the d8": UpgradeStep(
        f"{FIGHT}; player set Beto --own-dice", "Beto ogro 6", "Beto ogro --threat 6", "--field threat", "6"
    ),
    "could be a die or a card": UpgradeStep(
        FIGHT, "Ana ogro 6 KH KS", "Ana ogro --threat 6 KH KS", "--field threat", "6"
    ),
    "`lobo 2` before": UpgradeStep(
        "player set Beto --own-deck --own-dice; start 8 2xlobo=9",
        "Beto lobo 2 KH",
        "Beto lobo2 KH",
        "--field target",
        "lobo2",
    ),
    "may now be a card": UpgradeStep("", "9 9; 8 3 kings 5", "9; 8 5 KKK", "-q", "21"),
    "was read as two": UpgradeStep("", "check 8 -c a 7", "check 8 -c A 7", "-r6 -q", "9"),
    "is refused if it is said by name": UpgradeStep(
        f"{FIGHT}; Beto -c 22 -r1; Beto -c 33 -r1", "Beto -c pair of sixes", "Beto -c 66", "-r1 -q", "3"
    ),
    "stays yours when others join": UpgradeStep(
        "player set you --name Selene --potencia 3; player set Beto",
        "effort",
        "player set Selene --no-you; effort",
        "--rolls 4 -q",
        "4",
    ),
    "can't hold `=`": UpgradeStep("", "player set a=3", "player set a3", "-q", "30"),
    # 4.0.0
    "is said twice": UpgradeStep("", "check 8 8", "check 8", "--seed 42 -q", "6"),
    "may be any Ace": UpgradeStep("", "check 8 as", "check 8 AS", "--field plays.0.cards.0", "AS"),
    "is also a run": UpgradeStep(FIGHT, "check Ana 22", "check Ana --threat 22", "--field threat", "22"),
    "plays your hand": UpgradeStep("hand new KH KS", "odds 8", "odds 8 --cards", "-q", "0.125"),
    "An enemy's name first": UpgradeStep(
        "hand new; start 8 ogro=9/1d6", "ogro", "defend ogro", "--field kind", "defence"
    ),
    "both a player's and a standing bar's": UpgradeStep(
        "start 8 ogro=9", "player set ogro", "player set orco", "-q", "30"
    ),
    "`effort 4 4` is refused": UpgradeStep("", "effort 4 4", "effort 4", "--rolls 1 -q", "5"),
    # 3.0.0
    "a table of one named player": UpgradeStep(
        "player set Ana; start 8 ogro=9/1d1", "check ogro", "check ogro --no-hand", "-r1 --field damage", "null"
    ),
    "so `undo` counts it": UpgradeStep("hand new", "check 8; undo", "check 8 --no-hand; undo", "-q", "hand new"),
    "a what-if use your sheet": UpgradeStep(
        "player set default --potencia 3", "effort", "effort --no-hand", "--rolls 4 -q", "4"
    ),
    "doesn't add `default`": UpgradeStep(PARTY, "hand new", "hand new --player default", "--field player", "default"),
    "adds no player called": UpgradeStep(
        "", "player set you; player set default", "player set Yu; player set default", "--field life_before", "null"
    ),
    "earlier checks don't count": UpgradeStep(
        "hand new 2C 2D 3C 3D 4C 4D",
        "8 2C 2D; 8 3C 3D; 8 4C 4D",
        "start 8 a=9; check -t8 2C 2D; check -t8 3C 3D; check -t8 4C 4D",
        "-r6 -q",
        "8",
    ),
    # 2.0.0
    "uses your hand": UpgradeStep("hand new KH KS", "advise 8 -r5", "advise 8 -r5 --no-hand", "-q", ""),
    "needs a bar or a threat": UpgradeStep(
        FIGHT, "check", "check ogro", "-r8 --seed 1 --field conflict.bars.0.left", "59"
    ),
    "no part of a party": UpgradeStep(
        "hand new KH; hand new -p Ana -c 2C",
        "odds 8 --all",
        "player set default --name Eva; odds 8 --all",
        "-q",
        "0.375 0.25",
    ),
    "A group's later checks": UpgradeStep(
        FIGHT, "check --all", "check --all --threat 8 ogro", "-r8 --potencia 9 --seed 1 --field success", "true true"
    ),
    "skips the attacks": UpgradeStep(f"{FIGHT}; defend Ana", "conflict enemies", "defend Ana", "--field enemy", "ogro"),
    "adds up": UpgradeStep("", "check 8 --bonus 1 --bonus 2", "check 8 --bonus 2", "-r5 -q", "7"),
    "is a failed check": UpgradeStep("", "effort --multiple 0", "effort --crit 0", "--rolls 4 -q", "4"),
    "one text holds several bars": UpgradeStep(
        "",
        "start 8 'ogro=9/4d6kh 3 ratas=5'",
        "start 8 'ogro=9/4d6kh, 3 ratas=5'",
        "--field bars.1.name",
        "3 ratas",
    ),
    "`best_blow`": UpgradeStep(
        FIGHT,
        "damage ogro 4; log --recap",
        "conflict effort 4 Ana; log --recap",
        "--field conflicts.0.best_blow.effort",
        "4",
    ),
    "`oso=10/1d6x4`": UpgradeStep(
        "", "start 8 oso=10/1d1x4; defend", "start 8 oso=10/(1d1)x4; defend", "oso -t9 --field damage", "4"
    ),
    "A bar's dice and then": UpgradeStep(
        FIGHT, "conflict set rata=7/1d6 +2", "conflict set rata=7/1d6 --threat +2", "-q", "11"
    ),
    "A defence's dice": UpgradeStep("", "defend --damage 1d6 +2", "defend --damage 1d6 --bonus 2", "-r5 -q", "7"),
    "A count before a new bar": UpgradeStep(
        FIGHT, "conflict set 3 lobos=8", "conflict set --threat 3 lobos=8", "-q", "3"
    ),
    "A count among bars": UpgradeStep(
        "", "start 8 --goal 3 lobos=8", "start 8 --goal goal=3 lobos=8", "--field bars.goal.left", "3"
    ),
    "`>=` in a sum": UpgradeStep("", "roll 1d20>=10+5", "roll 1d20t10+5", "--seed 42 -q", "6"),
    "`4d12 d1`": UpgradeStep("", "roll 4d12 d1", "roll 4d12, d1", "--seed 1 -q", "27 1"),
    "`d10!>=5`": UpgradeStep("", "roll d10!>=5", "roll d10!t5", "--seed 2 -q", "2"),
    "Modifiers in another order": UpgradeStep("", "roll 4d6kh3!", "roll 4d6!kh3", "--seed 2 -q", "18"),
    "A label in dice": UpgradeStep("", f"roll 1d6[{LONG}]", "roll 1d6[a]", "--seed 2 -q", "6"),
    "over 600 words": UpgradeStep("", "check 8" + " 8" * 600, "check 8", "-r5 -q", "5"),
    "`queens`": UpgradeStep("", "check 8 queens", "check 8 QS", "-r5 --field plays.0.cards.0", "QS"),
    "An option twice": UpgradeStep("", "threat -l 6 -l 8", "threat -l 8", "-q", "8"),
    "`--hand` beside": UpgradeStep(PARTY, "check 8 -p Ana --hand", "check 8 -p Ana", "--field player", "Ana"),
    "`--crit` beside": UpgradeStep("", "effort --crit 3 --multiple 2", "effort --multiple 2", "--field crit", "2"),
    "`--auto` with no hand": UpgradeStep("", "check 8 --auto max", "check 8", "-r6 -q", "6"),
    "has named no cards": UpgradeStep(PARTY, "odds 8 Beto", "odds 8 Beto --cards", "-q", "0.125"),
    "`hand new --size`": UpgradeStep(PARTY, "hand new Beto --size 3", "hand new Beto", "--field deck", "52"),
    "`forecast --hand-size`": UpgradeStep(
        PARTY, "forecast 8 Ana --hand-size 3", "forecast 8 Ana", "--current --trials 50 --seed 1 -q", "10"
    ),
}
# These have tests of their own, below.
OTHERS = [
    "an apostrophe between two letters",  # In test_tokenizer.py.
    "a removed player's moves",  # In test_log.py.
    "a donated duplicate",
    "Python 3.15 and Typer",  # CI installs it so.
    # 5.0.0
    "A recap's `rounds`",  # In test_log_recap.py.
    "goes to a pipe or a file",  # In test_interactive_controller.py.
    # 4.0.0
    "Any saved player's check asks",
    "`--exit-status` asks nothing",
    "a lone `#` in a note",
    "A bot's `undo`",
    "A relative `XDG_CONFIG_HOME`",
    "refuses a trivial size",  # In test_adventure_writer.py.
    "Python can't decode",  # In test_loop.py.
    # 3.0.0
    "asks for cards on a terminal",
    "gains `what_if`",
    "A line under `--replies`",
    "A line of an all-or-nothing file",
    "An unseeded batch's",
    "`#word` is no comment",
    # test_staging_store.py and test_adventure_writer.py have these.
    "starts with no table",
    "no size suits",
    "part of a day",
    "written like a key",
    # 2.0.0
    "exits 3 if it can't",
    "An adventure's key",
    "beside a saved bar",
    "with a bad line",
    "A seeded batch",
    "In CSV",
    "On Ctrl-C",
    "An advice's `command`",
]


def test_every_row_of_changelog_has_one_test():
    rows = re.findall(r"(?m)^\| (?!What has changed|Refused \|)(.*?) \|", (DOCS / "changelog.md").read_text("utf-8"))
    tests = [[words for words in [*STEPS, *OTHERS] if words in row] for row in rows]
    assert sorted(tests) == sorted([words] for words in [*STEPS, *OTHERS])


def get_last_output(arcano, step, lines):
    """Return what the last of the lines printed, or None if one was refused."""
    for line in filter(None, f"{step.setup}; {lines} {step.options}".split("; ")):
        status, out, _ = arcano.run(line)
        if status:
            return None
    return " ".join(out.split())


@pytest.mark.parametrize("row", STEPS)
def test_old_line_has_changed(arcano, row):
    assert get_last_output(arcano, STEPS[row], STEPS[row].old) != STEPS[row].gave


@pytest.mark.parametrize("row", STEPS)
def test_upgrade_step_reproduces_old_output(arcano, row):
    assert get_last_output(arcano, STEPS[row], STEPS[row].new) == STEPS[row].gave


def test_no_ask_disables_prompts(arcano):
    arcano("hand new KH")
    assert arcano.run_on_terminal("8 -r6", "").questions
    assert not arcano.run_on_terminal("8 -r6 --no-ask").questions


def test_ask_variable_disables_prompts_and_ask_overrides_exit_status(arcano):
    arcano.run_all("hand new -p Ana -c KH", "player set Beto")
    assert arcano.run_on_terminal("Ana 8 -r6", "").questions
    assert not arcano.run_on_terminal("Ana 8 -r6", ARCANO_ASK="0").questions
    assert arcano.run_on_terminal("Ana 8 -r6 --exit-status --ask", "K", "").questions


def test_comment_line_is_not_part_of_note(arcano):
    assert arcano("batch -q", stdin="note Room # 3 has the key") == "Room # 3 has the key\n"
    assert arcano("batch -q", stdin="note Room\n# 3 has the key") == "Room\n"


def test_trusted_lines_may_undo_any_move(arcano):
    arcano("note uno")
    assert arcano.run("batch --replies", stdin="undo").status == 2
    assert arcano.get_json("batch --keep-going", stdin="undo")["summary"] == "uno"


def test_home_reaches_campaign_of_relative_xdg_config_home(arcano, tmp_path):
    environ = {"ARCANO_HOME": "", "XDG_CONFIG_HOME": "rel", "HOME": str(tmp_path)}
    arcano.run_all("note old --home rel/arcano", "note usual --home .config/arcano")
    assert arcano.run_process("log --field summary", environ).out == "usual\n"
    assert arcano.run_process("log --field summary --home rel/arcano", environ).out == "old\n"


def test_new_columns_keep_old_column_names(arcano):
    [check] = csv.DictReader(arcano("batch --csv", stdin="8 -r6").splitlines())
    [effort] = csv.DictReader(arcano("batch --csv", stdin="effort --rolls 4").splitlines())
    assert check == check | {"total": "6", "what_if": "false", "line": "1"}
    assert effort == effort | {"total": "4", "player": "", "line": "1"}


def test_trusted_lines_run_under_keep_going(arcano):
    line = "roll 1d20 --seed 42 --home other  # why"
    assert arcano.run("batch --replies", stdin=line).status == 2
    assert arcano.get_json("batch --keep-going", stdin=line)["total"] == 13


def test_file_takes_directory_from_batch_and_writes_from_stdin(arcano, tmp_path):
    (tmp_path / "prep.txt").write_text("note uno")
    arcano("batch prep.txt --home other")
    arcano("batch", stdin="rules init --home other")
    assert sorted(path.name for path in (tmp_path / "other").iterdir()) == ["rules.toml", "table.db"]


def test_given_seed_repeats_run(arcano):
    first = arcano.get_json_rows("batch --seed 7", stdin="1d100\n1d100")
    assert arcano.get_json_rows(f"batch --seed {first[1]['seed']}", stdin="1d100\n1d100") == first


def test_no_hand_needs_no_table(arcano):
    arcano.home.mkdir()
    arcano.table_file.write_text("damaged" * 100)
    assert "--no-hand" in arcano.expect_error("check 8 KH -r6", status=3)
    assert arcano("check 8 KH -r6 --no-hand -q") == "8\n"


@pytest.mark.parametrize(("key", "bars"), [("4xlobo", 4), ("lobazo", 1)])
def test_renamed_key_is_one_bar(arcano, tmp_path, key, bars):
    (tmp_path / "a.toml").write_text(f'[[conflict]]\nname = "a"\nthreat = 8\ngoals = {{ {key} = 10 }}')
    assert len(arcano.get_json("conflict list --file a.toml")["goals"]) == bars


def test_target_reaches_saved_bar_named_like_pack(arcano):
    bars = load_dump(arcano, "4-doubtful-dice").get_json("conflict set 4xlobo=8")["bars"]
    assert [bar["name"] for bar in bars[-5:]] == ["4xlobo", "lobo1", "lobo2", "lobo3", "lobo4"]
    assert arcano("damage --target 4xlobo 2 --field bars.4xlobo.left") == "8\n"


def test_standard_input_saves_line_by_line(arcano, tmp_path):
    lines = "note uno\nrepair\nundo 5\n"
    (tmp_path / "bad.txt").write_text(lines)
    assert (arcano.run("batch bad.txt").status, arcano.get_json_rows("log")) == (2, [])
    assert (arcano.run("batch", stdin=lines).status, arcano("log --field summary")) == (2, "uno\n")


def test_rerecorded_seeded_batch_repeats(arcano):
    lines = "player set Ana\nhand new Ana\nroll 1d100"
    assert arcano("batch --seed 7 -q", stdin=lines) == arcano("batch --seed 7 -q", stdin=lines)


def test_columns_read_by_name(arcano):
    [row] = csv.DictReader(arcano("batch --csv", stdin="odds 8 KH").splitlines())
    assert (row["success"], row["line"], row["label"], row["potencia"], row["cards"]) == ("0.375", "1", "", "0", "KH")


def test_ctrl_c_is_minus_2_to_python_and_130_to_shell(arcano):
    for through, status in [((), -signal.SIGINT), (("sh", "-c", 'trap : INT; "$@"; exit $?', "sh"), 130)]:
        with arcano.start("batch -q", through=through, stdin=subprocess.PIPE, start_new_session=True) as process:
            print("threat 8", file=process.stdin, flush=True)
            assert process.stdout.readline() == "8\n"
            os.killpg(process.pid, signal.SIGINT)
            # Python puts off a signal that comes just before a read until that read ends, so the input is closed.
            process.stdin.close()
            assert process.wait() == status


def test_command_is_built_from_advice_cards(arcano):
    name = "1 ' $"
    arcano(["hand", "new", "-p", name, "-c", "KH"])
    [option] = arcano.get_json(["advise", "8", "-r6", "-p", name])["options"]
    assert option["command"] is None
    assert arcano(["check", "8", "-r6", "-p", name, "-q", "--cards", *option["cards"]]) == "8\n"


def test_space_after_hash_makes_comment(arcano):
    assert arcano.expect_error("batch -q", stdin="threat 8 #two")
    assert arcano("batch -q", stdin="threat 8 # 2") == "8\n"


def test_no_hand_keeps_what_if_that_donated_duplicate_would_supply(arcano):
    arcano.run_all("player set you --name Ana", "hand new -c KC KH", "hand new -p Beto -c KH", "donate Beto KH")
    assert (arcano.get_json("8 6 KKK --no-hand")["player"], len(arcano.load_table().donated)) == (None, 1)
    assert (arcano.get_json("8 6 KKK")["what_if"], len(arcano.load_table().donated)) == (False, 0)

"""The REPL on a real pseudo-terminal, and how it interprets lines."""

import os
import signal
import sqlite3
import subprocess
import sys
import termios
from contextlib import closing

import pytest

from arcano_cli.table.state import Table

from ..case_counts import only_in_full, select_variations
from ..docs.examples import DOCS, QUESTION, extract_inputs, list_repl_sessions
from ..driver import PROGRAM, ArcanoDriver, extract_menu_commands
from ..terminal import Terminal

PROMPT = "› $"
WITHOUT_READLINE = "import sys; sys.modules['readline'] = None; from arcano_cli.__main__ import main; main()"


@pytest.fixture
def table(arcano, wide_terminal):
    arcano.run_all("hand new -p Ana -c KH KS 7C 7D 3C", "player set Beto --own-deck --own-dice")
    arcano("conflict start 8 ogro=99 puerta=6")
    return arcano


def start_repl(arcano, *options, program=PROGRAM, columns=80):
    return Terminal([*program, "play", "--seed", "42", *options], arcano.build_environment(), columns)


def list_actions(arcano):
    return arcano("log -q").splitlines()[3:]


@only_in_full
@pytest.mark.parametrize("columns", select_variations([80, 60]))
def test_manual_evening_runs(arcano, columns):
    in_process = ArcanoDriver(arcano.home / "in process")
    for seed, text in list_repl_sessions(DOCS / "evening.md"):
        in_process.run_repl(*extract_inputs(text), options=f"--seed {seed}")
        with Terminal([*PROGRAM, "play", "--seed", seed], arcano.build_environment(), columns) as terminal:
            for line in [*extract_inputs(text), "exit"]:
                terminal.send_answer(rf"(›|{QUESTION}) $", line)
            assert (terminal.finish(), "Error" in terminal.text) == (0, False)
    assert arcano.load_table() == in_process.load_table() != Table()


def test_check_takes_seven_keys(table):
    table.run_repl("an o", "2", options="--seed 42")
    assert (list_actions(table), table.get_json("log 1")["results"][0]["total"]) == (["check"], 16)


@pytest.mark.parametrize("program", [PROGRAM, [sys.executable, "-c", WITHOUT_READLINE]], ids=["readline", "none"])
def test_errors_and_ctrl_c_cancel_only_line_and_ctrl_d_exits(table, program):
    with start_repl(table, program=program) as terminal:
        terminal.send_answer("Round 1 · 8 · ogro 99, puerta 6 › $", "nonsense")
        terminal.expect("no command")
        terminal.send_answer("Which", "")
        terminal.expect(PROMPT)
        terminal.send("note lost")
        terminal.expect("lost")
        terminal.wait_until_reading()
        terminal.send("\x03")
        for key in ("\x03", "\x04"):
            terminal.send_answer(PROMPT, "an o")
            terminal.expect("Play: ")
            terminal.wait_until_reading()
            terminal.send(key)
            terminal.expect("Cancelled")
        terminal.send_answer(PROMPT, "note kept")
        terminal.expect("Noted")
        terminal.expect(PROMPT)
        terminal.send("\x04")
        assert (terminal.finish(), "Traceback" in terminal.text) == (0, False)
    assert (list_actions(table), table("log 1 --field summary")) == (["note"], "kept\n")


def test_pasted_block_runs(table):
    with start_repl(table) as terminal:
        terminal.expect(PROMPT)
        terminal.send("".join(f"note línea {n}\n" for n in range(30)) + "an o\n2\n\narcano round\nexit\n")
        assert terminal.finish() == 0
    assert list_actions(table) == ["note"] * 30 + ["check", "conflict round"]


def test_tab_and_arrow_keys_work(table):
    with start_repl(table) as terminal:
        for keys in ("dama\tAn\t1", "an o", "1", "\x1b[A\x1b[A", "exit"):
            terminal.send_answer("(›|Play:) $", keys)
        assert terminal.finish() == 0
    assert list_actions(table) == ["player damage", "check", "player damage"]


def test_concurrent_move_is_seen(table):
    with start_repl(table) as terminal:
        terminal.expect(PROMPT)
        table.run_process("conflict effort 9 ogro")
        table.write_rules("[cards]\nK = 9")
        terminal.send("\n\n")
        terminal.send_answer("ogro 90, puerta 6 › $", "an o")
        terminal.expect("Play: ")
        assert table.run_process("hand draw Ana").status == 0
        terminal.send("KH\n")
        terminal.expect(r"6 \+ 9 = 15")
        terminal.send_answer(PROMPT, "an o")
        terminal.expect("Play: ")
        assert table.run_process("hand discard Ana KS").status == 0
        terminal.send("KS\n")
        terminal.expect("Nothing was saved")
        terminal.send_answer(PROMPT, "exit")
        assert terminal.finish() == 0
    assert list_actions(table) == ["conflict effort", "hand draw", "check", "hand discard"]


@pytest.mark.parametrize("mode", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_kill_loses_no_shown_move(table, mode):
    with start_repl(table) as terminal:
        terminal.send_answer(PROMPT, "note kept")
        terminal.expect("Noted")
        terminal.expect(PROMPT)
        terminal.wait_until_reading()
        os.kill(terminal.process.pid, mode)
        terminal.finish()
        usable = termios.ECHO | termios.ICANON
        assert termios.tcgetattr(terminal.fd)[3] & usable == usable or mode == signal.SIGKILL  # Then the shell does it.
    assert list_actions(table) == ["note"]


def test_closing_terminal_ends_prompt(table):
    """The shell delays its SIGHUP, so the REPL is already reading from the closed terminal when it comes."""
    script = "trap 'sleep 0.2; kill -HUP $!; wait $!; exit' HUP; \"$@\" </dev/tty & wait"
    with start_repl(table, program=["sh", "-c", script, "sh", *PROGRAM]) as terminal:
        terminal.expect(PROMPT)
        terminal.close_terminal()
        try:
            terminal.process.wait(timeout=20)
        except subprocess.TimeoutExpired:
            os.killpg(terminal.process.pid, signal.SIGKILL)
        assert terminal.process.returncode is not None


def test_repl_needs_terminal(table):
    assert "arcano batch" in table.expect_error("play")
    assert "can't be used in a batch" in table.expect_error("batch", stdin="play")
    assert "already" in table.run_repl("play")[1]


def test_check_prompts_for_bar_and_cards(table):
    assert table.run_repl("ana", "x", "o", "2", options="--seed 42")[1:] == [
        "1 ogro · 2 puerta",
        "Ana's target: x",
        "Error: Choose one of: 1 ogro, 2 puerta.",
        "Ana's target: o",
        "Ana · d8 6 against 8 (ogro) · 3♣ 7♣ 7♦ K♥ K♠",
        "1  K♥            8  success      Effort ~3.5",
        "2  K♥ K♠        16  critical ×2  Effort ~7",
        "3  7♣ 7♦ K♥ K♠  32  critical ×4  Effort ~14",
        "Type a number, cards or a command. Enter plays none.",
        "Play: 2",
        "Critical ×2 · Ana: (6 + 2) × 2 = 16* against 8 with K♥ K♠ (Pair); Effort 2d6 (1, 2) = 3; ogro 96/99",
    ]


@pytest.mark.parametrize("line", ["an o KH", "an o --auto max", "check -t8 KH", "defend an -t1 --damage 1"])
def test_no_prompt_without_decision(table, line):
    assert not any("Play:" in row or "Error" in row for row in table.run_repl(line))


@pytest.mark.parametrize(
    ("face", "expected_text"), [(5, "needs +3, or any Pair"), (2, "needs +6, or any Three"), (8, "enough")]
)
def test_prompts_for_own_dice_and_own_deck(table, face, expected_text):
    output = table.run_repl("be o", "9", face, "QS QH JS JH", "", "", "")
    assert ("must be from 1 to 8" in output[2], expected_text in output[4]) == (True, True)
    assert table.get_json("log 1")["results"][0]["roll"] == face


def test_results_are_brief_without_steps_option(table):
    assert [len(table.run_repl(f"check -t8 KH -r6 {steps}")) for steps in ("", "--steps")] == [2, 6]
    assert len(table.run_repl("check -t8 KH -r6", options="--steps")) == 6


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("b", ["check Beto", "player boon", "batch"]),
        ("damage an 3", ["player damage Ana 3", "player damage Andrés 3"]),
        ("damag an 3", ["player damage Ana 3", "player damage Andrés 3"]),
        ("se brutal", ["player set brutal", "conflict set brutal"]),
        ("check Ana ogro --aut max", ["check Ana ogro --auto max"]),
    ],
)
def test_ambiguous_name_prefix_and_command_prefix_are_only_offered(table, line, offered):
    table("player set Andrés")
    before = table.read_table_bytes()
    assert extract_menu_commands(table.run_repl(line, ""))[: len(offered)] == offered
    assert table.read_table_bytes() == before


def test_name_prefixes_work_only_in_repl(table):
    assert "no command" in table.expect_error("an o")
    table.run_repl("herir an 3", "damage be 1", options="--lang es")
    assert [player["life"] for player in table.get_json_rows("player list")] == [27, 29]


def test_names_need_no_quotes(table):
    note = """El ogro grita "¡basta!" # y O'Neil huye"""
    table.run_repl(
        "player set O'Neil", "damage o'n (2d1+1)*2", f"note {note}", 'player set "Ana María"', "damage ana maría 2"
    )
    assert [entry["summary"] for entry in table.get_json_rows("log 4")][:2] == [
        "takes 6 damage ((2d1+1)*2), life 24/30",
        note,
    ]
    assert table.get_json_rows("player list")[-1]["life"] == 28


def test_repl_options_override_variables_and_line_options_are_local(arcano):
    arcano.run_repl("note uno --home third", "note dos", options="--home other")
    assert (arcano("log --home other --field summary"), arcano.home.exists()) == ("dos\n", False)


def test_card_after_player_is_not_name_prefix(table):
    table("player set Astrid")
    table("hand new Astrid -c AS")
    for line in ("Astrid o as", "check -p Astrid o as"):
        table.run_repl(line)
        assert table.get_json("undo")["results"][0]["plays"][0]["cards"] == ["AS"]


def test_prompt_text_leaves_room_and_shows_win(table, monkeypatch):
    monkeypatch.setenv("COLUMNS", "68")
    lines = ("conflict set lobo=4", "conflict set ogro=0 puerta=0 lobo=0", "end")
    prompts = [row.partition(" ›")[0] for row in table.run_repl(*lines) if "›" in row]
    assert prompts == ["Round 1 · 8 · ogro 99, puerta 6", "Round 1 · 8 · ogro 99, …", "Round 1 · 8 · won"]


def test_combo_effects_prompt_even_on_certain_failure(table):
    table.write_rules("[combos.pair]\ndraw = 1")
    table.run_repl("an -t999", "KH KS")
    assert table("hand show Ana --field deck") == "46\n"


def test_tab_quotes_name_with_space_after_option(table):
    table("player set 'Cira Luna'")
    with start_repl(table) as terminal:
        for keys in ("damage 3 -p Ci\t", "damage Ci\t4", "exit"):
            terminal.send_answer(PROMPT, keys)
        assert terminal.finish() == 0
    assert table.get_json_rows("player list")[-1]["life"] == 23


def test_option_value_may_be_prefix_unless_new_name(table):
    table.run_repl("check -p an --target pu KH -r8", "damage -p be -p an 2", "new -p An", "player set -p Be")
    assert [player["life"] for player in table.get_json_rows("player list")] == [28, 28, 30, 30]
    assert table.get_json_rows("log 4")[0]["results"][0]["target"] == "puerta"


def test_prompt_text_never_waits_for_lock(table):
    with start_repl(table) as terminal, closing(sqlite3.connect(table.table_file, isolation_level=None)) as holder:
        terminal.expect("puerta 6 › $")
        holder.execute("BEGIN EXCLUSIVE")
        terminal.send("roll 1d1\n")
        assert terminal.expect(r"(?s)1 = 1d1.*(› $|waiting)")[1] == "› "


@pytest.mark.parametrize("locale", ["C", "POSIX", "xx_YY.UTF-8"])
def test_any_locale_accepts_accents(arcano, locale):
    with Terminal([*PROGRAM, "play"], arcano.build_environment(LC_ALL=locale)) as terminal:
        for keys in ("note año", "\x1b[A\x7f\x7f", "exit"):
            terminal.send_answer(PROMPT, keys)
        assert terminal.finish() == 0
    assert [entry["results"][0]["text"] for entry in arcano.get_json_rows("log")] == ["año", "a"]


def test_language_survives_locale_change(arcano):
    with Terminal([*PROGRAM, "play"], arcano.build_environment(LC_ALL="es_YY.UTF-8")) as terminal:
        terminal.send_answer(PROMPT, "8 KH -r 6")
        terminal.expect("Éxito")


@pytest.mark.parametrize(
    "keys",
    select_variations(
        [
            "batch ~/prep/a.txt",
            "batch ~/pr\ta\t",
            "batch ~/la\tel\t",
            'batch "~/la torre/el \t',
            'damage 1 -p "Cira L\t',
        ],
        every=5,
    ),
)
def test_paths_and_names_parse_as_in_shell(table, tmp_path, keys):
    table("player set 'Cira Luna'")
    for path in (tmp_path / "prep/a.txt", tmp_path / "la torre/el ogro.txt"):
        path.parent.mkdir()
        path.write_text("damage 'Cira Luna' 1")
    with Terminal([*PROGRAM, "play"], table.build_environment(HOME=str(tmp_path))) as terminal:
        terminal.send_answer(PROMPT, keys)
        terminal.send_answer(PROMPT, "exit")
        assert terminal.finish() == 0
    assert table.get_json_rows("player list")[-1]["life"] == 29


@pytest.mark.parametrize(
    ("raw_text", "bars"),
    [
        ('"rey orco"=20/1d6', ["rey orco"]),
        ("'rey orco'=20", ["rey orco"]),
        ('2x"lobo gris"=10', ["lobo gris1", "lobo gris2"]),
    ],
)
def test_quoted_bar_name(table, raw_text, bars):
    table.run_repl(f"conflict set {raw_text}")
    assert [bar.name for bar in table.load_table().bars][2:] == bars


def test_note_keeps_quotes(table):
    table.run_repl('note "rey orco"=20')
    assert table.get_json_rows("log")[-1]["results"][0]["text"] == '"rey orco"=20'


def test_name_resembling_comment(table):
    table("player set '#1' --own-deck")
    table.run_repl("#1 ogro KH -r 8")
    assert table.get_json_rows("log")[-1]["results"][0]["player"] == "#1"
    assert "Which?" in table.run_repl("#2 ogro", "")
    assert table.run_repl("# the first fight")[1:] == []


def test_bar_name_with_number(table):
    table("conflict set 'Goblin 2=10'")
    table.run_repl("check Ana Goblin 2 KH -r 6")
    table("check Ana Goblin 2 KS -r 6")
    checks = [entry["results"][0] for entry in table.get_json_rows("log --last 2")]
    assert [(check["threat"], check["target"]) for check in checks] == [(8, "Goblin 2")] * 2


def test_help_names_no_key_missing_on_windows(table):
    output = [*table.run_repl("help", "play"), table("play --help")]
    assert ("Ctrl-D" in "".join(output), "exit" in "".join(output)) == (False, True)


def test_latin_1_terminal_keeps_accents(arcano, tmp_path):
    made = subprocess.run(f"localedef -i es_ES -f ISO-8859-1 {tmp_path}/es_ES.ISO-8859-1", shell=True)
    if made.returncode:
        pytest.skip("the locale can't be made")
    env = arcano.build_environment(LC_ALL="es_ES.ISO-8859-1", LOCPATH=str(tmp_path))
    with Terminal([*PROGRAM, "play"], env) as terminal:
        terminal.expect(r"arcano \S+ $")
        os.write(terminal.fd, "player set Iñigo\nexit\n".encode("latin-1"))
        assert terminal.finish() == 0
    assert "Iñigo\x1b[0m: se une".encode("latin-1") in terminal.raw
    with Terminal([*PROGRAM, "threat", "8"], env) as terminal:
        assert terminal.finish() == 0
    assert "Difícil".encode("latin-1") in terminal.raw
    assert arcano("player list -q") == "Iñigo\n"


def test_latin_1_shell_keeps_accents_or_reports_error(arcano, tmp_path):
    if subprocess.run(f"localedef -i es_ES -f ISO-8859-1 {tmp_path}/es_ES.ISO-8859-1", shell=True).returncode:
        pytest.skip("that locale can't be made here")
    line = [word.encode("latin-1") for word in ("start", "difícil", "ogro=9", "--home", "año", "-q")]
    latin_1 = {"LC_ALL": "es_ES.ISO-8859-1", "LOCPATH": str(tmp_path)}
    status, _, err = arcano.run_process(line, latin_1)
    assert (status, "LANG=es_ES.UTF-8" in err, os.path.isdir("año".encode("latin-1"))) == (2, True, False)  # noqa: PTH112
    assert arcano.run_process(line, latin_1 | {"PYTHONUTF8": "0"}).out == "8\n"
    assert os.path.isdir("año".encode("latin-1"))  # noqa: PTH112 (a Path takes no bytes)

import os
import re
import signal
from pathlib import Path

import pytest

from arcano_cli.i18n import Translator

from ..case_counts import only_in_full, select_variations
from ..driver import PROGRAM, split_tokens
from ..terminal import ESCAPES, Terminal

BIG_CHECK = "check -p Ana --cards AH 2C 3D 4S 5H 9C 9D --roll 8 --target ogro"
SCREENS = [
    BIG_CHECK,
    "hand show -p Ana",
    "player list",
    "conflict show",
    "log",
    "odds -t 8 -p Ana",
    "odds",
    "advise -p Ana",
    "threat",
    "status",
    "log --stats",
    "roll 3d6! --odds",
    "rules sheet",
    "forecast 8 ogro=40/2d6 --what-if --trials 20 --seed 1",
    "log --recap",
    "forecast -t all --trials 20 --seed 1",
]


def run_on_pty(arcano, line, columns=80, **environ):
    with Terminal([*PROGRAM, *split_tokens(line)], arcano.build_environment(**environ), columns) as terminal:
        assert terminal.finish() == 0
        return terminal


@only_in_full
@pytest.mark.parametrize(("columns", "language"), select_variations([(60, "es"), (80, "en"), (50, "es")]))
def test_output_fits_terminal_width_and_loses_no_number(arcano, columns, language):
    arcano.run_all(
        "hand new -p Ana --cards AH 2C 3D 4S 5H 9C 9D KH KS 10S JS", "conflict start -t 8 --goal ogro=300 lobo=9"
    )
    for line in SCREENS:
        line = f"--lang {language} {line}" + (" --seed 1" if line == BIG_CHECK else "")
        output = run_on_pty(arcano, line, columns).text
        if "check" in line:
            arcano("undo")
        assert max(map(len, output.splitlines())) <= columns
        assert sorted(re.findall(r"\d", output)) == sorted(re.findall(r"\d", arcano(line))), line


def test_colour_and_no_color(arcano):
    line = "check --threat 8 --cards KH KS --roll 6"
    assert b"\x1b[1;35mCritical" in run_on_pty(arcano, line).raw
    assert b"\x1b" not in run_on_pty(arcano, line, NO_COLOR="1").raw


def test_hand_is_drawn_as_cards(arcano):
    assert "│ 10 │ │ K  │\n│  ♠ │ │  ♥ │" in run_on_pty(arcano, "hand new --cards KH 10S").text


def test_names_are_not_markup(arcano):
    name = "[/bold] :smile:"
    for line in (["player", "set", name], ["player", "list"], ["log"]):
        assert name in run_on_pty(arcano, line).text


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_suits_fall_back_to_letters_in_limited_encoding(arcano, encoding):
    for line in ("check --threat 8 --cards KH KS --roll 6", "--lang es hand new --cards KH KS"):
        for output in (
            arcano.run_process(line, {"PYTHONIOENCODING": encoding}).out,
            run_on_pty(arcano, line, PYTHONIOENCODING=encoding).text,
        ):
            assert "KH KS" in output
            assert "?" not in output


@pytest.mark.parametrize(
    "work",
    select_variations(
        [
            pytest.param("roll 100d6 --times 10000000 -q", id="writing all the time"),
            pytest.param("forecast --threat all --players 100 --trials 1000000", id="never writing"),
        ]
    ),
)
def test_slow_work_shows_progress_on_terminal(arcano, work):
    line = f"{' '.join(PROGRAM)} {work} > /dev/null"
    with Terminal(["sh", "-c", f"exec {line}"], arcano.build_environment()) as terminal:
        terminal.expect(r"Working\.\.\. \d+%")
        terminal.send("\x03")
        assert terminal.finish() == -signal.SIGINT
        assert "Traceback" not in terminal.text


@only_in_full
def test_background_job_shows_no_progress(arcano):
    work = f"{' '.join(PROGRAM)} forecast --threat all --players 100 --trials 1000000"
    # The same work in the foreground starts later, so the job has had its time to show progress once that does.
    script = f"set -m; {work} --lang es & echo job $!; sleep 0.3; {work}"
    with Terminal(["bash", "-c", script], arcano.build_environment()) as terminal:
        job = int(terminal.expect(r"job (\d+)\n")[1])
        try:
            terminal.expect(r"Working\.\.\. \d+%")
        finally:
            os.kill(job, signal.SIGKILL)
            terminal.send("\x03")
        assert Translator("es")("Working...") not in terminal.text


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_unwritable_output_is_error(arcano):
    with Path("/dev/full").open("w") as full:
        result = arcano.run_process("roll d6", stdout=full)
    assert (result.status, result.err.count("\n")) == (3, 1)


def test_slow_line_of_batch_shows_progress(arcano, tmp_path):
    (tmp_path / "prep.txt").write_text("forecast --threat all --players 100 --trials 1000000\n")
    with Terminal([*PROGRAM, "batch", "prep.txt"], arcano.build_environment()) as terminal:
        terminal.expect(r"Working\.\.\.")
        terminal.send("\x03")
        assert terminal.finish() == -signal.SIGINT


def test_terminal_with_zero_columns_shows_result(arcano):
    assert "Success" in run_on_pty(arcano, "check -t 8 --roll 8", COLUMNS="0").text


def test_force_color_applies_only_to_text_formats(arcano):
    line = "check 8 KH KS --roll 6 --effort-rolls 1 1 --label " + "x" * 80
    coloured = arcano(line, FORCE_COLOR="1")
    assert ("\x1b[1;35mCritical" in coloured, ESCAPES.sub("", coloured)) == (True, arcano(line))
    assert arcano(line, FORCE_COLOR="1", NO_COLOR="1") == arcano(line, FORCE_COLOR="0") == arcano(line)
    assert "\x1b" not in arcano(f"{line} --json", FORCE_COLOR="1") + arcano(f"{line} --markdown", FORCE_COLOR="1")
    with arcano.start("roll d6 --times 10000000", {"FORCE_COLOR": "1"}) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.wait(timeout=20), process.stderr.read()) == (141, "")


def test_force_color_colours_help_too(arcano):
    assert "\x1b[1mExamples:" in arcano("check -h", FORCE_COLOR="1")


def test_ctrl_c_stops_calling_script(arcano):
    script = f"{' '.join(PROGRAM)} forecast 8 --players 100 --trials 1000000; echo carried on"
    with Terminal(["bash", "-c", script], arcano.build_environment()) as terminal:
        terminal.expect("Working")
        terminal.send("\x03")
        assert (terminal.finish(), "carried on" in terminal.text) == (-signal.SIGINT, False)


def test_pipe_keeps_accents_in_ascii_locale(arcano):
    arcano("player set Íñigo")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert arcano.run_process("player list -q", ascii_only).out == "Íñigo\n"


def test_manual_link_shows_docs_command(arcano):
    output = arcano("docs python", FORCE_COLOR="1")
    assert ("arcano docs formats" in output, "formats.md" in output) == (True, False)


def test_markdown_shows_only_played_cards(arcano):
    arcano.write_rules("[combos.pair]\ndraw = 1")
    arcano("hand new KH KS 7C")
    post = arcano("8 KH KS --markdown")
    assert set(re.findall(r"\w+[♣♦♥♠]", post)) == {"K♥", "K♠"}
    assert "**Drawn** 1 card" in post


def test_overlong_markdown_help_prints_notice(arcano):
    assert "Discord takes 2000" in arcano.expect_notice("check --help --markdown")[1]


@pytest.mark.parametrize("name", select_variations(["SIGTERM", "SIGHUP"]))
def test_signal_restores_cursor(arcano, name):
    with Terminal(
        [*PROGRAM, *split_tokens("forecast 8 --players 100 --trials 1000000")], arcano.build_environment()
    ) as terminal:
        terminal.expect("Working")
        terminal.process.send_signal(getattr(signal, name))
        assert terminal.finish() == -getattr(signal, name)
    assert terminal.raw.rfind(b"\x1b[?25h") > terminal.raw.rfind(b"\x1b[?25l") >= 0


def test_pipe_is_never_wrapped_even_for_dumb_terminal(arcano):
    text = "word " * 40
    output = arcano.run_process(["note", text], {"TERM": "dumb", "FORCE_COLOR": "1"}).out
    assert ESCAPES.sub("", output) == f"Noted  {text.strip()}\n"

"""A row's own label, typed back, runs that row or lists it first."""

import re
from random import Random

import pytest

from arcano_cli.cli.argument_types import NameScope
from arcano_cli.cli.parsing.option_parser import OptionParser
from arcano_cli.cli.parsing.resolver import resolve_invocation
from arcano_cli.cli.parsing.tokenizer import split_prose
from arcano_cli.i18n import LANGUAGE_CODES, Translator
from arcano_cli.repl.intents.catalog import INTENTS
from arcano_cli.rules import Ruleset

from ..case_counts import scale_case_count
from ..driver import ArcanoDriver, extract_menu_commands, get_program

PARTY = """\
hand new -p Ana KH KS 7C 7D 3C
player set Beto --own-deck --own-dice
player set "María José" --own-deck
"""
TABLES = [
    PARTY,
    f"{PARTY}start 8 2xlobo=10/1d6 ogro=30/2d6 puerta=6\nAna ogro -r8",
    "hand new KH 7C\nstart 9 ogro=30/1d6",
]
ADVENTURE = '[[conflict]]\nname = "el vado"\nthreat = 8\ngoals = 30\n'
NAMES = ["Ana", "Beto", "María José", "Ana Beto", "ogro", "lobo", "lobo2", "puerta", "todos", "nobody", "Mara", "I"]
VALUES = ["3", "7", "8", "12", "+2", "-1", "2d6", "1d6", "KH KS", "K 7", "77", "pair of kings", "sin cartas", "rata=9"]
VALUES += ["turn", "easy", "full", "severo", "dynamic", "own dice"]


def parse_rows(output):
    """Return the label and the command line of each row that has one."""
    matches = (re.fullmatch(r" ?\d+  (\S.*?)  +([a-z].*)", row) for row in output)
    return {match[1]: match[2] for match in matches if match}


def generate_sentence(rng, move):
    """Return random names and values around a verb of `move`."""
    words = [*rng.sample(NAMES, rng.randint(0, 2)), *rng.sample(VALUES, rng.randint(0, 3))]
    words.insert(min(1, len(words)), rng.choice(move.verbs.split()))
    return "so " + " ".join(words)


def parse_command(arcano, command):
    """Return something that is equal for two spellings of a row's command line."""
    names = NameScope(arcano.load_table(), lambda: Ruleset().threats, lambda: ["el vado"])
    return resolve_invocation(OptionParser(get_program(), split_prose(command)), names).canonical_key


def run_line(arcano, saved, line, language):
    """Return what the REPL shows for `line` from the `saved` table."""
    arcano.table_file.write_bytes(saved)
    return arcano.run_repl(line, options=f"--lang {language} --seed 1")


@pytest.mark.parametrize("flag", ["--dynamic", "--no-dynamic", "--own-dice"])
def test_label_keeps_number_before_flag(arcano, wide_terminal, flag):
    arcano("start 8 ogro=30")
    assert extract_menu_commands(arcano.run_repl(f"the threat becomes 9, {flag}"))[0] == f"conflict set 9 {flag}"


@pytest.mark.parametrize("language", LANGUAGE_CODES)
@pytest.mark.parametrize("setup", range(len(TABLES)))
def test_label_typed_back_selects_row(tmp_path, monkeypatch, language, setup):
    monkeypatch.setenv("COLUMNS", "300")
    monkeypatch.setenv("LINES", "100")
    arcano, rng = ArcanoDriver(tmp_path), Random(f"{language}{setup}")
    (tmp_path / "adventure.toml").write_text(ADVENTURE)
    arcano("batch -q --seed 1", stdin=TABLES[setup])
    saved, options = arcano.read_table_bytes(), f"--lang {language}"
    first_list = parse_rows(arcano.run_repl("", options=options))
    rows = parse_rows(arcano.run_repl("", len(first_list) + 1, options=options))
    assert len(rows) > len(INTENTS) * 0.7  # "something else" lists every move that applies.
    for _ in range(scale_case_count(60)):
        rows |= parse_rows(arcano.run_repl(generate_sentence(rng, rng.choice(INTENTS)), options=options))
    assert arcano.read_table_bytes() == saved
    for label, command in rows.items():
        output = run_line(arcano, saved, label, language)
        if any(row.endswith(Translator(language)("something else")) for row in output):
            first = extract_menu_commands(output)[0]
            assert first == command or parse_command(arcano, first) == parse_command(arcano, command), label
        else:
            assert output[1:] == run_line(arcano, saved, command, language)[1:], label

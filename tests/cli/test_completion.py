import os
import shlex
import shutil

import pytest

from ..case_counts import select_variations
from ..driver import PROGRAM, ROOT
from ..terminal import Terminal

COMPLETIONS = ROOT / "completions"
SHELLS = {
    "bash": (["bash", "--norc", "-i"], f"source {COMPLETIONS}/arcano.bash"),
    "bash without compopt, like 3.2": (
        ["bash", "--norc", "-i"],
        f"enable -n compopt; source {COMPLETIONS}/arcano.bash",
    ),
    "zsh": (["zsh", "-f", "-i"], f"fpath=({COMPLETIONS} $fpath); autoload -U compinit; compinit -u -D"),
    "fish": (["fish", "--no-config", "-i"], f"set -g fish_autosuggestion_enabled 0; source {COMPLETIONS}/arcano.fish"),
}
# What is typed before the Tab, and the words that the command then gets.
TABS = [
    ("che", ["check"]),
    ("dama", ["damage"]),
    ("An", ["Ana María"]),
    ("8 KH og", ["8", "KH", "ogro"]),
    ("hand donate 'ana maria' q", ["hand", "donate", "ana maria", "QD"]),
    ("conflict end ea", ["conflict", "end", "easy"]),
    ("hand end", ["hand", "end-turn"]),
    ("check --pot", ["check", "--potencia"]),
    ("check --threat sev", ["check", "--threat", "severo"]),
    ("check --threat=sev", ["check", "--threat=severo"]),
    ("check --player An", ["check", "--player", "Ana María"]),
    ("check --target og", ["check", "--target", "ogro"]),
    ("check --hand --cards KH K", ["check", "--hand", "--cards", "KH", "KS"]),
    ("check -p 'ana maria' --cards q", ["check", "-p", "ana maria", "--cards", "QD"]),
    ("batch pre", ["batch", "prep.txt"]),
    ("check --target jefe:o", ["check", "--target", "jefe:orco"]),
    ("check --rules=pre", ["check", "--rules=prep.txt"]),
]


@pytest.fixture
def played(arcano):
    arcano.run_all(
        "hand new -p 'Ana María' --cards QD 2C",
        "hand new -p default --cards KH KS 3C",
        "conflict start -t 8 --goal ogro=9 lobo=3 jefe:orco=5",
    )
    return arcano


def get_completions(arcano, line):
    return [row.split("\t")[0] for row in arcano(line, _ARCANO_COMPLETE="zsh").splitlines()]


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("conflict s", ["start", "show", "set"]),
        ("man", ["mano", "manual"]),
        ("chequeo --amen", ["--amenaza"]),
        ("check --auto ''", ["success", "max", "pace"]),
        ("check --cards KH k", ["KC", "KD", "KS"]),
        ("check --hand --play KH --cards ''", ["3C", "KS"]),
        ("hand discard 3C k", ["KH", "KS"]),
        ("heri", ["herir"]),
        ("draw an", ["Ana María"]),
        ("conflict effort 3 l", ["lobo"]),
        ("conflict set l", ["lobo="]),
        ("hand draw --cards K", ["KC", "KD"]),
        ("player damage ''", ["Ana María", "default", "ogro", "lobo", "jefe:orco"]),
        ("player remove default ''", []),
        ("check a", ["Ana María", "AC", "AD", "AH", "AS"]),
        ("check 'ana maria' ogro q", ["QD"]),
        ("check KH l", ["lobo"]),
        ("odds sev", ["severo"]),
        ("threat f", ["facil", "fatal"]),
        ("player boon default --until c", ["check", "conflict"]),
        ("conflict set --remove o", ["ogro"]),
        ("check --lang es --bono-", ["--bono-esfuerzo"]),
        ("conflict effort 3 --target ''", ["ogro", "lobo", "jefe:orco"]),
        ("--home elsewhere check --player ''", []),
        ("conflict set --goal l", ["lobo="]),
        ("odds --threat a", ["all"]),
        ("'Ana María' 12 pair of ''", []),
        ("'Ana María' 12 pair of kings and ''", ["2C", "QD"]),
        ("'Ana María' 12 pair of kings ''", ["default", "ogro", "lobo", "jefe:orco", "2C", "QD"]),
        ("check --cards straight to 9", []),
        ("check --hand --play pair KH ''", ["KS"]),
        ("check --hand --cards pair of kings ''", ["3C"]),
    ],
)
def test_candidates_match_context(played, line, values):
    assert get_completions(played, line) == values


def test_levels_follow_rules_file(arcano):
    arcano.write_rules("[threats]\nnormal = 8")
    assert get_completions(arcano, "threat --level ''") == ["normal"]


def test_completing_creates_no_table(arcano):
    assert get_completions(arcano, "check --hand --cards ''") == get_completions(arcano, "check --target ''") == []
    assert not arcano.home.exists()


@pytest.mark.parametrize("shell", select_variations(list(SHELLS)))
def test_first_tab_completes_in_real_shell(played, tmp_path, shell):
    if not shutil.which(SHELLS[shell][0][0]):
        pytest.skip(f"{shell} is not installed")
    # This `arcano` completes as the real one does; run as a command, it prints its words.
    (tmp_path / "arcano").write_text(
        f'#!/bin/sh\n[ -n "$_ARCANO_COMPLETE" ] && exec {shlex.join(PROGRAM)} "$@"\n'
        'printf "got:"; printf "<%s>" "$@"; echo .\n'
    )
    (tmp_path / "arcano").chmod(0o755)
    (tmp_path / "prep.txt").touch()
    command, set_up = SHELLS[shell]
    env = played.build_environment(PATH=f"{tmp_path}:{os.environ['PATH']}", HOME=str(tmp_path), TERM="dumb")
    before = played.read_table_bytes()
    played("player set Selene --home 'mi campaña'")
    with Terminal(command, env, columns=200) as terminal:
        terminal.send(f"{set_up}; arcano ready\n")
        terminal.expect("got:<ready>")
        for raw_text, words in TABS:
            terminal.send(f"arcano {raw_text}\t\n")
            assert terminal.expect(r"got:<(.*)>\.")[1].split("><") == words
        terminal.send(f"{'set CAMP ' if shell == 'fish' else 'CAMP='}'mi campaña'\n")
        for home in ("$CAMP", '"$CAMP"', "./$CAMP/"):
            terminal.send(f"arcano --home {home} check --player Se\t\n")
            assert terminal.expect(r"got:<(.*)>\.")[1].endswith("><Selene")
        assert "not found" not in terminal.text
    assert played.read_table_bytes() == before

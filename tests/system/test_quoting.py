"""A suggested line reaches arcano unchanged in every shell, or is not suggested."""

import shutil
import subprocess

import pytest

from arcano_cli.system.quoting import quote_command

WORDS = ["Lucía", "Old Tom", "¡O'Neil!", "O'Neil $HOME", "a\\b", "a!b", "=x", "a,b", 'el "Rojo"', "D’Arc", "2x*=3", ""]


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_each_token_survives_shell(shell):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    line = "printf '%s\\n' " + quote_command(WORDS)
    assert subprocess.run([shell, "-c", line], capture_output=True, encoding="utf-8").stdout.splitlines() == WORDS


@pytest.mark.parametrize("word", ["a\\\\b", "a\\", "a\\'b", "$'x"])
def test_unquotable_token_gives_no_line(word):
    assert quote_command(["arcano", word]) is None

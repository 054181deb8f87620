"""Splitting a batch's line into tokens."""

import json
import shlex
from random import Random
from types import SimpleNamespace

import pytest

from arcano_cli.cli.batch.input import split_batch_line
from arcano_cli.system.quoting import quote_command

from ...case_counts import scale_case_count
from ...driver import get_program


def split_line(text):
    return split_batch_line(text, SimpleNamespace(program=get_program()))


@pytest.mark.parametrize("options", ["-q", "--replies"])
def test_apostrophe_inside_word_is_text(arcano, options):
    script = "start 8 Grak'thul=20 Mor'dak=10\nplayer set Kel'tara\ndamage Kel'tara 3 # it's a trap\ndamage Mor'dak 4"
    arcano(f"batch {options}", stdin=script.replace(" # it's a trap", "") if options == "--replies" else script)
    table = arcano.load_table()
    assert [(bar.name, bar.left) for bar in table.bars] == [("Grak'thul", 20), ("Mor'dak", 6)]
    assert [(player.name, player.life) for player in table.players] == [("Kel'tara", 27)]


def test_label_after_hash_keeps_apostrophes(arcano):
    reply = json.loads(arcano("batch --replies", stdin="roll d6 # Kel'tara's axe"))
    assert reply["results"][0]["label"] == "Kel'tara's axe"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("set Íñ'ígo", "Íñ'ígo"),
        ("set 'Ana María'", "Ana María"),
        ("set --name='Ana María'", "--name=Ana María"),
        ("set 'rey orco'=20", "rey orco=20"),
        ('set 4x"lobo gris"=10', "4xlobo gris=10"),
        ("set 4x'lobo gris'=10", "4xlobo gris=10"),
        ('set "O\'Neil Jr"', "O'Neil Jr"),
        ("set 'O'Neil", "ONeil"),
    ],
)
def test_quotes_around_word_or_value_still_group(text, expected):
    assert split_line(text) == (["set", expected], "")


@pytest.mark.parametrize("join", [shlex.join, quote_command])
def test_quoted_line_splits_back_into_words(join):
    rng = Random(1)
    for _ in range(scale_case_count(20_000)):
        words = ["set", *("".join(rng.choices("aOñe\u0301x4 '''\"!$=#¡\\", k=rng.randint(1, 7))) for _ in range(2))]
        if line := join(words):
            assert split_line(line) == (words, ""), line

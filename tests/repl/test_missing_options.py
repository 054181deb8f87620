"""The REPL parses a line as a shell does, and prompts for the options that its command reports as missing."""

import shutil
from random import Random

import pytest

from arcano_cli.text.fuzzy import is_abbreviation

from ..case_counts import scale_case_count, select_variations
from ..driver import PROGRAM, ROOT
from ..terminal import Terminal
from .test_fuzzing import TABLES, generate_line

CORRECTIONS = ["no wait", "no espera", "not the queens", "no tiene nada", "und", "re", "not 3", "dam ana 3"]


@pytest.fixture
def table(arcano):
    arcano.run_all("hand new -p Ana -c QD QS 7C", "hand new -p Nora", "start 8 ogro=30/1d6")
    return arcano


@pytest.mark.parametrize(
    "raw_text", [["no"], *([item] for item in CORRECTIONS), *(["Ana ogro -r6", item] for item in CORRECTIONS)], ids=str
)
def test_command_prefixes_save_nothing(table, raw_text):
    saved = table.read_table_bytes()
    table.run_repl(*raw_text)
    assert table.read_table_bytes() == saved


@pytest.mark.parametrize("setting", select_variations(range(len(TABLES)), every=3))
def test_line_that_shell_rejects_saves_nothing(arcano, setting):
    arcano.run_all("note x", *TABLES[setting])
    rng, saved, names, tried = Random(setting), arcano.read_table_bytes(), arcano.load_table().names, 0
    for line in (generate_line(rng) for _ in range(20 + scale_case_count(300))):
        starts_name = any(is_abbreviation(word, name) and word != name for word in line.split() for name in names)
        is_refused = arcano.run(line.split()).status == 2
        arcano.table_file.write_bytes(saved)
        if is_refused and not starts_name and not set(line) & set("'\""):
            tried += 1
            arcano.run_repl(line)
            assert arcano.read_table_bytes() == saved, line
    assert tried > 10


# `hand discard --random 2` stands in for the cards, and `hand redraw` gains an option that it requires.
EDITS = {
    """    player: PlayerOption = None,
) -> None:
    \"\"\"Discard cards without playing them.\"\"\"
""": """    player: PlayerOption = None,
    at_random: Annotated[int, declare_integer_option("--random N", "So many cards.", 1, 52)] = 0,
) -> None:
    if at_random:
        cards = list(map(str, load_table(ctx.obj).get_player(select_player_name(ctx.obj, player)).hand[:at_random]))
""",
    "def redraw(ctx: typer.Context, ": (
        'def redraw(ctx: typer.Context, why: Annotated[str, declare_option("--why TEXT", "The reason.")], '
    ),
}


def test_new_command_option_works_without_repl_change(table, tmp_path):
    copy = tmp_path / "copy" / "arcano_cli"
    shutil.copytree(ROOT / "arcano_cli", copy)
    source = (copy / "commands" / "hand.py").read_text("utf-8")
    for old, new in EDITS.items():
        assert old in source
        source = source.replace(old, new)
    (copy / "commands" / "hand.py").write_text(source, "utf-8")
    with Terminal([*PROGRAM, "play"], table.build_environment(PYTHONPATH=str(copy.parent))) as terminal:
        terminal.send_answer("› $", "discard Ana --random 2")
        terminal.send_answer("› $", "discard --random 1")
        terminal.send_answer("Who: $", "Nora")
        terminal.send_answer("› $", "redraw Ana")
        terminal.send_answer("The reason: $", "bad luck")
        terminal.send_answer("› $", "exit")
        assert terminal.finish() == 0
    assert table("log 3 -q").splitlines() == ["hand discard", "hand discard", "hand redraw"]
    assert [len(player.discard) for player in table.load_table().players] == [2, 1]


@pytest.mark.parametrize(
    ("raw_text", "action"),
    [
        (["damage", "3", "Nora"], "player damage"),
        (["boon", "Ana", "+1", "day"], "player boon"),
        (["discard", "Ana", "queens"], "hand discard"),
        (["end", "conflict start", "rata=3", ""], "conflict start"),
        (["note", "hola"], "note"),
    ],
    ids=str,
)
def test_each_missing_option_is_prompted(table, raw_text, action):
    assert not any("Error" in row for row in table.run_repl(*raw_text))
    assert table("log 1 -q") == f"{action}\n"


def test_missing_option_without_choices_stays_error(arcano):
    assert "--player is missing" in arcano.run_repl("player remove")[1]

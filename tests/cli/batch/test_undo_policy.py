"""A bot's user can do nothing that the owner can't undo, and can't reveal a secret without a trace."""

import io
import json
from random import Random

import pytest

from arcano_cli.cli.streams import Streams
from arcano_cli.i18n import LANGUAGE_CODES, Translator

from ...case_counts import scale_case_count, select_variations
from ...driver import get_program, run_program
from ...introspection import iter_commands

ADVENTURE = """
[[conflict]]
name = "lobos"
threat = 8
goals = "2xlobo=9/1d4"

[[conflict]]
name = "MARKED dragon"
threat = 14
note = "MARKED treasure"
goals = "MARKEDwyrm=99/3d6"
"""


@pytest.fixture
def campaign(arcano):
    arcano.run_all("hand new -p Ana -c KH KS 7C", "player set Beto --own-deck")
    (arcano.home / "adventure.toml").write_text(ADVENTURE)
    arcano.run_all("start lobos", "Ana lobo1 KH", "conflict end easy", "note the first evening")
    return arcano


class BotInput(io.StringIO):
    """Gives a bot its lines. One that starts with $ is run by the owner instead, in a shell."""

    def __init__(self, arcano, lines):
        super().__init__()
        self.arcano, self.lines = arcano, iter(lines)

    def readline(self, *_):
        for line in self.lines:
            if not line.startswith("$"):
                return line + "\n"
            self.arcano(line[1:])
        return ""


def get_replies(arcano, *lines, options=()):
    out = io.StringIO()
    streams = Streams({"ARCANO_HOME": str(arcano.home)}, BotInput(arcano, lines), out, out)
    run_program(get_program(), ["batch", "--replies", *options], streams)
    return list(map(json.loads, out.getvalue().splitlines()))


@pytest.mark.parametrize(
    ("lines", "statuses"),
    [
        (["undo", "redo"], [2, 2]),
        (["note a", "undo", "undo", "redo", "redo", "undo"], [0, 0, 2, 0, 2, 0]),
        (["note a", "note b", "undo 2", "undo", "undo"], [0, 0, 2, 0, 2]),
        (["note a", "status", "oops!", "undo"], [0, 0, 2, 0]),
        (["note a", "$note mine", "undo"], [0, 2]),
        (["note a", "$note mine", "$undo", "undo", "redo"], [0, 2, 2]),
        (["note a", "$undo", "redo"], [0, 2]),
        (["note a", "undo", "$note mine", "$undo", "redo"], [0, 0, 2]),
        *(([move, "undo"], [0, 2]) for move in ("draw Ana 47", "deal", "redraw Ana", "draw Beto QD")),
    ],
    ids=str,
)
def test_bot_undoes_only_own_last_move(campaign, lines, statuses):
    assert [reply["status"] for reply in get_replies(campaign, *lines)] == statuses


def test_bot_cannot_undo_check_that_drew_cards(campaign):
    campaign.write_rules("[combos.pair]\ndraw = 9")
    campaign("hand new Ana KH KS QC")
    assert [reply["status"] for reply in get_replies(campaign, "Ana 9 5 Q", "undo", "Ana 9 5 KK", "undo")] == [
        0,
        0,
        0,
        2,
    ]


def test_bot_table_is_limited_to_hundred_players(campaign):
    crowd = " ".join(f"-p p{number}" for number in range(98))
    joined, refused, changed = get_replies(campaign, f"hand new {crowd}", "player set Zoe", "player set Ana --life 9")
    assert (joined["status"], "at most 100 players" in refused["error"], changed["status"]) == (0, True, 0)


VALUES = "Ana Beto Eva ogro lobo lobos dragon MARK 1 2 8 47 +1 KK KH 2d6 ogro=9/1d4 turn hard full evening @everyone"


def generate_line(rng, commands):
    path, command = rng.choice(commands)
    translator = Translator(rng.choice(LANGUAGE_CODES))
    if rng.random() < 0.3:
        return translator.translate_command(rng.choice(command.adapter.epilog.splitlines()))
    options = rng.sample(sorted(command.options), rng.choice([0, 0, 1]))
    values = rng.sample(VALUES.split(), rng.choice([0, 1, 1, 2]))
    return " ".join([*map(translator.translate_keyword, path), *values, *map(translator.translate_keyword, options)])


@pytest.mark.parametrize("options", select_variations([["--markdown", "--no-hand"], []]), ids=" ".join)
def test_owner_can_restore_table_after_thousands_of_lines(campaign, options):
    table, log, rng = campaign.load_table(), campaign.get_json_rows("log"), Random(str(options))
    commands = [
        *iter_commands(),
        *[((name,), get_program().get_descendant(name)) for name in ("undo", "redo", "log")] * 3,
    ]
    given = get_replies(
        campaign, *(generate_line(rng, commands) for _ in range(1000 + scale_case_count(3000))), options=options
    )
    assert [reply for reply in given if "MARKED" in json.dumps(reply) or "bug in" in (reply["error"] or "")] == []
    assert {"undo", "redo", "log", "hand", "conflict"} <= {item["kind"] for reply in given for item in reply["results"]}
    campaign(f"undo {len(campaign.get_json_rows('log')) - len(log)}")
    assert (campaign.load_table(), campaign.get_json_rows("log")) == (table, log)

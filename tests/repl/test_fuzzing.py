"""Random lines and answers in the REPL, while a second program changes the table."""

import io
import re
from random import Random

import pytest

from arcano_cli.cli.streams import Streams
from arcano_cli.i18n import LANGUAGE_CODES
from arcano_cli.i18n.es import KEYWORDS
from arcano_cli.output.result_writer import ResultWriter
from arcano_cli.repl import loop
from arcano_cli.storage.history_store import HistoryStore

from ..case_counts import scale_case_count, select_variations
from ..driver import FakeTtyInput, extract_menu_commands, get_program, run_program

TABLES = [
    [],
    ["player set Ana", "player set Beto --own-deck --own-dice"],
    ["hand new -p Ana -c KH KS 7C 3D", "hand new -p 'Cira Luna'", "start 8 ogro=30/2d6"],
    ["hand new -p Ana -c KH KS 7C 3D", "hand new -p Alba", "start 9 3xlobo=10/1d6 puerta=6", "damage lobo1 10"],
    ["hand new -p Ana", "player set Beto --own-deck --life 0", "start 8 'Goblin 2=9/1d4' bruja=5", "damage bruja 5"],
    ["hand new -c KH 7C", "start 8 ogro=3/1d4"],
]
COMMANDS = """check defend damage heal draw donate discard boon start end round enemies effort threat set new hand
player conflict log undo status roll deal give next rest recap attacks chequeo defensa herir curar robar iniciar
ronda nueva amenaza jugador ataca muerde"""
VALUES = """Ana ana an a Alba Beto be cira luna ogro o lobo lobos lobo2 l2 goblin bruja puerta Eva KH kh 7c k 77 1 2 5 8
11 +2 -3 2d6 d8 all todos full turn easy hard severo success potencia vida ogro=9 2xrata=4/1d4 to the con , ' " = {0}
kings pair de nadie two you -a -r5 -t9 --auto --each"""
MEANWHILE = """player remove Ana|player remove Beto|conflict end|conflict set --remove lobo2|damage ogro 30|undo 2|deal
|start 8 2xlobo=3/1d4|player set Ana --name Eva|discard Ana KH|damage --all 30|hand new -p Ana|round"""
# These are the same in both languages, or are names in a random line.
ENGLISH = {word for word, spanish in KEYWORDS.items() if word not in spanish.split() and len(word) > 2}
# Each table in both languages, or for a quick run in one, by turns.
SESSIONS = [
    (setting, code) for setting in range(len(TABLES)) for code in select_variations(LANGUAGE_CODES[:: (-1) ** setting])
]


def generate_line(rng):
    words = rng.sample(COMMANDS.split(), rng.randint(0, 1)) + rng.sample(VALUES.split(), rng.randint(1, 3))
    if rng.random() < 0.4:
        rng.shuffle(words)
    if rng.random() < 0.3:  # A typo
        index = rng.randrange(len(words))
        letter = rng.randrange(len(words[index]))
        words[index] = words[index][:letter] + rng.choice(["", "e", "x"]) + words[index][letter + 1 :]
    return " ".join(words)


class RandomInput(FakeTtyInput):
    """Types numbers, single words and random lines. Before some of them, a second program makes a move."""

    def __init__(self, arcano, rng, screen, count):
        super().__init__([], screen)
        self.arcano, self.rng, self.left = arcano, rng, count
        self.is_other_program = False

    def readline(self, *_):
        rng, self.left = self.rng, self.left - 1
        if self.left < 0:
            return ""
        if rng.random() < 0.1:
            self.is_other_program = True
            self.arcano.run(rng.choice(MEANWHILE.split("|")))
            self.is_other_program = False
        line = rng.choice(["", "1", "1", str(rng.randint(1, 9)), rng.choice(VALUES.split()), generate_line(rng)])
        self.screen.write(f"{line}\n")
        return f"{line}\n"


@pytest.mark.parametrize(("setting", "language"), select_variations(SESSIONS, every=3))
def test_random_input_causes_no_crash_and_every_save_is_shown(arcano, monkeypatch, setting, language):
    arcano.run_all("note x", *TABLES[setting])
    screen, events = io.StringIO(), []
    random_input = RandomInput(arcano, Random(f"{setting} {language}"), screen, scale_case_count(1500))

    def track_calls(owner, name, event):
        real = getattr(owner, name)

        def call_and_record(*args, **named):
            result = real(*args, **named)
            events.append("" if random_input.is_other_program else event)
            return result

        monkeypatch.setattr(owner, name, call_and_record)

    track_calls(HistoryStore, "append_entry", "saved ")
    track_calls(ResultWriter, "write", "shown ")
    track_calls(RandomInput, "readline", "typed ")
    streams = Streams({"ARCANO_HOME": str(arcano.home)}, random_input, screen, screen)
    assert (
        run_program(get_program(), ["play", "--seed", "1", "--lang", language], streams),
        random_input.left < 0,
    ) == (0, True)
    assert re.findall(r"(?m)^.*(?:a bug in|un fallo de) arcano.*", screen.getvalue()) == []
    assert ("saved " in events, re.findall("saved (?!shown)", "".join(events))) == (True, [])


@pytest.mark.parametrize(("setting", "language"), select_variations(SESSIONS, every=3))
def test_menu_invokes_no_command_and_each_item_can_be_typed(arcano, monkeypatch, wide_terminal, setting, language):
    arcano.run_all("note x", *TABLES[setting])
    rng, saved, called, lists = Random(f"{setting} {language}"), arcano.read_table_bytes(), [], 0
    monkeypatch.setattr(loop, "invoke_command", lambda line, context: called.append(str(line.command)))
    for line in ["", *(generate_line(rng) for _ in range(scale_case_count(100)))]:
        called.clear()
        offers = extract_menu_commands(arcano.run_repl(line, options=f"--lang {language}"))
        lists += bool(offers)
        assert not offers or called == ["status"], line
        for offer in offers:
            assert not any("Error" in row for row in arcano.run_repl(offer.partition("; ")[0])), (line, offer)
            if language == "es":
                assert ENGLISH.isdisjoint(set(offer.replace(";", "").split()) - set(line.split())), (line, offer)
    assert (lists > 5, arcano.read_table_bytes()) == (True, saved)

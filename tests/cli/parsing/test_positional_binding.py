"""Positional arguments, the shortest forms of commands, and help that fits a screen."""

from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcano_cli.i18n import LANGUAGE_CODES, Translator

from ...case_counts import scale_case_count
from ...driver import PROGRAM, ArcanoDriver, get_program
from ...introspection import iter_commands
from ...terminal import Terminal

TABLE = """\
hand new -p Ana -c KH KS 7C 7D 3C --seed 1
hand new -p 'Beto Luna' --seed 2
hand discard -p Ana -c 3C
conflict start -t 9 --goal ogro=30/1d6 puerta=5
note uno
note dos
undo --count 2
"""
ADVENTURE = '[[conflict]]\nname = "troll"\nthreat = 8\ngoals = 9'
CHECK_LINE = ["--player Ana", "--target ogro", "--threat difícil", "--cards 7C", "--cards rey de picas", "--bonus +2"]
# For each command, options whose values may be typed bare, and then any that it needs besides.
WRITTEN_OUT = {
    "check": [*CHECK_LINE, "--seed 1"],
    "odds": CHECK_LINE,
    "advise": CHECK_LINE,
    "defend": [*CHECK_LINE, "--seed 1"],
    "effort": ["--potencia 3", "--crit x2", "--bonus -1", "--seed 1"],
    "threat": ["--level severo"],
    "hand new": ["--player Ana", "--cards QH", "--size 1", "--seed 1"],
    "hand show": ["--player Ana"],
    "hand draw": ["--player Ana", "--count 1", "--cards QH"],
    "hand discard": ["--player Ana", "--cards KH", "--cards 7C"],
    "hand recover": ["--player Ana", "--cards 3C"],
    "hand redraw": ["--player Ana", "--seed 1"],
    "hand donate": ["--player Ana", "--cards KH"],
    "hand end-turn": ["--player Ana", "--player 'Beto Luna'"],
    "player set": ["--player Cira", "--seed 1"],
    "player damage": ["--player Ana", "--player 'Beto Luna'", "--points 7"],
    "player heal": ["--player Ana", "--points 2d6+1", "--seed 1"],
    "player boon": ["--player Ana", "--bonus +1", "--until turno"],
    "player remove": ["--player Ana"],
    "conflict start": ["--conflict troll", "--threat 11", "--goal lobo=8", "--goal rata=2"],
    "conflict effort": ["--points 6", "--target ogro", "--player Ana"],
    "conflict set": ["--threat +1", "--goal lobo=8", "--goal ogro=-2"],
    "conflict end": ["--verdict easy"],
    "undo": ["--count 2"],
    "redo": ["--count 2"],
    "log": ["--player Ana", "--last 1"],
    "forecast": ["--threat 8", "--goal ogro=40", "--player Ana", "--trials 20", "--seed 1"],
}


def set_up_table(arcano):
    arcano("batch -q", stdin=TABLE)
    (arcano.home / "adventure.toml").write_text(ADVENTURE)
    return arcano


@pytest.fixture
def table(arcano):
    return set_up_table(arcano)


def test_cases_cover_every_command_with_positional_arguments():
    assert set(WRITTEN_OUT) == {" ".join(path) for path, command in iter_commands() if command.syntax.positional_types}


@pytest.mark.parametrize("command", WRITTEN_OUT)
@settings(max_examples=scale_case_count(15))
@given(data=st.data())
def test_positional_arguments_in_any_order_equal_options(command, data):
    may_be_bare = {
        argument_type.option for argument_type in get_program().get_descendant(*command.split()).syntax.positional_types
    }
    options = data.draw(st.permutations(WRITTEN_OUT[command]))
    bare = [option for option in options if option.split()[0] in may_be_bare]
    others = [option for option in options if option not in bare]
    with TemporaryDirectory() as directory:
        arcano = set_up_table(ArcanoDriver(directory))
        if command == "conflict start":
            arcano("conflict end")
        saved, results = arcano.read_table_bytes(), []
        for words in (bare, [option.partition(" ")[2] for option in bare]):
            arcano.table_file.write_bytes(saved)
            results.append((arcano(f"{command} {' '.join(words + others)} --json"), arcano.load_table()))
        assert results[0] == results[1]


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("8 KH KS --seed 1", "check -t 8 -c KH KS --seed 1"),
        ("KH difícil --seed 1", "check -t 8 -c KH --seed 1"),
        ("Ana ogro 7C 7D --seed 1", "check -p Ana --target ogro -c 7C 7D --seed 1"),
        ("beto luna ogro --seed 1", "check -p 'Beto Luna' --target ogro --seed 1"),
        ("2d6+3 --seed 1", "roll 2d6+3 --seed 1"),
        ("d20 + 1 --seed 1", "roll 1d20+1 --seed 1"),
        ("'max(d6,d8)' --seed 1", "roll 'max(d6,d8)' --seed 1"),
        ("damage Ana 3", "player damage Ana 3"),
        ("herir 2 d6 + 1 Ana --seed 1", "player damage -p Ana --points 2d6+1 --seed 1"),
        ("draw Ana 2", "hand draw 2 -p Ana"),
        ("ronda", "conflict round"),
        ("check -t8 -pAna -r6 -cKH KS --seed 1", "check -t 8 -p Ana --roll 6 -c KH KS --seed 1"),
        ("check -tsevero -r1 -1", "check -t 9 --roll 1 --bonus -1"),
    ],
)
def test_shortest_forms_infer_command(table, short, long):
    saved, result = table.read_table_bytes(), table.get_json_rows(short)
    table.table_file.write_bytes(saved)
    assert result == table.get_json_rows(long)


def test_first_token_resolves_in_selected_campaign(arcano):
    arcano("player set Ana --home other")
    assert arcano("Ana 8 -r6 --home other --field player") == "Ana\n"


@pytest.mark.parametrize(
    ("before", "line", "expected_text"),
    [
        ("player set Fatal", "fatal", "--player or --threat"),
        ("player set Fatal", "forecast fatal", "--threat or --player"),
        ("player set AS", "AS 8", "--player or --cards"),
        ("player set AS", "hand new AS", "--player or --cards"),
        ("player set D6", "D6", "check or roll"),
        ("player set D6", "defend Ana D6", "--player, --threat or --damage"),
        ("conflict set --goal 8=5", "Ana 8", "--target or --threat"),
        ("conflict set --goal ana=5", "Ana", "--player or --target"),
        ("conflict set --goal ana=5", "conflict effort 3 Ana", "--target or --player"),
        ("status", "show Ana", "hand show, conflict show or rules show"),
        ("status", "hand new Anna", "  arcano hand new Ana\n"),
        ("status", "hand new Cira", "--player"),
        ("status", "hand new -plyer Cira", "  arcano hand new --player Cira\n"),
        ("status", "conflict set ogor=5", "  arcano conflict set ogro=5\n"),
        ("end", "conflict start 8 30", "would both be --threat"),
        ("status", "odds 8 9", "takes one threat"),
        ("conflict end", "check --threat +9", "step"),
        ("status", "check --threat --json", "needs a value"),
        ("status", "check 8 -q5", "'-q5'"),
        ("status", "check 8 KZ", "'KZ' has no valid suit"),
        ("status", "hand --jsn", " --json\n"),
        ("status", "conflict set +1 +1", "would both be --threat"),
        ("status", "hand show Ana 'Beto Luna'", "would both be --player"),
        ("status", "heirr Ana 3 --lang es", "  arcano herir Ana 3 --lang es\n"),
        ("status", "Anna 8", "  arcano Ana 8\n"),
        ("status", "undo 5", "available is 4"),
        ("status", "redo 3", "available is 2"),
    ],
)
def test_ambiguous_token_is_refused_with_both_options(table, legacy_names, before, line, expected_text):
    table.run(before)
    message = table.expect_error(line)
    assert (expected_text in message, len(message.splitlines()[0]) < 200) == (True, True), message


@pytest.mark.parametrize(
    ("before", "line", "field", "value"),
    [
        ("player set Roll", "Roll 1d1", "kind", "roll"),
        ("player set Roll", "check Roll 8", "player", "Roll"),
        ("player set Fatal", "check -p Fatal -t fatal", "threat", "14"),
        ("player set Fatal", "threat fatal", "threat", "14"),
        ("player set Fatal", "damage Fatal 3", "life", "27"),
        ("player set KH", "hand discard KH -p Ana", "discarded", '["KH"]'),
        ("player set D6", "damage Ana D6", "roll.expression", "1d6"),
        ("player set D6", "damage D6 3", "life", "27"),
        ("player set D6", "check D6 8", "player", "D6"),
        ("player set 7", "damage 7 3", "life", "27"),
        ("player set 2", "damage Ana d1 + 2", "life", "27"),
        ("player set S", "hand discard K S -p Ana", "discarded", '["KS"]'),
        ("hand new -p S -c KH", "check KH S 12", "player", "S"),
        ("status", "check 8 8 --no-hand", "threat", "8"),
        ("player set 'Ana KH'", "check Ana KH 12", "player", "Ana"),
        ("player set X", "damage 3 X", "life", "27"),
        ("player set Rey", "Ana ogro rey de picas", "plays.0.cards", '["KS"]'),
        ("status", "damage Ana 2 d 1", "life", "28"),
        ("status", "conflict set ogro =7", "bars.0.left", "7"),
        ("conflict set ogro=7", "conflict set ogro += 2", "bars.0.left", "9"),
        ("player set 2", "hand draw 2 -p Ana", "deck", "45"),
        ("player set +2", "check 8 +2", "player", "+2"),
        ("player set Turn", "boon Turn --bonus 1 --until day", "name", "Turn"),
        ("conflict set --goal 8=9", "conflict effort 8 ogro", "hit.target", "ogro"),
        ("conflict set --goal 8=9", "conflict effort 8 3", "hit.target", "8"),
        ("conflict set --goal ana=5", "Ana ogro", "player", "Ana"),
        ("conflict set --goal troll=9", "Ana troll", "target", "troll"),
        ("conflict end", "start troll troll=20", "bars.0.name", "troll"),
    ],
)
def test_command_resolves_ambiguous_token(table, legacy_names, before, line, field, value):
    table(before)
    assert table(f"{line} --field {field}") == f"{value}\n"


def test_planned_conflict_name_takes_precedence(arcano):
    arcano("player set Ana")
    (arcano.home / "adventure.toml").write_text(ADVENTURE.replace("troll", "Fatal"))
    assert (arcano.get_json("forecast fatal --trials 5")["name"], arcano("start fatal -q")) == ("Fatal", "8\n")


def test_odds_for_several_players(table):
    rows = table.get_json_rows("odds 8 Ana 'Beto Luna'")
    assert (
        rows
        == table.get_json_rows("odds 8 --all")
        == [table.get_json(["odds", "8", name]) | {"player": name} for name in ("Ana", "Beto Luna")]
    )
    assert [step.split()[0] for step in table.get_steps("odds 8 --all")[1:4]] == ["Player", "Ana", "Beto"]
    assert len(table.get_json_rows("odds --all")) == 14


@pytest.mark.parametrize("language", LANGUAGE_CODES)
@pytest.mark.parametrize("path", [path for path, _ in iter_commands()], ids=" ".join)
def test_short_help_fits_screen_and_full_help_lists_every_option(arcano, path, language):
    lines = arcano([*path, "-h", "--lang", language]).splitlines()
    assert (len(lines) <= 24, max(map(len, lines)) <= 80) == (True, True)
    full = arcano([*path, "--help", "--lang", language])
    assert [
        name
        for name in get_program().get_descendant(*path).own_options
        if Translator(language).translate_keyword(name) not in full
    ] == []


@pytest.mark.parametrize("language", LANGUAGE_CODES)
def test_root_help_fits_terminal(arcano, language):
    with Terminal([*PROGRAM, "--lang", language], arcano.build_environment()) as terminal:
        assert terminal.finish() == 0
    assert len(terminal.text.splitlines()) <= 24


def test_help_takes_precedence_over_parse_error(arcano):
    assert arcano("check --nonsense -h") == arcano("check -h")
    assert arcano("note uno -h") == arcano("note -h")
    assert "no command" in arcano.expect_error("hand nonsense -h")


def test_group_chooses_from_own_and_donated_cards(table):
    table("hand donate Ana 7C")
    assert [row["player"] for row in table.get_json_rows("check --all ogro --auto max --donated")] == [
        "Ana",
        "Beto Luna",
    ]


def test_name_with_no_break_space_stays_one_token(table):
    assert table(["hand", "show", "-p", "Beto\u00a0Luna", "--field", "player"]) == "Beto Luna\n"

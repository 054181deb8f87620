import re
from contextlib import chdir
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ..case_counts import scale_case_count
from ..driver import SUGGESTION_PATTERN, ArcanoDriver
from ..introspection import iter_commands

COMMANDS = dict(iter_commands())
# No slashes or tildes, so that no random path leaves the test's own directory.
NOISE = st.text(st.characters(exclude_characters="\0/~."), max_size=6)
LIKELY = [
    "0",
    "1",
    "2",
    "6",
    "8",
    "-2",
    "KH",
    "KS",
    "7C",
    "Ana",
    "ogro",
    "ogro=5",
    "severo",
    "max",
    "easy",
    "2d6",
    "total",
]
FIRST_CONFLICT = r"(?m)^  \[\[conflicto?\]\]\n(  \w+ = .*\n){3}"  # To paste, so it is no part of the message.
ODD = ["", " ", "-", "--", "=", "1e3", "9" * 5000, "²", "[/bold]", "{0}", "\x1b[2J", "\udcff", "“", "—json", "plays.0"]
VALUES = st.sampled_from(LIKELY) | st.sampled_from(LIKELY) | st.sampled_from(ODD) | NOISE


@st.composite
def command_lines(draw):
    path = draw(st.sampled_from(list(COMMANDS)))
    options = COMMANDS[path].options
    line = [*path, *draw(st.lists(VALUES, max_size=len(COMMANDS[path].arguments) + 1))]
    for name in draw(st.lists(st.sampled_from([*options, "--help"]), max_size=4)):
        takes_value = name in options and not options[name].is_flag
        line += [
            name,
            *draw(
                st.lists(
                    VALUES,
                    min_size=takes_value,
                    max_size=takes_value * (1 + options[name].is_multiple) if takes_value else 0,
                )
            ),
        ]
    return line


@settings(max_examples=scale_case_count(1000))
@given(command_lines() | st.lists(VALUES, max_size=4), st.sampled_from(["en", "es"]))
def test_any_argv_gives_result_or_clean_error(argv, language):
    with TemporaryDirectory() as directory, chdir(directory):
        arcano = ArcanoDriver(directory)
        arcano("batch", stdin="hand new -p Ana --cards KH KS 7C\nconflict start -t 8 --goal ogro=30 --dynamic")
        before = arcano.read_table_bytes()
        status, out, err = arcano.run(argv, ARCANO_LANG=language)
        assert "\x1b" not in out + err
        err = re.sub(r"(?m)^Not[ea]: .*\n", "", re.sub(FIRST_CONFLICT, "", re.sub(SUGGESTION_PATTERN, "", err)))
        if status == 2 or (status == 3 and {"--home", "--rules"} & set(argv)):
            assert (out, arcano.read_table_bytes()) == ("", before)
            assert 1 <= len(err.splitlines()) <= 3
        else:
            assert (status, err) == (0, "") or (status, "--exit-status" in argv) == (1, True)


@pytest.mark.parametrize(
    "argv",
    [
        ["check", "—threat", "8", "–cards", "KH", "KS", "--roll", "6"],
        ["check", "--threat\u00a08", "--cards\u00a0KH\u00a0KS", "--roll", "６"],
        ["Check", "--THREAT=8", "--cards=KH", "KS", "--roll", " 6 "],
        ["check", "--cards", "KH", "--roll", "6", "-c", "KS", "-t", "“difícil”"],
    ],
)
def test_pasted_typography_parses_like_ascii(arcano, argv):
    assert arcano([*argv, "-q"]) == "16\n"


def test_option_never_consumes_next_option_as_value(arcano):
    assert "--player needs a value" in arcano.expect_error("hand new --player --all")


def test_version_and_help_forms(arcano):
    assert arcano("--version") == "arcano 6.0.0\n"
    assert arcano("help hand new") == arcano("hand new -h") == arcano("hand -h new") != arcano("hand new --help")
    assert arcano("") == arcano("-h") != arcano("--help")

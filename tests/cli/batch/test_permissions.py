"""Under `batch --replies` a line is untrusted, and can reach nothing but the batch's own campaign."""

import json
import os
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from arcano_cli.i18n import LANGUAGE_CODES, Translator

from ...case_counts import select_variations
from ...driver import ROOT, ArcanoDriver
from ...introspection import iter_commands

SECRET = "THE-TOKEN"
WATCHED = ("open", "sqlite3.connect", "os.mkdir", "os.rename", "os.remove", "os.listdir", "os.scandir")
_watchers = []
sys.addaudithook(lambda event, args: _watchers and event in WATCHED and _watchers[-1].append(args[0]))


@contextmanager
def track_file_access():
    """Gathers each path that this process opens, makes, lists or removes, apart from Python's and arcano's own."""
    _watchers.append(touched := [])
    yield touched
    paths = [os.path.abspath(path) for path in _watchers.pop() if not isinstance(path, int) and path != ":memory:"]  # noqa: PTH100
    touched[:] = [path for path in paths if not path.startswith((str(ROOT), sys.prefix, sys.base_prefix))]


def read_directory(directory):
    return {path: path.is_file() and path.read_bytes() for path in Path(directory).rglob("*")}


@pytest.fixture
def bot(arcano):
    Path("outside").mkdir()
    Path("outside/.env").write_text(f"TOKEN = {SECRET}")
    ArcanoDriver("outside/campaign").run_all(f"note {SECRET}")
    arcano.run_all("hand new -p Ana -c KH KS", "start 8 ogro=99/1d4")
    (arcano.home / "adventure.toml").write_text('[[conflict]]\nname = "troll"\nthreat = 8\nwin = 50\ngoals = 9')
    return arcano


def get_replies(bot, *lines, options=""):
    return list(map(json.loads, bot.run(f"batch --replies {options}", stdin="\n".join(lines)).out.splitlines()))


def iter_probe_lines(path, command, translator):
    """The command alone and as its example, with each option and without. Every value names something outside."""
    example = translator.translate_command(command.find_example()).partition(" > ")[0]
    for start in {" ".join(map(translator.translate_keyword, path)), example}:
        yield start
        for value in ("outside/.env", "outside/campaign", "outside/new"):
            yield f"{start} {value}"
            for name, option in command.options.items():
                yield f"{start} {translator.translate_keyword(name)}" + ("" if option.is_flag else f" {value}")


@pytest.mark.parametrize("language", select_variations(LANGUAGE_CODES))
@pytest.mark.parametrize(
    ("path", "command"), select_variations(list(iter_commands()), every=3), ids=lambda item: str(item) or "arcano"
)
def test_no_command_or_option_reaches_outside_campaign(bot, path, command, language):
    lines = sorted(set(iter_probe_lines(path, command, Translator(language))))
    outside, adventure = read_directory("outside"), (bot.home / "adventure.toml").read_bytes()
    with track_file_access() as touched:
        given = get_replies(bot, *lines)
    assert len(given) == len(lines)
    assert {Path(item).name for item in touched} <= {"home", "table.db"}
    assert [item for item in touched if not Path(item).is_relative_to(bot.home)] == []
    assert read_directory("outside") == outside
    assert sorted(item.name for item in bot.home.iterdir()) == ["adventure.toml", "table.db"]
    assert (bot.home / "adventure.toml").read_bytes() == adventure
    assert SECRET not in json.dumps(given)
    assert [reply for reply in given if "bug in arcano" in (reply["error"] or "")] == []


def test_audit_hook_detects_access_outside_campaign(bot):
    with track_file_access() as touched:
        bot.run("batch", stdin="check 8 --rules outside/.env")
    assert str(Path("outside/.env").absolute()) in touched


@pytest.mark.parametrize(
    "line",
    [
        *(f"undo {option} outside/campaign" for option in ("--home", "--carpeta", "-home", "—home", "--HOME")),
        *("check 8 --rules=outside/.env", "8 --reglas outside/.env", "check -h --rules outside/.env"),
        *("conflict list --file outside/.env", "start troll --archivo outside/.env", "note hola --home outside"),
        *("8 --seed 1", "1d20 --semilla 1", "deal --seed 1", "hand new Ana --json", "log --csv", "log --field results"),
        *("rules init", "crear", "repair", "completion bash", "forecast", "pronostico 8", "batch", "play", "8 --ask"),
    ],
)
def test_denied_line_opens_no_named_file(bot, line):
    before = read_directory(".")
    with track_file_access() as touched:
        [reply] = get_replies(bot, line)
    assert "can't be used through a bot." in reply["error"]
    assert [item for item in touched if "outside" in item] == []
    assert read_directory(".") == before


def test_ordinary_examples_are_allowed(bot):
    examples = [example for _, command in iter_commands() for example in command.adapter.epilog.splitlines()]
    given = get_replies(bot, *examples, "8 --no-ask", "8 --lang es", "8 -q", "forecast -h")
    barred = {reply["error"].split(" can't")[0] for reply in given if "through a bot" in (reply["error"] or "")}
    assert barred == {"--csv", "batch", "play", "forecast", "completion", "repair", "rules init", "The adventure"}


def test_batch_owner_still_sets_directory_rules_and_seed(bot):
    Path("mine.toml").write_text("[cards]\nQ = 5")
    [reply] = get_replies(bot, "8 QH", options="--home outside/campaign --rules mine.toml --seed 42")
    assert reply["results"][0]["total"] == 6 + 5


@pytest.mark.parametrize("rules", ["[cards]\nQ = 5", "not toml"])
@pytest.mark.parametrize("form", ["", "--markdown"])
def test_replies_hide_campaign_path(bot, rules, form):
    server = Path("server_folder").absolute()
    server.mkdir()
    (server / "mine.toml").write_text(rules)
    options = f"--home {server}/campaign --rules {server}/mine.toml {form}"
    for reply in get_replies(bot, "rules show", "conflict list", "advise 8 KH -r6", options=options):
        posted = " ".join([reply["text"], reply["error"] or "", *reply["notes"]])
        assert posted.strip()
        assert "server" not in json.dumps(reply)


@pytest.mark.parametrize("line", ["conflict list", "start troll", "start trol", "start --conflict troll"])
def test_no_line_reads_adventure(bot, line):
    bot("conflict end")
    with track_file_access() as touched:
        [reply] = get_replies(bot, line)
    assert reply["error"].startswith("The adventure can't be used through a bot.")
    assert {Path(item).name for item in touched} <= {"table.db"}


def test_conflict_end_and_log_hide_next_conflict(bot):
    assert "troll" in bot("conflict end")
    assert "troll" not in json.dumps(get_replies(bot, "log", "start 8 ogro=9", "conflict end"))

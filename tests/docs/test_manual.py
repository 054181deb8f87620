"""If one of these fails after a deliberate change, run `python -m tests.docs.refresh` and read the diff."""

import doctest
import inspect
import re
import shutil
import subprocess
from importlib import import_module

import pytest

from arcano_cli.i18n import LANGUAGE_CODES, Translator

from ..case_counts import only_in_full, select_variations
from ..driver import ArcanoDriver
from ..introspection import iter_commands
from ..terminal import Terminal
from .examples import DOCS, PAGES, build_shell_environment, extract_files, refresh_page
from .generated import generate_files

# Their forecasts take longer than all the other pages together.
SLOW_PAGES = [DOCS / "preparing.md", DOCS / "guia.md"]
WITH_EXAMPLES = [page for page in PAGES if re.search("```(console|play|terminal)", page.read_text("utf-8"))]


@pytest.mark.parametrize(
    "page",
    [pytest.param(page, id=page.stem, marks=only_in_full if page in SLOW_PAGES else ()) for page in WITH_EXAMPLES],
)
def test_example_output_matches_page(page):
    if "| jq" in page.read_text("utf-8") and not shutil.which("jq"):
        pytest.skip("jq is not installed")
    assert refresh_page(page) == page.read_text("utf-8")


@pytest.mark.parametrize("page", PAGES[1:], ids=lambda page: page.stem)
def test_each_page_states_audience_and_starts_with_tested_example(page):
    text = page.read_text("utf-8")
    assert re.match(r"# .*\n\n(This page is for|Esta página es para) ", text)
    assert re.match(r"```(console|play \d+|python\n>>>|toml \w+\.toml)", text[text.index("```") :])


@only_in_full
@pytest.mark.parametrize("shell", select_variations(["bash --norc", "zsh -f"]))
def test_readme_examples_run(tmp_path, shell):
    """An interactive shell is used, since there zsh has no comments. CI runs the two lines that install arcano."""
    if not shutil.which(shell.split()[0]):
        pytest.skip("that shell is not installed")
    readme = PAGES[0].read_text("utf-8")
    lines = re.findall(
        r"(?m)(?<=\| `)arcano [^`]*|^arcano [^›\n]*$", "".join(re.findall(r"(?ms)```sh.*?```|^\|.*?$", readme))
    )
    pasted = "".join(f"{line}\necho status=$?\n" for line in lines)
    env = build_shell_environment(tmp_path)
    done = subprocess.run(
        [*shell.split(), "-i"], input=pasted, env=env, text=True, capture_output=True, start_new_session=True
    )
    assert lines
    assert re.findall(r"status=(\d+)", done.stdout) == ["0"] * len(lines)


def test_evening_example_covers_threat_changes_undo_and_next_conflict():
    evening = (DOCS / "evening.md").read_text("utf-8")
    changes = re.findall(r"(?mi)^(?!Undone|21:30).*threat +(\d+ → \d+)", evening)
    assert changes == ["8 → 9", "9 → 8", "9 → 8", "8 → 6"]
    assert re.search(r"(?s)Undone.*Next threat +9 \(Severo\)", evening)


@pytest.mark.parametrize("name", ["day", "evening", "table", "guia", "preparing", "choosing", "scripting"])
def test_repl_examples_have_no_error(name):
    assert "Error:" not in (DOCS / f"{name}.md").read_text("utf-8")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "\n>>> " in page.read_text("utf-8")], ids=lambda page: page.stem
)
def test_python_examples_pass(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in extract_files(page).items():
        (tmp_path / name).write_text(text, "utf-8")
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pytest.mark.parametrize("module_name", ["rules", "config", "analysis.forecast"])
def test_python_page_has_each_public_name_and_function_parameter(module_name):
    words = set(re.findall(r"\w+", (DOCS / "python.md").read_text("utf-8")))
    module = import_module(f"arcano_cli.{module_name}")
    functions = filter(inspect.isfunction, (getattr(module, name) for name in module.__all__))
    parameters = {parameter for function in functions for parameter in inspect.signature(function).parameters}
    assert {*module.__all__, *parameters} - words == set()


def test_generated_files_are_fresh():
    def extract_content(path, text):
        # The picture's coordinates belong to rich, and may move with its version.
        return re.sub(r"(?s)<style>.*</style>|<[^>]*>|\s", "", text) if path.suffix == ".svg" else text

    for path, text in generate_files().items():
        assert extract_content(path, path.read_text("utf-8")) == extract_content(path, text), path.name


def test_every_page_is_listed_and_shown(arcano):
    index = arcano("docs")
    assert "(arcano_cli/docs/index.md)" in PAGES[0].read_text("utf-8")
    for page in set(PAGES[1:]) - {DOCS / "index.md"}:
        assert f"`{page.stem}`" in index
        assert arcano(f"docs {page.stem}") == page.read_text("utf-8")
    assert arcano.get_suggestions("docs evning") == ["docs evening"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_resolve(page):
    assert [
        link for link in re.findall(r"\]\((.*?)\)", page.read_text("utf-8")) if not (page.parent / link).exists()
    ] == []


EXAMPLES = sorted({example for _, command in iter_commands() for example in command.adapter.epilog.splitlines()})


@pytest.mark.parametrize(
    "example",
    select_variations([example for example in EXAMPLES if not re.search("--ask|arcano play( |$)", example)], every=3),
)
@pytest.mark.parametrize("language", select_variations(LANGUAGE_CODES))
def test_examples_in_help_run(arcano, tmp_path, example, language):
    (tmp_path / "prep.txt").write_text("roll d6")
    arcano.run_all(
        "hand new -p Ana --cards KH 7C 7D", "hand new -p Beto", "hand new -p default -c 3C 7D QS", "discard QS"
    )
    arcano.run_all("conflict start -t 8 --goal ogro=30/1d6", "note x", "undo")
    (arcano.home / "adventure.toml").write_text('[[conflict]]\nname = "troll"\nthreat = 8\ngoals = 9')
    example = Translator(language).translate_command(example)
    if Translator(language).translate_command("conflict start") in example:
        arcano("conflict end")
    piped, _, line = example.partition(" > ")[0].rpartition("arcano ")
    assert arcano(line, stdin=piped.removeprefix("echo").strip(" |'"))


@only_in_full
def test_manual_scripts_run_without_prompts(tmp_path):
    page = DOCS / "scripting.md"
    ArcanoDriver(tmp_path).run_all("hand new KH KS", "player set you --own-dice")
    for name, text in extract_files(page).items():
        (tmp_path / name).write_text(text, "utf-8")
    lines = re.findall(r"(?m)^\$ (.*)", page.read_text("utf-8"))
    script = "\n".join([f"cd {tmp_path}", *lines, "echo all done"])
    with Terminal(["bash", "-c", script], build_shell_environment(tmp_path)) as terminal:
        terminal.expect("all done")
        assert "Error" not in terminal.text

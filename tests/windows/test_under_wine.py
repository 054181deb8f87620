import csv
import json
import os
import re
import subprocess
import time

import pytest

from ..released.scenarios import FILES, SCENARIOS
from ..terminal import Terminal
from .wine import PYTHON, WINE_DIRECTORY, WindowsDriver, build_wine_environment, to_windows_path

pytestmark = pytest.mark.skipif("ARCANO_WINE" not in os.environ, reason="needs the folder that .ci/windows sets up")

ADVENTURE = '\ufeff[[conflicto]]\r\nnombre = "Río"\r\namenaza = "difícil"\r\nbarras = { "dragón" = 40 }\r\n'
EVENING = """\
player set Íñigo --potencia 3
player set Łukasz --own-deck
hand new --all
hand new -p inigo -c KH KS 7C 7D 3C
hand new -p Łukasz -c 3D 9S
conflict start rio --file aventura.toml
player boon Łukasz --effort-dice 1 --label Bendición --until conflict
hand donate 3C -p inigo
check Łukasz dragon 3C 3D --label añagaza
check --all --auto pace --checks 3
hand recover 3C -p inigo
hand redraw -p inigo
player damage --all 2d6!+9
conflict round
note El dragón dijo «basta»
undo
redo
status
log --stats --since today
forecast --file aventura.toml --current --trials 200
roll 4d6r1!kh3 (2d6+3)x2
roll 4d6dl1 --odds
rules sheet
"""


@pytest.fixture(scope="module", autouse=True)
def wine_server():
    """Started first, Wine's background programs hold no test's pipes open."""
    quietly = {
        "env": build_wine_environment(),
        "stdin": subprocess.DEVNULL,
        "stdout": subprocess.DEVNULL,
        "stderr": subprocess.DEVNULL,
    }
    subprocess.run(["wineserver", "-p"], **quietly)
    subprocess.run(["wineboot"], **quietly, check=True)
    yield
    subprocess.run(["wineserver", "-k"], **quietly)


@pytest.fixture
def windows(tmp_path):
    (tmp_path / "aventura.toml").write_bytes(ADVENTURE.encode())
    return WindowsDriver(tmp_path)


def normalize_output(text):
    """Without the clock, and the quotes that a POSIX shell gets around an accented name."""
    return re.sub(r"[\d-]{10}T[\d:]{8}Z|\b\d\d:\d\d\b", "", re.sub(r"'(\S+igo)'", r"\1", text))


@pytest.mark.parametrize(
    "line", ["check 8 KH KS --seed 1", "effort --crit 2 --seed 1", "threat severo", "hand new --seed 1"]
)
def test_main_commands_run(windows, arcano, line):
    assert windows(line) == arcano(line)


@pytest.mark.parametrize("form", ["--json", "--lang es", "--markdown"])
def test_saved_evening_with_accents_matches_linux(windows, arcano, form):
    line = f"batch --seed 7 {form}"
    assert normalize_output(windows(line, stdin=EVENING)) == normalize_output(arcano(line, stdin=EVENING))
    assert "El dragón dijo «basta»" in windows("log --last 1")
    assert windows("player list -q").split() == ["Íñigo", "Łukasz"]


def test_recorded_commands_match_linux(windows, arcano, tmp_path):
    (tmp_path / "mine.toml").write_text(FILES["mine.toml"], "utf-8")
    lines = [line for name in ("checks", "effort and threat", "rolls", "an evening") for line in SCENARIOS[name]]
    lines = [line for line in lines if "repair" not in line]  # It prints a path.
    script = "\n".join([*lines, "--rules mine.toml odds -t normal --opening-hand"])
    theirs, ours = (system.run("batch --json", stdin=script) for system in (windows, arcano))
    assert (theirs.status, normalize_output(theirs.out)) == (ours.status, normalize_output(ours.out))
    assert ours.out.count("\n") > len(lines)


def test_dry_run_and_repair_release_files(windows, tmp_path):
    windows("batch -q", stdin="note uno\nnote dos\nnote tres")
    assert windows("batch --dry-run -q", stdin="undo") == "note\n"
    [table] = tmp_path.glob("*/table.db")
    table.write_bytes(table.read_bytes().replace(b'"dos"', b'"DOS"'))
    assert windows("repair --field lost") == "[2]\n"
    assert windows("log --field summary").split() == ["uno", "tres"]


CONSOLE_READER_SCRIPT = """
import ctypes, json, subprocess, sys
from ctypes import wintypes

for line in sys.argv[1:]:
    subprocess.run(line)
kernel = ctypes.windll.kernel32
kernel.GetStdHandle.restype = wintypes.HANDLE
console, cells, read = wintypes.HANDLE(kernel.GetStdHandle(-11)), 80 * 50, wintypes.DWORD()
text, colours = ctypes.create_unicode_buffer(cells + 1), (wintypes.WORD * cells)()
kernel.ReadConsoleOutputCharacterW(console, text, cells, 0, ctypes.byref(read))
kernel.ReadConsoleOutputAttribute(console, colours, cells, 0, ctypes.byref(read))
with open("screen.json", "w") as file:
    json.dump([text.value, len(set(colours[: read.value]))], file)
"""


def start_console(windows, *lines):
    return Terminal(
        ["env", "-C", windows.directory, "wine", PYTHON, "-c", CONSOLE_READER_SCRIPT, *lines],
        windows.build_environment(),
    )


def test_classic_console_shows_colour_and_no_escape_codes(windows):
    lines = ["check -t 8 -c KH KS --roll 6", "hand new -p Íñigo", "status", "roll d4 --times 2", "check 8 KX"]
    slow = "forecast -t 8 --players 4 --rounds 1 --trials 20000"
    with start_console(windows, *(f"arcano {line}" for line in (*lines, slow))) as terminal:
        assert terminal.finish() == 0
    screen, colours = json.loads((windows.directory / "screen.json").read_text())
    assert all(text in screen for text in ("Critical ×2", "K♥ K♠", "Íñigo", "Error:", "nine times in ten"))
    assert (re.findall(r"\x1b|\[[0-9;?]+[a-zA-Z]|Working", screen), colours > 2) == ([], True)


def send_slowly(terminal, question, answer):
    terminal.expect(question)
    time.sleep(2)  # Wine's console loses a key that comes before the program reads.
    terminal.send(f"{answer}\r")


def test_ask_works_on_console(windows):
    with start_console(windows, "arcano check 8 KH KS --ask --seed 42") as terminal:
        send_slowly(terminal, "Play:", "2")
        send_slowly(terminal, "alone", "4 5")
        assert terminal.finish() == 0
    screen, _ = json.loads((windows.directory / "screen.json").read_text())
    assert "Critical ×2: 16 against 8 (Difícil), Effort 9" in screen


def test_prompt_works_on_console(windows):
    windows("batch -q", stdin="hand new -p Íñigo -c KH KS\nstart 8 ogro=20 puerta=6")
    with start_console(windows, "arcano play --seed 42") as terminal:
        send_slowly(terminal, r"puerta\s*6\s*›", "inig o")
        send_slowly(terminal, "Play:", "2")
        send_slowly(terminal, r"ogro\s*17,", 'note O\'Neil ve "C:\\mapas"')
        send_slowly(terminal, "Noted", "exit")
        assert terminal.finish() == 0
    assert "Critical ×2 · Íñigo" in json.loads((windows.directory / "screen.json").read_text())[0]
    assert windows("log 1 --field summary") == 'O\'Neil ve "C:\\mapas"\n'


def test_pipe_is_utf8_unless_encoding_was_chosen(windows):
    windows("batch -q", stdin="player set Łukasz\nplayer set Íñigo")
    names = [row["name"] for row in csv.DictReader(windows("player list --csv").splitlines())]
    assert names == ["Łukasz", "Íñigo"]
    assert "Íñigo".encode("cp1252") in windows.start(PYTHON, "-m", "arcano_cli", "status", PYTHONIOENCODING="cp1252")[1]


def test_utf16_file_is_refused_clearly(windows, tmp_path):
    (tmp_path / "prep.txt").write_bytes("roll d6".encode("utf-16"))
    status, _, err = windows.run("batch prep.txt")
    assert (status, "not UTF-8" in err) == (2, True)


IN_CMD = """
import json, subprocess, sys
done = subprocess.run(sys.argv[1], shell=True, capture_output=True, encoding="utf-8")
print(json.dumps([done.returncode, done.stdout, done.stderr]))
"""


def get_suggestions(windows, tmp_path, name):
    owner = ["-p", name, "--home", to_windows_path(tmp_path / "mi camp" / "uno")]
    windows(["hand", "new", *owner, "--cards", "7D"])
    output = windows(["advise", "8", "--roll", "7", *owner])
    return [row.strip() for row in output.splitlines() if row.startswith("  arcano")]


@pytest.mark.parametrize("name", ["Ana Maria", "D'Artagnan", "a&echo b", "a b\\"])
def test_suggested_line_runs_in_cmd(windows, tmp_path, name):
    [line] = get_suggestions(windows, tmp_path, name)
    assert windows.run_python(IN_CMD, f"{line} --field player") == [0, f"{name}\n", ""]


@pytest.mark.parametrize("name", ["%PATH%", 'el "Rojo" $x'])
def test_unquotable_line_is_not_suggested(windows, tmp_path, name):
    assert get_suggestions(windows, tmp_path, name) == []


def test_backslash_in_batch_is_part_of_path(windows, tmp_path):
    home = to_windows_path(tmp_path)
    windows("batch -q", stdin=f'--home {home}\\camp\\dos player set Eva\n--home "{home}\\mi camp\\" player set Eva')
    assert {str(path.parent.relative_to(tmp_path)) for path in tmp_path.rglob("table.db")} == {"camp/dos", "mi camp"}


PIPE_CLOSING_SCRIPT = """
import json, subprocess
process = subprocess.Popen("arcano roll 1d8 --times 1000000 -q", stdout=subprocess.PIPE, stderr=subprocess.PIPE)
process.stdout.readline()
process.stdout.close()
print(json.dumps([process.stderr.read().decode(), process.wait()]))
"""


def test_closed_pipe_is_quiet(windows):
    assert windows.run_python(PIPE_CLOSING_SCRIPT) == ["", 141]


WITHOUT_LOCALE_VARIABLES = """
import io, json, os
from arcano_cli.cli.streams import Streams
from arcano_cli.cli.main import run_program
from arcano_cli.cli.command_spec import Command
from arcano_cli.commands import app
from arcano_cli.cli.typer_adapter import build_root_command
out = io.StringIO()
run_program(Command(build_root_command(app)), ["threat", "8"], Streams({}, io.StringIO(), out, out))
print(json.dumps(out.getvalue().split()[0]))
"""


@pytest.mark.parametrize(("display", "word"), [("es_ES.UTF-8", "Amenaza"), ("C.UTF-8", "Threat")])
def test_display_language_is_followed(windows, display, word):
    assert windows.run_python(WITHOUT_LOCALE_VARIABLES, LC_ALL=display, LOCPATH=str(WINE_DIRECTORY / "locales")) == word


def test_nul_is_no_terminal(windows):
    status, _, err = windows.run_python(IN_CMD, "arcano check -t 8 --ask <NUL")
    assert (status, "needs a terminal" in err) == (2, True)


def test_no_cell_is_formula_when_split_at_semicolons(windows):
    assert windows(["note", "x;=1+1;y", "--csv"]).splitlines()[1] == "x;'=1+1;y"

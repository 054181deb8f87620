"""With `arcano_cli/repl` and its line in the list of commands deleted, every other command works."""

import re
import shutil

import pytest

from ..case_counts import only_in_full
from ..driver import PROGRAM, ROOT, split_tokens
from ..introspection import iter_commands
from ..terminal import Terminal


@pytest.fixture
def environ_without_repl(tmp_path):
    """The variables under which a real process runs such a copy."""
    copy = tmp_path / "copy" / "arcano_cli"
    shutil.copytree(ROOT / "arcano_cli", copy, ignore=shutil.ignore_patterns("repl"))
    listing = copy / "commands" / "__init__.py"
    listing.write_text(re.sub(r'.*CommandEntry\("play".*\n', "", listing.read_text("utf-8")), "utf-8")
    return {"PYTHONPATH": str(copy.parent)}


@only_in_full
def test_other_commands_work_without_repl_package(arcano, tmp_path, environ_without_repl):
    commands = [command for path, command in iter_commands() if path != ("play",) and path]
    lines = [f"{command} --help" for command in commands]
    lines += [command.find_example().partition(" > ")[0] for command in commands if str(command) != "forecast"]
    (tmp_path / "lines.txt").write_text("\n".join([*lines, "forecast 8 --trials 9", "chek 8", "8 KH 6"]), "utf-8")

    def run_batch(environ):
        shutil.rmtree(arcano.home, ignore_errors=True)
        status, out, err = arcano.run_process("batch lines.txt --keep-going --seed 1", environ)
        return status, re.sub(r"\d\d:\d\d", "", out), err

    assert run_batch(environ_without_repl) == run_batch({})
    assert "no command 'play'" in arcano.run_process("play", environ_without_repl).err


def test_prompts_work_without_repl_package(arcano, environ_without_repl):
    arcano.run_all("hand new -p Ana -c KH KS", "player set Ana --own-dice", "start 8 ogro=9 puerta=9")
    with Terminal(
        [*PROGRAM, *split_tokens("check Ana --ask")], arcano.build_environment(**environ_without_repl)
    ) as terminal:
        for question, answer in [("target", "pu"), ("d8", "6"), ("Play: ", "kings"), ("2d6", "7")]:
            terminal.send_answer(question, answer)
        assert terminal.finish() == 0
    assert arcano.load_table().bars[1].left == 9 - 7

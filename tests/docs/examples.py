"""Running the examples in the manual.

In a `console` block each `$` line is run by bash, and is followed by what it prints. A block whose
language is followed by a file name is saved under that name first. A page has one campaign, in that folder.

A `play` block is a sitting at the prompt, with the seed that follows that word. A `terminal` block is one command
on a terminal, with the answers that it is given.
"""

import os
import re
import shlex
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from ..driver import PROGRAM, ROOT, ArcanoDriver
from ..terminal import ESCAPES

DOCS = ROOT / "arcano_cli" / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]

_BLOCK = re.compile(r"(?ms)^```(?P<language>\w+) ?(?P<file>\S*)\n(?P<body>.*?)^```$")
# A question is a few words and a colon, often with a hint in brackets.
QUESTION = (
    r"Which\?|¿Cuál\?|[^:\n]* \((?:Enter|[0a] |5, |such |como |un |C, )[^()\n]*\):"
    r"|[^:\n]*'s target:|Objetivo de [^:\n]*:"
    r"|(?:Play|Who|Name|Which \w+(?: attacks)?|Until the end of|Points of each):"
    r"|(?:Jugada|Quién|Nombre|Qué \w+(?: ataca)?|Hasta el final de|Puntos de cada uno):"
)
_CLOCK = {r"\b\d{4}-\d\d-\d\d\b": "2026-12-25", r"\b\d\d:\d\d\b": "21:30"}


def replace_clock(text):
    for pattern, fixed in _CLOCK.items():
        text = re.sub(pattern, fixed, text)
    return text


def extract_inputs(transcript):
    """Return what follows each prompt or question."""
    return re.findall(rf"(?m)^(?:.* ›|{QUESTION}) ?(.*)$", transcript)


def list_repl_sessions(page):
    blocks = _BLOCK.finditer(page.read_text("utf-8"))
    return [(block["file"], block["body"]) for block in blocks if block["language"] == "play"]


def extract_files(page):
    return {block["file"]: block["body"] for block in _BLOCK.finditer(page.read_text("utf-8")) if "." in block["file"]}


def build_shell_environment(directory, **environ):
    """For a shell in which `arcano` is this checkout's, and has its campaign in `directory`."""
    (directory / "arcano").write_text(f'#!/bin/sh\nexec {shlex.join(PROGRAM)} "$@"\n')
    (directory / "arcano").chmod(0o755)
    return ArcanoDriver(directory).build_environment(PATH=f"{directory}:{os.environ['PATH']}", **environ)


def refresh_page(page):
    with TemporaryDirectory() as name:
        directory = Path(name)
        language = "es" if page.stem == "guia" else "en"
        env = build_shell_environment(directory, ARCANO_LANG=language)

        def run(line):
            kwargs = {"cwd": directory, "env": env, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
            printed = subprocess.run(["bash", "-c", line[2:]], encoding="utf-8", **kwargs).stdout
            return f"{line}\n{replace_clock(printed)}"

        def refresh(block):
            if block["language"] == "play":
                output = ArcanoDriver(directory).run_repl(
                    *extract_inputs(block["body"]), options=f"--seed {block['file']} --lang {language}"
                )
                return f"```play {block['file']}\n" + replace_clock("\n".join(output)) + "\n```"
            if block["language"] == "terminal":
                line = block["body"].splitlines()[0]
                raw_text = f"{line.removeprefix('$ arcano ')} --lang {language}"
                output = ESCAPES.sub(
                    "", ArcanoDriver(directory).run_on_terminal(raw_text, *extract_inputs(block["body"])).getvalue()
                )
                return "\n".join(["```terminal", line, *map(str.rstrip, output.splitlines()), "```"])
            if block["file"]:
                (directory / block["file"]).write_text(block["body"], "utf-8")
            if block["language"] != "console":
                return block[0]
            return (
                "```console\n" + "".join(run(line) for line in block["body"].splitlines() if line[:2] == "$ ") + "```"
            )

        return _BLOCK.sub(refresh, page.read_text("utf-8"))

"""Completion and pasted lines in a real PowerShell, which ARCANO_PWSH names."""

import json
import os
import shlex
import subprocess

import pytest

from arcano_cli.system import quoting

from ..driver import PROGRAM, ROOT

pytestmark = pytest.mark.skipif("ARCANO_PWSH" not in os.environ, reason="needs PowerShell")

TABS = {
    "arcano che": ["check"],
    "arcano dama": ["damage"],
    "arcano An": ["'Ana María'"],
    "arcano donate 'ana maria' 1": ["10S"],
    "arcano conflict s": ["start", "show", "set"],
    "arcano check --pot": ["--potencia"],
    "arcano check --threat=sev": ["--threat=severo"],
    "arcano check --auto ": ["success", "max", "pace"],
    "arcano check -p d": ["'D''Artagnan'"],
    "arcano check -p 'ana m": ["'Ana María'"],
    "arcano check 'ana maria' 7D 1": ["10S"],
    "arcano check --target jefe:o": ["jefe:orco"],
    "arcano batch pre": ["./prep.txt"],
}


@pytest.fixture
def powershell(arcano, tmp_path):
    (tmp_path / "arcano").write_text(f'#!/bin/sh\nexec {shlex.join(PROGRAM)} "$@"\n')
    (tmp_path / "arcano").chmod(0o755)
    env = arcano.build_environment(PATH=f"{tmp_path}:{os.environ['PATH']}", HOME=str(tmp_path / "user"))
    env |= {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}

    def run(script):
        (tmp_path / "script.ps1").write_text(script, "utf-8-sig")
        command = [os.environ["ARCANO_PWSH"], "-NoProfile", "-NonInteractive", "-File", "script.ps1"]
        done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=300)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.splitlines()

    return run


@pytest.mark.parametrize(
    "loading", [f". {ROOT}/completions/arcano.ps1", "arcano completion powershell | Out-String | Invoke-Expression"]
)
def test_tab_completes(arcano, powershell, tmp_path, loading):
    arcano.run_all(
        "hand new -p 'Ana María' -c 7D 10S", ["player", "set", "D'Artagnan"], "conflict start -t 8 --goal jefe:orco=9"
    )
    (tmp_path / "prep.txt").touch()
    asking = (
        f'ConvertTo-Json -Compress @((TabExpansion2 "{line}" {len(line)}).CompletionMatches.CompletionText)'
        for line in TABS
    )
    *answers, afterwards = powershell("\n".join([loading, *asking, "arcano threat 8 -q"]))
    assert (dict(zip(TABS, map(json.loads, answers), strict=True)), afterwards) == (TABS, "8")


def test_tab_expands_variables_and_runs_no_command(arcano, powershell, tmp_path):
    arcano("player set Selene --home camp")
    lines = [f"arcano --home {home} check --player Se" for home in ("$CAMP", '"./$CAMP"', '"$(New-Item ran)$CAMP"')]
    asking = (f"@((TabExpansion2 '{line}' {len(line)}).CompletionMatches.CompletionText) -join ','" for line in lines)
    answers = powershell("\n".join([f". {ROOT}/completions/arcano.ps1", "$global:CAMP = 'camp'", *asking]))
    assert (answers, (tmp_path / "ran").exists()) == (["Selene", "Selene", ""], False)


@pytest.mark.parametrize("on_windows", [True, False])
def test_suggested_line_runs(arcano, powershell, monkeypatch, on_windows):
    monkeypatch.setattr(quoting, "WINDOWS", on_windows)
    names, lines = ["Ana Maria", "D'Artagnan", "a;b,c", "@a", "#1", "-x y", "¡O'Neil!"], []
    unsafe_on_windows = ["$(throw 1)", 'el "Rojo" `n', "a “b” c"]
    for name in names + unsafe_on_windows:
        arcano(["hand", "new", f"--player={name}", "--cards", "7D", "--home", "mi campaña"])
        output = arcano(["advise", "8", "--roll", "7", f"--player={name}", "--home", "mi campaña"])
        lines += [f"{row} --field player" for row in output.splitlines() if row.startswith("  arcano")]
    assert powershell("\n".join(lines)) == (names if on_windows else names + unsafe_on_windows)

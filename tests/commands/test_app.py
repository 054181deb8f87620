"""The program is one Typer app, which Typer's own test runner can drive."""

import pytest
from typer.testing import CliRunner

from arcano_cli.commands import app


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("check --threat 8 --cards KH KS --roll 6 -q", "16\n"),
        ("effort --potencia 3 --crit 2 --rolls 1 6 -q", "10\n"),
        ("threat --level severo -q", "9\n"),
        ("hand new --cards KH KS -q", "KH KS\n"),
    ],
)
def test_main_commands_run_under_typer_runner(tmp_path, line, printed):
    result = CliRunner().invoke(app, line, env={"ARCANO_HOME": str(tmp_path)})
    assert (result.exit_code, result.stdout) == (0, printed)


def test_error_exits_under_typer_runner(tmp_path):
    result = CliRunner().invoke(app, "check --roll 9", env={"ARCANO_HOME": str(tmp_path), "ARCANO_LANG": "en"})
    assert (result.exit_code, result.stderr) == (2, "Error: --roll must be from 1 to 8, not 9.\n")

import csv
import tracemalloc
from pathlib import Path

import pytest

from arcano_cli.cli.main import run_program
from arcano_cli.cli.streams import Streams

from ..case_counts import only_in_full
from ..driver import get_program

LINES = ["check --threat 8 --cards KH KS", "effort --crit 6", "roll 2d8kh1+1"]


@pytest.mark.parametrize("line", LINES)
def test_every_format_gives_same_rolls(arcano, line):
    seeded = f"{line} --seed 9 --times 600"
    rows = arcano.get_json_rows(seeded)
    totals = [str(row["total"]) for row in rows]
    assert len(totals) == 600
    assert rows[0] == arcano.get_json(f"{line} --seed 9")
    assert arcano(f"{seeded} -q").split() == totals
    assert [row["total"] for row in csv.DictReader(arcano(f"{seeded} --csv").splitlines())] == totals


def test_text_has_line_per_roll_and_summary(arcano):
    assert arcano.get_steps("check --threat 8 --cards KH --times 3 --seed 42") == [
        "Success: 6 + 2 = 8 against 8 with K♥; Effort 1d6 (1) = 1",
        "Failure: 3 + 2 = 5 against 8 with K♥",
        "Failure: 2 + 2 = 4 against 8 with K♥",
        "",
        "Rolls 3",
        "Failure 2 66.7%",
        "Success 1 33.3%",
        "Effort mean 0.33, from 0 to 1",
    ]


def test_times_is_refused_only_if_table_would_change(arcano):
    arcano.run_all("hand new --cards KH", "player set default --potencia 9", "conflict start --threat 8 --goal 30")
    for options in (
        "goal",
        "--threat 8 --target goal",
        "--threat 8 --hand --cards KH",
        "--threat 8 --hand --auto max",
    ):
        assert "would change the saved table" in arcano.expect_error(f"check --times 2 {options}")
    before = arcano.read_table_bytes()
    assert arcano("check --times 2 --threat 1 --hand --field effort.potencia") == "9\n9\n"
    assert arcano("check --times 2 --threat 8 --roll 6 --auto max -q") == "8\n8\n"
    assert arcano.read_table_bytes() == before


def test_exit_status_reports_any_failure(arcano):
    assert arcano.run("check --threat 2 --times 99 --seed 1 --exit-status").status == 1
    assert arcano.run("check --threat 1 --times 99 --seed 1 --exit-status").status == 0


@only_in_full
def test_memory_does_not_grow():
    def measure_peak_memory(times):
        with Path("/dev/null").open("r+") as nowhere:
            tracemalloc.start()
            assert (
                run_program(
                    get_program(), ["roll", "d1000000", "--times", str(times)], Streams({}, nowhere, nowhere, nowhere)
                )
                == 0
            )
            matches = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        return matches

    measure_peak_memory(1)
    assert measure_peak_memory(24_000) < 1.2 * measure_peak_memory(6_000)


@pytest.mark.parametrize("line", [*LINES, "roll 10000d6 -q"])
def test_closed_pipe_exits_quietly(arcano, line):
    with arcano.start(f"{line} --times 10000000") as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.wait(timeout=20), process.stderr.read()) == (141, "")

"""Record what a release gives: python -m tests.released.record ITS_CHECKOUT tests/released/VERSION.jsonl

There is one recording, made from the latest release itself. The next release replaces it.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from ..driver import ArcanoDriver
from .scenarios import FORMS, SCENARIOS, write_files


def record(checkout):
    for scenario, lines in SCENARIOS.items():
        for form in FORMS:
            with TemporaryDirectory() as directory:
                write_files(directory)
                arcano = ArcanoDriver(Path(directory, "home"))
                for line in lines:
                    status, out, _ = arcano.run_process(f"{line} {form}", {"PYTHONPATH": str(checkout)}, cwd=directory)
                    yield {"scenario": scenario, "form": form, "line": line, "status": status, "out": out}


if __name__ == "__main__":
    rows = [json.dumps(row, ensure_ascii=False) + "\n" for row in record(Path(sys.argv[1]).resolve())]
    Path(sys.argv[2]).write_text("".join(rows), "utf-8")

"""Real processes, racing and killed. KILLS=200 runs the long version."""

import json
import os
import random
import re
import signal
import subprocess
import time

from arcano_cli.cards.card import DECK

from ..case_counts import only_in_full, scale_case_count
from ..driver import ArcanoDriver

KILLS = int(os.environ.get("KILLS", scale_case_count(20)))


def run_concurrently(arcano, lines):
    processes = [arcano.start(f"{line} --json") for line in lines]
    finished = [(*process.communicate(timeout=120), process.returncode) for process in processes]
    assert [(re.sub("Note: waiting.*\n", "", err), status) for _, err, status in finished] == [("", 0)] * len(lines)
    return [json.loads(out) for out, *_ in finished]


def test_concurrent_first_writes(arcano):
    run_concurrently(arcano, [f"hand new --player p{number}" for number in range(scale_case_count(40))])
    players = arcano.load_table().players
    assert len(players) == scale_case_count(40)
    assert all(sorted(player.deck + player.hand) == list(DECK) for player in players)


@only_in_full
def test_forty_concurrent_draws_and_checks(arcano):
    hand = arcano.get_json("hand new --size 20")["hand"]
    arcano("conflict start --threat 1 --goal 5000")
    results = run_concurrently(
        arcano, [line for card in hand for line in ("hand draw", f"check --hand --cards {card}")]
    )
    [player] = arcano.load_table().players
    assert sorted(player.deck + player.hand + player.discard) == list(DECK)
    assert sorted(map(str, player.hand)) == sorted(card for draw in results[::2] for card in draw["drawn"])
    assert (len(player.hand), sorted(map(str, player.discard))) == (20, sorted(hand))
    assert arcano.load_table().conflict.bars[0].left == 5000 - sum(check["effort_total"] for check in results[1::2])


def test_kill_9_leaves_table_as_before_or_after(arcano):
    rng, line = random.Random(9), "check --hand --cards KH KS --roll 6 --effort-rolls 3 5"
    arcano.run_all("hand new --cards KH KS 3C", "conflict start --threat 8 --goal 30")
    before = arcano.load_table()
    arcano(line)
    after = arcano.load_table()
    arcano("undo")

    for _ in range(KILLS):
        # A batch that makes the move and undoes it for ever is inside a transaction most of the time.
        with arcano.start("batch -q", stdin=subprocess.PIPE) as process:
            process.stdin.write(f"{line}\nundo\n" * 500)
            process.stdin.flush()
            assert process.stdout.readline() == "16\n"
            time.sleep(rng.uniform(0, 0.02))
            process.send_signal(signal.SIGKILL)
        entries = len(arcano.get_json_rows("log"))
        assert (arcano.load_table(), entries) in [(before, 2), (after, 3)]
        if entries == 3:
            arcano("undo")


def test_kill_9_during_file_creation(tmp_path):
    rng = random.Random(9)
    for number in range(KILLS):
        arcano = ArcanoDriver(tmp_path / str(number))
        with arcano.start("hand new --cards KH") as process:
            while process.poll() is None and not arcano.table_file.exists():
                pass
            time.sleep(rng.uniform(0, 0.003))
            process.send_signal(signal.SIGKILL)
        assert [row["hand"] for row in arcano.get_json_rows("player list")] in ([], [["KH"]])
        assert arcano("hand new --cards AS -q") == "AS\n"

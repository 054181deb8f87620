"""The adventure that is forecast is the one that is played: `as_written`, and `forecast --write`."""

import errno
import json
import os
import re
import shutil
import subprocess
import tomllib
from itertools import count
from random import Random

import pytest

from ..case_counts import only_in_full, scale_case_count, select_variations
from ..storage.test_connection import get_unprivileged_prefix

FORECAST = "forecast --potencia 3,2,2,1 --trials 40 --seed 1"
LICHE = '[[conflict]]\nname = "liche"  # 150 years old\nthreat = 8\nwin = 55\ngoals = "liche=150/2d6"\n'
# Each {} is a size. The same digits stand in names, dice, counts and comments.
BARS = [
    "",
    "goals = {}",
    'goals = "{}"  # not 10',
    'goals = "T10={}/1d10 puente={}"',
    'goals = ["2xlobo={}/1d4+10", "10 ratas={}"]',
    'goals = [\n  "ogro={}/1d6",  # 10\n  "puerta={}",\n]',
    'goals = {{ lobo = {{ size = {}, damage = "1d4", count = 2 }}, T10 = {} }}',
    'goals.orco = "{}/1d10"\ngoals."rey 10" = {}',
    '[conflict.goals]\ntroll = {}\n[conflict.goals.arana10]\ndamage = "1d10"\nsize = "{}"',
]


def write_adventure(arcano, text):
    arcano.home.mkdir(exist_ok=True)
    path = arcano.home / "adventure.toml"
    path.write_bytes(text.encode())
    return path


def generate_adventure(rng):
    """Return its text, and a pattern for all that --write may make of it."""
    end, text = rng.choice(["\n", "\r\n"]), rng.choice(["", "\ufeff", "# 10 goals = 10\n"])
    pattern = re.escape(text)
    for number in range(rng.randint(1, 3)):
        bars, is_sized = rng.choice(BARS), rng.random() < 0.8 or not number
        threat, goals = rng.choice([("threat", "goals"), ("  Amenaza", "  barras")])
        above = f'[[conflict]]\nname = "c{number}"\n{threat} = 4 # 10'
        below = '\nnew_day = true\nnote = """\nthreat = 10\n"""\n' + "win = 60\n" * is_sized
        filled = bars.format(*rng.choices([2, 10, 40], k=2)) + "\n"
        text += above + below + filled
        if not is_sized:
            pattern += re.escape(above + below + filled)
        elif bars:
            pattern += re.escape(above + below + bars.format("@", "@") + "\n").replace("@", "[0-9]+")
        else:
            pattern += re.escape(f"{above}\n{goals} = @{below}\n").replace("@", "[0-9]+")
    return text.replace("\n", end), pattern.replace("\n", end)


@pytest.mark.parametrize("seed", range(scale_case_count(60)))
def test_only_sizes_change_and_conflicts_start_as_forecast(arcano, seed):
    text, pattern = generate_adventure(Random(seed))
    path = write_adventure(arcano, text)
    forecasts = arcano.get_json_rows(f"{FORECAST} --write")
    assert re.fullmatch(pattern, path.read_bytes().decode())
    for forecast in forecasts:
        if goals := forecast["assumptions"]["goals"]:
            started = arcano.get_json(f"conflict start {forecast['name']}")
            assert {bar["name"]: bar["size"] for bar in started["bars"]} == goals
            arcano("conflict end")


def test_as_written_rate_uses_file_bars(arcano):
    write_adventure(arcano, LICHE)
    sized = arcano.get_json(FORECAST)
    assert (sized["as_written"]["goals"], sized["as_written"]["won"] < 0.2) == ({"liche": 150}, True)
    size = sized["assumptions"]["goals"]["liche"]
    told = rf"liche: as written \(150\), won <?\d+% of the time. For 55%, make it {size}. --write.*\n"
    assert re.match(f"{told}Sized to {size}: Won", arcano(FORECAST))
    assert "won" not in arcano("conflict list")
    assert arcano.get_json(f"{FORECAST} 8 liche=150 --win 55")["as_written"] is None


@pytest.mark.skipif(os.name != "posix", reason="needs modes and links")
def test_file_keeps_permissions_and_symlink(arcano, tmp_path):
    path = write_adventure(arcano, LICHE)
    path.chmod(0o640)
    (tmp_path / "link.toml").symlink_to(path)
    arcano(f"{FORECAST} --write --file link.toml")
    assert (path.read_text() != LICHE, path.stat().st_mode & 0o777, [*arcano.home.iterdir()]) == (
        True,
        0o640,
        [path],
    )
    assert (tmp_path / "link.toml").is_symlink()


def format_conflict(name, threat, goals, win=None, new_day=False):
    keys = [f'name = "{name}"', f"threat = {threat}", f'goals = "{goals}"', f"new_day = {str(new_day).lower()}"]
    return "\n".join(["[[conflict]]", *keys, f"win = {win}" if win else "", ""])


DRAGON = format_conflict("dragon", 900, "dragon=200/1d6", win=90)
LOBOS = format_conflict("lobos", 8, "3xlobo=10/1d6", win=90)
TROLL = format_conflict("troll", 8, "troll=40/1d6", win=60)
TOMORROW = format_conflict("puerta", 6, "puerta=30", win=60, new_day=True)


def test_unsizable_conflict_is_named_and_nothing_written(arcano):
    path = write_adventure(arcano, LOBOS + DRAGON)
    assert "dragon" in arcano.expect_error(f"{FORECAST} --write")
    assert path.read_text() == LOBOS + DRAGON
    assert "--write" not in arcano(FORECAST)


def test_next_conflict_is_sized_after_original_plan(arcano):
    """Against threat 13 nearly every card goes on a bar of 200, and few on a bar of 1."""
    sizes = []
    for win in (99, None):
        write_adventure(
            arcano,
            format_conflict("muro", 13, "muro=200", win) + "rounds = 1\n" + format_conflict("río", 13, "río=20", 50),
        )
        first, second = arcano.get_json_rows("forecast --players 1 --hand-size 6 --trials 1500 --seed 1")
        assert first["win"] is None or not first["win"]["found"]
        sizes.append(second["arrival"]["cards"])
    assert sizes[0] == pytest.approx(sizes[1], abs=0.25)


@pytest.mark.parametrize(
    "names", select_variations(["troll", "lobos", "troll lobos", "lobos troll troll", "puerta lobos troll"], every=5)
)
def test_partial_day_is_neither_written_nor_offered(arcano, names):
    path = write_adventure(arcano, LOBOS + TROLL + TOMORROW)
    assert "in order: lobos, troll" in arcano.expect_error(f"{FORECAST} {names} --write")
    assert path.read_text() == LOBOS + TROLL + TOMORROW
    status, out, _ = arcano.run(f"{FORECAST} {names}")
    assert status == 0
    assert "--write" not in out


@pytest.mark.parametrize("names", ["lobos troll", "puerta", "troll --current"])
def test_whole_day_or_current_hands_are_written(arcano, names):
    arcano("hand new -p Ana -p Beto -p Cira -p Dani --seed 1")
    path = write_adventure(arcano, LOBOS + TROLL + TOMORROW)
    arcano(f"{FORECAST} {names} --write")
    assert path.read_text() != LOBOS + TROLL + TOMORROW


@pytest.mark.parametrize("key", ["win = 70", "rounds = 4", "ganar = 70"])
def test_misplaced_key_is_not_resized_unless_explicit_bar(arcano, key):
    text = f'[[conflict]]\nname = "a"\nthreat = 8\n[conflict.goals]\ntroll = 400\n{key}\n'
    path = write_adventure(arcano, text)
    assert "is among the bars" in arcano.expect_error(f"{FORECAST} --win 70 --write")
    assert path.read_text() == text
    write_adventure(arcano, re.sub(r"= (70|4)\n", r"= { size = \1 }\n", text))
    arcano(f"{FORECAST} --win 70 --write")
    assert "troll = 400" not in path.read_text()


def generate_varied_adventure(rng):
    """Now and then it has a conflict that can't be won, or one that leaves nobody standing for the next."""
    conflicts = []
    for number in range(rng.randint(2, 3)):
        threat = rng.choice([6, 6, 8, 8, 9, 11, 900])
        goals = rng.choice(["puerta=20", "ogro=30/1d4", "2xlobo=8/1d4 puente=5", "dragon=200/2d6"])
        conflicts.append(
            format_conflict(f"c{number}", threat, goals, rng.choice([50, 70, 90, None]), rng.random() < 0.3)
        )
    return "".join([*conflicts, format_conflict("last", 6, "jefe=20/1d4", win=60)])


@only_in_full
def test_written_file_has_reported_win_rates(arcano):
    rng, statuses = Random(35), []
    forecast = f"forecast --potencia 3,2 --trials {100 + scale_case_count(300)}"
    for _ in range(12):
        path = write_adventure(arcano, text := generate_varied_adventure(rng))
        status, out, _ = arcano.run(f"{forecast} --write --json --seed 1")
        statuses.append(status)
        if status:
            assert path.read_text() == text
            continue
        write_adventure(
            arcano, re.sub(r"win = \d+", "", path.read_text())
        )  # With no aim, it is played as it is written.
        for output, played in zip(
            map(json.loads, out.splitlines()), arcano.get_json_rows(f"{forecast} --seed 2"), strict=True
        ):
            assert played["rounds"][-1]["won"] == pytest.approx(output["rounds"][-1]["won"], abs=3 * output["margin"])
    assert statuses.count(0) >= 3
    assert statuses.count(2) >= 3


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="needs the right to give a file away")
def test_file_keeps_owner_and_group(arcano):
    path = write_adventure(arcano, LICHE)
    os.chown(path, 1234, 5678)
    arcano(f"{FORECAST} --write")
    assert path.read_text() != LICHE
    assert path.stat().st_uid == 1234
    assert path.stat().st_gid == 5678


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_hard_link_sees_new_text(arcano, tmp_path):
    path = write_adventure(arcano, LICHE)
    (tmp_path / "link.toml").hardlink_to(path)
    arcano(f"{FORECAST} --write")
    assert (tmp_path / "link.toml").read_text() == path.read_text() != LICHE
    assert list(arcano.home.iterdir()) == [path]


@pytest.mark.parametrize(("failing", "files"), [({1}, 1), ({2}, 1), ({2, 3}, 2)], ids=["copy", "file", "both ways"])
def test_failed_write_preserves_old_text(arcano, monkeypatch, failing, files):
    path, calls = write_adventure(arcano, LICHE), count(1)

    def raise_on_fsync(_):
        if next(calls) in failing:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", raise_on_fsync)
    status, _, err = arcano.run(f"{FORECAST} --write")
    assert (status, [item.read_text() for item in arcano.home.iterdir()]) == (3, [LICHE] * files)
    assert all(item.name in err for item in arcano.home.iterdir()) and path.exists()


@pytest.mark.parametrize("acl", ["-m u:1234:rw {file}", "-d -m u:1234:rw,o::r {folder}"])
def test_file_keeps_acl(arcano, acl):
    path = write_adventure(arcano, LICHE)
    path.chmod(0o640)
    setting = ["setfacl", *acl.format(file=path, folder=path.parent).split()]
    if not shutil.which("setfacl") or subprocess.run(setting).returncode:
        pytest.skip("there are no ACLs here")
    before = subprocess.check_output(["getfacl", "-p", path])
    arcano(f"{FORECAST} --write")
    assert path.read_text() != LICHE
    assert subprocess.check_output(["getfacl", "-p", path]) == before


@pytest.mark.parametrize(
    "text",
    [
        """conflict = [{ name = "liche", threat = 8, win = 55 }]""",
        LICHE.replace('"liche=150/2d6"', """{ liche = { size = 0x96, damage = '1d6[a "b"]' } }"""),
    ],
)
def test_uneditable_file_gets_lines_to_paste(arcano, text):
    path = write_adventure(arcano, text)
    message = arcano.run(f"{FORECAST} --write")
    assert (message.status, message.out, path.read_text()) == (2, "", text)
    assert list(tomllib.loads(message.err.splitlines()[-1])) == ["goals"]


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on a file's size")
def test_full_disk_leaves_file_intact(arcano):
    path = write_adventure(arcano, LICHE)
    status, _, err = arcano.run_with_file_size_limit(f"{FORECAST} --write", 20)
    assert (status, "goals = " in err, path.read_text(), [*arcano.home.iterdir()]) == (3, True, LICHE, [path])


def test_write_needs_win_and_dry_run_writes_nothing(arcano):
    path = write_adventure(arcano, LICHE)
    assert "--threat" in arcano.expect_error(f"{FORECAST} 8 --write")
    arcano("batch --dry-run -q", stdin=f"{FORECAST} --write")
    assert path.read_text() == LICHE
    write_adventure(arcano, LICHE.replace("win = 55", ""))
    assert "no conflict has `win`" in arcano.expect_error(f"{FORECAST} --write")


WOLVES = format_conflict("lobos", 8, "4xlobo=10/1d6", 50)
WORN_OUT = WOLVES + format_conflict("troll", 8, "troll=40/2d6", 98)


@only_in_full
def test_trivial_size_is_not_written(arcano):
    path, forecast = write_adventure(arcano, WORN_OUT), "forecast --potencia 3,2,2,1 --trials 300 --seed 1"
    assert [row["trivial"] for row in arcano.get_json_rows(forecast)] == [False, True]
    assert "--write" not in arcano(forecast)
    assert "`new_day = true`" in arcano.expect_error(f"{forecast} --write")
    assert path.read_text() == WORN_OUT


@pytest.mark.parametrize(("win", "new_day"), [(None, False), (98, True)], ids=["no win", "rested"])
def test_size_is_written_without_that_win_or_after_rest(arcano, win, new_day):
    path = write_adventure(arcano, text := WOLVES + format_conflict("troll", 8, "troll=40/2d6", win, new_day))
    arcano("forecast --potencia 3,2,2,1 --trials 300 --seed 1 --write")
    assert path.read_text() != text


def test_unwritable_directory_is_named(arcano):
    path = write_adventure(arcano, LICHE)
    arcano.home.chmod(0o555)
    status, _, err = arcano.run_process(f"{FORECAST} --write", through=get_unprivileged_prefix())
    assert (status, f"the folder {arcano.home} " in err, path.name in err, path.read_text()) == (3, True, False, LICHE)

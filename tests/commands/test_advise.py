import shlex
import shutil
import subprocess
from fractions import Fraction

import pytest


def test_lists_cheapest_play_for_each_result(arcano):
    options = arcano.get_json("advise --threat 8 --cards KH KS 7C 7D 3C --roll 6 --potencia 1")["options"]
    assert [(" ".join(o["cards"]), o["crit"], o["effort_mean"]["value"], " ".join(o["keeps"])) for o in options] == [
        ("KH", 0, 4.5, "3C 7C 7D KS"),
        ("KH KS", 2, 8.0, "3C 7C 7D"),
        ("7C 7D KH KS", 4, 15.0, "3C"),
    ]


@pytest.mark.parametrize("rules", ["", "[combos.straight]\nmultiplier = 1\neffort_dice = 5"])
def test_suggested_commands_give_advised_result(arcano, rules):
    arcano.write_rules(rules)
    arcano.run_all("hand new -p 'Ana María' --cards AH 2C 3D 4S 5H 5C", "conflict start -t 8 --goal ogro=99 lobo=9")
    before = arcano.read_table_bytes()
    faces = arcano.get_json_rows("advise -p 'ana maria' --bonus -1 --target ogro")
    assert ([face["roll"] for face in faces], arcano.read_table_bytes()) == (list(range(1, 9)), before)
    for option in (option for face in faces for option in face["options"]):
        check = arcano.get_json(shlex.split(option["command"])[1:])
        assert (check["total"], check["plays"]) == (option["total"], option["plays"])
        arcano("undo")
    assert "straight" in [play["type"] for play in faces[-1]["options"][-1]["plays"]]


def test_reports_combo_ruled_out_by_turn_limit(arcano):
    arcano.run_all("hand new --cards 2C 2D 3C 3D KH KS", "start 8 ogro=99")
    line = "advise --hand --threat 8 --roll 6"
    assert arcano.get_json(line)["ruled_out"] == []
    arcano("check --hand --threat 8 --play 2C 2D --play 3C 3D")
    advice = arcano.get_json(line)
    assert (advice["ruled_out"], [option["cards"] for option in advice["options"]]) == (["pair"], [["KH"]])
    assert "Ruled out Pair the limit is 2 a turn" in arcano.get_steps(line)


def test_reports_when_no_play_succeeds(arcano):
    assert "Keep your cards" in arcano("advise --threat 16 --cards 2C --roll 1")
    assert "1 no cards failure 0.0" in arcano.get_steps("advise --threat 16 --cards 2C")


def test_pacing_matches_worked_example(arcano):
    line = "8 KH KS 7C 7D 3C --potencia 3 --checks 3"
    faces = [row["paced"] for row in arcano.get_json_rows(f"advise {line}")]
    assert [" ".join(face["cards"]) for face in faces] == ["", "", "", "", "3C 7C 7D KH KS", "7C 7D KH KS", "3C", ""]
    assert sum(Fraction(face["effort_mean"]["exact"]) for face in faces) / 8 == Fraction(528761, 27648)
    for roll, face in enumerate(faces, start=1):
        assert arcano.get_json(f"check {line} --auto pace --roll {roll}")["plays"] == face["plays"]
        assert arcano.get_json(shlex.split(face["command"])[1:])["plays"] == face["plays"]
    assert "Paced over 3 checks: 3♣" in arcano(f"advise {line} --roll 7")


def test_one_check_boon_applies_only_once(arcano):
    arcano.run_all("player set Ana", "player boon Ana --bonus 7 --until check")
    assert arcano("advise Ana 8 --roll 1 --checks 2 --field paced.effort_mean.exact") == "63/16\n"  # 3.5 + 3.5 / 8


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("advise 8 KH --checks 31", "from 1 to 30"),
        ("advise 8 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC --checks 2", "at most 10 cards"),
        ("check 8 KH --auto pace", "needs --checks"),
        ("check 8 KH --checks 2", "needs --auto pace"),
    ],
)
def test_invalid_pacing_is_refused(arcano, line, expected_text):
    assert expected_text in arcano.expect_error(line)


def test_pacing_accounts_for_ending_boon(arcano):
    """With the boon gone, only the King can make a later check succeed, so it is kept."""
    arcano.run_all("hand new -p Ana -c KH", "player set Ana --potencia 5", "player boon Ana --bonus 11 --until check")
    line = "check Ana 9 --auto pace --checks 30 --roll 5"
    assert "Held K♥ worth more in the checks to come" in arcano.get_steps(line)
    arcano("undo")
    assert "holds K♥ for later" in arcano(f"{line} --brief")


@pytest.mark.parametrize("bars", ["ogro=9 lobo=9", "ogro=1"])
def test_suggested_command_runs_with_several_bars_or_none(arcano, bars):
    arcano.run_all("hand new -p Ana -c KH", f"conflict start -t 8 --goal {bars}", "conflict effort 1 --target ogro")
    assert arcano.get_json(shlex.split(arcano("advise Ana --roll 6 --field options.0.command"))[1:])["total"] == 8


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
@pytest.mark.parametrize("name", ["O'Neil", "=Ana", "@Ana", "a,b", "a$b'c", "Ana María"])
def test_suggested_command_quotes_name(arcano, legacy_names, shell, name):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    arcano(["player", "set", name])
    line = arcano(["advise", "8", "-p", name, "--roll", "8", "--field", "options.0.command"])
    words = subprocess.run([shell, "-c", line.replace("arcano", "printf '%s\\n'")], capture_output=True, text=True)
    assert words.stdout.splitlines()[2] == name


def test_advice_for_each_of_several_players(arcano):
    arcano.run_all("hand new -p Ana KH KS 7C 7D 3C", "hand new -p Cira 2S 2D 5C 9H QH")
    alone = [arcano.get_json(f"advise {name} 8 --roll 4") | {"player": name} for name in ("Ana", "Cira")]
    assert arcano.get_json_rows("advise Ana Cira 8 --roll 4") == alone
    assert [row for row in arcano.get_steps("advise Ana Cira 8") if "Player" in row] == ["Player Ana", "Player Cira"]
    arcano.expect_error("advise Ana Cira 8 KH")

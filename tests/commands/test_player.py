import csv

import pytest


def test_check_uses_sheet_by_default(arcano):
    arcano.run_all("player set Ana --potencia 3 --effort-dice 1", "player set ana --effort-bonus 2")
    line = "check --player ANA --threat 8 --roll 8"
    assert arcano.get_json(f"{line} --effort-rolls 1 1")["effort_total"] == 7
    assert (
        arcano.get_json(f"{line} --potencia 0 --effort-dice 0 --effort-bonus 0 --effort-rolls 1")["effort_total"] == 1
    )


def test_new_day_deals_separate_decks_and_keeps_sheets(arcano):
    arcano.run_all("player set Ana --potencia 3 --life 12", "player set Beto")
    ana, beto = arcano.get_json_rows("hand new --all --seed 1")
    assert (ana["player"], beto["player"]) == ("Ana", "Beto")
    assert ana["hand"] != beto["hand"]
    assert [(p["name"], p["potencia"], p["life"]) for p in arcano.get_json_rows("player list")] == [
        ("Ana", 3, 12),
        ("Beto", 0, 30),
    ]


def test_life_stays_within_0_to_30(arcano):
    arcano("player set Ana")
    moves = ["damage Ana 7", "damage Ana 99", "heal Ana 4", "heal Ana 99"]
    assert [arcano.get_json(f"player {move}")["life"] for move in moves] == [23, 0, 4, 30]
    assert "from 0 to 30" in arcano.expect_error("player set Ana --life 31")
    assert "not -5" in arcano.expect_error("player damage Ana -5")


@pytest.mark.parametrize(
    "line",
    ["player damage Inigoo 1", "player remove Inigoo", "hand draw -p Inigoo", "check -t 8 -p Inigoo", "log -p Inigoo"],
)
def test_mistyped_name_suggests_closest_and_creates_no_player(arcano, line):
    arcano("player set Íñigo")
    if "remove" in line:  # It is never offered for a typo.
        assert arcano.expect_error(line).endswith("Did you mean Íñigo?\n")
    else:
        [offer] = arcano.get_suggestions(line)
        assert "Íñigo" in offer.split()


@pytest.mark.parametrize(
    "raw_text", ["inigo de luna", " ÍÑIGO  DE LUNA ", "I\u0301n\u0303igo\u00a0de Luna\u200e", "“Íñigo de Luna”"]
)
def test_name_ignores_case_accents_and_spaces(arcano, raw_text):
    arcano("player set 'Íñigo de Luna'")
    assert arcano.get_json(["player", "set", raw_text, "--potencia", "2"])["name"] == "Íñigo de Luna"


@pytest.mark.parametrize("name", ["[/bold]", ":smile:", "Íñigo", "'; drop table history; --", "{name}", 'a,"b"'])
def test_names_are_never_interpreted(arcano, legacy_names, name):
    arcano.run_all(["player", "set", name], ["conflict", "start", "-t", "1", "--goal", f"{name}=99"])
    assert name in arcano(["check", "--player", name, "--target", name])
    assert name in arcano("log")
    assert next(csv.DictReader(arcano("player list --csv").splitlines()))["name"] == name.replace("; -", ";' -")


@pytest.mark.parametrize("name", ["=1+1", "+1", "-2+3", "@SUM(A1)", "＝1+1"])
def test_csv_name_is_not_formula(arcano, legacy_names, name):
    arcano.run_all(
        ["player", "set", name, "--potencia", "-2"], ["conflict", "start", "-t", "1", "--goal", f"{name}=99"]
    )
    [row] = csv.DictReader(arcano("player list --csv").splitlines())
    assert (row["name"], row["potencia"]) == (f"'{name}", "-2")
    for line in (["check", "-p", name], ["log"], ["conflict", "show"], ["hand", "show", "-p", name]):
        cells = [cell for row in csv.reader(arcano([*line, "--csv"]).splitlines()) for cell in row]
        assert not any(cell.startswith(name) for cell in cells)
    assert arcano.get_json("player list")["name"] == name


@pytest.mark.parametrize(
    ("name", "expected_text"),
    [
        ("a\x1b[31m", "control"),
        ("a\nb", "control"),
        ("\x9b1m", "control"),
        ("\udcff", "valid text"),
        (" ", "empty"),
        ("x" * 41, "40"),
    ],
)
def test_invalid_names_are_refused(arcano, name, expected_text):
    message = arcano.expect_error(["player", "set", name])
    assert expected_text in message
    assert message.strip().isprintable()


@pytest.mark.parametrize("name", ["x;=1+1;y", "x; @a", 'x;"=1+1', "x,=1;-2"])
@pytest.mark.parametrize("separator", ",;")
def test_no_cell_is_formula_under_either_separator(arcano, legacy_names, name, separator):
    arcano.run_all(["player", "set", name], ["note", name])
    for line in ("player list --csv", "log --csv", "status --csv"):
        cells = [cell for row in csv.reader(arcano(line).splitlines(), delimiter=separator) for cell in row]
        assert [cell for cell in cells if cell.strip().startswith(("=", "+", "-", "@"))] == []


def test_sheet_values_can_be_set_to_zero(arcano):
    player = arcano.get_json("player set Ana --life 0 --effort-dice 0")
    assert (player["life"], player["effort_dice"], player["out"]) == (0, 0, True)


def test_set_all_changes_present_players_in_one_move(arcano):
    arcano.run_all("player set Ana --potencia 3", "player set Beto", "player set Cira --away")
    before = arcano.load_table()
    arcano("player set --all --own-deck --own-dice --potencia +1")
    sheets = [(item.potencia, item.own_deck, item.own_dice) for item in arcano.load_table().players]
    assert sheets == [(4, True, True), (1, True, True), (0, False, False)]
    arcano("undo")
    assert arcano.load_table() == before
    for line, expected_text in [
        ("--all Ana", "don't go together"),
        ("--all --name X", "don't go together"),
        ("", "is missing"),
    ]:
        assert expected_text in arcano.expect_error(f"player set {line}")


def test_list_is_grid_with_header_and_potencia(arcano):
    arcano.run_all("player set Ana --potencia 3 --own-deck --away", "boon Ana +1 day")
    assert arcano.get_steps("player list") == [
        "Player Life Potencia Effort Hand",
        "Ana ███ ███ ███ 30/30 3 1d6+3 (own deck)",
        "Ana away; d8 +1 (today)",
    ]
    assert arcano("player list --markdown").startswith("```\nPlayer")


@pytest.mark.parametrize("change", ["-1", "+-1", "−1"])
@pytest.mark.parametrize("option", ["--potencia", "--effort-bonus"])
def test_minus_sign_subtracts_from_sheet(arcano, option, change):
    arcano.run_all(f"player set Ana {option} 4", "hand new Ana 2C")
    for line in ("check 8 -r8 --effort-rolls 2 --field effort.total", "effort --rolls 2 --field total"):
        assert arcano(f"{line} {option} {change}") == "5\n"
        assert arcano.run_repl(f"{line} {option} {change}")[1:] == ["5"]
    for line in ("odds 8 --field effort", "advise 8 -r8 --field options.0.effort_mean.value"):
        assert arcano(f"{line} {option} {change}") == arcano(f"{line} {option} 3")
    assert arcano(f"player set Ana {option} {change} --field {option[2:].replace('-', '_')}") == "3\n"


def test_list_of_potencias_stays_absolute(arcano):
    arcano("player set Ana --potencia 4")
    assert arcano("odds 8 KK --potencia 3,-1 --field potencia").split() == ["3", "-1"]

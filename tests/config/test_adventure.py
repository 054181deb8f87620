"""The adventure file, and forecasts through the command."""

import csv

import pytest

ADVENTURE = """\
[[conflict]]
name = "troll"
threat = "dificil"
goals = { troll = 40, puente = 10 }
dynamic = true
rounds = 2
note = "Vive bajo el puente"

[[conflict]]
name = "Río"
threat = 9

[[conflict]]
name = "torre"
threat = 9
new_day = true
"""
QUICK = "--trials 300 --seed 1"


def write_adventure(arcano, text):
    arcano.home.mkdir(exist_ok=True)
    (arcano.home / "adventure.toml").write_text(text, "utf-8")


@pytest.fixture
def prepared(arcano):
    write_adventure(arcano, ADVENTURE)
    return arcano


def test_planned_conflict_starts_by_name(prepared):
    assert prepared("conflict list -q").split() == ["troll", "Río", "torre"]
    assert "Vive bajo el puente" in prepared("conflict start TROLL")
    conflict = prepared.get_json("conflict show")
    assert (conflict["name"], conflict["threat"], conflict["dynamic"]) == ("troll", 8, True)
    assert [(bar["name"], bar["left"]) for bar in conflict["bars"]] == [("troll", 40), ("puente", 10)]


def test_last_verdict_adjusts_planned_threat(prepared):
    prepared.run_all("conflict start -t 14 --goal 1", "conflict end --verdict easy")
    assert {"Change +1 step the last conflict was too easy", "Threat 11 (Brutal)"} <= set(
        prepared.get_steps("conflict start rio --goal 9")
    )
    prepared("undo")
    assert prepared("conflict start troll -t 6 -q") == "6\n"


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + ADVENTURE.replace("\n", "\r\n"),
        ADVENTURE.replace('"dificil"', "“DIFÍCIL”").replace(" = ", "\u00a0= "),
        ADVENTURE.replace("conflict]", "Conflicto]").replace("name", "nombre").replace("goals", "barras"),
        ADVENTURE.replace("threat = 9", 'Amenaza = "9"').replace("new_day", "nuevo-dia"),
    ],
)
def test_accepts_editor_variants(prepared, tmp_path, saved):
    (tmp_path / "other.toml").write_bytes(saved.encode())
    assert prepared.get_json_rows("conflict list --file other.toml") == prepared.get_json_rows("conflict list")


@pytest.mark.parametrize(
    ("old", "new", "expected_text"),
    [
        ("dynamic", "dinamic", "conflict 1 'troll': Unknown key 'dinamic'"),
        ('"dificil"', '"dificl"', "conflict 1 'troll': 'threat': 'dificl' is not a threat"),
        ("= true\nrounds", '= "yes"\nrounds', "conflict 1 'troll': 'dynamic' takes true or false"),
        ("puente = 10", "puente = 0", "conflict 1 'troll': goals.puente must be from 1"),
        ("puente = 10", "TROLL = 1", "conflict 1 'troll': 'goals': The bar 'TROLL' is there twice"),
        ("{ troll = 40, puente = 10 }", "true", "conflict 1 'troll': 'goals' takes a number, or bars"),
        ("rounds = 2", "draws = -1", "conflict 1 'troll': draws must be from 0 to"),
        ("rounds = 2", "rounds = 51", "conflict 1 'troll': rounds must be from 1 to 50"),
        ('name = "Río"\n', "", "conflict 2: 'name' is missing"),
        ('"torre"', '"rio"', "conflict 3 'rio': 'name' is that of an earlier conflict"),
        ('"torre"', '""', "conflict 3 '': 'name': A name can't be empty"),
        (ADVENTURE, '[conflict]\nname = "a"\nthreat = 8', "double brackets"),
        (ADVENTURE, 'name = "a"\nthreat = 8', "double brackets"),
        (ADVENTURE, "", "double brackets"),
    ],
)
def test_error_names_file_conflict_and_key(arcano, old, new, expected_text):
    write_adventure(arcano, ADVENTURE.replace(old, new))
    for line in ("conflict list", "conflict start torre", "forecast --players 1"):
        message = arcano.expect_error(line)
        assert (expected_text in message, "adventure.toml" in message) == (True, True), message


def test_conflict_names_complete(prepared):
    assert prepared("forecast t", _ARCANO_COMPLETE="zsh").split() == ["troll", "torre"]


def test_hands_are_carried_until_new_day(prepared):
    troll, river, tower = prepared.get_json_rows(f"forecast --players 4 --potencia 2 {QUICK}")
    assert [item["assumptions"]["hands"] for item in (troll, river, tower)] == ["fresh", "carried", "fresh"]
    assert ([len(item["rounds"]) for item in (troll, river)], river["rounds"][0]["won"]) == ([2, 3], None)
    assert river["rounds"][0]["effort_mean"] < tower["rounds"][0]["effort_mean"] / 2
    assert troll["rounds"][0]["won"] < troll["rounds"][1]["won"]


def test_forecast_uses_active_saved_party_and_changes_nothing(arcano):
    arcano.run_all("player set Ana --potencia 3", "player set Beto --life 0", "player set Cira")
    before = arcano.read_table_bytes()
    line = f"forecast -t 8 {QUICK} --field assumptions.potencia"
    assert arcano.expect_notice(line) == ("[3, 0]\n", "Beto is at 0 life, and takes no part.")
    assert arcano.expect_notice(f"{line} --potencia +1")[0] == "[4, 1]\n"
    assert arcano.read_table_bytes() == before


def test_unused_hand_size_is_refused(arcano):
    arcano.run_all("hand new -p Ana -p Beto")
    line = "forecast -t 8 --current --trials 1"
    assert "--hand-size and --current don't go together" in arcano.expect_error(f"{line} --hand-size 3")
    arcano("player set Ana --own-deck")
    assert arcano.run(f"{line} --hand-size 3").err == ""


def test_current_hands_are_used_but_not_deck_order(arcano):
    arcano("hand new -c 10S JS QS KS AS")
    assert arcano(f"forecast -t 16 --current --rounds 1 --checks 1 --goal 1 --auto max {QUICK} -q") == "1.0\n"
    means = []
    for seed in range(4):  # The next card would decide everything, if the forecast could see it.
        arcano(f"hand new --size 0 --seed {seed}")
        line = "forecast -t 10 --current --rounds 2 --checks 1 --draws 1 --goal 1 --trials 4000 --seed 1 -q"
        means.append(float(arcano(line)))
    assert means == pytest.approx([16 / 52 / 8] * 4, abs=0.012)


def test_text_starts_with_conclusion_and_lists_assumptions(arcano):
    line = f"forecast -t 8 --players 4 --potencia 2 {QUICK}"
    steps, last = arcano.get_steps(line), arcano.get_json(line)["rounds"][-1]
    assert steps[0].startswith(f"A bar of {last['effort_p10']} falls nine times in ten, {last['effort_p50']} half")
    assert [step.split()[0] for step in steps[-4:-1]] == ["Assumed*", "Left", "Margin"]
    assert arcano(f"{line} --goal 60").startswith("Won ")


def test_whole_scale_has_row_per_level_and_round(arcano):
    rows = list(csv.DictReader(arcano(f"forecast -t all --players 2 --rounds 2 {QUICK} --csv").splitlines()))
    assert [(row["threat"], row["round"]) for row in rows[:3]] == [("6", "1"), ("6", "2"), ("8", "1")]
    assert len(rows) == 14


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("forecast -t 8", "--players 4"),
        ("forecast trol --players 1", "Did you mean troll?"),
        ("forecast troll -t 8", "don't go together"),
        ("forecast --goal 5", "needs --threat"),
        ("forecast --players 2 --current", "don't go together"),
        ("forecast --players 101", "from 1 to 100"),
        ("forecast --home elsewhere", "no adventure"),
        ("conflict start rio", "needs a bar"),
        ("conflict list --file absent.toml", "no such file"),
    ],
)
def test_invalid_forecast_is_refused(prepared, line, expected_text):
    assert expected_text in prepared.expect_error(line)


@pytest.mark.parametrize(
    ("raw_text", "sizes"), [("troll=+5", [45, 10]), ("puente=-4 lobo=3", [40, 6, 3]), ("troll=5", [5])]
)
def test_signed_bar_adjusts_planned_bar(prepared, raw_text, sizes):
    assert [bar["size"] for bar in prepared.get_json(f"conflict start troll --goal {raw_text}")["bars"]] == sizes


def test_key_below_bars_is_reported(arcano):
    write_adventure(arcano, '[[conflict]]\nname = "a"\nthreat = 8\n[conflict.goals]\ntroll = 4\nrounds = 5')
    out, note = arcano.expect_notice("conflict list --field goals")
    assert (out, "'rounds' is taken for a bar" in note) == ('{"troll": 4, "rounds": 5}\n', True)
    write_adventure(arcano, '[[conflict]]\nname = "a"\nthreat = 8\n[conflict.goals]\ntroll = 4\ndynamic = true')
    assert "goes above them" in arcano.expect_error("conflict list")


@pytest.mark.parametrize("name", ["dragón", "gran troll"])
def test_unquoted_name_is_diagnosed(arcano, name):
    write_adventure(arcano, ADVENTURE.replace("puente =", f"{name} ="))
    assert f'line 4: A name with an accent or a space needs quotes: write "{name}".' in arcano.expect_error(
        "conflict list"
    )


def test_verdict_reports_next_planned_threat(arcano):
    write_adventure(arcano, ADVENTURE.replace("threat = 9", 'threat = "brutal"\ngoals = 5', 1))
    arcano("conflict start troll")
    assert "Next Río: 11 → 12 (Extremo) the last conflict was too easy" in arcano.get_steps(
        "conflict end --verdict easy"
    )
    assert arcano.get_steps("log")[-1].endswith("next threat 12 (Río)")
    assert arcano("conflict start rio -q") == "12\n"


def test_mid_day_conflict_prints_notice(prepared):
    assert prepared.expect_notice(f"forecast rio --players 1 {QUICK}")[1].startswith("Río comes after troll that day")
    prepared.run_all(f"forecast torre --players 1 {QUICK}", f"forecast troll rio --players 1 {QUICK}")


def test_list_marks_played_conflicts(prepared):
    prepared.run_all("conflict start troll", "conflict end", "conflict start torre --goal 3", "undo")
    assert prepared("conflict list --field played").split() == ["true", "false", "false"]
    assert prepared.get_steps("conflict list")[0].endswith("(played)")


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("Objetivos = { troll = 0 }", "Objetivos.troll"),
        ('objetivos = { troll = { tamano = 9, "Daño" = "x" } }', "'objetivos.troll.Daño'"),
        ('objetivos = { troll = { dano = "2d6" } }', "'objetivos.troll': Falta 'puntos'"),
        ("objetibos = 9", "¿Quisiste decir objetivos?"),
        ("objetivos = { troll = { tamano = 9, dano = 2d6 } }", 'comillas: escribe "2d6"'),
        ("nota = El troll huye  # o no", 'comillas: escribe "El troll huye"'),
    ],
)
def test_error_uses_original_key_spelling(arcano, line, expected_text):
    arcano.home.mkdir(exist_ok=True)
    (arcano.home / "adventure.toml").write_text(f'[[conflicto]]\nnombre = "a"\namenaza = 8\n{line}\n', "utf-8")
    assert expected_text in arcano.expect_error("conflicto lista --lang es")


def test_multiline_inline_table_is_accepted(arcano):
    arcano.home.mkdir(exist_ok=True)
    (arcano.home / "adventure.toml").write_text('[[conflict]]\nname = "a"\nthreat = 8\ngoals = {\n  troll = 40\n}\n')
    assert "troll" in arcano("conflict list")


def test_doubled_comma_gets_tomllib_message(arcano):
    arcano.home.mkdir(exist_ok=True)
    (arcano.home / "adventure.toml").write_text('[[conflict]]\nname = "a"\nthreat = 8\ngoals = { a = 1,,\n b = 2 }\n')
    assert "This is not valid TOML" in arcano.expect_error("conflict list")


@pytest.mark.parametrize(
    ("goals", "expected"),
    [
        ("{ troll =\n40 }", "line 4: Nothing follows the =."),
        ("{\n  troll =  # big\n  40\n}", "line 5: Nothing follows the =."),
        ("\n{ troll = 40 }", "line 4: Nothing follows the =."),
        ("{ troll = 40\n  puente = 10 }", "line 4: A comma is missing"),
        ("{\n  troll = 40  # big\n\n  puente = { size = 10 }\n}", "line 5: A comma is missing"),
        ("{ troll = 40 puente = 10 }", "line 4: A comma is missing"),
        ('{ troll = "40/2d6" puente = 10 }', "line 4: A comma is missing"),
        ("{ troll = 40\nwin = 70", "line 4: A { is never closed."),
        ("{ troll = 40\n[[conflict]]\ngoals = { a = 1 }", "line 4: A { is never closed."),
    ],
)
def test_inline_table_syntax_error_names_cause(arcano, goals, expected):
    arcano.home.mkdir(exist_ok=True)
    (arcano.home / "adventure.toml").write_text(f'[[conflict]]\nname = "a"\nthreat = 8\ngoals = {goals}\n')
    assert expected in arcano.expect_error("conflict list")


def test_draws_apply_per_conflict_unless_option_is_given(arcano):
    line = f"forecast --players 2 {QUICK}"
    write_adventure(arcano, '[[conflict]]\nname = "a"\nthreat = 11\ngoals = 30')
    expected = {draws: arcano.get_json(f"{line} --draws {draws} --what-if") for draws in (0, 2)}
    assert expected[0]["rounds"][-1]["won"] < expected[2]["rounds"][-1]["won"]
    for key in ("draws", "robos"):
        write_adventure(arcano, f'[[conflict]]\nname = "a"\nthreat = 11\ngoals = 30\n{key} = 2')
        assert arcano.get_json(f"{line} --what-if") == expected[2]
        assert arcano.get_json(f"{line} --what-if --draws 0") == expected[0]
        assert arcano.get_json("conflict list")["draws"] == 2


def test_assumptions_list_draws_of_each_conflict(arcano):
    write_adventure(arcano, ADVENTURE.replace("rounds = 2", "draws = 1"))
    assumptions = " ".join(arcano(f"forecast --players 2 {QUICK}").split())
    assert "1 draw a turn (troll), no draws (Río), no draws (torre)" in assumptions


def test_enemy_may_be_called_draws(arcano):
    write_adventure(arcano, '[[conflict]]\nname = "a"\nthreat = 8\ngoals = { robos = "10/1d6" }')
    assert arcano.get_json("conflict list")["goals"] == {"robos": 10}

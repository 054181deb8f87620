"""Input that could be misparsed is parsed as intended, or refused."""

import pytest

from ...driver import extract_menu_commands


def get_points_left(conflict):
    return {bar["name"]: bar["left"] for bar in conflict["bars"]}


@pytest.mark.parametrize("line", ["1d20+5 d8", "1d6 + 2 d8"])
def test_two_rolls_never_merge(arcano, line):
    message = arcano.expect_error(f"roll {line}")
    assert "one roll" in message
    assert ", d8`" in message


@pytest.mark.parametrize(
    "line",
    [
        "roll 1d6²",
        "roll 1d⑥",
        "roll 1d6+½",
        "check -t 1² -q",
        "check -t 8 -c ²H",
        "effort --potencia 3¹",
        "threat -l ⑧",
    ],
)
def test_numeric_symbol_is_not_digit(arcano, line):
    assert arcano.expect_error(line).startswith("Error")


@pytest.mark.parametrize(("first", "second"), [("orco2", "orco²"), ("カイ", "ガイ"), ("a=b", "a≠b")])
def test_different_names_stay_different(arcano, legacy_names, first, second):
    arcano.run_all(["player", "set", first], ["player", "set", second])
    assert arcano("player list -q").split() == [first, second]


@pytest.mark.parametrize(
    ("option", "key", "value"),
    [
        ("--potencia +1", "potencia", 4),
        ("--potencia -1", "potencia", 2),
        ("--potencia +-1", "potencia", 2),
        ("--potencia 1", "potencia", 1),
        ("--life -5", "life", 15),
        ("--life +50", "life", None),
        ("--life +15", "life", 30),
        ("--effort-dice -1", "effort_dice", 1),
        ("--effort-dice -3", "effort_dice", None),
        ("--effort-bonus +2", "effort_bonus", 3),
        ("--potencia +999", "potencia", None),
    ],
)
def test_signed_values_change_sheet(arcano, option, key, value):
    arcano("player set Ana --potencia 3 --life 20 --effort-dice 2 --effort-bonus 1")
    if value is None:
        assert "must be from" in arcano.expect_error(f"player set Ana {option}")
    else:
        assert arcano.get_json(f"player set Ana {option}")[key] == value


@pytest.mark.parametrize(("option", "total"), [("--potencia +1", 5), ("--potencia 1", 2), ("--effort-bonus +2", 6)])
def test_signed_values_change_check(arcano, option, total):
    arcano("player set Ana --potencia 3")
    assert arcano.get_json(f"check -p Ana -t 8 --roll 8 --effort-rolls 1 {option}")["effort_total"] == total


@pytest.mark.parametrize(("raw_text", "base"), [("+1", 11), ("-1", 8), ("+2", 12), ("-9", 6), ("+0", 9), ("1", 1)])
def test_signed_threat_takes_steps(arcano, raw_text, base):
    arcano("conflict start -t 9 --goal 5")
    assert arcano.get_json(f"conflict set --threat {raw_text}")["base"] == base


def test_signed_threat_is_refused_where_ambiguous(arcano):
    arcano("conflict start -t 9 --goal 5")
    assert "could be a threat or a step" in arcano.expect_error("check -t +1")
    arcano("conflict end")
    assert "could be a threat or a step" in arcano.expect_error("conflict start -t +1 --goal 5")


def test_signed_values_change_bar(arcano):
    arcano("conflict start -t 9 --goal ogro=20 lobo=5")
    assert get_points_left(arcano.get_json("conflict set --goal ogro=-5 lobo=+3")) == {"ogro": 15, "lobo": 8}
    assert get_points_left(arcano.get_json("conflict set --goal ogro=-99")) == {"ogro": 0, "lobo": 8}
    assert get_points_left(arcano.get_json("conflict set --goal ogro+=5 lobo -= 2")) == {"ogro": 5, "lobo": 6}
    assert arcano.get_suggestions("conflict set --goal lobos=+1") == ["conflict set --goal lobo=+1"]


@pytest.mark.parametrize(
    ("line", "both"),
    [
        ("check -t 6 --roll 1 --amenaza 8", "--threat 6 and --threat 8"),
        ("--lang es threat -l 8 --lang en", "--lang es and --lang en"),
        ("player set Ana --away --no-away", "--away and --no-away"),
    ],
)
def test_conflicting_option_values_are_refused(arcano, line, both):
    assert both in arcano.expect_error(line)


def test_option_may_repeat_same_value(arcano):
    assert arcano("threat -l 8 -l 8 -q") == "8\n"


@pytest.mark.parametrize(
    ("line", "field"),
    [
        ("check 8", "bonus"),
        ("defend", "bonus"),
        ("effort", "bonus"),
        ("boon Ana turn", "boons.0.bonus"),
    ],
)
@pytest.mark.parametrize("bonuses", ["+1 +2", "--bonus 1 --bonus 2", "+4 --bonus -1", "+1 +1 +1"])
def test_bonuses_add_up(arcano, line, field, bonuses):
    arcano("player set Ana")
    assert arcano(f"{line} {bonuses} --field {field}") == "3\n"
    assert "must be from -1000 to 1000" in arcano.expect_error(f"{line} +1000 +1")


def test_every_named_player_is_dealt(arcano):
    assert arcano("hand new -p Ana -p Beto -p ana --field player").split() == ["Ana", "Beto"]
    assert arcano("hand end-turn -p Beto -p Ana --field player").split() == ["Beto", "Ana"]
    assert "one player at a time" in arcano.expect_error("hand new -p Ana -p Beto --cards KH")


@pytest.mark.parametrize(
    ("raw_text", "expected"),
    [
        ("ogro=10;lobo=5", {"ogro": 10, "lobo": 5}),
        ("20,rata=5", {"goal": 20, "rata": 5}),
        ("rata=5; 20", {"rata": 5, "goal": 20}),
        ("3 ratas=9", {"3 ratas": 9}),
        ("Grok, el grande=9", {"Grok, el grande": 9}),
        ("ogro=1,000", None),
        ("ogro=1 000", None),
        ("dragon=2,500;lobo=5", None),
        ("dragon=2,500 lobo=5", None),
        ("ogro=10/lobo=5", None),
        ("ogro=10lobo=5", None),
    ],
)
def test_separator_never_joins_name(arcano, raw_text, expected):
    line = ["conflict", "start", "-t", "8", "--goal", raw_text]
    if expected:
        assert get_points_left(arcano.get_json(line)) == expected
    else:
        assert "one bar or several" in arcano.expect_error(line)


def test_auto_uses_saved_hand_or_reports_none(arcano):
    line = "check -t 8 --roll 6 --auto max -q"
    assert "--auto has no hand to pick from" in arcano.expect_error(line)
    arcano("hand new -c AH AS 5C 6D 8C")
    assert arcano("odds -t 8 --auto max --json") == arcano("odds -t 8 --hand --json")
    assert arcano(line) == "16\n"


def test_empty_listing_does_not_claim_empty_log(arcano):
    arcano("hand new")
    assert arcano("log --last 0") == "No entries to show.\n"


@pytest.mark.parametrize(
    ("line", "new", "near"),
    [
        ("hand new -p Anna", "Anna", "Ana"),
        ("player set Anna", "Anna", "Ana"),
        ("conflict set --goal ogor=5", "ogor", "ogro"),
    ],
)
def test_similar_new_name_prints_notice(arcano, line, new, near):
    arcano.run_all("player set Ana", "conflict start -t 8 --goal ogro=9")
    assert arcano.expect_notice(line)[1] == f"{new} is new. If you meant {near}, use `arcano undo`."


def test_empty_variable_equals_unset(arcano, tmp_path):
    arcano.run_process("hand new", {"ARCANO_HOME": "", "XDG_CONFIG_HOME": "", "HOME": str(tmp_path / "user")})
    assert [str(path.relative_to(tmp_path)) for path in tmp_path.rglob("table.db")] == ["user/.config/arcano/table.db"]


@pytest.mark.parametrize("line", ["odds 8 Beto", "advise 8 Beto", "check 8 Beto --auto max"])
def test_own_deck_is_not_treated_as_empty_hand(arcano, line):
    arcano("player set Beto --own-deck")
    assert "can't see their hand" in arcano.expect_error(line)
    assert arcano(f"{line} --cards")
    assert arcano(f"{line} KH KS")


@pytest.mark.parametrize("line", ["odds 8 Ana Beto", "advise 8 Ana Beto", "check 8 --all --auto max"])
def test_group_continues_past_unknown_hand(arcano, line):
    arcano.run_all("hand new -p Ana", "player set Beto --own-deck")
    assert arcano.expect_notice(line)[1].startswith("Beto has their own deck")


def test_size_is_refused_for_own_deck(arcano):
    arcano("player set Beto --own-deck")
    assert "dealt nothing" in arcano.expect_error("hand new Beto --size 3")


def test_levels_of_equal_value_keep_names(arcano):
    arcano.write_rules("[threats]\nnormal = 8\nduro = 8")
    for line in ("odds", "odds --opening-hand", "threat"):
        assert arcano(f"{line} --field level").split() == ["normal", "duro"]
    assert "8 (Duro)" in arcano("forecast -t all --players 1 --trials 1")


@pytest.mark.parametrize(
    ("raw_text", "offered"),
    [
        ("check 8 KH --plyer Ana", "check 8 KH --player Ana"),
        ("chekc 8 KH --rol 6", "check 8 KH --roll 6"),
    ],
)
def test_probable_line_is_suggested(arcano, raw_text, offered):
    arcano("hand new -p Ana -c KH")
    assert arcano.get_suggestions(raw_text) == [offered]


@pytest.mark.parametrize(
    ("raw_text", "offered"),
    [
        ("threat -t 8 --no-reroll", "threat 8"),
        ("hand draw Ana --seed 7", "hand draw Ana"),
        ("roll 1d20+5 Roll for Initiative", 'roll 1d20+5 --label "Roll for Initiative"'),
        ("1d8+2 vs 8", "roll 1d8+2 --threat 8"),
    ],
)
def test_only_repl_offers_line_that_omits_or_adds_token(arcano, wide_terminal, raw_text, offered):
    arcano("player set Ana")
    assert arcano.get_suggestions(raw_text) == []
    assert extract_menu_commands(arcano.run_repl(raw_text, ""))[0] == offered


@pytest.mark.parametrize(("raw_text", "cards"), [("8 K K", "K K"), ("8 queens", "Q Q"), ("8 reinas", "Q Q")])
def test_suggestion_invents_no_suit_and_drops_no_card(arcano, raw_text, cards):
    assert arcano.get_json(raw_text)["plays"][0]["cards"] == cards.split()


@pytest.mark.parametrize("path", ["players.Ana.life", "players.ANA.life", "players.1.life"])
def test_field_path_accepts_name(arcano, path):
    arcano.run_all("player set Beto", "player set Ana --life 12")
    assert arcano(f"status --field {path}") == "12\n"
    assert arcano.get_suggestions("status --field players.Anna.life") == ["status --field players.ana.life"]


def test_unexpanded_tilde_is_expanded(arcano, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "a.toml").write_text('[[conflict]]\nname = "troll"\nthreat = 8')
    assert arcano("conflict list --file ~/a.toml -q") == "troll\n"

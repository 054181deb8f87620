"""The menu: a GM's sentence is one choice away, and each item describes what will happen."""

import pytest

from arcano_cli.i18n import LANGUAGE_CODES
from arcano_cli.repl.intents.catalog import INTENTS

from ..driver import extract_menu_commands, get_program

TABLE = """\
player set Lucía --potencia 1
player set Iñaki
player set "María José"
player set "Old Tom" --own-deck --own-dice
player set Carl
deal
hand new Lucía QD QS 7C 7D AH
start 8 bruja=25/2d6 2xesqueleto=10/1d6
damage --all 9
"""


def get_sentences(output):
    """Return each row of a menu, as its sentence."""
    return [row.split("  ")[1] for row in map(str.strip, output) if row[:1].isdecimal() and "  " in row]


@pytest.mark.parametrize(
    ("raw_text", "sentence", "line"),
    [
        ("la bruja ataca a lucia", "bruja attacks Lucía", "defend Lucía bruja"),
        ("la bruja muerde a maria", "bruja attacks María José", 'defend "María José" bruja'),
        ("atacan los esqueletos", "esqueleto1 attacks someone", "defend esqueleto1"),
        ("bless Carl +2 effort", "Carl gets +2 Effort", "player boon Carl --effort-bonus +2"),
        ("bendición a Lucía +1d6 de esfuerzo", "Lucía gets +1d6 Effort", "player boon Lucía --effort-dice 1"),
        ("herir esqueletos 6", "each esqueleto takes 6 damage", "player damage esqueleto 6 --each"),
        ("bola de fuego 2d6 a los esqueletos", "each esqueleto takes 2d6 damage", "player damage esqueleto 2d6 --each"),
        ("Iñaki bebe una poción y recupera 8", "Iñaki is healed by 8", "player heal Iñaki 8"),
        ("lucia roba dos cartas", "Lucía draws 2", "hand draw Lucía 2"),
        (
            "Carl attacks esqueleto 2, he rolled a 3",
            "Carl attacks esqueleto2, the d8 shows 3",
            "check Carl esqueleto2 --roll 3",
        ),
        ("Tom climbs the wall, severe", "Old Tom makes a check against 9 (moves no bar)", 'check "Old Tom" --threat 9'),
        ("Carl's potencia is 2", "Carl has Potencia 2", "player set Carl --potencia 2"),
        ("Carl levels up", "Carl gains +1 Potencia", "player set Carl --potencia +1"),
        ("qué cartas tiene maria", "show the hand of María José", 'hand show "María José"'),
        ("reparte cartas a todos", "everyone is dealt a new hand", "hand new --all"),
        ("deshaz", "take back the last move", "undo"),
        # With verbs that no move has, the order of the names decides.
        ("la bruja maldice a Carl", "bruja attacks Carl", "defend Carl bruja"),
        ("Carl decapitates the bruja", "Carl attacks bruja", "check Carl bruja"),
        ("Lucía recibe 2 de daño", "Lucía takes 2 damage", "player damage Lucía 2"),
        ("Carl and Iñaki take three damage", "each of Carl and Iñaki takes 3 damage", "player damage Carl Iñaki 3"),
        ("Carl stabs the second esqueleto", "Carl attacks esqueleto2", "check Carl esqueleto2"),
        ("Lucía stabs the bruja with two queens", "Lucía attacks bruja, with Q Q", "check Lucía bruja two queens"),
        ("Lucía pega a la bruja con dos reinas", "Lucía attacks bruja, with Q Q", "check Lucía bruja dos reinas"),
        ("what are the odds for Lucía against 9", "tell the odds of Lucía, against 9", "odds Lucía 9"),
        ("curse Carl -1 for this turn", "Carl gets -1 on the d8, for the turn", "player boon Carl -1 turn"),
        ("Mara joins us", "Mara joins the table", "player set Mara"),
        ("Mara joins", "Mara joins the table", "player set Mara"),
        ("jose maria draws", "María José draws 1", 'hand draw "María José" 1'),
        ("lucia da la reina de picas a tom", "Lucía donates Q♠ (leaves out tom)", "hand donate Lucía QS"),
    ],
)
def test_intended_item_is_first(table, saved, raw_text, sentence, line):
    output = table.run_repl(raw_text, "")
    assert (get_sentences(output)[0], extract_menu_commands(output)[0]) == (sentence, line)
    assert (len(get_sentences(output)) <= 7, get_sentences(output)[-1], output[-1]) == (
        True,
        "something else",
        "Nothing was chosen.",
    )
    assert table.read_table_bytes() == saved


@pytest.mark.parametrize(
    ("raw_text", "line"),
    [
        ("a rock falls on Carl, 4", "player damage Carl 4"),
        ("Iñaki quaffs an elixir worth 1d8", "player heal Iñaki 1d8"),
        ("Carl pilla tres", "hand draw Carl 3"),
        ("the witch scorches Iñaki for 4", "player damage Iñaki 4"),
    ],
)
def test_intended_item_is_listed_without_known_verb(table, raw_text, line):
    assert line in extract_menu_commands(table.run_repl(raw_text, ""))


@pytest.mark.parametrize("raw_text", ["Carl sneaks", "Carl climbs the wall", "Carl trepa"])
def test_unknown_action_offers_check_first(table, raw_text):
    assert get_sentences(table.run_repl(raw_text, ""))[:2] == [
        "Carl attacks …",
        "Carl makes a check against … (moves no bar)",
    ]
    table.run_all("conflict end")
    assert get_sentences(table.run_repl(raw_text, ""))[0] == "Carl makes a check against …"


@pytest.mark.parametrize("verb", ["leaves", "falls", "sneaks", "reads", "pelea"])
def test_ordinary_verb_is_not_level_typo(table, verb):
    assert not any(
        line.startswith("check Carl f") for line in extract_menu_commands(table.run_repl(f"Carl {verb}", ""))
    )


@pytest.mark.parametrize(("typo", "level"), [("esay", "facil"), ("brutl", "brutal"), ("severro", "severo")])
def test_level_typo_is_corrected(table, typo, level):
    assert extract_menu_commands(table.run_repl(f"Carl {typo}", ""))[0] == f"check Carl {level}"


def test_new_player_prompt_accepts_name_with_spaces(table):
    output = table.run_repl("add Big Bill with potencia 3", "")
    number = get_sentences(output).index("someone joins the table, with Potencia 3") + 1
    table.run_repl("add Big Bill with potencia 3", number, "Carl", "Old Bill")
    assert [(player.name, player.potencia) for player in table.load_table().players[4:]] == [
        ("Carl", 0),
        ("Old Bill", 3),
    ]


def test_new_conflict_prompts_for_threat_and_bars(arcano):
    answers = ["hard", "goblin jefe", "99", "three", "10", "1d6", "puerta", "", "6", "", ""]
    output = arcano.run_repl("start a fight with 3 goblins", "yes", *answers)
    conflict = arcano.load_table().conflict
    assert (conflict.base, sum("Error" in row for row in output)) == (8, 1)
    assert [(bar.name, bar.size, bar.damage) for bar in conflict.bars] == [
        *((f"goblin jefe{number}", 10, "1d6") for number in (1, 2, 3)),
        ("puerta", 6, None),
    ]


@pytest.mark.parametrize("yes", ["1", "yes", "y", "sí", "s"])
def test_yes_selects_first_item(table, yes):
    table.run_repl("herir esqueletos 6", yes)
    assert [bar.left for bar in table.load_table().bars] == [25, 4, 4]


def test_enter_lists_next_items_without_out_or_away_players(table):
    table.run_all("damage Carl 30", "player set Iñaki --away", "check Lucía 8", "hand new -p default")
    assert get_sentences(table.run_repl("", "")) == [
        "María José attacks …",
        "Old Tom attacks …",
        "the enemies attack",
        "the next round begins",
        "the conflict ends",
        "Lucía attacks … (has acted)",
        "something else",
    ]


def test_enemies_then_round_are_first_after_all_acted(table):
    table("check --all 8")
    assert get_sentences(table.run_repl("", ""))[0] == "the enemies attack"
    table("conflict enemies")
    assert get_sentences(table.run_repl("", ""))[0] == "the next round begins"


def test_overflow_menu_fits_screen_with_undo_on_first_page(table, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    screens = "\n".join(table.run_repl("Carl sings", "7", "22", "")).split("Which?")
    assert max(len(screen.splitlines()) for screen in screens) <= 24
    assert "take back the last move" in screens[1]
    assert len(screens) == 4


def test_narrow_prompt_keeps_largest_bar(arcano, monkeypatch):
    arcano("start 9 3xghoul=8/1d6 abbot=40/2d6")
    for columns in ("60", "20"):
        monkeypatch.setenv("COLUMNS", columns)
        assert arcano.run_repl("status")[0].startswith("Round 1 · 9 · abbot 40, … ›")


@pytest.mark.parametrize(
    "raw_text",
    [
        ["the esqueletos flee", "1"],
        *(["someone flees", "2", answer] for answer in ("both esqueletos", "los esqueletos")),
    ],
    ids=str,
)
def test_whole_pack_is_removed(table, raw_text):
    table.run_repl(*raw_text)
    assert [bar.name for bar in table.load_table().bars] == ["bruja"]


def test_remove_takes_several_bars_and_keeps_other_arguments(table):
    conflict = table.get_json("conflict set --remove esqueleto1 esqueleto2 +1 rata=3")
    assert [bar["name"] for bar in conflict["bars"]] == ["bruja", "rata"]
    assert conflict["base"] == 9
    assert table.expect_error("conflict set bruja")


@pytest.mark.parametrize(
    "raw_text", ["2d6 to all esqueletos", "2d6 to all the esqueletos", "2d6 a todos los esqueletos"]
)
def test_all_of_pack_is_not_party(table, raw_text):
    assert get_sentences(table.run_repl(raw_text, ""))[0] == "each esqueleto takes 2d6 damage"


@pytest.mark.parametrize("answer", ["Mira, Kell and Juno", "Mira y Juno"])
def test_several_names_prompt_again(arcano, answer):
    arcano.run_repl("player set", answer, "Mira", "")
    assert arcano("player list -q") == "Mira\n"


@pytest.mark.parametrize("answer", ["4 ghouls", "four ghouls", "4xghoul"])
def test_count_in_bar_name_prompts_again(arcano, answer):
    arcano.run_repl("start 9", answer, "ghoul", "4", "8", "1d6", "")
    assert [bar.name for bar in arcano.load_table().bars] == ["ghoul1", "ghoul2", "ghoul3", "ghoul4"]


def test_overflow_menu_fills_every_intent_with_entities(table, monkeypatch):
    monkeypatch.setenv("LINES", "99")
    output = get_sentences(table.run_repl("Carl sings", "7", ""))
    assert len(output) == len(set(output)) > 40
    assert {"Carl is away", "write a note (leaves out Carl)"} <= set(output[7:])


def test_conflict_is_not_ended_for_invalid_start(table, saved):
    assert (
        "not 31" in table.expect_error("conflict start 8 31xrata=3"),
        table.get_suggestions("start 8 31xrata=3"),
    ) == (True, [])
    assert get_sentences(table.run_repl("conflict start 8 31xrata=3")) == []


@pytest.mark.parametrize("language", LANGUAGE_CODES)
def test_items_and_prompt_fit_sixty_columns(table, monkeypatch, language):
    monkeypatch.setenv("COLUMNS", "60")
    output = table.run_repl("", "9", "", options=f"--lang {language}")
    assert (max(map(len, output)) <= 60, len(output[0]) < 30) == (True, True)


@pytest.mark.parametrize("move", INTENTS, ids=lambda move: move.sentence)
def test_intent_writes_only_valid_options(move):
    path, *options = move.command.split(" --")
    command = get_program().get_descendant(*path.split())
    written = {f"--{option.split()[0]}" for option in options}
    written |= {option for slot in move.slots for option in slot.option_by_type.values() if option.startswith("--")}
    assert written <= set(command.own_options)

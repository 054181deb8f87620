"""The JSON keys and CSV columns that scripts rely on. A new one must be added here; none may go."""

import re
from importlib.resources import files

import pytest

CONFLICT = (
    "base threat level changes effort dynamic wounded bars won threat_before hit verdict next_threat "
    "round name player bars_before next_conflict dynamic_before own_dice own_dice_before"
)
ENTRY = "number time action player summary results"
STATS = "player checks successes criticals effort damage_taken removed"
REPAIR = "path damaged_copy saved lost end_lost undone_lost"
PLAN = "name threat goals dynamic rounds new_day note"
KINDS = {
    "check": (
        "check -p Ana --cards KH KS --roll 6 --seed 1",
        "threat level roll plays card_bonus bonus multiplier total success multiple crit house_rules ruled_out "
        "effort effort_total effort_to_roll player target damage life life_before what_if "
        "hand boons donated potencia_gained conflict label seed",
        "threat,level,roll,cards,card_bonus,bonus,multiplier,total,success,multiple,crit,effort_total,player,target,seed,label,what_if",
    ),
    "defence": (
        "defend Ana --damage 1d6 --seed 1",
        "enemy attack player threat roll plays card_bonus bonus multiplier total success house_rules life life_before "
        "what_if damage hand boons donated potencia_gained label seed",
        "player,enemy,threat,roll,total,success,damage,life,seed,label",
    ),
    "effort": (
        "effort --seed 1",
        "crit rerolls_earned dice potencia bonus total player label seed",
        "crit,rerolls_earned,dice,potencia,bonus,total,seed,label,player",
    ),
    "threat": (
        "threat --effort 10",
        "base threat level changes start crit_at",
        "level,base,threat,crit_2,crit_3,crit_4",
    ),
    "hand": (
        "hand show -p Ana",
        "player hand discard deck combos_this_turn combos drawn discarded recovered donated own_deck named",
        "player,hand,discard,deck",
    ),
    "player": (
        "player damage Ana 25",
        "name potencia life life_before effort_dice effort_bonus hand deck removed "
        "boons own_deck out before boons_ended points roll own_dice away checks you defence conflict",
        "name,potencia,life,effort_dice,effort_bonus,hand,deck,defence",
    ),
    "conflict": ("conflict effort 3", CONFLICT, "base,threat,level,effort,dynamic,wounded,won,bars"),
    "log": ("log", ENTRY, "number,time,action,player,summary"),
    "undo": ("undo", ENTRY, "number,time,action,player,summary"),
    "odds": (
        "odds",
        "threat level success crit effort auto house_rules potencia cards label",
        "threat,level,success,crit_2,crit_3,crit_4,effort_mean,potencia,cards,label",
    ),
    "advice": (
        "advise -p Ana",
        "threat level roll options ruled_out failure_costs what_if",
        "threat,level,roll,success_cards,success_effort_mean,max_cards,max_effort_mean",
    ),
    "roll": (
        "roll 2d6+1 --seed 1",
        "expression terms total threat success label seed",
        "expression,dice,total,seed,label",
    ),
    "roll_odds": (
        "roll 2d6 --odds",
        "expression min max mean distribution threat success label",
        "expression,total,chance,min,max,mean,label",
    ),
    "status": ("status", "players conflict donated", "name,life,potencia,hand,out,threat,round,bars,donated"),
    "note": ("note hola", "text", "text"),
    "stats": ("log --stats", STATS, STATS.replace(" ", ",")),
    "recap": ("log --recap", "conflicts notes players", "name,won,rounds,effort"),
    "repair": ("repair", f"{REPAIR} undone_saved", REPAIR.replace(" ", ",")),
    "planned_conflict": (
        "conflict list",
        f"{PLAN.replace('goals', 'goals enemies')} played packs win draws",
        PLAN.replace(" ", ","),
    ),
    "forecast": (
        "forecast --trials 20 --seed 1",
        "name threat trials margin assumptions rounds win what_if arrival as_written trivial seed",
        "name,threat,trials,round,effort_mean,effort_p10,effort_p50,effort_p90,won,cards_left,seed",
    ),
    "rules_sheet": ("rules sheet", "rules", "key,value,source"),
    "rule": ("rules show", "key value source", "key,value,source"),
    "rules_file": ("rules init", "path", "path"),
    "text": ("docs rules", "topic text", "topic,text"),
}


@pytest.fixture
def fresh(arcano):
    """Runs a command on the same table each time."""
    arcano.run_all("hand new -p Ana --cards KH KS 3C --seed 1", "conflict start -t 8 --goal 30 --dynamic")
    (arcano.home / "adventure.toml").write_text('[[conflict]]\nname = "troll"\nthreat = 8')
    saved = arcano.read_table_bytes()

    def run_on_restored_table():
        arcano.table_file.write_bytes(saved)
        (arcano.home / "rules.toml").unlink(missing_ok=True)
        return arcano

    return run_on_restored_table


@pytest.mark.parametrize("result_kind", KINDS)
def test_keys_and_columns_are_stable(fresh, result_kind):
    line, keys, columns = KINDS[result_kind]
    row = fresh().get_json_rows(line)[0]
    assert (row["schema"], row["kind"], list(row)[2:]) == (1, result_kind, keys.split())
    assert fresh()(f"{line} --csv").splitlines()[0] == columns
    assert fresh()(f"{line} -q").strip()
    status, markdown, notes = fresh().run(f"{line} --markdown")
    assert (status, bool(markdown.strip())) == (0, True)
    assert ["Discord takes" in note for note in notes.splitlines()] == [True] * (len(markdown) > 2000)


@pytest.mark.parametrize("result_kind", KINDS)
@pytest.mark.parametrize("form", ["--json", "--csv", "-q"])
def test_language_does_not_change_machine_output(fresh, result_kind, form):
    line = f"{KINDS[result_kind][0]} {form}"
    assert fresh()(f"--lang es {line}") == fresh()(line)


@pytest.mark.parametrize("result_kind", KINDS)
def test_manual_lists_every_key_and_column(result_kind):
    manual = (files("arcano_cli") / "docs" / "formats.md").read_text("utf-8")
    section = re.search(rf"(?ms)^## [^\n]*`{result_kind}`.*?(?=^## |\Z)", manual)[0]
    _, keys, columns = KINDS[result_kind]
    assert [key for key in keys.split() if f"`{key}`" not in section and key not in ("seed", "label")] == []
    assert f"`{columns}`" in section


def test_check_json_is_complete(fresh):
    check = fresh().get_json("check --threat 8 --roll 6 --play KH --play 7C 7D --potencia 3 --effort-rolls 3 5")
    assert check["plays"] == [
        {"type": "single", "cards": ["KH"], "multiplier": 1},
        {"type": "pair", "cards": ["7C", "7D"], "multiplier": 2},
    ]
    dice = [{"face": 3, "rerolled_from": None}, {"face": 5, "rerolled_from": None}]
    assert check["effort"] == {"crit": 2, "rerolls_earned": 0, "dice": dice, "potencia": 3, "bonus": 0, "total": 11}
    assert (check["level"], check["player"], check["target"]) == ("dificil", None, None)
    assert not {"seed", "hand", "conflict", "line"} & set(check)


@pytest.mark.parametrize(
    ("options", "printed"),
    [
        ("--roll 8 --field level", "dificil"),
        ("--roll 8 --field success", "true"),
        ("--roll 8 --effort-rolls 4 --field effort.dice.0.face", "4"),
        ("--roll 1 --field effort.total", "null"),
        ("--roll 1 --field plays", "[]"),
    ],
)
def test_field_option_selects_value(arcano, options, printed):
    assert arcano(f"check --threat 8 {options}") == f"{printed}\n"

"""The views of the rules in force: a list, a printable sheet, and the commented file that `rules init` writes."""

import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from ...cards.card import COMBO_SIZES
from ...config.rules_file import Setting, list_settings
from ...i18n import Translator, escape_unprintable, mark_translatable
from ...records import Schema
from ...rules.ruleset import ComboRule, Ruleset, get_multiplier_key
from ...rules.threat import adjust_threat
from ..document import Document, Grid, GridRows, Span, Style
from ..formatting import format_combo_effects
from . import JsonData, View, describe_each, map_columns_to_keys
from .threat import SCALE

_SETTING_SCHEMA = Schema(Setting, "key value source")
_SOURCES: dict[str, tuple[str, Style]] = {
    "book": (mark_translatable("book"), "good"),
    "house": (mark_translatable("house default"), "faint"),
    "file": (mark_translatable("rules file"), "notice"),
}
_INTRODUCTION = mark_translatable(
    "Rules for arcano. To change a value, remove the # before it and write yours.\n"
    "Whatever stays commented keeps its default. `arcano rules show` checks this file."
)
# Shown above a key, or above the first table of a kind.
_COMMENTS = {
    "combo_cards": mark_translatable('Which cards inside combos add their bonus: "best", "none" or "all".'),
    "combos_per_turn": mark_translatable("How often one type of combo may be played in a turn."),
    "stacking": mark_translatable(
        'How several multipliers join: "multiply", "add" for 1 + the sum of (multiplier - 1), or "highest".'
    ),
    "max_singles": mark_translatable("The most single cards in one check. Left out, there is no limit."),
    "cards": mark_translatable("Each rank's bonus."),
    "combos": mark_translatable(
        "What each combo does. `bonus` is added before multiplying; `effort_dice` and `effort_bonus`\n"
        "add to the Effort; `draw` takes cards after the check; `note` is shown in the breakdown;\n"
        "`potencia` raises a saved player's Potencia for good."
    ),
    "threats": mark_translatable("Any level here replaces the whole scale, so remove the # from every level you keep."),
}


def create_rules_view(path: str | None) -> View[Setting]:
    """Return the view of the settings that were read from the file at `path`."""

    def describe(document: Document, settings: Sequence[Setting]) -> None:
        translator = document.translator
        document.add_line(
            translator("Rules file: {path}", path=escape_unprintable(path))
            if path
            else translator("No rules file is in use."),
            no_wrap=True,
        )
        rows: GridRows = []
        for key, value, source in settings:
            name, style = _SOURCES[source]
            rows.append(
                [
                    key,
                    translator("no limit") if value is None else _format_toml_value(value),
                    Span(translator(name), style),
                ]
            )
        document.add_block(Grid([translator("Key"), translator("Value"), translator("Source")], rows, "lll"))
        if not path:
            document.add_line(translator("`arcano rules init` writes one for you to edit."))

    return View(
        "rule",
        describe,
        _SETTING_SCHEMA.serialize,
        quiet=format_setting,
        columns=map_columns_to_keys("key value source"),
    )


def format_setting(data: JsonData) -> str:
    return f"{data['key']}={_format_toml_value(data['value'])}"


def build_rules_template(translator: Translator) -> str:
    """Return a rules file with every default commented out, so that an untouched value keeps its house mark."""

    def format_comment(message: str) -> list[str]:
        return [f"# {line}" for line in translator(message).splitlines()]

    lines, comments = format_comment(_INTRODUCTION), dict(_COMMENTS)
    for table, settings in groupby(list_settings(Ruleset()), lambda setting: setting.key.rpartition(".")[0]):
        section, _, combo = table.partition(".")
        if table:
            lines += ["", *format_comment(comments.pop(section, ""))]
            name = f"  # {translator.format_title(combo)}" if combo else ""
            lines.append(f"[{table}]{name}")
        for key, value, source in settings:
            if not table:
                lines += ["", *format_comment(comments[key])]
            entry = f"{key.rpartition('.')[2]} = {_format_toml_value(1 if value is None else value)}"
            lines.append(
                f"# {entry:<24}# {translator('an example') if value is None else translator(_SOURCES[source][0])}"
            )
    return "\n".join(lines) + "\n"


def _format_toml_value(value: int | str) -> str:
    return json.dumps(value, ensure_ascii=False)


def _describe_new_file(document: Document, path: Path) -> None:
    document.add_line(document.translator("Wrote {path}", path=escape_unprintable(path)), no_wrap=True)
    document.add_line(document.translator("Open it in any editor, remove the # before a value and write yours."))


def _describe_unwritten_file(document: Document, path: Path) -> None:
    document.add_line(document.translator("Would write {path}", path=escape_unprintable(path)), no_wrap=True)


RULES_FILE = View(
    "rules_file",
    describe_each(_describe_new_file),
    lambda path: {"path": str(path)},
    quiet="path",
    columns=map_columns_to_keys("path"),
)
UNWRITTEN_RULES_FILE = RULES_FILE._replace(describe=describe_each(_describe_unwritten_file))


def _describe_sheet(document: Document, rules: Ruleset) -> None:
    translator = document.translator
    document.add_line(Span(translator("A check"), "strong"))
    document.add_step("1.", translator("Roll a d8, then choose cards. They are spent, win or lose."))
    document.add_step("2.", translator("Total = (d8 + cards + bonus{mark}) × combos.", mark=document.mark_house_rule()))
    document.add_step("3.", translator("Meet the threat to roll Effort: 1d6 + Potencia."))
    document.add_step("4.", translator("2, 3 or 4 times the threat adds 1d6, 2d6 or 3d6."))
    document.add_step("5.", translator("Each multiple past 4 rerolls a die, none twice."))
    document.add_line()
    SCALE.describe(document, [adjust_threat(threat, rules) for threat in rules.threats.values()])
    document.add_line()
    combos: GridRows = []
    for combo_type, size in COMBO_SIZES.items():
        rule = rules.combos[combo_type]
        mark = _mark_if_house(document, get_multiplier_key(combo_type))
        combos.append(
            [
                translator.format_title(combo_type),
                str(size),
                f"×{rule.multiplier}{mark}",
                _format_effects(document, rule),
            ]
        )
    document.add_block(Grid([translator("Combo"), translator("Cards"), "", ""], combos, "lrll"))
    document.add_line()
    _add_card_rules(document, rules)


def _add_card_rules(document: Document, rules: Ruleset) -> None:
    translator = document.translator
    runs = groupby(rules.cards, lambda rank: f"{rules.cards[rank]:+}{_mark_if_house(document, f'cards.{rank}')}")
    spans = [(list(ranks), bonus) for bonus, ranks in runs]
    bonuses = (f"{ranks[0]}-{ranks[-1]} {bonus}" if ranks[1:] else f"{ranks[0]} {bonus}" for ranks, bonus in spans)
    document.add_line(translator("Cards: {bonuses}.", bonuses=", ".join(bonuses)))
    in_combos = {
        "best": translator("In combos only the best card adds, if no single is as good."),
        "none": translator("Cards in combos add nothing."),
        "all": translator("Cards in combos add their bonus too."),
    }
    stacking = {
        "multiply": translator("Several combos multiply each other."),
        "add": translator("With several combos, each adds its multiplier less 1."),
        "highest": translator("With several combos, only the highest multiplier counts."),
    }
    document.add_line(in_combos[rules.combo_cards] + _mark_if_house(document, "combo_cards"))
    document.add_line(stacking[rules.stacking] + _mark_if_house(document, "stacking"))
    document.add_line(translator("Each type of combo: at most {n} a turn.", n=rules.combos_per_turn))
    if rules.max_singles is not None:
        document.add_line(translator("Single cards: at most {n} a check.", n=rules.max_singles))


def _mark_if_house(document: Document, key: str) -> str:
    return document.mark_house_rule(document.rules.source(key) == "house")


def _format_effects(document: Document, rule: ComboRule) -> str:
    translator = document.translator
    effects = [
        translator("{n:+} to the d8", n=rule.bonus) if rule.bonus else "",
        translator("+{n}d6 Effort", n=rule.effort_dice) if rule.effort_dice else "",
        translator("{n:+} Effort", n=rule.effort_bonus) if rule.effort_bonus else "",
        *format_combo_effects(translator, rule),
    ]
    return "; ".join(filter(None, effects))


RULES_SHEET: View[Ruleset] = View(
    "rules_sheet",
    describe_each(_describe_sheet),
    lambda rules: {"rules": list(map(_SETTING_SCHEMA.serialize, list_settings(rules)))},
    quiet=lambda data: "\n".join(map(format_setting, data["rules"])),
    columns=map_columns_to_keys("key value source"),
    list_rows=lambda data: data["rules"],
)

import re

import pytest

from arcano_cli.cli.parsing.option_parser import OptionParser
from arcano_cli.i18n import Translator
from arcano_cli.i18n.es import ERRORS, KEYWORDS, TEXT

from ..driver import get_program
from ..introspection import iter_commands


def test_breakdown_uses_book_terms(arcano):
    assert arcano.get_steps(
        "--lang es chequeo --amenaza difícil --cartas K-corazones K-picas --dado 6 --effort-rolls 3 5"
    ) == [
        "Crítico ×2: 16 contra 8 (Difícil), Esfuerzo 8",
        "d8 6 tu dado",
        "K♥ +2 = 8 mejor carta de la jugada*",
        "Par ×2 = 16 K♥ K♠",
        "Amenaza 16 ≥ 2 × 8, así que un d6 más",
        "Esfuerzo 1d6 (3) + Crítico 1d6 (5) = 8 tus dados",
        "* regla de la casa: consulta `arcano manual guia`",
    ]


@pytest.mark.parametrize(
    ("option", "environ", "word"),
    [
        ("", {}, "Threat"),
        ("", {"LANG": "es_MX.UTF-8"}, "Amenaza"),
        ("", {"LANG": "et_EE.UTF-8"}, "Threat"),
        ("", {"LANG": "es_ES", "LC_ALL": "C"}, "Threat"),
        ("", {"LANG": "en_US", "LC_MESSAGES": "es_AR"}, "Amenaza"),
        ("", {"LANG": "en_US", "LANGUAGE": "es:en"}, "Amenaza"),
        ("", {"LANG": "es_ES.UTF-8", "LANGUAGE": "ca:es:en"}, "Amenaza"),
        ("", {"LANG": "es_ES.UTF-8", "LANGUAGE": "ca"}, "Amenaza"),
        ("", {"LANG": "es_ES.UTF-8", "LANGUAGE": "ca:en:es"}, "Threat"),
        ("", {"LANG": "en_US", "ARCANO_LANG": "es"}, "Amenaza"),
        ("--lang en", {"ARCANO_LANG": "es"}, "Threat"),
        ("--idioma Español", {}, "Amenaza"),
        ("--lang=es_CL", {"ARCANO_LANG": "klingon"}, "Amenaza"),
    ],
)
def test_language_selection_precedence(arcano, option, environ, word):
    assert arcano(f"{option} threat --level 8", **environ).startswith(word)


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("chekeo 8", "  arcano --lang es chequeo 8\n"),
        ("mano volar", "Elige entre: nueva, ver, robar, descartar, recuperar, cambiar, donar, fin-turno."),
        ("jugador fijar Ana --cartas", "No existe la opción --cartas. Consulta `arcano jugador fijar --ayuda`."),
        ("tirar", "Falta EXPRESIÓN. Por ejemplo: arcano tirar 2d8kh1+3"),
        ("chequeo --amenasa 8", "  arcano --lang es chequeo --amenaza 8\n"),
        ("chequeo --nada", "No existe la opción --nada"),
        ("--semilla 1 chequeo", "van después"),
        ("chequeo --amenaza", "--amenaza necesita un valor"),
        ("chequeo --json=1", "--json no lleva valor"),
        ("jugador herir -p Ana", "Falta --puntos"),
        ("estado 9", "Sobra '9'"),
        ("esfuerzo --potencia tres", "necesita un número entero"),
        ("chequeo --dado 9", "--dado debe estar entre 1 y 8"),
    ],
)
def test_usage_errors_are_translated(arcano, line, expected_text):
    assert expected_text in arcano.expect_error(f"--lang es {line}")


def test_aliases_work_in_english_too(arcano):
    arcano.run_all("mano nueva --jugador Ana --cartas KH", "conflicto iniciar --amenaza 8 --objetivo 9")
    assert arcano("CHEQUEO --Jugador ana --CARTAS kh --dado 6 -q") == "8\n"
    assert arcano("amenaza --nivel severo -q") == arcano("amenaza --amenaza severo -q") == "9\n"
    assert arcano.get_json("esfuerzo --crítico 2")["crit"] == 2


def test_every_option_has_spanish_name_and_none_is_unused():
    names = {name for _, command in iter_commands() for name in command.options}
    assert {word for word in KEYWORDS if word.startswith("-")} == {
        "--help",
        *(name for name in names if name.startswith("--")),
    }


@pytest.mark.parametrize("path", [path for path, _ in iter_commands()], ids=" ".join)
def test_each_spanish_keyword_maps_to_own_command_and_option(path):
    translator = Translator("es")
    assert OptionParser(get_program(), [*map(translator.translate_keyword, path)]).command.path == path
    options = get_program().get_descendant(*path).options
    reached = {
        name: get_program().get_descendant(*path).find_option(translator.translate_keyword(name)) for name in options
    }
    assert [
        name
        for name in options
        if (options[reached[name]], translator.translate_keyword(reached[name]))
        != (options[name], translator.translate_keyword(name))
    ] == []


def test_spanish_text_names_no_english_keyword():
    english = {word for word, spanish in KEYWORDS.items() if word not in spanish.split()}
    for text in (*TEXT.values(), *ERRORS.values()):
        raw_text = re.findall(r"--[a-z-]+", text) + " ".join(re.findall(r"`arcano ([^`]*)`", text)).split()
        assert english.isdisjoint(raw_text), text


def test_suggested_commands_are_translated_except_names(arcano):
    arcano("mano nueva --jugador max --cartas KH KS")
    assert "arcano chequeo --jugador max --amenaza 8 --dado 6 --cartas KH\n" in arcano(
        "consejo max 8 --dado 6 --idioma es"
    )


def test_unnamed_bar_is_translated(arcano):
    arcano.run_all("conflict start -t 8 --goal 30", "conflict effort 3")
    (arcano.home / "adventure.toml").write_text('[[conflict]]\nname = "a"\nthreat = 8\ngoals = 30')
    quick = "--players 1 --trials 1"
    lines = ["log", "status", "conflict list", "check goal --roll 8 --brief", f"forecast {quick}"]
    for line in (*lines, f"forecast -t all --goal 9 {quick}", "conflict end", "log"):
        output = arcano(f"--lang es {line}").lower()
        assert ("objetivo" in output, "goal" in output) == (True, False), line


def test_every_command_has_spanish_word():
    assert [path for path, _ in iter_commands() if path and path[-1] not in KEYWORDS] == []


@pytest.mark.parametrize("raw_text", ["forecst", "conflict enemis", "forecast --trails", "effort --potensia"])
def test_suggestion_is_in_spanish(arcano, raw_text):
    suggested = arcano.expect_error(f"{raw_text} --lang es").split(".")[-1]
    assert not {"forecast", "enemies", "--trials", "repair"} & set(suggested.replace("?", "").split())
    assert suggested.strip()


@pytest.mark.parametrize("raw_text", ["repartir", "defensa"])
def test_game_term_is_not_treated_as_typo(arcano, raw_text):
    arcano("player set Ana")
    assert arcano.get_json(f"{raw_text} --lang es")["kind"] in ("hand", "defence")

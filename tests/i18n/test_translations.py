from importlib import import_module
from string import Formatter

import pytest

from arcano_cli import errors
from arcano_cli.i18n import ENGLISH, LANGUAGE_CODES
from arcano_cli.i18n.en import ERRORS

from ..introspection import iter_calls, iter_commands, list_messages, list_string_literals

ERROR_CLASSES = [name for name, item in vars(errors).items() if isinstance(item, type) and issubclass(item, Exception)]
OTHER_LANGUAGES = [code for code in LANGUAGE_CODES if code != ENGLISH]


def list_placeholders(message):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(message) if name)


@pytest.mark.parametrize("code", OTHER_LANGUAGES)
def test_every_message_is_translated_with_same_placeholders_and_none_is_unused(code):
    text = import_module(f"arcano_cli.i18n.{code}").TEXT
    assert set(text) == set(list_messages())
    assert [english for english in text if list_placeholders(english) != list_placeholders(text[english])] == []


@pytest.mark.parametrize("code", OTHER_LANGUAGES)
def test_every_error_is_translated_with_same_placeholders(code):
    errors = import_module(f"arcano_cli.i18n.{code}").ERRORS
    assert {reason: list_placeholders(text) for reason, text in errors.items()} == {
        reason: list_placeholders(text) for reason, text in ERRORS.items()
    }


def test_every_error_supplies_template_parameters():
    raised = [node for name, node in iter_calls() if name in ERROR_CLASSES]
    assert len(raised) > 50
    for node in raised:
        for reason in list_string_literals(node.args[0]):
            needed = {name for name, _ in list_placeholders(ERRORS[reason])}
            assert needed <= {keyword.arg for keyword in node.keywords}, reason


@pytest.mark.parametrize("path", [path for path, _ in iter_commands()], ids=" ".join)
def test_help_starts_with_example_in_both_languages(arcano, path):
    english, spanish = (arcano(["--lang", language, *path, "--help"]).splitlines() for language in ("en", "es"))
    assert (english[0], spanish[0]) == ("Examples:", "Ejemplos:")
    assert " ".join(["arcano", *path]) in english[1]
    assert not any(set(english) & set(spanish))

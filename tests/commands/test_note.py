"""A note is saved as it was typed, in a shell and in a batch."""

import pytest


def get_last_note(arcano):
    return arcano("log --last 1 --field results.0.text").removesuffix("\n")


@pytest.mark.parametrize(
    "words",
    [
        ["use", "the", "-q", "flag"],
        ["Ana", "--", "herida"],
        ["—Ayuda"],
        ["-Ayuda", "grita"],
        ["grita", "—ayuda"],
        ["—reglas"],
        ["grita", "-Q"],
        ["-q is for scripts"],
        ["the", "--json", "and", "--lang", "es", "options"],
    ],
    ids=" ".join,
)
def test_shell_note_is_saved_verbatim(arcano, words):
    arcano(["note", *words])
    assert get_last_note(arcano) == " ".join(words)


@pytest.mark.parametrize(
    "line", ["note -q uno dos", "note uno dos -q", "note uno dos --lang es —escueto", "note -q -- uno dos"]
)
def test_options_may_precede_or_follow_text(arcano, line):
    assert arcano(line) == "uno dos\n"


def test_mistyped_option_after_text_is_refused(arcano):
    assert arcano.get_suggestions("note uno --jsn") == ["note uno --json"]


@pytest.mark.parametrize(
    ("raw_text", "text"),
    [
        ("Room #3 has the key", None),
        ("O'Neil takes Ana's sword", None),
        ("O'Neil flees", None),
        (r"see C:\mapas\uno", None),
        ('El ogro grita "¡basta!" y huye', None),
        ('"Hola" dijo Ana', None),
        ("#1 is a trap", None),
        ('"Room # 3"  # why', '"Room # 3" # why'),
        ('Room "#" 3', None),
        ("O'Neil flees # Ana's idea", "O'Neil flees # Ana's idea"),
        ("'dijo \"sí\"' --lang 'es'", 'dijo "sí"'),
    ],
)
def test_batch_note_is_saved_verbatim(arcano, raw_text, text):
    arcano("batch", stdin=f"note {raw_text}")
    assert get_last_note(arcano) == (text or raw_text)


@pytest.mark.parametrize("rest", ["#2", "#2 --potencia 2", "#rojo --potencia 2", "#the boss", "## why"])
def test_token_starting_with_hash_is_refused(arcano, rest):
    assert "Put a space after the #" in arcano.expect_error("batch", stdin=f"player set orco {rest}")


@pytest.mark.parametrize("comment", ["# 2", "#", "# --potencia 2", "\n#at the start"])
def test_standalone_or_leading_hash_starts_comment(arcano, comment):
    assert arcano("batch --field name", stdin=f"player set orco {comment}") == "orco\n"

"""A shell's error is accurate, and every suggestion under it keeps every token that was typed."""

import shlex
from collections import Counter
from difflib import SequenceMatcher
from random import Random

import pytest

from arcano_cli.storage.history_store import HistoryStore
from arcano_cli.text.normalization import normalize_text

from ..case_counts import scale_case_count, select_variations
from ..released.scenarios import SCENARIOS, write_files

# Its forecasts are slow, and the lines of these others are all refused or are whole batches. A real table's
# are sayings of cards, which tests/cards/notation spoils.
LEFT_OUT = ("preparing", "a real table", "refusals", "batches", "a bot")
# An ambiguous line is shown with the codes of its cards.
CARD_CODES = {"king": "k", "seven": "7"}
EXTRA_WORDS = ["de", "daño", "magia", "fast", "please", "Cora", "lobos", "salto", "vs", "king", "KP", "orgo", "severa"]


def mutate_tokens(words, rng):
    """Return `words` with a typo, an extra word or a second number."""
    index, mode = rng.randrange(len(words)), rng.choice(["slip", "slip", "word", "number"])
    if mode == "slip":
        word = words[index]
        letter = rng.randrange(len(word))
        misspelled = word[:letter] + rng.choice(["", "e", word[letter] * 2]) + word[letter + 1 :]
        return [*words[:index], misspelled or word, *words[index + 1 :]]
    extra = rng.choice(EXTRA_WORDS) if mode == "word" else str(rng.choice([2, 6, 9, 77]))
    return [*words[: index + 1], extra, *words[index + 1 :]]


def find_lost_tokens(raw_text, suggested):
    """Return those that are in the suggestion neither as they were, nor corrected, nor joined to another."""
    gone = Counter(map(normalize_text, raw_text)) - Counter(map(normalize_text, suggested))
    new = Counter(map(normalize_text, suggested)) - Counter(map(normalize_text, raw_text))

    def has_become(word, other):
        return CARD_CODES.get(word, word) in other or SequenceMatcher(None, word, other).ratio() >= 0.5

    return [word for word in gone if not any(has_become(word, other) for other in new)]


@pytest.mark.parametrize("scenario", select_variations([name for name in SCENARIOS if name not in LEFT_OUT], every=4))
def test_suggestion_for_mutated_line_keeps_tokens_and_runs(arcano, scenario):
    def restore():
        arcano.table_file.unlink(missing_ok=True)
        if saved:
            arcano.table_file.write_bytes(saved)

    write_files(".")
    rng, suggested = Random(scenario), 0
    for line in SCENARIOS[scenario]:
        saved = arcano.read_table_bytes()
        is_accepted = "init" not in line and arcano.run(line).status < 2
        for _ in range(2 + scale_case_count(30) if is_accepted else 0):
            restore()
            raw_text = mutate_tokens(shlex.split(line), rng)
            message = arcano.run(raw_text).err
            for row in message.splitlines():
                if row.startswith("  arcano "):
                    suggested += 1
                    words = shlex.split(row)[1:]
                    restore()
                    # The attack that is offered before a check with the conflict's own threat needn't say that threat.
                    is_attack = "moves no bar" in message.partition(row)[2]
                    implied = [arcano("conflict show -q").strip()] if is_attack else []
                    if "severo 9" in " ".join(raw_text) and "severo" in words:  # The 9 may only repeat the level.
                        implied.append("9")
                    assert find_lost_tokens(raw_text, [*words, *implied]) == [], (raw_text, row)
                    assert arcano.run(words).status < 2, (raw_text, row)
        restore()
        arcano.run(line)
    assert suggested


def test_comparison_detects_dropped_token():
    assert find_lost_tokens(["8", "KH", "KS", "6"], ["check", "6", "KS"]) == ["8", "kh"]


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("6 KH KS 12", "the threat, then any d8"),
        ("severo jumping", "go after --label"),
        ("8 KH jumping", "Cards are written as"),
        ("hand new Cira", "goes after --player"),
        ("la bruja ataca a Ana", "no command 'la'"),
        ("conflict start 8 3xrata=3", "`arcano conflict end`"),
        ("roll 1d20 de daño --seed 77", "--label"),
    ],
)
def test_message_names_option_or_command_when_no_suggestion(arcano, line, expected_text):
    arcano.run_all("player set Ana", "start 8 bruja=9/1d6")
    assert expected_text in arcano.expect_error(line)
    assert arcano.get_suggestions(line) == []


@pytest.mark.parametrize(
    "line", ["chek 8 --roll 9", "chek 8 --all --hand", "player damge Ana", "Ana 8 KP", "rol 1d20 magia"]
)
def test_correction_that_would_fail_is_only_named(arcano, line):
    arcano("player set Ana")
    assert "Did you mean" in arcano.expect_error(line)
    assert arcano.get_suggestions(line) == []


def test_dry_run_changes_nothing_even_in_batch_file(arcano, tmp_path):
    assert arcano.get_suggestions("hand nwe") == ["hand new"]
    assert not arcano.home.exists()
    (tmp_path / "prep.txt").write_text("hand new KH\ndiscrad KH")
    assert "  arcano discard KH\n" in arcano.run("batch prep.txt").err
    assert not arcano.home.exists()


def test_empty_deck_error_names_recover(arcano):
    arcano.run_all("hand new -p 'Ana María' --size 52", "discard KH")
    assert "`arcano recover 'Ana María' --all`" in arcano.expect_error("draw 1")
    arcano.run_all("recover 'Ana María' --all", "draw 1")


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("8 -r6 KH KS --effort 4 5", "  arcano 8 -r6 KH KS --effort-rolls 4 5"),
        ("8 -r6 KH KS --esfuerzo 4 5 --lang es", "  arcano 8 -r6 KH KS --caras 4 5"),
        ("player set Ana --own", "--own-deck or --own-dice"),
        ("effort 4 5", "--effort-rolls"),
        ("effort 4 4", "--effort-rolls"),
        ("fight goblin 20 --threat 8", "write goblin=20."),
        ("fight 8 goblin 20/1d6", "write goblin=20/1d6."),
    ],
)
def test_message_shows_correct_form(arcano, line, expected_text):
    assert expected_text in arcano.expect_error(line)


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [("compeltar bash", "completar"), ("check 8 --amenasa 8", "--amenaza"), ("conflict end --verdict justa", "justo")],
)
def test_suggestion_is_translated_or_absent(arcano, line, expected_text):
    assert expected_text not in arcano.expect_error(line)
    arcano("start 8 ogro=9")
    assert expected_text in arcano.expect_error(f"{line} --lang es")


@pytest.mark.parametrize("language", ["en", "es"])
def test_missing_adventure_suggests_valid_first_conflict(arcano, language):
    arcano("note x")
    status, _, message = arcano.run(f"conflict list --lang {language}")
    (arcano.home / "adventure.toml").write_text(message.partition("\n")[2])
    assert (status, arcano("conflict list -q")) == (2, "lobos\n")


def test_ending_conflict_twice_names_undo(arcano):
    arcano.run_all("start 8 ogro=9", "conflict end")
    assert "`arcano undo`" in arcano.expect_error("conflict end hard")


@pytest.mark.parametrize("line", ["hand Ana María", "mano ana maría", "hand me"])
def test_hand_with_name_shows_that_hand(arcano, line):
    arcano("hand new -p 'Ana María' -c KH")
    assert arcano(f"{line} -q") == "KH\n"


def test_suggestion_reads_no_history(arcano, monkeypatch):
    arcano.run_all("player set Ana", *["note x"] * 5)
    read, rows = [], HistoryStore._select_rows
    monkeypatch.setattr(HistoryStore, "_select_rows", lambda *args: read.extend(matches := rows(*args)) or matches)
    assert [arcano.get_suggestions(line) for line in ("Anna 8", "logg", "damage Anna 3")] == [
        ["Ana 8"],
        ["log"],
        ["damage Ana 3"],
    ]
    assert {row[0] for row in read} == {6}

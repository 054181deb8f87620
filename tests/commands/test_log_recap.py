"""The boundaries of an evening, and its recap."""

import time
from datetime import UTC, datetime, timedelta

import pytest
from markdown_it import MarkdownIt

from arcano_cli.i18n import LANGUAGE_CODES

EVENING = """\
hand new -p Ana -c KH KS
hand new -p Beto
start 8 ogro=12 puerta=3
check Ana ogro KH KS -r6 --effort-rolls 6 5
damage Beto 40
note El ogro *grita*
round
conflict effort 3 puerta Beto
conflict effort 1 ogro
end
damage Ana 30
start 9 lobo=8
end
start 9 río=5
"""


def write_notes_at(arcano, monkeypatch, *moments):
    for moment in moments:
        with monkeypatch.context() as patch:
            patch.setattr(time, "strftime", lambda *_, moment=moment: moment)
            arcano(f"note {moment}")


def test_recap_summarizes_evening(arcano):
    arcano("batch -q", stdin=EVENING)
    assert arcano.get_steps("log --recap")[1:] == [
        "ogro and puerta: won in 2 rounds. Best blow: Ana, 11. Beto fell.",
        "El ogro *grita*",
        "Ana fell.",
        "lobo: not won in 1 round (lobo 8/8).",
        "río: still going after 1 round (río 5/5).",
        "",
        "Ana 1 of 1 check, 1 critical, Effort 11, took 30 damage",
        "Beto Effort 3, took 30 damage",
    ]
    recap = arcano.get_json("log --recap")
    assert [[item[key] for key in ("name", "won", "rounds", "effort")] for item in recap["conflicts"]] == [
        [None, True, 2, 15],
        [None, False, 1, 0],
        [None, False, 1, 0],
    ]
    assert recap["notes"] == ["El ogro *grita*"]
    assert [{"schema": 1, "kind": "stats"} | player for player in recap["players"]] == arcano.get_json_rows(
        "log --stats"
    )


def test_evening_spans_midnight_and_ends_at_six_hour_gap(arcano, monkeypatch):
    moments = ["2026-03-01T15:00:00Z", "2026-03-01T21:00:00Z", "2026-03-02T02:59:59Z", "2026-03-02T03:30:00Z"]
    write_notes_at(arcano, monkeypatch, *moments)
    assert (
        arcano("log --since velada --field summary").split() == arcano.get_json("log --recap")["notes"] == moments[1:]
    )
    assert arcano.get_json("log --recap --since 2026-03-01T22:00:00-05:00")["notes"] == moments[3:]


def test_time_of_day_is_latest_occurrence(arcano, monkeypatch):
    now = datetime.now(UTC)
    write_notes_at(arcano, monkeypatch, *(f"{now - timedelta(hours=hours):%FT%TZ}" for hours in (30, 20, 1)))
    for hours, numbers in ((2, "3\n"), (22, "2\n3\n")):
        since = f"{now - timedelta(hours=hours):%H:%M}"
        assert arcano.run_process(f"log --since {since} --field number", {"TZ": "UTC"}).out == numbers
    assert "21:00" in arcano.expect_error("log --since 25:00")


@pytest.mark.parametrize("language", LANGUAGE_CODES)
def test_seventy_moves_fit_chat_message_and_longer_recap_warns(arcano, language):
    conflict_lines = [
        "start 8 ogro=90 puente=9",
        *(f"check {name} ogro" for name in ("Ana", "Beto", "Cira", "Dani") * 2),
    ]
    conflict_lines += [
        "damage --all 2d6",
        "round",
        "note El ogro huye al bosque con la llave de la torre",
        "end",
        "heal -a 9",
    ]
    arcano("batch -q --seed 1", stdin="\n".join(["hand new -p Ana -p Beto -p Cira -p Dani", *conflict_lines * 5]))
    assert (len(arcano.get_json_rows("log")), len(arcano(f"log --recap --markdown --lang {language}")) < 2000) == (
        71,
        True,
    )
    arcano.run_all(["note", "x" * 1000], ["note", "y" * 1000])
    assert "Discord takes 2000" in arcano.expect_notice("log --recap --markdown")[1]


def test_recap_of_empty_log(arcano):
    assert (arcano("log --recap"), arcano.get_json("log --recap")["conflicts"]) == ("No entries to show.\n", [])


def test_uneventful_evening_is_reported(arcano):
    arcano("player set Ana")
    assert arcano("log --recap") == "No conflict, check or note to tell of.\n"


def test_each_player_is_named_once(arcano):
    arcano.run_all("player set Ana", "player set Beto", "conflict start 8 ogro=9")
    arcano.run_all("damage Ana 30", "heal Ana 5", "damage Ana 5")
    assert arcano.get_json("log --recap")["conflicts"][0]["fell"] == ["Ana"]
    assert arcano.get_steps("log --recap")[-2:] == ["Ana took 35 damage", "Beto no checks"]


@pytest.mark.parametrize(
    "link",
    [
        *("[[Dr. Orco]]", "[[Torre (ruinas)]]", "[[¿Quién?]]", "[[Ana & Beto]]", "[[a_b#c|d]]"),
        *("[[D&D]]", "[[Sesión 3 – El vado]]", "[[O’Neil]]", "[[Torre#^a1b2]]", "[[Acto 1: 50% «ya» 🐺]]"),
    ],
)
def test_wiki_link_is_preserved(arcano, link):
    assert link in arcano(["note", link, "--markdown"])
    assert link in arcano("log --recap --markdown").splitlines()


@pytest.mark.parametrize("note", ["---", "-", "1.", "- - -", "+", "2)", "***", "[[*a*]]", "[[a &amp; b]]", "[[_a_]]"])
def test_note_is_own_paragraph(arcano, note):
    arcano(["note", "--", note])
    blocks = MarkdownIt().parse(arcano("log --recap --markdown"))[3:]
    assert [block.type for block in blocks] == ["paragraph_open", "inline", "paragraph_close"]
    assert [(part.type, part.content) for part in blocks[1].children] == [("text", note)]


def test_overlong_markdown_prints_notice(arcano):
    assert "Discord takes 2000" in arcano.expect_notice("roll 1000d6 --markdown")[1]
    assert len(arcano("batch --markdown", stdin="roll 100d6\n" * 20)) > 2000


@pytest.mark.parametrize(("pack", "told"), [("goblin", "2 of 3 goblins beaten"), ("wolf", "2 of 3 × wolf beaten")])
def test_unwon_conflict_reports_progress(arcano, pack, told):
    arcano.run_all(f"start 8 3x{pack}=10/1d6 ogro=9", "damage ogro 4", f"damage {pack}1 {pack}2 10", "conflict end")
    assert arcano("log --recap").splitlines()[1].endswith(f": not won in 1 round ({told}, ogro 5/9).")


def test_best_hit_belongs_to_player(arcano):
    arcano.run_all("player set Ana", "start 8 ogro=30", "conflict effort 3 Ana", "damage ogro 4")
    assert "Best blow: Ana, 3." in arcano("log --recap")


@pytest.mark.parametrize(
    ("released", "rounds"),
    [([], 1), (["conflict set rata=1"], 3), (["conflict set rata=1", "conflict effort 1 rata"], 2)],
)
def test_round_count_stops_at_win(arcano, released, rounds):
    arcano.run_all("fight 8 door=5", "conflict effort 5 door", "next", *released, "next", "end")
    assert (arcano.get_json("recap")["conflicts"][0]["rounds"], f"won in {rounds} round" in arcano("recap")) == (
        rounds,
        True,
    )

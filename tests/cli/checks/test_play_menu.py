"""Donated cards at `Play:`, and the stop that leaves time to donate one."""

import re

import pytest

from ...driver import PROGRAM, split_tokens
from ...terminal import Terminal

HOPELESS = "check Ana --threat 16 --roll 4"  # Her pair makes 12, and a third King 18.


@pytest.fixture
def party(arcano):
    arcano.run_all("hand new -p Ana -c KC KH", "hand new -p Beto -c KH 7S", "player set Cira --own-deck")
    return arcano


def get_last_check(arcano):
    return arcano.get_json_rows("log")[-1]["results"][0]


def get_rows(terminal):
    return [" ".join(row.split()) for row in terminal.getvalue().splitlines()]


def test_list_has_own_plays_and_then_marked_donated_ones(party):
    party("donate Beto KH")
    rows = get_rows(party.run_on_terminal("check Ana --threat 9 --roll 4", "2", NO_COLOR="1"))
    assert rows[1:3] == ["1 K♣ K♥ 12 success Effort ~3.5", "2 K♣ K♥ K♥ 18 critical ×2 Effort ~7 donated K♥"]
    assert get_last_check(party)["donated"] == [{"card": "KH", "player": "Beto"}]


def test_no_message_denies_success_that_donation_gives(party):
    party("donate Beto KH")
    assert "No play succeeds" not in party.run_on_terminal(HOPELESS, "").getvalue()
    advice = party("advise Ana 16 --roll 4")
    assert ("No play succeeds" in advice, "--donated" in advice) == (False, True)


@pytest.mark.parametrize("line", [HOPELESS, "defend Ana --threat 16 --roll 4"])
def test_hopeless_check_stops_for_donation(party, line):
    screen = "\n".join(party.run_repl(line, "donate Beto KH", "1"))
    assert "It fails unless someone donates a card: Beto, Cira." in screen
    assert get_last_check(party)["total"] == 18


def test_card_donated_from_another_shell_can_be_played(party):
    with Terminal([*PROGRAM, *split_tokens(HOPELESS)], party.build_environment()) as terminal:
        terminal.expect(re.escape("in another terminal"))
        party("donate Beto KH")
        terminal.send_answer("Play: ", "KKK")
        assert terminal.finish() == 0
    assert get_last_check(party)["total"] == 18


@pytest.mark.parametrize(
    "setup",
    [
        ["player set Cira --away", "player set Beto --life 0"],
        ["player remove Cira", "discard Beto KH 7S"],
        ["donate Cira 2C 3D 4H"],
    ],
    ids=["nobody else in the fight", "no cards to donate", "a full table"],
)
def test_no_stop_if_nobody_can_donate(party, setup):
    party.run_all(*setup)
    assert party.run_on_terminal("check Ana --threat 99 --roll 4").questions == []


@pytest.mark.parametrize("cards", ["KC", "--cards", "--auto success"])
def test_no_stop_if_line_settles_cards(party, cards):
    assert party.run_on_terminal(f"{HOPELESS} {cards}").questions == []


@pytest.mark.parametrize(("answer", "donor_count"), [("1", 0), ("2", 1)])
def test_own_deck_is_asked_whether_rank_is_donated_card(party, answer, donor_count):
    party("donate Beto KH")
    terminal = party.run_on_terminal("check Cira --threat 9 --roll 4 KK", answer, NO_COLOR="1")
    assert "1 K K · 2 K K♥ (donated K♥)" in get_rows(terminal)
    assert len(get_last_check(party)["donated"]) == donor_count


def test_unasked_rank_stays_own_and_result_mentions_donation(party):
    party("donate Beto KH 7S")
    assert "Donated still on the table: K♥" in party.get_steps("check Cira --threat 9 --roll 4 KK")
    assert len(party.load_table().donated) == 2


@pytest.mark.parametrize(("answer", "cards"), [("2", ["KH"]), ("3", ["2"])])
def test_row_number_that_real_deck_may_hold_is_confirmed(party, answer, cards):
    party("donate Beto KH")
    terminal = party.run_on_terminal("check Cira --threat 5 --roll 8", "2", answer)
    assert terminal.questions[:2] == ["Play:", "Which row:"]
    assert get_last_check(party)["plays"][0]["cards"] == cards

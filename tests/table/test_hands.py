"""Recovering, redrawing and donating, and players with their own deck."""

import pytest


@pytest.fixture
def table(arcano):
    arcano.run_all("hand new -p Ana -c KH KS 7C", "hand new -p Beto -c KD 2C 7C", "player set Cira --own-deck")
    return arcano


def get_piles(arcano, name):
    hand = arcano.get_json(f"hand show -p {name}")
    return " ".join(hand["hand"]), " ".join(hand["discard"])


def get_donations(arcano):
    return [f"{donation['card']} {donation['player']}" for donation in arcano.get_json("status")["donated"]]


def test_recovered_card_goes_under_deck_or_to_hand(table):
    table.run_all("hand discard KH KS -p Ana", "hand recover KH -p Ana", "hand recover KS --to mano -p Ana")
    assert (get_piles(table, "Ana"), str(table.load_table().players[0].deck[-1])) == (("7C KS", ""), "KH")


def test_recover_all_shuffles_discard_into_deck(table):
    table("hand discard KH KS -p Ana")
    top = table.load_table().players[0].deck[:9]
    hand = table.get_json("hand recover --all -p Ana --seed 1")
    assert (hand["recovered"], hand["discard"], hand["deck"], hand["hand"]) == (["KH", "KS"], [], 51, ["7C"])
    assert table.load_table().players[0].deck[:9] != top


def test_redraw_keeps_hand_size_and_discard(table):
    table.run_all("hand draw 48 -p Ana", "hand discard KH -p Ana")
    hand = table.get_json("hand redraw -p Ana")
    assert (len(hand["hand"]), hand["discard"], hand["deck"]) == (50, ["KH"], 1)


def test_named_donation_is_spent_to_donor_discard(table):
    table("hand donate KH -p Ana")
    check = table.get_json("check Beto 8 KH KD --roll 6")
    assert (check["total"], check["donated"]) == (16, [{"card": "KH", "player": "Ana"}])
    assert (get_piles(table, "Ana"), get_piles(table, "Beto"), get_donations(table)) == (
        ("KS 7C", "KH"),
        ("2C 7C", "KD"),
        [],
    )


def test_player_holding_same_card_spends_own(table):
    table.run_all("hand donate 7C -p Ana", "check Beto 8 7C")
    assert (get_piles(table, "Beto")[1], get_donations(table)) == ("7C", ["7C Ana"])


@pytest.mark.parametrize("cards", ["KH KH KS", "KKK", "three kings", "trips KH KH KS", "--play KH KH KS"])
def test_donated_duplicate_is_separate_card(table, cards):
    table("hand donate KH -p Cira")
    check = table.get_json(f"check Ana --threat 8 --roll 6 {cards}")
    assert (check["total"], check["plays"][0]["type"]) == ((6 + 2) * 3, "three_of_a_kind")
    assert (get_piles(table, "Ana"), get_piles(table, "Cira")[1]) == (("7C", "KH KS"), "KH")


@pytest.mark.parametrize(
    ("hand", "cards", "combos"),
    [("2H 5H 9H KH", "2H 5H 9H KH KH", ["pair"]), ("KC KD KH KS", "KKKKK", ["four_of_a_kind"])],
    ids=["no flush", "no five of a kind"],
)
def test_duplicate_makes_no_new_combo(table, hand, cards, combos):
    table.write_rules('stacking = "highest"')
    table.run_all(f"hand new -p Ana -c {hand}", "hand donate KH -p Cira")
    check = table.get_json(f"check Ana --threat 8 --roll 6 --cards {cards}")
    assert [play["type"] for play in check["plays"] if play["type"] != "single"] == combos


@pytest.mark.parametrize("line", ["check Ana 8 KH KH", "check Cira 8 QH QH", "check 8 KH KH", "discard Ana KH KH"])
def test_card_twice_is_refused_with_no_donation(table, line):
    assert "is there twice" in table.expect_error(line)


@pytest.mark.parametrize(
    ("held", "cards", "discard", "left"), [("", "7C", "", 0), ("7C", "7C", "7C", 1), ("", "7C 7C", "7C", 0)]
)
def test_own_deck_spends_donation_unless_own_card_is_named_as_held(table, held, cards, discard, left):
    table.run_all(f"hand new -p Cira -c {held}", "hand donate 7C -p Ana", f"check Cira 8 {cards}")
    assert (get_piles(table, "Cira")[1], len(get_donations(table))) == (discard, left)


def test_earlier_of_two_equal_donations_is_spent(table):
    table.run_all("hand donate 7C -p Beto", "hand donate 7C -p Ana", "check Cira 8 --auto success --donated --roll 7")
    assert get_donations(table) == ["7C Ana"]


def test_auto_uses_donations_only_with_option(table):
    table("hand donate KH -p Ana")
    assert table.get_json("advise Beto 8 --roll 6")["options"][-1]["cards"] == ["KD"]
    assert table.get_json("advise Beto 8 --roll 6 --donated")["options"][-1]["cards"] == ["KD", "KH"]
    assert table("odds Beto 8 --donated --json") == table("odds 8 KD 2C 7C KH --auto max --json")
    assert table.get_json("advise Ana 8 --roll 6 --donated")["options"][-1]["cards"] == ["KS"]


@pytest.mark.parametrize("line", ["hand new -p Ana", "player remove Ana"])
def test_donation_returns_on_new_day_or_removal(table, line):
    table.run_all("hand donate KH -p Ana", "hand donate KD -p Beto", line)
    assert get_donations(table) == ["KD Beto"]


def test_own_deck_plays_any_card_once_and_is_dealt_none(table):
    table.write_rules("[combos.pair]\ndraw = 2")
    assert [len(hand["hand"]) for hand in table.get_json_rows("hand new --all")] == [5, 5, 0]
    assert table("check Cira 8 AS AH --roll 6 -q") == "16\n"
    assert get_piles(table, "Cira") == ("", "AH AS")
    assert "in the discard" in table.expect_error("check Cira 8 AS")
    table.run_all(
        "hand recover AS -p Cira", "check Cira 8 AS", "hand donate 9D -p Cira", "player set Cira --no-own-deck"
    )
    assert "not in the hand" in table.expect_error("check Cira 8 2D")


def test_new_day_for_all_prints_one_line_each(table):
    assert [step.split()[0] for step in table.get_steps("hand new --all")] == ["Ana", "Beto", "Cira"]


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("check Ana 8 KH", "only another player"),
        ("check Cira 8 9D", "only another player"),
        ("hand draw -c KH -p Ana", "only another player"),
        ("hand discard KH -p Beto", "not in the hand"),
        ("hand donate KD -p Beto", "holds 3"),
        ("hand recover 7C -p Ana", "discard doesn't hold 7C"),
        ("hand recover --all -p Ana", "discard is empty"),
        ("hand recover -p Ana", "CARD is missing"),
        ("hand recover --all --to hand -p Ana", "don't go together"),
        ("hand draw 2 -p Cira", "own deck"),
        ("check Beto 8 --donated", "To play a donated card, name it"),
        ("advise 8 KD --donated", "needs --player"),
    ],
)
def test_invalid_card_move_is_refused(table, line, expected_text):
    table.run_all("hand donate KH KS -p Ana", "hand donate 9D -p Cira")
    assert expected_text in table.expect_error(line)


def test_redraw_from_own_deck_forgets_named_cards(table):
    table("hand draw -c AS AH -p Cira")
    assert [table.get_json("hand redraw -p Cira")[key] for key in ("hand", "deck")] == [[], 52]


@pytest.mark.parametrize(("cards", "likely"), [("KC", "KH"), ("KC KH", "KS"), ("7H", "7C"), ("9C", None)])
def test_missing_card_suggests_same_rank_hearts_first(arcano, cards, likely):
    arcano("hand new -c KS KH 7C")
    corrected = [f"hand discard {likely}{cards[2:]}"] if likely else []
    assert arcano.get_suggestions(f"hand discard {cards}") == corrected

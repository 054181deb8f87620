"""Checks with real dice and cards, such as `8 6 KK`."""

import re

import pytest

from ...case_counts import select_variations
from ...driver import split_tokens


def format_played_cards(result):
    return " ".join(card for play in result["plays"] for card in play["cards"])


@pytest.mark.parametrize(
    ("line", "total", "combo_type", "cards"),
    [
        ("8 6 KK", 16, "pair", "K K"),
        ("8 6 par de reyes", 16, "pair", "K K"),
        ("8 KH KS --roll 6", 16, "pair", "KH KS"),
        ("8 KH KS 6", 16, "pair", "KH KS"),
        ("check -t8 6 KhKs", 16, "pair", "KH KS"),
        ("difícil 6 a pair of kings", 16, "pair", "K K"),
        ("8 6 'K, K'", 16, "pair", "K K"),
        ("8 6 con damas", 16, "pair", "Q Q"),
        ("8 6 KH KS , +1", 18, "pair", "KH KS"),
        ("8 6 1010", 14, "pair", "10 10"),
        ("8 6 pair 7s 7c", 14, "pair", "7C 7S"),
        ("8 6 --cards 3 7S", 8, "single", "3 7S"),
        ("8 6 kings --cards 3", 18, "single", "3 K K"),
        ("8 6 pair 77", 14, "pair", "7 7"),
        ("8 6 --cards 7 7", 14, "pair", "7 7"),
        ("8 6 --play pair of 7s", 14, "pair", "7 7"),
        ("8 6 KK -2", 12, "pair", "K K"),
        ("8 6 3 kings", 24, "three_of_a_kind", "K K K"),
        ("9 3 777", 12, "three_of_a_kind", "7 7 7"),
        ("11 4 56789", 25, "straight", "5 6 7 8 9"),
        ("56789 11 4", 25, "straight", "5 6 7 8 9"),
        ("11 4 TJQKA", 30, "straight", "10 J Q K A"),
        ("11 4 escalera del as al 5", 30, "straight", "2 3 4 5 A"),
        ("12 2 259JKH", 20, "flush", "2H 5H 9H JH KH"),
        ("12 2 color 2 5 9 J K de corazones", 20, "flush", "2H 5H 9H JH KH"),
        ("12 2 royal flush of spades", 40, "royal_flush", "10S JS QS KS AS"),
        ("8 8 A", 10, "single", "A"),
        ("8 6 as", 8, "single", "A"),
        ("8 6 AS", 8, "single", "AS"),
        ("8 6 as ah", 16, "pair", "AH AS"),
        ("8 6 AH y un as", 16, "pair", "A AH"),
        ("defend 8 6 KK", 16, "pair", "K K"),
    ],
)
def test_short_form_runs_without_table(arcano, line, total, combo_type, cards):
    result = arcano.get_json(line)
    assert (result["total"], result["plays"][0]["type"], format_played_cards(result)) == (total, combo_type, cards)
    assert not arcano.home.exists()


@pytest.mark.parametrize("form", ["", "--brief", "--markdown", "--json", "--csv"])
@pytest.mark.parametrize("command", ["check", "defend", "odds", "advise", "check --auto max"])
def test_output_invents_no_suit(arcano, command, form):
    assert not re.search(r"[♣♦♥♠]|\b(10|[2-9JQKA])[CDHS]\b", arcano(f"{command} 11 4 56789 KK {form}"))


@pytest.mark.parametrize(
    ("line", "threat", "cards"), [("22", 22, []), ("8 22", 8, ["2", "2"]), ("severo 22", 9, ["2", "2"])]
)
def test_digits_are_cards_only_beside_threat(arcano, line, threat, cards):
    odds = arcano.get_json(f"odds {line}")
    assert (odds["threat"], odds["cards"]) == (threat, cards)


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        *((f"8 6 {word}", "is not a saved player") for word in ("Kat", "jaque")),
        ("8 6 at", "no valid suit"),
        ("8 6 5t", "no valid suit"),
        ("8 6 K77", "--cards K77"),
        ("8 6 --cards KT7", "--cards K107"),
        ("8 6 --cards 5 t", "no valid suit"),
        ("8 6 a fondo", "An Ace is A"),
        *((f"{numbers} KK", "the threat, then any d8") for numbers in ("9 9 6", "6 severo", "8 6 11")),
        ("8 6 1", "'1' is not a card"),
        ("8 6 12 7", "'8' and '12' would both be"),
        ("8 6 joker", "no jokers"),
        ("8 6 comodín", "no jokers"),
        ("8 6 KH KH", "twice"),
        ("8 6 KKKKK", "more of K"),
        ("8 6 five kings", "more of K"),
        ("8 6 pair", "as in KK"),
        ("8 6 flush 259JK", "as in 259JKH"),
        ("8 6 trips 77", "don't make one"),
        ("8 6 straight to 4", "five ranks in a row"),
        ("8 6 straight from 3 to 9", "five ranks in a row"),
        ("8 6 --cards 3 7s", "`7 7 7` or `3 7S`"),
        ("8 6 --cards dos 7", "`7 7` or `2 7`"),
        ("8 6 --cards 3 to 7", "'to' is not a card"),
        ("8 6 --cards y", "names no card"),
        ("8 6 par de rejes", "  arcano 8 6 par de reyes"),
        ("hand new KK", "needs its suit"),
    ],
)
def test_bad_input_shows_correct_form(arcano, line, expected_text):
    assert expected_text in arcano.expect_error(line)


@pytest.mark.parametrize(
    "word", select_variations(["K", "77", "pair", "3 kings", "two", "a", "KhKs", "6", "par de", "y", "A2345"], every=4)
)
@pytest.mark.parametrize("start", select_variations(["8", "8 --cards", "discard"]))
def test_six_hundred_tokens_are_refused(arcano, start, word):
    arcano("hand new --size 52")
    assert arcano.expect_error(split_tokens(f"{start} " + f"{word} " * 600)[:600])


@pytest.fixture
def fight(arcano):
    arcano.run_all("hand new -p Ana -c KH KS KD 7C 7D 6S", "player set Beto --own-deck --own-dice")
    arcano("start 8 ogro=99/1d6 2xlobo=10/1d6")
    return arcano


@pytest.mark.parametrize(
    ("line", "parses"),
    [
        ("Beto ogro 77 8", [(8, 8, "7 7"), (77, 8, "")]),
        ("Ana 9 3 kings", [(9, None, "KD KH KS"), (9, 3, "KD KH KS")]),
        ("Ana 9 --cards KH KS 6", [(9, None, "6S KH KS"), (9, 6, "KH KS")]),
        ("Ana ogro 77", [(8, None, "7C 7D"), (77, None, "")]),
        ("Ana ogro 6 KK", [(6, None, "KD KH"), (8, 6, "KD KH"), (8, None, "6S KD KH")]),
        ("Beto lobo 2 KK", [(8, None, "K K"), (8, 2, "K K")]),
    ],
)
def test_ambiguous_line_is_refused_and_each_parse_runs(fight, line, parses):
    saved, matches = fight.read_table_bytes(), []
    for offer in fight.get_suggestions(line):
        result = fight.get_json(offer)
        matches.append((result["threat"], result["roll"] if "--roll" in offer else None, format_played_cards(result)))
        fight.table_file.write_bytes(saved)
    assert sorted(matches, key=str) == sorted(parses, key=str)


@pytest.mark.parametrize("line", ["77 8", "8 2 pair", "8 pair 6", "8 2 y KK", "8 6 6 KK", "8 8 8 KK"])
def test_ambiguity_error_names_number_roles(arcano, line):
    assert re.search("a number could be .*the d8", arcano.expect_error(line))


@pytest.mark.parametrize("cards", ["KH", "K"])
def test_member_number_is_not_d8_without_own_dice(fight, cards):
    result = fight.get_json(f"Ana lobo 2 {cards}")
    assert (result["threat"], result["target"]) == (8, "lobo2")


@pytest.mark.parametrize("name", ["AA", "Rey", "King", "King Jack", "Par", "Y", "7"])
def test_saved_name_takes_precedence_over_ranks_and_d8(arcano, name):
    arcano.run_all(["player", "set", "Bo"], ["hand", "new", "-p", name, "-c", "KH"])
    result = arcano.get_json(f"check 9 {name} KH")
    assert (result["player"], format_played_cards(result)) == (name, "KH")


@pytest.mark.parametrize(("words", "threat"), [("22 2d6", 22), ("2d6 22 KH", 22), ("2d6 7", 7), ("2d6 7 +1", 7)])
def test_defence_number_is_threat_and_dice_are_damage(arcano, words, threat):
    expected_text = words.replace("2d6", "--damage 2d6").replace(str(threat), f"--threat {threat}")
    assert arcano.get_json(f"defend {words} --seed 1") == arcano.get_json(f"defend {expected_text} --seed 1")


def test_enemy_may_be_called_rey(fight):
    fight("conflict set --goal rey=9/1d6")
    assert (fight.get_json("rey Ana")["enemy"], format_played_cards(fight.get_json("Beto 9 6 par de reyes"))) == (
        "rey",
        "K K",
    )


@pytest.mark.parametrize(
    ("hand", "expected_text", "spent"),
    [
        ("KH KS 7C 7D 3C", "KK", "KH KS"),
        ("KH KS KD 7D 3C", "kings", "KD KH KS"),
        ("KH KS KD 7D 3C", "KK", "KD KH"),
        ("KH KS KD 7D 3C", "KD K", "KD KH"),
        ("KH KS KD 7D 3C", "trips", "KD KH KS"),
        ("2H 5H 9H JH KH KC", "flush", "2H 5H 9H JH KH"),
        ("5H 6H 7H 8H 9H 9C", "straight to 9", "5H 6H 7H 8H 9H"),  # The highest total.
        ("2C 5C 9C JC KC KS", "K", "KS"),  # It breaks up no flush.
        ("AH AS AC", "as", "AS"),
        ("AH AD", "as", "AD"),
        ("KH KS KD KC", "--play KK --play K KC", "KC KD KH KS"),
    ],
)
def test_ranks_match_dealt_hand(arcano, hand, expected_text, spent):
    arcano(f"hand new {hand}")
    assert sorted(arcano.get_json(f"9 5 {expected_text}")["hand"]["discarded"]) == sorted(spent.split())


def test_plays_of_different_ranks_are_listed_or_prompted(arcano):
    arcano("hand new KH KS 7C 7D 3C")
    assert "several plays: 7C 7D, KH KS" in arcano.expect_error("9 4 pair")
    assert arcano.run_on_terminal("9 4 pair", "2").questions == ["Which cards:"]
    assert arcano.get_json("hand show")["discard"] == ["KH", "KS"]


def test_missing_ranks_give_what_if_or_error(arcano):
    arcano("hand new -p Ana -c KH 7C 7D")
    assert "with 7♣ 7♦ K K" in arcano("8 6 KK77 --brief")
    assert "you don't hold K K" in arcano("8 6 KK77 --brief")
    assert "doesn't hold K K" in arcano.expect_error("Ana 8 6 KK77")
    assert arcano.get_json("hand show")["discard"] == []


def test_donation_is_used_only_if_rank_is_not_in_hand(fight):
    fight.run_all("hand new -p Cira -c KC 7S 7H", "donate Cira KC 7S")
    assert format_played_cards(fight.get_json("Beto 9 4 777")) == "7 7 7"
    assert format_played_cards(fight.get_json("Ana 9 4 KK")) == "KD KH"
    assert [donation["card"] for donation in fight.get_json("Ana 9 4 pair of 7s and kings")["donated"]] == ["KC"]


def test_real_deck_allows_ranks_already_played(fight):
    for _ in range(5):
        assert fight.get_json("Beto 9 4 KKK")["hand"]["discard"] == []
    assert fight.get_json("Beto 9 4 KH KS")["hand"]["discard"] == ["KH", "KS"]
    assert "2 left" in fight.expect_error("Beto 9 4 KKK")


def test_real_deck_ranks_prefer_named_cards(fight):
    fight("draw Beto KH 4C 4D")
    assert format_played_cards(fight.get_json("Beto 9 5 kings")) == "K KH"
    assert fight.get_json("Beto 9 4 pair")["hand"]["discard"] == ["KH", "4C", "4D"]


def test_card_moves_accept_same_notation(fight):
    assert fight.get_json("discard Ana 77")["discarded"] == ["7C", "7D"]
    assert fight.get_json("recover Ana sevens")["recovered"] == ["7C", "7D"]
    assert fight.get_json("donate Ana rey")["donated"] == ["KD"]
    assert fight.get_json("discard Ana 2 kings")["discarded"] == ["KH", "KS"]
    assert "after --cards" in fight.expect_error("discard Ana 6")
    assert "doesn't hold Q" in fight.expect_error("recover Ana Q")
    assert "needs its suit" in fight.expect_error("discard Beto KK")


def test_suitless_checks_log_recap_undo_and_repair(fight):
    before = fight.load_table()
    fight.run_all("Beto ogro 9 6 KK", "ogro Beto 9 3 777")
    assert "16 against 9 with K K" in fight("log")
    assert fight.get_json("recap")["players"][1]["successes"] == 1
    assert fight.get_json("repair")["lost"] == []
    assert "with 7 7 7" in fight("undo 2")
    assert fight.load_table() == before


@pytest.mark.parametrize(
    ("hand", "answer", "spent"),
    [
        ("KH KS AS 7C 7S", "pair of 7s", "7C 7S"),
        ("KH 3D 7H 7C 7S", "three 7s", "7C 7H 7S"),
        ("KH KS AS 7C 7D", "pair of 7s", "7C 7D"),
        ("KH KS KD 7C 3D", "3 of a kind", "KD KH KS"),
        ("2H 9S 9D 7C 7D", "2 pair", "7C 7D 9D 9S"),
        ("KH KS AS 7C 7D", "kings and a 7", "7C KH KS"),
        ("KH KS AS 7C 7D", "K77", "7C 7D KH"),
        ("KH KS AS 7C 7D", "a", "AS"),
    ],
)
def test_play_prompt_accepts_notation(arcano, hand, answer, spent):
    arcano(f"hand new {hand}")
    assert arcano.run_on_terminal("8 6", answer).questions == ["Play:"]
    assert arcano.get_json("hand show")["discard"] == spent.split()


@pytest.mark.parametrize(
    ("answer", "expected_text"), [("KH KH", "twice"), ("5t 5d 5c", "no valid suit"), ("joker", "no jokers")]
)
def test_invalid_answer_prompts_again(arcano, answer, expected_text):
    arcano("player set you --own-deck")
    console = arcano.run_on_terminal("8 6", answer, "")
    assert (expected_text in console.getvalue(), console.questions) == (True, ["Play:", "Play:"])


@pytest.mark.parametrize(
    ("answer", "roll", "cards"),
    [
        ("6 KK", 6, "K K"),
        ("5, con un as", 5, "A"),
        ("saqué un 6 y juego par de reyes", 6, "K K"),
        ("six nothing", 6, ""),
        ("3, sevens", 3, "7 7"),
        ("6 three sevens", 6, "7 7 7"),
    ],
)
def test_d8_prompt_accepts_cards(arcano, answer, roll, cards):
    arcano("player set you --own-deck --own-dice")
    assert arcano.run_on_terminal("99", answer).questions == ["Your d8 (Enter rolls it):"]
    result = arcano.get_json("log 1")["results"][0]
    assert (result["roll"], format_played_cards(result)) == (roll, cards)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        *(("99", answer) for answer in ("KK 6", "6 KX", "9 KK", "three sevens", "3 sevens", "tres seis", "7 of clubs")),
        ("99 QQ", "6 KK"),
    ],
)
def test_d8_prompt_drops_no_token(arcano, line, answer):
    arcano("player set you --own-deck --own-dice")
    assert arcano.run_on_terminal(line, answer, "1", "").questions[:2] == ["Your d8 (Enter rolls it):"] * 2


@pytest.mark.parametrize("expected_text", ["pair of sixes", "pair 6H 6S", "66 pair"])
def test_third_pair_is_refused_by_name_and_arranged_otherwise(fight, expected_text):
    fight.run_all("Beto 9 4 KK", "Beto 9 4 QQ")
    assert "Pair can be played at most 2 times" in fight.expect_error(f"Beto 9 4 {expected_text}")
    assert "at most 2 times" in fight.expect_error(f"Beto 9 4 --cards {expected_text}")
    console = fight.run_on_terminal("Beto 12 4", expected_text, "66")
    assert (console.questions, "at most 2 times" in console.getvalue()) == (["Play:", "Play:"], True)
    assert [play["type"] for play in fight.get_json("log 1")["results"][0]["plays"]] == ["single", "single"]


def test_second_named_pair_is_played_at_prompt(fight):
    fight("Beto 9 4 KK")
    fight.run_on_terminal("Beto 98 pair of sixes", "4")
    assert fight.load_table().get_player("Beto").played == ("pair", "pair")


def test_held_card_is_spent_before_donation(arcano):
    arcano.run_all("hand new -p Ana -c KS", "hand new -p Cira -c KC KD", "donate Cira KC KD")
    result = arcano.get_json("Ana 9 4 KK")
    assert (format_played_cards(result), [donation["card"] for donation in result["donated"]]) == ("KC KS", ["KC"])

import shlex

import pytest


@pytest.fixture
def dealt(arcano):
    arcano("hand new --cards KH KS 7C 7D 3C")
    return arcano


def test_new_hand_has_five_cards_of_shuffled_deck(arcano):
    hand = arcano.get_json("hand new")
    assert (len(hand["hand"]), hand["deck"], hand["discard"], hand["combos_this_turn"]) == (5, 47, [], {})
    assert arcano.get_json("hand show")["hand"] == hand["hand"]
    assert arcano.get_json(f"hand new --seed {hand['seed']}") == hand
    assert len(arcano.get_json("hand new --size 52")["hand"]) == 52


@pytest.mark.parametrize("player_name", ["", "--player 'Ana María'", "--player=-x"])
def test_command_from_advice_runs(arcano, player_name):
    arcano(f"--home other hand new --cards KH {player_name}")
    output = arcano(f"--home other advise 8 --roll 6 {player_name}")
    [command] = [shlex.split(line) for line in output.splitlines() if line.startswith("  arcano")]
    assert arcano.get_json(command[1:])["hand"]["discard"] == ["KH"]


def test_show_lists_combos(dealt):
    assert dealt.get_steps("hand show")[:3] == ["Hand 3♣ 7♣ 7♦ K♥ K♠", "Two pair ×4* 7♣ 7♦ K♥ K♠", "Deck 47 cards"]
    dealt("hand new --cards 2H 5H 7H 9H KH KS")
    assert dealt.get_steps("hand show")[1:3] == ["Flush ×5* 2♥ 5♥ 7♥ 9♥ K♥", "Pair ×2 K♥ K♠"]


def test_draw_and_discard_move_cards(dealt):
    top = [str(card) for card in dealt.load_table().players[0].deck[:2]]
    assert dealt.get_json("hand draw 2")["hand"][5:] == top
    hand = dealt.get_json("hand discard 3c, k♠")
    assert (hand["hand"], hand["discard"], hand["deck"]) == (["KH", "7C", "7D", *top], ["3C", "KS"], 45)


def test_draw_accepts_named_cards(dealt):
    assert dealt("hand draw --cards AS -q") == "KH KS 7C 7D 3C AS\n"


@pytest.mark.parametrize("roll", [1, 8])
def test_check_spends_cards_on_success_or_failure(dealt, roll):
    dealt("start 8 ogro=99")
    dealt(f"check --hand --threat 9 --cards KH KS --roll {roll}")
    hand = dealt.get_json("hand show")
    assert (hand["hand"], hand["discard"], hand["combos_this_turn"]) == (["7C", "7D", "3C"], ["KH", "KS"], {"pair": 1})


def test_check_without_cards_is_plain_d8(dealt):
    check = dealt.get_json("check --hand --threat 8 --roll 5")
    assert (check["total"], len(check["hand"]["hand"])) == (5, 5)


def test_auto_picks_from_hand(dealt):
    assert dealt.get_json("check --hand --threat 8 --roll 6 --auto success")["hand"]["discard"] == ["KH"]


@pytest.mark.parametrize(
    "reset",
    [["hand end-turn"], ["hand new --cards 4C 4D"], ["conflict round"], ["conflict end"], ["hand end-turn --all"]],
)
def test_combo_limit_spans_turn(arcano, reset):
    play = "check --hand --threat 8 --roll 6"
    arcano("start 8 ogro=99")
    arcano.run_all("hand new --cards 2C 2D 3C 3D 4C 4D", f"{play} --play 2C 2D", f"{play} --cards 3C 3D")
    assert "hand end-turn" in arcano.expect_error(f"{play} --play 4C 4D")
    assert "Pair ×2 4♣ 4♦ no more this turn" in arcano.get_steps("hand show")
    arcano.run_all(*reset)
    assert arcano(f"{play} --play 4C 4D -q") == "14\n"


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("hand draw 60", "47 left"),
        ("hand draw --cards KH", "already in the hand"),
        ("hand draw 2 --cards AS", "don't go together"),
        ("hand discard AS", "AS is not in the hand"),
        ("hand discard", "CARD is missing"),
        ("hand new --all --player Ana", "don't go together"),
        ("check --hand --threat 8 --cards KC", "  arcano check --hand --threat 8 --cards KH\n"),
        ("check --hand --threat 8 --play KH --play QS", "QS is not in the hand"),
        ("check --hand --threat 8 --cards KH KS --roll 6 --effort-rolls 1", "needed: 2"),
        ("check --hand --threat 8 --cards KH KS --field totl", "--field total\n"),
    ],
)
def test_error_changes_nothing(dealt, line, expected_text):
    assert expected_text in dealt.expect_error(line)


def test_discard_returns_only_with_new_day(dealt):
    dealt.run_all("hand discard KH", "hand draw 47")
    assert "0 left" in dealt.expect_error("hand draw")
    assert "in the discard" in dealt.expect_error("hand draw --cards KH")


@pytest.mark.parametrize("line", ["hand show", "hand draw", "check --hand --threat 8"])
def test_missing_hand_error_suggests_deal_and_creates_nothing(arcano, line):
    assert "arcano hand new" in arcano.expect_error(line)
    assert not arcano.home.exists()


def test_markdown_of_new_hand_has_no_command(arcano):
    assert "arcano" not in arcano("hand new 2C 5D 9H --markdown")


@pytest.mark.parametrize("form", ["", "--brief"])
@pytest.mark.parametrize(
    ("line", "is_named"), [("new AS KS QS JS 10S", True), ("draw QD", True), ("new", False), ("draw", False)]
)
def test_named_cards_are_marked_as_not_dealt(arcano, line, form, is_named):
    arcano("hand new --size 0")
    assert ["named, not dealt" in arcano(item) for item in (f"hand {line} {form}", "log 1")] == [is_named] * 2

"""A prompt parses its own entity type first, as freely as a line."""

import pytest

SEED = "--seed 42"  # Its first d8 is a 6.


@pytest.fixture
def table(arcano):
    arcano.run_all("hand new -p Iñaki -c QD QS 7C 7D 4H 4S AH JC 2D", "player set 'Old Tom' --own-deck --own-dice")
    arcano("start 8 'goblin chief=99/1d6' puerta=99")
    return arcano


def get_last_result(table):
    return table.get_json("log 1")["results"][-1]


def get_played_cards(table):
    return " ".join(get_last_result(table)["hand"]["discarded"])


@pytest.mark.parametrize(
    ("answers", "cards"),
    [
        (["queens"], "QD QS"),
        (["reinas"], "QD QS"),
        (["all", ""], "2D 4H 4S 7C 7D JC QD QS AH"),
        (["todas", ""], "2D 4H 4S 7C 7D JC QD QS AH"),
        (["sevens"], "7C 7D"),
        (["par de cuatros"], "4H 4S"),
        (["a pair of queens and the ace"], "QD QS AH"),
        (["two pair, sevens and fours"], "4H 4S 7C 7D"),
        (["two queens"], "QD QS"),
        (["el as"], "AH"),
        (["jota y 2"], "2D JC"),
        (["reina de picas y dos"], "2D QS"),
        (["a queen"], "QD"),
        (["toda la mano", ""], "2D 4H 4S 7C 7D JC QD QS AH"),
        (["nada."], ""),
        (["nada"], ""),
        (["no cards"], ""),
        # These could be several plays, so they get a list.
        (["pair", "2"], "7C 7D"),
        (["two pair", "3"], "7C 7D QD QS"),
        # An unknown word may negate the answer, so the play is shown first.
        (["gimme the sevens", "1"], "7C 7D"),
        # Wrong answers are asked again.
        (["kings", "flush", "jacks", ",", "KX", "queens"], "QD QS"),
    ],
    ids=str,
)
def test_card_prompt_accepts_free_text(table, answers, cards):
    table.run_repl("Iñaki puerta", *answers, options=SEED)
    assert (get_last_result(table)["roll"], get_played_cards(table)) == (6, cards)


@pytest.mark.parametrize("answer", ["6 6", "pair of sixes", "seises", "66"])
def test_own_deck_prompt_needs_no_suits(table, answer):
    table.run_repl("Old Tom puerta", "6", answer, "4")
    assert (get_last_result(table)["plays"][0]["cards"], get_played_cards(table)) == (["6", "6"], "")


@pytest.mark.parametrize(("answer", "player"), [("tom", "Old Tom"), ("a iñaki", "Iñaki"), ("nadie", None)])
def test_player_prompt_accepts_free_text(table, answer, player):
    table.run_repl("check puerta 2D --roll 1", answer)
    assert get_last_result(table)["player"] == player


@pytest.mark.parametrize("answer", ["cheif", "the goblin", "al chief"])
def test_target_prompt_accepts_free_text(table, answer):
    table.run_repl("Iñaki 2D --roll 8", answer)
    assert get_last_result(table)["target"] == "goblin chief"


@pytest.mark.parametrize(
    ("answer", "until"),
    [
        ("end of the fight", "conflict"),
        ("end turn", "turn"),
        ("hasta el final del día", "day"),
        ("next check", "check"),
    ],
)
def test_duration_prompt_accepts_free_text(table, answer, until):
    table.run_repl("boon Iñaki +1", answer)
    assert table.load_table().players[0].boons[0].until == until


def test_invalid_points_prompt_again(table):
    table("damage Iñaki 9")
    output = table.run_repl("heal", "Iñaki", "five", "Iñaki")
    assert (sum(row.startswith("Points") for row in output), table.load_table().players[0].life) == (2, 26)


@pytest.mark.parametrize("raw_text", ["Old Tom puerta", "check 8", "enemies", "tom attacks the chief", "defend"])
def test_no_check_starts_at_prompt(table, raw_text):
    table.run_repl("Iñaki puerta", raw_text, "queens", options=SEED)
    assert (table("log -q").splitlines()[3:], get_last_result(table)["roll"], get_played_cards(table)) == (
        ["check"],
        6,
        "QD QS",
    )


def test_nested_commands_run_at_any_prompt_and_d8_stays(table):
    table.run_repl("Iñaki", "draw Iñaki KH", "puerta", "iñaki takes four damage", "1", "king", options=SEED)
    assert table("log -q").splitlines()[3:] == ["hand draw", "player damage", "check"]
    assert (get_last_result(table)["roll"], get_played_cards(table)) == (6, "KH")


def test_defence_prompt_shows_attacker_and_d12(table):
    assert table.run_repl("defend Old Tom", "8", options=SEED)[1] == "goblin chief attacks Old Tom with 8"


@pytest.mark.parametrize(
    ("line", "is_asked"),
    [("Old Tom -t8", True), ("Old Tom puerta", True), ("Iñaki puerta", False), ("Iñaki puerta --ask", True)],
)
def test_d6_prompt_needs_own_dice_or_ask(table, line, is_asked):
    assert any("d6 alone" in row for row in table.run_repl(f"{line} -r8", "nada")) == is_asked


@pytest.mark.parametrize("answer", ["keep the queens", "not the queens"])
def test_cards_beside_unknown_word_need_confirmation(table, answer):
    before = table.read_table_bytes()
    assert "1 Q♦ Q♠" in table.run_repl("Iñaki puerta", answer, options=SEED)
    assert table.read_table_bytes() == before


def test_recover_prompt_matches_discard(table):
    table.run_all("discard Iñaki QD")
    table.run_repl("recover Iñaki", "the queen")
    assert get_last_result(table)["recovered"] == ["QD"]


def test_nested_move_splits_group_entry(table):
    table.run_repl("check --all puerta -r1", "", "draw Iñaki KH", "", options=SEED)
    assert table("log 3 -q").splitlines() == ["check", "hand draw", "check"]

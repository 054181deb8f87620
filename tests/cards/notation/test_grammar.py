"""Only the cards that a phrase names are played, wherever it is typed and whoever holds them."""

import re

import pytest

from ...case_counts import select_variations
from ...driver import FakeTerminal, Streams, get_program, run_program, split_tokens

HAND = "KH KS 7C 7D AD"
# Each phrase, and the cards that it means. A dealt hand holds those, and the cards of HAND.
EXPECTED = {
    "KH KS KD 7C 7D": [
        *("full de tres reyes y dos sietes", "full house three kings and two sevens", "kings full of sevens"),
        *("full de reyes con sietes", "a full house, Kings full of Sevens"),
    ],
    "KH KS": ["par de dos reyes", "pair, kings", "One pair, kings", "par, reyes", "KK pair", "♠K ♥K", "♠K♥K"],
    "7C": ["a 7 of clubs"],
    "5H 6H 7C 8H 9H": ["straight to a 9", "a straight, five to nine"],
    "AD 2H 3H 4H 5H": ["a 2 3 4 5", "A-2-3-4-5"],
    "AD KH QH JH 10H": ["a k q j 10", "ace high straight", "a straight, ace high"],
    "AD 7C": ["a 7c", "A 7"],
    "QH QS QD 10H 10S": ["full house, queens over tens"],
    "AD AH AS KH KS": ["ases full de reyes"],
    "9H 9S 9D": ["three of a kind, nines"],
    "10H 10S": ["pair: tens"],
    "KH KS 7C 7D": ["doble par: reyes y 7", "KK 77"],
    "7C 7D 7H": ["set of sevens"],
    "AD": ["high card ace"],
    "KH": ["carta alta: rey"],
    "2H": ["deuce"],
    "2H 2S": ["deuces"],
    "3H": ["trey"],
    "3H 3S": ["treys"],
    "KH QH": ["rey dama"],
    "KH KS 5H": ["pair of kings 5H"],
    "JS QS": ["jota de picas dama de picas"],
}
# These leave a combo to be found among the cards that arcano knows of.
OPEN_COMBOS = {
    "KK and a pair": (HAND, "KH KS 7C 7D"),
    "KK, pair": (HAND, "KH KS 7C 7D"),
    "pair, ace": ("KH KS 7C AD", "KH KS AD"),
    "a flush, ace high": ("2H 5H 9H JH AH 2C 5C 9C JC KC", "2H 5H 9H JH AH"),
    "color al rey": ("2H 5H 9H JH AH 2C 5C 9C JC KC", "2C 5C 9C JC KC"),
}
# Each phrase, and the options of the lines that a shell shows for it.
AMBIGUOUS = {
    "A pair of kings": ["-c A --play K K", "--play K K"],
    "a 7": ["-c A 7", "-c 7"],
    "kings and 7s": ["-c K K 7S", "-c K K 7 7"],
    "pair of kings and 7s": ["--play K K -c 7S", "--play K K -c 7 7"],
    "tres seis": ["-c 666", "-c 3 6"],
    "dos diez": ["-c 1010", "-c 2 10"],
    "KK plus 2": ["-c K K 2", "-c K K --bonus 2"],
    "KK más 2": ["-c K K 2", "-c K K --bonus 2"],
    "2 5 9 J K hearts": ["-c 259JKH", "-c 2 5 9 J KH"],
}
# Each phrase, and the words that its refusal names.
REFUSED = {
    "wheel": "wheel",
    "pocket aces": "pocket",
    "pair of kings, ace kicker": "kicker",
    "par de tres reyes": "par de tres reyes",
    "pair of kings KH KS": "pair of kings KH",
    "77 pair of 7s": "77 pair of 7s",
    "5H pair": "5H pair",
    "kings, a pair": "kings, a pair",
    "full de reyes y un as": "full de reyes y un as",
    "straight to 4": "straight to 4",
    "two cards, king and queen": "two",
}
# The rest of a line, and the answers to its questions. The d8 is 1 and the threat 99, so no d6 is asked for.
INPUT_CONTEXTS = {
    "bare words": ("-t99 1 {}", []),
    "--cards": ("-t99 -r1 --cards {}", []),
    "Play:": ("-t99 -r1", ["{}"]),
    "the d8's question": ("-t99", ["1 {}"]),
}
HOLDERS = ("nobody", "a dealt hand", "a real deck")
EVERYWHERE = [
    (holder, input_context)
    for holder in HOLDERS
    for input_context in INPUT_CONTEXTS
    if holder != "nobody" or not INPUT_CONTEXTS[input_context][1]
]


def set_up_holder(arcano, holder, hand):
    if holder == "a dealt hand":
        # A combo that draws is worth being asked about, though no play reaches the threat.
        arcano.write_rules("[combos.pair]\ndraw = 1")
        arcano.run_all(f"hand new {' '.join(dict.fromkeys(hand.split()))}", "player set you --own-dice")
    elif holder == "a real deck":
        arcano("player set you --own-deck --own-dice")


def play_phrase(arcano, input_context, phrase):
    """Return what the terminal showed, and the cards that were played. There are none if the phrase was refused."""
    line, answers = INPUT_CONTEXTS[input_context]
    before, console = (
        arcano.read_table_bytes(),
        FakeTerminal([*(item.format(phrase) for item in answers), "cancel", "cancel"]),
    )
    streams = Streams({"ARCANO_HOME": str(arcano.home), "NO_COLOR": "1"}, console, console, console)
    status = run_program(get_program(), split_tokens(f"check --brief {line.format(phrase)}"), streams)
    output = " ".join(console.getvalue().split())
    if status:
        assert arcano.read_table_bytes() == before
        return output, []
    played = re.search(r"against 99 with (.*?);", output)[1]
    return output, sorted(re.findall(r"10|[2-9JQKA]", re.sub(r"\(.*?\)", "", played)))


def get_ranks(cards):
    return sorted(card[:-1] for card in cards.split())


@pytest.mark.parametrize(("holder", "input_context"), select_variations(EVERYWHERE, every=4))
def test_each_phrase_gives_expected_cards(arcano, holder, input_context):
    for cards, phrases in EXPECTED.items():
        set_up_holder(arcano, holder, f"{HAND} {cards}")
        for phrase in phrases:
            assert play_phrase(arcano, input_context, phrase)[1] == get_ranks(cards), phrase
            arcano.run("undo")


@pytest.mark.parametrize(("holder", "input_context"), EVERYWHERE)
def test_open_combo_needs_hand_or_error_gives_example(arcano, holder, input_context):
    for phrase, (hand, cards) in OPEN_COMBOS.items():
        set_up_holder(arcano, holder, hand)
        output, played = play_phrase(arcano, input_context, phrase)
        assert played == get_ranks(cards) if holder == "a dealt hand" else "as in" in output and not played, phrase


@pytest.mark.parametrize(("holder", "input_context"), EVERYWHERE)
def test_ambiguous_phrase_spends_nothing(arcano, holder, input_context):
    set_up_holder(arcano, holder, HAND)
    for phrase in AMBIGUOUS:
        output, played = play_phrase(arcano, input_context, phrase)
        assert (f"'{phrase}' could mean" in output, played) == (True, []), phrase


@pytest.mark.parametrize(("phrase", "parses"), AMBIGUOUS.items())
@pytest.mark.parametrize("line", ["8 6 {}", "check -t8 -r6 --cards {}"])
def test_shell_suggests_each_parse(arcano, line, phrase, parses):
    def get_results(lines):
        return sorted(arcano(f"{item} --seed 1 --json") for item in lines)

    assert get_results(arcano.get_suggestions(line.format(phrase))) == get_results(
        f"check -t8 -r6 {item}" for item in parses
    )


@pytest.mark.parametrize(("holder", "input_context"), EVERYWHERE)
def test_error_quotes_tokens_and_shows_notation(arcano, holder, input_context):
    set_up_holder(arcano, holder, HAND)
    for phrase, named in REFUSED.items():
        output, played = play_phrase(arcano, input_context, phrase)
        # At a question, the cards among words that are none are shown, for the player to choose or not.
        is_explained = "Which cards:" in output or (f"'{named}'" in output and re.search("KK|TJQKA", output))
        assert (bool(is_explained), "--label" in output, played) == (True, False, []), phrase


def test_suit_binds_to_adjacent_rank(arcano):
    assert arcano("8 6 ♠K ♥K --seed 1 --json") == arcano("8 6 KS KH --seed 1 --json")
    assert "go together" in arcano.expect_error("8 6 ♠ K ♥ K")


@pytest.mark.parametrize(
    "phrase",
    select_variations(["a 7", "tres seis", "kings and 7s", "un as", "pair of", "A-2-", "high card 7, "], every=4),
)
@pytest.mark.parametrize("start", select_variations(["8 6", "8 6 --cards"]))
def test_six_hundred_ambiguous_tokens_are_refused(arcano, start, phrase):
    assert arcano.expect_error(f"{start} {f'{phrase} ' * 600}".split()[:600])


@pytest.mark.parametrize(
    "phrase", ["reyes, los dos", "las tres", "both 7s", "a card, king", "juego a la reina", "dos KK"]
)
def test_count_or_determiner_is_not_card(arcano, phrase):
    assert arcano.expect_error(f"8 6 --cards {phrase}")


@pytest.mark.parametrize("start", ["8 6", "8 6 --cards"])
def test_overlong_card_text_is_refused_before_parsing(arcano, start):
    assert "too much to read as cards" in arcano.expect_error([*start.split(), *["7," * 200] * 500])

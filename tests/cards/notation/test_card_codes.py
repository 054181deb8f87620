import pytest

from arcano_cli.cards.card import DECK
from arcano_cli.rules import Refused, parse_cards


def parse_to_codes(text):
    return " ".join(map(str, parse_cards(text)))


def test_every_card_round_trips():
    assert parse_cards(" ".join(map(str, DECK))) == DECK
    assert len(set(DECK)) == 52


@pytest.mark.parametrize(
    "text",
    ["KH", "kh", " KH ", "K♥", "K♥\ufe0f", "K♡", "K ♥", "K-corazones", "k-HEARTS", "K - corazón", "K–hearts",
     "rey de corazones", "king of hearts", "ＫＨ", "\u200bKH\u00a0", "KH,"],
)  # fmt: skip
def test_single_card_variants(text):
    assert parse_to_codes(text) == "KH"


@pytest.mark.parametrize("text", ["10S AS 2C", "ts,as,2c", "10♠A♠2♣", "10-picas, as-picas, 2-tréboles", "10 s a s 2 c"])
def test_card_list_variants(text):
    assert parse_to_codes(text) == "10S AS 2C"


@pytest.mark.parametrize(
    ("text", "reason", "likely"),
    [
        ("KP", "unknown_suit", "KS"),
        ("KT", "unknown_suit", "KC"),
        ("KX", "unknown_suit", "None"),
        ("K", "needs_suits", "None"),
        ("K-corasones", "unknown_suit", "K-corazones"),
        ("HK", "unknown_card", "KH"),
        ("1H", "unknown_card", "None"),
        ("22H", "unknown_card", "None"),
        ("10s TS", "card_twice", "None"),
    ],
)
def test_non_card_is_refused(text, reason, likely):
    with pytest.raises(Refused) as caught:
        parse_cards(text)
    assert (caught.value.reason, str(caught.value.facts.get("nearest"))) == (reason, likely)

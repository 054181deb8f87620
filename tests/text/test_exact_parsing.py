"""A number, a name, a bar or a dice expression is read as written, or refused."""

import re
import unicodedata

from hypothesis import given, settings
from hypothesis import strategies as st

from arcano_cli.errors import Refused
from arcano_cli.table.bar_notation import parse_goals
from arcano_cli.text.normalization import parse_name
from arcano_cli.text.values import parse_number

from ..case_counts import scale_case_count
from ..driver import ArcanoDriver

DIGITS = ["0", "1", "2", "6", "10", "25"]
TRAPS = ["²", "½", "①", "６", "٣", "㎡", " ", "\u00a0", "\u200b", ",", ".", ";", "_", "e", "+", "-", "−"]


def build_text_strategy(*pieces):
    return st.lists(st.sampled_from([*DIGITS * 3, *TRAPS, *pieces * 4]), min_size=1, max_size=7).map("".join)


def as_seen(text):
    """Return the visible text, computed without the product's help."""
    return text.replace("\u200b", "").replace("\u00a0", " ").replace("−", "-").replace("６", "6")


def extract_numbers(text):
    return [int(digits) for digits in re.findall("[0-9]+", as_seen(text))]


def read(parse, *arguments):
    try:
        return parse(*arguments)
    except Refused:
        return None


@settings(max_examples=scale_case_count(1000))
@given(build_text_strategy())
def test_number_is_parsed_exactly_or_refused(text):
    if (number := read(parse_number, "N", text, -(10**15), 10**15)) is not None:
        signs, digits = re.fullmatch(r" *([+-]*) *([0-9]+) *", as_seen(text)).groups()
        assert number == int(digits) * (-1) ** signs.count("-")


@settings(max_examples=scale_case_count(500))
@given(st.text(max_size=12) | build_text_strategy("Ana", "ñ"))
def test_name_is_parsed_exactly_or_refused(text):
    def strip_spacing(raw_text):
        output = "".join(char for char in raw_text if not char.isspace() and unicodedata.category(char) != "Cf")
        return unicodedata.normalize("NFC", output)

    if name := read(parse_name, text):
        assert strip_spacing(name) == strip_spacing(text)


@settings(max_examples=scale_case_count(2000))
@given(st.lists(build_text_strategy("=", "ogro", "lobo=5"), min_size=1, max_size=3))
def test_bars_are_parsed_exactly_or_refused(words):
    if goals := read(parse_goals, words):
        spelled = " ".join(f"{name or ''} {abs(points.number)}" for name, points, *_ in goals)
        assert extract_numbers(spelled) == extract_numbers(" ".join(words))
        assert re.findall("[a-z²½①]", spelled) == re.findall("[a-z²½①]", "".join(words))
        assert not any(re.search(r".=[0-9]", as_seen(name or "")) for name, *_ in goals)


@settings(max_examples=scale_case_count(1500))
@given(build_text_strategy("d", "d6", "2d8", " d", "+"))
def test_dice_expression_is_parsed_exactly_or_refused(text):
    status, out, _ = ArcanoDriver("unused").run(["roll", "--field", "expression", "--", text])
    if status == 0:
        # A die with no count gains a 1, so 1s are left out of the comparison.
        assert [n for n in extract_numbers(out) if n != 1] == [n for n in extract_numbers(text) if n != 1]
        assert out.count("d") == text.count("d")
        assert set(as_seen(text)) <= set("0123456789d+-,; ")
    else:
        assert (status, out) == (2, "")

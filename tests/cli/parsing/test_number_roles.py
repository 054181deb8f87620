"""A check's bare numbers are the threat, the d8, and then cards, in a shell and in the REPL alike."""

import re
from random import Random

import pytest

from ...case_counts import scale_case_count, select_variations
from ...driver import ArcanoDriver, extract_menu_commands

PARTY = """\
player set Ana --own-deck
player set Beto --own-deck --own-dice
"""
BARS = "ogro=99/1d6 2xlobo=99/1d6 puerta=99"
TABLES = {
    "no table": "",
    "a party": PARTY,
    "a conflict": f"{PARTY}conflict start 8 {BARS}",
    "a conflict against 7": f"{PARTY}conflict start 7 {BARS}",
    "you in a conflict": f"player set you --name Beto --own-deck --own-dice\nconflict start 8 {BARS}",
}


class RestorableCampaign:
    """A table that is put back after each line."""

    def __init__(self, directory, table):
        self.arcano = ArcanoDriver(directory)
        self.arcano("batch -q --seed 1", stdin=TABLES[table])
        self.saved = self.arcano.read_table_bytes()

    def restore_table(self):
        if self.saved:
            self.arcano.table_file.write_bytes(self.saved)

    def run_in_shell(self, line):
        """The whole result, or None if the line is refused."""
        status, out, _ = self.arcano.run(f"--json {line} --seed 1")
        assert status == 0 or (status, self.arcano.read_table_bytes()) == (2, self.saved), line
        self.restore_table()
        return out or None

    def run_in_repl(self, line):
        """Return the whole result, or None; and the lines of any list."""
        output = self.arcano.run_repl(f"--json {line} --seed 1")
        results = [row + "\n" for row in output if row.startswith("{")]
        assert results or self.arcano.read_table_bytes() == self.saved, line
        self.restore_table()
        return next(iter(results), None), [offer.replace(" --json", "") for offer in extract_menu_commands(output)]


@pytest.fixture(scope="module")
def campaign_by_table(tmp_path_factory):
    campaigns = {table: RestorableCampaign(tmp_path_factory.mktemp("table"), table) for table in TABLES}
    return campaigns.__getitem__


pytestmark = pytest.mark.usefixtures("wide_terminal")


@pytest.mark.parametrize(("line", "total"), [("8 6 7", 7), ("8 6 KK 5", 18), ("8 6 10 J Q K A", 40)])
@pytest.mark.parametrize("language", ["en", "es"])
def test_number_order_without_table(arcano, line, total, language):
    assert arcano(f"{line} -q --lang {language}") == f"{total}\n"


CLEAR = {
    "no table": {
        "check -t8 -r6 -c 7": ["8 6 7", "8 6 siete", "8 6 un siete", "8 6 a seven", "check -t8 -r6 7", "8 7 -r6"],
        "check -t8 -r6 -c K K 5": ["8 6 KK 5", "8 KK 6 5", "8 6 KK and a 5", "8 6 5, KK"],
        "check -t8 -r6 -c TJQKA": ["8 6 10 J Q K A"],
        "check -t8 -r6 -c 77": ["8 6 7 7", "77 8 6"],
        "check -t9 -r6 -c 9": ["9 6 9"],
        "check -t8 -r6 -c KKK": ["8 6 3 kings"],
        "check -t8 -r6 -c 7H": ["8 6 7 hearts"],
        "check -t8 -r6 -c 789TJ": ["8 6 7 8 9 10 J"],
        "check -t8 -r5 -c 5": ["8 5 cinco", "8 5 -r5"],
        "defend -t7 -r4 -c 9": ["defend 7 4 9"],
    },
    "a conflict": {
        "defend Beto ogro -t7 -r4 -c 9": ["defend Beto ogro 7 4 9", "ogro Beto 7 4 9"],
        "defend Beto lobo2 -t7 -r4 -c KK": ["lobo 2 Beto 7 4 KK"],
        "check -p Ana --target lobo2 -t12 -r6": ["Ana 12 6 lobo 2"],
        "check -p Beto --target ogro -r6": ["Beto ogro 6"],
        "check -p Beto --target ogro -r6 -c KK": ["Beto ogro 6 KK", "Beto ogro KK 6", "Beto ogro 6 y par de reyes"],
        "check -p Beto --target ogro -r6 -c KH KS": ["Beto ogro 6 KH KS"],
        "check -p Beto --target ogro -r5 -c K 2": ["Beto ogro 5 K 2"],
        "check -p Beto --target ogro -r7 -c 4 5": ["Beto ogro 7 4 5"],
        "check -p Beto --target ogro -r6 -c 9": ["Beto ogro 6 9"],
        "check -p Beto --target ogro -r8 -c 77": ["Beto ogro 8 77"],
        "check -p Ana --target ogro -c 77": ["Ana ogro pair 77"],
        "check -p Ana -t6 -r5": ["Ana 6 5"],
        "check -p Beto -t9 -r6 -c KK": ["Beto 9 6 KK"],
        "check -p Beto --target ogro -t9 -r6": ["Beto ogro severo 6"],
        "check -p Ana --target ogro -t5 -r6": ["Ana ogro -t5 6"],
        "check -p Beto -t5 -r6": ["Beto 5 -r6"],
        "check -t8 -r6 -c KK": ["8 6 KK"],
        "check -p Ana --target lobo2 -c KK": ["Ana lobo 2 KK"],
        "check -p Beto --target lobo2 -c KK": ["Beto KK lobo 2"],
    },
    "you in a conflict": {"check -p Beto --target ogro -r5 -c K 2": ["5 K 2 ogro", "check me ogro 5 K 2"]},
}
# A shell runs these. The prompt lists them, since there the number may be a die or a bonus too.
LISTED = {
    "Ana 8": "check -p Ana -t8",
    "Beto 9": "check -p Beto -t9",
    "Beto ogro 12": "check -p Beto --target ogro -t12",
    "8 KK": "check -t8 -c KK",
    "check --all 6": "check --all -t6",
    "ogro Beto 6": "defend -p Beto --target ogro -t6",
}


@pytest.mark.parametrize(
    ("table", "line", "expected"),
    [(table, line, expected) for table, rows in CLEAR.items() for expected, lines in rows.items() for line in lines],
)
def test_unambiguous_line_equals_explicit_options(campaign_by_table, table, line, expected):
    campaign = campaign_by_table(table)
    result = campaign.run_in_shell(expected)
    assert result
    assert (campaign.run_in_shell(line), campaign.run_in_repl(line)) == (result, (result, []))


@pytest.mark.parametrize(("line", "expected"), LISTED.items())
def test_repl_shows_menu_for_bare_threat_that_shell_runs(campaign_by_table, line, expected):
    campaign = campaign_by_table("a conflict")
    result, offers = campaign.run_in_repl(line)
    assert (result, campaign.run_in_shell(line)) == (None, campaign.run_in_shell(expected))
    assert campaign.run_in_shell(offers[-1].replace(" --seed 1", "")) == campaign.run_in_shell(expected)


@pytest.mark.parametrize(
    ("line", "die", "cards"),
    [("Beto 6 KK", 6, "K K"), ("Beto 7 4 5", 7, "4 5"), ("Beto 6 9", 6, "9"), ("Beto 8 77", 8, "7 7")],
)
def test_single_bar_needs_no_name(arcano, line, die, cards):
    arcano.run_all(*PARTY.splitlines(), "start 8 ogro=99")
    expected = arcano(f"check -p Beto -r {die} -c {cards} --json --seed 1")
    arcano("undo")
    assert arcano(f"{line} --json --seed 1") == expected
    arcano("undo")
    assert arcano.run_repl(f"{line} --json --seed 1")[1] + "\n" == expected


def test_advise_uses_same_number_order(campaign_by_table):
    arcano = campaign_by_table("a conflict").arcano
    assert arcano("advise Beto 5 K 2 --json") == arcano("advise -p Beto -r5 -c K 2 --json")
    assert arcano("advise 8 6 K 2 --json") == arcano("advise -t8 -r6 -c K 2 --json")
    assert len(arcano.get_suggestions("advise Ana 8 KH KS")) == 3


AMBIGUOUS = {
    "no table": {
        "8 5 5": ["-t8 -r5 -c 5", "-t8 -c 55"],
        "11 3 4 5 6 7": ["-t11 -r3 -c 4567", "-t11 -c 34567"],
        "8 7 8 9 10 J": ["-t8 -r7 -c 8 9 10 J", "-t8 -c 789TJ"],
        "8 7 8 9 10 JH": ["-t8 -r7 -c 8 9 10 JH", "-t8 -c 7 8 9 10 JH"],
        "8 A 2 3 4 5": ["-t8 -r2 -c A345", "-t8 -c A2345"],
        "8 2 y KK": ["-t8 -r2 -c KK", "-t8 -c 2 KK"],
        "8 3 kings 9": ["-t8 -r3 -c KK9", "-t8 -c KKK9"],
    },
    "a conflict": {
        "Beto ogro 7 7": ["Beto ogro -r7 -c 7", "Beto ogro -c 77"],
        "Ana ogro 9 8 7 6 5": ["Ana ogro -t9 -r8 -c 765", "Ana ogro -c 56789"],
        "Beto ogro 8 6 KK": ["Beto ogro -r8 -c 6KK", "Beto ogro -t8 -r6 -c KK"],
        "Ana ogro 6": ["Ana ogro -r6", "Ana ogro -c 6", "Ana ogro -t6"],
        "Ana ogro 8 KK": ["Ana ogro -r8 KK", "Ana ogro -c 8KK", "Ana ogro -t8 KK"],
        "Ana ogro 5 K 2": ["Ana ogro -r5 -c K2", "Ana ogro -t5 -r2 K", "Ana ogro -c 5K2", "Ana ogro -t5 -c K2"],
        "check puerta 3": ["puerta -r3", "puerta -c 3", "puerta -t3"],
        "Beto ogro 10 J Q K A": ["Beto ogro TJQKA", "Beto ogro -t10 J Q K A"],
        "Beto ogro KK 9": ["Beto ogro -c KK9", "Beto ogro -t9 KK"],
        "Ana ogro 9": ["Ana ogro -c 9", "Ana ogro -t9"],
        "Beto ogro 5 -r6": ["Beto ogro -r6 -c 5", "Beto ogro -r6 -t5"],
        "Ana ogro 77": ["Ana ogro -t77", "Ana ogro -c 77"],
        "Beto ogro 3 kings": ["Beto ogro -r3 KK", "Beto ogro KKK"],
        "Beto lobo 2 KK": ["Beto lobo -r2 KK", "Beto lobo2 KK"],
        "Beto lobo 2 KH KS": ["Beto lobo -r2 KH KS", "Beto lobo2 KH KS"],
        "Beto lobo 2 5": ["Beto lobo2 -r5", "Beto lobo -r2 -c 5"],
        "ogro Beto 6 KH KS": ["ogro Beto -r6 KH KS", "ogro Beto -t6 KH KS"],
        "ogro Beto 5 K 2": ["ogro Beto -r5 -c K2", "ogro Beto -t5 -r2 K"],
    },
    "you in a conflict": {"6 7 ogro": ["ogro -r6 -c 7", "ogro -t6 -r7"]},
}


@pytest.mark.parametrize(
    ("table", "line", "parses"), [(table, *row) for table, rows in AMBIGUOUS.items() for row in rows.items()]
)
def test_ambiguous_line_suggests_each_parse(campaign_by_table, table, line, parses):
    campaign = campaign_by_table(table)
    command = "defend" if line.startswith("ogro") else "check"
    expected = [campaign.run_in_shell(f"{command} {item}") for item in parses]
    assert [campaign.run_in_shell(offer) for offer in campaign.arcano.get_suggestions(line)] == expected
    result, offers = campaign.run_in_repl(line)
    listed = [campaign.run_in_shell(offer.replace(" --seed 1", "")) for offer in offers if "+" not in offer]
    assert (result, None in expected, listed[0], set(listed) >= set(expected)) == (None, False, expected[0], True)


@pytest.mark.parametrize("line", ["Beto 6 7", "Ana 8 KK", "Ana 8 KH KS", "Ana 5 K 2", "Ana 7 7"])
def test_line_without_bar_can_be_ambiguous(arcano, line):
    arcano.run_all(*PARTY.splitlines(), "start 8 ogro=99")
    assert len(extract_menu_commands(arcano.run_repl(line))) >= len(arcano.get_suggestions(line)) > 1


def test_conflict_base_may_precede_d8(campaign_by_table):
    assert campaign_by_table("a conflict against 7").run_in_shell("Beto ogro 7 4 5") is None


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("8 seis KK", "'seis' is a card only after the d8"),
        ("8 seis KK 5", "'seis' is a card only after the d8"),
        ("8 KK and a 5", "'and a 5' is a card only after the d8"),
        ("8 9", "write --cards 9."),
        ("9 9", "write --cards 9."),
        ("8 10 10", "write 1010."),
        *((f"odds {numbers}", "With no threat it gives every level") for numbers in ("8 9 11", "6 8 9", "8 6 siete")),
    ],
)
def test_bare_rank_without_d8_is_refused(arcano, line, expected_text):
    assert expected_text in arcano.expect_error(line)
    assert not any(re.match("Success|Failure|Critical", row) for row in arcano.run_repl(line))


@pytest.mark.parametrize("start", select_variations(["", "Beto ogro", "ogro Ana"]))
@pytest.mark.parametrize("numbers", ["7", "2 3 4 5 6 7 8 9 10", "77 7", "7 K", "siete"])
def test_six_hundred_numbers_are_refused(campaign_by_table, start, numbers):
    assert campaign_by_table("a conflict").arcano.expect_error(f"{start} {f'{numbers} ' * 600}".split()[:600])


@pytest.mark.parametrize(
    ("line", "card", "bonus"),
    [
        ("Beto rolled 6 and plays 2", "check Beto --roll 6 --cards 2", "check Beto +2 --roll 6"),
        ("Beto pega al ogro 5 K 2", "check Beto ogro --roll 5 --cards K 2", "check Beto ogro K +2 --roll 5"),
    ],
)
def test_number_after_d8_is_offered_as_card_before_bonus(campaign_by_table, line, card, bonus):
    offers = extract_menu_commands(campaign_by_table("a conflict").arcano.run_repl(line))
    assert offers[0] == card
    assert bonus in offers


# Each phrase for some cards, and the same with suits that make no flush.
CARDS = {
    "KK": "KH KS",
    "K": "KD",
    "ace": "AC",
    "dama": "Q♠",
    "QQQ": "QC QD QH",
    "par de jotas": "par de JH JD",
}


def generate_line(rng, table):
    """Return a random line without suits, and with them."""
    starts = ["check", "defend"]
    if TABLES[table]:
        starts += ["Beto", "Beto", "defend Beto", *["Ana", "check --all"] * table.startswith("a ")]
    if "conflict" in table:
        starts += ["Beto ogro"] * 3 + ["check puerta", "ogro Beto", "Beto lobo"]
        starts += ["Ana ogro", "Ana lobo"] * table.startswith("a ")
    numbers = [str(rng.choice([*range(1, 11), *range(2, 9), 12, 77])) for _ in range(rng.choice([1, 1, 2, 2, 3, 5]))]
    words = [*numbers]
    extras = [
        *rng.sample(list(CARDS), rng.randint(0, 2)),
        rng.choice(["", "", "", "", "severo", "+1", "siete"]),
    ]
    for extra in filter(None, extras):
        words.insert(rng.choice([len(words), rng.randint(0, len(words))]), extra)
    words = [rng.choice(starts), *words, rng.choice(["", "", "", "", "-r5", "-t9"])]
    return " ".join(words).strip(), " ".join(CARDS.get(word, word) for word in words).strip()


def generate_lines(table, full_count):
    rng = Random(table)
    return [generate_line(rng, table) for _ in range(scale_case_count(full_count))]


def strip_suits(result):
    """Return the numbers of a result, and its ranks."""
    keys = re.findall(r'"(?:threat|roll|total|target|player)": [^,]*', result or "")
    plays = re.findall(r'"cards": \[(.*?)\]', result or "")
    return keys, sorted(re.findall(r"10|[2-9JQKA]", "".join(plays)))


@pytest.mark.parametrize("table", select_variations(TABLES, every=3))
def test_suits_do_not_change_number_roles_or_acceptance(campaign_by_table, table):
    campaign, ran = campaign_by_table(table), 0
    for line, with_suits in generate_lines(table, 1500):
        if line != with_suits and not re.search(r"\b[2-4] par", line):  # There the number may be a count.
            result = campaign.run_in_shell(line)
            ran += bool(result)
            assert strip_suits(result) == strip_suits(campaign.run_in_shell(with_suits)), line
    assert ran > 10


@pytest.mark.parametrize("table", select_variations(TABLES, every=3))
def test_line_that_repl_runs_directly_matches_shell(campaign_by_table, table):
    campaign, ran = campaign_by_table(table), 0
    for lines in generate_lines(table, 400):
        for line in set(lines):
            if result := campaign.run_in_repl(line)[0]:
                ran += 1
                assert campaign.run_in_shell(line).startswith(result), line
    assert ran > 5


@pytest.mark.parametrize("table", select_variations(TABLES, every=3))
def test_suggestions_run_and_differ(campaign_by_table, table):
    campaign, ambiguities = campaign_by_table(table), 0
    for line, _ in generate_lines(table, 800):
        if campaign.run_in_shell(line) is None:
            offers = campaign.arcano.get_suggestions(line)
            ambiguities += len(offers) > 1
            results = [(campaign.run_in_shell(offer), "--roll" in offer) for offer in offers]
            assert (all(result for result, _ in results), len(set(results))) == (True, len(offers)), line
    assert ambiguities

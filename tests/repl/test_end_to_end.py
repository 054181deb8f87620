"""A whole evening on a real pseudo-terminal, with nothing typed but Enter, numbers, names, cards and dice."""

import re
import sys

import pytest

from arcano_cli.i18n import LANGUAGE_CODES, Translator

from ..case_counts import select_variations
from ..docs.examples import QUESTION
from ..driver import PROGRAM
from ..terminal import Terminal

WITHOUT_READLINE = [
    sys.executable,
    "-c",
    "import sys; sys.modules['readline'] = None; from arcano_cli.__main__ import main; main()",
]


class MenuOnlyUser:
    """Knows no command, and finds each on the list that Enter shows."""

    def __init__(self, terminal, language):
        self.terminal, self.translator = terminal, Translator(language)
        self.wait()

    def wait(self):
        start = self.terminal.seen
        self.terminal.expect(rf"(?m)^(.*›|{QUESTION}) \Z")
        self.screen = self.terminal.text[start:]

    def send_lines(self, *answers):
        for answer in answers:
            self.terminal.send(f"{answer}\n")
            self.wait()

    def choose(self, sentence, **blanks):
        """Press Enter, and look under "something else" for a move that isn't listed."""
        self.send_lines("")
        row = rf"(?m)^ ?(\d+)  {re.escape(self.translator(sentence, **blanks))}(  | *$)"
        while not re.search(row, self.screen):
            self.send_lines(re.search(rf"(?m)^ ?(\d+)  {self.translator('something else')}", self.screen)[1])
        self.send_lines(re.search(row, self.screen)[1])

    def send_answers_until_prompt(self, cards):
        """Real dice show 6 and 1, a real deck has `cards`, and any list gets its first answer."""
        while not self.screen.endswith("› "):
            question = self.screen.splitlines()[-1]
            if "d8" in question:
                self.send_lines(6)
            elif "d6" in question:
                self.send_lines(question.split("d6")[0][-1])
            elif question.startswith(self.translator("Play:")):
                self.send_lines(
                    cards.pop()
                    if re.search("Beto.* · d8", self.screen) and cards
                    else 1
                    if "\n1  " in self.screen
                    else ""
                )
            else:
                self.send_lines("" if "Enter" in question else re.findall(r"(?m)^(\d+) \w", self.screen)[-1])


@pytest.mark.parametrize(
    "program", select_variations([pytest.param(PROGRAM, id="readline"), pytest.param(WITHOUT_READLINE, id="none")])
)
@pytest.mark.parametrize("language", select_variations(LANGUAGE_CODES))
def test_evening_from_empty_directory_to_recap(arcano, program, language):
    with Terminal([*program, "play", "--seed", "7", "--lang", language], arcano.build_environment()) as terminal:
        gm, cards = MenuOnlyUser(terminal, language), ["QH", "KS"]
        someone = gm.translator("someone")
        gm.choose("{who} joins the table", who=someone)
        gm.send_lines("Ana", 3)
        gm.choose("{who} joins, with real cards and dice", who=someone)
        gm.send_lines("Beto", "")
        gm.choose("{who} is dealt a new hand", who=gm.translator("everyone"))
        gm.choose("a new conflict begins")
        gm.send_lines(8, "lobo", 3, 20, "1d6", "")
        for _ in range(2):
            for name in ("Ana", "Beto"):
                gm.choose("{who} attacks {bar}", who=name, bar="…")
                gm.send_answers_until_prompt(cards)
            gm.choose("the enemies attack")
            gm.send_answers_until_prompt(cards)
            gm.choose("the next round begins")
        gm.choose("{who} gets {bonus} Effort", who=someone, bonus="+…")
        gm.send_lines("Ana", 2, 4)
        gm.choose("{who} is healed by {points}", who=someone, points="…")
        gm.send_lines("2d6", "Beto")
        gm.choose("the conflict ends")
        gm.choose("tell the evening")
        assert "3 × lobo" in gm.screen
        assert "Error" not in terminal.text
    round_lines = ["check", "check", "conflict enemies", "conflict round"]
    opening = ["player set", "player set", "hand new", "conflict start"]
    assert arcano("log -q").splitlines() == [
        *opening,
        *round_lines,
        *round_lines,
        "player boon",
        "player heal",
        "conflict end",
    ]
    ana, beto = arcano.load_table().players
    assert (ana.potencia, ana.boons[0].effort_bonus, beto.own_dice, len(beto.discard)) == (3, 2, True, 2)
    assert {
        result["roll"]
        for entry in arcano.get_json_rows("log Beto")
        for result in entry["results"]
        if result.get("player") == "Beto" and "plays" in result
    } == {6}

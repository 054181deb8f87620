"""Positional arguments, --brief, --label, --markdown, and a breakdown with no empty step."""

import csv
import re
from itertools import permutations

import pytest
from markdown_it import MarkdownIt


@pytest.fixture
def fight(arcano):
    arcano.run_all("hand new -p Ana -c 7C 7D KH", "conflict start -t 9 --goal ogro=30 puerta=5")
    return arcano


@pytest.mark.parametrize("command", ["check --seed 1", "odds", "advise"])
def test_positional_arguments_equal_options_in_any_order(fight, command):
    def get_result(words):
        saved, out = fight.read_table_bytes(), fight(f"{command} {words} --json")
        fight.table_file.write_bytes(saved)
        return out

    expected = get_result("--player Ana --target ogro --threat 8 --cards 7C 7D")
    assert {get_result(" ".join(words)) for words in permutations(["ana", "ogro", "difícil", "7C 7D"])} == {expected}


@pytest.mark.parametrize("words", ["8 KH KS", "KH 8 KS", "hard kh,ks", "8 rey de picas K ♥", "KH -t 8 -c KS"])
def test_cards_and_threat_need_no_table(arcano, words):
    assert (arcano(f"check {words} --roll 6 -q"), arcano.home.exists()) == ("16\n", False)


@pytest.mark.parametrize(
    ("before", "line", "expected_text"),
    [
        ("player set Fatal", "check fatal", "--player or --threat"),
        ("player set AS", "check 8 AS", "--player or --cards"),
        ("player set ogro", "check ogro", "--player or --target"),
        ("conflict set --goal 8=5", "check 8", "--target or --threat"),
        ("status", "check Anna ogro", "  arcano check Ana ogro\n"),
        ("status", "check sevro", "  arcano check severo\n"),
        ("status", "check 12 KP", "  arcano check 12 KS\n"),
        ("status", "check 12 14", "would both be --threat."),
        ("status", "check ogro --target puerta", "would both be --target. Keep one.\n"),
        ("status", "threat 8 --level 9", "would both be --level"),
    ],
)
def test_ambiguous_or_unknown_token_is_refused(fight, legacy_names, before, line, expected_text):
    fight(before)
    assert expected_text in fight.expect_error(line)


def test_threat_is_accepted_positionally(arcano):
    assert arcano("threat severo --json") == arcano("threat --level 9 --json")
    assert len(arcano.get_json_rows("odds todas KH")) == 7


def test_global_options_work_after_command(arcano, tmp_path):
    (tmp_path / "mine.toml").write_text("[cards]\nK = 5")
    arcano("hand new -c KH --home other")
    assert arcano("check --hand 8 KH --roll 6 --home other --rules mine.toml --lang es").startswith(
        "Éxito: 11 contra 8"
    )


@pytest.mark.parametrize(
    "cards", ["", "KH KS", "3C KH KS 7C 7D 7H --bonus 1", "--play 2C 2D --play 3C 3D 3H --play AS"]
)
@pytest.mark.parametrize("threat", [8, 999])
def test_outcome_comes_first_and_every_step_changes_total(arcano, cards, threat):
    line = f"check {threat} {cards} --roll 6 --seed 1"
    headline, d8, *rows = arcano(line).splitlines()
    assert re.match(r"(Success|Failure|Critical ×\d): ", headline)
    total, ends = int(d8.split()[1]), {len(d8.removesuffix("your die").rstrip())}
    for row in rows:
        if step := re.search(r"  ([+×])(\d+)\*? +=\s+(\d+)", row):
            total = total + int(step[2]) if step[1] == "+" else total * int(step[2])
            assert (int(step[3]), step[2] != "0") == (total, True)
            ends.add(step.end())
        elif comparison := re.match(r"Threat +(\d+) (?:≥ (?:(\d+) × )?8, so|< \d+, (\d+) short)", row):
            multiple, short = (total // threat if total >= 2 * threat else 0), max(0, threat - total)
            assert list(map(int, comparison.groups("0"))) == [total, multiple, short]
        else:
            assert row.startswith(("Effort", "* house") if threat == 8 else "* house")
    assert (total, len(ends)) == (arcano.get_json(line)["total"], 1)


def test_wound_shows_only_life(fight):
    assert fight.get_steps("player damage Ana 7") == ["Ana ███ ███ █░░ 30 → 23/30"]


def test_brief_is_one_line_with_sum(fight):
    assert fight("check Ana ogro 7C 7D --roll 6 --effort-rolls 4 --brief --label hacha") == (
        "Success · Ana · hacha: (6 + 1) × 2 = 14* against 9 with 7♣ 7♦ (Pair); d8: your die; "
        "Effort 1d6 (4) = 4 (your dice); ogro 26/30\n"
    )
    assert fight("effort --crit 2 --potencia 3 --rolls 1 2 --brief") == "Effort · Ana: 2d6 (1, 2) + 3 = 6 (your dice)\n"


@pytest.mark.parametrize("command", ["check 8", "effort", "roll d6"])
def test_label_appears_in_text_json_and_csv(arcano, command):
    assert "salto" in arcano(f"{command} --label salto")
    assert (arcano.get_json(f"{command} --label salto")["label"], arcano.get_json(command)["label"]) == ("salto", None)
    assert next(csv.DictReader(arcano(f"{command} --label =1+1 --csv").splitlines()))["label"] == "'=1+1"
    assert "at most 80" in arcano.expect_error(f"{command} --label {'x' * 81}")


def test_label_is_logged(fight):
    fight("check Ana ogro --label salto")
    assert ("(salto)" in fight("log"), fight("log --last 1 --field results.0.label")) == (True, "salto\n")


def render_markdown(markdown):
    """Return the text that a Markdown reader shows, and the kinds of markup that it found."""
    blocks = MarkdownIt().enable(["table", "strikethrough"]).parse(markdown)
    tokens = [token for block in blocks for token in block.children or [block]]
    text = "".join(token.content for token in tokens if token.type in ("text", "fence")).replace("\u200b", "")
    return text, {token.type.removesuffix("_open").removesuffix("_close") for token in tokens}


@pytest.mark.parametrize(
    "name",
    [
        "*a*",
        "__a__",
        "[a](b)",
        "<b>a",
        "# a",
        "`a`",
        "```",
        "~~a~~",
        "a|b",
        "@everyone",
        "<@1>",
        "a\\",
        "&lt;",
        "1. a",
        "> a",
    ],
)
def test_markdown_escapes_names_and_notes(arcano, legacy_names, name):
    arcano.run_all(["player", "set", name], ["conflict", "start", "-t", "1", "--goal", f"{name}=99"])
    lines = [["note", name], ["check", "-p", name, "--label", name], ["status"], ["player", "list"], ["log"], ["undo"]]
    for line in [*lines, ["hand", "new", "-p", name], ["roll", "d6", "--label", name], ["log", "--stats"]]:
        markdown = arcano([*line, "--markdown"])
        text, kinds = render_markdown(markdown)
        assert name in text
        assert kinds <= {"text", "strong", "paragraph", "bullet_list", "list_item", "fence", "softbreak", "code_inline"}
        assert not re.search(r"@\w", markdown)


def test_markdown_of_check(arcano):
    assert arcano("check 8 KH --roll 6 --effort-rolls 3 --markdown").splitlines() == [
        "**Success**: 8 against 8 (Difícil), **Effort 3**",
        "",
        "- **d8** **6** · your die",
        "- **K♥** +2 = 8",
        "- **Threat** 8 ≥ 8, so it earns Effort",
        "- **Effort** 1d6 (3) = **3** · your dice",
    ]


def test_level_named_like_card_is_ambiguous(arcano):
    arcano.write_rules("[threats]\nas = 20")
    assert "--threat or --cards" in arcano.expect_error("check AS")


@pytest.mark.parametrize("text", ["= 3 monedas", "ver [[Torre]]", "ver [[torre_vieja#Sala|la torre]]"])
def test_markdown_note_renders_as_typed(arcano, text):
    assert arcano(["note", text, "--markdown"]) == f"- **Noted** {text}\n"


@pytest.mark.parametrize(
    "line", ["roll d6 d8", "roll d6 --times 300", "rules sheet", "advise 8 KH KS --roll 6", "batch"]
)
def test_markdown_lines_stay_separate(arcano, line):
    status, markdown, _ = arcano.run(f"{line} --markdown", stdin="roll d6\nroll d8")
    assert (status, "softbreak" in render_markdown(markdown)[1]) == (0, False)


def test_joined_emoji_keeps_columns_aligned(arcano):
    arcano.run_all("player set Ana", ["player", "set", "Eva 👩\u200d🦰"])
    assert [row.partition("█")[0] for row in arcano("status").splitlines()[2:]] == ["Ana     ", "Eva 👩\u200d🦰  "]


def test_batch_explains_house_mark_once(arcano):
    assert arcano("batch", stdin="check 8 QS\n" * 3).count("* house rule") == 1


@pytest.mark.parametrize("text", ["discord.gg/abc", "ver Discord.com/invite/abc", "discordapp.com/invite/abc"])
def test_invitation_link_is_neutralized(arcano, text):
    posted = arcano(["note", text, "--markdown"])
    assert (text in posted, text in posted.replace("\u200b", "")) == (False, True)

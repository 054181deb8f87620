"""What a bot sends to its chat."""

import json
import re
import subprocess
import sys
from random import Random

import pytest

from arcano_cli import limits
from arcano_cli.output.message_splitting import split_into_posts

from ..case_counts import scale_case_count, select_variations
from ..docs.examples import DOCS, build_shell_environment, extract_files

MENTION = "@(?!\u200b)."


def get_posts(arcano, line, form=""):
    return json.loads(arcano.run(f"batch --replies {form}", stdin=line + "\n").out)["posts"]


@pytest.mark.parametrize("form", select_variations(["", "--markdown", "--brief", "-q", "--csv", "--json"]))
@pytest.mark.parametrize("line", ["note @everyone <@1>", "@here", "draw --all", "docs commands", "d6 --times 9000"])
def test_posts_are_few_short_and_mention_free_in_every_format(arcano, line, form):
    arcano.run_all("player set @everyone --own-deck", "hand new -p Ana")
    posts = get_posts(arcano, line, form)
    assert 1 <= len(posts) <= 3
    assert all(post.strip() and len(post) <= 2000 and not re.search(MENTION, post) for post in posts)
    assert posts[-1].endswith("Ask for less.") == line.startswith(("docs", "d6"))


def test_posts_hold_text_error_and_notes(arcano):
    arcano.run_all("player set Beto --own-deck", "hand new -p Ana")
    assert get_posts(arcano, "") == []
    assert re.fullmatch(r"(?s)Player +Ana.*\nBeto draws from their own deck.", *get_posts(arcano, "draw --all"))
    assert re.fullmatch(r"There is no command 'Anna'.*\n  arcano Ana 8", *get_posts(arcano, "Anna 8"))


def generate_text(rng):
    def generate_line():
        pieces = rng.choices(["a", "\\*", "\\\\", " ", "🎲", "word "], [rng.random() ** 4 for _ in range(6)], k=3000)
        return "x" + "".join(pieces[: rng.choice([0, 20, 20, 300, 3000])]).rstrip()

    blocks = ["\n".join(generate_line() for _ in range(rng.randint(1, 9))) for _ in range(rng.randint(1, 4))]
    return "\n\n".join(rng.choice(["{}", "```\n{}\n```"]).format(block) for block in blocks)


def test_splitting_loses_nothing_silently_and_closes_markup():
    def extract_letters(text):
        return re.sub(r"```|\s", "", text)

    rng = Random(1)
    for _ in range(scale_case_count(3000)):
        text = generate_text(rng)
        posts = split_into_posts(text, "MORE")
        assert 1 <= len(posts) <= 3
        for post in posts:
            assert extract_letters(post) and len(post.encode("utf-16-le")) <= 2 * 2000
            assert post.split("\n").count("```") % 2 == 0
            assert not re.search(r"(?m)(?<!\\)(\\\\)*\\$", post)
        joined = extract_letters("".join(posts))
        assert extract_letters(text).startswith(joined.removesuffix("MORE"))
        assert joined.endswith("MORE") or joined == extract_letters(text)


@pytest.mark.parametrize("page", sorted(DOCS.glob("*.md")), ids=lambda page: page.stem)
def test_every_post_balances_fences_without_empty_block(page):
    text = page.read_text("utf-8")
    code = {line for block in extract_code_blocks(text) for line in block.splitlines()}
    for start in range(0, 2000, 40):  # It is split at other offsets each time.
        for post in split_into_posts("x" * start + "\n\n" + text, "MORE"):
            assert len(re.findall("(?m)^```", post)) % 2 == 0
            assert all(
                block.strip() and any(block.splitlines()[0] in line for line in code)
                for block in extract_code_blocks(post)
            )


def extract_code_blocks(markdown):
    return re.findall(r"(?ms)^```[^\n]*\n(.*?)^```$", markdown)


def test_manual_page_splits_into_posts(arcano):
    posts = get_posts(arcano, "docs cards", "--markdown")
    assert [len(re.findall("(?m)^```", post)) % 2 for post in posts] == [0, 0, 0]


def test_short_lines_are_never_split():
    lines = [f"line {number} of the log" for number in range(200)]
    assert "\n".join(split_into_posts("\n".join(lines), "MORE")).split("\n") == lines


def test_manual_bot_example_runs(tmp_path):
    """Its `print` is watched, since a post may hold several lines."""
    bot = extract_files(DOCS / "scripting.md")["bot.py"]
    (tmp_path / "bot.py").write_text(bot)
    (tmp_path / "chat.py").write_text(
        "import builtins, json, runpy\n"
        "def send(text, **kwargs): builtins.print(text if 'file' in kwargs else json.dumps(text), **kwargs)\n"
        "runpy.run_path('bot.py', {'print': send})"
    )
    messages = [
        b"d1000000 # Ana's bow",
        b"",
        "roll 1d1\r1d1\u2028+ 1".encode(),
        b"@everyone",
        b"note caf\xe9",
        b"x" * 3 * limits.MAX_LINE_BYTES,
        b"player set Ana",
        b"Anna 8",
        b"docs commands",
    ]
    kwargs = {"cwd": tmp_path, "env": build_shell_environment(tmp_path), "capture_output": True, "check": True}
    done = subprocess.run([sys.executable, "chat.py"], input=b"\n".join(messages), **kwargs)
    posts = list(map(json.loads, done.stdout.splitlines()))
    labelled, rolls, mention, bad_byte, too_long, _, typo, *manual = posts
    assert ("Ana's bow" in labelled, rolls.count("**") == 4, "@\u200beveryone" in mention) == (True, True, True)
    assert ("caf\ufffd" in bad_byte, "at most 4 KiB" in too_long, "arcano Ana 8" in typo) == (True, True, True)
    assert (len(manual), done.stderr) == (3, b"")
    assert all(0 < len(post) <= 2000 and not re.search(MENTION, post) for post in posts)


def test_embed_is_escaped_and_link_is_kept(arcano):
    arcano.run_all(["note", "--", "![[x]] y [[z]]"])
    assert "!\\[\\[x\\]\\] y [[z]]" in arcano("log --markdown")

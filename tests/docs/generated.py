"""The files that are made from the product: its reference, its picture and its completions."""

import io
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.text import Text

from ..driver import PROGRAM, ROOT, ArcanoDriver, split_tokens
from ..introspection import iter_commands
from ..terminal import Terminal
from .examples import DOCS

PICTURED = "8 6 KK --seed 1"
# rich's own template loads a font from the web.
_SVG = """\
<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg" xml:space="preserve">
<style>
.{unique_id}-matrix {{ font-family: "DejaVu Sans Mono", Menlo, Consolas, monospace; font-size: {char_height}px }}
{styles}
</style>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})" class="{unique_id}-matrix">{matrix}</g>
<defs>{lines}</defs>
</svg>
"""


def build_reference(arcano):
    example = f"```console\n$ arcano threat -h\n{arcano('threat -h')}```"
    parts = [
        "# Commands\n\nThis page is for anyone who is looking for an option. Each command has a short help:",
        example,
        "The rest of this page is every command's `--help`, which has all of its options.",
    ]
    for path, _ in iter_commands():
        text = arcano([*path, "--help"]).partition("\nEvery command also takes")[0].rstrip()
        parts.append(f"## {' '.join(['arcano', *path])}\n\n```text\n{text}\n```")
    return "\n\n".join(parts) + "\n"


def render_picture(arcano):
    with Terminal([*PROGRAM, *split_tokens(PICTURED)], arcano.build_environment()) as terminal:
        terminal.finish()
    console = Console(record=True, width=64, file=io.StringIO())
    console.print(Text.from_ansi(f"$ arcano {PICTURED}\n" + terminal.raw.decode().replace("\r", "").rstrip()))
    return console.export_svg(title="", code_format=_SVG, unique_id="arcano")


def generate_files():
    with TemporaryDirectory() as directory:
        arcano = ArcanoDriver(directory)
        return {
            DOCS / "commands.md": build_reference(arcano),
            DOCS / "breakdown.svg": render_picture(arcano),
            ROOT / "completions" / "arcano.bash": arcano("completion bash"),
            ROOT / "completions" / "_arcano": arcano("completion zsh"),
            ROOT / "completions" / "arcano.ps1": arcano("completion powershell"),
            ROOT / "completions" / "arcano.fish": arcano("completion fish"),
        }

"""The REPL's own one-screen help."""

from ..cli.context import Context
from ..cli.messages import print_to_stderr
from ..i18n import mark_translatable
from ..output.document import Span

# Names in these are left as they are, and the commands' words are translated.
_EXAMPLES = {
    "player set Ana --potencia 3": mark_translatable("add a player, or change a sheet"),
    "hand new --all": mark_translatable("deal a new day"),
    "conflict start 8 4xlobo=10/1d6": mark_translatable("threat 8, and four wolves"),
    "Ana lobo2": mark_translatable("Ana attacks"),
    "Beto lobo1 6 KK": mark_translatable("with a real d8 and real cards"),
    "lobo2 Ana": mark_translatable("lobo2 attacks"),
    "conflict enemies": mark_translatable("every enemy attacks"),
    "conflict round": mark_translatable("the next round"),
    "damage Ana 3": mark_translatable("hurt a player or a bar"),
    "draw Ana 2": mark_translatable("cards from her deck"),
    "donate Ana KH": mark_translatable("even after a die is seen"),
    "conflict end": mark_translatable("won or not"),
    "log --recap": mark_translatable("tell the evening"),
    "undo": mark_translatable("take back the last move"),
}


def show_repl_help(context: Context) -> None:
    document, translator = context.create_document(), context.translator
    document.add_line(Span(translator("Enter lists what comes next, and a number chooses."), "strong"))
    document.add_line(translator("Or say who does what, and choose. Or type a command:"))
    for example, description in _EXAMPLES.items():
        document.add_step(Span(translator.translate_command(example), "command"), translator(description))
    document.add_line(translator("`why` shows the steps of the last result."))
    document.add_line(translator("Names may be cut short, and Ctrl-C cancels a line."))
    document.add_line(translator("Put -h after a command for more. `exit` leaves."))
    print_to_stderr(context, document)

"""Prompts for the Effort dice and rerolls, and for the bar that a check targets."""

from collections.abc import Sequence

from ...errors import Refused
from ...output.document import Span
from ...rules.effort import D6_SIDES, Effort, EffortPool, build_effort, choose_rerolls
from ...table.check_records import CheckRequest, Defence
from ...table.check_setup import list_target_choices
from ...table.hands import require_playable
from ...table.packs import assign_menu_numbers
from ...table.state import Table
from ...text.normalization import normalize_text
from ...text.values import is_number, match_keyword, parse_number
from ..context import Context
from ..messages import print_to_stderr
from ..prompts import prompt_for_choice, prompt_user
from .controller import parse_d6_faces


def prompt_for_effort(context: Context, pool: EffortPool, real_dice: bool) -> tuple[Effort, bool]:
    """Return the Effort, and whether any face was entered. Enter rolls even real dice.

    If no reroll is due, their sum is accepted in place of their faces.
    """
    translator, answers = context.translator, []

    def parse_or_roll_faces(answer: str, count: int) -> list[int]:
        entered_faces = parse_d6_faces("d6", [normalize_text(answer).replace("+", " ")])
        if entered_faces and len(entered_faces) != count:
            raise Refused("wrong_face_count", needed=count, given=len(entered_faces))
        answers.append(answer)
        return entered_faces or [context.dice.roll(D6_SIDES) for _ in range(count)]

    def prompt_for_faces(question: str, count: int) -> list[int]:
        return (
            prompt_user(context, question, lambda answer: parse_or_roll_faces(answer, count))
            if real_dice and count
            else parse_or_roll_faces("", count)
        )

    def parse_faces_or_sum(answer: str) -> tuple[Effort, bool]:
        if pool.dice > 1 and is_number(answer):
            return Effort(pool, (), pool.total(parse_number(dice, answer, pool.dice, pool.dice * D6_SIDES))), True
        return build_effort(pool, parse_or_roll_faces(answer, pool.dice), ()), bool(answer)

    dice = f"{pool.dice}d6"
    if real_dice and not pool.rerolls:
        question = translator(
            "Your {dice} alone (Enter rolls):" if pool.dice > 1 else "Your 1d6 alone (Enter rolls):", dice=dice
        )
        return prompt_user(context, question, parse_faces_or_sum)
    initial_faces = prompt_for_faces(translator("Faces of your {dice} (Enter rolls them):", dice=dice), pool.dice)
    indexes = _prompt_for_rerolls(context, pool, initial_faces) if pool.rerolls else []
    question = translator(
        "New faces for {faces} (Enter rolls them):" if indexes[1:] else "New face for {faces} (Enter rolls it):",
        faces=_format_faces(initial_faces, indexes),
    )
    reroll_faces = prompt_for_faces(question, len(indexes))
    return build_effort(pool, initial_faces, zip(indexes, reroll_faces, strict=True)), any(answers)


def _prompt_for_rerolls(context: Context, pool: EffortPool, initial_faces: list[int]) -> list[int]:
    translator, default_indexes = context.translator, choose_rerolls(pool, initial_faces)

    def parse_answer(answer: str) -> list[int]:
        if not answer:
            return default_indexes
        if normalize_text(answer) == "0" or match_keyword(answer, ["pass"]):
            return []
        indexes: list[int] = []
        for face in parse_d6_faces("d6", [answer]) or ():
            unused = [index for index, shown in enumerate(initial_faces) if shown == face and index not in indexes]
            if not unused or len(indexes) == pool.rerolls:
                raise Refused("bad_rerolls", limit=pool.rerolls, faces=tuple(initial_faces))
            indexes.append(unused[0])
        return indexes

    document = context.create_document()
    document.add_step(
        translator("Effort"),
        Span(" ".join(map(str, initial_faces)), "strong"),
        translator("reroll up to {n}", n=pool.rerolls),
    )
    print_to_stderr(context, document)
    question = translator(
        "Faces to reroll (0 for none; Enter: {faces}):", faces=_format_faces(initial_faces, default_indexes) or "0"
    )
    return prompt_user(context, question, parse_answer)


def _format_faces(faces: Sequence[int], indexes: Sequence[int]) -> str:
    return " ".join(str(faces[index]) for index in indexes)


def prompt_for_target(context: Context, table: Table, request: CheckRequest, is_group: bool = False) -> CheckRequest:
    """Prompt for the target of `request` if several bars fit.

    Enter repeats the last one, and a group may choose a pack.
    """
    bars, translator = list_target_choices(table, request), context.translator
    if len(bars) < 2:
        return request
    names = {number: bar.name for number, bar in assign_menu_numbers(table.bars).items() if bar in bars}
    player = table.get_player(request.player) if request.player else None
    if player:
        require_playable(table, player, request.named_cards)  # A wrong card is refused before any question.
    last = next((number for number, name in names.items() if player and name == player.last_attacked), None)
    if isinstance(request.action, Defence):
        chosen = prompt_for_choice(context, translator("Which enemy attacks:"), names)
    elif is_group or not player:
        names = dict(enumerate(dict.fromkeys(bar.pack or bar.name for bar in bars), 1)) if is_group else names
        chosen = prompt_for_choice(context, translator("Which bar:"), names)
    elif last:
        question = translator("{name}'s target (Enter: {bar}):", name=player.name, bar=names[last])
        chosen = prompt_for_choice(context, question, names, get_default=lambda: last)
    else:
        chosen = prompt_for_choice(context, translator("{name}'s target:", name=player.name), names)
    return request._replace(target=names[chosen])

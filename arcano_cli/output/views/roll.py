"""The views of a dice roll: its total and every face, or its exact odds."""

from collections.abc import Iterator, Sequence
from functools import reduce

from ...dice.ast import OPERATIONS, BinaryOperation, Labelled, MinMax, Negative, Node, Pool, list_terms
from ...dice.distribution import RollOdds
from ...dice.roller import PoolResult, Roll, evaluate_node
from ...i18n import mark_translatable
from ..charts import add_histogram
from ..document import Cell, Document, Parts, Span
from ..formatting import format_percent, format_result_title
from . import JsonData, RepeatView, View, describe_each, map_columns_to_keys, serialize_fraction


def serialize_roll(roll: Roll) -> JsonData:
    pool_results, terms = iter(roll.pool_results), []
    for sign, labelled in list_terms(roll.expression):
        term, label = (labelled.inner, labelled.label) if isinstance(labelled, Labelled) else (labelled, None)
        own_results = list(_mark_unselected_dice(term, pool_results))
        terms.append(
            {
                "term": str(term),
                "sign": sign,
                "sides": term.sides if isinstance(term, Pool) else None,
                "dice": [die for pool_result in own_results for die in _serialize_dice(pool_result)],
                "value": sign * evaluate_node(term, iter(own_results)),
                "label": label,
            }
        )
    return {
        "expression": str(roll.expression),
        "terms": terms,
        "total": roll.total,
        "threat": roll.threat,
        "success": roll.success,
    }


def _serialize_dice(pool_result: PoolResult) -> Iterator[JsonData]:
    rerolled = set(pool_result.rerolled)
    exploded = set(pool_result.exploded)
    dropped = set(pool_result.dropped)
    for index, face in enumerate(pool_result.faces):
        kept = index not in rerolled and index not in dropped
        yield {"face": face, "kept": kept, "rerolled": index in rerolled, "exploded": index in exploded}


def _mark_unselected_dice(node: Node, pool_results: Iterator[PoolResult]) -> Iterator[PoolResult]:
    """Yield the pool results of `node`, marking as dropped the dice that max() or min() rejected."""
    if isinstance(node, Pool):
        yield next(pool_results)
    elif isinstance(node, MinMax):
        operand_results = [list(_mark_unselected_dice(operand, pool_results)) for operand in node.operands]
        values = [
            evaluate_node(operand, iter(own_results))
            for operand, own_results in zip(node.operands, operand_results, strict=True)
        ]
        for index, own_results in enumerate(operand_results):
            is_unselected = index != values.index(reduce(OPERATIONS[node.name], values))
            yield from (
                pool_result._replace(dropped=tuple(range(len(pool_result.faces)))) if is_unselected else pool_result
                for pool_result in own_results
            )
    elif not isinstance(node, int):
        for part in (node.left, node.right) if isinstance(node, BinaryOperation) else (node.inner,):
            yield from _mark_unselected_dice(part, pool_results)


def _format_faces(pool_result: PoolResult, compound: bool) -> str:
    """Format a reroll as `1 → 4`, an explosion as `6!`, a compounding one as `6!+3`, and a dropped die as `[2]`."""
    if not pool_result.faces:  # Only their sum was entered.
        return str(pool_result.value)
    text = ""
    for die in _serialize_dice(pool_result):
        face = f"{die['face']}{'!' * die['exploded']}"
        separator = "+" if compound and die["exploded"] else ", "
        text += f"{face} → " if die["rerolled"] else f"{face}{separator}" if die["kept"] else f"[{face}]{separator}"
    return text.replace("]+[", "+").removesuffix(", ")


def _format_node(node: Node, pool_results: Iterator[PoolResult]) -> str:
    if isinstance(node, int):
        return str(node)
    if isinstance(node, Pool):
        return f"{node} ({_format_faces(next(pool_results), node.compound)})"
    if isinstance(node, MinMax):
        return f"{node.name}({', '.join([_format_node(operand, pool_results) for operand in node.operands])})"
    if isinstance(node, BinaryOperation):
        left, right = _format_node(node.left, pool_results), _format_node(node.right, pool_results)
        return f"{left} {node.symbol.replace('*', '×')} {right}"
    inner = _format_node(node.inner, pool_results)
    if isinstance(node, Labelled):
        return f"{inner} [{node.label}]"
    return f"-{inner}" if isinstance(node, Negative) else f"({inner})"


def _iter_pool_results(roll: Roll) -> Iterator[PoolResult]:
    return _mark_unselected_dice(roll.expression, iter(roll.pool_results))


def format_roll_calculation(roll: Roll) -> Parts:
    """Return text such as `2d6 (3, 4) = 7`."""
    calculation = _format_node(roll.expression, _iter_pool_results(roll))
    return [f"{calculation} = " if roll.pool_results else "", Span(str(roll.total), "strong")]


def format_roll_line(document: Document, roll: Roll, width: int = 0) -> Cell:
    calculation = _format_node(roll.expression, _iter_pool_results(roll))
    if roll.threat is None:
        return [Span(f"{roll.total:>{width}}", "good"), f" = {calculation}", *document.format_titles()]
    against = document.translator("{total} against {threat}", total=f"{roll.total} = {calculation}", threat=roll.threat)
    return [format_result_title(document.translator, bool(roll.success)), *document.format_titles(), f": {against}"]


def add_points_roll_step(document: Document, roll: Roll) -> None:
    note = document.translator("never below 0") + document.mark_house_rule() if roll.total < 0 else ""
    document.add_step(document.translator("Roll"), format_roll_line(document, roll), note)


def _describe_rolls(document: Document, rolls: Sequence[Roll]) -> None:
    width = max(len(str(roll.total)) for roll in rolls)
    for roll in rolls:
        document.add_line(format_roll_line(document, roll, width))
    if any(pool_result.dropped for roll in rolls for pool_result in _iter_pool_results(roll)):
        document.add_line(Span(document.translator("faces in [ ] are dropped"), "faint"))


ROLL = View(
    "roll",
    _describe_rolls,
    serialize_roll,
    quiet="total",
    columns={
        "expression": "expression",
        "dice": lambda data: [die["face"] for term in data["terms"] for die in term["dice"]],
        **map_columns_to_keys("total seed"),
    },
    format_brief=format_roll_line,
)
REPEATED_ROLL = RepeatView(ROLL, mark_translatable("Total"), lambda roll: roll.total)


def _serialize_odds(odds: RollOdds) -> JsonData:
    return {
        "expression": str(odds.expression),
        "min": min(odds.probabilities),
        "max": max(odds.probabilities),
        "mean": serialize_fraction(odds.mean),
        "distribution": {
            str(total): serialize_fraction(probability) for total, probability in odds.probabilities.items()
        },
        "threat": odds.threat,
        "success": None if odds.success is None else serialize_fraction(odds.success),
    }


def _format_odds_line(document: Document, odds: RollOdds) -> Cell:
    spread = document.translator(
        "mean {mean:.2f}, from {low} to {high}",
        mean=float(odds.mean),
        low=min(odds.probabilities),
        high=max(odds.probabilities),
    )
    line: Parts = [Span(str(odds.expression), "strong"), *document.format_titles(), f": {spread}"]
    if odds.success is None:
        return line
    return [
        *line,
        "; ",
        Span(
            document.translator("{share} to reach {threat}", share=format_percent(odds.success), threat=odds.threat),
            "good",
        ),
    ]


def _describe_odds(document: Document, odds: RollOdds) -> None:
    document.add_line(_format_odds_line(document, odds))
    add_histogram(document, document.translator("Total"), odds.probabilities)


ROLL_ODDS = View(
    "roll_odds",
    describe_each(_describe_odds),
    _serialize_odds,
    quiet="mean.value",
    columns={**map_columns_to_keys("expression total chance min max"), "mean": "mean.value"},
    list_rows=lambda data: [
        {"total": int(total), "chance": count["value"]} for total, count in data["distribution"].items()
    ],
    format_brief=_format_odds_line,
)


# With --threat.
THREAT_ROLL = ROLL._replace(columns={**ROLL.columns, **map_columns_to_keys("threat success")})
REPEATED_THREAT_ROLL = REPEATED_ROLL._replace(view=THREAT_ROLL, get_tier=lambda roll: bool(roll.success))
THREAT_ROLL_ODDS = ROLL_ODDS._replace(
    quiet="success.value", columns={**ROLL_ODDS.columns, "threat": "threat", "success": "success.value"}
)

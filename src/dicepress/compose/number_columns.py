"""Finds a table's columns of numbers or amounts, which are aligned right."""

import re
from collections import defaultdict

from dicepress.model.document import Node
from dicepress.model.nodes import classes, elements, with_class

DIE = re.compile(r"\d*d(?:\d+|%)", re.IGNORECASE)
_AMOUNT = re.compile(
    r"""
    [-+−–±×x~≈<>≤≥]? \s? [$£€¥₹¤]? \s?
    (?: \.? \d+ (?: [.,’'\s] \d+ )* (?: [/⁄] \d+ | \s? [¼-¾⅐-⅞] )? | [¼-¾⅐-⅞] )
    \+? \s?
    (?P<unit> [^\W\d]+ \.? | [%°′″'"’”$£€¥₹¢×] )?
    [+*†‡]*
    """,
    re.VERBOSE,
)
_NO_VALUE = re.compile(r"[-‐‑‒–—―−?*\s]*|n/a", re.IGNORECASE)
_LONGEST_SYMBOL = 2
"""A unit of more letters, unless it ends in a full stop, is a word, as in "3 goblins"."""
_MOST_EXCEPTIONS = 0.2
"""The share of a column's values that may be something else, such as "Varies"."""
_LONGEST_EXCEPTION = 16
"""In characters."""


def with_number_columns(table: Node) -> Node:
    """Gives the class `number` to each such column's cells and header, or `die` if a die heads it."""
    kinds: dict[int, str] = {}
    for head, body in _columns(table):
        if not any(map(_is_aligned, head + body)) and _are_amounts([cell.text().strip() for cell in body]):
            is_die = any(DIE.fullmatch(cell.text().strip()) for cell in head)
            kinds |= dict.fromkeys(map(id, head + body), "die" if is_die else "number")

    def marked(node: Node) -> Node:
        if node.tag in ("td", "th", "caption"):
            return with_class(node, kinds[id(node)]) if id(node) in kinds else node
        return node.holding(*map(marked, node.nodes()))

    return marked(table) if kinds else table


def _columns(table: Node) -> list[tuple[list[Node], list[Node]]]:
    """The header cells and the body cells of each column, without those that span several columns."""
    columns: defaultdict[int, tuple[list[Node], list[Node]]] = defaultdict(lambda: ([], []))
    for group in elements(table, "thead", "tbody"):
        first_free_row: dict[int, int] = {}
        for number, row in enumerate(group.nodes()):
            column = 0
            for cell in row.nodes():
                while first_free_row.get(column, 0) > number:
                    column += 1
                across, down = _span(cell, "colspan"), _span(cell, "rowspan")
                if across == 1:
                    head, body = columns[column]
                    (head if group.tag == "thead" else body).append(cell)
                if down > 1:
                    first_free_row |= dict.fromkeys(range(column, column + across), number + down)
                column += across
    return list(columns.values())


def _span(cell: Node, name: str) -> int:
    typed = cell.attrs.get(name, "")
    return max(1, int(typed)) if typed.isdecimal() and len(typed) <= 3 else 1


def _is_aligned(cell: Node) -> bool:
    """Whether the author, or what the cell holds, has already settled its alignment."""
    return "align" in cell.attrs or not {"die", "chance", "number"}.isdisjoint(classes(cell))


def _are_amounts(texts: list[str]) -> bool:
    values = [text for text in texts if not _NO_VALUE.fullmatch(text)]
    if len(texts) < 2 or not values or any(len(value) > 2 * _LONGEST_EXCEPTION for value in values):
        return False
    matches = [_AMOUNT.fullmatch(value) for value in values]
    exceptions = [value for value, match in zip(values, matches, strict=True) if not match]
    units = {match["unit"] for match in matches if match and match["unit"]}
    words = {unit.casefold().removesuffix("s") for unit in units if _is_word(unit)}
    return (
        len(exceptions) <= _MOST_EXCEPTIONS * len(values)
        and all(len(value) <= _LONGEST_EXCEPTION for value in exceptions)
        and len(words) <= max(1, len(values) // 4)
    )


def _is_word(unit: str) -> bool:
    return len(unit) > _LONGEST_SYMBOL and not unit.endswith(".")

"""Knows a typed table of the six abilities by its shape, and gives it the stat block's design."""

import re

from dicepress.compose.statblocks.stats import usual_name
from dicepress.model.document import Node
from dicepress.model.node_types import DiceTable
from dicepress.model.nodes import Child, element, elements
from dicepress.model.stat_labels import ABILITIES, in_every_language

_NAMES = in_every_language(*ABILITIES)
_SCORE_WITH_MODIFIER = re.compile(r"\d+\s*\(\s*[-+−–]?\s*\d+\s*\)")
_MOST_ROWS, _LONGEST_CELL = 7, 14
_SPANS = ("colspan", "rowspan")


def is_ability_table(table: Node) -> bool:
    """Whether its short cells name all six abilities or, in any language, give six scores as `14 (+2)`."""
    if table.tag != "table" or isinstance(table, DiceTable) or len(rows := _rows(table)) > _MOST_ROWS:
        return False
    cells = [cell for row in rows for cell in row.nodes()]
    texts = [cell.text().strip() for cell in cells]
    if any(len(text) > _LONGEST_CELL for text in texts) or not re.search(r"\d", "".join(texts)):
        return False
    scores = sum(bool(_SCORE_WITH_MODIFIER.fullmatch(text)) for text in texts)
    names = {cell.text().strip().casefold() for cell in cells if _names_ability(cell)}
    return len(ABILITIES) in (len(names), scores)


def dressed_abilities(table: Node) -> Node:
    """One with a row for each ability is turned on its side. Any other keeps its shape."""
    rows = _rows(table)
    is_upright = sum(any(map(_names_ability, row.nodes()[:1])) for row in rows) == len(ABILITIES)
    is_even = len({len(row.nodes()) for row in rows}) == 1
    is_plain = not any(key in node.attrs for node in table.walk() for key in _SPANS)
    if is_upright and is_even and is_plain:
        groups = [element("tbody", "", element("tr", "", *map(_as_column, rows), line=table.line))]
    else:
        has_names_below = any(map(_names_ability, rows[-1].nodes()))
        groups = [_plain_group(group, has_names_below) for group in elements(table, "thead", "tbody")]
    attrs = {**table.attrs, "class": "abilities"}
    return Node("table", attrs, (*elements(table, "caption"), *groups), table.line)


def _rows(table: Node) -> list[Node]:
    return [row for group in elements(table, "thead", "tbody") for row in group.nodes()]


def _names_ability(cell: Node) -> bool:
    word = cell.text().strip().rstrip(".:")
    return word.casefold() in _NAMES or usual_name(word) in ABILITIES


def _as_column(row: Node) -> Node:
    """A row as one cell with a line for each of its own, so that its words are still read in their order."""
    cells = row.nodes()
    is_legend = not _names_ability(cells[0])
    lines: list[Child] = []
    for at, cell in enumerate(cells):
        kind = "legend" if is_legend else "" if at else "ability"
        lines += [element("br")] if at else []
        lines += [element("span", kind, *cell.children)] if kind else cell.children
    return element("td", "legends" if is_legend else "", *lines)


def _plain_group(group: Node, has_names_below: bool) -> Node:
    """Without the alignment that was typed or worked out."""

    def plain(cell: Node) -> Node:
        is_header = group.tag == "thead"
        is_name = _names_ability(cell) or (is_header and not has_names_below)
        is_legend = is_header or cell.text().strip().isalpha()
        kind = {"class": "ability"} if is_name else {"class": "legend"} if is_legend else {}
        kept = {key: value for key, value in cell.attrs.items() if key in (*_SPANS, "id")}
        return Node(cell.tag, kept | kind, cell.children, cell.line)

    return group.holding(*(row.holding(*map(plain, row.nodes())) for row in group.nodes()))

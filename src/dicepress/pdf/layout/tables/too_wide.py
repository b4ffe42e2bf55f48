"""Cuts a table that is far too wide for the page into parts, one under another."""

from copy import deepcopy
from math import ceil
from xml.etree.ElementTree import Element

from dicepress.pdf.layout.tree import add_class


def is_even(table: Element, columns: int) -> bool:
    """Whether every row has a cell for each column."""
    rows = [row for group in table if group.tag != "caption" for row in group]
    spans = any("rowspan" in cell.attrib or "colspan" in cell.attrib for row in rows for cell in row)
    return not spans and all(len(row) == columns for row in rows)


def in_parts(table: Element, widths: list[float], room: float) -> list[Element]:
    """Tables that share its columns between them, and each repeat the first."""
    count = ceil(sum(widths[1:]) / max(room - widths[0], room / 2))
    step = ceil((len(widths) - 1) / count)
    tables: list[Element] = []
    for start in range(1, len(widths), step):
        part = deepcopy(table)
        if tables:
            add_class(part, "later-part")
            part[:] = [group for group in part if group.tag != "caption"]
        for row in (row for group in part if group.tag != "caption" for row in group):
            row[:] = [row[0], *row[start : start + step]]
        tables.append(part)
    return tables

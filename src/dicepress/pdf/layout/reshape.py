"""Rearranges a table's cells: a narrow table side by side, and one far too wide in bands."""

from copy import deepcopy
from math import ceil
from xml.etree.ElementTree import Element, SubElement

from dicepress.pdf.layout.tree import add_class


def is_even(table: Element, columns: int) -> bool:
    """Whether every row has a cell for each column."""
    rows = [row for group in table if group.tag != "caption" for row in group]
    spans = any("rowspan" in cell.attrib or "colspan" in cell.attrib for row in rows for cell in row)
    return not spans and all(len(row) == columns for row in rows)


def fold(table: Element, body: Element, folds: int) -> None:
    """Sets the rows in `folds` runs side by side."""
    rows = list(body)
    del body[:]
    height = ceil(len(rows) / folds)
    for number in range(height):
        row = SubElement(body, "tr")
        for at in range(number, height * folds, height):
            cells = list(rows[at]) if at < len(rows) else [Element("td", cell.attrib) for cell in rows[0]]
            for cell in cells if at < len(rows) else ():
                cell.attrib.setdefault("data-block", rows[at].get("data-block", ""))
            if at >= height:
                add_class(cells[0], "fold")
            row.extend(cells)
    for row in table.iterfind("thead/tr"):
        cells = list(row)
        for _ in range(folds - 1):
            copies = deepcopy(cells)
            add_class(copies[0], "fold")
            row.extend(copies)
    table.set("data-folded", str(folds))


def bands(table: Element, widths: list[float], room: float) -> list[Element]:
    """Tables that share its columns between them, and each repeat the first."""
    count = ceil(sum(widths[1:]) / max(room - widths[0], room / 2))
    step = ceil((len(widths) - 1) / count)
    tables: list[Element] = []
    for start in range(1, len(widths), step):
        band = deepcopy(table)
        if tables:
            band[:] = [group for group in band if group.tag != "caption"]
        for row in (row for group in band if group.tag != "caption" for row in group):
            row[:] = [row[0], *row[start : start + step]]
        tables.append(band)
    return tables

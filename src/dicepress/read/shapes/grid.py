"""A table's text in rows and columns, with spanning cells spread out."""

from dataclasses import dataclass
from typing import NamedTuple

from dicepress.model.document import Node

_WIDEST = 200


class Cell(NamedTuple):
    node: Node | None
    """None where the cell beside it spans this place, or the row is short."""
    text: str


BLANK = Cell(None, "")


class Line(NamedTuple):
    node: Node
    cells: list[Cell]


@dataclass(frozen=True, slots=True)
class Grid:
    """The header, which is all blank if there is none, and the rows. All are equally wide."""

    head: list[Cell]
    rows: list[Line]
    line: int | None

    def column(self, index: int) -> list[str]:
        return [row.cells[index].text for row in self.rows]


def grid_of(table: Node) -> Grid:
    parts = {part.tag: _spread(part.nodes()) for part in table.nodes() if part.tag in ("thead", "tbody")}
    heads, rows = parts.get("thead", []), parts.get("tbody", [])
    width = max((len(row.cells) for row in (*heads, *rows)), default=0)
    for row in (*heads, *rows):
        row.cells.extend([BLANK] * (width - len(row.cells)))
    heads = [Line(row.node, [_openly(cell) for cell in row.cells]) for row in heads]
    head = [
        next((row.cells[index] for row in reversed(heads) if row.cells[index].text), BLANK)
        for index in range(width)
    ]
    # A pipe table's real header may be below a blank one. An HTML table is known by its first line.
    piped = heads and all(cell.line == heads[0].node.line for cell in heads[0].node.nodes())
    line = heads[0].node.line if piped else table.line
    return Grid(head, [row for row in rows if any(cell.text for cell in row.cells)], line)


def cell_of(node: Node) -> Cell:
    if len(node.children) == 1 and isinstance(node.children[0], str):
        return Cell(node, node.children[0].strip())
    if text := " ".join(_unsigned(node).text().split()):
        return Cell(node, text)
    pictures = (
        part.attrs.get("alt") or part.attrs.get("src", "") for part in node.walk() if part.tag == "img"
    )
    return Cell(node, " ".join(pictures))


def _openly(cell: Cell) -> Cell:
    """A header goes into ids and titles, which players see."""
    return Cell(cell.node, _unsigned(cell.node).open_text()) if cell.node and cell.node.nodes() else cell


def _unsigned(cell: Node) -> Node:
    """Less a note's sign after a figure, which would read as one more digit."""
    match cell.children:
        case (*words, Node(tag="sup")) if cell.holding(*words).text().rstrip()[-1:].isdecimal():
            return cell.holding(*words)
    return cell


def _spread(rows: list[Node]) -> list[Line]:
    lines: list[Line] = []
    hanging: dict[int, tuple[Cell, int]] = {}
    """For each column, a cell from above and the index of the last row that it reaches."""
    for index, row in enumerate(rows):
        cells: list[Cell] = []
        for node in (*row.nodes(), None):
            while len(cells) in hanging and hanging[len(cells)][1] >= index:
                cells.append(hanging[len(cells)][0])
            if node is None or len(cells) >= _WIDEST:
                break
            cells.append(cell_of(node))
            if "rowspan" in node.attrs:
                hanging[len(cells) - 1] = (cells[-1], index + int(node.attrs["rowspan"]) - 1)
            if "colspan" in node.attrs:
                cells.extend([BLANK] * (min(int(node.attrs["colspan"]), _WIDEST) - 1))
        lines.append(Line(row, cells))
    return lines


def is_bold(node: Node) -> bool:
    """Whether all its words are in bold."""
    parts = [part for part in node.children if not isinstance(part, str) or part.strip()]
    return bool(parts) and all(
        isinstance(part, Node) and (part.tag == "strong" or (part.tag in ("p", "span") and is_bold(part)))
        for part in parts
    )

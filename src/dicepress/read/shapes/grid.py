"""A table's text in rows and columns, with a place for each row and column that a cell spans."""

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

    @property
    def headers(self) -> list[str]:
        return [cell.text for cell in self.head]

    def column(self, index: int) -> list[str]:
        return [row.cells[index].text for row in self.rows]


def grid_of(table: Node) -> Grid:
    parts = {
        part.tag: _expand_spans(part.nodes()) for part in table.nodes() if part.tag in ("thead", "tbody")
    }
    heads, rows = parts.get("thead", []), parts.get("tbody", [])
    width = max((len(row.cells) for row in (*heads, *rows)), default=0)
    for row in (*heads, *rows):
        row.cells.extend([BLANK] * (width - len(row.cells)))
    heads = [Line(row.node, [_without_secrets(cell) for cell in row.cells]) for row in heads]
    head = [_lowest_filled(heads, index) for index in range(width)]
    # A pipe table's real header may be below a blank one. An HTML table is known by its first line.
    piped = heads and all(cell.line == heads[0].node.line for cell in heads[0].node.nodes())
    line = heads[0].node.line if piped else table.line
    return Grid(head, [row for row in rows if any(cell.text for cell in row.cells)], line)


def _lowest_filled(heads: list[Line], column: int) -> Cell:
    """Of several rows of headers, the one nearest the body names the column."""
    return next((row.cells[column] for row in reversed(heads) if row.cells[column].text), BLANK)


def cell_of(node: Node) -> Cell:
    if len(node.children) == 1 and isinstance(node.children[0], str):
        return Cell(node, node.children[0].strip())
    if text := " ".join(_without_note_sign(node).text().split()):
        return Cell(node, text)
    pictures = (
        part.attrs.get("alt") or part.attrs.get("src", "") for part in node.walk() if part.tag == "img"
    )
    return Cell(node, " ".join(pictures))


def _without_secrets(cell: Cell) -> Cell:
    """A header goes into ids and titles, which players see, so its secrets are left out."""
    return (
        Cell(cell.node, _without_note_sign(cell.node).open_text())
        if cell.node and cell.node.nodes()
        else cell
    )


def _without_note_sign(cell: Node) -> Node:
    """Drops a footnote's sign after a figure, which would be read as one more digit."""
    match cell.children:
        case (*words, Node(tag="sup")) if cell.holding(*words).text().rstrip()[-1:].isdecimal():
            return cell.holding(*words)
    return cell


def _expand_spans(rows: list[Node]) -> list[Line]:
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

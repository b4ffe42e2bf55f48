"""Separates tables that are typed one below another in a single block."""

from dicepress.model.diagnostic import Severity
from dicepress.read.faces import faces
from dicepress.read.shapes.grid import BLANK, Grid, Line, is_bold
from dicepress.read.shapes.labels import ends_of, label_ranges
from dicepress.read.shapes.naming_dice import header_dice

_LONGEST_HEADER = 20
_FEWEST_WORDS_IN_NOTE = 4


def unstack(grid: Grid) -> list[tuple[Grid, Severity | None]]:
    """Each table in the block, with the severity of the fault if it runs on from the one above."""
    if not grid.rows:
        return []
    grid = _without_notes(_with_header_as_row(grid))
    parts: list[tuple[Grid, Severity | None]] = [(Grid(grid.head, [], grid.line), None)]
    for index, row in enumerate(grid.rows):
        above = parts[-1][0]
        if "data-ruled" in row.node.attrs or _is_header(row, grid.rows[index + 1 : index + 2]):
            if above.rows:
                parts.append((Grid(row.cells, [], row.node.line), _severity_of_fusing(row)))
            else:
                parts[-1] = (Grid(row.cells, [], row.node.line), parts[-1][1])
        elif _starts_again(above, grid.rows[index : index + 2]):
            titled = label_ranges(above.rows[-1].cells[0].text) is None
            title = above.rows.pop() if titled else None
            words = [cell for cell in title.cells if cell.text][:1] if title else []
            head = [above.head[0], *words, *above.head[1 + len(words) :]]
            parts.append((Grid(head[: len(grid.head)], [row], row.node.line), None if titled else "error"))
        else:
            above.rows.append(row)
    return [(_trimmed(part), fused) for part, fused in parts if part.rows]


def _severity_of_fusing(header: Line) -> Severity | None:
    """A second header in bold or in `th` was put there on purpose, and is no fault."""
    if "data-ruled" in header.node.attrs:
        return "error"
    first = header.cells[0].node
    return None if first and (first.tag == "th" or is_bold(first)) else "warning"


def _with_header_as_row(grid: Grid) -> Grid:
    """A pipe table must have a header, so authors put their first row there."""
    texts = grid.headers
    first, second = ends_of(texts[:1]), ends_of([grid.rows[0].cells[0].text])
    if not first or not second or not texts[0][0].isalnum() or second[0] - first[1] != 1:
        return grid
    node = grid.head[0].node
    assert node is not None
    return Grid([BLANK] * len(texts), [Line(node, grid.head), *grid.rows], grid.line)


def _without_notes(grid: Grid) -> Grid:
    """Drops last rows with a sentence in the first cell and nothing else, which are notes on the table."""
    rows = list(grid.rows)
    while len(rows) > 2 and len(grid.head) > 1 and label_ranges(rows[0].cells[0].text) is not None:
        first, *rest = rows[-1].cells
        if (
            any(cell.text for cell in rest)
            or len(first.text.split()) < _FEWEST_WORDS_IN_NOTE
            or label_ranges(first.text)
        ):
            break
        rows.pop()
    return Grid(grid.head, rows, grid.line)


def _is_header(row: Line, below: list[Line]) -> bool:
    text = row.cells[0].text
    if text.isdigit() or len(text) > _LONGEST_HEADER or not below or not label_ranges(below[0].cells[0].text):
        return False
    return label_ranges(text) is None and bool(header_dice(text))


def _starts_again(above: Grid, rows: list[Line]) -> bool:
    """Whether the numbers reached the top of their die, and now count up from the bottom once more."""
    if len(above.rows) < 2 or len(rows) < 2 or rows[0].cells[0].text[:1] not in ("0", "1", "2", "3"):
        return False
    start, first = ends_of([rows[0].cells[0].text]), ends_of([row.cells[0].text for row in above.rows[:2]])
    named = header_dice(above.head[0].text)
    if not start or not first or start[0] != first[0] or len(named) != 1:
        return False
    reached, following = ends_of(above.column(0)[-2:]), ends_of([rows[1].cells[0].text])
    return bool(reached and following and reached[1] == faces(named[0].dice)[-1] > start[0] < following[0])


def _trimmed(grid: Grid) -> Grid:
    """Drops empty columns at the right."""
    width = len(grid.head)
    while width > 1 and not grid.head[width - 1].text and not any(grid.column(width - 1)):
        width -= 1
    if width == len(grid.head):
        return grid
    return Grid(grid.head[:width], [Line(row.node, row.cells[:width]) for row in grid.rows], grid.line)

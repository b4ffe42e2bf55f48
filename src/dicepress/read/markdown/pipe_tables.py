"""A pipe table's rows as nodes. No cell is dropped, and a second header starts a second table."""

from dicepress.model.diagnostic import ProblemError, error, warning
from dicepress.model.document import Node
from dicepress.model.limits import EXPANSIONS, TABLE_ROWS
from dicepress.read.markdown.attributes import marks_secret
from dicepress.read.markdown.builder import Builder
from dicepress.read.markdown.inlines import Inlines
from dicepress.read.markdown.notes import Notes
from dicepress.read.markdown.rules.inline import SPECIAL
from dicepress.read.markdown.rules.pipe_table import PipeRows, is_rule
from dicepress.read.markdown.secret_rows import ENDS_IN_SECRET
from dicepress.read.shapes.labels import label_ranges
from dicepress.read.shapes.naming_dice import header_dice

_NO_ATTRIBUTES: dict[str, str] = {}
_Body = list[tuple[int, list[str]]]


def add_pipe_table(rows: PipeRows, first_line: int, tree: Builder, inlines: Inlines, notes: Notes) -> None:
    """Fills the table that is open in `tree`. Line 0 of `rows` is `first_line` of the file."""
    body = [(line + first_line, cells) for line, cells in rows.body]
    width = len(rows.head[1]) if rows.head else max(len(cells) for _, cells in body)
    if rows.head and not any(rows.head[1]):
        width = max(width, len(rows.aligns), len(body[0][1]) if body else 0)
    if len(body) > TABLE_ROWS or len(body) * width > EXPANSIONS:
        message = f"this table has {len(body):,} rows of {width:,} cells"
        detail = f"The limits are {TABLE_ROWS:,} rows and {EXPANSIONS:,} cells."
        span = notes.span(tree.top.line)
        raise ProblemError(error("too-large", message, span, "split it into several tables", detail=detail))
    table = _Rows(tree, inlines, notes, rows.aligns, width)
    if rows.head:
        head = tree.open("thead", {}, rows.head[0] + first_line)
        table.add("th", rows.head[0] + first_line, rows.head[1])
        tree.close(head)
    table.add_body(body)


class _Rows:
    def __init__(self, tree: Builder, inlines: Inlines, notes: Notes, aligns: list[str], width: int) -> None:
        self._tree, self._inlines, self._notes, self._width = tree, inlines, notes, width
        self._aligns = {column: {"align": align} for column, align in enumerate(aligns) if align}
        self._secret_columns: set[int] = set()
        """Those whose header ends in `{.secret}`."""

    def add_body(self, body: _Body) -> None:
        tree = self._tree
        section = tree.open("tbody", {}, body[0][0] if body else None)
        heads = {index - 1 for index in range(1, len(body)) if _underlines_header(body, index)}
        for index, (line, cells) in enumerate(body):
            if _starts_footer(body, index):
                tree.close(section)
                section = tree.open("tfoot", {}, line)
            if section.tag == "tfoot":
                cells = [cell for cell in cells if cell != "<"] or [""]
            if is_rule(cells) or index - 1 in heads:
                continue
            if index in heads:
                self._width = max(len(cells), len(body[index + 1][1]))
                self.add("th", line, cells, {"data-ruled": "true"})
            else:
                self.add("td", line, cells)
        tree.close(section)

    def add(self, tag: str, line: int, cells: list[str], attrs: dict[str, str] | None = None) -> None:
        tree = self._tree
        tree.positions.at_lines(line)
        row = tree.open("tr", attrs or {}, line)
        if tag == "th":
            self._secret_columns.clear()
        if len(cells) == self._width + 1 and cells[-1][:1] == "{" and marks_secret(cells[-1].strip("{}")):
            row.add_class("secret")  # It stands after the last bar.
            cells = cells[:-1]
        for column, text in enumerate(_fitted(cells, self._width, line, self._notes)):
            align = self._aligns.get(column, _NO_ATTRIBUTES)
            if SPECIAL.search(text) or (text and column in self._secret_columns):
                self._add_cell(tag, column, text, line)
            else:
                row.children.append(Node(tag, align, (text,) if text else (), line))
        tree.positions.at_lines(line, line)
        tree.close(row)

    def _add_cell(self, tag: str, column: int, text: str, line: int) -> None:
        tree = self._tree
        start = tree.positions.offsets_of(text, line)(0)
        tree.positions.at(start, start)
        cell = tree.open(tag, self._aligns.get(column, _NO_ATTRIBUTES), line)
        self._inlines.add(text, line)
        if ENDS_IN_SECRET not in cell.attrs:
            cell.typed, cell.typed_children = text, len(cell.children)
        elif tag == "th":
            self._secret_columns.add(column)
            del cell.attrs[ENDS_IN_SECRET]
        if column in self._secret_columns:
            cell.add_class("secret")
        tree.close(cell)


def _starts_footer(body: _Body, index: int) -> bool:
    """kramdown's `|===`, above notes or totals."""
    cells = body[index][1]
    if not cells[0].startswith("=") or not is_rule(cells) or not 0 < index < len(body) - 1:
        return False
    return not label_ranges(body[index + 1][1][0])


def _underlines_header(body: _Body, index: int) -> bool:
    """Whether this row is the dashes under a second header. Under a numbered row, dashes only part groups."""
    above, cells = body[index - 1][1], body[index][1]
    if not cells[0].startswith(("-", ":")) or is_rule(above) or label_ranges(above[0].strip("*")):
        return False
    short = all(cell in ("-", "--") for cell in cells)
    return is_rule(cells) or (short and bool(header_dice(above[0].strip("*"))))


def _fitted(cells: list[str], width: int, line: int, notes: Notes) -> list[str]:
    """As many cells as the header has. Any more are kept in the last, with the bars that parted them."""
    if len(cells) <= width:
        return cells + [""] * (width - len(cells))
    extra = [cell for cell in cells[width:] if cell]
    if not extra:
        return cells[:width]
    notes.problems.append(
        warning(
            "table-extra-cells",
            f"this row has {len(cells)} cells, and the header has {width}",
            notes.span(line),
            'write "\\|" for a bar inside a cell, or add a column to the header',
            detail=f'"{extra[0]}" is printed in the last column. Most other tools drop it.',
        )
    )
    return [*cells[: width - 1], " | ".join(filter(None, cells[width - 1 :]))]

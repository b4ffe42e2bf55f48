"""A table's secret rows: those that end in `{.secret}`, or that say yes in a column called Secret."""

from dicepress.model.diagnostic import warning
from dicepress.model.document import Children, Node
from dicepress.model.node_types import Secret
from dicepress.read.markdown.notes import Notes
from dicepress.read.markdown.secret_nodes import as_secret

ENDS_IN_SECRET = "data-ends-in-secret"
"""The attribute of a cell that ends in `{.secret}`, until its row is closed."""

_YES = frozenset(("yes", "true", "on", "y", "x", "1", "✓", "✔", "✅"))
_NO = frozenset(("no", "false", "off", "n", "0", "-", "–", "—"))
FLAG_WORDS = _YES | _NO | {"secret"}
"""All that a Secret column holds."""


def with_row_marks_read(cells: list[Node]) -> tuple[list[Node], bool]:
    """A row's cells, and whether it is secret. In its first or last cell, the mark is the whole row's."""
    marked = [ENDS_IN_SECRET in cell.attrs for cell in cells]
    if not any(marked):
        return cells, False
    last = max(at for at, cell in enumerate(cells) if cell.children or marked[at])
    return [_without_mark(cell) for cell in cells], marked[0] or marked[last]


def _without_mark(cell: Node) -> Node:
    attrs = {key: value for key, value in cell.attrs.items() if key != ENDS_IN_SECRET}
    return Node(cell.tag, attrs, cell.children, cell.line)


def with_secret_column_read(parts: Children, notes: Notes) -> Children:
    """A table's parts, with the rows that its Secret column picks made secret, and that column too.

    A column of that name may as well hold each row's secret, and is then a column like any other.
    """
    groups = {part.tag: part for part in parts if isinstance(part, Node)}
    if "thead" not in groups or "tbody" not in groups:
        return parts
    head, body = groups["thead"].nodes(), groups["tbody"].nodes()
    names = [cell.text().strip(" ?").casefold() for cell in head[-1].nodes()]
    if "secret" not in names or len(names) < 2:
        return parts
    from_end = names.index("secret") - len(names)  # A cell that spans rows is usually at the left.
    flags = [_flag(row, from_end) for row in body]
    typed = [flag for flag in flags if flag]
    if not typed or 2 * sum(flag in _YES | _NO for flag in typed) < len(typed):
        return parts
    notes.has_secrets = True
    rows = [_flagged(row, from_end, flag, notes) for row, flag in zip(body, flags, strict=True)]
    cells = head[-1].nodes()
    header = cells[from_end]
    cells[from_end] = Secret(header.tag, header.attrs, header.children, header.line)
    groups["thead"] = groups["thead"].holding(*head[:-1], head[-1].holding(*cells))
    groups["tbody"] = groups["tbody"].holding(*rows)
    return tuple(groups.values())


def _flag(row: Node, column: int) -> str:
    cells = row.nodes()
    return cells[column].text().strip().casefold() if len(cells) >= -column else ""


def _flagged(row: Node, column: int, flag: str, notes: Notes) -> Node:
    if not flag:
        return row
    if flag in _NO:
        cells = row.nodes()
        cells[column] = as_secret(cells[column])
        return row.holding(*cells)
    if flag not in _YES:
        message = f'"{flag[:40]}" under "Secret" is taken to mean yes, so players will not see this row'
        notes.report_secret(warning("mistyped-secret", message, notes.span(row.line), 'write "yes" or "no"'))
    notes.positions.note_secret_lines(row.line or 1, (row.line or 1) + 1)
    return as_secret(row)

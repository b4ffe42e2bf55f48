"""A table's secret rows: those that end in `{.secret}`, or that say yes in a column called Secret."""

import re

from dicepress.model.diagnostic import warning
from dicepress.model.document import Children, Node
from dicepress.model.node_types import Secret
from dicepress.read.markdown.notes import Notes
from dicepress.read.markdown.secret_nodes import as_secret, means_secret, taken_for_secret

ENDS_IN_SECRET = "data-ends-in-secret"
"""The attribute of a cell that ends in `{.secret}`, until its row is closed."""

_YES = frozenset(
    [
        "yes",
        "true",
        "on",
        "y",
        "x",
        "[x]",
        "1",
        "ja",
        "oui",
        "si",
        "sí",
        "sì",
        "sim",
        "tak",
        "да",
        "✓",
        "✔",
        "✅",
        "☑",
        "☒",
        "secret",
    ]
)
_NO = frozenset(["no", "false", "off", "n", "[]", "0", "nein", "nee", "nej", "non", "não", "nie", "нет", "☐"])
_BLANK = frozenset(("", "-", "–", "—"))
_LIKE_YES = re.compile(r"[yes]{2,4}|(?:gm|dm|referee)(?: only)?|hidden|hide")
FLAG_WORDS = _YES | _NO | {"secrets"}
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
    names = [re.sub(r"\(.*\)", "", cell.text()).strip(" ?") for cell in head[-1].nodes()]
    # A cell that spans rows is usually at the left, and the first column names or numbers the row.
    from_end = next((at - len(names) for at in range(1, len(names)) if means_secret(names[at])), 0)
    flags = [_flag(row, from_end) for row in body]
    if not from_end or not _are_flags(flags) or _are_the_results(body, len(names)):
        return parts
    if names[from_end].casefold() not in ("secret", "secrets"):
        notes.report_secret(taken_for_secret(names[from_end], notes.span(head[-1].line)))
    notes.has_secrets = True
    rows = [_flagged(row, from_end, flag, notes) for row, flag in zip(body, flags, strict=True)]
    cells = head[-1].nodes()
    header = cells[from_end]
    cells[from_end] = Secret(header.tag, header.attrs, header.children, header.line)
    groups["thead"] = groups["thead"].holding(*head[:-1], head[-1].holding(*cells))
    groups["tbody"] = groups["tbody"].holding(*rows)
    return tuple(groups.values())


def _are_flags(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell not in _BLANK]
    if any(cell.isdecimal() and cell not in ("0", "1") for cell in filled):
        return False
    return 2 * sum(cell in _YES | _NO or bool(_LIKE_YES.fullmatch(cell)) for cell in filled) > len(filled)


def _are_the_results(body: list[Node], width: int) -> bool:
    """Beside nothing but its numbers, yes and no are what the table rolls."""
    return width == 2 and all(row.text().lstrip("<≤ ")[:1].isdigit() for row in body)


def _flag(row: Node, column: int) -> str:
    cells = row.nodes()
    return cells[column].text().strip().casefold().replace("[ ]", "[]") if 0 < -column <= len(cells) else ""


def _flagged(row: Node, column: int, flag: str, notes: Notes) -> Node:
    if not flag:
        return row
    if flag in _NO | _BLANK:
        cells = row.nodes()
        cells[column] = as_secret(cells[column])
        return row.holding(*cells)
    if flag not in _YES:
        message = f'"{flag[:40]}" under "Secret" is taken to mean yes, so players will not see this row'
        notes.report_secret(warning("mistyped-secret", message, notes.span(row.line), 'write "yes" or "no"'))
    notes.positions.note_secret_lines(row.line or 1, (row.line or 1) + 1)
    return as_secret(row)

"""A pipe table's rows as nodes. No cell is dropped, and a second header starts a second table."""

from dicepress.model.diagnostic import ProblemError, error, warning
from dicepress.model.document import Node
from dicepress.model.limits import EXPANSIONS, TABLE_ROWS
from dicepress.read.markdown.builder import Builder
from dicepress.read.markdown.inlines import Inlines
from dicepress.read.markdown.notes import Notes
from dicepress.read.markdown.rules.inline import SPECIAL
from dicepress.read.markdown.rules.pipe_table import PipeRows, is_rule
from dicepress.read.shapes.labels import label_ranges
from dicepress.read.shapes.naming_dice import header_dice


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
    aligns = [{"align": align} if align else {} for align in rows.aligns]
    aligns += [{}] * (width - len(aligns))

    def add_row(tag: str, line: int, cells: list[str], attrs: dict[str, str] | None = None) -> None:
        row = tree.open("tr", attrs or {}, line)
        for align, text in zip(aligns, _fitted(cells, width, line, notes), strict=False):
            if SPECIAL.search(text):
                cell = tree.open(tag, align, line)
                inlines.add(text, line)
                cell.typed, cell.typed_children = text, len(cell.children)
                tree.close(cell)
            else:
                row.children.append(Node(tag, align, (text,) if text else (), line))
        tree.close(row)

    if rows.head:
        head = tree.open("thead", {}, rows.head[0] + first_line)
        add_row("th", rows.head[0] + first_line, rows.head[1])
        tree.close(head)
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
            width = max(len(cells), len(body[index + 1][1]))
            aligns += [{}] * (width - len(aligns))
            add_row("th", line, cells, {"data-ruled": "true"})
        else:
            add_row("td", line, cells)
    tree.close(section)


def _starts_footer(body: list[tuple[int, list[str]]], index: int) -> bool:
    """kramdown's `|===`, above notes or totals."""
    cells = body[index][1]
    if not cells[0].startswith("=") or not is_rule(cells) or not 0 < index < len(body) - 1:
        return False
    return not label_ranges(body[index + 1][1][0])


def _underlines_header(body: list[tuple[int, list[str]]], index: int) -> bool:
    """Dashes below a numbered row only part the groups, and a few may be a row with nothing to say."""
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

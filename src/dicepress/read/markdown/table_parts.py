"""Gives every table the same parts: a caption, then rows in `thead`, `tbody` and `tfoot`."""

import re

from dicepress.model.document import Children, Node
from dicepress.model.node_types import Secret
from dicepress.read.shapes.grid import is_bold

_SECTIONS = ("thead", "tbody", "tfoot")
_CAPTION = re.compile(r"(?:Table)?: +")
_NUMBERED = re.compile(r"[<≤]?=? ?\d[\d\W]*")


def table_parts(children: list[Node | str], line: int | None) -> tuple[list[Node | str], Children]:
    """What strayed into a table outside any cell, and the table's own children."""
    strays: list[Node | str] = []
    captions: list[Node] = []
    rows: dict[str, list[Node]] = {section: [] for section in _SECTIONS}

    def gather(children: Children, section: str) -> None:
        for child in children:
            if isinstance(child, str):
                strays.extend([child] if child.strip() else [])
            elif child.tag in _SECTIONS:
                gather(child.children, "tbody" if child.tag == "thead" and rows["tbody"] else child.tag)
            elif child.tag == "tr":
                rows[section].append(child)
            elif child.tag in ("td", "th"):
                rows[section].append(Node("tr", {}, (child,), child.line))
            else:
                (captions if child.tag == "caption" else strays).append(child)

    gather(tuple(children), "tbody")
    head, body = [row for row in rows["thead"] if not _is_blank(row)], rows["tbody"]
    if not head and len(body) > 1 and _is_header(body):
        head, body = [_as_header(body[0])], body[1:]
        while len(body) > 1 and _is_subheader(head[-1], body[0]):
            head.append(body.pop(0))
    parts = zip(_SECTIONS, (head, body, rows["tfoot"]), strict=True)
    return strays, (
        *captions,
        *(Node(tag, {}, tuple(rows), rows[0].line or line) for tag, rows in parts if rows),
    )


def _is_blank(node: Node) -> bool:
    return not node.text().strip() and not any(
        part.tag in ("img", "footnote", "mark") for part in node.walk()
    )


def _is_header(body: list[Node]) -> bool:
    """Whether the first row stands out: in `th`, or in bold, or as words above a column of numbers."""
    first = [cell for cell in body[0].nodes() if not _is_blank(cell)]
    second = [cell for cell in body[1].nodes() if not _is_blank(cell)]
    if not first or all(cell.tag == "th" for cell in first):
        return bool(first)
    if all(map(is_bold, first)) and not all(map(is_bold, second)):
        return len(first) > 1 or not _NUMBERED.fullmatch(first[0].text())
    leads = [cells[0].text().strip() if (cells := row.nodes()) else "" for row in body[:4]]
    numbered = [bool(_NUMBERED.fullmatch(lead)) for lead in leads]
    return len(leads) > 2 and not re.match(r"\d+(?![^\W\d_]\d)(?!\d)", leads[0]) and all(numbered[1:])


def _is_subheader(above: Node, row: Node) -> bool:
    spanned = any("colspan" in cell.attrs for cell in above.nodes())
    return spanned and all(cell.tag == "th" for cell in row.nodes())


def _as_header(row: Node) -> Node:
    def plain(cell: Node) -> Children:
        only = cell.children[0] if len(cell.children) == 1 else ""
        return only.children if isinstance(only, Node) and only.tag == "strong" else cell.children

    return row.holding(*(Node("th", cell.attrs, plain(cell), cell.line) for cell in row.nodes()))


def with_captions(blocks: list[Node | str]) -> list[Node | str]:
    """Moves Pandoc's `Table: Title` into the table below it, or else the one above."""
    done: list[Node | str] = []
    waiting: Node | None = None
    for index, block in enumerate(blocks):
        if waiting and isinstance(block, Node):
            block, waiting = _captioned(block, waiting), None
        elif isinstance(block, Node) and (caption := _caption(block)):
            if index + 1 < len(blocks) and _lacks_caption(blocks[index + 1]):
                waiting = caption
                continue
            if done and isinstance(done[-1], Node) and _lacks_caption(done[-1]):
                done[-1] = _captioned(done[-1], caption)
                continue
        done.append(block)
    return done


def _caption(block: Node) -> Node | None:
    if isinstance(block, Secret) and len(inner := block.nodes()) == 1 and inner[0].line == block.line:
        caption = _caption(inner[0])
        return caption and Secret(caption.tag, caption.attrs, caption.children, caption.line)
    first = block.children[0] if block.tag == "p" and block.children else None
    found = _CAPTION.match(first) if isinstance(first, str) else None
    if not found:
        return None
    return Node("caption", block.attrs, (found.string[found.end() :], *block.children[1:]), block.line)


def _lacks_caption(block: Node | str) -> bool:
    if isinstance(block, str) or block.tag != "table":
        return False
    return not any(part.tag == "caption" for part in block.nodes())


def _captioned(table: Node, caption: Node) -> Node:
    """An attribute list on the caption is the table's."""
    words = Node("caption", {}, caption.children, caption.line)
    table = table.having(caption.attrs).holding(words, *table.children)
    return Secret.of_blocks((table,), table.line) if isinstance(caption, Secret) else table

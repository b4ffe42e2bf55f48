"""The rows of a laid-out table: its header, the labels of its groups, and the room in each row."""

from weasyprint.formatting_structure import boxes

from dicepress.pdf.layout.pages.geometry import HAIR, Box, all_boxes, bottom_of, text_in, top_of

_TALLEST_REPEATED_HEADER = 0.4
"""As a share of the column."""
_BOLD = 600


def body_rows(table: Box) -> list[Box]:
    return [row for group in table.children if not group.is_header for row in group.children]


def repeated_header(table: Box, column_height: float) -> Box | None:
    header = table.children[0] if table.children and table.children[0].is_header else None
    return header if header and header.height < _TALLEST_REPEATED_HEADER * column_height else None


def is_empty(cell: Box) -> bool:
    return not any(child.height for child in cell.children if isinstance(child, boxes.Box))


def is_group_label(row: Box) -> bool:
    """Whether the row names those under it: one cell across the table, or a bold first cell and no other."""
    if not row.children:
        return False
    first, *others = row.children
    if first.grid_x or first.rowspan > 1 or not all(map(is_empty, others)) or is_empty(first):
        return False
    if not others and first.colspan == 1:
        return False
    texts = [each for each in all_boxes(first) if isinstance(each, boxes.TextBox) and each.text.strip()]
    is_stressed = all(t.style["font_weight"] >= _BOLD or t.style["font_style"] != "normal" for t in texts)
    is_words = any(map(str.isalpha, text_in(first)))
    return is_words and len(first.children) == 1 and (is_stressed or not others)


def continues_group(row: Box) -> bool:
    """Whether its first cell is left blank, to mean the same as the row above."""
    return len(row.children) > 1 and row.children[0].grid_x == 0 and is_empty(row.children[0])


def content_height(cell: Box) -> float:
    return max(map(bottom_of, cell.children)) - min(map(top_of, cell.children)) if cell.children else 0


def label_fits_both_parts(cell: Box, cut: float) -> bool:
    """Whether a cell that spans rows has room for its text on each side of a cut."""
    return content_height(cell) <= min(cut - top_of(cell), bottom_of(cell) - cut) + HAIR


def open_rows(rows: list[Box], extra: float) -> None:
    """Makes the rows taller by `extra` in all, with their text in the middle of the new room."""
    each = extra / max(1, len(rows))
    for number, row in enumerate(rows):
        row.translate(dy=number * each)
        row.height += each
        for cell in row.children:
            cell.padding_top += each / 2
            cell.padding_bottom += each * (min(cell.rowspan, len(rows) - number) - 0.5)
            for child in cell.children:
                child.translate(dy=each / 2)

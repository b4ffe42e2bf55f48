"""Cards on sheets, with marks to cut by. Backs are mirrored, for a sheet that turns on its long edge."""

from dataclasses import replace

from dicepress.model.diagnostic import ProblemError, error
from dicepress.model.document import Node
from dicepress.model.nodes import element, elements
from dicepress.pdf.plan.fitting import smallest_type
from dicepress.pdf.plan.pieces import Plan, Planner
from dicepress.pdf.plan.style_sheets import card_size

_SHEET_MARGIN = 14.0
"""Points left at the sheet's edge."""
_CUT_MARK_LENGTH = 12.0


def cards(planner: Planner) -> Plan:
    publication, frame = planner.publication, planner.frame
    planner.refers_to_pages = False
    width, height = card_size(publication)
    across, down = (
        int((frame.width - 2 * _SHEET_MARGIN) / width),
        int((frame.height - 2 * _SHEET_MARGIN) / height),
    )
    if not across or not down:
        hint = "choose a smaller card or a larger sheet"
        raise ProblemError(error("does-not-fit", "the card is larger than the sheet", publication.span, hint))
    left, top = (frame.width - across * width) / 2, (frame.height - down * height) / 2

    def box(kind: str, x: float, y: float, *children: Node, size: str = "") -> Node:
        return element("div", kind, *children, style=f"left:{x:.2f}pt;top:{y:.2f}pt;{size}")

    marks = [
        box("cut-mark", left + column * width - 0.2, y, size=f"width:.4pt;height:{_CUT_MARK_LENGTH}pt")
        for column in range(across + 1)
        for y in (top - _CUT_MARK_LENGTH - 2, frame.height - top + 2)
    ] + [
        box("cut-mark", x, top + row * height - 0.2, size=f"height:.4pt;width:{_CUT_MARK_LENGTH}pt")
        for row in range(down + 1)
        for x in (left - _CUT_MARK_LENGTH - 2, frame.width - left + 2)
    ]
    deck = [card for chapter in planner.book.chapters for card in elements(chapter.tree)]
    sheets = []
    for start in range(0, len(deck), across * down):
        for side in range(len(deck[0].children)):
            placed = []
            for number, card in enumerate(deck[start : start + across * down]):
                row, column = divmod(number, across)
                if side and frame.width <= frame.height:
                    column = across - 1 - column
                elif side:
                    row = down - 1 - row
                face = elements(card)[side]
                face = Node(
                    "div", {**face.attrs, "data-file": card.attrs["data-file"]}, face.children, card.line
                )
                turned = "transform:rotate(180deg)" if side and frame.width > frame.height else ""
                placed.append(box("card", left + column * width, top + row * height, face, size=turned))
            sheets.append(element("div", "card-sheet", *placed, *([] if side else marks)))
    piece = planner.piece("sheet", publication.title, sheets)
    size = frame.font_size if publication.style.font_size else round(min(13, width / 16), 1)
    job = replace(piece.job, font_size=size, smallest_card_type=min(size, smallest_type(planner)))
    return Plan([replace(piece, job=job)])

"""The inside covers: a Markdown file each, fitted to one page as a sheet is."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from dicepress.model.diagnostic import Span
from dicepress.model.document import Node
from dicepress.model.nodes import classes, element
from dicepress.pdf.plan.fitting import fit_for, titled_blocks, with_masthead
from dicepress.pdf.plan.pieces import Piece, Planner, Role, starting

_LARGEST = 1.15
"""Its type may be this many times the size of the book's."""


@dataclass(frozen=True)
class InsideCover:
    role: Role
    path: str
    title: str
    blocks: list[Node]


def inside_covers(planner: Planner) -> Iterator[InsideCover]:
    """Those that the audience may see. The first block of each is where a link to its file leads."""
    for end, chapter in planner.book.inside_covers.items():
        if blocks := titled_blocks(chapter):
            blocks[0] = blocks[0].having({"id": blocks[0].attrs.get("id", "-top")})
            role: Role = "inside-front" if end == "front" else "inside-back"
            yield InsideCover(role, chapter.path, f"the inside {end} cover", blocks)


def piece_for(planner: Planner, cover: InsideCover, *, has_covers: bool) -> Piece:
    """With covers round them, the front one is a left-hand page and the back one a right-hand page."""
    blocks, span = cover.blocks, Span(cover.path)
    if len(blocks) == 1 and _is_plate(blocks[0]) and not planner.setup.save_ink:
        piece = planner.piece(cover.role, cover.title, [element("div", "plate", blocks[0])], span)
    else:
        blocks = [block.having({"class": "wide"}) if _is_plate(block) else block for block in blocks]
        fit = fit_for(planner, 1, round(planner.full_frame.font_size * _LARGEST, 1))
        piece = planner.piece(cover.role, cover.title, planner.flow(with_masthead(blocks)), span, fit)
    piece = replace(piece, least_pages=1)
    return starting(piece, "left" if cover.role == "inside-front" else "right") if has_covers else piece


def _is_plate(block: Node) -> bool:
    return block.tag == "figure" and "bleed" in classes(block)

"""Running heads and page numbers: a page of each kind is laid out once, and stamped wherever it belongs."""

from dataclasses import dataclass

from dicepress.model.html import to_html
from dicepress.model.nodes import Child, element
from dicepress.pdf.plan.pieces import Piece, Planner, with_css

PageKind = tuple[str, bool, bool]
"""A running head, whether the page is a right-hand one, and whether it opens a chapter."""


@dataclass(frozen=True)
class Furniture:
    """Page furniture is the running head and the page number. `pages` says which page has each kind."""

    piece: Piece
    pages: dict[PageKind, int]


def furniture(planner: Planner, heads: list[str]) -> Furniture:
    frame = planner.frame
    drawn: dict[str, tuple[int, tuple[Child, ...]]] = {}
    pages: dict[PageKind, int] = {}
    room = int(frame.measure / frame.font_size * 1.45)
    for head in dict.fromkeys(["", *heads]):
        for is_right in (False, True):
            side = "right" if is_right else "left"
            for is_opener in (False, True):
                children = planner.templates.render(
                    "furniture",
                    side=side,
                    opener=is_opener,
                    chapter=_shortened(head, room),
                    title=_shortened(planner.publication.title, room),
                    page=planner.templates.placeholder(planner.page_of("", side)),
                )
                pages[head, is_right, is_opener] = drawn.setdefault(
                    to_html(children), (len(drawn), children)
                )[0]
    sheets = [element("div", "furniture-page", *children) for _, children in drawn.values()]
    lengths = {"inner": frame.inner, "outer": frame.outer, "edge": frame.edge}
    css = ";".join(f"--{name}:{length:.2f}pt" for name, length in lengths.items())
    return Furniture(with_css(planner.piece("furniture", "running heads", sheets), f":root{{{css}}}"), pages)


def _shortened(title: str, room: int) -> str:
    title = " ".join(title.split())
    return title if len(title) <= room else title[:room].rsplit(" ", 1)[0].rstrip(",:;") + "…"

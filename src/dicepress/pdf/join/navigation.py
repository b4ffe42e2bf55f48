"""Adds links and bookmarks to the joined PDF."""

import pikepdf
from pikepdf import Array, Name, OutlineItem

from dicepress.pdf.job import LINK
from dicepress.pdf.join.placing import Leaf, Placed

_DEEPEST_BOOKMARK = 3


def _destination(pages: list[pikepdf.Object], placed: Placed, anchor: str) -> Array:
    leaf, _, y = placed.anchors[anchor]
    return Array([pages[leaf.number - 1], Name.XYZ, 0, round(y + 14), None])


def point_links(pages: list[pikepdf.Object], placed: Placed, leaf: Leaf, page_label: str) -> None:
    for link in pages[leaf.number - 1].get("/Annots", Array()).as_list():
        left, bottom, right, top = map(float, link.Rect.as_list())
        edges = left + leaf.shift, min(bottom, top), right + leaf.shift, max(bottom, top)
        link.Rect = Array([round(edge, 1) for edge in edges])
        address = str(link.A.URI) if "/A" in link else ""
        if address.startswith(LINK):
            del link.A
            number = address.removeprefix(LINK)
            anchor = leaf.piece.targets[int(number)] if number.isdecimal() else ""
            if anchor in placed.anchors:
                link.Dest = _destination(pages, placed, anchor)
                if "/Contents" in link:
                    link.Contents = f"{page_label} {placed.anchors[anchor][0].number}"


def add_bookmarks(pdf: pikepdf.Pdf, pages: list[pikepdf.Object], placed: Placed) -> None:
    with pdf.open_outline() as outline:
        open_items = [(-1, outline.root)]
        for leaf in placed.printed():
            if leaf.piece.role in ("cover", "front", "back-cover"):
                continue
            for heading in leaf.page.headings:
                if heading.level <= _DEEPEST_BOOKMARK and heading.text:
                    level = heading.level + leaf.piece.depth
                    while open_items[-1][0] >= level:
                        open_items.pop()
                    item = OutlineItem(heading.text, _destination(pages, placed, heading.anchor))
                    item.is_closed = leaf.piece.role != "part"
                    open_items[-1][1].append(item)
                    open_items.append((level, item.children))

"""Adds links and bookmarks to the joined PDF."""

import pikepdf
from pikepdf import Array, Name, OutlineItem

from dicepress.pdf.job import LINK
from dicepress.pdf.join.pagination import BookPage, Pagination

_DEEPEST_BOOKMARK = 3
_AT_A_POINT = Name.XYZ


def _destination(pages: list[pikepdf.Object], pagination: Pagination, anchor: str) -> Array:
    book_page, _, y = pagination.anchors[anchor]
    return Array([pages[book_page.number - 1], _AT_A_POINT, 0, round(y + 14), None])


def point_links(
    pages: list[pikepdf.Object], pagination: Pagination, book_page: BookPage, page_label: str
) -> None:
    for link in pages[book_page.number - 1].get("/Annots", Array()).as_list():
        left, bottom, right, top = map(float, link["/Rect"].as_list())
        edges = left + book_page.shift, min(bottom, top), right + book_page.shift, max(bottom, top)
        link["/Rect"] = Array([round(edge, 1) for edge in edges])
        address = str(link["/A"]["/URI"]) if "/A" in link else ""
        if address.startswith(LINK):
            del link["/A"]
            number = address.removeprefix(LINK)
            anchor = book_page.piece.targets[int(number)] if number.isdecimal() else ""
            if anchor in pagination.anchors:
                link["/Dest"] = _destination(pages, pagination, anchor)
                if "/Contents" in link:
                    link["/Contents"] = f"{page_label} {pagination.anchors[anchor][0].number}"


def add_bookmarks(pdf: pikepdf.Pdf, pages: list[pikepdf.Object], pagination: Pagination) -> None:
    with pdf.open_outline() as outline:
        open_items = [(-1, outline.root)]
        for book_page in pagination.printed():
            if book_page.piece.role in ("cover", "front", "back-cover"):
                continue
            for heading in book_page.page.headings:
                if heading.level <= _DEEPEST_BOOKMARK and heading.text:
                    level = heading.level + book_page.piece.depth
                    while open_items[-1][0] >= level:
                        open_items.pop()
                    item = OutlineItem(heading.text, _destination(pages, pagination, heading.anchor))
                    item.is_closed = book_page.piece.role != "part"
                    open_items[-1][1].append(item)
                    open_items.append((level, item.children))

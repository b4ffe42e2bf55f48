"""Thumb tabs, which step down the outer edge chapter by chapter."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from dicepress.book.outline import Section, anchor_of
from dicepress.model.document import Node
from dicepress.model.labels import roman
from dicepress.model.nodes import element
from dicepress.model.paper import MM
from dicepress.pdf.job import Rect, overlap
from dicepress.pdf.join.pagination import BookPage, Pagination, side_of
from dicepress.pdf.plan.furniture import shortened
from dicepress.pdf.plan.page_frame import TAB_GAP, TAB_LABEL
from dicepress.pdf.plan.pieces import Planner, Tab

_MOST_STEPS = 12
_LONGEST_TITLE = 24
"""In characters."""
_LETTER, _PADDING, _SHORTEST, _LONGEST = 4.5, 14.0, 30.0, 84.0
"""In points: the room for a letter of a label and at its ends, and the limits of a tab that holds less."""
_USUAL_WIDTH = 7.5 * MM
_OWN_NUMBER = re.compile(r"^(?:\w+\s+(?=\w+\s*[:.—–-]))?(\d+|[IVX]+)\b\s*[:.)—–-]\s*(?=\S)")
"""As in "3. The Crypt" and "Chapter 3: The Crypt"."""
_NO_TAB = ("false", "no", "none")


@dataclass(frozen=True)
class _Stop:
    """What has a tab of its own."""

    anchor: str
    title: str
    label: str = ""
    """The author's, from the front matter."""


def tabs_of(planner: Planner, sections: Sequence[Section]) -> dict[str, Tab | None]:
    """The tab that starts at each anchor. None where pages go on without one."""
    frame = planner.frame
    height = frame.height - frame.top - frame.bottom
    chapters = [section for section in sections if not section.is_part]
    by_part = len(chapters) > _MOST_STEPS and len(sections) - len(chapters) > 1
    leaders = [each for each in sections if not each.in_part or each.is_part] if by_part else chapters
    tabs: dict[str, Tab | None] = dict.fromkeys(it.anchor for it in (leaders if by_part else sections))
    stops = _stops(planner, leaders, is_one_chapter=len(sections) == 1)
    labels = _labels(stops, height, by_part=by_part)
    steps = max(1, min(len(stops), _MOST_STEPS, int(height // _length_for(labels))))
    length = min(height / steps, max(_LONGEST, _length_for(labels)))
    for at, (stop, label) in enumerate(zip(stops, labels, strict=True)):
        tabs[stop.anchor] = Tab(label, frame.top + at % steps * length, length)
    return tabs


def _stops(planner: Planner, leaders: Sequence[Section], *, is_one_chapter: bool) -> list[_Stop]:
    """One for each section that has a tab; in a book of one chapter, for each of its main headings."""
    fronts = {chapter.path: chapter.front for chapter in planner.book.chapters}
    stops = [_Stop(it.anchor, it.title, fronts.pop(it.path, {}).get("tab", "").strip()) for it in leaders]
    if is_one_chapter and leaders:
        below = [block for block in leaders[0].blocks if block.tag == "h2" and "id" in block.attrs]
        stops = [_Stop(anchor_of(block), " ".join(block.text().split())) for block in below] or stops
    return [stop for stop in stops if stop.label.lower() not in _NO_TAB]


def _length_for(labels: Sequence[str]) -> float:
    return max(_SHORTEST, _PADDING + _LETTER * max(map(len, labels), default=0))


def _labels(stops: Sequence[_Stop], height: float, *, by_part: bool) -> list[str]:
    """Titles, if most are short and the tabs need go down the edge no more than three times. Else numbers."""
    titles = [stop.label or _OWN_NUMBER.sub("", stop.title) for stop in stops]
    short = [shortened(title, _LONGEST_TITLE) for title in titles]
    are_whole = sum(len(title) > _LONGEST_TITLE for title in titles) * 3 <= len(titles)
    if are_whole and len(stops) <= 3 * (height // _length_for(short)):
        return short
    own = [found[1] if (found := _OWN_NUMBER.match(stop.title)) else "" for stop in stops]
    counted = [roman(number) if by_part else str(number) for number in range(1, len(stops) + 1)]
    numbers = own if any(own) else counted
    return [
        label if stop.label else number for stop, label, number in zip(stops, short, numbers, strict=True)
    ]


def tabs_on_pages(
    planner: Planner, pagination: Pagination, tabs: Mapping[str, Tab | None]
) -> Iterator[tuple[int, Node]]:
    """The number of each page that has a tab, and that tab. Art at the edge takes a tab's place."""
    found = list(_tabbed_pages(pagination, tabs))
    room = min([planner.frame.outer, *(_outer_margin(book_page) for book_page, _ in found)]) - TAB_GAP
    needed = planner.setup.margin + TAB_LABEL
    has_label = needed <= room + 0.1
    width = min(room, max(_USUAL_WIDTH, needed) if has_label else _USUAL_WIDTH)
    for book_page, tab in found if width > 0 else ():
        place = _place(book_page, tab, width)
        if not any(overlap(place, art) for art in book_page.page.art):
            label = tab.label if has_label else ""
            yield book_page.number, _drawn(tab, label, side_of(book_page.number), width, planner.setup.margin)


def usual_tabs(tabs: Mapping[str, Tab | None]) -> list[Node]:
    """Each tab with its label, on either side. They are known before any layout."""
    sides = ("left", "right")
    return [_drawn(tab, tab.label, side, _USUAL_WIDTH, 0) for tab in tabs.values() if tab for side in sides]


def _tabbed_pages(pagination: Pagination, tabs: Mapping[str, Tab | None]) -> Iterator[tuple[BookPage, Tab]]:
    """A page takes the first tab that starts on it, or else the last one before it."""
    last: Tab | None = None
    for book_page in pagination.printed():
        starting = [tabs[anchor] for anchor in book_page.page.anchors if anchor in tabs]
        tab = next(filter(None, starting), None) if starting else last
        if tab and book_page.piece.role in ("part", "chapter", "continued") and book_page.page.name != "bare":
            yield book_page, tab
        last = starting[-1] if starting else last


def _outer_margin(book_page: BookPage) -> float:
    left, _, right, _ = book_page.page.margins
    return right - book_page.shift if side_of(book_page.number) == "right" else left + book_page.shift


def _place(book_page: BookPage, tab: Tab, width: float) -> Rect:
    """Where the tab lies on the page as it was laid out."""
    page_width, page_height = book_page.page.size
    left = (page_width - width if side_of(book_page.number) == "right" else 0) - book_page.shift
    return left, page_height - tab.top - tab.length, left + width, page_height - tab.top


def _drawn(tab: Tab, label: str, side: str, width: float, safe: float) -> Node:
    lengths = {"top": tab.top, "length": tab.length, "width": width, "room": width - safe}
    variables = ";".join(f"--tab-{name}:{length:.2f}pt" for name, length in lengths.items())
    words = [element("span", "tab-label" if len(label) > 2 else "tab-label upright", label)] if label else []
    return element("div", f"thumb-tab {side}", *words, style=variables)

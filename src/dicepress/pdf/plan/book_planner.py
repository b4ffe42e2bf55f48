"""The pieces of a book or a zine."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from math import ceil, log

from dicepress.book import covers
from dicepress.book.contents import Entry, contents, list_of_tables, without_hidden
from dicepress.book.outline import Section, anchor_of
from dicepress.book.structure import CONTENTS, INDEX, TABLES, Structure
from dicepress.model.document import Node
from dicepress.model.nodes import Child, classes, element
from dicepress.pdf.plan import listings
from dicepress.pdf.plan.chapters import ChapterPlanner, opener
from dicepress.pdf.plan.front_matter import opening_pages
from dicepress.pdf.plan.inside_covers import inside_covers, piece_for
from dicepress.pdf.plan.page_frame import has_tabs
from dicepress.pdf.plan.pieces import Piece, Plan, Planner, Tab, as_listing
from dicepress.pdf.plan.tabs import tabs_of

_NARROWEST_LISTING = 10
"""The least width of a column of contents or index, in ems."""
_LISTING_LINE = 2.7
"""Ems of the page's height to allow for each line of contents, its share of the margins included."""


class BookPlanner:
    def __init__(self, planner: Planner, digits: int = 0, hidden: frozenset[str] = frozenset()) -> None:
        """`digits` is the length of the longest page number; if it is 0, that is guessed.

        `hidden` are the anchors that an earlier layout found on no page.
        """
        self._planner, self._publication, self._templates = planner, planner.publication, planner.templates
        page = planner.frame.capacity
        self._structure = Structure(planner.book, page, hidden)
        self.listed = {anchor for anchor, _ in self._structure.index_entries}
        """The anchors in the text that the index, the contents and the list of tables lead to."""
        self._sections = self._structure.sections
        self._is_titled = self._structure.opens_with_its_title
        likely_pages = 1.7 * self._structure.size / page + len(self._sections) + 1  # An overestimate.
        planner.digits = "0" * digits or _zeros_for(likely_pages)
        planner.early_digits = {} if digits else dict(_early_digits(self._sections, likely_pages))

    def chapters_with(self, file: str) -> list[Piece]:
        """The pieces of the plan that hold some of a file's text."""
        self._drop_repeated_title()
        self._place_contents([section.blocks for section in self._sections])
        return list(self._chapter_planner().pieces(file))

    def _drop_repeated_title(self) -> dict[str, str]:
        """That is a first chapter with nothing but the book's title. Gives the anchor that stands for it."""
        sections = self._sections
        if self._is_titled and len(sections) > 1 and not sections[0].blocks:
            return {sections.pop(0).anchor: sections[0].anchor}
        return {}

    def _chapter_planner(self) -> ChapterPlanner:
        untitled = self._is_titled and len(self._sections) == 1 and self._publication.kind == "zine"
        return ChapterPlanner(self._planner, self._structure, untitled=untitled)

    def plan(self, begin: Callable[[Piece], None] = lambda _: None) -> Plan:
        """`begin` is given the pieces before the chapters, and each chapter, as soon as they are planned."""
        planner, structure, sections = self._planner, self._structure, self._sections
        publication = self._publication
        aliases = structure.tops_of_files() | self._drop_repeated_title()
        insides = list(inside_covers(planner))
        aliases |= {f"{each.path}#": anchor_of(each.blocks[0]) for each in insides}
        has_own_contents = self._place_contents(
            [it.blocks for it in insides] + [it.blocks for it in (*structure.notices, *sections)]
        )
        inside = {each.role: piece_for(planner, each, has_covers=structure.has_front) for each in insides}
        if structure.has_front:
            pieces = self._front_matter(has_own_contents, inside.get("inside-front"))
        else:
            pieces = [inside["inside-front"]] if "inside-front" in inside else []
        for piece in pieces:
            begin(piece)
        for piece in self._chapter_planner().pieces():
            begin(piece)
            pieces.append(piece)
        if structure.lists_tables:
            tables = list_of_tables(sections, structure.hidden)
            self.listed.update(table.anchor for chapter in tables for table in chapter.entries)
            pieces.append(self._listing(TABLES, listings.list_of_tables(planner, tables)))
        pieces += [inside["inside-back"]] if "inside-back" in inside else []
        if planner.setup.covers and structure.has_front and publication.cover and publication.cover.back:
            pieces.append(planner.piece("back-cover", publication.title, covers.back(self._templates)))
        return Plan(pieces, aliases, self._running_heads(), tabs=self._tabs())

    def _tabs(self) -> dict[str, Tab | None]:
        if not has_tabs(self._publication):
            return {}
        ends = dict.fromkeys(section.anchor for section in self._structure.end_matter())
        return tabs_of(self._planner, self._sections) | ends

    def index(self, pages: Mapping[str, int]) -> Piece | None:
        if not self._structure.has_index:
            return None
        return self._listing(INDEX, listings.index(self._planner, self._structure.terms, pages))

    def _running_heads(self) -> dict[str, str]:
        structure, sections = self._structure, self._sections
        front = [structure.added(CONTENTS)] if structure.has_front else []
        heads = {section.anchor: section.title for section in [*sections, *structure.end_matter(), *front]}
        if len(sections) == 1:
            below = [block for block in sections[0].blocks if block.tag == "h2" and "id" in block.attrs]
            heads |= {anchor_of(block): block.text() for block in below[:60]}
        return heads

    def _listing(self, anchor: str, children: tuple[Child, ...]) -> Piece:
        planner, section = self._planner, self._structure.added(anchor)
        frame = planner.full_frame
        lines = sum(isinstance(child, Node) for child in children)
        ems = frame.measure / frame.font_size
        columns = max(1, round(ems / (13 if anchor == INDEX else 16)))
        if anchor != INDEX:
            columns = max(1, min(columns, ceil(lines * frame.font_size * _LISTING_LINE / frame.height)))
        top = opener(planner, section)

        def set_in(count: int) -> Piece:
            is_short = count == 1 and anchor != INDEX
            listed = (element("div", "short-listing", *children),) if is_short else children
            piece = planner.piece(
                "chapter", section.title, planner.flow([*top, *listed], "listing"), full_width=True
            )
            return as_listing(piece, count)

        has_room = (frame.measure - columns * frame.gap) / (
            columns + 1
        ) >= _NARROWEST_LISTING * frame.font_size
        return replace(set_in(columns), denser=set_in(columns + 1) if has_room else None)

    def _place_contents(self, texts: list[list[Node]]) -> bool:
        """Fills each `::contents` among these lists of blocks, and tells whether there was one."""
        found, is_lone = False, len(self._sections) == 1
        for blocks in texts:
            for at, block in enumerate(blocks):
                if "contents-here" in classes(block):
                    depth = int(block.attrs["data-depth"] or 0) or self._publication.contents or None
                    entries = self._shown(contents(self._sections, depth, always_list_headings=is_lone))
                    blocks[at] = block.holding(*listings.contents(self._planner, entries, inline=is_lone))
                    found = True
        return found

    def _shown(self, chapters: list[Entry]) -> list[Entry]:
        shown = without_hidden(chapters, self._structure.hidden)
        self.listed.update(entry.anchor for chapter in shown for entry in (chapter, *chapter.entries))
        self.listed.discard(self._structure.added(INDEX).anchor)  # It is laid out last.
        return shown

    def _front_matter(self, has_own_contents: bool, inside: Piece | None) -> list[Piece]:
        planner, publication = self._planner, self._publication
        pieces = opening_pages(planner, self._structure.notices, inside)
        if self._structure.has_contents and not has_own_contents:
            entries = self._shown(
                contents([*self._sections, *self._structure.end_matter()], publication.contents)
            )
            pieces.append(self._listing(CONTENTS, listings.contents(planner, entries)))
        return pieces


def _zeros_for(page: float) -> str:
    return "0" * len(str(max(10, round(page))))


def _early_digits(sections: list[Section], likely_pages: float) -> Iterator[tuple[str, str]]:
    """The anchors near enough to the front to have a shorter number than the last of `likely_pages`.

    Blocks are counted, and the length taken in coarse steps, so that an edit seldom changes another chapter.
    """
    blocks = [block for section in sections for block in (section.heading, *section.blocks)]
    pages, paths = 1.4 ** round(log(likely_pages, 1.4)), set[str]()
    for number, block in enumerate(blocks):
        digits = _zeros_for(pages * number / len(blocks))
        if digits == _zeros_for(likely_pages):
            return
        if (path := block.attrs["data-chapter"]) not in paths:
            paths.add(path)
            yield f"{path}#", digits
        if "id" in block.attrs:
            yield anchor_of(block), digits

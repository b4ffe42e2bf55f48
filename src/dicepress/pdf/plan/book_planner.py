"""The pieces of a book or a zine."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import ceil, log

from dicepress.book import covers
from dicepress.book.contents import contents, list_of_tables
from dicepress.book.outline import Section, anchor_of
from dicepress.book.structure import CONTENTS, INDEX, TABLES, Structure
from dicepress.model.diagnostic import Span
from dicepress.model.document import HEADINGS, Node
from dicepress.model.labels import roman
from dicepress.model.nodes import Child, classes, element
from dicepress.model.publication import ChapterStart
from dicepress.pdf.plan import listings
from dicepress.pdf.plan.pieces import Piece, Plan, Planner, Role, as_listing, starting
from dicepress.themes import theme_for

_LARGEST_PIECE = 260_000
"""Characters past which a chapter is laid out in several pieces, to bound a worker's memory."""
_LISTING_LINE = 2.7
"""Ems of the page's height to allow for each line of contents, its share of the margins included."""


class BookPlanner:
    def __init__(self, planner: Planner, digits: int = 0) -> None:
        """`digits` is the length of the longest page number; if it is 0, that is guessed."""
        self._planner, self._publication, self._templates = planner, planner.publication, planner.templates
        page = planner.frame.capacity
        self._structure = Structure(planner.book, page)
        self._sections = self._structure.sections
        likely_pages = 1.7 * self._structure.size / page + len(self._sections) + 1  # An overestimate.
        planner.digits = "0" * digits or _zeros_for(likely_pages)
        planner.early_digits = {} if digits else dict(_early_digits(self._sections, likely_pages))

    def plan(self) -> Plan:
        planner, structure, sections = self._planner, self._structure, self._sections
        publication = self._publication
        aliases, is_titled = structure.tops_of_files(), structure.opens_with_its_title
        if is_titled and len(sections) > 1 and not sections[0].blocks:
            aliases[sections[0].anchor] = sections[1].anchor
            del sections[0]
        has_own_contents = self._place_contents()
        pieces = self._front_matter(has_own_contents) if structure.has_front else []
        pieces += self._body(untitled=is_titled and len(sections) == 1 and publication.kind == "zine")
        if structure.lists_tables:
            pieces.append(self._listing(TABLES, listings.list_of_tables(planner, list_of_tables(sections))))
        if planner.setup.covers and structure.has_front and publication.cover and publication.cover.back:
            pieces.append(planner.piece("back-cover", publication.title, covers.back(self._templates)))
        return Plan(pieces, aliases, self._running_heads())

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
        opener, frame = self._opener(section), planner.frame
        lines = sum(isinstance(child, Node) for child in children)
        columns = max(1, round(frame.measure / frame.font_size / (13 if anchor == INDEX else 16)))
        if anchor != INDEX:
            columns = min(columns, ceil(lines * frame.font_size * _LISTING_LINE / frame.height))
        if columns == 1 and anchor != INDEX:
            children = (element("div", "short-listing", *children),)
        piece = planner.piece("chapter", section.title, planner.flow([*opener, *children]))
        return as_listing(piece, max(1, columns))

    def _place_contents(self) -> bool:
        """Fills each `::contents`, and tells whether there was one."""
        found, is_lone = False, len(self._sections) == 1
        for section in self._sections:
            for at, block in enumerate(section.blocks):
                if "contents-here" in classes(block):
                    depth = int(block.attrs["data-depth"] or 0) or self._publication.contents or None
                    entries = contents(self._sections, depth, always_list_headings=is_lone)
                    section.blocks[at] = block.holding(
                        *listings.contents(self._planner, entries, inline=is_lone)
                    )
                    found = True
        return found

    def _front_matter(self, has_own_contents: bool) -> list[Piece]:
        planner, publication, templates = self._planner, self._publication, self._templates
        title, is_book = publication.title, publication.kind == "book"
        pieces = [planner.piece("cover", title, covers.front(templates))] if planner.setup.covers else []
        if is_book or not pieces:
            pages = covers.title_pages(templates, apart=is_book and not pieces)
            pieces.append(planner.piece("front", title, pages))
        depth = publication.contents
        if not has_own_contents and (depth or (depth is None and is_book)):
            entries = contents([*self._sections, *self._structure.end_matter()], depth)
            pieces.append(self._listing(CONTENTS, listings.contents(planner, entries)))
        return pieces

    def _opener(self, section: Section, template: str = "chapter", **context: object) -> tuple[Child, ...]:
        heading = self._templates.placeholder(section.heading)
        return self._templates.render(template, heading=heading, title=section.title, **context)

    def _body(self, *, untitled: bool) -> Iterator[Piece]:
        publication, has_front = self._publication, self._structure.has_front
        starts = publication.chapters or self._usual_start()
        groups = _run_together(self._sections) if starts == "run-on" else [[each] for each in self._sections]
        parts = 0
        for group in groups:
            if group[0].is_part:
                parts += 1
                pieces = [self._part_page(group[0], parts)]
            else:
                has_colophon = group is groups[-1] and not (has_front and publication.kind == "book")
                pieces = list(self._chapters(group, starts == "run-on", untitled, has_colophon))
            yield starting(pieces[0], "" if starts == "page" or starts == "run-on" else starts)
            yield from pieces[1:]

    def _usual_start(self) -> ChapterStart:
        """The theme's way, but a work that is too short for a cover runs on, as a zine does to save paper."""
        publication = self._publication
        usual = theme_for(publication.theme, publication.kind).chapters
        saves_paper = publication.kind == "zine" and usual == "page"
        return usual if self._structure.has_front and not saves_paper else "run-on"

    def _part_page(self, section: Section, number: int) -> Piece:
        content = self._templates.placeholder(*section.blocks)
        page = self._opener(section, "part", number=roman(number), content=content)
        return self._planner.piece("part", section.title, page, _span_of(section))

    def _chapters(
        self, group: list[Section], run_on: bool, untitled: bool, has_colophon: bool
    ) -> Iterator[Piece]:
        planner, first = self._planner, group[0]
        blocks: list[Child] = []
        for section in group:
            opener = self._opener(section, run_on=run_on)
            blocks += [_empty_anchor(section.heading)] if untitled else opener
            blocks += section.blocks
        if has_colophon:
            blocks += covers.colophon(self._templates)
        for number, run in enumerate(_split_long_chapter(blocks, sum(each.size for each in group))):
            role: Role = "continued" if number or untitled else "chapter"
            piece = planner.piece(role, first.title, planner.flow(run), _span_of(first))
            yield replace(piece, depth=int(first.in_part))


def _run_together(sections: list[Section]) -> list[list[Section]]:
    """Chapters that run on share a piece, up to a part's page or to half the largest piece."""
    groups: list[list[Section]] = []
    for section in sections:
        follows = groups and not section.is_part and not groups[-1][0].is_part
        if follows and sum(each.size for each in groups[-1]) < _LARGEST_PIECE / 2:
            groups[-1].append(section)
        else:
            groups.append([section])
    return groups


def _span_of(section: Section) -> Span:
    return Span(section.heading.attrs["data-file"], section.heading.line)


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


def _empty_anchor(heading: Node) -> Node:
    return element("div", id=heading.attrs["id"], data_chapter=heading.attrs["data-chapter"])


def _split_long_chapter(blocks: list[Child], size: int) -> Iterator[list[Child]]:
    """Cuts a chapter that is too long for one piece into runs of about equal size, at headings if it can."""
    share = size / -(-size // _LARGEST_PIECE) if size > _LARGEST_PIECE else 0
    start = length = 0
    for at, block in enumerate(blocks if share else ()):
        if isinstance(block, Node):
            rank = HEADINGS.index(block.tag) if block.tag in HEADINGS else 12
            previous = blocks[at - 1]
            follows_heading = isinstance(previous, Node) and previous.tag in HEADINGS
            if length > share * (0.9 + 0.04 * rank) and not follows_heading and size > share / 4:
                yield blocks[start:at]
                start, length = at, 0
            length, size = length + len(block.text()), size - len(block.text())
    yield blocks[start:]

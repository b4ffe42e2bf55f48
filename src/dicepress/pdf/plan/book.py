"""The pieces of a book or a zine."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import ceil, log

from dicepress.model.diagnostic import Span
from dicepress.model.document import HEADINGS, Node
from dicepress.model.labels import roman
from dicepress.model.nodes import Child, classes, element
from dicepress.model.slugs import slug
from dicepress.pdf.plan import covers
from dicepress.pdf.plan.contents import contents, dice_tables, list_of_tables
from dicepress.pdf.plan.index import index, terms_of
from dicepress.pdf.plan.outline import Section, anchor_of, outline
from dicepress.pdf.plan.pieces import Piece, Plan, Workshop, as_listing

_PAMPHLET = 9000
"""Characters below which a book has no cover unasked."""
_LARGEST_PIECE = 260_000
"""Characters past which a chapter is laid out in several pieces, to bound a worker's memory."""
_LISTING_LINE = 2.7
"""Ems of the page's height to allow for each line of contents, its share of the margins included."""


class Book:
    def __init__(self, shop: Workshop, digits: int = 0) -> None:
        """`digits` is the length of the longest page number; if it is 0, that is guessed."""
        self._shop = shop
        publication = shop.publication
        page = shop.frame.capacity
        self._sections = outline(shop.composition.chapters, shop.project.parents, publication.title, page)
        self._size = sum(section.size for section in self._sections)
        self._terms = terms_of(self._sections) if publication.index else {}
        has_front = publication.cover is not None or self._size > _PAMPHLET or len(self._sections) > 4
        self._has_front = has_front if publication.title_page is None else publication.title_page
        tables = sum(1 for section in self._sections for _ in dice_tables(section))
        unasked = tables >= 10 and publication.kind == "book" and self._has_front
        self._lists_tables = (
            unasked if publication.list_of_tables is None else publication.list_of_tables and tables
        )
        likely = 1.7 * self._size / page + len(self._sections) + 1  # It errs on the long side.
        shop.digits = "0" * digits or _digits(likely)
        shop.early_digits = {} if digits else dict(_early_digits(self._sections, likely))

    def plan(self) -> Plan:
        shop, sections = self._shop, self._sections
        publication = shop.publication
        aliases: dict[str, str] = {}
        for section in sections:
            for block in (section.heading, *section.blocks):
                if "id" in block.attrs and block.attrs["id"] != "-folder":
                    aliases.setdefault(block.attrs["data-chapter"] + "#", anchor_of(block))
        first = sections[0] if sections else None
        is_titled = bool(first and self._has_front and slug(first.title) == slug(publication.title))
        if first and is_titled and len(sections) > 1 and not first.blocks:
            aliases[first.anchor] = sections[1].anchor
            del sections[0]
        has_own_contents = self._place_contents()
        pieces = self._front(has_own_contents) if self._has_front else []
        pieces += self._body(untitled=is_titled and len(sections) == 1 and publication.kind == "zine")
        if self._lists_tables:
            pieces.append(self._listing(shop.labels.tables, "-tables", list_of_tables(shop, sections)))
        if shop.setup.covers and self._has_front and publication.cover and publication.cover.back:
            pieces.append(shop.piece("back-cover", publication.title, covers.back(shop)))
        heads = {section.anchor: section.title for section in [*sections, *self._end_matter()]}
        if self._has_front:
            heads[_bare_section("", "-contents").anchor] = shop.labels.contents
        if len(sections) == 1:
            below = [block for block in sections[0].blocks if block.tag == "h2" and "id" in block.attrs]
            heads |= {anchor_of(block): block.text() for block in below[:60]}
        return Plan(pieces, aliases, heads)

    def index(self, pages: Mapping[str, int]) -> Piece | None:
        if not self._has_index():
            return None
        return self._listing(self._shop.labels.index_title, "-index", index(self._shop, self._terms, pages))

    def _has_index(self) -> bool:
        """Stat blocks index themselves, which alone is no reason for a short work to have an index."""
        return bool(self._terms) and (self._shop.publication.kind == "book" or len(self._terms) > 40)

    def _end_matter(self) -> list[Section]:
        labels = self._shop.labels
        tables = [_bare_section(labels.tables, "-tables")] if self._lists_tables else []
        return tables + ([_bare_section(labels.index_title, "-index")] if self._has_index() else [])

    def _listing(self, title: str, anchor: str, children: tuple[Child, ...]) -> Piece:
        shop = self._shop
        opener = self._opener(_bare_section(title, anchor))
        frame = shop.frame
        lines = sum(isinstance(child, Node) for child in children)
        columns = max(1, round(frame.measure / frame.font_size / (13 if anchor == "-index" else 16)))
        if anchor != "-index":
            columns = min(columns, ceil(lines * frame.font_size * _LISTING_LINE / frame.height))
        if columns == 1 and anchor != "-index":
            children = (element("div", "short-listing", *children),)
        return as_listing(shop.piece("chapter", title, shop.flow([*opener, *children])), max(1, columns))

    def _place_contents(self) -> bool:
        """Fills each `::contents`, and tells whether there was one."""
        found = False
        for section in self._sections:
            for at, block in enumerate(section.blocks):
                if "contents-here" in classes(block):
                    depth = int(block.attrs["data-depth"] or 0) or self._shop.publication.contents or None
                    section.blocks[at] = block.holding(
                        *contents(self._shop, self._sections, depth, inline=True)
                    )
                    found = True
        return found

    def _front(self, has_own_contents: bool) -> list[Piece]:
        shop, publication = self._shop, self._shop.publication
        title, is_book = publication.title, publication.kind == "book"
        pieces = [shop.piece("cover", title, covers.front(shop))] if shop.setup.covers else []
        if is_book or not pieces:
            pieces.append(shop.piece("front", title, covers.title_pages(shop, apart=is_book and not pieces)))
        depth = publication.contents
        if not has_own_contents and (depth or (depth is None and is_book)):
            listed = contents(shop, [*self._sections, *self._end_matter()], depth)
            pieces.append(self._listing(shop.labels.contents, "-contents", listed))
        return pieces

    def _opener(self, section: Section, template: str = "chapter", **context: object) -> tuple[Child, ...]:
        shop = self._shop
        return shop.render(template, heading=shop.token(section.heading), title=section.title, **context)

    def _body(self, *, untitled: bool) -> Iterator[Piece]:
        shop, publication = self._shop, self._shop.publication
        starts = publication.chapters or (
            "run-on" if publication.kind == "zine" or not self._has_front else "page"
        )
        groups: list[list[Section]] = []
        for section in self._sections:
            follows = groups and starts == "run-on" and not section.is_part and not groups[-1][0].is_part
            if follows and sum(each.size for each in groups[-1]) < _LARGEST_PIECE / 2:
                groups[-1].append(section)
            else:
                groups.append([section])
        parts = 0
        for group in groups:
            first = group[0]
            span = Span(first.heading.attrs["data-file"], first.heading.line)
            on_right = starts == "right"
            if first.is_part:
                parts += 1
                page = self._opener(first, "part", number=roman(parts), content=shop.token(*first.blocks))
                yield replace(shop.piece("part", first.title, page, span), on_right=on_right)
                continue
            blocks: list[Child] = []
            for section in group:
                opener = self._opener(section, run_on=starts == "run-on")
                blocks += [_place_of(section.heading)] if untitled else opener
                blocks += section.blocks
            if group is groups[-1] and not (self._has_front and publication.kind == "book"):
                blocks += covers.colophon(shop)
            for number, run in enumerate(_bounded(blocks, sum(each.size for each in group))):
                piece = shop.piece(
                    "continued" if number or untitled else "chapter", first.title, shop.flow(run), span
                )
                yield replace(piece, on_right=on_right and not number, depth=int(first.in_part))


def _digits(page: float) -> str:
    return "0" * len(str(max(10, round(page))))


def _early_digits(sections: list[Section], likely: float) -> Iterator[tuple[str, str]]:
    """The anchors near enough to the front to have a shorter number than the last of `likely` pages.

    Blocks are counted, and the length taken in coarse steps, so that an edit seldom changes another chapter.
    """
    blocks = [block for section in sections for block in (section.heading, *section.blocks)]
    pages, paths = 1.4 ** round(log(likely, 1.4)), set[str]()
    for number, block in enumerate(blocks):
        digits = _digits(pages * number / len(blocks))
        if digits == _digits(likely):
            return
        if (path := block.attrs["data-chapter"]) not in paths:
            paths.add(path)
            yield f"{path}#", digits
        if "id" in block.attrs:
            yield anchor_of(block), digits


def _place_of(heading: Node) -> Node:
    return element("div", id=heading.attrs["id"], data_chapter=heading.attrs["data-chapter"])


def _bare_section(title: str, anchor: str) -> Section:
    return Section("", element("h1", "", title, id=anchor, data_chapter="-"), [])


def _bounded(blocks: list[Child], size: int) -> Iterator[list[Child]]:
    """The blocks in runs of about one size, each but the first starting at a heading if there is one near."""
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

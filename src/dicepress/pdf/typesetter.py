"""Typesets one publication: plans its parts, lays them out and joins them, for an edition's setup."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from math import ceil

from dicepress.book import covers
from dicepress.book.book import Book
from dicepress.model.diagnostic import Diagnostic
from dicepress.model.printing import CoverSheet, Place, Setup, Typeset
from dicepress.pdf.cached_layouts import CachedLayouts
from dicepress.pdf.early_page import Setting
from dicepress.pdf.hidden_text import HiddenText
from dicepress.pdf.job import Job, Part, shifted
from dicepress.pdf.join.pagination import BookPage, LaidOut, Pagination, paginate
from dicepress.pdf.layout_problems import problems_of
from dicepress.pdf.layout_queue import layout_queue
from dicepress.pdf.missing_glyphs import missing_glyphs
from dicepress.pdf.placer import Placer
from dicepress.pdf.plan import fitted_pages
from dicepress.pdf.plan.book_planner import BookPlanner
from dicepress.pdf.plan.cards import cards
from dicepress.pdf.plan.furniture import clear_of_art, furniture, kinds_of_pages, usual_kinds
from dicepress.pdf.plan.ground import Ground, ground, usual_ground
from dicepress.pdf.plan.lone_pictures import LonePicture, lone_picture
from dicepress.pdf.plan.page_frame import is_mini_zine
from dicepress.pdf.plan.pamphlet import LayOut, pamphlet
from dicepress.pdf.plan.pieces import CLOSING, INSIDE_COVERS, Piece, Plan, Planner
from dicepress.pdf.plan.tabs import usual_tabs
from dicepress.pdf.plan.wraparound import wraparound, wraparound_size
from dicepress.pdf.readback import ReadBack
from dicepress.pdf.source_map import source_map
from dicepress.pdf.style_problems import StyleProblems

_TOLD_OF_THE_GROUND = ("missing-image", "bad-style", "bad-art")
_ALL_PIXELS = 100_000
"""A resolution at which no picture is scaled down."""


class PartsTypesetter:
    """`progress` is told how many parts are laid out, and of how many."""

    def __init__(self, book: Book, layouts: CachedLayouts, progress: Callable[[int, int], None]) -> None:
        self._book = book
        self._layouts, self._progress = layouts, progress
        self.printed: list[BookPage] = []
        """The pages that it set last, less any blank ones."""
        self.setting: Setting | None = None
        """How it set them."""

    def pages(self, setup: Setup) -> Typeset:
        planner = Planner(self._book, setup)
        plan = _fitted_plan(planner, self._lay_out)
        if plan is None:
            with layout_queue(self._layouts.jobs):
                return self._set_book(planner)
        return self._finish(planner, paginate(Placer(self._lay_out).place(plan.pieces), plan))

    def cover(self, sheet: CoverSheet, setup: Setup) -> Typeset:
        planner = Planner(self._book, setup)
        planner.refers_to_pages = False
        piece = wraparound(planner, sheet)
        (part,) = self._lay_out([piece])
        size = wraparound_size(planner, sheet)
        return self._finish(planner, paginate([(piece, part)], Plan([piece])), size=size)

    def front_cover(self) -> Typeset:
        """That page alone, even of a publication that prints none."""
        planner = Planner(self._book, Setup(links=False, picture_dpi=300))
        planner.refers_to_pages = False
        piece = planner.piece("cover", planner.publication.title, covers.front(planner.templates))
        (part,) = self._lay_out([piece])
        return self._finish(planner, paginate([(piece, part)], Plan([piece])))

    def lone_pictures(self, pictures: Sequence[LonePicture]) -> Iterator[bytes]:
        """A PDF of one page for each, with all of its pixels."""
        from dicepress.pdf.join.binding import Binding

        planner = Planner(self._book, Setup(links=False, picture_dpi=_ALL_PIXELS))
        planner.refers_to_pages = False
        pieces = [lone_picture(planner, each) for each in pictures]
        for piece, part in zip(pieces, self._lay_out(pieces), strict=True):
            pagination = paginate([(replace(piece, shift=0), part)], Plan([piece]))
            yield Binding(planner, pagination, self._layouts.cache).bind(None, {}, [], Ground())

    def _lay_out(self, pieces: list[Piece]) -> list[Part]:
        return self._layouts.lay_out(pieces, self._book.files, self._progress, _import_pdf_libraries)

    def _set_book(self, planner: Planner, digits: int = 0, hidden: frozenset[str] = frozenset()) -> Typeset:
        book = BookPlanner(planner, digits, hidden)
        plan = book.plan(lambda piece: self._layouts.begin([piece.job], self._book.files))
        placer = Placer(self._lay_out)
        usual_heads = furniture(planner, usual_kinds(plan))
        placer.parts([*plan.pieces, usual_heads.piece])

        def paginated(pieces: list[Piece]) -> Pagination:
            return paginate(placer.place(pieces), plan, planner.setup.spine_margin)

        pagination = paginated(plan.pieces)
        if unprinted := book.listed - pagination.anchors.keys() - hidden:
            return self._set_book(planner, digits, hidden | unprinted)
        if index := book.index({anchor: found[0].number for anchor, found in pagination.anchors.items()}):
            at = sum(piece.role not in CLOSING for piece in plan.pieces)
            pagination = paginated([*plan.pieces[:at], index, *plan.pieces[at:]])
        if (needed := len(str(len(pagination.book_pages)))) > len(planner.digits):
            return self._set_book(planner, needed, hidden)
        kinds = dict(kinds_of_pages(planner, pagination, plan)) if len(pagination.book_pages) > 1 else {}
        is_usual = usual_heads.pages.keys() >= {*kinds.values()}
        heads = usual_heads if is_usual else furniture(planner, kinds.values())
        (part,) = placer.parts([heads.piece])
        return self._finish(planner, pagination, part, dict(clear_of_art(kinds, pagination, heads, part)))

    def _finish(
        self,
        planner: Planner,
        pagination: Pagination,
        furniture_part: Part | None = None,
        furniture_pages: dict[int, int] | None = None,
        size: tuple[float, float] | None = None,
    ) -> Typeset:
        from dicepress.pdf.join.binding import Binding

        pages, pagination = len(pagination.book_pages), _padded(planner, pagination)
        cache, book_pages = self._layouts.cache, pagination.printed()
        self.printed = book_pages
        under = ground(planner, pagination)
        grounds = self._lay_out(under.pieces) if under.pieces else []
        self.setting = Setting(planner, pagination, furniture_part, furniture_pages or {}, grounds, under)
        binding = Binding(planner, pagination, cache)
        pdf = binding.bind(furniture_part, furniture_pages or {}, grounds, under)
        problems = self._problems(
            planner, book_pages, zip(under.pieces, grounds, strict=True), binding.damaged_pictures
        )
        problems += self._unreadable(pdf, self.setting, {problem.code for problem in problems})
        return Typeset(
            pdf,
            pages,
            *(size or (planner.frame.width, planner.frame.height)),
            back_cover=bool(book_pages) and book_pages[-1].piece.role == "back-cover",
            places=tuple(_places(pagination)),
            problems=tuple(dict.fromkeys(problems)),
            added_pages=len(pagination.book_pages) - pages,
            has_ground=bool(grounds),
            inside_covers=tuple(each.number for each in book_pages if each.piece.role in INSIDE_COVERS),
            source_map=source_map(pagination),
        )

    def _unreadable(self, pdf: bytes, setting: Setting, known: set[str]) -> list[Diagnostic]:
        """Text that is lost or hidden in the finished PDF. `known` are the codes of the problems so far."""
        if "does-not-fit" in known:
            return []
        cache, book_pages = self._layouts.cache, setting.pagination.printed()
        stamps = setting.furniture.pages if setting.furniture else []
        over = {number: stamps[at] for number, at in setting.furniture_pages.items()}
        beneath = {
            number: (setting.grounds[part], at) for number, ((part, at), *_) in setting.under.layers.items()
        }
        with layout_queue(self._layouts.jobs) as queue:
            read_back = ReadBack(
                pdf, [] if known & {"outside-page", "overprinted"} else book_pages, cache, queue
            )
            hidden = HiddenText(pdf, over, beneath, cache).problems(book_pages)
            return read_back.problems() + hidden

    def _problems(
        self, planner: Planner, book_pages: list[BookPage], grounds: Iterable[LaidOut], damaged: list[str]
    ) -> list[Diagnostic]:
        """Those that layout found. `damaged` are the addresses of pictures that could not be embedded."""
        problems = [*planner.templates.problems, *missing_glyphs(book_pages)]
        styles = StyleProblems(planner.publication, self._book.files)
        for first in (each for each in book_pages if each.index == 0):
            problems += problems_of(first.piece, first.part, first.number, damaged, styles)
        for piece, part in grounds:
            found = problems_of(piece, part, 1, damaged, styles)
            problems += (replace(each, page=None) for each in found if each.code in _TOLD_OF_THE_GROUND)
        return problems


def _padded(planner: Planner, pagination: Pagination) -> Pagination:
    """With the blank pages that its binding needs, unless white ones that are added later will do."""
    setup, roles = planner.setup, {piece.role for piece, _ in pagination.laid_out}
    pages = ceil((len(pagination.book_pages) + setup.last_blank) / setup.multiple) * setup.multiple
    pages -= setup.last_blank
    if pages == len(pagination.book_pages):
        return pagination
    if (setup.covers and "inside-back" in roles) or ground(planner, pagination).pieces:
        return pagination.padded(pages, keeps_covers_last=setup.covers)
    return pagination


def jobs_of(book: Book) -> list[Job]:
    """All that its screen edition would print, without laying it out. The index has no page numbers."""
    planner = Planner(book, Setup())
    if plan := _fitted_plan(planner):
        return [piece.job for piece in (*plan.pieces, usual_ground(planner))]
    paged = BookPlanner(planner)
    plan = paged.plan()
    pieces = [
        *plan.pieces,
        furniture(planner, usual_kinds(plan)).piece,
        paged.index({}),
        usual_ground(planner),
        planner.piece("ground", "thumb tabs", usual_tabs(plan.tabs)),
    ]
    return [piece.job for piece in pieces if piece]


def first_jobs(book: Book, setup: Setup) -> list[Job]:
    """Those that setting it will begin with, which depend on no other's pages."""
    planner = Planner(book, setup)
    if planner.publication.is_pamphlet:
        return []
    if plan := _fitted_plan(planner):
        return [piece.job for piece in plan.pieces]
    plan = BookPlanner(planner).plan()
    return [piece.job for piece in (*plan.pieces, furniture(planner, usual_kinds(plan)).piece)]


def _fitted_plan(planner: Planner, lay_out: LayOut | None = None) -> Plan | None:
    """The plan for cards, or a sheet, flat or folded. None for a book, which has no fixed length."""
    publication = planner.publication
    if publication.is_pamphlet:
        return pamphlet(planner, lay_out)
    if is_mini_zine(publication):
        return fitted_pages.mini_zine(planner)
    plan = {"cards": cards, "sheet": fitted_pages.sheet}.get(publication.kind)
    return plan(planner) if plan else None


def _import_pdf_libraries() -> None:
    """These are slow to import, and needed only after layout."""
    import_module("dicepress.pdf.join.binding")
    import_module("pypdfium2")


def _places(pagination: Pagination) -> Iterator[Place]:
    for book_page in pagination.printed():
        spans, dx = book_page.piece.spans, book_page.shift
        for found, is_picture in ((book_page.page.pictures, True), (book_page.page.blocks.items(), False)):
            for block, rect in found:
                if block >= 0 and (is_picture or block in book_page.page.letters):
                    yield Place(book_page.number, shifted(rect, dx), spans[block], is_picture)

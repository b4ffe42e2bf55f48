"""Sets one publication for whichever setup an edition asks."""

from collections.abc import Callable, Iterator
from importlib import import_module

from dicepress.book.book import Book
from dicepress.model.diagnostic import Diagnostic
from dicepress.model.printing import CoverSheet, Place, Setup, Typeset
from dicepress.pdf.faults import problems_of
from dicepress.pdf.job import Job, Part
from dicepress.pdf.join.placing import Placed, place
from dicepress.pdf.layouts import Layouts
from dicepress.pdf.plan import sheets
from dicepress.pdf.plan.cards import cards
from dicepress.pdf.plan.chapters import BookPlanner
from dicepress.pdf.plan.frame import is_mini_zine
from dicepress.pdf.plan.furniture import Furniture, furniture
from dicepress.pdf.plan.pieces import Piece, Plan, Planner
from dicepress.pdf.plan.wraparound import wraparound, wraparound_size
from dicepress.pdf.readback import unreadable_text


class PartsTypesetter:
    """`progress` is told how many parts are laid out, and of how many."""

    def __init__(self, book: Book, layouts: Layouts, progress: Callable[[int, int], None]) -> None:
        self._book = book
        self._layouts, self._progress = layouts, progress

    def pages(self, setup: Setup) -> Typeset:
        planner = Planner(self._book, setup)
        plan = _fitted_plan(planner)
        if plan is None:
            return self._paged(planner)
        parts = self._lay_out(plan.pieces)
        return self._finish(planner, place(list(zip(plan.pieces, parts, strict=True)), plan, 0))

    def cover(self, sheet: CoverSheet, setup: Setup) -> Typeset:
        planner = Planner(self._book, setup)
        planner.refers_to_pages = False
        piece = wraparound(planner, sheet)
        (part,) = self._lay_out([piece])
        size = wraparound_size(planner, sheet)
        return self._finish(planner, place([(piece, part)], Plan([piece]), 0), size=size)

    def _lay_out(self, pieces: list[Piece]) -> list[Part]:
        return self._layouts.lay_out(pieces, self._book.files, self._progress, _load_binders)

    def _paged(self, planner: Planner, digits: int = 0) -> Typeset:
        book = BookPlanner(planner, digits)
        plan = book.plan()
        fittings = furniture(planner, list(plan.heads.values()))
        *parts, fitted = self._lay_out([*plan.pieces, fittings.piece])
        laid = list(zip(plan.pieces, parts, strict=True))
        placed = place(laid, plan, planner.frame.shift)
        if index := book.index({anchor: found[0].number for anchor, found in placed.anchors.items()}):
            (part,) = self._layouts.lay_out(
                [index], self._book.files, lambda done, total: None, _load_binders
            )
            laid.insert(len(laid) - (plan.pieces[-1].role == "back-cover"), (index, part))
            placed = place(laid, plan, planner.frame.shift)
        if (needed := len(str(len(placed.leaves)))) > len(planner.digits):
            return self._paged(planner, needed)
        stamps = dict(_stamps(placed, plan, fittings)) if len(placed.leaves) > 1 else {}
        return self._finish(planner, placed, fitted, stamps)

    def _finish(
        self,
        planner: Planner,
        placed: Placed,
        fitted: Part | None = None,
        stamps: dict[int, int] | None = None,
        size: tuple[float, float] | None = None,
    ) -> Typeset:
        from dicepress.pdf.join.binding import Binding

        cache, leaves = self._layouts.cache, placed.printed()
        binding = Binding(planner, placed, cache)
        pdf = binding.bind(fitted, stamps or {})
        problems: list[Diagnostic] = list(planner.templates.problems)
        for leaf in leaves:
            if leaf.index == 0:
                problems += problems_of(leaf.piece, leaf.part, leaf.number, binding.damaged_pictures)
        if not any(problem.code in ("does-not-fit", "outside-page", "overprinted") for problem in problems):
            problems += unreadable_text(pdf, leaves, cache)
        width, height = size or (planner.frame.width, planner.frame.height)
        has_back = bool(leaves) and leaves[-1].piece.role == "back-cover"
        unique = tuple(dict.fromkeys(problems))
        return Typeset(pdf, len(placed.leaves), width, height, has_back, tuple(_places(placed)), unique)


def jobs_of(book: Book) -> list[Job]:
    """All that its screen edition would print, without laying it out. The index has no page numbers."""
    planner = Planner(book, Setup())
    if plan := _fitted_plan(planner):
        return [piece.job for piece in plan.pieces]
    paged = BookPlanner(planner)
    plan = paged.plan()
    pieces = [*plan.pieces, furniture(planner, list(plan.heads.values())).piece, paged.index({})]
    return [piece.job for piece in pieces if piece]


def _fitted_plan(planner: Planner) -> Plan | None:
    """That of cards, a sheet or a mini-zine. None for what runs to as many pages as it needs."""
    publication = planner.publication
    if is_mini_zine(publication):
        return sheets.mini_zine(planner)
    plan = {"cards": cards, "sheet": sheets.sheet}.get(publication.kind)
    return plan(planner) if plan else None


def _load_binders() -> None:
    """These are slow to import, and needed only after layout."""
    import_module("dicepress.pdf.join.binding")
    import_module("pypdfium2")


def _stamps(placed: Placed, plan: Plan, fittings: Furniture) -> Iterator[tuple[int, int]]:
    """Each page with furniture, and which. Its head is the first to start on it, or else the last before."""
    head = ""
    for leaf in placed.printed():
        starting = [plan.heads[anchor] for anchor in leaf.page.anchors if anchor in plan.heads]
        if leaf.index == 0 and leaf.piece.role == "chapter" and not starting:
            starting = [leaf.piece.title]
        if not leaf.page.name:
            is_opener = leaf.index == 0 and leaf.piece.role == "chapter"
            kind = (starting[0] if starting else head), leaf.number % 2 == 1, is_opener
            yield leaf.number, fittings.pages.get(kind, fittings.pages["", *kind[1:]])
        head = starting[-1] if starting else head


def _places(placed: Placed) -> Iterator[Place]:
    for leaf in placed.printed():
        spans, dx = leaf.piece.spans, leaf.shift
        for found, is_picture in ((leaf.page.pictures, True), (leaf.page.blocks.items(), False)):
            for block, (left, bottom, right, top) in found:
                if block >= 0 and (is_picture or block in leaf.page.letters):
                    yield Place(leaf.number, (left + dx, bottom, right + dx, top), spans[block], is_picture)

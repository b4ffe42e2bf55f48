"""Sets one publication for whichever setup an edition asks."""

from collections.abc import Callable, Iterator
from importlib import import_module

from dicepress.compose.composition import Composition
from dicepress.model.diagnostic import Diagnostic
from dicepress.model.printing import CoverSheet, Place, Setup, Typeset
from dicepress.model.project import Project
from dicepress.pdf.faults import problems_of
from dicepress.pdf.job import Part
from dicepress.pdf.join.placing import Placed, place
from dicepress.pdf.layouts import Layouts
from dicepress.pdf.plan import covers, sheets
from dicepress.pdf.plan.book import Book
from dicepress.pdf.plan.cards import cards
from dicepress.pdf.plan.frame import is_mini_zine
from dicepress.pdf.plan.furniture import Furniture, furniture
from dicepress.pdf.plan.pieces import Piece, Plan, Workshop
from dicepress.pdf.readback import unreadable_text


class PartsTypesetter:
    """`progress` is told how many parts are laid out, and of how many."""

    def __init__(
        self,
        project: Project,
        composition: Composition,
        layouts: Layouts,
        progress: Callable[[int, int], None],
    ) -> None:
        self._project, self._composition = project, composition
        self._layouts, self._progress = layouts, progress

    def pages(self, setup: Setup) -> Typeset:
        shop = Workshop(self._project, self._composition, setup)
        publication = shop.publication
        if publication.kind in ("book", "zine") and not is_mini_zine(publication):
            return self._book(shop)
        plan = {"cards": cards, "sheet": sheets.sheet, "zine": sheets.mini_zine}[publication.kind](shop)
        parts = self._lay_out(plan.pieces)
        return self._finish(shop, place(list(zip(plan.pieces, parts, strict=True)), plan, 0))

    def cover(self, sheet: CoverSheet, setup: Setup) -> Typeset:
        shop = Workshop(self._project, self._composition, setup)
        shop.refers_to_pages = False
        piece = covers.wraparound(shop, sheet)
        (part,) = self._lay_out([piece])
        size = 2 * (shop.frame.width + sheet.bleed) + sheet.spine, shop.frame.height + 2 * sheet.bleed
        return self._finish(shop, place([(piece, part)], Plan([piece]), 0), size=size)

    def _lay_out(self, pieces: list[Piece]) -> list[Part]:
        return self._layouts.lay_out(pieces, self._composition.files, self._progress, _load_binders)

    def _book(self, shop: Workshop, digits: int = 0) -> Typeset:
        book = Book(shop, digits)
        plan = book.plan()
        fittings = furniture(shop, list(plan.heads.values()))
        *parts, fitted = self._lay_out([*plan.pieces, fittings.piece])
        laid = list(zip(plan.pieces, parts, strict=True))
        placed = place(laid, plan, shop.frame.shift)
        if index := book.index({anchor: found[0].number for anchor, found in placed.anchors.items()}):
            (part,) = self._layouts.lay_out(
                [index], self._composition.files, lambda done, total: None, _load_binders
            )
            laid.insert(len(laid) - (plan.pieces[-1].role == "back-cover"), (index, part))
            placed = place(laid, plan, shop.frame.shift)
        if (needed := len(str(len(placed.leaves)))) > len(shop.digits):
            return self._book(shop, needed)
        stamps = dict(_stamps(placed, plan, fittings)) if len(placed.leaves) > 1 else {}
        return self._finish(shop, placed, fitted, stamps)

    def _finish(
        self,
        shop: Workshop,
        placed: Placed,
        fitted: Part | None = None,
        stamps: dict[int, int] | None = None,
        size: tuple[float, float] | None = None,
    ) -> Typeset:
        from dicepress.pdf.join.binding import Binding

        cache, leaves = self._layouts.cache, placed.printed()
        binding = Binding(shop, placed, cache)
        pdf = binding.bind(fitted, stamps or {})
        problems: list[Diagnostic] = list(shop.expander.problems)
        for leaf in leaves:
            if leaf.index == 0:
                problems += problems_of(leaf.piece, leaf.part, leaf.number, binding.damaged_pictures)
        if not any(problem.code in ("does-not-fit", "outside-page", "overprinted") for problem in problems):
            problems += unreadable_text(pdf, leaves, cache)
        width, height = size or (shop.frame.width, shop.frame.height)
        has_back = bool(leaves) and leaves[-1].piece.role == "back-cover"
        unique = tuple(dict.fromkeys(problems))
        return Typeset(pdf, len(placed.leaves), width, height, has_back, tuple(_places(placed)), unique)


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

"""Sets the page that an edit changed by itself, so that the preview can show it before the book is ready.

The page starts where it started before, and has the page numbers of the last build. No output holds it.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from dicepress.book.book import Book
from dicepress.model.diagnostic import ProblemError
from dicepress.model.project import Project
from dicepress.pdf.cached_layouts import CachedLayouts
from dicepress.pdf.job import Part
from dicepress.pdf.join.pagination import BookPage, Pagination, side_of
from dicepress.pdf.letters import letters_of, same_for
from dicepress.pdf.plan.book_planner import BookPlanner
from dicepress.pdf.plan.excerpts import excerpt
from dicepress.pdf.plan.ground import Ground
from dicepress.pdf.plan.pieces import Piece, Planner

_BLOCK = re.compile(r'"data-block": "(\d+)"')


@dataclass(frozen=True)
class Setting:
    """How a publication was set: all that was joined to make its PDF."""

    planner: Planner
    pagination: Pagination
    furniture: Part | None
    furniture_pages: dict[int, int]
    grounds: list[Part]
    under: Ground


class EarlyPage(NamedTuple):
    number: int
    pdf: bytes


class _Edit(NamedTuple):
    """The first difference between two versions of a piece."""

    block: int
    letter: int

    def page_in(self, part: Part) -> int | None:
        """None if the block is not printed."""
        holding = [
            at
            for at, page in enumerate(part.pages)
            if self.block in page.letters or self.block in page.blocks
        ]
        passed = 0
        for at in holding:
            passed += len(part.pages[at].letters.get(self.block, ""))
            if self.letter < passed or not passed:
                return at
        return holding[-1] if holding else None


def early_page(last: Setting, project: Project, file: str, layouts: CachedLayouts) -> EarlyPage | None:
    """None if the edit changes no chapter, or no page can show it by itself. Its chapter is begun too."""
    with suppress(ProblemError):  # The build will report it.
        earlier = last.planner.book
        name = earlier.publication.name
        openings = [each for each in last.pagination.printed() if not each.index and _holds(each.piece, file)]
        if not openings:
            return None
        book = Book(project, project.for_publication(name).publications[name], (earlier, file))
        if book.publication != earlier.publication:
            return None
        planner = Planner(book, last.planner.setup)
        pieces = BookPlanner(planner).chapters_with(file)
        for opening, piece in zip(openings, pieces, strict=True) if len(pieces) == len(openings) else ():
            if piece.job.tree != opening.piece.job.tree:
                job = replace(opening.piece.job, tree=piece.job.tree, pictures=piece.job.pictures)
                page = _changed_page(last, opening, replace(piece, job=job), planner, layouts)
                return EarlyPage(page.number, _bound(last, planner, page, layouts)) if page else None
    return None


def _holds(piece: Piece, file: str) -> bool:
    return piece.role in ("chapter", "continued") and any(span.file == file for span in piece.spans)


def _changed_page(
    last: Setting, opening: BookPage, piece: Piece, planner: Planner, layouts: CachedLayouts
) -> BookPage | None:
    """`opening` is the first page of what the piece was."""
    edit = _first_edit(opening.piece, piece)
    index = edit.page_in(opening.part)
    if index is None or piece.job.fit or opening.part.pages[index].name:
        return None
    number, files, wanted = opening.number + index, planner.book.files, piece
    if len(opening.part.pages) > 1 or opening.part.side:
        added = len(piece.spans) - len(opening.piece.spans)
        tree = excerpt(piece.job.tree, opening.part.pages, index, edit.block, added)
        wanted = replace(piece, job=replace(piece.job, tree=tree, side=side_of(number)))
    (part,) = layouts.lay_out([wanted], files, lambda *_: None, lambda: layouts.begin([piece.job], files))
    if index:
        passed = sum(len(page.letters.get(edit.block, "")) for page in opening.part.pages[:index])
        edit = edit._replace(letter=edit.letter - passed)
    was = last.pagination.book_pages[number - 1]
    return replace(was, piece=wanted, part=part, index=0) if was and edit.page_in(part) == 0 else None


def _first_edit(old: Piece, new: Piece) -> _Edit:
    """The first to its words, or if they are the same, to its markup."""
    before, now = ([source.text for source in piece.sources] for piece in (old, new))
    if before == now:
        same = old.job.tree[: same_for(old.job.tree, new.job.tree)]
        return _Edit(int(["0", *_BLOCK.findall(same)][-1]), 0)
    block = min(same_for(before, now), len(before) - 1, len(now) - 1)
    return _Edit(block, len(letters_of(now[block][: same_for(before[block], now[block])])))


def _bound(last: Setting, planner: Planner, page: BookPage, layouts: CachedLayouts) -> bytes:
    from dicepress.pdf.join.binding import Binding

    binding = Binding(planner, last.pagination, layouts.cache)
    return binding.bind_page(
        page, last.furniture, last.furniture_pages.get(page.number), last.grounds, last.under
    )

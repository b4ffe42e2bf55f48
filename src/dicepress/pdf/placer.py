"""Puts each piece on its side of the spread, and lays out again those that land on the wrong one."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from dicepress.pdf.job import Job, Part, Side
from dicepress.pdf.join.pagination import LaidOut, side_of
from dicepress.pdf.plan.pieces import Piece, laid_out_for

_SPILL = 0.4
"""A listing's last page is worth saving if it has less than this share of a full page's lines."""
_LONGEST_TO_SHORTEN = 3
"""The most full pages in a listing that is laid out again to save one."""


def spills(listing: Part) -> bool:
    """Whether it is a few pages long, and the last has far less on it than the others."""
    *full, last = (len(page.letters) for page in listing.pages)
    return 0 < len(full) <= _LONGEST_TO_SHORTEN and last < max(full) * _SPILL


class Placer:
    """A piece's side follows from the lengths of those before it, which may depend on their own sides.

    So all are laid out at once, on the right unless their side is known. A second round lays out those that
    depend on their side and seem to fall on the other. If that moves any more, a third lays out the other
    side of all that may yet need it. What is in the cache changes only how long the rounds take.
    """

    def __init__(self, lay_out: Callable[[list[Piece]], list[Part]]) -> None:
        self._lay_out = lay_out
        self._parts: dict[Job, Part] = {}

    def parts(self, pieces: Sequence[Piece]) -> list[Part]:
        """Lays out, together, those that have not been."""
        if new := {piece.job: piece for piece in pieces if piece.job not in self._parts}:
            self._parts.update(zip(new, self._lay_out(list(new.values())), strict=True))
        return [self._parts[piece.job] for piece in pieces]

    def place(self, pieces: Sequence[Piece]) -> list[LaidOut]:
        """Each piece, with the side on which it does start, and the part that is right for that side."""
        self.parts(pieces)
        self.parts([piece.denser for piece in pieces if piece.denser and spills(self._parts[piece.job])])
        pieces = [self._shortest(piece) for piece in pieces]
        placed, wrong = self._walk(pieces)
        rounds = 1
        while wrong:
            later = pieces[wrong[0] :] if rounds > 1 else ()
            wanted = [*(pieces[at] for at in wrong), *filter(self._is_likely_to_turn, later)]
            self.parts([self._turned(piece) for piece in wanted])
            placed, wrong = self._walk(pieces)
            rounds += 1
        return placed

    def _shortest(self, piece: Piece) -> Piece:
        if piece.denser and spills(self._parts[piece.job]):
            return min(piece, piece.denser, key=lambda each: len(self._parts[each.job].pages))
        return piece

    def _walk(self, pieces: Sequence[Piece]) -> tuple[list[LaidOut], list[int]]:
        """The pieces in their places, and the indexes of those that lack a layout for their side."""
        placed: list[LaidOut] = []
        wrong: list[int] = []
        number = 1
        asked: Side = ""
        for at, piece in enumerate(pieces):
            part = self._parts[piece.job]
            side, pages = self._side_for(piece, number, asked), len(part.pages)
            if part.side not in ("", side) and self._may_turn(piece):
                if turned := self._parts.get(self._turned(piece).job):
                    part, pages = turned, len(turned.pages)
                else:
                    wrong.append(at)
                    pages = part.pages_on_other_side or pages
            placed.append((replace(piece, start=side), part))
            number += (side != side_of(number)) + max(pages, piece.least_pages)
            asked = part.break_after
        return placed, wrong

    def _side_for(self, piece: Piece, number: int, asked: Side) -> Side:
        """`number` is that of the next free page, and `asked` the side that the part before asks for."""
        part = self._parts[piece.job]
        if piece.role in ("cover", "back-cover"):
            return side_of(number)
        if part.break_before:
            return part.break_before
        if piece.start != "spread":
            return piece.start or asked or side_of(number)
        return asked or (side_of(number) if number == 1 or self._suits_a_right_page(piece) else "left")

    def _suits_a_right_page(self, piece: Piece) -> bool:
        """Whether a piece that was laid out from a left page loses nothing by starting on a right one."""
        part = self._parts[piece.job]
        if not part.side:
            return len(part.pages) % 2 == 1
        return len(part.pages) == len(self._parts.get(self._turned(piece).job, part).pages) == 1

    def _may_turn(self, piece: Piece) -> bool:
        """Whether it depends on its side, and might have to start on the other."""
        part = self._parts[piece.job]
        is_fixed = part.break_before or piece.start in ("left", "right") or piece.role.endswith("cover")
        return bool(part.side) and not is_fixed

    def _is_likely_to_turn(self, piece: Piece) -> bool:
        return self._may_turn(piece) and (piece.start != "spread" or len(self._parts[piece.job].pages) == 1)

    def _turned(self, piece: Piece) -> Piece:
        return laid_out_for(piece, "right" if piece.job.side == "left" else "left")

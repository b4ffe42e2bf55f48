"""A slab of small tables that stand side by side, each under its own heading."""

from itertools import accumulate

from dicepress.pdf.layout.pages.geometry import (
    Box,
)
from dicepress.pdf.layout.pages.slabs import Slab, Spacing, space_between


class SideBySide(Slab):
    """Stacks of whole slabs, each with its left edge. Their tables start level."""

    def __init__(self, stacks: list[tuple[float, list[Slab]]]) -> None:
        self._places: list[tuple[Slab, float, float]] = []
        tops = [list(accumulate(map(_advance, stack, stack[1:]), initial=0.0)) for _, stack in stacks]
        level = max(own[-1] for own in tops)
        for (left, stack), own in zip(stacks, tops, strict=True):
            self._places += [(slab, left, top) for slab, top in zip(stack, [*own[:-1], level], strict=True)]
        super().__init__([], 0, max(top + slab.whole_height for slab, _, top in self._places))
        first, last = stacks[0][1][0].spacing, stacks[-1][1][-1].spacing
        self.spacing = Spacing(first.above, last.below, first.stretch_above, last.stretch_below)
        self.margin_notes = [
            (top + y, note) for slab, _, top in self._places for y, note in slab.margin_notes
        ]

    def footnotes(self) -> list[tuple[int, Box]]:
        return [(0, note) for slab, _, _ in self._places for _, note in slab.footnotes()]

    def placed(self, first: int, last: int, x: float, y: float, extra: float) -> list[Box]:
        return [box for slab, dx, dy in self._places for box in slab.placed(0, slab.last, x + dx, y + dy, 0)]


def _advance(slab: Slab, following: Slab) -> float:
    return slab.whole_height + space_between(slab.spacing, following.spacing)

"""Finds what may let the text after it go first: a figure, a titled table, a section that is one table."""

import re
from collections.abc import Iterator
from itertools import pairwise

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.blocks import NO_HEADING, end_of_section
from dicepress.pdf.layout.pages.graph import Floating, Strip
from dicepress.pdf.layout.pages.graph_builder import GraphBuilder
from dicepress.pdf.layout.pages.slabs import space_between

_TALL = 0.3
"""A table that takes more of a column than this may be moved."""
_FURTHEST = 1.3
"""How far it may move, in pages."""
_NUMBERED = re.compile(r"\W*(?:\w+ )?\d+\b")


class FloatFinder:
    def __init__(self, builder: GraphBuilder, in_spreads: bool) -> None:
        self._builder, self._blocks, self._places = builder, builder.blocks, builder.places
        self._section_cost = costs.SECTION_MOVED_IN_SPREADS if in_spreads else costs.SECTION_MOVED

    def floats(self) -> Iterator[Floating]:
        for at, block in enumerate(self._blocks):
            is_tall = (
                self._places[at + 1].progress - self._places[at].progress > _TALL * self._builder.text.height
            )
            if (
                block.table
                and is_tall
                and self._is_free_section(first := self._builder.start_of_unit(at), at)
            ):
                yield from self._floating(first, at, self._section_cost, self._blocks[first].level)
            elif block.is_figure and not block.is_facing and self._may_leave_its_place(at):
                yield from self._floating(at, at, costs.FLOATED_FIGURE, NO_HEADING)
            elif block.has_caption and is_tall and self._may_leave_its_place(at):
                yield from self._floating(at, at, costs.FLOATED_TABLE, NO_HEADING)

    def _is_free_section(self, first: int, last: int) -> bool:
        """Whether these blocks are a section that could be read out of turn, as a numbered one could not."""
        heading = self._blocks[first]
        if (
            not first
            or not heading.is_heading
            or self._blocks[first - 1].leads
            or _NUMBERED.match(heading.text)
        ):
            return False
        return end_of_section(self._blocks, first) == last + 1

    def _may_leave_its_place(self, at: int) -> bool:
        """Not if a line announces it, nor if a heading would be left with nothing."""
        before = self._blocks[at - 1] if at else None
        if before and before.is_heading:
            return self._places[at + 1].level == NO_HEADING
        return not before or not (before.leads or before.text.endswith(":"))

    def _floating(self, first: int, last: int, cost: float, level: int) -> Iterator[Floating]:
        places, limit = self._places, self._limit(last, level)
        forms = [strips for strips in self._forms(first, last) if self._fits_a_column(strips)]
        if limit > last + 1 and forms and not places[first].forced:
            passed = [place for place in places[last + 1 : limit] if place.level < NO_HEADING <= level]
            yield Floating(places[first], places[last + 1], places[limit], forms, cost, level, passed)

    def _limit(self, last: int, level: int) -> int:
        """A section stays within the one that holds it, and anything else within its chapter."""
        text, ends_at = self._builder.text, level - 1 if level < NO_HEADING else 1
        furthest = self._places[last + 1].progress + _FURTHEST * text.columns * text.height
        limit = last + 1
        for at in range(last + 1, len(self._places)):
            place = self._places[at]
            if place.progress > furthest:
                break
            if place.level <= level and (place.cost.column < costs.CHEAP or place.forced):
                limit = at
            if place.level <= ends_at or place.forced or self._blocks[at].is_figure:
                break
        return limit

    def _forms(self, first: int, last: int) -> Iterator[list[Strip]]:
        """The strips of these blocks, for each form of the last in which they are all of one width."""
        forms = self._builder.forms
        for start, strips in forms[last]:
            earlier = [strip for at in range(first, start) for strip in forms[at][0][1]]
            if start >= first and all(strip.is_wide == strips[0].is_wide for strip in earlier):
                yield earlier + strips

    def _fits_a_column(self, strips: list[Strip]) -> bool:
        text, slabs = self._builder.text, list(dict.fromkeys(strip.slab for strip in strips))
        spaces = sum(space_between(one.spacing, other.spacing) for one, other in pairwise(slabs))
        for_grid = text.line * any(slab.baseline(0) is not None for slab in slabs)
        notes = sum(strip.footnotes_height for strip in strips)
        return sum(slab.whole_height for slab in slabs) + spaces + for_grid + notes <= text.height

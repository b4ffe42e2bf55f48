"""Offers each block as it comes, and in other forms: spanning, beside its neighbour, or smaller."""

from collections.abc import Iterator

from weasyprint.formatting_structure import boxes

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.blocks import Block
from dicepress.pdf.layout.pages.cuts import is_rolled_or_stats
from dicepress.pdf.layout.pages.galley import Galley
from dicepress.pdf.layout.pages.geometry import all_boxes
from dicepress.pdf.layout.pages.graph_builder import Form, GraphBuilder
from dicepress.pdf.layout.pages.side_by_side import SideBySide
from dicepress.pdf.layout.pages.slabs import Slab
from dicepress.pdf.layout.pages.table_forms import TableForms

_SHRINKS_FROM = 0.2
"""A picture that takes more of a column than this is offered in smaller sizes."""
_NEIGHBOUR_GAP = 1.2
"""In ems."""
_MOST_NEIGHBOURS = 3
_TALLEST_NEIGHBOURS = 0.6
"""As a share of the page."""


class Forms:
    def __init__(self, builder: GraphBuilder, galley: Galley) -> None:
        self._builder, self._galley, self._tables = builder, galley, TableForms(galley.context, galley.text)
        self._blocks, self._text = builder.blocks, galley.text

    def offer(self, first_forms: list[list[Slab]]) -> None:
        for at, (block, slabs) in enumerate(zip(self._blocks, first_forms, strict=True)):
            if block.table and len(slabs) == 1:
                self._offer_table(at, slabs[0])
            else:
                self._builder.add([(at, slab) for slab in slabs], at, self._text, block.is_wide)
            if block.is_figure:
                for slab, cost in smaller_pictures(self._galley, block, slabs[0], is_wide=block.is_wide):
                    self._builder.add([(at, slab)], at, self._text, block.is_wide, cost)
        self._offer_neighbours()

    def _offer_table(self, at: int, usual: Slab) -> None:
        """In a column, and also across the page if it is cramped or tall. Its heading spans with it."""
        text, block, add = self._text, self._blocks[at], self._builder.add
        start = self._builder.start_of_unit(at)
        if block.is_wide:
            is_apart = not all(each.is_wide for each in self._blocks[start:at])
            unit = self._laid_out(start, at, text.width, is_wide=True) if is_apart else None
            add([(at, usual)], at, text, True, costs.INTRODUCTION_NOT_SPANNING if unit else 0)
            if unit:
                add(unit, at, text, True)
            return
        wide_cost = self._tables.cost_of_spanning(block, usual.whole_height)
        wide = None if wide_cost is None else self._laid_out(start, at, text.width, is_wide=True)
        if wide is None or wide_cost is None:
            add([(at, usual)], at, text, False)
            return
        fits = wide[-1][1].whole_height <= text.height or usual.whole_height <= text.height
        whole = costs.IN_TABLE_THAT_FITS_A_PAGE if is_rolled_or_stats(block.main) else costs.IN_PLAIN_TABLE
        cut = whole if fits else costs.FREE
        add([(at, usual)], at, text, False, max(0, -wide_cost), cut)
        add(wide, at, text, True, max(0, wide_cost), cut)

    def _laid_out(self, first: int, last: int, width: float, *, is_wide: bool) -> Form | None:
        numbers = range(first, last + 1)
        slabs = [self._galley.slabs(self._blocks[at], width, is_wide=is_wide) for at in numbers]
        is_unbroken = all(len(parts) == 1 for parts in slabs)
        return [(at, parts[0]) for at, parts in zip(numbers, slabs, strict=True)] if is_unbroken else None

    def _offer_neighbours(self) -> None:
        """Small tables that follow one another, each under its heading, may stand side by side."""
        blocks, builder = self._blocks, self._builder
        units = {
            builder.start_of_unit(at, one_heading=True): at for at, block in enumerate(blocks) if block.table
        }
        for start in units:
            group = [(start, units[start])]
            while len(group) < _MOST_NEIGHBOURS and (following := group[-1][1] + 1) in units:
                group.append((following, units[following]))
                kinds = {
                    (blocks[first].level, blocks[last].is_wide, blocks[last].has_caption)
                    for first, last in group
                }
                if len(kinds) > 1 or builder.places[following].forced:
                    break
                self._offer_side_by_side(group)

    def _offer_side_by_side(self, group: list[tuple[int, int]]) -> None:
        text, is_wide = self._text, self._blocks[group[0][1]].is_wide
        gap = _NEIGHBOUR_GAP * text.em
        width = (text.width_of(is_wide) - gap * (len(group) - 1)) / len(group)
        if not self._tables.suit_as_neighbours([self._blocks[last] for _, last in group], width):
            return
        forms = [self._laid_out(first, last, width, is_wide=is_wide) for first, last in group]
        lefts = [number * (width + gap) for number in range(len(group))][
            :: -1 if text.is_right_to_left else 1
        ]
        stacks = [(left, [slab for _, slab in form]) for left, form in zip(lefts, forms, strict=True) if form]
        if (
            len(stacks) == len(group)
            and (slab := SideBySide(stacks)).whole_height < _TALLEST_NEIGHBOURS * text.height
        ):
            gain = costs.SIDE_BY_SIDE * (len(group) - 1)
            self._builder.add([(group[0][0], slab)], group[-1][1], text, is_wide, gain)


def smaller_pictures(
    galley: Galley, figure: Block, full: Slab, *, is_wide: bool
) -> Iterator[tuple[Slab, float]]:
    """The figure in each smaller size, with its cost."""
    below = (box for child in full.children for box in all_boxes(child))
    tallest = max((box.height for box in below if isinstance(box, boxes.ReplacedBox)), default=0)
    weight = costs.MAP_SHRUNK if figure.has_class("map") else 1
    for scale, cost in costs.PICTURE_SCALES.items() if tallest > _SHRINKS_FROM * galley.text.height else ():
        width = galley.text.width_of(is_wide)
        yield galley.slabs(figure, width, is_wide=is_wide, picture_height=scale * tallest)[0], cost * weight

"""Builds the graph of a flow: each block as it comes, and the other forms and places worth offering."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import inf

from weasyprint.formatting_structure import boxes

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.blocks import FORCED_BREAKS, NO_HEADING, Block, break_between
from dicepress.pdf.layout.pages.bonds import Bonds
from dicepress.pdf.layout.pages.costs import BreakCost
from dicepress.pdf.layout.pages.cuts import is_rolled_or_stats
from dicepress.pdf.layout.pages.footnotes import Footnotes
from dicepress.pdf.layout.pages.galley import Galley
from dicepress.pdf.layout.pages.geometry import all_boxes
from dicepress.pdf.layout.pages.graph import Breakpoint, FacingPicture, Floating, Graph, Strip
from dicepress.pdf.layout.pages.slabs import SideBySide, Slab, space_between
from dicepress.pdf.layout.pages.table_forms import TableForms

_SHRINKS_FROM = 0.2
"""A picture that takes more of a column than this is offered in smaller sizes."""
_TALL = 0.3
"""A table that takes more of a column than this may be moved."""
_SPANNING_INTRODUCTION_LINES = 4.5
_NEIGHBOUR_GAP = 1.2
"""In ems."""
_STOP_EVERY_LINES = 5
_NUMBERED = re.compile(r"\W*(?:\w+ )?\d+\W")

Form = list[tuple[int, Slab]]
"""Slabs in order, each with the number of the first block that it sets."""


class GraphBuilder:
    def __init__(
        self, galley: Galley, blocks: list[Block], tables: TableForms, footnotes: Footnotes, in_spreads: bool
    ) -> None:
        self._galley, self._text, self._tables, self._footnotes = galley, galley.text, tables, footnotes
        self._in_spreads = in_spreads
        blocks, self._facing = _without_facing_pictures(blocks)
        laid = galley.with_floats_joined(blocks)
        self._blocks, self._slabs = [block for block, _ in laid], [slabs for _, slabs in laid]
        self._heights = [sum(slab.whole_height for slab in slabs) for slabs in self._slabs]
        self._bonds = Bonds(self._blocks, self._heights, self._text)
        self._places = list(self._boundaries())
        self._forms: dict[int, list[tuple[int, list[Strip]]]] = {}
        """By last block: the first block and the strips of each form that has been added."""
        self._inner_stops: list[Breakpoint] = []

    def graph(self) -> Graph:
        for at, block in enumerate(self._blocks):
            if block.table and len(self._slabs[at]) == 1:
                self._add_table(at)
            else:
                self._add([(at, slab) for slab in self._slabs[at]], at, block.is_wide)
            if block.is_figure:
                for slab, cost in self._smaller_pictures(block, self._slabs[at][0], block.is_wide):
                    self._add([(at, slab)], at, block.is_wide, cost)
        self._add_neighbours()
        floats = [floating for at in range(len(self._blocks)) if (floating := self._floating(at))]
        for floating in floats:
            floating.start.floating = floating
        stops = sorted([*self._stops(), *self._inner_stops], key=lambda place: place.progress)
        return Graph(self._places[0], stops, floats, list(self._facing_pictures()))

    def _boundaries(self) -> Iterator[Breakpoint]:
        progress = 0.0
        for at, block in enumerate(self._blocks):
            forced = break_between(self._blocks[at - 1], block) if at else ""
            yield self._breakpoint(progress, self._bonds.before[at], forced, block.level)
            gap = space_between(self._slabs[at - 1][-1].spacing, self._slabs[at][0].spacing) if at else 0
            progress += (self._heights[at] + max(gap, 0) + 0.1) * (self._text.columns if block.is_wide else 1)
        yield Breakpoint(progress, level=0)

    def _breakpoint(self, progress: float, cost: BreakCost, forced: str, level: int) -> Breakpoint:
        if forced not in FORCED_BREAKS:
            return Breakpoint(progress, cost, level)
        is_page = forced == "column" and self._text.columns == 1
        return Breakpoint(progress, costs.FREE, level, "page" if is_page else forced)

    def _add(
        self, form: Form, last: int, is_wide: bool, cost: float = 0, cut: BreakCost = costs.FREE
    ) -> None:
        """Joins the form to the graph. `cut` is the least that a cut through its last slab costs."""
        start, end = self._places[form[0][0]], self._places[last + 1]
        step = (end.progress - start.progress) / sum(slab.last + 1 for _, slab in form)
        place, strips = start, list[Strip]()
        for number, (at, slab) in enumerate(form):
            is_final = number == len(form) - 1
            within = self._bonds.within[at].at_least(cut if is_final else costs.FREE)
            for index in range(slab.last + 1):
                progress = place.progress + step
                if index < slab.last:
                    following = Breakpoint(progress, within.at_least(slab.cut_costs[index]))
                elif is_final:
                    following = end
                else:
                    between = self._bonds.before[form[number + 1][0]]
                    following = self._breakpoint(progress, between, slab.forced_after, NO_HEADING + 1)
                strips.append(Strip(slab, index, is_wide, following, end, 0 if strips else cost))
                place.strips.append(strips[-1])
                place = following
                if following is not end and (following.ends_page or self._is_stop_within(at, following)):
                    self._inner_stops.append(following)
            self._attach_notes(slab, strips[-slab.last - 1 :])
        self._forms.setdefault(last, []).append((form[0][0], strips))

    def _is_stop_within(self, at: int, place: Breakpoint) -> bool:
        """Between the stat blocks of a set, say, where the next may be too tall for the page."""
        return self._blocks[at].main.element_tag == "div" and place.cost.page < costs.IN_PARAGRAPH.page

    def _attach_notes(self, slab: Slab, strips: list[Strip]) -> None:
        strips[0].margin_notes_height = sum(
            note.whole_height + self._text.line for _, note in slab.margin_notes
        )
        for index, cited in slab.footnotes() if self._footnotes.exist else ():
            for note in self._footnotes.with_those_it_cites(cited):
                strips[index].footnotes += (note,)
                strips[index].footnotes_height += self._footnotes.height_of(note)

    def _add_table(self, at: int) -> None:
        """In a column, and also across the page if it is cramped or tall."""
        text, block, usual = self._text, self._blocks[at], self._slabs[at][0]
        wide_cost = None if block.is_wide else self._tables.cost_of_spanning(block, usual.whole_height)
        start = self._start_of_unit(at)
        wide = None if wide_cost is None else self._laid_out(start, at, text.width, is_wide=True)
        if wide is None or wide_cost is None:
            self._add([(at, usual)], at, block.is_wide)
            return
        fits = wide[-1][1].whole_height <= text.height or usual.whole_height <= text.height
        whole = costs.IN_TABLE_THAT_FITS_A_PAGE if is_rolled_or_stats(block.main) else costs.IN_PLAIN_TABLE
        cut = whole if fits else costs.FREE
        self._add([(at, usual)], at, False, max(0, -wide_cost), cut)
        self._add(wide, at, True, max(0, wide_cost), cut)

    def _start_of_unit(self, at: int, *, one_heading: bool = False) -> int:
        """The first of the headings and few lines that take the same width as this table."""
        start = self._bonds.introduction_of(at)
        if sum(self._heights[start:at]) > _SPANNING_INTRODUCTION_LINES * self._text.line:
            start = at
        while start and not self._places[start].forced:
            before = self._blocks[start - 1]
            if not before.leads or before.level == 1 or (one_heading and self._blocks[start].is_heading):
                break
            start -= 1
        forced = [n for n in range(start + 1, at + 1) if self._places[n].forced]
        return forced[-1] if forced else start

    def _laid_out(self, first: int, last: int, width: float, *, is_wide: bool) -> Form | None:
        slabs = [
            (n, self._galley.slab(self._blocks[n], width, is_wide=is_wide)) for n in range(first, last + 1)
        ]
        form = [(n, slab) for n, slab in slabs if slab]
        return form if len(form) == len(slabs) else None

    def _add_neighbours(self) -> None:
        """Small tables that follow one another, each under its heading, may stand side by side."""
        units = {
            self._start_of_unit(at, one_heading=True): at
            for at, block in enumerate(self._blocks)
            if block.table
        }
        for start in units:
            group = [(start, units[start])]
            while (
                len(group) < 3
                and (following := group[-1][1] + 1) in units
                and not self._places[following].forced
            ):
                group.append((following, units[following]))
                if (
                    len({(self._blocks[first].level, self._blocks[last].is_wide) for first, last in group})
                    == 1
                ):
                    self._add_side_by_side(group)

    def _add_side_by_side(self, group: list[tuple[int, int]]) -> None:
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
        if len(stacks) == len(group) and (slab := SideBySide(stacks)).whole_height < 0.6 * text.height:
            self._add([(group[0][0], slab)], group[-1][1], is_wide, costs.SIDE_BY_SIDE * (len(group) - 1))

    def _smaller_pictures(self, block: Block, full: Slab, is_wide: bool) -> Iterator[tuple[Slab, float]]:
        pictures = [
            box for child in full.children for box in all_boxes(child) if isinstance(box, boxes.ReplacedBox)
        ]
        tallest = max((picture.height for picture in pictures), default=0)
        weight = costs.MAP_SHRUNK if block.has_class("map") else 1
        for scale, cost in costs.PICTURE_SCALES.items():
            if scale < 1 and tallest > _SHRINKS_FROM * self._text.height:
                width = self._text.width_of(is_wide)
                if slab := self._galley.slab(block, width, is_wide=is_wide, picture_height=scale * tallest):
                    yield slab, cost * weight

    def _floating(self, at: int) -> Floating | None:
        block, first, level = self._blocks[at], at, NO_HEADING
        is_tall = self._places[at + 1].progress - self._places[at].progress > _TALL * self._text.height
        if at and self._blocks[at - 1].text.endswith(":") and not self._blocks[at - 1].is_heading:
            return None
        if block.is_figure:
            cost: float = costs.FLOATED_FIGURE
        elif block.table and is_tall and self._is_whole_section(first := self._start_of_unit(at), at):
            level = self._blocks[first].level
            cost = costs.SECTION_MOVED_IN_SPREADS if self._in_spreads else costs.SECTION_MOVED
        elif block.table and is_tall and len(block.main.children) > 1:
            first, cost = at, costs.FLOATED_TABLE
        else:
            return None
        limit = self._limit_of_move(at, level)
        forms = [strips for strips in self._whole_forms(first, at) if self._fits_a_column(strips)]
        is_stranded = (
            level == NO_HEADING
            and at
            and self._blocks[at - 1].leads
            and self._places[at + 1].level < NO_HEADING
        )
        if limit == at + 1 or not forms or is_stranded or self._places[first].forced:
            return None
        passed = [
            place.progress for place in self._places[at + 1 : limit] if place.level < NO_HEADING <= level
        ]
        return Floating(
            self._places[first], self._places[at + 1], self._places[limit], forms, cost, level, passed
        )

    def _is_whole_section(self, first: int, last: int) -> bool:
        """Whether these blocks are a section that could be read out of turn, as a numbered one could not."""
        heading = self._blocks[first]
        is_free = first and not self._blocks[first - 1].leads and not _NUMBERED.match(heading.text + " ")
        return heading.is_heading and bool(is_free) and self._bonds.end_of_section(first) == last + 1

    def _limit_of_move(self, at: int, level: int) -> int:
        """It stays within the section that holds it, and within a page or so of its place."""
        ends_at = level - 1 if level < NO_HEADING else 2
        furthest = self._places[at + 1].progress + 1.3 * self._text.columns * self._text.height
        limit = at + 1
        for number in range(at + 1, len(self._places)):
            place = self._places[number]
            if place.progress > furthest:
                break
            if place.level <= level and (place.cost.column < costs.CHEAP or place.forced):
                limit = number
            if place.level <= ends_at or place.forced or self._blocks[number].is_figure:
                break
        return limit

    def _whole_forms(self, first: int, last: int) -> Iterator[list[Strip]]:
        """The strips of these blocks, for each form of the last in which they are all of one width."""
        for start, strips in self._forms[last]:
            earlier = [strip for at in range(first, start) for strip in self._forms[at][0][1]]
            if start >= first and all(strip.is_wide == strips[0].is_wide for strip in earlier):
                yield earlier + strips

    def _fits_a_column(self, strips: list[Strip]) -> bool:
        slabs = list(dict.fromkeys(strip.slab for strip in strips))
        spaces = sum(space_between(one.spacing, other.spacing) for one, other in pairwise(slabs))
        on_grid = self._text.line * (len(slabs) > 1)
        notes = sum(strip.footnotes_height for strip in strips)
        return sum(slab.whole_height for slab in slabs) + spaces + on_grid + notes <= self._text.height

    def _stops(self) -> Iterator[Breakpoint]:
        latest = -inf
        for at, place in enumerate(self._places[1:], 1):
            widths = {strip.is_wide for strip in place.strips}
            widths |= {strips[0].is_wide for _, strips in self._forms[at - 1]}
            is_free = place.cost.page < 3 * costs.CHEAP and not place.forced
            is_notable = place.is_end or self._blocks[at].main.element_tag not in ("p", "ul")
            is_due = (
                is_notable
                or self._blocks[at].leads
                or place.progress - latest > _STOP_EVERY_LINES * self._text.line
            )
            if place.ends_page or len(widths) > 1 or (is_free and is_due):
                latest = place.progress
                yield place

    def _facing_pictures(self) -> Iterator[FacingPicture]:
        numbers = {box: at for at, block in enumerate(self._blocks) for box in block.boxes}
        for block, heading in self._facing:
            at = numbers[heading.main] if heading else 0
            end = self._bonds.end_of_section(at) if heading else len(self._blocks)
            if full := self._galley.slab(block, self._text.width, is_wide=True):
                sizes = [(full, 0.0), *self._smaller_pictures(block, full, True)]
                yield FacingPicture(self._places[at].progress, self._places[end].progress, sizes)


def _without_facing_pictures(blocks: list[Block]) -> tuple[list[Block], list[tuple[Block, Block | None]]]:
    """The other blocks, and each facing picture with the heading of its section.

    A section has one: the first. One with no text has nothing to face.
    """
    others: list[Block] = []
    pictures: list[tuple[Block, Block | None]] = []
    heading: Block | None = None
    for at, block in enumerate(blocks):
        heading = block if block.is_heading else heading
        level = heading.level if heading else 0
        has_text = (others and others[-1] is not heading) or (
            at + 1 < len(blocks) and blocks[at + 1].level > level
        )
        is_first = not pictures or pictures[-1][1] is not heading
        if block.is_figure and block.has_class("facing") and has_text and is_first and not block.margin_notes:
            pictures.append((block, heading))
        else:
            others.append(block)
    return others, pictures

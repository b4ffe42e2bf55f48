"""Makes the breakpoints between a flow's blocks, and joins each form of a block to them."""

from collections.abc import Iterator
from math import inf

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.blocks import FORCED_BREAKS, Block, break_between
from dicepress.pdf.layout.pages.bonds import Bonds
from dicepress.pdf.layout.pages.costs import BreakCost
from dicepress.pdf.layout.pages.footnotes import Footnotes
from dicepress.pdf.layout.pages.geometry import HAIR
from dicepress.pdf.layout.pages.graph import WITHIN_BLOCK, Breakpoint, Strip
from dicepress.pdf.layout.pages.slabs import Slab, space_between
from dicepress.pdf.layout.pages.text_block import TextBlock

_STOP_EVERY_LINES = 5
_SPANNING_INTRODUCTION_LINES = 7.5

Form = list[tuple[int, Slab]]
"""Slabs in order, each with the number of the first block that it sets."""


class GraphBuilder:
    def __init__(
        self,
        laid: list[tuple[Block, list[Slab]]],
        text: TextBlock,
        footnotes: Footnotes,
        on_one_spread: list[range],
    ) -> None:
        """`laid` has each block in its first form, for `text`, which is the narrowest page's text block."""
        self.blocks, self.text, self._footnotes = [block for block, _ in laid], text, footnotes
        self._heights = [sum(slab.whole_height for slab in slabs) for _, slabs in laid]
        self.bonds = Bonds(self.blocks, self._heights, text)
        for section in on_one_spread:
            self.bonds.keep_on_one_spread(section)
        self.places = list(self._boundaries([slabs for _, slabs in laid]))
        """The breakpoint before each block, and the end."""
        self.forms: dict[int, list[tuple[int, list[Strip]]]] = {}
        """By last block: the first block and the strips of each form that suits every page."""
        self._inner_stops: list[Breakpoint] = []

    def _boundaries(self, slabs: list[list[Slab]]) -> Iterator[Breakpoint]:
        progress = 0.0
        for at, block in enumerate(self.blocks):
            forced = break_between(self.blocks[at - 1], block) if at else ""
            yield self._breakpoint(progress, self.bonds.before[at], forced, block.section_level)
            space = space_between(slabs[at - 1][-1].spacing, slabs[at][0].spacing) if at else 0
            progress += (self._heights[at] + max(space, 0) + 0.1) * (
                self.text.columns if block.is_wide else 1
            )
        yield Breakpoint(progress, level=0)

    def _breakpoint(self, progress: float, cost: BreakCost, forced: str, level: int) -> Breakpoint:
        if forced not in FORCED_BREAKS or (forced == "column" and self.text.columns == 1):
            return Breakpoint(progress, cost, level)
        return Breakpoint(progress, costs.FREE, level, forced)

    def add(
        self,
        form: Form,
        last: int,
        text: TextBlock,
        is_wide: bool,
        cost: float = 0,
        cut: BreakCost = costs.FREE,
    ) -> None:
        """Adds a form that ends with block `last`. A cut through its last slab costs at least `cut`."""
        place, end = self.places[form[0][0]], self.places[last + 1]
        step = (end.progress - place.progress) / sum(slab.last + 1 for _, slab in form)
        strips: list[Strip] = []
        for number, (at, slab) in enumerate(form):
            is_final = number == len(form) - 1
            within, least = self.bonds.within[at], cut if is_final else costs.FREE
            for index in range(slab.last + 1):
                if index < slab.last:
                    following = Breakpoint(
                        place.progress + step, within + least.at_least(slab.cut_costs[index])
                    )
                elif is_final:
                    following = end
                else:
                    between = self.bonds.before[form[number + 1][0]]
                    following = self._breakpoint(
                        place.progress + step, between, slab.forced_after, WITHIN_BLOCK
                    )
                strips.append(Strip(slab, index, is_wide, text.width, following, end, 0 if strips else cost))
                place.strips.append(strips[-1])
                if following is not end and self._is_stop_within(at, following):
                    self._inner_stops.append(following)
                place = following
            self._attach_notes(slab, strips[-slab.last - 1 :])
        if text is self.text:
            self.forms.setdefault(last, []).append((form[0][0], strips))

    def detour(self, slab: Slab, block: Block, instead_of: Strip, end: Breakpoint) -> list[Strip]:
        """Strips that lead to `end` as another does. No breakpoint of the graph leads to them."""
        progress, within = instead_of.end.progress, self.bonds.within[self.blocks.index(block)]
        progress = min(progress, end.progress - slab.whole_height * (1 - 1 / (slab.last + 1)))
        progress = max(progress, self.places[self.blocks.index(block)].progress + HAIR)
        step = (end.progress - progress) / max(1, slab.last)
        cuts = [Breakpoint(progress + step * at, within + cost) for at, cost in enumerate(slab.cut_costs)]
        strips = [
            Strip(slab, index, instead_of.is_wide, instead_of.page_width, place, instead_of.end_of_form)
            for index, place in enumerate([*cuts, end])
        ]
        for cut, strip in zip(cuts, strips[1:], strict=True):
            cut.strips.append(strip)
        self._attach_notes(slab, strips)
        return strips

    def _is_stop_within(self, at: int, place: Breakpoint) -> bool:
        """Between the stat blocks of a set, say, where the next may be too tall for the page."""
        is_between_boxes = (
            self.blocks[at].main.element_tag == "div" and place.cost.page < costs.IN_PARAGRAPH.page
        )
        return place.ends_page or is_between_boxes

    def _attach_notes(self, slab: Slab, strips: list[Strip]) -> None:
        strips[0].margin_notes_height = sum(
            note.whole_height + self.text.line for _, note in slab.margin_notes
        )
        if not self._footnotes.exist:
            return
        in_margin = [(0, cited) for _, note in slab.margin_notes for _, cited in note.footnotes()]
        for index, cited in (*in_margin, *slab.footnotes()):
            for note in self._footnotes.with_those_it_cites(cited):
                strips[index].footnotes += (note,)
                strips[index].footnotes_height += self._footnotes.height_of(note)

    def start_of_unit(self, table: int, *, one_heading: bool = False) -> int:
        """The first of the headings and few lines that go wherever this table goes, and take its width."""
        start = self.bonds.introduction_of(table)
        if sum(self._heights[start:table]) > _SPANNING_INTRODUCTION_LINES * self.text.line:
            start = table
        while start and not self.places[start].forced:
            before = self.blocks[start - 1]
            if not before.leads or before.level == 1 or (one_heading and self.blocks[start].is_heading):
                break
            start -= 1
        return max((at for at in range(start + 1, table + 1) if self.places[at].forced), default=start)

    def stops(self) -> list[Breakpoint]:
        """Where columns may be levelled: at a change of width, a forced break, and some cheap places."""
        found, latest = list(self._inner_stops), -inf
        for at, place in enumerate(self.places[1:], 1):
            widths = {strip.is_wide for strip in place.strips}
            widths |= {strips[0].is_wide for _, strips in self.forms[at - 1]}
            if (
                place.ends_page
                or place.is_always_tried
                or len(widths) > 1
                or self._is_cheap_stop(at, place.progress - latest)
            ):
                latest = place.progress
                found.append(place)
        return sorted(found, key=lambda place: place.progress)

    def _is_cheap_stop(self, at: int, since_last: float) -> bool:
        place, block = self.places[at], self.blocks[at]
        is_text = block.main.element_tag in ("p", "ul") and not block.leads
        is_due = not is_text or since_last > _STOP_EVERY_LINES * self.text.line
        return is_due and not place.forced and place.cost.page < costs.HALF_EMPTY_PAGE

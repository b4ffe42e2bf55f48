"""Lays a block out again from one of its cuts: round an obstacle, narrower, or in a plain column."""

from collections.abc import Sequence
from itertools import pairwise

from weasyprint.formatting_structure import boxes
from weasyprint.layout.preferred import min_content_width

from dicepress.pdf.layout.obstacles import Obstacle, free_between
from dicepress.pdf.layout.pages.blocks import Block
from dicepress.pdf.layout.pages.galley import Galley
from dicepress.pdf.layout.pages.geometry import Box, all_boxes, has_own_columns
from dicepress.pdf.layout.pages.graph import Breakpoint, Strip
from dicepress.pdf.layout.pages.graph_builder import GraphBuilder
from dicepress.pdf.layout.pages.table_forms import TableForms
from dicepress.pdf.layout.paragraphs.room import NARROWEST_BESIDE_ART

_FLOWING_TAGS = ("p", "ul", "ol", "dl", "li", "dt", "dd")
_NARROWEST_BOX = 14
"""In ems."""
_LOOSE_FIT = 1.0
"""CSS pixels by which a line may pass into the space round an obstacle."""


def rest_of_slab(strip: Strip) -> list[Strip]:
    strips = [strip]
    while strips[-1].index < strip.slab.last:
        strips.append(strips[-1].end.strips[0])
    return strips


class Reflower:
    """The strips that it makes lead back into the graph at the end of their block."""

    def __init__(self, builder: GraphBuilder, galley: Galley) -> None:
        self._builder, self._galley = builder, galley
        self._tables = TableForms(galley.context, galley.text)
        self._known: dict[tuple[Strip, float, tuple[Obstacle, ...]], list[Strip]] = {}
        self._unfinished: dict[Breakpoint, Strip] = {}
        """For each cut in a slab that suits only its own place, the strip after it."""
        self._onward: dict[Breakpoint, Breakpoint] = {}

    def can_restart(self, strip: Strip) -> bool:
        slab = strip.slab
        return slab.block is not None and (not strip.index or slab.skip_stack_at(strip.index) is not None)

    def can_flow_round(self, strip: Strip) -> bool:
        """Whether it is only lines of text, with no frame or tint that art would cut into."""
        block = strip.slab.block
        if block is None or "data-folds" in block.main.element.attrib:
            return False
        return all(map(_is_bare_text, all_boxes(block.main)))

    def suits_width(self, block: Block, width: float) -> bool:
        """Whether a heading, a box or a table may be set at this width. A `wide` box keeps its own."""
        if block.has_class("wide") and not block.is_heading:
            return False
        em = self._galley.text.em
        if block.table:
            return self._tables.suits_width(block, width)
        has_table = any(box.is_table_wrapper for box in all_boxes(block.main))
        least = NARROWEST_BESIDE_ART if block.is_heading else _NARROWEST_BOX * (1.5 if has_table else 1)
        return width >= max(least * em, min_content_width(self._galley.context, block.main))

    def at_width(self, strip: Strip, width: float, obstacles: Sequence[Obstacle] = ()) -> list[Strip]:
        """The block from this strip on. Empty if it cannot keep clear of the obstacles.

        Those are measured from where the plain slab of `plain_rest` has its top left.
        """
        key = strip, round(width, 1), tuple(obstacles)
        if key not in self._known:
            block, slab = strip.slab.block, strip.slab
            assert block
            resume = slab.skip_stack_at(strip.index)
            again = self._galley.slab_from(block, resume, width, obstacles, is_wide=strip.is_wide)
            if again is None or not _keeps_clear(again.children, obstacles):
                self._known[key] = []
            else:
                again.margin_notes = [] if strip.index else slab.margin_notes
                self._known[key] = self._builder.detour(again, block, strip, rest_of_slab(strip)[-1].end)
        return self._known[key]

    def plain_rest(self, strip: Strip) -> list[Strip]:
        return self.at_width(strip, self._galley.text.width_of(strip.is_wide))

    def shaped(self, strip: Strip, width: float, obstacles: Sequence[Obstacle] = ()) -> list[Strip]:
        """As `at_width`, for a slab that suits one place. What follows a cut in it is set again."""
        strips = self.at_width(strip, width, obstacles)
        for before, after in pairwise(strips):
            self._unfinished.setdefault(before.end, after)
        return strips

    def may_end_at(self, place: Breakpoint) -> bool:
        return place not in self._unfinished or self.can_restart(self._unfinished[place])

    def going_on_from(self, place: Breakpoint) -> Breakpoint:
        """The same place, from which the rest of its block is set in a plain column."""
        if place not in self._unfinished:
            return place
        if place not in self._onward:
            rest = self.plain_rest(self._unfinished[place])
            self._onward[place] = Breakpoint(place.progress, place.cost, strips=rest[:1])
        return self._onward[place]


def _is_bare_text(box: Box) -> bool:
    if not isinstance(box, boxes.BlockLevelBox) or box.is_absolutely_positioned():
        return True
    style = box.style
    is_framed = style["background_color"].alpha or any(
        style[f"border_{side}_width"] for side in ("top", "right", "bottom", "left")
    )
    is_list_from_right = box.element_tag != "p" and style["direction"] == "rtl"
    return box.element_tag in _FLOWING_TAGS and not (is_framed or is_list_from_right or has_own_columns(box))


def _keeps_clear(children: list[Box], obstacles: Sequence[Obstacle]) -> bool:
    """A paragraph that is left to WeasyPrint does not, nor a line that a picture has made taller."""
    for line in (box for child in children for box in all_boxes(child) if isinstance(box, boxes.LineBox)):
        top, left, right = line.position_y + line.height / 4, line.position_x, line.position_x + line.width
        free_left, free_right = free_between(obstacles, top, top + line.height / 2, left, right)
        if line.width and (free_left > left + _LOOSE_FIT or free_right < right - _LOOSE_FIT):
            return False
    return True

"""Has WeasyPrint lay out each block at a given width, on a page with no foot."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from math import inf
from typing import Any

from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure import boxes
from weasyprint.layout import block as weasy_block
from weasyprint.layout.column import _create_column_box

from dicepress.pdf.layout.obstacles import Obstacle
from dicepress.pdf.layout.pages.blocks import FORCED_BREAKS, Block, break_between
from dicepress.pdf.layout.pages.cuts import cost_within, is_fifth_edition
from dicepress.pdf.layout.pages.folded_slabs import FoldedList, FoldedTable
from dicepress.pdf.layout.pages.geometry import (
    HAIR,
    Box,
    all_boxes,
    bottom_of,
    has_height,
    has_own_columns,
    leaves,
    top_of,
)
from dicepress.pdf.layout.pages.own_columns import ColumnedSlab, tall_columns, without_columns
from dicepress.pdf.layout.pages.slabs import CutSlab, Slab, Spacing, lone_table
from dicepress.pdf.layout.pages.slicing import SkipStack
from dicepress.pdf.layout.pages.stat_block_slabs import StatBlockSlab
from dicepress.pdf.layout.pages.text_block import TextBlock
from dicepress.pdf.layout.paragraphs import other_lengths
from dicepress.pdf.layout.paragraphs.room import lines_clear_of
from dicepress.pdf.layout.tables.folds import FOLD_GAP

_STRETCH_ABOVE_HEADING = {1: 1.8, 2: 1.8, 3: 1.2}
"""In lines, by level."""
_STRETCH_ABOVE_MINOR_HEADING, _STRETCH_AROUND_DISPLAY, _STRETCH_AROUND_LINE = 1.0, 0.6, 0.08
_FEWEST_LINES_TO_VARY = 4
_OVERHANG = 0.3
_RUNNING_TEXT = ("p", "ul", "ol", "dl")


class Galley:
    def __init__(self, context: Any, flow: Box, text: TextBlock, side_column: float) -> None:
        self.context, self._flow, self.text, self._side_column = context, flow, text, side_column
        self._used: set[Block] = set()

    def with_floats_joined(self, blocks: list[Block]) -> list[tuple[Block, list[Slab]]]:
        """Each block in its first form. One with a float takes in the blocks that flow round the float."""
        laid: list[tuple[Block, list[Slab]]] = []
        pending = blocks[::-1]
        while pending:
            block = pending.pop()
            width = self.text.width_of(block.is_wide)
            parts = self._laid_out(block, width)
            while pending and _float_hangs_out(parts[-1][0]) and _may_flow_round(block, pending[-1]):
                following = pending.pop()
                block.boxes += following.boxes
                block.margin_notes += following.margin_notes
                block.art_after += following.art_before + following.art_after
                parts = self._laid_out(block, width)
            laid.append((block, self._slabs_of(block, parts, block.is_wide)))
        return laid

    def for_text_block(self, text: TextBlock) -> "Galley":
        other = copy(self)
        other.text = text
        return other

    def in_first_form(self, block: Block) -> list[Slab]:
        return self.slabs(block, self.text.width_of(block.is_wide), is_wide=block.is_wide)

    def slabs(self, block: Block, width: float, *, is_wide: bool, picture_height: float = inf) -> list[Slab]:
        """The block in another form: one slab, unless its CSS forces breaks within it."""
        return self._slabs_of(block, self._laid_out(block, width, picture_height), is_wide)

    def slab_from(
        self,
        block: Block,
        start: SkipStack | None,
        width: float,
        obstacles: Sequence[Obstacle],
        *,
        is_wide: bool,
    ) -> Slab | None:
        """The rest of a block, with its lines clear of the obstacles. None if its CSS forces a break."""
        with lines_clear_of(obstacles, self.context):
            parts = self._laid_out(block, width, resume=start)
        if len(parts) > 1:
            return None
        _bring_markers_to_their_lines(parts[0][0])
        slab = self._slab(block, parts[0][0], 1 if is_wide else self.text.columns)
        slab.block, slab.starts_at, slab.other_lengths = block, start, {}
        return slab

    def alone(self, box: Box, width: float) -> Slab:
        """A margin note or a caption, which is never cut."""
        holder = self._in_holder([box.deepcopy()], width)[0]
        return Slab(holder.children, top_of(holder.children[0]), bottom_of(holder.children[0]))

    def _laid_out(
        self, block: Block, width: float, picture_height: float = inf, resume: SkipStack | None = None
    ) -> list[tuple[Box, str]]:
        """A box that holds the block, or one for each part between forced breaks, with the break."""
        children = [box.deepcopy() for box in block.boxes] if block in self._used else block.boxes
        self._used.add(block)
        if picture_height < inf:
            _limit_pictures(children[-1], picture_height)
        if (folds := _list_folds(block)) > 1:
            width = (width - (folds - 1) * FOLD_GAP * self.text.em) / folds
        parts: list[tuple[Box, str]] = []
        while resume or not parts:
            holder, resume, following = self._in_holder(children, width, resume)
            is_named = following["break"] not in FORCED_BREAKS
            parts.append((holder, "" if not resume else "page" if is_named else following["break"]))
        return parts

    def _in_holder(
        self, children: list[Box], width: float, resume: Any = None, *, must_start: bool = False
    ) -> Any:
        holder = _create_column_box(self._flow, self._flow, children, width, 0)
        holder.position_x = 0
        holder.floats = self.context._excluded_shapes[holder] = []  # WeasyPrint lists them here.
        laid = weasy_block.block_box_layout(
            self.context, holder, -inf, resume, self._flow, must_start, [], [], None, None, None, False, None
        )[:3]
        if laid[0] is None and not must_start:  # CSS forces a break within what is to be kept whole.
            return self._in_holder(children, width, resume, must_start=True)
        return laid

    def _slabs_of(self, block: Block, parts: list[tuple[Box, str]], is_wide: bool) -> list[Slab]:
        slabs = []
        for holder, forced in parts:
            count = 1 if is_wide else self.text.columns
            own_columns = tall_columns(holder, self.text.height) if len(parts) == 1 else []
            slab = (
                self._in_own_columns(block, holder, own_columns)
                if own_columns
                else self._slab(block, holder, count)
            )
            slab.forced_after = forced
            slab.block = block if len(parts) == 1 and not own_columns and not holder.floats else None
            slabs.append(slab)
        slabs[0].margin_notes = [(0, self.alone(note, self._side_column)) for note in block.margin_notes]
        return slabs

    def _in_own_columns(self, block: Block, holder: Box, columns: list[Box]) -> Slab:
        """Cut as it stands, each column would run on to the next page before the next column began."""
        lefts = sorted(
            {round(column.position_x, 2) for column in columns}, reverse=self.text.is_right_to_left
        )
        width = holder.width - (max(lefts) - min(lefts))
        single = self._in_holder([without_columns(box) for box in block.boxes], width)[0]
        return ColumnedSlab(self._slab(block, single, len(lefts)), [left - min(lefts) for left in lefts])

    def _slab(self, block: Block, holder: Box, columns: int) -> Slab:
        text = self.text
        shown = [child for child in holder.children if has_height(child)]
        top = min(map(top_of, [*shown, *holder.floats]), default=0)
        bottom = max(map(bottom_of, [*shown, *holder.floats]), default=0)
        baselines = list(self._body_baselines(holder)) if text.has_grid and not block.is_heading else []
        wrapper = lone_table(holder)
        below = holder.height - bottom
        slab: Slab
        if wrapper and getattr(wrapper.get_wrapped_table(), "folds", 1) > 1:
            slab = FoldedTable(holder, wrapper, text, columns)
        elif (folds := _list_folds(block)) > 1 and shown:
            step = (holder.width + FOLD_GAP * text.em) * (-1 if text.is_right_to_left else 1)
            slab = FoldedList(holder, shown[0], folds, step, baselines[0] - top if baselines else None)
            slab.cut_between_lines(cost_within(shown[0], slab.whole_height, text, columns))
        elif is_fifth_edition(block.main):
            slab = StatBlockSlab(holder, top, bottom, text, columns)
        else:
            slab = CutSlab(holder, top, bottom, text, columns)
            slab.put_on_grid(baselines)
            if (
                len(baselines) >= _FEWEST_LINES_TO_VARY
                and block.main.element_tag == "p"
                and len(block.boxes) == 1
            ):
                self._offer_other_lengths(slab, block, holder)
        slab.spacing = self._spacing(block, Spacing(top, below, leads=block.leads), bool(baselines))
        return slab

    def _offer_other_lengths(self, slab: Slab, block: Block, holder: Box) -> None:
        def at_length(usual: Slab, extra_lines: int) -> Slab:
            paragraph = block.main.deepcopy()
            paragraph.children[0].extra_lines = extra_lines
            laid = self._in_holder([paragraph], holder.width)[0]
            changed = Slab(laid.children, top_of(laid.children[0]), bottom_of(laid.children[0]))
            changed.margin_notes, changed.first_baseline = usual.margin_notes, usual.baseline(0)
            return changed

        if isinstance(first := holder.children[0].children[0], boxes.LineBox):
            slab.other_lengths, slab.at_length = other_lengths(first), at_length

    def _spacing(self, block: Block, margins: Spacing, is_on_grid: bool) -> Spacing:
        line = self.text.line
        if block.is_heading:
            lines = _STRETCH_ABOVE_HEADING.get(block.level, _STRETCH_ABOVE_MINOR_HEADING)
            return replace(margins, stretch_above=lines * line, overhang=_OVERHANG * line)
        if block.boxes[-1].element_tag not in _RUNNING_TEXT:
            around = _STRETCH_AROUND_DISPLAY * line
            overhang = _OVERHANG * line if is_on_grid else 0
            return replace(margins, stretch_above=around, stretch_below=around, overhang=overhang)
        if is_on_grid:
            is_label = block.leads and margins.above > line / 2
            return replace(margins, stretch_above=line if is_label else 0)
        above, below = (
            _STRETCH_AROUND_LINE * line + max(0, each) / 2 for each in (margins.above, margins.below)
        )
        return replace(margins, stretch_above=above, stretch_below=below)

    def _body_baselines(self, box: Box) -> Iterator[float]:
        body = self._flow.style
        for child in box.children:
            if isinstance(child, boxes.LineBox):
                style = child.style
                is_body = (
                    abs(style["font_size"] - self.text.em) < HAIR
                    and style["font_family"] == body["font_family"]
                )
                if is_body and HAIR < child.height < 2 * self.text.line:
                    yield child.position_y + child.baseline
            elif (
                isinstance(child, boxes.BlockBox) and not child.is_table_wrapper and child.is_in_normal_flow()
            ):
                yield from self._body_baselines(child)


def _bring_markers_to_their_lines(holder: Box) -> None:
    """A list's marker moves with the first line of its item, when art has pushed that in."""
    for item in (box for box in all_boxes(holder) if box.element_tag == "li" and box.children):
        marker, line = item.children[0], next(leaves(item), None)
        if marker.is_outside_marker and line is not None:
            marker.translate(getattr(line, "pushed_in", 0), line.position_y - item.content_box_y())


def _list_folds(block: Block) -> int:
    is_list = block.main.element_tag in ("ul", "ol") and block.boxes[-1] is block.main
    return int(block.main.element.get("data-folds", 1)) if is_list and not has_own_columns(block.main) else 1


def _float_hangs_out(holder: Box) -> bool:
    """Whether a float reaches below the text, so that the next block would flow round it."""
    in_flow = [child for child in holder.children if child.is_in_normal_flow()]
    foot = max((bottom_of(child) + child.margin_bottom for child in in_flow), default=0)
    return any(bottom_of(floated) + floated.margin_bottom > foot + 1 for floated in holder.floats)


def _may_flow_round(block: Block, following: Block) -> bool:
    clears = following.main.style["clear"] == "both" or following.is_heading
    return (
        not clears
        and following.is_wide == block.is_wide
        and break_between(block, following) not in FORCED_BREAKS
    )


def _limit_pictures(figure: Box, height: float) -> None:
    for below in figure.descendants():
        if isinstance(below, boxes.ReplacedBox):
            below.style = below.style.copy()
            below.style["max_height"] = Dimension(height, "px")

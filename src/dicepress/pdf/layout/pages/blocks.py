"""Sorts a flow's boxes into the blocks that are composed."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from weasyprint.css.properties import INITIAL_VALUES, ZERO_PIXELS
from weasyprint.formatting_structure import boxes
from weasyprint.layout.block import block_level_page_break

from dicepress.model.art import PLACED
from dicepress.model.document import HEADINGS
from dicepress.pdf.job import SIDE_AFTER_BREAK
from dicepress.pdf.layout.pages.geometry import Box, all_boxes, picture_in
from dicepress.pdf.layout.tree import has_class, text_of

PAGE_BREAKS = ("page", *SIDE_AFTER_BREAK)
FORCED_BREAKS = ("column", *PAGE_BREAKS)
NO_HEADING = 9
"""The level of a block that is not a heading."""
_SHOWN_BY = (
    *("width", "max_width", "height", "position", "opacity", "transform", "overflow", "background_image"),
    *("column_count", "column_width", "break_inside", "break_after", "clear"),
)
"""Properties through which a wrapper has an effect of its own."""


@dataclass(eq=False)
class Block:
    """A box of the flow, with those that take no room before it, and any that a float of its own reaches."""

    main: Box
    boxes: list[Box]
    margin_notes: list[Box] = field(default_factory=list)
    is_wide: bool = False
    """Whether it must span the columns."""
    art_before: list[Box] = field(default_factory=list)
    """The placed pictures that were typed just before it."""
    art_after: list[Box] = field(default_factory=list)
    """Those that end its section, or its page."""

    @property
    def level(self) -> int:
        if has_class(self.main.element, "opener"):
            return 1
        tag = self.main.element_tag
        return HEADINGS.index(tag) + 1 if tag in HEADINGS else NO_HEADING

    @property
    def section_level(self) -> int:
        """Its `level`, or for a stat block that of the heading which names it."""
        name = self.main.element[0].tag if self.has_class("fifth") and len(self.main.element) else ""
        return HEADINGS.index(name) + 1 if name in HEADINGS else self.level

    @property
    def is_heading(self) -> bool:
        return self.level < NO_HEADING

    @property
    def leads(self) -> bool:
        """Whether its CSS keeps it with what follows."""
        return self.boxes[-1].style["break_after"] in ("avoid", "avoid-page")

    @property
    def table(self) -> Box | None:
        """Its table, if it is one and nothing else."""
        is_table = self.main.is_table_wrapper and self.boxes[-1] is self.main
        return self.main.get_wrapped_table() if is_table and not self.main.is_floated() else None

    @property
    def has_caption(self) -> bool:
        return self.table is not None and len(self.main.children) > 1

    @property
    def is_figure(self) -> bool:
        return (
            self.main.element_tag == "figure" and self.boxes[-1] is self.main and not self.main.is_floated()
        )

    @property
    def is_facing(self) -> bool:
        return self.is_figure and self.has_class("facing")

    @property
    def text(self) -> str:
        return text_of(self.main.element).strip()

    @property
    def plates(self) -> int:
        """How many full-bleed pictures follow the page on which it starts."""
        return sum(has_class(box.element, "plate-call") for box in self.boxes)

    def has_class(self, name: str) -> bool:
        return has_class(self.main.element, name)


def asks_for_right(forced: str) -> bool | None:
    """Whether a right-hand page must follow this CSS break. None if either may."""
    return SIDE_AFTER_BREAK[forced] == "right" if forced in SIDE_AFTER_BREAK else None


def end_of_section(blocks: list[Block], heading: int) -> int:
    """The block after the section that this heading opens."""
    level = blocks[heading].level
    return next(
        (at for at in range(heading + 1, len(blocks)) if blocks[at].section_level <= level), len(blocks)
    )


def break_between(before: Block, after: Block) -> str:
    """The value of CSS's `break-before` or `break-after` that holds there."""
    values = [block_level_page_break(before.boxes[-1], box) for box in (after.boxes[0], after.main)]
    return next((value for value in values if value in FORCED_BREAKS), str(values[-1]))


def blocks_of(children: list[Box], columns: int) -> list[Block]:
    art = [box for box in children if has_class(box.element, PLACED) and picture_in(box)]
    blocks = _blocks_of([box for box in children if box not in art] or children, columns)
    if len(art) < len(children):
        _give_art_to_blocks(art, children, blocks)
    return blocks


def _give_art_to_blocks(art: list[Box], children: list[Box], blocks: list[Block]) -> None:
    """A picture goes with the text after it, unless that starts a section or a page that it does not."""
    if not art:
        return
    order = {below.element: at for at, child in enumerate(children) for below in all_boxes(child)}
    starts = [order.get(block.main.element, 0) for block in blocks]
    for figure in art:
        at = bisect_left(starts, order[figure.element])
        ends_text = at == len(blocks) or blocks[at].is_heading or _starts_page(blocks[at].main)
        if at == len(blocks) or (at and ends_text and not _starts_page(figure)):
            blocks[at - 1].art_after.append(figure)
        else:
            blocks[at].art_before.append(figure)


def _starts_page(box: Box) -> bool:
    return box.style["break_before"] in PAGE_BREAKS


def _blocks_of(children: list[Box], columns: int) -> list[Block]:
    blocks: list[Block] = []
    empty: list[Box] = []
    notes: list[Box] = []
    for box, spans in _unwrapped(children):
        if has_class(box.element, "in-side-column"):
            notes.append(box)
        elif has_class(box.element, "plate-call") and blocks and not blocks[-1].leads:
            blocks[-1].boxes.insert(0, box)
        elif _takes_no_room(box):
            if box.style["break_before"] in FORCED_BREAKS and blocks:
                blocks[-1].boxes[:0], empty = empty, []
            empty.append(box)
        else:
            block = Block(box, [box], is_wide=columns > 1 and spans)
            if box.style["break_before"] in FORCED_BREAKS and blocks:
                blocks[-1].boxes[:0] = empty
            else:
                block.boxes[:0] = empty
            # A note stands beside the text after it, unless it closes a section.
            (blocks[-1] if block.is_heading and blocks else block).margin_notes += notes
            blocks.append(block)
            empty, notes = [], []
    if not blocks:
        return [Block(box, [box]) for box in children]
    blocks[-1].boxes[:0] = empty
    blocks[-1].margin_notes += notes
    _widen_headings(blocks)
    return blocks


def _unwrapped(children: Iterable[Box], in_wide: bool = False) -> Iterator[tuple[Box, bool]]:
    """Each box, and whether it spans the columns. A wrapper that shows nothing gives way to what it holds.

    It stays, empty, for its anchor.
    """
    for box in children:
        if _is_mere_wrapper(box):
            yield box.copy_with_children([]), False
            yield from _unwrapped(box.children, in_wide or _spans(box))
        else:
            yield box, in_wide or _spans(box)


def _is_mere_wrapper(box: Box) -> bool:
    if (
        type(box) is not boxes.BlockBox
        or box.element_tag != "div"
        or box.is_table_wrapper
        or not box.is_in_normal_flow()
    ):
        return False
    is_plain = all(box.style[name] == INITIAL_VALUES[name] for name in _SHOWN_BY) and not any(
        box.style[f"border_{side}_width"]
        or getattr(box.style[f"padding_{side}"], "value", True)
        or box.style[f"margin_{side}"] != ZERO_PIXELS
        for side in ("top", "right", "bottom", "left")
    )
    holds_blocks = box.children and not isinstance(box.children[0], boxes.LineBox)
    is_one_thing = any(has_class(box.element, name) for name in ("record", "statblock", "box"))
    return bool(is_plain and holds_blocks and not is_one_thing and not box.style["background_color"].alpha)


def _takes_no_room(box: Box) -> bool:
    """An anchor, a hidden index entry, or something that CSS places elsewhere."""
    if box.is_absolutely_positioned() or box.is_running() or has_class(box.element, "entries"):
        return True
    style = box.style
    is_bare = style["height"] == "auto" and not (style["border_top_width"] or style["border_bottom_width"])
    return (
        box.element_tag == "div"
        and not box.children
        and is_bare
        and not getattr(style["padding_top"], "value", True)
    )


def _spans(box: Box) -> bool:
    style = box.get_wrapped_table().style if box.is_table_wrapper else box.style
    return bool(style["column_span"] == "all")


def _widen_headings(blocks: list[Block]) -> None:
    """What leads straight into something that spans the page spans it too."""
    for block, after in zip(blocks[-2::-1], blocks[::-1], strict=False):
        if after.is_wide and block.leads and not after.has_class("opener") and len(block.text) < 300:
            block.is_wide = True

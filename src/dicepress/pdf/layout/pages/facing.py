"""Keeps a `.facing` picture in view from the text of its section.

In a section that fits on a page, the picture stays where it is, and no page turn may divide the section. Any
other is taken out of the flow, to be shown on each spread that its section reaches.
"""

from collections.abc import Iterator
from typing import NamedTuple

from dicepress.model.map_keys import ON_MAP
from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.blocks import Block, end_of_section
from dicepress.pdf.layout.pages.forms import smaller_pictures
from dicepress.pdf.layout.pages.galley import Galley
from dicepress.pdf.layout.pages.graph import FacingPicture
from dicepress.pdf.layout.pages.graph_builder import GraphBuilder
from dicepress.pdf.layout.pages.slabs import Slab
from dicepress.pdf.layout.pages.text_block import TextBlock

_SHORT_SECTION = 0.85
"""As a share of a page, with the picture."""

Laid = list[tuple[Block, list[Slab]]]


class Section(NamedTuple):
    figure: Block
    opening: Block | None
    """Its heading, or the box that is all of it."""
    is_short: bool
    key: tuple[Block, ...] = ()
    """The headings that have labels on the picture, or the boxes that hold them. They decide its extent."""

    def range_in(self, blocks: list[Block]) -> range:
        if self.key:
            own = [blocks.index(each) for each in (self.opening, self.figure, *self.key) if each in blocks]
            ends = (
                end_of_section(blocks, at) if blocks[at] in self.key and blocks[at].is_heading else at + 1
                for at in own
            )
            return range(min(own), max(ends))
        if self.opening is None:
            return range(len(blocks))
        start = blocks.index(self.opening)
        if self.opening.is_heading:
            return range(start, end_of_section(blocks, start))
        return range(start, start + 1 + (self.figure in blocks))


def sections_of(laid: Laid, text: TextBlock, *, may_stay: bool) -> Iterator[Section]:
    """Each section that has a facing picture, with its first. Only if it `may_stay` is a section short."""
    blocks = [block for block, _ in laid]
    heading: Block | None = None
    has_picture = False
    longest_short = _SHORT_SECTION * text.columns * text.height if may_stay else 0
    for at, block in enumerate(blocks):
        if block.is_heading:
            heading, has_picture = block, False
        elif block.is_facing and (key := _key_of(block, blocks)):
            has_picture = True
            is_own = heading is not None and ON_MAP not in heading.main.element.attrib
            yield _section(Section(block, heading if is_own else None, False, key), laid, longest_short, text)
        elif block.is_facing and block.has_class("from-box") and at:
            yield _section(Section(block, blocks[at - 1], False), laid, longest_short, text)
        elif block.is_facing and not has_picture:
            has_picture = True
            yield _section(Section(block, heading, False), laid, longest_short, text)


def _key_of(figure: Block, blocks: list[Block]) -> tuple[Block, ...]:
    name = figure.main.element.get(ON_MAP)
    others = (block for block in blocks if name and block is not figure and block.main.element is not None)
    return tuple(it for it in others if any(each.get(ON_MAP) == name for each in it.main.element.iter()))


def _section(section: Section, laid: Laid, longest_short: float, text: TextBlock) -> Section:
    figure = section.figure
    own = [laid[at] for at in section.range_in([block for block, _ in laid])]
    length = sum(
        (slab.whole_height + text.line / 2) * (text.columns if block.is_wide else 1)
        for block, slabs in own
        for slab in slabs
    )
    has_text = any(block is not figure and not block.is_heading for block, _ in own)
    is_short = length < longest_short
    return section._replace(is_short=is_short or not has_text or bool(figure.margin_notes))


def pictures_of(sections: list[Section], builder: GraphBuilder, galley: Galley) -> Iterator[FacingPicture]:
    """Those that were taken out."""
    for section in (each for each in sections if not each.is_short):
        own = section.range_in(builder.blocks)
        start, end = builder.places[own.start], builder.places[own.stop]
        start.is_always_tried = end.is_always_tried = True
        full = galley.slabs(section.figure, galley.text.width, is_wide=True)[0]
        sizes = [(full, 0.0), *smaller_pictures(galley, section.figure, full, is_wide=True)]
        yield FacingPicture(start.progress, end.progress, sizes)


class Shown(NamedTuple):
    """A facing picture on one page."""

    picture: FacingPicture
    slab: Slab
    is_above_text: bool
    room: float


class OpenSpread(NamedTuple):
    """What a left-hand page has shown, and the pictures of the text on it."""

    shown: FacingPicture | None = None
    read: frozenset[FacingPicture] = frozenset()

    @property
    def owed(self) -> frozenset[FacingPicture]:
        return self.read - {self.shown}

    def cost_with(self, facing_page: "OpenSpread") -> float:
        shown, read = {self.shown, facing_page.shown} - {None}, self.read | facing_page.read
        return costs.PICTURE_OUT_OF_VIEW * len(read - shown) + costs.PICTURE_WITHOUT_ITS_TEXT * len(
            shown - read
        )


def showings(
    pictures: list[FacingPicture], spread: OpenSpread, progress: float, text: TextBlock
) -> Iterator[tuple[Shown, float]]:
    """Each picture that a page starting here might show, in each size, with its cost."""
    for picture in pictures:
        is_near = picture.start < progress + text.columns * text.height and progress < picture.end
        if picture in spread.owed or (is_near and picture is not spread.shown):
            for slab, cost in picture.sizes:
                room = min(text.height, text.down_to_grid(slab.whole_height + 0.7 * text.line))
                if slab.whole_height <= text.height or slab is picture.sizes[-1][0]:
                    yield Shown(picture, slab, progress > picture.start, room), cost + costs.PICTURE_SHOWN

"""Takes `.facing` pictures out of the flow, to be shown on each spread that their section reaches."""

from collections.abc import Iterator

from dicepress.pdf.layout.pages.blocks import Block
from dicepress.pdf.layout.pages.forms import smaller_pictures
from dicepress.pdf.layout.pages.galley import Galley
from dicepress.pdf.layout.pages.graph import FacingPicture
from dicepress.pdf.layout.pages.graph_builder import GraphBuilder


def taken_out(blocks: list[Block]) -> tuple[list[Block], dict[Block | None, Block]]:
    """The other blocks, and each facing picture by the heading of its section.

    Only a section's first one is taken, and only if the section has text for it to face.
    """
    others: list[Block] = []
    pictures: dict[Block | None, Block] = {}
    heading: Block | None = None
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        heading = block if block.is_heading else heading
        has_text_before = bool(others) and others[-1] is not heading
        has_text_after = following is not None and following.level > (heading.level if heading else 0)
        is_facing = block.is_figure and block.has_class("facing") and heading not in pictures
        if is_facing and (has_text_before or has_text_after) and not block.margin_notes:
            pictures[heading] = block
        else:
            others.append(block)
    return others, pictures


def facing_pictures(
    pictures: dict[Block | None, Block], builder: GraphBuilder, galley: Galley
) -> Iterator[FacingPicture]:
    for heading, figure in pictures.items():
        start = builder.blocks.index(heading) if heading else 0
        end = builder.bonds.end_of_section(start) if heading else len(builder.blocks)
        full = galley.slabs(figure, galley.text.width, is_wide=True)[0]
        sizes = [(full, 0.0), *smaller_pictures(galley, figure, full, is_wide=True)]
        yield FacingPicture(builder.places[start].progress, builder.places[end].progress, sizes)

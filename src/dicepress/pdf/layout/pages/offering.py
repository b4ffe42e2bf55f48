"""Lays out a flow's blocks, and gathers all their forms and places in one graph."""

from collections.abc import Iterator
from typing import NamedTuple

from dicepress.pdf.layout.pages import facing
from dicepress.pdf.layout.pages.art import Art, art_of
from dicepress.pdf.layout.pages.art_choices import ArtChoices
from dicepress.pdf.layout.pages.blocks import Block
from dicepress.pdf.layout.pages.brief import Brief
from dicepress.pdf.layout.pages.floats import FloatFinder
from dicepress.pdf.layout.pages.footnotes import Footnotes
from dicepress.pdf.layout.pages.forms import Forms
from dicepress.pdf.layout.pages.galley import Galley
from dicepress.pdf.layout.pages.graph import Graph
from dicepress.pdf.layout.pages.graph_builder import GraphBuilder
from dicepress.pdf.layout.pages.reflowing import Reflower
from dicepress.pdf.layout.pages.table_forms import TableForms
from dicepress.pdf.layout.pages.text_block import TextBlock


class Offer(NamedTuple):
    graph: Graph
    art: ArtChoices
    reflower: Reflower


def offer_of(
    blocks: list[Block], galley: Galley, wider: list[TextBlock], footnotes: Footnotes, brief: Brief
) -> Offer:
    """The galley is for the narrowest page. If CSS makes others `wider`, blocks are offered for them too."""
    TableForms(galley.context, galley.text).share_widths(blocks)
    laid = galley.with_floats_joined(blocks)
    sections = list(facing.sections_of(laid, galley.text, may_stay=not brief.is_one_spread))
    taken_out = {section.figure for section in sections if not section.is_short}
    every_block = [block for block, _ in laid]
    laid = [(block, slabs) for block, slabs in laid if block not in taken_out]
    blocks = [block for block, _ in laid]
    on_one_spread = [section.range_in(blocks) for section in sections if section.is_short]
    builder = GraphBuilder(laid, galley.text, footnotes, on_one_spread)
    Forms(builder, galley).offer([slabs for _, slabs in laid])
    for other in map(galley.for_text_block, wider):
        Forms(builder, other).offer(list(map(other.in_first_form, blocks)))
    floats = list(FloatFinder(builder, brief.in_spreads).floats())
    for floating in floats:
        floating.start.floating = floating
    pictures = list(facing.pictures_of(sections, builder, galley))
    plates = [builder.places[at].progress for at, block in enumerate(blocks) for _ in range(block.plates)]
    art = ArtChoices(list(_placed_art(every_block, builder, galley)), galley.context)
    graph = Graph(builder.places[0], builder.stops(), floats, pictures, plates)
    return Offer(graph, art, Reflower(builder, galley))


def _placed_art(blocks: list[Block], builder: GraphBuilder, galley: Galley) -> Iterator[Art]:
    """`blocks` includes the facing pictures, which are not in the graph."""
    kept, at = set(builder.blocks), 0
    for block in blocks:
        start, at = builder.places[at].progress, at + (block in kept)
        end = max(start, builder.places[at].progress - galley.text.line / 2)
        for figures, anchor in ((block.art_before, start), (block.art_after, end)):
            yield from (art_of(figure, anchor, galley) for figure in figures)

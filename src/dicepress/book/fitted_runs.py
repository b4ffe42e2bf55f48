"""Cuts a chapter into the sections that are fitted to pages of their own, and the text between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from dicepress.model.document import HEADINGS, Node
from dicepress.model.fits import FIT, fitted_sections, heading_of, pages_asked
from dicepress.model.nodes import classes, is_blank

FITTED_WITH = "data-fitted-with"
"""The attribute that names the fitted section to which a block belongs."""


@dataclass
class Run:
    blocks: list[Node] = field(default_factory=list)
    fitted: Node | None = None
    """The heading that has the fit, with `data-file`. None for text that takes as many pages as it needs."""

    @property
    def pages(self) -> int:
        return pages_asked(self.fitted) if self.fitted else 0


def with_fits_marked(blocks: list[Node], path: str) -> list[Node]:
    """Marks the blocks of each outermost fitted section, before the outline changes any heading's level."""
    marked, end = list(blocks), 0
    for section in fitted_sections(blocks):
        if section.start >= end:
            start, end = section.start, section.end
            marked[start:end] = [
                block.having({FITTED_WITH: f"{path}#{start}"}) for block in blocks[start:end]
            ]
    return marked


def with_file_fitted(blocks: list[Node], fit: str, path: str) -> list[Node]:
    """Marks all the blocks, of which the first is the file's heading, as one fitted section."""
    return [block.having({FITTED_WITH: path}) for block in (blocks[0].having({FIT: fit}), *blocks[1:])]


def runs_of(blocks: Sequence[Node]) -> Iterator[Run]:
    """Headings that would be left at the end of the text before a fitted section go with that section."""
    waiting: list[Node] = []
    for name, group in groupby(blocks, lambda block: block.attrs.get(FITTED_WITH, "")):
        own = list(group)
        if not name:
            waiting = own
            continue
        while waiting and _needs_what_follows(waiting[-1]):
            block = waiting.pop()
            if {"page-break", "column-break"}.isdisjoint(classes(block)):
                own.insert(0, block)
        yield from [Run(waiting)] if waiting else []
        yield Run(own, _fitted_heading(own))
        waiting = []
    yield from [Run(waiting)] if waiting else []


def _needs_what_follows(block: Node) -> bool:
    """A heading, or a block that prints nothing, such as an anchor or a page break."""
    return block.tag in HEADINGS or (block.tag == "div" and is_blank(block))


def _fitted_heading(blocks: list[Node]) -> Node | None:
    for block in blocks:
        if (heading := heading_of(block)) and pages_asked(heading):
            return heading.having({"data-file": block.attrs["data-file"]})
    return None

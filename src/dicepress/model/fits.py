"""Sections that are fitted to a page or a spread, by `{fit=...}` on a heading or `fit:` in front matter."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from dicepress.model.document import HEADINGS, Node
from dicepress.model.nodes import classes

FITS = {"page": 1, "spread": 2}
"""The number of pages that each value asks for."""
FIT = "data-fit"
"""The attribute that holds the value, as it was typed."""


@dataclass(frozen=True)
class FittedSection:
    heading: Node
    start: int
    end: int
    """The index of the block after its last."""


def pages_asked(heading: Node) -> int:
    """0 if it has no fit, or a wrong one."""
    return FITS.get(heading.attrs.get(FIT, "").lower(), 0)


def front_matter_fit(front: Mapping[str, str]) -> str:
    """Empty if it has none, or if its `fit` means something else."""
    typed = front.get("fit", "").lower()
    return typed if typed in FITS else ""


def heading_of(block: Node) -> Node | None:
    """The heading with which a block starts a section: itself, or the one that opens a secret section."""
    if block.tag in HEADINGS:
        return block
    if not (block.is_secret() or classes(block) == ["box", "secret"]):
        return None
    first = next((child for child in block.nodes() if "box-title" not in classes(child)), None)
    return first and heading_of(first)


def fitted_sections(blocks: Sequence[Node]) -> Iterator[FittedSection]:
    """Each runs up to the next heading of its level or higher. One may lie inside another."""
    headings = [(at, heading) for at, block in enumerate(blocks) if (heading := heading_of(block))]
    for number, (start, heading) in enumerate(headings):
        if pages_asked(heading):
            ends = (at for at, later in headings[number + 1 :] if later.tag <= heading.tag)
            yield FittedSection(heading, start, next(ends, len(blocks)))

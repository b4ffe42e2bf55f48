"""Gives each laid-out page its number."""

from dataclasses import dataclass, field

from dicepress.pdf.job import Page, Part
from dicepress.pdf.plan.pieces import Piece, Plan

Laid = tuple[Piece, Part]


@dataclass(frozen=True)
class Leaf:
    """One page of the finished book."""

    number: int
    piece: Piece
    part: Part
    index: int
    """Its place in the part."""
    shift: float

    @property
    def page(self) -> Page:
        return self.part.pages[self.index]


@dataclass
class Placed:
    leaves: list[Leaf | None] = field(default_factory=list)
    """None for a blank page."""
    anchors: dict[str, tuple[Leaf, float, float]] = field(default_factory=dict)

    def printed(self) -> list[Leaf]:
        return [leaf for leaf in self.leaves if leaf]


def place(laid: list[Laid], plan: Plan, shift: float) -> Placed:
    placed = Placed()
    leaves = placed.leaves
    for piece, part in laid:
        if piece.role == "back-cover":
            leaves += [None] * (plan.pages - len(leaves) - len(part.pages))
        if piece.on_right and len(leaves) % 2:
            leaves.append(None)
        for index, page in enumerate(part.pages):
            number = len(leaves) + 1
            leaf = Leaf(
                number, piece, part, index, 0 if page.name == "bare" else shift if number % 2 else -shift
            )
            leaves.append(leaf)
            for anchor, (x, y) in page.anchors.items():
                placed.anchors.setdefault(anchor, (leaf, x + leaf.shift, y))
    leaves += [None] * (plan.pages - len(leaves))
    for _ in range(2):  # An alias may stand for another.
        for alias, anchor in plan.aliases.items():
            if anchor in placed.anchors:
                placed.anchors.setdefault(alias, placed.anchors[anchor])
    return placed

"""Places margin notes in the side column, each as near the height of its text as the others allow."""

from dicepress.pdf.layout.pages.geometry import Box, leaves
from dicepress.pdf.layout.pages.slabs import Slab
from dicepress.pdf.layout.pages.text_block import TextBlock

_SPACE_BETWEEN = 0.7
"""In lines."""


def placed(
    notes: list[tuple[float, Slab]], left: float, text: TextBlock, top: float, foot: float
) -> list[Box]:
    """They keep between `top` and `foot`, which placed art may have moved."""
    notes = sorted(notes, key=lambda note: note[0])
    space, tops, free = _SPACE_BETWEEN * text.line, [], top
    for wanted, note in notes:
        tops.append(max(wanted + text.baseline - _first_baseline(note), free))
        free = tops[-1] + note.whole_height + space
    for number in reversed(range(len(notes))):
        tops[number] = max(top, min(tops[number], foot - notes[number][1].whole_height))
        foot = tops[number] - space
    return [box for y, (_, note) in zip(tops, notes, strict=True) for box in note.placed(0, 0, left, y, 0)]


def _first_baseline(note: Slab) -> float:
    first = next((leaf for child in note.children for leaf in leaves(child)), None)
    return float(first.position_y + first.baseline - note.top) if hasattr(first, "baseline") and first else 0

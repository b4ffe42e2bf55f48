"""The room that each line of a paragraph has, beside floats, placed art and a drop capital."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import inf
from typing import Any

from dicepress.pdf.layout.obstacles import Obstacle, free_between, of_float
from dicepress.pdf.layout.paragraphs.line_boxes import Place

NARROWEST_BESIDE_ART = 9.5
"""In ems. A line that would be shorter is left empty, since it could not be spaced evenly."""
_NARROWEST_BESIDE_FLOAT = 4
_MOST_LINES = 2000


@contextmanager
def lines_clear_of(art: Sequence[Obstacle], context: Any) -> Iterator[None]:
    """For a block that is laid out with its left edge at 0."""
    context.art_beside = art
    try:
        yield
    finally:
        context.art_beside = ()


def art_beside(context: Any) -> Sequence[Obstacle]:
    return getattr(context, "art_beside", ())


def places_for(context: Any, whole: Place, line: float, em: float, longest_word: float) -> list[Place]:
    """The room for each line that has something beside it, and last the room for every line below."""
    art = art_beside(context)
    floats = [each for box in context.excluded_shapes or () for each in of_float(box, em)]
    clear = max((obstacle.bottom for obstacle in (*art, *floats)), default=-inf)
    narrowest = (NARROWEST_BESIDE_ART if art else _NARROWEST_BESIDE_FLOAT) * em
    needed = min(whole.width, max(longest_word, narrowest)) - 0.01
    places: list[Place] = []
    y = whole.y
    for _ in range(_MOST_LINES if line >= 1 else 0):
        if y >= clear - 0.01:
            break
        # Beside art, a list or a quotation keeps its indent.
        left, right = free_between(art, y, y + line, 0, whole.x + whole.width)
        left, right = free_between(floats, y, y + line, left + whole.x, right)
        if right - left >= needed:
            places.append(Place(left, y, right - left))
        y += line
    return [*places, whole._replace(y=y)]


def beside_drop_capital(
    places: list[Place], lines: int, width: float, line: float, *, is_rtl: bool
) -> list[Place]:
    """The same, less the capital's width in each of its lines but the first, which holds it."""
    *shaped, below = places
    while len(shaped) < lines:
        shaped.append(below)
        below = below._replace(y=below.y + line)
    first = shaped[0]
    for number, (x, y, room) in enumerate(shaped[1:lines], 1):
        left = x if is_rtl else max(x, first.x + width)
        right = min(x + room, first.x + first.width - width) if is_rtl else x + room
        shaped[number] = Place(left, y, max(1, right - left))
    return [*shaped, below]

"""What text must keep clear of: a rectangle, or the outline of a picture. Lengths are in CSS pixels."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil, floor, inf
from typing import Any, Literal

from PIL import Image
from weasyprint.formatting_structure import boxes
from weasyprint.layout.replaced import replacedbox_layout

from dicepress.model.art import WRAP
from dicepress.model.overlays import Rect
from dicepress.pdf.layout.opacity import opacity_of

Edge = Literal["left", "right", "top", "bottom"]

GAP = 0.9
"""Between a picture's outline and the text, in ems."""
_CELL = 2.0
"""The step at which an outline is traced."""
_FAINT = 40
"""An opacity, out of 255, under which text may run over a picture."""
_HAIR = 0.01


@dataclass(frozen=True)
class Obstacle:
    """It reaches in from one edge of its box, and all between that edge and its outline is taken."""

    box: Rect
    edge: Edge
    reaches: tuple[float, ...] = (1,)
    """At even steps along that edge, the share of the way across the box."""

    @property
    def bottom(self) -> float:
        return self.box.bottom

    def moved(self, dx: float, dy: float) -> "Obstacle":
        return replace(self, box=self.box._replace(x=self.box.x + dx, y=self.box.y + dy))

    def free(self, top: float, bottom: float, left: float, right: float) -> tuple[float, float]:
        """What is left of a stretch from `left` to `right`. Its ends cross if nothing is."""
        box = self.box
        if bottom <= box.y + _HAIR or top >= box.bottom - _HAIR:
            return left, right
        if self.edge in ("top", "bottom"):
            depth = top - box.y if self.edge == "top" else box.bottom - bottom
            return self._widest_gap(max(0, depth / box.height), left, right)
        step = box.height / len(self.reaches)
        rows = self.reaches[max(0, floor((top - box.y) / step)) : ceil((bottom - box.y) / step)]
        if not (reach := max(rows, default=0) * box.width):
            return left, right
        return (
            (max(left, box.x + reach), right)
            if self.edge == "left"
            else (left, min(right, box.right - reach))
        )

    def _widest_gap(self, depth: float, left: float, right: float) -> tuple[float, float]:
        step, x, start = self.box.width / len(self.reaches), self.box.x, -inf
        gaps = []
        for is_taken, run in groupby(self.reaches, lambda reach: reach > depth):
            end = x + step * len(list(run))
            if is_taken:
                gaps.append((max(left, start), min(right, x)))
                start = end
            x = end
        return max([*gaps, (max(left, start), right)], key=lambda gap: gap[1] - gap[0])


def free_between(
    obstacles: Iterable[Obstacle], top: float, bottom: float, left: float, right: float
) -> tuple[float, float]:
    for obstacle in obstacles:
        left, right = obstacle.free(top, bottom, left, right)
    return left, right


def follows_outline(picture: Any) -> bool:
    return picture.element is not None and picture.element.get(WRAP) == "outline"


def outline_of(picture: Any, shown: Rect, drawn: Rect, edge: Edge, gap: float) -> Obstacle:
    """With the gap round it, for a picture of WeasyPrint's that fills `drawn` and is cropped to `shown`."""
    crop = shown.x - drawn.x, shown.y - drawn.y, shown.right - drawn.x, shown.bottom - drawn.y
    cells = tuple(round(length / _CELL) for length in (*crop, drawn.width, drawn.height, gap))
    known = picture.__dict__.setdefault("outlines", {})
    if (cells, edge) not in known:
        left, top, right, bottom, width, height, cells_in_gap = cells
        opacity = opacity_of(picture).resize((max(1, width), max(1, height)))
        opacity = opacity.crop((left, top, max(left + 1, right), max(top + 1, bottom)))
        known[cells, edge] = _traced(opacity, edge, cells_in_gap)
    return Obstacle(shown.widened(gap), edge, known[cells, edge])


def _traced(opacity: Image.Image, edge: Edge, gap: int) -> tuple[float, ...]:
    picture = opacity.point(lambda level: level >= _FAINT)
    if edge in ("top", "bottom"):
        picture = picture.transpose(Image.Transpose.TRANSPOSE)
    if edge in ("right", "bottom"):
        picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    width, cells = picture.width, picture.tobytes()
    reaches = [0.0] * (picture.height + 2 * gap)
    circle = [(gap * gap - (step - gap) ** 2) ** 0.5 for step in range(2 * gap + 1)]
    for row in range(picture.height):
        if length := len(cells[row * width : (row + 1) * width].rstrip(b"\0")):
            for at, further in enumerate(circle, row):
                reaches[at] = max(reaches[at], (gap + length + further) / (width + 2 * gap))
    return tuple(reaches)


def of_float(box: Any, em: float) -> Iterator[Obstacle]:
    """A float that has been laid out: its margin box, or else its picture's outline and its caption."""
    side, is_rtl = box.style["float"], box.style["direction"] == "rtl"
    edge: Edge = "left" if side in ("left", "inline-end" if is_rtl else "inline-start") else "right"
    whole = Rect(box.position_x, box.position_y, box.margin_width(), box.margin_height())
    pictures = (each for each in box.descendants() if isinstance(each, boxes.ReplacedBox))
    picture = next(filter(follows_outline, pictures), None)
    if picture is None or not picture.width or not picture.height:
        yield Obstacle(whole, edge)
        return
    width, height, x, y = replacedbox_layout(picture)
    drawn = Rect(x, y, width, height)
    outline = outline_of(picture.replacement, drawn, drawn, edge, GAP * em)
    yield outline
    if box.border_box_y() + box.border_height() > outline.bottom:
        yield Obstacle(whole._replace(y=drawn.bottom, height=whole.bottom - drawn.bottom), edge)

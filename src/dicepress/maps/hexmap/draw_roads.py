"""Draws roads and tracks. A hex's side is 50 long."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.geometry import Point, between
from dicepress.maps.drawing.pen import shape
from dicepress.maps.hexmap.grid import Grid
from dicepress.maps.hexmap.roads import LaidRoad
from dicepress.maps.hexmap.visible_map import point
from dicepress.model.maps import Paving

_POINTS_A_HEX = 10
_ARROW = shape("M4 0L-9-7.5-6.5 0-9 7.5Z", svg.INK, 1)


def road_points(laid: LaidRoad, grid: Grid) -> list[Point]:
    """A curve through the middle of each side that the road crosses."""
    hexes = [*laid.hexes, *([grid.beyond(laid.hexes[-1], laid.side)] if laid.side else [])]
    centres = [point(at.centre) for at in hexes]
    joints = [centres[0], *(between(a, b) for a, b in pairwise(centres)), *centres[-1:] * (not laid.side)]
    parts = [step / _POINTS_A_HEX for step in range(_POINTS_A_HEX)]
    curve = [
        between(between(enter, centre, part), between(centre, leave, part), part)
        for (enter, leave), centre in zip(pairwise(joints), centres, strict=False)
        for part in parts
    ]
    return [*curve, joints[-1]]


def draw_roads(roads: Sequence[tuple[LaidRoad, list[Point]]], weight: float) -> str:
    """Each layer is drawn for them all before the next, so that they join without a seam."""
    layers = (_layers(laid.road.symbol or "road", svg.line(points), weight) for laid, points in roads)
    arrows = (_arrow(points[-2], points[-1], weight) for laid, points in roads if laid.side)
    return "".join(part for layer in zip(*layers, strict=True) for part in layer) + "".join(arrows)


def road_swatch(paving: Paving) -> str:
    return svg.placed("".join(_layers(paving, "M-22 0H22", 1)), (0, 0), 0.45)


def _layers(paving: Paving, data: str, weight: float) -> tuple[str, str, str]:
    def pen(colour: str, width: float, **style: str) -> str:
        return svg.path(data, stroke=colour, stroke_width=width * weight, stroke_linecap="butt", **style)

    if paving == "track":
        return pen(svg.PAPER, 5.5) + pen(svg.INK, 2.6, stroke_dasharray="8 4.5"), "", ""
    return pen(svg.PAPER, 9), pen(svg.INK, 7), pen(svg.PAPER, 4)


def _arrow(before: Point, at: Point, weight: float) -> str:
    return svg.placed(_ARROW, at, weight, degrees(atan2(at[1] - before[1], at[0] - before[0])))

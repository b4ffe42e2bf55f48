"""The part of a hex map that one audience may see, and the shapes that its drawing shares with its legend."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.geometry import Point
from dicepress.maps.hexmap.grid import Corner, Hex
from dicepress.maps.hexmap.land import Land
from dicepress.maps.hexmap.lines import Line
from dicepress.maps.hexmap.roads import LaidRoad
from dicepress.maps.hexmap.scenery import SCENERY, Scenery
from dicepress.model.maps import Landmark, Place, Terrain

SECRET_RING = svg.path(svg.dot((0, 0), 11.5), stroke_width=0.9, stroke_dasharray="2 2", stroke_linecap="butt")
TRAIL: svg.Style = {"stroke_dasharray": "0.1 8", "stroke_width": 4.5}


@dataclass(frozen=True)
class PlaceMarker:
    place: Place
    symbol: Landmark
    label: str
    """For the legend."""
    name: str
    """Empty if none is to be printed."""
    secret: bool


@dataclass(frozen=True)
class VisibleMap:
    land: Land
    lines: Sequence[Line]
    marks: Mapping[Hex, PlaceMarker]
    route: Sequence[Hex]
    roads: Sequence[LaidRoad]
    anchors: Mapping[Hex, str]


def point(corner: Corner) -> Point:
    return corner[0] * 25, corner[1] * 25 * math.sqrt(3)


def outline(at: Hex) -> list[Point]:
    return [point(corner) for corner in at.corners]


def scenery_of(terrain: Terrain) -> Scenery:
    return SCENERY[terrain.symbol or "blank"]

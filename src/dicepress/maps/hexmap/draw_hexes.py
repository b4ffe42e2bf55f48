"""Draws a hex map. It is given only what its audience may see."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.geometry import Box, between, heading, moved
from dicepress.maps.drawing.labels import TakenSpace, label_background
from dicepress.maps.drawing.map_frame import Cells, MapFrame
from dicepress.maps.hexmap.draw_lines import course
from dicepress.maps.hexmap.draw_roads import draw_roads, road_points
from dicepress.maps.hexmap.grid import Hex, hexes_by, side_between
from dicepress.maps.hexmap.landmarks import haloed
from dicepress.maps.hexmap.legend import legend
from dicepress.maps.hexmap.lines import Line
from dicepress.maps.hexmap.visible_map import (
    SECRET_RING,
    TRAIL,
    PlaceMarker,
    VisibleMap,
    outline,
    point,
    scenery_of,
)

_LARGEST, _SMALLEST = 0.26, 0.07
"""Millimetres to the unit. A hex is 100 units wide. Below the smallest, type and pens shrink with the map."""
_ROOMY = 0.115
"""At a smaller scale, a hex has one sketch of its terrain."""
_BESIDE_A_PLACE = ((-33, 7), (33, 8), (-22, -15), (23, -14), (-14, 39), (14, 39), (-24, 27), (24, 27))
_BELOW_A_PLACE = (
    (0, 14),
    (0, 20),
    (-7, 14),
    (7, 14),
    (0, 25),
    (-18, 16),
    (18, 16),
    (0, 36),
    (-30, 22),
    (30, 22),
)


def draw(visible: VisibleMap, frame: MapFrame, translate: Callable[[str], str]) -> str:
    grid = visible.land.grid
    corners = (point(corner) for at in grid.hexes for corner in at.corners)
    cells = Cells("hex", 50 * math.sqrt(3), grid.columns, grid.rows, Box.around(corners))
    bounds = cells.bounds.grown(6)
    frame = frame.with_legend(list(legend(visible, translate)))
    millimetres = max(_SMALLEST, frame.fit(bounds, _LARGEST))
    return frame.render(_Drawing(visible, bounds, millimetres).body(), bounds, _LARGEST, cells)


class _Drawing:
    def __init__(self, visible: VisibleMap, bounds: Box, millimetres: float) -> None:
        self._visible, self._grid, self._bounds, self._millimetres = (
            visible,
            visible.land.grid,
            bounds,
            millimetres,
        )
        self._weight = max(1, (0.17 / millimetres) ** 0.6)
        self._crowded = millimetres < _ROOMY
        self._space, self._named = TakenSpace(), TakenSpace()
        self._walls = {side for line in visible.lines for side in line.sides}
        self._beside_lines = {at for side in self._walls for at in hexes_by(side)} | set(visible.route)
        self._beside_lines.update(at for road in visible.roads for at in road.hexes)

    def body(self) -> str:
        for a, b in (side for line in self._visible.lines for side in line.crossings):
            self._space.take(Box.centred(between(point(a), point(b)), 20, 20))
        # On a crowded map, a name may take the place of a bare hex's number, which its neighbours still give.
        first = self._visible.marks.keys() if self._crowded else self._visible.land.heights.keys()
        numbers = "".join(map(self._number, sorted(first)))
        symbols = "".join(self._symbol(at, mark) for at, mark in self._visible.marks.items())
        names = "".join(self._names())
        numbers += "".join(
            self._number(at, unless_covered=True) for at in self._grid.hexes if at not in first
        )
        roads = [(laid, road_points(laid, self._grid)) for laid in self._visible.roads]
        for at in (at for _, points in roads for at in points):
            self._space.take(Box.centred(at, 7, 7))
        sketches = sorted(sketch for at in self._grid.hexes for sketch in self._sketches(at))
        *ground, coasts = self._ground()
        layers = [self._course(line) for line in self._visible.lines]
        trail = svg.line([point(at.centre) for at in self._visible.route]) if self._visible.route else ""
        links = (
            svg.link(anchor, self._grid.number(at), outline(at))
            for at, anchor in self._visible.anchors.items()
        )
        return "".join(
            (
                *ground,
                svg.group(
                    (drawn for _, drawn in sketches),
                    stroke_width=1.1,
                    stroke="#555" if self._crowded else svg.INK,
                ),
                *(under for under, _ in layers),
                coasts,
                *(over for _, over in layers),
                draw_roads(roads, self._weight),
                svg.labels(svg.path(trail, stroke=svg.PAPER, stroke_width=8), svg.path(trail, **TRAIL)),
                symbols,
                svg.labels(numbers, names),
                *links,
            )
        )

    def _ground(self) -> Iterator[str]:
        """The tints and the grid, and last the coasts and the border."""
        land, tints = self._visible.land, defaultdict(list)
        inner: list[str] = []
        coasts: list[str] = []
        for at in self._grid.hexes:
            tints[scenery_of(land.terrain[at]).tint].append(svg.line(outline(at), closed=True))
            for other in at.ring():
                if other not in self._grid or other > at:
                    wet = (
                        other in self._grid
                        and [land.terrain[it].symbol for it in (at, other)].count("water") == 1
                    )
                    sides = coasts if wet or other not in self._grid else inner
                    sides.append(svg.line([point(corner) for corner in side_between(at, other)]))
        yield from (
            svg.paths(hexes, fill=tint, stroke="none") for tint, hexes in tints.items() if tint != svg.PAPER
        )
        yield svg.paths(inner, stroke="#888", stroke_width=0.8 * self._weight)
        yield svg.paths(coasts, stroke_width=1.9 * self._weight)

    def _number(self, at: Hex, *, unless_covered: bool = False) -> str:
        number, (x, y) = self._grid.number(at), point(at.centre)
        size = min(5.6 * svg.POINT / self._millimetres, 96 / len(number))
        box = self._space.take(Box.centred((x, y - 37 + size / 2), svg.text_width(number, size), size * 0.85))
        if unless_covered and not self._named.is_free(box):
            return ""
        tint = scenery_of(self._visible.land.terrain[at]).tint
        backing = label_background(box.grown(0.5), 2, fill=tint) if at in self._beside_lines else ""
        return backing + svg.text(number, box.centre, size, fill="#222")

    def _symbol(self, at: Hex, mark: PlaceMarker) -> str:
        x, y = point(at.centre)
        small = mark.symbol in ("dot", "diamond", "star")
        scale = 1.5 if mark.secret or small else 1.85
        if self._crowded:
            y, scale = y + 12, scale * 1.25
        elif self._visible.land.terrain[at].symbol == "volcano":
            y, scale = y + 6, 1.35
        else:
            y -= 5 * bool(mark.name)
        side = (13 if mark.symbol == "dot" else 20) * scale
        self._space.take(Box.centred((x, y), side, side * 0.95))
        clearing = (
            svg.path(svg.dot((0, 0), 11.5), fill=svg.PAPER, stroke="none") + SECRET_RING
            if mark.secret
            else ""
        )
        drawn = svg.placed(haloed(mark.symbol), (0, 0), 0.85 if mark.secret else 1)
        return svg.placed(clearing + drawn, (x, y), scale)

    def _names(self) -> Iterator[str]:
        """Each is near its symbol, and off the lines if possible. One that does not fit is left out."""
        lines = TakenSpace()
        border = (
            side_between(at, other)
            for at in self._visible.marks
            for other in at.ring()
            if other not in self._grid
        )
        for a, b in (*self._walls, *border):
            for step in range(6):
                lines.take(Box.centred(between(point(a), point(b), step / 5), 4, 4))
        for at in (at for road in self._visible.roads for at in road_points(road, self._grid)):
            lines.take(Box.centred(at, 4, 4))
        for at, mark in sorted(self._visible.marks.items(), key=lambda item: item[1].place.count is None):
            options = [option for option in self._name_spots(at, mark.name) if self._space.is_free(option[0])]
            if options:
                box, words, size = next(
                    (option for option in options[:24] if lines.is_free(option[0])), options[0]
                )
                self._named.take(self._space.take(box))
                style = {"font_weight": "600", **({"font_style": "italic"} if mark.secret else {})}
                yield label_background(
                    box, 3, fill=scenery_of(self._visible.land.terrain[at]).tint
                ) + svg.lines_of_text(words, box.centre, size, "middle", **style)

    def _name_spots(self, at: Hex, name: str) -> Iterator[tuple[Box, list[str], float]]:
        x, y = point(at.centre)
        for points in (6.5, 5.8) if name else ():
            size = points * svg.POINT / self._millimetres
            for dx, below in _BELOW_A_PLACE:
                dy = below + 22 * self._crowded
                for room in (max(80, size * 6), max(60, size * 4), max(130, size * 9)):
                    words = svg.wrap(name, size, room)
                    width = max(svg.text_width(line, size) for line in words) + 4
                    height = len(words) * size * svg.LEADING
                    left = min(max(x + dx - width / 2, self._bounds.left), self._bounds.right - width)
                    box = Box(left, y + dy, left + width, y + dy + height)
                    if len(words) < 4 and box.bottom <= self._bounds.bottom and left >= self._bounds.left:
                        yield box, words, size

    def _sketches(self, at: Hex) -> Iterator[tuple[float, str]]:
        """Each with the height of its foot, so that nearer ones can be drawn over farther."""
        terrain, (x, y) = self._visible.land.terrain[at], point(at.centre)
        scenery, rng, marked = (
            scenery_of(terrain),
            Random(f"{at} {self._grid.columns}"),
            at in self._visible.marks,
        )
        width, height = scenery.size
        if self._crowded:
            scale = min(2, 54 / width, 38 / height)
            if scenery.spots and not marked:
                yield y, svg.placed(scenery.sketch(rng), (x, y + 12 + height * scale / 2), scale)
            return
        if terrain.symbol == "volcano":
            yield y, svg.placed(scenery.sketch(rng), (x, y + 27))
            return
        mirror = rng.choice((-1, 1))
        fences = [
            heading((x, y), point(other.centre))
            for other in at.ring()
            if other not in self._grid or side_between(at, other) in self._walls
        ]
        for dx, dy in _BESIDE_A_PLACE if marked and scenery.spots else scenery.spots:
            foot = x + dx * mirror + rng.uniform(-2, 2), y + dy + rng.uniform(-2, 2)
            scale = rng.uniform(0.9, 1.08) * (min(0.9, 23 / width) if marked else 1)
            for east, south in fences:
                # Step back from a line or the border, by as much as the sketch would overhang it.
                reach = (foot[0] - x) * east + (foot[1] - y) * south + abs(east) * width * scale / 2
                foot = moved(foot, (east, south), -max(0, reach - 38))
            box = Box(
                foot[0] - width * scale / 2, foot[1] - height * scale, foot[0] + width * scale / 2, foot[1]
            )
            if self._space.is_free(box.grown(-width * scale * 0.12)):
                yield foot[1], svg.placed(scenery.sketch(rng), foot, scale)

    def _course(self, line: Line) -> tuple[str, str]:
        gaps = [index for index, side in enumerate(line.sides) if side in line.crossings]
        return course(
            line.edge.symbol or "wall", [point(corner) for corner in line.corners], gaps, self._weight
        )

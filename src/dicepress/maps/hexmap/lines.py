"""Rivers, ridges and whatever else runs along the sides of hexes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from dicepress.dice.stream import Stream
from dicepress.maps.hexmap.grid import Corner, Side, corners_by, hexes_at, hexes_by, side_of
from dicepress.maps.hexmap.land import Land
from dicepress.model.maps import Edge

_HEADINGS = ((1, 0), (1, 3), (-1, 3), (1, 1), (0, 3), (-1, 1))
"""Multiply a corner's x and y by one of these to tell how far along a bearing it lies."""


@dataclass
class Line:
    edge: Edge
    corners: list[Corner]
    """A river's are from its source to its mouth."""
    crossings: list[Side]

    @property
    def sides(self) -> list[Side]:
        return [side_of(a, b) for a, b in pairwise(self.corners)]


def roll_lines(land: Land, edges: Sequence[Edge], counts: Sequence[int], stream: Stream) -> list[Line]:
    """Rivers come first, and nothing crosses anything else. A map with no room left gets fewer than asked."""
    finder = _LineFinder(land)
    lines = []
    for edge, count in sorted(zip(edges, counts, strict=True), key=lambda pair: pair[0].symbol != "river"):
        own_stream = stream.child(edge.name)
        for _ in range(count):
            corners = (
                finder.river(edge, own_stream) if edge.symbol == "river" else finder.barrier(edge, own_stream)
            )
            if len(corners) < 2:
                break
            lines.append(line := Line(edge, corners, []))
            line.crossings = finder.crossings(line) if edge.crossing else []
    return lines


class _LineFinder:
    def __init__(self, land: Land) -> None:
        self._land = land
        meeting = {
            corner: [at for at in hexes_at(corner) if at in land.grid]
            for corner in dict.fromkeys(corner for at in land.grid.hexes for corner in at.corners)
        }
        self._meeting = {corner: hexes for corner, hexes in meeting.items() if len(hexes) > 1}
        self._height = {
            corner: sum(land.heights[at] for at in hexes) * 6 // len(hexes)
            for corner, hexes in self._meeting.items()
        }
        self._shore = {
            corner
            for corner, hexes in self._meeting.items()
            if len(hexes) < 3 or any(land.terrain[at].symbol == "water" for at in hexes)
        }
        self._used: dict[Corner, Edge] = {}
        self._falls = self._drainage()

    def _drainage(self) -> dict[Corner, list[Corner]]:
        """For each corner from which water can get away, the next corners that it may run down to."""
        falls: dict[Corner, list[Corner]] = {corner: [] for corner in self._shore}
        for corner in sorted(self._height, key=self._height.__getitem__):
            lower = [
                at for at in corners_by(corner) if at in falls and self._height[at] < self._height[corner]
            ]
            if lower and corner not in self._shore:
                falls[corner] = sorted(lower, key=self._height.__getitem__)
        return falls

    def river(self, edge: Edge, stream: Stream) -> list[Corner]:
        """The best of some courses from springs on high ground: long, and apart from other rivers."""
        springs = [
            corner
            for corner in self._height
            if self._falls.get(corner)
            and corner not in self._used
            and any(self._land.is_on(at, edge.on) for at in self._meeting[corner])
        ]
        courses = [self._run_down(stream.choice(springs), stream) for _ in range(40 if springs else 0)]
        return self._claim(
            edge, max(courses, key=lambda course: len(course) - self._crowding(course), default=[])
        )

    def _run_down(self, spring: Corner, stream: Stream) -> list[Corner]:
        course = [spring]
        while course[-1] not in self._used and (ways := self._falls[course[-1]]):
            # Water keeps off the border while it can, and mostly takes the steepest way.
            ways = [at for at in ways if len(self._meeting[at]) == 3] or ways
            course.append(ways[0] if stream.below(3) else stream.choice(ways))
        return course

    def _crowding(self, corners: Sequence[Corner]) -> int:
        return sum(other in self._used for corner in corners[:-2] for other in corners_by(corner))

    def barrier(self, edge: Edge, stream: Stream) -> list[Corner]:
        """The best of some lines: long, apart from the others, and for a ridge, high."""
        free = [corner for corner in self._height if self._allows(edge, corner) and corner not in self._shore]
        if edge.symbol == "ridge":
            free = sorted(free, key=self._height.__getitem__)[len(free) * 2 // 3 :]
        reach = {"crevasse": 1, "ridge": 4}.get(edge.symbol or "", 7) + stream.below(2)
        tries = [self._trace(edge, stream.choice(free), reach, stream) for _ in range(10 if free else 0)]
        top = max(self._height.values(), default=0) + 1

        def score(line: list[Corner]) -> int:
            height = (
                sum(map(self._height.__getitem__, line)) * 10 // top
                if edge.symbol == "ridge"
                else 8 * len(line)
            )
            return height - 8 * self._crowding(line)

        return self._claim(edge, max(tries, key=score, default=[]))

    def _allows(self, edge: Edge, corner: Corner) -> bool:
        hexes = self._meeting.get(corner, ())
        return corner not in self._used and sum(self._land.is_on(at, edge.on) for at in hexes) > (not edge.on)

    def _trace(self, edge: Edge, start: Corner, reach: int, stream: Stream) -> list[Corner]:
        line, (east, south) = [start], stream.choice(_HEADINGS)
        for sign in (1, -1):
            line.reverse()
            for _ in range(reach):
                x, y = line[-1]
                ahead = [
                    at
                    for at in corners_by(line[-1])
                    if sign * ((at[0] - x) * east + (at[1] - y) * south) >= 0
                    and at not in line
                    and self._allows(edge, at)
                    and len(self._meeting[at]) + len(self._meeting[line[-1]]) > 4
                    and any(self._land.is_on(hex_, edge.on) for hex_ in hexes_by(side_of(line[-1], at)))
                ]
                if not ahead:
                    break
                high = edge.symbol == "ridge"
                line.append(max(ahead, key=self._height.__getitem__) if high else stream.choice(ahead))
        return line

    def _claim(self, edge: Edge, corners: list[Corner]) -> list[Corner]:
        self._used.update(dict.fromkeys(corners, edge))
        return corners

    def crossings(self, line: Line) -> list[Side]:
        """One in every six sides or so: where a ridge is lowest, and in the middle of anything else.

        A level side has a hex's number under it, so slanting ones come first.
        """
        inner = line.sides[1:-1]
        inner = [side for side in inner if side[0][1] != side[1][1]] or inner
        count = (len(inner) + 4) // 5
        stretches = [inner[len(inner) * at // count : len(inner) * (at + 1) // count] for at in range(count)]
        if line.edge.symbol != "ridge":
            return [stretch[len(stretch) // 2] for stretch in stretches]
        return [
            min(stretch[1:-1] or stretch, key=lambda side: sum(map(self._height.__getitem__, side)))
            for stretch in stretches
        ]

"""Sets rooms on the grid, never overlapping, and nudges them until corridors are short and straight."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from dicepress.maps.drawing.geometry import Box, Point, crosses, cuts
from dicepress.maps.dungeon.floorplan.packing import pack
from dicepress.maps.dungeon.floorplan.plan import Cell, Rect
from dicepress.maps.graph import Link, neighbours_of

_CROSSING_COST = 14
"""What a crossing costs, in squares of corridor."""
_SHIFT = 4096
"""Keeps the bits that stand for columns positive."""


def place(
    sizes: Sequence[Cell],
    links: Sequence[Link],
    weak_links: Sequence[Link],
    aspect: float,
    gap: int,
    rng: Random,
) -> list[Rect]:
    """Rooms at least `gap` apart, on a page `aspect` times as wide as it is high.

    `weak_links` are more links, which are kept short only where that costs little.
    """
    areas = [(width + gap) * (height + gap) for width, height in sizes]
    loops = max(0, len(links) - len(sizes) + 1)
    area = sum(areas) * (1.27 + min(1.0, loops / len(sizes)))
    page = math.sqrt(area * aspect), math.sqrt(area / aspect)
    centres = pack([math.sqrt(each) * 1.12 for each in areas], links, weak_links, page, rng)
    floor = _Floor(links, weak_links, len(sizes), Box.centred((0, 0), page[0] - gap, page[1] - gap), gap)
    for room in sorted(range(len(sizes)), key=lambda room: math.hypot(*centres[room]) - areas[room] / 8):
        floor.put_near(room, centres[room], sizes[room])
    for _ in range(8 if len(sizes) < 200 else 4):
        if not sum(floor.improve(room) for room in range(len(sizes))):
            break
    return [floor.rects[room] for room in range(len(sizes))]


def _facing(start: int, length: int, other: int, other_length: int) -> int:
    """The squares along which two walls face one another, but for their corners."""
    inset, other_inset = length > 2, other_length > 2
    end = min(start + length - inset, other + other_length - other_inset)
    return end - max(start + inset, other + other_inset)


class _Floor:
    def __init__(
        self, links: Sequence[Link], weak_links: Sequence[Link], rooms: int, page: Box, gap: int
    ) -> None:
        self.neighbours = neighbours_of(rooms, links)
        self.weak_links = neighbours_of(rooms, weak_links)
        self.page = page
        self.gap = gap
        self.rects: dict[int, Rect] = {}
        self.rows: dict[int, int] = {}
        """The squares under rooms, a bit for each."""

    def put_near(self, room: int, centre: Point, size: Cell) -> None:
        """Puts a room on the free spot nearest to where it is wanted."""
        x, y = round(centre[0] - size[0] / 2), round(centre[1] - size[1] / 2)
        for reach in count():
            for dx in range(-reach, reach + 1):
                for dy in sorted({reach - abs(dx), abs(dx) - reach}):
                    if self._is_free(rect := Rect(x + dx, y + dy, *size)):
                        self.rects[room] = rect
                        self._toggle(rect)
                        return

    def improve(self, room: int) -> bool:
        """Moves a room to the best spot nearby, and says whether it moved."""
        old = best = self.rects[room]
        self._toggle(old)
        spots = sorted((self._cost(room, rect), rect) for rect in self._spots(room) if self._is_free(rect))
        nearby = self._nearby(room)
        lowest = self._cost(room, old) + self._tangles(room, old, nearby) * _CROSSING_COST
        for cost, rect in spots[:24]:
            if cost >= lowest:
                break
            if (total := cost + self._tangles(room, rect, nearby) * _CROSSING_COST) < lowest:
                best, lowest = rect, total
        self.rects[room] = best
        self._toggle(best)
        return best != old

    def _spots(self, room: int) -> set[Rect]:
        x, y, width, height = self.rects[room]
        spots = {Rect(x + dx, y + dy, width, height) for dx in range(-2, 3) for dy in range(-2, 3)}
        for other in self.neighbours[room][:3]:
            spots.update(self._beside(self.rects[other], width, height))
        return spots

    def _beside(self, other: Rect, width: int, height: int) -> Iterator[Rect]:
        for gap in (self.gap, self.gap + 2):
            for x in range(other.x - width, other.x + other.width + 1):
                yield Rect(x, other.y - height - gap, width, height)
                yield Rect(x, other.y + other.height + gap, width, height)
            for y in range(other.y - height, other.y + other.height + 1):
                yield Rect(other.x - width - gap, y, width, height)
                yield Rect(other.x + other.width + gap, y, width, height)

    def _toggle(self, rect: Rect) -> None:
        bits = ((1 << rect.width) - 1) << (rect.x + _SHIFT)
        for y in range(rect.y, rect.y + rect.height):
            self.rows[y] = self.rows.get(y, 0) ^ bits

    def _is_free(self, rect: Rect) -> bool:
        x, top, width, height = rect
        gap, rows = self.gap, self.rows
        bits = ((1 << (width + 2 * gap)) - 1) << (x - gap + _SHIFT)
        for y in range(top - gap, top + height + gap):  # noqa: SIM110 (a generator is twice as slow)
            if rows.get(y, 0) & bits:
                return False
        return True

    def _cost(self, room: int, rect: Rect) -> float:
        """The length of a room's corridors, their bends, and how far it strays off the page."""
        x, y, width, height = rect
        left, top, right, bottom = self.page
        stray = max(0, left - x, x + width - right) + max(0, top - y, y + height - bottom)
        cost = stray * (1.5 + stray / 4)
        cost += sum(math.dist(rect.centre, self.rects[other].centre) for other in self.weak_links[room]) * 0.4
        for other in self.neighbours[room]:
            x2, y2, width2, height2 = self.rects[other]
            gap_x, gap_y = max(x2 - x - width, x - x2 - width2), max(y2 - y - height, y - y2 - height2)
            length = max(0, gap_x) + max(0, gap_y)
            facing = _facing(x, width, x2, width2) if gap_x < gap_y else _facing(y, height, y2, height2)
            cost += length + length * length / 16 + (1 / facing if facing > 0 else 4.5)
        return cost

    def _nearby(self, room: int) -> tuple[list[tuple[int, Box]], list[tuple[Point, Point, Link]]]:
        """The other rooms and corridors that this room's corridors might run into."""
        rects = self.rects
        left, top, right, bottom = Box.around(
            rects[at].centre for at in (room, *self.neighbours[room])
        ).grown(16)
        others = [at for at, (x, y, _, _) in rects.items() if left < x < right and top < y < bottom]
        links = {(min(a, b), max(a, b)) for a in others for b in self.neighbours[a] if room not in (a, b)}
        boxes = [(at, rects[at].box) for at in others if at != room]
        return boxes, [(rects[a].centre, rects[b].centre, (a, b)) for a, b in links]

    def _tangles(
        self, room: int, rect: Rect, nearby: tuple[list[tuple[int, Box]], list[tuple[Point, Point, Link]]]
    ) -> float:
        boxes, lines = nearby
        centre, own = rect.centre, rect.box
        tangles = sum(0.5 for a, b, _ in lines if cuts(a, b, own))
        for other in self.weak_links[room]:
            end = self.rects[other].centre
            tangles += sum(0.4 for a, b, link in lines if other not in link and crosses(centre, end, a, b))
        for other in self.neighbours[room]:
            end = self.rects[other].centre
            tangles += sum(1 for a, b, link in lines if other not in link and crosses(centre, end, a, b))
            tangles += sum(0.5 for at, box in boxes if at != other and cuts(centre, end, box))
        return tangles

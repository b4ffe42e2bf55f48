"""What is drawn inside a room: its number, its keys, a feature, and whatever splits it."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.geometry import Box, Point, between, chords, heading, is_inside, moved
from dicepress.maps.drawing.labels import TakenSpace, label_background
from dicepress.maps.dungeon.floorplan import symbols
from dicepress.maps.dungeon.floorplan.symbols import SQUARE


class Furnisher:
    """Fills one room. Each method gives SVG, which is empty if the thing does not fit."""

    def __init__(self, outline: Sequence[Point], space: TakenSpace, rng: Random) -> None:
        self._outline = outline
        self._box = Box.around(outline)
        self._space = space
        self._rng = rng

    def split(self, kind: str, doorways: Sequence[Point]) -> str:
        """A chasm or bars from wall to wall: clear of the doorways, and between them if it can be."""
        options = []
        for along in ((1, 0), (0, 1)):
            middle, *doors = (y * along[0] - x * along[1] for x, y in (self._box.centre, *doorways))
            for offset in (middle + step * SQUARE / 2 + 0.01 for step in (-2, -1, 0, 1, 2)):
                blocked = sum(abs(door - offset) < SQUARE * 0.7 for door in doors)
                parts = len({door < offset for door in doors})
                for ends in chords(self._outline, along, [offset]):
                    options.append(
                        (blocked * 99 - parts * 25 + abs(offset - middle) + math.dist(*ends) / 4, ends)
                    )
        start, end = min(options)[1]
        self._space.take(Box.around((start, end)).grown(5))
        steps = int(math.dist(start, end) / 6)
        points = [between(start, end, step / steps) for step in range(steps + 1)]
        if kind == "bars":
            dots = "".join(svg.dot(point, 1.6) for point in points[1:-1])
            return svg.path(svg.line((start, end)), stroke_width=0.7) + svg.path(
                dots, fill=svg.INK, stroke="none"
            )
        way, rng = heading(start, end), self._rng
        spine = [moved(point, way, 0, rng.uniform(-2.5, 2.5)) for point in points]
        banks = [[moved(point, way, 0, side * rng.uniform(1.5, 5)) for point in spine] for side in (1, -1)]
        return svg.path(svg.line([*banks[0], *banks[1][::-1]], closed=True), fill=svg.INK, stroke="none")

    def number(self, words: str, size: float, floor: str, *, aside: bool) -> str:
        """`aside` leaves the middle of the room to a feature."""
        width, height = svg.text_width(words, size) + 2, size * 0.9
        box, wanted_at = self._box, self._box.centre
        if aside:
            wide = box.width >= box.height
            shift = max(box.width, box.height) * 0.12 + max(width, height) / 2 + 6
            wanted_at = (wanted_at[0] - shift, wanted_at[1]) if wide else (wanted_at[0], wanted_at[1] - shift)
        spot = self._space.take_first(self._spots(wanted_at, width, height))
        spot = spot or self._space.take(Box.centred(box.centre, width, height))
        return label_background(spot, 3, fill=floor) + svg.text(words, spot.centre, size, font_weight="600")

    def key(self, letter: str, size: float) -> str:
        width = size * 0.55 + svg.text_width(letter, size) + 2
        corner = self._box.right, self._box.bottom
        spot = self._space.take_first(self._spots(between(self._box.centre, corner, 0.6), width, size))
        spot = spot or near(self._space, self._box.centre, width, size)
        drawn = svg.placed(symbols.KEY, (spot.left + size * 0.25, spot.centre[1]), size / 19)
        words = svg.text(letter, (spot.left + size * 0.58, spot.centre[1]), size, "start", font_weight="600")
        return label_background(spot, 3) + drawn + words

    def feature(self, name: str) -> str:
        if name == "pillars":
            return self._pillars()
        largest = min(self._box.width, self._box.height) * (0.55 if name in ("pool", "rubble") else 0.42)
        for size in (max(largest, 22), 26, 19, 15):
            if spot := self._space.take_first(self._spots(self._box.centre, size, size)):
                turned = name in ("altar", "tomb", "table") and self._box.height > self._box.width
                return svg.placed(symbols.FEATURES[name], spot.centre, size / SQUARE, 90 * turned)
        return ""

    def litter(self) -> str:
        """Path data for a few pebbles and cracks."""
        box, rng, strokes = self._box, self._rng, []
        for _ in range(round(box.width * box.height / SQUARE**2 / 6 * rng.random() * 2)):
            at = rng.uniform(box.left, box.right), rng.uniform(box.top, box.bottom)
            patch = Box.centred(at, 9, 9)
            if self._contains(patch) and self._space.is_free(patch):
                way = heading((0, 0), (rng.uniform(-1, 1), rng.uniform(-1, 1)))
                if rng.random() < 0.4:
                    strokes.append(
                        svg.line([moved(at, way, *step) for step in ((-4, 0), (-1, 1), (1, -1), (4, 0))])
                    )
                else:
                    strokes.append(svg.dot(at, rng.uniform(0.7, 1.4)) + svg.dot(moved(at, way, 3.5), 0.3))
        return "".join(strokes)

    def _pillars(self) -> str:
        """Pillars on the grid, one square in from the walls."""
        left, top, right, bottom = (round(edge / SQUARE) for edge in self._box)
        drawn = []
        for x in range(left + 1, right):
            for y in range(top + 1, bottom):
                in_row = (
                    y in (top + 1, bottom - 1) if right - left >= bottom - top else x in (left + 1, right - 1)
                )
                box = Box.centred((x * SQUARE, y * SQUARE), 7, 7)
                if in_row and self._contains(box.grown(3)) and self._space.take_first([box]):
                    drawn.append(svg.placed(symbols.PILLAR, box.centre))
        return "".join(drawn)

    def _contains(self, box: Box) -> bool:
        if len(self._outline) == 4:
            return all(map(self._box.contains, box.corners))
        return all(is_inside(corner, self._outline) for corner in box.corners)

    def _spots(self, wanted_at: Point, width: float, height: float) -> Iterator[Box]:
        """The boxes of a size that lie in the room, from the nearest to where one is wanted."""
        room, (x, y) = self._box, self._box.centre
        across, down = int((room.width - width) / 10), int((room.height - height) / 10)
        centres = [(x + 5 * i, y + 5 * j) for i in range(-across, across + 1) for j in range(-down, down + 1)]
        boxes = (
            Box.centred(at, width, height) for at in sorted(centres, key=lambda at: math.dist(at, wanted_at))
        )
        return (box for box in boxes if self._space.is_free(box) and self._contains(box.grown(1)))


def near(
    space: TakenSpace, point: Point, width: float, height: float, avoid: TakenSpace | None = None
) -> Box:
    """Takes the free box nearest to a point. It keeps off `avoid` too, if that does not move it far."""
    steps = sorted(
        ((i, j) for i in range(-12, 13) for j in range(-12, 13)), key=lambda step: math.hypot(*step)
    )
    boxes = [Box.centred((point[0] + 5 * i, point[1] + 5 * j), width, height) for i, j in steps]
    clear = (box for box in boxes[:130] if avoid and avoid.is_free(box))
    return space.take_first(clear) or space.take_first(boxes) or boxes[0]

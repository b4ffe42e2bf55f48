"""A lino block in two inks. Paint from back to front: each call covers what is under it."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

import numpy as np
import shapely
from _handbook_art.kit import marks
from _handbook_art.kit.marks import Flow
from _handbook_art.kit.outlines import Area, Lines, area, pieces, points_of
from _theme_art import svg
from _theme_art.shapes import polar
from shapely import Geometry, affinity

INK, SPOT, PAPER = "#1d1a17", "#b5371f", "#fff"
FINENESS = 5
"""Points are written as whole numbers, on a grid this many times finer than the drawing's."""


class Block:
    def __init__(self, seed: str, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.chance = Random(seed)
        self.light = -130.0
        """Where the light comes from, in degrees clockwise from east."""
        self._inks: dict[str, Geometry] = {INK: shapely.Polygon(), SPOT: shapely.Polygon()}
        self._pale: list[Geometry] = []
        self._moves: list[list[float]] = []

    def paint(self, colour: str, *parts: Area) -> Geometry:
        form = area(*parts)
        placed = self._placed(form)
        for ink, inked in self._inks.items():
            self._inks[ink] = _flat(inked | placed if ink == colour else inked - placed)
        return form

    def ink(self, *parts: Area, gap: float = 0, join: Area = "", colour: str = INK) -> Geometry:
        """A solid mass. A line `gap` wide parts it from what is behind, except within `join`."""
        form = area(*parts)
        if gap:
            self.paint(PAPER, form.buffer(gap, 3) - area(join))
        return self.paint(colour, form)

    def spot(self, *parts: Area, gap: float = 0) -> Geometry:
        return self.ink(*parts, gap=gap, colour=SPOT)

    def clear(self, *parts: Area) -> Geometry:
        """A mass of bare paper."""
        self._pale.append(self._placed(area(*parts)))
        return self.paint(PAPER, *parts)

    def outlined(self, *parts: Area, edge: float = 1.2, join: Area = "", colour: str = PAPER) -> Geometry:
        """A pale mass in a line of ink, which is heavier on the side away from the light."""
        form, shift = area(*parts), polar(-edge * 0.45, self.light)
        rim = affinity.translate(form.buffer(edge, 3), shift.real, shift.imag)
        self.paint(INK, rim - area(join))
        self._pale.append(self._placed(form))
        return self.paint(colour, form)

    def cut(self, lines: Lines, width: float = 1.4) -> None:
        """Tapered white gouges."""
        self.paint(PAPER, marks.strokes(lines, width))

    def line(self, lines: Lines, width: float = 1.4, colour: str = INK) -> None:
        """Tapered strokes of ink."""
        self.paint(colour, marks.strokes(lines, width))

    def dark(
        self,
        form: Area,
        flow: Flow,
        length: float = 12,
        lit: float = 0.5,
        pitch: float = 3.2,
        gap: float = 1.2,
        join: Area = "",
        colour: str = INK,
    ) -> Geometry:
        """A black mass, gouged along the flow where the light strikes it. A length of 0 cuts scales."""
        solid = self.ink(form, gap=gap, join=join, colour=colour)
        tone = marks.lighting(_rounded(solid), self.light, lit)
        self.paint(PAPER, _texture(solid.buffer(-1.1), flow, pitch, length, tone))
        return solid

    def pale(
        self,
        form: Area,
        flow: Flow,
        length: float = 30,
        shade: float = 0.45,
        pitch: float = 2.8,
        edge: float = 1.2,
        join: Area = "",
        colour: str = PAPER,
    ) -> Geometry:
        """A white mass, hatched along the flow where it is in shadow. A length of 0 draws scales."""
        solid = self.outlined(form, edge=edge, join=join, colour=colour)
        tone = marks.lighting(_rounded(solid), self.light + 180, shade)
        self.paint(INK, _texture(solid.buffer(0.5), flow, pitch, length, tone))
        return solid

    def hatch(
        self,
        form: Area,
        flow: Flow,
        colour: str = INK,
        length: float = 30,
        pitch: float = 3,
        tone: float = 0.6,
    ) -> None:
        """An even field of marks. A length of 0 gives scales."""
        self.paint(colour, _texture(area(form), flow, pitch, length, lambda _: tone))

    def sun(self, x: float, y: float, radius: float, colour: str = SPOT) -> Geometry:
        """A disc, with the stray cuts that clearing round it leaves near its rim."""
        centre, chance = complex(x, y), self.chance
        form = self.paint(colour, f"{x},{y},{2 * radius}")
        arcs = []
        for start in range(0, 360, 40):
            reach, sweep = radius - chance.uniform(2.5, 8), chance.uniform(3, 8)
            arcs.append([centre + polar(reach, start + sweep * n) for n in range(7)])
        self.cut(arcs, 0.9)
        return form

    def ground(self, left: float, right: float, y: float, depth: float = 10) -> None:
        """A patch of level strokes for something to stand on."""
        lines = []
        for row in range(int(depth / 2.6) + 1):
            start, end = (
                edge + by * (row * 7 + self.chance.uniform(0, 14)) for edge, by in ((left, 1), (right, -1))
            )
            level = y + row * 2.9
            lines.append(
                marks.strokes(f"{start},{level} {(start + end) / 2},{level - 1} {end},{level}", 4 - row * 0.7)
            )
        self.ink(*lines)

    @contextmanager
    def moved(
        self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False
    ) -> Iterator[None]:
        """Within this, 0,0 is at that point: for drawing a head upright, or one thing several times."""
        by, side = polar(scale, turn), -1 if flip else 1
        self._moves.append([by.real * side, -by.imag, by.imag * side, by.real, x, y])
        yield
        self._moves.pop()

    def printed(self) -> bytes:
        """The SVG. Paper lies close under the inks, so that the picture also reads on a dark screen."""
        frame = shapely.box(0, 0, self.width, self.height)
        inks = {colour: _uneven(inked) & frame for colour, inked in self._inks.items()}
        backing = area(*inks.values(), *self._pale).simplify(0.2).buffer(4, 2).buffer(-2.8, 2)
        backing = (
            area(backing, *(hole.buffer(0.1) for hole in pieces(frame - backing) if hole.area < 40)) & frame
        )
        layers = [(PAPER, backing, 0.3), (SPOT, _trapped(inks[SPOT], inks[INK]), 0.2), (INK, inks[INK], 0.17)]
        box = (0, 0, round(self.width * FINENESS), round(self.height * FINENESS))
        return svg.drawing(box, *(svg.fill_with_holes(colour, _rings(*layer)) for colour, *layer in layers))

    def _placed(self, form: Geometry) -> Geometry:
        for move in reversed(self._moves):
            form = affinity.affine_transform(form, move)
        return form


def _flat(form: Geometry) -> Geometry:
    """Without the stray lines and points that cutting may leave."""
    return shapely.MultiPolygon(pieces(form))


def _rounded(form: Geometry) -> Geometry:
    """Without tufts, which would catch the light meant for the body."""
    core = form.buffer(-1.5, 2).buffer(1.5, 2)
    return form if core.is_empty else core


def _texture(form: Geometry, flow: Flow, pitch: float, length: float, tone: marks.Tone) -> Geometry:
    if form.is_empty:
        return form
    return marks.field(form, flow, pitch, length, tone) if length else marks.scales(form, flow, pitch, tone)


def _uneven(form: Geometry) -> Geometry:
    """With the slight wander of a knife."""

    def wander(points: np.ndarray) -> np.ndarray:
        x, y = points.T
        return points + 0.22 * np.stack(
            [np.sin(y / 2.3 + 2 * np.sin(x / 7)), np.sin(x / 2.7 + 2 * np.sin(y / 6))], 1
        )

    return _flat(shapely.make_valid(shapely.transform(form.segmentize(5), wander), method="structure"))


def _trapped(spot: Geometry, ink: Geometry) -> Geometry:
    """The spot colour, run a little way under the black so that no paper shows between them."""
    return spot.buffer(0.05, 1) | (spot.buffer(2.5, 2).buffer(-1.7, 2) & ink.buffer(0.05, 1))


def _rings(form: Geometry, tolerance: float) -> Iterator[list[list[complex]]]:
    for piece in pieces(form):
        rings = [shapely.Polygon(ring) for ring in (piece.exterior, *piece.interiors)]
        kept = [points_of(ring.simplify(tolerance))[:-1] for ring in rings if ring.area > 0.45]
        if kept:
            yield [
                [complex(round(at.real * FINENESS), round(at.imag * FINENESS)) for at in ring]
                for ring in kept
            ]

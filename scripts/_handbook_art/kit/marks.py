"""The marks of a gouge, as areas: single strokes, and fields of them that follow a form."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

import numpy as np
import shapely
from _handbook_art.kit.outlines import Area, Lines, area, paths, pieces, points_of, spaced, spine
from _theme_art.shapes import Shape, curve, pointed, polar, stroke
from shapely import Geometry

Flow = Lines | float
"""Guide lines that marks run alongside, or one direction in degrees clockwise from east."""
Tone = Callable[[complex], float]
"""How wide a mark is at a point, from 0 to 1."""


def strokes(lines: Lines, width: float) -> Geometry:
    """Each comes to a point at both ends."""
    return area(*(pointed(line, width) for line in paths(lines)))


def rods(lines: Lines, width: float) -> Geometry:
    """Lines of one width."""
    tracks = [shapely.LineString([(at.real, at.imag) for at in line]) for line in paths(lines)]
    return area(*(track.buffer(width / 2, 2) for track in tracks))


def spikes(lines: Lines, gap: float, length: float, lean: float = 0, width: float = 0) -> Geometry:
    """Teeth, icicles or bristles, on the right of a line as it is walked. A negative length: the left."""
    chance, found = Random(f"{gap} {length}"), []
    for line in paths(lines):
        for at, along in spaced(line, gap):
            tip = at + along * polar(length * chance.uniform(0.65, 1.2), 90 + lean + chance.uniform(-7, 7))
            half = along * (width or gap) / 2
            found.append([at - half, tip, at + half, at - (tip - at) * 0.15])
    return area(*found)


def shaggy(form: Area, flow: Flow, length: float = 7, gap: float = 4, within: Area | None = None) -> Geometry:
    """The form, with tufts along its edge that stream with the flow."""
    chance, heading, solid, tufts = Random(1), _heading(flow), area(form), []
    zone = area(within) if within is not None else solid.buffer(1)
    for piece in pieces(shapely.orient_polygons(solid)):
        for at, along in spaced(points_of(piece.exterior), gap):
            stream, out = heading(at), along * -1j
            if (stream / out).real > -0.5 and shapely.contains_xy(zone, at.real, at.imag):
                reach = length * chance.uniform(0.5, 1.3)
                root, tip = at - out * gap * 0.4 - stream * 2, at + (stream + out * 0.4) * reach
                tufts.append(stroke(curve(root, at + stream * reach / 3, tip, 3), lambda t: gap * (1 - t)))
    return area(solid, *tufts)


def field(form: Area, flow: Flow, gap: float, length: float, tone: Tone, weight: float = 0.6) -> Geometry:
    """Marks `gap` apart and about `length` long: short for fur, long for folds and hatching."""
    chance, solid, marks = Random(2), area(form), []
    for line in _streamlines(solid, _heading(flow), gap, chance):
        for run in _dashes(line, length / _STEP, tone, chance):
            widths = [gap * weight * tone(at) * chance.uniform(0.9, 1.1) for at in run]
            last = len(run) - 1
            tips = [min(1, min(n, last - n) / min(3, last / 2)) ** 0.7 for n in range(last + 1)]
            sizes = [width * tip for width, tip in zip(widths, tips, strict=True)]
            marks.append(stroke(run, lambda t, sizes=sizes, last=last: sizes[round(t * last)]))
    return area(*marks) & solid


def scales(form: Area, flow: Flow, size: float, tone: Tone) -> Geometry:
    """Crescents that bulge with the flow: scales, feathers, mail or fleece."""
    solid, heading, marks = area(form), _heading(flow), []
    for row, line in enumerate(_streamlines(solid, heading, size, Random(3))):
        for at, along in spaced(line, size * 0.85)[row % 2 :]:
            if (depth := tone(at)) > _FAINTEST:
                nose = along * size * math.copysign(1, (along / heading(at)).real)
                rim = [at + nose * offset for offset in (-0.45j, 0.33 - 0.27j, 0.46, 0.33 + 0.27j, 0.45j)]
                marks.append([*rim, at + nose * (0.34 - 0.42 * depth)])
    return area(*marks) & solid


def rings(limb: str, gap: float, width: float, span: tuple[float, float] = (-1, 1)) -> Geometry:
    """Curved strokes across a limb, as on a worm or a rope. `span` runs from its left side to its right."""
    joints, marks = spine(limb), []
    for at, along in spaced([point for point, _ in joints], gap):
        radius = min(joints, key=lambda joint, at=at: abs(joint[0] - at))[1] / 2
        start, end = (at + along * 1j * radius * side for side in span)
        marks.append(pointed(curve(start, (start + end) / 2 + along * abs(end - start) / 4, end, 4), width))
    return area(*marks)


def specks(form: Area, count: int, size: float) -> Geometry:
    """Chips scattered over a form: snow, grit or sparks."""
    chance, solid, chips = Random(count), area(form), []
    left, top, right, bottom = solid.bounds
    while len(chips) < count:
        at = complex(chance.uniform(left, right), chance.uniform(top, bottom))
        if shapely.contains_xy(solid, at.real, at.imag):
            radius, turn = size * chance.uniform(0.3, 0.65), chance.uniform(0, 72)
            chips.append([at + polar(radius, turn + 72 * corner) for corner in range(5)])
    return area(*chips)


def cracks(form: Area, size: float, width: float) -> Geometry:
    """The joints between plates about `size` across: dried mud, lava or ice. Their widths vary."""
    chance, solid = Random(4), area(form)
    left, top, right, bottom = solid.buffer(size).bounds
    grid = [(x, y) for x in np.arange(left, right, size) for y in np.arange(top, bottom, size)]
    seeds = shapely.MultiPoint([[along + size * chance.uniform(-0.5, 0.5) for along in at] for at in grid])
    cells = pieces(shapely.voronoi_polygons(seeds, ordered=True))
    return solid - area(*(cell.buffer(-width * chance.uniform(0.15, 0.85)) for cell in cells))


def lighting(form: Area, degrees: float, level: float) -> Tone:
    """The brightness of the form, as if rounded and lit from that direction. 0.5 lights about half."""
    solid = area(form)
    left, top, right, bottom = solid.buffer(5).bounds
    xs, ys = np.meshgrid(np.arange(left, right, _STEP), np.arange(top, bottom, _STEP))
    inside, swell = shapely.contains_xy(solid, xs, ys), np.zeros(xs.shape)
    for _ in range(250):  # The form is blown up like a balloon.
        swell = inside * (sum(np.roll(swell, by, axis) for by in (1, -1) for axis in (0, 1)) / 4 + 1)
    down, across = np.gradient(np.sqrt(swell))
    light = polar(1, degrees)
    facing = -(across * light.real + down * light.imag) / np.sqrt(0.6 + across**2 + down**2)
    bright = np.clip(facing * 1.15 + 2 * level - 0.8, 0, 1)

    def tone(at: complex) -> float:
        row = min(max(round((at.imag - top) / _STEP), 0), bright.shape[0] - 1)
        return float(bright[row, min(max(round((at.real - left) / _STEP), 0), bright.shape[1] - 1)])

    return tone


_STEP = 1.5
_FAINTEST = 0.2
"""A thinner mark would not print."""


def _heading(flow: Flow) -> Callable[[complex], complex]:
    if isinstance(flow, int | float):
        return lambda _: polar(1, flow)
    places, directions = np.array([pair for line in paths(flow) for pair in spaced(line, 4)]).T

    def heading(at: complex) -> complex:
        blend = complex((directions / (abs(places - at) ** 4 + 20)).sum())
        return blend / (abs(blend) or 1) or 1

    return heading


def _streamlines(
    solid: Geometry, heading: Callable[[complex], complex], gap: float, chance: Random
) -> Iterator[Shape]:
    """Evenly spaced lines with the flow. Each is started beside an earlier one, and stops if it nears one."""
    shapely.prepare(solid)
    taken: dict[tuple[int, int], Shape] = {}

    def cell(at: complex) -> tuple[int, int]:
        return int(at.real // gap), int(at.imag // gap)

    def free(at: complex, room: float) -> bool:
        x, y = cell(at)
        near = (old for i in (x - 1, x, x + 1) for j in (y - 1, y, y + 1) for old in taken.get((i, j), ()))
        return all(abs(at - old) > room for old in near) and shapely.contains_xy(solid, at.real, at.imag)

    def traced(at: complex, step: float) -> Shape:
        line = [at]
        while len(line) < 400 and free(at := at + heading(at + heading(at) * step / 2) * step, gap * 0.62):
            turned_back = len(line) > 1 and abs(at - line[-2]) < _STEP
            if turned_back or (len(line) > 5 and abs(at - line[0]) < _STEP):
                break
            line.append(at)
        return line[1:]

    left, top, right, bottom = map(int, solid.bounds)
    seeds = [complex(x, y) for x in range(left, right, 3) for y in range(top, bottom, 3)]
    chance.shuffle(seeds)
    while seeds:
        if free(seed := seeds.pop(), gap * 0.93):
            line = [*traced(seed, -_STEP)[::-1], seed, *traced(seed, _STEP)]
            if len(line) > 2:
                for at, following in pairwise(line):
                    taken.setdefault(cell(at), []).append(at)
                    seeds += [at + (following - at) / _STEP * gap * side for side in (1j, -1j)]
                yield line


def _dashes(line: Shape, points: float, tone: Tone, chance: Random) -> Iterator[Shape]:
    """The line, broken into runs of about so many points, and wherever the tone is too faint."""
    run: Shape = []
    limit = points * chance.uniform(0.4, 1.3)
    for at in line:
        if tone(at) > _FAINTEST and len(run) <= max(limit, 3):
            run.append(at)
            continue
        if len(run) > 2:
            yield run
        run, limit = [at] if tone(at) > _FAINTEST else [], points * chance.uniform(0.7, 1.3)
    if len(run) > 2:
        yield run

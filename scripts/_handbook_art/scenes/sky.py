"""Skies, weather and water, which are all cut as rows of swelling lines."""

import math

from _handbook_art.kit.block import INK, PAPER, Block
from _handbook_art.kit.marks import Tone, specks, strokes
from _handbook_art.kit.outlines import Area, area, spine
from _theme_art.shapes import Shape, polar, rectangle, star, stroke
from shapely import Geometry

_STEP = 5


def box(left: float, top: float, right: float, bottom: float) -> Geometry:
    return area(rectangle(left, top, right - left, bottom - top))


def everything(b: Block) -> Geometry:
    return box(-5, -5, b.width + 5, b.height + 5)


def even(share: float) -> Tone:
    return lambda _: share


def fading(full: float, none: float, most: float = 1) -> Tone:
    """A tone that is `most` at one height, and nothing at another."""
    return lambda at: most * min(1, (none - at.imag) / (none - full))


def glow(x: float, y: float, reach: float, most: float = 1) -> Tone:
    """A tone that dies away from a point."""
    return lambda at: most * (1 - abs(at - complex(x, y)) / reach)


def swelling(b: Block, lines: list[Shape], pitch: float, tone: Tone, length: float) -> Geometry:
    """The lines broken into gouges, each as wide a share of the pitch as the tone says."""
    marks = []
    for line in lines:
        start = 0
        while start < len(line) - 2:
            count = max(3, round(length / _STEP * b.chance.uniform(0.45, 1.5)))
            run, weight = line[start : start + count], b.chance.uniform(0.8, 1.15)
            widths = [pitch * weight * min(1.3, tone(at)) for at in run]
            start += count - b.chance.choice((0, 1, 2)) if count > 4 else count
            if len(run) > 2 and max(widths) > b.chance.uniform(0.45, 0.9):
                marks.append(_gouge(run, widths))
    return area(*marks)


def _gouge(run: Shape, widths: list[float]) -> Shape:
    last = len(run) - 1
    return stroke(run, lambda t: max(0.3, widths[round(t * last)]) * abs(math.sin(math.pi * t)) ** 0.55)


def streaks(
    b: Block,
    form: Area,
    tone: Tone,
    colour: str = INK,
    pitch: float = 4.5,
    length: float = 90,
    wave: float = 3,
    turn: float = 0,
) -> None:
    """Lines that run level, or at `turn` degrees: a sky, mist, water or rain."""
    solid = area(form)
    left, top, right, bottom = solid.bounds
    middle, along = complex(left + right, top + bottom) / 2, polar(1, turn)
    reach = abs(complex(right - left, bottom - top)) / 2
    lines = []
    for row in range(round(2 * reach / pitch)):
        y = row * pitch - reach
        xs = range(-round(reach), round(reach), _STEP)
        line = [middle + along * complex(x, y + wave * math.sin(x / 47 + y / 31)) for x in xs]
        lines.append(
            [at for at in line if left - 20 < at.real < right + 20 and top - 9 < at.imag < bottom + 9]
        )
    b.paint(colour, swelling(b, lines, pitch, tone, length) & solid)


def mist(b: Block, top: float, thickest: float, turn: float = 0) -> None:
    """It thickens down from `top`, and hides all below `thickest`. `turn` tilts it about the middle."""
    slope = math.tan(math.radians(turn))
    rise, tone = slope * b.width / 2, fading(thickest, top, 1.25)
    zone = area(
        f"!-9,{top - rise} {b.width + 9},{top + rise} "
        f"{b.width + 9},{thickest + rise + 9} -9,{thickest - rise + 9}"
    )
    streaks(b, zone, lambda at: tone(at - 1j * slope * (at.real - b.width / 2)), PAPER, turn=turn)
    b.clear(
        f"!-9,{thickest - rise} {b.width + 9},{thickest + rise} "
        f"{b.width + 9},{b.height + 99} -9,{b.height + 99}"
    )


def halo(
    b: Block, form: Area, x: float, y: float, tone: Tone, colour: str = PAPER, pitch: float = 5.5
) -> None:
    """Rings round a moon or a lamp."""
    lines = []
    for ring in range(2, round(b.width / pitch)):
        radius, start = ring * pitch, b.chance.uniform(0, 360)
        count = round(math.tau * radius / _STEP)
        lines.append([complex(x, y) + polar(radius, start + 360 * n / count) for n in range(count)])
    b.paint(colour, swelling(b, lines, pitch, tone, 48) & area(form))


def rays(b: Block, form: Area, x: float, y: float, tone: Tone, colour: str = INK, count: int = 110) -> None:
    """Lines that spread from a point."""
    headings = [360 * (n + b.chance.uniform(-0.2, 0.2)) / count for n in range(count)]
    lines = [[complex(x, y) + polar(far, way) for far in range(20, 800, _STEP)] for way in headings]

    def widening(at: complex) -> float:
        return min(1.1, tone(at)) * abs(at - complex(x, y)) * math.tau / count / 20

    b.paint(colour, swelling(b, lines, 20, widening, 100) & area(form))


def stars(b: Block, form: Area, count: int) -> None:
    solid = area(form)
    left, top, right, bottom = solid.bounds
    places = [
        complex(b.chance.uniform(left, right), b.chance.uniform(top, bottom)) for _ in range(count // 9)
    ]
    bright = area(*(star(at, b.chance.uniform(3, 5.5), 1) for at in places))
    b.paint(PAPER, specks(solid, count, 2), bright & solid)


def billows(b: Block, puffs: str, colour: str = PAPER, line: str = INK, floor: float = 9999) -> None:
    """Cloud or smoke along a limb, drawn from its first point to its last and cut off level at `floor`."""
    above = box(-99, -99, b.width + 99, floor)
    for at, width in _heaped(b, puffs):
        lobes = [(at + polar(width * 0.3, turn + b.chance.uniform(-20, 20))) for turn in range(0, 360, 60)]
        form = area(*(f"{p.real},{p.imag},{width * b.chance.uniform(0.38, 0.55)}" for p in lobes))
        form = area(form, f"{at.real},{at.imag},{width * 0.6}")
        b.paint(line, form.buffer(1.2, 3) & above)
        b.paint(colour, form & above)
        arcs = []
        for ring in range(round(width / 13)):
            start, radius = b.chance.uniform(-25, 15) + ring * 7, width * 0.48 - ring * 3.4
            arcs.append([at + polar(radius, start + n * (19 - ring * 2)) for n in range(8)])
        b.paint(line, strokes(arcs, 1.7) & form & above)


def _heaped(b: Block, puffs: str) -> list[tuple[complex, float]]:
    heaps: list[tuple[complex, float]] = []
    for at, width in spine(puffs):
        if not heaps or abs(at - heaps[-1][0]) > width * 0.42:
            heaps.append((at, width))
    return [(at + polar(width * 0.14, b.chance.uniform(0, 360)), width) for at, width in heaps]


def birds(b: Block, flock: str, colour: str = INK) -> None:
    """Each is typed as "x,y,span"."""
    for bird in flock.split():
        x, y, span = map(float, bird.split(","))
        with b.moved(x, y, span / 20, b.chance.uniform(-22, 22)):
            b.paint(colour, "-10,-1! -5,-4 0,-1! 5,-5 10,-3! 5,-2.4 1,2! 0,3.5! -1.5,1.6! -5,-1.6")

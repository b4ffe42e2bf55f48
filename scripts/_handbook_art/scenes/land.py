"""Mountains, rock, pasture and trees. The light is always from the left."""

import math
from itertools import pairwise

import shapely
from _handbook_art.kit.block import INK, PAPER, Block
from _handbook_art.kit.marks import Tone, strokes
from _handbook_art.kit.outlines import Area, area, oval, paths, pieces, spaced
from _handbook_art.scenes.sky import even, swelling
from _theme_art.shapes import Shape, curve, polar, polygon, stroke, tapered
from shapely import Geometry, affinity


def jagged(b: Block, line: str | Shape, depth: float = 0.13, finest: float = 9) -> Shape:
    """Straight lines between the points, broken until none is longer than `finest`."""

    def broken(start: complex, end: complex) -> Shape:
        if abs(end - start) < finest:
            return [end]
        aside = complex(b.chance.uniform(0.35, 0.65), b.chance.uniform(-depth, depth))
        middle = start + (end - start) * (aside if abs(end - start) < 45 else complex(0.5, aside.imag / 3))
        return broken(start, middle) + broken(middle, end)

    points = polygon(line) if isinstance(line, str) else line
    return points[:1] + [at for pair in pairwise(points) for at in broken(*pair)]


def below(b: Block, line: Shape) -> Geometry:
    return area([*line, complex(line[-1].real, b.height + 9), complex(line[0].real, b.height + 9)])


def scattered(b: Block, form: Geometry, room: float) -> Shape:
    """Points within the form, each with about so much room across."""
    left, top, right, bottom = form.bounds
    grid = [
        complex(left + (x + b.chance.random()) * room, top + (y + b.chance.random()) * room)
        for y in range(int((bottom - top) / room) + 1)
        for x in range(int((right - left) / room) + 1)
    ]
    return [at for at in grid if shapely.contains_xy(form, at.real, at.imag)]


def peak(b: Block, skyline: str, grain: float = 22, snow: str = PAPER, shade: str = INK) -> Geometry:
    """A snowy mountain, typed from its left foot to its right. `grain` is the size of its buttresses."""
    ridge = jagged(b, skyline)
    summit, foot = min(ridge, key=lambda at: at.imag), max(at.imag for at in ridge)
    form = area([*ridge, complex(ridge[-1].real, foot + 1), complex(ridge[0].real, foot + 1)])
    arete, side = [summit], 1
    while arete[-1].imag < foot:
        arete.append(
            arete[-1] + complex(side * b.chance.uniform(0.2, 0.8), b.chance.uniform(0.6, 1.2)) * grain
        )
        side = -side
    shadow = form & area([summit - 50j, *jagged(b, arete), arete[-1] + 999, summit + 999 - 50j])
    lit = form - shadow
    rim = form.buffer(1.3, 2)
    b.paint(PAPER, form.buffer(2.8, 2) & affinity.translate(form.envelope.buffer(9), 0, -11))
    b.paint(shade, rim & affinity.translate(form.envelope.buffer(9), 0, -10))
    b.paint(snow, lit)
    tops = [at - grain * 0.3 for at in arete[2::2]] + scattered(b, lit, grain * 1.75)
    b.paint(shade, area(*(_spur(b, at, grain, 1) for at in tops)) & form)
    gullies = [_spur(b, at, grain * 0.62, -1) for at in scattered(b, shadow, grain * 1.7)]
    falls = [_fall(b, at, grain, 58) for at in scattered(b, shadow, grain * 0.62)]
    b.paint(snow, area(*gullies, strokes(falls, 1.1)) & shadow.buffer(-1.5))
    b.paint(
        shade, strokes([_fall(b, at, grain * 0.7, 125) for at in scattered(b, lit, grain * 0.8)], 0.9) & lit
    )
    return form


def _fall(b: Block, at: complex, length: float, degrees: float) -> Shape:
    reach = polar(length * b.chance.uniform(0.5, 1.2), degrees + b.chance.uniform(-6, 6))
    return [at, at + reach / 2, at + reach]


def _spur(b: Block, top: complex, size: float, side: int) -> Geometry:
    """A rib of rock that zigzags down a slope, with hatching that trails from its far side."""
    steps, rib = b.chance.randint(4, 7), [top]
    for step in range(steps):
        across = b.chance.uniform(-0.6, -0.25) if step % 2 == 0 else b.chance.uniform(-0.1, 0.16)
        rib.append(rib[-1] + complex(across * side, b.chance.uniform(0.3, 0.6)) * size)
    fall, far, hatching = complex(0.62 * side, 0.78) * size, [], []
    for n, (at, _) in enumerate(places := spaced(rib, 3.6)):
        swell = math.sin(math.pi * ((n + 0.5) / len(places)) ** 0.6)
        far.append(at + fall * swell * b.chance.uniform(0.2, 0.42))
        reach = fall * swell * b.chance.uniform(0.6, 1.05)
        hatching.append([at, at + reach / 2, at + reach])
    return area([*rib, *far[::-1]], strokes(hatching, 1.5))


def hill(b: Block, skyline: str, colour: str = INK, depth: float = 45, most: float = 0.5) -> Geometry:
    """A smooth slope, with lines that follow its crest and die away below it."""
    crest = [at for at, _ in spaced(paths(skyline)[0], 5)]
    form = below(b, paths(skyline)[0])
    b.paint(PAPER if colour == INK else INK, form.buffer(1.4, 2))
    b.paint(colour, form)
    marks = []
    for row in range(1, round(depth / 4)):
        weight = most * (1 - row * 4 / depth) + 0.08
        line = [at + row * 4.2j for at in crest]
        marks.append(swelling(b, [line], 4, even(weight), 14 + 60 * weight))
    b.paint(PAPER if colour == INK else INK, area(*marks) & form)
    return form


def crag(b: Block, outline: str, grain: float = 26, lit: Tone = lambda _: 0.6, cut: str = PAPER) -> Geometry:
    """Black rock, split into upright blocks whose tops and left sides catch the light."""
    form = area(jagged(b, outline + " " + outline.split()[0], 0.16, 12))
    b.ink(form, gap=1.5)
    squat = affinity.scale(form, 1, 0.42, origin=(0, 0))
    seeds = shapely.MultiPoint([(at.real, at.imag) for at in scattered(b, squat.buffer(grain), grain)])
    marks = []
    for cell in shapely.voronoi_polygons(seeds, ordered=True).geoms:
        for block in pieces((affinity.scale(cell, 1, 1 / 0.42, origin=(0, 0)) & form).buffer(-1.6)):
            middle = block.centroid
            light = lit(complex(middle.x, middle.y)) * b.chance.uniform(0.35, 1.4)
            if light > 0.14:
                marks += _lit_block(b, block, min(light, 1))
    b.paint(cut, *marks)
    return form


def _lit_block(b: Block, block: Geometry, light: float) -> list[Geometry]:
    left, top, right, bottom = block.bounds
    edge = block - affinity.translate(block, 0.4 + light * 1.6, 0.6 + light * 3.4)
    slant, lines = b.chance.choice((82, 92, 101)), []
    for step in range(round((right - left) * light / 2.8)):
        reach = polar((bottom - top) * b.chance.uniform(0.55, 0.95) * 0.9**step, slant)
        start = complex(left + 2 + step * 3.4, top)
        lines.append([start, start + reach / 2, start + reach])
    return [edge, strokes(lines, 0.9 + light * 1.1) & block]


def _fir(b: Block, foot: complex, height: float) -> Shape:
    tiers, lean = max(3, round(height**0.5 * 0.95)), b.chance.uniform(-0.03, 0.03)
    sides = []
    for side in (1, -1):
        points = []
        for tier in range(1, tiers + 1):
            down = (tier + b.chance.uniform(-0.2, 0.2)) / tiers * 0.92
            reach = (0.02 + 0.23 * down) * b.chance.uniform(0.8, 1.15) * side
            points += [complex(reach, down), complex(reach * 0.42, down - 0.18 / tiers)]
        sides.append([*points, complex(0.02 * side, 0.92), complex(0.02 * side, 1.05)])
    return [foot + (at - 1j + lean * (1 - at.imag)) * height for at in [0j, *sides[0], *sides[1][::-1]]]


def forest(b: Block, line: str, height: float, colour: str = INK, fill: bool = True) -> None:
    """A row of firs along a line. With `fill`, all below them is solid."""
    track = paths(line)[0]
    feet = [at + 1j * b.chance.uniform(0, height / 5) for at, _ in spaced(track, height * 0.3)]
    trees = area(*(_fir(b, foot, height * b.chance.uniform(0.7, 1.25)) for foot in feet))
    form = area(trees, below(b, track)) if fill else trees
    b.paint(PAPER if colour == INK else INK, form.buffer(1.1, 1))
    b.paint(colour, form)


def spruce(b: Block, x: float, y: float, height: float, cut: str = PAPER) -> None:
    """A tree near enough to show its hanging boughs."""
    boughs, lights, tiers = [], [], round(height**0.5 * 1.05)
    for tier in range(tiers):
        for side in (1, -1):
            down = (tier + b.chance.uniform(0.2, 0.9)) / tiers
            root = complex(x, y - height * (0.99 - down * 0.8))
            reach = height * (0.025 + 0.22 * down) * b.chance.uniform(0.75, 1.15)
            line = curve(
                root, root + reach * complex(side * 0.45, 0.55), root + reach * complex(side, 0.5), 7
            )
            thick = height * (0.018 + 0.03 * down)
            boughs.append(stroke(line, lambda t, thick=thick: thick * (1.1 - t)))
            for at, _ in spaced(line, 3.6):
                drop = thick * b.chance.uniform(0.7, 1.7)
                boughs.append([at - 2.6, at + 2.6, at + complex(side * drop * 0.25, drop)])
            if side < 0 or b.chance.random() < 0.45:
                lights.append([at + 0.5j for at in line[1:7]])
    b.ink(f"{x},{y},{height / 24} {x},{y - height},0.8", *boughs, gap=1.3)
    b.paint(cut, strokes(lights, 0.9 + height / 220))


def grass(b: Block, form: Area, room: float = 22, height: float = 9, colour: str = PAPER) -> None:
    blades = []
    for at in scattered(b, area(form), room):
        for blade in range(-1, b.chance.choice((2, 3))):
            root, tall = at + blade * 2, height * b.chance.uniform(0.6, 1.25)
            blades.append(curve(root, root - 0.6j * tall, root + complex(blade * 0.3 + 0.15, -1) * tall, 2))
    b.paint(colour, strokes(blades, 1.4))


def volcano(b: Block, x: float, top: float, reach: float, height: float) -> None:
    """A cone under ice, with fire running from its crater. `reach` is half its width at the foot."""
    profile = (
        (-1, 1),
        (-0.56, 0.66),
        (-0.27, 0.3),
        (-0.12, 0),
        (-0.02, 0.035),
        (0.12, 0.01),
        (0.28, 0.32),
        (0.58, 0.68),
        (1, 1),
    )
    peak(b, " ".join(f"{x + across * reach},{top + down * height}" for across, down in profile), height / 9)
    flows = []
    for lean, length in ((-0.26, 0.42), (0.05, 0.62), (0.42, 0.5)):
        start = complex(x + lean * reach * 0.2, top + height * 0.035)
        line = jagged(
            b,
            [start + complex(lean * t * t, t) * height * length for t in (0, 0.2, 0.4, 0.6, 0.8, 1)],
            0.22,
            14,
        )
        flows.append(tapered(line, height / 15, 0.5))
    b.spot(oval(x, top + height * 0.025, reach * 0.23, height * 0.06), *flows, gap=1.3)

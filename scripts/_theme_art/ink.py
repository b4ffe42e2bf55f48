"""What a brush and a pen leave: blots, spatter, drips, dead trees and brambles."""

import math
from random import Random

from _theme_art.shapes import Shape, disc, polar, roughened, steps, stroke, tapered


def blot(chance: Random, centre: complex, radius: float) -> list[Shape]:
    """A drop that has burst, and thrown out smaller ones."""
    shapes = [roughened(disc(centre, radius, 14), chance, radius * 0.16, 2)]
    for _ in range(15):
        way, reach = polar(1, chance.uniform(0, 360)), radius * chance.uniform(1.08, 1.55)
        line = [centre + way * (radius * 0.85 + (reach - radius * 0.85) * t) for t in steps(4)]
        shapes += [
            stroke(line, lambda t: radius * (0.05 + 0.3 * (1 - t) ** 3)),
            disc(line[-1], radius * chance.uniform(0.03, 0.075), 8),
        ]
    return shapes


def spatter(chance: Random, centre: complex, spread: complex, count: int, largest: float) -> list[Shape]:
    """`spread` is the deviation across and down."""
    drops = []
    for _ in range(count):
        at = centre + complex(chance.gauss(0, spread.real), chance.gauss(0, spread.imag))
        radius = largest * (0.16 + 0.84 * chance.random() ** 5)
        drops.append(disc(at, radius, 12 if radius > largest / 3 else 6))
    return drops


def drip(top: complex, length: float, width: float) -> list[Shape]:
    line = [top + 1j * length * t**2 for t in steps(10)]
    run = stroke(line, lambda t: width * (0.6 + 3.6 * math.exp(-length * t**2 / width / 1.3) + 0.45 * t**8))
    return [run, disc(line[-1], width * 0.56)]


def branch(chance: Random, start: complex, degrees: float, length: float, width: float) -> list[Shape]:
    """A crooked limb, and all that grow from it."""
    line, heading = [start], degrees
    for _ in range(5):
        heading += chance.gauss(0, 15) + (degrees - heading) * 0.35
        line.append(line[-1] + polar(length / 5, heading))
    if width < 1.5:
        return [tapered(line, width, 0.1)]
    shapes, side = (
        [tapered(line, width, width * 0.7), disc(line[-1], width * 0.35, 6)],
        chance.choice((-1, 1)),
    )
    for at, turn, share in ((line[-1], side * 20, 0.7), (line[chance.choice((3, 4, 5))], -side * 44, 0.5)):
        shapes += branch(chance, at, heading + turn, length * chance.uniform(0.68, 0.88), width * share)
    return shapes


def bramble(chance: Random, length: float, sway: float, width: float) -> list[Shape]:
    """A thorny stem, from the origin to the right."""
    phase, waves = chance.uniform(0, 6), length / sway / chance.uniform(1.3, 2.1)
    count = round(length / width / 1.6)
    line = [complex(length * t, sway * (1 - 0.5 * t) * math.sin(phase + waves * t)) for t in steps(count)]
    shapes = [tapered(line, width, width * 0.12)]
    for n in range(1, count, 2):
        way = (line[n + 1] - line[n]) / abs(line[n + 1] - line[n]) * width * (1 - 0.6 * n / count)
        point = complex(-0.9, chance.uniform(1.7, 2.8) * (1 if n % 4 == 1 else -1))
        shapes.append([line[n] - way * 0.5, line[n] + way * point, line[n] + way * 0.8])
    return shapes

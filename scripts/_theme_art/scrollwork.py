"""Vines that run in spirals, as in the borders of a manuscript."""

import math
from collections.abc import Sequence

from _theme_art.shapes import Shape, curve, disc, mapped, placed, polar, steps, stroke, tapered


def leaf(start: complex, reach: complex, bend: float, fullness: float = 0.34) -> Shape:
    """It curves to its right by `bend`, as a share of its length."""
    spine = curve(start, start + reach * complex(0.55, -bend), start + reach, 9)
    return stroke(spine, lambda t: abs(reach) * fullness * math.sin(math.pi * t**1.5) ** 2 + (1 - t) * 0.6)


def rosette(centre: complex, radius: float, petals: int = 5) -> list[Shape]:
    ring = [
        disc(centre + polar(radius * 0.66, 360 * n / petals - 90), radius * 1.7 / petals)
        for n in range(petals)
    ]
    return [*ring, disc(centre, radius * 0.22, 8)]


def vine(radii: Sequence[float], *, tip: bool = True) -> list[Shape]:
    """From the origin to the right, with a spiral of each radius, turning up and down by turns."""
    shapes, along = [], 0.0
    for n, radius in enumerate(radii):
        bay = placed(_bay(radius), along + radius)
        shapes += mapped(bay, complex.conjugate) if n % 2 else bay
        along += 2 * radius
    if tip:
        last, side = radii[-1], 1 if len(radii) % 2 else -1
        shapes.append(leaf(complex(along, 0), complex(4 * last, 0), -0.3 * side, 0.2))
        shapes += [disc(along + last * (4.7 + 0.9 * n), last * (0.24 - 0.05 * n), 8) for n in range(3)]
    return shapes


def corner(radii: Sequence[float]) -> list[Shape]:
    """Vines that run right and down from a flower at the origin."""
    size = radii[0]
    arm = placed(vine(radii), size * 1.25)
    diagonal = [leaf(polar(size, 45), polar(size * 2.6, 45), 0, 0.24), disc(polar(size * 4, 45), size * 0.16)]
    ring = tapered([polar(size * 1.2, 360 * t) for t in steps(36)], size * 0.13, size * 0.13)
    petals = [leaf(0j, polar(size * 1.05, 45 * n), 0, 0.4) for n in range(8)]
    return [*arm, *mapped(arm, lambda point: point.conjugate() * 1j), *diagonal, ring, *petals]


def _bay(radius: float) -> list[Shape]:
    """A stem that arches over the origin and curls in to a flower, with leaves where the next one parts."""
    line = [polar(radius * (1 - 0.52 * max(0, t - 0.36) / 0.64), 180 + 500 * t) for t in steps(46)]
    stem = stroke(line, lambda t: radius * (0.05 + 0.11 * math.sin(math.pi * min(1, t * 1.1 + 0.15))))
    fork = polar(radius, -72)
    leaves = [
        leaf(fork, polar(radius * 1.45, -4), -0.2, 0.26),
        leaf(polar(radius, -48), polar(radius * 0.95, 17), -0.2, 0.26),
        leaf(polar(radius, -105), polar(radius * 0.95, -27), -0.18, 0.24),
    ]
    return [stem, *leaves, *rosette(0j, radius * 0.4), disc(complex(1.62, -0.92) * radius, radius * 0.1, 8)]

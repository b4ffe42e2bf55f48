"""Terrain, as a cartographer sketches it: seen from the south, and lit from the west.

A hex is 100 wide. Each sketch stands on the origin, and is drawn anew each time.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.geometry import Point, arc, between
from dicepress.maps.drawing.pen import shape, solid, stroke
from dicepress.model.maps import Ground

WATER = "#c4c4c4"


@dataclass(frozen=True)
class Scenery:
    tint: str
    sketch: Callable[[Random], str]
    size: Point
    """The width and height of one sketch."""
    spots: tuple[Point, ...]
    """Where sketches stand in a hex that has nothing else in it."""


def _shaken(points: list[Point], by: float, rng: Random) -> list[Point]:
    return [(x + rng.uniform(-by, by), y + rng.uniform(-by, by)) for x, y in points]


def _mountain(rng: Random) -> str:
    top = rng.uniform(-4, 3), rng.uniform(-35, -29)
    west = [(-22, 0), *_shaken([(-14, -14), (-10, -15)], 2, rng), top]
    east = [top, *_shaken([(8, -18), (12, -17)], 2, rng), (22, 0)]
    spur = [top, *_shaken([(top[0] - 1, -21), (3, -15), (-1, -8)], 1.5, rng), (5, 1)]
    shade = solid(svg.line([*spur, (11, -4), (13, -1), *east[::-1]], closed=True), "#555")
    cracks = svg.line([west[2], (-8, -9)]) + svg.line(_shaken([(-13, -5), (-15, -1)], 1, rng))
    outline = svg.line([*west, *east[1:]])
    return solid(outline, svg.PAPER) + shade + stroke(outline, 1.7) + stroke(cracks, 0.9)


def _hill(rng: Random) -> str:
    rise, lean = rng.uniform(13, 17), rng.uniform(-3, 2)
    dome = f"M-19 0Q-13-2 {lean - 8:.0f} {-rise * 0.7:.0f}T{lean + 7:.0f} {-rise * 0.7:.0f}Q13-2 19 0"
    hachures = (
        ((lean * 0.5 + x, -rise * high), (lean * 0.5 + x - 2, -rise * high + long))
        for x, high, long in _HACHURES
    )
    return shape(dome, pen=1.4) + stroke("".join(map(svg.line, hachures)), 0.8)


_HACHURES = ((3, 0.68, 5), (6, 0.52, 6), (9, 0.32, 4.5), (12, 0.15, 2.5))


def _tree(rng: Random) -> str:
    rim = _shaken(arc((0, -11), 6.3, 6, rng.random(), 1, 6)[:-1], 0.7, rng)
    crown = f"M{svg.pair(rim[-1])}" + "".join(f"A3.6 3.6 0 0 1 {svg.pair(point)}" for point in rim)
    return stroke("M0 0V-5M1 0H5", 1.4) + shape(crown, pen=1.2) + stroke("M1-7Q4.5-7.5 4.5-11", 1.3)


def _pine(rng: Random) -> str:
    top = -rng.uniform(19, 24)
    side = [(3.6, top * 0.66), (2, top * 0.66), (5.4, top * 0.4), (3, top * 0.4), (7, -3)]
    outline = svg.line([(0, top), *side, *((-x, y) for x, y in reversed(side))], closed=True)
    return (
        stroke("M0 0V-4", 1.5) + shape(outline, pen=1) + solid(svg.line([(0, top), *side, (1, -3)]), "#333")
    )


def _palm(rng: Random) -> str:
    lean = rng.choice((-3, 2, 3))
    fronds = "".join(
        f"M{lean}-15q{x * 0.6:g} {y - 5} {x} {y}" for x, y in ((-9, 4), (-8, -3), (9, 4), (8, -3), (1, -6))
    )
    return stroke(f"M0 0Q0-9 {lean}-15{fronds}", 1.5)


def _snag(rng: Random) -> str:
    fork, lean = rng.randint(6, 9), rng.randint(-2, 2)
    return stroke(f"M-3 0H3M0 0V-{fork}l{lean}-12M0-{fork}l-5-4-1-5M0-{fork + 3}l5-3 1-4", 1.3)


def _tuft(rng: Random) -> str:
    blades = ((-3, -5.5, 3.5), (-1, -1.8, 6), (1, 2, 5.5), (3, 5.5, 3))[: rng.choice((3, 4, 4))]
    return stroke("".join(svg.line([(foot, 0), (tip, -high)]) for foot, tip, high in blades), 0.9)


def _field(rng: Random) -> str:
    across = "M-12-11H14M-13.5-7.5H12.5M-15-4H11"
    along = "".join(f"M{x}-1l4-12" for x in range(-11, 12, 5))
    return shape("M-16 0L-11-14H16L11 0Z", pen=0.9) + stroke(rng.choice((across, along)), 0.6)


def _bush(rng: Random) -> str:
    return stroke(f"M-7 0a3 3 0 0 1 4-4a3.5 4 0 0 1 6 0a3 3 0 0 1 4 4M{rng.choice((-11, 9))} 0h2", 1)


def _reeds(rng: Random) -> str:
    return stroke(f"M-11 0H11M{rng.randint(-8, -3)} 3h11M0 0V-9M-3 0L-5-7M3 0L5-7M-6 0L-9-4M6 0L9-4", 0.9)


def _dune(rng: Random) -> str:
    sand = "".join(
        f"M{svg.pair(at)}h.1" for at in _shaken([(3, -4), (6, -1), (1, 0), (10, 1), (-4, 1)], 1, rng)
    )
    return stroke(f"M-17 0Q-7-2 1-10Q9-2 17-1M1-10Q-2-5-1-2{sand}", 1.1)


def _boulder(rng: Random) -> str:
    top = _shaken([(-7, -7), (-1, -12), (6, -8)], 1.5, rng)
    shade = solid(svg.line([top[1], top[2], (9, 0), (2, 0), (3, -6)]), "#555")
    return (
        shape(svg.line([(-9, 0), *top, (9, 0)], closed=True), pen=1.1) + shade + stroke("M11 0l2-3 3 3Z", 0.9)
    )


def _flake(rng: Random) -> str:
    rim = arc((0, -5), 4, 4, rng.random(), 1, 6)
    return stroke("".join(svg.line([rim[at], rim[at + 3]]) for at in range(3)), 0.8)


def _ice(rng: Random) -> str:
    """The lip of an icefall, with cracks running down from it."""
    lip = _shaken([(-19, -9), (-10, -6), (-3, -9), (5, -5), (12, -8), (19, -6)], 1.3, rng)
    teeth = (
        svg.line([between(a, b, 0.7), (b[0] - 0.5, b[1] + rng.uniform(5, 9)), b]) for a, b in pairwise(lip)
    )
    return shape("".join(teeth), "#999", 0.6) + stroke(svg.line(lip), 1.1)


def _wave(rng: Random) -> str:
    return stroke("M-10-3" + "q3.5 4 7 0" * rng.choice((2, 3)), 1)


def _volcano(_: Random) -> str:
    cone = "M-36 0Q-17-12-9-36Q0-32 9-36Q17-12 36 0"
    smoke = "M-2-38C-8-42-3-47 2-45C3-51 12-51 14-47C20-50 26-45 22-41C18-38 12-41 10-41C7-38 4-41 2-38Z"
    return (
        solid(cone, svg.PAPER)
        + solid("M3-34L9-36Q17-12 36 0L22-3 19 1 11-9 9-4 5-19Z", "#555")
        + stroke(cone, 1.9)
        + shape("M-9-36Q0-40 9-36Q0-31-9-36Z", svg.INK, 1)
        + stroke("M-5-31Q-7-20-13-13M-1-29Q0-18-4-7M-17-8L-22-3", 1)
        + shape(smoke, pen=1)
    )


_THREE = ((-17, 6), (17, 9), (-1, 34))
_FOUR = ((-19, -3), (20, 1), (-13, 22), (13, 33))
_FIVE = ((-21, -9), (20, -6), (-1, 9), (-19, 27), (18, 29))
_GROVE = (
    (-23, -5), (-6, -3), (11, -6), (26, -2),
    (-32, 13), (-15, 15), (3, 17), (19, 16), (34, 14), (-19, 33), (-3, 37), (16, 35),
)  # fmt: skip

SCENERY: Mapping[Ground, Scenery] = {
    "grass": Scenery(svg.PAPER, _tuft, (12, 7), _FIVE),
    "fields": Scenery(svg.PAPER, _field, (32, 14), _FOUR),
    "heath": Scenery(svg.PAPER, _bush, (20, 8), _FIVE),
    "hills": Scenery(svg.PAPER, _hill, (36, 15), _FOUR),
    "mountains": Scenery("#e0e0e0", _mountain, (42, 33), _THREE),
    "glacier": Scenery(svg.PAPER, _ice, (38, 11), ((-10, -8), (18, 5), (-18, 15), (4, 33))),
    "volcano": Scenery("#c4c4c4", _volcano, (68, 50), ((0, 28),)),
    "forest": Scenery("#eee", _tree, (16, 19), _GROVE),
    "pines": Scenery("#eee", _pine, (14, 21), _GROVE),
    "jungle": Scenery("#e0e0e0", _palm, (17, 20), _GROVE),
    "deadwood": Scenery("#eee", _snag, (13, 20), _GROVE[::2]),
    "marsh": Scenery("#eee", _reeds, (22, 10), _FIVE),
    "desert": Scenery(svg.PAPER, _dune, (34, 11), _FOUR),
    "rocks": Scenery("#eee", _boulder, (24, 12), _FIVE),
    "snow": Scenery(svg.PAPER, _flake, (9, 9), _FIVE),
    "water": Scenery(WATER, _wave, (20, 5), _FOUR),
    "blank": Scenery(svg.PAPER, lambda _: "", (1, 1), ()),
}

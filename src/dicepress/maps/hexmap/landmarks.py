"""The symbols of places. Each lies about the origin, in a box 20 units square."""

from collections.abc import Mapping

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.geometry import Point, arc, star
from dicepress.maps.drawing.pen import shape, solid, stroke
from dicepress.model.maps import Landmark

_GROUND = stroke("M-10 7.5H10")


def _house(x: float, y: float, size: float = 1) -> str:
    walls = shape("M-4 0V-4.2L-1.6-7.2 .8-4.2H5V0Z") + stroke("M.8 0V-4.2", 0.5)
    roof = shape("M-1.6-7.2H3.2L5.6-3.9H1Z", svg.INK, 0.6) + solid("M-2.4 0V-2.8H-.8V0Z")
    return svg.placed(walls + roof, (x, y), size)


def _spire(x: float, y: float) -> str:
    return svg.placed(
        shape("M-2 0V-9H2V0Z") + shape("M-2.5-9L0-15 2.5-9Z", svg.INK, 0.5) + solid("M-.6-7.5H.6V-5H-.6Z"),
        (x, y),
    )


def _turret(x: float, top: float, half: float) -> str:
    tooth = half * 0.4 + 0.28
    crown = f"M{x - half - 0.7:g} {top:g}" + f"h{tooth:g}v1.4h{tooth:g}v-1.4" * 2 + f"h{tooth:g}v3"
    return shape(f"{crown}l-.7 .8V7.5h{-2 * half:g}V{top + 3.8:g}l-.7-.8Z") + solid(
        f"M{x - 0.6:g} {top + 5:g}h1.2v2.6h-1.2Z"
    )


def _gouge(data: str, pen: float = 0.7) -> str:
    """A white line on a solid shape."""
    return svg.path(data, stroke=svg.PAPER, stroke_width=pen)


def _spokes(hub: Point, length: float, count: int) -> str:
    return "".join(svg.line([hub, end]) for end in arc(hub, length, length, steps=count)[:-1])


def _waves(x: float, y: float, count: int) -> str:
    return f"M{x:g} {y:g}" + "q1-1.2 2 0t2 0" * count


_BONE = shape("M-7-1.2H7a2 2 0 1 1 2.6 1.2a2 2 0 1 1-2.6 1.2H-7a2 2 0 1 1-2.6-1.2a2 2 0 1 1 2.6-1.2Z")
_GATE = solid("M-1.8 7.5V4a1.8 1.8 0 0 1 3.6 0V7.5Z")
_MOUND = "M-10 7L-8 0-4.5-3-2-7 3-6 5-3 8-1 10 7Z"

LANDMARKS: Mapping[Landmark, str] = {
    "village": _house(-0.5, -0.5, 0.95) + _house(-5.5, 7, 0.95) + _house(5, 7.5, 0.95),
    "town": _house(-5.5, 1.5, 0.85)
    + _house(5.5, 1.5, 0.85)
    + _spire(0, 4)
    + _house(-5, 8.5, 0.9)
    + _house(4.5, 9, 0.9),
    "city": _house(-4, 1, 0.8)
    + _spire(2.5, 4)
    + shape("M-8 1.5H8V7.5H-8Z")
    + _turret(-8, -3, 1.8)
    + _turret(8, -3, 1.8)
    + _GATE,
    "house": _house(-0.8, 5.5, 1.5),
    "castle": _turret(0, -9, 2.6)
    + shape("M-7 .5H7V7.5H-7Z")
    + _turret(-7, -4.5, 2.2)
    + _turret(7, -4.5, 2.2)
    + _GATE,
    "tower": stroke("M0-6V-11", 0.6)
    + solid("M0-11.3L4.5-9.8 0-8.3Z")
    + _turret(0, -6.5, 3.4)
    + _GATE
    + stroke("M-7 7.5H7"),
    "camp": shape("M-8.5 7.5L0-6 8.5 7.5Z")
    + solid("M0-1.5L3 7.5H-3Z")
    + stroke("M-1.8-9L0-6 1.8-9")
    + _GROUND,
    "temple": shape("M-7.5-3H7.5V6H-7.5Z", svg.INK)
    + shape("".join(f"M{x}-3h2.4V5.5h-2.4Z" for x in (-7.6, -3.3, 0.9, 5.2)), pen=0.5)
    + shape("M-9.5-3L0-9 9.5-3ZM-9.5 5.5H9.5V8H-9.5Z")
    + solid(svg.dot((0, -5.3), 1.1)),
    "shrine": shape("M-4 7.5V-2H4V7.5Z")
    + shape("M-6-1.5L0-8.5 6-1.5Z", svg.INK)
    + solid("M-1.7 4.5V1.5a1.7 1.7 0 0 1 3.4 0V4.5Z")
    + stroke("M-7 7.5H7"),
    "ruin": shape("M-8 7.5V-7L-5.5-8.5-4-5.5-1.5-5-1-1.5 2-1 2.5 3 5 3.5V-1L7-2.5 8.5 0V7.5Z")
    + solid("M-6 2V-1.5a1.3 1.3 0 0 1 2.6 0V2Z")
    + stroke("M-8 4.5H-4M-2 2H1M-1 5H4M5 2H7", 0.5)
    + _GROUND,
    "cave": shape(_MOUND)
    + solid("M-4.5 7Q-4.5-1.5 0-1.5T4.5 7Z")
    + stroke("M3-6L2-3.5M8-1L6.5 2M-4.5-3L-5.5 0", 0.5),
    "dungeon": shape("M-8 7.5V0a8 8 0 0 1 16 0V7.5Z")
    + stroke("M-8 3.7H8M-8 0H8M0-8V0M-4-6.9L0 0 4-6.9M-6.9-4L0 0 6.9-4", 0.5)
    + solid("M-5 7.5V0a5 5 0 0 1 10 0V7.5Z")
    + svg.path("M-3.8 6H3.8M-2.8 4H2.8M-1.8 2.2H1.8", stroke=svg.PAPER, stroke_width=0.7)
    + _GROUND,
    "mine": stroke("M-7 8L5-5M7 8L-5-5", 1.7)
    + solid("M-1.5-9Q6.5-8 9.5-.5Q4.5-5.5-1.5-9ZM-9-3L-3.5-8.5-1-6-6.5-.5Z")
    + stroke("M-1.5-9Q6.5-8 9.5-.5", 0.9),
    "stones": shape(
        "M-9.5 7.5L-9 1-7 .5-6.5 7.5ZM6.5 7.5L7-.5 9 1 9.5 7.5Z"
        "M-4.5 7.5L-4-3H-1.3L-1.2 7.5ZM1.4 7.5L1.5-3H4L4.6 7.5Z"
    )
    + shape("M-5.5-3L-5.2-6.2 5.4-6.6 5.7-3Z", svg.INK)
    + _GROUND,
    "tree": shape("M-3 8.5Q-1 6-1.2 1H1.2Q1 6 3 8.5Z", svg.INK)
    + shape("M-5 2a3.6 3.6 0 0 1-1.5-6.5a4 4 0 0 1 5.5-4a4 4 0 0 1 7 3a3.9 3.9 0 0 1-.5 7.5Z", svg.INK),
    "grave": shape("M-4.5 7V-3a4.5 4.5 0 0 1 9 0V7Z")
    + stroke("M-2-2.5H2M-2 0H2M-2 2.5H1", 0.7)
    + shape("M-9 8Q0 2.5 9 8Z", svg.INK),
    "treasure": shape("M-7.5 6V-2Q-7.5-6-4-6H4Q7.5-6 7.5-2V6Z")
    + stroke("M-7.5-1H7.5")
    + solid("M-5.3-6H-3.7V6H-5.3ZM3.7-6H5.3V6H3.7ZM-1.3-2H1.3V2H-1.3Z"),
    "skull": shape("M-3.7 7.5V4C-9.5 2-7.5-8 0-8S9.5 2 3.7 4V7.5Z")
    + solid(svg.dot((-2.8, -1), 1.9) + svg.dot((2.8, -1), 1.9) + "M0 1.2L1.1 3.5H-1.1Z")
    + stroke("M-1.2 5V7.5M1.2 5V7.5", 0.7),
    "hut": shape("M-6 7.5V0H6V7.5Z")
    + stroke("M-6 2.5H6M-6 5H6", 0.5)
    + shape("M-9 1.2L-3-6.5H3L9 1.2Q0-.6-9 1.2Z", svg.INK, 0.6)
    + _gouge("M-2.2-4.6L-5-.6M0-4.6V-1M2.2-4.6L5-.6", 0.55)
    + solid("M-1.6 7.5V2.2H1.6V7.5Z")
    + _GROUND,
    "farm": shape("M-9 7.5V-1L-3-7 3-1V7.5Z")
    + stroke("M-10-.3L-3-7.3 4-.3", 1.8)
    + solid("M-6 7.5V1.5H0V7.5ZM-3.9-3.2H-2.1V-1H-3.9Z")
    + _gouge("M-5.4 2.1L-.6 7M-.6 2.1L-5.4 7")
    + stroke("M3 3.2H10M3 5.5H10M6 2V7.5M9 2V7.5", 0.8)
    + _GROUND,
    "inn": shape("M3.5-2.5H6.3Q8.5-2.5 8.5-.3V2Q8.5 4.8 3.5 5.2V3.2Q6.5 3 6.5 1.5V-.5H3.5Z")
    + shape("M-6-4.5H4L4.7 8H-6.7Z", svg.INK)
    + _gouge("M-3.6-.5L-3.9 5.5M-1-.5V5.5M1.6-.5L1.9 5.5", 0.8)
    + shape("M-6-3a2.3 2.3 0 0 1 .5-4.4a2.8 2.8 0 0 1 5-.8a2.5 2.5 0 0 1 4 1.3a2 2 0 0 1 .3 3.9Z"),
    "church": shape("M-2 7.5V1H9V7.5Z")
    + shape("M-2-3H7L9.7 1.2H-2Z", svg.INK, 0.6)
    + shape("M-8 7.5V-3H-2V7.5Z")
    + shape("M-8.7-3L-5-11-1.3-3Z", svg.INK, 0.6)
    + solid(
        "M-6.4 7.5V4a1.4 1.4 0 0 1 2.8 0V7.5ZM.8 3h1.5v2.6H.8ZM4.8 3h1.5v2.6H4.8Z" + svg.dot((-5, -0.3), 1)
    )
    + _GROUND,
    "mill": shape("M-1 7V-2.5L4-7.5 9-2.5V7Z")
    + stroke("M-1.8-2L4-7.8 9.8-2", 1.8)
    + solid("M4.5 7V2.5H7.3V7ZM3.2-3.5H4.8V-1.3H3.2Z")
    + shape(svg.dot((-3.7, 1.7), 5), pen=1.3)
    + stroke(_spokes((-3.7, 1.7), 6.5, 8), 0.9)
    + solid(svg.dot((-3.7, 1.7), 1.4))
    + stroke(_waves(-10, 9, 5), 0.8),
    "windmill": shape("M-4.2 9L-2.4-2 0-4.5 2.4-2 4.2 9Z", svg.INK)
    + solid("M-1.1 9V5.8H1.1V9Z", svg.PAPER)
    + "".join(
        svg.placed(shape("M0 0V-9.5H3V-2.5H0", pen=0.8), (0, -2.5), 1, turn) for turn in (45, 135, 225, 315)
    )
    + stroke("M-7 9H7"),
    "forge": shape(
        "M-10-2H8.5V.6Q3.5 1 3.5 3.5Q3.5 5.5 6.5 6V8H-4.5V6Q-1.5 5.5-1.5 3.5Q-1.5 1.8-4 1.6Q-8.5 1-10-2Z",
        svg.INK,
        0.5,
    )
    + _gouge("M-4-.6H6.5", 0.6)
    + stroke("M1-4.5V-8.5M-2-4.3L-4.5-7.3M4-4.3L6.5-7.3", 1.1),
    "kiln": shape("M-7.5 7.5Q-7.5 0-2.5-3.5V-6H2.5V-3.5Q7.5 0 7.5 7.5Z")
    + stroke("M-2.5-3.5H2.5M-5.3-.5H5.3M-6.8 2.5H6.8M0-3.5V-.5M-3-.5V2.5M3-.5V2.5", 0.5)
    + solid("M-2.6 7.5V4.6a2.6 2.6 0 0 1 5.2 0V7.5Z")
    + stroke("M0-7.5Q0-10 3-9.3T7-10.5", 1.1)
    + _GROUND,
    "hive": shape("M-7.3 6Q-8-7.5 0-7.5T7.3 6Z", pen=1.1)
    + stroke("M-4.6-5Q0-3.8 4.6-5M-6.4-2.2Q0-.8 6.4-2.2M-7.1.6Q0 2 7.1.6M-7.3 3.3Q0 4.6 7.3 3.3", 0.8)
    + solid("M-2 6V4.3a2 2 0 0 1 4 0V6ZM-9.5 5.8H9.5V7.6H-9.5ZM-7 7h1.6v2.5H-7ZM5.4 7H7v2.5H5.4Z")
    + solid(svg.dot((0, -8), 1.1) + svg.dot((8.3, -6.5), 0.9) + svg.dot((-8.3, -5), 0.9)),
    "bridge": shape("M-10-1Q0-7.5 10-1V5.5H5.3a5.3 5.8 0 0 0-10.6 0H-10Z", svg.INK, 0.6)
    + _gouge("M-9 .2Q0-5.6 9 .2M-8.6 3H-6.6M6.6 3H8.6", 0.7)
    + stroke(_waves(-8, 7.8, 4) + _waves(-2, 4.6, 1), 0.8),
    "ropeway": stroke("M-8 7.5V-4.5M8 7.5V-9", 1.8)
    + stroke("M-10-3.5L-8-4.3Q1-4 8-8.7L10-8M0-5.2V-2.5M-3.2 1L0-2.5 3.2 1", 0.8)
    + shape("M-3.8 1H3.8L2.9 5H-2.9Z", svg.INK, 0.6)
    + _GROUND,
    "gate": shape("M-6-2.5H9.5V.3H-6Z")
    + solid("M-2.5-2.5H.3L-.9.3H-3.7ZM3-2.5H5.8L4.6.3H1.8Z")
    + shape("M-8.5 7.5V-5.5L-7-7.3-5.5-5.5V7.5Z", svg.INK, 0.6)
    + stroke("M7.7.5V7.5", 1.4)
    + _GROUND,
    "door": shape("M-6.5 8V-2.5a6.5 6.5 0 0 1 13 0V8Z")
    + solid("M-4.6 8V-2.5a4.6 4.6 0 0 1 9.2 0V8Z")
    + _gouge("M-1.6-6V7.3M1.6-6V7.3", 0.5)
    + _gouge("M-4-2H0M-4 4.5H0" + svg.dot((3, 1.5), 0.6), 0.9)
    + stroke("M-9 8H9"),
    "well": stroke("M-5 2V-5M5 2V-5M-5-2.3H7.5V-.3M0-2.3V1", 1)
    + shape("M-8-4.6L0-9.5 8-4.6Z", svg.INK, 0.6)
    + shape("M-6.3 1.5H6.3V8H-6.3Z")
    + stroke("M-6.3 4.7H6.3M-2.2 1.5V4.7M2.2 1.5V4.7M-4.2 4.7V8M0 4.7V8M4.2 4.7V8", 0.6),
    "spring": shape("M-9 5a9 3.3 0 0 0 18 0a9 3.3 0 0 0-18 0Z", svg.INK)
    + _gouge("M-5.5 5Q0 7.8 5.5 5", 0.7)
    + stroke("M0 3V-9M-.8 3Q-1.5-7-5-6Q-7-5.3-7.3-2.5M.8 3Q1.5-7 5-6Q7-5.3 7.3-2.5", 1.2)
    + solid(svg.dot((-7.4, 0), 0.8) + svg.dot((7.4, 0), 0.8)),
    "pool": shape("M-9.5 3Q-9-2-2-1.5T9.5 2Q10 7.5 1 7.5T-9.5 3Z", svg.INK)
    + _gouge(_waves(-6, 2, 2) + _waves(-1, 4.8, 2), 0.8)
    + stroke("M5-1V-8M7.3-.5L8.5-6M3-1.5L1.3-6", 0.8)
    + stroke("M5-6V-8.6M8.1-4.3L8.6-6.4", 1.9),
    "waterfall": shape("M-9 6L-8.3-5-4-7.5H4L8.3-4.5 9 6Z", svg.INK)
    + shape("M-3.6-7.5H3.6L4.3 6H-4.3Z", pen=0.6)
    + stroke("M-1.7-5.5V0M.2-3V3M2-6V-1.5M2.2 1V3", 0.7)
    + shape("M-7 8a2.2 2.2 0 0 1 2.5-3.3a2.6 2.6 0 0 1 4.5-.2a2.6 2.6 0 0 1 4.5 .2A2.2 2.2 0 0 1 7 8Z"),
    "boat": stroke("M0 3V-10")
    + shape("M1.3-8.5Q8-4.5 7.5 .8H1.3ZM-1.3-6.5L-6.5 .8H-1.3Z")
    + shape("M-9.5 2.8H9.5Q8 7.5 5 7.5H-5Q-8 7.5-9.5 2.8Z", svg.INK, 0.6),
    "standing stone": shape("M-4.3 7.5L-4.6-2-2.8-8.3 1-9.5 3.6-6 4.8 7.5Z")
    + solid("M1-9.5L3.6-6 4.8 7.5H1.6L2-1Z")
    + stroke("M-2.8-3.5L-.5-4.3M-2.8-1.3L-.5-2.1M-7 7.5L-7.8 5.3M7 7.5L8 5.3", 0.6)
    + _GROUND,
    "boulder": shape("M-7.5 7.5L-9 1.5-5.5-4.5 1.5-6.5 7-3.5 9 3 7 7.5Z")
    + solid("M1.5-6.5L7-3.5 9 3 7 7.5H0L4 2.5 4.3-2Z")
    + stroke("M-5.5-4.5L-3-1 4.3-2M-3-1L-4.5 3.5", 0.6)
    + _GROUND,
    "crystal": shape("M-2 8L-8.5 1-8.7-3-5-2 1 7ZM2 8L8.3 2.5 9-1.5 5.3-1-1 7Z")
    + shape("M-2.6 8L-3.5-5.5 0-9.5 3.5-5.5 2.6 8Z")
    + solid("M0-9.5L3.5-5.5 2.6 8H.3L.5-4.5ZM9-1.5L8.3 2.5 3 7.2 3.1 4.5Z")
    + stroke("M-3.5-5.5L.5-4.5M-8.7-3L-3 4.2M-6 8H6", 0.6),
    "barrow": shape("M-10 7Q-7-5.5 0-5.5T10 7Z", svg.INK)
    + shape("M-3.8 7V1H-1.7V7ZM1.7 7V1H3.8V7ZM-4.8-1.3H4.8V1H-4.8Z", pen=0.5)
    + stroke("M-2-5.5L-2.7-7.5M0-5.5V-8M2-5.5L2.7-7.5", 0.7),
    "tomb": shape("M-7.5 6V-1.5H7.5V6Z")
    + shape("M-9-1.5L-6.5-5.3H6.5L9-1.5ZM-9 6H9V8H-9Z", svg.INK, 0.6)
    + solid("".join(f"M{x} 4.8V1.5a1.3 1.3 0 0 1 2.6 0V4.8Z" for x in (-5.6, -1.3, 3)))
    + _gouge("M-4.5-3.4H4.5M-2.3-4.5V-2.3", 0.7),
    "gallows": stroke("M-5 7.5V-8.5H6", 1.9)
    + stroke("M-5-3.5L0-8.5M-5 4.5L-8 7.5M-5 4.5L-2 7.5", 1.1)
    + stroke("M4.5-8.5V-3Q1.8 1.8 4.5 1.8T4.5-3", 0.9)
    + _GROUND,
    "bones": "".join(svg.placed(_BONE, (0, 0), 1, turn) for turn in (38, -38)),
    "paw": solid("M0-.5C3.5-.5 4 3 6 4.8S5 9.3 2.5 8.2 -.5 7.6-2.5 8.2-8 6.6-6 4.8-3.5-.5 0-.5Z")
    + "".join(
        svg.placed(solid("M0-3.3C2.6-2.5 2.8 2.8 0 2.8S-2.6-2.5 0-3.3Z"), at, 1, turn)
        for at, turn in (((-7, -1), -28), ((-2.7, -5.3), -8), ((2.7, -5.3), 8), ((7, -1), 28))
    ),
    "horseshoe": shape(
        "M-7-8H-2.8C-7 1-3 4.6 0 4.6S7 1 2.8-8H7V-6.3C11.5 4 5 8.6 0 8.6S-11.5 4-7-6.3Z", svg.INK, 0.5
    )
    + solid(
        "".join(
            svg.dot((x * side, y), 0.7) for x, y in ((6.2, -3), (6.2, 1.2), (3.9, 5)) for side in (-1, 1)
        ),
        svg.PAPER,
    ),
    "nest": shape("M-5.5 1C-6.5-7 0-7.5 0 1ZM-.5 1C0-8.5 7-6.5 5.5 1Z")
    + shape("M-9 0Q0 2 9 0Q8 7.5 0 7.5T-9 0Z", svg.INK)
    + _gouge("M-6.5 2.3L0 4M-1 2.6L6.5 2.3M-4.5 5L4.5 4.8", 0.6)
    + stroke("M-8 1L-10.5-1.5M8 1L10.5-1.2M-7 4L-10 4.5M7 4L10 5", 0.7),
    "fire": shape("M0-10C1-6 6-4.5 6 0Q6 4.5 0 4.5T-6 0Q-6-3-3.7-5L-3-2.8Q-.5-6 0-10Z", svg.INK, 0.5)
    + solid("M.3-2.5Q3 .5 2.3 2.3T-2.2 2.5Q-2.5 .5 .3-2.5Z", svg.PAPER)
    + stroke("M-7.5 5.3L7.5 8.7M7.5 5.3L-7.5 8.7", 1.7),
    "cauldron": shape("M-6.5-2C-11 8.5 11 8.5 6.5-2Z", svg.INK)
    + stroke("M-7.8-2.3H7.8M-4 5L-5.5 8.3M4 5L5.5 8.3", 1.7)
    + _gouge("M-6-.8H6M-5 1.3Q-4.7 3.3-2.5 3.9", 0.7)
    + stroke("M-3.5-4.7q-1.5-1.3 0-2.4t0-2.4M0-4.7q-1.5-1.3 0-2.4t0-2.4M3.5-4.7q-1.5-1.3 0-2.4t0-2.4", 0.8),
    "barrel": shape("M-5-8H5Q8.7 0 5 8H-5Q-8.7 0-5-8Z")
    + stroke("M-1.8-8Q-3 0-1.8 8M1.8-8Q3 0 1.8 8", 0.6)
    + stroke("M-6-4.5H6M-6 4.5H6", 1.9),
    "bell": stroke(svg.dot((0, -7.7), 1.4))
    + solid(svg.dot((0, 6.8), 2))
    + shape("M-8 5.3C-3.5 1-7-6.3 0-6.3S3.5 1 8 5.3Z", svg.INK)
    + _gouge("M-5.3 3.4H5.3M-2.9 1Q-3.2-3.5-1-4.3", 0.7),
    "horn": shape("M-9.5-6L-8-7C-6 2 1 1.5 3.5-5.5L10-1C4 10-8.5 7-9.5-6Z", svg.INK, 0.6)
    + _gouge("M1.6-1.5L6.5 2.6M-4.3.3L-5.5 3", 0.9)
    + shape("M3-6Q8.5-6.5 10.3-.7Q5-1 3-6Z"),
    "scales": stroke("M0-8.5V7.5M-6.5-5.5H6.5", 1.4)
    + stroke("M-9.7 2L-6.5-5.5-3.3 2M9.7 2L6.5-5.5 3.3 2", 0.6)
    + solid("M-10.2 1.7h7.4a3.7 3 0 0 1-7.4 0ZM2.8 1.7h7.4a3.7 3 0 0 1-7.4 0ZM-4.5 8.5Q0 4.5 4.5 8.5Z"),
    "flag": stroke("M-5 8V-9.5", 1.3)
    + shape("M-5-8.5Q-1.5-10 2-8T9-7.8L6-4.3 9-.5Q5.5 1 2-.8T-5-1Z", svg.INK, 0.5)
    + stroke("M-9 8H1"),
    "maze": shape(svg.dot((0, 0), 9))
    + stroke("M0 .3a1.5 1.5 0 0 1 3 0a3 3 0 0 1-6 0a4.5 4.5 0 0 1 9 0a6 6 0 0 1-12 0", 1.4),
    "cloud": shape(
        "M-6 3a3.5 3.5 0 0 1-.3-7a4.6 4.6 0 0 1 8.7-1.5a3 3 0 0 1 4.2 2.3a3.1 3.1 0 0 1-.3 6.2Z", pen=1.1
    )
    + stroke("M-4.5 5L-5.7 8M-.8 5L-2 8M2.9 5L1.7 8M6.6 5L5.4 8", 1),
    "star": shape(svg.line(star(8, 3.3), closed=True), svg.INK),
    "diamond": shape("M0-7.5L6.5 0 0 7.5-6.5 0Z") + solid("M0-4L3.4 0 0 4-3.4 0Z"),
    "dot": shape(svg.dot((0, 0), 3.6)) + solid(svg.dot((0, 0), 1.7)),
    "none": "",
}


def haloed(symbol: Landmark) -> str:
    """A symbol with a white edge, which sets it off from any ground."""
    halo = svg.group([svg.unstyled(LANDMARKS[symbol])], stroke=svg.PAPER, stroke_width=3.2)
    return halo + svg.group([LANDMARKS[symbol]], stroke_width=0.9)


def standalone(symbol: Landmark) -> str:
    """A symbol as a whole SVG, to stand in text."""
    drawing = svg.group([haloed(symbol)], **svg.PEN)
    sizing: svg.Style = {
        "class": "map-symbol",
        "viewBox": "-13 -13 26 26",
        "width": "1.6em",
        "height": "1.6em",
    }
    return svg.element("svg", drawing, xmlns="http://www.w3.org/2000/svg", **sizing)

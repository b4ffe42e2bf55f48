"""The symbols of places. Each lies about the origin, in a box 20 units square."""

from collections.abc import Mapping

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.geometry import star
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
    "star": shape(svg.line(star(8, 3.3), closed=True), svg.INK),
    "diamond": shape("M0-7.5L6.5 0 0 7.5-6.5 0Z") + solid("M0-4L3.4 0 0 4-3.4 0Z"),
    "dot": shape(svg.dot((0, 0), 3.6)) + solid(svg.dot((0, 0), 1.7)),
    "none": "",
}

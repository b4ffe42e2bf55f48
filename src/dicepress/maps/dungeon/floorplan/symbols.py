"""What is drawn in corridors and rooms. Each symbol lies about the origin, and a square is 20 units.

Those of corridors are for a corridor that runs east, away from its room.
"""

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.geometry import arc, star
from dicepress.maps.drawing.pen import shape, solid, stroke

SQUARE = 20
TINT = "#dcdcdc"
"""The floor of whatever the players' map leaves out."""


def _disc(radius: float, fill: str = svg.PAPER, pen: float = 1.2) -> str:
    return shape(svg.dot((0, 0), radius), fill, pen)


_JAMBS = solid("M-1.6-10H1.6V10H-1.6Z")
_LEAF = "M-3.2-5.8H3.2V5.8H-3.2Z"

WAYS = {
    "door": _JAMBS + shape(_LEAF, svg.PAPER, 1.4),
    "locked": _JAMBS + shape("M-4-6H4V6H-4Z", svg.INK) + solid(svg.dot((0, 0), 2), svg.PAPER),
    "hidden": "".join(solid(svg.dot((0, y), 1.7)) for y in (-5, 0, 5)),
    "secret": solid("M-1.3-10H1.3V-5H-1.3ZM-1.3 5H1.3V10H-1.3Z")
    + stroke("M-3.6 3.4C-8 1-5-4.6-1.8-2.6S-.6 1 1.8 2.6 8-1 3.6-3.4", pen=1.9),
    "trap": shape("M-4.8-4.8H4.8V4.8H-4.8Z", svg.PAPER) + stroke("M-4.4-4.4L4.4 4.4M4.4-4.4L-4.4 4.4"),
    "entrance": stroke("M-8-2.5V2.5M-4-3.8V3.8M0-5V5M4-6.4V6.4M8-7.6V7.6", pen=1.5),
}
STEPS = stroke("".join(f"M{x}-{2.2 + x * 0.16:.1f}v{4.4 + x * 0.32:.1f}" for x in range(0, 36, 5)), pen=1.5)
"""Two squares of stairs, which come down from the east."""
ARROW = solid("M0 0L11-6.5 8.5 0 11 6.5Z")
KEY = shape(svg.dot((0, -4.5), 3), svg.PAPER, 1.7) + stroke("M0-1.3V8H3.6M0 4.6H3", pen=1.7)
CHASM = solid("M-10-1L-6-4-2-2 3-5 6-2 10-3V2L6 4 2 2-3 5-7 2-10 3Z")
BARS = stroke("M-10 0H10", pen=0.7) + "".join(solid(svg.dot((x, 0), 1.6)) for x in (-7.5, -2.5, 2.5, 7.5))
PILLAR = _disc(3.4, svg.INK)

FEATURES = {
    "pillars": PILLAR,
    "altar": shape("M-9.5-6H9.5V6H-9.5Z", svg.PAPER)
    + stroke("M-7-3.6H7V3.6H-7Z", pen=0.6)
    + solid(svg.dot((-4, 0), 1.2) + svg.dot((4, 0), 1.2)),
    "statue": _disc(6.8) + solid(svg.line(star(5.6, 2.3), closed=True)),
    "pool": shape("M-9 0C-10-6-4-8.5 0-7S9.5-7 9.3-1 6 8 0 7.3-8 6-9 0Z", TINT)
    + stroke("M-5.5-2q1.5 1.6 3 0t3 0M-1 2.5q1.5 1.6 3 0t3 0", pen=0.7),
    "well": _disc(7.2) + _disc(4, svg.INK) + stroke("M0-7V7M-7 0H7M-5-5L5 5M5-5L-5 5", pen=0.6),
    "tomb": shape("M-9.5-3.4L-4-5.6 9.5-3.4V3.4L-4 5.6-9.5 3.4Z", svg.PAPER)
    + stroke("M-6.5 0H6M-3.5-2.6V2.6", pen=0.9),
    "rubble": shape(
        "M-8-2L-5-6-1-4.5 0 0-4.5 2ZM2-7L6-7.5 7-4 3.5-3Z"
        "M1.5 2L6 0 9 4 6 7.5 2 6.5ZM-6 5L-3 4.5-2.5 7.5-5.5 8Z",
        svg.PAPER,
        0.9,
    ),
    "crates": shape("M-9-8H0V1H-9ZM-4 1.5L3 2.5 2 9.5-5 8.5Z" + svg.dot((5.5, -3), 4), svg.PAPER, 1)
    + stroke("M-6-8V1M-3-8V1M-4.3 3.8L2.7 4.8M-4.7 6.2L2.3 7.2" + svg.dot((5.5, -3), 2.3), pen=0.5),
    "table": shape("".join(svg.dot((x, y), 1.7) for x in (-4.5, 4.5) for y in (-6.8, 6.8)), svg.PAPER, 0.8)
    + shape("M-9-3.8H9V3.8H-9Z", svg.PAPER, 1),
    "fire": _disc(7.5)
    + solid("M0-6C1-3 4.3-2 4.3 1.5S1.5 5.5 0 5.5-4.3 4.5-4.3 1.5Q-4.3-1-2.5-2.5L-1.8 0Q-1.8-4 0-6Z"),
    "pit": shape("M-8-8H8V8H-8Z", svg.PAPER)
    + solid("M-8-8H8L4.5-4.5V4.5H-4.5L-8 8Z")
    + stroke("M4 4L8 8", pen=0.7),
    "stairs": _disc(8.5)
    + stroke("".join(svg.line([(0, 0), point]) for point in arc((0, 0), 8.5, 8.5, 0, 0.8, 8)), pen=0.7)
    + _disc(1.5, svg.INK),
}

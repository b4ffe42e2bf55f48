"""The ornaments and frames on the pages of `tome`."""

from random import Random

from _theme_art.scrollwork import corner, leaf, vine
from _theme_art.shapes import (
    Shape,
    die_edges,
    disc,
    mirrored,
    placed,
    polar,
    polygon,
    rectangle,
    roughened,
    star,
    steps,
)
from _theme_art.svg import circle, drawing, fill, lines

GOLD, PALE_GOLD, BROWN, VELLUM = "#a47a2c", "#dfc48a", "#5b3d1a", "#fdf9ec"


def pictures() -> dict[str, bytes]:
    return {
        "headpiece.svg": _headpiece(),
        "corner.svg": drawing((-40, -40, 440, 440), fill("#b38c45", corner([26, 23, 20, 17, 14, 12, 10]))),
        "flourish.svg": _flourish(16, [star(0j, 17, 8)]),
        "folio.svg": _flourish(52, []),
        "frame.svg": _knotted_frame(),
        "scroll.svg": _scroll(),
        "letter.svg": _letter(),
        "seal.svg": _seal(),
    }


def _headpiece() -> bytes:
    arm = placed(vine([40, 35, 30, 25, 20, 16, 12]), 58)
    return drawing(
        (-500, -66, 1000, 132),
        fill(GOLD, [*arm, *mirrored(arm), star(0j, 65, 54, 24)]),
        circle(0j, 51, VELLUM),
        circle(0j, 46, edge=GOLD, width=1.5),
        lines(BROWN, 2.6, placed(die_edges(), 0j, 38)),
    )


def _flourish(gap: int, middle: list[Shape]) -> bytes:
    arm = placed(vine([15, 12, 9]), gap)
    return drawing((-gap - 138, -24, 2 * gap + 276, 48), fill(GOLD, [*arm, *mirrored(arm), *middle]))


def _at_each_corner(shapes: list[Shape], half: float) -> list[Shape]:
    """`shapes` are drawn for the top left corner of a square about the origin."""
    moved = placed(shapes, complex(-half, -half))
    return [shape for turn in range(4) for shape in placed(moved, 0j, 1j**turn)]


def _knotted_frame() -> bytes:
    """A border image, whose line makes a square knot at each corner."""
    knot = polygon("60,11 22,11 22,3 3,3 3,22 11,22 11,60")
    inner = polygon("60,16 16,16 16,60")
    return drawing(
        (-60, -60, 120, 120),
        lines(GOLD, 2.2, _at_each_corner([knot], 60)),
        lines(GOLD, 1, _at_each_corner([inner], 60)),
        fill(GOLD, _at_each_corner([star(9.5 + 9.5j, 5, 3.5)], 60)),
    )


def _scroll() -> bytes:
    """A border image: the rods at the head and foot of a hanging scroll."""
    parts = []
    for y in (12, 108):
        knobs = [disc(complex(x, y), radius, 16) for x, radius in ((5, 5), (12, 7.5), (108, 7.5), (115, 5))]
        parts += [
            fill(BROWN, knobs),
            fill(GOLD, [rectangle(15, y - 12, 90, 24)]),
            fill(PALE_GOLD, [rectangle(17, y - 10, 86, 16)]),
            fill("#f6e9c6", [rectangle(17, y - 7, 86, 6)]),
        ]
    return drawing((0, 0, 120, 120), *parts)


def _letter() -> bytes:
    """A border image: a sheet with a deckle edge, and its shadow."""
    sheet = roughened(rectangle(8, 8, 382, 380), Random(4), 5, 6)
    return drawing(
        (0, 0, 400, 400),
        fill("#bfa572", placed([sheet], 3 + 4j)),
        fill(VELLUM, [sheet]),
        lines("#a98c55", 0.9, [sheet + sheet[:1]]),
    )


def _seal() -> bytes:
    chance = Random(2)
    lobes = [(count, chance.uniform(0, 360)) for count in (3, 5, 8)]
    wax = [
        polar(43 + sum(polar(1.8, 360 * t * n + turn).real for n, turn in lobes), 360 * t) for t in steps(72)
    ]
    return drawing(
        (-50, -50, 100, 100),
        fill("#8c1f1a", [wax]),
        circle(1 + 1j, 32, edge="#b9493c", width=2.5),
        circle(0j, 31, "#741512", "#570e0c", 2),
        fill("#c85d4b", [leaf(0j, polar(19 if n % 2 else 26, 45 * n), 0) for n in range(8)]),
    )

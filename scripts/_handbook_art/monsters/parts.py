"""Eyes, hands and scenery that several monsters share."""

from _handbook_art.kit.block import INK, PAPER, SPOT, Block
from _handbook_art.kit.marks import rods, spikes
from _handbook_art.kit.outlines import area
from _theme_art.shapes import polar, steps
from shapely import Geometry


def eye(
    b: Block, x: float, y: float, width: float, turn: float = 0, iris: str = INK, look: float = 0
) -> None:
    """An almond under a heavy lid. `look` moves the iris along it, from -1 to 1."""
    with b.moved(x, y, width / 10, turn):
        b.ink("-6.6,0.2! -2,-3.7 3,-3.4 6.6,0.2! 0,3.2")
        white = b.clear("-5,0! -1.5,-2.1 2,-2 5,0! 0,2.3")
        b.paint(iris, white & area(f"{look * 2},-0.4,4.4"))
        if iris == SPOT:
            b.ink(f"{look * 2},-0.4,1.7")


def fist(
    b: Block, x: float, y: float, size: float = 1, turn: float = 0, flip: bool = False, colour: str = PAPER
) -> None:
    """A hand closed round an upright shaft, with the wrist to the right."""
    with b.moved(x, y, size, turn, flip):
        hand = area(
            "!-6.4,-5.4 -1,-7 4,-6 3,7.4 -4.4,6.8 -5,4 -6.4,3.4 -6,0.6 -7.2,-0.2 -6.6,-2.8",
            "!1,-6.4 6,-7.4 10,-3 11,3.6 5,7 2,7.4;!7,-4,4.6 4,-8.6,3.8 -2.6,-8.4,2.8",
        )
        if colour == INK:
            b.ink(hand, gap=1)
        else:
            b.outlined(hand, edge=1, colour=colour)
        creases = (
            "!-8,-3 -2,-3.8 2.4,-2.6;!-8,0.6 -2,-0.2 2.6,1;!-7,4 -1.6,3.4 2.6,4.4;!-6,-6.2 0,-6.8 4.6,-5"
        )
        tendons = "4,-3 7,-2.2 10.6,-1; 4.4,0 7.4,0.4 11,1; 4,3 7,2.8 11,2.6; 2,6 6,5 11,3.8"
        mark = PAPER if colour == INK else INK
        b.line(creases, 1.1, mark)
        b.line(tendons, 0.8, mark)


def claw(
    b: Block, x: float, y: float, size: float = 1, turn: float = 0, flip: bool = False, colour: str = PAPER
) -> None:
    """A bony, grasping hand. The wrist is at the point and the fingers are above it."""
    with b.moved(x, y, size, turn, flip):
        hand = area(
            "-3.6,3! -4.5,-4 -6.5,-12! 0,-14.5 6.5,-12! 5,-4 3.6,3!",
            "!-5,-11,3.6 -10,-19,3.2 -12,-25,2.4 -11,-31,0.6; !-1.5,-13,3.6 -3,-23,3.2 -3,-30,2.4 -1,-36,0.6",
            "!2,-13,3.6 4,-22,3.2 6,-28,2.4 9,-33,0.6; !5,-11,3.2 10,-17,2.8 13,-21,2.2 17,-24,0.6",
            "!-2,-2,5 -9,-6,3.8 -14,-10,2.8 -16,-16,0.8",
        )
        if colour == INK:
            b.ink(hand, gap=1, join="0,6,13")
        else:
            b.outlined(hand, edge=1, join="0,8,11", colour=colour)
        b.line(
            "-1.6,0 -2.6,-6 -4.4,-12; 0,0 -0.2,-7 -0.6,-14; 1.6,0 2.4,-6 3.6,-12",
            0.9,
            PAPER if colour == INK else INK,
        )


def pine(x: float, y: float, height: float) -> Geometry:
    """A fir tree standing at the point."""
    tiers = []
    for tier in range(6):
        top, spread = y - height * (1 - tier * 0.13), height * (0.07 + tier * 0.032)
        foot = top + height * 0.24
        tiers.append(f"!{x},{top} {x + spread},{foot} {x},{foot - height * 0.05} {x - spread},{foot}")
    return area(*tiers, rods(f"{x},{y} {x},{y - height / 2}", height / 18))


def frond(stem: str, length: float) -> Geometry:
    """A fern, or a sprig of weed."""
    return area(rods(stem, 1.1), spikes(stem, 3.4, length, -35, 2.6), spikes(stem, 3.4, -length, 35, 2.6))


def flame(b: Block, x: float, y: float, size: float = 1, turn: float = 0) -> None:
    with b.moved(x, y, size, turn):
        b.spot("0,1 -6,-4 -5,-12 0,-19 1,-27! 6,-17 7,-6", gap=1)
        b.clear("0,-1 -2.4,-5 0.6,-14! 3,-5")


def spiral(
    x: float, y: float, radius: float, turns: float = 2.3, width: float = 1.5, points: int = 36
) -> Geometry:
    return rods([[complex(x, y) + polar(radius * t, 360 * turns * t) for t in steps(points)]], width)

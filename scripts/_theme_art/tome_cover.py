"""The gilding on the cover of `tome`: the corners of its frame, and a medallion of a dragon over a castle."""

import cmath
import math
from itertools import pairwise
from random import Random

from _theme_art.scrollwork import corner, vine
from _theme_art.shapes import (
    Shape,
    curve,
    mapped,
    placed,
    polar,
    polygon,
    rectangle,
    roughened,
    star,
    stroke,
    tapered,
)
from _theme_art.svg import circle, drawing, fill, mix, within_circle

GILT, LIGHT, AMBER, DARK = "#e0b965", "#fbefc6", "#c4842f", "#22110c"
_SCENE = 300
"""The radius of the picture in the medallion."""


def pictures() -> dict[str, bytes]:
    corners = {f"gilt-{turn + 1}.svg": _corner(turn) for turn in range(4)}
    return {**corners, "medallion.svg": _medallion()}


def _corner(turn: int) -> bytes:
    """That of the frame, counted clockwise from the top left."""
    vines = placed(placed(corner([30, 27, 24, 20, 17, 14, 11]), -190 - 190j), 0j, 1j**turn)
    return drawing((-240, -240, 480, 480), fill(GILT, vines))


def _medallion() -> bytes:
    spirals, middle = 26, _SCENE + 66
    radius = math.pi * middle / spirals
    band = vine([radius] * spirals, tip=False)
    wreath = mapped(
        band, lambda point: middle * cmath.exp(1j * complex(point.real, point.imag * 0.8) / middle)
    )
    return drawing(
        (-480, -480, 960, 960),
        fill(GILT, [star(0j, 478, 330, 8), star(0j, 452, 405, 48)]),
        circle(0j, 424, DARK, GILT, 6),
        fill(GILT, wreath),
        within_circle("scene", 0j, _SCENE, *_scene()),
        circle(0j, _SCENE, edge=DARK, width=8),
        circle(0j, _SCENE + 8, edge=GILT, width=6),
    )


def _scene() -> list[str]:
    chance, sun = Random(7), -20 - 40j
    rays = [[sun, sun + polar(420, 10 * n), sun + polar(420, 10 * n + 5)] for n in range(36)]
    far = polygon("-310,120 -240,50 -190,100 -130,62 -50,140 90,110 210,70 250,30 310,100 310,310 -310,310")
    near = polygon("-310,150 -230,135 -140,190 -40,170 200,170 310,120 310,310 -310,310")
    crag = polygon("-190,310 -90,235 -30,205 -8,150 30,138 185,138 205,190 250,215 300,310")
    firs = [
        fir for x in range(-250, -60, 21) for fir in _fir(complex(x, 262 + x * 0.1), chance.uniform(55, 95))
    ]
    walls, windows = _castle()
    return [
        circle(0j, _SCENE, GILT),
        fill(mix(GILT, LIGHT, 0.4), rays),
        circle(sun, 150, LIGHT),
        fill(AMBER, [roughened(far, chance, 14, 3)]),
        fill(mix(AMBER, DARK, 0.5), [roughened(near, chance, 12, 3)]),
        fill(DARK, [roughened(crag, chance, 14, 3), rectangle(-300, 238, 300, 70), *firs]),
        fill(DARK, [*placed(walls, 105 + 145j), *placed(_dragon(), -75 - 85j, polar(1.02, -8))]),
        fill(LIGHT, placed(windows, 105 + 145j)),
    ]


def _fir(foot: complex, height: float) -> list[Shape]:
    return placed(
        [
            polygon(f"{-0.26 + n * 0.05},{-n * 0.2} 0,{-0.4 - n * 0.2} {0.26 - n * 0.05},{-n * 0.2}")
            for n in range(4)
        ],
        foot,
        height,
    )


def _castle() -> tuple[list[Shape], list[Shape]]:
    """Its walls and its windows, standing on the origin."""
    walls = [rectangle(-85, -48, 165, 50), *(rectangle(x, -55, 6, 8) for x in range(-85, 80, 11))]
    windows = [polygon("-24,-4 -24,-24 -15,-35 -6,-24 -6,-4")]
    for x, width, height in ((-82, 24, 72), (-38, 22, 98), (12, 38, 135), (44, 18, 168), (76, 24, 84)):
        half, peak = width / 2, complex(x, -height - width * 1.9)
        eaves = curve(complex(x - half - 6, -height), complex(x - 3, -height - 16), peak, 5)
        walls += [
            rectangle(x - half, -height, width, height + 8),
            rectangle(x - half - 3, -height, width + 6, 11),
            eaves + [2 * x - point.conjugate() for point in reversed(eaves)],
            *placed([polygon("-.8,6 -.8,-15 17,-11 .8,-7 .8,6")], peak),
        ]
        windows += placed([polygon("-2.5,0 -2.5,-9 0,-13 2.5,-9 2.5,0")], complex(x, 30 - height))
    return walls, windows


def _dragon() -> list[Shape]:
    """In flight to the right, with its shoulders at the origin."""
    tail = curve(-150 + 92j, -205 + 50j, -150 + 32j) + curve(-150 + 32j, -120 + 24j, -90 + 36j)[1:]
    trunk = curve(-90 + 36j, -30 + 56j, 15 + 12j)[1:] + curve(15 + 12j, 30 - 5j, 38 - 25j, 5)[1:]
    spine = tail + trunk + curve(38 - 25j, 52 - 58j, 84 - 46j, 7)[1:]
    body = stroke(spine, lambda t: 2 + 15 * t + 20 * math.exp(-(((t - 0.66) / 0.13) ** 2)))
    spikes = [
        [a, b, a + (b - a) / abs(b - a) * (-4 - (7 + n * 0.36) * 1j)]
        for n, (a, b) in enumerate(pairwise(spine))
    ]
    head = polygon(
        "74,-53 58,-76 82,-58 78,-78 92,-56 102,-51 122,-41 123,-33 99,-38 114,-22 108,-20 88,-32 76,-38"
    )
    legs = [
        tapered(polygon("-48,46 -36,66 -58,76 -66,92"), 19, 4),
        tapered(polygon("6,26 14,48 32,46 38,57"), 12, 3),
        polygon("-156,94 -146,82 -126,106"),
    ]
    near = _wing(0 + 14j, -12 - 92j, [-128 - 132j, -150 - 66j, -118 - 12j, -58 + 30j])
    far = _wing(8 + 8j, 26 - 98j, [-30 - 168j, -36 - 112j, -20 - 60j])
    return [body, *spikes, head, *legs, *near, *far]


def _wing(shoulder: complex, wrist: complex, tips: Shape) -> list[Shape]:
    """Its skin sags towards the wrist between each finger's tip and the next."""
    elbow = (shoulder + wrist) / 2 + (wrist - shoulder) * -0.2j
    skin = [
        *curve(shoulder, elbow, wrist),
        *curve(wrist, (wrist + tips[0]) / 2 + (tips[0] - wrist) * 0.2j, tips[0]),
    ]
    for start, end in pairwise(tips):
        skin += curve(start, (start + end) * 0.3 + wrist * 0.4, end)
    return [skin, [wrist - 6, wrist + 12 - 14j, wrist + 8j]]

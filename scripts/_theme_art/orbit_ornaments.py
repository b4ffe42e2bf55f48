"""The diagrams and frames on the pages of `orbit`."""

from _theme_art.orbit_cover import SIGNAL, SPACE
from _theme_art.shapes import disc, placed, polar, polygon, rectangle, steps
from _theme_art.svg import circle, drawing, fill, lines

STEEL = "#7d98a6"


def pictures() -> dict[str, bytes]:
    bracket = polygon("-58,-30 -58,-58 -30,-58")
    plate = polygon("2,2 94,2 118,26 118,118 26,118 2,94 2,2 94,2")
    stripes = [polygon(f"0,{y} 20,{y - 20} 20,{y} 0,{y + 20}") for y in range(0, 1640, 40)]
    return {
        "chart.svg": _chart(STEEL, SPACE, SIGNAL),
        "watermark.svg": _chart("#dde7ec", "#dde7ec", "#dde7ec"),
        "scale.svg": _scale(),
        "brackets.svg": drawing((-60, -60, 120, 120), lines(SIGNAL, 4, [placed([bracket], 0j, 1j**n)[0] for n in range(4)])),
        "plate.svg": drawing((0, 0, 120, 120), lines(SPACE, 2.4, [plate]), fill(SIGNAL, [polygon("103,1 119,1 119,17")])),
        "hazard.svg": drawing((0, 0, 20, 1600), fill(SIGNAL, [rectangle(0, 0, 20, 1600)]), fill(SPACE, stripes)),
        "printout.svg": _printout(),
    }


def _chart(line: str, body: str, sun: str) -> bytes:
    """A star's planets, within a ring of bearings."""
    ticks = [[polar(290, angle), polar(280 if angle % 15 else 266, angle)] for angle in range(0, 360, 3)]
    planets = ((70, 200, 6), (112, -35, 10), (165, 130, 8), (228, -128, 17))
    transfer = [polar(112 + 116 * t * t * (3 - 2 * t), -35 + 267 * t) for t in steps(90)]
    return drawing(
        (-300, -300, 600, 600),
        circle(0j, 296, edge=body, width=3),
        lines(line, 1.2, [*ticks, *([polar(44, angle), polar(256, angle)] for angle in range(0, 360, 90))]),
        *(circle(0j, radius, edge=line, width=1.2) for radius, _, _ in planets),
        lines(sun, 2.4, [transfer[n : n + 2] for n in range(0, 90, 2)]),
        *(circle(polar(radius, angle), size, body) for radius, angle, size in planets),
        circle(polar(228, -128), 27, edge=body, width=1.5),
        circle(0j, 30, sun),
    )


def _scale() -> bytes:
    ticks = [[complex(0, y), complex(9 if y % 100 else 20, y)] for y in range(0, 2001, 20)]
    return drawing((0, -2, 20, 2004), lines(STEEL, 1.2, ticks), stretch=True)


def _printout() -> bytes:
    """A strip of the holes down the side of continuous paper, and the perforation beside them."""
    holes = [disc(complex(14, y), 5.5) for y in range(16, 1600, 32)]
    dashes = [[complex(29, y), complex(29, y + 4)] for y in range(0, 1600, 8)]
    return drawing((0, 0, 30, 1600), fill(STEEL, holes), lines(STEEL, 0.8, dashes))

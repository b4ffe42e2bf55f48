"""The diagrams and frames on the pages of `orbit`."""

from _theme_art.orbit_cover import ICE, SIGNAL, SPACE
from _theme_art.shapes import disc, placed, polar, polygon, rectangle, steps
from _theme_art.svg import circle, drawing, fill, lines

STEEL = "#7d98a6"


def pictures() -> dict[str, bytes]:
    bracket = polygon("-58,-30 -58,-58 -30,-58")
    plate = polygon("2,2 94,2 118,26 118,118 26,118 2,94 2,2 94,2")
    slash = polygon("0,70 20,0 36,0 16,70")
    stripes = [polygon(f"0,{y} 20,{y - 20} 20,{y} 0,{y + 20}") for y in range(0, 1640, 40)]
    return {
        "chart.svg": _chart(STEEL, SPACE, SIGNAL),
        "watermark.svg": _chart("#e6eef1", "#ecf2f4", "#ecf2f4"),
        "scale.svg": _scale(),
        "brackets.svg": drawing(
            (-60, -60, 120, 120), lines(SIGNAL, 4, [placed([bracket], 0j, 1j**n)[0] for n in range(4)])
        ),
        "plate.svg": drawing(
            (0, 0, 120, 120), lines(SPACE, 2.4, [plate]), fill(SIGNAL, [polygon("103,1 119,1 119,17")])
        ),
        "hazard.svg": drawing(
            (0, 0, 20, 1600), fill(SIGNAL, [rectangle(0, 0, 20, 1600)]), fill(SPACE, stripes)
        ),
        "printout.svg": _printout(14, 29),
        "printout-right.svg": _printout(16, 1),
        "slashes.svg": drawing((0, 0, 62, 70), fill(SIGNAL, [slash, *placed([slash], 26)])),
        "cut-corner.svg": _cut_corner(),
        "chart-on-dark.svg": _chart(STEEL, ICE, SIGNAL),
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


def _cut_corner() -> bytes:
    """Paper that takes the top right corner off a dark band, and two stripes beside the cut."""
    stripes = [polygon("44,0 54,0 104,50 104,60"), polygon("24,0 34,0 104,70 104,80")]
    return drawing((0, 0, 100, 90), fill(SIGNAL, stripes), fill("#ffffff", [polygon("63,-1 101,-1 101,37")]))


def _scale() -> bytes:
    ticks = [[complex(0, y), complex(9 if y % 100 else 20, y)] for y in range(0, 2001, 20)]
    return drawing((0, -2, 20, 2004), lines(STEEL, 1.2, ticks), stretch=True)


def _printout(holes_at: float, dashes_at: float) -> bytes:
    """A strip of the holes down the side of continuous paper, and the perforation beside them."""
    holes = [disc(complex(holes_at, y), 5.5) for y in range(16, 1600, 32)]
    dashes = [[complex(dashes_at, y), complex(dashes_at, y + 4)] for y in range(0, 1600, 8)]
    return drawing((0, 0, 30, 1600), fill(STEEL, holes), lines(STEEL, 0.8, dashes))

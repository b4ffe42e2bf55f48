"""The pictures of space in `orbit`: the cover's ringed planet and stars, and a chapter's opener."""

import math
from random import Random

from _theme_art.shapes import Shape, curve, disc, placed, polar, polygon, star, steps, tapered
from _theme_art.svg import circle, drawing, fill, lines, mix, within_circle

SPACE, SIGNAL, ICE = "#0b1622", "#f0701f", "#cfe9f0"
_BANDS = ("#f9dfb0", "#f6b565", SIGNAL, "#f59a45", "#cf4a1e", "#fbcf8e")
_TILT = polar(1, -19)


def pictures() -> dict[str, bytes]:
    return {"planet.svg": _ringed_planet(), "stars.svg": _sky(), "opener.svg": _opener()}


def _sky() -> bytes:
    return drawing((0, 0, 1600, 1600), _stars(Random(1), 1600 + 1600j, 900, 2.2))


def _opener() -> bytes:
    chance, centre = Random(5), 880 + 215j
    orbits = [circle(centre, radius, edge="#3f6478", width=0.9) for radius in (175, 215, 290)]
    return drawing(
        (0, 0, 1000, 260),
        fill(
            "#6f8fa0",
            [disc(complex(chance.uniform(0, 1000), chance.uniform(0, 260)), 0.9, 5) for _ in range(110)],
        ),
        *orbits,
        _globe(chance, "planet", centre, 135, _BANDS),
        circle(centre + polar(175, -72), 8, ICE),
    )


def _ringed_planet() -> bytes:
    chance, centre = Random(3), 690 + 560j
    course = curve(-1500 + 900j, -150 + 830j, 250 + 330j, 40)
    heading = (course[-1] - course[-2]) / abs(course[-1] - course[-2])
    return drawing(
        (-1400, 0, 2400, 900),
        _rings(centre, 180),
        _globe(chance, "planet", centre, 340, _BANDS),
        _rings(centre, 0),
        _globe(chance, "moon", 135 + 215j, 42, (ICE, "#9cc6d4", "#b5d8e2")),
        fill(SIGNAL, [tapered(course, 46, 7)]),
        fill("#fff3d9", [tapered(course, 10, 3)]),
        *_ship(course[-1], heading * 1.05),
    )


def _stars(chance: Random, size: complex, count: int, largest: float) -> str:
    places = [complex(chance.uniform(0, size.real), chance.uniform(0, size.imag)) for _ in range(count)]
    dots = [disc(at, largest * (0.3 + 0.7 * chance.random() ** 4), 6) for at in places[12:]]
    return fill("#a9cbd8", [*dots, *(star(at, largest * 4.5, largest * 0.6) for at in places[:12])])


def _globe(chance: Random, name: str, centre: complex, radius: float, colours: tuple[str, ...]) -> str:
    """Bands of cloud, lit from the upper left. Each step out of the shadow draws them again, brighter."""
    bands, level = [], -1.25
    while level < 1:
        phase, swell = chance.uniform(0, 6), chance.uniform(0.004, 0.016)
        edge = [
            complex(x, level + 0.2 * (1 - x * x) + swell * math.sin(phase + 9 * x))
            for x in (2.1 * t - 1.05 for t in steps(22))
        ]
        bands.append(
            (
                colours[len(bands) % len(colours)],
                placed([[*edge, 1.05 + 1.3j, -1.05 + 1.3j]], centre, radius * _TILT),
            )
        )
        level += chance.uniform(0.04, 0.19)
    layers = []
    for step, (shift, shade) in enumerate(((0, 0.86), (0.2, 0.62), (0.36, 0.33), (0.52, 0))):
        lit = (fill(mix(colour, "#151a33", shade), shapes) for colour, shapes in bands)
        layers.append(
            within_circle(f"{name}-{step}", centre + polar(radius * shift, -140), radius * 1.02, *lit)
        )
    return within_circle(name, centre, radius, *layers)


def _rings(centre: complex, start: float) -> str:
    """Half of each ring: from 0 degrees in front of the planet, and from 180 behind it."""

    def arc(radius: float) -> Shape:
        points = (polar(radius, start - 1 + 182 * t) for t in steps(70))
        return [centre + complex(point.real, point.imag * 0.24) * _TILT for point in points]

    rings = (
        (430, 452, "#5f93a6"),
        (462, 540, ICE),
        (548, 566, "#8dbccb"),
        (590, 632, "#a9d2de"),
        (646, 651, ICE),
    )
    return "\n".join(fill(colour, [arc(inner) + arc(outer)[::-1]]) for inner, outer, colour in rings)


def _ship(stern: complex, heading: complex) -> list[str]:
    upper = [
        polygon("0,0 0,-9 14,-13 70,-11 112,-5 134,0"),
        polygon("12,-12 -12,-44 4,-44 52,-11"),
        polygon("-18,-47 30,-46 38,-43 -18,-40"),
    ]
    lower = [[point.conjugate() for point in shape] for shape in upper]
    return [
        fill("#ffffff", placed(upper, stern, heading)),
        fill("#9db9c6", placed(lower, stern, heading)),
        fill(SPACE, placed([polygon("84,-4 106,-2 110,0 106,2 84,4")], stern, heading)),
        lines(
            SIGNAL,
            4,
            placed(
                [polygon("60,-11 60,11"), polygon("-20,-43 -62,-43"), polygon("-20,43 -62,43")],
                stern,
                heading,
            ),
        ),
    ]

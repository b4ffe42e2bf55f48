"""The ornaments and frames on the pages of `grim`."""

from random import Random

from _theme_art.ink import blot, bramble, drip, spatter
from _theme_art.shapes import Shape, curve, mirrored, placed, pointed, polar, polygon, rectangle, roughened
from _theme_art.svg import drawing, fill, lines

INK, BLOOD = "#000000", "#8f1014"


def pictures() -> dict[str, bytes]:
    return {
        "swash.svg": _swash(),
        "stroke.svg": _stroke(),
        "sheet.svg": _sheet(),
        "drips.svg": _drips(INK, 5),
        "blood.svg": _drips(BLOOD, 9),
        "scratch.svg": _scratch(),
        "blot.svg": drawing((-80, -80, 160, 160), fill(INK, blot(Random(3), 0j, 48))),
        "brambles.svg": _brambles(),
        "thorns.svg": _thorns(),
        "frame.svg": _frame(),
        "scrap.svg": _scrap(),
    }


def _swash() -> bytes:
    """One stroke of a wide brush, which runs dry at its end."""
    chance = Random(6)
    body = roughened(
        polygon("14,16 300,8 620,13 905,10 915,100 900,186 560,192 250,186 10,191 18,100"), chance, 7, 5
    )
    bristles = []
    for y in range(10, 192, 3):
        end = 1000 - abs(y - 80) * 0.35 - chance.uniform(0, 65)
        bristles.append(
            pointed(
                curve(complex(800, y), complex(900, y - 2), complex(end, y - 3), 6), chance.uniform(2.5, 7)
            )
        )
        bristles.append(
            pointed(curve(complex(chance.uniform(0, 14), y), complex(30, y), complex(70, y), 4), 5)
        )
    for y in (4, 7, 194, 197) * 3:
        x = chance.uniform(0, 600)
        bristles.append(pointed(curve(complex(x, y), complex(x + 150, y + 2), complex(x + 330, y), 6), 2.4))
    return drawing((0, 0, 1000, 200), fill(INK, [body, *bristles]), stretch=True)


def _stroke() -> bytes:
    """A narrower one. It has few points, since it is drawn in every stat block."""
    chance = Random(3)
    end = [
        complex(900 if n % 2 else chance.uniform(945, 1000) - abs(n - 8) * 3, 6 + n * 4.9) for n in range(19)
    ]
    sides = roughened(polygon("880,94 450,97 6,93 14,50 2,8 450,3 880,6"), chance, 4, 3)[:49]
    return drawing((0, 0, 1000, 100), fill(INK, [sides + end]), stretch=True)


def _sheet() -> bytes:
    """White paper with a ragged grey edge, to lay on black."""
    chance = Random(7)
    wash, paper = (
        roughened(
            roughened(rectangle(inset, inset, 1000 - 2 * inset, 1400 - 2 * inset), chance, 0, 3), chance, 7, 4
        )
        for inset in (7, 14)
    )
    return drawing((0, 0, 1000, 1400), fill("#b0b0b0", [wash]), fill("#ffffff", [paper]), stretch=True)


def _drips(colour: str, seed: int) -> bytes:
    """A wet edge, to hang from something of the same colour."""
    chance = Random(seed)
    shapes = [roughened(polygon("-20,-20 1020,-20 1020,12 750,16 500,10 250,17 -20,12"), chance, 7, 5)]
    for x in range(12, 1000, 24):
        length = 12 + 95 * chance.random() ** 3.5
        shapes += drip(complex(x + chance.uniform(-11, 11), 7), length, chance.uniform(3, 7.5))
    return drawing((0, 0, 1000, 120), fill(colour, shapes), stretch=True)


def _scratch() -> bytes:
    """A rule from a split nib. It has few points, since it is drawn under every heading."""
    chance = Random(2)
    thick = roughened(polygon("0,2 250,3 600,5 1000,8 600,9 250,11 2,14"), chance, 2.6, 2)
    return drawing((0, 0, 1000, 20), fill(INK, [thick, polygon("120,17 500,13 820,14 500,16")]), stretch=True)


def _brambles() -> bytes:
    """They grow up and to the left from the bottom right corner."""
    chance = Random(11)
    shapes: list[Shape] = []
    for length, width in ((900, 7), (690, 6), (480, 8)):
        shapes += placed(bramble(chance, length, 20, width), -66 + 0j, -1j)
        shapes += placed(bramble(chance, length * 0.9, 15, width), -56j, -1)
    drops = spatter(chance, -66 - 420j, 11 + 130j, 46, 8) + spatter(chance, -420 - 56j, 150 + 12j, 30, 6)
    return drawing((-920, -920, 920, 920), fill(BLOOD, drops), fill(INK, shapes))


def _thorns() -> bytes:
    chance = Random(4)
    arm = [shape for length in (300, 240, 170) for shape in bramble(chance, length, 15, 5.5)]
    return drawing((-305, -40, 610, 80), fill(INK, [*arm, *mirrored(arm)]), fill(BLOOD, blot(chance, 0j, 21)))


def _frame() -> bytes:
    """A border image: four strokes of a pen, each gone over twice, that cross at the corners."""
    chance, sides = Random(5), []
    for turn in range(4):
        for width, y in ((5, -188), (1.6, -183)):
            ends = (complex(x, y + chance.uniform(-2.5, 2.5)) for x in (-200, 0, 200))
            sides += placed([roughened(pointed(curve(*ends, 14), width), chance, 1.1, 2)], 0j, 1j**turn)
    return drawing((-200, -200, 400, 400), fill(INK, sides))


def _scrap() -> bytes:
    """A border image: a page torn from a diary, taped at two corners and stained at a third."""
    chance = Random(8)
    sheet = roughened(
        polygon("12,14 200,10 388,13 391,200 386,386 290,391 200,383 100,390 10,385 14,200"), chance, 6, 4
    )
    tape = roughened(rectangle(-22, -7, 44, 14), chance, 1.2, 3)
    return drawing(
        (0, 0, 400, 400),
        fill("#3a3a3a", placed([sheet], 2 + 3j)),
        fill("#f1ead8", [sheet]),
        lines("#555555", 0.6, [sheet + sheet[:1]]),
        fill("#c4b996", [*placed([tape], 21 + 21j, polar(1, -42)), *placed([tape], 379 + 21j, polar(1, 47))]),
        fill(BLOOD, [*blot(chance, 377 + 376j, 7), *spatter(chance, 374 + 375j, 7 + 6j, 12, 2)]),
    )

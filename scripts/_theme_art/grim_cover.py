"""The cover of `grim`: a crooked house and dead trees, black against the moon."""

from random import Random

from _theme_art.grim_ornaments import BLOOD, INK
from _theme_art.ink import branch, spatter
from _theme_art.shapes import Shape, curve, disc, mapped, placed, polar, polygon, rectangle, roughened, steps
from _theme_art.svg import circle, drawing, fill, mix, within_circle

BONE = "#efe8d6"


def pictures() -> dict[str, bytes]:
    return {"night.svg": _night(), "tree.svg": _tree_and_moon()}


def _night() -> bytes:
    """The middle 1000 units are an upright cover, and the rest shows on the back or on a wider one."""
    chance = Random(13)
    hill = [complex(x, _ground(x)) for x in range(-2760, 2761, 60)] + polygon("2760,20 -2760,20")
    trees = [
        shape
        for seed, x, lean, length, width in (
            (21, -455, -99, 185, 50), (9, 425, -108, 170, 40),
            (3, -1080, -92, 150, 22), (5, 930, -86, 160, 15),
        )
        for shape in _tree(Random(seed), complex(x, _ground(x) + 20), lean, length, width)
    ]  # fmt: skip
    graves = [
        grave
        for x in (-305, -250, -190, 235, 300, 355, -620, -700, -790, -850, 640)
        for grave in _grave(chance, x)
    ]
    crows = [
        crow
        for at in (-150 - 690j, -85 - 735j, 170 - 700j, 215 - 640j, -190 - 615j)
        for crow in _crow(chance, at)
    ]
    walls, windows = _house()
    return drawing(
        (-2700, -1000, 5400, 1000),
        _moon(chance, -500j, 300),
        fill(INK, [roughened(hill, chance, 5, 2), *_grass(chance), *trees, *graves, *crows, *walls]),
        fill("#e0301e", windows),
    )


def _tree_and_moon() -> bytes:
    chance = Random(2)
    mound = roughened(polygon("-330,0 -120,-22 0,-42 130,-20 330,0 0,8"), chance, 9, 4)
    crows = [crow for at in (255 - 520j, 310 - 460j) for crow in _crow(chance, at)]
    return drawing(
        (-400, -640, 800, 660),
        fill(
            BLOOD,
            [roughened(disc(-330j, 235, 40), chance, 4, 2), *spatter(chance, -330j, 140 + 110j, 110, 8)],
        ),
        fill(INK, [mound, *_tree(Random(21), -20j, -90, 132, 36), *crows]),
    )


def _ground(x: float) -> float:
    return -140 - 110 / (1 + (x / 260) ** 2) ** 1.5


def _moon(chance: Random, centre: complex, radius: float) -> str:
    seas = [
        roughened(
            disc(centre + polar(chance.uniform(90, 290), chance.uniform(0, 360)), chance.uniform(14, 62), 7),
            chance,
            22,
            3,
        )
        for _ in range(20)
    ]
    stipple = spatter(chance, centre + 230 + 130j, 95 + 150j, 420, 5)
    shading = fill(mix(BONE, "#8a7a66", 0.16), seas), fill(mix(BONE, "#8a7a66", 0.5), stipple)
    return within_circle("moon", centre, radius, circle(centre, radius, BONE), *shading)


def _tree(chance: Random, foot: complex, lean: float, length: float, width: float) -> list[Shape]:
    roots = curve(-1.5 + 0.2j, -0.4 - 0.2j, -0.3 - 1.4j) + curve(0.3 - 1.4j, 0.4 - 0.2j, 1.5 + 0.2j)
    return [*placed([roots], foot, polar(width, lean + 90)), *branch(chance, foot, lean, length, width)]


def _grass(chance: Random) -> list[Shape]:
    places = (chance.uniform(-1500, 1000) for _ in range(400))
    feet = [complex(x, _ground(x) + 4) for x in places]
    return [
        [foot - 2, foot + polar(chance.uniform(10, 28), chance.gauss(-80, 14)), foot + 2] for foot in feet
    ]


def _grave(chance: Random, x: float) -> list[Shape]:
    cross = [rectangle(-4.5, -68, 9, 80), rectangle(-20, -52, 40, 9)]
    stone = [[-15 + 12j, *(-30j + polar(15, 180 + 180 * t) for t in steps(8)), 15 + 12j]]
    return placed(chance.choice([cross, stone]), complex(x, _ground(x)), polar(1, chance.uniform(-16, 16)))


def _crow(chance: Random, at: complex) -> list[Shape]:
    bird = polygon(
        "0,-2 8,-12 18,-15 32,-9 22,-8 24,-5 16,-5 16,-2 6,3 7,12 "
        "0,10 -4,12 -4,3 -14,-4 -20,-6 -19,-10 -29,-20 -14,-17 -6,-9 -2,-8"
    )
    return placed([bird], at, polar(chance.uniform(0.7, 1.25), chance.uniform(-25, 25)))


def _house() -> tuple[list[Shape], list[Shape]]:
    """Its walls and its lit windows. It leans more the higher it gets."""
    outlines = [
        "-135,20 -128,-95 -148,-92 -112,-140 -88,-200 -62,-150 -30,-140 -30,20",
        "-50,20 -42,-130 -48,-238 32,-238 30,-130 40,20",
        "-64,-232 -30,-285 -8,-385 -7,-425 -4,-385 14,-290 48,-236",
        "20,20 20,-170 105,-162 150,-92 132,-94 138,20",
        "72,-150 74,-208 69,-209 69,-218 97,-220 97,-210 92,-209 94,-150",
        "130,-52 182,-34 174,-30 175,40 169,40 168,-30 130,-32",
        "-122,-120 -126,-186 -111,-188 -108,-120",
    ]
    pane = (
        polygon("0,0 0,-15 8,-22 8,0"),
        polygon("11,0 11,-22 19,-15 19,0"),
        rectangle(0, 3, 8, 13),
        rectangle(11, 3, 8, 13),
    )
    panes = [shape for at in (-17 - 200j, -97 - 92j, 78 - 62j) for shape in placed(pane, at)]
    door = polygon(
        "-20,0 -20,-46 -6,-60 8,-46 8,0 1,0 0,-26 -3,-31 -2,-38 -6,-42 -10,-38 -9,-31 -12,-26 -13,0"
    )

    def lean(point: complex) -> complex:
        return point + point.imag**2 / 5200 - 247j

    return mapped(map(polygon, outlines), lean), mapped([*panes, door], lean)

"""The pictures over the chapters of adventures."""

from _handbook_art.kit.block import INK, PAPER, SPOT, Block
from _handbook_art.kit.marks import rings, rods, specks
from _handbook_art.kit.outlines import area
from _handbook_art.scenes import figures as folk
from _handbook_art.scenes import things
from _handbook_art.scenes.buildings import arch, chalet, chapel, gate, tower, town_house
from _handbook_art.scenes.figures import put
from _handbook_art.scenes.frame import chapter
from _handbook_art.scenes.land import crag, forest, hill, peak, spruce, volcano
from _handbook_art.scenes.sky import (
    billows,
    box,
    even,
    everything,
    fading,
    glow,
    halo,
    mist,
    stars,
    streaks,
)
from _theme_art.shapes import polar

_COUNTRY = ("..MM.M...", ".MfMTMf..", ".ffwCfM..", ".fhww.h..", "..f.wDf..")
"""Hexes from the back row to the front: mountain, forest, tower, water, chapel, house, die and pasture."""


@chapter
def mondotron(b: Block) -> None:
    b.ink(everything(b))
    stars(b, everything(b), 90)
    halo(b, everything(b), 300, 130, glow(300, 130, 290, 1.7), SPOT, 7)
    for row, kinds in enumerate(_COUNTRY):
        for column, kind in enumerate(kinds):
            if kind != ".":
                x, y = column * 76 - 4 + row % 2 * 38 - 14, 104 + row * 33
                _hex_of_land(b, x, y, kind)
    with b.moved(84, 92, 0.75, -22):
        things.die(b)
    with b.moved(532, 84, 0.55, 28):
        things.die(b)


def _hex_of_land(b: Block, x: float, y: float, kind: str) -> None:
    corners = [complex(x + at.real, y + at.imag / 2) for at in (polar(42, 30 + 60 * n) for n in range(6))]
    top, drop = area(corners), b.chance.uniform(22, 40)
    column = area(top, [corner + drop * 1j for corner in corners]).convex_hull
    b.ink(column, gap=1.3)
    streaks(b, column & box(x - 35, y, x - 1, y + 99), fading(y, y + drop + 30, 0.6), PAPER, 3.6, 30, 0, 90)
    b.outlined(top.buffer(-1), edge=1.6)
    streaks(b, top, even(0.7 if kind == "w" else 0.2), length=26 if kind == "w" else 14, wave=1, pitch=4)
    if kind == "M":
        tall = b.chance.uniform(52, 78)
        peak(
            b,
            f"{x - 35},{y + 8} {x - 14},{y - tall * 0.55} "
            f"{x},{y - tall} {x + 15},{y - tall * 0.5} {x + 35},{y + 8}",
            12,
        )
    elif kind == "f":
        forest(b, f"{x - 22},{y - 6} {x + 22},{y - 6}", 26, fill=False)
        forest(b, f"{x - 24},{y + 8} {x + 24},{y + 8}", 26, fill=False)
    elif kind == "T":
        tower(b, x, y + 6, 22, 58)
    elif kind == "C":
        chapel(b, x - 14, y + 8, 0.56)
    elif kind == "h":
        chalet(b, x - 4, y + 10, 0.56, SPOT)
    elif kind == "D":
        put(b, folk.WANDERER, x, y + 8, 46, flip=True, gap=1.6)


@chapter
def molecules(b: Block) -> None:
    streaks(b, box(0, 0, 600, 70), fading(-10, 70, 0.7), SPOT)
    forest(b, "130,52 300,44 460,50 610,60", 22)
    crag(b, "-20,66 100,60 300,50 620,62 620,320 -20,320", 24, lambda _: 0.3)
    tower(b, 84, 62, 26, 46, roofed=False)
    ring = [330 + 170j + complex(at.real * 1.3, at.imag) for at in (polar(76, 60 * n) for n in range(6))]
    rooms = [*ring, 130 + 170j, 62 + 238j, 530 + 170j]
    ways = [[ring[n], ring[n - 1]] for n in range(6)] + [
        [ring[3], rooms[6]],
        [rooms[6], rooms[7]],
        [ring[0], rooms[8]],
        [rooms[6], 84 + 62j],
    ]
    inner = [[330 + 170j + (at - 330 - 170j) * 0.7 for at in (ring[n], ring[n - 1])] for n in (0, 2, 4)]
    vaults = [arch(at.real, at.imag + 22, 62, 56) for at in rooms]
    dug = area(rods(ways, 13), *vaults)
    b.ink(dug.buffer(6), rods(inner, 12))
    b.clear(dug, rods(inner, 4))
    b.spot(vaults[8], vaults[7])
    b.ink(rings("86,66,14 116,138,14", 7, 2), rings("108,194,14 88,214,14", 7, 2))
    for vault, at in zip(vaults, rooms, strict=True):
        streaks(b, vault, fading(at.imag - 36, at.imag - 12, 0.7), wave=0, pitch=3.6, length=40)
    for figure, room, flip in (
        (folk.WITCH, 6, False),
        (folk.SOLDIER, 3, False),
        (folk.HOODED, 5, True),
        (folk.AXEMAN, 1, True),
        (folk.CONJURER, 8, True),
    ):
        put(b, figure, rooms[room].real, rooms[room].imag + 23, 38, flip, gap=0.8)
    for draw, room, scale in (
        (things.chest, 0, 0.25),
        (things.skull, 7, 0.4),
        (things.lantern, 4, 0.28),
        (things.cowbell, 2, 0.28),
    ):
        with b.moved(rooms[room].real, rooms[room].imag + 21, scale):
            draw(b)


@chapter
def scenarios(b: Block) -> None:
    b.ink(everything(b))
    halo(b, everything(b), 236, 96, glow(236, 96, 430, 1.1))
    b.clear("236,96,150")
    b.sun(236, 96, 70)
    tower(b, 470, 240, 40, 140)
    for x, width, height in ((30, 70, 130), (110, 66, 104), (380, 68, 110), (560, 80, 124)):
        town_house(b, x, 290, width, height, dark=True)
    b.ink("!130,290 150,140 330,140 350,290", box(300, 108, 318, 142), box(297, 104, 321, 110), gap=1.5)
    b.hatch("!154,146 326,146 336,226 142,226", 90, PAPER, 0, 9, 0.45)
    put(b, folk.ARCHER, 228, 141, 84, gap=0)
    for x, width, height in ((66, 92, 50), (180, 84, 30), (310, 96, 44), (440, 90, 52), (546, 80, 26)):
        town_house(b, x, 300, width, height, dark=x != 440)


@chapter
def temple(b: Block) -> None:
    b.ink(everything(b))
    halo(b, everything(b), 400, 80, glow(400, 80, 470, 1.25), SPOT)
    billows(b, "400,84,30 388,52,48 330,26,66 220,18,70 90,6,76", INK, PAPER)
    peak(b, "-40,240 60,140 104,108 140,146 250,240", 17)
    volcano(b, 400, 84, 250, 170)
    mist(b, 196, 232)
    gate(b, 402, 228, 0.26)
    ground = hill(b, "-10,278 120,268 260,248 400,226 500,236 610,256", INK, 34, 0.4)
    for x, y, height in (
        (368, 232, 28),
        (332, 238, 34),
        (288, 245, 41),
        (236, 253, 50),
        (172, 263, 60),
        (96, 273, 72),
    ):
        put(b, folk.HOODED, x, y, height, gap=1.8)
    b.paint(PAPER, specks(ground & box(0, 270, 600, 290), 30, 2))
    spruce(b, 574, 300, 150)

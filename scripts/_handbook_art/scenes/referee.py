"""The pictures over the referee's chapters."""

import math

from _handbook_art.kit.block import INK, PAPER, SPOT, Block
from _handbook_art.kit.marks import rods, shaggy, specks, strokes
from _handbook_art.kit.outlines import area, both, oval, whole
from _handbook_art.scenes import figures as folk
from _handbook_art.scenes import things
from _handbook_art.scenes.buildings import arch, chalet, chapel, masonry, tower, town_house, window
from _handbook_art.scenes.figures import put
from _handbook_art.scenes.frame import chapter
from _handbook_art.scenes.land import crag, forest, grass, hill, peak, spruce
from _handbook_art.scenes.sky import (
    box,
    even,
    everything,
    fading,
    glow,
    halo,
    mist,
    rays,
    stars,
    streaks,
    swelling,
)


@chapter
def uplands(b: Block) -> None:
    streaks(b, box(0, 0, 600, 130), fading(-20, 120, 0.8), SPOT)
    peak(b, "180,190 270,100 318,62 350,92 380,100 470,190", 16)
    peak(b, "330,190 420,96 452,84 492,26 530,78 560,88 660,190", 21)
    peak(b, "-70,190 30,84 84,38 120,80 150,90 270,190", 20)
    mist(b, 128, 170)
    forest(b, "-10,150 90,166 200,188 300,196", 17)
    forest(b, "300,196 450,186 610,166", 15)
    b.clear(box(-9, 200, 609, 300))
    streaks(
        b,
        box(0, 200, 600, 290),
        lambda at: 1.05 - (at.imag - 200) / 75 - abs(at.real - 500) / 420,
        wave=0.8,
        length=44,
    )
    b.ink(
        "452,246! 466,254 500,254 512,244!; 484,246,7 486,234,6; 486,228,6; 478,236,1.4 462,262,1.4", gap=1.5
    )
    hill(b, "-10,196 100,204 220,212 320,232 390,268 420,300", PAPER, 70, 0.34)
    chapel(b, 208, 222, 1.05)
    for x, y, scale in ((128, 214, 0.55), (62, 218, 0.66), (300, 244, 0.62), (150, 250, 0.85)):
        chalet(b, x, y, scale, SPOT)
    ground = hill(b, "-10,250 80,262 200,282 300,300", INK, 12)
    grass(b, ground, 18)
    put(b, folk.COW, 52, 260, 52, gap=1.8)
    spruce(b, 586, 300, 150)


@chapter
def running(b: Block) -> None:
    b.ink(everything(b))
    hearth = arch(300, 262, 270, 220)
    masonry(b, box(0, 26, 600, 250) - hearth.buffer(4), 12, glow(300, 170, 340, 1.25))
    b.spot(hearth)
    rays(b, hearth, 300, 215, glow(300, 215, 215, 2), PAPER, 60)
    b.clear(oval(300, 205, 190, 150) & hearth)
    b.ink(box(-9, 8, 609, 30), gap=1.5)
    streaks(b, box(0, 11, 600, 28), even(0.28), PAPER, wave=1)
    b.ink(box(40, 74, 108, 158), gap=2)
    window(b, 74, 116, 52, PAPER)
    b.ink(specks(box(50, 86, 98, 146), 26, 2.4), rods("74,80 74,150; 46,116 102,116", 3))
    b.ink(
        "520,30,1.5 520,52,1.5; 520,54,8 518,80,26 520,96,20; 556,30,1.5 556,46,8 560,70,9 554,92,8", gap=1.4
    )
    b.clear(box(-9, 256, 609, 300))
    streaks(b, box(0, 254, 600, 290), lambda at: 0.4 + abs(at.real - 300) / 330, wave=1)
    put(b, folk.CONJURER, 300, 250, 132, gap=0)
    put(b, folk.SITTER, 196, 270, 158, gap=1.8)
    put(b, folk.SITTER, 408, 270, 150, flip=True, gap=1.8)
    b.ink(box(216, 200, 388, 210), "!262,208 342,208 320,230 336,270 268,270 284,230", gap=1.5)
    for x, draw, scale in ((250, things.tankard, 0.3), (350, things.die, 0.24)):
        with b.moved(x, 199, scale):
            draw(b)
    put(b, folk.GOODWIFE, 100, 276, 140, gap=1.8)
    put(b, folk.WATCHER, 516, 278, 160, flip=True, gap=1.8)


@chapter
def people(b: Block) -> None:
    streaks(b, box(0, 0, 600, 120), fading(-10, 130, 0.7))
    peak(b, "190,190 270,90 318,34 350,76 376,84 470,190", 18)
    mist(b, 120, 165)
    chapel(b, 300, 206, 0.9)
    for x, width, height in (
        (226, 56, 70),
        (410, 60, 78),
        (160, 70, 104),
        (478, 74, 108),
        (84, 80, 130),
        (560, 86, 134),
        (4, 76, 112),
    ):
        town_house(b, x, 208, width, height, dark=x in (84, 410, 560))
    b.clear(box(-9, 200, 609, 300))
    streaks(b, box(0, 198, 600, 216), fading(198, 218, 1.1), length=24, wave=0.5)
    streaks(b, box(0, 246, 600, 290), fading(290, 240, 0.95), length=18, wave=1, pitch=5)
    crowd = (
        (folk.SOLDIER, 566, 262, 84, True), (folk.WITCH, 496, 266, 80, True), (folk.COW, 408, 262, 74, True),
        (folk.WATCHER, 330, 268, 88, True), (folk.GOODWIFE, 262, 268, 88, False),
        (folk.ARCHER, 204, 258, 50, False),
        (folk.WANDERER, 140, 266, 82, False), (folk.MULE, 66, 264, 76, False),
    )  # fmt: skip
    for figure, x, y, height, flip in crowd:
        put(b, figure, x, y, height, flip, gap=2.4)


@chapter
def monsters(b: Block) -> None:
    b.ink(everything(b))
    halo(b, everything(b), 380, 110, glow(380, 110, 400, 1.35))
    b.clear("380,110,250")
    antler = (
        "362,66,10 338,46,8 306,40,6 280,20,4 276,2,0; 338,46,6 336,24,4 344,6,0; "
        "308,40,5 306,22,3 312,8,0; 322,43,5 298,56,3 276,52,0"
    )
    b.ink(both(antler, 380), gap=1.5)
    fur = "380,50 380,260; 350,110 280,150 240,250; 410,110 480,150 520,250"
    body = area(whole("380,92 430,100 484,128 520,190 530,260! 380,260!", 380))
    b.hatch(b.ink(shaggy(body, fur, 16, 6), gap=1.5).buffer(-3), fur, PAPER, 18, 5.5, 0.42)
    mane = shaggy(whole("380,52 412,62 432,110 424,160 380,196!", 380), fur, 12, 5)
    b.ink(mane, both("352,80! 318,74! 332,92 352,98!", 380))
    skull = whole("380,60 400,62 412,82 409,106 398,124 393,160 387,178! 380,172!", 380)
    b.pale(skull, "360,60 372,170; 400,60 390,170", 26, 0.34)
    b.ink(both("353,86! 366,88 375,104! 366,109 356,102; 378,142! 374,158 378,168!", 380))
    b.spot(both("365,98,6.5", 380))
    b.line("!380,62 377,72 382,80 379,92; 364,116 370,130 371,150; 396,116 390,130 389,150", 1.7)
    ridge = hill(b, "-10,226 120,214 300,204 460,214 610,200", PAPER, 44, 0.3)
    for x in (256, 500):
        for finger in range(4):
            at, reach = x - 24 + finger * 16, 30 - abs(finger - 1.5) * 6
            b.dark(
                f"{x + (at - x) * 0.7},184,16 {at},204,14 "
                f"{at + (at - x) * 0.15},{206 + reach},8 {at},{220 + reach},0",
                90,
                14,
                0.4,
            )
    forest(b, "200,296 330,280 470,284 610,262", 36)
    b.spot(strokes("96,250 150,251 204,250; 110,256 150,257 186,256; 126,262 150,263 170,262", 3) & ridge)
    put(b, folk.WITCH, 128, 250, 62, gap=2)
    spruce(b, 30, 300, 210)


@chapter
def treasure(b: Block) -> None:
    crag(b, "-30,-30 630,-30 630,320 -30,320", 30, glow(330, 150, 420, 1.05))
    shaft = area("!120,-9 215,-9 500,250 190,250")
    b.ink(shaft.buffer(5))
    rays(b, shaft, 100, -110, lambda at: 1.15 - at.imag / 420, PAPER, 330)
    floor = hill(b, "-10,252 150,236 340,226 480,236 610,250", PAPER, 4)
    streaks(b, floor, lambda at: abs(at.real - 330) / 250 + (at.imag - 262) / 70, length=50, wave=1)
    b.ink(oval(360, 250, 220, 20))
    with b.moved(478, 250, 0.95, 17):
        things.sword(b)
    with b.moved(345, 250, 1.08):
        things.chest(b)
    with b.moved(196, 262, 0.7, -12):
        things.skull(b)
    for x, y, count in ((252, 262, 5), (276, 270, 2), (440, 266, 3), (410, 274, 1), (330, 272, 1)):
        things.coins(b, x, y, count)
    for x, y in ((92, 150),):
        b.ink(oval(x, y, 60, 36))
        b.spot(both(f"{x - 19},{y - 4}! {x - 10},{y - 4} {x - 4},{y + 3}! {x - 13},{y + 3}", x))


@chapter
def campaign(b: Block) -> None:
    b.ink(everything(b))
    stars(b, box(0, 0, 600, 110), 130)
    streaks(b, box(0, 50, 600, 190), fading(150, 50, 0.9), PAPER)
    b.clear(area("470,48,46") - area("481,42,42"))
    peak(b, "150,190 240,110 286,70 320,106 350,114 440,190", 16)
    peak(b, "-30,190 60,120 110,92 150,126 240,190", 15)
    hill(b, "280,200 400,158 500,140 610,150", INK, 24)
    tower(b, 560, 148, 22, 52, roofed=False)
    _camp(b, 468, 146, 24)
    forest(b, "-10,176 120,186 260,204 400,210 610,216", 17)
    hill(b, "250,260 340,222 420,214 520,228 610,250", INK, 30)
    _camp(b, 410, 216, 36)
    ground = hill(b, "-10,246 100,250 220,256 340,290", INK, 16)
    grass(b, ground & box(0, 268, 300, 290), 22)
    _camp(b, 140, 254, 74)
    spruce(b, 22, 290, 190)


def _camp(b: Block, x: float, y: float, height: float) -> None:
    """Two people at a fire, black against its light."""
    above, reach = box(0, 0, b.width, y), height * 1.7
    smoke = [
        [
            complex(
                x + up * 0.22 + (2 + up / 16) * math.sin(up / 17 + wisp) + wisp * up / 26, y - height - up
            )
            for up in range(0, 190, 5)
        ]
        for wisp in range(3)
    ]
    b.ink(rods(smoke, 9))
    b.paint(PAPER, swelling(b, smoke, 3, even(0.8), 90))
    b.ink(area(f"{x},{y},{reach * 1.6}") & above)
    rays(b, above, x, y, glow(x, y, reach, 2.3), SPOT, round(20 + height / 3))
    b.spot(area(f"{x},{y},{height * 2}") & above)
    things.flame(b, x, y - 2, height * 0.6, PAPER)
    put(b, folk.SITTER, x - height * 0.56, y + 1, height * 0.85, gap=0)
    put(b, folk.WATCHER, x + height * 0.58, y + 1, height * 0.85, flip=True, gap=0)

"""The pictures over the welcome and the chapters of rules."""

import math

from _handbook_art.kit.block import INK, PAPER, SPOT, Block
from _handbook_art.kit.marks import rods, specks
from _handbook_art.kit.outlines import area, oval
from _handbook_art.scenes import figures as folk
from _handbook_art.scenes import things
from _handbook_art.scenes.buildings import chalet, chapel, masonry, tower
from _handbook_art.scenes.figures import put
from _handbook_art.scenes.frame import chapter
from _handbook_art.scenes.land import crag, forest, grass, hill, jagged, peak, spruce
from _handbook_art.scenes.sky import (
    billows,
    birds,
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
from _theme_art.shapes import polar, tapered


@chapter
def welcome(b: Block) -> None:
    streaks(b, box(0, 0, 600, 150), fading(-10, 120, 0.75))
    b.paint(PAPER, "400,82,112")
    b.sun(400, 82, 52)
    peak(b, "380,200 450,120 478,104 515,58 545,96 570,104 660,200", 19)
    peak(b, "20,200 110,110 150,78 185,112 280,200", 18)
    peak(b, "130,205 205,122 240,104 282,30 306,62 322,66 352,122 380,138 450,205", 22)
    forest(b, "-10,168 100,178 220,200 330,204 450,188 610,160", 20)
    hill(b, "-10,225 120,212 280,208 420,214 610,196", PAPER, 62, 0.42)
    road = area("352,210,3 385,218,7 330,231,13 290,246,20 340,270,34 420,300,52")
    hill(b, "-10,215 90,228 200,256 270,300", INK, 50)
    hill(b, "440,300 490,256 550,238 610,232", INK, 50)
    b.paint(INK, road.buffer(1.6) - road)
    b.clear(road)
    b.line("325,233 298,245 325,266; 330,258 365,274 400,286; 372,221 345,227", 1.3)
    chalet(b, 462, 226, 0.62, SPOT)
    put(b, folk.WANDERER, 330, 268, 50)
    put(b, folk.MULE, 290, 254, 40)
    spruce(b, 42, 290, 265)
    spruce(b, 112, 285, 150)
    spruce(b, 572, 285, 140)
    put(b, folk.COW, 205, 240, 24)
    put(b, folk.COW, 240, 230, 19, flip=True)


@chapter
def characters(b: Block) -> None:
    b.spot(everything(b))
    rays(b, everything(b), 300, 190, glow(300, 190, 520, 0.85), PAPER, 84)
    b.clear("300,190,270")
    peak(b, "-60,250 20,150 52,118 90,165 120,176 190,250", 17)
    peak(b, "420,250 500,160 528,150 560,104 600,150 680,250", 17)
    ground = hill(b, "-10,262 90,244 220,232 360,220 470,226 610,256", INK, 22)
    grass(b, ground & box(0, 256, 600, 285), 24, 11)
    put(b, folk.MULE, 112, 243, 104, gap=1.6)
    put(b, folk.ARCHER, 205, 235, 116, gap=1.6)
    put(b, folk.WITCH, 278, 229, 118)
    put(b, folk.SOLDIER, 362, 222, 122)
    put(b, folk.WANDERER, 446, 226, 118, gap=1.6)
    b.ink(rods("166,187 180,190 198,176", 1.2))


@chapter
def tasks(b: Block) -> None:
    streaks(b, box(0, 0, 600, 170), fading(-20, 150, 0.5))
    b.paint(PAPER, "205,92,108")
    b.sun(205, 92, 50)
    peak(b, "160,250 240,165 268,150 296,112 330,160 430,250", 16)
    peak(b, "10,250 90,160 128,126 160,170 185,180 260,250", 16)
    mist(b, 185, 240)
    forest(b, "-10,236 120,258 260,282 420,300", 24)
    crag(
        b,
        "610,-9 610,300 455,300 440,250 418,215 410,150 396,112 372,92 380,80 470,76 500,50 520,-9",
        30,
        glow(380, 120, 330),
    )
    crag(b, "-9,130 30,140 48,190 80,215 96,300 -9,300", 22, lambda _: 0.4)
    spruce(b, 22, 142, 105)
    put(b, folk.WATCHER, 432, 80, 62, flip=True)
    rope = rods("418,36 390,66 370,90 374,140 384,180; 384,180 376,220 392,256 380,290", 2.2)
    b.spot(rope, gap=0.9)
    put(b, folk.CLIMBER, 399, 226, 86, gap=1.5)
    b.ink(specks("400,232 424,240 420,275 398,270", 7, 4.5))
    birds(b, "305,62,30 270,44,15")


@chapter
def fighting(b: Block) -> None:
    b.spot(everything(b))
    streaks(b, box(0, 0, 600, 130), fading(-5, 110, 1.05), wave=7, turn=-7, pitch=5.5)
    b.spot("300,122,226")
    halo(b, "300,122,222", 300, 122, glow(300, 122, 122, 3.6))
    b.clear("300,122,184")
    forest(b, "-10,150 60,165 150,205", 44)
    forest(b, "450,205 540,160 610,146", 44)
    b.clear(box(150, 190, 450, 300))
    streaks(
        b, box(150, 190, 450, 262), lambda at: 0.15 + abs(at.real - 300) / 190, turn=90, wave=1, length=40
    )
    billows(b, "180,280,40 300,276,36 420,280,40")
    opening = oval(300, 300, 250, 196)
    bridge = area("-10,214! 140,196 300,172 460,196 610,214! 610,300! -10,300!") - opening
    b.ink(bridge, gap=1.5)
    masonry(b, bridge - opening.buffer(17), 9, glow(300, 150, 330, 1.1))
    joints = [[300 + 300j + polar(far, turn) for far in (80, 160)] for turn in range(180, 360, 6)]
    b.clear((opening.buffer(15) - opening.buffer(1.8) - rods(joints, 2)) & bridge)
    put(b, folk.LUNGER, 252, 177, 102)
    put(b, folk.AXEMAN, 352, 178, 108, flip=True)
    put(b, folk.ARCHER, 112, 200, 76, gap=1.5)
    put(b, folk.SOLDIER, 490, 200, 74, flip=True, gap=1.5)


@chapter
def magic(b: Block) -> None:
    b.ink(everything(b))
    stars(b, everything(b), 90)
    eye = 304 + 150j
    for colour, arms in ((PAPER, range(0, 18, 2)), (SPOT, range(1, 18, 2))):
        lines = [_spiral(eye, arm * 20 + nudge) for arm in arms for nudge in (0, 7)]
        b.paint(
            colour, swelling(b, lines, 5, lambda at: min(abs(at - eye) / 70, 1.3 - abs(at - eye) / 250), 70)
        )
    b.clear("304,160,132")
    ground = hill(b, "-10,262 140,240 300,226 460,240 610,262", PAPER, 14, 0.3)
    streaks(b, ground, lambda at: abs(at.real - 310) / 260 + (at.imag - 250) / 90, length=40, wave=1)
    for x, foot, wide, tall in (
        (205, 238, 26, 62),
        (425, 240, 26, 66),
        (128, 258, 40, 108),
        (500, 260, 42, 100),
        (40, 296, 62, 180),
        (578, 296, 56, 165),
    ):
        half = wide / 2
        stone = (
            f"{x - half},{foot} {x - half * 0.9},{foot - tall * 0.8} "
            f"{x - half * 0.2},{foot - tall} {x + half * 0.7},{foot - tall * 0.9} {x + half},{foot}"
        )
        crag(b, stone, wide * 0.6, lambda _: 0.5)
    streaks(b, "!262,240 326,240 380,290 200,290", even(1), length=70, wave=1)
    put(b, folk.CONJURER, 304, 242, 112, gap=2.2)


def _spiral(eye: complex, start: float) -> list[complex]:
    points, radius, turn = [], 14.0, start
    while radius < 330:
        at = polar(radius, turn)
        points.append(eye + complex(at.real * 1.25, at.imag * 0.8))
        radius, turn = radius + 1.5, turn + math.degrees(4.8 / radius)
    return points


@chapter
def travel(b: Block) -> None:
    streaks(b, box(0, 0, 600, 220), fading(0, 260, 1.0), turn=-24, wave=5, pitch=5)
    peak(b, "-50,250 40,130 82,84 120,130 150,140 260,250", 19)
    peak(b, "130,240 230,120 272,92 302,44 340,96 460,240", 19)
    billows(b, "-10,20,70 110,8,76 230,10,56 320,-6,44", INK, PAPER)
    bolt = [jagged(b, fork, 0.3, 12) for fork in ("200,20 178,66 186,84 160,140", "178,66 150,78 132,108")]
    b.spot(*(tapered(fork, 5, 0.6) for fork in bolt), gap=2)
    mist(b, 105, 168, -15)
    forest(b, "-10,262 40,266 90,275", 34)
    crag(
        b, "-9,282 120,252 270,222 400,186 470,150 520,140 620,146 620,330 -9,330", 26, fading(150, 330, 0.75)
    )
    b.outlined("-9,284,13 120,254,11 270,224,9 400,188,7 478,150,4", edge=1.4)
    chalet(b, 548, 146, 0.85, SPOT)
    tower(b, 502, 146, 24, 62)
    for figure, x, y, height in (
        (folk.WITCH, 384, 191, 50),
        (folk.MULE, 330, 207, 50),
        (folk.WANDERER, 268, 223, 60),
        (folk.MULE, 200, 238, 60),
        (folk.SOLDIER, 128, 251, 68),
    ):
        put(b, figure, x, y, height, gap=2)


@chapter
def options(b: Block) -> None:
    streaks(b, box(0, 0, 600, 190), fading(-30, 190, 0.55), SPOT, wave=5)
    billows(b, "20,104,34 90,84,62 170,100,44 230,108,26", floor=112)
    billows(b, "470,66,28 530,48,54 610,58,44", floor=72)
    peak(b, "400,200 470,140 505,112 540,146 640,200", 14)
    peak(b, "-30,200 40,150 74,132 110,160 190,200", 14)
    hill(b, "-10,186 100,178 230,190 400,196 610,180", PAPER, 30, 0.5)
    tower(b, 128, 184, 20, 50, roofed=False)
    chapel(b, 250, 194, 0.42)
    forest(b, "470,196 540,190 610,186", 24, fill=False)
    moor = hill(b, "-10,214 150,204 330,208 610,214", INK, 26)
    grass(b, moor & box(0, 240, 600, 290), 19, 12)
    ways = (
        "300,300,70 290,262,34 200,236,16 120,222,8 150,205,2; "
        "300,280,40 300,240,17 262,222,9 270,206,2; 310,286,44 420,256,20 520,232,10 500,212,2"
    )
    b.clear(ways)
    b.line(
        "290,268 240,248 190,234; 330,278 400,260 460,246; 300,262 296,240; 282,286 278,268; 312,288 308,272",
        1.5,
    )
    b.dark("384,244,15 380,150,13 384,74,12", 90, 30, 0.45, gap=1.6)
    for y, turn, flip, colour in (
        (98, -8, False, PAPER),
        (120, -5, True, SPOT),
        (146, 7, False, PAPER),
        (170, 9, True, PAPER),
    ):
        with b.moved(382, y, 1, turn, flip):
            b.outlined("!-14,-8 58,-9 72,0 58,9 -14,8 -10,0", edge=2, colour=colour)
            b.line("6,-3 30,-4 56,-2; 12,3 32,4 50,3", 1.3)
            b.ink("0,0,3.5")
    put(b, folk.RAVEN, 384, 69, 62, flip=True, gap=1.6)
    put(b, folk.WATCHER, 296, 272, 96, gap=2)


@chapter
def equipment(b: Block) -> None:
    b.ink(everything(b))
    planks = rods("; ".join(f"{x},-9 {x + 2},240" for x in range(28, 600, 68)), 4)
    streaks(b, box(0, 0, 600, 226) - planks, glow(170, 160, 560, 0.42), PAPER, turn=90, wave=2, length=60)
    b.ink("170,172,196")
    halo(b, "170,172,200", 170, 172, glow(170, 172, 108, 2.2), SPOT, 5)
    b.outlined(box(-9, 222, 609, 262), edge=2)
    streaks(b, box(0, 222, 600, 262), lambda at: 0.12 + abs(at.real - 190) / 620, wave=1.2, pitch=4)
    b.ink(box(-9, 262, 609, 300))
    b.cut("0,270 150,272 300,269; 220,276 400,275 560,277; 380,269 500,268 600,270", 1.5)
    b.ink(*(oval(x, y, wide, 12) for x, y, wide in ((330, 240, 90), (482, 246, 150), (172, 240, 76))))
    with b.moved(58, 40):
        things.rope(b)
    with b.moved(528, 230, 1.1, 5):
        things.sword(b)
    with b.moved(170, 238, 1.2):
        things.lantern(b)
    with b.moved(322, 238, 1.2):
        things.scales(b)
    with b.moved(458, 248, 1.05):
        things.cheese(b)
    for x, y, count in ((250, 246, 6), (274, 254, 3), (364, 256, 1), (92, 252, 2)):
        things.coins(b, x, y, count)

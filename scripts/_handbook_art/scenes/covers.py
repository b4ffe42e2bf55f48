"""Covers. The head of each is left black, for its title or its blurb."""

from _handbook_art.kit.block import INK, PAPER, SPOT, Block
from _handbook_art.kit.marks import rings, rods, spikes
from _handbook_art.kit.outlines import area, both, oval, whole
from _handbook_art.scenes import figures as folk
from _handbook_art.scenes import things
from _handbook_art.scenes.buildings import chalet, chapel, masonry, window
from _handbook_art.scenes.figures import put
from _handbook_art.scenes.frame import page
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
    rays,
    streaks,
)


def _red_dusk(b: Block, black: float, red: float) -> None:
    """A sky that is black above one height, and vermilion below another."""
    b.ink(everything(b))
    streaks(b, box(0, black, b.width, red + 9), fading(red, black, 1.3), SPOT, 6, 130, 5)
    b.spot(box(-9, red, b.width + 9, b.height))


@page("covers")
def handbook(b: Block) -> None:
    _red_dusk(b, 250, 400)
    billows(b, "350,392,34 366,360,50 420,338,60 510,326,70 610,322,84")
    peak(b, "-90,620 10,480 70,420 110,470 150,490 260,620", 22)
    peak(b, "440,620 540,490 580,456 620,500 720,620", 20)
    volcano(b, 346, 398, 280, 220)
    mist(b, 560, 612)
    forest(b, "280,660 340,644 470,626 610,600", 20)
    hill(b, "-10,730 200,700 320,662 420,654 610,646", PAPER, 110, 0.3)
    river = area("330,658,3 372,672,8 340,694,14 400,730,24 520,760,36 620,800,48")
    b.ink(river)
    streaks(b, river.buffer(-2), even(0.36), PAPER, 4, 26, 1)
    chapel(b, 470, 700, 0.66)
    chalet(b, 420, 694, 0.38, SPOT)
    chalet(b, 540, 712, 0.46, SPOT)
    forest(b, "250,812 400,800 610,790", 44)
    crag(b, "-20,742 90,738 230,742 286,752 262,790 300,870 -20,870", 26, fading(740, 830, 0.9))
    put(b, folk.SOLDIER, 104, 741, 100, gap=2.4)
    put(b, folk.WITCH, 170, 742, 98, gap=2.4)
    put(b, folk.WATCHER, 246, 746, 112, gap=2.4)
    spruce(b, 14, 760, 250)


@page("covers")
def back(b: Block) -> None:
    _red_dusk(b, 480, 610)
    peak(b, "250,720 370,610 430,556 470,600 510,614 640,720", 20)
    peak(b, "-60,720 70,600 140,540 190,596 230,610 360,720", 22)
    mist(b, 668, 710)
    put(b, folk.MULE, 250, 738, 48)
    put(b, folk.WANDERER, 306, 738, 54)
    hill(b, "-10,726 150,738 330,736 610,720", INK, 22)
    forest(b, "-10,728 60,732 130,738", 50, fill=False)
    forest(b, "440,730 520,726 610,720", 54, fill=False)


@page("covers")
def idol(b: Block) -> None:
    b.ink(everything(b))
    rays(b, everything(b), 300, 506, glow(300, 506, 262, 3.4), SPOT, 72)
    b.spot("300,506,390")
    crag(b, "-30,250 30,300 52,420 40,520 84,640 70,760 -30,760", 26, even(0.6))
    crag(b, "630,250 570,310 550,430 562,520 520,640 530,760 630,760", 26, even(0.6))
    _seated_god(b)
    for step in range(4):
        slab = box(140 - step * 26, 690 + step * 15, 460 + step * 26, 705 + step * 15)
        b.ink(slab, gap=1.5)
        masonry(b, slab, 7.5, glow(300, 690, 300, 1.2))
    b.spot(box(-9, 750, 609, 860))
    streaks(b, box(0, 750, 600, 850), lambda at: 0.75 - abs(at.real - 300) / 300, PAPER, 6, 60, 2)
    for x, y, height in ((166, 690, 52), (128, 720, 62), (80, 750, 72)):
        put(b, folk.HOODED, x, y, height, gap=1.6)
        put(b, folk.HOODED, 600 - x, y, height, flip=True, gap=1.6)
    hill(b, "-10,800 120,812 300,818 480,812 610,796", INK, 10)
    put(b, folk.WATCHER, 300, 820, 96, gap=2)


def _seated_god(b: Block) -> None:
    """Horned and four-armed, with a bowl of fire in its lap."""
    horn = "278,392,22 240,366,24 206,384,20 204,420,15 228,432,9 240,414,1"
    down = "300,440 300,700; 240,480 190,580 230,680; 360,480 410,580 370,680"
    b.dark(whole("300,450 340,462 388,480 358,560 344,640! 300,640!", 300), down, 34, 0.42, 4, 2)
    for leg in both("310,678,26 180,664,46; 180,664,46 270,640,44", 300).split(";"):
        b.dark(leg, 8, 34, 0.45, 4, 2)
    for arm in both("222,496,42 184,572,27 258,616,17; 222,490,34 156,490,22 146,420,14", 300).split(";")[
        ::-1
    ]:
        b.dark(arm, down, 34, 0.45, 4, 2)
    b.ink(
        both(
            "146,420,18 130,398,5 130,382,0; 146,420,14 143,392,5 146,374,0; 146,420,14 157,396,5 163,382,0",
            300,
        ),
        gap=1.6,
    )
    for band in both("190,532,6 216,544,6; 238,598,5 230,616,5; 138,440,5 156,438,5", 300).split(";"):
        b.outlined(band)
    collar = "356,474 330,504 300,513 270,504 244,474"
    b.outlined(spikes(collar, 11, -20), rods(collar, 6), edge=1.6)
    for limb in both(horn, 300).split(";"):
        b.outlined(limb, edge=2.6)
        b.ink(rings(limb, 7, 2.2))
    b.pale(whole("300,372 332,380 344,416 336,456 316,486 300,494!", 300), 90, 30, 0.3, 3.2, 2.6)
    b.ink(
        both(
            "262,408! 280,410 294,426! 274,426; "
            "260,400,2 282,402,6 296,416,3 295,440,3 288,448,3; 268,436,1 272,456,4 280,470,1",
            300,
        )
    )
    b.spot(both("279,418,8", 300), oval(300, 390, 9, 16))
    b.ink("282,466! 300,458 318,466! 300,478")
    b.clear(spikes("287,462 300,459 313,462", 6, 8))
    b.ink(oval(300, 580, 66, 84))
    things.flame(b, 300, 604, 66)
    b.dark(oval(300, 598, 96, 64) & box(0, 598, 600, 700), 0, 30, 0.5, gap=2)


@page("covers", 400, 400)
def haunted_house(b: Block) -> None:
    b.ink(everything(b))
    halo(b, everything(b), 200, 160, glow(200, 160, 300, 1.9), pitch=7)
    b.clear("200,160,270")
    walls = area(
        "!122,310 112,190 96,192 140,120 176,120 178,84 168,86 204,22 232,88 "
        "222,86 224,120 250,122 250,96 266,96 266,130 304,198 288,194 280,310"
    )
    b.ink(walls, gap=2)
    b.hatch("!112,184 144,128 256,130 290,188", 90, PAPER, 0, 9, 0.45)
    streaks(b, box(122, 198, 278, 306), lambda at: 0.42 - (at.real - 120) / 480, PAPER, 7, 70, 0.6)
    for x in (158, 242):
        b.ink(box(x - 22, 200, x + 22, 250))
        window(b, x, 226, 32)
    window(b, 201, 102, 14, PAPER)
    b.ink(box(170, 252, 230, 312))
    b.spot(box(177, 260, 223, 312) - spikes("175,258 225,258", 10, 17))
    ground = hill(b, "-10,340 100,316 200,308 300,316 410,344", INK, 50, 0.4)
    b.clear(area("200,312,44 186,350,52 220,420,110") & ground)
    put(b, folk.WITCH, 200, 388, 62)
    spruce(b, 46, 350, 190)
    spruce(b, 362, 350, 140)

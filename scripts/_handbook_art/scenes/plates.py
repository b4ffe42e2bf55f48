"""The pages that open the parts. The foot of each is left black, for its title."""

from _handbook_art.kit.block import INK, PAPER, SPOT, Block
from _handbook_art.kit.marks import rods, spikes
from _handbook_art.kit.outlines import area, both, oval, whole
from _handbook_art.scenes import figures as folk
from _handbook_art.scenes.buildings import arch, chalet, chapel, gate, masonry, tower
from _handbook_art.scenes.figures import put
from _handbook_art.scenes.frame import page
from _handbook_art.scenes.land import crag, forest, grass, hill, peak, spruce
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
)
from _theme_art.shapes import polar


@page("plates")
def setting_out(b: Block) -> None:
    streaks(b, box(0, 0, 600, 330), fading(-10, 300, 0.9), pitch=5.5, wave=6, length=130)
    b.clear("178,190,216")
    b.sun(178, 190, 102)
    peak(b, "-90,470 20,310 62,268 110,330 240,470", 26)
    peak(b, "60,480 200,320 262,276 322,150 352,72 384,84 404,190 452,276 500,300 680,480", 34)
    mist(b, 370, 450)
    forest(b, "440,500 520,466 610,446", 24)
    mist(b, 490, 540)
    ground = hill(b, "-10,596 120,574 280,552 420,540 520,552 610,580", INK, 34)
    grass(b, ground & box(0, 596, 600, 628), 26, 12)
    for figure, x, y, height in (
        (folk.MULE, 150, 572, 84),
        (folk.WITCH, 246, 559, 94),
        (folk.SOLDIER, 322, 549, 96),
        (folk.WATCHER, 412, 542, 102),
    ):
        put(b, figure, x, y, height, gap=2.2)
    spruce(b, 566, 600, 270)
    spruce(b, 26, 612, 190)
    b.ink(box(-9, 596, 50, 620), box(550, 582, 609, 620))
    birds(b, "170,170,34 214,196,22 136,206,16")


@page("plates")
def corbie_tower(b: Block) -> None:
    b.ink(everything(b))
    stars(b, box(0, 0, 600, 300), 110)
    b.ink("372,186,520")
    halo(b, box(0, 0, 600, 480), 372, 186, glow(372, 186, 310, 1.6), pitch=6.5)
    b.clear("372,186,250")
    peak(b, "-80,480 30,340 92,268 140,330 176,346 300,480", 24)
    mist(b, 410, 462)
    forest(b, "-10,474 120,484 300,488", 20)
    chapel(b, 92, 492, 0.5)
    chalet(b, 158, 494, 0.4, SPOT)
    chalet(b, 44, 494, 0.42, SPOT)
    b.ink(box(-9, 493, 609, 860))
    streaks(
        b,
        box(0, 497, 600, 640),
        lambda at: (1.15 - abs(at.real - 215) / 250) * (650 - at.imag) / 150,
        PAPER,
        5.5,
        46,
        1,
    )
    hall = area(
        "!330,350 330,250 344,250 344,258 358,258 358,250 "
        "372,250 372,258 386,258 386,250 400,250 440,262 440,350"
    )
    b.ink(hall, gap=1.5)
    masonry(b, hall, 6.5, even(0.42))
    tower(b, 420, 340, 56, 176)
    tower(b, 326, 350, 38, 130, roofed=False)
    tower(b, 470, 350, 30, 96)
    b.spot(arch(372, 330, 18, 32), gap=1.4)
    crag(
        b,
        "290,346 380,330 500,340 530,400 620,430 620,590 480,580 340,560 322,480 300,430 312,390",
        24,
        glow(300, 350, 320, 1.1),
    )
    streaks(b, box(320, 520, 609, 600), fading(570, 520, 1.3), length=60, wave=1)
    b.ink(box(330, 568, 609, 600))
    birds(b, "300,140,34 336,104,22 282,186,18 350,150,14")
    b.ink("160,556! 180,568 232,568 252,552!", gap=1.6)
    put(b, folk.WITCH, 206, 558, 50, gap=1.6)


@page("plates")
def the_door(b: Block) -> None:
    crag(b, "-30,-30 630,-30 630,640 -30,640", 36, glow(300, 300, 460, 1.1))
    b.ink(box(-9, 600, 609, 860))
    gate(b, 300, 470, 1.2)
    for step in range(11):
        half, top = 96 + step * 11 + step**2 * 0.5, 470 + step * 9 + step**2 * 0.42
        tread = box(300 - half, top, 300 + half, top + 6 + step * 0.5)
        b.ink(tread.buffer(5))
        b.clear(tread)
        b.spot(tread & area("!232,470 368,470 430,630 170,630"))
    put(b, folk.WITCH, 296, 472, 84, gap=0)
    put(b, folk.SOLDIER, 196, 560, 104, gap=2.2)
    put(b, folk.WANDERER, 412, 596, 118, flip=True, gap=2.2)
    spruce(b, 30, 630, 330)
    spruce(b, 580, 630, 260)
    b.ink(box(-9, 614, 90, 860), box(510, 614, 609, 860))


@page("plates")
def forests(b: Block) -> None:
    """Ridge behind ridge in the mist, for a page that would be blank."""
    streaks(b, box(0, 0, 600, 190), fading(-10, 190, 0.7), SPOT, 5.5, 130, 5)
    peak(b, "120,300 240,190 310,130 350,176 390,186 520,300", 18)
    mist(b, 215, 270)
    for line, height, top, thickest, turn in (
        ("-10,270 150,290 380,330 610,340", 18, 305, 350, 7),
        ("-10,440 220,420 420,384 610,370", 28, 415, 470, -7),
        ("-10,500 160,520 400,570 610,590", 44, 560, 630, 9),
    ):
        forest(b, line, height)
        mist(b, top, thickest, turn)
    forest(b, "-10,800 200,780 420,736 610,716", 84)
    birds(b, "420,486,26 456,470,16 392,466,13")


@page("plates")
def troll_bridge(b: Block) -> None:
    streaks(b, box(0, 0, 600, 250), fading(-10, 230, 0.75), SPOT, 5.5, 130, 5)
    peak(b, "60,330 190,190 240,160 300,60 340,130 380,150 540,330", 26)
    mist(b, 220, 280)
    b.ink(box(-9, 380, 609, 860))
    fall = area("!236,560 364,560 430,860 170,860")
    rays(b, fall, 300, 240, even(0.62), PAPER, 300)
    head = whole("300,424 352,436 384,480 372,540 340,580 300,590!", 300)
    b.hatch(
        area(head) - area(oval(300, 490, 130, 50)),
        "300,420 300,590; 250,430 220,500 260,580; 350,430 380,500 340,580",
        PAPER,
        14,
        5,
        0.3,
    )
    b.spot(both("250,474! 272,476 288,494! 264,494", 300))
    b.ink(both("270,485,8", 300))
    b.clear(both("262,552,11 254,530,8 258,508,0", 300), spikes("274,556 300,560 326,556", 10, -13))
    opening = oval(300, 560, 300, 350)
    bridge = area("-10,372! 150,352 300,336 450,352 610,372! 610,560! -10,560!") - opening
    b.ink(bridge, gap=1.5)
    masonry(b, bridge - opening.buffer(24), 11, even(0.85))
    joints = [[300 + 560j + polar(far, turn) for far in (120, 230)] for turn in range(180, 360, 5)]
    b.clear((opening.buffer(22) - opening.buffer(2) - rods(joints, 2.4)) & bridge)
    crag(b, "-30,340 50,366 104,440 150,500 172,600 150,700 190,880 -30,880", 32, even(0.75))
    crag(b, "630,330 540,372 500,450 452,510 430,620 460,720 420,880 630,880", 32, even(0.6))
    for finger in range(4):
        x = 420 + finger * 19
        b.pale(
            f"{x - 22},{600 + finger * 12},20 {x},{566 + finger * 14},17 "
            f"{x + 30},{572 + finger * 18},11 {x + 42},{594 + finger * 18},0",
            0,
            20,
            0.5,
            edge=2,
        )
    billows(b, "150,850,80 300,840,70 460,850,84")
    put(b, folk.MULE, 250, 339, 66, gap=2)
    put(b, folk.WANDERER, 326, 337, 74, gap=2)
    spruce(b, 34, 380, 250)
    spruce(b, 570, 372, 200)

"""The pictures of the pamphlet, No Shadows in Ennet."""

from _handbook_art.kit.block import INK, PAPER, SPOT, Block
from _handbook_art.kit.catalogue import picture
from _handbook_art.kit.marks import rods
from _handbook_art.kit.outlines import area, both, oval
from _handbook_art.scenes import figures as folk
from _handbook_art.scenes import things
from _handbook_art.scenes.buildings import arch, chalet, chapel, masonry
from _handbook_art.scenes.frame import page
from _handbook_art.scenes.land import crag, forest, peak
from _handbook_art.scenes.sky import box, even, everything, fading, glow, halo, mist, rays, streaks
from shapely import affinity

_TALL_ONE = (
    "0,-93,7 0,-89,6; 0,-86,2.5 0,-80,3; !-8,-81 8,-81 4,-50 -4,-50; "
    "-2.5,-52,4.5 -4,-26,3 -3,0,2; 2.5,-52,4.5 5,-26,3 4,0,2;"
    + both(
        "7,-80,3 12,-58,2.2 13,-34,1.8; 13,-34,1.6 11,-22,.5; 13,-34,1.6 14,-20,.5; 13,-34,1.6 17,-23,.5", 0
    )
)


def _mirror(b: Block, x: float, y: float, size: float) -> None:
    b.ink(rods(f"!{x - size * 0.6},{y + size} {x},{y} {x + size * 0.6},{y + size}", size / 9), gap=1.2)
    b.outlined(f"{x},{y},{size}", edge=size / 12)
    b.spot(f"{x},{y},{size * 0.8}")


@page("ennet", 400, 840)
def noon(b: Block) -> None:
    b.ink(everything(b))
    halo(b, everything(b), 300, 312, glow(300, 312, 110, 1.5))
    crag(b, "-20,430 60,400 150,392 240,356 300,346 420,366 420,600 -20,600", 24, even(0.3))
    beam = area("!286,318 312,322 330,600 30,600")
    b.ink(beam)
    rays(b, beam, 304, 290, even(0.5), PAPER, 150)
    _mirror(b, 300, 312, 44)
    forest(b, "-10,560 140,574 280,574 410,556", 32)
    snow = oval(200, 730, 560, 290)
    b.clear(snow)
    streaks(
        b, snow, lambda at: abs(complex((at.real - 200) / 1.15, at.imag - 690)) / 60 - 1.9, wave=1, length=50
    )
    chapel(b, 168, 596, 0.95)
    for x, y, scale in ((92, 604, 0.7), (286, 600, 0.66), (20, 630, 0.85), (366, 632, 0.85)):
        chalet(b, x, y, scale, SPOT, flip=x < 200)
    for figure, x, y, height, lean in (
        (folk.GOODWIFE, 122, 632, 1.0, 0.55),
        (folk.WATCHER, 286, 640, 1.1, -0.2),
        (folk.ARCHER, 170, 664, 0.7, 0.35),
    ):
        b.ink(affinity.affine_transform(area(figure.body), [0.8, lean, 0, -height, x, y]))
    b.ink(affinity.affine_transform(area(_TALL_ONE), [1.7, 0.3, 0, -1.85, 232, 612]))
    b.spot(both("201.5,781,3.4", 204.5))


@page("ennet", 360, 400)
def village(b: Block) -> None:
    """The map. Its labels are placed by the headings of the key."""
    streaks(b, box(0, 0, 360, 70), fading(0, 80, 0.8))
    peak(b, "-60,150 20,70 74,16 110,60 140,70 230,150", 15)
    mist(b, 90, 128)
    crag(b, "150,132 200,96 250,62 300,54 370,60 370,190 300,160 230,150", 15, even(0.7))
    b.outlined(rods("!214,160 300,138 236,112 312,88 280,60", 4), edge=1.6)
    _mirror(b, 268, 30, 30)
    crag(b, "-9,130 40,126 84,150 92,186 -9,196", 14, even(0.7))
    b.ink(arch(50, 188, 26, 30), gap=2.4)
    forest(b, "110,142 150,142", 22, fill=False)
    streaks(b, box(0, 190, 360, 400), even(0.15), length=22, wave=2, pitch=7)
    lanes = (
        "150,410,13 128,366,12 170,320,11 180,260,10; 180,250,9 110,226,8 52,190,7; "
        "190,250,9 200,200,7 216,160,5; 190,256,8 250,270,7 310,262,6"
    )
    b.outlined(lanes, oval(180, 254, 96, 54), edge=1)
    rays(b, oval(180, 254, 92, 50), 180, 254, even(0.35), SPOT, 26)
    chapel(b, 128, 212, 0.6)
    for x, y in ((246, 206), (306, 214), (34, 246), (84, 264), (46, 300), (250, 320), (302, 336)):
        chalet(b, x, y, 0.44, INK)
    chalet(b, 116, 312, 0.66, SPOT)
    chalet(b, 312, 264, 0.5, SPOT)
    b.ink("-9,352,8 60,360,11 130,368,10 230,362,11 370,384,13")
    b.cut("4,353 40,358 80,362; 170,366 220,362 270,368; 290,371 320,376 350,381", 2)
    b.outlined("!116,354 140,352 144,382 120,384", edge=1.6)
    b.line("118,360 140,358; 118,366 141,364; 119,372 142,370; 120,378 143,376", 1.2)
    forest(b, "0,398 80,400", 28, fill=False)
    forest(b, "200,400 300,404", 26, fill=False)
    b.ink(everything(b) - box(3, 3, 357, 397))


@picture("ennet")
def loose_shadow(b: Block) -> None:
    wall = b.ink(arch(100, 192, 176, 184))
    masonry(b, wall, 10, glow(90, 130, 170, 1.5))
    b.clear(oval(100, 118, 116, 136))
    halo(b, wall, 100, 118, glow(100, 118, 84, 3))
    b.ink(affinity.affine_transform(area(folk.GOODWIFE.body), [1.4, -0.2, 0, 1.6, 84, 196]))
    b.outlined("146,190,9 146,164,9", edge=1.6)
    things.flame(b, 146, 157, 24)


@picture("ennet")
def tall_one(b: Block) -> None:
    b.sun(100, 84, 74)
    b.ground(10, 190, 180, 12)
    chalet(b, 40, 180, 0.55, SPOT)
    chalet(b, 158, 180, 0.45, SPOT)
    with b.moved(100, 186, 1.86):
        b.ink(_TALL_ONE, gap=0.8)
        b.clear(both("1.5,-92,1.5", 0))

"""Small pictures with no frame, for the ends of chapters and for the title page."""

from _handbook_art.kit.block import INK, PAPER, SPOT, Block
from _handbook_art.kit.catalogue import picture
from _handbook_art.kit.marks import rods, spikes
from _handbook_art.kit.outlines import area
from _handbook_art.scenes import figures as folk
from _handbook_art.scenes import things
from _handbook_art.scenes.buildings import chalet, chapel, tower
from _handbook_art.scenes.figures import put
from _handbook_art.scenes.land import crag, forest, grass, peak, spruce
from _handbook_art.scenes.sky import birds, box, even, everything, glow, mist, rays, streaks
from _theme_art.shapes import polar

tailpiece = picture("tailpieces", 320, 200)


def _turf(b: Block, y: float = 176) -> None:
    """A patch of ground that frays at its ends, with tufts along it."""
    patch = box(4, y - 4, 316, y + 22)
    streaks(
        b, patch, lambda at: 1.9 - abs(at.real - 160) / 95 - (at.imag - y) / 15, pitch=4, wave=1, length=60
    )
    grass(b, box(44, y - 4, 276, y), 17, 12, INK)


def _sun_in_haze(b: Block, x: float, y: float, radius: float) -> None:
    haze = box(4, y - radius * 0.6, 316, y + radius * 0.7)
    streaks(
        b, haze, lambda at: 0.62 - abs(complex((at.real - x) / 230, (at.imag - y) / radius / 1.3)), wave=1.5
    )
    b.clear(f"{x},{y},{2 * radius + 6}")
    b.sun(x, y, radius)


@tailpiece
def ale_and_dice(b: Block) -> None:
    b.ground(14, 306, 176, 14)
    for draw, x, y, scale in (
        (things.cheese, 104, 172, 1.05),
        (things.tankard, 200, 176, 1.6),
        (things.die, 148, 192, 0.56),
    ):
        with b.moved(x, y, scale):
            draw(b)
    things.coins(b, 268, 188, 3)


@tailpiece
def barrow(b: Block) -> None:
    _sun_in_haze(b, 160, 88, 66)
    with b.moved(168, 184, 1.02, 7):
        things.sword(b)
    _turf(b)
    with b.moved(124, 182, 0.8, -10):
        things.skull(b)
    b.ink(rods("212,178 216,160 226,146", 2.4))
    things.edelweiss(b, 226, 144, 22)


@tailpiece
def cowbell(b: Block) -> None:
    for side in (1, -1):
        stem = f"160,176 {160 + side * 56},168 {160 + side * 104},130"
        b.ink(rods(stem, 2.6), spikes(stem, 13, 26, -42, 8), spikes(stem, 13, -26, 42, 8))
        things.edelweiss(b, 160 + side * 106, 122, 36)
    with b.moved(160, 184, 1.3):
        things.cowbell(b)


@tailpiece
def high_barn(b: Block) -> None:
    b.sun(214, 58, 40)
    peak(b, "20,160 90,84 138,22 170,70 196,84 296,160", 17)
    mist(b, 118, 156)
    _turf(b)
    chalet(b, 180, 176, 0.95, SPOT)
    spruce(b, 76, 180, 120)
    spruce(b, 262, 180, 74)


@tailpiece
def lantern(b: Block) -> None:
    rays(b, area("160,116,228") & box(0, 0, 320, 176), 160, 116, glow(160, 116, 112, 1.3), SPOT, 44)
    b.ground(30, 290, 178, 12)
    with b.moved(160, 180, 1.25):
        things.lantern(b)
    with b.moved(238, 190, 0.55):
        things.die(b)
    things.coins(b, 96, 188, 4)


@tailpiece
def milestone(b: Block) -> None:
    _sun_in_haze(b, 176, 72, 60)
    crag(b, "128,180 132,124 150,108 182,112 190,130 194,180", 30, even(0.9))
    put(b, folk.RAVEN, 160, 110, 122, gap=1.8)
    _turf(b)


@tailpiece
def pack_mule(b: Block) -> None:
    _sun_in_haze(b, 170, 92, 66)
    put(b, folk.MULE, 112, 176, 122, gap=1.6)
    put(b, folk.WANDERER, 226, 176, 136, gap=1.6)
    _turf(b)


@tailpiece
def ruin(b: Block) -> None:
    _sun_in_haze(b, 190, 74, 54)
    tower(b, 140, 150, 52, 122, roofed=False)
    crag(b, "60,180 92,152 130,142 190,146 222,164 256,180", 16, even(0.8))
    spruce(b, 236, 178, 84)
    birds(b, "196,60,24 220,80,15")
    _turf(b)


@tailpiece
def strongbox(b: Block) -> None:
    b.ground(20, 300, 176, 14)
    with b.moved(160, 178, 1.1):
        things.chest(b)
    for x, y, count in ((58, 184, 6), (84, 194, 2), (262, 186, 4), (232, 196, 1)):
        things.coins(b, x, y, count)


@tailpiece
def way_home(b: Block) -> None:
    _sun_in_haze(b, 110, 96, 56)
    forest(b, "170,172 230,170 290,174", 50, fill=False)
    chapel(b, 178, 176, 1.3)
    put(b, folk.COW, 112, 176, 62, gap=1.6)
    put(b, folk.GOODWIFE, 58, 176, 66, gap=1.6)
    _turf(b)


@picture(".", 300, 300)
def roundel(b: Block) -> None:
    b.clear("150,150,290")
    rays(b, everything(b), 150, 170, even(0.55), SPOT, 40)
    peak(b, "0,240 70,160 108,136 150,56 176,104 204,124 300,240", 20)
    mist(b, 180, 218)
    forest(b, "0,222 150,240 300,222", 26)
    b.paint(PAPER, everything(b) - area("150,150,262"))
    b.ink(area("150,150,296") - area("150,150,260"))
    notches = [
        [150 + 150j + polar(far, turn + by) for far, by in ((144, -3.6), (144, 3.6), (134, 0))]
        for turn in range(0, 360, 9)
    ]
    b.clear(*notches)

"""Pictures within chapters. Most run off the foot of a page, and have the bare paper for their sky."""

from _handbook_art.kit.block import INK, PAPER, SPOT, Block
from _handbook_art.kit.catalogue import picture
from _handbook_art.kit.marks import rods, spikes
from _handbook_art.kit.outlines import area, both, oval, whole
from _handbook_art.scenes import figures as folk
from _handbook_art.scenes import things
from _handbook_art.scenes.buildings import arch, chalet, chapel, masonry, tower
from _handbook_art.scenes.figures import put
from _handbook_art.scenes.frame import headpiece
from _handbook_art.scenes.land import crag, forest, grass, hill, peak, spruce, volcano
from _handbook_art.scenes.sky import billows, birds, box, even, fading, glow, mist, rays, streaks
from shapely import affinity


@headpiece("interludes", 1200, 280)
def three_classes(b: Block) -> None:
    """For two facing pages, so nothing stands in the middle."""
    streaks(b, box(0, 0, 1200, 170), fading(-20, 160, 0.7), length=150, pitch=5.5)
    b.clear("250,130,196")
    b.sun(250, 130, 92)
    peak(b, "380,240 480,130 520,108 560,44 596,96 630,110 760,240", 22)
    peak(b, "-70,240 20,140 70,96 110,140 220,240", 18)
    mist(b, 170, 222)
    rays(b, box(800, 0, 1200, 250), 1030, 150, glow(1030, 150, 190, 2.2), SPOT, 56)
    b.spot("1030,150,150")
    forest(b, "400,258 600,250 720,244", 30)
    ground = hill(b, "-10,250 120,236 260,226 400,242 520,290", INK, 26)
    grass(b, ground & box(0, 256, 480, 280))
    put(b, folk.LUNGER, 216, 230, 128, gap=1.8)
    put(b, folk.WOLF, 352, 238, 104, flip=True, gap=1.8)
    put(b, folk.WOLF, 84, 241, 80, gap=1.8)
    hill(b, "820,280 920,246 1030,232 1210,244", INK, 26)
    crag(b, "670,300 700,220 720,176 800,164 838,172 826,210 870,300", 22, even(0.8))
    put(b, folk.ARCHER, 772, 169, 112, flip=True, gap=2.6)
    put(b, folk.CONJURER, 1034, 234, 126, gap=1.8)
    spruce(b, 1176, 280, 210)


@picture("interludes", 600, 330)
def leaving_home(b: Block) -> None:
    b.sun(430, 84, 62)
    peak(b, "330,230 440,140 500,70 540,116 570,124 680,230", 19)
    peak(b, "130,230 240,120 276,100 316,24 350,84 380,100 500,230", 22)
    mist(b, 160, 210)
    hill(b, "-10,216 140,214 330,224 610,214", PAPER, 60, 0.3)
    chalet(b, 120, 232, 1.3, SPOT)
    spruce(b, 28, 250, 200)
    put(b, folk.GOODWIFE, 212, 248, 60, gap=1.8)
    put(b, folk.COW, 268, 252, 54, gap=1.8)
    ground = hill(b, "-10,280 160,284 340,280 470,268 610,250", INK, 26)
    grass(b, ground & box(0, 300, 600, 330))
    put(b, folk.WANDERER, 452, 273, 108, gap=2.4)


@picture("interludes", 600, 250)
def after_the_fight(b: Block) -> None:
    streaks(b, box(0, 50, 600, 190), lambda at: 0.5 - abs(at.imag - 140) / 190)
    b.clear("370,124,176")
    b.sun(370, 124, 84)
    b.ink(rods("96,200 70,60; 150,196 176,96; 520,200 548,70; 486,196 478,124", 3), gap=1.2)
    b.ink("!65,36 75,62 70,68 65,62; !553,46 553,72 547,77 543,70")
    b.spot("175,98! 204,98 232,110! 212,114! 226,130! 196,122 169,124!", gap=1.2)
    ground = hill(b, "-10,204 150,190 330,184 480,192 610,204", INK, 26)
    grass(b, ground & box(0, 216, 600, 250))
    b.outlined("122,184,40", edge=3, colour=SPOT)
    b.outlined("122,184,10")
    crag(b, "404,188 408,150 426,136 450,146 464,192", 20, even(0.8))
    with b.moved(398, 187, flip=True):
        b.ink(
            "0,-8,19 -4,-34,21; 4,-52,13; -6,-57! 0,-60 8,-65 13,-57 17,-50!; 2,-8,15 24,-24,10 38,-5,6;"
            "2,-6,13 30,-5,9 54,-4,6; !51,-2 53,-14 58,-13 58,0; 0,-38,9 16,-32,6 34,-42,4",
            gap=1.4,
        )
        b.cut("-6,-38 2,-30 14,-27; -8,-16 7,-17", 1.2)
    put(b, folk.WITCH, 300, 187, 100, gap=1.4)
    put(b, folk.RAVEN, 478, 124, 34, flip=True)
    birds(b, "420,70,24 452,48,16 250,44,20")


@picture("interludes", 600, 250)
def pikes(b: Block) -> None:
    peak(b, "130,200 230,110 268,92 304,26 338,80 366,94 470,200", 20)
    mist(b, 130, 176)
    for flip in (False, True):
        with b.moved(600 if flip else 0, 0, flip=flip):
            shafts = [
                f"{x},200 {x + b.chance.uniform(8, 26)},{b.chance.uniform(44, 84) + x / 6}"
                for x in range(-10, 190, 8)
            ]
            b.ink(rods("; ".join(shafts), 1.5))
            b.ink(rods("70,200 82,14", 3), gap=1.2)
            flag = "82,18! 110,14 150,26! 134,38! 146,56! 108,48 79,54!"
            b.outlined(flag, edge=1.6, colour=PAPER if flip else SPOT)
            for x in range(16, 220, 38):
                put(b, folk.SOLDIER, x, 204 + x / 22, 72, gap=1.6)
    ground = hill(b, "-10,202 150,208 300,216 450,208 610,202", INK, 20)
    grass(b, ground & box(0, 232, 600, 250))
    put(b, folk.COW, 298, 217, 46, gap=1.6)


@picture("interludes", 600, 250)
def lodge(b: Block) -> None:
    forest(b, "-10,150 120,160 300,170 480,160 610,146", 78)
    b.ink(box(-9, 170, 609, 260))
    tower(b, 226, 186, 40, 112)
    chalet(b, 320, 186, 2, SPOT)
    streaks(b, box(0, 190, 600, 250), lambda at: 1.05 - abs(at.real - 300) / 170, SPOT, 5, 40, 1)
    streaks(b, box(0, 190, 600, 250), lambda at: abs(at.real - 300) / 420 - 0.2, PAPER, 5, 40, 1)
    spruce(b, 60, 214, 205)
    spruce(b, 530, 210, 180)


@picture("interludes", 600, 250)
def glacier(b: Block) -> None:
    b.sun(150, 70, 48)
    peak(b, "-60,200 40,110 84,74 120,112 240,200", 17)
    peak(b, "330,200 430,100 476,30 510,84 540,94 660,200", 21)
    peak(b, "130,200 240,110 290,70 330,108 450,200", 17)
    mist(b, 130, 176)
    hill(b, "-10,206 200,200 400,192 610,196", PAPER, 60, 0.4)
    b.ink("20,236,0 120,222,12 230,232,7 300,226,0; 330,246,0 430,224,14 520,230,8 600,218,0")
    b.spot(rods("214,176 250,184 292,172 330,180 372,168", 1.6))
    for figure, x, y in ((folk.ARCHER, 212, 202), (folk.WITCH, 292, 199), (folk.WANDERER, 374, 195)):
        put(b, figure, x, y, 52, gap=1.6)


@picture("interludes", 456, 80)
def badges(b: Block) -> None:
    """The courts' shields: a key, a stag, an anvil, a cow, an ermine, a burning tower and three fish."""
    for n, charge in enumerate(_CHARGES):
        field, colour = (
            (PAPER, INK),
            (INK, PAPER),
            (SPOT, INK),
            (PAPER, SPOT),
            (SPOT, PAPER),
            (PAPER, INK),
            (INK, PAPER),
        )[n]
        with b.moved(33 + n * 65, 38):
            shield = whole("0,-33! 27,-33! 27,2 17,24 0,37!", 0)
            b.outlined(shield, edge=2, colour=field)
            b.paint(colour, charge)
            if n == 5:
                b.spot("-9,-9! -11,-19! -5,-16 0,-30! 5,-17 11,-22! 9,-9!")


_CHARGES = (
    area("0,-16,22; 0,-6,5 0,26,5; !0,12 11,12 11,16 0,16; !0,20 11,20 11,25 0,25") - area("0,-16,11"),
    area(
        both(
            "0,2,13 0,20,6; 4,0,5 15,-2,1; 3,-4,3 13,-13,2.6 17,-27,1; "
            "9,-10,2.4 6,-22,1; 14,-15,2.4 22,-18,1",
            0,
        )
    ),
    area("-22,-12! 19,-12! 19,-4! 8,0 7,8 14,15! -12,15! -5,8 -7,0 -16,-5"),
    affinity.affine_transform(area(folk.COW.body), [0.46, 0, 0, 0.5, -3, 15]),
    area(
        "-19,-20,3 -11,-20,8 -4,-10,8 2,2,10 4,12,9 14,12,4 19,2,2; "
        "-11,-24,3; -4,-8,4 -14,-3,2; 2,12,5 -8,20,3"
    ),
    area("!-11,22 -9,-2 -12,-3 -12,-11 -6,-11 -6,-8 6,-8 6,-11 12,-11 12,-3 9,-2 11,22") - arch(0, 23, 7, 12),
    area(
        *(
            f"-18,{y}! -6,{y - 5} 10,{y - 1}! 17,{y - 5}! 17,{y + 5}! 10,{y + 1}! -6,{y + 5}"
            for y in (-20, -5, 10)
        )
    ),
)


@picture("interludes", 600, 270)
def hopping_dragons(b: Block) -> None:
    b.sun(300, 116, 100)
    ground = hill(b, "-10,232 150,218 300,206 450,216 610,230", INK, 26)
    grass(b, ground & box(0, 244, 600, 270))
    put(b, folk.WITCH, 288, 210, 170, gap=1.8)
    for x, y, scale, turn, flip in (
        (128, 214, 1.0, -6, False),
        (446, 140, 1.0, -22, True),
        (540, 222, 0.72, 4, True),
        (66, 130, 0.6, -28, False),
    ):
        with b.moved(x, y, scale, -turn if flip else turn, flip):
            _hopping_dragon(b)


def _hopping_dragon(b: Block) -> None:
    back = "-46,-22 -20,-44 6,-52 18,-70"
    b.ink(spikes(back, 7, -10), "-20,-16,16 -44,-14,9 -62,-30,5 -56,-48,2; !-56,-58 -50,-45 -62,-45")
    b.dark("-14,-24,42 6,-40,26 20,-66,14", "-30,-10 0,-40 20,-70", 0, 0.6, 5)
    b.ink(
        "20,-70,18 42,-64,8; 16,-76,5 4,-88,4 -6,-90,0; 21,-78,4 15,-94,0; 12,-38,7 24,-32,4 29,-38,3", gap=1
    )
    b.ink("-12,-20,24 4,-20,13 -16,-4,6; -16,-3,6 14,-2,4", gap=1.3)
    b.outlined("-4,-46! -16,-68! -19,-58 -28,-61! -25,-52 -31,-48! -14,-42", colour=SPOT)
    b.clear("24,-72,6")
    b.ink("25,-72,2.6")
    b.cut("26,-63 34,-62 44,-62", 1.3)


@picture("interludes", 600, 400)
def hellgate(b: Block) -> None:
    crag(
        b,
        "-20,150 60,120 130,56 220,24 330,14 440,44 500,110 620,140 620,430 -20,430",
        28,
        glow(300, 260, 400, 1.2),
    )
    opening = arch(300, 336, 190, 250)
    b.ink(opening.buffer(12))
    b.clear(opening)
    for row, (colour, foot) in enumerate(((SPOT, 250), (PAPER, 310), (SPOT, 350))):
        tongues = []
        for x in range(200 + row * 11, 410, 30):
            tall, sway = b.chance.uniform(80, 140) - row * 18, b.chance.uniform(8, 16)
            tongues.append(
                f"{x},{foot + 90},44 {x},{foot},36 {x - sway},{foot - tall * 0.45},20 "
                f"{x + sway / 2},{foot - tall * 0.78},8 {x},{foot - tall},0"
            )
        b.paint(colour, area(*tongues) & opening)
    b.ink(
        both(
            "290,226,9 268,206,7 266,180,0; 286,262,15 246,250,10 216,214,7; "
            "216,214,7 198,206,0; 216,214,7 204,194,0; 216,214,7 218,190,0",
            300,
        )
    )
    b.ink(whole("300,214 314,226 312,246! 332,258 318,300 324,338! 300,338!", 300))
    b.clear(both("289,228! 298,234! 291,236", 300))
    b.ink(box(-9, 336, 609, 410))
    streaks(
        b, box(0, 338, 600, 400), lambda at: 1.2 - abs(at.real - 300) / (at.imag - 260) * 0.75, SPOT, 5, 50, 1
    )
    put(b, folk.CONJURER, 142, 378, 132, colour=PAPER, gap=3)


@picture("interludes", 600, 270)
def armoury(b: Block) -> None:
    b.sun(300, 120, 104)
    b.ink(box(70, 96, 530, 105), box(76, 86, 88, 230), box(512, 86, 524, 230), gap=1.5)
    heads = (
        "!0,-44 7,-12 0,0 -7,-12",
        "!0,-46 3,-20 -3,-20; 2,-16! 14,-20 22,-30! 27,-12 22,8! 14,-2 2,-4!; !-2,-16 -20,-12 -2,-6",
        "!0,-42 4,-8 -4,-8; -18,-24,1 -13,-6,4 0,-2,5 13,-6,4 18,-24,1",
    )
    for n, x in enumerate((118, 160, 204, 396, 440, 482)):
        with b.moved(x, 54 + n % 2 * 4, 1, b.chance.uniform(-3, 3), n > 2):
            b.ink("0,-20,4 0,180,5", heads[n % 3], gap=1.4)
    b.ink(box(-9, 226, 609, 280), gap=1.5)
    streaks(b, box(0, 229, 600, 270), fading(229, 275, 0.5), PAPER, wave=1)
    b.ink("300,180,9 300,228,9; 272,229,7 328,229,7", gap=1.2)
    b.pale(whole("300,92 322,90 340,104 334,140 324,164! 340,196! 300,204!", 300), 90, 40, 0.5, edge=2.2)
    b.line(
        "276,164 300,170 324,164; 270,176 300,182 330,176; 265,187 300,193 335,187; 300,100 302,130 300,166",
        2.2,
    )
    for side in both("256,104,30 250,124,24", 300).split(";"):
        b.pale(side, 0, 30, 0.5, edge=2.2)
    b.pale(whole("300,30! 316,42 321,64 324,90! 300,96!", 300), 90, 30, 0.5, edge=2.2)
    b.ink(both("282,59,4 297,62,5; 292,74,3; 292,82,3; 285,76,3", 300))
    for x, draw, scale in ((36, things.lantern, 0.6), (562, things.sword, 0.9)):
        with b.moved(x, 230, scale):
            draw(b)


@picture("interludes", 600, 250)
def three_larches(b: Block) -> None:
    """Two parties meet on the bridge by the Halfway Inn."""
    peak(b, "150,170 240,96 276,80 310,26 344,76 372,88 470,170", 18)
    mist(b, 110, 150)
    b.ink(box(-9, 196, 609, 260))
    opening = oval(270, 236, 130, 100)
    bridge = area("120,186! 270,166 420,186! 420,250! 120,250!")
    b.ink(bridge)
    masonry(b, bridge - opening.buffer(3), 7, glow(270, 170, 190, 1.3))
    streaks(b, opening, fading(250, 186, 0.9), PAPER, length=30, wave=1)
    chalet(b, 462, 198, 1.6, SPOT)
    spruce(b, 44, 204, 190)
    spruce(b, 116, 200, 140)
    for figure, x, y, flip in (
        (folk.WANDERER, 190, 174, False),
        (folk.WITCH, 232, 169, False),
        (folk.SOLDIER, 306, 169, True),
        (folk.ARCHER, 346, 174, True),
    ):
        put(b, figure, x, y, 52, flip, gap=2)
    grass(b, area(box(0, 218, 110, 250), box(430, 218, 600, 250)))


@picture("interludes", 600, 190)
def vigil(b: Block) -> None:
    b.sun(300, 112, 92)
    ground = hill(b, "-10,160 150,152 300,146 450,152 610,160", INK, 18)
    grass(b, ground & box(0, 176, 600, 190))
    crag(b, "278,150 280,70 296,48 318,58 324,150", 18, even(0.9))
    for x, y, height in ((236, 148, 62), (172, 153, 74), (96, 157, 88), (22, 161, 102)):
        put(b, folk.HOODED, x, y, height, gap=1.6)
        put(b, folk.HOODED, 600 - x, y, height, flip=True, gap=1.6)


@picture("interludes", 600, 190)
def last_village(b: Block) -> None:
    billows(b, "380,52,16 398,38,24 450,34,30 530,38,36 610,40,40")
    volcano(b, 378, 52, 220, 110)
    mist(b, 112, 144)
    forest(b, "380,166 500,160 610,150", 26)
    hill(b, "-10,156 150,158 300,166 460,176 610,180", INK, 16)
    chapel(b, 150, 160, 0.9)
    for x, y, scale in ((84, 158, 0.6), (250, 166, 0.55), (22, 158, 0.5)):
        chalet(b, x, y, scale, SPOT)

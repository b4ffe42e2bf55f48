"""Objects for still lifes. Each stands on 0,0, is about 100 across, and is placed with `Block.moved`."""

from _handbook_art.kit.block import INK, PAPER, SPOT, Block
from _handbook_art.kit.marks import rings, rods, strokes
from _handbook_art.kit.outlines import area, oval, whole
from _handbook_art.scenes.sky import box, streaks
from _theme_art.shapes import polar


def flame(b: Block, x: float, y: float, height: float, colour: str = SPOT) -> None:
    with b.moved(x, y, height / 30):
        b.paint(colour, "0,1 -8,-6 -7,-15 -5,-20! -2,-15 1,-23 0,-32! 7,-20 9,-8")
        b.paint(PAPER if colour == SPOT else SPOT, "0,-1 -3.5,-5 0,-15! 3.5,-5")


def lantern(b: Block) -> None:
    b.ink(oval(0, -116, 26, 26) - oval(0, -116, 18, 18), gap=1.3)
    b.dark("!-31,-78 -7,-104 7,-104 31,-78", "0,-110 -30,-78; 0,-110 30,-78", 24, 0.55)
    b.ink("!-26,-78 26,-78 23,-10 30,-8 30,0 -30,0 -30,-8 -23,-10", gap=1.3)
    b.clear("!-13,-73 13,-73 12,-13 -12,-13; !-22,-73 -16,-73 -15,-13 -19,-13; !22,-73 16,-73 15,-13 19,-13")
    b.outlined(box(-4, -34, 4, -13))
    flame(b, 0, -37, 28)
    b.cut("-27,-5 0,-4 20,-5", 1.8)


def cheese(b: Block) -> None:
    wheel = area(oval(0, -14, 124, 28), box(-62, -48, 62, -14))
    b.outlined(wheel, edge=1.6, colour=SPOT)
    streaks(b, wheel, lambda at: at.real / 80 + 0.15, turn=90, wave=0, pitch=3.6, length=40)
    b.outlined(oval(0, -48, 124, 28), edge=1.4)
    b.line("-52,-50 -30,-57 10,-59; 20,-57 46,-53 54,-47; 20,-39 40,-42 48,-46", 1.2)
    b.outlined("!0,-50 -44,-38 -44,-4 0,-16; !0,-50 8,-34 8,0 0,-16", edge=1.4)
    b.ink(
        "!0,-16 8,0 -20,0 -44,-4",
        "!0,-50 8,-34 8,0 0,-16",
        "-32,-28,7; -16,-34,5; -20,-20,6; -8,-26,3.5; -37,-14,4",
    )


def coins(b: Block, x: float, y: float, count: int) -> None:
    for n in range(count):
        across, up = x + b.chance.uniform(-1.6, 1.6), y - 4 - n * 3.8
        b.outlined(oval(across, up, 22, 8), edge=1.3)
    b.ink(oval(across, up, 12, 3.6) - oval(across - 1, up, 9, 2))


def rope(b: Block) -> None:
    """A coil that hangs from 0,0."""
    loops = [
        f"0,0,7 {-wide},{drop * 0.5},7 {-wide * 0.6},{drop * 0.92},7 "
        f"{wide * 0.5},{drop * 0.95},7 {wide},{drop * 0.5},7 0,0,7"
        for wide, drop in ((33, 112), (26, 102), (18, 92))
    ]
    for limb in [
        *loops,
        "4,20,7 12,80,7 6,132,7",
        *(f"-17,{y + 2},7 0,{y + 3},7 17,{y},7" for y in (18, 25, 32)),
    ]:
        b.outlined(limb, edge=1.4)
        b.ink(rings(limb, 4.6, 1.5))


def scales(b: Block) -> None:
    b.outlined(
        "!-30,0 -24,-9 -6,-14 6,-14 24,-9 30,0; 0,-12,9 0,-40,6 0,-56,11 0,-70,6 0,-140,5; 0,-148,11",
        edge=1.5,
    )
    b.ink("!3,-13 23,-8 28,0 8,0", strokes("2,-14 3,-56 2,-130", 2))
    b.outlined("-66,-120,3 0,-132,7 66,-144,3", edge=1.4)
    b.spot("0,-132,9", gap=1)
    for x, top in ((-64, -120), (64, -144)):
        b.outlined(rods(f"!{x - 26},{top + 72} {x},{top} {x + 26},{top + 72}", 1.5), edge=0.9)
        if x < 0:
            coins(b, x - 7, top + 76, 4)
            coins(b, x + 10, top + 76, 2)
        b.pale(oval(x, top + 72, 60, 28) & box(x - 40, top + 72, x + 40, 0), 0, 30, 0.5)


def skull(b: Block) -> None:
    b.pale(
        whole("0,-78 24,-72 35,-50 31,-30 33,-22 20,-15 17,0! 0,1", 0),
        "-30,-70 0,-50 10,0; 20,-80 36,-50 26,-10",
        20,
        0.36,
        edge=1.6,
    )
    b.ink(
        "-26,-40 -16,-46 -5,-39 -9,-27 -22,-27; 24,-40 14,-46 4,-39 8,-27 20,-27; !-1,-29 5,-16 -1,-18 -7,-16"
    )
    b.line(
        "-11,-11 -11,1; -5,-10 -5,2; 1,-10 1,2; 7,-10 7,2; 12,-11 12,1; !-8,-77 -12,-66 -6,-61 -10,-54", 1.7
    )


def sword(b: Block) -> None:
    """Its point is at 0,0, and it is 170 long."""
    b.outlined("!0,0 -7,-16 -8,-126 8,-126 7,-16", edge=1.4)
    b.ink("!0,-3 0.5,-126 4,-126 3,-18")
    b.outlined("-27,-124,6 0,-130,7 27,-124,6; 0,-166,14", edge=1.5)
    b.outlined("0,-136,7 0,-157,7", colour=SPOT)
    b.ink(rings("0,-134,8 0,-159,8", 4.5, 1.2), "0,-166,5")


def tankard(b: Block) -> None:
    b.outlined(rods("22,-58 42,-54 42,-24 24,-16", 7), edge=1.5)
    b.pale("!-23,-68 23,-68 28,0 -28,0", 90, 50, 0.55, edge=1.6)
    b.ink("-25,-54,6 0,-51,6 25,-54,6; -28,-14,6 0,-11,6 28,-14,6", gap=0.8)
    b.outlined("-18,-71,15; -4,-76,19; 12,-73,16; 21,-69,10; -22,-66,8 -23,-48,5")


def die(b: Block, colour: str = PAPER) -> None:
    b.ink(area("!0,0 -34,-15 -34,-54 0,-68 34,-54 34,-15").buffer(2.5), gap=1.2)
    b.paint(colour, area("!-1.5,-3 -32,-16 -32,-51 -1.5,-38; !0,-41 -30,-54 0,-66 30,-54"))
    pips = INK if colour == PAPER else PAPER
    b.paint(
        pips,
        oval(0, -54, 14, 7),
        *(oval(x, y, 7, 9, -15) for x, y in ((-25, -41), (-9, -34), (-25, -21), (-9, -14), (-17, -27.5))),
    )
    b.paint(PAPER, *(oval(x, y, 6.5, 8.5, 15) for x, y in ((9, -14), (17, -27.5), (25, -41))))


def chest(b: Block) -> None:
    """Open, and too full to shut. It is 170 across."""
    b.ink("-70,-66! -76,-120 -62,-146! 62,-146! 76,-120 70,-66!", gap=1.6)
    lining = area("-62,-68! -67,-118 -57,-138! 57,-138! 67,-118 62,-68!")
    b.spot(lining)
    streaks(b, lining, lambda at: (-at.imag - 90) / 70, wave=1, length=50)
    b.outlined("-70,-62! -40,-88 0,-100 44,-84 70,-62!")
    for y in range(-94, -58, 6):
        reach = (y + 102) * 1.6
        for x in range(-round(reach), round(reach), 12):
            b.outlined(
                oval(
                    x + b.chance.uniform(0, 8), y + b.chance.uniform(-2, 2), 13, 7, b.chance.uniform(-35, 35)
                ),
                edge=0.9,
            )
    b.ink("!-78,-64 78,-64 72,0 -72,0", gap=1.6)
    streaks(b, box(-70, -56, 70, -5), lambda at: 0.36 - at.real / 330, PAPER, wave=1.5, length=50)
    b.outlined(
        "!-77,-64 77,-64 77,-58 -77,-58; !-56,-60 -45,-60 -43,-1 -53,-1; "
        "!56,-60 45,-60 43,-1 53,-1; !-13,-60 13,-60 13,-34 0,-24 -13,-34",
        edge=1.5,
    )
    b.ink(
        "0,-48,7; !0,-48 3,-35 -3,-35", *(f"{x},{y},3.4" for x in (-49.5, 49.5) for y in (-50, -36, -22, -8))
    )


def cowbell(b: Block) -> None:
    b.outlined(rods("-8,-72 -26,-104 -4,-128 24,-108 9,-72", 12), edge=1.6, colour=SPOT)
    b.clear(
        *(
            f"{x},{y},3.4"
            for x, y in ((-18, -87), (-26, -103), (-19, -120), (-3, -128), (14, -122), (24, -107), (18, -88))
        )
    )
    b.ink("4,-10,5 8,2,12")
    b.dark(
        whole("0,-78 26,-74 39,-52 34,-22 29,-8! 0,-5", 0),
        "-20,-78 -38,-50 -28,-8; 0,-78 0,-5; 20,-78 38,-50 28,-8",
        40,
        0.52,
    )
    b.cut("-31,-17 0,-13 31,-17", 2.2)


def edelweiss(b: Block, x: float, y: float, size: float) -> None:
    for start, share in ((18, 1), (0, 0.72)):
        for turn in range(start, 360 + start, 40):
            root, tip = complex(x, y), complex(x, y) + polar(size * share * b.chance.uniform(0.85, 1.1), turn)
            b.outlined(strokes([[root + (tip - root) * n / 6 for n in range(7)]], size * 0.3), edge=1.1)
    for at in (0j, *(polar(size * 0.17, turn) for turn in range(0, 360, 72))):
        b.outlined(f"{x + at.real},{y + at.imag},{size * 0.17}", edge=0.7, colour=SPOT)

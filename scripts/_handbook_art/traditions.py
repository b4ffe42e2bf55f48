"""A still life for each tradition of magic, for the spell cards."""

from _handbook_art.kit.block import PAPER, SPOT, Block
from _handbook_art.kit.catalogue import picture
from _handbook_art.kit.marks import cracks, rings, specks, strokes
from _handbook_art.kit.outlines import area, both, oval, paths, spaced, whole
from _handbook_art.monsters.parts import eye, flame
from _theme_art.shapes import polar


@picture("traditions")
def witch(b: Block) -> None:
    """A hare under the moon, within a knotted cord."""
    night = b.ink("100,100,190")
    b.clear(specks(night.buffer(-6), 36, 2.6))
    b.pale(area("82,60,56") - area("93,52,50"), "56,50 70,82 104,82", 20, 0.4)
    cord = "44,156,5 22,100,5 45,45,5 100,22,5 155,45,5 178,100,5 164,146,5"
    b.outlined(cord, colour=SPOT)
    b.ink(rings(cord, 3.6, 1.2))
    for at, _ in spaced(paths(cord)[0], 32):
        with b.moved(at.real, at.imag):
            b.outlined("0,0,13", colour=SPOT, edge=1.5)
            b.line("-4,-5 -1,0 -3,6; 2,-6 4,0 2,6", 1.6)
    b.pale("84,116,5 104,94,11 126,84,2; 86,120,5 112,108,11 136,106,2", -25, 14, 0.5, edge=2)
    hare = area(
        "80,128 104,126 130,130 146,154 140,178 100,180 84,160",
        "86,150,16 78,178,7 68,180,6; 130,178,9 104,181,7; 150,170,13",
        "52,128 62,114 80,110 92,124 80,136 60,136",
    )
    b.pale(hare, "56,126 90,126 130,134 146,170", 8, 0.55, edge=2)
    b.line("128,146 112,154 110,168 118,175; 62,136 80,137 92,128", 2.2)
    eye(b, 72, 121, 9, -10, SPOT)


@picture("traditions")
def delver(b: Block) -> None:
    """A small hammer, and the fire that it has let out of a stone."""
    b.ink("100,100,190")
    b.paint(
        PAPER,
        strokes([[92 + 124j + polar(reach, a) for reach in (40, 56, 72)] for a in range(170, 380, 13)], 2.2),
    )
    for x, size, turn in ((78, 2, -30), (104, 1.8, 26), (90, 2.6, -6)):
        flame(b, x, 138, size, turn)
    for half in (
        "!34,164 46,136 78,124 88,142 80,156 90,182 56,180",
        "!98,182 92,158 100,144 96,126 134,132 156,160 140,180",
    ):
        stone = b.pale(half, 60, 8, 0.6, edge=2.2)
        b.ink(cracks(stone, 22, 1.4))
    b.pale("116,48,8 176,100,10", 40, 30, 0.55, edge=2.2)
    with b.moved(118, 50, 1, 40):
        b.pale("!-12,26 -13,-8 0,-38 13,-8 12,26", 90, 20, 0.6, edge=2.4)
        b.line("-13,18 0,19 13,18", 2.2)


@picture("traditions")
def bellringer(b: Block) -> None:
    """A handbell, rung in falling snow."""
    night = b.ink("100,100,190")
    b.clear(specks(night.buffer(-6), 50, 2.4))
    with b.moved(100, 100, 1, 20):
        b.line(both("54,-20 62,8 64,36; 66,-26 75,2 77,30", 0), 4.4, SPOT)
        b.outlined("0,-80,15 0,-62,9 0,-38,12", colour=SPOT, edge=2)
        b.cut("-3,-84 -4,-76 -2,-64", 2)
        bell = whole("0,-38 20,-32 29,-8 33,22 48,50! 0,54", 0)
        b.pale(bell, both("6,-36 26,-6 44,50", 0), 40, 0.6, 3.2, 2.4)
        b.line("-28,-12 0,-8 28,-12; -29,-5 0,-1 29,-5; -36,28 0,32 36,28", 2.6)
        b.outlined(oval(0, 52, 96, 24), edge=2)
        b.ink(oval(0, 53, 86, 16))
        b.outlined("6,46,4 14,64,5; 15,67,14", colour=SPOT, edge=1.6)

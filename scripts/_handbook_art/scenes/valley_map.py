"""The players' map of Witch Valley, which is the one picture that has words on it."""

from pathlib import PurePosixPath

from _handbook_art.kit.block import FINENESS, INK, PAPER, Block
from _handbook_art.kit.catalogue import PICTURES, Picture
from _handbook_art.kit.marks import rods
from _handbook_art.kit.outlines import area, paths, spaced
from _handbook_art.scenes.buildings import arch, chalet, chapel, tower
from _handbook_art.scenes.land import forest, grass, peak, volcano
from _handbook_art.scenes.sky import billows, box, even, everything, streaks

_ROAD = "232,634 226,580 238,520 232,450 236,390 214,320 200,250 208,190 196,150 214,120 200,92 210,60 208,0"
_RIVER = "362,190,2 300,222,3 258,270,4 244,340,5 222,392,5 196,450,6 186,520,6 190,590,7 176,690,9"
_TRACKS = "206,200 280,246 346,282; 212,316 150,318 84,292; 236,410 310,402 392,430; 222,600 140,570 74,486"
_NAMES = {
    "Witch Pass": (264, 48),
    "The Harga": (372, 208),
    "Kirkmatt": (140, 204),
    "Upland Court": (366, 312),
    "Silberloch": (72, 326),
    "Three Larches": (308, 386),
    "Ennet": (402, 456),
    "Corbie Tower": (68, 508),
    "Crannock": (296, 528),
    "Bogfort": (304, 626),
    "5 km": (390, 656),
    "N": (60, 596),
}
_PEAKS = (
    (40, 70, 56), (120, 76, 62), (166, 110, 46), (340, 62, 46), (420, 72, 56), (262, 126, 50), (66, 140, 60),
    (128, 160, 44), (36, 212, 54), (96, 252, 44), (424, 268, 48), (30, 280, 40),
    (418, 366, 46), (350, 362, 34),
    (96, 370, 30), (44, 400, 50), (30, 452, 30), (286, 196, 30), (346, 470, 38), (418, 530, 44),
)  # fmt: skip
_WOODS = (
    (168, 248), (160, 276), (150, 356), (172, 380), (124, 386), (150, 410), (120, 436), (146, 452),
    (282, 316), (282, 446), (290, 472), (350, 556), (376, 574), (410, 590), (40, 548), (126, 520),
    (176, 300),
)  # fmt: skip


def _witch_valley(b: Block) -> None:
    b.clear(everything(b))
    for x, foot, tall in _PEAKS:
        outline = ((-0.9, 0), (-0.4, 0.55), (0, 1), (0.25, 0.62), (0.45, 0.52), (0.9, 0))
        peak(b, " ".join(f"{x + across * tall},{foot - up * tall}" for across, up in outline), 10)
    volcano(b, 372, 116, 74, 72)
    billows(b, "372,108,12 382,94,18 404,88,22")
    water = b.ink(_RIVER, "192,466 210,478 204,502 218,526 194,552 172,538 150,534 156,508 176,494")
    streaks(b, water.buffer(-2.5), even(0.4), PAPER, 4, 22, 1)
    for x, y in _WOODS:
        forest(b, f"{x - 18},{y} {x + 18},{y}", 20, fill=False)
    grass(b, area(box(96, 590, 166, 670), box(270, 560, 340, 604), box(204, 650, 340, 676)), 20, 7, INK)
    dashes = [
        [at - along * 2.4, at + along * 2.4] for track in paths(_TRACKS) for at, along in spaced(track, 9)
    ]
    b.spot(rods(dashes, 2.2), rods(_ROAD, 4), gap=1.4)
    _settlements(b)
    b.ink("!60,602 68,650 60,642 52,650", box(352, 662, 428, 667))
    b.clear(box(367, 663, 382, 666), box(398, 663, 413, 666))
    for name, (x, y) in _NAMES.items():
        b.clear(box(x - len(name) * 3.7, y - 10, x + len(name) * 3.7, y + 2).buffer(2.5))
    b.clear(everything(b) - box(7, 7, 449, 683))
    b.ink(everything(b) - box(4, 4, 452, 686))


def _settlements(b: Block) -> None:
    for x, y in ((206, 56), (186, 194), (246, 508), (392, 436), (224, 626)):
        chapel(b, x, y, 0.28)
    for x, y in (
        (218, 204),
        (196, 212),
        (66, 298),
        (90, 304),
        (252, 372),
        (234, 516),
        (414, 438),
        (206, 634),
        (254, 634),
        (368, 276),
    ):
        chalet(b, x, y, 0.26)
    tower(b, 68, 490, 16, 38, roofed=False)
    b.ink(box(194, 632, 268, 644), *(box(x, 628, x + 5, 634) for x in range(194, 268, 10)), gap=1.2)
    b.spot(arch(231, 644, 8, 10))
    b.ink(
        *(
            arch(346 + across, 286 + down, 4, 7)
            for across, down in ((-12, 0), (-7, -6), (3, -7), (-7, 7), (3, 8), (11, 3))
        ),
        gap=1,
    )


class _LetteredPicture(Picture):
    def drawn(self) -> bytes:
        labels = [
            f'<text x="{x * FINENESS}" y="{y * FINENESS}">{name}</text>' for name, (x, y) in _NAMES.items()
        ]
        style = f'font-family="Vollkorn, serif" font-size="{14 * FINENESS}"'
        style += ' font-weight="bold" text-anchor="middle"'
        return (
            super()
            .drawn()
            .replace(b"</svg>", "\n".join([f'<g {style} fill="{INK}">', *labels, "</g></svg>"]).encode())
        )


PICTURES.append(_LetteredPicture(PurePosixPath("witch-valley.svg"), _witch_valley, 456, 690))

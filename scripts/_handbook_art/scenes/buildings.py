"""What Uplanders build. Each stands on 0,0 and is placed with `Block.moved`."""

from _handbook_art.kit.block import INK, PAPER, SPOT, Block
from _handbook_art.kit.marks import Tone, rods, strokes
from _handbook_art.kit.outlines import Area, area, both, whole
from _handbook_art.scenes.sky import box, streaks
from shapely import Geometry


def masonry(b: Block, form: Area, course: float = 7, lit: Tone = lambda _: 0.7, colour: str = PAPER) -> None:
    """Stones on a black wall: whole in the light, and only their top edges in the shade."""
    solid = area(form)
    left, top, right, bottom = solid.bounds
    stones = []
    for row in range(int((bottom - top) / course) + 1):
        x, y = left - b.chance.uniform(0, course), top + row * course
        while x < right:
            width = course * b.chance.uniform(1.1, 2.4)
            light = min(1, lit(complex(x, y)) * b.chance.uniform(0.55, 1.35))
            if light > 0.16:
                deep, end = (course - 1.3) * light, x + width - 1.4
                tail = deep * (1 if light > 0.75 else 0.3)
                stones.append(
                    [complex(x, y + 0.3), complex(end, y), complex(end, y + tail), complex(x, y + deep)]
                )
            x += width
    b.paint(colour, area(*stones) & solid.buffer(-1.2))


def arch(x: float, foot: float, width: float, height: float) -> Geometry:
    spring = foot - height + width / 2
    return area(f"{x},{spring},{width}", box(x - width / 2, spring, x + width / 2, foot + 0.1)) & box(
        x - width, foot - height - 1, x + width, foot
    )


def window(b: Block, x: float, y: float, size: float, colour: str = SPOT) -> None:
    b.ink(box(x - size / 2 - 1, y - size * 0.6 - 1, x + size / 2 + 1, y + size * 0.6 + 1))
    bars = rods(f"{x},{y - size} {x},{y + size}; {x - size},{y} {x + size},{y}", 0.9)
    b.paint(colour, box(x - size / 2, y - size * 0.6, x + size / 2, y + size * 0.6) - bars)


def chalet(b: Block, x: float, y: float, scale: float = 1, lamp: str = PAPER, flip: bool = False) -> None:
    """Stone below and timber above, under a broad roof. It is about 80 wide."""
    with b.moved(x, y, scale, flip=flip):
        roof = "!-10,-50 24,-54 54,-33 22,-27"
        b.ink("!-32,1 -32,-28 -40,-27 -10,-51 24,-55 56,-32 47,-30 47,-3 14,2", gap=1.4)
        b.clear("!-30.5,-0.5 -30.5,-13 12,-13 12,0")
        b.outlined(roof, edge=1.2)
        b.line("; ".join(f"{-4 + n * 6},{-49 - n * 0.6} {22 + n * 6},{-29 - n}" for n in range(5)), 1.3)
        b.cut(
            "-37,-28 -10,-48; -22,-34 2,-34; -16,-39 -3,-39; -30,-17 12,-17; 18,-20 45,-24; 18,-14 45,-18",
            1.3,
        )
        b.ink(arch(-18, 0, 7, 11), box(-4, -10, 3, -5), box(10, -60, 15, -50))
        for at in (-21, -9, 3):
            window(b, at, -25, 6, lamp)


def chapel(b: Block, x: float, y: float, scale: float = 1, roof: str = SPOT) -> None:
    """A white nave and an onion dome, 115 high."""
    with b.moved(x, y, scale):
        b.paint(PAPER, area("!-11,0 -11,-64 0,-104 11,-64 11,-44 48,-44 60,-24 57,0").buffer(2.6))
        b.outlined(box(8, -25, 56, 0), edge=1.3)
        b.ink("!8,-44 48,-44 61,-23 8,-23", *(arch(at, -7, 5, 13) for at in (22, 34, 46)))
        b.cut("14,-38 49,-38; 14,-33 52,-33; 14,-28 55,-28", 1.1)
        b.outlined(box(-10, -66, 10, 0), edge=1.3)
        b.ink(
            box(5, -66, 11, 0), arch(-2, -50, 6, 12), arch(-2, 0, 7, 13), "-2,-38,7", box(-13, -68, 13, -65)
        )
        b.outlined("-7,-68! -12,-76 -7,-85 -2,-91 0,-103! 2,-91 7,-85 12,-76 7,-68!", edge=1.2, colour=roof)
        b.ink(rods("0,-100 0,-115; -4,-110 4,-110", 1.4))


def tower(b: Block, x: float, y: float, width: float, height: float, roofed: bool = True) -> None:
    """Round, and lit from the left. One with no roof is a ruin."""
    left, right, top = x - width / 2, x + width / 2, y - height
    wall = area(
        f"!{left - 3},{y} {left},{top} {right},{top} {right + 3},{y}", box(left - 4, top, right + 4, top + 11)
    )
    if not roofed:
        wall -= area(
            f"!{x - 8},{top - 1} {x - 4},{top + 12} {x + 4},{top + 9} "
            f"{x + 9},{top + 26} {right + 9},{top + 34} {right + 9},{top - 1}"
        )
    b.ink(wall, gap=1.4)
    masonry(b, wall, 5.5, lambda at: 1.15 - 1.35 * (at.real - left) / width)
    if roofed:
        tip = top - width * 1.25
        cone = (
            f"{left - 8},{top}! {x - width / 5},{top - width / 2} "
            f"{x},{tip}! {x + width / 5},{top - width / 2} {right + 8},{top}!"
        )
        b.ink(cone, gap=1.2)
        b.paint(
            PAPER,
            strokes("; ".join(f"{x},{tip} {left - 4 + n * 5},{top}" for n in range(4)), 1.4)
            & area(cone).buffer(-1),
        )
    slit = arch(x - 2, top + height * 0.3 + 14, width / 5, width / 2.6)
    b.paint(INK, slit.buffer(2))
    b.spot(slit)


def town_house(b: Block, x: float, y: float, width: float, height: float, dark: bool = False) -> None:
    """A timber-framed gable end. A dark one is seen by night, with a lamp here and there."""
    left, right, eaves = x - width / 2, x + width / 2, y - height
    tip, lean = eaves - width * b.chance.uniform(0.6, 0.85), b.chance.uniform(-3, 3)
    wall = area(
        f"!{left + 2},{y} {left + lean},{eaves} {x + lean},{tip} {right + lean},{eaves} {right - 2},{y}"
    )
    roof = rods(f"!{left - 4 + lean},{eaves + 5} {x + lean},{tip} {right + 4 + lean},{eaves + 5}", 5)
    b.ink(wall.buffer(1.5), roof, box(x + width / 5, tip + 2, x + width / 5 + 7, eaves), gap=1.3)
    floors = [eaves + n * 26 for n in range(int(height / 26) + 1)]
    beams = [f"{left - 3},{at} {right + 3},{at + lean / 3}" for at in floors]
    beams += [f"{x + width * side / 6},{eaves} {x + width * side / 6},{y}" for side in (-1, 1)]
    beams += [
        f"{x + width * side / 2},{at + 26} {x + width * side / 6},{at}"
        for side in (-1, 1)
        for at in floors[1::2]
    ]
    if dark:
        panels = wall.buffer(-1) - roof.buffer(1) - rods("; ".join(beams), 3.6)
        streaks(b, panels, lambda at: 0.62 - 0.55 * (at.real - left) / width, PAPER, 3.6, 50, 0, 90)
    else:
        b.clear(wall - roof - rods("; ".join(beams), 2.4))
    panes = [(x + lean, eaves - 12), *((x, at + 13) for at in floors[1::2])]
    panes += [(x + side * width / 3, at + 13) for at in floors[::2] for side in (-1, 1)]
    for across, down in panes:
        if down < y - 8 and (not dark or b.chance.random() < 0.55):
            window(b, across, down, width / 7.5, b.chance.choice((SPOT, PAPER if dark else INK, SPOT)))


def gate(b: Block, x: float, y: float, scale: float) -> None:
    """A temple's doorway, which is the mouth of a carved face. It is 240 wide and 320 high."""
    with b.moved(x, y, scale):
        front = area(
            whole("0,-300! 52,-298! 84,-312 96,-356! 120,-312 104,-268! 118,-250! 104,-170! 122,0! 0,0!", 0)
        )
        b.outlined(front, edge=2 / scale**0.7)
        streaks(b, front, lambda at: at.real / 190 + 0.14, pitch=4.2 / scale**0.8, turn=90, wave=1, length=60)
        joints = both(
            "!0,-272 40,-270 44,-298; !74,-110 114,-106; !74,-56 118,-60; !60,-150 106,-166; !96,-108 98,-58",
            0,
        )
        b.ink(
            rods(joints, 1.8),
            strokes("!-20,-298 -12,-280 -24,-262 -10,-240; !-104,-150 -88,-140 -94,-122 -80,-112", 4),
        )
        b.ink(
            both(
                "!12,-214 30,-248 96,-262 84,-222 52,-204; "
                "!8,-186 24,-176 8,-168; !92,-196 70,-176 88,-120 84,-172",
                0,
            )
        )
        b.spot(both("52,-228,24", 0))
        b.ink(
            both(
                "52,-238,2 52,-228,7 52,-218,2; 12,-258,3 50,-274,8 90,-280,2; 8,-236,3 14,-196,5 34,-174,3",
                0,
            )
        )
        mouth = arch(0, 0, 136, 152)
        b.ink(arch(0, 0, 150, 159))
        b.spot(mouth.buffer(-12) | box(-56, -20, 56, 0))
        for across, length in ((-50, 52), (-29, 24), (-10, 22), (10, 22), (29, 24), (50, 52)):
            top = -152 + across**2 / 115
            b.outlined(f"!{across - 9},{top} {across + 9},{top} {across * 0.94},{top + length}", edge=2)

"""The shapes of block that the scenes are cut on."""

from collections.abc import Callable
from functools import wraps

from _handbook_art.kit.block import INK, PAPER, Block
from _handbook_art.kit.catalogue import Drawing, picture
from _handbook_art.scenes.land import below, jagged
from _handbook_art.scenes.sky import everything
from shapely import affinity


def headpiece(folder: str, width: float, height: float) -> Callable[[Drawing], Drawing]:
    """A picture to run off the top and sides of a page. Its foot is the uneven edge of the block."""

    def add(draw: Drawing) -> Drawing:
        @wraps(draw)
        def edged(b: Block) -> None:
            b.clear(everything(b))
            draw(b)
            edge = [complex(-9 + (width + 18) * n / 4, height - 4 - n % 2 * 2) for n in range(5)]
            waste = below(b, jagged(b, edge, 0.025, 14))
            b.paint(INK, affinity.translate(waste, 0, -4))
            b.paint(PAPER, waste)

        return picture(folder, width, height)(edged)

    return add


chapter = headpiece("chapters", 600, 290)


def page(folder: str, width: float = 600, height: float = 850) -> Callable[[Drawing], Drawing]:
    """A picture that fills its rectangle, which is the shape of an A5 page unless it is given."""

    def add(draw: Drawing) -> Drawing:
        @wraps(draw)
        def filled(b: Block) -> None:
            b.clear(everything(b))
            draw(b)

        return picture(folder, width, height)(filled)

    return add

"""The shapes of block that the scenes are cut on."""

from collections.abc import Callable
from functools import wraps

from _handbook_art.kit.block import INK, PAPER, Block
from _handbook_art.kit.catalogue import Drawing, picture
from _handbook_art.scenes.land import below, jagged
from _handbook_art.scenes.sky import everything
from shapely import affinity


def chapter(draw: Drawing) -> Drawing:
    """600 by 290, to run off the top and sides of a page. Its foot is the uneven edge of the block."""

    @wraps(draw)
    def edged(b: Block) -> None:
        b.clear(everything(b))
        draw(b)
        waste = below(b, jagged(b, "-9,286 150,284 310,287 470,284 609,286", 0.025, 14))
        b.paint(INK, affinity.translate(waste, 0, -4))
        b.paint(PAPER, waste)

    return picture("chapters", 600, 290)(edged)


def page(folder: str, width: float = 600, height: float = 850) -> Callable[[Drawing], Drawing]:
    """A picture that fills its rectangle, which is the shape of an A5 page unless it is given."""

    def add(draw: Drawing) -> Drawing:
        @wraps(draw)
        def filled(b: Block) -> None:
            b.clear(everything(b))
            draw(b)

        return picture(folder, width, height)(filled)

    return add

"""The list of pictures, which a drawing joins by being marked `@picture`."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath

from _handbook_art.kit.block import Block

Drawing = Callable[[Block], None]


@dataclass(frozen=True)
class Picture:
    path: PurePosixPath
    """From content/art/."""
    draw: Drawing
    width: float
    height: float

    @property
    def names(self) -> set[str]:
        """The words that choose it on the command line: its own name, and its module's and package's."""
        return {self.path.stem, *self.draw.__module__.split(".")}

    def drawn(self) -> bytes:
        block = Block(self.path.stem, self.width, self.height)
        self.draw(block)
        return block.printed()


PICTURES: list[Picture] = []


def picture(folder: str, width: float = 200, height: float = 200) -> Callable[[Drawing], Drawing]:
    """The function `black_dog` is written to FOLDER/black-dog.svg. A unit suits about 0.25 mm of paper."""

    def add(draw: Drawing) -> Drawing:
        name = draw.__name__.replace("_", "-")
        PICTURES.append(Picture(PurePosixPath(folder, f"{name}.svg"), draw, width, height))
        return draw

    return add

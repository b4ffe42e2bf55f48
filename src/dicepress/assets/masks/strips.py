"""The strip along one edge in which a mask is drawn, and the noise that it is drawn with.

A strip's rows run along the edge: row 0 is the picture's outermost, and the last is wholly picture.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[Any]


class Edge(NamedTuple):
    """Fields from 0 to 1, over a strip."""

    picture: Field
    """How much of the picture shows."""
    paper: Field | None = None
    """How much bare paper shows under it."""
    shadow: Field | None = None


@dataclass(frozen=True)
class Strip:
    length: int
    unit: float
    """The picture's size in pixels. All of a mask's lengths are shares of it."""
    is_side: bool
    """Whether it is the left or the right edge."""
    random: np.random.Generator

    def depths(self, deepest: float) -> Field:
        """Each row's distance from the edge, as a column."""
        return (np.arange(max(2, round(deepest * self.unit)), dtype=np.float32) / self.unit)[:, None]

    def noise(self, rows: int, along: float, across: float = 0, octaves: int = 1, gain: float = 0.5) -> Field:
        """Smooth, about -1 to 1, with features of these sizes. Each octave adds some of half the size."""
        total = np.zeros((rows, self.length), np.float32)
        for octave in range(octaves):
            cell = (max(1, each * self.unit / 2**octave) for each in (along, across or along))
            total += gain**octave * smooth_noise(self.random, rows, self.length, *cell)
        return total


def smooth_noise(random: np.random.Generator, rows: int, columns: int, wide: float, high: float) -> Field:
    across, down = columns / wide, rows / high
    knots = random.random((int(down) + 4, int(across) + 4), np.float32) * 2 - 1
    box = 1, 1, 1 + across, 1 + down
    return np.asarray(Image.fromarray(knots).resize((columns, rows), Image.Resampling.BICUBIC, box))


def ramp(field: Field, low: float, high: float) -> Field:
    """Rises smoothly from 0 at `low` to 1 at `high`."""
    share = np.clip((field - low) / (high - low), 0, 1)
    eased: Field = share * share * (3 - 2 * share)
    return eased

"""Turns the chosen cells of a grid into few rectangles, for a clipping path."""

from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from dicepress.press.geometry import Box


def boxes_of_cells(
    chosen: NDArray[np.bool_], left: float, top: float, width: float, height: float
) -> list[Box]:
    """Cells of this size are joined along rows, and down through rows that are alike."""
    boxes = []
    for row, alike in groupby(map(tuple, chosen.tolist())):
        bottom = top - height * len(list(alike))
        edges = (left + width * np.flatnonzero(np.diff([0, *row, 0]))).tolist()
        boxes += [Box(start, bottom, end, top) for start, end in zip(edges[::2], edges[1::2], strict=True)]
        top = bottom
    return boxes

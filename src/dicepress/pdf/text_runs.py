"""Where each run of text lies on its page, and on what. A page keeps them packed, as few are ever read."""

import struct
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from typing import Any, NamedTuple

from dicepress.pdf.job import Rect, shifted
from dicepress.themes.contrast import Colour

GREY_WEIGHTS = 0.299, 0.587, 0.114
DOUBTFUL_DIFFERENCE = 0.22
"""Text that differs from its ground by less than this, from 0 to 1, is rendered to see if it shows."""
_PACKING = struct.Struct("<4fi3eB")
_Fields = tuple[Any, ...]
_LOOK = slice(5, None)
"""The fields of a packed run that hold its colour and its backdrop."""


class Backdrop(IntEnum):
    CLEAR = 0
    """A box, whose colour differs from the text's."""
    GROUND = 1
    """The page's background, which its part knows nothing of."""
    DOUBTFUL = 2
    """A box that may be of the text's colour."""
    OVERLAPPED = 3
    """A picture under or over it, or a box over it."""
    IRRELEVANT = 4
    """The text is transparent, and shows on nothing."""


class TextRun(NamedTuple):
    rect: Rect
    block: int
    colour: Colour
    backdrop: Backdrop


def packed(runs: Iterable[TextRun]) -> bytes:
    return b"".join(_PACKING.pack(*run.rect, run.block, *run.colour, run.backdrop) for run in runs)


def unpacked(data: bytes, shift: float = 0) -> Iterator[TextRun]:
    """`shift` moves them to the right."""
    return (_run(fields, shift) for fields in _PACKING.iter_unpack(data))


def unpacked_if(is_wanted: Callable[[TextRun], bool], data: bytes, shift: float) -> Iterator[TextRun]:
    """The runs of each colour and backdrop are judged together, as one run that spans them all."""
    runs = list(_PACKING.iter_unpack(data))
    alike: dict[_Fields, list[_Fields]] = {}
    for fields in runs:
        alike.setdefault(fields[_LOOK], []).append(fields)
    wanted = {look for look, own in alike.items() if is_wanted(_run(_spanning(own), shift))}
    return (_run(fields, shift) for fields in (runs if wanted else ()) if fields[_LOOK] in wanted)


def _spanning(runs: list[_Fields]) -> _Fields:
    lefts, bottoms, rights, tops, *_ = zip(*runs, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops), *runs[0][4:]


def _run(fields: _Fields, shift: float) -> TextRun:
    left, bottom, right, top, block, *colour, backdrop = fields
    return TextRun(shifted((left, bottom, right, top), shift), block, tuple(colour), Backdrop(backdrop))


def grey_of(colour: Colour) -> float:
    return sum(weight * level for weight, level in zip(GREY_WEIGHTS, colour, strict=True))


def are_alike(one: Colour, other: Colour) -> bool:
    return abs(grey_of(one) - grey_of(other)) < DOUBTFUL_DIFFERENCE

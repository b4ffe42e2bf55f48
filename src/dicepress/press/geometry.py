"""Rectangles, and a page's boxes as a reader sees them, whatever its rotation, origin and unit."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

import pikepdf
from pikepdf import Matrix

from dicepress.model.paper import INCH, MM, PAPERS

_NUMBERS = (Decimal, int, float)


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def within(self, other: "Box") -> "Box | None":
        """The part inside `other`, if there is any."""
        part = Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))
        return part if part.width > 0 and part.height > 0 else None

    def joined(self, other: "Box") -> "Box":
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def insets(self, outer: "Box") -> tuple[float, float, float, float]:
        """How far inside `outer` each edge lies: left, bottom, right, top."""
        return (
            self.left - outer.left,
            self.bottom - outer.bottom,
            outer.right - self.right,
            outer.top - self.top,
        )

    def through(self, matrix: Matrix) -> "Box":
        box = matrix.transform(pikepdf.Rectangle(*self))
        return Box(box.llx, box.lly, box.urx, box.ury)


@dataclass(frozen=True)
class View:
    """A page turned upright, in points from the bottom left of its MediaBox. Boxes it lacks are None."""

    matrix: Matrix
    """From the page's own coordinates to these."""
    media: Box
    crop: Box
    bleed: Box | None
    trim: Box | None

    @property
    def finished(self) -> Box:
        """What is left after trimming."""
        return self.trim or self.crop


def view_of(page: pikepdf.Page) -> View:
    media = read_box(page.obj.get("/MediaBox")) or Box(0, 0, *PAPERS["letter"])
    unit = number(page.obj.get("/UserUnit"), 1) or 1
    cos, sin = ((1, 0), (0, -1), (-1, 0), (0, 1))[int(number(page.obj.get("/Rotate"), 0)) // 90 % 4]
    turn = Matrix(cos * unit, sin * unit, -sin * unit, cos * unit, 0, 0)
    turned = media.through(turn)
    matrix = turn @ Matrix().translated(-turned.left, -turned.bottom)

    def seen(key: str) -> Box | None:
        box = read_box(page.obj.get(key))
        box = box and box.within(media)
        return box and box.through(matrix)

    whole = media.through(matrix)
    return View(matrix, whole, seen("/CropBox") or whole, seen("/BleedBox"), seen("/TrimBox"))


def number(value: object, otherwise: float) -> float:
    return float(value) if isinstance(value, _NUMBERS) else otherwise


def numbers(array: object) -> list[float]:
    return [number(value, 0) for value in array] if isinstance(array, pikepdf.Array | list) else []


def read_box(array: object) -> Box | None:
    """A PDF rectangle, which may name any two opposite corners."""
    if len(values := numbers(array)) != 4:
        return None
    (left, right), (bottom, top) = sorted(values[::2]), sorted(values[1::2])
    return Box(left, bottom, right, top) if right > left and top > bottom else None


def read_matrix(array: object) -> Matrix:
    values = numbers(array)
    return Matrix(*values) if len(values) == 6 else Matrix()


def operands(*values: float) -> str:
    """Numbers as a content stream spells them."""
    return " ".join(f"{round(value, 5) + 0.0:.5f}".rstrip("0").rstrip(".") for value in values)


def describe_length(points: float) -> str:
    return f"{round(points / INCH, 3):g} in ({_millimetres(points)} mm)"


def describe_size(width: float, height: float) -> str:
    inches = f"{round(width / INCH, 3):g} x {round(height / INCH, 3):g} in"
    return f"{inches} ({_millimetres(width)} x {_millimetres(height)} mm)"


def _millimetres(points: float) -> str:
    """Points as millimetres.

    A length in inches often comes to an exact half, which must always round one way.
    """
    return f"{round(points / MM + 1e-6, 1):g}"


def describe_pages(pages: list[int]) -> str:
    """Page numbers in order, as in "pages 1-4, 7"."""
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0])]
    listed = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:12])
    more = f" and {sum(map(len, runs[12:]))} more" if runs[12:] else ""
    return f"page{'s' * (len(pages) > 1)} {listed}{more}"

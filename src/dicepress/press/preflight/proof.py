"""The PDF as preflight rules see it, and the findings that they return."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pikepdf
import pypdfium2
from numpy.typing import NDArray

from dicepress.assets.cache import Cache
from dicepress.model.diagnostic import Severity, Span
from dicepress.model.printers.printer import Printer
from dicepress.press.geometry import Box, View
from dicepress.press.painted_marks import Mark
from dicepress.press.picture_surveys import Surveys
from dicepress.press.preflight.text_runs import Run, text_runs

SLACK = 0.6
"""Lengths this close are the same. It lets 3 mm pass for an eighth of an inch."""
PAPER_WHITE = 250


@dataclass(frozen=True)
class Finding:
    severity: Severity
    code: str
    message: str
    hint: str
    page: int | None = None
    box: Box | None = None
    """Where on the page, by which its source line is found."""
    picture: bool = False
    topic: str = ""
    """Shared by findings that differ only by degree, which is their `excess`."""
    excess: float = 0
    source: Span | None = None
    """Its source line, if the PDF gives that outright."""


@dataclass
class Page:
    number: int
    view: View
    trim: Box
    """The TrimBox, or where the printer would cut a page that has none."""
    bleeds: tuple[float, float, float, float]
    """What the printer wants at the left, bottom, right and top."""
    marks: list[Mark]
    source: pikepdf.Page
    drawn: pypdfium2.PdfPage
    """Its large pictures have only the pixels that `shades` needs."""

    @cached_property
    def runs(self) -> list[Run]:
        return text_runs(self.drawn, self.view.matrix)

    @property
    def states_trim(self) -> bool:
        return has_trim(self.view)

    def shades(self) -> NDArray[np.uint8]:
        """The CropBox at about a pixel to the point, from the top down. A pixel is its darkest channel."""
        scale = min(self.view.crop.width, 2000) / self.drawn.get_width()
        bitmap = self.drawn.render(scale=scale, draw_annots=False)
        red, green, blue = map(np.asarray, bitmap.to_pil().convert("RGB").split())
        return np.asarray(np.minimum(np.minimum(red, green), blue))


@dataclass
class Proof:
    data: bytes
    pdf: pikepdf.Pdf
    printer: Printer
    cover: bool
    paper: tuple[float, float] | None
    """The trim size that the author says it has. For a cover, that of the book's pages."""
    pages: list[Page]
    surveys: Surveys
    cache: Cache
    book_pages: int | None = None
    """For a cover, how many pages the author says that the book has."""

    @cached_property
    def models(self) -> set[str]:
        """The colour models in use."""
        return {colour.model for page in self.pages for mark in page.marks for colour in mark.colours}


def has_trim(view: View) -> bool:
    """Whether the page has a real TrimBox. Many programs write one that only repeats the page's size."""
    return view.trim is not None and max(view.trim.insets(view.media)) > SLACK

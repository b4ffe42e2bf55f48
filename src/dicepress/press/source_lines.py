"""Keeps in our own PDFs the source line of each thing on a page, so that preflight can name it."""

import json
from collections.abc import Iterable

import pikepdf
from pikepdf import Dictionary

from dicepress.model.diagnostic import Span
from dicepress.model.printing import PICTURE_SOURCE, Place
from dicepress.press.content_stream import entry
from dicepress.press.geometry import Box

_NEAR = 24.0
"""How far from a place, in points, a finding may lie and still be put down to it."""


def store_places(pdf: pikepdf.Pdf, places: Iterable[Place], trim: Box, modified: str) -> None:
    """Stores each place's box, measured from the corner of `trim`.

    PDF requires a date, `modified`, with such data.
    """
    rows = []
    for place in places:
        box = [round(edge - origin) for edge, origin in zip(place.box, trim[:2] * 2, strict=True)]
        rows.append([place.page, box, place.span.file, place.span.line, place.picture])
    private = pdf.make_stream(json.dumps(rows, separators=(",", ":")).encode())
    pdf.Root.PieceInfo = Dictionary(Dicepress=Dictionary(LastModified=modified, Private=private))


def stored_places(pdf: pikepdf.Pdf) -> dict[int, list[Place]]:
    """The places on each page. A PDF from elsewhere has none."""
    private = entry(pdf.Root, "/PieceInfo", "/Dicepress", "/Private")
    places: dict[int, list[Place]] = {}
    try:
        for page, box, file, line, picture in json.loads(private.read_bytes()):
            span = Span(str(file), None if line is None else int(line))
            places.setdefault(int(page), []).append(Place(page, Box(*map(float, box)), span, bool(picture)))
    except (AttributeError, TypeError, ValueError, pikepdf.PdfError):
        return {}
    return places


def source_of_picture(picture: pikepdf.Object | None) -> Span | None:
    """The line of a style sheet or of the settings that names this picture, if one does."""
    file, line = (entry(picture, PICTURE_SOURCE, key) for key in ("/File", "/Line"))
    return Span(str(file), line) if isinstance(file, pikepdf.String) and isinstance(line, int) else None


def source_of(box: Box, places: Iterable[Place], *, picture: bool) -> Span | None:
    """The source of the smallest place under the middle of `box`, or else of the nearest."""
    x, y = (box.left + box.right) / 2, (box.bottom + box.top) / 2

    def distance(place: Place) -> float:
        left, bottom, right, top = place.box
        return max(left - x, x - right, bottom - y, y - top, 0)

    def rank(place: Place) -> tuple[bool, float, float]:
        extent = Box(*place.box)
        return picture and not place.picture, distance(place), extent.width * extent.height

    best = min((place for place in places if distance(place) <= _NEAR), key=rank, default=None)
    return best.span if best else None

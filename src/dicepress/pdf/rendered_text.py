"""Renders a finished page with and without its text, to see which text shows."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from math import ceil, floor
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pypdfium2 import raw

from dicepress.pdf.job import Rect
from dicepress.pdf.text_runs import GREY_WEIGHTS, TextRun
from dicepress.themes.contrast import Colour

_SCALE = 1.5
"""Pixels to the point."""
_LEAST_DIFFERENCE = 36
"""Out of 255. A pixel of a letter that differs from its ground by less does not show."""
_Pixels = NDArray[np.floating[Any]]


def unseen(document: Any, number: int, runs: Sequence[TextRun]) -> Iterator[tuple[TextRun, Colour]]:
    """Those of the runs on this page that cannot be read, each with the colour that shows in its place."""
    with closing(document[number - 1]) as page:
        drawn = [each for each in page.get_objects(max_depth=32) if each.type != raw.FPDF_PAGEOBJ_FORM]
        texts = [each for each in drawn if each.type == raw.FPDF_PAGEOBJ_TEXT]
        rect = _bounds([run.rect for run in runs], *page.get_size())
        if rect[0] >= rect[2] or rect[1] >= rect[3]:
            return
        whole = _rendered(page, rect)
        _show(texts, shown=False)
        ground = _rendered(page, rect)
        _show(drawn, shown=False)
        _show(texts, shown=True)
        letters = _rendered(page, rect, paper=0)[..., 3] / 255
    difference = np.abs(whole - ground)[..., :3] @ np.array(GREY_WEIGHTS, np.float32)
    for run in runs:
        area = _area(run.rect, rect)
        if (lost := _lost_pixels(letters[area], difference[area])).any():
            yield run, tuple(np.median(ground[area][lost][:, :3], axis=0) / 255)


def _bounds(rects: list[Rect], width: float, height: float) -> Rect:
    """The part of the page that holds them all, in whole points."""
    lefts, bottoms, rights, tops = zip(*rects, strict=True)
    left, bottom = max(0, floor(min(lefts))), max(0, floor(min(bottoms)))
    return left, bottom, min(floor(width), ceil(max(rights)) + 2), min(floor(height), ceil(max(tops)) + 2)


def _show(objects: Iterable[Any], *, shown: bool) -> None:
    for each in objects:
        raw.FPDFPageObj_SetIsActive(each, shown)


def _rendered(page: Any, rect: Rect, paper: int = 255) -> _Pixels:
    """Red, green, blue and opacity. `paper` is the opacity of the page itself."""
    width, height = page.get_size()
    crop = rect[0], rect[1], width - rect[2], height - rect[3]
    bitmap = page.render(
        _SCALE, crop=crop, fill_color=(255, 255, 255, paper), may_draw_forms=False, draw_annots=False
    )
    return np.asarray(bitmap.to_pil().convert("RGBA"), np.float32)


def _area(rect: Rect, within: Rect) -> tuple[slice, slice]:
    edges = within[3] - rect[3], within[3] - rect[1], rect[0] - within[0], rect[2] - within[0]
    top, bottom, left, right = (max(0, round(edge * _SCALE)) for edge in edges)
    return slice(top, bottom), slice(left, right)


def _lost_pixels(letters: _Pixels, difference: _Pixels) -> NDArray[np.bool_]:
    """The letters' pixels that do not show, if they come to a few letters in a row, or to all of them.

    `letters` is the opacity of the text alone. A busy picture may swallow a stroke here and there.
    """
    strongest = letters.max(initial=0)
    solid = letters > 0.6 * strongest
    lost: NDArray[np.bool_] = solid & (difference * strongest < _LEAST_DIFFERENCE * letters)
    if not lost.any():
        return lost
    along = int(letters.shape[0] > letters.shape[1])
    window = np.ones(min(3 * min(letters.shape), max(letters.shape)))
    in_all, in_lost = (np.convolve(each.sum(axis=along), window, "valid") for each in (solid, lost))
    is_unreadable = ((in_all >= in_all.max() / 2) & (in_lost >= 0.92 * in_all)).any()
    return lost if is_unreadable else np.zeros_like(lost)

"""Finds backgrounds and art that stop short of the bleed."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pikepdf import Matrix

from dicepress.model.printing import Place
from dicepress.press.geometry import Box, describe_length
from dicepress.press.preflight.boxes import EDGES
from dicepress.press.preflight.proof import PAPER_WHITE, Finding, Page, Proof
from dicepress.press.source_lines import stored_places
from dicepress.progress import counted

_STEP = 30
"""A change of shade, out of 255, that shows as an edge."""
_SHORTEST_ON_PAPER, _SHORTEST_ON_BACKGROUND = 24, 72
"""Points along the trim. Art that stops short for less may be meant to, as a ragged border does."""
_NEARLY_AT_TRIM = 12
"""Points. A background that ends no further inside the trim was meant to reach it."""
_WHOLE_EDGE = 0.8
"""What stops short along this share of a picture's edge, or of the page's, ends in a straight line."""


class _Edge(NamedTuple):
    name: str
    rows: NDArray[np.uint8]
    """The page's shades, in rows that run along this edge, from the outside in."""
    trim: int
    outer: int
    """The rows at the trim and at the far side of the bleed."""
    scale: float


def art_in_bleed(proof: Proof) -> Iterator[Finding]:
    """Finds art that stops at the trim. It leaves a white sliver if the cut is slightly off."""
    places = stored_places(proof.pdf)
    hint = f"run it {describe_length(max(proof.pages[0].bleeds))} past the trim, or keep it clear of the edge"
    for page in counted("preflight: bleed", proof.pages):
        if all(mark.kind == "text" for mark in page.marks) or not _is_painted_near_edge(page):
            continue
        edges = list(_edges(page))
        if any(map(_background_ends_inside, edges)):
            message = "the background ends just inside the trim, and leaves a white strip"
            yield Finding("warning", "empty-bleed", message, hint, page.number)
            continue
        pictures = [_on_page(place, page) for place in places.get(page.number, ()) if place.picture]
        if short := next(filter(None, (_short_point(edge, page, pictures) for edge in edges)), None):
            message = "art reaches the trim but does not fill the bleed"
            yield Finding("warning", "empty-bleed", message, hint, page.number, short, picture=True)


def _on_page(place: Place, page: Page) -> Box:
    return Box(*place.box).through(Matrix().translated(page.trim.left, page.trim.bottom))


def _is_painted_near_edge(page: Page) -> bool:
    inner = page.trim.grown(-2 * _NEARLY_AT_TRIM - 2)
    boxes = (
        Box(*each.get_bounds()).through(page.view.matrix) for each in page.drawn.get_objects(max_depth=1)
    )
    return any(min(box.insets(inner)) < 0 for box in boxes)


def _edges(page: Page) -> Iterator[_Edge]:
    """Those that have a bleed."""
    shades = page.shades()
    scale = shades.shape[1] / page.view.crop.width
    inward = shades.T, shades[::-1], shades.T[::-1], shades
    for name, rows, inset in zip(EDGES, inward, page.trim.insets(page.view.crop), strict=True):
        if 4 <= (depth := round(inset * scale)) < len(rows) - 1:
            yield _Edge(name, rows, depth, max(1, depth - round(max(page.bleeds) * scale) + 1), scale)


def _background_ends_inside(edge: _Edge) -> bool:
    near = round(_NEARLY_AT_TRIM * edge.scale)
    within = edge.rows[edge.trim + near :][:near]
    is_bare = edge.rows[edge.outer : edge.trim + 2].min(axis=0) >= PAPER_WHITE
    return bool((is_bare & (within.max(axis=0, initial=0) < PAPER_WHITE - 5)).mean() > _WHOLE_EDGE)


def _short_point(edge: _Edge, page: Page, pictures: list[Box]) -> Box | None:
    """A point on this edge where art stops short of the far side of the bleed."""
    crop, is_across = page.view.crop, edge.name in ("bottom", "top")
    bare, cut = _stops_short(edge)
    steps = np.arange(len(bare)) / edge.scale
    along = crop.left + steps if is_across else crop.top - steps
    side = EDGES.index(edge.name)
    for box in (each for each in pictures if page.trim.insets(each)[side] >= page.bleeds[side] - 1):
        # It is drawn through the bleed, so what ends unevenly within it is its own outline.
        start, end = (box.left, box.right) if is_across else (box.bottom, box.top)
        if (own := (start <= along) & (along <= end)).any() and (bare | cut)[own].mean() < _WHOLE_EDGE:
            bare, cut = bare & ~own, cut & ~own
    is_long = _in_stretches(bare, _SHORTEST_ON_PAPER * edge.scale)
    is_long |= _in_stretches(cut, _SHORTEST_ON_BACKGROUND * edge.scale)
    if not len(found := np.flatnonzero(bare if bare.mean() > 1 / 8 else is_long)):
        return None
    middle, trim = float(along[found[len(found) // 2]]), page.trim[side]
    return Box(middle, trim, middle, trim) if is_across else Box(trim, middle, trim, middle)


def _stops_short(edge: _Edge) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Where ink at the trim gives way to bare paper, and where it ends there on a background."""
    inside, outside, far = (
        edge.rows[at].astype(np.int16) for at in (edge.trim + 1, edge.trim - 2, edge.outer)
    )
    bare = (inside < PAPER_WHITE - 5) & (far >= PAPER_WHITE) & (far - inside > 8)
    return bare, (np.abs(outside - inside) > _STEP) & (np.abs(outside - far) < _STEP / 2)


def _in_stretches(found: NDArray[np.bool_], pixels: float) -> NDArray[np.bool_]:
    """Which are in the middle of so many in a row."""
    length = min(len(found), max(1, round(pixels)))
    return np.asarray(np.convolve(found, np.ones(length), "same") >= length)

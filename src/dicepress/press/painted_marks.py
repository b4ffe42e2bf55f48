"""Lists everything that a page paints, following its forms and patterns."""

import copy
import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

import pikepdf
from pikepdf import Dictionary, Matrix

from dicepress.model.paper import INCH
from dicepress.press.content_stream import PAINT, SHOW_TEXT, Colour, State, Step, colour_model, entry, walk
from dicepress.press.geometry import Box, number, read_matrix
from dicepress.press.long_paths import with_paths_folded

PATCH = "/DicepressPatch"
"""Marks a picture made by flattening. Its /Dpi is that of the coarsest picture that went into it."""
BESIDE_PATCH = "/DicepressBesidePatch"
"""Marks a picture that a patch lies on. It is separated as the patch is, so that no seam shows."""

_DEEPEST = 32


class Mark(NamedTuple):
    kind: Literal["text", "shape", "picture"]
    box: Box
    """A picture's extent. Of text or a shape, only the point where it starts."""
    colours: tuple[Colour, ...]
    transparent: bool
    font: pikepdf.Object | None = None
    size: float = 0
    dpi: float = math.inf
    line_art: bool = False
    picture: pikepdf.Object | None = None


def page_marks(page: pikepdf.Page, matrix: Matrix) -> list[Mark]:
    """The page's marks, placed through `matrix`."""
    return list(_marks_in(page.obj, page.obj.get("/Resources", Dictionary()), State(ctm=matrix), ()))


def marks_of(step: Step, within: tuple[tuple[int, int], ...] = ()) -> Iterator[Mark]:
    """What one instruction paints. `within` holds the forms that led here, which are not entered twice."""
    state, given = step.state, step.instruction.operands
    name = given[0] if len(given) else None
    see_through = state.fill_alpha < 1 or state.blended or state.masked
    if step.operator == "INLINE IMAGE":
        yield _picture(step.instruction.iimage.obj, step, see_through)
    elif step.operator == "sh":
        model = colour_model(entry(step.resources, "/Shading", name, "/ColorSpace"), step.resources)
        yield Mark("shape", _point(state.ctm, state.path_start), (Colour(model),), see_through)
    elif step.operator != "Do":
        yield from _text_or_shape(step, within)
    elif entry(drawing := entry(step.resources, "/XObject", name), "/Subtype") == "/Image":
        yield _picture(drawing, step, see_through)
    elif isinstance(drawing, pikepdf.Stream):
        inner = copy.copy(state)
        inner.ctm = read_matrix(drawing.get("/Matrix")) @ state.ctm
        for mark in _marks_in(drawing, drawing.get("/Resources", step.resources), inner, within):
            yield mark._replace(transparent=True) if see_through and "/Group" in drawing else mark


def _marks_in(
    owner: pikepdf.Object, resources: pikepdf.Object, state: State, within: tuple[tuple[int, int], ...]
) -> Iterator[Mark]:
    if owner.objgen not in within and len(within) < _DEEPEST:
        with pikepdf.new() as scratch:
            for step in walk(with_paths_folded(owner, scratch), resources, state, only_marks=True):
                if step.operator in PAINT:
                    yield from marks_of(step, (*within, owner.objgen))


def _text_or_shape(step: Step, within: tuple[tuple[int, int], ...]) -> Iterator[Mark]:
    state = step.state
    inks = (state.fill, state.fill_alpha), (state.stroke, state.stroke_alpha)
    used = [ink for ink, paints in zip(inks, state.paints(step.operator), strict=True) if paints]
    if not used:
        return
    colours = [colour for colour, _ in used]
    transparent = state.blended or state.masked or any(alpha < 1 for _, alpha in used)
    is_text = step.operator in SHOW_TEXT
    box = _point(state.line @ state.ctm, (0, 0)) if is_text else _point(state.ctm, state.path_start)
    for name in (colour.pattern for colour, _ in used if colour.pattern is not None):
        pattern = entry(step.resources, "/Pattern", name)
        if isinstance(pattern, pikepdf.Stream):
            tile = State(ctm=read_matrix(pattern.get("/Matrix")))
            for mark in _marks_in(pattern, pattern.get("/Resources", step.resources), tile, within):
                yield mark._replace(box=box, dpi=math.inf)
        else:
            colours.append(Colour(colour_model(entry(pattern, "/Shading", "/ColorSpace"), step.resources)))
    if is_text:
        yield Mark("text", box, tuple(colours), transparent, state.font, state.text_size)
    else:
        yield Mark("shape", box, tuple(colours), transparent)


def _picture(picture: pikepdf.Object, step: Step, see_through: bool) -> Mark:
    ctm = step.state.ctm
    pixels = number(picture.get("/Width"), 0), number(picture.get("/Height"), 0)
    printed = math.hypot(ctm.a, ctm.b), math.hypot(ctm.c, ctm.d)
    dpi = math.inf
    # A picture one or two pixels thick is a rule or a gradient, which has no detail to lose.
    if min(pixels) > 2 and min(printed) > 0:
        dpi = min(count * INCH / length for count, length in zip(pixels, printed, strict=True))
    stencil = entry(picture, "/ImageMask") is True
    colour = step.state.fill if stencil else Colour(colour_model(picture.get("/ColorSpace"), step.resources))
    soft = isinstance(picture.get("/SMask"), pikepdf.Stream) or number(picture.get("/SMaskInData"), 0) > 0
    return Mark(
        "picture",
        Box(0, 0, 1, 1).through(ctm),
        (colour,),
        see_through or soft,
        dpi=min(dpi, number(entry(picture, PATCH, "/Dpi"), dpi)),
        line_art=stencil or picture.get("/BitsPerComponent") == 1,
        picture=picture,
    )


def _point(matrix: Matrix, point: tuple[float, float]) -> Box:
    x, y = matrix.transform(point)
    return Box(x, y, x, y)

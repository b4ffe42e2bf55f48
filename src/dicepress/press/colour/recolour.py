"""Rewrites every colour on typeset pages, and drops the resources that they no longer use."""

import copy
from collections.abc import Callable
from functools import partial
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name

from dicepress.press.colour.convert_pictures import allowed_pixels, convert_picture, scaled
from dicepress.press.colour.gradients import convert_gradient
from dicepress.press.colour.palette import SOLID, SPACES, Palette
from dicepress.press.colour.text_grounds import TextGrounds
from dicepress.press.content_stream import (
    BUILD_PATH,
    PAINT_PATH,
    SET_COLOUR,
    SHOW_TEXT,
    Colour,
    State,
    Step,
    entry,
    instruction,
    walk,
)
from dicepress.press.geometry import read_matrix
from dicepress.press.long_paths import FOLDED, unfolded, with_paths_folded
from dicepress.progress import counted

_SETTERS = {"grey": "g", "rgb": "rg", "cmyk": "k"}
_RESOURCES = {"Do": "/XObject", "gs": "/ExtGState", "sh": "/Shading", "Tf": "/Font"}
_ENDS_PATH = PAINT_PATH | {"n", "q", "Q", "cm"}

_Pen = tuple[Colour | None, Colour | None]
"""The fill and stroke last written; None until one has been."""


def recolour(
    pdf: pikepdf.Pdf, palette: Palette, max_dpi: int = 0, grounds: TextGrounds | None = None
) -> None:
    """Converts every page's colours, and scales down a picture wherever it is finer than `max_dpi`.

    Small text that loses a strong colour is made solid black, unless `grounds` finds it on a dark one.
    """
    painter = _Painter(pdf, palette, set(), max_dpi)
    for index, page in enumerate(counted("converting colours", list(pdf.pages))):
        painter.is_dark_at = partial(grounds.is_dark, index) if grounds else None
        page.obj.Contents = pdf.make_stream(painter.rewrite(page.obj, Dictionary(), State()))


class _Painter:
    def __init__(
        self, pdf: pikepdf.Pdf, palette: Palette, done: set[tuple[int, int]], max_dpi: int = 0
    ) -> None:
        self._pdf = pdf
        self._palette = palette
        self._done = done
        self._max_dpi = max_dpi
        self._copies: dict[Name, pikepdf.Object] = {}
        self.is_dark_at: Callable[[float, float], bool] | None = None
        """For a point of the page that is being rewritten."""

    def rewrite(self, owner: pikepdf.Object, inherited: pikepdf.Object, state: State) -> bytes:
        """New content for a page, form or pattern. Each colour is set just before it paints."""
        used: dict[str, Dictionary] = {}
        out: list[Any] = []
        path: list[Any] = []
        pens: list[_Pen] = [(None, None)]
        for step in walk(with_paths_folded(owner, self._pdf), owner.get("/Resources", inherited), state):
            operator = step.operator
            if operator in BUILD_PATH or operator in ("W", "W*", FOLDED):
                path.append(step.instruction)
            elif operator not in SET_COLOUR:
                if operator == "q":
                    pens.append(pens[-1])
                elif operator == "Q" and len(pens) > 1:
                    pens.pop()
                elif operator == "Do" and (name := self._coarser(step)) is not None:
                    used.setdefault("/XObject", Dictionary())[name] = self._copies[name]
                    step = step._replace(instruction=instruction("Do", name))
                elif operator in _RESOURCES:
                    self._use(_RESOURCES[operator], step.instruction.operands[0], step, used)
                elif operator in PAINT_PATH or operator in SHOW_TEXT:
                    pens[-1] = self._set_colours(step, pens[-1], out, used)
                if operator in _ENDS_PATH:
                    out += path
                    path = []
                out.append(step.instruction)
        owner.Resources = Dictionary(used)
        if "/Group" in owner and "/CS" in owner.Group:
            owner.Group.CS = Name(SPACES[self._palette.model])
        return unfolded(pikepdf.unparse_content_stream(out))

    def _coarser(self, step: Step) -> Name | None:
        """The name of a copy of the picture, if it is too fine as drawn here."""
        picture = entry(step.resources, "/XObject", step.instruction.operands[0])
        if not self._max_dpi or entry(picture, "/Subtype") != "/Image":
            return None
        if (size := allowed_pixels(picture, step.state.ctm, self._max_dpi)) is None:
            return None
        name = Name(f"/Scaled{picture.objgen[0]}-{size[0]}x{size[1]}")
        if name not in self._copies:
            self._copies[name] = scaled(self._pdf, picture, size, self._palette.cache)
            self._convert(self._copies[name], step)
        return name

    def _set_colours(self, step: Step, pen: _Pen, out: list[Any], used: dict[str, Dictionary]) -> _Pen:
        state, now = step.state, list(pen)
        for side, paints in enumerate(state.paints(step.operator)):
            if not paints or (colour := self._converted((state.fill, state.stroke)[side], step)) == now[side]:
                continue
            now[side], case = colour, (str.lower, str.upper)[side]
            if colour.pattern is not None:
                self._use("/Pattern", colour.pattern, step, used)
                out += [instruction(case("cs"), Name.Pattern), instruction(case("scn"), colour.pattern)]
            elif colour.model in _SETTERS:
                # Rounded down, so that the inks never add up to more than they did.
                levels = (int(value * 10_000) / 10_000 for value in colour.values)
                out.append(instruction(case(_SETTERS[colour.model]), *levels))
        return now[0], now[1]

    def _converted(self, colour: Colour, step: Step) -> Colour:
        if step.operator not in SHOW_TEXT:
            return self._palette.colour(colour)
        state = step.state
        if self._palette.weakens(colour, size := state.text_size):
            x, y = (state.line @ state.ctm).transform((0, 0))
            if not (self.is_dark_at and self.is_dark_at(x + size / 2, y + size / 3)):
                return SOLID
        return self._palette.colour(colour, size)

    def _use(self, kind: str, name: Name, step: Step, used: dict[str, Dictionary]) -> None:
        """Keeps a resource, converting it the first time that it is met."""
        resource = entry(step.resources, kind, name)
        if resource is None or name in used.setdefault(kind, Dictionary()):
            return
        used[kind][name] = resource
        if kind == "/ExtGState":
            if (mask := entry(resource, "/SMask", "/G")) is not None:
                _Painter(self._pdf, Palette("grey"), self._done)._convert(mask, step)
        elif kind != "/Font":
            self._convert(resource, step)

    def _convert(self, resource: pikepdf.Object, step: Step) -> None:
        if resource.is_indirect and resource.objgen in self._done:
            return
        self._done.add(resource.objgen)
        if resource.get("/Subtype") == "/Image":
            convert_picture(resource, step.resources, self._palette)
        elif "/ShadingType" in resource:
            convert_gradient(self._pdf, resource, step.resources, self._palette)
        elif "/Shading" in resource:
            self._convert(resource.Shading, step)
        else:
            state = State() if "/PatternType" in resource else copy.copy(step.state)
            state.ctm = read_matrix(resource.get("/Matrix")) @ state.ctm
            resource.write(self.rewrite(resource, step.resources, state))

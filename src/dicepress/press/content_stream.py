"""Steps through a content stream, keeping track of the graphics state."""

import copy
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Dictionary, Matrix

from dicepress.press.geometry import number, read_matrix

SHOW_TEXT = frozenset({"Tj", "TJ", "'", '"'})
FILL = frozenset({"f", "F", "f*", "B", "B*", "b", "b*"})
STROKE = frozenset({"S", "s", "B", "B*", "b", "b*"})
PAINT_PATH = FILL | STROKE
PAINT = SHOW_TEXT | PAINT_PATH | {"Do", "sh", "INLINE IMAGE"}
BUILD_PATH = frozenset({"m", "l", "c", "v", "y", "h", "re"})
SET_COLOUR = frozenset({"g", "rg", "k", "cs", "sc", "scn", "G", "RG", "K", "CS", "SC", "SCN"})
INVISIBLE = 3
"""The text rendering mode that paints nothing."""

_OPERATOR_MODELS = {"g": "grey", "rg": "rgb", "k": "cmyk"}
_NAMED_MODELS = {
    **dict.fromkeys(("/DeviceGray", "/CalGray", "/G"), "grey"),
    **dict.fromkeys(("/DeviceRGB", "/CalRGB", "/RGB"), "rgb"),
    **dict.fromkeys(("/DeviceCMYK", "/CMYK"), "cmyk"),
    "/Lab": "lab",
}
_PROCESS_INKS = {"/Cyan", "/Magenta", "/Yellow", "/Black", "/All", "/None"}
_BLACKS = {"grey": (0.0,), "rgb": (0.0, 0.0, 0.0), "lab": (0.0, 0.0, 0.0), "cmyk": (0.0, 0.0, 0.0, 1.0)}


class Colour(NamedTuple):
    model: str
    """grey, rgb, lab, cmyk or spot; empty for a pattern that brings its own colours."""
    values: tuple[float, ...] = ()
    pattern: pikepdf.Name | None = None
    """Its name among the resources."""


@dataclass(slots=True)
class State:
    ctm: Matrix = field(default_factory=Matrix)
    fill: Colour = field(default=Colour("grey", (0.0,)))
    stroke: Colour = field(default=Colour("grey", (0.0,)))
    fill_alpha: float = 1
    stroke_alpha: float = 1
    blended: bool = False
    masked: bool = False
    font: pikepdf.Object | None = None
    font_size: float = 0
    text_mode: int = 0
    line: Matrix = field(default_factory=Matrix)
    leading: float = 0
    path_start: tuple[float, float] = (0, 0)

    @property
    def text_size(self) -> float:
        """The size of the type as printed."""
        matrix = self.line @ self.ctm
        return abs(self.font_size) * math.hypot(matrix.c, matrix.d)

    def paints(self, operator: str) -> tuple[bool, bool]:
        """Whether the operator fills, and whether it strokes."""
        if operator in SHOW_TEXT:
            return self.text_mode % 4 in (0, 2), self.text_mode % 4 in (1, 2)
        return operator in FILL, operator in STROKE


class Step(NamedTuple):
    operator: str
    instruction: Any
    state: State
    """As the instruction leaves it. It holds only until the next step."""
    resources: pikepdf.Object


def entry(owner: object, *keys: object) -> Any:
    """The value at a path of dictionary keys, or None if any is missing."""
    for key in keys:
        if not isinstance(owner, Dictionary | pikepdf.Stream):
            return None
        is_name = isinstance(key, pikepdf.Name) or (isinstance(key, str) and key.startswith("/"))
        owner = owner.get(key) if is_name else None  # type: ignore[call-overload]
    return owner


def colour_model(space: object, resources: object, depth: int = 0) -> str:
    """The model of a colour space, or of the space that it is built on."""
    if isinstance(space, pikepdf.Name):
        if space.unparse().decode() in _NAMED_MODELS or depth > 8:
            return _NAMED_MODELS.get(space.unparse().decode(), "")
        return colour_model(entry(resources, "/ColorSpace", space), resources, depth + 1)
    if not isinstance(space, pikepdf.Array) or not len(space) or depth > 8:
        return ""
    kind, detail = str(space[0]), space[1] if len(space) > 1 else None
    if kind == "/ICCBased":
        return {1: "grey", 4: "cmyk"}.get(int(number(entry(detail, "/N"), 3)), "rgb")
    if kind in ("/Indexed", "/I", "/Pattern"):
        return colour_model(detail, resources, depth + 1)
    if kind in ("/Separation", "/DeviceN"):
        inks = list(detail) if isinstance(detail, pikepdf.Array) else [detail]
        return "cmyk" if all(ink in _PROCESS_INKS for ink in inks) else "spot"
    return _NAMED_MODELS.get(kind, "")


def profile_in(space: object, resources: object, depth: int = 0) -> bytes | None:
    """The ICC profile of a colour space, or of the one it is built on. Empty if it cannot be unpacked."""
    if depth > 8:
        return None
    if isinstance(space, pikepdf.Name):
        return profile_in(entry(resources, "/ColorSpace", space), resources, depth + 1)
    if not isinstance(space, pikepdf.Array) or len(space) < 2:
        return None
    if space[0] in ("/Indexed", "/I"):
        return profile_in(space[1], resources, depth + 1)
    try:
        return space[1].read_bytes() if space[0] == "/ICCBased" else None
    except (pikepdf.PdfError, AttributeError, TypeError):
        return b""


def content_of(page: pikepdf.Page) -> bytes:
    streams = page.obj.get("/Contents", pikepdf.Array())
    return b"\n".join(stream.read_bytes() for stream in streams.wrap_in_array().as_list())


def walk(
    owner: pikepdf.Object, resources: pikepdf.Object, state: State, *, only_marks: bool = False
) -> Iterator[Step]:
    """Each instruction of a page, form or pattern, or those that bear on marks. Forms are not entered."""
    state, saved = copy.copy(state), []
    for parsed in pikepdf.parse_content_stream(owner, _FOR_MARKS if only_marks else ""):
        operator = parsed.operator.unparse().decode("latin-1")
        if operator == "q":
            saved.append(copy.copy(state))
        elif operator == "Q":
            state = saved.pop() if saved else state
        elif operator in SET_COLOUR:
            _set_colour(state, operator, list(parsed.operands), resources)
        elif operator in _STATE_OPERATORS:
            _set_state(state, operator, list(parsed.operands), resources)
        yield Step(operator, parsed, state, resources)


def _set_colour(state: State, operator: str, given: list[Any], resources: pikepdf.Object) -> None:
    side, operator = "fill" if operator.islower() else "stroke", operator.lower()
    values = tuple(number(value, 0) for value in given if not isinstance(value, pikepdf.Name))
    last = given[-1] if given else None
    if operator in _OPERATOR_MODELS:
        colour = Colour(_OPERATOR_MODELS[operator], values)
    elif operator == "cs":
        model = colour_model(last, resources)
        colour = Colour(model, _BLACKS.get(model, ()))
    else:
        colour = Colour(getattr(state, side).model, values, last if isinstance(last, pikepdf.Name) else None)
    setattr(state, side, colour)


_STATE_OPERATORS = frozenset(
    {"cm", "gs", "m", "re", "BT", "Tm", "Td", "TD", "T*", "'", '"', "TL", "Tf", "Tr"}
)

_FOR_MARKS = " ".join(
    sorted(_STATE_OPERATORS | SET_COLOUR | PAINT_PATH | SHOW_TEXT | {"q", "Q", "Do", "sh", "BI", "ID", "EI"})
)


def _set_state(state: State, operator: str, given: list[Any], resources: pikepdf.Object) -> None:
    first, second = [*given, None, None][:2]
    if operator in ("m", "re"):
        state.path_start = number(first, 0), number(second, 0)
    elif operator == "cm":
        state.ctm = read_matrix(given) @ state.ctm
    elif operator in ("BT", "Tm"):
        state.line = read_matrix(given)
    elif operator in ("Td", "TD"):
        state.line = state.line.translated(number(first, 0), number(second, 0))
        state.leading = -number(second, 0) if operator == "TD" else state.leading
    elif operator in ("T*", "'", '"'):
        state.line = state.line.translated(0, -state.leading)
    elif operator == "TL":
        state.leading = number(first, 0)
    elif operator == "Tf":
        state.font, state.font_size = entry(resources, "/Font", first), number(second, 0)
    elif operator == "Tr":
        state.text_mode = int(number(first, 0))
    elif isinstance(settings := entry(resources, "/ExtGState", first), Dictionary):
        state.fill_alpha = number(settings.get("/ca"), state.fill_alpha)
        state.stroke_alpha = number(settings.get("/CA"), state.stroke_alpha)
        if (mode := settings.get("/BM")) is not None:
            mode = mode[0] if isinstance(mode, pikepdf.Array) and len(mode) else mode
            state.blended = str(mode) not in ("/Normal", "/Compatible")
        if "/SMask" in settings:
            state.masked = isinstance(settings.SMask, Dictionary)


def instruction(operator: str, *given: object) -> Any:
    return pikepdf.ContentStreamInstruction(list(given), pikepdf.Operator(operator))  # type: ignore[arg-type]

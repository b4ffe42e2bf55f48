"""Removes transparency without turning pages into pictures.

Whatever is transparent is taken out. In its place goes a patch: an opaque picture of how the page looked at
that moment, cut to the area that changed. All else stays as it was, and what is drawn later, such as the
labels of a map, lies on top. Transparent text is painted by the patch, and stays behind it to be searched.
"""

import copy
import math
import sys
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name

from dicepress.model.printing import GROUND
from dicepress.press.colour.mattes import Mattes
from dicepress.press.colour.palette import Palette
from dicepress.press.colour.patches import Flattening, Patch, PatchRenderer
from dicepress.press.colour.plates import Plates
from dicepress.press.content_stream import (
    BUILD_PATH,
    FILL,
    INVISIBLE,
    PAINT,
    PAINT_PATH,
    SHOW_TEXT,
    State,
    Step,
    content_of,
    entry,
    instruction,
    walk,
)
from dicepress.press.painted_marks import PATCH, Mark, marks_of
from dicepress.progress import counted

_MOST_PATCHES = 16
"""On one page. Past this, neighbours share a patch, with the text between them."""
_LASTING = frozenset(
    {"q", "cm", "gs", "w", "J", "j", "M", "d", "ri", "i", "Tc", "Tw", "Tz", "TL", "Tf", "Tr", "Ts"}
    | {"g", "rg", "k", "cs", "sc", "scn", "G", "RG", "K", "CS", "SC", "SCN"}
)
"""The operators whose effect lasts until the state is restored."""


@dataclass
class _Run:
    """Transparent things with no solid text between them. `end` is just past the last."""

    start: int
    end: int
    marks: list[Mark]
    pictures: list[Mark]
    """The opaque ones that are drawn before it."""


def flatten(pdf: pikepdf.Pdf, palette: Palette, max_dpi: int = 0) -> None:
    flattening = Flattening(max_dpi, Plates(palette), palette)
    for form in {form.objgen: form for page in pdf.pages for form in _ground_of(page)}.values():
        _flatten_ground(pdf, form, flattening)
    mattes = Mattes(pdf, palette.cache)
    for page in counted("flattening transparency", list(pdf.pages)):
        mattes.put_in(page)
        _flatten_page(pdf, page, flattening)
    _share_equal_patches(pdf)
    for item in pdf.objects:
        if isinstance(item, Dictionary | pikepdf.Stream):
            _make_opaque(item)


def _ground_of(page: pikepdf.Page) -> list[pikepdf.Object]:
    """The form that the page draws on bare paper, if it has one."""
    streams = page.obj.get("/Contents")
    opening = streams[0].read_bytes().split() if isinstance(streams, pikepdf.Array) and len(streams) else []
    names = [word.decode() for word in opening if word.startswith(GROUND.encode())]
    return [page.obj.Resources.XObject[name] for name in names[:1]]


def _flatten_ground(pdf: pikepdf.Pdf, form: pikepdf.Object, flattening: Flattening) -> None:
    """Flattens it once, as a page of its own, so that the pages which draw it go on sharing it."""
    page = pdf.add_blank_page()
    page.obj.MediaBox, page.obj.Resources = form.BBox, form.Resources
    page.obj.Contents = pdf.make_stream(form.read_bytes())
    _flatten_page(pdf, page, flattening)
    form.write(page.obj.Contents.read_bytes())
    del pdf.pages[-1]


class _Scan:
    """Goes through a page's instructions, and gathers the transparent ones into runs."""

    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.instructions: list[Any] = []
        self.stand_ins: dict[int, list[Any]] = {}
        """What replaces each instruction whose ink a patch will show, by its index."""
        self.runs: list[_Run] = []
        self.in_inks: dict[tuple[int, int], pikepdf.Object] = {}
        """The CMYK pictures."""
        self._pdf = pdf
        self._pattern_fills: list[int] = []
        self._pictures: list[Mark] = []
        self._run_is_open = self._in_text = False

    def add(self, step: Step) -> None:
        index = len(self.instructions)
        self.instructions.append(step.instruction)
        self._in_text = step.operator == "BT" or (self._in_text and step.operator != "ET")
        marks = list(marks_of(step)) if step.operator in PAINT else []
        if any(mark.transparent for mark in marks):
            self._add_transparent(index, step, marks)
        elif any(mark.kind == "text" for mark in marks):
            self._run_is_open, self._pattern_fills = False, []
        elif step.operator in FILL and step.state.fill.pattern is not None:
            self._pattern_fills.append(index)
        self._pictures += [mark for mark in marks if mark.kind == "picture" and not mark.transparent]
        for mark in marks:
            if mark.picture is not None and mark.picture.get("/ColorSpace") == "/DeviceCMYK":
                self.in_inks[mark.picture.objgen] = mark.picture
        if step.operator == "ET" and self.runs:
            self.runs[-1].end = min(self.runs[-1].end, index + 1)

    def _add_transparent(self, index: int, step: Step, marks: list[Mark]) -> None:
        runs, fills = self.runs, self._pattern_fills
        if not self._run_is_open and not (runs and runs[-1].end > index):
            runs.append(_Run(fills[0] if fills else index, index, [], list(self._pictures)))
        # No two programs lay tiles quite alike, so a pattern below goes into the patch whole.
        self.stand_ins |= {earlier: [instruction("n")] for earlier in fills}
        self.stand_ins[index] = _unpainted(self._pdf, step, marks)
        runs[-1].marks += marks
        # A patch cannot go inside a text object, so a run that reaches into one lasts to its end.
        runs[-1].end = sys.maxsize if self._in_text else index + 1
        self._run_is_open, self._pattern_fills = True, []


def _flatten_page(pdf: pikepdf.Pdf, page: pikepdf.Page, flattening: Flattening) -> None:
    resources = page.obj.get("/Resources", Dictionary())
    if not _may_be_transparent(resources, set(), content_of(page)):
        return
    scan = _Scan(pdf)
    for step in walk(page.obj, resources, State()):
        scan.add(step)
    if scan.runs:
        _insert_patches(pdf, page, scan, flattening)


def _may_be_transparent(
    resources: pikepdf.Object, seen: set[tuple[int, int]], content: bytes | None = None
) -> bool:
    """Whether these resources allow transparency, less any pictures that `content` does not name.

    If not, the page's content need not be parsed.
    """
    for settings in resources.get("/ExtGState", {}).values():
        if (
            min(settings.get("/ca", 1), settings.get("/CA", 1)) < 1
            or "/SMask" in settings
            or "/BM" in settings
        ):
            return True
    for kind in ("/XObject", "/Pattern"):
        for name, item in resources.get(kind, {}).items():
            if item.objgen not in seen and (content is None or name.encode() in content):
                seen.add(item.objgen)
                if "/SMask" in item or _may_be_transparent(item.get("/Resources", Dictionary()), seen):
                    return True
    return False


def _merged_to_limit(runs: list[_Run]) -> list[_Run]:
    """Merges neighbouring runs until there are no more than a page may have."""
    size = math.ceil(len(runs) / _MOST_PATCHES)
    groups = [runs[start : start + size] for start in range(0, len(runs), size)]
    return [
        _Run(group[0].start, group[-1].end, [m for run in group for m in run.marks], group[-1].pictures)
        for group in groups
    ]


def _unpainted(pdf: pikepdf.Pdf, step: Step, marks: list[Mark]) -> list[Any]:
    """Instructions that do all that this one does, but leave no ink."""
    if step.operator in PAINT_PATH:
        return [instruction("n")]
    if step.operator in SHOW_TEXT:
        return [instruction("Tr", INVISIBLE), step.instruction, instruction("Tr", step.state.text_mode)]
    if step.operator != "Do" or not any(mark.kind == "text" for mark in marks):
        return []
    name = step.instruction.operands[0]
    form = step.resources.XObject[name]
    resources = form.get("/Resources", step.resources)
    content = []
    for inner in walk(form, resources, copy.copy(step.state)):
        painting = inner.operator in PAINT
        content += _unpainted(pdf, inner, list(marks_of(inner))) if painting else [inner.instruction]
    text_only = pdf.make_stream(
        pikepdf.unparse_content_stream(content), Subtype=Name.Form, Resources=resources
    )
    for key in ("/Type", "/BBox", "/Matrix"):
        if key in form:
            text_only[key] = form[key]
    step.resources.XObject[f"{name}Text"] = text_only
    return [instruction("Do", Name(f"{name}Text"))]


def _insert_patches(pdf: pikepdf.Pdf, page: pikepdf.Page, scan: _Scan, flattening: Flattening) -> None:
    """Rewrites the page with its stand-ins, and a patch after each run."""
    original, stand_ins, runs = scan.instructions, scan.stand_ins, _merged_to_limit(scan.runs)

    def solid(start: int, end: int) -> list[Any]:
        return [
            one
            for index in range(start, min(end, len(original)))
            for one in stand_ins.get(index, [original[index]])
        ]

    views = [(original[: run.start] + solid(run.start, run.end), original[: run.end]) for run in runs]
    out, done = [instruction("q")], 0
    with PatchRenderer(page, views, list(scan.in_inks.values()), flattening) as renderer:
        for index, run in enumerate(runs):
            out += solid(done, run.end)
            done = run.end
            if patch := renderer.patch(index, run.marks, run.pictures):
                out += _drawn_in_first_state(original[:done], _draw_patch(pdf, page, patch))
    out += [*solid(done, len(original)), instruction("Q")]
    page.obj.Contents = pdf.make_stream(pikepdf.unparse_content_stream(out))


def _draw_patch(pdf: pikepdf.Pdf, page: pikepdf.Page, patch: Patch) -> list[Any]:
    picture = patch.stored_in(pdf)
    name = page.add_resource(picture, Name.XObject, Name(f"/Flat{len(page.resources.get('/XObject', []))}"))
    box = patch.box
    return [
        *(instruction("re", cell.left, cell.bottom, cell.width, cell.height) for cell in patch.cells),
        instruction("W"),
        instruction("n"),
        instruction("cm", box.width, 0, 0, box.height, box.left, box.bottom),
        instruction("Do", name),
    ]


def _drawn_in_first_state(before: list[Any], drawing: list[Any]) -> list[Any]:
    """Instructions that leave the state that `before` set up, do `drawing`, and restore that state."""
    levels: list[list[Any]] = [[instruction("q")]]
    path: list[Any] = []
    clips = False
    for one in before:
        operator = str(one.operator)
        if operator == "q":
            levels.append([one])
        elif operator == "Q" and len(levels) > 1:
            levels.pop()
        elif operator in _LASTING:
            levels[-1].append(one)
        elif operator in BUILD_PATH or operator in ("W", "W*"):
            path.append(one)
            clips = clips or operator in ("W", "W*")
        elif operator in PAINT_PATH or operator == "n":
            levels[-1] += [*path, instruction("n")] if clips else []
            path, clips = [], False
    resumed = [one for level in levels for one in level]
    return [*[instruction("Q")] * len(levels), instruction("q"), *drawing, instruction("Q"), *resumed]


def _share_equal_patches(pdf: pikepdf.Pdf) -> None:
    """An ornament that is at the same place on many pages, or on many grounds, is then stored once."""
    first: dict[tuple[bytes, int], pikepdf.Object] = {}
    seen: dict[tuple[int, int], pikepdf.Object] = {}
    for held in (entry(item, "/Resources", "/XObject") for item in pdf.objects):
        for name in sorted(held.keys()) if held is not None else ():
            if PATCH in (picture := held[name]):
                if picture.objgen not in seen:
                    pixels = sha256(picture.read_raw_bytes()).digest(), int(picture.Width)
                    seen[picture.objgen] = first.setdefault(pixels, picture)
                held[name] = seen[picture.objgen]


def _make_opaque(owner: pikepdf.Object) -> None:
    if entry(owner, "/Group", "/S") == "/Transparency":
        del owner["/Group"]
    for settings in (entry(owner, "/Resources", "/ExtGState") or {}).values():
        for key in ("/ca", "/CA", "/BM", "/SMask", "/AIS"):
            if key in settings:
                del settings[key]

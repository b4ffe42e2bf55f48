"""Finds what lies under and over each run of text, so that only pages in doubt need be rendered.

In the home edition it also darkens text that was light because the page was dark.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tinycss2.color4 import Color
from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

from dicepress.pdf.job import Page, Rect
from dicepress.pdf.layout.engine import PX
from dicepress.pdf.layout.patches.colours import srgb
from dicepress.pdf.text_runs import Backdrop, TextRun, are_alike, packed
from dicepress.themes.contrast import BLACK, WHITE, Colour, contrast, mixed, readable

_LEAST_CONTRAST_AT_HOME = 2.0
_Layer = tuple[int, int]
"""The order of painting: a z-index, and the place in the tree of a box that is painted by itself."""


class _Context(NamedTuple):
    block: int = -1
    layer: _Layer = (0, 0)
    opacity: float = 1
    matrix: Any = None


class _Paint(NamedTuple):
    rect: Rect
    layer: _Layer
    colours: tuple[Colour, ...]
    """Its one colour, or a gradient's. Empty for a picture."""
    pattern: str = ""
    """The address of a picture that the style sheets put behind text."""


class _Text(NamedTuple):
    box: Any
    rect: Rect
    context: _Context


class BackdropReader:
    def __init__(self, *, saves_ink: bool) -> None:
        self._saves_ink = saves_ink
        self._first_on_pattern: dict[tuple[str, Colour], int] = {}

    def read(self, page_box: Any, page: Page) -> None:
        """Fills in the page's `runs` and `painted`."""
        self._height, self._count = page_box.margin_height(), 0
        self._texts: list[_Text] = []
        self._paints: list[_Paint] = []
        if page_box.canvas_background or page_box.background:  # Only a cover or a sheet of cards has one.
            whole = self._rect(0, 0, page_box.margin_width(), self._height, None)
            for background in (page_box.background, page_box.canvas_background):
                self._paints += _paints_of(background, whole, (-(2**31), 0))
        for child in page_box.children:
            self._visit(child, _Context())
        self._paints.sort(key=lambda paint: paint.layer)
        page.runs = packed(map(self._run, self._texts))
        page.painted = [paint.rect for paint in self._paints]

    def _visit(self, box: Any, context: _Context) -> None:
        box = box._box if isinstance(box, AbsolutePlaceholder) else box
        if isinstance(box, boxes.TextBox):
            if box.text.strip() and "::" not in (box.element_tag or "::"):
                size = box.style["font_size"] * 0.68
                top = box.position_y + box.baseline - size
                rect = self._rect(box.position_x, top, box.width, size, context.matrix)
                self._texts.append(_Text(box, rect, context))
            return
        context = context if isinstance(box, boxes.LineBox) else self._entered(box, context)
        is_picture, background = isinstance(box, boxes.ReplacedBox), getattr(box, "background", None)
        if is_picture or background:
            x, y, width, height = box.hit_area()
            rect = self._rect(x, y, width, height, context.matrix)
            self._paints += _paints_of(background, rect, context.layer)
            self._paints += [_Paint(rect, context.layer, ())] if is_picture else []
        for child in getattr(box, "children", ()):
            self._visit(child, context)

    def _entered(self, box: Any, context: _Context) -> _Context:
        style, (block, layer, opacity, matrix) = box.style, context
        if box.element is not None:
            block = int(box.element.get("data-block") or block)
        if own := box.transformation_matrix:
            matrix = own @ matrix if matrix else own
        if own or style["position"] != "static" or style["float"] != "none" or style["opacity"] < 1:
            self._count += 1
            layer = layer[0] or (0 if style["z_index"] == "auto" else style["z_index"]), self._count
        return _Context(block, layer, opacity * style["opacity"], matrix)

    def _rect(self, x: float, y: float, width: float, height: float, matrix: Any) -> Rect:
        xs, ys = (x, x + width), (y, y + height)
        if matrix:
            xs, ys = zip(*(matrix.transform_point(across, down) for across in xs for down in ys), strict=True)
        return min(xs) * PX, (self._height - max(ys)) * PX, max(xs) * PX, (self._height - min(ys)) * PX

    def _run(self, text: _Text) -> TextRun:
        left, _, right, _ = text.rect
        near = self._paints_at(text.rect)
        under = [paint for paint in near if paint.layer <= text.context.layer]
        whole = [at for at, it in enumerate(under) if it.rect[0] < left + 2 and right - 2 < it.rect[2]]
        shown = under[whole[-1] :] if whole else under
        if self._saves_ink and all(paint.colours for paint in shown):
            _keep_readable(text.box, shown[0].colours[0] if whole else WHITE)
        ink = text.box.style["color"]
        colour, is_faint = srgb(ink), ink.alpha * text.context.opacity < 0.5
        if not ink.alpha * text.context.opacity:
            backdrop = Backdrop.IRRELEVANT
        elif len(near) > len(under) or any(not (paint.colours or paint.pattern) for paint in shown):
            backdrop = Backdrop.OVERLAPPED
        elif is_faint or any(self._may_hide(paint, colour, text.context.block) for paint in shown):
            backdrop = Backdrop.DOUBTFUL
        else:
            backdrop = Backdrop.CLEAR if whole else Backdrop.GROUND
        return TextRun(text.rect, text.context.block, colour, backdrop)

    def _paints_at(self, words: Rect) -> list[_Paint]:
        left, bottom, right, top = words
        middle = (bottom + top) / 2
        level = [paint for paint in self._paints if paint.rect[1] < middle < paint.rect[3]]
        return [paint for paint in level if paint.rect[0] < right - 1 and left + 1 < paint.rect[2]]

    def _may_hide(self, paint: _Paint, colour: Colour, block: int) -> bool:
        """A picture that is repeated behind many blocks is looked at under the first of each colour."""
        if paint.pattern:
            return self._first_on_pattern.setdefault((paint.pattern, colour), block) == block
        return any(are_alike(colour, each) for each in paint.colours)


def _paints_of(background: Any, rect: Rect, layer: _Layer) -> Iterator[_Paint]:
    """A colour that mostly lets the page show through is passed over."""
    if not background:
        return
    if background.color.alpha >= 0.5:
        yield _Paint(rect, layer, _shades([background.color]))
    for image in (each.image for each in reversed(background.layers) if each.image is not None):
        if not hasattr(image, "colors"):
            yield _Paint(rect, layer, (), image.address)
        elif shades := _shades([it for it in image.colors if not isinstance(it, str) and it.alpha >= 0.5]):
            yield _Paint(rect, layer, shades)


def _shades(colours: list[Any]) -> tuple[Colour, ...]:
    """Each as it is on white paper, and at its full strength."""
    return tuple(
        mixed(WHITE, srgb(each), alpha) for each in colours for alpha in dict.fromkeys((each.alpha, 1))
    )


def _keep_readable(box: Any, backdrop: Colour) -> None:
    ink = box.style["color"]
    colour = srgb(ink)
    if ink.alpha >= 0.5 and contrast(colour, backdrop) < _LEAST_CONTRAST_AT_HOME:
        is_grey = max(colour) - min(colour) < 0.15
        box.style = box.style.copy()
        box.style["color"] = Color("srgb", readable(BLACK if is_grey else colour, backdrop), 1)

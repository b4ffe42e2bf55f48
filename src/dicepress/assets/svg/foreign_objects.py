"""Replaces each `foreignObject` with SVG text, which paper and the site can both draw."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from dicepress.assets.fonts import built_in
from dicepress.assets.svg.html_labels import Label, LabelReader, Look, alignment
from dicepress.assets.svg.lengths import canvas_size, length
from dicepress.assets.svg.styles import Styles
from dicepress.model.overlays import Rect

_FACES = {
    "sans-serif": ("Inter", 0.93),
    "serif": ("Spectral-Regular", 0.92),
    "monospace": ("FiraCode", 1),
}
"""For each kind of family, the font that is measured, and the width of a browser's usual one beside it."""
_SERIF = re.compile(
    r"times|georgia|garamond|palatino|spectral|vollkorn|crimson|(?<!sans-)serif", re.IGNORECASE
)
_BOLD_WIDER = 1.06
_WORD = re.compile(r"[\u2e80-\u9fff] ?|[^ \u2e80-\u9fff-]*-+ ?|[^ \u2e80-\u9fff-]+ ?| ")
_SLACK = 1.04
"""A label of one line may be so much too long, as it is often just as wide as its text in another font."""
_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}
_KEPT = ("transform", "style", "class", "id", "opacity", "display", "visibility", "clip-path")
_TEXT_HELP = "svg-export-text-problems"
"""In the address of the note that draw.io adds for viewers that cannot draw its labels."""

Run = tuple[str, Look]


class _Line(NamedTuple):
    runs: list[Run]

    @property
    def width(self) -> float:
        return sum(_width(text, look) for text, look in self.runs)

    @property
    def look(self) -> Look:
        return max((look for _, look in self.runs), key=lambda look: look.size)


def with_labels_as_text(svg: Element, left_out: Collection[Element]) -> None:
    """Changes `svg`. A `switch` is left with the one child that a browser would draw."""
    for switch in list(svg.iter("switch")):
        drawn = next(filter(_is_supported, switch), None)
        switch[:] = [] if drawn is None else [drawn]
    if not (foreign := list(svg.iter("foreignObject"))):
        return
    styles, parents = Styles(svg), {child: parent for parent in svg.iter() for child in parent}
    reader, canvas = LabelReader(styles, left_out), canvas_size(svg)

    @cache
    def look_at(element: Element) -> Look:
        outer = look_at(parents[element]) if element in parents else Look()
        return outer.within("", styles.declared(element))

    for element, label in [(each, reader.read(each, look_at(each))) for each in foreign]:
        sides = enumerate(("x", "y", "width", "height"))
        frame = Rect(*(length(element.get(name), canvas[at % 2]) for at, name in sides))
        element.tag, element.text, element[:] = "g", None, []
        element.attrib = {name: value for name, value in element.items() if name in _KEPT}
        if frame.width > 0 and frame.height > 0:
            _draw(label, frame, element)


def _is_supported(child: Element) -> bool:
    """Illustrator's private data asks for an extension that only it has."""
    extension, language = child.get("requiredExtensions"), child.get("systemLanguage", "en")
    is_drawn = child.tag not in ("title", "desc", "metadata") and _TEXT_HELP not in child.get("href", "")
    return is_drawn and (extension is None or "xhtml" in extension) and "en" in language


def _draw(label: Label, frame: Rect, group: Element) -> None:
    area, across, down = _text_area(label, frame)
    lines = [line for runs in label.paragraphs for line in _wrapped(runs, area.width)]
    if not lines:
        return
    width = area.width if across is None else max(line.width for line in lines)
    left = area.x + (across or 0) * (area.width - width)
    top = area.y + down * (area.height - sum(line.look.line_height for line in lines))
    for line in lines:
        look = line.look
        x = left + look.align * width
        if look.ground:
            box = Rect(x - look.align * line.width, top, line.width, look.line_height)
            sides = {name: f"{value:.2f}" for name, value in box._asdict().items()}
            SubElement(group, "rect", sides, style=f"fill:{look.ground};stroke:none")
        _draw_line(line, x, top + look.line_height / 2 + 0.35 * look.size, group)
        top += look.line_height


def _text_area(label: Label, frame: Rect) -> tuple[Rect, float | None, float]:
    """Its box, and its place across and down that, from 0 to 1. None across if it fills the width."""
    area, across, down = frame, None, 0.0
    for declared in label.frames:
        if across is not None:  # It is within a flex box, so takes the size of its text.
            break
        top, right, bottom, left = _space_round(declared, area.width)
        width = length(declared.get("width"), area.width, default=area.width - left - right)
        height = length(declared.get("height"), area.height, default=area.height - top - bottom)
        area = Rect(area.x + left, area.y + top, min(width, area.width), min(height, area.height))
        if "flex" in declared.get("display", ""):
            across, down = (alignment(declared.get(name, "")) for name in ("justify-content", "align-items"))
            if "column" in declared.get("flex-direction", ""):
                across, down = down, across
        elif declared.get("display") == "table-cell":
            down = alignment(declared.get("vertical-align", ""))
    return area, across, down


def _space_round(declared: Mapping[str, str], width: float) -> list[float]:
    """Its margins and padding together, from the top clockwise."""
    space = [0.0] * 4
    for kind in ("margin", "padding"):
        given = declared.get(kind, "").split() or ["0"]
        four = [*given, given[1]] if len(given) == 3 else (given * 4)[:4]
        for at, side in enumerate(("top", "right", "bottom", "left")):
            space[at] += length(declared.get(f"{kind}-{side}", four[at]), width)
    return space


def _wrapped(runs: list[Run], room: float) -> Iterator[_Line]:
    line: list[Run] = []
    taken = 0.0
    room *= _SLACK if _Line(runs).width <= room * _SLACK else 1
    for text, look in runs:
        for word in _WORD.findall(text) or [""]:
            may_break = line and look.white_space not in ("nowrap", "pre") and _ends_word(line[-1][0])
            if may_break and word.strip() and taken + _width(word.rstrip(), look) > room:
                yield _trimmed(line)
                line, taken = [], 0
            if word != " " or (line and not line[-1][0].endswith(" ")):
                taken += _width(word, look)
                is_same = line and line[-1][1] == look
                line.append((line.pop()[0] + word if is_same else word, look))
    if line:
        yield _trimmed(line)


def _ends_word(text: str) -> bool:
    return text.endswith((" ", "-")) or text[-1:] >= "\u2e80"


def _trimmed(line: list[Run]) -> _Line:
    return _Line([*line[:-1], (line[-1][0].rstrip(" "), line[-1][1])])


def _draw_line(line: _Line, x: float, baseline: float, group: Element) -> None:
    style = f"stroke:none;text-anchor:{_ANCHORS[line.look.align]};dominant-baseline:auto"
    text = SubElement(group, "text", x=f"{x:.2f}", y=f"{baseline:.2f}", style=style)
    for words, look in line.runs:
        own = [
            f"fill:{look.colour}",
            f"font-size:{look.size:g}px",
            f"font-weight:{700 if look.is_bold else 400}",
        ]
        own += ["font-style:italic"] * look.is_italic
        own += [f"font-family:{look.family},{_kind_of(look.family)}"] * bool(look.family)
        SubElement(text, "tspan", style=";".join(own)).text = words.replace(" ", "\N{NO-BREAK SPACE}")


def _kind_of(family: str) -> str:
    if re.search("mono|courier|consolas|code", family, re.IGNORECASE):
        return "monospace"
    return "serif" if _SERIF.search(family) or not family else "sans-serif"


@cache
def _font(name: str) -> Any:
    import uharfbuzz

    path = next(path for file, path in built_in().items() if file.startswith(name) and "Italic" not in file)
    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(path))))


def _width(text: str, look: Look) -> float:
    name, share = _FACES[_kind_of(look.family)]
    font = _font(name)
    glyphs = (font.get_nominal_glyph(ord(letter)) for letter in text)
    units = sum(font.get_glyph_h_advance(glyph) if glyph else font.face.upem for glyph in glyphs)
    return float(units / font.face.upem * look.size * share * (_BOLD_WIDER if look.is_bold else 1))

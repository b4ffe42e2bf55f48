"""Reads the HTML in a `foreignObject`, as draw.io and Mermaid write their labels, into lines of styled words.

Only what labels use is understood: blocks, line breaks, fonts, colours, alignment, padding and flex boxes.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from dicepress.assets.svg.lengths import length
from dicepress.assets.svg.styles import Styles
from dicepress.assets.svg.visibility import Context, is_switched_off

_BLOCKS = frozenset(
    ("div", "p", "li", "tr", "ul", "ol", "table", "section", "h1", "h2", "h3", "h4", "h5", "h6")
)
_UNSHOWN = frozenset(("script", "style", "title", "head", "template", "svg", "iframe", "object", "noscript"))
_HEADING_SIZES = {"h1": 2, "h2": 1.5, "h3": 1.17, "small": 0.83}
_BOLD = frozenset(("b", "strong", "th", "h1", "h2", "h3", "h4", "h5", "h6"))
_LIGHT_OR_DARK = re.compile(r"light-dark\(\s*((?:[^,(]|\([^)]*\))+),.*\)", re.DOTALL)
_FONT = re.compile(
    r"(?P<looks>.*?)(?P<size>[\d.]+(?:px|pt|em|%))(?:\s*/\s*(?P<leading>\S+))?\s+(?P<family>.+)"
)
_ALIGNMENTS = {"center": 0.5, "middle": 0.5, "right": 1, "end": 1, "flex-end": 1, "bottom": 1}


@dataclass(frozen=True)
class Look:
    """The inherited properties of some text."""

    size: float = 16
    family: str = ""
    """Empty for that of the drawing round it."""
    colour: str = "black"
    is_bold: bool = False
    is_italic: bool = False
    leading: str = "1.2"
    align: float = 0
    """0 for the left, and 1 for the right."""
    white_space: str = "normal"
    is_visible: bool = True
    ground: str = ""

    @property
    def line_height(self) -> float:
        is_number = self.leading.replace(".", "", 1).isdecimal()
        return (
            float(self.leading) * self.size
            if is_number
            else length(self.leading, self.size, self.size, 1.2 * self.size)
        )

    def within(self, tag: str, declared: Mapping[str, str]) -> "Look":
        if font := _FONT.match(declared.get("font", "")):
            declared = {**declared, "font-size": font["size"], "font-family": font["family"]}
            declared |= {
                "font-weight": font["looks"],
                "font-style": font["looks"],
                "line-height": font["leading"] or "1.2",
            }
        weight, align = declared.get("font-weight"), declared.get("text-align", declared.get("align"))
        usual_size = self.size * _HEADING_SIZES.get(tag, 1)
        return replace(
            self,
            size=length(declared.get("font-size"), self.size, self.size, usual_size),
            family=_own(declared.get("font-family", declared.get("face", ""))) or self.family,
            colour=_own(declared.get("color", "")) or self.colour,
            is_bold=bool(re.search("bold|[6-9]00", weight)) if weight else self.is_bold or tag in _BOLD,
            is_italic="italic"
            in declared.get("font-style", "italic" * (self.is_italic or tag in ("i", "em"))),
            leading=declared.get("line-height", self.leading),
            align=self.align if align is None else alignment(align),
            white_space=declared.get("white-space", self.white_space),
            is_visible=declared.get("visibility", "visible" * self.is_visible) == "visible",
            ground=_own(declared.get("background-color", "")) or self.ground,
        )


def alignment(typed: str) -> float:
    """Of `text-align`, or of a flex box's `unsafe center` and the like."""
    return _ALIGNMENTS.get(typed.rpartition(" ")[2], 0)


def _own(value: str) -> str:
    """A colour or a family, as it is on a light page. Empty if it depends on anything else."""
    value = _LIGHT_OR_DARK.sub(r"\1", value).strip()
    return "" if value in ("inherit", "initial", "transparent", "currentColor") or "var(" in value else value


@dataclass
class Label:
    paragraphs: list[list[tuple[str, Look]]] = field(default_factory=lambda: [[]])
    """Each is runs of text, which start on a new line."""
    frames: list[Mapping[str, str]] = field(default_factory=list)
    """The properties of the elements that hold all of its text, the outermost first."""


class LabelReader:
    def __init__(self, styles: Styles, left_out: Collection[Element]) -> None:
        self._styles, self._left_out = styles, left_out

    def read(self, foreign: Element, look: Look) -> Label:
        """Without what is hidden or left out."""
        label = Label()
        self._add_content(foreign, look, label)
        holder = foreign
        while len(holder) == 1 and not f"{holder.text or ''}{holder[0].tail or ''}".strip():
            holder = holder[0]
            label.frames.append(self._styles.declared(holder))
        label.paragraphs = [runs for runs in label.paragraphs if runs]
        return label

    def _add_content(self, element: Element, look: Look, label: Label) -> None:
        _add_text(element.text, look, label)
        for child in element:
            self._add_element(child, look, label)
            _add_text(child.tail, look, label)

    def _add_element(self, element: Element, outer: Look, label: Label) -> None:
        tag, declared = element.tag.rpartition("}")[2].lower(), self._styles.declared(element)
        is_hidden = tag in _UNSHOWN or "hidden" in element.attrib or is_switched_off(declared, Context())
        if is_hidden or element in self._left_out:
            return
        look = outer.within(tag, declared)
        if tag == "br":
            label.paragraphs[-1].append(("", look))
        is_block = tag == "br" or (tag in _BLOCKS and declared.get("display") != "inline")
        label.paragraphs += [[]] * is_block
        label.paragraphs[-1] += [("• ", look)] * (tag == "li") + [(" ", look)] * (tag in ("td", "th"))
        self._add_content(element, look, label)
        label.paragraphs += [[]] * is_block


def _add_text(text: str | None, look: Look, label: Label) -> None:
    if not text or not look.is_visible:
        return
    keeps_lines = look.white_space.startswith(("pre", "break-spaces"))
    for number, line in enumerate(text.split("\n") if keeps_lines else [text]):
        label.paragraphs += [[]] * bool(number)
        if line.strip() or label.paragraphs[-1]:
            label.paragraphs[-1].append((re.sub(r"[ \t\r\n]+", " ", line), look))

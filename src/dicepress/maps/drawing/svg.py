"""SVG elements, kept to what both WeasyPrint and browsers draw alike. All text is escaped here."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from html import escape

from dicepress.maps.drawing.geometry import Point
from dicepress.model.map_parts import LABELS, PART

INK = "#000"
PAPER = "#fff"
FONT = "'Fira Sans Condensed', 'Alegreya Sans', sans-serif"
POINT = 0.3528
"""Millimetres."""
LEADING = 1.12

Style = dict[str, str | float]

PEN: Style = {"fill": "none", "stroke": INK, "stroke_linecap": "round", "stroke_linejoin": "round"}
"""What every drawing starts with."""

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LINES_A_PATH = 150
"""WeasyPrint reads a path in time that grows with the square of its length."""


def number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def safe(words: str) -> str:
    return escape(_NOT_XML.sub("", words), quote=False).replace('"', "&quot;")


def _value(value: str | float) -> str:
    return safe(value) if isinstance(value, str) else f"{round(value, 2):g}"


def element(tag: str, content: str = "", **attributes: str | float) -> str:
    """`content` is markup. An underscore in an attribute's name stands for a hyphen."""
    written = "".join(f' {name.replace("_", "-")}="{_value(value)}"' for name, value in attributes.items())
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def group(parts: Iterable[str], **attributes: str | float) -> str:
    content = "".join(parts)
    return element("g", content, **attributes) if content else ""


def labels(*parts: str) -> str:
    """Numbers, names and the marks of a key, which a map for a virtual table can do without."""
    return group(parts, **{PART: LABELS})


def placed(content: str, at: Point, scale: float = 1, degrees: float = 0, about: Style | None = None) -> str:
    turn = f" rotate({number(degrees)})" if degrees else ""
    transform = f"translate({number(at[0])} {number(at[1])}){turn} scale({scale:.4g})"
    return group([content], transform=transform, **about or {})


def pair(point: Point) -> str:
    return f"{number(point[0])} {number(point[1])}"


def line(points: Sequence[Point], *, closed: bool = False) -> str:
    """Path data for straight strokes through some points."""
    return "M" + "L".join(map(pair, points)) + ("Z" if closed else "")


def path(data: str, **attributes: str | float) -> str:
    return element("path", "", d=data, **attributes) if data else ""


def paths(strokes: Iterable[str], **attributes: str | float) -> str:
    """Many strokes of one style."""
    every = list(strokes)
    batches = (every[start : start + _LINES_A_PATH] for start in range(0, len(every), _LINES_A_PATH))
    return group((path("".join(batch)) for batch in batches), **attributes)


def unstyled(markup: str) -> str:
    """The same paths with no pen or fill of their own, to be drawn behind them as a halo."""
    return re.sub(r' (?:fill|stroke|stroke-width)="[^"]*"', "", markup)


def dot(centre: Point, radius: float) -> str:
    """Path data for a circle."""
    r = number(radius)
    west, east = pair((centre[0] - radius, centre[1])), pair((centre[0] + radius, centre[1]))
    return f"M{west}A{r} {r} 0 0 0 {east}A{r} {r} 0 0 0 {west}Z"


def text(words: str, at: Point, size: float, anchor: str = "middle", **attributes: str | float) -> str:
    """One line of text, with the middle of its capitals at the height of `at`."""
    style: Style = {"fill": INK, "stroke": "none", "font_size": size, "text_anchor": anchor, **attributes}
    return element("text", safe(words), x=at[0], y=at[1] + size * 0.345, **style) if words.strip() else ""


def lines_of_text(
    lines: Sequence[str], at: Point, size: float, anchor: str = "middle", **attributes: str | float
) -> str:
    """Several lines, centred on the height of `at`."""
    top = at[1] - (len(lines) - 1) * size * LEADING / 2
    return "".join(
        text(words, (at[0], top + index * size * LEADING), size, anchor, **attributes)
        for index, words in enumerate(lines)
    )


def link(anchor: str, title: str, outline: Sequence[Point]) -> str:
    """An invisible area that leads to an entry of the key."""
    area = path(line(outline, closed=True), fill="none", stroke="none", pointer_events="all")
    return element("a", area, href=f"#{anchor}", aria_label=title) if anchor else ""


def text_width(words: str, size: float) -> float:
    """A little more than the width of some words in the maps' font."""
    return size * sum(map(_letter_width, words))


def _letter_width(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.0
    if letter in " iljI.,:;'’!|":
        return 0.28
    if letter in "ftr-()":
        return 0.37
    if letter in "mwMW@%—жмшщюыфЖМШЩЮЫФæœÆŒ":
        return 0.8
    return 0.61 if letter.isupper() else 0.53


def wrap(words: str, size: float, width: float) -> list[str]:
    """Lines no wider than `width`. Only a word too long for any line is broken."""
    lines: list[str] = []
    for word in words.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        elif text_width(word, size) <= width * 1.5:
            lines.append(word)
        else:
            letters = max(1, int(len(word) * width / text_width(word, size)))
            lines += [word[start : start + letters] for start in range(0, len(word), letters)]
    return lines

"""What to write in place of the CSS that browsers have and WeasyPrint lacks."""

import re
from functools import cache
from pathlib import Path

from dicepress.model.diagnostic import did_you_mean

_IN_AN_EDITOR = "make the change in a picture editor, and save the picture so"
_FOR_PROPERTIES = {
    "mask.*": "for a shaped edge, write {mask=brush}, {mask=torn} or {mask=fade} after the picture",
    "clip-path": "write {mask=torn} after the picture, use border-radius, or cut it out in an editor",
    "shape-.*": "for text that follows a picture's edge, write {.left wrap=outline} after the picture",
    "(backdrop-)?filter": _IN_AN_EDITOR,
    ".*blend-mode": "save the picture as a PNG with a transparent background, or use opacity",
    "text-shadow|text-stroke.*|paint-order": "give the text a background, or letter it in an SVG picture",
    "rotate|scale|translate": 'use "transform", as in transform: rotate(-3deg)',
    "writing-mode|text-orientation": 'turn the text with "transform: rotate(90deg)"',
    "aspect-ratio": "give both a width and a height",
    "overflow-[xy]": 'use "overflow"',
    "background-position-[xy]": 'use "background-position"',
    "text-wrap.*|text-rendering|font-smoothing": "take it out: lines are already broken and drawn with care",
    "(print-)?color-adjust": "take it out: backgrounds are always printed",
}
_FOR_VALUES = {
    r"sticky": 'use "position: fixed" for something on every page, or the template furniture.html',
    r"(fit|min|max)-content": 'give a length, or shrink the box to its text with "display: table"',
    r"conic-gradient": "use linear-gradient(), radial-gradient() or a picture",
    r"color-mix": "give the colour itself, or one with opacity, as in rgb(120 30 30 / 20%)",
    r"^unset|^revert": 'use "inherit" or "initial"',
    r"(^| )-?\d*\.?\d*[1-9]\d*( |$)": "give each length a unit, as in 10mm, 12pt or 1.5em",
}


@cache
def known_properties() -> frozenset[str]:
    """Those that the layout can use, or rightly passes over."""
    lines = Path(__file__).with_name("properties.txt").read_text("utf-8").splitlines()
    return frozenset(name for line in lines if not line.startswith("#") for name in line.split())


def advice_on_property(name: str) -> str:
    """Empty unless it is a real property that is often tried."""
    plain = re.sub("^-[a-z]+-", "", name)
    return next((hint for names, hint in _FOR_PROPERTIES.items() if re.fullmatch(names, plain)), "")


def hint_for_property(name: str) -> str:
    return advice_on_property(name) or did_you_mean(name, sorted(known_properties())) or "take it out"


def hint_for_value(value: str) -> str:
    found = (hint for pattern, hint in _FOR_VALUES.items() if re.search(pattern, value, re.I))
    return next(found, "check its spelling, or take it out")

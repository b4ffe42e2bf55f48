"""Mends WeasyPrint's cascade and its sums of font sizes, and colours page references."""

from itertools import count
from typing import Any

from weasyprint.css import StyleFor
from weasyprint.css import declaration_precedence as original_precedence
from weasyprint.css import resolve_math as original_resolve_math
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS

_original_set_computed_styles = StyleFor.set_computed_styles
_PHYSICAL_NAMES = {
    direction: {logical(block="ttb", inline=direction): name for name, logical in PHYSICAL_FUNCTIONS.items()}
    for direction in ("ltr", "rtl")
}
_turns = count()


class _Precedence(int):
    """Compares as WeasyPrint's number does, and knows when its declaration was applied."""

    turn: int


def declaration_precedence(origin: str, importance: bool) -> int:
    precedence = _Precedence(original_precedence(origin, importance))
    precedence.turn = next(_turns)
    return precedence


def set_computed_styles(styles: Any, element: Any, parent: Any, **options: Any) -> None:
    _original_set_computed_styles(styles, element, parent, **options)
    style = styles._computed_styles[element, options.get("pseudo_type")]
    _drop_overridden_logical_values(style)
    if "page-ref" in getattr(element, "attrib", {}).get("class", "") and "color" not in style.cascaded:
        link = style.parent_style
        style["color"] = (link.parent_style or link)["color"]


def _drop_overridden_logical_values(style: Any) -> None:
    """WeasyPrint prefers `border-inline-start` to a `border-left` of equal weight, even a later one."""
    cascaded = style.cascaded
    for logical in cascaded.keys() & _PHYSICAL_NAMES["ltr"].keys():
        if physical := cascaded.get(_PHYSICAL_NAMES[style["direction"]][logical]):
            own, other = cascaded[logical][1], physical[1]
            if own == other and own[0].turn < other[0].turn:
                del cascaded[logical]


def resolve_math(token: Any, computed: Any = None, property_name: Any = None, refer_to: Any = None) -> Any:
    """In `font-size`, an em or a percentage is of the parent's size."""
    if property_name == "font_size" and computed is not None:
        parent = computed.root_style if computed.parent_style is None else computed.parent_style
        return original_resolve_math(token, parent, None, parent["font_size"])
    return original_resolve_math(token, computed, property_name, refer_to)

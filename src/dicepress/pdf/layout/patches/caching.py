"""Caches the results of work that WeasyPrint would repeat."""

from collections.abc import Callable
from typing import Any

from weasyprint import css
from weasyprint.formatting_structure import boxes
from weasyprint.layout import percent

_original_resolve_percentages = percent.resolve_percentages

_SIDES = ("top", "right", "bottom", "left")
_BORDERS = [f"border_{side}_width" for side in _SIDES]
_LENGTHS = (
    *(name.format(side) for name in ("margin_{}", "padding_{}", "border_{}_width") for side in _SIDES),
    *(limit + axis for limit in ("", "min_", "max_") for axis in ("width", "height")),
)


def _is_constant(style: Any) -> bool:
    """WeasyPrint changes a style only after copying it."""
    return isinstance(style, css.Style) and "is_copy" not in style.__dict__


def resolve_percentages(box: Any, containing_block: Any) -> None:
    style = box.style
    key: tuple[Any, ...] = (
        (containing_block.width, containing_block.height)
        if isinstance(containing_block, boxes.Box)
        else tuple(containing_block)
    )
    known = style.__dict__.setdefault("lengths", {})
    is_plain = isinstance(box, boxes.Box) and not isinstance(box, boxes.PageBox)
    if style["border_collapse"] == "collapse":  # The table has given its cells their borders.
        key += tuple(map(box.__dict__.get, _BORDERS))
    if is_plain and key in known:
        box.__dict__.update(known[key])
        return
    _original_resolve_percentages(box, containing_block)
    if is_plain and _is_constant(style):
        known[key] = {name: getattr(box, name) for name in _LENGTHS}


def _marking_copies(copy: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def marked(style: Any) -> Any:
        new = copy(style)
        new.is_copy = True
        return new

    return marked


copy_computed_style = _marking_copies(css.ComputedStyle.copy)
copy_anonymous_style = _marking_copies(css.AnonymousStyle.copy)

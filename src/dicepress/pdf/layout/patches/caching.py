"""Caches the results of work that WeasyPrint would repeat."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import Any

from weasyprint import css
from weasyprint.formatting_structure import boxes
from weasyprint.layout import percent
from weasyprint.text import line_break
from weasyprint.text.ffi import ffi, gobject, pango

from dicepress.pdf.layout.patches.breaks import LONGEST_TEXT, first_line

_original_set_up = line_break.Layout.setup
_original_strut = line_break.strut
_original_resolve_percentages = percent.resolve_percentages

_MOST_LINES = 40_000
_SHAPING = """direction font_family font_feature_settings font_kerning font_language_override font_size
font_stretch font_style font_variant_alternates font_variant_caps font_variant_east_asian
font_variant_ligatures font_variant_numeric font_variant_position font_variation_settings font_weight
hyphenate_character hyphenate_limit_chars hyphenate_limit_zone hyphens lang letter_spacing line_height
overflow_wrap tab_size text_decoration_line white_space word_break word_spacing"""
_SHAPING_OF = itemgetter(*_SHAPING.split())
"""All that a style says of how a line is shaped and broken."""
_SIDES = ("top", "right", "bottom", "left")
_LENGTHS = (
    *(name.format(side) for name in ("margin_{}", "padding_{}", "border_{}_width") for side in _SIDES),
    *(limit + axis for limit in ("", "min_", "max_") for axis in ("width", "height")),
)


class _Shaping:
    """What the styles that set text alike have in common."""

    blank: dict[str, Any] | None = None
    """The attributes of a Pango layout that has no text yet."""
    strut: tuple[float, float] | None = None


_lines: dict[tuple[Any, ...], tuple[Any, ...]] = {}
"""Lines already broken. They outlast a job, so that a chapter is laid out faster after an edit."""


def _is_constant(style: Any) -> bool:
    """WeasyPrint changes a style only after copying it."""
    return isinstance(style, css.Style) and "is_copy" not in style.__dict__


def _shaping_of(style: Any) -> _Shaping:
    found: _Shaping | None = style.__dict__.get("shaping")
    if found is None:
        known = style.font_config.__dict__.setdefault("shapings", {})
        found = known.setdefault(repr(_SHAPING_OF(style)), _Shaping())
        if _is_constant(style):
            style.shaping = found
    return found


@cache
def _layout_copier() -> Any:
    """Pango's function, which WeasyPrint does not declare."""
    ffi.cdef("PangoLayout * pango_layout_copy (PangoLayout *src);")
    return pango.pango_layout_copy


def set_up_layout(layout: Any, style: Any) -> None:
    if not isinstance(style, css.Style):
        _original_set_up(layout, style)
        return
    shared = _shaping_of(style)
    if shared.blank is None:
        blank = line_break.Layout.__new__(line_break.Layout)
        _original_set_up(blank, style)
        shared.blank = {**blank.__dict__, "style": None}
    layout.__dict__.update(shared.blank)
    layout.style = style
    layout.layout = ffi.gc(_layout_copier()(layout.layout), gobject.g_object_unref)


def split_first_line(
    text: str,
    style: Any,
    context: Any,
    max_width: float | None,
    spacing: float,
    is_line_start: bool = True,
    minimum: bool = False,
) -> Any:
    if not isinstance(style, css.Style) or len(text) > LONGEST_TEXT:
        return first_line(text, style, context, max_width, spacing, is_line_start, minimum)
    key = _shaping_of(style), text, max_width, spacing, is_line_start, minimum
    line = _lines.get(key)
    if line is None:
        if len(_lines) > _MOST_LINES:
            _lines.clear()
        line = _lines[key] = first_line(text, style, context, max_width, spacing, is_line_start, minimum)
    layout = line_break.Layout.__new__(line_break.Layout)
    layout.__dict__.update(line[0].__dict__)
    return layout, *line[1:]


def strut(style: Any) -> Any:
    if not hasattr(style, "shaping"):  # The style may be unfinished: a length in `lh` asks for its strut.
        return _original_strut(style)
    shared = style.shaping
    shared.strut = shared.strut or _original_strut(style)
    return shared.strut


def resolve_percentages(box: Any, containing_block: Any) -> None:
    style = box.style
    key = (
        (containing_block.width, containing_block.height)
        if isinstance(containing_block, boxes.Box)
        else tuple(containing_block)
    )
    known = style.__dict__.setdefault("lengths", {})
    is_plain = isinstance(box, boxes.Box) and not isinstance(box, boxes.PageBox)
    if is_plain and key in known:
        box.__dict__.update(known[key])
        return
    _original_resolve_percentages(box, containing_block)
    if is_plain and _is_constant(style) and style["border_collapse"] != "collapse":
        known[key] = {name: getattr(box, name) for name in _LENGTHS}


def _marking_copies(copy: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def marked(style: Any) -> Any:
        new = copy(style)
        new.is_copy = True
        return new

    return marked


copy_computed_style = _marking_copies(css.ComputedStyle.copy)
copy_anonymous_style = _marking_copies(css.AnonymousStyle.copy)

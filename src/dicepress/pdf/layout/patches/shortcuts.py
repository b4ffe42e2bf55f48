"""Quick answers for the commonest cases of what WeasyPrint asks of every box."""

from collections.abc import Iterator, Sequence
from typing import Any

from weasyprint.anchors import gather_anchors as original_gather_anchors
from weasyprint.css import PAGE_MARGIN_BOXES
from weasyprint.css.functions import check_math as original_check_math
from weasyprint.draw import draw_inline_level as original_draw_inline_level
from weasyprint.draw.border import draw_outline as original_draw_outline
from weasyprint.formatting_structure import boxes
from weasyprint.layout import preferred
from weasyprint.layout.background import layout_box_backgrounds as original_layout_box_backgrounds
from weasyprint.layout.page import make_margin_boxes as original_make_margin_boxes
from weasyprint.stacking import _dispatch as original_dispatch

from dicepress.pdf.layout.patches import placeholders

_original_is_in_normal_flow = boxes.Box.is_in_normal_flow

_CORNERS = [f"border_{corner}_radius" for corner in ("top_left", "top_right", "bottom_right", "bottom_left")]
_NO_CONTENT = ("normal", "inhibit", "none")
_NO_BACKGROUND = {"background": None, **dict.fromkeys(_CORNERS, (0, 0))}


def is_in_normal_flow(box: Any) -> bool:
    style = box.style
    if style["float"] == "none" and style["position"] == "static":
        return True
    return bool(_original_is_in_normal_flow(box))


def layout_box_backgrounds(
    page: Any, box: Any, load_picture: Any, layout_children: bool = True, style: Any = None
) -> None:
    """A style that has once been found to paint nothing is not asked again."""
    if box.__class__ is boxes.TextBox and "paints_nothing" in box.style.__dict__:
        box.background = None
    elif style is not None or box is page or not layout_children:
        original_layout_box_backgrounds(page, box, load_picture, layout_children, style)
    elif "paints_nothing" in box.style.__dict__ and isinstance(box, boxes.Box):
        box.__dict__.update(_NO_BACKGROUND)
        for child in box.all_children():
            layout_box_backgrounds(page, child, load_picture)
    else:
        original_layout_box_backgrounds(page, box, load_picture)
        if box.background is None and _is_plain(box.style):
            box.style.paints_nothing = True


def _is_plain(style: Any) -> bool:
    return (
        "is_copy" not in style.__dict__
        and style["border_image_source"][0] == style["mask_border_source"][0] == "none"
        and all((0, "px") in style[corner] for corner in _CORNERS)
    )


def draw_inline_level(stream: Any, page: Any, box: Any, *rest: Any) -> None:
    """A line that is only text has no background, border or tag to see to."""
    if stream._tags is None and _is_only_text(box):
        _draw_text_within(stream, box, 0)
    else:
        original_draw_inline_level(stream, page, box, *rest)


def _is_only_text(box: Any) -> bool:
    """Whether it is one of our lines, with no spans but those that change only the type."""
    if box.__class__ is not boxes.LineBox:
        return False
    if "is_only_text" not in box.__dict__:
        box.is_only_text = box.background is None and all(map(_is_bare, box.children))
    return bool(box.is_only_text)


def _is_bare(box: Any) -> bool:
    if box.__class__ is not boxes.InlineBox:
        return "spacing" in box.__dict__
    style = box.style
    return (
        "paints_nothing" in style.__dict__
        and not (
            box.border_top_width or box.border_right_width or box.border_bottom_width or box.border_left_width
        )
        and not (style["column_rule_width"] or style["outline_width"] or style["transform"])
        and (style["position"], style["opacity"], style["overflow"]) == ("static", 1, "visible")
        and all(map(_is_bare, box.children))
    )


def _draw_text_within(stream: Any, box: Any, offset: float) -> None:
    for child in box.children:
        own = offset + child.position_x - box.position_x
        if child.__class__ is boxes.InlineBox:
            _draw_text_within(stream, child, own)
        else:
            placeholders.draw_text(stream, child, own, "clip", "none")


def dispatch(box: Any, *rest: Any) -> Any:
    return box if _is_only_text(box) else original_dispatch(box, *rest)


def draw_outline(stream: Any, box: Any) -> None:
    if box.style["outline_width"]:
        original_draw_outline(stream, box)
        return
    for child in box.children:
        if child.__class__ is not boxes.TextBox and isinstance(child, boxes.Box):
            draw_outline(stream, child)


def gather_anchors(box: Any, *rest: Any) -> None:
    """Text and lines have anonymous styles, and so no anchor, bookmark or transform."""
    is_line_of_one = box.__class__ is boxes.LineBox and len(box.children) == 1
    content = box.children[0] if is_line_of_one else box
    if content.__class__ is not boxes.TextBox:
        original_gather_anchors(box, *rest)


def collapse_margin(margins: Sequence[float]) -> float:
    return max(0, *margins) + min(0, *margins) if margins else 0


def check_math(value: Any) -> Any:
    if type(value) is tuple:
        return any(map(check_math, value))
    return original_check_math(value) if hasattr(value, "type") else None


def shrink_to_fit(context: Any, box: Any, room: float) -> Any:
    widest = preferred.max_content_width(context, box, outer=False)
    if widest <= room:
        return widest
    return min(max(preferred.min_content_width(context, box, outer=False), room), widest)


def descendants(box: Any, placeholders: bool = False) -> Iterator[Any]:
    """WeasyPrint hands each box up through a generator for each of its ancestors."""
    pending = [box]
    while pending:
        box = pending.pop()
        if isinstance(box, boxes.Box):
            yield box
            pending += box.children[::-1]
        elif placeholders:
            yield from box.descendants(placeholders)
        else:
            yield box


def make_margin_boxes(context: Any, page: Any, state: Any) -> Any:
    styles = (context.style_for(page.page_type, f"@{name}") for name in PAGE_MARGIN_BOXES)
    has_any = any(style is not None and style["content"] not in _NO_CONTENT for style in styles)
    return original_make_margin_boxes(context, page, state) if has_any else ()

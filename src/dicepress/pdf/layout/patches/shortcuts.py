"""Quick answers for the commonest cases of what WeasyPrint asks of every box."""

from typing import Any

from weasyprint.draw import draw_inline_level as original_draw_inline_level
from weasyprint.formatting_structure import boxes
from weasyprint.layout.background import layout_box_backgrounds as original_layout_box_backgrounds

from dicepress.pdf.layout.patches import cascade, placeholders

_original_is_in_normal_flow = boxes.Box.is_in_normal_flow

_SHARED_PSEUDO_ELEMENTS = ("marker", "before", "after")
_CORNERS = [f"border_{corner}_radius" for corner in ("top_left", "top_right", "bottom_right", "bottom_left")]
_NO_BACKGROUND = {"background": None, **dict.fromkeys(_CORNERS, (0, 0))}


def is_in_normal_flow(box: Any) -> bool:
    style = box.style
    if style["float"] == "none" and style["position"] == "static":
        return True
    return bool(_original_is_in_normal_flow(box))


def set_computed_styles(styles: Any, element: Any, parent: Any, **options: Any) -> None:
    """WeasyPrint shares a style among elements that match the same rules. This shares their markers' too."""
    pseudo = options.get("pseudo_type")
    if pseudo not in _SHARED_PSEUDO_ELEMENTS or "anchor" in (own := styles._cascaded_styles[element, pseudo]):
        cascade.set_computed_styles(styles, element, parent, **options)
        return
    computed, known = styles._computed_styles, vars(styles).setdefault("shared", {})
    key = (
        id(computed[parent, None]),
        pseudo,
        *((name, id(value), rank) for name, (value, rank) in own.items()),
    )
    if key not in known:
        cascade.set_computed_styles(styles, element, parent, **options)
        known[key] = computed[element, pseudo]
    computed[element, pseudo] = known[key]


def layout_box_backgrounds(
    page: Any, box: Any, load_picture: Any, layout_children: bool = True, style: Any = None
) -> None:
    """A style that has once been found to paint nothing is not asked again."""
    if style is not None or box is page or not layout_children:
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
    is_line = box.__class__ is boxes.LineBox and box.background is None and stream._tags is None
    if not (is_line and all("spacing" in vars(child) for child in box.children)):
        original_draw_inline_level(stream, page, box, *rest)
        return
    for child in box.children:
        placeholders.draw_text(stream, child, child.position_x - box.position_x, "clip", "none")

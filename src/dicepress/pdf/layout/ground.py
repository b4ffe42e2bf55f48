"""Takes a page's background out of the part that holds its text, and paints it on the pages of the ground.

A part's pages are moved from the spine, and end at the trim. The ground stays put, and runs into the bleed.
"""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes
from weasyprint.layout.background import layout_box_backgrounds
from weasyprint.layout.page import PageType, set_page_type_computed_styles

from dicepress.model.printing import BLEED
from dicepress.pdf.layout.engine import PX, Engine

_SLACK = 4
"""In pixels. A paper's size is often typed to the nearest millimetre."""
_ONCE = ("no-repeat", "no-repeat")


def remove_backgrounds(document: Any) -> bool:
    """Removes those of `html` and `body`, and tells whether there were any."""
    found = False
    for laid in document.pages:
        page = laid._page_box
        root = page.children[0]
        roots = [root, *(child for child in root.children if child.element_tag == "body")]
        found = found or bool(page.canvas_background) or any(box.background for box in roots)
        page.canvas_background = None
        for box in roots:
            box.background = None
    return found


def paint_ground(engine: Engine, document: Any) -> None:
    """Gives the boxes of each `.ground-paint` the backgrounds of the kind of page that it names."""
    for laid in document.pages:
        page = laid._page_box
        page.children, page.background = page.children[:1], None
        for holder in _paint_holders(page):
            for box, style in zip(holder.children, _styles(engine, holder.element.attrib), strict=False):
                _paint(getattr(box, "_box", box), style, engine)


def _paint_holders(page: Any) -> Iterator[Any]:
    for box in page.descendants(placeholders=True):
        if isinstance(box, boxes.BlockBox) and box.element is not None and "data-side" in box.element.attrib:
            yield box


def _styles(engine: Engine, about: dict[str, str]) -> list[Any]:
    """Those of the page, of `html` and of `body`."""
    body = Element("body", {"class": about["data-body"]})
    html, context = engine.styles(body, engine.job.font_size)
    index = 0 if about["data-place"] == "first" else 1
    kind = PageType(about["data-side"], about["data-place"] == "blank", about["data-name"], index, ())
    set_page_type_computed_styles(kind, html, context.style_for)
    return [context.style_for(each) for each in (kind, html.etree_element, body)]


def _paint(box: Any, style: Any, engine: Engine) -> None:
    # A copy stands for the page, so that a `fixed` picture is also placed within the bleed's edge.
    layout_box_backgrounds(box.copy(), box, engine.load_picture, layout_children=False, style=style)
    if box.background:
        layers = [_drawn_once(_into_bleed(layer)) for layer in box.background.layers]
        box.background = box.background._replace(layers=layers)


def _into_bleed(layer: Any) -> Any:
    """A picture that is given the width or the height of the paper grows to fill the bleed that way."""
    if layer.image is None:
        return layer
    axes = list(zip(layer.position, layer.size, layer.painting_area[2:], strict=True))
    is_short = [0.01 < whole - length < 2 * BLEED / PX + _SLACK for _, length, whole in axes]
    if not any(is_short):
        return layer
    scale = max(whole / length for (_, length, whole), short in zip(axes, is_short, strict=True) if short)
    position = tuple(
        (whole - length * scale) * (0.5 if short or abs(whole - length) < 0.01 else start / (whole - length))
        for (start, length, whole), short in zip(axes, is_short, strict=True)
    )
    return layer._replace(position=position, size=tuple(length * scale for length in layer.size))


def _drawn_once(layer: Any) -> Any:
    """A picture that covers the page by itself needs no pattern, which some viewers draw coarsely."""
    if layer.image is None:
        return layer
    spans = zip(layer.position, layer.size, layer.painting_area[2:], strict=True)
    covers = all(start < 0.01 and start + length > whole - 0.01 for start, length, whole in spans)
    return layer._replace(repeat=_ONCE) if covers else layer

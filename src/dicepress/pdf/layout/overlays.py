"""Sets what lies over each picture, once the pages are laid out and the picture's size is known."""

import math
from collections.abc import Iterator
from typing import Any
from urllib.parse import urljoin
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes, build
from weasyprint.layout.absolute import AbsolutePlaceholder, absolute_box_layout
from weasyprint.layout.background import layout_box_backgrounds
from weasyprint.layout.replaced import replacedbox_layout
from weasyprint.matrix import Matrix

from dicepress.model.art import PLACE
from dicepress.model.overlays import AREA, LEADER, POINT, TEXT, Rect, leader, numbers, spread_out
from dicepress.pdf.layout.fetch import BASE
from dicepress.pdf.layout.pages.art import ratio_of

_CLEAR_OF_TRIM = 48
"""In CSS pixels. A label on a picture that bleeds keeps this far from the edge of the page."""
_CLEAR_OF_EDGE = 1


def add_leaders(body: Element) -> None:
    """Gives each label a leader, in case it has to move. They must be there before styles are computed."""
    for picture in body.iter("img"):
        picture.extend([Element("span", {"class": LEADER}) for each in picture if POINT in each.attrib][:1])


def add_overlays(page: Any, context: Any, counters: Any, gutter: float) -> None:
    """Each becomes a box beside its picture's, so that it is drawn, linked and tagged like any other."""
    for parent, picture in list(_pictures(page)):
        overlays = _Overlays(picture, parent, page, context, counters)
        overlays.keep_places_in_sight(gutter)
        added = overlays.boxes()
        for box in added:
            layout_box_backgrounds(page, box, context.get_image_from_uri)
        parent.children = [*parent.children, *added]


def _pictures(parent: Any) -> Iterator[tuple[Any, Any]]:
    for child in getattr(parent, "children", ()):
        box = child._box if isinstance(child, AbsolutePlaceholder) else child
        if not isinstance(box, boxes.ReplacedBox):
            yield from _pictures(box)
        elif box.element_tag == "img" and len(box.element):
            yield parent, box


class _Overlays:
    def __init__(self, picture: Any, parent: Any, page: Any, context: Any, counters: Any) -> None:
        self._picture, self._page, self._context, self._counters = picture, page, context, counters
        self._frame = parent if getattr(parent, "is_placed_art", False) else picture
        """The box that crops the picture."""
        self._labels = [each for each in picture.element if POINT in each.attrib]
        if picture.element.get(PLACE) == "spread":  # Each of its pages has its own labels.
            self._labels = [each for each in self._labels if 0 <= self._point(each)[0] < page.margin_width()]

    def keep_places_in_sight(self, gutter: float) -> None:
        """Scales a picture that would lose a place in its key by cropping, and keeps it out of the spine."""
        picture, page = self._picture, self._page
        if picture.style["object_fit"] != "cover" or all(map(self._is_in_sight, self._labels)):
            return
        picture.style = picture.style.copy()
        picture.style["object_fit"] = "contain"
        if page.page_type.name == "bare":  # It may land on either side, so both keep the gutter.
            picture.translate(gutter - picture.content_box_x(), _CLEAR_OF_TRIM - picture.content_box_y())
            picture.width = page.margin_width() - 2 * gutter
            picture.height = page.margin_height() - 2 * _CLEAR_OF_TRIM

    def boxes(self) -> list[Any]:
        wanted = (each for each in self._picture.element if each.tag == "a" or TEXT in each.attrib)
        areas = [self._area(each) for each in wanted if AREA in each.attrib]
        return [box for box in (*areas, *self._set_labels()) if box]

    @property
    def _drawn(self) -> Rect:
        """Where all of the picture lies, with any part that is cropped off."""
        width, height, x, y = replacedbox_layout(self._picture)
        whole = self._context.get_image_from_uri(url=urljoin(BASE, self._picture.element.get("src")))
        if whole is None or whole is self._picture.replacement:
            return Rect(x, y, width, height)
        ratio = ratio_of(whole)  # Placed art is cropped before it is masked.
        across, down = max(width, height * ratio), max(height, width / ratio)
        return Rect(x - (across - width) / 2, y - (down - height) / 2, across, down)

    @property
    def _safe(self) -> Rect:
        """The part of the page in which a label may stand."""
        width, height, clear = self._page.margin_width(), self._page.margin_height(), _CLEAR_OF_TRIM
        if self._picture.style["position"] != "absolute" and self._picture.style["object_fit"] == "contain":
            clear = 0
        return Rect(clear, clear, width - 2 * clear, height - 2 * clear)

    def _point(self, label: Element) -> tuple[float, float]:
        (x, y), drawn = numbers(label.attrib[POINT]), self._drawn
        return drawn.x + x * drawn.width, drawn.y + y * drawn.height

    def _is_in_sight(self, label: Element) -> bool:
        return Rect(0, 0, self._page.margin_width(), self._page.margin_height()).holds(*self._point(label))

    def _shown(self) -> Rect:
        box = self._frame
        frame = Rect(box.content_box_x(), box.content_box_y(), box.width, box.height)
        return _common(self._drawn, frame)

    def _area(self, element: Element) -> Any:
        (x, y, width, height), drawn = numbers(element.attrib[AREA]), self._drawn
        whole = Rect(
            drawn.x + x * drawn.width, drawn.y + y * drawn.height, width * drawn.width, height * drawn.height
        )
        place = _common(whole, self._shown())
        box = self._laid_out(element)
        if not box or min(place.width, place.height) <= 0:
            return None
        box.width += place.width - box.margin_width()
        box.height += place.height - box.margin_height()
        return _moved(box, place.x, place.y)

    def _set_labels(self) -> list[Any]:
        laid = [(box, self._point(each)) for each in self._labels if (box := self._laid_out(each))]
        wanted = [
            Rect(
                x - box.margin_width() / 2,
                y - box.margin_height() / 2,
                box.margin_width(),
                box.margin_height(),
            )
            for box, (x, y) in laid
        ]
        x, y, width, height = _common(self._shown(), self._safe)
        inset = _CLEAR_OF_EDGE
        places = spread_out(wanted, Rect(x + inset, y + inset, width - 2 * inset, height - 2 * inset))
        leaders = [self._leader(place, *point) for place, (_, point) in zip(places, laid, strict=True)]
        return [*leaders, *(_moved(box, at.x, at.y) for at, (box, _) in zip(places, laid, strict=True))]

    def _leader(self, label: Rect, x: float, y: float) -> Any:
        length, angle = leader(label, x, y)
        if not length or not (box := self._laid_out(self._picture.element[-1])):
            return None
        (left, top), cos, sin = label.middle, math.cos(angle), math.sin(angle)
        box.width = length
        box.transformation_matrix = Matrix(e=-left, f=-top) @ Matrix(cos, sin, -sin, cos, left, top)
        return _moved(box, left, top - box.margin_height() / 2)

    def _laid_out(self, element: Element) -> Any:
        """None if a style sheet hides it."""
        context = self._context
        tools = context.style_for, context.get_image_from_uri, BASE, context.target_collector, self._counters
        for box in build.element_to_box(element, *tools, []) or ():
            if isinstance(box, boxes.BlockBox):
                box.process_whitespace()
                box.process_text_transform()
                box = build.create_anonymous_boxes(box)
                box.position_x = box.position_y = 0
                return absolute_box_layout(context, box, self._page, [], -math.inf, None)[0]
        return None


def _moved(box: Any, x: float, y: float) -> Any:
    box.translate(x - box.position_x, y - box.position_y)
    box.is_overlay = True
    return box


def _common(one: Rect, other: Rect) -> Rect:
    x, y = max(one.x, other.x), max(one.y, other.y)
    right, bottom = (
        min(one.x + one.width, other.x + other.width),
        min(one.y + one.height, other.y + other.height),
    )
    return Rect(x, y, right - x, bottom - y)

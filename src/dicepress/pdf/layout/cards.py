"""Sets a whole deck in one size of type. The fullest cards give up leading and padding to hold it."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from weasyprint.formatting_structure import boxes

from dicepress.pdf.job import Fault
from dicepress.pdf.layout.engine import Engine
from dicepress.pdf.layout.page_contents import PageReader
from dicepress.pdf.layout.proof import overprinted_text
from dicepress.pdf.layout.tree import SVG, has_class

_STEP = 0.97
"""From one size of type to the next."""
_LEAST_LEADING = 1.1
_NOTICEABLE_LOSS = 0.8
"""The author is told of the few cards that hold the deck's type below this share of what the rest allow."""
_FEW = 0.1
"""As a share of the deck."""


class _Spacing(NamedTuple):
    """Multiplies a card's leading, the space between its paragraphs, and the padding at its edge."""

    leading: float
    margins: float
    padding: float


_AS_DESIGNED, _CLOSE, _CLOSEST = _Spacing(1, 1, 1), _Spacing(0.95, 0.6, 1), _Spacing(0.9, 0.4, 0.82)


class _Face:
    """A card's face, which can be set at any size and spacing."""

    def __init__(self, element: Element, style_for: Any) -> None:
        self.element, self.name = element, element.get("data-name", "")
        parts = (part for part in element.iter() if not part.tag.startswith(SVG))
        self._parts = [(part, part.get("style", ""), style_for(part)) for part in parts]

    def set(self, size: float, spacing: _Spacing) -> None:
        for part, own, style in self._parts:
            is_face = part is self.element
            rules = [f"font-size:{size:.2f}pt"] if is_face else []
            rules += _closer(style, spacing, is_face=is_face) if spacing != _AS_DESIGNED else []
            part.set("style", ";".join([own, *rules]).lstrip(";"))

    def fault(self, code: str, detail: str) -> Fault:
        return Fault(code, int(self.element.get("data-block", -1)), detail)


def _closer(style: Any, spacing: _Spacing, *, is_face: bool) -> list[str]:
    """Declarations that override the computed `style`, since a template may set its own leading."""
    rules = []
    if isinstance(leading := style["line_height"], int | float):
        rules.append(f"line-height:{max(leading * spacing.leading, min(leading, _LEAST_LEADING)):.3f}")
    for side in ("top", "right", "bottom", "left") if is_face else ():
        if padding := _pixels(style[f"padding_{side}"]):
            rules.append(f"padding-{side}:{padding * spacing.padding:.2f}px")
    for side in ("top", "bottom") if style["position"] in ("static", "relative") else ():
        if (margin := _pixels(style[f"margin_{side}"])) > 0 and style["font_size"]:
            rules.append(f"margin-{side}:{margin * spacing.margins / style['font_size']:.3f}em")
    return rules


def _pixels(length: Any) -> float:
    """0 unless it is a fixed length."""
    return float(length.value) if getattr(length, "unit", None) == "px" else 0


def fit_cards(engine: Engine, body: Element) -> list[Fault]:
    """Sets the faces in place. The faults are of cards that do not fit, or that shrink the deck's type."""
    job = engine.job
    engine.styles(body, job.font_size)
    deck = [_Face(element, engine.style_for) for element in body.iter("div") if has_class(element, "face")]
    sizes = [job.font_size]
    while sizes[-1] > job.smallest_card_type:
        sizes.append(max(job.smallest_card_type, sizes[-1] * _STEP))
    largest = _largest_sizes(engine, body, deck, sizes)
    faults = [face.fault("card-too-full", face.name) for face in deck if face not in largest]
    if largest:
        smallest_needed = min(largest.values())
        size = _set_at_one_size(engine, body, list(largest), sizes[sizes.index(smallest_needed) :])
        faults += _cards_that_shrink_the_deck(largest, size)
    return faults


def _overflowing(engine: Engine, body: Element, faces: list[_Face]) -> list[_Face]:
    """Those that do not hold their text, as they are now set."""
    if not faces:
        return []
    trial = Element("body", body.attrib)
    for face in faces:
        SubElement(trial, "div", {"class": "card-trial"}).append(deepcopy(face.element))
    pages = engine.render(trial, engine.job.font_size).pages
    return [face for face, page in zip(faces, pages, strict=False) if _overflows(page._page_box)]


def _largest_sizes(
    engine: Engine, body: Element, deck: list[_Face], sizes: list[float]
) -> dict[_Face, float]:
    """For each face, the largest of `sizes` that it holds at the closest spacing, found by bisection.

    A face that holds none is left out, and stays set at the smallest.
    """
    untried = {face: range(len(sizes)) for face in deck}
    tries = dict.fromkeys(deck, 0)
    largest = {}
    while tries:
        for face, step in tries.items():
            face.set(sizes[step], _CLOSEST)
        too_full = set(_overflowing(engine, body, list(tries)))
        for face, step in tries.items():
            if face in too_full:
                untried[face] = range(step + 1, untried[face].stop)
            else:
                untried[face], largest[face] = range(untried[face].start, step), sizes[step]
        tries = {face: steps[len(steps) // 2] for face, steps in untried.items() if steps}
    return {face: largest[face] for face in deck if face in largest}


def _set_at_one_size(engine: Engine, body: Element, faces: list[_Face], sizes: list[float]) -> float:
    """Takes the first size at which all fit and at least half keep their spacing, or else the last."""

    def set_and_check(some: list[_Face], size: float, spacing: _Spacing) -> list[_Face]:
        for face in some:
            face.set(size, spacing)
        return _overflowing(engine, body, some)

    for size in sizes:
        full = set_and_check(faces, size, _AS_DESIGNED)
        if len(full) > len(faces) / 2 and size != sizes[-1]:
            continue
        if not set_and_check(set_and_check(full, size, _CLOSE), size, _CLOSEST):
            break
    return size


def _cards_that_shrink_the_deck(largest: Mapping[_Face, float], size: float) -> list[Fault]:
    few = max(1, int(_FEW * len(largest)))
    if len(largest) <= 2 * few:
        return []
    allowed_by_rest = sorted(largest.values())[few]
    loss = f"shrinks the deck's type to {size:.1f} pt; the rest could hold {allowed_by_rest:.1f} pt"
    limit = _NOTICEABLE_LOSS * allowed_by_rest
    return [
        face.fault("crowded-card", f'"{face.name}" {loss}') for face, own in largest.items() if own < limit
    ]


def _overflows(page: Any) -> bool:
    below = list(page.descendants(placeholders=True))
    face = next(box for box in below if has_class(box.element, "face"))
    floor = face.content_box_y() + face.height + 1
    edge = face.padding_box_x() + face.padding_width()
    for box in below:
        if isinstance(box, boxes.TextBox) and (
            box.position_y + box.baseline > floor or box.position_x + box.width > edge
        ):
            return True
    return any(overprinted_text(PageReader().read(page)))

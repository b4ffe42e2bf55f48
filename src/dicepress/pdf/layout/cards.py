"""Sets a deck in the largest type that most of its cards can hold, and the rest in smaller."""

from copy import deepcopy
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from weasyprint.formatting_structure import boxes

from dicepress.pdf.job import Fault
from dicepress.pdf.layout.engine import Engine
from dicepress.pdf.layout.proof import overprinted_text
from dicepress.pdf.layout.survey import Surveyor
from dicepress.pdf.layout.tree import has_class

_STEP = 0.94
_FULL_CARDS = 0.25
"""The share of a deck that may be in smaller type than the rest."""


def fit_cards(engine: Engine, body: Element) -> list[Fault]:
    """Sets each face's size in place, and gives the faults of those that do not fit even so."""
    job = engine.job
    faces = deck = [element for element in body.iter("div") if has_class(element, "face")]
    size = job.font_size
    while faces:
        trial = Element("body", body.attrib)
        for face in deck if len(faces) > _FULL_CARDS * len(deck) else faces:
            face.set("style", f"font-size:{size:.2f}pt")
        for face in faces:
            SubElement(trial, "div", {"class": "card-trial"}).append(deepcopy(face))
        pages = engine.render(trial, job.font_size).pages
        faces = [face for face, page in zip(faces, pages, strict=False) if _overflows(page._page_box)]
        if size <= job.smallest_card_type:
            break
        size = max(job.smallest_card_type, size * _STEP)
    return [Fault("card-too-full", int(face.get("data-block", -1))) for face in faces]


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
    return any(overprinted_text(Surveyor().survey(page)))

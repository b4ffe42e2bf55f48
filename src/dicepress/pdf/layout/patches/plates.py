"""Counts full-bleed pictures when it gives pages their sides.

They are laid out last, and each then moves to follow the page that calls for it. That turns the later pages.
"""

from typing import Any

from weasyprint.layout.page import remake_page as original_remake_page

from dicepress.pdf.layout.tree import has_class


def remake_page(index: int, context: Any, root_box: Any, html: Any) -> Any:
    page, resume_at = original_remake_page(index, context, root_box, html)
    if html.etree_element.find("body/div[@class='plate']") is not None and plates_called(page) % 2:
        resume, next_page, _, *states = context.page_maker[index + 1]
        context.page_maker[index + 1] = resume, next_page, page.page_type.side == "right", *states
    return page, resume_at


def plates_called(box: Any) -> int:
    """How many full-bleed pictures will follow the page that holds this box."""
    elements = {below.element for below in box.descendants() if below.element is not None}
    return sum(has_class(element, "plate-call") for element in elements)

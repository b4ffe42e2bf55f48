"""`counter(page)` in the author's CSS. It would count one part's pages, so it becomes a slot."""

import re
from typing import Any

from dicepress.pdf.job import FOLIO, OWN_NUMBER

_COUNTER = re.compile(r"(?<![\w-])counter\([ \t]*page[ \t]*(?:,[ \t]*decimal[ \t]*)?\)", re.IGNORECASE)


def with_slots(css: str) -> str:
    """Nothing else in the sheet moves."""
    return _COUNTER.sub(lambda found: f'"{OWN_NUMBER}"'.ljust(len(found[0])), css)


def slot_target(box: Any) -> int | None:
    """What the page number in a text box is the number of. None if it holds none."""
    if OWN_NUMBER in box.text:
        return FOLIO
    target = box.element.get("data-slot") if box.element is not None else None
    return None if target is None else int(target)

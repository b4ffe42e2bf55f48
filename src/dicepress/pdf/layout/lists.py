"""Decides how a list is set: ragged if its items are short, and folded if they are shorter still."""

from math import ceil
from xml.etree.ElementTree import Element

from dicepress.pdf.layout.measure import Ruler
from dicepress.pdf.layout.tree import add_class, text_of

_FEWEST_FOLDED, _FEWEST_IN_A_FOLD, _MOST_FOLDS = 8, 4, 4


def arrange_list(items: Element, ruler: Ruler, em: float, room: float, *, is_in_flow: bool) -> None:
    """The composer folds a list that stands in the flow itself, and CSS columns fold one within a box."""
    if any(below.tag in ("p", "ul", "ol", "img", "table") for item in items for below in item):
        return
    widths = [ruler.width(text_of(item).strip()) for item in items]
    lines = [max(1, ceil(width / max(room - 1.5 * em, em))) for width in widths]
    if sum(lines) <= 1.7 * len(lines):
        add_class(items, "ragged")  # Justifying the odd first line would only stretch it.
    if len(items) < _FEWEST_FOLDED:
        return
    usual = sorted(widths)[len(widths) * 19 // 20] + 3 * em
    folds = min(int(room / usual), len(items) // _FEWEST_IN_A_FOLD, _MOST_FOLDS)
    if folds > 1 and is_in_flow:
        items.set("data-folds", str(folds))
    elif folds > 1:
        add_class(items, "folded")
        items.set("style", f"column-count:{folds};{items.get('style', '')}")

"""Decides how a list is set: folded side by side if its items are short, and where it may break."""

from math import ceil
from xml.etree.ElementTree import Element

from dicepress.pdf.layout.measure import Ruler
from dicepress.pdf.layout.tree import add_class, has_class, text_of

_SHORT_LIST, _SHORT_DICE_LIST, _SHORT_FOLDED_LIST = 5, 9, 13
"""A list of fewer lines is kept in one piece."""


def arrange_list(items: Element, ruler: Ruler, em: float, room: float) -> None:
    if any(below.tag in ("p", "ul", "ol", "img", "table") for item in items for below in item):
        return
    widths = [ruler.width(text_of(item).strip()) for item in items]
    lines = [max(1, ceil(width / max(room - 1.5 * em, em))) for width in widths]
    if sum(lines) <= 1.7 * len(lines):
        add_class(items, "ragged")  # Justifying the odd first line would only stretch it.
    if len(items) >= 8:
        usual = sorted(widths)[len(widths) * 19 // 20] + 3 * em
        folds = min(int(room / usual), len(items) // 4, 4)
        if folds > 1:
            add_class(items, "folded keep" if len(items) / folds < _SHORT_FOLDED_LIST else "folded")
            items.set("style", f"column-count:{folds};{items.get('style', '')}")
            return
    if sum(lines) < (_SHORT_DICE_LIST if has_class(items, "dice") else _SHORT_LIST):
        add_class(items, "keep")
    elif len(items) > 2:
        # One line of a list stands alone neither at the foot of a column nor at the head.
        for alone, joined in ((0, 0), (-1, -2)):
            if lines[alone] == 1:
                add_class(items[joined], "with-next")

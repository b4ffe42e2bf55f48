"""A figure too tall for what is left of its column shrinks a little, or lets the text after it go first."""

from typing import TYPE_CHECKING, Any

from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure import boxes

from dicepress.model.document import HEADINGS
from dicepress.pdf.layout.tree import has_class, text_of

if TYPE_CHECKING:
    from dicepress.pdf.layout.runs import Filled, Run

_TOLERATED_GAP = 0.12
"""The share of a column that may be left empty."""
_WIDE_GAP = 0.3
_NEARLY_EMPTY = 0.55
_SHRINK_FIRST = 0.85
_SHRINK_AT_MOST, _SHRINK_MAP_AT_MOST = 0.6, 0.76


def make_room(run: "Run", number: int, filled: "Filled", height: float, is_empty: bool, result: Any) -> Any:
    """The column again, filled better, if it ended early for a figure."""
    box, resume, next_page = result
    ((at, inner),) = ((resume if box else filled.resume) or {-1: None}).items()
    if at < 0 or inner or next_page["break"] not in ("any", "auto"):
        return result
    heading = at
    while at < len(run.blocks) - 1 and run.blocks[at].element_tag in HEADINGS:
        at += 1
    figure = run.blocks[at]
    last = box.children[-1] if box and box.children else None
    gap = (
        height - run.lost_to_footnotes - (last.border_box_y() + last.border_height() - run.top if last else 0)
    )
    if figure.element_tag != "figure" or figure.is_floated() or gap < _TOLERATED_GAP * height:
        return result

    def again(blocks: list[Any]) -> Any:
        nonlocal result
        run.undo([result[0]] if result[0] else [], filled.absolutes)
        run.blocks = blocks
        result = run.column(number, filled.resume, height, is_empty, filled.absolutes)
        return result

    original = run.blocks
    before, after = original[:at], original[at + 1 :]
    run.blocks = original[heading : at + 1]
    alone = run.column(number, None, float("inf"), True, [])[0]
    run.undo([alone], [])
    run.blocks = original
    tallest = max(
        (below.height for below in alone.descendants() if isinstance(below, boxes.ReplacedBox)), default=0
    )
    allowed = tallest - (alone.height + 2 * figure.style["font_size"] - gap)
    least = tallest * _SHRINK_AT_MOST
    if has_class(figure.element, "map"):
        # It is lettered for its size, so it shrinks less, and least while it would not waste a page.
        is_wasteful = gap >= _NEARLY_EMPTY * run.context.page_bottom
        least = tallest * (_SHRINK_MAP_AT_MOST if is_wasteful else _SHRINK_FIRST)
    smaller = [*before, _limited(figure, allowed), *after]
    if tallest and allowed >= _SHRINK_FIRST * tallest:
        return again(smaller)
    # It waits no further than the end of its section, unless that would leave much of the column empty.
    reach = _blocks_before(after, ("h1", "h2", "figure"))
    if allowed < least and gap > _WIDE_GAP * height:
        length = sum(len(text_of(each.element)) for each in after[:reach] if each.element is not None)
        if length * figure.style["font_size"] ** 2 < 0.6 * gap * run.width:
            reach = _blocks_before(after, ("h1", "figure"))
    while reach and after[reach - 1].style["break_after"] == "avoid":
        reach -= 1  # It does not come between a line and what that introduces.
    if reach and (at == heading or after[0].element_tag not in HEADINGS):
        _, resume, _ = again([*before, *after[:reach], figure, *after[reach:]])
        ((stop, inner),) = (resume or {len(original): None}).items() if result[0] else ((0, None),)
        went_first = min(stop - at, reach)
        if went_first >= reach and tallest and allowed >= least and _gap(run, result, height) > _WIDE_GAP:
            return again(smaller)
        if went_first >= reach:
            return result
        if inner and went_first >= 0 and tallest < 0.7 * run.context.page_bottom:
            run.blocks = [*before, *after[: went_first + 1], figure, *after[went_first + 1 :]]
            return result
        if went_first > 0:
            return again([*before, *after[:went_first], figure, *after[went_first:]])
    if tallest and allowed >= least:
        return again(smaller)
    return result if run.blocks is original else again(original)


def _blocks_before(blocks: list[Any], tags: tuple[str, ...]) -> int:
    return next((at for at, block in enumerate(blocks) if block.element_tag in tags), len(blocks))


def _gap(run: "Run", result: Any, height: float) -> float:
    last = result[0].children[-1]
    return float(1 - (last.border_box_y() + last.border_height() - run.top) / height)


def _limited(figure: Any, height: float) -> Any:
    figure = figure.deepcopy()
    for below in figure.descendants():
        if isinstance(below, boxes.ReplacedBox):
            below.style = below.style.copy()
            below.style["max_height"] = Dimension(height, "px")
    return figure

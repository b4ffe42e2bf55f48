"""Evens out the columns where a run of blocks ends."""

from dicepress.pdf.layout.runs import Filled, Resume, Run, used_height
from dicepress.pdf.layout.tree import has_class

_UNEVEN = 1.35
"""How much taller the columns may grow, to keep a table or a box in one piece."""


def balanced(run: Run, start: Resume, full: Filled) -> Filled:
    """The blocks of `full`, in columns of nearly one height."""
    even, heights = _evened(run, start, full)
    height = _unbroken_height(run, start, even)
    if height is None:
        return even
    run.undo(even.columns, even.absolutes)
    whole = run.fill(start, [height, run.room], False)
    if whole.columns and whole.resume is None and whole.height <= even.height * _UNEVEN:
        return whole
    run.undo(whole.columns, whole.absolutes)
    return run.fill(start, heights, heights[0] == run.room)


def _evened(run: Run, start: Resume, full: Filled) -> tuple[Filled, list[float]]:
    """The evenest columns, and the heights that give them."""

    def heights(first: float) -> list[float]:
        return [first] * (run.count - 1) + [run.room]

    line = run.flow.style["font_size"] * 1.3
    total = sum(map(used_height, full.columns))
    if len(full.columns) == run.count and full.height - total / run.count < line:
        return full, heights(run.room)
    best, best_height, current = full.height, run.room, full
    height = total / run.count + line * 0.7
    for _ in range(5):
        if height >= min(best, run.room):
            break
        run.undo(current.columns, current.absolutes)
        current = run.fill(start, heights(height), False)
        is_whole = current.columns and current.resume == full.resume
        if is_whole and current.height < best:
            best, best_height = current.height, height
            if best <= height + line * 0.3:
                return current, heights(height)
        height += max(line, (current.height - height) / run.count if is_whole else height / 3)
    if current is not full or best_height < run.room:
        run.undo(current.columns, current.absolutes)
        current = run.fill(start, heights(best_height), best_height == run.room)
    return current, heights(best_height)


def _unbroken_height(run: Run, start: Resume, even: Filled) -> float | None:
    """A height for the first of two columns that would not cut the table or box which they now share."""
    if len(even.columns) != 2 or run.count != 2 or not all(each.children for each in even.columns):
        return None
    left, right = even.columns
    head, tail = left.children[-1], right.children[0]
    is_framed = head.is_table_wrapper or has_class(head.element, "box") or has_class(head.element, "record")
    began_earlier = len(left.children) == 1 and start is not None
    if head.element is not tail.element or not is_framed or began_earlier:
        return None
    above = float(head.border_box_y() - left.position_y)
    first, second = used_height(left), used_height(right)
    to_left, to_right = first + float(tail.border_height()), second + first - above
    if min(to_left, to_right) > min(run.room, even.height * _UNEVEN):
        return None
    return min(to_left + 1, run.room) if to_left <= to_right * 1.1 or len(left.children) == 1 else above

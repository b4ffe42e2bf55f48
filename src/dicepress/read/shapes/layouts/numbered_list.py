"""A numbered list. Markdown joins lists that have only a blank line between them, so it may hold several."""

from itertools import pairwise

from dicepress.model.document import Node
from dicepress.read.shapes.draft import Draft, Entry, Numbering
from dicepress.read.shapes.grid import cell_of

_DIE_SIZES = (4, 6, 8, 10, 12, 20, 30, 100)
_MOST_ITEMS_PER_FACE = 0.75


def read(block: Node) -> list[Draft]:
    if block.tag != "ol":
        return []
    items = [item for item in block.nodes() if item.tag == "li"]
    drafts: list[Draft] = []
    for number, item in zip(_numbers(block, items), items, strict=True):
        if not drafts:
            drafts.append(Draft([], numbering=Numbering.LISTED, line=block.line))
        elif number <= int(drafts[-1].entries[-1].label):
            drafts.append(Draft([], numbering=Numbering.LISTED, line=item.line, fused="warning"))
        drafts[-1].entries.append(Entry(str(number), [cell_of(item)], item.line))
    return drafts


def _numbers(block: Node, items: list[Node]) -> list[int]:
    """Markdown counts the items itself. Numbers that skip or start again as a die's do stay as typed."""
    start = int(block.attrs.get("start", 1))
    counted = list(range(start, start + len(items)))
    typed = [int(item.attrs.get("data-number", number)) for item, number in zip(items, counted, strict=True)]
    if not typed:
        return []
    if all(before < after for before, after in pairwise(typed)):
        return typed if start in (11, 111) or _skips_to_top_of_die(typed) else counted
    return typed if _counts_several_dice(typed) else counted


def _skips_to_top_of_die(typed: list[int]) -> bool:
    """A list with as many items as some other die has faces is only misnumbered, unless it skips many."""
    skips_many = len(typed) <= _MOST_ITEMS_PER_FACE * typed[-1]
    return typed[-1] in _DIE_SIZES and (len(typed) not in _DIE_SIZES or skips_many)


def _counts_several_dice(typed: list[int]) -> bool:
    """Whether the numbers go back to 1 only from the top of a die, and end at the top of one."""
    steady = all(
        after == before + 1 or (after == 1 and before in _DIE_SIZES) for before, after in pairwise(typed)
    )
    return steady and typed[-1] in _DIE_SIZES

"""Finds where a stat block starts and ends, when it is typed among other text with no box round it."""

import re
from collections.abc import Sequence

from dicepress.compose.statblocks import typed_lines
from dicepress.compose.statblocks.typed_lines import feature_name, label_of, labelled_lines, opening_name
from dicepress.model.document import Node
from dicepress.model.fits import FIT
from dicepress.model.nodes import classes

_FEWEST_LINES_IN_ANY_LANGUAGE = 3
_ATTACK = re.compile(r"\bto hit\b|\bHit:")
_RULES_TEXT = re.compile(
    r"\bthe target\b|\bsaving throw\b|\b(?:Failure|Success|Hit):|\bfailed save\b|\blegendary actions?\b"
    r"|^(?:At will|Cantrips?|\d ?/ ?day|\d(?:st|nd|rd|th)[ -]level)\b[^:.]*:",
    re.IGNORECASE,
)
"""Words that tell the rest of an action from the lore that may follow the last one."""


def extent(blocks: Sequence[Node], table: int, earliest: int) -> range | None:
    """The blocks of the stat block whose abilities are at `table`, less its name. None if it is not one."""
    start = table
    while start > earliest and (blocks[start - 1].tag == "hr" or labelled_lines(blocks[start - 1])):
        start -= 1
    labels = [label_of(line) for block in blocks[start:table] for line in labelled_lines(block)]
    is_understood = any(map(typed_lines.is_vital, labels))
    has_kind = start > earliest and typed_lines.is_kind_line(blocks[start - 1])
    if not is_understood and not (has_kind and len(labels) >= _FEWEST_LINES_IN_ANY_LANGUAGE):
        return None
    end = _end_of_details(blocks, table + 1, is_understood)
    return range(start - has_kind, _end_of_features(blocks, end, is_understood))


def _end_of_details(blocks: Sequence[Node], start: int, is_understood: bool) -> int:
    end = start
    for at in range(start, len(blocks)):
        labels = [label_of(line) for line in labelled_lines(blocks[at])]
        if labels and (not is_understood or any(map(typed_lines.is_usual, labels))):
            end = at + 1
        elif not labels and blocks[at].tag != "hr":
            break
    return end


def _end_of_features(blocks: Sequence[Node], start: int, is_understood: bool) -> int:
    """Text that is in doubt belongs to the block only if more of the block follows it."""
    end, style = start, None
    for at in range(start, len(blocks)):
        block, is_next = blocks[at], _is_only_rules_between(blocks, end, at, after_details=end == start)
        name = feature_name(block.nodes()[-1] if _is_secret_box(block) else block)
        if typed_lines.is_title(block):
            if not _opens_section(blocks, at, is_understood):
                break
            end = at + 1
        elif block.tag not in ("p", "ul", "ol", "hr", "table", "dl") and not _may_interrupt(block):
            break
        elif name and is_next and _is_feature(name, block, style, is_in_section=end > start):
            end, style = at + 1, typed_lines.style_of(name)
        elif is_next and block.tag != "hr" and end > start and _goes_on(blocks, at, end):
            end = at + 1
    return end


def _is_feature(name: Node, block: Node, style: tuple[bool, bool] | None, *, is_in_section: bool) -> bool:
    """Its name has the `style` of those before it. A first one with no title over it must be unmistakable."""
    if style:
        return typed_lines.style_of(name) == style
    return is_in_section or all(typed_lines.style_of(name)) or bool(_ATTACK.search(block.text()))


def _is_only_rules_between(blocks: Sequence[Node], end: int, at: int, *, after_details: bool) -> bool:
    """Whether this block follows straight on. A rule ends the stat block, unless it is one of its own."""
    may_have_rule = after_details or typed_lines.is_title(blocks[end - 1])
    return end == at or (may_have_rule and all(block.tag == "hr" for block in blocks[end:at]))


def _opens_section(blocks: Sequence[Node], at: int, is_understood: bool) -> bool:
    title = blocks[at]
    if title.tag == "h1" or FIT in title.attrs:
        return False
    following = [block for block in blocks[at + 1 : at + 4] if block.tag != "hr"]
    names = [name for block in following if (name := feature_name(block))]
    if typed_lines.is_section_title(title):
        return bool(names)
    return not is_understood and bool(names) and all(map(typed_lines.is_italic, names))


def _goes_on(blocks: Sequence[Node], at: int, end: int) -> bool:
    """Whether a block with no name of its own is more of the feature or the section before it."""
    before, block = blocks[end - 1], blocks[at]
    if typed_lines.is_title(before) or before.text().rstrip().endswith(":"):
        return True
    if block.tag in ("ul", "ol"):
        return all(opening_name(item) or _RULES_TEXT.search(item.text()) for item in block.nodes())
    following = blocks[at + 1 : at + 2]
    is_before_rules = any(opening_name(each) and _RULES_TEXT.search(each.text()) for each in following)
    return block.tag == "p" and (is_before_rules or bool(_RULES_TEXT.search(block.text())))


def _may_interrupt(block: Node) -> bool:
    return _is_secret_box(block) or (block.tag == "figure" and not classes(block))


def _is_secret_box(block: Node) -> bool:
    return classes(block) == ["box", "secret"] and bool(block.nodes())

"""Gives the fifth-edition design to stat blocks that are typed: in a box, in a quotation or among other text.

Every word stays, in its order. A heading that names a block with no box stays outside it, as the book's
outline needs, and has the class `names-statblock`.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from dicepress.compose.statblocks import typed_lines
from dicepress.compose.statblocks.ability_tables import dressed_abilities, is_ability_table
from dicepress.compose.statblocks.typed_extent import extent
from dicepress.compose.statblocks.typed_lines import is_title, label_of, labelled_lines
from dicepress.model.document import HEADINGS, Node
from dicepress.model.nodes import NAMES_STAT_BLOCK, UNBOXED, classes, element, with_class, without_white_space

_CONTAINERS = frozenset(("root", "div", "section", "blockquote"))


def with_stat_blocks(parent: Node) -> Node:
    blocks = parent.nodes()
    if parent.tag not in _CONTAINERS or len(blocks) != len(without_white_space(parent.children)):
        return parent
    dressed: list[Node] = []
    for block in _with_unboxed_gathered(blocks, " wide" * ("wide" in classes(parent))):
        if _is_boxed_stat_block(block):
            rules = len(list(takewhile(lambda each: each.tag == "hr", dressed[:-3:-1])))
            is_legacy = block.tag == "blockquote"
            # In the Homebrewery's old form, a rule opens a stat block, and two open a wide one.
            del dressed[len(dressed) - rules * is_legacy :]
            block = _from_box(block, is_wide=(is_legacy and rules == 2) or "wide" in classes(parent))
        elif "fifth" not in classes(block):
            block = with_stat_blocks(block)
        above = -2 if len(dressed) > 1 and "entries" in classes(dressed[-1]) else -1
        if dressed and dressed[above].tag in HEADINGS and (nameless := _named_by(dressed[above], block)):
            dressed[above], block = with_class(dressed[above], NAMES_STAT_BLOCK), nameless
        dressed.append(block)
    is_same = len(dressed) == len(blocks) and all(
        new is old for new, old in zip(dressed, blocks, strict=True)
    )
    return parent if is_same else parent.holding(*dressed)


def _with_unboxed_gathered(blocks: list[Node], more_classes: str) -> Iterator[Node]:
    done = 0
    for at, block in enumerate(blocks):
        if at >= done and is_ability_table(block) and (found := extent(blocks, at, done)):
            start = found.start
            name = (
                blocks[start - 1 : start]
                if start > done and "bold-line" in classes(blocks[start - 1])
                else []
            )
            yield from blocks[done : start - len(name)]
            source = {key: value for key, value in block.attrs.items() if key == "data-file"}
            box = element("div", f"statblock fifth {UNBOXED}{more_classes}", line=blocks[start].line).having(
                source
            )
            yield _filled(box, name, blocks[start : found.stop])
            done = found.stop
    yield from blocks[done:]


def _is_boxed_stat_block(block: Node) -> bool:
    """A quotation needs the abilities. In a `statblock` box, the usual first three lines are enough."""
    is_box = {"box", "statblock"} <= {*classes(block)}
    if not is_box and block.tag != "blockquote":
        return False
    inside = block.nodes()
    tables = [at for at, each in enumerate(inside) if is_ability_table(each)]
    if not is_box:
        return len(tables) == 1 and extent(inside, tables[0], 0) is not None
    labels = [label_of(line) for each in inside for line in labelled_lines(each)]
    return bool(tables) or (sum(map(typed_lines.is_vital, labels)) >= 2 and "speed" in labels)


def _from_box(box: Node, *, is_wide: bool) -> Node:
    inside = box.nodes()
    name = [first for first in inside[:1] if is_title(first) or "box-title" in classes(first)]
    names = dict.fromkeys(["statblock", "fifth", *classes(box), *(["wide"] if is_wide else [])])
    attrs = {**box.attrs, "class": " ".join(each for each in names if each != "box")}
    return _filled(Node("div", attrs, (), box.line), name, inside[len(name) :])


def _filled(box: Node, name: Sequence[Node], blocks: Sequence[Node]) -> Node:
    body = element("div", "stat-body", *_parts([block for block in blocks if not _is_only_spacing(block)]))
    return box.holding(*(_as(title, "record-name") for title in name), body)


def _is_only_spacing(block: Node) -> bool:
    """The design has its own rules and spaces."""
    return block.tag == "hr" and "id" not in block.attrs


def _parts(blocks: list[Node]) -> list[Node]:
    parts: list[Node] = []
    group, is_in_head = "vitals", True
    for block in blocks:
        lines = labelled_lines(block) if is_in_head else []
        if lines and parts and classes(parts[-1]) == [group]:
            parts[-1] = parts[-1].holding(*parts[-1].children, *lines)
        elif lines:
            parts.append(element("div", group, *lines))
        elif is_ability_table(block):
            parts.append(dressed_abilities(block))
            group = "details"
        elif not parts and typed_lines.is_kind_line(block):
            parts.append(_as(block, "creature-kind"))
        elif is_title(block):
            parts.append(_as(block, "stat-heading"))
            is_in_head = is_in_head and len(parts) == 1
        else:
            parts += typed_lines.split_lines(block) if typed_lines.opening_name(block) else [block]
            is_in_head = is_in_head and group == "vitals"
    return parts


def _as(block: Node, kind: str) -> Node:
    kept = [name for name in classes(block) if name not in ("box-title", "bold-line", "lead-in")]
    return block.having({"class": " ".join([*kept, kind])})


def _named_by(heading: Node, block: Node) -> Node | None:
    """The stat block, or the one record, that this heading names, with no name of its own. Else None."""
    inside = block.nodes()
    if not inside or block.tag != "div":
        return None
    if "fifth" not in classes(block):
        is_wrapper = len(inside) == 1 and {*classes(block)} <= {"records", "record", "wide"}
        nameless = _named_by(heading, inside[0]) if is_wrapper else None
        return nameless and block.holding(nameless)
    name = inside[0]
    if "record-name" not in classes(name):
        return block
    if name.text().casefold().split() != heading.text().casefold().split():
        return None
    marks = [below for below in name.walk() if "id" in below.attrs]
    if any(below.tag in ("a", "footnote", "img") for below in name.walk()):
        return None
    anchors = [mark.holding() if mark is not name else element("span", id=name.attrs["id"]) for mark in marks]
    return block.holding(*([element("div", "entries", *anchors)] if anchors else []), *inside[1:])

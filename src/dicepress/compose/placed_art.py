"""Lifts each picture that has a `place` out of the text round it, to stand as a figure among the blocks."""

from collections.abc import Iterator

from dicepress.compose.expand import Expander
from dicepress.compose.pictures import figure
from dicepress.model.art import HEIGHT, OTHER_POSITIONS, PLACE, PLACED, PLACES, WIDTH
from dicepress.model.document import Node
from dicepress.model.nodes import Child, classes, element, is_blank


def with_art_lifted(expander: Expander, chapter: Node) -> Node:
    """One that opened its block comes before it, and any other after."""
    if not any(map(_has_place, chapter.walk())):
        return chapter
    return chapter.holding(*(each for block in chapter.children for each in _lifted(expander, block)))


def _has_place(node: Node) -> bool:
    return node.tag == "img" and node.attrs.get(PLACE) in PLACES


def _lifted(expander: Expander, block: Child) -> Iterator[Child]:
    if isinstance(block, str) or not any(map(_has_place, block.walk())):
        yield block
        return
    figures: list[Node] = []
    rest = _without_art(expander, block, "", figures)
    first = next((each for each in block.children if isinstance(each, Node) or each.strip()), "")
    opening = int(isinstance(first, Node) and any(map(_has_place, first.walk())))
    yield from figures[:opening]
    if rest and (not is_blank(rest) or "id" in rest.attrs):
        yield rest
    yield from figures[opening:]


def _without_art(expander: Expander, node: Node, file: str, figures: list[Node]) -> Node | None:
    """None if it is the art itself. That is added to `figures`."""
    file = node.attrs.get("data-file", file)
    framed = figure(expander, node, element("p", line=node.line)) if _has_place(node) else node
    if framed and framed.tag == "figure" and (picture := next(filter(_has_place, framed.walk()), None)):
        figures.append(_placed(framed, picture).having({"data-file": file} if file else {}))
        return None
    kept = (
        _without_art(expander, each, file, figures) if isinstance(each, Node) else each
        for each in node.children
    )
    return node.holding(*filter(None, kept))


def _placed(framed: Node, picture: Node) -> Node:
    names = [name for name in classes(framed) if name not in OTHER_POSITIONS]
    asked = {name: picture.attrs[name] for name in (PLACE, WIDTH, HEIGHT) if name in picture.attrs}
    attrs = {name: value for name, value in framed.attrs.items() if name != "style"}
    return Node(
        "figure", {**attrs, **asked, "class": " ".join([*names, PLACED])}, framed.children, framed.line
    )

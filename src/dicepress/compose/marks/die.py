"""`:die[5]`: the face of a die."""

from collections.abc import Iterable

from dicepress.compose.expand import Expander
from dicepress.model.document import Node
from dicepress.model.node_types import Mark
from dicepress.model.nodes import Child, element

_PIPS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}
"""Where each face has pips, on a grid of nine read like a page."""


def expand(expander: Expander, node: Mark) -> Iterable[Child]:
    face = node.target
    if face not in _PIPS:
        yield element("span", "die-number", face)
        return
    outline = {"x": "1", "y": "1", "width": "22", "height": "22", "rx": "4", "fill": "none"}
    shapes = [Node("rect", {**outline, "stroke": "currentColor", "stroke-width": "1.8"})]
    for place in map(int, _PIPS[face]):
        centre = {"cx": str(6.8 + place % 3 * 5.2), "cy": str(6.8 + place // 3 * 5.2)}
        shapes.append(Node("circle", {**centre, "r": "2.1", "fill": "currentColor"}))
    yield element("svg", "die-face", *shapes, viewBox="0 0 24 24", role="img", aria_label=face)

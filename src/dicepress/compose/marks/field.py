"""`:field[Name]`: a blank to write in."""

import re
from collections.abc import Iterable

from dicepress.compose.expand import Expander
from dicepress.model.node_types import Mark
from dicepress.model.nodes import Child, element


def expand(expander: Expander, node: Mark) -> Iterable[Child]:
    lines = expander.number(node, "lines") or 1
    style = f"height:{lines * 1.5:g}em;" if lines > 1 else ""
    if width := re.fullmatch(r"(\d+(?:\.\d+)?)\s*(%|mm|cm|in|pt|em)?", node.attrs.get("width", "")):
        style += f"width:{width[1]}{width[2] or 'em'}"
    kind = "field lines" if lines > 1 else "field"
    yield element("span", kind, line=expander.line(node), data_field=node.target, style=style)

"""`:checkbox[Wounds]`: boxes to tick."""

from collections.abc import Iterable

from dicepress.compose.expand import Expander
from dicepress.model.node_types import Mark
from dicepress.model.nodes import Child, element


def expand(expander: Expander, node: Mark) -> Iterable[Child]:
    count = expander.number(node, "count") or 1
    kind = "checkbox checked" if node.is_on("checked") else "checkbox"
    for number in range(1, count + 1):
        name = node.target + (f" {number}" if count > 1 else "")
        yield element("span", kind, line=expander.line(node), data_field=name)

"""`::contents`: the place for a table of contents, which the writer fills."""

from collections.abc import Iterable

from dicepress.compose.expand import Expander
from dicepress.model.node_types import Directive
from dicepress.model.nodes import Child, element


def expand(expander: Expander, node: Directive) -> Iterable[Child]:
    yield element("nav", "contents-here", data_depth=str(expander.number(node, "depth") or ""))

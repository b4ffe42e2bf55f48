"""`::page`: what follows starts a new page."""

from collections.abc import Iterable

from dicepress.compose.expand import Expander
from dicepress.model.node_types import Directive
from dicepress.model.nodes import Child, element


def expand(expander: Expander, node: Directive) -> Iterable[Child]:
    yield element("div", "page-break")

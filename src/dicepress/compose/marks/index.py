"""`:index[glacier]`: an index entry."""

from collections.abc import Iterable

from dicepress.compose.expand import Expander
from dicepress.model.document import Node
from dicepress.model.node_types import IndexEntry, Mark
from dicepress.model.nodes import Child
from dicepress.model.slugs import slug


def expand(expander: Expander, node: Mark) -> Iterable[Child]:
    words = expander.children(node.children)
    term = node.attrs.get("term") or Node("span", {}, words).text().strip()
    if not term:
        return
    attrs = {"class": "entry", "id": expander.anchors.claim(f"entry-{slug(term)}"), "data-term": term}
    attrs |= {f"data-{key}": node.attrs[key] for key in ("under", "see", "see-also") if node.attrs.get(key)}
    yield IndexEntry("span", attrs, () if node.is_on("hidden") else words, expander.line(node))

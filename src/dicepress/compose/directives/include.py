"""`::include`: another file, or one section of it."""

from collections.abc import Iterable

from dicepress.compose.expand import Expander, Origin
from dicepress.model.art import FROM_FRONT_MATTER
from dicepress.model.diagnostic import ProblemError, error
from dicepress.model.document import HEADINGS, Node
from dicepress.model.fits import FIT, front_matter_fit
from dicepress.model.limits import NESTING
from dicepress.model.node_types import Directive
from dicepress.model.nodes import Child, element


def expand(expander: Expander, node: Directive) -> Iterable[Child]:
    name, outer, span = node.target, expander.origin, expander.span(node)
    target = expander.view.link_target(outer.path, name)
    document = expander.view.document(target.path) if target.kind == "document" else None
    blocks = document.section(target.anchor or "") if document else []
    if document is None or (target.anchor and not blocks):
        if "embed" in node.attrs:
            yield element("p", "", name, line=expander.line(node))
            return
        raise ProblemError(
            error("unknown-reference", f'there is no "{name}" to include', span, "check its path")
        )
    step = f"{document.path}#{target.anchor or ''}"
    if step in outer.including or len(outer.including) >= NESTING // 4:
        hint = "take out one of the includes"
        raise ProblemError(error("endless-recursion", f'"{name}" includes itself', span, hint))
    in_text = [block for block in blocks if FROM_FRONT_MATTER not in block.attrs]
    with expander.within(
        Origin(document.path, including=(*outer.including, step), heading_shift=outer.heading_shift)
    ):
        included = [child for child in expander.children(in_text) if isinstance(child, Node)]
    if not target.anchor:
        included = _with_fit(included, front_matter_fit(document.front))
        first = included[0].attrs.get("id") if included else None
        if first is None:
            first = expander.anchors.claim("included")
            yield element("div", id=first)
        expander.anchors.mark((document.path, ""), first)
    for block in included:
        yield block if "data-file" in block.attrs else block.having({"data-file": document.path})


def _with_fit(blocks: list[Node], fit: str | None) -> list[Node]:
    """The `fit` in an included file's front matter goes on the heading that opens it."""
    if fit and blocks and blocks[0].tag in HEADINGS:
        return [blocks[0].having({FIT: fit}), *blocks[1:]]
    return blocks

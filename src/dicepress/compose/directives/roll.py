"""`::roll`: a generator or table, rolled when the book is built."""

from collections.abc import Iterable
from dataclasses import replace

from dicepress.compose.anchors import ROLLABLE
from dicepress.compose.expand import Expander
from dicepress.compose.options import whole_number
from dicepress.model.diagnostic import ProblemError, UsageError, error
from dicepress.model.directives import BLOCKS, options
from dicepress.model.document import HEADINGS, Node
from dicepress.model.limits import NESTING
from dicepress.model.nodes import Child
from dicepress.model.slugs import slug
from dicepress.read.markdown import parse_blocks
from dicepress.roll.rolled import Rolled


def rolled_for(expander: Expander, node: Node, name: str) -> Rolled | None:
    """The roll that a directive asks for, or None if it is a secret from this audience."""
    what = node.attrs["target"]
    found = expander.find(what)
    if found and expander.hides(found.secret):
        return None
    parameters = {key: value for key, value in options(node).items() if key not in BLOCKS["roll"]}
    try:
        rolled = expander.roller.roll(
            found.id if found else what,
            name=name,
            parameters=parameters,
            template=node.attrs.get("template", ""),
            seed=node.attrs.get("seed"),
        )
    except UsageError as failure:
        raise ProblemError(error("bad-directive", str(failure), expander.span(node))) from None
    expander.seeds[rolled.seed] = None
    return rolled


def roll(expander: Expander, node: Node) -> Iterable[Child]:
    outer = expander.origin
    if len(outer.including) >= NESTING // 4:
        message = f'"{node.attrs["target"]}" rolls itself without end'
        raise ProblemError(error("endless-recursion", message, expander.span(node), "take out its ::roll"))
    rolled = rolled_for(expander, node, node.attrs.get("option-name", ""))
    if rolled is None:
        return
    blocks = parse_blocks(rolled.markdown)
    levels = [int(block.tag[1]) for block in blocks if isinstance(block, Node) and block.tag in HEADINGS]
    level = whole_number(expander, node, "level")
    scope = expander.anchors.claim("roll-" + slug(node.attrs["target"]))
    origin = replace(
        outer,
        line=expander.line(node),
        scope="\0" + scope,
        pictures=rolled.pictures,
        including=(*outer.including, scope),
        deeper=level - min(levels) if level and levels else outer.deeper,
    )
    with expander.within(origin):
        expanded = [child for child in expander.children(blocks) if isinstance(child, Node)]
    if expanded and (found := expander.find(node.attrs["target"])):
        first = expanded[0].having({"id": expanded[0].attrs.get("id", scope), "data-rolled": found.id})
        expanded[0] = first
        if found.id in expander.project.generators:
            expander.anchors.mark((ROLLABLE, found.id), first.attrs["id"])
    yield from expanded

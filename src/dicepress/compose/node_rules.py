"""What takes the place of each kind of node as a chapter is composed."""

from collections.abc import Iterable
from typing import Any

from dicepress.audience.view import View
from dicepress.compose import expand_slots, markdown_tables, pictures, prose, templates
from dicepress.compose.commands import module_for
from dicepress.compose.expand import Expander, Rule
from dicepress.compose.statblocks.fences import stat_fence
from dicepress.model.diagnostic import ProblemError
from dicepress.model.directives import DIRECTIVES
from dicepress.model.document import HEADINGS, Node
from dicepress.model.node_types import (
    TYPES_BY_TAG,
    Box,
    DiceTable,
    Directive,
    Link,
    Mark,
    Picture,
    Secret,
    Slot,
    StatFence,
)
from dicepress.model.nodes import Child, element


def _directive(expander: Expander, node: Directive) -> Iterable[Child]:
    """What the directive asks for. One that cannot be carried out is printed as typed."""
    try:
        if node.name in DIRECTIVES:
            return list(module_for(node).expand(expander, node))
    except ProblemError as failure:
        expander.problems.extend(failure.problems)
    typed = f"::{node.name}" + (f"[{node.target}]" if node.target else "")
    return [element("p", "", typed, line=expander.line(node))]


def _mark(expander: Expander, node: Mark) -> Iterable[Child]:
    return list(module_for(node).expand(expander, node))


def _secret(expander: Expander, node: Secret) -> Iterable[Child]:
    """Only a secret that the audience may read comes this far. It is printed so as to stand out."""
    if node.tag != "mark":
        return expander.children(
            [TYPES_BY_TAG.get(node.tag, Node)(node.tag, node.attrs, node.children, node.line)]
        )
    words = expander.children(node.children)
    return [element("span", "secret", *words, line=expander.line(node))] if words else []


_RULES: dict[type[Node] | str, Rule[Any]] = {
    Directive: _directive,
    Mark: _mark,
    Secret: _secret,
    Slot: expand_slots.slot,
    Link: prose.link,
    Box: prose.box,
    StatFence: stat_fence,
    Picture: pictures.picture,
    DiceTable: markdown_tables.dice_table,
    templates.Splice: templates.splice,
    "table": markdown_tables.table,
    "p": prose.paragraph,
    "li": prose.item,
    **dict.fromkeys(HEADINGS, prose.heading),
}
"""By the node's type, or else its tag. Any other node is kept, with its children composed."""


def expander_for(view: View) -> Expander:
    return Expander(view, _RULES)

"""Reads what a directive was given."""

from typing import TypeVar

from dicepress.compose.expand import Expander
from dicepress.model.diagnostic import ProblemError, did_you_mean, error
from dicepress.model.directives import bad_number
from dicepress.model.document import Node
from dicepress.model.project import Rollable

Wanted = TypeVar("Wanted", bound=Rollable)


def whole_number(expander: Expander, node: Node, option: str) -> int | None:
    typed = node.attrs.get(option)
    if typed is None:
        return None
    if problem := bad_number(option, typed, expander.span(node)):
        expander.problems.append(problem)
        return None
    return int(typed)


def target(expander: Expander, node: Node, kind: type[Wanted], noun: str) -> Wanted:
    """The table or records that the directive names."""
    name = node.attrs["target"]
    found = expander.find(name)
    if not isinstance(found, kind):
        known = [item.id for item in expander.project.rollables() if isinstance(item, kind)]
        hint = did_you_mean(name, known) or "check its id"
        raise ProblemError(
            error("unknown-reference", f'there is no {noun} "{name}"', expander.span(node), hint)
        )
    return found

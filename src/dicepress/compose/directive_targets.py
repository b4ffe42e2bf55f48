"""What stands in a directive's square brackets: the id of something to print, or dice."""

from collections.abc import Iterator
from typing import TypeVar

from dicepress.compose.expand import Expander
from dicepress.dice import DiceError, NotDiceError, odds, parse
from dicepress.model.diagnostic import Diagnostic, ProblemError, Span, did_you_mean, error
from dicepress.model.generator import Generator
from dicepress.model.node_types import Directive
from dicepress.model.project import Project, Rollable
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.slots.resolve import ambiguous_reference, resolve, unknown_reference

Wanted = TypeVar("Wanted", bound=Rollable)

_KINDS: dict[type[Rollable], tuple[str, str]] = {
    Table: ("a table", "table"),
    RecordSet: ("a list of records", "records"),
    Generator: ("a generator", "roll"),
}
"""What each is called, and the directive that prints it."""


def target(expander: Expander, node: Directive, kind: type[Wanted], noun: str) -> Wanted:
    """The table or records that the directive names. Raises `ProblemError`."""
    found = expander.find(node.target)
    if not isinstance(found, kind):
        known = [item.id for item in expander.project.rollables() if isinstance(item, kind)]
        hint = did_you_mean(node.target, known) or "check its id"
        message = f'there is no {noun} "{node.target}"'
        raise ProblemError(error("unknown-reference", message, expander.span(node), hint))
    return found


def check_id(
    project: Project, node: Directive, span: Span, *kinds: type[Rollable], or_dice: bool = False
) -> Iterator[Diagnostic]:
    """Its target must name one thing, of one of these kinds. With `or_dice`, it may be mistyped dice."""
    found = resolve(project, node.target, span.file)
    if not found:
        mistyped = bad_dice(node.target, span, must_be_dice=False) if or_dice else None
        yield mistyped or unknown_reference(project, node.target, span)
    elif len(found) > 1:
        yield ambiguous_reference(node.target, found, span)
    elif not isinstance(found[0], kinds):
        noun, directive = _KINDS[type(found[0])]
        message = f'"{node.target}" is {noun}, which "::{node.name}" cannot print'
        yield error("bad-directive", message, span, f'write "::{directive}[{node.target}]"')


def check_odds(dice: str, span: Span) -> Iterator[Diagnostic]:
    """Reports dice that are invalid, or whose odds would take too long to work out."""
    try:
        odds(dice)
    except DiceError as failure:
        yield error(failure.code, failure.message, span, failure.hint)


def bad_dice(text: str, span: Span, *, must_be_dice: bool) -> Diagnostic | None:
    """The error in this dice notation. Text that does not look like dice has none, unless `must_be_dice`."""
    try:
        parse(text)
    except DiceError as failure:
        if must_be_dice or not isinstance(failure, NotDiceError):
            return error(failure.code, failure.message, span, failure.hint)
    return None

"""Formats the chances of dice and of a table's rows for print."""

from fractions import Fraction

from dicepress import dice
from dicepress.model.diagnostic import ProblemError, Span, error
from dicepress.model.document import Node
from dicepress.model.nodes import element
from dicepress.model.table import Table
from dicepress.roll.chances import row_chances


def odds_of(expression: str, span: Span) -> dict[str, Fraction]:
    """The chance of each outcome, in order. A comparison's are "true" and "false"."""
    try:
        outcomes = dice.odds(expression)
    except dice.DiceError as failure:
        raise ProblemError(error(failure.code, failure.message, span, failure.hint)) from None
    words = {0: "false", 1: "true"} if dice.is_comparison(expression) else {}
    return {words.get(outcome, str(outcome)): chance for outcome, chance in outcomes.items()}


def as_percent(chance: Fraction) -> str:
    """Whole numbers, except where they would make a chance look impossible or certain."""
    percent = chance * 100
    if 0 < percent < Fraction(1, 20):
        return "<0.1%"
    if 100 - Fraction(1, 20) < percent < 100:
        return ">99.9%"
    if 0 < percent < 1 or 99 < percent < 100:
        return f"{int(percent * 10 + Fraction(1, 2)) / 10:g}%"
    return f"{int(percent + Fraction(1, 2))}%"


def chance_cells(table: Table) -> list[Node]:
    return [element("td", "chance", as_percent(chance) if chance else "—") for chance in row_chances(table)]

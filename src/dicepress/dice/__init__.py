"""Dice notation, throws and exact odds. Each function takes notation or what `parse` made of it.

All raise `DiceError` for dice that are unsound or too costly to count.
"""

from collections.abc import Sequence
from fractions import Fraction

from dicepress.dice import counting, possible_results, tree
from dicepress.dice.notation import die_with, is_dice, parse
from dicepress.dice.tree import Dice, DiceError, NotDiceError, throw

__all__ = [
    "Dice",
    "DiceError",
    "NotDiceError",
    "bounds",
    "die_with",
    "is_comparison",
    "is_dice",
    "mean",
    "odds",
    "outcomes",
    "parse",
    "throw",
]


def outcomes(dice: Dice | str) -> Sequence[int]:
    """Every possible result, in order. It may be a very long `range`."""
    return possible_results.reach(_parsed(dice))


def bounds(dice: Dice | str) -> tuple[int, int]:
    """The lowest and the highest result."""
    return possible_results.bounds(_parsed(dice))


def odds(dice: Dice | str) -> dict[int, Fraction]:
    """The chance of each possible result, in order. A comparison gives 1 when it holds, and else 0."""
    ways = counting.ways(_parsed(dice))
    throws = sum(ways.values())
    return {result: Fraction(number, throws) for result, number in ways.items()}


def mean(dice: Dice | str) -> Fraction:
    ways = counting.ways(_parsed(dice))
    return Fraction(sum(result * number for result, number in ways.items()), sum(ways.values()))


def is_comparison(dice: Dice | str) -> bool:
    return tree.is_comparison(_parsed(dice))


def _parsed(dice: Dice | str) -> Dice:
    return parse(dice) if isinstance(dice, str) else dice

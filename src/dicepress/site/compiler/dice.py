"""Dice as JSON: a number, a pool without its usual values, or `[sign, left, right]`."""

from dataclasses import fields
from typing import Any

from dicepress.dice import Dice, parse
from dicepress.dice.tree import Operation


def compile_dice(notation: str) -> list[Any]:
    """The notation and its tree. Raises `DiceError`."""
    return [notation, _tree(parse(notation))]


def _tree(dice: Dice) -> Any:
    if isinstance(dice, int):
        return dice
    if isinstance(dice, Operation):
        return [dice.sign, _tree(dice.left), _tree(dice.right)]
    return {each.name: value for each in fields(dice) if (value := getattr(dice, each.name)) != each.default}

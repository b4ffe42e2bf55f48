"""The operators and functions of rules."""

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, TypeAlias

from dicepress import dice
from dicepress.model.record import FieldType, Value
from dicepress.read.sources import natural

_Number: TypeAlias = int | Fraction
Operand: TypeAlias = "_Number | str | tuple[Operand, ...]"


class DiceText(str):
    """Dice notation in a rule. In arithmetic it counts as its mean."""


class RuleError(Exception):
    """The rule itself is at fault."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


class MissingValueError(Exception):
    """The record lacks a value that the rule needs, so the rule is skipped for it."""


def as_operand(value: Value, kind: FieldType) -> Operand:
    """Decimals become fractions, so that 0.1 + 0.2 is 0.3."""
    if isinstance(value, float):
        return Fraction(value).limit_denominator(10**9)
    return DiceText(value) if kind == "dice" else value


def as_words(value: "Operand | Value") -> str:
    if isinstance(value, tuple):
        words = [as_words(item) for item in value]
        return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]])) or "nothing"
    if isinstance(value, bool):
        return "true" if value else "false"
    return (
        f"{float(value):.4f}".rstrip("0").rstrip(".") if isinstance(value, Fraction | float) else str(value)
    )


def name_key(value: "Operand | Value") -> str:
    """A value in the form in which names are compared."""
    return " ".join(as_words(value).casefold().split())


@lru_cache(maxsize=1024)
def _measure(notation: str, what: str) -> _Number:
    try:
        return dice.mean(notation) if what == "mean" else dice.bounds(notation)[what == "max"]
    except dice.DiceError as failure:
        raise RuleError(failure.message, failure.hint) from None


def _number(value: Operand, of_dice: str = "mean") -> _Number:
    if isinstance(value, DiceText):
        return _measure(value, of_dice)
    if isinstance(value, int | Fraction):
        return value
    kind = "a list" if isinstance(value, tuple) else "text"
    raise RuleError(
        f'"{as_words(value)}" is {kind}, and the rule needs a number', "check the type of the field"
    )


def _is_text(value: Operand) -> bool:
    return isinstance(value, tuple | str) and not isinstance(value, DiceText)


def _items(value: Operand) -> "tuple[Operand, ...]":
    return value if isinstance(value, tuple) else (value,)


def _equal(left: Operand, right: Operand) -> bool:
    if isinstance(left, tuple) or isinstance(right, tuple):
        return sorted(map(name_key, _items(left))) == sorted(map(name_key, _items(right)))
    if _is_text(left) or _is_text(right):
        return name_key(left) == name_key(right)
    return _number(left) == _number(right)


def _order(test: Callable[[Any, Any], bool], left: Operand, right: Operand) -> bool:
    if isinstance(left, str) and isinstance(right, str) and _is_text(left) and _is_text(right):
        return test(natural(left)[0], natural(right)[0])
    return test(_number(left), _number(right))


def _add(left: Operand, right: Operand) -> Operand:
    if isinstance(left, tuple) or isinstance(right, tuple):
        return _items(left) + _items(right)
    return _number(left) + _number(right)


def _divide(left: Operand, right: Operand) -> Operand:
    top, bottom = _number(left), _number(right)
    if not bottom:
        raise RuleError("this rule divides by zero", 'add a "when" that passes over such records')
    return top // bottom if isinstance(top, int) and isinstance(bottom, int) else Fraction(top) / bottom


def _within(item: Operand, among: Operand) -> bool:
    """An item in a list, all of one list in another, or words in text."""
    if isinstance(among, str):
        return f" {name_key(item)} " in f" {name_key(among).replace(',', ' ')} "
    return all(any(_equal(each, other) for other in _items(among)) for each in _items(item))


def _extreme(what: str, *values: Operand) -> _Number:
    numbers = [_number(item, what) for value in values for item in _items(value)]
    if not numbers:
        raise MissingValueError
    return min(numbers) if what == "min" else max(numbers)


def _common(left: Operand, right: Operand) -> Operand:
    known = set(map(name_key, _items(right))) if left != () else set()
    return tuple(item for item in _items(left) if name_key(item) in known)


OPERATORS: dict[str, Callable[[Operand, Operand], Operand]] = {
    "=": _equal,
    "!=": lambda left, right: not _equal(left, right),
    "<": partial(_order, operator.lt),
    "<=": partial(_order, operator.le),
    ">": partial(_order, operator.gt),
    ">=": partial(_order, operator.ge),
    "in": _within,
    "not in": lambda item, among: not _within(item, among),
    "+": _add,
    "-": lambda left, right: _number(left) - _number(right),
    "*": lambda left, right: _number(left) * _number(right),
    "/": _divide,
}

FUNCTIONS: dict[str, tuple[Callable[..., Operand], int | None]] = {
    "mean": (_number, 1),
    "min": (partial(_extreme, "min"), None),
    "max": (partial(_extreme, "max"), None),
    "abs": (lambda value: abs(_number(value)), 1),
    "count": (lambda value: len(_items(value)), 1),
    "common": (_common, 2),
}
"""Each with the number of values that it takes; None for any."""

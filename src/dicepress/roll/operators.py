"""Arithmetic and comparisons on values."""

import operator
import re
from math import floor

from dicepress.dice import is_dice
from dicepress.dice.tree import COMPARISONS, LARGEST
from dicepress.roll.frame import Frame
from dicepress.values.value import Number, Value, value_of

_SYNONYMS = {"yes": "true", "no": "false"}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def number_in(value: Value, frame: Frame) -> Number:
    """Empty text counts as 0."""
    number = value.number
    if number is None and value.plain:
        hint = 'put "roll" before it' if is_dice(value.plain) else 'to join texts, write "${this} ${that}"'
        frame.fail(f'"{value.plain[:40]}" is not a number', hint)
    return number or 0


def integer_in(value: Value, frame: Frame) -> int:
    return floor(number_in(value, frame))


def calculate(sign: str, left: Value, right: Value, frame: Frame) -> Value:
    if left.missing or right.missing:
        return left if left.missing else right
    a, b = number_in(left, frame), number_in(right, frame)
    if sign == "/" and not b:
        frame.fail("this slot divides by zero", "divide by something that is never 0")
    result = a // b if sign == "/" and a == int(a) and b == int(b) else _ARITHMETIC[sign](a, b)
    if abs(result) > LARGEST:
        frame.fail(f"this slot comes to more than {LARGEST:,}", "use smaller numbers", "too-large")
    return value_of(result)


def compare(sign: str, left: Value, right: Value) -> bool:
    """Text compares without regard to case. A number is neither above nor below text."""
    if sign in ("has", "in"):
        return _has(left, right) if sign == "has" else _has(right, left)
    a, b = sort_key(left), sort_key(right)
    if a[0] != b[0]:
        return sign == "!="
    return COMPARISONS[sign]((a > b) - (a < b), 0)


def sort_key(value: Value) -> tuple[int, Number, str]:
    """Numbers come before text."""
    number, text = value.number, value.plain.lower()
    return (1, 0, _SYNONYMS.get(text, text)) if number is None else (0, number, "")


def _has(whole: Value, part: Value) -> bool:
    if part.items is not None:
        return any(_has(whole, item) for item in part.items if not item.secret or part.secret)
    if whole.items is not None:
        return any(compare("=", item, part) for item in whole.items if not item.secret or whole.secret)
    words = re.escape(part.plain.lower())
    return bool(words and re.search(rf"(?<![^\W_]){words}(?![^\W_])", whole.plain.lower()))

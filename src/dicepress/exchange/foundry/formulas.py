"""Dice notation, between Foundry's spelling and ours."""

import re

from dicepress.dice import is_dice

_DIGITS = {"1d6*10+1d6": "d66", "10*1d6+1d6": "d66", "1d6*100+1d6*10+1d6": "d666"}
_ATTRIBUTE = re.compile(r"[-+]\s*\(?@[\w.]+\)?")


def from_foundry(formula: str) -> str | None:
    """The same dice in our notation, or None if we have no such dice."""
    text = re.sub(r"\[[^\[\]]*\]|#.*|\s", "", formula).lower().replace("×", "*").replace("df", "dF")
    text = re.sub(r"(?<![\w)])d(?=[\dF])", "1d", text)
    if digits := _DIGITS.get(re.sub(r"\((1d6(?:\*10+)?)\)", r"\1", text)):
        return digits
    text = re.sub(r"d(?=6{2,4}(?!\d))", "d0", text)  # Foundry's d66 has 66 faces; ours is two digits.
    text = re.sub(r"(?<=\d)x(?![\d<>=o])", "!", text)
    text = re.sub(r"(d\d+)d(?![hl])", r"\1dl", text).replace("floor(", "(")
    return text if not re.search("[x<>=]", text) and is_dice(text) else None


def without_attributes(formula: str) -> str:
    """The formula less any bonus that comes from a character sheet, such as `+ @prof`."""
    return _ATTRIBUTE.sub("", formula)


def to_foundry(dice: str) -> str | None:
    """Our dice as Foundry's formula, or None if it would not roll them alike."""
    text = re.sub(r"\s", "", dice).lower().replace("×", "*").replace("x", "*").replace("−", "-")
    text = re.sub(r"(?<![\w)])d(?=[\d%f])", "1d", text).replace("df", "dF")
    if text in ("1d66", "1d666"):
        return next(spelt for spelt, digits in _DIGITS.items() if digits == text[1:])
    if re.search(r"d6{2,4}(?!\d)|[^-+*()\d%dFkhl!]|!.*[kd][hl]|[kd][hl]\d*!", text):
        return None
    return re.sub(r"d0+", "d", re.sub(r"d(%|00)(?!\d)", "d100", text)).replace("!", "x")

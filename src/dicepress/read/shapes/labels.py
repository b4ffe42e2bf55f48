"""The numbers in a row's first cell, with whatever else authors put there."""

import re
from collections.abc import Sequence

from dicepress.model.table import Range
from dicepress.read.ranges import parse_ranges

_REMARK = re.compile(r"[*†‡]+$|\s*\([^()]*\)$|:\s+\D*$")
_WORDED = re.compile(r"(\d{1,6})\s?[^\W\d_][^\d]{2,20}")
_DIGITS = re.compile(r"([1-6])\s?[-–,./ ]\s?([1-6])(?:\s?[-–,./ ]\s?([1-6]))?")
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th|e|er|re|º|ª|°)\b", re.I)


def label_ranges(label: str, dice: str = "") -> tuple[Range, ...] | None:
    """As `parse_ranges`, past a footnote's star or a remark in brackets."""
    if len(label) > 60:
        return None
    found = parse_ranges(label, dice)
    return parse_ranges(_REMARK.sub("", label), dice) if found is None else found


def is_numbered(texts: Sequence[str]) -> bool:
    """Whether most of a column's cells are numbers or ranges, leaving aside blanks and dashes."""
    if not any(text[:1].isdigit() or label_ranges(text) for text in texts[:12]):
        return False
    found = [label_ranges(text) for text in texts if text]
    numbers = sum(map(bool, found))
    ends = {texts[0], texts[-1]}
    worded = sum(label_ranges(text) is None and bool(_WORDED.fullmatch(text)) for text in ends)
    return numbers > 0 and numbers + worded > found.count(None) - worded


def read_labels(labels: Sequence[str], dice: str = "") -> list[tuple[Range, ...] | None]:
    """A whole column, since some labels are plain only among the rest.

    `1-1` to `6-6` are a d66's digits. Words after the first number mean "or less", and after the last
    "or more", in any language. Zeros are the top face only if no row names that face itself.
    """
    if len(labels) in (36, 216) and all(pairs := [_DIGITS.fullmatch(label) for label in labels]):
        rolls = [int("".join(filter(None, pair.groups()))) for pair in pairs if pair]
        return [((roll, roll),) for roll in rolls]
    if dice and any(
        re.search(r"(?<!\d)10+$", label) and label.endswith(dice.rpartition("d")[2].replace("%", "100"))
        for label in labels
    ):
        dice = ""
    found = [label_ranges(label, dice) for label in labels]
    for index in {0, len(labels) - 1} if len(labels) > 1 else ():
        worded = _WORDED.fullmatch(labels[index]) if found[index] is None else None
        others = [end for ranges in found if ranges for pair in ranges for end in pair if end is not None]
        if worded and others and not _ORDINAL.match(labels[index]):
            number = int(worded[1])
            found[index] = ((None, number),) if number <= min(others) else ((number, None),)
    return found


def ends_of(labels: Sequence[str]) -> tuple[int, int] | None:
    """The lowest and highest number in them."""
    ends = [end for label in labels for pair in label_ranges(label) or () for end in pair if end is not None]
    return (min(ends), max(ends)) if ends else None

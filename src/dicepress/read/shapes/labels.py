"""Reads a row's label: its numbers, among whatever else authors type in that cell."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from dicepress.model.table import Range
from dicepress.read.ranges import parse_ranges
from dicepress.read.shapes.naming_dice import named_dice

Ranges = tuple[Range, ...] | None
"""A row's rolls: none for a lone dash, and None if its label is not numbers."""

_REMARK = re.compile(r"[*†‡]+$|\s*\([^()]*\)$|:\s+\D*$")
_RAISED = re.compile(r"(?<=\d)[⁰¹²³⁴-⁹]+$|[\ufe0f\u20e3]")
_WORDED = re.compile(r"(\d{1,6})\s?[^\W\d_][^\d]{2,20}")
_AMONG_WORDS = re.compile(r"(?:[^\d<>≤≥]*[\s(])?([<>≤≥]?=?\d(?:.*\d)?[+-]?)(?:[\s):]\D*)?")
_DIGITS = re.compile(r"([1-8])\s?[-–,./ ]\s?([1-8])(?:\s?[-–,./ ]\s?([1-8]))?")
_LOWER_FIRST = [f"{tens}{units}" for tens in range(1, 7) for units in range(tens, 7)]
"""A d66 whose lower die is read first, as is usual in Japan."""
_TOP = re.compile(r"(?<!\d)10+$|\+$")
_PAST_100 = re.compile(r"(?<!\d)1(?!00)\d\d$")
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th|e|er|re|º|ª|°)\b", re.I)
_DOUBLE_SIX = ("66", "6,6", "6, 6", "6/6")
_LONGEST_LABEL = 60
_ROWS_SAMPLED = 12
_FEWEST_DIGIT_ROWS = 9
"""Two dice of three sides each."""


@lru_cache(maxsize=4096)
def label_ranges(label: str, dice: str = "") -> Ranges:
    """As `parse_ranges`, but ignores a footnote's sign or a remark in brackets."""
    if label.isdecimal() and label.isascii() and len(label) < 10 and label[0] != "0":
        return ((int(label), int(label)),)
    if len(label) > _LONGEST_LABEL:
        return None
    if not label.isascii():
        label = _RAISED.sub("", label)
    found = parse_ranges(label, dice)
    return parse_ranges(_REMARK.sub("", label), dice) if found is None else found


def is_numbered(texts: Sequence[str]) -> bool:
    """Whether most of a column's cells are numbers or ranges, leaving aside blanks and dashes."""
    if not any(text[:1].isdigit() or label_ranges(text) for text in texts[:_ROWS_SAMPLED]):
        return False
    found = [label_ranges(text) for text in texts if text]
    numbers = sum(map(bool, found))
    ends = {texts[0], texts[-1]}
    worded = sum(label_ranges(text) is None and bool(_WORDED.fullmatch(text)) for text in ends)
    return numbers > 0 and numbers + worded > found.count(None) - worded


def read_labels(labels: Sequence[str], dice: str = "") -> list[Ranges]:
    """The rolls of each row. It takes the whole column, since some labels are clear only beside the rest."""
    if digits := _read_digits(labels):
        return digits
    sides = dice.rpartition("d")[2].replace("%", "100")
    if dice and _names_top_face(labels, sides):
        dice = ""  # With no die, zeros are read as zero.
    found = [label_ranges(label, dice) for label in labels]
    if None in found:
        found = [
            _among_words(label, dice) if each is None else each
            for label, each in zip(labels, found, strict=True)
        ]
        _read_words_as_open_ends(labels, found)
    _read_signs_as_open_ends(labels, found)
    if sides == "6" and "6" in labels:  # A row for two sixes in a pool cannot come up on one die.
        found = [() if label in _DOUBLE_SIX else ranges for label, ranges in zip(labels, found, strict=True)]
    return _in_bands(found)


def _names_top_face(labels: Sequence[str], sides: str) -> bool:
    """Whether a row names the die's top face, or goes past it. If so, `0` and `00` cannot mean that face."""
    if any(label.endswith((sides, "+")) and _TOP.search(label) for label in labels):
        return True
    return sides == "100" and any(map(_PAST_100.search, labels[-3:]))


def _read_digits(labels: Sequence[str]) -> list[Ranges]:
    """The rolls of each row, if the labels give each die's digit and are not plain numbers."""
    if list(labels) == _LOWER_FIRST:
        return [tuple((roll, roll) for roll in sorted({int(each), int(each[::-1])})) for each in labels]
    rolls = _as_digits(labels) if len(labels) >= _FEWEST_DIGIT_ROWS else []
    return [((roll, roll),) for roll in rolls]


def _as_digits(labels: Sequence[str]) -> list[int]:
    """`1-1` to `6-6` are a d66's digits, since no range runs from a number to itself, or downwards."""
    pairs = [pair for label in labels if (pair := _DIGITS.fullmatch(label))]
    if len(pairs) < len(labels) or not any(pair[1] >= pair[2] for pair in pairs):
        return []
    return [int("".join(filter(None, pair.groups()))) for pair in pairs]


def _among_words(label: str, dice: str) -> Ranges:
    """`Natural 20`, `7-9 Weak hit`, `De 1 a 3`, or `1 2` from a cell of two lines."""
    found = _AMONG_WORDS.fullmatch(label) if len(label) <= _LONGEST_LABEL and not named_dice(label) else None
    if not found:
        return None
    numbers = found[1].split()
    if all(map(str.isdecimal, numbers)) and all(int(a) + 1 == int(b) for a, b in pairwise(numbers)):
        return parse_ranges(",".join(numbers), dice)
    return parse_ranges(re.sub(r" [^\W\d]{1,7} ", "-", found[1]), dice)


def _read_words_as_open_ends(labels: Sequence[str], found: list[Ranges]) -> None:
    """Words after the first number mean "or less", and after the last "or more", in any language."""
    middle = [label for label in labels[1:-1] if label]
    if len(labels) < 2 or (middle and all(label_ranges(label) is None for label in middle)):
        return
    for index in (0, len(labels) - 1):
        worded = _WORDED.fullmatch(labels[index]) if label_ranges(labels[index]) is None else None
        others = numbers_in([*found[:index], *found[index + 1 :]])
        if worded and others and not _ORDINAL.match(labels[index]):
            number = int(worded[1])
            found[index] = ((None, number),) if number <= min(others) else ((number, None),)


def _read_signs_as_open_ends(labels: Sequence[str], found: list[Ranges]) -> None:
    """`-6` above `7-9` is six or less. `10-` or `+10` below it is ten or more."""
    if len(labels) < 3 or not found[1] or not found[-2]:
        return
    low, high = found[1][0][0], found[-2][-1][1]
    if low and low > 1 and found[0] == ((1 - low, 1 - low),):
        found[0] = ((None, low - 1),)
    if high is not None and not labels[-2].startswith(("+", "0")):
        dashed = found[-1] == ((None, high + 1),) and labels[-1].endswith(("-", "–"))
        if dashed or labels[-1] == f"+{high + 1}":
            found[-1] = ((high + 1, None),)


def _in_bands(found: list[Ranges]) -> list[Ranges]:
    """Of `10+` and `12+`, the first stops where the second starts. So it is with `≤25` and `≤50`."""
    pairs = [ranges[0] for ranges in found if ranges and len(ranges) == 1 and None in ranges[0]]
    lows = sorted({low for low, _ in pairs if low is not None})
    highs = sorted({high for _, high in pairs if high is not None})
    bands: dict[Ranges, Ranges] = {((low, None),): ((low, above - 1),) for low, above in pairwise(lows)}
    bands |= {((None, high),): ((below + 1, high),) for below, high in pairwise(highs)}
    return [bands.get(ranges, ranges) for ranges in found] if bands else found


def numbers_in(found: Iterable[Ranges]) -> list[int]:
    """The ends of all the ranges, but for open ones."""
    return [end for ranges in found if ranges for pair in ranges for end in pair if end is not None]


def ends_of(labels: Sequence[str]) -> tuple[int, int] | None:
    """The lowest and highest number in the labels."""
    ends = numbers_in(map(label_ranges, labels))
    return (min(ends), max(ends)) if ends else None


def has_ranges(labels: Sequence[str]) -> bool:
    """Whether any label spans more than one number."""
    return any(low != high for label in labels for low, high in label_ranges(label) or ())

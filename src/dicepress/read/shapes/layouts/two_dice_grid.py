"""A grid of two dice: one down the side, and one along the top."""

import re

from dicepress.read.faces import faces
from dicepress.read.shapes.die_fit import POLYHEDRAL, die_of_rows, fit_of
from dicepress.read.shapes.draft import Draft, Entry, Numbering
from dicepress.read.shapes.grid import Cell, Grid, Line
from dicepress.read.shapes.labels import is_numbered, label_ranges
from dicepress.read.shapes.naming_dice import header_dice
from dicepress.read.shapes.words import says_nothing, says_roll, says_scale

_NO_DIGIT = "xX_?"
"""What stands for the other die's digit, as in `1x`."""


def read(grid: Grid) -> list[Draft]:
    if len(grid.head) < 3 or len(grid.rows) < 2:
        return []
    head, rows = _head_and_rows(grid)
    top, side = [cell.text for cell in head[1:]], [row.cells[0].text for row in rows]
    corner = head[0].text or grid.head[0].text
    if entries := _tens_and_units(rows, side, top):
        return [Draft(entries, corner, line=grid.line)]
    if not all(map(label_ranges, top)) or not is_numbered(side):
        return []
    above = next(filter(header_dice, grid.headers[1:]), "")
    dice = _dice(corner, above, side, top)
    if dice is None:
        return []
    entries = _entries(rows, top)
    if not all(dice) and _results_are_numbers(entries):
        return []
    return [Draft(entries, dice[0], numbering=Numbering.PROVEN, second_header=dice[1], line=grid.line)]


def _head_and_rows(grid: Grid) -> tuple[list[Cell], list[Line]]:
    """The numbers along the top may be in the first row, below a header that names their die."""
    if any(label_ranges(cell.text.lstrip(_NO_DIGIT)) for cell in (*grid.head[1:], grid.rows[0].cells[0])):
        return grid.head, grid.rows
    return grid.rows[0].cells, grid.rows[1:]


def _entries(rows: list[Line], top: list[str]) -> list[Entry]:
    return [
        Entry(row.cells[0].text, [cell], row.node.line, row.cells[0].node, label)
        for row in rows
        for label, cell in zip(top, row.cells[1:], strict=True)
    ]


def _results_are_numbers(entries: list[Entry]) -> bool:
    return sum(label_ranges(entry.results[0].text) is not None for entry in entries) * 2 > len(entries)


def _tens_and_units(rows: list[Line], side: list[str], top: list[str]) -> list[Entry]:
    """`10` or `1x` down the side, and `1` or `x1` along the top, are the digits of a d66 or a d100."""
    digits = [label.lstrip(_NO_DIGIT) for label in top]
    if digits not in (list("123456"), list("0123456789")) or len(side) != len(top):
        return []
    if not all(
        re.fullmatch(f"{tens}[0{_NO_DIGIT}]|0", label) for tens, label in zip(digits, side, strict=True)
    ):
        return []
    entries = [
        Entry(f"{tens}{units}", [cell], row.node.line)
        for tens, row in zip(digits, rows, strict=True)
        for units, cell in zip(digits, row.cells[1:], strict=True)
    ]
    return sorted(entries, key=lambda entry: entry.label == "00")


def _dice(corner: str, above: str, side: list[str], top: list[str]) -> tuple[str, str] | None:
    """The dice for the side and the top: both "" if the headers name none, and None if it is not rolled."""
    named = [each.dice for each in (*header_dice(corner), *header_dice(above))]
    if len(named) >= 2:
        return _side_first(named[0], named[1], side, top)
    down, along = _die_filled_by(side), _die_filled_by(top)
    if not down or not along or top[-1].endswith("+") or says_scale(corner):
        return None
    if named:
        return (down, along) if _stands_for_both(named[0], down, along) else None
    usual = down in POLYHEDRAL and along in POLYHEDRAL
    return ("", "") if usual and (says_nothing(corner) or says_roll(corner)) else None


def _side_first(first: str, second: str, side: list[str], top: list[str]) -> tuple[str, str]:
    swapped = fit_of(side, second).exact and fit_of(top, first).exact and faces(first) != faces(second)
    return (second, first) if swapped else (first, second)


def _die_filled_by(labels: list[str]) -> str:
    dice = die_of_rows(labels)
    return dice if dice and fit_of(labels, dice).exact else ""


def _stands_for_both(dice: str, down: str, along: str) -> bool:
    """`d66`, `d6` and `2d6` may each stand for two d6, and `d100` for two d10."""
    sides = dice.rpartition("d")[2]
    as_digits = sides == down[1:] + along[1:] or (sides == "100" and down == along == "d10")
    return as_digits or down == along == f"d{sides}"

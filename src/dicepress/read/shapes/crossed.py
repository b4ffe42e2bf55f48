"""A grid of two dice: one down the side, and one along the top."""

import re

from dicepress.read.faces import faces
from dicepress.read.shapes.draft import Draft, Entry, Keys
from dicepress.read.shapes.fit import die_of_rows, fit_of
from dicepress.read.shapes.grid import Grid, Line
from dicepress.read.shapes.labels import is_numbered, label_ranges
from dicepress.read.shapes.naming_dice import header_dice
from dicepress.read.shapes.words import says_nothing, says_roll, says_scale

_NO_DIGIT = "xX_?"


def read(grid: Grid) -> list[Draft]:
    head, rows = grid.head, grid.rows
    if len(head) < 3 or len(rows) < 2:
        return []
    if not any(label_ranges(cell.text.lstrip(_NO_DIGIT)) for cell in (*head[1:], rows[0].cells[0])):
        head, rows = rows[0].cells, rows[1:]
    top, side = [cell.text for cell in head[1:]], [row.cells[0].text for row in rows]
    corner = head[0].text or grid.head[0].text
    if entries := _tens_and_units(rows, side, top):
        return [Draft(entries, corner, line=grid.line)]
    if not all(map(label_ranges, top)) or not is_numbered(side):
        return []
    above = next((cell.text for cell in grid.head[1:] if header_dice(cell.text)), "")
    dice = _dice(corner, above, side, top)
    if dice is None:
        return []
    entries = [
        Entry(row.cells[0].text, [cell], row.node.line, row.cells[0].node, label)
        for row in rows
        for label, cell in zip(top, row.cells[1:], strict=True)
    ]
    if not all(dice) and sum(label_ranges(entry.results[0].text) is not None for entry in entries) * 2 > len(
        entries
    ):
        return []
    return [Draft(entries, dice[0], keys=Keys.PROVEN, second_header=dice[1], line=grid.line)]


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
    """The dice for the side and the top; "" where only the numbers tell."""
    named = [each.dice for each in (*header_dice(corner), *header_dice(above))]
    if len(named) >= 2:
        first, second = named[:2]
        swapped = fit_of(side, second).exact and fit_of(top, first).exact and faces(first) != faces(second)
        return (second, first) if swapped else (first, second)
    down, along = die_of_rows(side), die_of_rows(top)
    if not down or not along or not (fit_of(side, down).exact and fit_of(top, along).exact):
        return None
    if top[-1].endswith("+") or says_scale(corner):
        return None
    if named:
        sides = named[0].rpartition("d")[2]
        both = sides == down[1:] + along[1:] or (sides == "100" and down == along == "d10")
        return (down, along) if both or down == along == f"d{sides}" else None
    usual = all(die in ("d4", "d6", "d8", "d10", "d12", "d20") for die in (down, along))
    return ("", "") if usual and (says_nothing(corner) or says_roll(corner)) else None

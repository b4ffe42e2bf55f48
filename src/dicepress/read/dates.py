"""Recognises a range that a spreadsheet turned into a date, as it does with `3-5`."""

import datetime
import re

from dicepress.model.diagnostic import Diagnostic, Span, error

_MONTHS = (
    "ja ene gen янв",
    "fe fé фев",
    "mar mär mrz mrt maa мар",
    "ap avr abr апр",
    "may mai mei mag maj ма",
    "jun juin giu июн",
    "jul juil lug июл",
    "au ago aoû авг",
    "se сен",
    "oc ok ott out окт",
    "no ноя",
    "de dé dic дек",
)
_NUMERIC = re.compile(r"(\d{1,4})([-/.])(\d{1,2})\2(\d{1,4})(?:[ T]0?0:00(?::00)?| 12:00(?::00)? AM)?")
_NAMED = re.compile(r"(?:(\d{1,2})[-./ ]+)?([^\W\d]{3,9})\.?(?:[-./ ]+(\d{1,2}))?(?:[-,./ ]+\d{4})?")
_SERIAL_DAYS = range(40_000, 60_000)


def range_behind(cell: str, next_roll: int) -> tuple[int, int] | None:
    """The range that was probably typed, if the cell is a date. `next_roll` follows the row before."""
    numbers = _numbers(cell)
    pairs = [(low, high) for low in numbers for high in numbers if low < high] or [(n, n) for n in numbers]
    if cell.isdecimal() and next_roll > 31:
        return None
    return next((pair for pair in pairs if pair[0] == next_roll), pairs[0] if pairs else None)


def _numbers(cell: str) -> list[int]:
    if cell.isdecimal():
        if len(cell) != 5 or int(cell) not in _SERIAL_DAYS:
            return []
        date = datetime.date(1899, 12, 30) + datetime.timedelta(int(cell))
        return [date.month, date.day]
    if found := _NUMERIC.fullmatch(cell):
        parts = [int(found[group]) for group in (1, 3, 4)]
        return parts[1:] if len(found[1]) == 4 else parts[:2]
    if (found := _NAMED.fullmatch(cell.casefold())) and (found[1] or found[3]):
        for month, starts in enumerate(_MONTHS, 1):
            if found[2].startswith(tuple(starts.split())):
                return [month, int(found[1] or found[3])]
    return []


def turned_to_date(cell: str, typed: str, span: Span) -> Diagnostic:
    return error(
        "range-as-date",
        f'"{cell}" is a date, and a range of rolls belongs here',
        span,
        f"format the column as text and type {typed} again, or type '{typed} with the apostrophe",
        detail=f"A spreadsheet turns a range such as {typed} into a date.",
    )

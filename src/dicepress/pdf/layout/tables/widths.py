"""Shares a table's width among its columns, so that it comes out as short as it can."""

from dataclasses import dataclass, field
from math import ceil

SAFETY = 0.6
"""Pixels added to each measurement, against kerning that widens."""
_AS_SHORT = 1.08


@dataclass
class Column:
    least: float = 0
    """The width of its longest word, with padding."""
    cells: list[float] = field(default_factory=list)
    """The width of each cell's longest line, with padding."""
    kind: str = ""
    """"die", "number", or empty for words."""

    @property
    def most(self) -> float:
        return max([self.least, *self.cells])


def share(columns: list[Column], room: float) -> list[float]:
    """Each column's width. They add up to `room` unless all the text fits in less."""
    most = [column.most for column in columns]
    if sum(most) <= room:
        return most
    least = [column.least for column in columns]
    if sum(least) >= room:
        return _capped(least, room)
    # Columns of prose wrap to about the same number of lines, and short ones do not wrap at all.
    usual = [sum(column.cells) / max(1, len(column.cells)) for column in columns]
    bulk = [0.7 * mean + 0.3 * widest for mean, widest in zip(usual, most, strict=True)]

    def at(scale: float) -> list[float]:
        return [
            min(high, max(low, scale * weight**0.62))
            for low, high, weight in zip(least, most, bulk, strict=True)
        ]

    low, high = 0.0, room
    for _ in range(24):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(at(middle)) < room else (low, middle)
    return at(low)


def lines_in(columns: list[Column], widths: list[float]) -> int:
    """About how many lines tall the table is."""
    rows = max(len(column.cells) for column in columns)
    return sum(
        max(
            1 if column.cells[row] <= width else ceil(column.cells[row] * 1.1 / max(width, 1))
            for column, width in zip(columns, widths, strict=True)
            if row < len(column.cells)
        )
        for row in range(rows)
    )


def _capped(widths: list[float], room: float) -> list[float]:
    """Narrows only the widest columns, so that as few words as possible break."""
    left = room
    for taken, width in enumerate(sorted(widths)):
        cap = left / (len(widths) - taken)
        if width > cap:
            return [min(each, cap) for each in widths]
        left -= width
    return widths


def merged(tables: list[list[Column]]) -> list[Column]:
    """The columns of one table that had all these tables' rows."""
    return [
        Column(
            max(each.least for each in alike), [cell for each in alike for cell in each.cells], alike[0].kind
        )
        for alike in zip(*tables, strict=True)
    ]


def is_no_worse(columns: list[Column], widths: list[float], room: float) -> bool:
    """Whether the table is about as short at these widths as at its own best."""
    fits = all(column.least <= width + SAFETY for column, width in zip(columns, widths, strict=True))
    return fits and lines_in(columns, widths) <= _AS_SHORT * lines_in(columns, share(columns, room))


def stretched(columns: list[Column], room: float) -> list[float]:
    """Spare room goes mostly to the wide columns, and little to the die, which stays beside its result."""
    widths = share(columns, room)
    weights = [
        (width**1.5 + 1e-6) * (0.12 if column.kind == "die" else 1)
        for width, column in zip(widths, columns, strict=True)
    ]
    spare = (room - sum(widths)) / sum(weights)
    return [width + spare * weight for width, weight in zip(widths, weights, strict=True)]

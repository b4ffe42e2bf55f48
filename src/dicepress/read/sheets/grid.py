"""A sheet as lines of text cells, whatever file it came from."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from dicepress.model.diagnostic import Diagnostic, ProblemError, Span
from dicepress.model.limits import EXPANSIONS, TABLE_ROWS
from dicepress.read.yaml.spacing import too_many_rows, too_many_values

MOST_LINES = TABLE_ROWS + 1
"""With the header."""


class Line(NamedTuple):
    number: int
    cells: tuple[str, ...]

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    lines: list[Line]
    name: str = ""
    """The sheet's, in a workbook."""
    delimiter: str = ""

    def placed(self, problem: Diagnostic) -> Diagnostic:
        """A workbook has no line to quote, so the problem names the sheet."""
        if not self.name:
            return problem
        where = f'This is row {problem.span.line} of the sheet "{self.name}".'
        return replace(problem, detail=f"{problem.detail} {where}".strip())


def tidy_lines(rows: Iterable[tuple[int, Iterable[str]]], path: str) -> list[Line]:
    """Without empty rows and columns, or spaces round cells. Raises ProblemError past the limits."""
    stripped = (Line(number, _trimmed(cells)) for number, cells in rows)
    lines, size = [], 0
    for line in islice((line for line in stripped if line.cells), MOST_LINES + 1):
        lines.append(line)
        if (size := size + len(line.cells)) > 2 * EXPANSIONS:
            raise ProblemError(too_many_values(Span(path, line.number)))
    if len(lines) > MOST_LINES:
        raise ProblemError(too_many_rows(Span(path, lines[0].number)))
    return without_empty_columns(lines)


def without_empty_columns(lines: list[Line]) -> list[Line]:
    used = sorted({column for line in lines for column, cell in enumerate(line.cells) if cell})
    if used and used[-1] >= len(used):
        return [Line(line.number, _trimmed(map(line.cell, used))) for line in lines]
    return lines


def _trimmed(cells: Iterable[str]) -> tuple[str, ...]:
    texts = [cell.strip().strip("\u200b") for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    return tuple(texts)

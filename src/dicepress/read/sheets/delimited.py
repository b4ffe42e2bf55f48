"""CSV and TSV, parted by whatever the spreadsheet's locale chose."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from dicepress.model.diagnostic import Diagnostic, ProblemError, Span, error
from dicepress.model.limits import EXPANSIONS, FILE_BYTES
from dicepress.read.files import read_text, unfenced
from dicepress.read.sheets.grid import Grid, Line, tidy_lines
from dicepress.read.sources import suffix
from dicepress.read.yaml.spacing import too_many_rows

_DECLARED = re.compile(r'"?sep=(.)"?[^\S\n]*\n', re.IGNORECASE)
_GUARDED = re.compile(r"""="(.*)"|'(?=[-+=@\t]|\d[\d\s–+-]*$)(.*)""", re.DOTALL)
_ERROR = re.compile(r"#(?:REF!|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|N/A)")
_SAMPLE = 60


def read_delimited(root: Path, path: str, problems: list[Diagnostic]) -> list[Grid]:
    text, faults = read_text(root, path)
    problems += faults
    text = unfenced(text)
    csv.field_size_limit(FILE_BYTES)
    if declared := _DECLARED.match(text):
        delimiter, text = declared[1], text[declared.end() - 1 :]
    else:
        delimiter = _delimiter(text[:100_000], "\t,;|" if suffix(path) == ".tsv" else ",;\t|")
    lines = tidy_lines(_rows(text, delimiter, path), path)
    if "#" in text:
        problems += islice(_error_cells(lines, path), _SAMPLE)
    return [Grid(lines, delimiter=delimiter)]


def _error_cells(lines: list[Line], path: str) -> Iterator[Diagnostic]:
    for line in lines:
        for cell in filter(_ERROR.fullmatch, line.cells):
            hint = "mend the formula in the spreadsheet, and save the file again"
            yield error("sheet-cell", f"a cell shows the error {cell}", Span(path, line.number), hint)


def _reader(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)


def _delimiter(text: str, candidates: str) -> str:
    """The one that parts the most lines into the same number of cells. A list of one column has none."""

    def agreement(delimiter: str) -> tuple[float, bool]:
        rows = list(islice((row for row in _reader(text, delimiter) if "".join(row).strip()), _SAMPLE))
        widths = Counter(len(row) for row in rows if len(row) > 1)
        parted = widths.total()
        if not parted or parted < min(len(rows) / 2, len(rows) - 1):
            return 0, False
        return (parted + max(widths.values()) / 2) / len(rows), delimiter != ","

    best = max(candidates, key=agreement)
    return best if agreement(best)[0] else "\0"


def _rows(text: str, delimiter: str, path: str) -> Iterator[tuple[int, list[str]]]:
    """A line whose quotes are part of its words, such as `"Help!" he cries`, keeps them."""
    if text.count("\n") > 2 * EXPANSIONS:
        raise ProblemError(too_many_rows(Span(path)))
    lines = text.split("\n")
    mark = re.escape(delimiter)
    cell = re.compile(rf' *"((?:[^"]|"")*+)" *(?={mark}|\n|\Z)|([^\n{mark}]*)')
    place, number = 0, 1
    while number <= len(lines):
        line, first = lines[number - 1], number
        if '"' not in line:
            cells, place, number = line.split(delimiter), place + len(line) + 1, number + 1
        else:
            cells, start = [], place
            while (found := cell.match(text, place)) and (place == start or text[place - 1] == delimiter):
                if found[1] is None and found[2].lstrip().startswith('"') and found[2].count('"') == 1:
                    message = "this quote is never closed"
                    hint = 'end the cell with a quote; a quote within a quoted cell is typed twice: ""'
                    raise ProblemError(error("csv-syntax", message, Span(path, first), hint))
                cells.append(found[2] if found[1] is None else found[1].replace('""', '"'))
                place = found.end() + 1
                if place > len(text):
                    break
            number += text.count("\n", start, place - 1) + 1
        if any(cells):
            yield first, [_unguarded(each) if each[:1] in "'=" else each for each in cells]


def _unguarded(cell: str) -> str:
    """`'3-5` and `="3-5"` are how people stop a spreadsheet from making a date or a formula."""
    found = _GUARDED.fullmatch(cell)
    return cell if not found else found[2] if found[1] is None else found[1]

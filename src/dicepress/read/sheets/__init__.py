"""Tables and records kept in CSV, TSV or XLSX files."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from dicepress.model.diagnostic import Diagnostic, ProblemError, Span, warning
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.sheets.delimited import read_delimited
from dicepress.read.sheets.meaning import interpret
from dicepress.read.sheets.workbook import read_workbook
from dicepress.read.sources import suffix


def read_sheets(root: Path, path: str, problems: list[Diagnostic]) -> Iterator[Table | RecordSet]:
    """A file of one sheet is named after the file. In a workbook of several, each is `file/sheet`."""
    before = len(problems)
    try:
        reader = read_workbook if suffix(path) == ".xlsx" else read_delimited
        grids = [grid for grid in reader(root, path, problems) if grid.lines]
    except ProblemError as refusal:
        problems += refusal.problems
        return
    if not grids and len(problems) == before:
        problems.append(warning("no-content", "this sheet is empty", Span(path), "fill it in, or remove it"))
    stem = PurePosixPath(path).stem
    for grid in grids:
        id = stem if len(grids) == 1 else f"{stem}/{'-'.join(grid.name.casefold().split())}"
        faults: list[Diagnostic] = []
        yield interpret(id, grid, path, faults)
        problems += map(grid.placed, faults)

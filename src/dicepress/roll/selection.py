"""Filters and sorts records for printing, by the same conditions as slots."""

from dicepress.model.diagnostic import Span
from dicepress.model.project import Project
from dicepress.model.record import Record, RecordSet
from dicepress.read.selection import read_condition, read_order
from dicepress.roll.operators import sort_key
from dicepress.roll.roller import Roller


def select_records(project: Project, records: RecordSet, where: str, sort: str, span: Span) -> list[Record]:
    """`where` is a condition, and `sort` lists fields, as in `-level,name`. Raises `ProblemError`."""
    frame = Roller(project, project.seed).frame(span)
    row_set = frame.run.library.row_set(records)
    rows = list(range(len(records.rows)))
    if condition := read_condition(project, records, where, span):
        rows = [
            row
            for row in rows
            if frame.but(candidate=row_set.candidate(row), counts={}).evaluate(condition).is_true
        ]
    for key, downwards in reversed(read_order(records, sort, span)):
        rows.sort(key=lambda row: sort_key(row_set.candidate(row).get(key)), reverse=downwards)
    return [records.rows[row] for row in rows]

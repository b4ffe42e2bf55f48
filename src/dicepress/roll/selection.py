"""Filters and sorts records for printing, by the same conditions as slots."""

from dicepress.model.data import Scalar
from dicepress.model.diagnostic import ProblemError, Span, did_you_mean, error
from dicepress.model.project import Project
from dicepress.model.record import Record, RecordSet
from dicepress.roll.operators import sort_key
from dicepress.roll.parts import work_out
from dicepress.roll.roller import Roller
from dicepress.slots import name_key, parse_bare


def select_records(project: Project, records: RecordSet, where: str, sort: str, span: Span) -> list[Record]:
    """`where` is a condition, and `sort` lists fields, as in `-level,name`. Raises `ProblemError`."""
    frame = Roller(project, project.seed).frame(span)
    deck = frame.run.library.deck(records)
    rows = list(range(len(records.rows)))

    def known(name: str, advice: str) -> str:
        if name_key(name) not in deck.keys:
            hint = did_you_mean(name, deck.keys) or advice
            raise ProblemError(
                error("unknown-reference", f'"{records.id}" has no field "{name}"', span, hint)
            )
        return name_key(name)

    if where.strip() and rows:
        condition = Scalar(where, span)
        frames = [frame.but(candidate=deck.candidate(row), counts={}) for row in rows]
        rows = [row for row in rows if work_out(condition, frames[row], testing=True).holds]
        for expr in parse_bare(where, True).walk():
            if expr.kind == "name" and expr.text != "it" and not project.find(expr.text):
                known(expr.text, f"""if it is text, put it in double quotes: where='... "{expr.text}"'""")
    for name in reversed([name.strip() for name in sort.split(",") if name.strip()]):
        key = known(name.lstrip("+-"), "its fields are: " + ", ".join(deck.keys))
        rows.sort(key=lambda row: sort_key(deck.candidate(row).get(key)), reverse=name.startswith("-"))
    return [records.rows[row] for row in rows]

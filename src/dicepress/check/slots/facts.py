"""Facts that are not declared, and rows whose facts keep them from ever coming up."""

from collections.abc import Iterator

from dicepress.model.diagnostic import Diagnostic, Span, did_you_mean, error, warning
from dicepress.model.facts import FACTS, RowFacts
from dicepress.model.project import Project
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.values import key_name, shorten
from dicepress.roll.facts import claims_of
from dicepress.slots import name_key


def check_facts(project: Project) -> Iterator[tuple[str, Diagnostic]]:
    """Pairs of an id and a problem in that item's facts."""
    if not project.facts:
        return
    items: list[Table | RecordSet] = [*project.tables.values(), *project.records.values()]
    rows = [(item.id, row.facts) for item in items for row in item.rows if row.facts]
    stated = {name_key(name) for _, row in rows for name in row.states}
    for id_, row in rows:
        undeclared = (
            _undeclared(project, name, row.span) for name in (*row.states, *row.rules_out, *row.needs)
        )
        yield from (
            (id_, problem) for problem in (*undeclared, *_impossible(project, row, stated)) if problem
        )
    for table in project.tables.values():
        if problem := _printed_column(project, table):
            yield table.id, problem


def not_as_declared(project: Project, name: str, span: Span) -> Diagnostic | None:
    """For a name in a slot. That is compared as text, so a hyphen cannot stand for a space."""
    fact = project.facts.get(name_key(name))
    if fact and fact.name.lower() != name.lower():
        return error("unknown-fact", f'there is no fact called "{name}"', span, f'write "{fact.name}"')
    return _undeclared(project, name, span)


def _undeclared(project: Project, name: str, span: Span) -> Diagnostic | None:
    if name_key(name) in project.facts:
        return None
    near = did_you_mean(name, (fact.name for fact in project.facts.values()))
    home = next(iter(project.facts.values())).span.file
    hint = f'declare it under "facts:", as in {home}'
    usage = 'a row may say "FACT", "not FACT" or "needs FACT", with commas between'
    hints = (near,) if near else (hint, usage * (" " in name))
    return error("unknown-fact", f'there is no fact called "{shorten(name)}"', span, *hints)


def _impossible(project: Project, row: RowFacts, stated: set[str]) -> Iterator[Diagnostic]:
    claims = claims_of(row, project.facts)
    excluded = {*claims.rules_out, *(rival for key in claims.needs for rival in project.facts[key].rivals)}
    if key := next((key for key in (*claims.states, *claims.needs) if key in excluded), None):
        verb = "states" if key in claims.states else "needs"
        message = f'this row both {verb} and rules out "{project.facts[key].name}"'
        detail = "Only one fact of a set can hold." if project.facts[key].rivals else ""
        yield error("bad-fact", message, row.span, "remove one of its facts", detail=detail)
    for key in claims.needs:
        if key not in stated:
            name = project.facts[key].name
            message = f'this row needs "{name}", which no row states, so it never comes up'
            yield warning(
                "bad-fact", message, row.span, f'add "facts: {name}" to a row that is rolled before it'
            )


def _printed_column(project: Project, table: Table) -> Diagnostic | None:
    """A Markdown table is printed as it is typed, so it has no place for facts."""
    at = next((at for at, name in enumerate(table.columns) if key_name(name) == FACTS), None)
    if at is None or not any(
        name_key(cell) in project.facts for row in table.rows for cell in row.cells[at:][:1]
    ):
        return None
    message = f'the column "{table.columns[at]}" is printed like any other, and states no facts'
    hint = 'keep the table in a YAML file, and give each row the key "facts", which "columns" does not list'
    return warning("bad-fact", message, table.span, hint)

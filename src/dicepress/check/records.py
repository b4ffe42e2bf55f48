"""Fields that name other records, and the records that publications ask for."""

from collections.abc import Iterator

from dicepress.check.rule_compiler import Library
from dicepress.check.rule_operations import RuleError, name_key
from dicepress.model.diagnostic import Diagnostic, did_you_mean, error, warning
from dicepress.model.project import Project
from dicepress.model.record import Field, RecordSet

_MOST_HINTS = 50


def check(project: Project) -> Iterator[Diagnostic]:
    library = Library(project)
    for publication in project.publications.values():
        for name in publication.records:
            try:
                library.records(name)
            except RuleError as fault:
                yield error("unknown-reference", fault.message, publication.span, fault.hint)
    for records in project.records.values():
        for field in (field for field in records.fields if field.refers_to):
            try:
                yield from _check_field(records, field, library)
            except RuleError as fault:
                detail = f'The field "{field.name}" refers to them.'
                yield error("unknown-reference", fault.message, records.span, fault.hint, detail=detail)


def _check_field(records: RecordSet, field: Field, library: Library) -> Iterator[Diagnostic]:
    target = library.records(field.refers_to)
    known = library.by_name(target)
    faults = 0
    for record in records.rows:
        value = record.values.get(field.name, ())
        is_open = not (records.secret or field.secret or record.secret)
        for name in value if isinstance(value, tuple) else (value,):
            named = known.get(name_key(name))
            if named and (named.secret or target.secret or target.fields[0].secret) and is_open:
                yield warning(
                    "secret-reference",
                    f'an open record names "{name}", which is secret',
                    record.span,
                    f'give this record, or its field "{field.name}", "secret: true"',
                    detail="Players will read the name.",
                )
            elif named is None:
                faults += 1
                yield error(
                    "unknown-reference",
                    f'there is no "{name}" among the records "{target.id}"',
                    record.span,
                    (faults <= _MOST_HINTS and did_you_mean(str(name), known)) or f'add it to "{target.id}"',
                    detail=f'The field "{field.name}" must name one of them.',
                )

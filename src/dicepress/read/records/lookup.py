"""Finds the record that `:record[...]` names."""

from collections import defaultdict

from dicepress.model.diagnostic import ProblemError, Span, did_you_mean, error
from dicepress.model.document import Node
from dicepress.model.project import Project
from dicepress.model.record import Record, RecordSet
from dicepress.model.slugs import slug
from dicepress.model.text import Text

Found = tuple[RecordSet, Record]


class RecordNames:
    """A record goes by its name or its `id` field, in any case, alone or after its set's id and a slash."""

    def __init__(self, project: Project) -> None:
        self._found: dict[str, list[Found]] = defaultdict(list)
        for records in project.records.values():
            steps = records.id.split("/")
            prefixes = ["", *("/".join(steps[start:]) + "/" for start in range(len(steps)))]
            for row in records.rows:
                for key in {_key(prefix + name) for name in _names(records, row) for prefix in prefixes}:
                    self._found[key].append((records, row))

    def find(self, name: str, span: Span) -> Found:
        """Raises `ProblemError` unless just one record has this name."""
        found = self._found.get(_key(name), [])
        if len(found) == 1:
            return found[0]
        if not found:
            known = (each for group in self._found.values() for entry in group for each in _names(*entry))
            hint = did_you_mean(name, known) or "give the name of a record, as it is in its first field"
            raise ProblemError(error("unknown-reference", f'there is no record "{name}"', span, hint))
        sets = list(dict.fromkeys(records.id for records, _ in found))
        choices = " or ".join(f'":record[{each}/{name}]"' for each in sets)
        hint = f"did you mean {choices}?" if len(sets) > 1 else 'give each an "id" field, and use that'
        detail = "They are at " + " and ".join(str(row.span) for _, row in found[:5]) + "."
        message = f'{len(found)} records are called "{name}"'
        raise ProblemError(error("ambiguous-reference", message, span, hint, detail=detail))

    def is_secret(self, name: str) -> bool:
        """Whether players may not know of a record with this name."""
        return any(is_secret_record(*found) for found in self._found.get(_key(name), ()))


def is_secret_record(records: RecordSet, row: Record) -> bool:
    return records.secret or row.secret or records.fields[0].secret


def _key(name: str) -> str:
    return "/".join(slug(part) or part.strip() for part in name.replace("_", " ").split("/"))


def _names(records: RecordSet, row: Record) -> list[str]:
    fields = [records.fields[0], *(field for field in records.fields if field.name.casefold() == "id")]
    names: list[str] = []
    for value in (row.printed[field.name] for field in fields if field.name in row.printed):
        names += (
            [value.plain, Node("p", {}, value.nodes).open_text()] if isinstance(value, Text) else [str(value)]
        )
    return names

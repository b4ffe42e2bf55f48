"""Typed lists, such as monsters and gear, from YAML or from a sheet."""

from collections.abc import Mapping
from dataclasses import dataclass

from dicepress.model.data import Data, Entries, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, did_you_mean, error
from dicepress.model.facts import FACTS
from dicepress.model.record import Record, RecordSet, Value
from dicepress.read.facts import read_row_facts
from dicepress.read.markdown import read_inline
from dicepress.read.records.fields import FieldSpec, infer_fields, misspelt_fields, read_fields
from dicepress.read.records.rules import read_rules
from dicepress.read.records.values import field_value
from dicepress.read.secret_keys import has_mistyped_secret, is_false, read_secret
from dicepress.read.typed import read_form
from dicepress.read.values import (
    entries_of,
    is_empty,
    key_name,
    keys_of,
    shorten,
    title_from,
    weight_of,
    wrong_value,
)


@dataclass(frozen=True)
class RecordKeys:
    """A typed list, such as monsters, spells or gear."""

    rows: Data | None = None
    """The records: each a mapping, or a list of its fields in order."""
    fields: Data | None = None
    """Each field's name and type. Left out, they follow from the rows."""
    title: str = ""
    """The printed title."""
    rules: Data | None = None
    """What every record must satisfy."""
    weighted_by: Data | None = None
    """The integer field that weights a draw."""
    secret: bool = False
    """Leave all of them out for players."""


def read_records(
    name: Scalar, data: Data, problems: list[Diagnostic], *, uses_facts: bool = False
) -> RecordSet:
    keys = (
        RecordKeys(data)
        if isinstance(data, Items)
        else read_form(RecordKeys, data, "a set of records", problems)
    )
    specs = read_fields(keys.fields, problems) if keys.fields else []
    rows = _listed(keys.rows, specs[0].field.name if specs else "name", problems)
    if not specs:
        specs = [
            spec for spec in infer_fields(rows) if not (uses_facts and key_name(spec.field.name) == FACTS)
        ]
        problems += misspelt_fields(rows)
    if keys.rows is None and keys.fields is None:
        message = f'the records "{name.text}" have no rows'
        problems.append(error("missing-key", message, name.span, 'add "rows:", and each record below it'))
    reader = _RecordReader(specs, _weighting(keys.weighted_by, specs, problems), uses_facts, problems)
    return RecordSet(
        id=name.text,
        title=read_inline(keys.title or title_from(name.text)),
        span=name.span,
        fields=tuple(spec.field for spec in specs),
        rows=tuple(reader.read(row) for row in rows) if specs else (),
        secret=keys.secret,
        rules=read_rules(keys.rules, problems) if keys.rules else (),
    )


def _listed(rows: Data | None, first: str, problems: list[Diagnostic]) -> list[Data]:
    """Records may also be typed under their names: `Wolf: {level: 1}`."""
    if isinstance(rows, Items):
        return list(rows.items)
    if isinstance(rows, Scalar):
        problems.append(wrong_value(rows, "rows", "a list", 'start each record with "- name: ..."'))
    listed: list[Data] = []
    for name, row in entries_of(rows, "rows", problems) if isinstance(rows, Entries) else ():
        if isinstance(row, Entries):
            own = () if row.get(first.casefold()) else ((Scalar(first, name.span), name),)
            listed.append(Entries((*own, *row.entries), name.span))
        else:
            listed.append(Items((name, *(row.items if isinstance(row, Items) else (row,))), name.span))
    return listed


def _weighting(data: Data | None, specs: list[FieldSpec], problems: list[Diagnostic]) -> str:
    if data is None:
        return ""
    names = {key_name(spec.field.name): spec.field.name for spec in specs if spec.field.type == "integer"}
    text = data.text if isinstance(data, Scalar) else ""
    if key_name(text) not in names:
        problems.append(
            wrong_value(data, "weighted_by", "the name of an integer field", did_you_mean(text, names))
        )
    return names.get(key_name(text), "")


class _RecordReader:
    def __init__(
        self, specs: list[FieldSpec], weighted_by: str, uses_facts: bool, problems: list[Diagnostic]
    ) -> None:
        self.specs, self.weighted_by, self.problems = specs, weighted_by, problems
        self.names = [spec.field.name for spec in specs]
        self.lists = [spec.field.name for spec in specs if spec.field.type == "list"]
        types = {key_name(spec.field.name): spec.field for spec in specs}
        self.own = [key for key in ("weight", "secret", *[FACTS] * uses_facts) if key not in types]
        self.secret_field = (
            types["secret"].name if "secret" in types and types["secret"].type == "boolean" else ""
        )

    def read(self, data: Data) -> Record:
        before = len(self.problems)
        given = self._given(data)
        misspelt = len(self.problems) > before
        values: dict[str, Value] = {}
        missing = []
        for spec in self.specs:
            name = spec.field.name
            if name in given and not is_empty(given[name]):
                value = field_value(spec, given[name], self.problems)
            else:
                value = spec.default
                missing += [name] if value is None and not spec.field.optional else []
            if value is not None:
                values[name] = value
        if missing and not misspelt:
            self.problems.append(self._lacking(values, missing, data))
        unread = {
            name: read_inline(typed.text)
            for name in self.names
            if name not in values and isinstance(typed := given.get(name), Scalar) and typed.text.strip()
        }
        weight, secret = self._weight(given, values), self._secret(data, given, values)
        lines = {
            name: at for name, typed in given.items() if (at := typed.span.line) and at != data.span.line
        }
        split = tuple(name for name in self.lists if isinstance(given.get(name), Scalar))
        facts = read_row_facts(given.get(FACTS), self.problems) if FACTS in self.own else None
        return Record(values, data.span, weight, secret, unread, lines, split, facts)

    def _given(self, data: Data) -> Mapping[str, Data]:
        if isinstance(data, Entries):
            return keys_of(data, "these records", [*self.names, *self.own], self.problems)
        items = data.items if isinstance(data, Items) else (data,)
        if len(items) > len(self.names):
            message = f"this record has {len(items)} values, and there are {len(self.names)} fields"
            hint = "put quotes round a value that holds a comma"
            detail = f"The fields are {', '.join(self.names)}."
            self.problems.append(error("extra-cells", message, data.span, hint, detail=detail))
        return dict(zip(self.names, items, strict=False))

    def _lacking(self, values: Mapping[str, Value], missing: list[str], data: Data) -> Diagnostic:
        who = f'"{shorten(str(values[self.names[0]]))}"' if self.names[0] in values else "this record"
        hint = f'add "{missing[0]}: ...", or make the field optional'
        return error("missing-field", f"{who} has no {' and no '.join(missing)}", data.span, hint)

    def _weight(self, given: Mapping[str, Data], values: Mapping[str, Value]) -> int:
        weight = values.get(self.weighted_by)
        if "weight" in self.own and "weight" in given:
            weight = weight_of(given["weight"], self.problems)
        return max(weight, 0) if isinstance(weight, int) else 1

    def _secret(self, data: Data, given: Mapping[str, Data], values: Mapping[str, Value]) -> bool:
        known = [*self.names, *self.own]
        if "secret" in self.own:
            return read_secret(data, known, self.problems)
        typed = given.get(self.secret_field)
        unreadable = typed is not None and not is_empty(typed) and not is_false(typed)
        return values.get(self.secret_field) is True or unreadable or has_mistyped_secret(data, known)

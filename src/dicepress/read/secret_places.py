"""The places in a table, a set of records or a generator where a key `secret` is read."""

import re
from collections.abc import Iterator, Sequence
from typing import get_args

from dicepress.model.data import Data, Entries, Items, Scalar
from dicepress.model.generator import Generator
from dicepress.model.maps import KINDS, Entry
from dicepress.model.project import Rollable
from dicepress.model.record import RecordSet
from dicepress.read.maps.forms import keys_for
from dicepress.read.secret_keys import is_secret_name, mentions_secret
from dicepress.read.values import key_name
from dicepress.read.yaml.as_markdown import is_named_entry
from dicepress.read.yaml.walk import all_scalars, children_of, entries_in, value_under


def keys_taken(item: Rollable, data: Data) -> Iterator[Scalar]:
    """The keys of each mapping in which `secret` has a meaning."""
    rows = value_under(data, "rows") or data
    if isinstance(item, Generator):
        holders = [*_fields_of_generator(data), *_map_entries(item, value_under(data, "map"))]
        yield from _own_secret_fields(item, data)
    elif isinstance(item, RecordSet):
        named = isinstance(rows, Entries)
        holders = [*_field_types(data), *(row for row in children_of(rows) if named or _is_row(row))]
        holders += _named_entries(item, rows)
    else:
        holders = list(_table_rows(rows))
    for holder in (data, *holders):
        yield from (key for key, _ in entries_in(holder))


def _field_types(records: Data) -> Sequence[Data]:
    fields = value_under(records, "fields")
    if isinstance(fields, Items):
        return [kind for field in fields.items for kind in children_of(field)]
    return children_of(fields)


def _named_entries(records: RecordSet, rows: Data) -> Iterator[Data]:
    """The items of list fields that have a name and a description, as a creature's actions do."""
    lists = {key_name(field.name) for field in records.fields if field.type == "list"}
    for key, value in (pair for row in children_of(rows) for pair in entries_in(row)):
        if key_name(key.text) in lists and isinstance(value, Items):
            yield from filter(is_named_entry, value.items)


def _is_row(data: Data) -> bool:
    """`- secret: true` is no row, and `- secret: true` with its `text:` below is one."""
    return any(not is_secret_name(key.text) for key, _ in entries_in(data))


def _table_rows(rows: Data) -> Iterator[Data]:
    for row in children_of(rows):
        if _is_row(row) and not _is_numbered(row):
            yield row
        elif not isinstance(row, Scalar):
            yield from _table_rows(row)


def _is_numbered(data: Data) -> bool:
    """Whether it is a row such as `- 1-2: text`, or holds rows for a second die."""
    return any(key.text.lstrip("<>=-")[:1].isdigit() for key, _ in entries_in(data))


def _fields_of_generator(data: Data | None) -> Iterator[Data]:
    """Each field in its long form, at any depth below a generator, a field or a map's entry."""
    for key in ("parameters", "fields"):
        yield from _long_forms(value_under(data, key))


def _long_forms(group: Data | None) -> Iterator[Data]:
    for field in children_of(group):
        if value_under(field, "text") is None and value_under(field, "fields") is None:
            yield from _long_forms(field)
        else:
            yield field
            yield from _fields_of_generator(field)


def _own_secret_fields(generator: Generator, data: Data) -> Iterator[Scalar]:
    """A field or a parameter that is called `secret` is meant as one, if the generator may use it."""
    named = [part for top in (*generator.parameters, *generator.fields) for part in top.walk()]
    conditions = [part.condition.text for part in named if part.condition]
    slots = [slot for scalar in all_scalars(data) for slot in re.findall(r"\$\{[^{}]*", scalar.text)]
    if any(mentions_secret(re.sub(r"secret +\w+", "", slot)) for slot in (*slots, *conditions)):
        for key in ("parameters", "fields"):
            yield from (name for name, _ in entries_in(value_under(data, key)))
    elif generator.template:
        yield from (name for name, _ in entries_in(value_under(data, "parameters")))


def _map_entries(generator: Generator, settings: Data | None) -> Iterator[Data]:
    hints = keys_for(KINDS[generator.kind]) if generator.kind in KINDS else {}
    for key, value in entries_in(settings):
        hint = hints.get(key_name(key.text))
        listed = any(map(_is_entry, get_args(hint)))
        for entry in children_of(value) if listed else [value] * _is_entry(hint):
            yield entry
            yield from _fields_of_generator(entry)


def _is_entry(hint: object) -> bool:
    return isinstance(hint, type) and issubclass(hint, Entry)

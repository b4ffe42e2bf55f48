"""Reads the facts that a file declares, and those that a row states, rules out or needs."""

import re
from collections.abc import Iterator
from dataclasses import replace

from dicepress.model.data import Data, Entries, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, Span, error
from dicepress.model.facts import FACTS, Fact, RowFacts
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.values import is_empty, key_name, shorten, text_of, wrong_value
from dicepress.slots import name_key

DECLARATION = re.compile(r"""^["']?facts["']? *:""", re.IGNORECASE | re.MULTILINE)

_NAME = re.compile(r"\w[\w '’-]{0,79}")
_VERB = re.compile(r"(needs|not)\s+(.*)", re.IGNORECASE | re.DOTALL)


def declared_facts(section: Data, problems: list[Diagnostic]) -> Iterator[Fact]:
    """Under a name stands a list, which is a set of rivals, or else a note on the fact of that name."""
    if isinstance(section, Scalar) and not is_empty(section):
        hint = 'below "facts:", write each set on an indented line, as in "floor: [dry, flooded]"'
        problems.append(wrong_value(section, FACTS, "a set of keys", hint))
    for item in section.items if isinstance(section, Items) else ():
        yield from declared_facts(item, problems) if isinstance(item, Entries) else _set_of([item], problems)
    for name, below in section.entries if isinstance(section, Entries) else ():
        if isinstance(below, Entries) and not below.typed:
            yield from _set_of([key for key, _ in below.entries], problems)
        else:
            yield from _set_of(list(below.items) if isinstance(below, Items) else [name], problems)


def _set_of(members: list[Data], problems: list[Diagnostic]) -> Iterator[Fact]:
    names = [name for member in members if (name := _declared_name(member, problems))]
    keys = [name_key(name.text) for name in names]
    for name, own in zip(names, keys, strict=True):
        yield Fact(name.text, name.span, tuple(key for key in keys if key != own))


def _declared_name(data: Data, problems: list[Diagnostic]) -> Scalar | None:
    text = text_of(data, "a fact", problems)
    if text is None:
        return None
    if verb := _VERB.fullmatch(text):
        message = f'a fact\'s name cannot start with "{verb[1]}", which is how a row asks about one'
        problems.append(error("bad-fact", message, data.span, f'call it "{shorten(verb[2])}"'))
    elif not _NAME.fullmatch(text):
        message = f'"{shorten(text)}" cannot be the name of a fact'
        problems.append(error("bad-fact", message, data.span, "use a few words, with no punctuation"))
    else:
        return Scalar(" ".join(text.split()), data.span)
    return None


def read_row_facts(data: Data | None, problems: list[Diagnostic]) -> RowFacts | None:
    """A list, or a text with commas."""
    if data is None:
        return None
    items = data.items if isinstance(data, Items) else (data,)
    return _row_facts(",".join(text_of(item, FACTS, problems) or "" for item in items), data.span, problems)


def _row_facts(typed: str, span: Span, problems: list[Diagnostic]) -> RowFacts | None:
    by_verb: dict[str, list[str]] = {"": [], "not": [], "needs": []}
    for phrase in filter(None, map(str.strip, re.split("[,;\n]", typed))):
        found = _VERB.fullmatch(phrase)
        verb, name = (found[1].lower(), found[2]) if found else ("", phrase)
        if second := _VERB.fullmatch(name):
            message = f'"{shorten(phrase)}" has both "{verb}" and "{second[1].lower()}"'
            hint = f'write "not {shorten(second[2])}" to rule it out, or "needs {shorten(second[2])}"'
            problems.append(error("bad-fact", message, span, hint))
        else:
            by_verb[verb].append(name)
    if not any(by_verb.values()):
        return None
    return RowFacts(span, tuple(by_verb[""]), tuple(by_verb["not"]), tuple(by_verb["needs"]))


def with_facts_column_read(sheet: Table | RecordSet, problems: list[Diagnostic]) -> Table | RecordSet:
    """A spreadsheet's column headed "Facts" becomes the facts of its rows."""
    if isinstance(sheet, Table):
        return _table_with_facts(sheet, problems)
    name = next((field.name for field in sheet.fields if key_name(field.name) == FACTS), None)
    if name is None or len(sheet.fields) == 1:
        return sheet
    rows = []
    for row in sheet.rows:
        cell = row.values.get(name, "")
        typed = ",".join(cell) if isinstance(cell, tuple) else str(cell)
        values = {field: value for field, value in row.values.items() if field != name}
        rows.append(replace(row, values=values, facts=_row_facts(typed, row.span, problems)))
    return replace(sheet, fields=tuple(each for each in sheet.fields if each.name != name), rows=tuple(rows))


def _table_with_facts(table: Table, problems: list[Diagnostic]) -> Table:
    at = next((at for at, name in enumerate(table.columns) if key_name(name) == FACTS), None)
    if at is None or len(table.columns) == 1:
        return table
    rows = tuple(
        replace(
            row,
            cells=row.cells[:at] + row.cells[at + 1 :],
            facts=_row_facts("".join(row.cells[at : at + 1]), row.span, problems),
        )
        for row in table.rows
    )
    earlier = table.earlier
    if earlier and earlier.table:
        earlier = replace(earlier, table=_table_with_facts(earlier.table, []))
    return replace(table, columns=table.columns[:at] + table.columns[at + 1 :], rows=rows, earlier=earlier)

"""A table or records as the keys of our own YAML, to be stored in an export's flags."""

from collections.abc import Callable
from itertools import groupby

from dicepress.exchange.labels import label
from dicepress.exchange.weights import outcomes
from dicepress.exchange.wording import named
from dicepress.model.project import Project
from dicepress.model.record import Field, RecordSet, Value
from dicepress.model.table import Row, Table
from dicepress.read.slots import parse_slot
from dicepress.slots import Slot, SlotError, split
from dicepress.slots.resolve import resolve
from dicepress.slots.tree import name_key

Portable = Callable[[str], str]


def typed_source(item: Table | RecordSet, project: Project, exported: set[str]) -> dict[str, object]:
    """A slot that needs anything but the `exported` ids is escaped, so that it shows as typed."""

    def portable(text: str) -> str:
        pieces = split(text)
        own = {name for piece in pieces if isinstance(piece, Slot) for name in _remembered(piece)}
        return "".join(piece if isinstance(piece, str) else slot(piece, own) for piece in pieces)

    def slot(piece: Slot, own: set[str]) -> str:
        names, typed = _free_names(piece), piece.typed
        if names is None:
            return f"\\{typed}"
        for name in sorted(name for name in names if name.casefold() not in own):
            found = resolve(project, name, item.span.file)
            if len(found) != 1 or found[0].id not in exported:
                return f"\\{piece.typed}"
            if resolve(project, name) != found or not _is_tail(name, found[0].id):
                # It meant that table only in its own file, or by a name that only the Markdown gave.
                if piece.source.strip() == name:
                    typed = f"${{[{name}]}}"
                if f"[{name}]" not in typed:
                    return f"\\{piece.typed}"
                typed = typed.replace(f"[{name}]", f"[{found[0].id}]")
        return typed

    keys = _table(item, portable) if isinstance(item, Table) else _records(item, portable, exported)
    return {
        key: value for key, value in {"title": item.title, "secret": item.secret, **keys}.items() if value
    }


def _is_tail(name: str, id: str) -> bool:
    return f"/{name_key(id)}".endswith(f"/{name_key(name)}")


def _remembered(slot: Slot) -> list[str]:
    try:
        return [
            part.text.casefold()
            for part in parse_slot(slot.source).walk()
            if part.kind in ("remember", "let")
        ]
    except SlotError:
        return []


def _free_names(slot: Slot) -> set[str] | None:
    """Those outside any `where`, which names a candidate's fields. None if the slot cannot be read."""
    try:
        pending = [parse_slot(slot.source)]
    except SlotError:
        return None
    names = set()
    while pending:
        part = pending.pop()
        names.add(named(part))
        if not (part.kind == "clause" and part.text in ("where", "sorted")):
            pending += part.parts
    return names - {""}


def _table(table: Table, portable: Portable) -> dict[str, object]:
    drawn = outcomes(table)
    unreached = {number for number, row in enumerate(table.rows) if row.ranges}.difference(*drawn)

    def cells(row: Row) -> object:
        texts = list(map(portable, row.cells))
        return texts if len(texts) > 1 else "".join(texts)

    rows: list[tuple[str, object, bool]] = []
    for (ranges, nested), run in groupby(table.rows, lambda row: (row.ranges, bool(row.second))):
        if nested:
            rows.append(
                (label(ranges), _rows([(label(row.second), cells(row), row.secret) for row in run]), False)
            )
        else:
            rows += [(label(ranges), cells(row), row.secret) for row in run]
    return {
        "description": portable(table.description),
        "dice": table.dice,
        "second_dice": table.second_dice,
        "columns": list(table.columns),
        "apart": table.apart,
        "modified": table.modified or (table.guessed and bool(unreached)),
        "gaps": "meant" * (table.allow_gaps or (table.guessed and () in drawn)),
        "overlaps": "meant" * table.allow_overlaps,
        "rows": _rows(rows),
    }


def _rows(rows: list[tuple[str, object, bool]]) -> object:
    """The rows as a mapping by their numbers, or as a list if two rows have the same numbers."""
    keyed = [(numbers, {"text": text, "secret": True} if secret else text) for numbers, text, secret in rows]
    if len(dict(keyed)) == len(keyed):
        return dict(keyed)
    if all(numbers != label(()) for numbers, _ in keyed):
        return [dict([pair]) for pair in keyed]
    return [
        {"roll": numbers, "text": text} | ({"secret": True} if secret else {})
        for numbers, text, secret in rows
    ]


def _records(records: RecordSet, portable: Portable, exported: set[str]) -> dict[str, object]:
    def declared(field: Field) -> dict[str, object]:
        refers_to = field.refers_to if field.refers_to in exported else ""
        keys = {"type": field.type, "label": field.label, "optional": field.optional, "secret": field.secret}
        return {key: value for key, value in (keys | {"refers_to": refers_to}).items() if value}

    def value(typed: Value) -> object:
        if isinstance(typed, tuple):
            return list(map(portable, typed))
        return portable(typed) if isinstance(typed, str) else typed

    names = {field.name for field in records.fields}
    weighted = any(row.weight != 1 for row in records.rows)
    by = (
        field.name
        for field in records.fields
        if all(row.values.get(field.name) == row.weight for row in records.rows)
    )
    weighted_by = next(by, "") if weighted else ""
    rows = [
        {name: value(typed) for name, typed in row.values.items()}
        | ({"weight": row.weight} if row.weight != 1 and not weighted_by else {})
        | ({"secret": True} if row.secret and "secret" not in names else {})
        for row in records.rows
    ]
    return {
        "fields": {field.name: declared(field) for field in records.fields},
        "weighted_by": weighted_by,
        "rows": rows,
    }

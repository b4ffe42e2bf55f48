"""The formats that a project's tables can be written in."""

from collections.abc import Callable

from dicepress.dice import DiceError
from dicepress.exchange.foundry.exporter import to_foundry_tables
from dicepress.exchange.json_data import to_json
from dicepress.exchange.losses import Loss
from dicepress.exchange.omissions import facts, footnotes, listed
from dicepress.exchange.roll20 import to_roll20
from dicepress.exchange.spreadsheet import to_csv
from dicepress.exchange.weights import outcome_weights
from dicepress.exchange.writing import Files
from dicepress.model.project import Project
from dicepress.model.record import RecordSet
from dicepress.model.table import Table

FORMATS: dict[str, Callable[[Project, list[Table | RecordSet], list[Loss]], Files]] = {
    "foundry": to_foundry_tables,
    "roll20": to_roll20,
    "csv": to_csv,
    "json": to_json,
}
"""Each takes the project, what to export and a list to add its losses to, and gives the files to write."""


def exportable(project: Project, losses: list[Loss]) -> list[Table | RecordSet]:
    """The tables and records whose odds can be counted. If one file was asked for, only those in it."""
    items: list[Table | RecordSet] = []
    for item in project.rollables():
        if project.lone_file not in ("", item.span.file):
            continue
        if not isinstance(item, Table | RecordSet):
            losses.append(Loss("Generators are left out", item.id, item.span))
        elif item.rows and _countable(item):
            items.append(item)
            if isinstance(item, Table) and item.doubts:
                kind = 'Tables whose text may ask for other odds have those of a plain roll; see "check"'
                losses.append(Loss(kind, item.id, item.span))
        else:
            losses.append(
                Loss("Tables with no rows, or whose odds cannot be counted, are left out", item.id, item.span)
            )
    losses += footnotes(project, items)
    losses += listed(items, facts)
    return items


def _countable(item: Table | RecordSet) -> bool:
    try:
        return isinstance(item, RecordSet) or bool(outcome_weights(item))
    except DiceError:
        return False

"""Tables and records as CSV files, in which no cell can become a formula."""

import csv
import io
import unicodedata

from dicepress.exchange.labels import label
from dicepress.exchange.losses import Loss
from dicepress.exchange.names import file_names
from dicepress.exchange.weights import row_weights, shown
from dicepress.exchange.writing import Files
from dicepress.model.project import Project
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.model.text import NO_TEXT
from dicepress.read.markdown import plain_text

_DASH = "–"
"""With a hyphen, a spreadsheet would take 3-5 for a date."""


def to_csv(project: Project, items: list[Table | RecordSet], losses: list[Loss]) -> Files:
    names = file_names(items, ".csv")
    return {
        names[item.id]: _csv(_table(item) if isinstance(item, Table) else _records(item)) for item in items
    }


def _table(table: Table) -> list[list[str]]:
    width = max(len(row.cells) for row in table.rows)
    dice = [table.dice, *[table.second_dice] * bool(table.second_dice)]
    headers = [*map(plain_text, table.columns), *["Result"] * width][:width]
    weights, total = row_weights(table)
    lines = [[*dice, *headers, "Weight", "Chance"]]
    for row, weight in zip(table.rows, weights, strict=True):
        numbers = [label(row.ranges, _DASH), label(row.second, _DASH) if row.second else ""][: len(dice)]
        cells = [*map(plain_text, row.cells), *[""] * width][:width]
        lines.append([*numbers, *cells, str(weight), f"{100 * weight / total:.4g}%"])
    return lines


def _records(records: RecordSet) -> list[list[str]]:
    lines = [[field.name for field in records.fields]]
    lines += [[plain_text(shown(row.values.get(name, NO_TEXT))) for name in lines[0]] for row in records.rows]
    if "weight" not in lines[0] and any(row.weight != 1 for row in records.rows):
        for line, weight in zip(lines, ["weight", *(str(row.weight) for row in records.rows)], strict=True):
            line.append(weight)
    return lines


def _csv(lines: list[list[str]]) -> str:
    """Quotes keep a spreadsheet from parting a cell at a semicolon. The mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([map(_inert, line) for line in lines])
    return "\ufeff" + text.getvalue()


def _inert(cell: str) -> str:
    first = next((char for char in cell if unicodedata.category(char)[0] not in "CZ"), "")
    return f"'{cell}" if unicodedata.normalize("NFKC", first) in ("=", "+", "-", "@") else cell

"""Tables as Foundry version 13 documents, one to a file, with nested tables linked by id."""

import hashlib
import html
import json
import string
from itertools import groupby
from typing import Any

from dicepress.exchange.foundry import export_note
from dicepress.exchange.foundry.documents import roll_table
from dicepress.exchange.foundry.formulas import to_foundry
from dicepress.exchange.foundry.yaml_source import typed_source
from dicepress.exchange.losses import Loss
from dicepress.exchange.names import file_names
from dicepress.exchange.weights import as_table, by_column, outcomes, throws
from dicepress.exchange.wording import Nested, Tag, Throw, Word, Wording
from dicepress.exchange.writing import Files
from dicepress.model.project import Project
from dicepress.model.record import RecordSet
from dicepress.model.table import Table, covers
from dicepress.read.markdown import plain_text
from dicepress.roll.lookup import Lookup

_VERSION = "13.341"
_DIGITS = string.digits + string.ascii_letters
_OPEN_END = 100
"""How far past its number `13+` reaches, where the roll takes a modifier."""

Band = tuple[int, int, int, list[Word]]
"""The lowest and highest roll, the weight, and what they give."""


def to_foundry_tables(project: Project, items: list[Table | RecordSet], losses: list[Loss]) -> Files:
    exporter = _Exporter(project, {item.id for item in items}, losses)
    documents: dict[str, dict[str, Any]] = {}
    written: list[Table] = []
    for item in items:
        table = as_table(item)
        columns = by_column(table)
        source = json.dumps(typed_source(item, project, exporter.ids), ensure_ascii=False)
        note = {"records": isinstance(item, RecordSet), "source": source}
        documents[table.id] = exporter.document(table, columns, note)
        documents |= {column.id: exporter.document(column, [], {"helps": table.id}) for column in columns}
        written += [table, *columns]
    names = file_names(written, ".json")
    return {
        names[id]: json.dumps(each, indent=2, ensure_ascii=False) + "\n" for id, each in documents.items()
    }


class _Exporter:
    def __init__(self, project: Project, ids: set[str], losses: list[Loss]) -> None:
        self.title, self.ids, self.losses = project.title, ids, losses
        self.wording = Wording(project, losses)

    def document(self, table: Table, columns: list[Table], note: dict[str, object]) -> dict[str, Any]:
        own = self._id(table.id)
        formula = to_foundry(table.dice)
        if columns:
            formula, results = "1d1", [self._link(column, 1, 1, 1) for column in columns]
        else:
            formula, bands = (
                (formula, self._bands(table))
                if formula and not table.second_dice
                else self._renumbered(table)
            )
            results = [result for band in bands for result in self._results(*band)]
        for number, result in enumerate(results):
            id = self._id(f"{table.id}#{number}")
            result |= {"_id": id, "drawn": False, "flags": {}, "_key": f"!tables.results!{own}.{id}"}
        document = {
            "_id": own,
            "name": plain_text(table.title) or table.id,
            "img": "icons/svg/d20-grey.svg",
            "description": self._html(self.wording.of((table.description,), table, table.span)),
            "formula": formula,
            "replacement": True,
            "displayRoll": not columns,
            "results": results,
            "folder": None,
            "ownership": {"default": 0},
            "_stats": {"coreVersion": _VERSION},
            "_key": f"!tables!{own}",
        }
        digest = export_note.digest(roll_table(document, table.span))
        return document | {"flags": {export_note.FLAG: {"id": table.id, "digest": digest, **note}}}

    def _id(self, id: str) -> str:
        """Sixteen letters and digits, the same on every export."""
        digest = hashlib.sha256(f"{self.title}\n{id}".encode()).digest()
        return "".join(_DIGITS[byte % len(_DIGITS)] for byte in digest[:16])

    def _bands(self, table: Table) -> list[Band]:
        """The table's own numbers. Foundry rolls again on a gap, so each gap gets a row."""
        lookup, ways = Lookup(table), throws(table.dice)
        reached: dict[int, list[int]] = {}
        for roll in ways:
            for number in lookup.narrowed(lookup.on_first_die(roll), None) or (-1,):
                reached.setdefault(number, []).append(roll)
        spare = _OPEN_END * table.modified
        bands: list[Band] = []
        for number, row in enumerate(table.rows):
            words = self.wording.of(row.cells, table, row.span)
            if not row.ranges:
                self.losses.append(
                    Loss("Rows that have no numbers are left out", " ".join(row.cells), row.span)
                )
            for low, high in row.ranges:
                rolls = [roll for roll in reached.get(number, []) if covers(((low, high),), roll)]
                ends = [*rolls, *(end for end in (low, high) if end is not None)]
                low, high = min(ends) - spare * (low is None), max(ends) + spare * (high is None)
                bands.append((low, high, max(sum(ways[roll] for roll in rolls), 1), words))
        for _, run in groupby(enumerate(reached.get(-1, [])), lambda pair: pair[1] - pair[0]):
            rolls = [roll for _, roll in run]
            bands.append((rolls[0], rolls[-1], sum(ways[roll] for roll in rolls), []))
        return bands

    def _renumbered(self, table: Table) -> tuple[str, list[Band]]:
        """One plain die with the same odds, for dice that one Foundry formula cannot hold."""
        bands: list[Band] = []
        used = 0
        for numbers, weight in outcomes(table).items():
            rows = [table.rows[number] for number in numbers]
            for words in [self.wording.of(row.cells, table, row.span) for row in rows] or [[]]:
                bands.append((used + 1, used + weight, weight, words))
            used += weight
        return f"1d{used}", bands

    def _results(self, low: int, high: int, weight: int, words: list[Word]) -> list[dict[str, Any]]:
        """The text, and beside it a result for each table that it rolls: Foundry draws them together."""
        nested = [
            word.item
            for word in words
            if isinstance(word, Nested) and word.rolled and word.item.id in self.ids
        ]
        links = [self._link(item, low, high, weight) for item in nested]
        if nested and len(words) == 1:
            return links
        text = {"type": "text", "name": "", "description": self._html(words) or "—"}
        return [text | {"img": "icons/svg/d20-black.svg", "range": [low, high], "weight": weight}, *links]

    def _link(self, item: Table | RecordSet, low: int, high: int, weight: int) -> dict[str, Any]:
        return {
            "type": "document",
            "name": plain_text(item.title),
            "description": "",
            "documentUuid": f"RollTable.{self._id(item.id)}",
            "img": "icons/svg/d20-grey.svg",
            "range": [low, high],
            "weight": weight,
        }

    def _html(self, words: list[Word]) -> str:
        return "".join(map(self._word, words)).strip()

    def _word(self, word: Word) -> str:
        match word:
            case Throw(dice):
                return f"[[{formula}]]" if (formula := to_foundry(dice)) else html.escape(dice)
            case Nested(item):
                title = html.escape(plain_text(item.title), quote=False).replace("{", "(").replace("}", ")")
                return f"@UUID[RollTable.{self._id(item.id)}]{{{title}}}" if item.id in self.ids else title
            case Tag(name, opens, href):
                return (
                    f"</{name}>" if not opens else f'<a href="{html.escape(href)}">' if href else f"<{name}>"
                )
        return html.escape(word, quote=False)

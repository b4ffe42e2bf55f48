"""One Foundry table's formula and results, as the keys of a YAML table."""

import re
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise
from math import lcm
from typing import TypeAlias

from dicepress.dice import die_with
from dicepress.exchange.foundry.documents import Result, RollTable
from dicepress.exchange.foundry.formulas import from_foundry, without_attributes
from dicepress.exchange.foundry.text import LINKS, escape, to_markdown
from dicepress.exchange.losses import Loss
from dicepress.exchange.range_text import range_text

_STOCK_ICON = re.compile(r"icons/|systems/|$")
_EMPTY = "—"


def is_table(link: str) -> bool:
    """Before version 13 a link into a pack gives no kind, and only the pack's name can tell."""
    steps = link.split(".")[:-1]
    return not {"Item", "Actor"} & set(steps) and bool(
        re.search(r"(?i)(?:\b|_|roll)tables?\b", " ".join(steps))
    )


class TableBuilder:
    Find: TypeAlias = Callable[[str, str], str | None]
    """The id of the table that a link's target and name mean, if it is at hand."""

    def __init__(self, table: RollTable, find: Find, losses: list[Loss]) -> None:
        self.table, self.find, self.losses = table, find, losses

    def build(self) -> dict[str, object]:
        table = self.table
        entry: dict[str, object] = {"title": table.name} if table.name else {}
        if description := to_markdown(table.description, self._named, self._lose):
            entry["description"] = description
        if not table.replacement:
            self._lose("Drawn rows can come up again; ${3 different ID} draws without repeats", table.name)
        if table.formula and all(row.range for row in table.results):
            return entry | self._numbered()
        if table.formula:
            self._lose("Tables with a row that has no range are numbered by their weights", table.name)
        return entry | {"rows": self._weighted()}

    def _weighted(self) -> list[object]:
        """With no formula, Foundry numbers the rows by their weights."""
        weights = [Fraction(row.weight).limit_denominator(100) for row in self.table.results]
        scale = lcm(*(weight.denominator for weight in weights))
        texts = [self._text(row, []) for row in self.table.results]
        return [
            text if weight * scale == 1 else {"text": text, "weight": int(weight * scale)}
            for text, weight in zip(texts, weights, strict=True)
        ]

    def _numbered(self) -> dict[str, object]:
        rows = self._rows()
        keys = self._dice(max(high for (_, high), _ in rows))
        if any(low <= high for ((_, high), _), ((low, _), _) in pairwise(sorted(rows))):
            keys["overlaps"] = "meant"  # Foundry gives every matching row, in the order that they are listed.
        else:
            rows.sort()
        labelled = [(range_text((reach,)), text) for reach, text in rows]
        if max(Counter(numbers for numbers, _ in labelled).values()) == 1:
            return keys | {"rows": dict(labelled)}
        return keys | {"rows": [{"roll": numbers, "text": text} for numbers, text in labelled]}

    def _rows(self) -> list[tuple[tuple[int, int], str]]:
        """A text that links to a table, and a result that rolls that table beside it, are one row."""
        results = self.table.results
        nested: dict[tuple[int, int] | None, list[str]] = {}
        for row in results:
            if row.link and (id := self.find(row.link, row.name)):
                nested.setdefault(row.range, []).append(id)
        texts = [None if row.link else self._text(row, nested.get(row.range, [])) for row in results]
        rows = []
        for row, text in zip(results, texts, strict=True):
            if text is None and (id := self.find(row.link, row.name)):
                if id not in nested[row.range]:
                    continue
                nested[row.range].remove(id)
            rows.append((row.range or (0, 0), text or self._text(row, [])))
        return rows

    def _dice(self, highest: int) -> dict[str, object]:
        formula = self.table.formula
        if re.fullmatch("[1-9][0-9]{0,5}", formula):
            return {"dice": "1d1" if formula == "1" else f"1d1+{int(formula) - 1}"}
        if dice := from_foundry(formula):
            return {"dice": dice}
        if dice := from_foundry(without_attributes(formula)):
            self._lose("Bonuses from a character sheet are left out; roll ${ID plus 2}", formula)
            return {"dice": dice, "modified": True}
        self._lose("Formulas that Dicepress has no dice for became one plain die, so check the odds", formula)
        return {"dice": die_with(max(highest, 1))}

    def _text(self, row: Result, beside: list[str]) -> str:
        """`beside` holds the tables rolled on the same range. Those that the text names are taken out."""

        def nest(link: str, name: str, rolled: bool) -> str | None:
            id = self.find(link, name)
            if id in beside:
                beside.remove(id)
            elif id and not rolled and not re.fullmatch(r"(<p>)?@\w+\[[^]]*\](\{[^}]*\})?(</p>)?", row.html):
                return f"{escape(name)} ({_slot(id)})"
            return _slot(id) if id else None

        if not _STOCK_ICON.match(row.picture):
            self._lose("Pictures are left out", row.picture)
        words = to_markdown(row.html, nest, self._lose)
        if row.link and (id := self.find(row.link, row.name)):
            return f"{_slot(id)} {words}".strip()
        if is_table(row.link):
            self._lose("Nested tables that were not imported are kept as their names", row.name or row.link)
        elif row.link:
            self._lose(LINKS, row.name or row.link)
        name = to_markdown(row.name.replace("<", "&lt;"), nest, self._lose)
        if row.link and not name and not words:
            name = f"({' '.join(row.link.split('.')[-2:])})"
        if name and (dice := from_foundry(row.count)):
            name = f"${{{dice}}} × {name}"
        if name and words and name != words:
            return f"**{name}{'.' * name[-1].isalnum()}** {words}"
        return name or words or _EMPTY

    def _named(self, link: str, name: str, rolled: bool) -> str | None:
        return escape(name) if self.find(link, name) else None

    def _lose(self, kind: str, what: str) -> None:
        self.losses.append(Loss(kind, what, self.table.span))


def _slot(id: str) -> str:
    """The slot that rolls a table.

    An id of one word is quoted, since it might be a keyword such as `title`.
    """
    return f"${{{id}}}" if re.fullmatch(r"[^\W\d]+(-[^\W\d]+)+", id) else f"${{[{id}]}}"

"""The things that some export formats have no place for. Each format lists those that it leaves out."""

from collections.abc import Callable, Container, Iterable, Iterator

from dicepress.exchange.flat_tables import value_texts
from dicepress.exchange.losses import Loss
from dicepress.exchange.row_parts import KEPT_TAGS, DiceRoll, Part, SecretParts, TableReference
from dicepress.exchange.tabletop_dice import Notation
from dicepress.model.diagnostic import Span
from dicepress.model.document import Node
from dicepress.model.node_types import DiceTable, Footnote, Link, Mark, Picture
from dicepress.model.project import Project
from dicepress.model.record import RecordSet
from dicepress.model.slugs import slug
from dicepress.model.table import Table
from dicepress.model.text import words_of

Omission = Callable[[Table | RecordSet], Iterator[Loss]]


def listed(items: Iterable[Table | RecordSet], *omissions: Omission) -> list[Loss]:
    return [loss for item in items for omission in omissions for loss in omission(item)]


def titles(item: Table | RecordSet) -> Iterator[Loss]:
    if slug(item.title.plain) not in slug(item.id.replace("_", "-")):
        yield Loss("Titles are left out, and a table is named after its id", item.title, item.span)


def descriptions(item: Table | RecordSet) -> Iterator[Loss]:
    if isinstance(item, Table) and item.description:
        yield Loss("Descriptions are left out", item.description, item.span)


def headers(item: Table | RecordSet) -> Iterator[Loss]:
    if isinstance(item, Table) and len(item.columns) > 1 and any(item.columns):
        yield Loss("Columns are joined by dashes, without their headers", ", ".join(item.columns), item.span)


def meant_faults(item: Table | RecordSet) -> Iterator[Loss]:
    if isinstance(item, Table) and (item.modified or item.allow_gaps or item.allow_overlaps):
        yield Loss("Nothing says that a gap, an overlap or a row past the die is meant", item.id, item.span)


def facts(item: Table | RecordSet) -> Iterator[Loss]:
    for typed in (row.facts for row in item.rows if row.facts):
        names = ", ".join((*typed.states, *typed.rules_out, *typed.needs))
        yield Loss("Facts are left out, so rows that disagree may come up together", names, typed.span)


def footnotes(project: Project, items: list[Table | RecordSet]) -> Iterator[Loss]:
    """Those in Markdown tables, which belong to the page and to no row."""
    ids = {item.id for item in items}
    for file in dict.fromkeys(item.span.file for item in items if item.span.file in project.documents):
        for block in project.documents[file].tree.walk():
            if isinstance(block, DiceTable) and not ids.isdisjoint(block.table_ids):
                for note in (node for node in block.walk() if isinstance(node, Footnote)):
                    yield Loss("Footnotes are left out", words_of(note.children), Span(file, note.line))


def undrawn_rows(table: Table, outcomes: Iterable[tuple[int, ...]]) -> Iterator[Loss]:
    """`outcomes` are the sets of rows that a roll can give."""
    drawn = {number for numbers in outcomes for number in numbers}
    for number, row in enumerate(table.rows):
        if number not in drawn:
            yield Loss("Rows that a plain roll never gives are left out", " – ".join(row.cells), row.span)


def unrolled(
    parts: Iterable[Part], notation: Notation, exported: Container[str], span: Span
) -> Iterator[Loss]:
    """The dice that a tabletop has no formula for, and the tables that it will not have."""
    for part in parts:
        if isinstance(part, SecretParts):
            yield from unrolled(part.parts, notation, exported, span)
        elif isinstance(part, DiceRoll) and not notation.formula(part.dice):
            yield Loss("Comparisons, and dice too many to write out, are kept as words", part.dice, span)
        elif isinstance(part, TableReference) and part.rolled and part.item.id not in exported:
            yield Loss("Tables that are not in this export are only named", part.item.id, span)


def _in_cells(kind: str, is_lost: Callable[[Node], bool]) -> Omission:
    def omission(item: Table | RecordSet) -> Iterator[Loss]:
        if isinstance(item, Table):
            cells = [(cell, row.span) for row in item.rows for cell in row.cells]
        else:
            cells = [
                (cell, row.span)
                for row in item.rows
                for value in row.values.values()
                for cell in value_texts(value)
            ]
        for cell, span in cells:
            nodes = (node for top in cell.nodes if isinstance(top, Node) for node in top.walk())
            if any(map(is_lost, nodes)):
                yield Loss(kind, cell, span)

    return omission


def _is_web_link(node: Node) -> bool:
    return isinstance(node, Link) and node.href.startswith(("http://", "https://"))


pictures = _in_cells("Pictures are left out", lambda node: isinstance(node, Picture))
emphasis = _in_cells("Emphasis is left out", lambda node: node.tag in KEPT_TAGS)
web_links = _in_cells("Links to the web are kept as words", _is_web_link)
book_links = _in_cells(
    "Links within the book are kept as words", lambda node: isinstance(node, Link) and not _is_web_link(node)
)
marks = _in_cells(
    "Printed odds, dice faces, blanks and boxes to tick are kept as the words in their brackets",
    lambda node: isinstance(node, Mark) and node.name in ("odds", "die", "field", "checkbox"),
)
MARKUP = (emphasis, web_links, book_links, marks)
"""What plain text cannot hold, but for pictures."""

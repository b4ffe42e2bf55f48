"""`::table`: a dice table from YAML, a spreadsheet or another chapter."""

from collections.abc import Iterable, Iterator

from dicepress.compose.anchors import ROLLABLE
from dicepress.compose.chances import chance_cells
from dicepress.compose.directive_targets import check_id, target
from dicepress.compose.expand import Expander
from dicepress.compose.markdown_tables import en_dashed
from dicepress.compose.number_columns import with_number_columns
from dicepress.model.diagnostic import Diagnostic, Span
from dicepress.model.directives import means_no_title
from dicepress.model.document import Node
from dicepress.model.node_types import DiceTable, Directive
from dicepress.model.nodes import Child, element
from dicepress.model.project import Project
from dicepress.model.slugs import slug
from dicepress.model.table import Range, Row, Table
from dicepress.model.text import NO_TEXT, Text
from dicepress.read.shapes.methods import says_its_method


def check(project: Project, node: Directive, span: Span) -> Iterator[Diagnostic]:
    return check_id(project, node, span, Table)


def expand(expander: Expander, node: Directive) -> Iterable[Child]:
    found = target(expander, node, Table, "table")
    method = _method(expander, node, found)
    title = expander.view.text(node.attrs.get("title", found.title))
    title = NO_TEXT if means_no_title(title) else title
    with_odds = node.is_on("odds") if "odds" in node.attrs else expander.publication.odds
    width = max([1, len(found.columns), *(len(row.cells) for row in found.rows)])
    head = _head(expander, found, title, width)
    head += [element("th", "chance", expander.labels.odds)] if with_odds else []
    parts = [*_caption(expander, found, title, method), element("thead", "", element("tr", "", *head))]
    chances = chance_cells(found) if with_odds else []
    rows = [
        element(
            "tr", "", *_cells(expander, found, index, width), *chances[index : index + 1], line=row.span.line
        )
        for index, row in enumerate(found.rows)
        if not row.withheld
    ]
    anchor = node.attrs.get("id") or "table-" + slug(found.id.split("/")[-1])
    attrs = {
        "class": "dice wide" if node.is_on("wide") else "dice",
        "id": expander.anchors.claim(anchor, (ROLLABLE, found.id), (expander.origin.path, anchor)),
        "data-table": found.id,
        "data-title": (title or found.title).plain,
        "data-file": found.span.file,
    }
    if fold := expander.number(node, "fold"):
        attrs["data-fold"] = str(fold)
    yield with_number_columns(
        DiceTable("table", attrs, (*parts, element("tbody", "", *rows)), found.span.line)
    )


def _head(expander: Expander, found: Table, title: Text, width: int) -> list[Node]:
    """A table of one column carries its title in the header, where it is repeated on each page."""
    names = list(found.columns) if any(found.columns) else [title or Text(expander.labels.result)]
    names += [NO_TEXT] * (width - len(names))
    dice = [element("th", "die", die) for die in (found.dice, found.second_dice) if die]
    return dice + [element("th", "", *expander.cell(name, found, found.span)) for name in names]


def _method(expander: Expander, node: Directive, table: Table) -> str:
    """How to roll it, if that is not once for a whole row, and the reader has not been told."""
    if not (table.apart or table.rolls > 1):
        return ""
    above, labels = expander.node_above, expander.labels
    paragraph = above.text() if above and above.tag == "p" else ""
    is_wanted = node.is_on("method") if "method" in node.attrs else not says_its_method(table, paragraph)
    if not is_wanted:
        return ""
    sentences = [labels.roll_each_column] * table.apart
    if table.rolls > 1:
        sentences += [labels.roll_times.format(table.rolls), *[labels.reroll_duplicates] * table.different]
    return " ".join(sentences)


def _caption(expander: Expander, found: Table, title: Text, method: str) -> list[Node]:
    words: list[Child] = []
    if title and any(found.columns) and title.casefold() != expander.heading.casefold():
        words += expander.cell(title, found, found.span)
    if found.description:
        words.append(element("span", "description", *expander.cell(found.description, found, found.span)))
    if method:
        words.append(element("span", "description", method))
    return [element("caption", "", *words)] if words else []


def _cells(expander: Expander, found: Table, index: int, width: int) -> list[Node]:
    row = found.rows[index]
    numbers = [row_label(row)]
    if found.second_dice:
        above = (
            next(
                (each for each in (found.rows[at] for at in reversed(range(index))) if not each.withheld),
                None,
            )
            if row.second
            else None
        )
        repeated = above is not None and above.ranges == row.ranges
        numbers = [
            "" if repeated else _ranges_label(row.ranges),
            _ranges_label(row.second) if row.second else "",
        ]
    cells = [element("td", "die", number, data_row=str(index), data_die="") for number in numbers]
    for text in (*row.cells, *[NO_TEXT] * (width - len(row.cells))):
        cells.append(element("td", "", *expander.cell(text, found, row.span), data_row=str(index)))
    return cells


def row_label(row: Row) -> str:
    return (
        en_dashed(row.label).replace("<=", "≤").replace(">=", "≥") if row.label else _ranges_label(row.ranges)
    )


def _ranges_label(ranges: tuple[Range, ...]) -> str:
    def label(low: int | None, high: int | None) -> str:
        if low is None or high is None:
            return f"≤{high}" if low is None else f"{low}+"
        return str(low) if low == high else f"{low} – {high}" if high < 0 else f"{low}–{high}"

    return ", ".join(label(*span) for span in ranges).replace("-", "−") or "—"

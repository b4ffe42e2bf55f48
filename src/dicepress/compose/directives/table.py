"""`::table`: a dice table from YAML, a spreadsheet or another chapter."""

from collections.abc import Iterable

from dicepress.compose.anchors import ROLLABLE
from dicepress.compose.chances import chance_cells
from dicepress.compose.expand import Expander
from dicepress.compose.options import target, whole_number
from dicepress.compose.typed_tables import en_dashed
from dicepress.model.document import Node
from dicepress.model.nodes import Child, element, is_on
from dicepress.model.slugs import slug
from dicepress.model.table import Range, Row, Table
from dicepress.read.markdown import plain_text


def table(expander: Expander, node: Node) -> Iterable[Child]:
    found = target(expander, node, Table, "table")
    if expander.hides(found.secret):
        return
    title = node.attrs.get("title", found.title)
    title = "" if title.casefold() in ("none", "no", "false") else title
    with_odds = is_on(node, "odds") if "odds" in node.attrs else expander.publication.odds
    width = max([1, len(found.columns), *(len(row.cells) for row in found.rows)])

    def words(text: str) -> tuple[Child, ...]:
        return expander.cell(text, found, found.span)

    # A table of one column carries its title in the header, where it is repeated on each page.
    names = list(found.columns) if any(found.columns) else [title or expander.labels.result]
    head = [element("th", "die", die) for die in (found.dice, found.second_dice) if die]
    head += [element("th", "", *words(name)) for name in names + [""] * (width - len(names))]
    if with_odds:
        head.append(element("th", "chance", expander.labels.odds))
    caption: list[Child] = []
    if title and any(found.columns) and title.casefold() != expander.heading.casefold():
        caption += words(title)
    if found.description:
        caption.append(element("span", "description", *words(found.description)))
    chances = chance_cells(found) if with_odds else []
    rows = [
        element(
            "tr", "", *_cells(expander, found, index, width), *chances[index : index + 1], line=row.span.line
        )
        for index, row in enumerate(found.rows)
        if not expander.hides(row.secret)
    ]
    anchor = node.attrs.get("id") or "table-" + slug(found.id.split("/")[-1])
    printed = element(
        "table",
        "dice wide" if is_on(node, "wide") else "dice",
        *([element("caption", "", *caption)] if caption else []),
        element("thead", "", element("tr", "", *head)),
        element("tbody", "", *rows),
        line=found.span.line,
        id=expander.anchors.claim(anchor, (ROLLABLE, found.id), (expander.origin.path, anchor)),
        data_table=found.id,
        data_title=plain_text(expander.shown(title or found.title)),
        data_file=found.span.file,
    )
    fold = whole_number(expander, node, "fold")
    yield printed.having({"data-fold": str(fold)}) if fold else printed


def _cells(expander: Expander, found: Table, index: int, width: int) -> list[Node]:
    row = found.rows[index]
    numbers = [row_label(row)]
    if found.second_dice:
        repeated = index and row.second and found.rows[index - 1].ranges == row.ranges
        numbers = ["" if repeated else _written(row.ranges), _written(row.second) if row.second else ""]
    cells = [element("td", "die", number, data_row=str(index), data_die="") for number in numbers]
    for text in (*row.cells, *[""] * (width - len(row.cells))):
        cells.append(element("td", "", *expander.cell(text, found, row.span), data_row=str(index)))
    return cells


def row_label(row: Row) -> str:
    return en_dashed(row.label).replace("<=", "≤").replace(">=", "≥") if row.label else _written(row.ranges)


def _written(ranges: tuple[Range, ...]) -> str:
    def one(low: int | None, high: int | None) -> str:
        if low is None or high is None:
            return f"≤{high}" if low is None else f"{low}+"
        return str(low) if low == high else f"{low} – {high}" if high < 0 else f"{low}–{high}"

    return ", ".join(one(*span) for span in ranges).replace("-", "−") or "—"

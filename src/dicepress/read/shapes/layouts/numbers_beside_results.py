"""The usual layout: numbers beside their results. The pair may repeat, as a fold or as another table."""

from dicepress.read.shapes.draft import Draft, Entry
from dicepress.read.shapes.grid import Cell, Grid, is_bold
from dicepress.read.shapes.labels import ends_of, label_ranges
from dicepress.read.shapes.naming_dice import header_dice
from dicepress.read.shapes.roll_columns import roll_columns

_DITTO = ('"', "〃", "″", "”", "''", "^", "^^")


def read(grid: Grid) -> list[Draft]:
    width = len(grid.head)
    keys = roll_columns(grid)
    if not keys or width < 2:
        return []
    if len(keys) == 1:
        return [_draft(grid, keys[0], [index for index in range(width) if index != keys[0]])]
    drafts: list[Draft] = []
    for key, stop in zip(keys, [*keys[1:], width], strict=True):
        draft = _draft(grid, key, list(range(key + 1, stop)))
        if drafts and _is_fold(drafts[-1], draft):
            drafts[-1].entries += draft.entries
            _put_in_order(drafts[-1])
        else:
            drafts.append(draft)
    return drafts


def _draft(grid: Grid, key: int, results: list[int]) -> Draft:
    results = [index for index in results if grid.head[index].text or any(grid.column(index))]
    columns = tuple(grid.head[index].text for index in results)
    draft = Draft([], grid.head[key].text, columns, line=grid.line)
    for row in grid.rows if results else ():
        _add_row(draft, row.cells[key], [row.cells[index] for index in results], row.node.line)
    return draft


def _add_row(draft: Draft, label: Cell, cells: list[Cell], line: int | None) -> None:
    """A row is a new entry, more of the entry above, a subheading, or a second line of headers."""
    filled = [cell for cell in cells if cell.text]
    above = draft.entries[-1] if draft.entries else None
    if above:
        cells = _without_dittos(cells, above)
    elif not label.text and len(filled) == len(cells) and not all(draft.columns):
        draft.columns = tuple(cell.text for cell in cells)
    if above and filled and (not label.text or label.node is above.key):
        if not _is_subheading(filled):
            above.more.append(cells)
    elif label.text and (filled or label_ranges(label.text)):
        draft.entries.append(Entry(label.text, cells, line, label.node))


def _without_dittos(cells: list[Cell], above: Entry) -> list[Cell]:
    return [same if cell.text in _DITTO else cell for cell, same in zip(cells, above.results, strict=True)]


def _is_subheading(filled: list[Cell]) -> bool:
    return len(filled) == 1 and filled[0].node is not None and is_bold(filled[0].node)


def _is_fold(first: Draft, second: Draft) -> bool:
    """Whether the second pair of columns is more of the first table."""
    before, after = ends_of(first.labels()), ends_of(second.labels())
    if not before or not after or len(first.columns) != len(second.columns):
        return False
    return after[0] > before[0] and header_dice(second.header) in ((), header_dice(first.header))


def _put_in_order(draft: Draft) -> None:
    """A fold may count across the page. One that counts down it is left as typed, with any fault in place."""
    ends = [ends_of([entry.label]) for entry in draft.entries]
    lows = [pair[0] for pair in ends if pair]
    if len(lows) == len(ends) > 2 and len(set(lows)) == len(lows) and ends[-1] and lows[1] > min(lows[2:]):
        draft.entries = [
            entry for _, entry in sorted(zip(lows, draft.entries, strict=True), key=lambda pair: pair[0])
        ]

"""The usual shape: numbers beside their results. The pair may repeat, as a fold or as tables side by side."""

from itertools import pairwise

from dicepress.read.faces import faces
from dicepress.read.shapes.alternatives import shares_out_a_die
from dicepress.read.shapes.draft import Draft, Entry
from dicepress.read.shapes.fit import die_of_rows, fit_of
from dicepress.read.shapes.grid import Grid, is_bold
from dicepress.read.shapes.labels import ends_of, is_numbered, label_ranges, read_labels
from dicepress.read.shapes.naming_dice import header_dice, is_bare
from dicepress.read.shapes.words import says_roll, says_scale

_DITTO = ('"', "〃", "″", "”", "''", "^", "^^")


def read(grid: Grid) -> list[Draft]:
    width = len(grid.head)
    keys = _key_columns(grid)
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


def _key_columns(grid: Grid) -> list[int]:
    heads = [cell.text for cell in grid.head]
    named = [bool(header_dice(text)) or says_roll(text) for text in heads]
    headed = (index for index, names in enumerate(named) if names and _is_key(grid, index))
    first = next(
        (
            index
            for index in headed
            if index == 0 or _takes_whole_die(grid, index) or _shares_out(grid, index)
        ),
        0,
    )
    if first and (not any(heads[:first]) or says_scale(heads[0])) and is_numbered(grid.column(0)):
        first = 0
    if not is_numbered(grid.column(first)) and not (named[0] and _takes_whole_die(grid, 0)):
        return []
    keys = [first]
    for index in range(first + 2, len(heads) - 1):
        if index < keys[-1] + 2 or not is_numbered(grid.column(index)):
            continue
        repeats = heads[index] in ("", heads[first]) or _is_twin(grid, first, index)
        twin = bool(header_dice(heads[index])) and heads[index] == heads[first] and _is_bottomed(grid, index)
        if (
            twin
            or (
                named[index]
                and _is_key(grid, index)
                and (is_bare(heads[index]) or _takes_whole_die(grid, index))
            )
            or (repeats and _follows(grid, keys[-1], index))
        ):
            keys.append(index)
    return keys


def _takes_whole_die(grid: Grid, index: int) -> bool:
    """Numbers after the results, or among words, are rolls only if they reach both ends of the die."""
    labels = [text for text in grid.column(index) if text]
    if sum(map(bool, read_labels(labels))) * 2 <= len(labels):
        return False
    dice = [each.dice for each in header_dice(grid.head[index].text)] or [die_of_rows(labels)]
    return any((fit := fit_of(labels, each)).ends and (fit.share > 0.5 or not index) for each in dice if each)


def _is_twin(grid: Grid, first: int, index: int) -> bool:
    """The same ranges again, under another title."""
    return grid.column(index) == grid.column(first) and not all(map(str.isdecimal, grid.column(index)))


def _is_bottomed(grid: Grid, index: int) -> bool:
    return fit_of(grid.column(index), header_dice(grid.head[index].text)[0].dice).bottom


def _shares_out(grid: Grid, index: int) -> bool:
    """Ranges that fill some other die than the bare one above them, or most of that one."""
    header, labels = grid.head[index].text, grid.column(index)
    if not header_dice(header) or not is_bare(header):
        return False
    wide = any(low != high for label in labels for low, high in label_ranges(label) or ())
    return shares_out_a_die(labels) or (wide and fit_of(labels, header_dice(header)[0].dice).close)


def _is_key(grid: Grid, index: int) -> bool:
    """A column of results or chances may be headed by a die too, but its numbers do not run in order."""
    labels = [text for text in grid.column(index) if text]
    if index == 0 or not is_numbered(labels):
        return is_numbered(labels)
    ends = [pair for label in labels if (pair := ends_of([label]))]
    rising = sum(before[0] < after[0] and before[1] < after[1] for before, after in pairwise(ends))
    falling = sum(before[0] > after[0] and before[1] > after[1] for before, after in pairwise(ends))
    return (
        max(rising, falling) >= 0.75 * (len(ends) - 1)
        and not _are_thresholds(labels)
        and not says_scale(grid.head[index].text)
    )


def _are_thresholds(labels: list[str]) -> bool:
    """Such as `3+`, `4+`, `5+`: what each row needs on the die, and not which row comes up."""
    return sum(any(None in pair for pair in label_ranges(label) or ()) for label in labels) > 2


def _follows(grid: Grid, before: int, index: int) -> bool:
    """Whether a column carries on the numbers of another, or starts them afresh."""
    earlier, later = ([text for text in grid.column(each) if text] for each in (before, index))
    first, second = ends_of(earlier), ends_of(later)
    if not first or not second or not _is_key(grid, index):
        return False
    named = header_dice(grid.head[before].text)
    if named and not grid.head[index].text and second[0] > first[1] >= faces(named[0].dice)[-1]:
        return False
    alternate = second[0] == first[0] + 1 and not set(earlier) & set(later)
    again = earlier[:3] == later[:3]
    return alternate or again or first[1] - 1 <= second[0] <= first[1] + (45 if first[0] > 10 else 5)


def _draft(grid: Grid, key: int, results: list[int]) -> Draft:
    results = [index for index in results if grid.head[index].text or any(grid.column(index))]
    columns = tuple(grid.head[index].text for index in results)
    entries: list[Entry] = []
    for row in grid.rows:
        label, cells = row.cells[key], [row.cells[index] for index in results]
        filled = [cell for cell in cells if cell.text]
        if entries:
            pairs = zip(cells, entries[-1].results, strict=True)
            cells = [above if cell.text in _DITTO else cell for cell, above in pairs]
        elif not label.text and len(filled) == len(cells) and not all(columns):  # A second line of headers.
            columns = tuple(cell.text for cell in cells)
        if entries and filled and (not label.text or label.node is entries[-1].key):
            if not (len(filled) == 1 and filled[0].node and is_bold(filled[0].node)):
                entries[-1].more.append(cells)
        elif label.text and (filled or label_ranges(label.text)):
            entries.append(Entry(label.text, cells, row.node.line, label.node))
    return Draft(entries if results else [], grid.head[key].text, columns, line=grid.line)


def _is_fold(first: Draft, second: Draft) -> bool:
    before, after = (ends_of([entry.label for entry in draft.entries]) for draft in (first, second))
    dice = [header_dice(draft.header) for draft in (first, second)]
    if not before or not after or len(first.columns) != len(second.columns):
        return False
    return after[0] > before[0] and (not dice[1] or dice[0] == dice[1])


def _put_in_order(draft: Draft) -> None:
    """A fold may count across the page. One that counts down it is left as typed, with any fault in place."""
    ends = [ends_of([entry.label]) for entry in draft.entries]
    lows = [pair[0] for pair in ends if pair]
    if len(lows) == len(ends) > 2 and len(set(lows)) == len(lows) and ends[-1] and lows[1] > min(lows[2:]):
        draft.entries = [
            entry for _, entry in sorted(zip(lows, draft.entries, strict=True), key=lambda pair: pair[0])
        ]

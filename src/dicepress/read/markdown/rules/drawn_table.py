"""The tables that Pandoc writes from Word and Google Docs: columns ruled with dashes, or a drawn grid."""

import re
import unicodedata
from bisect import bisect_right

from markdown_it.rules_block import StateBlock

from dicepress.read.markdown.rules.lines import line_text
from dicepress.read.markdown.rules.pipe_table import PipeRows, add_table_token, split_cells

_COLUMNS = re.compile(r"-{2,}+(?: ++-{2,}+)++")
_FRAME = re.compile(r"-{7,}")
_BORDER = re.compile(r"\+(?::?[-=]++:?\+)++")
_PART_BORDER = re.compile(r"\+?:?[-=]{3,}+:?\+")
_ITEM = re.compile(r"(?:[-*+]|\d+[.)]) ")

_Row = tuple[int, list[list[str]]]
"""Its first line, and each of its lines as cells."""
_Found = tuple[PipeRows, int]
"""The table, and the line after it."""


def drawn_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    firsts = [state.bMarks[line] + state.tShift[line] for line in range(start, min(start + 2, end))]
    if len(firsts) < 2 or not any(state.src.startswith(("--", "+-", "+:"), first) for first in firsts):
        return False
    # Pandoc indents a header whose first cell is blank, or set to the right.
    if state.is_code_block(start) and state.is_code_block(start + 1):
        return False
    found = (
        _grid(state, start, end) if _BORDER.fullmatch(line_text(state, start)) else _ruled(state, start, end)
    )
    if found and not silent:
        add_table_token(state, found[0], start, found[1])
    return found is not None


def _grid(state: StateBlock, start: int, end: int) -> _Found | None:
    rows: list[_Row] = []
    head, line, at_row_start = 0, start + 1, True
    while line < end and (text := line_text(state, line)).startswith(("|", "+")) and text[-1] in "|+":
        if "+=" in text or "+:=" in text:
            head = head or len(rows)
        if _BORDER.fullmatch(text):
            at_row_start = True
        else:
            has_part_border = bool(_PART_BORDER.search(text))
            if has_part_border:  # A cell that spans rows runs on through the border.
                text = _PART_BORDER.sub("|", text).replace("+", "|")
            if at_row_start or not rows:
                rows.append((line, []))
            rows[-1][1].append(split_cells(text))
            at_row_start = has_part_border
        line += 1
    return (_table(rows, headed=head > 0), line) if rows and at_row_start else None


def _ruled(state: StateBlock, start: int, end: int) -> _Found | None:
    """A table whose columns are marked by runs of dashes. One that opens with dashes must close with them."""
    framed = bool(_FRAME.fullmatch(line_text(state, start)))
    rule = _column_rule(state, start, end, framed=framed)
    if rule is None:
        return None
    edges = [state.sCount[rule] + run.start() for run in re.finditer("-+", line_text(state, rule))]
    must_close = framed or rule == start
    stop = _closing_rule(state, rule + 1, end, edges) if must_close else _first_blank(state, rule + 1, end)
    if stop is None:
        return None
    wraps = framed or any(map(state.isEmpty, range(rule, stop)))
    rows = _ruled_rows(state, range(start + framed, stop), rule, edges, wraps=wraps)
    if rows is None or sum(map(_reaches_second_column, rows)) < 2:
        return None
    return _table(rows, headed=rule > start), stop + must_close


def _column_rule(state: StateBlock, start: int, end: int, *, framed: bool) -> int | None:
    """The line of dashes that marks the columns. No blank line may come above it, or straight below."""
    places = range(start + 2, min(start + 8, end)) if framed else (start, start + 1)
    rule = next((line for line in places if _COLUMNS.fullmatch(line_text(state, line))), None)
    if rule is None or rule + 1 >= end or any(map(state.isEmpty, range(start, rule + 2))):
        return None
    return rule


def _first_blank(state: StateBlock, start: int, end: int) -> int:
    return next((line for line in range(start, end) if state.isEmpty(line)), end)


def _ruled_rows(
    state: StateBlock, lines: range, rule: int, edges: list[int], *, wraps: bool
) -> list[_Row] | None:
    """None if a line does not fit the columns. If the table `wraps` its cells, blank lines part its rows."""
    rows: list[_Row] = []
    for line in lines:
        text = line_text(state, line)
        if line == rule or not text or _COLUMNS.fullmatch(text) or _FRAME.fullmatch(text):
            continue
        if (cells := _cut_into_cells(text, state.sCount[line], edges)) is None:
            return None
        if not rows or line == rule + 1 or state.isEmpty(line - 1) or not wraps:
            rows.append((line, []))
        rows[-1][1].append(cells)
    return rows


def _reaches_second_column(row: _Row) -> bool:
    return any(any(cells[1:]) for cells in row[1])


def _closing_rule(state: StateBlock, start: int, end: int, edges: list[int]) -> int | None:
    for line in range(start, end):
        text = line_text(state, line)
        if _FRAME.fullmatch(text) or _COLUMNS.fullmatch(text):
            return line
        if _cut_into_cells(text, state.sCount[line], edges) is None:
            break
    return None


def _cut_into_cells(text: str, indent: int, edges: list[int]) -> list[str] | None:
    """The line's cells, or None if a word lies across the start of a column, as it would in prose."""
    cells: list[list[str]] = [[] for _ in edges]
    place = indent
    for word in text.split(" "):
        if word:
            column = max(0, bisect_right(edges, place) - 1)
            place += _width(word)
            if column + 1 < len(edges) and place > edges[column + 1]:
                return None
            cells[column].append(word)
        place += 1
    return [" ".join(words) for words in cells]


def _width(word: str) -> int:
    if word.isascii():
        return len(word)
    letters = (letter for letter in word if not unicodedata.combining(letter))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in letters)


def _table(rows: list[_Row], *, headed: bool) -> PipeRows:
    joined = [
        (
            line,
            [
                _joined([cells[at] for cells in lines if at < len(cells)])
                for at in range(max(map(len, lines)))
            ],
        )
        for line, lines in rows
    ]
    if headed and len(joined) > 1 and len(joined[0][1]) == max(len(cells) for _, cells in joined):
        return PipeRows([], joined[0], joined[1:])
    return PipeRows([], None, joined)


def _joined(lines: list[str]) -> str:
    """A cell's paragraphs and items are parted by line breaks."""
    text = ""
    for above, line in zip(["", *lines], lines, strict=False):
        if line:
            broken = not above or above.endswith("\\") or _ITEM.match(line)
            text = text.removesuffix("\\") + ("<br>" if broken else " ") * bool(text) + line
    return text

"""Pipe tables. Unlike GFM's, they drop no cell, and forgive a rule of the wrong width."""

import re
from dataclasses import dataclass

from markdown_it.rules_block import StateBlock

from dicepress.read.markdown.rules.lines import line_text

_RULE = re.compile(r"\|?\s*+:?[-–—=]++:?\s*+(?:[|+]\s*+:?[-–—=]*+:?\s*+)*+")
_KEPT_WHOLE = r"\\.|\[\[[^\[\]|]*+\|[^\[\]|]*+\]\]|`dice:[^`]*+`|\$\{[^{}]*+\}"
_CELL = re.compile(rf"((?:{_KEPT_WHOLE}|[^|])*+)\|?")
_COMMENT = re.compile(r"<!--[^<>]*-->")
_LONGEST_ROW = 20


@dataclass(frozen=True, slots=True)
class PipeRows:
    """A table as typed. Each row has its line, counted from 0, and its cells' text."""

    aligns: list[str]
    head: tuple[int, list[str]] | None
    body: list[tuple[int, list[str]]]


def pipe_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if start + 1 >= end or state.src.find("|", state.bMarks[start], state.eMarks[start]) < 0:
        return False
    if state.sCount[start + 1] < state.blkIndent or state.is_code_block(start):
        return False
    first, second = line_text(state, start), line_text(state, start + 1)
    top = start
    if start + 2 < end and _is_rule_above_header(first, second):
        top, first, second = start + 1, second, line_text(state, start + 2)
    rows = _opening(top, first, second)
    # Only a table with a header may break into a paragraph.
    if rows is None or (silent and rows.head is None):
        return False
    if not silent:
        stop = _read_body(state, rows, top + 2, end, closed_by_bar=first[-1] == "|")
        add_table_token(state, rows, start, stop)
    return True


def _is_rule_above_header(first: str, second: str) -> bool:
    """kramdown allows one there."""
    return bool(_RULE.fullmatch(first)) and not _RULE.fullmatch(second) and "|" in second


def _read_body(state: StateBlock, rows: PipeRows, line: int, end: int, *, closed_by_bar: bool) -> int:
    """Adds the rows from `line` on, and gives the line after them.

    If the first row is `closed_by_bar`, a later one that is not may be wrapped.
    """
    terminators = state.md.block.ruler.getRules("blockquote")
    while line < end and state.sCount[line] >= state.blkIndent and (text := line_text(state, line)):
        if _COMMENT.fullmatch(text) and _table_goes_on(state, line + 1, end):
            line += 1
            continue
        if text[0] != "|" and ("|" not in text or any(rule(state, line, end, True) for rule in terminators)):
            break
        stop = _end_of_row(state, line, end) if closed_by_bar and text[0] == "|" != text[-1] else line + 1
        rows.body.append((line, split_cells(" ".join(line_text(state, each) for each in range(line, stop)))))
        line = stop
    return line


def _table_goes_on(state: StateBlock, line: int, end: int) -> bool:
    """Whether the line below a comment is a row, or another comment."""
    return line < end and line_text(state, line).startswith(("|", "<!--"))


def _end_of_row(state: StateBlock, start: int, end: int) -> int:
    """A row that lacks its last bar may be wrapped, and find it a few lines down."""
    for line in range(start + 1, min(start + _LONGEST_ROW, end)):
        text = line_text(state, line)
        if not text or (text[0] == "|" and text != "|"):
            break
        if text[-1] == "|":
            return line + 1
    return start + 1


def add_table_token(state: StateBlock, rows: PipeRows, start: int, stop: int) -> None:
    token = state.push("pipe_table", "table", 0)
    token.meta = {"rows": rows}
    token.map = [start, stop]
    state.line = stop


def is_rule(cells: list[str]) -> bool:
    """Whether a row is only the dashes that go under a header."""
    return all(re.fullmatch(r":?-{3,}:?|={3,}|:-+:?|-+:", cell) for cell in cells)


def _opening(start: int, first: str, second: str) -> PipeRows | None:
    """The table that two lines begin. kramdown's need no header, if every line is fenced by pipes."""
    if _RULE.fullmatch(second) and ("|" in second or second[0] == ":"):
        head, rule = split_cells(first), split_cells(second.replace("+", "|"))
        if not second.startswith("- ") and (len(head) == len(rule) or first[0] == second[0] == "|"):
            return PipeRows([_alignment(cell) for cell in rule], (start, head), [])
    elif all(text.startswith("|") and text.endswith("|") and text.count("|") > 2 for text in (first, second)):
        return PipeRows([], None, [(start, split_cells(first)), (start + 1, split_cells(second))])
    return None


def _alignment(rule: str) -> str:
    if rule.endswith(":"):
        return "center" if rule.startswith(":") else "right"
    return "left" if rule.startswith(":") else ""


def split_cells(text: str) -> list[str]:
    text = text.removeprefix("|")
    if "\\" in text or "[[" in text or "`" in text or "${" in text:
        return [cell.replace("\\|", "|").strip() for cell in _CELL.findall(text)[:-1]] or [""]
    return [cell.strip() for cell in text.removesuffix("|").split("|")]

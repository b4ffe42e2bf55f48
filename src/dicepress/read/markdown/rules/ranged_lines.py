"""Lines that start with rolls, such as `1-2. Crows`. Markdown has no such list, so they make a table.

Lines such as `1: Crows` or `1 Crows` may be anything, so they make one only below a line that names a die.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from markdown_it.rules_block import StateBlock

from dicepress.read.faces import faces
from dicepress.read.markdown.rules.lines import line_text
from dicepress.read.markdown.rules.pipe_table import PipeRows, add_table_token
from dicepress.read.shapes.naming_dice import named_dice
from dicepress.read.shapes.words import sentences, speaks_of_rolling

_LABEL = r"(\d{1,3})(?: ?(?:\\?-|[–—]|--) ?(\d{1,3}))?"
_ROW = re.compile(
    rf"(?:{_LABEL}(?:\\?[.):] |：| [-–—] )|\*\*{_LABEL}\\?[.):]?\*\*[.:]?(?: [-–—])? )\s*(\S.*)"
)
_BARE_ROW = re.compile(rf"{_ROW.pattern}|{_LABEL}[ \t]+(?![a-z])([^\s|].*)")
_OPENING = re.compile(r"(?:\*\*)?(\d{1,3})")
_BOLD_RUNS_ON = re.compile(r"^\*\*([\d–—-]+[.:]) (?=\w)")
_ITEM = re.compile(r"\d+[.)]\s")
_FEWEST_ROWS = 3


@dataclass(slots=True)
class _Row:
    line: int
    stop: int
    """The line after its last."""
    low: str
    high: str | None
    text: str

    @property
    def label(self) -> str:
        return f"{self.low}-{self.high}" if self.high else self.low


def ranged_lines(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if state.is_code_block(start) or state.parentType == "list":
        return False
    first = state.bMarks[start] + state.tShift[start]
    if not (opening := _OPENING.match(state.src, first)):
        return False
    rolls = _rolls_above(state, start)
    if rolls and int(opening[1]) not in (rolls[0], rolls[0] + 1):
        rolls = ()
    if not rolls and opening[1].lstrip("0")[:1] not in ("1", "2"):
        return False
    rows = _read_rows(state, start, end, below_die=bool(rolls))
    if not _make_a_table(rows, rolls):
        return False
    if not silent:
        body = [(row.line, [row.label, row.text]) for row in rows]
        add_table_token(state, PipeRows([], None, body), start, rows[-1].stop)
    return True


def _read_rows(state: StateBlock, start: int, end: int, *, below_die: bool) -> list[_Row]:
    """The rows from `start` on. Empty if one has blocks indented under it, as only a list item can."""
    pattern = _BARE_ROW if below_die else _ROW
    rows: list[_Row] = []
    for line in range(start, end):
        if not state.isEmpty(line) and state.sCount[line] < state.blkIndent:
            break
        text = line_text(state, line).removesuffix("\\")
        if found := pattern.fullmatch(_BOLD_RUNS_ON.sub(r"\1 **", text) if below_die else text):
            row = _row(line, found)
            if rows and not _follows(row, rows[-1], below_die=below_die):
                break
            rows.append(row)
        elif not rows:
            break
        elif text and line == rows[-1].stop and _runs_on(state, line, end, pattern):
            rows[-1].text += " " + text
            rows[-1].stop += 1
        elif text:
            return [] if state.sCount[line] > state.sCount[start] else rows
    return rows


def _row(line: int, found: re.Match[str]) -> _Row:
    """The patterns have groups for the numbers of a plain label, a bold one and a bare one."""
    low = found[1] or found[3] or found[6]
    high = found[2] or found[4] or (None if found[5] else found[7])
    return _Row(line, line + 1, low, high, found[5] or found[8])


def _follows(row: _Row, above: _Row, *, below_die: bool) -> bool:
    """Whether its numbers go on from those above. Below a named die, they may overlap."""
    lowest = int(above.low) if below_die else max(int(above.high or above.low), int(above.low) + 1)
    return int(row.low) >= lowest


def _make_a_table(rows: list[_Row], rolls: Sequence[int]) -> bool:
    """Whether there are enough rows, and either one has a range or there is about one for each roll."""
    if len(rows) < _FEWEST_ROWS - bool(rolls):
        return False
    return any(row.high for row in rows) or abs(len(rows) - len(rolls)) < 2 < len(rolls)


def _rolls_above(state: StateBlock, start: int) -> Sequence[int]:
    """The rolls of the die that the line above names in a title or an instruction. Empty for a true list."""
    if _ITEM.match(line_text(state, start)):
        return ()
    above = next((line for line in range(start - 1, max(start - 5, -1), -1) if not state.isEmpty(line)), None)
    text = "" if above is None else line_text(state, above)
    last = "".join(sentences(text[-200:])[-1:])
    if _ROW.match(text) or not (speaks_of_rolling(last) or (len(text) < 80 and not text.endswith("."))):
        return ()
    return next((faces(each.dice) for each in reversed(named_dice(last)) if each.plain), ())


def _runs_on(state: StateBlock, line: int, end: int, row: re.Pattern[str]) -> bool:
    """Whether a line is the rest of the row above, rather than the prose after the last."""
    first = line_text(state, line)[0]
    followed = line + 1 < end and row.fullmatch(line_text(state, line + 1)) is not None
    return first.islower() or (first.isalpha() and followed)

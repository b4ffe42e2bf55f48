"""Lines that start with rolls, such as `1-2. Crows`. Markdown has no such list, so they make a table.

Lines such as `1: Crows` or `1 Crows` may be anything, so they make one only below a line that names a die.
"""

import re
from collections.abc import Sequence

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
_FEWEST = 3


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
    row = _BARE_ROW if rolls else _ROW
    body: list[tuple[int, list[str]]] = []
    line, stop, begun, reached, ranged = start, start, 0, 0, False
    while line < end and (state.isEmpty(line) or state.sCount[line] >= state.blkIndent):
        text = line_text(state, line).removesuffix("\\")
        if found := row.fullmatch(_BOLD_RUNS_ON.sub(r"\1 **", text) if rolls else text):
            low, high = (
                found[1] or found[3] or found[6],
                found[2] or found[4] or (None if found[5] else found[7]),
            )
            if body and int(low) < (begun if rolls else max(reached, begun + 1)):
                break
            body.append((line, [f"{low}-{high}" if high else low, found[5] or found[8]]))
            begun, reached, ranged, stop = int(low), int(high or low), ranged or bool(high), line + 1
        elif not body or (text and state.sCount[line] > state.sCount[start] and line > stop):
            return False
        elif text and line == stop and _runs_on(state, line, end, row):
            body[-1][1][1] += " " + text
            stop += 1
        elif text:
            if state.sCount[line] > state.sCount[start]:  # An item with blocks of its own.
                return False
            break
        line += 1
    if len(body) < _FEWEST - bool(rolls) or not (ranged or abs(len(body) - len(rolls)) < 2 < len(rolls)):
        return False
    if not silent:
        add_table_token(state, PipeRows([], None, body), start, stop)
    return True


def _rolls_above(state: StateBlock, start: int) -> Sequence[int]:
    """Those of the die that the line above names, as a title or an order to roll. A true list has none."""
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

"""Lines that start with rolls, such as `1-2. Crows`. Markdown has no such list, so they make a table."""

import re

from markdown_it.rules_block import StateBlock

from dicepress.read.markdown.rules.lines import line_text
from dicepress.read.markdown.rules.pipe_table import PipeRows, add_table_token

_LABEL = r"(\d{1,3})(?: ?(?:\\?-|[–—]|--) ?(\d{1,3}))?"
_ROW = re.compile(rf"(?:{_LABEL}(?:\\?[.):]| [-–—]) |\*\*{_LABEL}\\?[.):]?\*\*[.:]?(?: [-–—])? )\s*(\S.*)")
_FEWEST = 3


def ranged_lines(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if state.is_code_block(start) or state.parentType == "list":
        return False
    first = state.bMarks[start] + state.tShift[start]
    if not state.src.startswith(("1", "01", "2", "**1", "**01", "**2"), first):
        return False
    body: list[tuple[int, list[str]]] = []
    line, stop, begun, reached, ranged = start, start, 0, 0, False
    while line < end and (state.isEmpty(line) or state.sCount[line] >= state.blkIndent):
        text = line_text(state, line).removesuffix("\\")
        if found := _ROW.fullmatch(text):
            low, high = found[1] or found[3], found[2] or found[4]
            if body and int(low) < max(reached, begun + 1):
                break
            body.append((line, [f"{low}-{high}" if high else low, found[5]]))
            begun, reached, ranged, stop = int(low), int(high or low), ranged or bool(high), line + 1
        elif not body or (text and state.sCount[line] > state.sCount[start] and line > stop):
            return False
        elif text and line == stop and _runs_on(state, line, end):
            body[-1][1][1] += " " + text
            stop += 1
        elif text:
            if state.sCount[line] > state.sCount[start]:  # An item with blocks of its own.
                return False
            break
        line += 1
    if not ranged or len(body) < _FEWEST:
        return False
    if not silent:
        add_table_token(state, PipeRows([], None, body), start, stop)
    return True


def _runs_on(state: StateBlock, line: int, end: int) -> bool:
    """Whether a line is the rest of the row above, rather than the prose after the last."""
    first = line_text(state, line)[0]
    followed = line + 1 < end and _ROW.fullmatch(line_text(state, line + 1)) is not None
    return first.islower() or (first.isalpha() and followed)

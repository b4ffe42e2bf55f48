"""MkDocs' admonitions (`!!! note "Title"`, `??? note`) and tabs (`=== "Title"`), with indented bodies."""

import re

from markdown_it.rules_block import StateBlock

from dicepress.read.markdown.rules.lines import line_text

_OPENER = re.compile(r"""(?:(?:!!!|\?\?\?\+?) *([\w-]+)((?: +[^\s"]+)*+)|===[+!]*(?= +"))(?: +"(.*)")?""")
_PLACINGS = ("inline", "end")


def admonition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    first = state.bMarks[start] + state.tShift[start]
    if not state.src.startswith(("!!!", "???", "==="), first) or state.is_code_block(start):
        return False
    found = _OPENER.fullmatch(line_text(state, start))
    if not found:
        return False
    stop = _end_of_body(state, start, end)
    indents = [state.sCount[line] for line in range(start + 1, stop) if not state.isEmpty(line)]
    unquoted_title = " ".join(word for word in (found[2] or "").split() if word not in _PLACINGS)
    title = found[3] if found[3] is not None else unquoted_title or None
    # With no body and no quotes, `!!! Look out` is a sentence.
    if not indents and found[3] is None and unquoted_title:
        return False
    if not silent:
        _add_box(state, found[1] or "note", title, range(start, stop), min(indents, default=0))
    return True


def _end_of_body(state: StateBlock, start: int, end: int) -> int:
    """The first line below the opener that has text and is not indented under it."""
    stop = start + 1
    while stop < end and (state.isEmpty(stop) or state.sCount[stop] >= state.sCount[start] + 2):
        stop += 1
    return stop


def _add_box(state: StateBlock, kind: str, title: str | None, lines: range, indent: int) -> None:
    """Adds the box's tokens and those of its body. `lines` include the opener's."""
    token = state.push("admonition_open", "box", 1)
    token.meta = {"kind": kind} if title is None else {"kind": kind, "title": title}
    token.map = [lines.start, lines.stop]
    outer = state.blkIndent, state.lineMax, state.parentType
    state.blkIndent, state.lineMax, state.parentType = indent, lines.stop, "admonition"
    state.md.block.tokenize(state, lines.start + 1, lines.stop)
    state.blkIndent, state.lineMax, state.parentType = outer
    state.push("admonition_close", "box", -1)
    state.line = lines.stop

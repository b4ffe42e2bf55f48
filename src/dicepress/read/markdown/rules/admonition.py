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
    stop = start + 1
    while stop < end and (state.isEmpty(stop) or state.sCount[stop] >= state.sCount[start] + 2):
        stop += 1
    indents = [state.sCount[line] for line in range(start + 1, stop) if not state.isEmpty(line)]
    words = [word for word in (found[2] or "").split() if word not in _PLACINGS]
    if not indents and found[3] is None and words:
        return False
    if silent:
        return True
    kind = found[1] or "note"
    token = state.push("admonition_open", "box", 1)
    token.meta = {"kind": kind} if found[3] is None and not words else {"kind": kind, "title": found[3]}
    if found[3] is None and words:
        token.meta["title"] = " ".join(words)
    token.map = [start, stop]
    outer = state.blkIndent, state.lineMax, state.parentType
    state.blkIndent, state.lineMax, state.parentType = min(indents, default=0), stop, "admonition"
    state.md.block.tokenize(state, start + 1, stop)
    state.blkIndent, state.lineMax, state.parentType = outer
    state.push("admonition_close", "box", -1)
    state.line = stop
    return True

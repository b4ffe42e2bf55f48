"""Converts between an offset in a paragraph's text and WeasyPrint's `skip_stack`, which resumes it overleaf.

A skip stack is `{index of a child: its skip stack or None}`, and for a text box `{bytes to skip: None}`.
"""

from typing import Any

from dicepress.pdf.layout.paragraphs.content import Content


def skip_stack_at(content: Content, offset: int) -> dict[int, Any]:
    leaf = content.leaf_at(offset)
    skipped = len(leaf.text[: offset - leaf.origin].encode())
    stack: dict[int, Any] = {leaf.index: {skipped: None} if skipped else None}
    for span in reversed(leaf.spans):
        stack = {span.index: stack}
    return stack


def offset_of(content: Content, stack: dict[int, Any] | None) -> int:
    path = []
    while stack:
        ((index, stack),) = stack.items()
        path.append(index)
    for leaf in content.leaves:
        own = [*(span.index for span in leaf.spans), leaf.index]
        if own >= path:
            return leaf.start
        if own == path[:-1]:
            return leaf.origin + len(leaf.text.encode()[: path[-1]].decode())
    return len(content.text)

"""Finds the stretches of Markdown that are for the referee alone."""

import re
from collections.abc import Iterator

_FENCE = re.compile(r"^[ \t>]*(:{3,})[ \t]*(.*)$", re.MULTILINE)
_SECRET_BOX = re.compile(r"secret(?![\w-])", re.IGNORECASE)
_INLINE = re.compile(r"\\.|(`+)[^`]*\1|(?<![:\w]):secret\[|[\[\]]", re.IGNORECASE | re.DOTALL)
_CLASS = r"\{:?(?:[^{}\n]* )?\.secret(?: [^{}\n]*)?\}"
_OTHER_SPELLINGS = re.compile(
    r"^>[ \t]*\[!secret\].*(?:\n[ \t]*>.*)*"
    r"|^(?:!!!|\?\?\?\+?) *secret(?![\w-]).*(?:\n+(?:  |\t).*)*"
    rf"|(?:::?[a-z]+|!)?\[[^\[\]\n]*\](?:\([^()\n]*\))?{_CLASS}|(\*\*?|__?)[^*_\n]+\1{_CLASS}",
    re.IGNORECASE | re.MULTILINE,
)
"""Obsidian's callout, MkDocs' admonition, and the class on a link, a directive or emphasis."""
_HEADING = re.compile(rf"^(#{{1,6}}) .*{_CLASS}[ \t]*$", re.MULTILINE)
_ELEMENT = re.compile(r"""<(span|div|p|b|i|em|strong)\s[^<>]*\bclass=["']?(?:[\w -]* )?secret["' >]""", re.I)


def secret_stretches(markdown: str) -> list[tuple[int, int]]:
    """The start and end of each outermost secret mark or box. One left open runs to the end."""
    if "secret" not in markdown.lower():
        return []
    stretches: list[tuple[int, int]] = []
    for start, end in sorted([*_boxes(markdown), *_marks(markdown), *_others(markdown)]):
        if not stretches or start >= stretches[-1][1]:
            stretches.append((start, end))
    return stretches


def _boxes(markdown: str) -> Iterator[tuple[int, int]]:
    opened: list[re.Match[str]] = []
    for fence in _FENCE.finditer(markdown):
        if fence[2].strip():
            opened.append(fence)
        elif opened and _SECRET_BOX.match((opener := opened.pop())[2]):
            yield opener.start(1), fence.end()
    yield from ((opener.start(1), len(markdown)) for opener in opened if _SECRET_BOX.match(opener[2]))


def _marks(markdown: str) -> Iterator[tuple[int, int]]:
    start = depth = 0
    for match in _INLINE.finditer(markdown):
        if match[0][0] == ":" or (depth and match[0] == "["):
            start = start if depth else match.start()
            depth += 1
        elif depth and match[0] == "]":
            depth -= 1
            if not depth:
                yield start, match.end()
    if depth:
        yield start, len(markdown)


def _others(markdown: str) -> Iterator[tuple[int, int]]:
    yield from (match.span() for match in _OTHER_SPELLINGS.finditer(markdown))
    for heading in _HEADING.finditer(markdown):
        following = re.compile(rf"\n+#{{1,{len(heading[1])}}} ").search(markdown, heading.end())
        yield heading.start(), following.start() if following else len(markdown)
    end = 0
    while element := _ELEMENT.search(markdown, end):
        depth, end = 0, len(markdown)
        for tag in re.compile(rf"<(/?){element[1]}(?:\s[^<>]*)?>", re.I).finditer(markdown, element.start()):
            depth += -1 if tag[1] else 1
            if not depth:
                end = tag.end()
                break
        yield element.start(), end

"""Finds the blocks of a page: `{{class` to `}}`, `<div>`, and the quotes that older brews use for both."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from dicepress.exchange.homebrewery.source import Line
from dicepress.exchange.homebrewery.tags import SPACED_TAGS, Tags, html_tags, read_tags
from dicepress.model.limits import NESTING

_OPEN = re.compile(rf"\s*\{{\{{ ?({SPACED_TAGS})(?:\s+(.*))?")
_ONE_LINE_BOX = re.compile(r"\s*\{\{(?:\S*,)?(?:note|descriptive|quote)(?:,\S*)? .*\}\}\s*", re.IGNORECASE)
_DIV = re.compile(r"`[^`]*`|<(/?)(?:div|center)\b([^<>]*)>", re.IGNORECASE)
_RULE = re.compile(r"\s*_{3,}\s*")
_QUOTE = re.compile(r"^ {0,3}> ?")


@dataclass
class Block:
    tags: Tags
    line: int
    children: list["Block | Line"] = field(default_factory=list)


class TooDeep(Exception):
    """Blocks are nested past the limit, at the line given."""


def read_blocks(page: list[Line], *, legacy: bool) -> list[Block | Line]:
    """Blocks that are left open end with the page, and a `}}` that closes nothing is dropped."""
    stack = [Block(Tags(), 0)]
    for line in _quotes_as_blocks(page, legacy):
        for item in [line] if line.verbatim else _split(line):
            if item is None:
                del stack[max(len(stack) - 1, 1) :]
                continue
            stack[-1].children.append(item)
            if isinstance(item, Block):
                stack.append(item)
                if len(stack) > NESTING:
                    raise TooDeep(line.number)
    return stack[0].children


def _split(line: Line) -> Iterator[Block | Line | None]:
    """The line's text, each block that it opens, and None for each that it closes."""
    bare = re.sub(r"`[^`]*`", "", line.text)
    opened = bare.count("{{") - bare.count("}}")
    text = line.text
    if not opened and bare.count("{{") == 1 and _ONE_LINE_BOX.fullmatch(text):
        yield from _split(replace(line, text=text.rstrip().removesuffix("}}")))
        yield None
        return
    while opened > 0 and (opening := _OPEN.fullmatch(text)):
        yield Block(read_tags(opening[1]), line.number)
        text, opened = opening[2] or "", opened - 1
    closed = 0
    while closed < -opened and text.strip().endswith("}}"):
        text, closed = text.rstrip().removesuffix("}}"), closed + 1
    while closed < -opened and text.strip().startswith("}}"):
        yield None
        text, opened = text.lstrip().removeprefix("}}"), opened + 1
    done = 0
    for div in _DIV.finditer(text):
        if div[2] is not None and not text.lstrip().startswith("|"):
            if text[done : div.start()].strip():
                yield replace(line, text=text[done : div.start()])
            yield None if div[1] else Block(html_tags(div[2]), line.number)
            done = div.end()
    if text[done:].strip() or not line.text.strip():
        yield replace(line, text=text[done:].lstrip() if done else text)
    yield from [None] * closed


def _quoted(line: Line, *, first: bool) -> bool:
    """Words straight after a quote are part of it, with or without their `>`."""
    return not line.verbatim and bool(_QUOTE.match(line.text) or (not first and line.text[:1].isalpha()))


def _quotes_as_blocks(page: list[Line], legacy: bool) -> list[Line]:
    """Before version 3 a quote was a note; under a rule it was a stat block, and under two a wide one."""
    lines: list[Line] = []
    at = 0
    while at < len(page):
        end = at
        while end < len(page) and _quoted(page[end], first=end == at):
            end += 1
        quote = [replace(line, text=_QUOTE.sub("", line.text)) for line in page[at:end]]
        if not quote:
            lines.append(page[at])
            at += 1
            continue
        kind = "note" if legacy or quote[0].text.lstrip().startswith("##### ") else ""
        if re.match(r"\s*##[^#]", quote[0].text) and lines and _RULE.fullmatch(lines[-1].text):
            lines.pop()
            kind = "monster,wide" if lines and _RULE.fullmatch(lines[-1].text) and lines.pop() else "monster"
            quote = [
                replace(line, text=re.sub(r"^\s*[-*] (\*\*.+?\*\*)", r"\1 ::", line.text)) for line in quote
            ]
        number = page[at].number
        lines += [Line("{{" + kind, number), *quote, Line("}}", number)] if kind else page[at:end]
        at = end
    return lines

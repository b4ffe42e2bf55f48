"""A brew's settings, style sheet and pages, with each line's number."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from dicepress.model.data import Entries, Items, Scalar
from dicepress.read.yaml import parse_yaml

_HEADER = re.compile(
    r"\s*```(metadata|css)[ \t]*\n(.*?)^```[ \t]*$", re.DOTALL | re.MULTILINE | re.IGNORECASE
)
_PAGE = re.compile(r"\s*\\page(?:break(?:num)?)?\s*(?:\{[^{}]*\})?\s*")
_BEFORE_PAGE = re.compile(r"(.*[^\s\\])\\page\s*")
"""A break that was inserted at the end of a line, where it starts no page."""
_LEFT_OPEN = re.compile(
    r"<(?:img|div|span)\b[^<>`]*$|(?<=[\w.,:] )\{\{[^{}`]*$|\) ?\{[^{}]*,$", re.IGNORECASE
)
_TAG_LINES = 20
_ASIDE = re.compile(
    r"^(?P<indent>[ \t]*)(?P<fence>```+(?=[^`\n]*$)|~~~+)[^\n]*\n(?:[^\n]*\n)*?[ \t]*(?P=fence)[`~]*[ \t]*$"
    r"|(?P<code>`[^`\n]+`)|<!--.*?-->|<style\b[^>]*>(?P<css>.*?)</style>",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    number: int
    verbatim: bool = False
    """A whole code block or comment, which is copied as it is."""


@dataclass(frozen=True)
class Brew:
    metadata: dict[str, list[str]]
    css: str
    pages: list[list[Line]]

    def setting(self, key: str) -> str:
        return " ".join(self.metadata.get(key, []))


def read_brew(text: str) -> Brew:
    headers: dict[str, str] = {}
    start = 0
    while (header := _HEADER.match(text, start)) and header[1].lower() not in headers:
        headers[header[1].lower()] = header[2]
        start = header.end()
    css = [headers.get("css", "")]
    pages: list[list[Line]] = [[]]
    for line in _whole_tags(_lines(text[start:], text.count("\n", 0, start) + 1, css)):
        if not line.verbatim and _PAGE.fullmatch(line.text):
            pages.append([])
        elif not line.verbatim and (words := _BEFORE_PAGE.fullmatch(line.text)):
            pages[-1] += [Line(words[1], line.number), Line("", line.number)]
        else:
            pages[-1].append(line)
    return Brew(_metadata(headers.get("metadata", "")), "\n".join(css).strip(), pages)


def _lines(text: str, number: int, css: list[str]) -> list[Line]:
    """Takes out code blocks, comments and `<style>`, which may run over many lines."""
    lines: list[Line] = []
    done = 0
    for aside in _ASIDE.finditer(text):
        alone = not text[text.rfind("\n", 0, aside.start()) + 1 : aside.start()].strip()
        if aside["code"] or (aside["css"] is None and "\n" not in aside[0] and not alone):
            continue
        before = text[done : aside.start()]
        lines += [Line(line, number + offset) for offset, line in enumerate(before.split("\n"))]
        number += before.count("\n")
        if aside["css"] is not None:
            css.append(aside["css"])
        elif re.fullmatch(r"\s*```\s*```\s*", aside[0]):  # How columns were broken before version 3.
            lines.append(Line(r"\column", number))
        else:
            lines.append(Line(textwrap.dedent(aside[0]), number, verbatim=True))
        number += aside[0].count("\n")
        done = aside.end()
    return lines + [Line(line, number + offset) for offset, line in enumerate(text[done:].split("\n"))]


def _whole_tags(lines: list[Line]) -> Iterator[Line]:
    """Joins the lines of an HTML tag, of a span that opens in mid-sentence, and of a picture's styles."""
    at = 0
    while at < len(lines):
        first, count = lines[at], 1
        if not first.verbatim and (left := _LEFT_OPEN.search(first.text)):
            closer = ">" if left[0][0] == "<" else "}"
            rest = takewhile(lambda line: line.text.strip(), lines[at + 1 : at + _TAG_LINES])
            count = next((number for number, line in enumerate(rest, 2) if closer in line.text), 1)
        yield replace(first, text=" ".join(line.text for line in lines[at : at + count]))
        at += count


def _metadata(text: str) -> dict[str, list[str]]:
    data, _ = parse_yaml(text, "metadata")
    found = {}
    for key, value in data.entries if isinstance(data, Entries) else ():
        items = value.items if isinstance(value, Items) else (value,)
        words = [item.text.strip() for item in items if isinstance(item, Scalar)]
        found[key.text.lower()] = [word for word in words if word not in ("", "null")]
    return found

"""Works out where in a text its secrets are, for `dicepress.read.secrets`.

The parser says what is secret, as it does for a file, and notes the offsets as it goes. The cut is then
proved by parsing what is left. If a secret's words survive it, the whole text is secret.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from dicepress.model.diagnostic import Diagnostic, Span, warning
from dicepress.model.document import Children, Node
from dicepress.model.node_types import Footnote
from dicepress.read.markdown.notes import Notes
from dicepress.read.markdown.positions import TextPositions
from dicepress.read.markdown.secret_rows import FLAG_WORDS
from dicepress.read.markdown.trees import parse_blocks, parse_inline, read_blocks, read_line
from dicepress.read.secrets import Secrets, Stretch, find_secrets, outermost

_WORD = re.compile(r"[^\W_]+")


@lru_cache(maxsize=16384)
def locate_secrets(markdown: str) -> Secrets:
    """A text may be printed as blocks or within a line, so what is secret either way is secret."""
    stretches: set[Stretch] = set()
    problems: dict[Diagnostic, None] = {}
    for read in (read_blocks, read_line):
        notes = Notes(positions=(positions := TextPositions(markdown)))
        tree = read(markdown, notes)
        for first, stop in _secret_footnotes(tree):
            positions.note_secret_lines(first, stop)
        stretches.update(positions.secrets)
        stretches.update(_within(markdown, {*positions.inner_texts, *_attribute_values(tree)}))
        if read is read_blocks:
            problems.update(dict.fromkeys(notes.secret_problems()))
    found = Secrets(tuple(sorted(stretches, key=lambda each: (each[0], -each[1]))), tuple(problems))
    if not found.stretches or _is_clean_cut(markdown, found):
        return found
    message = "it is not clear where the secret in this text ends, so players will see none of the text"
    unclear = warning("mistyped-secret", message, Span("", 1), 'mark each secret as ":secret[...]"')
    return Secrets(((0, len(markdown)), *found.stretches), (*problems, unclear))


def _secret_footnotes(children: Children) -> Iterator[tuple[int, int]]:
    """The lines that define each footnote that only secrets cite."""
    root = Node("root", {}, children)
    within = [
        note for node in root.walk() if node.is_secret() for note in node.walk() if isinstance(note, Footnote)
    ]
    for note in within:
        citations = [each for each in root.walk() if isinstance(each, Footnote) and each.attrs == note.attrs]
        lines = [
            (below.line or 0) + below.text().count("\n") for block in note.nodes() for below in block.walk()
        ]
        first = note.nodes()[0].line if note.nodes() else None
        if first and first != note.line and all(any(each is other for other in within) for each in citations):
            yield first, max(lines) + 1


def _attribute_values(children: Children) -> Iterator[str]:
    for node in Node("root", {}, children).walk():
        if node.tag not in ("slot", "mark") or "title" in node.attrs:
            yield from node.attrs.values()
        elif node.tag == "mark":
            yield from (value for key, value in node.attrs.items() if key != "target")


def _within(markdown: str, inner_texts: Iterable[str]) -> Iterator[Stretch]:
    """The secrets of descriptions, titles and options, wherever those are typed."""
    for inner in inner_texts:
        found = find_secrets(inner).stretches if len(inner) < len(markdown) else ()
        places = [match.start() for match in re.finditer(re.escape(inner), markdown)] if found else []
        yield from ((place + start, place + end) for place in places for start, end in found)
        if found and not places:
            yield 0, len(markdown)


def _is_clean_cut(markdown: str, found: Secrets) -> bool:
    left = markdown
    for start, end in reversed(outermost(found.stretches)):
        before, after = left[:start], left[end:]
        left = before + (after[1:] if before[-1:] + after[:1] == "\n\n" else " " + after)
    for parse in (parse_blocks, parse_inline):
        were_open, were_secret = _words(parse(markdown))
        are_open, are_secret = _words(parse(left))
        if are_open & (were_secret - were_open) or (parse is parse_blocks and are_secret - FLAG_WORDS):
            return False
    return True


def _words(children: Children) -> tuple[set[str], set[str]]:
    """The open words and the secret ones."""
    words: tuple[set[str], set[str]] = set(), set()
    pending = [(child, False) for child in children]
    while pending:
        child, secret = pending.pop()
        if isinstance(child, str):
            words[secret].update(_WORD.findall(child.casefold()))
        else:
            secret = secret or child.is_secret()
            inner = (child.attrs.get(key, "") for key in ("source", "href", "src", "alt")) if secret else ()
            pending += [(below, secret) for below in (*child.children, *inner)]
    return words

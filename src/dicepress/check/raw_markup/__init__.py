"""Reports other tools' markup and mistyped Markdown that will print as typed, once for each kind."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from dicepress.check.raw_markup import kinds
from dicepress.check.raw_markup.kinds import Kind
from dicepress.model.diagnostic import Diagnostic, Span, warning
from dicepress.model.document import Node
from dicepress.model.nodes import BLOCKS
from dicepress.model.project import Project
from dicepress.read.files import read_text
from dicepress.read.markdown.tags import HIDDEN_IN_A_BROWSER

_OTHER = "\ufffc"
"""Stands in a block's text for code, a slot or a picture."""
_MEANT_TO_PRINT = re.compile(r"\{%-? *raw *-?%\}.*?\{%-? *endraw *-?%\}", re.S)
_CODE = re.compile(r"(?<!`)`[^`]+`")
_LONGEST_EXAMPLE = 50
_FILES_NAMED = 3
_NOTE_WITHIN_LINES = 120


class _Found(NamedTuple):
    kind: Kind
    text: str
    line: int
    """That of the block or the code that holds it."""
    opens_line: bool = False
    """It is stars at the start of a line."""


def check(project: Project) -> Iterator[Diagnostic]:
    places: dict[Kind, list[tuple[Span, str]]] = {}
    for path, trees in _trees(project).items():
        found = _without_note_marks([each for tree in trees for each in _in_block(tree, 1)])
        if found:
            for each, line in _as_typed(found, read_text(project.root, path)[0]):
                places.setdefault(each.kind, []).append((Span(path, line), each.text))
        hiding = (tree for tree in trees if any(HIDDEN_IN_A_BROWSER in node.attrs for node in tree.walk()))
        for node in (node for tree in hiding for node in _hidden_in_a_browser(tree)):
            places.setdefault(kinds.HIDDEN, []).append((Span(path, node.line), node.text()))
    return (_warning(kind, each) for kind, each in places.items())


def _trees(project: Project) -> dict[str, list[Node]]:
    """By file: each document, and each cell of a table in YAML."""
    trees = {path: [document.tree] for path, document in project.documents.items()}
    for table in project.tables.values():
        if table.origin == "yaml":
            cells = (Node("td", {}, cell.nodes, row.span.line) for row in table.rows for cell in row.cells)
            trees.setdefault(table.span.file, []).extend(cells)
    return trees


def _hidden_in_a_browser(node: Node) -> Iterator[Node]:
    if HIDDEN_IN_A_BROWSER in node.attrs and node.text().strip():
        yield node
    elif not node.is_secret():
        yield from (found for child in node.nodes() for found in _hidden_in_a_browser(child))


def _in_block(block: Node, line: int) -> Iterator[_Found]:
    line = block.line or line
    if block.tag == "pre":
        yield from _in_code_block(block, line)
        return
    inner: list[Node] = []
    if text := _own_text(block, inner):
        yield from _in_text(text, line)
    for node in inner:
        yield from _in_code(node, node.line or line) if node.tag == "code" else _in_block(node, line)


def _own_text(node: Node, inner: list[Node]) -> str:
    """Its text, less that of the blocks, notes and code within it, which are added to `inner`."""
    parts = []
    for child in node.children:
        if isinstance(child, str):
            parts.append(child)
        elif child.tag in BLOCKS or child.tag in ("code", "footnote"):
            inner.append(child)
            parts.append(_OTHER if child.tag == "code" else "")
        else:
            parts.append("\n" if child.tag == "br" else _own_text(child, inner) or _OTHER)
    return "".join(parts)


def _in_text(text: str, line: int) -> Iterator[_Found]:
    if not _any_sign().search(text):
        return
    for kind in kinds.IN_TEXT:
        if any(sign in text for sign in kind.signs):
            pattern = re.compile(kind.pattern, re.I | re.M)
            yield from (_Found(kind, found[0], line, _opens_line(found)) for found in pattern.finditer(text))
            text = pattern.sub(_OTHER, text)


def _opens_line(found: re.Match[str]) -> bool:
    return found[0].startswith("*") and found.string[found.start() - 1 : found.start()] in "\n"


@cache
def _any_sign() -> re.Pattern[str]:
    return re.compile("|".join(re.escape(sign) for kind in kinds.IN_TEXT for sign in kind.signs))


def _in_code(code: Node, line: int) -> Iterator[_Found]:
    if kinds.DATAVIEW_CODE.fullmatch(text := code.text()):
        yield _Found(kinds.DATAVIEW, text, line)
    elif kinds.OTHER_PLUGIN_CODE.fullmatch(text):
        yield _Found(kinds.PLUGIN_CODE, text, line)


def _in_code_block(block: Node, line: int) -> Iterator[_Found]:
    language = "".join(code.attrs.get("class", "") for code in block.nodes()).removeprefix("language-")
    if language in ("dataview", "dataviewjs"):
        yield _Found(kinds.DATAVIEW, language, line)
    elif language in kinds.PLUGIN_LANGUAGES:
        yield _Found(kinds.PLUGIN_BLOCK, language, line)
    elif "unread-html" in block.attrs.get("class", ""):
        yield _Found(kinds.SCRIPT, block.text().strip().partition("\n")[0], line)


def _without_note_marks(found: list[_Found]) -> list[_Found]:
    """Stars after a word, and others that open a line soon after, mark a note that was typed by hand."""
    notes = [
        each
        for each in found
        if each.kind is kinds.NOTE_MARK or (each.kind is kinds.STARS and each.opens_line)
    ]
    marks = set[_Found]()
    for each in (each for each in found if each.kind is kinds.STARS and each.text.endswith("*")):
        below = [note for note in notes if 0 <= note.line - each.line <= _NOTE_WITHIN_LINES]
        marks |= {each, *below} if below else set()
    return [each for each in found if each not in marks and each.kind is not kinds.NOTE_MARK]


def _as_typed(found: list[_Found], source: str) -> Iterator[tuple[_Found, int]]:
    """Those that stand in the file as they print, each with its line. Any other was escaped on purpose."""
    source = _MEANT_TO_PRINT.sub(lambda raw: re.sub(r"[^\n]", " ", raw[0]), source)
    lines = source.split("\n")
    for each in found:
        for number in range(each.line, len(lines) + 1):
            typed = _CODE.sub("", lines[number - 1]) if each.kind.pattern else lines[number - 1]
            if _opening(each).search(typed):
                yield each, number
                break
            if not lines[number - 1].strip() and number > each.line:
                break


def _opening(found: _Found) -> re.Pattern[str]:
    """Its first characters, or a stray pair of stars with its word, among any signs of other markup."""
    if found.kind is kinds.STARS:
        word = "".join(re.findall(r"^\*+\W*(\w+)", found.text))
        return re.compile(rf"(?<!\\)\*\*\S*?{word}")
    return re.compile(r"(?<!\\)" + re.escape(re.split(f"[\n{_OTHER}]", found.text)[0][:3]))


def _warning(kind: Kind, places: list[tuple[Span, str]]) -> Diagnostic:
    span, text = places[0]
    example = " ".join(text.replace(_OTHER, "…").split())
    example = example if len(example) <= _LONGEST_EXAMPLE else example[: _LONGEST_EXAMPLE - 3] + "..."
    others = list(dict.fromkeys(each.file for each, _ in places if each.file != span.file))
    detail = f'The first is "{example}".' if len(places) > 1 else f'It is "{example}".'
    if others:
        more = f" and {len(others) - _FILES_NAMED} more files" if len(others) > _FILES_NAMED else ""
        detail += f" There are others in {', '.join(others[:_FILES_NAMED])}{more}."
    hints = (
        kind.hint,
        "if it is meant to print, put a backslash before each of its signs" * bool(kind.pattern),
    )
    count = f"{len(places)} places" if len(places) > 1 else "1 place"
    return warning("raw-markup", f"{kind.name} will print as typed, in {count}", span, *hints, detail=detail)

"""Markdown to the document tree. markdown-it decides what it means, for paper and site alike."""

import posixpath
import re
from dataclasses import dataclass

from dicepress.model.diagnostic import Diagnostic, ProblemError, Span
from dicepress.model.document import HEADINGS, Document, Node
from dicepress.model.table import Table
from dicepress.read.markdown.blocks import Blocks
from dicepress.read.markdown.builder import TooDeepError
from dicepress.read.markdown.finishing import is_block
from dicepress.read.markdown.front_matter import mistyped_secret, split_front_matter
from dicepress.read.markdown.linking import link_up
from dicepress.read.markdown.notes import Children, Notes
from dicepress.read.markdown.oversize import refuse_oversize, too_deep
from dicepress.read.markdown.rules.inline import SPECIAL
from dicepress.read.markdown.shortcodes import without_shortcodes
from dicepress.read.markdown.template_html import build_template
from dicepress.read.markdown.tidying import tidy
from dicepress.read.markdown.unwrapping import without_comments
from dicepress.read.markdown.writing import source_of
from dicepress.read.shapes import find_tables

_ORDERING_NUMBER = re.compile(r"^\d+(?:\s*[-_.]\s*)(?=\D)")


@dataclass(frozen=True, slots=True)
class ReadDocument:
    document: Document
    tables: tuple[Table, ...]
    problems: tuple[Diagnostic, ...]


def read_document(path: str, text: str) -> ReadDocument:
    """One file, with its dice tables. The result depends on nothing but the arguments."""
    found, body, problems = split_front_matter(path, text := tidy(text))
    front = found or {}
    notes = Notes(path, problems)
    tree = _read_tree(without_shortcodes(body, front), 1, notes)
    secret = front.get("secret", "false").lower() not in ("false", "no", "off", "0", "")
    secret = secret or front.get("audience", "").casefold() == "referee"
    if slip := mistyped_secret(path, text, front):
        notes.problems.append(slip)
        secret = True
    title = front.get("title") or _title(path, tree)
    document = Document(path, title, front, tree, secret)
    document, tables = find_tables(document, lambda node: source_of(node, notes), notes.problems)
    document.find("directive")  # Indexed now, so that a cache of the result holds the index too.
    return ReadDocument(document, tables, tuple(dict.fromkeys(notes.problems)))


def parse_blocks(text: str, line: int = 1) -> Children:
    """Markdown that is not a file, such as a roll's text. Its first line counts as `line`."""
    return _read_tree(tidy(text), line, Notes()).children


def parse_inline(text: str) -> Children:
    """One line of Markdown, such as a table's row."""
    if not SPECIAL.search(text):
        return (text,) if text else ()
    blocks = Blocks(Notes())
    holder = blocks.tree.open("td", {}, 1)
    try:
        blocks.inlines.add(text, 1)
        blocks.tree.close(holder)
    except (TooDeepError, RecursionError):
        return (text,)
    cell = blocks.tree.top.children[0]
    assert isinstance(cell, Node)
    return cell.children


def plain_text(markdown: str) -> str:
    """The words of inline Markdown, on one line."""
    return " ".join(_spaced(parse_inline(markdown)).split())


def parse_template_html(html: str) -> Children:
    """A template's output. It keeps classes, styles and drawings, and loses scripts."""
    try:
        return build_template(html)
    except TooDeepError:
        raise ProblemError(too_deep(Span("templates"))) from None


def _spaced(children: Children) -> str:
    return "".join(
        part if isinstance(part, str) else f" {_spaced(part.children)} " if is_block(part) else part.text()
        for part in children
    )


def _read_tree(text: str, line: int, notes: Notes) -> Node:
    """What cannot be read is refused, and kept as typed."""
    blocks = Blocks(notes)
    try:
        refuse_oversize(text, notes.path)
        blocks.add(without_comments(text), line)
        return link_up(blocks.tree.finished(), notes)
    except TooDeepError as failure:
        notes.problems.append(too_deep(notes.span(failure.line)))
    except RecursionError:
        notes.problems.append(too_deep(notes.span(blocks.tree.top.line)))
    except ProblemError as refusal:
        notes.problems.extend(refusal.problems)
    typed = Node("pre", {}, (Node("code", {}, (text.strip("\n"),), line),), line)
    # The text was never read, so there is no telling which of it players may see.
    return Node(
        "root", {}, (Node("box", {"kind": "secret"}, (typed,), line) if "secret" in text else typed,), line
    )


def _title(path: str, tree: Node) -> str:
    """The heading above all the rest, or else the file's name."""
    headings = [block for block in tree.children if isinstance(block, Node) and block.tag in HEADINGS]
    if headings:
        first = next((heading for heading in headings if heading.tag == "h1"), headings[0])
        alone = first is tree.children[0] and all(other.tag > first.tag for other in headings[1:])
        if (first.tag == "h1" or alone) and (title := first.open_text()):
            return title
    name = _ORDERING_NUMBER.sub("", posixpath.splitext(posixpath.basename(path))[0])
    name = (name if " " in name else name.replace("-", " ")).replace("_", " ").strip()
    return name[:1].upper() + name[1:]

"""Inline Markdown to nodes. markdown-it gives inline tokens no position, so lines are counted here."""

import html
import re
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from markdown_it.token import Token

from dicepress.model.diagnostic import did_you_mean, warning
from dicepress.model.directives import BLOCKS, MARKS
from dicepress.model.document import Node
from dicepress.model.limits import NESTING
from dicepress.read.markdown import obsidian
from dicepress.read.markdown.attributes import merged, printable
from dicepress.read.markdown.builder import Builder, Element, TooDeepError
from dicepress.read.markdown.html_tags import add_tag
from dicepress.read.markdown.maths import read_maths
from dicepress.read.markdown.notes import Notes
from dicepress.read.markdown.parser import parser
from dicepress.read.markdown.rules.inline import SPECIAL
from dicepress.read.markdown.tags import TAG

_BRACKETED = re.compile(r"(.*)\[([^\[\]]*)\]", re.S)
_MISSED_BOLD = re.compile(r"(?<!\*)\*\*(?=[^*]*?\w)([^\s*,.;)][^*]*)\*\*(?!\*)")
_NESTERS = re.compile(r"\\.|\$\{|[\[\]}]")
_LABELLED_LINES = re.compile(r"(?:\*\*[^*\n]{1,40}\*\*[^\n]*+(?:\n *|\Z))++")
"""Lines that each open in bold, as a stat block's do, are not one run of prose."""
_LETTERED_LINES = re.compile(
    r"^ *(?:\(?a[.)] (?:.*\n){1,9}? *\(?b|\(?i[.)] (?:.*\n){1,9}? *\(?ii)[.)] ", re.M | re.I
)
_LETTERED_LINE = re.compile(r"(?<!\\) *\n(?= *\(?(?:[a-z]|[ivx]{2,4})[.)] )", re.I)
_WORDLESS_MARKS = ("odds", "die")


class Inlines:
    def __init__(self, tree: Builder, notes: Notes, env: dict[str, Any]) -> None:
        self._tree = tree
        self._notes = notes
        self._env = env
        self._inline_notes = 0

    def add(self, source: str, line: int) -> None:
        if source.startswith("**") and "\n" in source and _LABELLED_LINES.fullmatch(source):
            source = re.sub(r"(?<!\\) *\n", "  \n", source.replace("<br>\n", "\n"))
        elif "\n" in source and _LETTERED_LINES.search(source):
            source = _LETTERED_LINE.sub("  \n", source)
        if len(source) > NESTING and _is_too_deep(source):
            raise TooDeepError(line)
        if SPECIAL.search(source):
            md = parser()
            self._add_tokens(md.inline.parse(source, md, self._env, []), line)
        else:
            self._tree.text(source)

    def _add_tokens(self, tokens: list[Token], line: int) -> None:
        tree = self._tree
        opened: list[Element] = []
        for token in tokens:
            kind = token.type
            if kind == "text" and "**" in token.content:
                self._add_with_bold(token.content, line)
            elif kind in ("text", "text_special"):
                tree.text(token.content)
            elif token.nesting > 0:
                opened.append(
                    tree.open(token.tag, {key: str(value) for key, value in token.attrs.items()}, line)
                )
            elif token.nesting < 0:
                tree.close(opened.pop())
            elif kind == "softbreak":
                tree.text("\n")
                line += 1
            elif kind == "hardbreak":
                tree.add(Node("br", {}, (), line))
                line += 1
            else:
                self._add_leaf(token, line)
                line += (token.markup if kind == "attributes" else token.content).count("\n")

    def _add_with_bold(self, text: str, line: int) -> None:
        """CommonMark leaves the stars of `**Name: **x` and `**「名」**は`, which other tools set in bold."""
        for index, part in enumerate(_MISSED_BOLD.split(text)):
            if index % 2:
                self._tree.add(Node("strong", {}, (part.rstrip(),), line))
            self._tree.text(part[len(part.rstrip()) :] if index % 2 else part)

    def _add_leaf(self, token: Token, line: int) -> None:
        tree, content = self._tree, token.content
        match token.type:
            case "code_inline":
                in_row = any(element.tag in ("td", "li") for element in tree.stack)
                slot = obsidian.dice_slot(content, self._notes.path, line, in_row=in_row)
                tree.add(slot or Node("code", {}, (content,), line))
            case "html_inline":
                found = TAG.fullmatch(content)
                if not found or not add_tag(tree, found, line):
                    tree.text(content)
            case "image":
                tree.add(_picture(token, line))
            case "slot":
                tree.add(Node("slot", {"source": content}, (), line))
            case "mark" if token.meta["name"] in _WORDLESS_MARKS:
                tree.add(Node("mark", token.meta, (content,), line))
            case "mark":
                self._wrap("mark", token.meta, content, line)
            case "highlight":
                self._wrap("span", {"class": "highlight"}, content, line)
            case "underline":
                self._wrap("u", {}, content, line)
            case "maths":
                for part in read_maths(content) or ():
                    tree.text(part) if isinstance(part, str) else tree.add(part)
            case "sup" | "sub":
                tree.add(Node(token.type, {}, (content,), line))
            case "address":
                address = html.unescape(content) if "&amp;" in content else content
                tree.add(Node("a", {"href": address}, (address,), line))
            case "wiki_link":
                tree.add(obsidian.wiki_link(content, token.meta["label"], line))
            case "embed":
                tree.add(obsidian.embed(content, token.meta["label"], line))
            case "citation":
                tree.add(Node("footnote", {"label": content}, (), line))
            case "inline_note":
                self._inline_notes += 1
                note = tree.open("footnote", {"label": f"note {self._inline_notes}"}, line)
                self._wrap("p", {}, content, line)
                tree.close(note)
            case "attributes":
                self._attach(token, line)
            case _:
                if _is_failed_secret(token):
                    # Where it was meant to end is unknown, so it takes the rest of the paragraph.
                    tree.open("mark", {"name": "secret", "target": ""}, line)
                tree.text(content)
                self._warn_of_slip(token, line)

    def _wrap(self, tag: str, attrs: dict[str, str], source: str, line: int) -> None:
        element = self._tree.open(tag, attrs, line)
        self.add(source, line)
        self._tree.close(element)

    def _attach(self, token: Token, line: int) -> None:
        """Gives a list to the node before it, or to Pandoc's `[bracketed words]`."""
        children = self._tree.top.children
        last = children[-1] if children else ""
        if isinstance(last, str):
            found = _BRACKETED.fullmatch(last)
            if not found:
                self._tree.text(token.markup)
                return
            children[-1] = found[1]
            last = Node("span", {}, (found[2],), line)
        else:
            children.pop()
        attrs = merged(dict(last.attrs), printable(token.meta))
        element = self._tree.open(last.tag, attrs, last.line)
        element.children.extend(last.children)
        self._tree.close(element)

    def _warn_of_slip(self, token: Token, line: int) -> None:
        """For what looks like a construct, and prints as typed."""
        span, name = self._notes.span(line), token.content.lstrip(":").lower()
        if token.type == "lost_citation":
            hint = f'add a line that starts "{token.content}: "'
            problem = warning("unknown-footnote", f"the footnote {token.content} is not defined", span, hint)
        elif token.type == "open_slot":
            hint = 'add the "}", or write "\\${" to print it'
            problem = warning("unclosed-markup", 'this "${" is never closed', span, hint)
        elif name == "secret ":
            hint = 'take the space out: ":secret[...]"'
            problem = warning("unknown-directive", 'there is a space after ":secret"', span, hint)
        elif name in MARKS:
            hint = 'add the "]" before the paragraph ends'
            problem = warning("unclosed-markup", f'this ":{name}[" is never closed', span, hint)
        elif name in BLOCKS:
            hint = f'put "::{name}[...]", with two colons, on a line of its own'
            problem = warning("unknown-directive", f'"{name}" cannot stand within a line', span, hint)
        elif get_close_matches(name, MARKS, cutoff=0.8):
            hint = did_you_mean(name, MARKS)
            problem = warning("unknown-directive", f'there is no mark ":{name}"', span, hint)
        else:
            return
        if _is_failed_secret(token):
            detail = "Until it is mended, the rest of the paragraph is kept from players."
            problem = replace(problem, severity="error", detail=detail)
        self._notes.problems.append(problem)


def _is_failed_secret(token: Token) -> bool:
    name = token.content.lstrip(":").lower()
    return token.type == "unread_mark" and get_close_matches(name, MARKS, n=1, cutoff=0.8) == ["secret"]


def _is_too_deep(source: str) -> bool:
    """Open brackets make no nodes, but each costs the parser a search."""
    if source.count("[") + source.count("${") <= NESTING:
        return False
    depth = 0
    for sign in _NESTERS.finditer(source):
        depth = max(0, depth + (sign[0] in ("[", "${")) - (sign[0] in ("]", "}")))
        if depth > NESTING:
            return True
    return False


def _picture(token: Token, line: int) -> Node:
    attrs = {key: str(value) for key, value in token.attrs.items()}
    return Node("img", {**attrs, **obsidian.sized(_words(token.children or []))}, (), line)


def _words(tokens: list[Token]) -> str:
    return "".join(
        " " if token.type.endswith("break") else _words(token.children) if token.children else token.content
        for token in tokens
        if token.type != "attributes" and token.meta.get("name") != "secret"
    )

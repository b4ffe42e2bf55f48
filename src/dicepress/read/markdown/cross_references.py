"""Resolves what depends on the whole file: ids, footnotes, abbreviations and the page's contents."""

import re

from dicepress.model.diagnostic import warning
from dicepress.model.document import HEADINGS, Children, Node
from dicepress.model.node_types import Link, Secret
from dicepress.model.slugs import heading_slug
from dicepress.read.markdown.notes import Notes
from dicepress.read.markdown.secret_extents import with_secrets_extended


def link_up(root: Node, notes: Notes) -> Node:
    return _Linker(with_secrets_extended(root, notes), notes).run()


class _Linker:
    def __init__(self, root: Node, notes: Notes) -> None:
        self._root = root
        self._notes = notes
        self._taken = {node.attrs["id"] for node in root.walk() if "id" in node.attrs}
        self._given: set[str] = set()
        self._counts: dict[str, int] = {}
        self._cited: dict[str, Children] = {}
        self._in_note = False
        terms = sorted(notes.abbreviations, key=len, reverse=True)
        self._terms = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, terms))})(?!\w)") if terms else None

    def run(self) -> Node:
        root = self._visit(self._root)
        uncited: list[Node | str] = []
        for label, note in self._notes.footnotes.items():
            if label not in self._cited:
                self._cited[label] = ()
                message = f"the text never cites the footnote [^{label}], so it prints at the end of the page"
                hint = f'put "[^{label}]" in the text, or remove the note'
                self._notes.problems.append(
                    warning("unused-footnote", message, self._notes.span(note.line), hint)
                )
                blocks = self._visit(Node("div", {}, note.children)).children
                uncited += [Secret.of_blocks(blocks, note.line)] if self._is_below_secret(note) else blocks
        root = root.holding(*root.children, *uncited)
        return _with_contents(root) if self._notes.wants_contents else root

    def _is_below_secret(self, note: Node) -> bool:
        """Whether it was typed in a secret section. A note that is cited is as secret as its citation."""
        above = [block for block in self._root.nodes() if (block.line or 0) <= (note.line or 0)]
        return bool(above) and above[-1].is_secret()

    def _visit(self, node: Node) -> Node:
        if node.tag == "footnote" and not node.children:
            return self._cite(node)
        if node.tag in HEADINGS or "id" in node.attrs or "data-block" in node.attrs:
            node = self._with_unique_id(node)
        children: list[Node | str] = []
        changed = False
        for child in node.children:
            if not isinstance(child, str):
                children.append(self._visit(child))
                changed = changed or children[-1] is not child
            elif self._terms and node.tag not in ("code", "abbr", "mark") and self._terms.search(child):
                children.extend(self._abbreviated(self._terms.split(child), node.line))
                changed = True
            else:
                children.append(child)
        return node.holding(*children) if changed else node

    def _with_unique_id(self, node: Node) -> Node:
        wanted = node.attrs.get("id", "")
        name = wanted
        if not wanted or wanted in self._given:
            stem = wanted or (
                heading_slug(node.open_text()) if node.tag in HEADINGS else node.attrs["data-block"]
            )
            name = stem = stem or "section"
            while name in self._taken:
                self._counts[stem] = self._counts.get(stem, 0) + 1
                name = f"{stem}-{self._counts[stem]}"
        self._taken.add(name)
        self._given.add(name)
        return node.having(
            {"id": name, "data-name": wanted}
            if wanted and node.tag in ("table", "ol", "ul")
            else {"id": name}
        )

    def _cite(self, citation: Node) -> Node:
        """A note's blocks go where it is cited. Notes do not nest: within one, a citation is its label."""
        label = citation.attrs["label"]
        if label not in self._notes.footnotes or self._in_note:
            return Node("sup", {}, (label,), citation.line)
        if label not in self._cited:
            self._cited[label] = ()
            self._in_note = True
            self._cited[label] = self._visit(Node("div", {}, self._notes.footnotes[label].children)).children
            self._in_note = False
        return citation.holding(*self._cited[label])

    def _abbreviated(self, parts: list[str], line: int | None) -> list[Node | str]:
        meanings = self._notes.abbreviations
        return [
            Node("abbr", {"title": meanings[part]}, (part,), line) if index % 2 else part
            for index, part in enumerate(parts)
            if part
        ]


def _with_contents(root: Node) -> Node:
    """Fills the first `[TOC]` or `{:toc}` with links to the main headings below it, and drops any other."""
    first = next((node for node in root.walk() if _is_contents(node)), root)
    headings = [
        block for block in root.nodes() if block.tag in HEADINGS and (block.line or 0) > (first.line or 0)
    ]
    ranks = sorted(heading.tag for heading in headings)
    links = [
        Link("a", {"href": "#" + heading.attrs["id"]}, (heading.open_text(),), first.line)
        for heading in headings
        if heading.tag <= ranks[min(1, len(ranks) - 1)]
    ]

    def filled(node: Node) -> Node:
        if node is first and node is not root:
            return node.holding(*(Node("li", {}, (link,), first.line) for link in links))
        kept = (
            part for part in node.children if isinstance(part, str) or part is first or not _is_contents(part)
        )
        return node.holding(*(part if isinstance(part, str) else filled(part) for part in kept))

    return filled(root)


def _is_contents(node: Node) -> bool:
    return node.tag == "ul" and node.attrs.get("class") == "page-contents" and not node.children

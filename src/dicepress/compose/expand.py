"""Walks a document once, and turns everything that is not plain HTML into it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace

from dicepress.compose.anchors import Anchors
from dicepress.compose.audience import title_for, with_open_attributes, without_secrets
from dicepress.compose.quotes import Quotes
from dicepress.model.diagnostic import Diagnostic, ProblemError, Span
from dicepress.model.document import Node
from dicepress.model.labels import labels_for
from dicepress.model.nodes import BLOCKS, Child
from dicepress.model.project import Project, Rollable
from dicepress.model.publication import Publication
from dicepress.read.markdown import parse_blocks, parse_inline
from dicepress.roll.roller import Roller
from dicepress.slots.resolve import resolve

_AS_TYPED = frozenset(("code", "pre", "kbd", "samp", "svg"))


@dataclass(frozen=True)
class Origin:
    """Where the text being expanded comes from."""

    path: str
    """The file that its links and pictures are relative to."""
    line: int | None = None
    """The line to give its nodes, when the text has no lines of its own."""
    owner: str = ""
    """The table or records that hold it, whose slots are printed and not rolled."""
    scope: str = ""
    """Tells the anchors of one roll from those of the next."""
    pictures: Mapping[str, str] | None = None
    including: tuple[str, ...] = ()
    deeper: int = 0
    """Added to the level of each heading."""


Rule = Callable[["Expander", Node], Iterable[Child]]


class Expander:
    """`rules` gives, for a tag, what takes the place of each node that has it."""

    def __init__(self, project: Project, publication: Publication, roller: Roller, rules: Mapping[str, Rule]):
        self.project = project
        self.publication = publication
        self.roller = roller
        self.labels = labels_for(publication.language)
        self.quotes = Quotes(publication.language)
        self.anchors = Anchors()
        self.origin = Origin("")
        self.heading = ""
        """The text of the last heading."""
        self.level = 1
        """The level of the last heading."""
        self.pictures: dict[str, str] = {}
        self.css: dict[str, None] = {}
        self.seeds: dict[str, None] = {}
        self.problems: list[Diagnostic] = []
        self.splices: list[Callable[[int], Iterable[Child]]] = []
        """For each template being read, what its tokens stand for."""
        self._rules = rules

    def hides(self, secret: bool) -> bool:
        return secret and self.publication.audience == "players"

    def shown(self, markdown: str) -> str:
        """Inline Markdown without what is secret from this audience, for use as plain text."""
        return without_secrets(markdown) if self.hides(True) else markdown

    def span(self, node: Node) -> Span:
        return Span(self.origin.path, self.line(node))

    def line(self, node: Node) -> int | None:
        return self.origin.line or node.line

    def find(self, name: str) -> Rollable | None:
        """What an id means from here: one in this file comes first, then the one in the nearest folder."""
        return next(iter(resolve(self.project, name, self.origin.path)), None)

    @contextmanager
    def within(self, origin: Origin) -> Iterator[None]:
        outer, self.origin = self.origin, origin
        try:
            yield
        finally:
            self.origin = outer

    def markdown(self, text: str, line: int | None, *, blocks: bool = False) -> tuple[Child, ...]:
        """Markdown that stands for something on this line."""
        with self.within(replace(self.origin, line=self.origin.line or line)):
            return self.children(parse_blocks(text) if blocks else parse_inline(text))

    def cell(self, text: str, owner: Rollable, span: Span) -> tuple[Child, ...]:
        """Inline Markdown out of a table or a record."""
        self.quotes.restart()
        with self.within(Origin(span.file, span.line, owner.id)):
            return self.children(parse_inline(text))

    def children(self, children: Iterable[Child]) -> tuple[Child, ...]:
        expanded: list[Child] = []
        for_players = self.hides(True)
        for typed in children:
            if isinstance(typed, str):
                expanded.append(self.quotes.curl(typed))
                continue
            child = with_open_attributes(typed) if for_players else typed
            if rule := self._rules.get(child.tag):
                try:
                    expanded.extend(rule(self, child))
                except ProblemError as failure:
                    self.problems.extend(failure.problems)
            else:
                expanded.append(self.plain(child))
        return tuple(expanded)

    def plain(self, node: Node) -> Node:
        """The node itself, with its children expanded."""
        attrs = node.attrs
        if "title" in attrs:
            attrs = {**attrs, "title": title_for(self.publication.audience, attrs["title"])}
        if "id" in attrs and node.tag != "svg":
            marks = {(self.origin.path + scope, attrs["id"]) for scope in ("", self.origin.scope)}
            attrs = {**attrs, "id": self.anchors.claim(attrs["id"], *marks)}
        if node.tag in _AS_TYPED:
            self.quotes.passing(node.text())
            return Node(node.tag, attrs, node.children, self.line(node))
        if node.tag in BLOCKS:
            self.quotes.restart()
        elif node.tag == "br":
            self.quotes.passing(" ")
        return Node(node.tag, attrs, self.children(node.children), self.line(node))

"""Walks a document once, and replaces directives, marks, slots and boxes with plain HTML nodes."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

from dicepress.compose.anchors import Anchors
from dicepress.compose.quotes import Quotes
from dicepress.model.diagnostic import Diagnostic, ProblemError, Span
from dicepress.model.directives import means_no_title
from dicepress.model.document import Node
from dicepress.model.labels import labels_for
from dicepress.model.node_types import (
    Command,
)
from dicepress.model.nodes import BLOCKS, Child, element
from dicepress.model.project import Rollable
from dicepress.model.text import Text
from dicepress.slots.resolve import resolve

if TYPE_CHECKING:  # `check` loads the directives, and starts sooner without the roller.
    from dicepress.audience.view import View

_VERBATIM_TAGS = frozenset(("code", "pre", "kbd", "samp", "svg"))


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
    """Names the roll that wrote the text, so that two rolls may use the same anchors."""
    pictures: Mapping[str, str] | None = None
    including: tuple[str, ...] = ()
    heading_shift: int = 0
    """Added to the level of each heading."""
    is_in_stat_line: bool = False
    """It is a field that `:record` prints."""


_Node = TypeVar("_Node", bound=Node)
Rule = Callable[["Expander", _Node], Iterable[Child]]


class Expander:
    """`rules` gives, for a type of node or a tag, what takes the place of each such node."""

    def __init__(self, view: "View", rules: Mapping[type[Node] | str, Rule[Any]]):
        self.view = view
        self.project = view.project
        self.publication = publication = view.publication
        self.roller = view.roller()
        self.labels = labels_for(publication.language)
        self.quotes = Quotes(publication.language)
        self.anchors = Anchors()
        self.origin = Origin("")
        self.heading = ""
        """The text of the last heading."""
        self.level = 1
        """The level of the last heading."""
        self.node_above: Node | None = None
        """The sibling before the node that a rule has just been given."""
        self.pictures: dict[str, str] = {}
        self.map_origins: dict[tuple[str, int | None], Origin] = {}
        """The roll that wrote each rolled map of this chapter, by the map's `src` and line."""
        self.css: dict[str, None] = {}
        self.seeds: dict[str, None] = {}
        self.problems: list[Diagnostic] = []
        self.splices: list[Callable[[int], Iterable[Child]]] = []
        """For each template being read, what its placeholders stand for."""
        self._rules = rules

    def span(self, node: Node) -> Span:
        return Span(self.origin.path, self.line(node))

    def line(self, node: Node) -> int | None:
        return self.origin.line or node.line

    def number(self, command: Command, option: str) -> int | None:
        """The value of an option that takes a whole number; None if it is left out or wrong."""
        typed = command.attrs.get(option)
        problem = None if typed is None else command.syntax.bad_number(option, typed, self.span(command))
        self.problems += [problem] if problem else []
        return None if typed is None or problem else int(typed)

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
        """A title, or Markdown that a roll or a template wrote, which stands for something on this line."""
        nodes = (self.view.blocks if blocks else self.view.inline)(text, self.origin.path)
        with self.within(replace(self.origin, line=self.origin.line or line)):
            return self.children(nodes)

    def caption(self, directive: Node) -> list[Node]:
        """That of a table which a directive makes, if its `title` asks for one."""
        title = directive.attrs.get("title", "")
        if not title or means_no_title(title):
            return []
        return [element("caption", "", *self.markdown(title, directive.line))]

    def cell(self, text: Text, owner: Rollable, span: Span) -> tuple[Child, ...]:
        """Text out of a table or a record."""
        self.quotes.restart()
        with self.within(Origin(span.file, span.line, owner.id)):
            return self.children(self.view.with_variables(text))

    def children(self, children: Iterable[Child]) -> tuple[Child, ...]:
        expanded: list[Child] = []
        above = None
        for child in children:
            if isinstance(child, str):
                expanded.append(self.quotes.curl(child))
                continue
            self.node_above, above = above, child
            if rule := self._rules.get(type(child)) or self._rules.get(child.tag):
                try:
                    expanded.extend(rule(self, child))
                except ProblemError as failure:
                    self.problems.extend(failure.problems)
            else:
                expanded.append(self.plain(child))
        return tuple(expanded)

    def plain(self, node: _Node) -> _Node:
        """The node itself, with its children expanded."""
        attrs = node.attrs
        if "title" in attrs:
            attrs = {**attrs, "title": self.view.words(attrs["title"])}
        if "id" in attrs and node.tag != "svg":
            targets = {(self.origin.path + scope, attrs["id"]) for scope in ("", self.origin.scope)}
            attrs = {**attrs, "id": self.anchors.claim(attrs["id"], *targets)}
        if node.tag in _VERBATIM_TAGS:
            self.quotes.note_verbatim(node.text())
            return type(node)(node.tag, attrs, node.children, self.line(node))
        if node.tag in BLOCKS:
            self.quotes.restart()
        elif node.tag == "br":
            self.quotes.note_verbatim(" ")
        return type(node)(node.tag, attrs, self.children(node.children), self.line(node))

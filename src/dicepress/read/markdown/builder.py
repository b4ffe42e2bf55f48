"""Builds a tree from start and end tags, forgiving HTML's missing and stray end tags as a browser does."""

from collections.abc import Callable
from dataclasses import dataclass, field

from dicepress.model.document import HEADINGS, Node
from dicepress.model.limits import NESTING
from dicepress.read.markdown.positions import Positions
from dicepress.read.markdown.tags import BLOCK_TAGS

_CELLS = ("td", "th")
_SECTIONS = ("thead", "tbody", "tfoot", "caption")
_ENDED_BY = {
    "li": (("li",), ("ul", "ol")),
    **dict.fromkeys(("dt", "dd"), (("dt", "dd"), ("dl",))),
    **dict.fromkeys(_CELLS, (_CELLS, ("tr", "table"))),
    "tr": (("tr", "caption", *_CELLS), ("table",)),
    **dict.fromkeys(_SECTIONS, (("tr", *_CELLS, *_SECTIONS), ("table",))),
}
"""For a start tag: the open elements that it ends, and those that it does not look past."""
_BLOCKS = BLOCK_TAGS | {"root", "box", "pre", "footnote"}
_HOLD_NO_BLOCKS = ("p", *HEADINGS)
_NAMED_BY = {"box": "kind", "mark": "name"}


class TooDeepError(Exception):
    def __init__(self, line: int | None) -> None:
        super().__init__(line)
        self.line = line


@dataclass(slots=True, eq=False)
class Element:
    """A node that is still open."""

    tag: str
    attrs: dict[str, str]
    line: int | None
    loose: bool = False
    """An end tag or fence of the author's closes it, rather than the parser."""
    fence: str = ""
    children: list[Node | str] = field(default_factory=list)
    typed: str | None = None
    """The inline Markdown that made its first `typed_children` children."""
    typed_children: int = 0
    is_row_text: bool = False
    """It holds one line that is read by itself, as a YAML table's row is."""
    typed_as: str = ""
    """The author's tag, where `tag` stands in for one that is not allowed."""
    ended: bool = False
    """Its own end tag closed it."""
    start: int = 0
    """Its offset in the text, where `Positions` follows that."""
    last_start: int = 0
    """The same for its last child."""

    def nodes(self) -> list[Node]:
        return [child for child in self.children if isinstance(child, Node)]

    def add_class(self, name: str) -> None:
        self.attrs = {**self.attrs, "class": f"{self.attrs.get('class', '')} {name}".lstrip()}

    def is_named_secret(self) -> bool:
        """Whether it is a `:::secret` box or a `:secret[...]` mark."""
        return self.tag in _NAMED_BY and self.attrs.get(_NAMED_BY[self.tag]) == "secret"


class Builder:
    def __init__(self, finish: Callable[[Element], list[Node | str]], positions: Positions) -> None:
        """`finish` makes whatever stands for an element once it is closed."""
        self._finish, self.positions = finish, positions
        self.stack = [Element("root", {}, 1)]

    @property
    def top(self) -> Element:
        return self.stack[-1]

    def text(self, text: str) -> None:
        children = self.stack[-1].children
        if children and isinstance(children[-1], str):
            children[-1] += text
        elif text:
            children.append(text)

    def add(self, node: Node) -> None:
        holder = self.stack[-1]
        holder.children.append(node)
        holder.last_start = self.positions.start

    def add_leaf(self, tag: str, attrs: dict[str, str], line: int | None, text: str = "") -> None:
        """Opens and closes an element that holds nothing but text."""
        element = self.open(tag, attrs, line)
        self.text(text)
        self.close(element)

    def add_to_last(self, attrs: Callable[[dict[str, str]], dict[str, str]]) -> None:
        """Opens the last child again, to close it with other attributes."""
        last, start = self.top.children.pop(), self.top.last_start
        assert isinstance(last, Node)
        element = self.open(last.tag, attrs(dict(last.attrs)), last.line)
        element.start = start
        element.children.extend(last.children)
        self.close(element)

    def open(self, tag: str, attrs: dict[str, str], line: int | None, *, loose: bool = False) -> Element:
        if len(self.stack) > NESTING + 1:
            raise TooDeepError(line)
        element = Element(tag, attrs, line, loose, start=self.positions.start)
        self.stack.append(element)
        return element

    def close(self, element: Element) -> None:
        """Closes it and all within it, if it is still open."""
        while element in self.stack:
            closed = self.stack.pop()
            for child in self._finish(closed):
                if isinstance(child, str):
                    self.text(child)
                else:
                    self.stack[-1].children.append(child)
            self.stack[-1].last_start = closed.start

    def end_paragraph(self) -> None:
        """Makes way for a block."""
        for element in reversed(self.stack):
            if element.tag in _HOLD_NO_BLOCKS:
                self.close(element)
            if element.tag in _BLOCKS:
                return

    def start_tag(self, tag: str, attrs: dict[str, str], line: int | None) -> Element:
        if tag in _BLOCKS:
            self.end_paragraph()
        if tag in _ENDED_BY:
            ended, limits = _ENDED_BY[tag]
            for element in self.stack[::-1]:
                if not element.loose or element.fence or element.tag in limits:
                    break
                if element.tag in ended:
                    self.close(element)
        return self.open(tag, attrs, line, loose=True)

    def end_tag(self, tag: str) -> bool:
        """Closes the author's nearest element of this name, unless that would cut across Markdown's own."""
        for element in reversed(self.stack):
            if element.tag == tag and element.loose:
                element.ended = True
                self.close(element)
                return True
            if element.fence or not (element.loose or (element.tag == "p" and tag in _BLOCKS)):
                break
        return False

    def finished(self) -> Node:
        if len(self.stack) > 1:
            self.close(self.stack[1])
        root = self._finish(self.top)[0]
        assert isinstance(root, Node)
        return root

"""Grows a tree from openings and closings, forgiving HTML's missing and stray end tags as a browser does."""

from collections.abc import Callable
from dataclasses import dataclass, field

from dicepress.model.document import HEADINGS, Node
from dicepress.model.limits import NESTING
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


class Builder:
    def __init__(self, finish: Callable[[Element], list[Node | str]]) -> None:
        """`finish` makes whatever stands for an element once it is closed."""
        self._finish = finish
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
        self.stack[-1].children.append(node)

    def open(self, tag: str, attrs: dict[str, str], line: int | None, *, loose: bool = False) -> Element:
        if len(self.stack) > NESTING + 1:
            raise TooDeepError(line)
        element = Element(tag, attrs, line, loose)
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
                    self.add(child)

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

    def end_tag(self, tag: str) -> None:
        """Closes the author's nearest element of this name, unless that would cut across Markdown's own."""
        for element in reversed(self.stack):
            if element.tag == tag and element.loose:
                self.close(element)
                return
            if element.fence or not (element.loose or (element.tag == "p" and tag in _BLOCKS)):
                return

    def finished(self) -> Node:
        if len(self.stack) > 1:
            self.close(self.stack[1])
        root = self._finish(self.top)[0]
        assert isinstance(root, Node)
        return root

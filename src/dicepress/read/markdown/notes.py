"""What the reading of one file gathers beside its tree."""

from dataclasses import dataclass, field

from dicepress.model.diagnostic import Diagnostic, Span
from dicepress.model.document import Node

Children = tuple[Node | str, ...]


@dataclass
class Notes:
    path: str = ""
    problems: list[Diagnostic] = field(default_factory=list)
    footnotes: dict[str, Node] = field(default_factory=dict)
    """Each definition, by its label in lower case."""
    abbreviations: dict[str, str] = field(default_factory=dict)
    wants_contents: bool = False
    """The page asks for a list of its own headings."""
    _typed: dict[int, tuple[Children, str]] = field(default_factory=dict)

    def span(self, line: int | None) -> Span:
        return Span(self.path, line)

    def remember(self, children: Children, source: str) -> None:
        """Keeps how a cell or an item was typed. Copies of a node share its children, so they are the key."""
        self._typed[id(children)] = (children, source)

    def typed(self, node: Node) -> str | None:
        found = self._typed.get(id(node.children)) if node.children else None
        return found[1] if found else None

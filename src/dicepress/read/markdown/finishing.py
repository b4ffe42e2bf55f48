"""What each element becomes as it is closed."""

from itertools import groupby

from dicepress.model.diagnostic import warning
from dicepress.model.document import HEADINGS, Node
from dicepress.read.markdown.attributes import directive_attributes
from dicepress.read.markdown.boxes import box_attributes, is_box_name
from dicepress.read.markdown.builder import Element
from dicepress.read.markdown.notes import Notes
from dicepress.read.markdown.table_parts import table_parts, with_captions
from dicepress.read.markdown.tags import BLOCK_TAGS

_BLOCKS = BLOCK_TAGS | {"box", "directive", "pre"}
_HOLD_ONLY_BLOCKS = frozenset(("root", "box", "blockquote", "details", "aside", "div"))
_KEEP_THEIR_PLACE = frozenset(("li", "td", "th", "dt", "dd", "caption", "figcaption"))
_ORDINARY = frozenset(("td", "th", "strong", "em", "li", "a"))


def is_block(child: Node | str) -> bool:
    return not isinstance(child, str) and child.tag in _BLOCKS


class Finisher:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def finish(self, element: Element) -> list[Node | str]:
        tag, attrs, children = element.tag, element.attrs, element.children
        before: list[Node | str] = []
        if tag in _ORDINARY:
            pass
        elif tag == "p":
            if not attrs and all(isinstance(child, str) and not child.strip() for child in children):
                return []
            if includes := _includes(children):
                return includes
        elif tag in HEADINGS and not attrs and not children:
            return []
        elif tag == "tr":
            children = [_as_cell(child, element.line) for child in children]
        elif tag == "table":
            before, parts = table_parts(children, element.line)
            children = list(parts)
        elif tag in _HOLD_ONLY_BLOCKS:
            if tag in ("details", "aside"):
                tag, attrs, children = _as_box(element)
            children = with_captions(_paragraphed(children, element.line))
            if element.fence:
                self._warn_of_open_box(element)
        elif "defines" in attrs and tag == "footnote":
            note = Node(tag, {"label": attrs["defines"]}, tuple(children), element.line)
            first = self._notes.footnotes.setdefault(attrs["defines"], note)
            return [] if first is note else children
        node = Node(tag, attrs, tuple(children), element.line)
        if element.typed is not None and element.typed_children == len(children):
            self._notes.remember(node.children, element.typed)
        if "class" in attrs and "secret" in attrs["class"].split():
            node = _as_secret(node)
        elif tag == "span" and attrs.get("class") == "underline":
            node = Node("u", {}, node.children, node.line)
        elif tag in ("p", "blockquote") and is_box_name(attrs.get("class", "").removesuffix("-title")):
            node = _as_callout(node)
        return [*before, node]

    def _warn_of_open_box(self, box: Element) -> None:
        first = box.children[0] if box.children else ""
        if isinstance(first, Node) and first.tag == "directive" and first.line == box.line:
            return  # It was opened by "::secret", which is reported as such.
        hint = f'add a line with "{box.fence}" where the box should end'
        span = self._notes.span(box.line)
        self._notes.problems.append(warning("unclosed-markup", "this box is never closed", span, hint))


def _includes(children: list[Node | str]) -> list[Node | str]:
    """Obsidian's embedded notes, if a paragraph holds nothing else."""
    found: list[Node | str] = []
    for child in children:
        if isinstance(child, Node) and "data-embed" in child.attrs:
            attrs = directive_attributes("include", child.attrs["data-embed"], {"embed": "true"})
            found.append(Node("directive", attrs, (), child.line))
        elif not isinstance(child, str) or child.strip():
            return []
    return found


def _as_cell(child: Node | str, line: int | None) -> Node:
    return child if isinstance(child, Node) and child.tag in ("td", "th") else Node("td", {}, (child,), line)


def _as_box(element: Element) -> tuple[str, dict[str, str], list[Node | str]]:
    summary = next(
        (part for part in element.children if isinstance(part, Node) and part.tag == "summary"), None
    )
    title = summary.open_text() if summary else ""
    named = {"id": summary.attrs["id"]} if summary and "id" in summary.attrs else {}
    attrs = {**box_attributes(element.tag, title), **named, **element.attrs}
    return "box", attrs, [child for child in element.children if child is not summary]


def _as_callout(node: Node) -> Node:
    """Jekyll themes box a paragraph or a quote that has a class such as `warning`."""
    attrs = {key: value for key, value in node.attrs.items() if key != "class"}
    blocks = (Node("p", {}, node.children, node.line),) if node.tag == "p" else node.children
    kind, title = node.attrs["class"].removesuffix("-title"), ""
    if kind != node.attrs["class"] and len(blocks) > 1 and isinstance(blocks[0], Node):
        title, blocks = blocks[0].open_text(), blocks[1:]
    return Node("box", {**box_attributes(kind, title), **attrs}, blocks, node.line)


def _paragraphed(children: list[Node | str], line: int | None) -> list[Node | str]:
    """Puts any words that lie between blocks into paragraphs."""
    blocks: list[Node | str] = []
    for are_blocks, group in groupby(children, is_block):
        run = tuple(group)
        if are_blocks:
            blocks.extend(run)
        elif any(not isinstance(child, str) or child.strip() for child in run):
            blocks.append(Node("p", {}, run, line))
    return blocks


def _as_secret(node: Node) -> Node:
    """The class `secret` means what the box and the mark do."""
    others = " ".join(name for name in node.attrs["class"].split() if name != "secret")
    attrs = {key: value for key, value in {**node.attrs, "class": others}.items() if value or key != "class"}
    node = Node(node.tag, attrs, node.children, node.line)
    if node.attrs.get("kind") == "secret":
        return node
    if node.tag in ("tr", "thead", "tbody", "tfoot"):
        return node.holding(*(_as_secret(part.having({"class": "secret"})) for part in node.nodes()))
    if node.tag in _KEEP_THEIR_PLACE:
        return node.holding(_hidden(node.children, node.line))
    if node.tag in HEADINGS:
        return node.having({"data-secret": "true"})
    return _hidden((node,), node.line)


def _hidden(children: tuple[Node | str, ...], line: int | None) -> Node:
    if any(map(is_block, children)):
        return Node("box", {"kind": "secret"}, children, line)
    return Node("mark", {"name": "secret", "target": ""}, children, line)

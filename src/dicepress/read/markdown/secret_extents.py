"""The secrets that reach past their own element: sections, definitions, and those that were mistyped."""

from collections.abc import Iterator, Sequence
from math import inf

from dicepress.model.diagnostic import warning
from dicepress.model.document import HEADINGS, Node
from dicepress.model.node_types import Secret
from dicepress.read.markdown.notes import Notes
from dicepress.read.markdown.secret_nodes import TAKES_WHAT_FOLLOWS, as_secret
from dicepress.read.markdown.tags import is_block

_Child = Node | str


def with_secrets_extended(root: Node, notes: Notes) -> Node:
    return _Extender(root, notes).through(root, None) if notes.has_secrets else root


class _Extender:
    def __init__(self, root: Node, notes: Notes) -> None:
        self._notes = notes
        headings = (
            [node.line or 0 for node in root.walk() if node.tag in HEADINGS] if notes.open_secrets else []
        )
        self._limits = [*headings, *(line for _, line in notes.open_secrets)]
        self._overrun = [lines for start in notes.open_secrets if (lines := self._lines_to_its_end(*start))]
        """The lines of the later paragraphs that a secret within a line runs on through."""

    def _lines_to_its_end(self, closer: str, line: int) -> range:
        """It cannot reach past the next heading, or the next secret that is left open."""
        stop = min((each for each in self._limits if each > line), default=inf)
        ends = [end for sign, end in self._notes.stray_ends if sign == closer and line < end < stop]
        if not ends:
            return range(0)
        self._notes.positions.note_secret_lines(line + 1, ends[0] + 1)
        return range(line + 1, ends[0] + 1)

    def through(self, node: Node, stop_line: int | None) -> Node:
        """`stop_line` is where whatever follows the node begins."""
        if not any(is_block(child) or getattr(child, "tag", "") == "footnote" for child in node.children):
            return node
        children = [
            self.through(child, _line_at(node.children, at + 1) or stop_line)
            if isinstance(child, Node)
            else child
            for at, child in enumerate(node.children)
        ]
        extended = list(self._extended(children, stop_line, top=node.tag == "root"))
        unchanged = len(extended) == len(children) and all(
            a is b for a, b in zip(extended, node.children, strict=True)
        )
        return node if unchanged else node.holding(*extended)

    def _extended(self, blocks: list[_Child], stop_line: int | None, *, top: bool) -> Iterator[_Child]:
        at = 0
        while at < len(blocks):
            block, stop = blocks[at], at + 1
            if isinstance(block, str):
                yield block
            elif TAKES_WHAT_FOLLOWS in block.attrs or self._runs_over(block):
                stop = _end_of_section(blocks, at) if TAKES_WHAT_FOLLOWS in block.attrs else stop
                last = _line_at(blocks, stop) or (
                    stop_line if top or block.tag == "dt" else _line_after(blocks, stop_line)
                )
                self._notes.positions.note_secret_lines(block.line or 1, last)
                yield from _as_secrets([_unmarked(block), *blocks[at + 1 : stop]])
            elif self._lost_its_text(block) and stop < len(blocks):
                stop += 1
                self._notes.positions.note_secret_lines(block.line or 1, _line_at(blocks, stop) or stop_line)
                yield block.holding(blocks[at + 1])
            else:
                yield block
            at = stop

    def _runs_over(self, block: Node) -> bool:
        return is_block(block) and any(block.line in lines for lines in self._overrun)

    def _lost_its_text(self, block: Node) -> bool:
        """An admonition whose text is not indented is empty, and that text would be open."""
        if not isinstance(block, Secret) or block.children or block.line not in self._notes.admonitions:
            return False
        message = "this secret has no text of its own, so it takes the block below it"
        hint = "indent all of its text by four spaces"
        self._notes.report_secret(warning("mistyped-secret", message, self._notes.span(block.line), hint))
        return True


def _end_of_section(blocks: list[_Child], start: int) -> int:
    """A heading takes all up to the next of its rank, and a term takes its definitions."""
    tags = [getattr(block, "tag", "") for block in blocks[start:]]
    ends = HEADINGS[: HEADINGS.index(tags[0]) + 1] if tags[0] in HEADINGS else ("dt",)
    return next((start + at for at, tag in enumerate(tags) if at and tag in ends), len(blocks))


def _unmarked(block: Node) -> Node:
    attrs = {key: value for key, value in block.attrs.items() if key != TAKES_WHAT_FOLLOWS}
    return type(block)(block.tag, attrs, block.children, block.line)


def _as_secrets(blocks: list[_Child]) -> Iterator[Node]:
    first, *rest = blocks
    assert isinstance(first, Node)
    if first.tag == "dt":
        yield first
        yield from (as_secret(block) for block in rest if isinstance(block, Node))
    elif first.tag in HEADINGS:
        inner = (_unmarked(block) if isinstance(block, Node) else block for block in blocks)
        yield Secret.of_blocks(tuple(inner), first.line)
    else:
        yield as_secret(first)


def _line_at(blocks: Sequence[_Child], index: int) -> int | None:
    block = blocks[index] if index < len(blocks) else ""
    return block.line if isinstance(block, Node) else None


def _line_after(blocks: list[_Child], stop_line: int | None) -> int | None:
    """The line below the last of these blocks, which may be the one that closes their box."""
    last = blocks[-1]
    if isinstance(last, str):
        return stop_line
    return max((node.line or 0) + node.text().count("\n") for node in last.walk()) + 1

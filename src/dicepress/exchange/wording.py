"""Splits a row's Markdown into what another tool can do with it: words, dice to roll and tables to nest."""

from collections.abc import Iterator
from dataclasses import dataclass

from dicepress.dice import is_dice
from dicepress.exchange.losses import Loss
from dicepress.model.diagnostic import Span
from dicepress.model.document import Node
from dicepress.model.generator import Generator
from dicepress.model.project import Project
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.markdown import parse_inline
from dicepress.read.slots import parse_slot
from dicepress.roll.describe import describe_slot
from dicepress.slots import Expr, SlotError
from dicepress.slots.resolve import resolve
from dicepress.slots.tree import WORDINGS

_KEPT_TAGS = ("strong", "em", "code", "s", "del", "sup", "sub", "a")


@dataclass(frozen=True, slots=True)
class Throw:
    dice: str


@dataclass(frozen=True, slots=True)
class Nested:
    """Another table. Unless it is `rolled`, the row only names it."""

    item: Table | RecordSet
    rolled: bool


@dataclass(frozen=True, slots=True)
class Tag:
    """Emphasis, a link or a line break, which plain text passes over."""

    name: str
    opens: bool
    href: str = ""


Word = str | Throw | Nested | Tag


class Wording:
    def __init__(self, project: Project, losses: list[Loss]) -> None:
        self.project, self.losses = project, losses

    def of(self, cells: tuple[str, ...], table: Table, span: Span) -> list[Word]:
        """The cells, parted by dashes."""
        words: list[Word] = []
        for cell in filter(None, cells):
            words += [" – "] * bool(words)
            words += self._walk(parse_inline(cell), table, span)
        return words

    def _walk(self, children: tuple[Node | str, ...], table: Table, span: Span) -> Iterator[Word]:
        for node in children:
            if isinstance(node, str):
                yield node
            elif node.tag == "slot":
                yield from self._slot(node.attrs["source"], table, span)
            elif node.tag == "br":
                yield Tag("br", True)
            elif node.tag == "img":
                self.losses.append(Loss("Pictures are left out", node.attrs.get("src", ""), span))
                yield node.attrs.get("alt", "")
            elif node.tag != "footnote" and "hidden" not in node.attrs:
                href = node.attrs.get("href", "")
                kept = node.tag in _KEPT_TAGS and (
                    node.tag != "a" or href.startswith(("http://", "https://"))
                )
                yield from [Tag(node.tag, True, href)] * kept
                yield from self._walk(node.children, table, span)
                yield from [Tag(node.tag, False)] * kept

    def _slot(self, source: str, table: Table, span: Span) -> Iterator[Word]:
        if is_dice(source):
            yield Throw(source)
            return
        try:
            expr = parse_slot(source)
        except SlotError:
            yield f"${{{source}}}"
            return
        bare = expr
        while bare.kind in ("slot", "remember") or (bare.kind == "modify" and bare.text in WORDINGS):
            bare = bare.parts[0]
        if bare.kind == "dice" and is_dice(bare.text):
            yield Throw(bare.text)
            return
        found = resolve(self.project, named(bare), table.span.file) if named(bare) else []
        if len(found) == 1 and not isinstance(found[0], Generator):
            if any(part.kind == "modify" for part in expr.walk()):
                self.losses.append(
                    Loss("Articles, plurals and capitals are not applied", f"${{{source}}}", span)
                )
            yield Nested(found[0], rolled=True)
            return
        kind = "Generators, filters and other slots that need Dicepress are put into words"
        self.losses.append(Loss(kind, f"${{{source}}}", span))
        for part in describe_slot(self.project, source, table.id):
            if isinstance(part, str):
                yield from self._walk(parse_inline(part.replace("${", r"\${")), table, span)
            else:
                yield part.title if isinstance(part, Generator) else Nested(part, rolled=False)


def named(expr: Expr) -> str:
    """The id that this part of a slot spells out, if it is one."""
    if expr.kind in ("name", "call"):
        return expr.text
    return (expr.literal() or "") if expr.kind == "id" else ""

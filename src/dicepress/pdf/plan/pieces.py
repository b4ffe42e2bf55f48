"""A piece is a layout job, with its source lines, the anchors that it links to, and its place in the book.

Those stay out of the job, which is the cache's key, so that an edit elsewhere does not lay it out again.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from dicepress.book.book import Book
from dicepress.model.art import is_placed
from dicepress.model.diagnostic import Span
from dicepress.model.document import Node
from dicepress.model.nodes import Child, classes, element, is_margin_note, with_class
from dicepress.model.printing import Setup
from dicepress.pdf.job import Fit, Job, Side
from dicepress.pdf.plan.art import saving_ink
from dicepress.pdf.plan.author_margins import author_margins
from dicepress.pdf.plan.backgrounds import colours_css
from dicepress.pdf.plan.block_sources import BlockSource
from dicepress.pdf.plan.job_tree import JobTree, LinkStyle
from dicepress.pdf.plan.page_frame import frame_for, is_mini_zine, side_column_for
from dicepress.pdf.plan.style_sheets import author_css, author_fonts, own_theme_css, real_margins, theme_css

Role = Literal[
    "cover",
    "back-cover",
    "front",
    "part",
    "chapter",
    "continued",
    "sheet",
    "furniture",
    "ground",
    "inside-front",
    "inside-back",
]
INSIDE_COVERS = ("inside-front", "inside-back")
CLOSING = ("inside-back", "back-cover")
"""The roles of the pieces that stay last, after any blank pages."""
Start = Literal["", "left", "right", "spread"]
"""The side on which a piece must start. With "spread" that is the left, unless it suits a free right page."""


@dataclass(frozen=True)
class Piece:
    role: Role
    title: str
    span: Span
    job: Job
    spans: tuple[Span, ...]
    targets: tuple[str, ...]
    start: Start = ""
    depth: int = 0
    """How many parts hold it, for bookmarks."""
    shift: float | None = 0
    """How far from the spine to move its pages, if they are laid out centred. None for real margins."""
    least_pages: int = 0
    """Blank pages are added after it to come to this many."""
    denser: "Piece | None" = None
    """For a listing, the same in one more column, to use if that saves a page of a few lines."""
    sources: tuple[BlockSource, ...] = ()
    """By block number, as `spans` is."""


@dataclass(frozen=True)
class Tab:
    """A thumb tab. `top` is its distance from the top of the page."""

    label: str
    top: float
    length: float


@dataclass
class Plan:
    pieces: list[Piece]
    aliases: dict[str, str] = field(default_factory=dict)
    """Anchors that are not printed, and the anchor that stands for each."""
    heads: Mapping[str, str] = field(default_factory=dict)
    """The running head that starts at each anchor."""
    pages: int = 0
    """Blank pages are added to come to this many."""
    tabs: Mapping[str, Tab | None] = field(default_factory=dict)
    """The thumb tab that starts at each anchor, or None where one ends."""


class Planner:
    """Makes the pieces of one publication for one setup."""

    def __init__(self, book: Book, setup: Setup) -> None:
        self.book, self.setup = book, setup
        self.publication = publication = book.publication
        has_notes = any(is_margin_note(block) for each in book.chapters for block in each.tree.nodes())
        self.frame = frame_for(publication, setup, side_column_for(publication, has_notes=has_notes))
        """The page of a chapter."""
        self.full_frame = frame_for(publication, setup)
        """The same with no side column, for the pages before, between and after chapters."""
        self.labels = book.labels
        self.templates = book.page_templates()
        self.digits = "000"
        """Holds the place of a page number."""
        self.early_digits: dict[str, str] = {}
        """The same for each anchor that is likely to need fewer."""
        self.refers_to_pages = True
        colours = colours_css(publication, book.files, setup)
        self._themes = {
            frame: theme_css(publication, frame, setup, colours) for frame in {self.frame, self.full_frame}
        }
        theme_sheets, self._theme_sheets = own_theme_css(book, setup, colours)
        self._css = (*theme_sheets, *author_css(book))
        self._fonts = author_fonts(book.files)

    def page_of(self, anchor: str, align: str = "right") -> Node:
        """The number of the anchor's page; of the page that shows it, if the anchor is empty."""
        return element("span", "page-number", self.digits, data_page_of=anchor, data_align=align)

    def _reference(self, anchor: str) -> str:
        digits = self.early_digits.get(anchor, self.digits)
        return f"({self.labels.page}\u00a0{digits})" if self.refers_to_pages else ""

    def flow(self, blocks: Iterable[Child], kind: str = "") -> list[Node]:
        """The blocks in columns. Full-bleed pictures follow, on pages that layout puts in their places.

        `kind` is "listing" for contents and the like, and "goes-on" for text that the next piece continues.
        """
        inside: list[Child] = []
        plates: list[Node] = []
        pending = ""
        for block in blocks:
            names = classes(block) if isinstance(block, Node) else []
            if "page-break" in names or "column-break" in names:
                pending = "new-page" if "page-break" in names or pending == "new-page" else "new-column"
                continue
            if isinstance(block, Node) and block.tag == "figure" and "bleed" in names:
                if self.setup.save_ink or (
                    self.publication.kind == "sheet" and not self.publication.is_pamphlet
                ):
                    block = block.having({"class": "wide"})
                else:
                    plates.append(element("div", "plate", block, id=f"plate:{len(plates)}"))
                    block = element("div", "plate-call", id=f"call-plate:{len(plates) - 1}")
            if isinstance(block, Node) and is_placed(block) and self.setup.save_ink:
                block = saving_ink(block)
            if pending and isinstance(block, Node):
                block, pending = with_class(block, pending), pending if is_placed(block) else ""
            inside.append(block)
        return [element("div", f"flow {kind}".strip(), *inside), *plates]

    def body_classes(self, role: str) -> str:
        kind: str = "mini-zine" if is_mini_zine(self.publication) else self.publication.kind
        kind = "pamphlet" if self.publication.is_pamphlet else kind
        return f"kind-{kind} {'role-sheet ' * (role in INSIDE_COVERS)}role-{role}"

    def _background(self, role: Role) -> Literal["apart", "own", "ground"]:
        """Covers and sheets of cards have no ground under them."""
        if role == "ground":
            return "ground"
        stands_alone = role in ("cover", "back-cover") or self.publication.kind == "cards"
        return "own" if stands_alone and not self.setup.save_ink else "apart"

    def piece(
        self,
        role: Role,
        title: str,
        children: Iterable[Child],
        span: Span | None = None,
        fit: Fit | None = None,
        *,
        full_width: bool = False,
    ) -> Piece:
        publication = self.publication
        frame = self.frame if role in ("chapter", "continued") and not full_width else self.full_frame
        span = span or publication.span
        css = (*self._css, *(("templates/", text) for text in self.templates.css))
        styled = frozenset(name for _, text in css for name in re.findall(r"#([\w-]+)", text))
        rolled = {**self.book.pictures, **self.templates.pictures}
        writer = JobTree(LinkStyle(self._reference, self.setup.spell_addresses, styled), rolled)
        body = element("body", self.body_classes(role), *children)
        tree = writer.write(body, span)
        margins = author_margins(css, self.book.files)
        has_notes = any(is_margin_note(block) for flow in body.nodes() for block in flow.nodes())
        is_centred = margins == "none" and not (has_notes and frame.side_column)
        job = Job(
            tree,
            (*self._themes[frame], "" if is_centred else real_margins(frame, are_given=margins == "all")),
            css,
            publication.language.replace("_", "-"),
            frame.font_size,
            round(frame.measure, 2),
            round(frame.height - frame.top - frame.bottom, 2),
            frame.columns,
            frame.gap,
            tuple(writer.pictures.items()),
            self._fonts,
            self.setup.tagged and role not in ("furniture", "ground"),
            fit,
            shift=round(frame.shift, 2) if is_centred and any(map(is_placed, body.walk())) else 0,
            gutter=round(frame.inner, 2) if any("plate" in classes(each) for each in body.nodes()) else 0,
            side_column=round(frame.side_column, 2),
            uses_page_rules=role != "furniture",
            background=self._background(role),
            saves_ink=self.setup.save_ink,
            theme_sheets=self._theme_sheets,
        )
        spans, targets = tuple(writer.spans), tuple(writer.targets)
        shift = frame.shift if is_centred else None
        return Piece(role, title, span, job, spans, targets, shift=shift, sources=tuple(writer.sources))


def starting(piece: Piece, start: Start) -> Piece:
    """The piece with the side on which it must start, which its job is then laid out for."""
    piece = replace(piece, job=replace(piece.job, in_spreads=start in ("left", "spread")), start=start)
    return laid_out_for(piece, "left" if start == "spread" else start)


def laid_out_for(piece: Piece, side: Side) -> Piece:
    return replace(piece, job=replace(piece.job, side=side))


def with_css(piece: Piece, css: str) -> Piece:
    return replace(piece, job=replace(piece.job, theme=(*piece.job.theme, css)))


def as_listing(piece: Piece, columns: int) -> Piece:
    return replace(piece, job=replace(piece.job, columns=columns))

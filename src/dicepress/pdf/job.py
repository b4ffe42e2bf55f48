"""What a worker is asked to lay out, and what it sends back.

A job says nothing of where its pages will fall, nor of which source lines it came from, so that it is the
same job after an edit elsewhere. Lengths are in points, from a page's bottom left.
"""

import json
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import unquote, urlsplit

from dicepress.assets.data_urls import is_data_url
from dicepress.model.picture_address import with_page
from dicepress.themes.theme import sheet_under_every_theme

Rect = tuple[float, float, float, float]
"""Left, bottom, right, top."""

Side = Literal["", "left", "right"]
"""The side of a spread that a page is on. Empty for either, or for one that is not known."""
SIDE_AFTER_BREAK: dict[str, Side] = {"left": "left", "verso": "left", "right": "right", "recto": "right"}
"""For each CSS break that names one. Every book is bound at the left."""

LINK = "dicepress:"
"""Starts the address of a link within the publication; the number of its target follows."""
WARM_UP_JOB = "warm-up job"
"""The cache key of a tiny job with which a new worker warms up."""
_SAMPLE = [
    ["h2", {}, "Rehearsal"],
    ["p", {}, ["strong", {}, "Bold "], ["em", {}, "italic "], "international " * 14],
    ["table", {}, ["tbody", {}, ["tr", {}, ["th", {}, "1"], ["td", {}, "row"]]]],
]
WARM_UP_TREE = json.dumps(["body", {}, ["div", {"class": "flow"}, *_SAMPLE]])
TAGGED_HEADINGS, TAGGED_FORMS = "DicepressHeadings", "DicepressForms"
"""The keys under which a part's structure tree lists its headings, and the forms that hold tagged text."""
FOLIO = -1
"""The target of a slot that shows the number of its own page."""
OWN_NUMBER = "\u2060000"
"""Holds the place of `counter(page)`. Its first character takes no room, and tells it from typed zeros."""


def shifted(rect: Rect, shift: float) -> Rect:
    """Moved to the right, as its page is from the spine."""
    left, bottom, right, top = rect
    return left + shift, bottom, right + shift, top


def overlap(one: Rect, other: Rect) -> bool:
    return max(one[0], other[0]) < min(one[2], other[2]) and max(one[1], other[1]) < min(one[3], other[3])


def source_at(url: str) -> str:
    """What to ask `ProjectFiles` for. The project is the root of a layout's `file:` addresses."""
    if is_data_url(url):
        return url
    return with_page(unquote(urlsplit(url).path).lstrip("/"), url)


@dataclass(frozen=True)
class Fit:
    """Asks for the largest type that keeps to `pages`."""

    pages: int
    smallest: float
    largest: float
    columns: tuple[int, ...]


@dataclass(frozen=True)
class BlurbRoom:
    """Where the text on the back of a printer's cover may lie, and how small it may be made to do so."""

    floor: float
    barcode: Rect | None
    """The corner that it keeps out of."""
    smallest: float


@dataclass(frozen=True)
class Job:
    tree: str
    """The body as JSON, each node `[tag, attributes, *children]`. Blocks are numbered in `data-block`,
    anchors named in `data-anchor`; text whose zeros a page number will replace has `data-slot`."""
    theme: tuple[str, ...]
    """Our own style sheets. A worker parses each only once, so what differs between jobs is a sheet apart."""
    css: tuple[tuple[str, str], ...]
    """The author's style sheets: each one's path, and its text."""
    language: str
    font_size: float
    measure: float
    """The width of the text block."""
    height: float
    """The height of the text block."""
    columns: int = 1
    gap: float = 0
    pictures: tuple[tuple[str, str], ...] = ()
    fonts: tuple[tuple[str, str], ...] = ()
    """The author's font files: each one's path, and its digest."""
    tagged: bool = False
    fit: Fit | None = None
    smallest_card_type: float = 0
    """For cards, the size to which type may shrink."""
    cards_bleed: bool = False
    """Whether each page is one side of a card, whose grounds and art run on into the bleed."""
    blurb_room: BlurbRoom | None = None
    side: Side = ""
    """The side of the first page. If it is not known yet, the page is laid out as a right-hand one."""
    side_column: float = 0
    """The width of margin notes, which stand `gap` from the text block's outer edge. 0 if there are none."""
    uses_page_rules: bool = True
    """Whether the author's `@page` rules apply. They do not to what is stamped on other pages."""
    background: Literal["apart", "own", "ground"] = "apart"
    """Whether its pages' background is laid out apart, is painted with them, or is all that it is for."""
    saves_ink: bool = False
    """Whether text that was too light for white paper is made dark."""
    theme_sheets: int = 0
    """How many of `css`, from the first, rank with `theme` and so yield to all the rest."""
    shift: float = 0
    """How far its pages will be moved from the spine, which art at their edges must allow for."""
    gutter: float = 0
    """The margin at the spine, if it has a full-bleed picture that may have to be shown whole."""
    in_spreads: bool = False
    """Whether the chapter is composed as spreads, in which a section that is one table may move."""

    @property
    def is_sheet(self) -> bool:
        """Whether its type may grow to fill its pages, as a sheet's or a mini-zine's does."""
        return "role-sheet" in self.tree[:80]

    @property
    def effort(self) -> int:
        """A guess, in characters of plain text. What is fitted is set several times, and a cover has art."""
        is_fitted = self.fit or self.smallest_card_type
        return len(self.tree) * (8 if is_fitted else 1) + (0 if self.background == "apart" else 10_000)


def first_warm_up() -> Job:
    """For a project that has never been built. It loads the shared sheets, the fonts and English hyphens."""
    theme = sheet_under_every_theme(), "p{width:20em;font:9pt Spectral;hyphens:auto}"
    return Job(WARM_UP_TREE, theme, (), "en", 9, 300, 400)


@dataclass(frozen=True)
class Glyph:
    font: str
    number: int
    width: float
    """In ems."""


@dataclass(frozen=True)
class Slot:
    """Text left undrawn until page numbers are known. It is set flush to `align` in its box."""

    target: int
    text: str
    glyphs: dict[str, Glyph]
    size: float
    x: float
    y: float
    width: float
    align: float
    """0 for left, 1 for right."""
    matrix: tuple[float, ...]
    colour: tuple[float, ...]


@dataclass(frozen=True)
class Heading:
    level: int
    text: str
    anchor: str


@dataclass(frozen=True)
class FormField:
    """A place for a reader to type in or tick."""

    name: str
    kind: Literal["line", "lines", "checkbox", "checked"]
    rect: Rect
    size: float


@dataclass
class Page:
    name: str
    """Its CSS page name."""
    anchors: dict[str, tuple[float, float]] = field(default_factory=dict)
    headings: list[Heading] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    form_fields: list[FormField] = field(default_factory=list)
    blocks: dict[int, Rect] = field(default_factory=dict)
    areas: list[tuple[int, Rect]] = field(default_factory=list)
    """Each piece of each block, as `layout/block_areas` orders them. `blocks` has one box round them all."""
    pictures: list[tuple[int, Rect]] = field(default_factory=list)
    letters: dict[int, str] = field(default_factory=dict)
    """The letters and digits that each block has here."""
    art: list[Rect] = field(default_factory=list)
    """Where placed art lies, on which a running head could not be read."""
    margins: Rect = (0, 0, 0, 0)
    """The width of each margin, as it was laid out."""
    size: tuple[float, float] = (0, 0)
    runs: bytes = b""
    """Its runs of text, as `text_runs` packs them."""
    painted: list[Rect] = field(default_factory=list)
    """Where it has pictures and coloured boxes."""

    @property
    def is_blank(self) -> bool:
        return not (self.letters or self.pictures or self.form_fields or self.anchors)


@dataclass
class Typeface:
    """A font, and the glyphs of it that a part uses. `file` names a built-in one; any other is in `data`."""

    name: str
    family: str
    file: str
    data: bytes
    index: int
    axes: dict[str, float]
    flags: int
    ascent: int
    descent: int
    widths: dict[int, int]
    letters: dict[int, str]


@dataclass(frozen=True)
class Fault:
    code: str
    block: int | None
    detail: str = ""


@dataclass
class Part:
    """The result of one job. Its `pdf` has no fonts or raster pictures in it yet."""

    pdf: bytes
    pages: list[Page]
    typefaces: dict[str, Typeface]
    faults: list[Fault]
    reads: dict[str, str]
    """The digest of what was served for each path or `data:` URL that the layout asked for."""
    font_size: float
    columns: int
    excess: float = 0
    """The share of the text that must go for it to fit."""
    side: Side = ""
    """The side that the first page was laid out for. Empty if these pages are right on either side."""
    pages_on_other_side: int = 0
    """How many pages it would take if it started on the other side. 0 if that is not known."""
    break_before: Side = ""
    """The side on which the style sheets ask for it to start. It was laid out for that, not the job's."""
    break_after: Side = ""
    """The side on which they ask for what follows it to start."""
    has_background: bool = False
    """Whether the style sheets give its pages a background, which has been left out of them."""

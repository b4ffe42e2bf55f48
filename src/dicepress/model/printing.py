"""What an edition asks of the typesetter, and what it gets back. Lengths are in points."""

from dataclasses import dataclass, field
from typing import Protocol

from dicepress.model.diagnostic import Diagnostic, Span
from dicepress.model.printers.printer import CardOrder
from dicepress.model.source_map import SourceMap

BLEED = 9.0
"""How far art at a page's edge is always drawn past the trim."""
PICTURE_SOURCE = "/DicepressSource"
"""In a printer's PDF, the /File and /Line that name a picture which is not in the text."""
GROUND = "/ground"


@dataclass(frozen=True)
class Setup:
    margin: float = 0
    """The least distance from the trim to any text, running heads included."""
    spine_margin: float = 0
    """The least distance from the spine to any text."""
    covers: bool = True
    """Include the front and back cover as pages."""
    links: bool = True
    """Keep links, bookmarks and fillable fields."""
    tagged: bool = False
    """Tag the PDF for screen readers, as PDF/UA."""
    save_ink: bool = False
    """No tints or solid fills, and no art past the margin."""
    spell_addresses: bool = False
    """Print each web address after its link."""
    picture_dpi: int = 150
    """Pictures finer than this are scaled down."""
    least_dpi: int = 0
    """What a printer asks of a picture. A large painting is scaled down to a little more than this."""
    own_colours: bool = False
    """Pictures keep their colours and profiles, for a press to convert from. Otherwise they become sRGB."""
    multiple: int = 1
    """The pages will be bound in a multiple of this many. Blank ones that make it up get the background."""
    last_blank: bool = False
    """The last of those pages stays white."""
    card_order: CardOrder | None = None
    """Give each side of a card a page of its own, in this order, and not a place on a sheet."""


@dataclass(frozen=True)
class Place:
    """Where a source line landed. `box` is left, bottom, right, top; `page` counts from 1."""

    page: int
    box: tuple[float, float, float, float]
    span: Span
    picture: bool = False


@dataclass(frozen=True)
class Typeset:
    """Finished pages. Each one's MediaBox is the trim, from (0, 0); bleed lies outside it, unclipped."""

    pdf: bytes
    pages: int
    width: float
    height: float
    back_cover: bool = False
    """The last page is the back cover."""
    places: tuple[Place, ...] = ()
    problems: tuple[Diagnostic, ...] = ()
    added_pages: int = 0
    """Blank pages that the PDF has besides `pages`, towards the setup's `multiple`."""
    has_ground: bool = False
    """Whether pages lie on a ground: a form that they draw first, whose name starts with `GROUND`."""
    inside_covers: tuple[int, ...] = ()
    """The numbers of the pages that hold them."""
    panels: tuple[float, ...] = ()
    """For a sheet that is to be folded, the width of each panel of its first side, from the left."""
    source_map: SourceMap = field(default_factory=SourceMap)


@dataclass(frozen=True)
class CoverSheet:
    """A wrap-around cover: back, spine and front. A paperback's sides are the publication's trim size."""

    spine: float
    bleed: float
    margin: float
    spine_text: bool
    barcode: str = ""
    """SVG, set 2 by 1.2 inches at the foot of the back, by the spine."""
    printers_barcode: bool = False
    """The printer will put a barcode of its own in that corner."""
    spine_safe: float = 0
    """How far from each fold of the spine its lettering stays."""
    overhang: float = 0
    widening: float = 0
    hinge: float = 0
    """These three are a hardcover's, as `Printer` has them."""


class Typesetter(Protocol):
    """Sets one publication. Layouts are cached, so editions that can share one do."""

    def pages(self, setup: Setup) -> Typeset: ...

    def cover(self, sheet: CoverSheet, setup: Setup) -> Typeset:
        """One page, whose MediaBox is the whole sheet, bleed included."""


@dataclass(frozen=True)
class Output:
    """A finished file. `notes` are things to tell the author, such as printer settings."""

    name: str
    data: bytes
    pages: int
    notes: tuple[str, ...] = ()
    source_map: SourceMap = field(default_factory=SourceMap)

"""The page's size, margins, columns and size of type, in points."""

from dataclasses import dataclass

from dicepress.model.paper import MM, PAPERS, parse_length, parse_paper
from dicepress.model.printing import Setup
from dicepress.model.publication import Publication

_LONGEST_LINE = 34
"""In ems: about 75 characters."""
_TYPE_SCALE = {"classic": 1.0, "zine": 1.03, "plain": 1.03}


@dataclass(frozen=True)
class Frame:
    width: float
    height: float
    top: float
    bottom: float
    inner: float
    outer: float
    edge: float
    """From the trim to the running head or the page number."""
    columns: int
    gap: float
    font_size: float

    @property
    def measure(self) -> float:
        return self.width - self.inner - self.outer

    @property
    def capacity(self) -> float:
        """About how many characters fill a page."""
        return 1.2 * self.measure * self.height / self.font_size**2

    @property
    def shift(self) -> float:
        """Pages are laid out centred, and moved this far from the spine when they are joined."""
        return (self.inner - self.outer) / 2


def theme_of(publication: Publication) -> str:
    return publication.theme or ("zine" if publication.kind == "zine" else "classic")


def is_mini_zine(publication: Publication) -> bool:
    return publication.kind == "zine" and publication.fold == "mini-zine"


def paper_of(publication: Publication) -> tuple[float, float]:
    sheet = parse_paper(publication.sheet)
    if is_mini_zine(publication):
        short, long = sorted(sheet or PAPERS["a4"])
        return long / 4, short / 2
    if publication.kind == "cards" and sheet:
        return sheet
    if paper := parse_paper(publication.paper):
        return paper
    if publication.kind == "zine" and sheet:
        return max(sheet) / 2, min(sheet)
    return PAPERS["a4" if publication.kind in ("sheet", "cards") else "a5"]


def frame_for(publication: Publication, setup: Setup) -> Frame:
    width, height = paper_of(publication)
    style, across = publication.style, min(width, height * 0.75) / MM
    if publication.kind in ("sheet", "cards") or is_mini_zine(publication):
        margin = parse_length(style.margin, "mm") or (6.4 if across < 90 else 9 if across < 180 else 11) * MM
        margin = max(margin, setup.margin, setup.spine_margin)
        bottom = max(margin, setup.margin + 9 if publication.kind == "sheet" and setup.margin else 0)
        size = parse_length(style.font_size, "pt") or 8.5
        return Frame(
            width, height, margin, bottom, margin, margin, 0, publication.columns or 1, 4.5 * MM, size
        )
    # Text keeps half an inch from the trim on any paper that printers bind, so that editions share a layout.
    edge, inner, outer, size = (
        (6.5, 10.5, 8.5, 8.5) if across < 120 else (13, 18, 14, 9.5) if across < 185 else (13, 20, 16, 10)
    )
    columns = publication.columns or (1 if width < 185 * MM else 2 if width < 270 * MM else 3)
    if columns == 1 and across >= 185:
        size = 11.5
    elif columns > 1 and width / columns < 85 * MM:
        size -= 1 + (across >= 185) * 0.5
    elif columns > 1 and width / columns < 110 * MM:
        size -= 0.5
    size = parse_length(style.font_size, "pt") or round(size * _TYPE_SCALE[theme_of(publication)], 1)
    inner, outer = inner * MM, outer * MM
    if margin := parse_length(style.margin, "mm") or 0:
        inner, outer = margin + inner - outer, margin
    elif (spare := width - inner - outer - columns * _LONGEST_LINE * size - 20 * (columns - 1)) > 0:
        inner, outer = inner + spare / 2, outer + spare / 2
    inner += parse_length(style.gutter, "mm") or 0
    if setup.spine_margin > inner:
        inner, outer = setup.spine_margin, max(outer - (setup.spine_margin - inner), min(outer, edge * MM))
    inner, outer, edge = max(inner, setup.margin), max(outer, setup.margin), max(edge * MM, setup.margin)
    gap = (7 if across >= 185 else 5) * MM
    return Frame(width, height, edge + 2.3 * size, edge + 1.7 * size, inner, outer, edge, columns, gap, size)

"""The page's size, margins, columns and size of type, in points."""

from dataclasses import dataclass

from dicepress.model.paper import MM, PAPERS, parse_length, parse_paper
from dicepress.model.printing import Setup
from dicepress.model.publication import Publication, Style
from dicepress.themes import theme_for
from dicepress.themes.theme import Measurements

_LONGEST_LINE = 34
"""In ems: about 75 characters."""
_NARROW_COLUMN, _MODEST_COLUMN = 85 * MM, 110 * MM
"""If the page's width divided by its columns is less than these, the type is made smaller."""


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
    def side(self) -> float:
        """Each side margin of a page while it is centred."""
        return (self.inner + self.outer) / 2

    @property
    def capacity(self) -> float:
        """About how many characters fill a page."""
        return 1.2 * self.measure * self.height / self.font_size**2

    @property
    def shift(self) -> float:
        """Pages are laid out centred, and moved this far from the spine when they are joined."""
        return (self.inner - self.outer) / 2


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
    if publication.kind in ("sheet", "cards") or is_mini_zine(publication):
        return _sheet_frame(publication, setup)
    return _book_frame(publication, setup)


def _millimetres_across(width: float, height: float) -> float:
    """The width by which a paper counts as small or large. Turning it to landscape does not raise it."""
    return min(width, height * 0.75) / MM


def _sheet_frame(publication: Publication, setup: Setup) -> Frame:
    """A page with no spine or running head, and so the same margin all round."""
    width, height = paper_of(publication)
    style, across = publication.style, _millimetres_across(width, height)
    margin = parse_length(style.margin, "mm") or (6.4 if across < 90 else 9 if across < 180 else 11) * MM
    margin = max(margin, setup.margin, setup.spine_margin)
    bottom = max(margin, setup.margin + 9 if publication.kind == "sheet" and setup.margin else 0)
    size = parse_length(style.font_size, "pt") or 8.5
    return Frame(width, height, margin, bottom, margin, margin, 0, publication.columns or 1, 4.5 * MM, size)


def _book_frame(publication: Publication, setup: Setup) -> Frame:
    width, height = paper_of(publication)
    style, across = publication.style, _millimetres_across(width, height)
    theme = theme_for(publication.theme, publication.kind)
    paper = "small" if across < 120 else "medium" if across < 185 else "large"
    usual = theme.measurements[paper]
    columns = (
        publication.columns or usual.columns or (1 if width < 185 * MM else 2 if width < 270 * MM else 3)
    )
    size = _font_size(usual, width, columns, is_large=paper == "large")
    size = parse_length(style.font_size, "pt") or round(size * theme.type_scale, 1)
    inner, outer = _side_margins(usual, style, width, columns, size)
    inner, outer = _clear_of_binding(inner, outer, usual.edge * MM, setup)
    edge = max(usual.edge * MM, setup.margin)
    inward = edge - usual.edge * MM
    top = usual.top * MM + inward if usual.top else edge + 2.3 * size
    bottom = usual.bottom * MM + inward if usual.bottom else edge + 1.7 * size
    return Frame(width, height, top, bottom, inner, outer, edge, columns, usual.gap * MM, size)


def _font_size(usual: Measurements, width: float, columns: int, *, is_large: bool) -> float:
    if columns == 1:
        return usual.one_column_font_size
    if width / columns < _NARROW_COLUMN:
        return usual.font_size - (1.5 if is_large else 1)
    return usual.font_size - (0.5 if width / columns < _MODEST_COLUMN else 0)


def _side_margins(
    usual: Measurements, style: Style, width: float, columns: int, size: float
) -> tuple[float, float]:
    """Inner and outer: the author's, or else the theme's, widened if lines would be too long to read."""
    inner, outer = usual.inner * MM, usual.outer * MM
    if margin := parse_length(style.margin, "mm"):
        inner, outer = margin + inner - outer, margin
    elif (spare := width - inner - outer - columns * _LONGEST_LINE * size - 20 * (columns - 1)) > 0:
        inner, outer = inner + spare / 2, outer + spare / 2
    return inner + (parse_length(style.gutter, "mm") or 0), outer


def _clear_of_binding(inner: float, outer: float, edge: float, setup: Setup) -> tuple[float, float]:
    """Meets a printer's least margins. What the spine needs comes off the outer margin, down to `edge`."""
    if setup.spine_margin > inner:
        inner, outer = setup.spine_margin, max(outer - (setup.spine_margin - inner), min(outer, edge))
    return max(inner, setup.margin), max(outer, setup.margin)

"""What each blemish costs. The composer chooses the pages whose costs add up to least."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class BreakCost:
    """Of a break between two columns of one page, between facing pages, and at a page turn."""

    column: float = 0
    page: float = 0
    turn: float = 0

    def __add__(self, other: "BreakCost") -> "BreakCost":
        return BreakCost(self.column + other.column, self.page + other.page, self.turn + other.turn)

    def __mul__(self, share: float) -> "BreakCost":
        return BreakCost(self.column * share, self.page * share, self.turn * share)

    def at_least(self, other: "BreakCost") -> "BreakCost":
        return BreakCost(
            max(self.column, other.column), max(self.page, other.page), max(self.turn, other.turn)
        )


def _either_side(column: float, page: float) -> BreakCost:
    """A page turn costs no more, so that such a break does not make a chapter depend on its side."""
    return BreakCost(column, page, page)


# Breaks.
FREE = BreakCost()
AFTER_HEADING = _either_side(20_000, 20_000)
IN_SECTION_WITH_FACING_PICTURE = BreakCost(0, 0, 19_000)
THROUGH_ANYTHING = _either_side(16_000, 16_000)
"""Through a float or a grid of boxes that no column could hold."""
IN_KEPT_BLOCK = _either_side(6000, 15_000)
IN_TABLE_THAT_FITS_A_PAGE = BreakCost(60, 11_000, 14_000)
"""A dice table or a stat block."""
AFTER_INTRODUCTION_TO_DICE = _either_side(160, 3600)
BETWEEN_PARTS_OF_TABLE = BreakCost(100, 1200, 3000)
"""Of one that is too wide for the page."""
IN_SHORT_TABLE = _either_side(2000, 2000)
IN_TABLE_LONGER_THAN_A_PAGE = BreakCost(5, 30, 1900)
LONE_LINE = _either_side(900, 1200)
"""A widow or an orphan, or one row or item by itself."""
IN_SHORT_BOX = _either_side(500, 900)
IN_DICE_TABLE_THAT_FITS_A_COLUMN = _either_side(700, 0)
AFTER_EMPTY_SECTION = _either_side(600, 600)
"""After a heading that has nothing under it, as in an outline."""
IN_TALL_ROW = _either_side(300, 400)
AFTER_INTRODUCTION = _either_side(70, 500)
WITHIN_INTRODUCTION = 0.7
"""A share of the cost of a break after it, since its end at least is then with the table."""
IN_PLAIN_TABLE = _either_side(10, 520)
"""One that is not rolled on, and fits a page."""
IN_TABLE_THAT_FITS_A_COLUMN = _either_side(130, 0)
IN_SHORT_STAT_BLOCK = BreakCost(450, 11_000, 14_000)
IN_LONG_STAT_BLOCK = BreakCost(60, 2000, 4500)
"""A fifth-edition one. It runs on to another page only to save one that would be more than half empty."""
SCRAP_OF_STAT_BLOCK = _either_side(350, 700)
"""For leaving only a few of its lines to the next column."""
IN_FEATURE = _either_side(25, 60)
"""In one of its paragraphs."""
IN_TYPED_STAT_BLOCK = BreakCost(15, 2000, 2600)
"""One that is a section of ordinary text. It is cut only to save a half-empty page."""
IN_SHORT_LIST = _either_side(70, 150)
IN_CREATURE_WITH_STAT_BLOCK = _either_side(25, 180)
"""In the text that goes with a stat block, under the same heading."""
IN_BOX = _either_side(150, 250)
IN_GROUP_OF_ROWS = _either_side(25, 40)
BETWEEN_LABELLED_LINES = _either_side(30, 60)
BEFORE_LAST_LINE_OF_SECTION = _either_side(120, 300)
IN_SHORT_SECTION = _either_side(22, 90)
SOON_AFTER_HEADING = _either_side(8, 20)
AFTER_HYPHEN = _either_side(8, 25)
IN_PARAGRAPH = _either_side(1, 3)

TOLERABLE = 1500
CHEAP = 100
"""A break that costs less than this is one that a reader would not notice."""

# Pages.
FEW_LINES = 4.5
"""Fewer lines than this, by themselves, look like a scrap."""
HALF = 0.54
"""A page of which less is used looks half empty."""
OVERFULL = 1_000_000
PICTURE_OUT_OF_VIEW = 30_000
BLANK_PAGE_OF_SPREAD = 4500
"""More than any hole, so that a fitted section uses both its pages."""
PICTURE_WITHOUT_ITS_TEXT = 3000
ART_WITHOUT_TEXT = 2500
HALF_EMPTY_PAGE = 2500
PAGE_TOO_MANY = 1500
"""For a sheet or a fitted section. It is less than a cut dice table, so the type shrinks first."""
PAGE_TOO_MANY_AT_SMALLEST_TYPE = 18_000
PAGE = 300
LINE_PUSHED_OFF_EXCERPT = 30
LINE_OF_SHEET = 10
"""For each line on its last page, since a shorter setting lets its type be larger."""
NEARLY_EMPTY_LAST_PAGE = 300
HALF_EMPTY_LAST_PAGE = 230
PICTURE_SHOWN = 150
"""Each time that a facing picture is."""
PICTURE_BACK_TO_BACK = 250
FEW_LINES_BESIDE_PICTURE = 400
FEW_LINES_UNDER_TITLE = 400
FEW_LINES_UNDER_WIDE_BLOCK = 40

# Forms and places.
SECTION_MOVED = 1500
"""A heading and its table go after the sections that follow them."""
SECTION_MOVED_IN_SPREADS = 400
SECTION_MOVED_OVERLEAF = 2000
FLOATED_TABLE, FLOATED_FIGURE = 70, 25
FLOAT_A_LINE = 0.4
ART_BEFORE_ITS_TEXT, ART_AFTER_ITS_TEXT = BreakCost(0, 180, 700), BreakCost(0, 140, 360)
"""For each page that ends between placed art and the text with which it was typed."""
ART_BEFORE_PAGE_BREAK, ART_AFTER_PAGE_BREAK = _either_side(0, 6000), _either_side(0, 1500)
"""Added where the author has ended that page."""
ART_SCALES = {1: 0, 0.8: 300, 0.6: 900}
"""For placed art at each share of its usual depth."""
ART_A_PAGE_AWAY = 800
"""For each page's length of text between the two."""
FLOAT_PAST_HEADING, FLOAT_PAST_MAIN_HEADING = 70, 260
INTRODUCTION_NOT_SPANNING = 100
CRAMPED_TABLE, CRAMPED_LINE = 120, 6
WIDE_BY_CHOICE = 45
SIDE_BY_SIDE = -200
"""A gain, for each table that joins its neighbour."""
LINE_FROM_EVEN_SHARE = 10
"""A guess, for a column whose neighbours are not yet known."""
LINE_LOST = 18
"""By setting a paragraph or a table's rows tighter."""
NARROWER_THAN_ITS_PAGE = 20
"""For each strip, where CSS makes some pages wider than others."""
PICTURE_SCALES = {0.92: 12, 0.84: 40, 0.76: 110, 0.68: 260, 0.6: 600, 0.45: 3000}
MAP_SHRUNK = 2.5
"""Multiplies the cost of a smaller size, since a map is lettered for its own, and openers should match."""


def stretched(lines: float, capacity: float) -> float:
    """For opening a column's spaces by so many lines, of the `capacity` that they could take."""
    return 3 * lines + 11 * lines * lines / (capacity + 0.5)


def uneven(lines: float, lines_on_page: float) -> float:
    """For a column that ends so many lines above its neighbour."""
    return 25 * lines * lines if lines <= 1.01 else 140 + 0.6 * hole(lines, lines_on_page)


def hole(lines: float, lines_on_page: float) -> float:
    """For a page that ends so many lines above its foot."""
    share = lines / lines_on_page
    return 9 * min(lines, 2) + 380 * share + 3200 * share * share

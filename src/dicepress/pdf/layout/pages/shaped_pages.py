"""A few good ways to fill a page whose text must go round art. Its columns are filled in turn."""

from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple

from dicepress.pdf.layout.obstacles import free_between
from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.art_choices import PageArt
from dicepress.pdf.layout.pages.footnotes import Footnotes, Inset
from dicepress.pdf.layout.pages.geometry import HAIR
from dicepress.pdf.layout.pages.graph import Breakpoint
from dicepress.pdf.layout.pages.page_choices import Filling, Pinned
from dicepress.pdf.layout.pages.reflowing import Reflower
from dicepress.pdf.layout.pages.shaped_columns import ShapedColumn, ShapedColumnFiller
from dicepress.pdf.layout.pages.text_block import TextBlock

_ENDS_OF_COLUMN_TRIED, _ENDS_OF_PAGE_TRIED = 2, 3
_TRIES_FOR_FOOTNOTES = 3
_DEEPEST_NOTES_BESIDE_ART = 7
"""In lines."""
_NARROWEST_NOTES = 12
"""In ems."""


class _Part(NamedTuple):
    """The top of a page, down to the end of some column."""

    pinned: tuple[Pinned, ...]
    end: Breakpoint
    bottom: float = 0
    cost: float = 0
    lines_left: tuple[float, ...] = ()
    """Under each column of its last band."""


class ShapedPageFiller:
    def __init__(self, reflower: Reflower, text: TextBlock, art: PageArt, footnotes: Footnotes) -> None:
        self._reflower, self._text, self._art, self._footnotes = reflower, text, art, footnotes
        lefts = {False: list(map(text.left_of, range(text.columns))), True: [0.0]}
        self._fillers = {
            is_wide: [ShapedColumnFiller(reflower, text, art.obstacles, left, is_wide) for left in own]
            for is_wide, own in lefts.items()
        }
        self._known: dict[Breakpoint, list[Filling]] = {}

    def fillings(self, start: Breakpoint) -> list[Filling]:
        """Each `bottom` is where the text would end if the art took its room evenly from every column."""
        if start not in self._known:
            self._known[start] = next(
                filter(None, (self._with_footnotes(start, inset) for inset in self._insets())), []
            )
        return self._known[start]

    def _insets(self) -> Iterator[Inset]:
        """Where footnotes may stand: beside art at the foot if it leaves room, and else above it."""
        text = self._text
        top = text.height - _DEEPEST_NOTES_BESIDE_ART * text.line
        left, right = free_between(self._art.obstacles, top, text.height, 0, text.width)
        if self._art.below and self._footnotes.exist and right - left >= _NARROWEST_NOTES * text.em:
            yield Inset(left, text.width - right)
        yield Inset(below=self._art.below)

    def _with_footnotes(self, start: Breakpoint, inset: Inset) -> list[Filling]:
        """The columns end above the notes. Empty if those have no room there."""
        text, reserved = self._text, 0.0
        for_margin_notes = max(0, text.height - self._art.above - self._art.below) + text.line
        for _ in range(_TRIES_FOR_FOOTNOTES):
            room = self._footnotes.room_for(reserved)
            if (inset.left or inset.right) and room > _DEEPEST_NOTES_BESIDE_ART * text.line:
                break
            pages = self._bands_under(_Part((), start), text.height - (room and room + inset.below))
            found = [self._filling(page, inset) for page in pages if page.pinned]
            found = [each for each in found if each.margin_notes <= for_margin_notes]
            if fitting := [each for each in found if each.footnotes <= reserved + HAIR]:
                return fitting
            reserved = min((each.footnotes for each in found), default=0)
        return []

    def _filling(self, page: _Part, inset: Inset) -> Filling:
        text, strips = self._text, [strip for each in page.pinned for strip in each.strips]
        notes = sum(self._footnotes.height_of(note, inset) for strip in strips for note in strip.footnotes)
        in_margin = sum(strip.margin_notes_height for strip in strips)
        left = sum(page.lines_left) / len(page.lines_left) * text.line
        bottom = max(0, text.up_to_grid(text.height) - left)
        return Filling((), (page.end, None), bottom, page.cost, notes, in_margin, page.pinned, inset)

    def _bands_under(self, above: _Part, foot: float) -> list[_Part]:
        is_wide = all(strip.is_wide for strip in above.end.strips)
        top = self._top_under(above)
        bands = self._bands(above, is_wide, top, foot)
        if not any(self._is_at_stop(band, is_wide) for band in bands):
            return [band for band in bands if len(band.pinned) > len(above.pinned)] or [above]
        level = self._levelled(above, is_wide, top, foot)
        return [level] if level.end.ends_page else self._bands_under(level, foot)

    def _top_under(self, above: _Part) -> float:
        if not above.pinned:
            return 0
        before, after = above.pinned[-1].strips[-1].slab.spacing, above.end.strips[0].slab.spacing
        space = before.below if before.leads else max(before.below, after.above, self._text.em)
        return self._text.down_to_grid(above.bottom + 0.9 * space)

    def _is_at_stop(self, band: _Part, is_wide: bool) -> bool:
        """Whether what comes next must start a page, or cannot go on at this width."""
        has_ended = band.end.ends_page and bool(band.pinned)
        return has_ended or not any(strip.is_wide == is_wide for strip in band.end.strips)

    def _levelled(self, above: _Part, is_wide: bool, top: float, foot: float) -> _Part:
        """The shortest band that reaches the stop."""

        def down_to(lines: int) -> _Part | None:
            bands = self._bands(above, is_wide, top, min(foot, lines * self._text.line + HAIR))
            reaching = (band for band in bands if self._is_at_stop(band, is_wide))
            return min(reaching, key=lambda band: band.cost, default=None)

        short, enough = int(top / self._text.line), int(foot / self._text.line) + 1
        best = down_to(enough)
        assert best
        while enough - short > 1 and len(self._fillers[is_wide]) > 1:
            middle = (short + enough) // 2
            if (band := down_to(middle)) and band.cost < best.cost + costs.TOLERABLE / 3:
                best, enough = band, middle
            else:
                short = middle
        return best

    def _bands(self, above: _Part, is_wide: bool, top: float, foot: float) -> list[_Part]:
        fillers, bands = self._fillers[is_wide], [above._replace(lines_left=())]
        for filler in fillers:
            is_last, longer = filler is fillers[-1], []
            for band in bands:
                has_stopped = len(band.pinned) > len(above.pinned) and self._is_at_stop(band, is_wide)
                ends = [(0.0, ShapedColumn((), band.end, top))]
                if not has_stopped:
                    ends = self._best_ends(
                        filler.columns(band.end, top), filler, foot, is_wide, is_last=is_last
                    )
                for cost, column in ends:
                    longer.append(
                        _Part(
                            band.pinned + column.parts,
                            self._reflower.going_on_from(column.end),
                            max(band.bottom, column.bottom if column.parts else 0),
                            band.cost + cost,
                            (*band.lines_left, filler.lines_left(column.bottom, self._text.height)),
                        )
                    )
            bands = nsmallest(2 * _ENDS_OF_PAGE_TRIED, longer, key=lambda band: band.cost)
        return bands

    def _best_ends(
        self,
        columns: list[ShapedColumn],
        filler: ShapedColumnFiller,
        foot: float,
        is_wide: bool,
        *,
        is_last: bool,
    ) -> list[tuple[float, ShapedColumn]]:
        """Each with its cost, which for the last column leaves out the break that ends the page."""
        fitting = [each for each in columns if each.bottom <= foot or not each.parts]
        longest = fitting[-1]
        if longest.parts and (
            longest.end.forced or self._is_at_stop(_Part(longest.parts, longest.end), is_wide)
        ):
            return [(longest.cost, longest)]
        lines_on_page = self._text.height / self._text.line

        def cost_of(column: ShapedColumn) -> float:
            left = filler.lines_left(column.bottom, foot)
            ending = column.end.cost.column if column.parts and not is_last else 0
            return column.cost + ending + (costs.uneven(left, lines_on_page) if left else 0)

        count = _ENDS_OF_PAGE_TRIED if is_last else _ENDS_OF_COLUMN_TRIED
        best = nsmallest(count, fitting, key=lambda each: cost_of(each) + each.end.cost.page * is_last)
        return [(cost_of(column), column) for column in best]
